//! Short ways to build a world and to read it, in floats.

pub use detent_core::math::{Fix128, Mat3, Pose, Quat, Rng, Vec3};
pub use detent_core::*;
pub use detent_samples::build::*;

pub const G: f64 = 9.81;

pub fn floats(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(Fix128::to_f64)
}

pub fn length(vector: Vec3) -> f64 {
    vector.length().to_f64()
}

pub fn turn(axis: [f64; 3], degrees: f64) -> Quat {
    Quat::from_axis_angle(vector(axis), fix(degrees.to_radians()))
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_near_vector(found: Vec3, expected: [f64; 3], tolerance: f64) {
    assert!(
        length(found - vector(expected)) <= tolerance,
        "{:?} is not within {tolerance} of {expected:?}",
        floats(found)
    );
}

/// A box, a plane and a flat mesh, each with its top at the origin.
pub fn floors() -> [Part; 3] {
    let mut slab = fixed(cuboid([100.0, 1.0, 100.0]));
    slab.collider.position = vector([0.0, -1.0, 0.0]);
    [slab, fixed(plane()), fixed(grid(60, 0.9, |_, _| 0.0))]
}

thread_local! {
    /// How many worlds the running test has taken, if it runs with XPBD.
    static XPBD_WORLDS: std::cell::Cell<Option<u32>> = const { std::cell::Cell::new(None) };
}

/// Runs some of a module's tests a second time, through [`with_xpbd`].
macro_rules! again_with_xpbd {
    ($($test:ident),+ $(,)?) => {
        mod xpbd {
            $(#[test]
            fn $test() {
                crate::rig::with_xpbd(super::$test);
            })+
        }
    };
}
pub(crate) use again_with_xpbd;

/// Runs a test with XPBD and 8 substeps in the worlds that it takes from this module.
pub fn with_xpbd(test: impl FnOnce()) {
    XPBD_WORLDS.set(Some(0));
    test();
    assert_ne!(XPBD_WORLDS.take(), Some(0), "the test passed none of its worlds through `under_test`");
}

pub fn set_solver(world: &mut World, solver: SolverType, substeps: u32) {
    let mut settings = world.settings();
    (settings.solver, settings.substeps) = (solver, substeps);
    world.set_settings(&settings).unwrap();
}

/// Gives a world the solver that is under test.
pub fn under_test(mut world: World) -> World {
    if let Some(count) = XPBD_WORLDS.get() {
        XPBD_WORLDS.set(Some(count + 1));
        set_solver(&mut world, SolverType::Xpbd, 8);
    }
    world
}

pub fn earth() -> World {
    under_test(detent_samples::build::earth())
}

pub fn playground(count: u32) -> World {
    under_test(detent_samples::playground(count))
}

pub fn fairground(count: u32) -> World {
    under_test(detent_samples::fairground(count))
}

pub fn world_with_gravity(gravity: [f64; 3]) -> World {
    let mut settings = Settings::default();
    (settings.sleep, settings.gravity) = (false, vector(gravity));
    under_test(World::new(&settings).unwrap())
}

pub fn space() -> World {
    world_with_gravity([0.0; 3])
}

pub trait Rig {
    /// Steps for some seconds at 60 ticks a second, without reaching a limit.
    fn run(&mut self, seconds: f64);
    fn state(&self, body: BodyHandle) -> BodyState;
    fn position(&self, body: BodyHandle) -> [f64; 3] {
        floats(self.state(body).position)
    }
    fn velocity(&self, body: BodyHandle) -> [f64; 3] {
        floats(self.state(body).velocity)
    }
    fn momentum(&self, body: BodyHandle) -> Vec3;
    /// About its own centre of mass.
    fn angular_momentum(&self, body: BodyHandle) -> Vec3;
    fn kinetic_energy(&self, body: BodyHandle) -> f64 {
        let state = self.state(body);
        (self.momentum(body).dot(state.velocity) + self.angular_momentum(body).dot(state.angular_velocity)).to_f64()
            / 2.0
    }
    fn only_collider(&self, body: BodyHandle) -> ColliderHandle;
}

impl Rig for World {
    #[track_caller]
    fn run(&mut self, seconds: f64) {
        assert_eq!(self.step_many((seconds * 60.0).round() as u32), Warnings::empty());
    }

    fn state(&self, body: BodyHandle) -> BodyState {
        self.body_state(body).unwrap()
    }

    fn momentum(&self, body: BodyHandle) -> Vec3 {
        self.state(body).velocity * self.mass_properties(body).unwrap().mass
    }

    fn angular_momentum(&self, body: BodyHandle) -> Vec3 {
        let BodyState { rotation, angular_velocity, .. } = self.state(body);
        rotation.rotate(self.mass_properties(body).unwrap().inertia * rotation.inverse_rotate(angular_velocity))
    }

    fn only_collider(&self, body: BodyHandle) -> ColliderHandle {
        self.body_colliders(body).unwrap().next().unwrap()
    }
}

/// Stacks cubes on the origin, each up to `jitter` aside, and returns the highest.
pub fn cube_tower(world: &mut World, count: u32, edge: f64, jitter: f64, seed: u64) -> BodyHandle {
    let mut rng = Rng::new(seed);
    let mut offset = || (2.0 * rng.next_fix().to_f64() - 1.0) * jitter;
    let mut top = BodyHandle::default();
    for level in 0..count {
        top = dynamic(cube(edge)).at([offset(), (f64::from(level) + 0.5) * edge, offset()]).add(world);
    }
    top
}

//! Short ways to build a world and to read it, in floats.

pub use detent_core::math::{Fix128, Mat3, Pose, Quat, Rng, Vec3};
pub use detent_core::*;

pub const G: f64 = 9.81;

pub fn fix(value: f64) -> Fix128 {
    Fix128::from_f64(value).unwrap()
}

pub fn vector(components: [f64; 3]) -> Vec3 {
    Vec3::from_array(components.map(fix))
}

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

pub fn sphere(radius: f64) -> Shape {
    Shape::Sphere { radius: fix(radius) }
}

pub fn capsule(half_height: f64, radius: f64) -> Shape {
    Shape::Capsule { half_height: fix(half_height), radius: fix(radius) }
}

pub fn cuboid(half_extents: [f64; 3]) -> Shape {
    Shape::Box { half_extents: vector(half_extents) }
}

pub fn cube(edge: f64) -> Shape {
    cuboid([edge / 2.0; 3])
}

pub fn plane() -> Shape {
    Shape::Plane { normal: Vec3::Y }
}

/// A square of `cells` by `cells` around the origin.
pub fn grid(cells: u32, spacing: f64, height: impl Fn(f64, f64) -> f64) -> Shape {
    let side = cells + 1;
    let at = |index: u32| (f64::from(index) - f64::from(cells) / 2.0) * spacing;
    let vertices: Vec<Vec3> =
        (0..side * side).map(|i| (at(i % side), at(i / side))).map(|(x, z)| vector([x, height(x, z), z])).collect();
    let corners = (0..cells * cells).map(|cell| cell / cells * side + cell % cells);
    let triangles: Vec<[u32; 3]> =
        corners.flat_map(|i| [[i, i + side, i + 1], [i + 1, i + side, i + side + 1]]).collect();
    Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap())
}

/// A box as a closed mesh.
pub fn box_mesh([x, y, z]: [f64; 3]) -> Shape {
    let sign = |corner: u32, bit: u32| if corner >> bit & 1 == 1 { 1.0 } else { -1.0 };
    let vertices: Vec<Vec3> = (0..8).map(|i| vector([x * sign(i, 0), y * sign(i, 1), z * sign(i, 2)])).collect();
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let triangles: Vec<[u32; 3]> = faces.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).collect();
    Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap())
}

/// A box, a plane and a flat mesh, each with its top at the origin.
pub fn floors() -> [Part; 3] {
    let mut slab = fixed(cuboid([100.0, 1.0, 100.0]));
    slab.collider.position = vector([0.0, -1.0, 0.0]);
    [slab, fixed(plane()), fixed(grid(60, 0.9, |_, _| 0.0))]
}

pub fn world_with_gravity(gravity: [f64; 3]) -> World {
    let mut settings = Settings::default();
    (settings.sleep, settings.gravity) = (false, vector(gravity));
    World::new(&settings).unwrap()
}

/// The default settings, with sleep off.
pub fn earth() -> World {
    let mut settings = Settings::default();
    settings.sleep = false;
    World::new(&settings).unwrap()
}

pub fn space() -> World {
    world_with_gravity([0.0; 3])
}

/// A body with one collider.
#[derive(Clone)]
pub struct Part {
    pub body: BodyDef,
    pub collider: ColliderDef,
}

pub fn dynamic(shape: Shape) -> Part {
    Part { body: BodyDef::default(), collider: ColliderDef::new(shape) }
}

pub fn fixed(shape: Shape) -> Part {
    dynamic(shape).with(|body| body.body_type = BodyType::Static)
}

pub fn kinematic(shape: Shape) -> Part {
    dynamic(shape).with(|body| body.body_type = BodyType::Kinematic)
}

impl Part {
    pub fn with(mut self, change: impl FnOnce(&mut BodyDef)) -> Self {
        change(&mut self.body);
        self
    }

    pub fn at(self, position: [f64; 3]) -> Self {
        self.with(|body| body.position = vector(position))
    }

    pub fn turned(self, rotation: Quat) -> Self {
        self.with(|body| body.rotation = rotation)
    }

    pub fn moving(self, velocity: [f64; 3]) -> Self {
        self.with(|body| body.velocity = vector(velocity))
    }

    pub fn spinning(self, spin: [f64; 3]) -> Self {
        self.with(|body| body.angular_velocity = vector(spin))
    }

    pub fn density(mut self, density: f64) -> Self {
        self.collider.density = fix(density);
        self
    }

    pub fn friction(mut self, friction: f64) -> Self {
        self.collider.friction = fix(friction);
        self
    }

    pub fn restitution(mut self, restitution: f64) -> Self {
        self.collider.restitution = fix(restitution);
        self
    }

    pub fn add(&self, world: &mut World) -> BodyHandle {
        let body = world.create_body(&self.body).unwrap();
        world.create_collider(body, &self.collider).unwrap();
        body
    }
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

/// Shapes of every kind falling onto a mesh, a plane and a kinematic paddle, with a chain. Above about 500 bodies they
/// form an island that is cut into regions.
pub fn playground(count: u32) -> World {
    let (mut world, mut rng) = (earth(), Rng::new(7));
    fixed(grid(12, 1.0, |x, z| (x * x + z * z) / 16.0)).add(&mut world);
    fixed(plane()).at([0.0, -0.5, 0.0]).add(&mut world);
    kinematic(cuboid([1.5, 0.2, 0.2])).at([0.0, 0.5, 0.0]).spinning([0.0, 1.0, 0.0]).add(&mut world);
    let shapes = [sphere(0.25), capsule(0.12, 0.15), cube(0.4)];
    for index in 0..count {
        let [x, z, y] = [index % 10, index / 10 % 10, index / 100].map(|cell| f64::from(cell) * 0.55);
        let part = dynamic(shapes[index as usize % 3].clone()).at([x - 2.5, y + 1.2, z - 2.5]).turned(rng.rotation());
        part.restitution(if index % 5 == 0 { 0.5 } else { 0.0 }).add(&mut world);
    }
    let mut previous = fixed(sphere(0.05)).at([0.0, 5.0, 3.0]).add(&mut world);
    for link in 0..12 {
        let next = dynamic(sphere(0.15)).at([0.0, 5.0, 3.4 + 0.4 * f64::from(link)]).add(&mut world);
        world
            .create_joint(&JointDef::ball([previous, next], [vector([0.0, 0.0, 0.2]), vector([0.0, 0.0, -0.2])]))
            .unwrap();
        previous = next;
    }
    world
}

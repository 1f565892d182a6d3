//! Seeded random calls across the whole API, from ordinary values to the edges of the limits. Every call that can change
//! a world belongs in `Monkey::call`.

use crate::rig::*;

const TURNS: usize = 45;

struct Monkey {
    rng: Rng,
    /// Whether values may be anywhere within the limits.
    wild: bool,
}

impl Monkey {
    fn below(&mut self, bound: usize) -> usize {
        self.rng.below(bound as u64) as usize
    }

    /// Up to `ordinary`; or, when wild, of any order of magnitude up to `largest`, and often just that.
    fn size(&mut self, ordinary: f64, largest: Fix128) -> Fix128 {
        match self.below(if self.wild { 4 } else { 1 }) {
            0 | 1 => self.rng.fix_range(fix(ordinary / 10.0), fix(ordinary)),
            2 => largest,
            _ => Fix128::from_bits(largest.to_bits() >> self.below(25)),
        }
    }

    fn vector(&mut self, ordinary: f64, largest: Fix128) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.size(ordinary, largest) * Fix128::from_int(self.rng.range(-1, 2))))
    }

    fn pose(&mut self) -> Pose {
        let range = if self.below(20) == 0 { limits::MAX_POSITION } else { limits::MAX_SIZE };
        Pose::new(self.vector(1.5, range), if self.below(3) == 0 { Quat::IDENTITY } else { self.rng.rotation() })
    }

    fn body(&mut self) -> BodyDef {
        let (body_type, pose) = ([BodyType::Static, BodyType::Kinematic].get(self.below(6)).copied(), self.pose());
        let mut def = BodyDef::new(body_type.unwrap_or_default(), pose.position);
        def.rotation = pose.rotation;
        (def.velocity, def.angular_velocity) =
            (self.vector(3.0, limits::MAX_SPEED), self.vector(5.0, limits::MAX_ANGULAR_SPEED));
        match self.below(8) {
            0 => def.locks = AxisLocks::from_bits_truncate(self.rng.next_u32() as u8),
            1 => def.gravity_scale = self.size(2.0, limits::MAX_GRAVITY_SCALE),
            2 => [def.linear_damping, def.angular_damping] = [self.size(1.0, limits::MAX_DAMPING); 2],
            3 => def.center_of_mass = Some(self.vector(1.0, limits::MAX_SIZE)),
            4 => {
                let mass = self.size(100.0, limits::MAX_MASS);
                let radii = [(); 3].map(|()| self.size(1.0, limits::MAX_GYRATION_RADIUS).max(fix(0.00051)));
                def.inertia = Some(Mat3::from_diagonal(Vec3::from_array(radii.map(|radius| radius * radius * mass))));
                def.mass = Some(mass);
            }
            _ => {}
        }
        def
    }

    fn collider(&mut self) -> ColliderDef {
        let [x, y, z] = [(); 3].map(|()| self.size(0.8, limits::MAX_SIZE).max(limits::MIN_SIZE).to_f64());
        let shapes = [sphere(x), capsule(y, x), cuboid([x, y, z]), cuboid([x, y, z]), box_mesh([x, y, z]), plane()];
        let mut def = ColliderDef::new(shapes[self.below(shapes.len())].clone());
        if self.below(3) == 0 {
            (def.position, def.rotation) = (self.vector(0.5, limits::MAX_SIZE), self.rng.rotation());
        }
        def.density = self.size(1_000.0, limits::MAX_MASS) / fix((8.0 * x * x.max(y) * x.max(z)).max(1.0));
        (def.friction, def.restitution) = (self.size(1.0, limits::MAX_FRICTION), self.size(1.0, Fix128::ONE));
        def
    }

    fn bytes(&mut self) -> Vec<u8> {
        (0..self.below(4) * self.below(20)).map(|_| self.rng.next_u32() as u8).collect()
    }

    fn pick<T: Copy + Default>(&mut self, handles: impl Iterator<Item = T>) -> T {
        let handles: Vec<T> = handles.collect();
        handles.get(self.below(handles.len() + 1)).copied().unwrap_or_default()
    }

    fn call(&mut self, world: &mut World) -> Result<()> {
        let (body, other, joint) = (self.pick(world.bodies()), self.pick(world.bodies()), self.pick(world.joints()));
        let collider = self.pick(world.body_colliders(body).into_iter().flatten());
        let (push, point) = (self.vector(500.0, limits::MAX_FORCE), self.pose().position);
        let mut ball = JointDef::ball([body, other], [(); 2].map(|()| self.vector(1.0, limits::MAX_SIZE)));
        ball.collide_connected = self.below(2) == 0;
        match self.below(32) {
            0..4 => world.create_body(&self.body()).map(drop),
            4..11 => world.create_collider(body, &self.collider()).map(drop),
            11 => world.create_joint(&ball).map(drop),
            12 => world.remove_body(body),
            13 => world.remove_collider(collider),
            14 => world.remove_joint(joint),
            15 => world.set_body_def(body, &self.body()),
            16 => world.set_collider_def(collider, &self.collider()),
            17 => world.set_joint_def(joint, &ball),
            18 => world.set_pose(body, self.pose()),
            19 => world.set_kinematic_target(body, self.pose()),
            20 => world.apply_force_at_point(body, push, point),
            21 => world.apply_impulse_at_point(body, push, point),
            22 => world.apply_torque(body, self.vector(500.0, limits::MAX_TORQUE)),
            23 if self.below(2) == 0 => world.apply_force(body, push),
            23 => world.apply_impulse(body, push),
            24 => world.apply_angular_impulse(body, self.vector(50.0, limits::MAX_TORQUE)),
            25 => world.set_velocity(body, self.vector(3.0, limits::MAX_SPEED)),
            26 => world.set_angular_velocity(body, self.vector(5.0, limits::MAX_ANGULAR_SPEED)),
            27 => world.set_game_data(&self.bytes()),
            28 | 29 => world.set_body_game_data(body, &self.bytes()),
            30 => {
                world.rng_mut().next_u32();
                Ok(())
            }
            _ => {
                let mut settings = world.settings();
                settings.gravity = self.vector(10.0, limits::MAX_GRAVITY);
                if self.wild {
                    (settings.tick_rate, settings.substeps) =
                        ([1, 60, 10_000][self.below(3)], [1, 4, 64][self.below(3)]);
                }
                world.set_settings(&settings)
            }
        }
    }

    /// A few calls, and then half of the time two steps.
    fn tick(&mut self, world: &mut World) {
        for _ in 0..self.below(6) {
            let checksum = world.checksum();
            if self.call(world).is_err() {
                assert_eq!(world.checksum(), checksum);
            }
        }
        world.step_many(self.below(2) as u32 * 2);
    }
}

/// Calls and at least one step, so that each turn starts at a tick of its own.
fn take_turn(world: &mut World, rng: Rng, wild: bool) {
    let mut monkey = Monkey { rng, wild };
    monkey.tick(world);
    world.step();
    // These edits are often pending at the save, which must carry them too.
    monkey.tick(world);
}

/// The tick and the checksum before each turn, and after the last.
fn run_straight(seed: u64, wild: bool) -> Vec<(u64, u64)> {
    let mut world = earth();
    let mut marks = vec![(world.tick(), world.checksum())];
    for turn in 0..TURNS {
        take_turn(&mut world, Rng::with_stream(seed, turn as u64), wild);
        marks.push((world.tick(), world.checksum()));
    }
    marks
}

/// Rewinds to any kept turn, strays from there, rewinds again, or is replaced by its own snapshot, and must always
/// come back to the straight run.
fn follow(seed: u64, wild: bool) {
    let (marks, mut world, mut ring) = (run_straight(seed, wild), earth(), CheckpointRing::new(6).unwrap());
    world.set_simd(false);
    let (mut stranger, mut turn) = (Monkey { rng: Rng::new(!seed), wild }, 0);
    while turn < TURNS {
        ring.save(&world);
        let kept: Vec<u64> = ring.ticks().collect();
        match stranger.below(10) {
            0 | 1 => {
                let [first, second] = [(); 2].map(|()| kept[stranger.below(kept.len())]);
                ring.restore(&mut world, first).unwrap();
                (0..3).for_each(|_| stranger.tick(&mut world));
                if stranger.below(8) == 0 {
                    world.reset();
                }
                ring.restore(&mut world, second).unwrap();
                turn = marks.iter().position(|&(tick, _)| tick == second).unwrap();
            }
            2 => world.load_snapshot(&world.snapshot().unwrap()).unwrap(),
            3 => {
                let (snapshot, geometry) = (world.snapshot_without_geometry().unwrap(), world.geometry());
                world = World::default();
                world.load_snapshot_with(&snapshot, &geometry).unwrap();
            }
            _ => {}
        }
        let before = world.checkpoint();
        take_turn(&mut world, Rng::with_stream(seed, turn as u64), wild);
        turn += 1;
        assert_eq!((world.tick(), world.checksum()), marks[turn], "seed {seed}");
        assert_eq!(before.checksum(), marks[turn - 1].1, "seed {seed}: a checkpoint changed with its world");
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DETENT_TEST_SEEDS").map_or(40, |count| count.parse().unwrap())
}

#[test]
fn ordinary_calls_survive_rewinds_and_snapshots() {
    seeds().for_each(|seed| follow(seed, false));
}

#[test]
fn calls_at_the_limits_never_overflow() {
    seeds().for_each(|seed| follow(seed, true));
}

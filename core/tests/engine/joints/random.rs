//! Joints of every type with every setting, from ordinary values to the edges of the limits.

use super::*;
use detent_core::limits::*;

struct Dice<'a> {
    rng: &'a mut Rng,
    wild: bool,
}

impl Dice<'_> {
    fn one_in(&mut self, count: u64) -> bool {
        self.rng.below(count) == 0
    }

    fn size(&mut self, ordinary: f64, largest: Fix128) -> Fix128 {
        match self.rng.below(if self.wild { 5 } else { 1 }) {
            0 | 1 => self.rng.fix_range(fix(ordinary / 10.0), fix(ordinary)),
            2 => largest,
            3 => Fix128::ZERO,
            _ => Fix128::from_bits(largest.to_bits() >> self.rng.below(70)),
        }
    }

    fn signed(&mut self, ordinary: f64, largest: Fix128) -> Fix128 {
        self.size(ordinary, largest) * Fix128::from_int(if self.one_in(2) { 1 } else { -1 })
    }

    fn vector(&mut self, ordinary: f64, largest: Fix128) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.signed(ordinary, largest)))
    }

    fn spring(&mut self) -> Spring {
        let mut spring = Spring::new(self.size(1e4, MAX_JOINT_STIFFNESS), self.size(100.0, MAX_JOINT_STIFFNESS));
        spring.per_mass = self.one_in(2);
        spring
    }

    fn mode(&mut self) -> MotorMode {
        [MotorMode::Off, MotorMode::Force, MotorMode::Velocity, MotorMode::Position][self.rng.below(4) as usize]
    }

    fn limits(&mut self, least: Fix128, most: Fix128) -> Option<JointLimits> {
        let [first, second] = [(); 2].map(|()| self.signed(2.0, most).max(least));
        let mut limits = JointLimits::new(first.min(second), first.max(second));
        limits.spring = self.one_in(3).then(|| self.spring());
        self.one_in(2).then_some(limits)
    }

    fn motor(&mut self) -> Motor {
        let mut motor =
            Motor::position(self.signed(2.0, MAX_JOINT_POSITION), self.spring(), self.size(1e4, MAX_JOINT_FORCE));
        (motor.mode, motor.force, motor.velocity) =
            (self.mode(), self.signed(100.0, MAX_JOINT_FORCE), self.signed(3.0, MAX_SPEED));
        motor
    }

    fn rotation_motor(&mut self) -> RotationMotor {
        let mut motor = RotationMotor::rotation(self.rng.rotation(), self.spring(), self.size(1e3, MAX_JOINT_FORCE));
        (motor.mode, motor.torque, motor.velocity) =
            (self.mode(), self.vector(50.0, MAX_JOINT_FORCE), self.vector(3.0, MAX_ANGULAR_SPEED));
        motor
    }

    fn cone(&mut self) -> Option<SwingLimits> {
        let mut cone = SwingLimits::new(self.size(2.0, Fix128::PI), self.size(2.0, Fix128::PI));
        cone.spring = self.one_in(3).then(|| self.spring());
        Some(cone)
    }

    fn axis(&mut self, reach: Fix128) -> JointAxis {
        let mut axis = JointAxis::driven(self.motor());
        (axis.locked, axis.limits) = (self.one_in(3), self.limits(-reach, reach));
        axis
    }

    fn six_axes(&mut self, def: &mut JointDef) {
        def.linear = [(); 3].map(|()| self.axis(MAX_JOINT_POSITION));
        def.angular = [(); 3].map(|()| self.axis(Fix128::PI));
        if self.one_in(3) {
            def.angular[1..].fill(JointAxis::FREE);
            (def.angular[0].motor, def.swing_limits, def.rotation_motor) =
                (Motor::OFF, self.cone(), self.rotation_motor());
        }
    }
}

pub fn random_joint(rng: &mut Rng, wild: bool, bodies: [BodyHandle; 2]) -> JointDef {
    use JointType::*;
    let types =
        [Ball, Fixed, Hinge, Slider, Distance, Spring, ConeTwist, SixAxis, SixAxis, Pulley, Gear, RackAndPinion, Mouse];
    let (joint_type, mut dice) = (types[rng.below(types.len() as u64) as usize], Dice { rng, wild });
    let mut def = JointDef::new(joint_type, bodies, [(); 2].map(|()| dice.vector(1.0, MAX_SIZE)));
    def.axes = [(); 2].map(|()| if dice.one_in(2) { Vec3::Z } else { dice.rng.unit_vector() });
    def.rest = dice.one_in(4).then(|| Pose::new(dice.vector(1.0, MAX_JOINT_POSITION), dice.rng.rotation()));
    def.length = dice.one_in(2).then(|| dice.size(3.0, MAX_JOINT_POSITION));
    def.break_force = dice.one_in(6).then(|| dice.size(1e5, MAX_JOINT_FORCE));
    def.break_torque = dice.one_in(6).then(|| dice.size(1e5, MAX_JOINT_FORCE));
    (def.spring, def.max_force) = (dice.spring(), dice.size(1e4, MAX_JOINT_FORCE));
    (def.enabled, def.collide_connected) = (!dice.one_in(10), dice.one_in(2));
    match joint_type {
        Hinge | Slider => {
            (def.limits, def.motor) = (dice.limits(-MAX_JOINT_POSITION, MAX_JOINT_POSITION), dice.motor())
        }
        Distance | Spring => (def.limits, def.motor) = (dice.limits(Fix128::ZERO, MAX_JOINT_POSITION), dice.motor()),
        ConeTwist => {
            (def.limits, def.swing_limits, def.rotation_motor) =
                (dice.limits(-Fix128::PI, Fix128::PI), dice.cone(), dice.rotation_motor());
        }
        SixAxis => dice.six_axes(&mut def),
        Pulley => {
            (def.ratio, def.ground_anchors) =
                (dice.size(3.0, MAX_JOINT_RATIO), [(); 2].map(|()| dice.vector(5.0, MAX_POSITION)))
        }
        Gear | RackAndPinion => def.ratio = dice.signed(3.0, MAX_JOINT_RATIO),
        Ball | Mouse => def.rotation_motor = dice.rotation_motor(),
        _ => {}
    }
    def
}

fn random_body(dice: &mut Dice, world: &mut World) -> BodyHandle {
    let body_type = [BodyType::Static, BodyType::Kinematic].get(dice.rng.below(8) as usize).copied();
    let mut def = BodyDef::new(body_type.unwrap_or_default(), dice.vector(2.0, MAX_JOINT_POSITION));
    (def.rotation, def.velocity, def.angular_velocity) =
        (dice.rng.rotation(), dice.vector(3.0, MAX_SPEED), dice.vector(3.0, MAX_ANGULAR_SPEED));
    let (mass, radius) = (dice.size(100.0, MAX_MASS).max(fix(0.001)), dice.size(1.0, fix(40_000.0)).max(fix(0.001)));
    (def.mass, def.inertia) = (Some(mass), Some(Mat3::from_diagonal(Vec3::splat(radius * radius * mass))));
    def.center_of_mass = dice.one_in(4).then(|| dice.vector(0.5, MAX_SIZE));
    if dice.one_in(5) {
        def.locks = AxisLocks::from_bits_truncate(dice.rng.next_u32() as u8);
    }
    world.create_body(&def).unwrap()
}

/// Some bodies in a ring of joints.
fn contraption(seed: u64, wild: bool) -> World {
    let (mut rng, mut settings) = (Rng::new(seed), Settings::default());
    let mut dice = Dice { rng: &mut rng, wild };
    settings.solver = if dice.one_in(4) { SolverType::Xpbd } else { SolverType::Tgs };
    if wild {
        (settings.tick_rate, settings.substeps) = [(1, 1), (60, 4), (60, 4), (10_000, 16)][dice.rng.below(4) as usize];
    }
    let mut world = World::new(&settings).unwrap();
    let bodies: Vec<_> = (0..2 + dice.rng.below(3)).map(|_| random_body(&mut dice, &mut world)).collect();
    for (index, &body) in bodies.iter().enumerate() {
        let def = random_joint(dice.rng, wild, [body, bodies[(index + 1) % bodies.len()]]);
        world.create_joint(&def).ok();
    }
    world
}

/// In the first, rounding leaves a spring's row with a compliance under zero. In the others, the test for sleep meets a
/// product that does not fit 64 bits.
const RARE_SEEDS: [u64; 4] = [1_159, 13_574, 33_573, 64_173];

#[test]
fn any_joints_give_the_same_bits_without_simd_and_after_a_snapshot() {
    let seeds = std::env::var("DETENT_TEST_SEEDS").map_or(40, |count| count.parse().unwrap());
    for (seed, wild) in (0..5 * seeds).chain(RARE_SEEDS).map(|seed| (seed, seed % 4 != 0)) {
        let (mut world, mut twin) = (contraption(seed, wild), World::default());
        twin.set_simd(false);
        for _ in 0..3 {
            twin.load_snapshot(&world.snapshot().unwrap()).unwrap();
            let states = [&mut world, &mut twin].map(|world| {
                world.step_many(2);
                (world.checksum(), world.joints().map(|joint| world.joint_state(joint)).collect::<Vec<_>>())
            });
            assert_eq!(states[0], states[1], "seed {seed}");
        }
        crate::drawing::assert_draw_alike([&world, &twin]);
    }
}

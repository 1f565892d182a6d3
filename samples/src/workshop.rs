//! The scene of the golden checksum of joints and controllers. Any change to it changes that checksum.

use detent_core::math::{Fix128, Quat, Rng, Vec3};
use detent_core::*;

use crate::build::{cube, cuboid, dynamic, earth, fix, fixed, plane, vector};

/// A loop with every type of joint in it, a character that walks into a crate, a car that turns, and two ragdolls.
pub fn workshop() -> World {
    let mut world = earth();
    let floor = fixed(plane()).add(&mut world);
    add_joints(&mut world, floor);

    dynamic(cube(0.5)).at([2.0, 0.25, 5.0]).density(50.0).add(&mut world);
    let walker = world.create_character(&CharacterDef::new(vector([0.0, 0.0, 5.0]))).unwrap();
    world.set_character_input(walker, &CharacterInput::new(Vec3::X)).unwrap();

    let chassis = dynamic(cuboid([0.9, 0.3, 2.1])).at([0.0, 1.0, -8.0]).density(250.0).add(&mut world);
    let car = world.create_vehicle(&world.car_def(chassis, -Vec3::Z, Vec3::Y).unwrap()).unwrap();
    let mut input = VehicleInput::default();
    (input.throttle, input.steering) = (Fix128::ONE, Fix128::HALF);
    world.set_vehicle_input(car, &input).unwrap();

    add_ragdolls(&mut world);
    world
}

fn add_joints(world: &mut World, floor: BodyHandle) {
    use JointType::*;
    let (mut rng, mut previous) = (Rng::new(9), floor);
    let types = [Hinge, Ball, Fixed, Slider, Distance, Spring, ConeTwist, SixAxis, Mouse, Gear, RackAndPinion, Pulley];
    for (joint_type, x) in types.into_iter().zip((0..).map(f64::from)) {
        let next = if joint_type == Pulley { floor } else { dynamic(cube(0.4)).at([x + 0.5, 2.0, 0.0]).add(world) };
        let mut def =
            world.joint_def_at(joint_type, [previous, next], vector([x, 2.0, 0.0]), rng.unit_vector()).unwrap();
        let spring = detent_core::Spring::from_frequency(fix(3.0), Fix128::HALF);
        match joint_type {
            Hinge | Slider => {
                (def.motor, def.limits) =
                    (Motor::velocity(Fix128::ONE, fix(3e3)), Some(JointLimits::new(fix(-0.3), fix(0.5))))
            }
            Ball | ConeTwist => def.rotation_motor = RotationMotor::rotation(rng.rotation(), spring, fix(200.0)),
            Distance | Spring | Gear => def.anchors = [Vec3::ZERO; 2],
            SixAxis => {
                (def.linear, def.angular) = ([JointAxis::LOCKED; 3], [JointAxis::limited(fix(-0.2), fix(0.4)); 3])
            }
            Mouse => def.break_force = Some(fix(1e3)),
            _ => {}
        }
        world.create_joint(&def).unwrap();
        previous = next;
    }
}

fn add_ragdolls(world: &mut World) {
    let (arm, raised) = (HumanoidBone::RightUpperArm as u32, Quat::from_axis_angle(Vec3::Z, Fix128::ONE));
    let keyframes = vec![Keyframe::new(arm, Fix128::ZERO, Quat::IDENTITY), Keyframe::new(arm, Fix128::ONE, raised)];
    let clip = world.create_clip(&ClipDef::new(fix(2.0), keyframes)).unwrap();
    for blend in [0.0, 1.0] {
        let mut def = RagdollDef::humanoid(fix(1.8), fix(75.0)).unwrap();
        def.position = vector([-5.0 - 3.0 * blend, 0.0, 0.0]);
        let ragdoll = world.create_ragdoll(&def).unwrap();
        world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)]).unwrap();
        world.set_ragdoll_blend(ragdoll, fix(blend)).unwrap();
    }
}

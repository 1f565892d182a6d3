//! The story's second act, which is played with each solver: a second of joints, a character, a car and a ragdoll.

use crate::story::add_ground;
use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{
    BodyDef, BodyHandle, BodyType, CharacterDef, CharacterHandle, CharacterInput, ClipDef, ClipLayer, ColliderDef,
    EventType, HumanoidBone, JointAxis, JointHandle, JointLimits, JointType, Keyframe, Motor, PoseSpace, RagdollDef,
    RagdollHandle, Result, Settings, Shape, SolverType, Spring, VehicleHandle, VehicleInput, World,
};

const HEAD: u32 = HumanoidBone::Head as u32;

/// What the act prints.
pub fn play(name: &str, solver: SolverType) -> Result<String> {
    let mut settings = Settings::default();
    settings.solver = solver;
    let mut world = World::new(&settings)?;
    let ground = add_ground(&mut world)?;
    let door = add_door(&mut world, ground)?;
    let lift = add_lift(&mut world, ground)?;
    let lamp = add_lamp(&mut world, ground)?;
    let walker = add_walker(&mut world)?;
    let car = add_car(&mut world)?;
    let dancer = add_dancer(&mut world)?;
    world.step_many(59);
    world.apply_impulse(lamp, Vec3::from_ints(0, -100, 0))?;
    world.step();

    let mut lines = vec![format!("solver {name}")];
    for event in world.events().filter(|event| event.event_type == EventType::JointBreak) {
        lines.push(format!("broken {}", world.joint_def(event.joint)?.user_data));
    }
    lines.extend([
        format!("door {}", world.joint_state(door)?.position),
        format!("lift {}", world.joint_state(lift)?.travel.x),
        format!("walker {}", world.character_state(walker)?.position.x),
        format!("car {}", world.vehicle_state(car)?.speed),
        format!("dancer {}", world.ragdoll_pose(dancer, PoseSpace::Local)?[HEAD as usize].rotation.y),
        format!("checksum {:016x}\n", world.checksum()),
    ]);
    Ok(lines.join("\n"))
}

fn add_box(world: &mut World, position: Vec3, half_extents: Vec3, mass: i64) -> Result<BodyHandle> {
    let mut def = BodyDef::new(BodyType::Dynamic, position);
    def.mass = Some(Fix128::from_int(mass));
    let body = world.create_body(&def)?;
    world.create_collider(body, &ColliderDef::new(Shape::Box { half_extents }))?;
    Ok(body)
}

/// A motor swings it open, as far as its limit of 1 radian.
fn add_door(world: &mut World, ground: BodyHandle) -> Result<JointHandle> {
    let door = add_box(world, Vec3::from_ints(0, 3, 10), Vec3::splat(Fix128::HALF), 10)?;
    let mut def = world.joint_def_at(JointType::Hinge, [ground, door], Vec3::from_ints(-1, 3, 10), Vec3::Y)?;
    def.limits = Some(JointLimits::new(Fix128::ZERO, Fix128::ONE));
    let hinge = world.create_joint(&def)?;
    world.set_joint_motor(hinge, &Motor::velocity(Fix128::from_int(2), Fix128::from_int(200)))?;
    Ok(hinge)
}

/// It rises 2 m along the joint's x, which points up, and is free to turn a little about that.
fn add_lift(world: &mut World, ground: BodyHandle) -> Result<JointHandle> {
    let position = Vec3::from_ints(5, 3, 10);
    let lift = add_box(world, position, Vec3::splat(Fix128::HALF), 10)?;
    let spring = Spring::from_frequency(Fix128::from_int(3), Fix128::ONE);
    let motor = Motor::position(Fix128::from_int(2), spring, Fix128::from_int(5000));
    let mut def = world.joint_def_at(JointType::SixAxis, [ground, lift], position, Vec3::Y)?;
    def.linear = [JointAxis::driven(motor), JointAxis::LOCKED, JointAxis::LOCKED];
    def.angular = [JointAxis::limited(-Fix128::HALF, Fix128::HALF), JointAxis::LOCKED, JointAxis::LOCKED];
    world.create_joint(&def)
}

/// Its joint bears its weight, but not a blow.
fn add_lamp(world: &mut World, ground: BodyHandle) -> Result<BodyHandle> {
    let lamp = add_box(world, Vec3::from_ints(10, 3, 10), Vec3::splat(Fix128::HALF), 10)?;
    let mut def = world.joint_def_at(JointType::Fixed, [ground, lamp], Vec3::from_ints(10, 4, 10), Vec3::Y)?;
    def.break_force = Some(Fix128::from_int(1000));
    def.user_data = 9;
    world.create_joint(&def)?;
    Ok(lamp)
}

/// It walks up the ramp.
fn add_walker(world: &mut World) -> Result<CharacterHandle> {
    let walker = world.create_character(&CharacterDef::default())?;
    let mut input = CharacterInput::default();
    input.movement = Vec3::X;
    world.set_character_input(walker, &input)?;
    Ok(walker)
}

/// It pulls away in a curve.
fn add_car(world: &mut World) -> Result<VehicleHandle> {
    let half_extents = Vec3::new(Fix128::ONE, Fix128::HALF, Fix128::from_int(2));
    let chassis = add_box(world, Vec3::from_ints(-10, 1, 0), half_extents, 1200)?;
    let car = world.create_vehicle(&world.car_def(chassis, Vec3::Z, Vec3::Y)?)?;
    let mut input = VehicleInput::default();
    (input.throttle, input.steering) = (Fix128::ONE, Fix128::HALF);
    world.set_vehicle_input(car, &input)?;
    Ok(car)
}

/// A humanoid whose clip turns its head by half a radian in a second, and back.
fn add_dancer(world: &mut World) -> Result<RagdollHandle> {
    let mut def = RagdollDef::humanoid(Fix128::from_ratio(7, 4), Fix128::from_int(70))?;
    def.position = Vec3::from_ints(0, 0, -10);
    let dancer = world.create_ragdoll(&def)?;
    let turned = Quat::from_axis_angle(Vec3::Y, Fix128::HALF);
    let keyframes = vec![Keyframe::new(HEAD, Fix128::ZERO, Quat::IDENTITY), Keyframe::new(HEAD, Fix128::ONE, turned)];
    let mut clip_def = ClipDef::new(Fix128::from_int(2), keyframes);
    clip_def.looping = true;
    let clip = world.create_clip(&clip_def)?;
    world.set_ragdoll_layers(dancer, &[ClipLayer::new(clip)])?;
    world.set_ragdoll_blend(dancer, Fix128::ONE)?;
    Ok(dancer)
}

//! Each function on the twelve joints does what the engine's does.

use crate::calls::{assert_near, fix, number, vec3};
use crate::scene::{Scene, engine_handle};
use bytemuck::cast;
use detent::api::*;
use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{
    JointAxis, JointDef, JointHandle, JointLimits, JointType, Motor, RotationMotor, SolverType, Spring, SwingLimits,
};

const SPRING: Spring = Spring::new(Fix128::from_int(900), Fix128::from_int(30));

fn spring() -> DetentSpring {
    get!(detent_spring_from_stiffness(fix("900"), fix("30")))
}

/// Makes the scene's joint one of another type, at the platform.
fn retype(&Scene { world, joint, platform, body, .. }: &Scene, joint_type: DetentJointType) -> DetentJointDef {
    let def =
        get_sized!(detent_world_get_joint_def_at(world, joint_type, platform, body, &vec3(0, 2, 0), &vec3(0, 0, 1)));
    ok!(detent_joint_set_def(world, joint, &def));
    get_sized!(detent_joint_get_def(world, joint))
}

/// The twin after the same.
fn retyped_twin(scene: &Scene, joint_type: JointType) -> (detent_core::World, JointHandle, JointDef) {
    let (mut twin, joint) = (Scene::twin(), JointHandle::from_bits(scene.joint.bits));
    let bodies = [scene.platform, scene.body].map(engine_handle);
    twin.set_joint_def(joint, &twin.joint_def_at(joint_type, bodies, Vec3::from_ints(0, 2, 0), Vec3::Z).unwrap())
        .unwrap();
    let def = twin.joint_def(joint).unwrap();
    (twin, joint, def)
}

#[test]
fn each_type_has_the_engines_number_and_defaults() {
    use JointType::*;
    for joint_type in
        [Ball, Fixed, Hinge, Slider, Distance, Spring, ConeTwist, SixAxis, Pulley, Gear, RackAndPinion, Mouse]
    {
        let (scene, mut twin) = (Scene::new(), Scene::twin());
        let defaults = get_sized!(detent_joint_def_from_type(DetentJointType(joint_type as u32)));
        let def = DetentJointDef { body_a: scene.ground, body_b: scene.body, ..defaults };
        get!(detent_world_create_joint(scene.world, &def));
        let bodies = [scene.ground, scene.body].map(engine_handle);
        twin.create_joint(&JointDef::new(joint_type, bodies, [Vec3::ZERO; 2])).unwrap();
        scene.assert_matches(&twin);
    }
}

#[test]
fn every_field_of_a_six_axis_joint_arrives_and_reads_back() {
    let scene = Scene::new();
    let mut def = retype(&scene, DetentJointType::SIX_AXIS);
    let (mut twin, joint, mut twin_def) = retyped_twin(&scene, JointType::SixAxis);
    set_both!(def, twin_def; secondary_axis = Vec3::Y, ratio = number("3"), max_force = number("77"), enabled = false);
    (def.rest, twin_def.rest) = (cast(Pose::new(Vec3::X, Quat::IDENTITY)), Some(Pose::new(Vec3::X, Quat::IDENTITY)));
    (def.has_length, def.length, twin_def.length) = (true.into(), fix("4"), Some(number("4")));
    (def.has_break_force, def.break_force, twin_def.break_force) = (true.into(), fix("5"), Some(number("5")));
    (def.has_break_torque, def.break_torque, twin_def.break_torque) = (true.into(), fix("6"), Some(number("6")));
    (def.ground_anchor_a, def.ground_anchor_b, twin_def.ground_anchors) =
        (vec3(1, 0, 0), vec3(0, 1, 0), [Vec3::X, Vec3::Y]);
    def.spring = get!(detent_spring_from_frequency(fix("2"), fix("0.5")));
    twin_def.spring = Spring::from_frequency(number("2"), number("0.5"));
    def.linear_x = get!(detent_joint_axis_locked());
    def.linear_y = get!(detent_joint_axis_limited(fix("-1"), fix("2")));
    def.linear_z = get!(detent_joint_axis_driven(&get!(detent_motor_from_force(fix("8")))));
    twin_def.linear = [
        JointAxis::LOCKED,
        JointAxis::limited(number("-1"), number("2")),
        JointAxis::driven(Motor::force(number("8"))),
    ];
    def.angular_x = get!(detent_joint_axis_limited(fix("-0.5"), fix("1")));
    def.angular_y = get!(detent_joint_axis_free());
    def.angular_z = get!(detent_joint_axis_driven(&get!(detent_motor_from_position(fix("1"), &spring(), fix("9")))));
    let servo = Motor::position(number("1"), SPRING, number("9"));
    twin_def.angular = [JointAxis::limited(number("-0.5"), number("1")), JointAxis::FREE, JointAxis::driven(servo)];
    def.has_swing_limits = true.into();
    let (hard, mut soft) =
        (SwingLimits::new(number("0.25"), number("0.5")), SwingLimits::new(number("1"), number("2")));
    soft.spring = Some(SPRING);
    for (swing_limits, twins) in [
        (get!(detent_swing_limits_hard(fix("0.25"), fix("0.5"))), hard),
        (get!(detent_swing_limits_soft(fix("1"), fix("2"), &spring())), soft),
    ] {
        (def.swing_limits, twin_def.swing_limits) = (swing_limits, Some(twins));
        ok!(detent_joint_set_def(scene.world, scene.joint, &def));
        twin.set_joint_def(joint, &twin_def).unwrap();
        scene.assert_matches(&twin);
        assert_eq!(get_sized!(detent_joint_get_def(scene.world, scene.joint)), def);
    }
}

#[test]
fn a_motor_turns_a_hinge_to_its_limit() {
    let scene = Scene::new();
    let Scene { world, joint, .. } = scene;
    retype(&scene, DetentJointType::HINGE);
    let (mut twin, twin_joint, _) = retyped_twin(&scene, JointType::Hinge);
    assert_eq!(get!(detent_joint_get_motor(world, joint)), get!(detent_motor_off()));
    let motor = get!(detent_motor_from_velocity(fix("1"), fix("50000")));
    ok!(detent_joint_set_motor(world, joint, &motor));
    ok!(detent_joint_set_limits(world, joint, &get!(detent_joint_limits_hard(fix("-1"), fix("0.25")))));
    twin.set_joint_motor(twin_joint, &Motor::velocity(number("1"), number("50000"))).unwrap();
    twin.set_joint_limits(twin_joint, Some(JointLimits::new(number("-1"), number("0.25")))).unwrap();
    assert_eq!(get!(detent_joint_get_motor(world, joint)), motor);
    get!(detent_world_step_many(world, 30));
    twin.step_many(30);

    let (state, twins) = (get_sized!(detent_joint_get_state(world, joint)), twin.joint_state(twin_joint).unwrap());
    assert_near(state.position, 0.25, 0.02);
    assert_same_fields!(state, twins;
        position, speed, travel, velocity, angles, angular_velocity, rotation, force, torque, motor_force
    );

    ok!(detent_joint_set_limits(world, joint, &get!(detent_joint_limits_soft(fix("0"), fix("1"), &spring()))));
    twin.set_joint_limits(twin_joint, Some(JointLimits::soft(number("0"), number("1"), SPRING))).unwrap();
    scene.assert_matches(&twin);
    ok!(detent_joint_clear_limits(world, joint));
    twin.set_joint_limits(twin_joint, None).unwrap();
    scene.assert_matches(&twin);
}

#[test]
fn a_mouse_joint_takes_a_target_and_each_rotation_motor() {
    let scene = Scene::new();
    let Scene { world, joint, .. } = scene;
    refused!(detent_joint_set_target(world, joint, &vec3(1, 3, 0)), INVALID_VALUE, "must be a mouse joint");
    retype(&scene, DetentJointType::MOUSE);
    let (mut twin, twin_joint, _) = retyped_twin(&scene, JointType::Mouse);
    ok!(detent_joint_set_target(world, joint, &vec3(1, 3, 0)));
    twin.set_joint_target(twin_joint, Vec3::from_ints(1, 3, 0)).unwrap();
    let (up, most) = (vec3(0, 1, 0), number("7"));
    for (motor, twins) in [
        (get!(detent_rotation_motor_from_torque(&up)), RotationMotor::torque(Vec3::Y)),
        (get!(detent_rotation_motor_from_velocity(&up, fix("7"))), RotationMotor::velocity(Vec3::Y, most)),
        (
            get!(detent_rotation_motor_from_rotation(&cast(Quat::IDENTITY), &spring(), fix("7"))),
            RotationMotor::rotation(Quat::IDENTITY, SPRING, most),
        ),
        (get!(detent_rotation_motor_off()), RotationMotor::OFF),
    ] {
        ok!(detent_joint_set_rotation_motor(world, joint, &motor));
        twin.set_joint_rotation_motor(twin_joint, &twins).unwrap();
        scene.assert_matches(&twin);
        assert_eq!(get!(detent_joint_get_rotation_motor(world, joint)), motor);
    }
}

#[test]
fn a_break_names_its_joint_as_an_event_and_as_an_effect() {
    let scene = Scene::new();
    let Scene { world, joint, tick, .. } = scene;
    let def = retype(&scene, DetentJointType::FIXED);
    ok!(detent_joint_set_def(
        world,
        joint,
        &DetentJointDef { has_break_force: true.into(), break_force: fix("1"), ..def }
    ));
    let session = get!(detent_session_create(world, [0].as_ptr(), 1, &Default::default()));
    get!(detent_session_update(session, 0.02));
    while get!(detent_session_next_tick(session, world, tick)) == true.into() {
        get!(detent_world_step(world));
    }
    let (event, effect) =
        (get_list!(detent_world_get_events(world))[0], get_list!(detent_session_get_effects(session))[0]);
    assert_eq!((event.event_type, event.joint, event.body_b), (DetentEventType::JOINT_BREAK, joint, scene.body));
    assert_eq!((effect.event_type, effect.joint), (DetentEventType::JOINT_BREAK, joint));
    assert_eq!(get_sized!(detent_joint_get_def(world, joint)).enabled, false.into());
    ok!(detent_session_destroy(session));
}

#[test]
fn the_solver_is_a_setting() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let settings = DetentSettings { solver: DetentSolverType::XPBD, ..Default::default() };
    ok!(detent_world_set_settings(scene.world, &settings));
    let mut twins = twin.settings();
    twins.solver = SolverType::Xpbd;
    twin.set_settings(&twins).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_world_get_settings(scene.world)), settings);
    let unknown = DetentSettings { solver: DetentSolverType(9), ..settings };
    refused!(detent_world_set_settings(scene.world, &unknown), INVALID_VALUE, "solver: 9 is not");
}

#[test]
fn nested_fields_are_blamed_by_their_own_names() {
    type Spoil = fn(&mut DetentJointDef);
    let scene = Scene::new();
    let good = retype(&scene, DetentJointType::SIX_AXIS);
    let faults: [(Spoil, &str); 9] = [
        (|def| def.axis_b = vec3(0, 0, 0), ": axis_b: must not be zero"),
        (|def| def.secondary_axis = def.axis_a, "must not be parallel to axis_a"),
        (|def| def.ground_anchor_b = vec3(1 << 60, 0, 0), ": ground_anchor_b: "),
        (|def| def.linear_y.motor.max_force = fix("-1"), ": linear_y.motor.max_force: "),
        (|def| def.angular_z.motor.mode = DetentMotorMode(9), ": angular_z.motor.mode: 9 is not"),
        (|def| def.angular_x.motor.spring.per_mass = DetentBool(2), ": angular_x.motor.spring.per_mass: "),
        (|def| (def.has_swing_limits, def.swing_limits.angle_z) = (true.into(), fix("4")), ": swing_limits.angle_z: "),
        (|def| (def.has_swing_limits, def.angular_y.is_locked) = (true.into(), true.into()), "angular_y or angular_z"),
        (|def| (def.joint_type, def.linear_x.is_locked) = (DetentJointType::BALL, true.into()), "linear_x, linear_y"),
    ];
    let before = scene.checksum();
    for (spoil, cause) in faults {
        let mut def = good;
        spoil(&mut def);
        refused!(detent_joint_set_def(scene.world, scene.joint, &def), INVALID_VALUE, cause);
    }
    assert_eq!(scene.checksum(), before);
}

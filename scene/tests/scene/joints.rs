//! Joints: every field reaches the engine, and entries change them in play.

use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{
    EventType, JointAxis, JointDef, JointLimits, JointType, Motor, MotorMode, RotationMotor, SolverType, Spring,
    SwingLimits,
};
use detent_scene::Scene;

use crate::support::*;

const JOINED: &str = r#""bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]]"#;

/// A static body, and one of 10 kg that hangs 1 m below it by a joint.
fn hung(joint_type: &str, fields: &str, timeline: &str) -> String {
    with_fields(&format!(
        r#""bodies": [{{"type": "static"}}, {{"position": [0, -1, 0], "mass": 10}}], "timeline": [{timeline}],
        "joints": [{{"type": "{joint_type}", {fields} {JOINED}}}]"#
    ))
}

fn first_joint(scene: &Scene) -> JointDef {
    scene.world.joint_def(scene.joint_handles().next().unwrap()).unwrap()
}

fn joint(joint_type: &str, fields: &str) -> JointDef {
    first_joint(&load(&hung(joint_type, &format!("{fields},"), "")))
}

fn position(scene: &Scene, joint: usize) -> Fix128 {
    scene.world.joint_state(scene.joint_handles().nth(joint).unwrap()).unwrap().position
}

#[test]
fn the_solver() {
    let solver = |word| load(&with_config(&format!(r#""solver": "{word}""#))).world.settings().solver;
    assert_eq!([solver("tgs"), solver("xpbd")], [SolverType::Tgs, SolverType::Xpbd]);
    assert_refused(&with_config(r#""solver": "xpdb""#), r#"config.solver: unknown solver "xpdb"; did you mean"#);
}

#[test]
fn the_fields_that_all_share() {
    let def = joint(
        "fixed",
        r#""axes": [[0, 1, 0], [0, 0, 1]], "secondary_axis": [1, 0, 0], "break_force": 5, "break_torque": 6,
        "rest": {"position": [1, 2, 3], "rotation": [0, 2, 0, 0]}, "enabled": false, "collide_connected": true"#,
    );
    assert_eq!((def.joint_type, def.axes, def.secondary_axis), (JointType::Fixed, [Vec3::Y, Vec3::Z], Vec3::X));
    assert_eq!(def.rest, Some(Pose::new(vector(1, 2, 3), Quat::from_array([0, 1, 0, 0].map(Fix128::from_int)))));
    assert_eq!((def.break_force, def.break_torque), (Some(5.into()), Some(6.into())));
    assert_eq!((def.enabled, def.collide_connected), (false, true));
}

#[test]
fn limits_are_short_or_soft() {
    let (low, high, spring) = (tenths(-5), 2.into(), Spring::new(3.into(), 4.into()));
    let soft = r#""spring": {"stiffness": 3, "damping": 4}"#;
    assert_eq!(joint("hinge", r#""limits": [-0.5, 2]"#).limits, Some(JointLimits::new(low, high)));
    let def = joint("slider", &format!(r#""limits": {{"low": -0.5, "high": 2, {soft}}}"#));
    assert_eq!(def.limits, Some(JointLimits::soft(low, high, spring)));

    let swing = |text: &str| joint("cone_twist", &format!(r#""swing_limits": {text}"#)).swing_limits;
    assert_eq!(swing("2"), Some(SwingLimits::new(high, high)));
    assert_eq!(swing("[1, 2]"), Some(SwingLimits::new(1.into(), high)));
    assert_eq!(swing(&format!(r#"{{"angles": 1, {soft}}}"#)).unwrap().spring, Some(spring));
    assert_eq!(swing("null"), None);
}

#[test]
fn a_motor_aims_at_what_it_names() {
    let motor = |joint_type, fields: &str| joint(joint_type, &format!(r#""motor": {{{fields}}}"#)).motor;
    let (two, nine) = (2.into(), 9.into());
    assert_eq!(motor("hinge", r#""velocity": 2, "max_torque": 9"#), Motor::velocity(two, nine));
    assert_eq!(motor("slider", r#""velocity": 2, "max_force": 9"#), Motor::velocity(two, nine));
    assert_eq!(motor("hinge", r#""max_force": 9"#), Motor::velocity(Fix128::ZERO, nine));
    assert_eq!([motor("hinge", r#""torque": 2"#), motor("distance", r#""force": 2"#)], [Motor::force(two); 2]);
    let servo = motor("slider", r#""position": 2, "max_force": 9, "spring": {"frequency": 9, "damping_ratio": 2}"#);
    assert_eq!(servo, Motor::position(two, Spring::from_frequency(nine, two), nine));
    let idle = motor("hinge", r#""mode": "off", "velocity": 2, "torque": 9"#);
    assert_eq!((idle.mode, idle.velocity, idle.force), (MotorMode::Off, two, nine));

    let turner = |fields: &str| joint("ball", &format!(r#""rotation_motor": {{{fields}}}"#)).rotation_motor;
    assert_eq!(turner(r#""torque": [0, 1, 0]"#), RotationMotor::torque(Vec3::Y));
    assert_eq!(turner(r#""velocity": [0, 1, 0], "max_torque": 9"#), RotationMotor::velocity(Vec3::Y, nine));
    let servo = turner(r#""rotation": [0, 0, 0, 3], "max_torque": 9, "spring": {"stiffness": 2}"#);
    assert_eq!(servo, RotationMotor::rotation(Quat::IDENTITY, Spring::new(two, Fix128::ZERO), nine));
}

#[test]
fn the_fields_of_single_types() {
    let def = joint("spring", r#""length": 2, "stiffness": 3, "damping": 4, "max_force": 5"#);
    assert_eq!((def.length, def.spring, def.max_force), (Some(2.into()), Spring::new(3.into(), 4.into()), 5.into()));
    assert_eq!(joint("spring", r#""stiffness": 3"#).spring, Spring::new(3.into(), Fix128::ZERO));
    assert!(joint("mouse", r#""spring": {"stiffness": 3, "per_mass": true}"#).spring.per_mass);
    let def = joint("pulley", r#""ground_anchors": [[0, 1, 0], [0, 0, 1]], "ratio": 2, "length": 7"#);
    assert_eq!((def.ground_anchors, def.ratio, def.length), ([Vec3::Y, Vec3::Z], 2.into(), Some(7.into())));
    let def = joint(
        "six_axis",
        r#""linear": ["locked", "free", {"limits": [0, 1]}], "angular": [{"motor": {"torque": 1}}, {"locked": true}, {}]"#,
    );
    assert_eq!(def.linear, [JointAxis::LOCKED, JointAxis::FREE, JointAxis::limited(Fix128::ZERO, Fix128::ONE)]);
    assert_eq!(def.angular, [JointAxis::driven(Motor::force(Fix128::ONE)), JointAxis::LOCKED, JointAxis::FREE]);
}

#[test]
fn faults_are_placed() {
    let cases = [
        ("hinj", r#""enabled": true"#, "type: unknown joint type"),
        ("ball", r#""motor": {}"#, "motor: unknown field for a ball joint; it belongs to: hinge, slider"),
        ("hinge", r#""limit": [0, 1]"#, r#"limit: unknown field; did you mean "limits""#),
        ("hinge", r#""limits": [1, 0]"#, "limits.high: must be between 1 and"),
        ("hinge", r#""limits": [1]"#, "limits: must hold 2 numbers (low, high)"),
        ("hinge", r#""axes": [[0, 0, 0], [1, 0, 0]]"#, "axes[0]: must"),
        ("hinge", r#""motor": {"max_torque": -1}"#, "motor.max_torque: must be between 0 and"),
        ("hinge", r#""motor": {"max_torque": 1, "max_force": 1}"#, "motor.max_force: must not be given beside"),
        ("hinge", r#""motor": {"position": 1}"#, "motor.spring: is required"),
        ("hinge", r#""motor": {"torque": 1, "velocity": 1}"#, "motor.velocity: must not be given on a motor that"),
        ("hinge", r#""motor": {"velocity": 1e9}"#, "motor.velocity: must be between"),
        ("slider", r#""motor": {"max_torque": 1}"#, "motor.max_torque: unknown field"),
        ("distance", r#""length": -1"#, "length: must be between 0 and"),
        ("spring", r#""stiffness": -1"#, "stiffness: must be between 0 and"),
        ("spring", r#""damping": 1, "spring": {}"#, "damping: must not be given beside"),
        ("mouse", r#""spring": {"frequency": 1, "damping": 1}"#, "spring.damping: must not be given beside"),
        ("mouse", r#""spring": {"frequency": -1}"#, "spring.frequency: must be between 0 and"),
        ("pulley", r#""ratio": 1"#, "ground_anchors: is required"),
        ("six_axis", r#""linear": ["free", "lock", "free"]"#, "linear[1]: unknown axis"),
        ("six_axis", r#""linear": [{}, {}, {"limits": [1, 0]}]"#, "linear[2].limits.high: must be"),
        ("fixed", r#""break_force": -1"#, "break_force: must be"),
    ];
    for (joint_type, fields, start) in cases {
        assert_refused(&hung(joint_type, &format!("{fields},"), ""), &format!("joints[0].{start}"));
    }
    let cases = [
        (r#""op": "set_joint", "joint": 0, "ratio": 2"#, "ratio: unknown field for a hinge joint"),
        (r#""op": "set_joint", "joint": 0, "bodies": [1, 0]"#, "bodies: unknown field"),
        (r#""op": "set_joint", "joint": 0, "limits": [1, 0]"#, "limits.high: must be"),
        (r#""op": "set_joint", "joint": 1"#, "joint: names joint 1, but"),
        (r#""op": "set_joint_target", "joint": 0, "point": [0, 0, 0]"#, "joint: names joint 0, which is a hinge"),
        (r#""op": "add_joint", "joint": {"type": "ball", "bodies": [0, 2]}"#, "joint.bodies[1]: names body 2"),
    ];
    for (fields, start) in cases {
        assert_refused(&hung("hinge", "", &format!(r#"{{"tick": 1, {fields}}}"#)), &format!("timeline[0].{start}"));
    }
}

#[test]
fn a_spring_stretches_by_its_load() {
    let scene = stepped(load(&hung("spring", r#""length": 1, "stiffness": 981, "damping": 200,"#, "")), 90);
    assert_eq!(format!("{:.2}", position(&scene, 0)), "1.10");
}

#[test]
fn a_joint_breaks_once_and_can_still_be_removed() {
    let timeline = r#"{"tick": 10, "op": "set_joint", "joint": 0, "break_force": 90},
        {"tick": 15, "op": "remove_joint", "joint": 0}"#;
    let mut scene = load(&hung("distance", r#""length": 1, "break_force": 130,"#, timeline));
    let breaks = (0..20).filter(|_| {
        scene.step().unwrap();
        scene.world.events().any(|event| event.event_type == EventType::JointBreak)
    });
    assert_eq!(breaks.collect::<Vec<_>>(), [10]);
    assert_eq!(scene.world.joint_count(), 0);
}

#[test]
fn an_entry_changes_only_what_it_names() {
    let timeline = r#"{"tick": 1, "op": "set_joint", "joint": 0, "stiffness": 7, "limits": null}"#;
    let scene = load(&hung("spring", r#""stiffness": 3, "damping": 4, "limits": [0, 2],"#, timeline));
    let mut expected = first_joint(&scene);
    (expected.spring.stiffness, expected.limits) = (7.into(), None);
    assert_eq!(first_joint(&stepped(scene, 2)), expected);
}

#[test]
fn an_added_joint_takes_the_next_index_and_measures_the_bodies_as_they_then_stand() {
    let timeline = format!(
        r#"{{"tick": 0, "op": "remove_joint", "joint": 0}},
        {{"tick": 30, "op": "add_joint", "joint": {{"type": "distance", {JOINED}}}}},
        {{"tick": 31, "op": "set_joint", "joint": 1, "user_data": 5}}"#
    );
    let text = hung("ball", "", &timeline);
    assert_eq!(stepped(load(&text), 30).joint_handles().len(), 1);
    let scene = assert_resumes_and_rewinds(&text, 35);
    let def = scene.world.joint_def(scene.joint_handles().nth(1).unwrap()).unwrap();
    assert_eq!((format!("{:.1}", def.length.unwrap()), def.user_data), ("2.2".into(), 5));
}

#[test]
fn the_machines_have_every_type_and_keep_their_ratios() {
    let scene = stepped(load(include_str!("../../../examples/scenes/machines.json")), 60);
    let types = scene.joint_handles().map(|joint| scene.world.joint_def(joint).unwrap().joint_type);
    assert_eq!(types.collect::<std::collections::HashSet<_>>().len(), 12);
    assert_eq!([0, 1, 2].map(|joint| format!("{:.1}", position(&scene, joint))), ["2.0", "-1.0", "-0.4"]);
    let crate_position = scene.world.body_state(scene.bodies()[13].handle).unwrap().position;
    assert!(crate_position.distance(Vec3::new(24.into(), tenths(15), Fix128::ZERO)) < tenths(1), "{crate_position:?}");
}

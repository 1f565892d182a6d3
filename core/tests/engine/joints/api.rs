use super::*;

type Change = fn(&mut JointDef);

#[test]
fn a_bad_joint_is_refused_by_the_name_of_its_field_and_changes_nothing() {
    use JointType::*;
    let cases: [(JointType, &str, Change); 18] = [
        (Hinge, "axes[1]", |def| def.axes[1] = Vec3::ZERO),
        (Hinge, "secondary_axis", |def| def.secondary_axis = def.axes[0]),
        (Hinge, "limits.high", |def| def.limits = range(1.0, -1.0)),
        (Hinge, "motor.max_force", |def| def.motor.max_force = -Fix128::ONE),
        (Hinge, "motor.spring.stiffness", |def| {
            def.motor.spring = detent_core::Spring::from_frequency(fix(-1.0), Fix128::ZERO)
        }),
        (Hinge, "break_force", |def| def.break_force = Some(Fix128::MIN)),
        (Hinge, "rest.rotation", |def| {
            def.rest = Some(Pose::new(Vec3::ZERO, Quat::new(fix(0.0), fix(0.0), fix(0.0), fix(0.0))))
        }),
        (Ball, "limits", |def| def.limits = range(0.0, 1.0)),
        (Fixed, "motor", |def| def.motor = Motor::force(Fix128::ONE)),
        (Slider, "linear", |def| def.linear[1] = JointAxis::LOCKED),
        (Distance, "length", |def| def.length = Some(-Fix128::ONE)),
        (ConeTwist, "limits.high", |def| def.limits = range(0.0, 45.0)),
        (ConeTwist, "swing_limits.angles[0]", |def| def.swing_limits = Some(SwingLimits::new(fix(45.0), fix(1.0)))),
        (Pulley, "ratio", |def| def.ratio = Fix128::ZERO),
        (Gear, "ratio", |def| def.ratio = Fix128::MAX),
        (Mouse, "rotation_motor.torque", |def| def.rotation_motor = RotationMotor::torque(Vec3::splat(Fix128::MAX))),
        (SixAxis, "angular[2].limits.low", |def| def.angular[2] = JointAxis::limited(fix(-4.0), fix(0.0))),
        (SixAxis, "rotation_motor", |def| {
            (def.angular[0].motor, def.rotation_motor) = (Motor::force(Fix128::ONE), RotationMotor::torque(Vec3::X));
        }),
    ];
    let mut world = earth();
    let (_, joint) = arm(&mut world, |_| {});
    let (bodies, checksum) = (world.joint_def(joint).unwrap().bodies, world.checksum());
    for (joint_type, name, change) in cases {
        let mut def = JointDef::new(joint_type, bodies, [Vec3::ZERO; 2]);
        change(&mut def);
        for refusal in [world.create_joint(&def).unwrap_err(), world.set_joint_def(joint, &def).unwrap_err()] {
            assert!(matches!(&refusal, Error::InvalidValue { field, .. } if field == name), "{name}: {refusal}");
        }
    }
    assert!(world.set_joint_target(joint, Vec3::X).unwrap_err().to_string().contains("is a hinge joint"));
    assert!(world.set_joint_rotation_motor(joint, &RotationMotor::torque(Vec3::X)).is_err());
    assert_eq!(world.checksum(), checksum);
}

#[test]
fn a_joint_reads_back_as_it_was_given_and_setting_that_changes_nothing() {
    let (mut world, mut rng) = (earth(), Rng::new(2));
    let bodies = [ground(&mut world), weight(1.0, cube(1.0), [1.0, 2.0, 3.0]).turned(rng.rotation()).add(&mut world)];
    for _ in 0..300 {
        let given = random_joint(&mut rng, false, bodies);
        let Ok(joint) = world.create_joint(&given) else { continue };
        let (found, checksum) = (world.joint_def(joint).unwrap(), world.checksum());
        let mut expected = given.clone();
        (expected.rest, expected.length) = (found.rest, given.length.or(found.length));
        expected.rotation_motor.rotation = found.rotation_motor.rotation;
        assert_eq!(found, expected);
        world.set_joint_def(joint, &found).unwrap();
        assert_eq!(world.checksum(), checksum);
    }
    assert!(world.joint_count() > 250);
    world.remove_body(bodies[1]).unwrap();
    assert_eq!(world.joint_count(), 0);
}

#[test]
fn a_difference_names_the_setting() {
    let [first, second] = [1.0, 2.0].map(|high| {
        let mut world = earth();
        arm(&mut world, |def| def.limits = range(0.0, high));
        world
    });
    let found = &first.differences(&second)[0];
    assert_eq!((&*found.field, &*found.b), ("joints[0].limits", r#"{"low":0,"high":2,"spring":null}"#));
}

#[test]
fn whole_turns_survive_a_rewind_and_a_snapshot() {
    let mut world = space();
    let (_, joint) = arm(&mut world, |def| def.motor = Motor::velocity(fix(10.0), limits::MAX_JOINT_FORCE));
    world.run(2.0);
    let (checkpoint, snapshot, state) = (world.checkpoint(), world.snapshot().unwrap(), world.joint_state(joint));
    world.run(2.0);
    let (later, mut loaded) = (world.checksum(), World::default());
    world.restore_checkpoint(&checkpoint);
    loaded.load_snapshot(&snapshot).unwrap();
    for mut world in [world, loaded] {
        assert_eq!(world.joint_state(joint), state);
        world.run(2.0);
        assert_eq!(world.checksum(), later);
        assert_near(position(&world, joint), 40.0, 0.02);
    }
}

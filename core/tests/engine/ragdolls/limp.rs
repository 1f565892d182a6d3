//! Limits and rest, with no muscle at work.

use super::*;

/// Fifty humanoids that lie crosswise in one column over a floor, the highest 18 m up.
fn heap() -> (World, RagdollDef) {
    let (mut world, mut rng, mut def) = (ground(), Rng::new(0), humanoid_def([0.0; 3]));
    for index in 0..50 {
        let lying = turn([1.0, 0.0, 0.0], if index % 2 == 0 { 90.0 } else { -90.0 });
        def.rotation = Quat::from_axis_angle(Vec3::Y, rng.next_fix() * Fix128::TAU) * lying;
        let middle = vector([0.0, 0.5 + 0.35 * f64::from(index), 0.0]) + rng.unit_vector() * fix(0.03);
        def.position = middle - def.rotation.rotate(Vec3::Y);
        world.create_ragdoll(&def).unwrap();
    }
    (world, def)
}

#[test]
fn fifty_ragdolls_in_a_heap_keep_their_limits_and_fall_asleep() {
    let (mut world, def) = heap();
    let past_limits =
        |world: &World| world.ragdolls().map(|it| worst_past_limits(&def, &world.local(it))).fold(0.0, f64::max);
    while world.awake_body_count() > 0 {
        assert_eq!(world.step(), Warnings::empty());
        assert!(past_limits(&world) <= 5.0 && world.tick() < 15 * 60, "tick {}", world.tick());
    }
    // At rest the joints hold by themselves: the backstop starts at 3°.
    assert!(past_limits(&world) < 2.5);
    let (mut heights, mut gap) = (Vec::new(), 0.0);
    for ragdoll in world.ragdolls() {
        let gaps = def.bones.iter().zip(world.local(ragdoll)).skip(1).map(|(bone, at)| at.position - bone.position);
        gap = gaps.map(length).fold(gap, f64::max);
        heights.push(world.placed(ragdoll)[0].position.y.to_f64());
    }
    assert!(gap < 0.02, "a joint is open by {gap} m");
    assert!(heights.iter().all(|&height| height > 0.05) && heights.iter().any(|&height| height > 0.8));
}

#[test]
fn a_limp_bone_hangs_at_each_of_its_limits() {
    // The bone points along X, and gravity pulls it toward each side of an elliptical cone that leans 10° about Z.
    for (gravity, degrees) in [([0.0, 1.0, 0.0], 60.0), ([0.0, -1.0, 0.0], 40.0), ([0.0, 0.0, 1.0], 20.0)] {
        let (mut world, mut def) = (world_with_gravity(gravity.map(|part| part * G)), arm_def(1));
        let bone = &mut def.bones[1];
        (bone.joint_type, bone.axis, bone.secondary_axis) = (BoneJointType::ConeTwist, Vec3::X, Vec3::Y);
        (bone.swing, bone.limit_center) = ([radians(20.0), radians(50.0)], about_z(10.0));
        bone.muscle.as_mut().unwrap().friction = fix(0.1);
        let ragdoll = world.create_ragdoll(&def).unwrap();
        world.run(8.0);
        let direction = world.local(ragdoll)[1].rotation.rotate(Vec3::X);
        assert_near(direction.dot(vector(gravity)).to_f64().asin().to_degrees(), degrees, 0.5);
    }
}

#[test]
fn a_fixed_bone_stays_and_a_ball_swings_through() {
    for (joint_type, lowest) in [(BoneJointType::Fixed, 0.0), (BoneJointType::Ball, -1.0)] {
        let (mut world, mut def, mut found) = (earth(), arm_def(1), 0.0f64);
        def.bones[1].joint_type = joint_type;
        let ragdoll = world.create_ragdoll(&def).unwrap();
        for _ in 0..60 {
            world.step();
            found = found.min(world.placed(ragdoll)[1].transform_point(Vec3::X).y.to_f64());
        }
        assert_near(found, lowest, 0.02);
    }
}
#[test]
fn a_blow_takes_no_bone_past_its_limits_unless_the_game_has_widened_them() {
    for (is_widened, furthest) in [(false, 30.0), (true, 90.0)] {
        let (mut world, mut def, mut found) = (space(), arm_def(1), 0.0f64);
        def.bones[1].max_angle = radians(30.0);
        let ragdoll = world.create_ragdoll(&def).unwrap();
        if is_widened {
            let joint = world.ragdoll_bones(ragdoll).unwrap()[1].joint.unwrap();
            world.set_joint_limits(joint, Some(JointLimits::new(Fix128::ZERO, radians(90.0)))).unwrap();
        }
        // A kinematic ball gives way to nothing.
        kinematic(sphere(0.5)).at([1.0, -0.8, 0.0]).moving([0.0, 6.0, 0.0]).add(&mut world);
        for _ in 0..60 {
            world.step();
            found = found.max(degrees_about_z(world.local(ragdoll)[1].rotation));
        }
        assert!((furthest - 0.1..furthest + 3.01).contains(&found), "{found}");
    }
}

#[test]
fn added_inertia_slows_a_pendulum_by_its_share() {
    let (mut world, mut def) = (earth(), arm_def(1));
    (def.bones[1].rotation, def.bones[1].added_inertia) = (about_z(-85.0), Fix128::from_int(3));
    let ragdoll = world.create_ragdoll(&def).unwrap();
    world.run(std::f64::consts::PI * (4.004 / G).sqrt());
    assert_near(degrees_about_z(world.local(ragdoll)[1].rotation), -95.0, 0.05);
}

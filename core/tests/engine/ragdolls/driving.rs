//! Muscles, and the blend from limp to fully animated.

use super::*;

fn elbow(world: &World, ragdoll: RagdollHandle) -> f64 {
    degrees_about_z(world.local(ragdoll)[1].rotation)
}

fn arm_with(world: &mut World, joint_type: BoneJointType, muscle: Option<Muscle>) -> RagdollHandle {
    let mut def = arm_def(1);
    (def.bones[1].joint_type, def.bones[1].muscle) = (joint_type, muscle);
    world.create_ragdoll(&def).unwrap()
}

const TURNING: [BoneJointType; 3] = [BoneJointType::Hinge, BoneJointType::ConeTwist, BoneJointType::Ball];

#[test]
fn a_muscle_sags_by_its_load_over_its_stiffness() {
    for (joint_type, blend) in TURNING.into_iter().zip([1.0, 0.5, 0.75]) {
        let mut world = earth();
        let ragdoll =
            arm_with(&mut world, joint_type, Some(Muscle::new(fix(200.0), fix(20.0), fix(1e3), Fix128::ZERO)));
        world.flex(ragdoll, blend);
        world.run(3.0);
        let sag = -elbow(&world, ragdoll).to_radians();
        assert_near(200.0 * blend * blend * sag / (G * sag.cos()), 1.0, 0.02);
    }
}

#[test]
fn a_muscle_holds_only_up_to_its_largest_torque_and_friction_only_up_to_its_own() {
    for joint_type in TURNING {
        for (share, holds) in [(0.9, false), (1.1, true)] {
            let mut world = earth();
            let taut =
                arm_with(&mut world, joint_type, Some(Muscle::new(fix(1e5), fix(100.0), fix(share * G), Fix128::ZERO)));
            world.flex(taut, 1.0);
            world.run(1.0);
            assert_eq!(elbow(&world, taut) > -0.5, holds);

            let mut world = earth();
            let limp =
                arm_with(&mut world, joint_type, Some(Muscle::new(fix(1e5), fix(100.0), fix(1e3), fix(share * G))));
            world.run(1.0);
            assert_eq!(elbow(&world, limp) > -0.5, holds);
        }
    }
}

#[test]
fn the_default_muscle_is_critically_damped_at_five_hertz() {
    let mut world = space();
    let ragdoll = arm_with(&mut world, BoneJointType::Hinge, None);
    let (muscle, inertia) = (world.ragdoll_muscle(ragdoll, 1).unwrap(), 1.0 + 0.4 * 0.1 * 0.1);
    let rate = std::f64::consts::TAU * 5.0;
    assert_near(muscle.stiffness.to_f64() / (inertia * rate * rate), 1.0, 1e-4);
    world
        .set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &[Pose::IDENTITY, Pose::new(Vec3::ZERO, about_z(20.0))])
        .unwrap();
    world.flex(ragdoll, 0.2);
    for tick in 1..=60 {
        world.step();
        let phase = 0.2 * rate * f64::from(tick) / 60.0;
        assert_near(elbow(&world, ragdoll), 20.0 * (1.0 - (1.0 + phase) * (-phase).exp()), 0.4);
    }
}

#[test]
fn muscles_alone_follow_a_steady_turn_without_lag() {
    for joint_type in TURNING {
        let mut world = space();
        let ragdoll = arm_with(&mut world, joint_type, None);
        let clip = clip_about_z(&mut world, 1.0, false, &[(1, 0.0, 0.0), (1, 1.0, 40.0)]);
        world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)]).unwrap();
        world.flex(ragdoll, 1.0);
        world.run(0.75);
        assert_near(elbow(&world, ragdoll), 30.0, 0.15);
        world.run(1.0);
        assert_near(elbow(&world, ragdoll), 40.0, 0.01);
    }
}

#[test]
fn muscles_alone_bring_a_humanoid_to_a_pose_and_keep_its_momentum() {
    let mut world = space();
    let (ragdoll, clip) = (humanoid(&mut world, [0.0; 3]), marching_clip(&mut world));
    let pose = world.sample_clip(clip, fix(0.2), &world.local(ragdoll)).unwrap();
    world.set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &pose).unwrap();
    world.set_ragdoll_velocity(ragdoll, Vec3::X).unwrap();
    world.flex(ragdoll, 1.0);
    world.run(1.5);
    world
        .local(ragdoll)
        .iter()
        .zip(pose)
        .skip(1)
        .for_each(|(a, b)| assert!(degrees_apart(a.rotation, b.rotation) < 0.2));
    let momentum = world.bone_bodies(ragdoll).into_iter().fold(Vec3::ZERO, |sum, body| sum + world.momentum(body));
    assert_near_vector(momentum, [75.0, 0.0, 0.0], 0.05);
}

#[test]
fn a_humanoid_stands_on_its_muscles_and_collapses_when_they_go_limp() {
    let mut world = ground();
    let ragdoll = humanoid(&mut world, [0.0; 3]);
    world.flex(ragdoll, 1.0);
    world.run(5.0);
    assert_near_vector(world.placed(ragdoll)[HumanoidBone::Head as usize].position, [0.0, 1.53, 0.0], 0.05);
    world.set_ragdoll_blend(ragdoll, Fix128::ZERO).unwrap();
    world.apply_impulse(world.bone_bodies(ragdoll)[2], vector([0.0, 0.0, -10.0])).unwrap();
    world.run(4.0);
    assert!(world.placed(ragdoll)[HumanoidBone::Head as usize].position.y < fix(0.5));
}

fn marcher(world: &mut World, blend: f64) -> RagdollHandle {
    let (ragdoll, clip) = (humanoid(world, [0.0, 1.0, 0.0]), marching_clip(world));
    world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)]).unwrap();
    world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &world.local_target(ragdoll)).unwrap();
    world.set_ragdoll_blend(ragdoll, fix(blend)).unwrap();
    ragdoll
}

#[test]
fn the_higher_the_blend_the_closer_it_follows_a_clip_and_a_moving_frame() {
    let worst = [0.0, 0.25, 0.5, 0.75, 1.0].map(|blend| {
        let (mut world, mut worst) = (ground(), (0.0, 0.0));
        let ragdoll = marcher(&mut world, blend);
        world.set_ragdoll_velocity(ragdoll, vector([0.0, 0.0, -3.0])).unwrap();
        for tick in 1..=120 {
            let time = f64::from(tick) / 60.0;
            world.change_drive(ragdoll, |drive| {
                (drive.position.z, drive.rotation) = (fix(-3.0 * time), turn([0.0, 1.0, 0.0], 45.0 * time));
            });
            assert_eq!(world.step(), Warnings::empty());
            let (metres, degrees) = world.miss(ragdoll);
            worst = (metres.max(worst.0), degrees.max(worst.1));
        }
        worst
    });
    assert!(worst.is_sorted_by(|a, b| a.0 > b.0 && a.1 > b.1), "{worst:?}");
    assert!(worst[4].0 < 0.002 && worst[4].1 < 0.5 && worst[0].0 > 2.0);
}

#[test]
fn an_anchored_body_sags_as_its_spring_says() {
    let (mut settings, mut def) = (earth().settings(), arm_def(0));
    (settings.tick_rate, def.root_type) = (1_000, BodyType::Dynamic);
    let mut world = World::new(&settings).unwrap();
    let ragdoll = world.create_ragdoll(&def).unwrap();
    world.set_ragdoll_blend(ragdoll, Fix128::HALF).unwrap();
    world.step_many(2_000);
    // Half its weight hangs on a spring of 10 rad/s.
    assert_near(world.placed(ragdoll)[0].position.y.to_f64(), -0.5 * G / 100.0, 0.001);
}

#[test]
fn a_fallen_humanoid_gets_up_by_a_fade_or_at_once_and_then_sleeps() {
    for (blend, rate) in [(0.0, 1.0), (1.0, 0.0)] {
        let (mut world, def) = (ground(), humanoid_def([0.0, 0.01, 0.0]));
        let ragdoll = world.create_ragdoll(&def).unwrap();
        world.set_ragdoll_velocity(ragdoll, vector([1.0, 0.0, -2.0])).unwrap();
        world.run(6.0);
        assert!(world.awake_body_count() == 0 && world.miss(ragdoll).0 > 1.0);
        world.change_drive(ragdoll, |drive| (drive.blend, drive.blend_rate) = (fix(blend), fix(rate)));
        world.run(1.0);
        assert_eq!(world.ragdoll_drive(ragdoll).unwrap().blend, Fix128::ONE);
        assert!(world.miss(ragdoll).0 < 0.002, "{:?}", world.miss(ragdoll));

        // Calls that repeat what is set let it sleep, and a new target wakes it.
        let mut pose = world.ragdoll_base_pose(ragdoll, PoseSpace::Local).unwrap();
        for _ in 0..60 {
            world.change_drive(ragdoll, |_| {});
            world.set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &pose).unwrap();
            world.step();
        }
        assert_eq!(world.awake_body_count(), 0);
        pose[0].position.y += Fix128::ONE;
        world.set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &pose).unwrap();
        world.run(0.1);
        assert!(world.miss(ragdoll).0 < 0.002);
    }
}

#[test]
fn a_fade_to_zero_ends_limp_and_a_clip_does_not_keep_a_limp_ragdoll_awake() {
    let mut world = ground();
    let ragdoll = marcher(&mut world, 1.0);
    world.change_drive(ragdoll, |drive| drive.blend_rate = -Fix128::TWO);
    world.run(8.0);
    assert_eq!((world.awake_body_count(), world.ragdoll_drive(ragdoll).unwrap().blend), (0, Fix128::ZERO));
    assert!(world.placed(ragdoll)[0].position.y < fix(0.5));
}

#[test]
fn a_bone_of_no_weight_hangs_limp_from_the_rest() {
    use HumanoidBone::*;
    let mut world = ground();
    let ragdoll = humanoid(&mut world, [0.0, 0.5, 0.0]);
    let before = world.placed(ragdoll);
    world.set_ragdoll_blend(ragdoll, Fix128::ONE).unwrap();
    for bone in [LeftUpperArm, LeftForearm] {
        let mut muscle = world.ragdoll_muscle(ragdoll, bone as u32).unwrap();
        muscle.weight = Fix128::ZERO;
        world.set_ragdoll_muscle(ragdoll, bone as u32, &muscle).unwrap();
    }
    world.run(3.0);
    let drop = |bone: HumanoidBone| (before[bone as usize].position - world.placed(ragdoll)[bone as usize].position).y;
    assert!(drop(LeftForearm) > fix(0.25) && drop(RightForearm).abs() < fix(0.002));
}

#[test]
fn a_kinematic_root_follows_the_frame_and_a_wall_stops_a_dynamic_one() {
    for (root_type, reached) in [(BodyType::Kinematic, 2.0), (BodyType::Dynamic, 0.9), (BodyType::Static, 0.0)] {
        let (mut world, mut def) = (earth(), arm_def(0));
        def.root_type = root_type;
        fixed(cuboid([1.0, 5.0, 5.0])).at([2.0, 0.0, 0.0]).add(&mut world);
        let ragdoll = world.create_ragdoll(&def).unwrap();
        for tick in 1..=60 {
            world.change_drive(ragdoll, |drive| {
                (drive.blend, drive.position.x) = (Fix128::ONE, fix(f64::from(tick) / 30.0))
            });
            world.step();
        }
        assert_near_vector(world.placed(ragdoll)[0].position, [reached, 0.0, 0.0], 0.01);
    }
}

//! Rewinds, snapshots and the diff.

use super::*;
use detent_samples::forgery::{HASH_SIZE, reseal};

/// A limp humanoid that falls on one which fades in, plays two layers and reaches for a goal.
fn stage() -> (World, RagdollHandle) {
    let mut world = ground();
    let (ragdoll, clip) = (humanoid(&mut world, [0.0; 3]), marching_clip(&mut world));
    humanoid(&mut world, [0.1, 2.0, 0.1]);
    let mut layers = [ClipLayer::new(clip); 2];
    (layers[1].speed, layers[1].weight_rate, layers[1].first_bone) = (fix(-1.7), fix(-0.6), 2);
    world.set_ragdoll_layers(ragdoll, &layers).unwrap();
    world.set_ragdoll_ik_goals(ragdoll, &[IkGoal::new(4, 5, -Vec3::X / fix(3.0), vector([-0.3, 1.2, -0.4]))]).unwrap();
    world.change_drive(ragdoll, |drive| (drive.blend, drive.blend_rate) = (fix(0.3), fix(0.5)));
    (world, ragdoll)
}

/// The game's calls for one tick, and the tick.
fn play(world: &mut World, ragdoll: RagdollHandle) -> u64 {
    world.change_drive(ragdoll, |drive| drive.position.x += fix(0.01));
    match world.tick() {
        20 => _ = humanoid(world, [0.0, 3.0, 0.0]),
        30 => world.remove_body(world.bone_bodies(ragdoll)[6]).unwrap(),
        45 => world.remove_ragdoll(world.ragdolls().collect::<Vec<_>>()[1]).unwrap(),
        60 => world.remove_clip(world.ragdoll_layers(ragdoll).unwrap()[0].clip).unwrap(),
        _ => {}
    }
    assert_eq!(world.step(), Warnings::empty());
    world.checksum()
}

#[test]
fn a_run_goes_on_with_the_same_bits_after_a_rewind_or_a_load_and_on_other_lanes() {
    let (mut straight, ragdoll) = stage();
    let expected: Vec<u64> = (0..80).map(|_| play(&mut straight, ragdoll)).collect();
    let (mut world, _) = stage();
    world.set_simd(false);
    for expected in expected {
        if world.tick().is_multiple_of(7) {
            let checkpoint = world.checkpoint();
            world.set_ragdoll_blend(ragdoll, Fix128::ZERO).unwrap();
            (0..4).for_each(|_| _ = play(&mut world, ragdoll));
            world.remove_ragdoll(ragdoll).unwrap();
            world.restore_checkpoint(&checkpoint);
        }
        if world.tick().is_multiple_of(11) {
            let snapshot = world.snapshot().unwrap();
            world.reset();
            world.load_snapshot(&snapshot).unwrap();
        }
        assert_eq!(play(&mut world, ragdoll), expected, "tick {}", world.tick());
    }
}

#[test]
fn the_diff_names_the_field_that_differs() {
    type Change = fn(&mut World, RagdollHandle);
    let changes: [(&str, Change); 8] = [
        ("ragdolls[0].blend_rate", |world, it| world.change_drive(it, |drive| drive.blend_rate = Fix128::ONE)),
        ("ragdolls[0].user_data", |world, it| world.set_ragdoll_user_data(it, 4).unwrap()),
        ("ragdolls[0].ik_goals.length", |world, it| world.set_ragdoll_ik_goals(it, &[]).unwrap()),
        ("ragdolls[0].layers[1].time", |world, it| {
            let mut layers = world.ragdoll_layers(it).unwrap();
            layers[1].time += Fix128::EPSILON;
            world.set_ragdoll_layers(it, &layers).unwrap();
        }),
        ("ragdolls[0].bones[3].muscle.weight", |world, it| {
            let mut muscle = world.ragdoll_muscle(it, 3).unwrap();
            muscle.weight = Fix128::HALF;
            world.set_ragdoll_muscle(it, 3, &muscle).unwrap();
        }),
        ("ragdolls[0].base_pose[2].rotation", |world, it| {
            let mut pose = world.ragdoll_base_pose(it, PoseSpace::Local).unwrap();
            pose[2].rotation = about_z(5.0);
            world.set_ragdoll_base_pose(it, PoseSpace::Local, &pose).unwrap();
        }),
        ("ragdolls[0].exists", |world, it| world.remove_ragdoll(it).unwrap()),
        ("clips[1].exists", |world, _| _ = marching_clip(world)),
    ];
    for (field, change) in changes {
        let ((original, ragdoll), (mut changed, _)) = (stage(), stage());
        assert_eq!(original.differences(&changed), []);
        change(&mut changed, ragdoll);
        assert_ne!(original.checksum(), changed.checksum());
        assert_eq!(original.differences(&changed)[0].field, field);
    }
    let worlds = [10.0, 11.0].map(|degrees| {
        let mut world = space();
        clip_about_z(&mut world, 1.0, false, &[(0, 0.0, 0.0), (1, 0.5, degrees)]);
        world
    });
    assert_eq!(worlds[0].differences(&worlds[1])[0].field, "clips[0].keyframes[1].rotation");
}

#[test]
fn a_clip_of_many_keyframes_survives_a_snapshot() {
    let (mut world, mut loaded) = (space(), space());
    let keys: Vec<_> = (0..5_000).map(|key| (key % 50, f64::from(key / 50), f64::from(key))).collect();
    let clip = clip_about_z(&mut world, 100.0, true, &keys);
    loaded.load_snapshot(&world.snapshot().unwrap()).unwrap();
    assert_eq!(loaded.clip_def(clip), world.clip_def(clip));
}

#[test]
fn forged_ragdolls_and_clips_are_refused_or_step_safely() {
    let (mut world, mut def) = (earth(), arm_def(2));
    (def.root_type, def.bones[1].joint_type) = (BodyType::Dynamic, BoneJointType::ConeTwist);
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let clip = clip_about_z(&mut world, 1.0, true, &[(0, 0.0, 0.0), (2, 0.2, 10.0), (2, 0.7, 50.0)]);
    world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)]).unwrap();
    world.set_ragdoll_ik_goals(ragdoll, &[IkGoal::new(1, 2, Vec3::X, vector([1.5, 0.5, 0.0]))]).unwrap();
    world.set_ragdoll_blend(ragdoll, Fix128::HALF).unwrap();
    world.step();
    let snapshot = world.snapshot().unwrap();
    let ours = snapshot.windows(8).position(|name| name == b"ragdolls").unwrap()..snapshot.len() - HASH_SIZE;
    let mut refused = 0;
    for (index, mask) in ours.clone().flat_map(|index| [0x01, 0x40, 0xff].map(|mask| (index, mask))) {
        let mut forged = snapshot.clone();
        forged[index] ^= mask;
        reseal(&mut forged);
        let checksum = world.checksum();
        if let Err(error) = world.load_snapshot(&forged) {
            assert!(matches!(error, Error::InvalidSnapshot(_)) && world.checksum() == checksum);
            refused += 1;
            continue;
        }
        world.step_many(2);
        world.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("byte {index}: {error}"));
        for ragdoll in world.ragdolls().collect::<Vec<_>>() {
            assert_eq!(world.local_target(ragdoll).len(), world.local(ragdoll).len());
            world.remove_ragdoll(ragdoll).unwrap();
        }
        assert_eq!((world.body_count(), world.ragdoll_count()), (0, 0));
    }
    assert!(refused > ours.len());
}

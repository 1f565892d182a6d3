//! Sampling and blending.

use super::*;

fn sampled(world: &World, clip: ClipHandle, time: f64) -> f64 {
    degrees_about_z(world.sample_clip(clip, fix(time), &[Pose::IDENTITY; 2]).unwrap()[1].rotation)
}

fn target_degrees(world: &World, ragdoll: RagdollHandle) -> Vec<f64> {
    world.local_target(ragdoll)[1..].iter().map(|pose| degrees_about_z(pose.rotation)).collect()
}

#[track_caller]
fn assert_degrees(world: &World, ragdoll: RagdollHandle, expected: [f64; 3]) {
    target_degrees(world, ragdoll).into_iter().zip(expected).for_each(|(found, it)| assert_near(found, it, 1e-5));
}

#[test]
fn a_clip_turns_steadily_between_keyframes_and_holds_its_ends_or_loops() {
    let mut world = space();
    let keys = [(1, 3.0, -30.0), (1, 1.0, 10.0), (1, 2.0, 130.0)];
    let [once, looped] = [false, true].map(|looping| clip_about_z(&mut world, 4.0, looping, &keys));
    for (time, degrees) in
        [(-5.0, 10.0), (0.5, 10.0), (1.0, 10.0), (1.25, 40.0), (2.9, -14.0), (3.5, -30.0), (9.0, -30.0)]
    {
        assert_near(sampled(&world, once, time), degrees, 1e-5);
    }
    for (time, degrees) in [(1.25, 40.0), (3.5, -20.0), (4.0, -10.0), (0.5, 0.0), (-2.75, 40.0), (4_001.25, 40.0)] {
        assert_near(sampled(&world, looped, time), degrees, 1e-5);
    }
}

#[test]
fn a_clip_takes_the_short_way_and_moves_only_its_own_bones_and_the_roots_position() {
    let mut world = space();
    let mut keys = [(0, 0.0, 0.0), (0, 2.0, 0.0), (2, 0.0, 170.0), (2, 2.0, -150.0)]
        .map(|(bone, time, degrees)| Keyframe::new(bone, fix(time), about_z(degrees)));
    (keys[1].position, keys[3].position) = (vector([4.0, 0.0, 0.0]), vector([4.0, 0.0, 0.0]));
    let clip = world.create_clip(&ClipDef::new(Fix128::TWO, keys.to_vec())).unwrap();
    let base = [Pose::new(Vec3::Y, about_z(33.0)); 3];
    let pose = world.sample_clip(clip, Fix128::ONE, &base).unwrap();
    assert_eq!(pose.iter().map(|pose| pose.position).collect::<Vec<_>>(), [vector([2.0, 0.0, 0.0]), Vec3::Y, Vec3::Y]);
    assert_near(degrees_about_z(pose[1].rotation), 33.0, 1e-6);
    assert_near(degrees_about_z(pose[2].rotation), -170.0, 1e-5);

    let def = world.clip_def(clip).unwrap();
    let copy = world.create_clip(&def).unwrap();
    assert_eq!((world.clip_def(copy), world.clip_count()), (Ok(def), 2));
}

#[test]
fn blended_poses_match_the_wide_slerp() {
    let mut rng = Rng::new(8);
    for _ in 0..300 {
        let mut pose = || {
            Pose::new(rng.unit_vector(), Quat::from_rotation_vector(rng.unit_vector() * rng.next_fix() * Fix128::TAU))
        };
        let (from, to, fraction) = (pose(), pose(), rng.next_fix());
        let blended = blend_poses(&[from], &[to], fraction).unwrap()[0];
        assert!(degrees_apart(blended.rotation, from.rotation.slerp(to.rotation, fraction)) < 1e-5);
        assert_eq!(blended.position, from.position.lerp(to.position, fraction));
    }
}

#[test]
fn layers_blend_mask_and_add_over_the_base_pose() {
    let mut world = space();
    let ragdoll = world.create_ragdoll(&arm_def(3)).unwrap();
    world.set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &[Pose::new(Vec3::ZERO, about_z(10.0)); 4]).unwrap();
    let bent = ClipLayer::new(clip_about_z(&mut world, 1.0, false, &[(1, 0.0, 50.0), (2, 0.0, 90.0)]));
    let sway = ClipLayer::new(clip_about_z(
        &mut world,
        1.0,
        false,
        &[(1, 0.0, 5.0), (1, 1.0, 45.0), (2, 0.0, 0.0), (2, 1.0, 170.0)],
    ));
    let with = |mut layer: ClipLayer, weight: f64, first_bone, additive| {
        (layer.weight, layer.first_bone, layer.additive, layer.time) = (fix(weight), first_bone, additive, Fix128::ONE);
        layer
    };
    let cases = [
        (vec![bent], [50.0, 90.0, 10.0]),
        (vec![with(bent, 0.25, 0, false)], [20.0, 30.0, 10.0]),
        (vec![with(bent, 1.0, 2, false)], [10.0, 90.0, 10.0]),
        (vec![bent, with(sway, 0.5, 0, false)], [47.5, 130.0, 10.0]),
        (vec![bent, with(sway, 0.25, 0, true)], [60.0, 132.5, 10.0]),
        // 175° is past the limit.
        (vec![bent, with(sway, 0.5, 0, true)], [70.0, 170.0, 10.0]),
        (vec![], [10.0; 3]),
    ];
    for (layers, expected) in cases {
        world.set_ragdoll_layers(ragdoll, &layers).unwrap();
        assert_degrees(&world, ragdoll, expected);
    }
}

#[test]
fn times_and_weights_advance_with_the_tick_at_any_rate() {
    for tick_rate in [30, 60, 144] {
        let mut settings = Settings::default();
        settings.tick_rate = tick_rate;
        let mut world = World::new(&settings).unwrap();
        let ragdoll = world.create_ragdoll(&arm_def(3)).unwrap();
        let mut layers = [1, 2, 3].map(|bone| {
            ClipLayer::new(clip_about_z(&mut world, 2.0, bone == 2, &[(bone, 0.0, 0.0), (bone, 2.0, 80.0)]))
        });
        (layers[0].speed, layers[1].speed) = (Fix128::TWO, fix(-0.5));
        (layers[2].weight, layers[2].weight_rate) = (Fix128::ZERO, Fix128::HALF);
        world.set_ragdoll_layers(ragdoll, &layers).unwrap();
        world.step_many(tick_rate);
        assert_degrees(&world, ragdoll, [80.0, 60.0, 20.0]);
        assert_eq!(world.ragdoll_layers(ragdoll).unwrap()[0].time, Fix128::TWO);
        world.step_many(tick_rate);
        assert_degrees(&world, ragdoll, [80.0, 40.0, 80.0]);
        assert_eq!(world.ragdoll_layers(ragdoll).unwrap()[2].weight, Fix128::ONE);
    }
}

#[test]
fn removing_a_clip_empties_its_layers_and_a_new_clip_does_not_fill_them() {
    let mut world = space();
    let ragdoll = world.create_ragdoll(&arm_def(3)).unwrap();
    let clips = [1, 2].map(|bone| clip_about_z(&mut world, 1.0, true, &[(bone, 0.0, 40.0)]));
    world.set_ragdoll_layers(ragdoll, &clips.map(ClipLayer::new)).unwrap();
    world.remove_clip(clips[0]).unwrap();
    clip_about_z(&mut world, 1.0, true, &[(200, 0.0, 40.0)]);
    world.step();
    assert_degrees(&world, ragdoll, [0.0, 40.0, 0.0]);
    let layers = world.ragdoll_layers(ragdoll).unwrap();
    assert_eq!(
        (layers[0].clip, layers[1].clip, world.contains_clip(clips[0])),
        (ClipHandle::default(), clips[1], false)
    );
    world.set_ragdoll_layers(ragdoll, &layers).unwrap();
}

use crate::rig::*;

/// Enough bodies for an island that is cut into regions.
const CROWD: u32 = 800;
/// Enough bodies for threads.
const FAIR_CROWD: u32 = 130;

fn checksums(mut world: World, ticks: u32) -> Vec<u64> {
    let mut step = || {
        assert_eq!(world.step(), Warnings::empty());
        world.checksum()
    };
    (0..ticks).map(|_| step()).collect()
}

#[test]
fn threads_and_lanes_do_not_change_a_bit() {
    let expected = checksums(playground(CROWD), 90);
    for (threads, simd) in [(1, false), (2, true), (7, true), (7, false)] {
        let mut world = playground(CROWD);
        world.set_thread_count(threads).unwrap();
        world.set_simd(simd);
        assert_eq!((world.thread_count(), world.lanes()), (threads, if simd { available_lanes() } else { "portable" }));
        assert_eq!(checksums(world, 90), expected, "{threads} threads, SIMD {simd}");
    }
}

#[test]
fn every_feature_gives_the_same_bits_on_any_threads_and_lanes_and_after_a_load() {
    let expected = checksums(fairground(FAIR_CROWD), 70);
    let mut world = fairground(FAIR_CROWD);
    world.set_thread_count(3).unwrap();
    world.set_simd(false);
    for expected in expected {
        if world.tick().is_multiple_of(9) {
            world.load_snapshot(&world.snapshot().unwrap()).unwrap();
        }
        world.step();
        assert_eq!(world.checksum(), expected, "tick {}", world.tick());
    }
}

/// `set_simd` reaches only the best lanes, and most players have the second best.
#[test]
fn avx2_gives_the_same_bits_on_a_cpu_that_has_better() {
    for build in [|| playground(CROWD), || fairground(FAIR_CROWD), || under_test(detent_samples::workshop())] {
        let mut world = build();
        if world.set_lanes("avx2").is_ok() {
            assert_eq!(checksums(world, 70), checksums(build(), 70));
        }
    }
}

#[test]
fn many_ticks_in_one_call_are_the_same_as_one_at_a_time() {
    let mut world = playground(100);
    world.step_many(60);
    assert_eq!((world.tick(), world.checksum()), (60, checksums(playground(100), 60)[59]));
}

#[test]
fn a_run_resumed_in_the_middle_of_its_impacts_goes_on_with_the_same_bits() {
    let expected = checksums(playground(CROWD), 70);
    let mut world = playground(CROWD);
    for tick in [0, 25, 33, 55] {
        world.step_many(tick - world.tick() as u32);
        let mut loaded = playground(5);
        loaded.step();
        loaded.load_snapshot(&world.snapshot().unwrap()).unwrap();
        let mut restored = World::default();
        restored.restore_checkpoint(&world.checkpoint());
        for resumed in [loaded, restored] {
            assert_eq!(resumed.checksum(), world.checksum());
            assert_eq!(checksums(resumed, 15), expected[tick as usize..][..15]);
        }
    }
}

#[test]
fn a_restore_rewinds_creation_removal_settings_handles_and_the_generator() {
    let mut world = playground(50);
    world.run(0.5);
    let (checkpoint, checksum) = (world.checkpoint(), world.checksum());
    let detour = |world: &mut World| {
        let ground = world.bodies().next().unwrap();
        world.remove_body(ground).unwrap();
        let created = dynamic(cube(1.0)).at([0.0, 4.0, 0.0]).add(world);
        world.set_settings(&space().settings()).unwrap();
        world.run(0.5);
        (created, world.rng_mut().next_u64(), world.checksum())
    };
    let first = detour(&mut world);
    world.restore_checkpoint(&checkpoint);
    assert_eq!((world.checksum(), world.tick(), world.contains_body(first.0)), (checksum, checkpoint.tick(), false));
    assert_eq!(detour(&mut world), first);
}

#[test]
fn the_checksum_sees_one_bit_of_any_body() {
    let mut world = playground(20);
    for body in world.bodies().collect::<Vec<_>>() {
        let (before, mut def) = (world.checksum(), world.body_def(body).unwrap());
        def.position.x += Fix128::EPSILON;
        world.set_body_def(body, &def).unwrap();
        assert_ne!(world.checksum(), before);
        world.step();
    }
}

#[test]
fn a_world_moved_1e9_m_gives_the_same_result() {
    for shift in [[1e9, 1e9, 1e9], [-999_999_999.123, 0.007, 1_000_000_000.456], [9e11, -9e11, 0.0]].map(vector) {
        let (mut near, mut far) = (playground(CROWD), playground(CROWD));
        let bodies: Vec<_> = near.bodies().collect();
        for &body in &bodies {
            let state = far.state(body);
            far.set_pose(body, Pose::new(state.position + shift, state.rotation)).unwrap();
        }
        near.run(2.0);
        far.run(2.0);
        for &body in &bodies {
            assert_near_vector(far.state(body).position - shift, near.position(body), 1e-6);
        }
    }
}

#[test]
fn an_island_is_not_affected_by_a_violent_one_elsewhere() {
    let (mut calm, mut shared) = (playground(40), playground(40));
    dynamic(sphere(5.0)).at([1_000.0, 100.0, 0.0]).moving([300.0, 0.0, 0.0]).add(&mut shared);
    dynamic(cube(10.0)).at([1_200.0, 100.0, 1.0]).add(&mut shared);
    calm.run(2.0);
    shared.run(2.0);
    calm.bodies().for_each(|body| assert_eq!(calm.state(body), shared.state(body)));
}

again_with_xpbd![
    avx2_gives_the_same_bits_on_a_cpu_that_has_better,
    threads_and_lanes_do_not_change_a_bit,
    every_feature_gives_the_same_bits_on_any_threads_and_lanes_and_after_a_load,
];

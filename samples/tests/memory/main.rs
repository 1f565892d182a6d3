//! What a world holds, and what a step allocates. It is one test, because the allocator counts every thread.
//! `ci/limits` runs each of the ignored ones by itself.

mod churn;

use detent_core::World;
use detent_samples::build::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::alloc::System;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn allocations(work: impl FnOnce()) -> usize {
    let region = Region::new(ALLOCATOR);
    work();
    region.change().allocations + region.change().reallocations
}

fn bytes_held(region: &Region<System>) -> usize {
    region.change().bytes_allocated - region.change().bytes_deallocated
}

#[test]
fn memory() {
    a_world_knows_what_it_holds();
    pyramids_hold_under_4_kb_a_body_and_a_steady_step_allocates_nothing();
    churn::assert_flat_while_things_come_and_go(4_000);
    // It keeps the inputs of 16,384 ticks, which must fill up in the first half.
    churn::assert_flat_while_a_session_runs(36_000);
}

fn a_world_knows_what_it_holds() {
    let scene = |value: serde_json::Value| detent_scene::load(value.to_string().as_bytes()).unwrap().world;
    assert_measures_itself("pyramids", || scene(detent_samples::pyramids(2, 10)));
    assert_measures_itself("chains", || scene(detent_samples::chains(4, 20)));
    assert_measures_itself("ragdolls", || scene(detent_samples::ragdolls(4)));
    assert_measures_itself("terrain", || scene(detent_samples::terrain(4, 40)));
    assert_measures_itself("fairground", || detent_samples::fairground(60));
    assert_measures_itself("workshop", detent_samples::workshop);
    assert_measures_itself("shared shapes", || {
        let mut world = World::default();
        fixed(height_field(20, 4.0, |_, _| 0.0)).add(&mut world);
        for (x, (_, shape)) in (-8..).zip(movable_shapes(0.5)) {
            for z in 0..3 {
                dynamic(shape.clone()).at([f64::from(3 * x), 1.0, f64::from(3 * z)]).add(&mut world);
            }
        }
        world
    });
}

/// After plain steps, and after a split one, which holds a second state.
fn assert_measures_itself(name: &str, build: impl FnOnce() -> World) {
    let region = Region::new(ALLOCATOR);
    let mut world = build();
    world.step_many(60);
    let plain = (world.memory_usage().total(), bytes_held(&region));
    world.step_with(|_, _| {}).unwrap();
    for (measured, held) in [plain, (world.memory_usage().total(), bytes_held(&region))] {
        println!("{name}: it measures {measured} of {held} bytes");
        assert!(measured.abs_diff(held) <= held / 100, "{name}");
    }
}

fn pyramids_hold_under_4_kb_a_body_and_a_steady_step_allocates_nothing() {
    let text = detent_samples::pyramids(20, 20).to_string();
    for threads in [1, 2] {
        let region = Region::new(ALLOCATOR);
        let mut world = detent_scene::load(text.as_bytes()).unwrap().world;
        world.set_thread_count(threads).unwrap();
        world.step_many(200);
        let bytes_a_body = bytes_held(&region) / world.body_count();
        println!("{threads} threads: {bytes_a_body} bytes a body");
        assert!(bytes_a_body <= 4_000);

        assert_eq!(allocations(|| (0..70).for_each(|_| assert!(world.step().is_empty()))), 0, "{threads} threads");

        world.set_profiling(true).unwrap();
        let mut checkpoint = world.checkpoint();
        let roll_back = || {
            world.save_checkpoint(&mut checkpoint);
            world.step();
            world.restore_checkpoint(&checkpoint);
            assert_ne!(world.checksum(), 0);
        };
        assert_eq!(allocations(roll_back), 0, "{threads} threads");
    }
}

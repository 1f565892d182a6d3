//! What a world holds, and what a step allocates. It is one test, because the allocator counts every thread.

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::alloc::System;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn allocations(work: impl FnOnce()) -> usize {
    let region = Region::new(ALLOCATOR);
    work();
    region.change().allocations + region.change().reallocations
}

#[test]
fn pyramids_hold_under_4_kb_a_body_and_a_steady_step_allocates_nothing() {
    let text = detent_samples::pyramids(20, 20).to_string();
    for threads in [1, 2] {
        let region = Region::new(ALLOCATOR);
        let mut world = detent_scene::load(text.as_bytes()).unwrap().world;
        world.set_threads(threads).unwrap();
        world.step_many(200);
        let bytes_a_body = (region.change().bytes_allocated - region.change().bytes_deallocated) / world.body_count();
        println!("{threads} threads: {bytes_a_body} bytes a body");
        assert!(bytes_a_body <= 4_000);

        assert_eq!(allocations(|| (0..70).for_each(|_| assert!(world.step().is_empty()))), 0, "{threads} threads");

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

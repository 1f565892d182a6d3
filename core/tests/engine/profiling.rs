//! Profiles, with a clock that the tests control.

use crate::rig::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// It advances by `pace` each time that it is read.
#[derive(Default)]
struct Clock {
    nanoseconds: AtomicU64,
    pace: AtomicU64,
}

impl Clock {
    fn start(world: &mut World) -> Arc<Self> {
        let clock = Arc::new(Self { pace: 1.into(), ..Self::default() });
        let own = Arc::clone(&clock);
        world.set_profile_clock(move || {
            Duration::from_nanos(own.nanoseconds.fetch_add(own.pace.load(Relaxed), Relaxed))
        });
        world.set_profiling(true).unwrap();
        clock
    }

    fn now(&self) -> u64 {
        self.nanoseconds.load(Relaxed)
    }
}

#[test]
fn the_phases_cover_a_call_from_its_first_reading_to_its_last_on_any_threads() {
    let profiles = [1, 3].map(|threads| {
        let mut world = fairground(130);
        world.set_thread_count(threads).unwrap();
        let clock = Clock::start(&mut world);
        world.step_many(3);
        let profile = world.profile();
        assert_eq!((profile.steps(), profile.total()), (3, Duration::from_nanos(clock.now() - 1)));
        assert_eq!(profile.phases().map(|(_, time)| time).sum::<Duration>(), profile.total());
        assert!(profile.phases().all(|(phase, time)| time.is_zero() == (phase == ProfilePhase::Hooks)), "{profile:?}");
        profile
    });
    assert_eq!(profiles[0], profiles[1]);
}

#[test]
fn the_time_of_a_hook_and_the_time_between_steps_are_left_out() {
    let [quick, slow] = [0, 1_000].map(|delay| {
        let mut world = playground(10);
        world.step_many(40);
        let clock = Clock::start(&mut world);
        for _ in 0..2 {
            world.step_with(|_, _| _ = clock.nanoseconds.fetch_add(delay, Relaxed)).unwrap();
            clock.nanoseconds.fetch_add(delay, Relaxed);
        }
        assert!(clock.now() >= 4 * delay);
        world.profile()
    });
    assert_eq!(quick, slow);
    assert_eq!((slow.steps(), slow.slowest_step() * 2), (2, slow.total()));
    assert!(!slow.time(ProfilePhase::Hooks).is_zero());
}

#[test]
fn the_slowest_step_is_one_step() {
    let mut world = space();
    let clock = Clock::start(&mut world);
    world.step();
    let plain = world.profile().total();
    for (pace, ticks) in [(1, 4), (10, 1), (2, 4)] {
        clock.pace.store(pace, Relaxed);
        world.step_many(ticks);
    }
    assert_eq!((world.profile().steps(), world.profile().slowest_step()), (10, plain * 10));
}

#[test]
fn it_is_off_by_default_and_then_reads_no_clock() {
    let mut world = playground(5);
    world.step();
    assert_eq!((world.is_profiling(), world.profile()), (false, Profile::default()));
    let clock = Clock::start(&mut world);
    world.step();
    world.set_profiling(false).unwrap();
    let before = (clock.now(), world.profile());
    world.step();
    world.step_with(|_, _| {}).unwrap();
    assert_eq!((clock.now(), world.profile()), before);
    world.reset_profile();
    assert_eq!(world.profile(), Profile::default());
}

#[test]
fn it_is_no_part_of_the_state() {
    let (mut world, mut plain) = (fairground(30), fairground(30));
    Clock::start(&mut world);
    for _ in 0..10 {
        for world in [&mut world, &mut plain] {
            world.step_many(2);
            world.step_with(|_, contact| contact.friction = Fix128::ONE).unwrap();
        }
        let _ = (world.counters(), world.memory_usage(), world.energy(), world.body_loads());
        assert_eq!(world.checksum(), plain.checksum());
    }
    assert!(world.snapshot() == plain.snapshot());
    let profile = world.profile();
    plain.restore_checkpoint(&world.checkpoint());
    assert_eq!((plain.is_profiling(), plain.profile()), (false, Profile::default()));
    world.restore_checkpoint(&plain.checkpoint());
    world.load_snapshot(&plain.snapshot().unwrap()).unwrap();
    world.reset();
    assert_eq!((world.is_profiling(), world.profile()), (true, profile));
}

#[test]
fn a_clock_that_jumps_about_does_no_harm() {
    let (mut world, mut times) = (space(), [Duration::ZERO, Duration::MAX].into_iter().cycle());
    world.set_profile_clock(move || times.next().unwrap());
    world.set_profiling(true).unwrap();
    world.step_many(2);
    assert_eq!(world.profile().total(), Duration::MAX);
}

#[test]
fn only_a_build_with_std_has_a_clock_of_its_own() {
    let mut world = space();
    assert_eq!(world.set_profiling(true).is_ok(), cfg!(feature = "std"));
    world.step();
    assert_eq!(world.profile().steps(), u64::from(cfg!(feature = "std")));
}

#[test]
fn phases_are_listed_by_number() {
    assert!(ProfilePhase::ALL.iter().map(|&phase| phase as usize).eq(0..ProfilePhase::ALL.len()));
}

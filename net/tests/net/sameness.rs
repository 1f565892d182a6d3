//! Which events are the same effect after a rollback, in futures that are written out.

use crate::rig::*;
use EffectStatus::{Cancelled, Confirmed, Predicted};
use std::collections::VecDeque;

/// A tick, a type and a byte of data.
type Planned = (u64, u32, u8);

/// What peer 0 is told when player 1 picks the next future at tick 20, and again at 25. Word of each takes 20 frames,
/// so peer 0 has by then simulated up to about tick 40, and 45.
fn told(futures: &[&[Planned]]) -> Vec<(u64, EffectStatus, Planned)> {
    let mut peers = [0, 1].map(|peer| {
        let mut settings = SessionSettings::new(&[0, 1], peer);
        (settings.input_size, settings.input_delay, settings.max_prediction) = (1, 0, 60);
        (Session::new(&World::default(), &settings).unwrap(), World::default())
    });
    let (mut on_the_way, mut told) = (VecDeque::new(), Vec::new());
    for frame in 0..120 {
        let future = [20, 25][..futures.len() - 1].iter().filter(|&&tick| peers[1].1.tick() >= tick).count();
        peers[1].0.set_input(1, &[future as u8]).unwrap();
        for (session, world) in &mut peers {
            session.update(FRAME);
            while let (before, Some(tick)) = (session.effects().len(), session.next_tick(world).unwrap().cloned()) {
                assert!(!tick.is_repeat() || session.effects().len() == before, "no news until it has caught up");
                let planned = futures[usize::from(tick.input(1).unwrap()[0])].iter();
                planned.filter(|it| it.0 == tick.number()).for_each(|it| tick.emit(it.1, None, &[it.2]).unwrap());
                world.step();
            }
        }
        let [(near, _), (far, _)] = &mut peers;
        told.extend(near.effects().iter().map(|effect| match effect.event {
            EffectEvent::Game(event) => (effect.id, effect.status, (effect.tick, event.event_type, event.data()[0])),
            _ => unreachable!(),
        }));
        std::iter::from_fn(|| near.poll_packet()).for_each(|packet| far.push_packet(0, &packet.bytes));
        let due = if frame < 15 { frame } else { frame + 20 };
        on_the_way.extend(std::iter::from_fn(|| far.poll_packet()).map(|packet| (due, packet.bytes)));
        while let Some((_, bytes)) = on_the_way.pop_front_if(|(due, _)| *due <= frame) {
            near.push_packet(1, &bytes);
        }
    }
    told
}

#[test]
fn other_numbers_are_the_same_event_and_another_type_is_not() {
    let (guess, truth, other) = ((30, 1, 5), (30, 1, 6), (30, 2, 5));
    assert_eq!(told(&[&[guess], &[truth]]), [(1, Predicted, guess), (1, Confirmed, truth)]);
    let expected = [(1, Predicted, guess), (2, Predicted, other), (2, Confirmed, other), (1, Cancelled, guess)];
    assert_eq!(told(&[&[guess], &[other]]), expected);
}

#[test]
fn a_shift_of_six_ticks_is_the_same_event_even_into_the_future() {
    for (tick, shift) in (30..46_u64).flat_map(|tick| [-6, -1, 1, 6].map(|shift| (tick, shift))) {
        let truth = (tick.saturating_add_signed(shift), 1, 0);
        let told = told(&[&[(tick, 1, 0)], &[truth]]);
        assert!(matches!(told[..], [(1, Predicted, _), (1, Confirmed, last)] if last == truth), "{told:?}");
    }
}

#[test]
fn a_longer_shift_is_another_event() {
    for truth in [(23, 1, 0), (37, 1, 0)] {
        let told = told(&[&[(30, 1, 0)], &[truth]]);
        assert!(told.len() == 4 && told.contains(&(1, Cancelled, (30, 1, 0))) && told.contains(&(2, Confirmed, truth)));
    }
}

#[test]
fn what_one_rollback_takes_and_the_next_brings_back_is_not_repeated() {
    let event = (33, 1, 0);
    assert_eq!(told(&[&[event], &[], &[event]]), [(1, Predicted, event), (1, Confirmed, event)]);
}

#[test]
fn a_cancellation_tells_what_was_predicted() {
    let guess = (33, 1, 0);
    assert_eq!(told(&[&[guess], &[(35, 1, 9)], &[]]), [(1, Predicted, guess), (1, Cancelled, guess)]);
}

#[test]
fn equal_events_count_separately() {
    for (guessed, real) in [(3, 1), (1, 3), (2, 2)] {
        let told = told(&[&vec![(30, 1, 0); guessed], &vec![(30, 1, 0); real]]);
        let counts = [Predicted, Confirmed, Cancelled].map(|status| told.iter().filter(|it| it.1 == status).count());
        assert_eq!(counts, [guessed.max(real), real, guessed.saturating_sub(real)]);
    }
}

#[test]
fn a_newcomer_does_not_take_the_place_of_a_better_likeness() {
    for (newcomer, again) in [((28, 1, 0), (30, 1, 0)), ((30, 1, 7), (30, 1, 0)), ((30, 1, 7), (32, 1, 0))] {
        let expected = [(1, Predicted, (30, 1, 0)), (2, Predicted, newcomer), (2, Confirmed, newcomer)];
        assert_eq!(told(&[&[(30, 1, 0)], &[newcomer, again]]), [&expected[..], &[(1, Confirmed, again)]].concat());
    }
}

#[test]
fn a_burst_that_shifts_keeps_its_order() {
    let told = told(&[&[(26, 1, 0), (31, 1, 0)], &[(30, 1, 0), (35, 1, 0)]]);
    assert_eq!(told[2..], [(1, Confirmed, (30, 1, 0)), (2, Confirmed, (35, 1, 0))]);
}

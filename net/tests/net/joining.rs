//! Peers that come, go, or are refused.

use crate::rig::*;
use PlayerState::{Absent, Left, Playing, TimedOut};

fn stints_of(peer: &Peer, player: u32) -> Vec<(u64, u64)> {
    let stints = peer.replay().stints().into_iter().filter(|stint| stint.player == player);
    stints.map(|stint| (stint.first_tick, stint.end_tick)).collect()
}

#[test]
fn any_player_can_leave_and_come_back() {
    for leaver in 0..3 {
        let (mut game, witness) = (Match::new(&[0, 1, 2], link(60, 20, 0.1)), (leaver + 1) % 3);
        game.run(400);
        game.leave(leaver);
        game.run(100);
        assert_eq!(game.peer(witness).player_states()[leaver as usize], Left);
        game.enter(leaver);
        game.run(400);
        game.assert_agreement(830);
        assert_eq!(game.peer(witness).player_states(), [Playing; 3]);
        let [(0, left), (back, _)] = stints_of(game.peer(witness), leaver)[..] else { panic!("peer {leaver}") };
        assert!((360..410).contains(&left) && (500..720).contains(&back), "{left}, {back}");
    }
}

#[test]
fn the_match_goes_on_without_a_peer_that_crashed_and_lets_it_back_in() {
    for crashed in 0..3 {
        let mut game = Match::empty(&[0, 1, 2, 2], link(60, 20, 0.2))
            .with(|settings| settings.disconnect_timeout = milliseconds(1_500));
        game.enter(20);
        game.run(400);
        game.peers.remove(&crashed);
        game.run(80);
        let witness = (crashed + 1) % 3;
        assert_eq!(game.peer(witness).player_states()[crashed as usize], PlayerState::Interrupted);
        game.run(60);
        assert_eq!(game.peer(witness).player_states()[crashed as usize], TimedOut);
        game.enter(crashed);
        game.run(400);
        game.assert_agreement(720);
        assert_eq!(game.peer(20).player_states(), [Playing; 4]);
    }
}

/// A mesh that every peer starts with, and 300 KB of state that a joiner must download.
fn large_world() -> World {
    let mut world = small_world();
    fixed(grid(100, 1.0, |_, _| -50.0)).add(&mut world);
    for _ in 0..5 {
        let body = fixed(sphere(1.0)).at([0.0, -20.0, 0.0]).add(&mut world);
        world.set_body_game_data(body, &[1; 60_000]).unwrap();
    }
    world
}

#[test]
fn a_late_player_downloads_the_state_but_not_the_level_and_nobody_waits() {
    let mut game = Match { build: large_world, ..Match::empty(&[0, 1, 2], link(50, 10, 0.1)) }
        .with(|settings| (settings.late_peers, settings.max_prediction) = (vec![0], 20));
    game.run(400);
    assert_eq!(game.peer(1).player_states(), [Absent, Playing, Playing]);
    let before = game.peer(1).session.statistics();
    game.enter(0);
    game.run(45);
    let joiner = &game.peer(0).session;
    assert!(joiner.state() == SessionState::Joining && joiner.download_progress() < 1.0);
    game.run(355);
    game.assert_agreement(760);
    assert_eq!(game.peer(2).player_states(), [Playing; 3]);
    assert!(game.peer(0).ticks[0].number() > 380);
    let (after, whole) = (game.peer(1).session.statistics(), large_world().snapshot().unwrap().len() as u64);
    assert!(after.bytes_sent - before.bytes_sent < whole, "{after:?}, {whole}");
    assert_eq!(after.waits, before.waits);
}

#[test]
fn a_peer_that_hung_learns_that_it_was_dropped() {
    for hung in [0, 1] {
        let mut game = Match::new(&[0, 1], link(30, 0, 0.0));
        game.run(100);
        let mut sleeper = game.peers.remove(&hung).unwrap();
        game.run(400);
        sleeper.frame = 400 * FRAME;
        sleeper.update();
        sleeper.frame = FRAME;
        game.peers.insert(hung, sleeper);
        game.run(30);
        assert_eq!(game.peers.remove(&hung).unwrap().end_reason(), Some(EndReason::Dropped));
        game.assert_agreement(200);
    }
}

#[test]
fn a_peer_that_goes_deaf_takes_nobody_with_it() {
    let mut game = Match::new(&[0, 1, 2], link(0, 0, 0.0));
    game.run(100);
    // Peer 0 stops hearing peer 1 first, so it tells peer 2 that peer 1 has timed out before it is dropped itself.
    game.run_filtered(60, |from, to, _| (from, to) != (1, 0));
    game.run_filtered(460, |_, to, _| to != 0);
    assert_eq!(game.peers.remove(&0).unwrap().player_states(), [Playing, TimedOut, TimedOut]);
    game.assert_agreement(250);
    assert_eq!(game.peer(1).player_states(), [TimedOut, Playing, Playing]);
}

#[test]
fn last_inputs_that_reached_only_one_peer_count_for_all() {
    let mut game = Match::empty(&[0, 1, 2], link(0, 0, 0.0)).with(|settings| settings.input_size = 128);
    game.peer(2).patience = 1;
    game.run(100);
    game.run_filtered(10, |from, to, _| (from, to) != (2, 0));
    let last = game.peer(2).session.player(2).unwrap().known_until;
    game.peers.remove(&2);
    // They take two packets, and the first keeps getting lost while the second tells the leader who is left.
    game.run_filtered(280, |_, _, _| true);
    game.run_filtered(60, |from, _, place| from != 1 || place != 0);
    game.run(60);
    game.assert_agreement(130);
    assert_eq!(stints_of(game.peer(0), 2), [(0, last)]);
}

#[test]
fn a_spectator_never_sees_inputs_that_die_with_the_leader() {
    let mut game = Match::new(&[0, 1], link(0, 0, 0.0));
    game.enter(9);
    game.run(100);
    game.run_filtered(60, |from, to, _| (from, to) != (0, 1));
    game.peers.remove(&0);
    game.run(500);
    game.assert_agreement(250);
}

#[test]
fn a_spectator_is_told_when_the_last_player_has_left() {
    let mut game = Match::new(&[0], link(30, 0, 0.0));
    game.enter(1);
    game.run(100);
    game.leave(0);
    game.run(60);
    assert_eq!(game.peer(1).end_reason(), Some(EndReason::Deserted));
    assert!(game.peer(1).world.tick() >= 100);
}

#[test]
fn a_match_that_never_starts_times_out_and_names_who_is_missing() {
    let mut game = Match::empty(&[0, 1, 2], link(10, 0, 0.0));
    game.settings.connect_timeout = milliseconds(1_000);
    [0, 1].into_iter().for_each(|peer| game.enter(peer));
    game.run(59);
    assert_eq!((game.peer(0).session.state(), game.peer(0).world.tick()), (SessionState::Connecting, 0));
    game.run(2);
    let ending = game.peer(0).session.ending().unwrap();
    assert!(ending.reason == EndReason::ConnectTimeout && ending.message.contains("[2]"), "{ending:?}");
}

type Mismatch = fn(&mut World, &mut SessionSettings);

const MISMATCHES: [(EndReason, &str, Mismatch); 5] = [
    (EndReason::OtherLaw, "settings of the world", |world, _| world.set_settings(&earth().settings()).unwrap()),
    (EndReason::OtherWorld, "starting checksum", |world, _| world.set_game_data(b"x").unwrap()),
    (EndReason::OtherInputSize, "input size", |_, settings| settings.input_size = 3),
    (EndReason::OtherGame, "0xabc", |_, settings| settings.game_hash = 0xabc),
    (EndReason::OtherPlayers, "[0, 1, 1]", |_, settings| settings.player_peers.push(1)),
];

fn stranger(number: u32, mismatch: Mismatch) -> Peer {
    let (mut world, mut settings) = (small_world(), SessionSettings::new(&[0, 1], number));
    mismatch(&mut world, &mut settings);
    Peer::new(world, &settings)
}

#[test]
fn peers_that_disagree_are_both_refused_with_the_cause_before_any_tick() {
    for (reason, cause, mismatch) in MISMATCHES {
        let mut game = Match::new(&[0, 1], link(30, 10, 0.3));
        game.peers.insert(1, stranger(1, mismatch));
        game.run(100);
        for (number, peer) in &game.peers {
            let message = &peer.session.ending().unwrap().message;
            assert!(message.contains(cause) && message.contains(&format!("peer {}", 1 - number)), "{message}");
            assert_eq!((peer.end_reason(), peer.ticks.len()), (Some(reason), 0));
        }
    }
}

#[test]
fn a_spectator_that_disagrees_is_refused_and_the_match_is_not() {
    for (reason, _, mismatch) in MISMATCHES {
        let mut game = Match::new(&[0, 1], link(30, 10, 0.1));
        game.peers.insert(5, stranger(5, mismatch));
        game.run(100);
        assert_eq!(game.peers.remove(&5).unwrap().end_reason(), Some(reason));
        game.assert_agreement(70);
        assert!(game.peer(0).session.statistics().refusals > 0);
    }
}

//! Matches whose players all stay.

use crate::rig::*;

#[test]
fn two_to_eight_players_agree_on_a_bad_link() {
    for players in [&[0, 1][..], &[5, 9, 5, 63], &[0, 1, 2, 3, 4, 5, 6, 7]] {
        let mut game = Match::new(players, link(60, 25, 0.1));
        game.run(400);
        game.assert_agreement(350);
        assert!(game.peers.values().all(|peer| peer.session.statistics().rollbacks > 10));
    }
}

#[test]
fn the_largest_inputs_of_seven_players_on_one_peer_keep_up() {
    let mut game = Match::empty(&[0, 0, 0, 0, 0, 0, 0, 1], link(80, 10, 0.05))
        .with(|settings| settings.input_size = limits::MAX_INPUT_SIZE);
    game.enter(2);
    game.peers.values_mut().for_each(|peer| peer.patience = 1);
    game.run(400);
    game.assert_agreement(330);
}

#[test]
fn lockstep_never_guesses_and_runs_at_full_speed_when_the_delay_covers_the_link() {
    for (input_delay, least_tick) in [(6, 280), (0, 50)] {
        let mut game = Match::empty(&[0, 1, 2], link(50, 0, 0.0))
            .with(|settings| (settings.max_prediction, settings.input_delay) = (0, input_delay));
        game.run(300);
        game.assert_agreement(least_tick);
        assert!(game.peers.values().flat_map(|peer| &peer.ticks).all(|tick| tick.is_confirmed() && !tick.is_repeat()));
    }
}

#[test]
fn ticks_tell_guesses_and_repeats() {
    let mut game = Match::new(&[0, 1], link(100, 0, 0.0));
    game.run(200);
    let (replay, mut head) = (game.peer(0).replay(), 0);
    let ticks = &game.peers[&0].ticks;
    for tick in ticks {
        assert_eq!(tick.is_repeat(), tick.number() < head);
        assert_eq!((tick.is_guessed(0), tick.is_guessed(1)), (false, !tick.is_confirmed()));
        assert!(tick.input(1).is_some(), "a founder is guessed to be there from the start");
        head = head.max(tick.number() + 1);
        if let Some(truth) = replay.inputs_at(tick.number()).filter(|_| tick.is_confirmed()) {
            assert!(tick.inputs().eq(truth.inputs()));
        }
    }
    assert!(ticks.iter().any(Tick::is_repeat) && ticks.iter().any(Tick::is_confirmed));
    assert!(ticks.iter().any(|tick| !tick.is_confirmed()));
}

#[test]
fn prediction_stops_at_its_limit_and_goes_on_after_a_stall() {
    let mut game = Match::new(&[0, 1], link(20, 0, 0.0));
    game.run(100);
    game.link.stall(1, milliseconds(2_000)).unwrap();
    game.run(100);
    let peer = game.peer(0);
    assert_eq!(peer.world.tick(), peer.session.confirmed_tick() + 12);
    assert!(peer.session.is_waiting());
    assert_eq!(peer.player_states(), [PlayerState::Playing, PlayerState::Interrupted]);
    game.run(200);
    game.assert_agreement(270);
    assert_eq!(game.peer(0).player_states(), [PlayerState::Playing; 2]);
}

#[test]
fn the_ping_is_twice_the_latency() {
    let mut game = Match::new(&[0, 1], link(100, 0, 0.0));
    game.run(200);
    let [local, remote] = [0, 1].map(|player| game.peer(0).session.player(player).unwrap());
    assert_eq!((local.is_local, local.ping, remote.is_local, remote.peer), (true, None, false, 1));
    // A packet also waits for the next frame at each end.
    assert!((milliseconds(199)..milliseconds(200) + 2 * FRAME).contains(&remote.ping.unwrap()), "{remote:?}");
}

#[test]
fn clocks_that_differ_by_four_percent_stay_together_without_waiting() {
    let mut game = Match::new(&[0, 1, 2], link(70, 15, 0.05));
    game.peer(0).frame = FRAME.mul_f64(1.02);
    game.peer(2).frame = FRAME.mul_f64(0.98);
    game.run(300);
    let waits = |game: &Match| game.peers.values().map(|peer| peer.session.statistics().waits).sum::<u64>();
    let (first_tick, first_waits) = (game.peer(1).world.tick(), waits(&game));
    for _ in 0..30 {
        game.run(100);
        let ticks = [0, 1, 2].map(|peer| game.peer(peer).world.tick());
        assert!(ticks.iter().all(|tick| tick.abs_diff(ticks[0]) <= 3), "{ticks:?}");
    }
    // Steering must not speed the whole match up or slow it down.
    assert!(
        (game.peer(1).world.tick() - first_tick).abs_diff(3_000) <= 15,
        "{}",
        game.peer(1).world.tick() - first_tick
    );
    assert_eq!(waits(&game), first_waits);
}

#[test]
fn peers_may_differ_in_delay_and_change_it() {
    let mut game = Match::new(&[0, 1], link(50, 10, 0.05));
    for delay in [9, 0, 4] {
        game.peer(1).session.set_input_delay(delay).unwrap();
        game.run(100);
    }
    game.assert_agreement(270);
}

#[test]
fn a_spectator_sees_every_tick_once_and_holds_nobody_up() {
    let mut game = Match::new(&[0, 1], link(60, 20, 0.1));
    game.enter(40);
    game.run(300);
    game.assert_agreement(230);
    assert!(game.peers[&40].ticks.iter().zip(0..).all(|(tick, number)| tick.number() == number && tick.is_confirmed()));
    assert_eq!(game.peer(40).player_states(), [PlayerState::Playing; 2]);
    game.peers.remove(&40);
    game.run(400);
    game.assert_agreement(660);
}

#[test]
fn a_match_outlasts_the_history_that_a_session_keeps() {
    let mut game = Match::new(&[0, 1], link(30, 0, 0.0));
    game.peers.values_mut().for_each(|peer| (peer.frame, peer.patience) = (4 * FRAME, 50));
    game.run(4_400);
    game.enter(9);
    game.peer(9).frame = 4 * FRAME;
    game.run(200);
    game.assert_agreement(17_000);
    assert_eq!(game.peer(0).session.checksum_at(5), None);
}

//! Each stated limit from both sides. The ignored tests take minutes or gigabytes: `ci/limits` runs them.

use crate::rig::*;
use detent_net::limits::*;

/// A limit, a word of its refusal, and a way to use that many.
type Case = (u32, &'static str, fn(&mut SessionSettings, u32));

#[test]
fn a_match_plays_with_each_setting_at_its_limit() {
    let cases: [Case; 8] = [
        (MAX_PLAYERS, "player_peers", |it, count| it.player_peers = (0..count).map(|player| player % 2).collect()),
        (MAX_PEERS - 1, "player_peers", |it, peer| it.player_peers[1] = peer),
        (MAX_INPUT_SIZE, "input_size", |it, size| it.input_size = size),
        (MAX_WINDOW, "input_delay", |it, ticks| it.input_delay = ticks),
        (MAX_WINDOW, "max_prediction", |it, ticks| it.max_prediction = ticks),
        (MAX_WINDOW, "spectator_delay", |it, ticks| it.spectator_delay = ticks),
        (MAX_WINDOW, "max_effect_shift", |it, ticks| it.max_effect_shift = ticks),
        (MAX_WINDOW, "sync_test", |it, ticks| (it.player_peers, it.sync_test) = (vec![0], ticks)),
    ];
    for (limit, cause, set) in cases {
        let mut game = Match::empty(&[0, 1], link(30, 10, 0.02)).with(|settings| set(settings, limit));
        game.enter(if cause == "sync_test" { 0 } else { 5 });
        game.run(300);
        game.assert_agreement(130);

        let mut settings = SessionSettings::new(&[0, 1], 0);
        set(&mut settings, limit + 1);
        let refusal = Session::new(&small_world(), &settings).expect_err(cause).to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_most_players_and_spectators_agree() {
    let mut game = Match::new(&Vec::from_iter(0..MAX_PLAYERS), link(30, 10, 0.02));
    (MAX_PLAYERS..MAX_PEERS).for_each(|spectator| game.enter(spectator));
    game.run(150);
    game.assert_agreement(60);
}

#[test]
fn an_event_carries_the_most_data() {
    let mut peer = Peer::new(small_world(), &SessionSettings::offline(1));
    peer.rules = |world, tick| {
        let data = [7; MAX_EVENT_DATA_SIZE as usize + 1];
        assert!(tick.emit(1, None, &data).unwrap_err().to_string().contains("at most 64 bytes"));
        tick.emit(1, None, &data[1..]).unwrap();
        world.step();
    };
    (0..3).for_each(|_| peer.update());
    let EffectEvent::Game(event) = peer.effects[0].event else { panic!("nothing else happens") };
    assert_eq!(event.data(), [7; MAX_EVENT_DATA_SIZE as usize]);
}

#[test]
fn a_packet_past_the_limit_is_counted_as_oversized() {
    let mut session = Session::new(&small_world(), &SessionSettings::new(&[0, 1], 0)).unwrap();
    for (size, oversized) in [(MAX_PACKET_SIZE, 0), (MAX_PACKET_SIZE + 1, 1)] {
        session.push_packet(1, &vec![0; size as usize]);
        assert_eq!((session.statistics().foreign_packets, session.statistics().oversized_packets), (1, oversized));
    }
}

#[test]
fn a_replay_gives_the_effects_of_only_so_many_ticks_at_once() {
    let mut peer = Peer::new(small_world(), &SessionSettings::offline(1));
    peer.rules = |world, tick| {
        tick.emit(1, None, &[]).unwrap();
        world.step();
    };
    (0..MAX_REPLAY_EFFECT_TICKS + 9).for_each(|_| peer.update());
    for ticks in [MAX_REPLAY_EFFECT_TICKS - 1, MAX_REPLAY_EFFECT_TICKS, MAX_REPLAY_EFFECT_TICKS + 1] {
        let (mut replay, mut world) = (peer.replay(), World::default());
        replay.seek(&mut world, 0).unwrap();
        replay.play_to(ticks.into()).unwrap();
        play(&mut replay, &mut world, peer.rules).unwrap();
        let own = replay.effects().iter().filter(|effect| matches!(effect.event, EffectEvent::Game(_)));
        let confirmed = own.filter(|effect| effect.status == EffectStatus::Confirmed);
        assert_eq!(confirmed.count() as u32, ticks.min(MAX_REPLAY_EFFECT_TICKS));
    }
}

/// A world whose snapshot has this many bytes. Nearly all are on bodies, where a tick does not copy them.
fn world_of_size(size: u32) -> World {
    let (mut world, data) = (World::default(), vec![7; detent_core::limits::MAX_BODY_DATA_BYTES as usize]);
    for _ in 0..size / (data.len() as u32 + 1_000) {
        let body = fixed(sphere(1.0)).add(&mut world);
        world.set_body_game_data(body, &data).unwrap();
    }
    world.step_many(2);
    world.set_game_data(&[7]).unwrap();
    let missing = size as usize - world.snapshot().unwrap().len();
    world.set_game_data(&vec![7; 1 + missing]).unwrap();
    world
}

/// A spectator that came to a match whose snapshot has this many bytes, once it runs or has given up.
fn late_spectator(size: u32) -> Peer {
    let mut game = Match::empty(&[0], link(0, 0, 0.0));
    (game.settings.download_rate, game.settings.snapshot_interval) = (u32::MAX, u32::MAX);
    let first_state = world_of_size(size).checkpoint();
    for number in [0, 1] {
        let mut world = World::default();
        world.restore_checkpoint(&first_state);
        game.settings.local_peer = number;
        let mut peer = Peer::new(world, &game.settings);
        peer.session.stop_recording().unwrap();
        peer.rules = |world, _| _ = world.step();
        game.peers.insert(number, peer);
        game.run(600 * (1 - number));
    }
    for _ in 0..100_000 {
        if matches!(game.peer(1).session.state(), SessionState::Running | SessionState::Ended) {
            break;
        }
        game.run(1);
    }
    game.peers.remove(&1).unwrap()
}

#[test]
#[ignore = "heavy"]
fn download_bytes() {
    let joiner = late_spectator(MAX_DOWNLOAD_BYTES);
    assert_eq!((joiner.session.state(), joiner.session.desync().is_none()), (SessionState::Running, true));
    assert_eq!(joiner.world.snapshot().unwrap().len(), MAX_DOWNLOAD_BYTES as usize);
    drop(joiner);

    let joiner = late_spectator(MAX_DOWNLOAD_BYTES + 1);
    let ending = joiner.session.ending().unwrap();
    assert_eq!(ending.reason, EndReason::InvalidSnapshot);
    assert!(format!("{ending:?}").contains("268435457 bytes"), "{ending:?}");
}

#[test]
#[ignore = "heavy"]
fn replay_bytes() {
    let (world, padding) = (small_world(), vec![0; 64 << 20]);
    let output = Vec::with_capacity(MAX_REPLAY_BYTES as usize + 1);
    let mut recorder = Recorder::new(output, &ReplayInfo::default(), &world, &[]).unwrap();
    let before = recorder.output().len();
    let end_mark =
        Recorder::new(Vec::new(), &ReplayInfo::default(), &world, &[]).unwrap().finish().unwrap().len() - before;
    recorder.record_snapshot(&world, &[("padding", &[])]).unwrap();
    let overhead = recorder.output().len() - before;
    let room = |recorder: &Recorder<Vec<u8>>| MAX_REPLAY_BYTES as usize - recorder.output().len() - overhead;
    while room(&recorder) >= padding.len() {
        recorder.record_snapshot(&world, &[("padding", &padding[..padding.len() / 2])]).unwrap();
    }
    let last = room(&recorder);
    let refusal = recorder.record_snapshot(&world, &[("padding", &padding[..=last])]).unwrap_err();
    assert!(refusal.to_string().contains("at most 4294967295 bytes"), "{refusal}");
    recorder.record_snapshot(&world, &[("padding", &padding[..last - end_mark])]).unwrap();
    let bytes = recorder.finish().unwrap();
    assert_eq!(bytes.len() as u64, MAX_REPLAY_BYTES);
    assert_eq!(verify(&mut Replay::from_bytes(bytes).unwrap(), fold_inputs).unwrap(), world.checksum());
}

//! Finding the tick and the body of a desync.

use crate::rig::*;
use std::sync::atomic::{AtomicU64, Ordering};

const CHOSEN_TICK: u64 = 137;

fn nudging(world: &mut World, tick: &Tick) {
    fold_inputs(world, tick);
    if world.tick() == CHOSEN_TICK {
        let mut def = world.body_def(ball(world)).unwrap();
        def.position.y += Fix128::EPSILON;
        world.set_body_def(ball(world), &def).unwrap();
    }
}

fn load(snapshot: &[u8]) -> World {
    let mut world = World::default();
    world.load_snapshot(snapshot).unwrap();
    world
}

#[track_caller]
fn assert_names_the_ball(honest: &World, nudged: &World) {
    let [difference] = &honest.differences(nudged)[..] else { panic!("{:?}", honest.differences(nudged)) };
    assert_eq!((honest.tick(), difference.body, &*difference.field), (CHOSEN_TICK, Some(ball(honest)), "position"));
    assert_eq!((&*difference.a, &*difference.b), ("[0,0,0]", &*format!("[0,{},0]", Fix128::EPSILON)));
}

#[test]
fn one_bit_is_reported_at_its_tick_by_every_peer_with_the_state_for_a_diff() {
    for max_prediction in [0, 12] {
        let mut game = Match::empty(&[0, 1, 2], link(150, 30, 0.1))
            .with(|settings| (settings.max_prediction, settings.input_delay) = (max_prediction, 8));
        game.peer(1).rules = nudging;
        game.run(150);
        game.link.stall(1, milliseconds(2_000)).unwrap();
        game.run(450);
        let [first, nudged, last] = [0, 1, 2].map(|peer| game.peer(peer).session.desync().unwrap().clone());
        assert_eq!([(first.tick, first.peer), (last.tick, last.peer)], [(CHOSEN_TICK, 1); 2]);
        assert_eq!(
            (nudged.tick, nudged.checksum, nudged.other_checksum),
            (CHOSEN_TICK, first.other_checksum, first.checksum)
        );
        assert_names_the_ball(&load(&first.snapshot().unwrap()), &load(&nudged.snapshot().unwrap()));
        assert!(first.repeated_snapshot().is_err());

        let mut replays = [0, 1].map(|peer| game.peer(peer).replay());
        assert_eq!(replays[0].first_difference(&replays[1]), Some(CHOSEN_TICK));
        let [honest, nudged] = replays.each_mut().map(|replay| {
            let mut world = World::default();
            replay.load_snapshot(&mut world, CHOSEN_TICK).map(|_| world).unwrap()
        });
        assert_names_the_ball(&honest, &nudged);
    }
}

#[test]
fn a_peer_that_leaves_the_moment_it_finds_a_desync_lets_the_other_find_it_too() {
    for seed in seeds(10) {
        let mut conditions = link(80, 30, 0.1);
        conditions.seed = seed;
        let mut game = Match::new(&[0, 1], conditions);
        game.peer(1).rules = nudging;
        let finder = (0..300).find_map(|_| {
            game.run(1);
            (0..2).find(|peer| game.peers[peer].session.desync().is_some())
        });
        game.leave(finder.unwrap());
        game.run(30);
        let other = game.peer(1 - finder.unwrap()).session.desync();
        assert_eq!(other.map(|desync| load(&desync.snapshot().unwrap()).tick()), Some(CHOSEN_TICK), "seed {seed}");
    }
}

#[test]
fn a_spectator_finds_its_own_desync_and_does_not_disturb_the_players() {
    let mut game = Match::new(&[0, 1], link(50, 10, 0.1));
    game.enter(8);
    game.peer(8).rules = nudging;
    game.run(250);
    let spectator = game.peers.remove(&8).unwrap();
    assert_eq!(load(&spectator.session.desync().unwrap().snapshot().unwrap()).tick(), CHOSEN_TICK);
    game.assert_agreement(220);
}

fn sync_test(depth: u32, rules: fn(&mut World, &Tick)) -> Peer {
    let mut settings = SessionSettings::offline(2);
    settings.sync_test = depth;
    let mut peer = Peer::new(small_world(), &settings);
    peer.rules = rules;
    (0..50).for_each(|_| peer.update());
    peer
}

#[test]
fn the_sync_test_repeats_the_last_ticks_after_each_and_changes_nothing() {
    let (tested, plain) = (sync_test(3, fold_inputs), sync_test(0, fold_inputs));
    let numbers: Vec<u64> = tested.ticks.iter().map(Tick::number).take(13).collect();
    assert_eq!(numbers, [0, 0, 1, 0, 1, 2, 0, 1, 2, 3, 1, 2, 3]);
    assert_eq!(tested.ticks.iter().filter(|tick| !tick.is_repeat()).count(), 50);
    assert!(tested.session.desync().is_none());
    assert_eq!(
        (tested.world.checksum(), tested.session.recording()),
        (plain.world.checksum(), plain.session.recording())
    );
}

#[test]
fn the_sync_test_catches_state_that_the_game_keeps_outside_the_world() {
    static SCORE: AtomicU64 = AtomicU64::new(0);
    let peer = sync_test(4, |world, tick| {
        if tick.number() == 20 {
            world.write_body_game_data(ball(world), &SCORE.fetch_add(1, Ordering::Relaxed)).unwrap();
        }
        fold_inputs(world, tick);
    });
    let desync = peer.session.desync().unwrap();
    let differences = load(&desync.snapshot().unwrap()).differences(&load(&desync.repeated_snapshot().unwrap()));
    assert_eq!((desync.tick, differences.len(), &*differences[0].field, peer.world.tick()), (21, 1, "game_data", 50));
}

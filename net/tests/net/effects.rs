//! The stream of effects in whole matches, against the events of a plain run of the same inputs.

use crate::rig::*;
use detent_core::{Event, EventType};
use std::collections::BTreeMap;
use std::ops::Range;

/// Three bouncy balls in a bowl with a trigger in its middle, and a crate aside that falls asleep.
fn bowl() -> World {
    let mut world = World::default();
    for x in [-1.0, 0.0, 1.0] {
        let mut ball = dynamic(sphere(0.4)).at([x, 1.0, 0.1 * x]).restitution(0.6).with(|it| it.mass = Some(fix(1.0)));
        ball.collider.persist_events = true;
        ball.add(&mut world);
    }
    fixed(plane()).add(&mut world);
    dynamic(cube(1.0)).at([50.0, 0.5, 0.0]).add(&mut world);
    let mut trigger = fixed(cube(0.5)).at([0.0, 0.5, 0.0]);
    trigger.collider.sensor = true;
    trigger.add(&mut world);
    world
}

#[derive(Clone, Debug, PartialEq)]
enum Told {
    Engine(Box<Event>),
    Game(u32, Option<BodyHandle>, Vec<u8>),
}

/// Every tenth tick, each player shouts as often as their buttons say, from 0 to 3 times, with their ball's place.
fn shouts(world: &World, tick: &Tick) -> Vec<(u32, Option<BodyHandle>, Vec<u8>)> {
    let players = (0..).zip(world.bodies().take(3)).filter(|_| tick.number().is_multiple_of(10));
    let shout = |(player, ball)| {
        let count = tick.standard_input(player).unwrap().map_or(0, |input| input.buttons % 4);
        let place = world.body_state(ball).unwrap().position.x.to_f64().to_le_bytes();
        vec![(player, Some(ball), place.to_vec()); count.into()]
    };
    players.flat_map(shout).collect()
}

fn rules(world: &mut World, tick: &Tick) {
    shouts(world, tick).into_iter().for_each(|(number, body, data)| tick.emit(number, body, &data).unwrap());
    for (player, ball) in (0..).zip(world.bodies().take(3).collect::<Vec<_>>()) {
        let (input, state) =
            (tick.standard_input(player).unwrap().unwrap_or_default(), world.body_state(ball).unwrap());
        let push = Vec3::new(input.move_x, input.move_y, input.move_y * Fix128::HALF) * fix(14.0);
        world.apply_force(ball, push - state.position * fix(5.0) - state.velocity * Fix128::HALF).unwrap();
    }
    world.step();
}

fn enter(game: &mut Match, peer: u32) {
    game.build = bowl;
    game.enter(peer);
    game.peer(peer).rules = rules;
}

fn bad_match(seed: u64, change: impl FnOnce(&mut SessionSettings)) -> Match {
    let mut conditions = link(100, 30, 0.1);
    conditions.seed = seed;
    let mut game = Match::empty(&[0, 1, 2], conditions);
    change(&mut game.settings);
    (0..3).for_each(|peer| enter(&mut game, peer));
    game
}

fn offline(sync_test: u32, frames: u32) -> Peer {
    let mut settings = SessionSettings::offline(3);
    settings.sync_test = sync_test;
    let mut peer = Peer::new(bowl(), &settings);
    peer.rules = rules;
    (0..frames).for_each(|_| peer.update());
    peer
}

/// What happens in some ticks of a replay, found without any stream.
fn truth(replay: &Replay, ticks: Range<u64>, with_persist: bool) -> Vec<(u64, Told)> {
    let (mut world, mut told) = (bowl(), Vec::new());
    for (number, tick) in (0..ticks.end).map(|number| (number, replay.inputs_at(number).unwrap())) {
        told.extend(shouts(&world, &tick).into_iter().map(|(a, b, c)| (number, Told::Game(a, b, c))));
        rules(&mut world, &tick);
        let events = world.events().filter(|event| with_persist || event.event_type != EventType::ContactPersist);
        told.extend(events.map(|event| (number, Told::Engine(event.into()))));
    }
    told.retain(|(number, _)| ticks.contains(number));
    told
}

fn confirmed(effects: &[Effect]) -> Vec<(u64, Told)> {
    let told = |effect: &Effect| match effect.event {
        EffectEvent::Engine(event) => (effect.tick, Told::Engine(event.into())),
        EffectEvent::Game(event) => (effect.tick, Told::Game(event.event_type, event.body, event.data().to_vec())),
        _ => unreachable!(),
    };
    effects.iter().filter(|effect| effect.status == EffectStatus::Confirmed).map(told).collect()
}

/// Checks that each id is predicted once, and closed at most once after that. Gives each prediction with its outcome.
#[track_caller]
fn lives(effects: &[Effect]) -> Vec<(Effect, Option<Effect>)> {
    let mut lives = BTreeMap::new();
    for &effect in effects {
        if effect.status == EffectStatus::Predicted {
            assert_eq!(lives.insert(effect.id, (effect, None)), None);
        } else {
            let (prediction, outcome) = lives.get_mut(&effect.id).expect("it was predicted");
            assert_eq!(outcome.replace(effect), None);
            let is_as_predicted = (effect.tick, effect.event) == (prediction.tick, prediction.event);
            assert!(effect.status == EffectStatus::Confirmed || is_as_predicted);
        }
    }
    lives.into_values().collect()
}

/// A peer has confirmed all that happened since it came and nothing else, and only recent effects are open.
#[track_caller]
fn assert_truthful(peer: &Peer, whole: &Replay, with_persist: bool) {
    let (first, last) = (peer.replay().first_tick(), peer.session.confirmed_tick());
    assert!(last > first + 100);
    assert_eq!(confirmed(&peer.effects), truth(whole, first..last, with_persist));
    assert!(lives(&peer.effects).iter().all(|(prediction, outcome)| outcome.is_some() || prediction.tick + 30 > last));
}

fn furthest_replay(game: &Match) -> Replay {
    let replays = game.peers.values().map(Peer::replay).filter(|replay| replay.first_tick() == 0);
    replays.max_by_key(Replay::last_tick).unwrap()
}

#[test]
fn on_a_bad_link_every_peer_confirms_what_a_plain_run_gives() {
    for seed in seeds(3) {
        let (mut game, with_persist) = (bad_match(seed, |_| {}), seed % 3 == 2);
        enter(&mut game, 9);
        if with_persist {
            use EventType::*;
            let all = [ContactBegin, ContactPersist, ContactEnd, TriggerEnter, TriggerExit, Sleep, Wake];
            game.peers.values_mut().for_each(|peer| peer.session.set_effect_event_types(&all));
        }
        game.run(900);
        let whole = furthest_replay(&game);
        game.peers.values().for_each(|peer| assert_truthful(peer, &whole, with_persist));
        let has = |event_type| {
            let is_it = |it: &Effect| matches!(it.event, EffectEvent::Engine(event) if event.event_type == event_type);
            game.peers[&9].effects.iter().any(is_it)
        };
        assert!([EventType::ContactBegin, EventType::TriggerExit, EventType::Sleep].into_iter().all(has));
        assert_eq!(has(EventType::ContactPersist), with_persist);

        // The match must have tried every outcome on the engine's events.
        let lives = lives(&game.peers[&0].effects);
        let count = |test: fn(&Effect, &Effect) -> bool| {
            let engine = lives.iter().filter(|(first, _)| matches!(first.event, EffectEvent::Engine(_)));
            engine.filter(|(first, last)| last.is_some_and(|last| test(first, &last))).count()
        };
        assert!(count(|_, last| last.status == EffectStatus::Cancelled) > 5);
        assert!(count(|first, last| first.tick != last.tick) > 5);
        assert!(count(|first, last| first.tick == last.tick && first.event != last.event) > 5);
    }
}

#[test]
fn without_guesses_each_effect_is_predicted_and_confirmed_alike() {
    let mut game = bad_match(0, |settings| (settings.max_prediction, settings.input_delay) = (0, 10));
    enter(&mut game, 9);
    game.run(400);
    let (whole, alone) = (furthest_replay(&game), offline(0, 300));
    for (peer, whole) in game.peers.values().map(|peer| (peer, &whole)).chain([(&alone, &alone.replay())]) {
        assert_truthful(peer, whole, false);
        for (prediction, outcome) in lives(&peer.effects) {
            let Effect { status, tick, event, .. } = outcome.unwrap();
            assert_eq!((status, tick, event), (EffectStatus::Confirmed, prediction.tick, prediction.event));
        }
    }
}

#[test]
fn a_sync_test_repeats_none() {
    assert_eq!(offline(7, 200).effects, offline(0, 200).effects);
}

#[test]
fn a_leaver_cancels_what_is_open_and_a_joiner_starts_at_its_snapshot() {
    let mut game = bad_match(1, |_| {});
    game.run(400);
    while lives(&game.peer(2).effects).iter().all(|(_, outcome)| outcome.is_some()) {
        game.run(1);
    }
    game.peer(2).session.leave();
    game.run(1);
    let told = game.peer(2).effects.clone();
    assert!(lives(&told).iter().all(|(_, outcome)| outcome.is_some()));
    assert_eq!(told.last().unwrap().status, EffectStatus::Cancelled);
    game.run(60);
    assert_eq!(game.peer(2).effects, told);
    assert_truthful(&game.peers[&2], &furthest_replay(&game), false);

    enter(&mut game, 2);
    enter(&mut game, 9);
    game.run(400);
    assert!([2, 9].iter().all(|peer| game.peers[peer].replay().first_tick() > 400));
    game.peers.values().for_each(|peer| assert_truthful(peer, &furthest_replay(&game), false));
}

#[test]
fn after_a_desync_a_peer_goes_on_with_what_it_simulates() {
    let mut game = bad_match(2, |_| {});
    game.peer(0).rules = |world, tick| {
        world.write_game_data(&u64::from(tick.number() > 50)).unwrap();
        rules(world, tick);
    };
    game.run(300);
    assert!(game.peer(0).session.desync().is_some());
    assert_truthful(&game.peers[&0], &game.peers[&0].replay(), false);
}

#[test]
fn a_list_holds_one_frame_and_only_the_chosen_types() {
    let mut peer = offline(0, 0);
    peer.session.set_effect_event_types(&[]);
    for frame in 0..200 {
        peer.update();
        let is_own_and_new = |it: &Effect| it.tick == frame && matches!(it.event, EffectEvent::Game(_));
        assert!(peer.session.effects().iter().all(is_own_and_new));
    }
    assert!(peer.effects.len() > 50);
}

#[test]
fn playback_gives_the_same_stream_and_a_seek_gives_none() {
    let recorded = offline(0, 1_200);
    let (mut replay, mut world) = (recorded.replay(), World::default());
    let mut watch = |replay: &mut Replay, from, frames| {
        replay.seek(&mut world, from).unwrap();
        play(replay, &mut world, rules).unwrap();
        assert_eq!(replay.effects(), []);
        let mut effects = Vec::new();
        for _ in 0..frames {
            replay.update(milliseconds(40)).unwrap();
            play(replay, &mut world, rules).unwrap();
            effects.extend_from_slice(replay.effects());
        }
        assert_eq!(confirmed(&effects), truth(replay, from..world.tick(), false));
        effects
    };
    let effects = [(0, 600), (700, 50), (900, 50), (100, 50)].map(|(from, frames)| watch(&mut replay, from, frames));
    assert_eq!(effects[0], recorded.effects);
    assert!(lives(&effects.concat()).iter().all(|(_, outcome)| outcome.is_some()));

    verify(&mut replay, rules).unwrap();
    let first = 1_200 - u64::from(limits::MAX_REPLAY_EFFECT_TICKS);
    assert_eq!(confirmed(replay.effects()), truth(&replay, first..1_200, false));
}

#[test]
fn a_copy_of_a_tick_emits_until_the_next_is_asked_for() {
    let mut world = World::default();
    let mut session = Session::new(&world, &SessionSettings::offline(1)).unwrap();
    session.update(2 * FRAME);
    let (stale, mut copy) = (session.next_tick(&mut world).unwrap().unwrap().clone(), Tick::default());
    world.step();
    copy.emit(1, None, &[]).unwrap();
    copy.clone_from(session.next_tick(&mut world).unwrap().unwrap());
    stale.emit(2, None, &[]).unwrap();
    copy.emit(3, Some(BodyHandle::default()), &[9; 64]).unwrap();
    let refusal = copy.emit(4, None, &[0; 65]).unwrap_err().to_string();
    assert_eq!(refusal, "data: must have at most 64 bytes, but has 65");
    world.step();
    copy.emit(5, None, &7_u32.to_ne_bytes()).unwrap();
    assert!(session.next_tick(&mut world).unwrap().is_none());

    let expected = [Told::Game(3, None, vec![9; 64]), Told::Game(5, None, 7_u32.to_ne_bytes().into())];
    assert_eq!(confirmed(session.effects()), expected.map(|told| (1, told)));
    let EffectEvent::Game(last) = session.effects()[3].event else { unreachable!() };
    assert_eq!((last.read_data::<u32>().unwrap(), last.read_data::<u64>().is_err()), (7, true));
}

//! The arena for 10,000 ticks on a bad link, with a stall, and a player who leaves and rejoins.

mod play;

use detent_arena::*;
use detent_core::World;
use detent_net::*;
use play::{Corrections, Sight};
use std::collections::BTreeMap;
use std::time::Duration;

const FRAME: Duration = Duration::from_nanos(16_666_667);
const LAST_TICK: u64 = 10_000;
const SPECTATOR: u32 = 4;

/// What each player really pressed for each tick, kept apart from the sessions.
type Presses = BTreeMap<(u32, u64), [u8; 8]>;

type Peer = (World, Session, Corrections);

fn enter(peer: u32) -> Peer {
    let world = build_world().unwrap();
    let mut session = Session::new(&world, &SessionSettings::new(&[0, 1, 2, 3], peer)).unwrap();
    session.start_recording_in_memory().unwrap();
    (world, session, Corrections::default())
}

fn bad_link() -> SimulatedLink {
    let mut conditions = LinkConditions::default();
    (conditions.latency, conditions.jitter) = (Duration::from_millis(150), Duration::from_millis(30));
    (conditions.loss, conditions.reordering) = (0.1, 0.05);
    SimulatedLink::new(&conditions).unwrap()
}

fn run_frame(link: &mut SimulatedLink, (world, session, corrections): &mut Peer, presses: &mut Presses) {
    let peer = session.settings().local_peer;
    let input = bot_input(peer, world.tick()).to_bytes();
    if peer != SPECTATOR {
        session.set_input(peer, &input).unwrap();
    }
    link.receive(session);
    for back in 1..=session.update(FRAME) {
        presses.insert((peer, session.player(peer).unwrap().known_until - u64::from(back)), input);
    }
    link.send(session);
    while let Some(tick) = session.next_tick(world).unwrap() {
        simulate(world, tick).unwrap();
        corrections.watch(world);
    }
}

/// Simulates each tick once, without a session, after checking that its inputs are the ones pressed.
fn run_offline(replay: &Replay, presses: &Presses) -> (World, Vec<u64>, Vec<Sight>) {
    let mut world = build_world().unwrap();
    let (mut checksums, mut sights) = (vec![world.checksum()], Vec::new());
    for tick in (0..LAST_TICK).map(|number| replay.inputs_at(number).unwrap()) {
        for (player, input) in (0..).zip(tick.inputs()).filter_map(|(player, input)| Some((player, input?))) {
            assert_eq!(input, presses.get(&(player, tick.number())).unwrap_or(&[0; 8]));
        }
        simulate(&mut world, &tick).unwrap();
        checksums.push(world.checksum());
        sights.push(Sight::of(&world));
    }
    (world, checksums, sights)
}

#[test]
fn all_who_stay_confirm_the_checksums_of_an_offline_run() {
    let (mut link, mut presses) = (bad_link(), Presses::new());
    let mut peers: BTreeMap<u32, _> = (0..=SPECTATOR).map(|peer| (peer, enter(peer))).collect();
    let mut effects = BTreeMap::<u32, Vec<_>>::new();
    for frame in 0..10_500 {
        match frame {
            2_000 => link.stall(2, Duration::from_secs(2)).unwrap(),
            // The first player leads the match, so theirs is the hardest place to give up.
            4_000 => {
                let (_, mut session, _) = peers.remove(&0).unwrap();
                session.leave();
                link.send(&mut session);
            }
            5_000 => drop(peers.insert(0, enter(0))),
            _ => {}
        }
        link.update(FRAME);
        peers.values_mut().for_each(|peer| run_frame(&mut link, peer, &mut presses));
        for (peer, (_, session, _)) in &peers {
            let is_final = |effect: &&Effect| effect.status == EffectStatus::Confirmed && effect.tick < LAST_TICK;
            let confirmed = session.effects().iter().filter(is_final).map(|effect| (effect.tick, effect.event));
            effects.entry(*peer).or_default().extend(confirmed);
        }
    }

    let replay = Replay::from_bytes(peers[&1].1.recording()).unwrap();
    let (world, checksums, sights) = run_offline(&replay, &presses);
    for (&peer, (_, session, corrections)) in &peers {
        let first_tick = if peer == 0 { 5_100 } else { 0 };
        assert!((first_tick..=LAST_TICK).all(|tick| session.checksum_at(tick) == Some(checksums[tick as usize])));
        assert!(session.desync().is_none() && (peer == SPECTATOR || session.statistics().rollbacks > 100));
        println!("peer {peer}: tick {}, {:?}", session.confirmed_tick(), session.statistics());
        if peer != SPECTATOR {
            corrections.check_that_every_kind_happened();
        }
    }
    assert!(replay.stints().iter().map(|stint| stint.player).eq([0, 1, 2, 3, 0]));
    // Each half by itself, so that a car that gets stuck for good does not pass.
    for half in sights.chunks(sights.len() / 2) {
        play::check_that_all_walked_and_jumped(half);
        play::check_that_the_car_was_driven(half, 1);
    }
    play::check_that_the_car_was_driven(&sights, 2);
    let game: Game = world.read_game_data().unwrap();
    assert!(game.shots.iter().all(|&shots| shots > 100) && world.body_count() < 30);
    assert!((2..=SPECTATOR).all(|peer| effects[&peer] == effects[&1]));
    let shots =
        effects[&1].iter().filter(|(_, event)| matches!(event, EffectEvent::Game(it) if it.event_type == FIRED));
    assert_eq!(shots.count() as u32, game.shots.iter().sum::<u32>());
}

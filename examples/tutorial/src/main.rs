//! Two players shoot past crates into a goal, over a bad network.

use bytemuck::{Pod, Zeroable};
use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{CharacterInput, EventType, World};
use detent_net::{EffectEvent, EffectStatus, LinkConditions, Replay, Session, SessionSettings};
use detent_net::{SimulatedLink, StandardInput, Tick};
use detent_scene::{Prefab, Scene};
use std::time::Duration;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

// The `user_data` of parts in level.json and shot.json.
const PLAYER_IDS: [u64; 2] = [1, 2];
const GOAL_ID: u64 = 100;
const BALL_ID: u64 = 1;

/// What never changes in play.
struct Game {
    level: Scene,
    shot: Prefab,
}

/// Kept in the world, so that it rolls back.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct State {
    scores: [u32; 2],
    reloaded_at: [u64; 2],
}

/// Kept on each shot's body.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Shot {
    expires_at: u64,
    player: u64,
}

const FIRE_BUTTON: u16 = 1;
const FIRED_EVENT: u32 = 1;
const RELOAD_TICKS: u64 = 30;
const SHOT_TICKS: u64 = 90;

fn simulate(game: &Game, world: &mut World, tick: &Tick) -> Result {
    let mut state: State = world.read_game_data()?;
    for player in 0..tick.player_count() {
        control(game, world, tick, player, &mut state)?;
    }
    world.step();
    settle_shots(game, world, &mut state)?;
    Ok(world.write_game_data(&state)?)
}

fn control(game: &Game, world: &mut World, tick: &Tick, player: u32, state: &mut State) -> Result {
    let input = tick.standard_input(player)?.unwrap_or_default();
    let character = world.find_character(PLAYER_IDS[player as usize]).ok_or("the level lacks a player")?;
    world.set_character_input(character, &CharacterInput::new(Vec3::X * input.move_x - Vec3::Z * input.move_y))?;

    let reloaded_at = &mut state.reloaded_at[player as usize];
    if input.buttons & FIRE_BUTTON != 0 && tick.number() >= *reloaded_at {
        *reloaded_at = tick.number() + RELOAD_TICKS;
        let pose = Pose::new(world.character_state(character)?.position, Quat::from_axis_angle(Vec3::Y, input.yaw));
        let instance = game.shot.spawn(world, pose, player.into())?;
        let ball = game.shot.find_body(world, instance, BALL_ID).ok_or("the shot lacks a ball")?;
        world.write_body_game_data(ball, &Shot { expires_at: tick.number() + SHOT_TICKS, player: player.into() })?;
        tick.emit(FIRED_EVENT, Some(world.character_body(character)?), &[])?;
    }
    Ok(())
}

fn settle_shots(game: &Game, world: &mut World, state: &mut State) -> Result {
    let entries = world.events().filter(|event| event.event_type == EventType::TriggerEnter);
    let in_goal: Vec<_> = entries.filter(|event| event.user_data[0] == GOAL_ID).map(|event| event.bodies[1]).collect();
    for instance in detent_scene::instances(world) {
        let ball = game.shot.find_body(world, instance, BALL_ID).ok_or("the shot lacks a ball")?;
        let shot: Shot = world.read_body_game_data(ball)?;
        let scored = in_goal.contains(&ball);
        state.scores[shot.player as usize] += u32::from(scored);
        if scored || world.tick() >= shot.expires_at {
            detent_scene::despawn(world, instance);
        }
    }
    Ok(())
}

const FRAME: Duration = Duration::from_micros(16_667);
const LAST_TICK: u64 = 600;

/// One machine. Player 0 is on peer 0, and player 1 on peer 1.
struct Peer {
    world: World,
    session: Session,
}

fn start(game: &Game, peer: u32) -> Result<Peer> {
    let (world, mut settings) = (game.level.create_world(), SessionSettings::new(&[0, 1], peer));
    settings.game_hash = detent_scene::combine_hashes(world.checksum(), game.shot.hash());
    Ok(Peer { session: Session::new(&world, &settings)?, world })
}

fn frame(game: &Game, Peer { world, session }: &mut Peer, link: &mut SimulatedLink) -> Result {
    let player = session.settings().local_peer;
    session.set_standard_input(player, &gamepad(player, world.tick()))?;
    link.receive(session);
    session.update(FRAME);
    link.send(session);
    while let Some(tick) = session.next_tick(world)? {
        simulate(game, world, tick)?;
    }
    match (session.ending(), session.desync()) {
        (Some(ending), _) => Err(ending.message.clone().into()),
        (_, Some(desync)) => Err(format!("the peers differ at tick {}", desync.tick).into()),
        _ => Ok(()),
    }
}

/// Stands in for a gamepad: it strafes to and fro, and fires in bursts.
fn gamepad(player: u32, time: u64) -> StandardInput {
    let time = time as i64 + 25 * i64::from(player);
    StandardInput {
        move_x: if time % 120 < 60 { Fix128::HALF } else { -Fix128::HALF },
        yaw: Fix128::from_ratio(time / 40 % 3 - 1, 10),
        buttons: if time % 50 < 10 { FIRE_BUTTON } else { 0 },
        ..StandardInput::default()
    }
}

fn play_sounds(session: &Session) {
    for effect in session.effects() {
        match (effect.status, effect.event) {
            (EffectStatus::Predicted, EffectEvent::Game(event)) if event.event_type == FIRED_EVENT => {
                println!("sound {}: a bang", effect.id);
            }
            (EffectStatus::Predicted, EffectEvent::Engine(event)) if event.event_type == EventType::ContactBegin => {
                println!("sound {}: a thud at {:.1} m/s", effect.id, event.closing_speed);
            }
            (EffectStatus::Cancelled, _) => println!("sound {}: fade it out", effect.id),
            _ => {}
        }
    }
}

fn main() -> Result {
    let game = Game { level: detent_scene::load_file("level.json")?, shot: Prefab::load_file("shot.json", 0)? };
    let mut conditions = LinkConditions::default();
    (conditions.latency, conditions.loss) = (Duration::from_millis(80), 0.1);
    let mut link = SimulatedLink::new(&conditions)?;
    let mut peers = [start(&game, 0)?, start(&game, 1)?];

    peers[0].session.start_recording_in_memory()?;
    while peers.iter().any(|peer| peer.session.confirmed_tick() < LAST_TICK) {
        link.update(FRAME);
        peers.iter_mut().try_for_each(|peer| frame(&game, peer, &mut link))?;
        play_sounds(&peers[0].session);
    }
    peers[0].session.stop_recording()?;

    let [first, second] = peers.map(|peer| peer.session);
    println!("the score is {:?}", first.read_confirmed_game_data::<State>()?.scores);
    println!("the peers agree: {}", first.checksum_at(LAST_TICK) == second.checksum_at(LAST_TICK));

    let (mut replay, mut world) = (Replay::from_bytes(first.recording())?, World::default());
    replay.seek(&mut world, 0)?;
    replay.play_to(LAST_TICK)?;
    while let Some(tick) = replay.next_tick(&world)? {
        simulate(&game, &mut world, tick)?;
    }
    println!("so does the replay: {}", Some(world.checksum()) == second.checksum_at(LAST_TICK));
    Ok(())
}

//! One peer of the arena, on loopback UDP, with a bot at the controls.

use clap::{Parser, Subcommand};
use detent_arena::{GAME_HASH, PLAYERS, bot_input, build_world, simulate};
use detent_core::World;
use detent_net::{LinkConditions, Replay, Session, SessionSettings, SessionState, UdpTransport};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A peer plays on for this many ticks, so that the others have all its inputs for the last tick that counts.
const OVERTIME: u64 = 60;

/// An example game for four processes.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play as one peer, record arena-PEER.replay, and print the checksum of the last tick
    Play {
        /// 0 to 3 play, and a higher number watches
        peer: u16,
        /// Each peer listens at this port plus its number
        first_port: u16,
        /// The tick after which it leaves. Start it again to rejoin
        last_tick: u64,
        /// How many times as fast as real time
        #[arg(default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
        speed: u32,
        /// With 1, packets take 150 ms, jitter, overtake each other, and a tenth are lost
        #[arg(default_value_t = 0)]
        bad_link: u8,
    },
    /// Play a replay offline, and print the checksum of a tick
    Verify { replay: PathBuf, tick: u64 },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Play { peer, first_port, last_tick, speed, bad_link } => {
            connect(peer, first_port, bad_link != 0).and_then(|udp| play(peer.into(), udp, last_tick, speed))
        }
        Command::Verify { replay, tick } => verify(&replay, tick),
    };
    outcome.map_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn connect(peer: u16, first_port: u16, is_bad: bool) -> Result<UdpTransport> {
    let address =
        |peer: u16| first_port.checked_add(peer).map(|port| (Ipv4Addr::LOCALHOST, port)).ok_or("no such port");
    let mut udp = UdpTransport::bind(address(peer)?)?;
    for other in 0..PLAYERS as u16 {
        udp.set_peer_address(other.into(), address(other)?)?;
    }
    if is_bad {
        let mut conditions = LinkConditions::default();
        (conditions.latency, conditions.jitter) = (Duration::from_millis(150), Duration::from_millis(30));
        (conditions.loss, conditions.reordering, conditions.seed) = (0.1, 0.05, peer.into());
        udp.set_conditions(&conditions)?;
    }
    Ok(udp)
}

fn play(peer: u32, mut udp: UdpTransport, last_tick: u64, speed: u32) -> Result<()> {
    let (mut world, mut settings) = (build_world()?, SessionSettings::new(&[0, 1, 2, 3], peer));
    settings.game_hash = GAME_HASH;
    // The session's clock runs fast, but the other processes start and stall in real time.
    settings.connect_timeout *= speed;
    settings.disconnect_timeout *= speed;
    let mut session = Session::new(&world, &settings)?;
    session.start_recording_to_file(format!("arena-{peer}.replay"))?;
    let mut last_frame = Instant::now();
    while session.confirmed_tick() < last_tick.saturating_add(OVERTIME) {
        std::thread::sleep((FRAME / speed).saturating_sub(last_frame.elapsed()));
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        frame(&mut session, &mut udp, &mut world, elapsed * speed)?;
        // A spectator's overtime ends when the players go.
        if session.confirmed_tick() >= last_tick && session.state() != SessionState::Running {
            break;
        }
        if let Some(ending) = session.ending() {
            return Err(ending.message.clone().into());
        }
    }
    session.leave();
    udp.send(&mut session);
    session.stop_recording()?;
    report(last_tick, session.checksum_at(last_tick).ok_or("it joined after the last tick")?)
}

fn frame(session: &mut Session, udp: &mut UdpTransport, world: &mut World, elapsed: Duration) -> Result<()> {
    let peer = session.settings().local_peer;
    if peer < PLAYERS as u32 {
        session.set_input(peer, &bot_input(peer, world.tick()).to_bytes())?;
    }
    udp.receive(session);
    session.update(elapsed);
    udp.send(session);
    while let Some(tick) = session.next_tick(world)? {
        simulate(world, tick)?;
    }
    // A game with a screen would now draw `session.draw_poses(world)`, and play the predicted `session.effects()`.
    let Some(desync) = session.desync() else { return Ok(()) };
    std::fs::write(format!("arena-{peer}.snapshot"), desync.snapshot()?)?;
    let message = format!("desync with peer {} at tick {}; see arena-{peer}.snapshot", desync.peer, desync.tick);
    // The farewell carries the last checksums, so the others keep their snapshots too.
    session.leave();
    udp.send(session);
    Err(message.into())
}

fn verify(path: &Path, tick: u64) -> Result<()> {
    let (mut replay, mut world) = (Replay::open(path)?, World::default());
    replay.seek(&mut world, replay.first_tick())?;
    replay.play_to(tick)?;
    while let Some(tick) = replay.next_tick(&world)? {
        simulate(&mut world, tick)?;
    }
    report(tick, world.checksum())
}

fn report(tick: u64, checksum: u64) -> Result<()> {
    println!("tick {tick}: checksum {checksum:016x}");
    Ok(())
}

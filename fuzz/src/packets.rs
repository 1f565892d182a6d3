//! Packets. An input is the script of a match in memory, in which real packets are forged, repeated and lost, and peers
//! stall, leave and start again. So every state of a session is reached, and no socket is opened.

use crate::{Dice, Target, extremes, script};
use bytemuck::{Pod, Zeroable, cast_slice};
use detent_core::World;
use detent_net::limits::MAX_PACKET_SIZE;
use detent_net::{Packet, Session, SessionSettings};
use std::time::Duration;
use xxhash_rust::xxh3::xxh3_64;

pub const TARGET: Target = Target { name: "packets", run, seeds, mutate };

/// Two founders, a late player and a spectator.
const PEERS: usize = 4;
const MOST_ACTIONS: usize = 48;
/// The bytes of a packet before its message, and after it.
const ENVELOPE_SIZE: usize = 21;
const HASH_SIZE: usize = 4;
/// More in one frame is a hang: the longest frame, the deepest rollback and catching up are far below it.
const MOST_TICKS_A_FRAME: usize = 10_000;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Action {
    kind: u8,
    peer: u8,
    /// A place in a message, or a number of frames.
    place: u8,
    /// How many bytes of the value count, or the length of a frame.
    size: u8,
    value: [u8; 8],
}

mod kind {
    pub const FRAMES: u8 = 0;
    pub const START: u8 = 1;
    pub const LEAVE: u8 = 2;
    pub const CUT_OFF: u8 = 3;
    pub const REPEAT: u8 = 4;
    pub const OVERWRITE: u8 = 5;
    pub const ADD: u8 = 6;
    pub const REPLACE_TAIL: u8 = 7;
    pub const COUNT: u8 = 8;
}

struct Peer {
    world: World,
    session: Session,
    /// It neither sends nor receives.
    is_cut_off: bool,
    /// What happens to the packets of its next frame that has any.
    forgeries: Vec<Action>,
    sent: Vec<Packet>,
}

impl Peer {
    fn new(number: usize, choices: [u8; 8]) -> Self {
        let mut world = World::default();
        // A snapshot of more than one chunk.
        world.set_game_data(&[0; 1_500]).unwrap();
        let mut settings = SessionSettings::new(&[0, 1, 2, 1], number as u32);
        (settings.late_peers, settings.input_size) = (vec![2], 2);
        settings.input_delay = [2, 0, 9, 120][usize::from(choices[0] % 4)];
        settings.max_prediction = [12, 0, 1, 120][usize::from(choices[1] % 4)];
        settings.disconnect_timeout = Duration::from_millis([2_000, 300][usize::from(choices[2] % 2)]);
        settings.game_hash = u64::from(choices[3] == u8::MAX);
        let mut session = Session::new(&world, &settings).unwrap();
        if choices[4] % 2 == 1 {
            session.start_recording_in_memory().unwrap();
        }
        Self { world, session, is_cut_off: false, forgeries: Vec::new(), sent: Vec::new() }
    }

    fn play_frame(&mut self, elapsed: Duration) -> Vec<Packet> {
        let Self { world, session, .. } = self;
        for player in 0..4 {
            let _ = session.set_input(player, &[(world.tick() / 5) as u8, 0]);
        }
        session.update(elapsed);
        for count in 0.. {
            assert!(count < MOST_TICKS_A_FRAME, "the frame does not end");
            let Ok(Some(tick)) = session.next_tick(world) else { break };
            let sum = tick.inputs().flatten().flatten().fold(world.game_data()[0], |sum, &it| sum.wrapping_add(it));
            let _ = tick.emit(1, None, &[sum % 2]);
            world.set_game_data(&[sum; 1_500]).unwrap();
            world.step();
        }
        let _ = (session.statistics(), session.download_progress(), session.draw_poses(world).count());
        (0..4).for_each(|player| drop(session.player(player)));
        let mut packets: Vec<_> = std::iter::from_fn(|| session.poll_packet()).collect();
        assert!(packets.iter().all(|packet| packet.bytes.len() <= MAX_PACKET_SIZE as usize));
        if !packets.is_empty() {
            for forgery in self.forgeries.drain(..) {
                packets.iter_mut().for_each(|packet| forge(&mut packet.bytes, forgery));
            }
        }
        self.sent.extend(packets.iter().cloned());
        packets
    }
}

fn forge(packet: &mut Vec<u8>, Action { kind, place, size, value, .. }: Action) {
    packet.truncate(packet.len() - HASH_SIZE);
    let start = ENVELOPE_SIZE + usize::from(place) % (packet.len() - ENVELOPE_SIZE + 1);
    let (tail, size) = (&mut packet[start..], usize::from(size) % 8 + 1);
    match (kind % kind::COUNT, tail.first_chunk_mut()) {
        (kind::ADD, Some(old)) => *old = u64::from_le_bytes(*old).wrapping_add(u64::from_le_bytes(value)).to_le_bytes(),
        (kind::REPLACE_TAIL, _) => {
            drop(packet.splice(start.., value.into_iter().chain([0; 24]).take(usize::from(place) / 8 + size)))
        }
        _ => tail.iter_mut().zip(value).take(size).for_each(|(byte, new)| *byte = new),
    }
    packet.truncate(MAX_PACKET_SIZE as usize - HASH_SIZE);
    packet.extend((xxh3_64(packet) as u32).to_le_bytes());
}

struct Match([Option<Peer>; PEERS]);

impl Match {
    fn act(&mut self, action: Action) {
        let number = usize::from(action.peer) % PEERS;
        match (action.kind % kind::COUNT, &mut self.0[number]) {
            (kind::FRAMES, _) => self.play_frames(action.place % 16 + 1, Duration::from_millis(action.size.into())),
            (kind::START, peer) => *peer = Some(Peer::new(number, action.value)),
            (_, None) => {}
            (kind::LEAVE, Some(peer)) => peer.session.leave(),
            (kind::CUT_OFF, Some(peer)) => peer.is_cut_off = !peer.is_cut_off,
            (kind::REPEAT, Some(peer)) => {
                if let Some(packet) = peer.sent.get(usize::from(action.place)).cloned() {
                    self.deliver(number, &packet);
                }
            }
            (_, Some(peer)) => peer.forgeries.push(action),
        }
    }

    fn play_frames(&mut self, count: u8, elapsed: Duration) {
        for from in (0..count).flat_map(|_| 0..PEERS) {
            let Some(peer) = &mut self.0[from] else { continue };
            let packets = peer.play_frame(elapsed);
            if !peer.is_cut_off {
                packets.iter().for_each(|packet| self.deliver(from, packet));
            }
        }
    }

    fn deliver(&mut self, from: usize, packet: &Packet) {
        if let Some(Some(Peer { session, is_cut_off: false, .. })) = self.0.get_mut(packet.peer as usize) {
            session.push_packet(from as u32, &packet.bytes);
        }
    }
}

fn run(bytes: &[u8]) {
    let mut game = Match(std::array::from_fn(|number| (number < 2).then(|| Peer::new(number, [0; 8]))));
    // The input is also a packet as it stands.
    game.0[0].iter_mut().for_each(|peer| peer.session.push_packet(1, bytes));
    script::read(bytes, MOST_ACTIONS).into_iter().for_each(|action| game.act(action));
    game.play_frames(4, Duration::from_millis(17));
}

/// Joining early, joining so late that it takes a download, a leader that times out, and one that leaves and returns.
fn seeds() -> Vec<Vec<u8>> {
    let act = |kind, peer| Action { kind, peer, value: [0, 0, 1, 0, 1, 0, 0, 0], ..Action::zeroed() };
    let frames = |count: u8, size| Action { kind: kind::FRAMES, place: count - 1, size, ..Action::zeroed() };
    let [one, some, long] = [frames(1, 17), frames(8, 17), frames(13, 250)];
    let [player, spectator] = [2, 3].map(|peer| act(kind::START, peer));
    let scripts: [&[Action]; 5] = [
        &[one, one, one, some],
        &[spectator, some, player, one, one, some, some, some],
        &[long, long, player, spectator, one, one, one, one, one, some, some],
        &[player, spectator, some, some, act(kind::CUT_OFF, 0), long, act(kind::CUT_OFF, 0), some, some],
        &[player, some, some, act(kind::LEAVE, 0), some, act(kind::START, 0), some, some, some],
    ];
    scripts.map(|script| cast_slice(script).to_vec()).into()
}

fn mutate(bytes: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    Some(script::mutate(script::read(bytes, MOST_ACTIONS), dice, |old: Option<Action>, dice| {
        let [kind, peer, place, size, ..] = dice.bits().to_le_bytes();
        let value = [extremes::whole(dice), extremes::whole(dice).wrapping_neg(), dice.below(300) as u64];
        let (kind, peer) = old.map_or((dice.choose([kind, kind::OVERWRITE, kind::ADD]), peer), |it| (it.kind, it.peer));
        Action { kind, peer, place, size, value: dice.choose(value).to_le_bytes() }
    }))
}

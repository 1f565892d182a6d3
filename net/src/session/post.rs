//! Messages as packets: the envelope, its checks, and the queues between the session and the game's transport.

use super::message::Message;
use super::report::SessionStatistics;
use super::settings::SessionSettings;
use crate::limits::{MAX_PACKET_SIZE, MAX_PEERS};
use borsh::{BorshDeserialize, BorshSerialize};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use xxhash_rust::xxh3::xxh3_64;

/// Two letters, and the version of the protocol.
const PREFIX: [u8; 3] = *b"DT\x01";
/// Beyond this many waiting packets, the oldest are lost, as on a network.
const MOST_WAITING: usize = 4096;
/// The nonce of a session that has not been heard yet.
pub const UNKNOWN: u32 = 0;

/// Bytes for the game to send to a peer. They may be lost, repeated or reordered on the way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// The peer to send them to.
    pub peer: u32,
    /// At most [`MAX_PACKET_SIZE`] of them.
    pub bytes: Vec<u8>,
}

/// One session of a peer. The nonce is random, so that a peer which rejoins is not taken for its earlier self.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub peer: u32,
    pub nonce: u32,
}

/// It follows the prefix. After it come the message, and the low 32 bits of the XXH3 of all before.
#[derive(BorshSerialize, BorshDeserialize)]
struct Envelope {
    match_id: u64,
    from: (u8, u32),
    to: (u8, u32),
}

pub enum Fault {
    Malformed,
    Oversized,
    Foreign,
    Stale,
}

pub struct Post {
    pub own: Address,
    match_id: u64,
    pub inbox: VecDeque<(Address, Message)>,
    pub outbox: VecDeque<Packet>,
    pub statistics: SessionStatistics,
}

impl Post {
    pub fn new(settings: &SessionSettings) -> Self {
        let nonce = (RandomState::new().hash_one(settings.local_peer) as u32).max(UNKNOWN + 1);
        let (inbox, outbox, statistics) = Default::default();
        Self {
            own: Address { peer: settings.local_peer, nonce },
            match_id: settings.match_id,
            inbox,
            outbox,
            statistics,
        }
    }

    pub fn send(&mut self, to: Address, message: &Message) {
        let [from, to_address] = [self.own, to].map(|address| (address.peer as u8, address.nonce));
        let envelope = Envelope { match_id: self.match_id, from, to: to_address };
        let mut bytes = borsh::to_vec(&(PREFIX, envelope, message)).expect("a packet fits in memory");
        bytes.extend_from_slice(&hash(&bytes));
        debug_assert!(bytes.len() <= MAX_PACKET_SIZE as usize);
        self.statistics.packets_sent += 1;
        self.statistics.bytes_sent += bytes.len() as u64;
        enqueue(&mut self.outbox, Packet { peer: to.peer, bytes });
    }

    /// Queues a sound packet whose sender the transport vouches for, and counts any other.
    pub fn receive(&mut self, bytes: &[u8], settings: &SessionSettings, is_sender: impl FnOnce(u32) -> bool) {
        self.statistics.packets_received += 1;
        match self.open(bytes, settings) {
            Ok((from, message)) if is_sender(from.peer) => enqueue(&mut self.inbox, (from, message)),
            Ok(_) => self.count(Fault::Foreign),
            Err(fault) => self.count(fault),
        }
    }

    pub fn count(&mut self, fault: Fault) {
        *match fault {
            Fault::Malformed => &mut self.statistics.malformed_packets,
            Fault::Oversized => &mut self.statistics.oversized_packets,
            Fault::Foreign => &mut self.statistics.foreign_packets,
            Fault::Stale => &mut self.statistics.stale_packets,
        } += 1;
    }

    fn open(&self, bytes: &[u8], settings: &SessionSettings) -> Result<(Address, Message), Fault> {
        require(bytes.len() <= MAX_PACKET_SIZE as usize, Fault::Oversized)?;
        require(bytes.starts_with(&PREFIX), Fault::Foreign)?;
        let (covered, _) =
            bytes.split_last_chunk().filter(|(it, stated)| hash(it) == **stated).ok_or(Fault::Malformed)?;
        let mut rest = covered.get(PREFIX.len()..).ok_or(Fault::Malformed)?;
        let envelope = Envelope::deserialize(&mut rest).map_err(|_| Fault::Malformed)?;
        let [from, to] = [envelope.from, envelope.to].map(|(peer, nonce)| Address { peer: peer.into(), nonce });
        let is_other_peer = from.peer < MAX_PEERS && from.peer != self.own.peer;
        require(envelope.match_id == self.match_id && to.peer == self.own.peer && is_other_peer, Fault::Foreign)?;
        let message: Message = borsh::from_slice(rest).map_err(|_| Fault::Malformed)?;
        require(to == self.own || matches!(message, Message::Hello { .. }), Fault::Stale)?;
        require(message.is_sound(settings), Fault::Malformed)?;
        Ok((from, message))
    }
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

fn hash(covered: &[u8]) -> [u8; 4] {
    (xxh3_64(covered) as u32).to_le_bytes()
}

fn enqueue<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() == MOST_WAITING {
        queue.pop_front();
    }
    queue.push_back(item);
}

//! Packets, for a game that carries them itself.

use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_net::{Packet, Session};

/// Names bytes for the game to send to a peer. Create one, and have `detent_session_poll_packet` fill it again and
/// again. The bytes may be lost, repeated or reordered on the way. Authentication and encryption are the transport's
/// job.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentPacket {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Packet {
    type Handle = DetentPacket;
    const NAME: &'static str = "packet";
}

/// Creates an empty packet, to be filled.
pub fn packet_create() -> Packet {
    Packet::default()
}

/// Destroys a packet.
pub fn packet_destroy(packet: DetentPacket) -> Result<()> {
    registry::remove::<Packet>(packet)
}

/// Whether the packet exists: it was created, and has not been destroyed.
pub fn packet_is_valid(packet: DetentPacket) -> bool {
    registry::contains::<Packet>(packet)
}

/// The peer to send a packet to.
pub fn packet_get_peer(packet: &Packet) -> u32 {
    packet.peer
}

/// A packet's bytes: at most 1,200.
pub fn packet_get_bytes(packet: &Packet) -> Vec<u8> {
    packet.bytes.clone()
}

/// Fills `packet` with the next to send, and tells whether there is one. Call it after each `detent_session_update`
/// until there is none.
pub fn session_poll_packet(session: &mut Session, packet: &mut Packet) -> bool {
    session.poll_packet().map(|next| *packet = next).is_some()
}

/// Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped and
/// counted. The session trusts the transport on who sent it.
pub fn session_push_packet(session: &mut Session, peer: u32, bytes: &[u8]) {
    session.push_packet(peer, bytes);
}

//! Packets as UDP datagrams.

use super::*;
use crate::error::{Error, Result};
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_net::{Session, UdpTransport};

/// Names a UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse
/// NATs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentUdpTransport {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for UdpTransport {
    type Handle = DetentUdpTransport;
    const NAME: &'static str = "UDP transport";
}

/// Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.
pub fn udp_transport_create(address: &str) -> Result<UdpTransport> {
    UdpTransport::bind(address).map_err(|error| Error::from(error).about(address))
}

/// Closes the socket, and destroys the transport.
pub fn udp_transport_destroy(transport: DetentUdpTransport) -> Result<()> {
    registry::remove::<UdpTransport>(transport)
}

/// Whether the transport exists: it was created, and has not been destroyed.
pub fn udp_transport_is_valid(transport: DetentUdpTransport) -> bool {
    registry::contains::<UdpTransport>(transport)
}

/// The address that a transport listens at.
pub fn udp_transport_get_local_address(transport: &UdpTransport) -> Result<String> {
    Ok(transport.local_address()?.to_string())
}

/// Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
///
/// A peer without an address, such as a spectator, is answered wherever it connects from.
pub fn udp_transport_set_peer_address(transport: &mut UdpTransport, peer: u32, address: &str) -> Result<()> {
    transport.set_peer_address(peer, address).map_err(|error| Error::from(error).about(address))
}

/// Makes what a transport sends suffer a bad link too, for testing.
pub fn udp_transport_set_conditions(transport: &mut UdpTransport, conditions: &DetentLinkConditions) -> Result<()> {
    Ok(transport.set_conditions(&conditions.to_core()?)?)
}

/// Gives a session the packets that have come. It never blocks.
pub fn udp_transport_receive(transport: &mut UdpTransport, session: &mut Session) {
    transport.receive(session);
}

/// Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
pub fn udp_transport_send(transport: &mut UdpTransport, session: &mut Session) {
    transport.send(session);
}

/// Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone denies
/// the game its network.
pub fn udp_transport_get_last_send_error(transport: &UdpTransport) -> String {
    transport.last_send_error().map(ToString::to_string).unwrap_or_default()
}

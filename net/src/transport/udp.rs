//! Packets as UDP datagrams.

use super::conditions::{LinkConditions, Weather};
use crate::error::{Result, invalid};
use crate::session::{Packet, Session, check_peer};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, ToSocketAddrs, UdpSocket};

/// Room for any datagram, so that an oversized one is seen as such on every system.
const BUFFER_SIZE: usize = 1 << 16;
/// So that a flood cannot keep a frame from ending.
const MOST_DATAGRAMS: usize = 4096;

/// A UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse NATs.
#[derive(Debug)]
pub struct UdpTransport {
    socket: UdpSocket,
    given: BTreeMap<u32, SocketAddr>,
    learned: BTreeMap<u32, SocketAddr>,
    outgoing: Weather<Packet>,
    buffer: Vec<u8>,
    last_send_error: Option<io::Error>,
}

impl UdpTransport {
    /// Opens a socket at an address such as `"0.0.0.0:7000"`. With port 0 the system picks one.
    pub fn bind(address: impl ToSocketAddrs) -> Result<Self> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        let (given, learned, outgoing) = Default::default();
        Ok(Self { socket, given, learned, outgoing, buffer: vec![0; BUFFER_SIZE], last_send_error: None })
    }

    /// The address that it listens at.
    pub fn local_address(&self) -> Result<SocketAddr> {
        Ok(self.socket.local_addr()?)
    }

    /// Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
    ///
    /// A peer without an address, such as a spectator, is answered wherever it connects from.
    pub fn set_peer_address(&mut self, peer: u32, address: impl ToSocketAddrs) -> Result<()> {
        check_peer("peer", peer)?;
        let is_ipv4 = self.local_address()?.is_ipv4();
        let other_family =
            || invalid("address", format!("must be IPv{}, as the socket is", if is_ipv4 { 4 } else { 6 }));
        let address = address.to_socket_addrs()?.find(|it| it.is_ipv4() == is_ipv4).ok_or_else(other_family)?;
        self.given.insert(peer, address);
        Ok(())
    }

    /// Makes what it sends suffer a bad link too, for testing.
    pub fn set_conditions(&mut self, conditions: &LinkConditions) -> Result<()> {
        self.outgoing.set_conditions(conditions)
    }

    /// Gives a session the packets that have come. It never blocks.
    pub fn receive(&mut self, session: &mut Session) {
        for _ in 0..MOST_DATAGRAMS {
            match self.socket.recv_from(&mut self.buffer) {
                Ok((length, address)) => session.push_unattributed(&self.buffer[..length], |peer, is_connected| {
                    if !is_connected && !self.given.contains_key(&peer) {
                        self.learned.insert(peer, address);
                    }
                    self.given.get(&peer).or(self.learned.get(&peer)) == Some(&address)
                }),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // Windows reports here that an earlier datagram found no listener, which the session will find out.
                Err(_) => {}
            }
        }
    }

    /// Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
    pub fn send(&mut self, session: &mut Session) {
        while let Some(packet) = session.poll_packet() {
            self.outgoing.send(session.now(), packet);
        }
        // An ended session may never be updated again, so its farewells do not wait for their time.
        let now = if session.ending().is_some() { std::time::Duration::MAX } else { session.now() };
        while let Some(Packet { peer, bytes }) = self.outgoing.next_arrival(now) {
            let unknown = || io::Error::new(ErrorKind::NotFound, "its address is not known");
            let address = self.given.get(&peer).or(self.learned.get(&peer)).ok_or_else(unknown);
            if let Err(error) = address.and_then(|address| self.socket.send_to(&bytes, address)) {
                self.last_send_error =
                    Some(io::Error::new(error.kind(), format!("cannot send to peer {peer}: {error}")));
            }
        }
    }

    /// Why the latest packet that could not be sent was lost. It may explain a timeout, as when a phone denies the
    /// game its network.
    pub fn last_send_error(&self) -> Option<&io::Error> {
        self.last_send_error.as_ref()
    }
}

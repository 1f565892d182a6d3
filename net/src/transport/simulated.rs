//! A network between sessions of one program.

use super::conditions::{LinkConditions, Weather};
use crate::error::Result;
use crate::session::{Packet, Session, check_peer};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// A peer that does not collect its packets loses those beyond this many, as with a socket.
const MOST_ARRIVED: usize = 1024;

/// Carries packets between the sessions of one program, as a bad network would. It has a clock of its own, so a test
/// runs as fast as it can compute, and the same way each time.
#[derive(Debug, Default)]
pub struct SimulatedLink {
    now: Duration,
    /// Each packet with its sender.
    on_the_way: Weather<(u32, Packet)>,
    arrived: BTreeMap<u32, VecDeque<(u32, Vec<u8>)>>,
    stalled_until: BTreeMap<u32, Duration>,
}

impl SimulatedLink {
    /// A link between any peers.
    pub fn new(conditions: &LinkConditions) -> Result<Self> {
        let mut link = Self::default();
        link.set_conditions(conditions).map(|()| link)
    }

    /// Changes how it treats packets from now on.
    pub fn set_conditions(&mut self, conditions: &LinkConditions) -> Result<()> {
        self.on_the_way.set_conditions(conditions)
    }

    /// Loses all that a peer sends or is sent, for some time from now.
    pub fn stall(&mut self, peer: u32, duration: Duration) -> Result<()> {
        check_peer("peer", peer)?;
        self.stalled_until.insert(peer, self.now.saturating_add(duration));
        Ok(())
    }

    /// Lets time pass. Call it once a frame, however many sessions there are.
    pub fn update(&mut self, elapsed: Duration) {
        self.now = self.now.saturating_add(elapsed);
        while let Some((from, Packet { peer, bytes })) = self.on_the_way.next_arrival(self.now) {
            let is_stalled = self.is_stalled(peer);
            let arrived = self.arrived.entry(peer).or_default();
            arrived.extend((!is_stalled && arrived.len() < MOST_ARRIVED).then_some((from, bytes)));
        }
    }

    /// Gives a session the packets that have reached its peer.
    pub fn receive(&mut self, session: &mut Session) {
        for (from, bytes) in self.arrived.remove(&session.settings().local_peer).unwrap_or_default() {
            session.push_packet(from, &bytes);
        }
    }

    /// Takes a session's packets, and puts them on their way.
    pub fn send(&mut self, session: &mut Session) {
        let from = session.settings().local_peer;
        while let Some(packet) = session.poll_packet() {
            if !self.is_stalled(from) {
                self.on_the_way.send(self.now, (from, packet));
            }
        }
    }

    fn is_stalled(&self, peer: u32) -> bool {
        self.stalled_until.get(&peer).is_some_and(|&until| self.now < until)
    }
}

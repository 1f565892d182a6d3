//! A network between sessions of one program.

use super::convert::to_duration;
use super::*;
use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_net::{Session, SimulatedLink};

/// Names a bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it
/// can compute, and the same way each time.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSimulatedLink {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for SimulatedLink {
    type Handle = DetentSimulatedLink;
    const NAME: &'static str = "simulated link";
}

/// Creates a link between any peers.
pub fn simulated_link_create(conditions: &DetentLinkConditions) -> Result<SimulatedLink> {
    Ok(SimulatedLink::new(&conditions.to_core()?)?)
}

/// Destroys a link.
pub fn simulated_link_destroy(link: DetentSimulatedLink) -> Result<()> {
    registry::remove::<SimulatedLink>(link)
}

/// Whether the link exists: it was created, and has not been destroyed.
pub fn simulated_link_is_valid(link: DetentSimulatedLink) -> bool {
    registry::contains::<SimulatedLink>(link)
}

/// Changes how a link treats packets from now on.
pub fn simulated_link_set_conditions(link: &mut SimulatedLink, conditions: &DetentLinkConditions) -> Result<()> {
    Ok(link.set_conditions(&conditions.to_core()?)?)
}

/// Loses all that a peer sends or is sent, for some seconds from now.
pub fn simulated_link_stall(link: &mut SimulatedLink, peer: u32, seconds: f64) -> Result<()> {
    Ok(link.stall(peer, to_duration("seconds", seconds)?)?)
}

/// Lets some seconds pass. Call it once a frame, however many sessions there are.
pub fn simulated_link_update(link: &mut SimulatedLink, seconds: f64) -> Result<()> {
    link.update(to_duration("seconds", seconds)?);
    Ok(())
}

/// Gives a session the packets that have reached its peer.
pub fn simulated_link_receive(link: &mut SimulatedLink, session: &mut Session) {
    link.receive(session);
}

/// Takes a session's packets, and puts them on their way.
pub fn simulated_link_send(link: &mut SimulatedLink, session: &mut Session) {
    link.send(session);
}

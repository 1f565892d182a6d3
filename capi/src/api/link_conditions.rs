//! A bad network, for testing.

use super::convert::to_duration;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_net::LinkConditions;

/// How a simulated link treats each packet. The default is a perfect link. In C, start from
/// `detent_link_conditions_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct DetentLinkConditions {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// The mean time on the way, in one direction, in s. The ping is twice that.
    pub latency: f64,
    /// A packet takes up to this much more or less, in s.
    pub jitter: f64,
    /// The share of packets that are lost, from 0 to 1.
    pub loss: f64,
    /// The share that take up to 80 ms longer still, and so are overtaken.
    pub reordering: f64,
    /// The share that arrive twice.
    pub duplication: f64,
    /// The same seed and the same traffic give the same fates.
    pub seed: u64,
}

impl Growable for DetentLinkConditions {
    const FIRST_SIZE: usize = 56;
}

impl Definition for DetentLinkConditions {}

impl Default for DetentLinkConditions {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..Self::zeroed() }
    }
}

impl DetentLinkConditions {
    pub(super) fn to_core(self) -> Result<LinkConditions> {
        let mut conditions = LinkConditions::default();
        conditions.latency = to_duration("latency", self.latency)?;
        conditions.jitter = to_duration("jitter", self.jitter)?;
        conditions.loss = self.loss;
        conditions.reordering = self.reordering;
        conditions.duplication = self.duplication;
        conditions.seed = self.seed;
        Ok(conditions)
    }
}

/// The conditions of a perfect link.
pub fn link_conditions_default() -> DetentLinkConditions {
    DetentLinkConditions::default()
}

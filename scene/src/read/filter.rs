//! Lists of layers, and pairs that ignore each other.

use detent_core::limits::MAX_OBJECTS;

use super::entry::allow;
use super::index;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::stage::{Pair, Stage};

/// A bit for each layer of a list, or for all but those of `{"except": list}`. Many tools round a number of 64 bits.
pub fn layers(node: Node) -> Result<u64> {
    if node.is_object() {
        Ok(!listed_layers(node.object(&["except"])?.required("except")?)?)
    } else {
        listed_layers(node)
    }
}

fn listed_layers(list: Node) -> Result<u64> {
    if !list.is_list() {
        return Err(list.mismatch("a list of layers from 0 to 63, such as [0, 5]"));
    }
    let bit = |layer: Node| layer.whole().ok().and_then(|layer| 1_u64.checked_shl(layer));
    let mut bits = 0;
    list.for_each(|layer| bit(layer).map(|bit| bits |= bit).ok_or_else(|| layer.mismatch("a layer from 0 to 63")))?;
    Ok(bits)
}

/// A scene's `ignored`.
pub fn ignore_all(list: Node, stage: &mut Stage) -> Result<Vec<Pair>> {
    // Bodies and colliders each have that limit.
    list.at_most(MAX_OBJECTS)?.list(|node| {
        let pair = match node.is_list() {
            true => Pair { bodies: index::two_bodies(node, stage)?, colliders: None },
            false => index::pair(&node.object(&["bodies", "colliders"])?, stage)?,
        };
        stage.set_ignored(pair, true).map(|()| pair).map_err(|error| node.refusal(error))
    })
}

pub fn set_ignored(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["bodies", "colliders", "ignored"])?;
    let ignored = entry.optional("ignored", Node::boolean)?.unwrap_or(true);
    Ok(Operation::SetIgnored { pair: index::pair(entry, stage)?, ignored })
}

//! Collision filters, as layers and masks.

use std::collections::BTreeMap;

use super::extensions::Filter;
use super::fault::{PHYSICS, unsupported};
use super::text::{Fields, list};
use crate::error::Result;

/// Layer 0 is for colliders of no system, which every filter lets through.
const MOST_SYSTEMS: usize = 63;

/// The fields that each filter gives a collider. Each system that has members is a layer, in the order of its first mention.
pub fn fields(filters: &[Filter]) -> Result<Vec<Fields>> {
    let mut layers = BTreeMap::new();
    for system in filters.iter().flat_map(|filter| &filter.collision_systems) {
        let next = layers.len() + 1;
        if *layers.entry(system).or_insert(next) > MOST_SYSTEMS {
            let cause = format!("have more than {MOST_SYSTEMS} collision systems, which is the most that Detent takes");
            return Err(unsupported(format_args!("{PHYSICS}.collisionFilters"), cause));
        }
    }
    let bits =
        |systems: &[String]| systems.iter().flat_map(|it| layers.get(it)).fold(0, |bits, layer| bits | 1 << layer);
    let one = |filter: &Filter| {
        let (own, refused) = (bits(&filter.collision_systems), bits(&filter.not_collide_with_systems));
        let mask = match &filter.collide_with_systems {
            Some(systems) => Some(numbers((bits(systems) | 1) & !refused)),
            None => (refused != 0).then(|| Fields::default().with("except", numbers(refused)).to_string()),
        };
        Fields::default().with_some("layers", (own != 0).then(|| numbers(own))).with_some("mask", mask)
    };
    Ok(filters.iter().map(one).collect())
}

fn numbers(bits: u64) -> String {
    list((0..u64::BITS).filter(|layer| bits >> layer & 1 == 1))
}

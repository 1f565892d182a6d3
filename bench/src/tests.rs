//! Every engine in the list is given the scene that was meant.

use std::num::NonZeroUsize;
use std::ops::Range;

use detent_samples::{chains, churn, pile, pyramids, ragdolls, terrain};
use serde_json::Value;

use crate::ENGINES;
use crate::measure::{Contender, in_turns};
use crate::workload::Workload;

/// Checks the lowest dynamic body's height, in metres, in every engine.
fn assert_lowest(scene: fn() -> Value, steps: usize, expected: Range<f64>) {
    let workloads = [Workload::new("test", &scene()).unwrap()];
    let contenders: Vec<_> = ENGINES.iter().map(|runner| Contender { runner, threads: 1 }).collect();
    for measurement in in_turns(&workloads, &contenders, NonZeroUsize::MIN, steps.try_into().unwrap()).unwrap() {
        let lowest = measurement.heights.lowest;
        assert!(expected.contains(&lowest), "{}: {lowest} is outside {expected:?}", measurement.engine);
    }
}

#[test]
fn cubes_rest_on_the_ground() {
    assert_lowest(|| pyramids(1, 3), 60, 0.49..0.51);
}

#[test]
fn a_capsule_falls_on_its_side() {
    assert_lowest(|| pile(3, 2), 120, 0.14..0.16);
}

#[test]
fn the_mesh_stops_falling_bodies() {
    assert_lowest(|| terrain(2, 20), 120, -0.8..0.5);
}

/// The link's centre is 0.25 m from a pivot 2.5 m up, and a quarter swing takes about a third of a second.
#[test]
fn a_link_swings_below_its_pivot() {
    assert_lowest(|| chains(1, 1), 20, 2.24..2.26);
}

/// A bone's origin is its joint, and the thinnest is 4 cm in radius.
#[test]
fn a_ragdoll_lies_on_the_ground() {
    assert_lowest(|| ragdolls(1), 120, 0.02..0.1);
}

/// One body comes in each tick and lives for 30, in which it falls 1.25 m from a height of 3 m.
#[test]
fn the_timeline_adds_and_removes_bodies() {
    assert_lowest(|| churn(1, 30, 100), 100, 1.72..1.76);
}

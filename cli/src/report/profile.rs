//! What `--profile` adds to a report.

use detent_core::{Counters, MemoryUsage, World};
use serde::{Serialize, Serializer};

use crate::stopwatch::mean_milliseconds;

#[derive(Serialize)]
pub struct ProfileReport {
    pub(super) ms_per_step: f64,
    pub(super) slowest_step_ms: f64,
    /// The mean time of each in a step.
    pub(super) phases_ms: Rows<f64>,
    pub(super) counters: Rows<usize>,
    pub(super) memory_bytes: Rows<usize>,
}

/// Named values. In JSON they are an object, in this order.
pub struct Rows<Value>(pub Vec<(&'static str, Value)>);

impl<Value: Serialize> Serialize for Rows<Value> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        output.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl ProfileReport {
    /// `None` unless the world is being profiled.
    pub fn new(world: &World) -> Option<Self> {
        let profile = world.profile();
        let mean = |time| mean_milliseconds(time, profile.steps());
        world.is_profiling().then(|| Self {
            ms_per_step: mean(profile.total()),
            slowest_step_ms: mean_milliseconds(profile.slowest_step(), 1),
            phases_ms: Rows(profile.phases().map(|(phase, time)| (phase.name(), mean(time))).collect()),
            counters: counter_rows(&world.counters()),
            memory_bytes: memory_rows(&world.memory_usage()),
        })
    }
}

fn counter_rows(counters: &Counters) -> Rows<usize> {
    Rows(vec![
        ("bodies", counters.bodies),
        ("awake_bodies", counters.awake_bodies),
        ("colliders", counters.colliders),
        ("joints", counters.joints),
        ("pairs", counters.pairs),
        ("contacts", counters.contacts),
        ("awake_contacts", counters.awake_contacts),
        ("contact_points", counters.contact_points),
        ("awake_islands", counters.awake_islands),
        ("sleeping_islands", counters.sleeping_islands),
    ])
}

fn memory_rows(usage: &MemoryUsage) -> Rows<usize> {
    Rows(vec![
        ("state", usage.state),
        ("scratch", usage.scratch),
        ("geometry", usage.geometry),
        ("total", usage.total()),
    ])
}

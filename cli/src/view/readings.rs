//! What the page's timeline shows of each frame.

use std::collections::BTreeMap;

use detent_core::math::Fix128;
use detent_core::{Event, EventType};
use serde::Serialize;

use super::cast::Cast;
use crate::simulation::Simulation;

/// Of the events of one type in one frame, this many keep their bodies.
const MOST_EXAMPLES: usize = 3;

/// Each list has an entry for each frame.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Readings {
    /// A side that cannot reach a frame's tick is at an earlier one.
    ticks: Vec<u64>,
    checksums: Vec<String>,
    /// In J. The potential energy counts from that of the first frame, since it is huge far from the origin.
    kinetic_energy: Vec<f32>,
    potential_energy: Vec<f32>,
    /// Nothing for a state that was loaded.
    step_microseconds: Vec<Option<f32>>,
    /// By type, and only for the frames that have any.
    events: BTreeMap<&'static str, Vec<EventGroup>>,
    #[serde(skip)]
    first_potential: Option<Fix128>,
}

/// The frame, the count of events, and the rows of the bodies of the first few.
#[derive(Serialize)]
struct EventGroup(usize, usize, Vec<Vec<usize>>);

impl Readings {
    pub fn record(&mut self, simulation: &Simulation, cast: &Cast) {
        let (world, frame) = (&simulation.scene.world, self.ticks.len());
        let (energy, is_new) = (world.energy(), self.ticks.last() != Some(&world.tick()));
        let first_potential = *self.first_potential.get_or_insert(energy.potential);
        self.ticks.push(world.tick());
        self.checksums.push(simulation.checksum());
        self.kinetic_energy.push(energy.linear.saturating_add(energy.rotational).to_f32());
        self.potential_energy.push(energy.potential.saturating_sub(first_potential).to_f32());
        self.step_microseconds
            .push(simulation.last_step().filter(|_| is_new).map(|time| (time.as_nanos() / 100) as f32 / 10.0));
        for event in world.events().filter(|event| is_new && event.event_type != EventType::ContactPersist) {
            self.note(frame, &event, cast);
        }
    }

    fn note(&mut self, frame: usize, event: &Event, cast: &Cast) {
        let groups = self.events.entry(event.event_type.name()).or_default();
        if groups.last().is_none_or(|group| group.0 != frame) {
            groups.push(EventGroup(frame, 0, Vec::new()));
        }
        let EventGroup(_, count, examples) = groups.last_mut().expect("the frame has a group");
        *count += 1;
        if examples.len() < MOST_EXAMPLES {
            let mut rows: Vec<usize> = event.bodies.iter().filter_map(|&body| cast.row(body)).collect();
            rows.dedup();
            examples.push(rows);
        }
    }
}

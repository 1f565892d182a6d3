//! The events of a run: counted for the summary, and kept until the next report.

mod reporter;

use std::collections::BTreeMap;

use detent_core::EventType;
use detent_scene::Scene;

pub use self::reporter::EventReport;
use self::reporter::Reporter;
use crate::arguments::EventChoice;

#[derive(Default)]
pub struct EventLog {
    /// Which ones to keep. Without it they are only counted.
    choice: Option<EventChoice>,
    kept: Vec<EventReport>,
    counts: BTreeMap<EventType, u64>,
    reporter: Reporter,
}

impl EventLog {
    pub fn new(choice: Option<EventChoice>) -> Self {
        Self { choice, ..Self::default() }
    }

    /// Takes the events of the step that led to the world's tick. Call it once for each tick, however often that is
    /// simulated.
    pub fn note(&mut self, scene: &Scene) {
        for event in scene.world.events() {
            *self.counts.entry(event.event_type).or_default() += 1;
            if self.choice.as_ref().is_some_and(|choice| choice.includes(event.event_type)) {
                self.kept.push(self.reporter.report(event, scene));
            }
        }
    }

    pub fn kept(&self) -> &[EventReport] {
        &self.kept
    }

    /// Call it after each report.
    pub fn forget_kept(&mut self) {
        self.kept.clear();
    }

    pub fn stop_keeping(&mut self) {
        self.choice = None;
    }

    /// How many there have been of each type that came up at all.
    pub fn counts(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.counts.iter().map(|(event_type, &count)| (event_type.name(), count))
    }
}

//! The events of a run: counted for the summary, and kept until the next report.

use std::collections::{BTreeMap, HashMap};

use detent_core::math::Vec3;
use detent_core::{BodyHandle, ColliderHandle, Event, EventType, JointHandle};
use detent_scene::Scene;
use serde::Serialize;

use crate::arguments::EventChoice;
use crate::json::Exact;

#[derive(Default)]
pub struct EventLog {
    /// Which ones to keep. Without it they are only counted.
    choice: Option<EventChoice>,
    kept: Vec<EventReport>,
    counts: BTreeMap<EventType, u64>,
    indices: Indices,
}

/// Handles are never given twice, so those of removed bodies stay true here.
#[derive(Default)]
struct Indices {
    body_count: usize,
    bodies: HashMap<BodyHandle, usize>,
    /// Among those of its body.
    colliders: HashMap<ColliderHandle, usize>,
    joint_count: usize,
    joints: HashMap<JointHandle, usize>,
}

/// An index is missing only for what a game added to a world and the scene does not know.
#[derive(Serialize)]
pub struct EventReport {
    tick: u64,
    #[serde(rename = "type")]
    name: &'static str,
    bodies: Vec<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colliders: Option<[Option<usize>; 2]>,
    #[serde(flatten)]
    contact: Option<ContactReport>,
    #[serde(flatten)]
    breakage: Option<BreakReport>,
}

#[derive(Serialize)]
struct BreakReport {
    joint: Option<usize>,
    point: [Exact; 3],
    normal: [Exact; 3],
    impulse: Exact,
}

#[derive(Serialize)]
struct ContactReport {
    point: [Exact; 3],
    normal: [Exact; 3],
    impulse: Exact,
    closing_speed: Exact,
    sliding_speed: Exact,
    parts: [u32; 2],
    materials: [u32; 2],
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
                self.indices.catch_up(scene);
                self.kept.push(self.indices.report(event, scene.world.tick()));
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

impl Indices {
    fn catch_up(&mut self, scene: &Scene) {
        for body in &scene.bodies()[self.body_count..] {
            self.bodies.insert(body.handle, self.body_count);
            self.colliders.extend(body.colliders.iter().copied().zip(0..));
            self.body_count += 1;
        }
        self.joints.extend(scene.joint_handles().zip(0..).skip(self.joint_count));
        self.joint_count = scene.joint_handles().len();
    }

    fn report(&self, mut event: Event, tick: u64) -> EventReport {
        let body = |handle| self.bodies.get(&handle).copied();
        let (is_contact, is_of_one_body) = (
            matches!(event.event_type, EventType::ContactBegin | EventType::ContactPersist | EventType::ContactEnd),
            matches!(event.event_type, EventType::Sleep | EventType::Wake),
        );
        let is_break = event.event_type == EventType::JointBreak;
        // The engine's order follows the shapes, which a script should not have to know.
        if is_contact && body(event.bodies[0]) > body(event.bodies[1]) {
            swap_sides(&mut event);
        }
        EventReport {
            tick,
            name: event.event_type.name(),
            bodies: event.bodies.into_iter().take(if is_of_one_body { 1 } else { 2 }).map(body).collect(),
            colliders: (!is_of_one_body && !is_break)
                .then(|| event.colliders.map(|handle| self.colliders.get(&handle).copied())),
            // A contact that an edit ended has no normal, and nothing else to tell.
            contact: (is_contact && event.normal != Vec3::ZERO).then(|| ContactReport::new(&event)),
            breakage: is_break.then(|| BreakReport {
                joint: self.joints.get(&event.joint).copied(),
                point: event.point.to_array().map(Exact),
                normal: event.normal.to_array().map(Exact),
                impulse: Exact(event.impulse),
            }),
        }
    }
}

fn swap_sides(event: &mut Event) {
    event.bodies.reverse();
    event.colliders.reverse();
    event.parts.reverse();
    event.materials.reverse();
    event.normal = -event.normal;
}

impl ContactReport {
    fn new(event: &Event) -> Self {
        Self {
            point: event.point.to_array().map(Exact),
            normal: event.normal.to_array().map(Exact),
            impulse: Exact(event.impulse),
            closing_speed: Exact(event.closing_speed),
            sliding_speed: Exact(event.sliding_speed),
            parts: event.parts,
            materials: event.materials,
        }
    }
}

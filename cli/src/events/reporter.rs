//! An event as a report has it, with a scene's indices in place of handles.

use std::collections::HashMap;

use detent_core::math::Vec3;
use detent_core::{BodyHandle, ColliderHandle, Event, EventType, JointHandle};
use detent_scene::Scene;
use serde::Serialize;

use crate::json::Exact;

/// The index of each handle so far. Handles are never given twice, so those of removed bodies stay true here.
#[derive(Default)]
pub struct Reporter {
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
    point: Exact<Vec3>,
    normal: Exact<Vec3>,
    impulse: Exact,
}

#[derive(Serialize)]
struct ContactReport {
    point: Exact<Vec3>,
    normal: Exact<Vec3>,
    impulse: Exact,
    closing_speed: Exact,
    sliding_speed: Exact,
    parts: [u32; 2],
    materials: [u32; 2],
}

impl Reporter {
    fn catch_up(&mut self, scene: &Scene) {
        for body in &scene.bodies()[self.body_count..] {
            self.bodies.insert(body.handle, self.body_count);
            self.colliders.extend(body.colliders.iter().copied().zip(0..));
            self.body_count += 1;
        }
        self.joints.extend(scene.joint_handles().zip(0..).skip(self.joint_count));
        self.joint_count = scene.joint_handles().len();
    }

    /// For an event of the step that led to the scene's tick.
    pub fn report(&mut self, mut event: Event, scene: &Scene) -> EventReport {
        self.catch_up(scene);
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
            tick: scene.world.tick(),
            name: event.event_type.name(),
            bodies: event.bodies.into_iter().take(if is_of_one_body { 1 } else { 2 }).map(body).collect(),
            colliders: (!is_of_one_body && !is_break)
                .then(|| event.colliders.map(|handle| self.colliders.get(&handle).copied())),
            // A contact that an edit ended has no normal, and nothing else to tell.
            contact: (is_contact && event.normal != Vec3::ZERO).then(|| ContactReport::new(&event)),
            breakage: is_break.then(|| BreakReport {
                joint: self.joints.get(&event.joint).copied(),
                point: Exact(event.point),
                normal: Exact(event.normal),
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
            point: Exact(event.point),
            normal: Exact(event.normal),
            impulse: Exact(event.impulse),
            closing_speed: Exact(event.closing_speed),
            sliding_speed: Exact(event.sliding_speed),
            parts: event.parts,
            materials: event.materials,
        }
    }
}

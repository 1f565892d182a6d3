//! Saves a scene as a snapshot, and resumes from one. The order, the names and the rest of the timeline travel in an
//! attachment.

use std::collections::BTreeSet;

use detent_core::{Attachments, BodyHandle, ColliderHandle, Error, FieldHandle, JointHandle, World};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::{Problem, Result, SceneError, excerpt};
use crate::palette::Palette;
use crate::scene::Scene;
use crate::stage::SceneBody;
use crate::timeline::Timeline;
use crate::{json, read};

/// The name under which a snapshot carries a [`Scene::attachment`].
pub const SCENE_ATTACHMENT: &str = "detent-scene";
const ROSTER_VERSION: u32 = 1;
/// The bits of a handle that names nothing. They hold the index of a removed body, joint or force field.
const REMOVED: u64 = 0;

/// The attachment, as JSON: handles in index order, with each body's name.
#[derive(Serialize, Deserialize)]
struct Roster {
    version: u32,
    bodies: Vec<(u64, Option<String>)>,
    joints: Vec<u64>,
    #[serde(default)]
    fields: Vec<u64>,
    /// Those of each body, in the file's order.
    #[serde(default)]
    colliders: Vec<Vec<u64>>,
    /// The index and the stale handle of each removed body, which events may still name.
    #[serde(default)]
    removed_bodies: Vec<(usize, u64)>,
    /// The name of each material of the list.
    #[serde(default)]
    materials: Vec<Option<String>>,
    /// Whether the order only counts through a plain world, which a save must not turn into a scene file's.
    #[serde(default)]
    is_plain: bool,
    /// The entries still to come, as the scene file wrote them.
    timeline: Option<Box<RawValue>>,
    /// The index that each of them had in the scene file.
    #[serde(default)]
    timeline_indices: Vec<usize>,
}

impl Scene {
    /// The world's snapshot, with the scene's [attachment](Self::attachment). [`load`](crate::load) resumes from it,
    /// and so does [`World::load_snapshot`].
    ///
    /// What was added through [`Self::world`] takes the next indices on resuming; bodies and force fields do so only
    /// once the timeline has none left to add.
    pub fn snapshot(&self) -> std::result::Result<Vec<u8>, SceneError> {
        self.world.snapshot_with(&[(SCENE_ATTACHMENT, &self.attachment())]).map_err(SceneError::Snapshot)
    }

    /// All that the scene has beyond its world: the order, the names and the rest of the timeline. Attach it as
    /// [`SCENE_ATTACHMENT`] to a snapshot of the world as it is now, such as one in a replay.
    pub fn attachment(&self) -> Vec<u8> {
        serde_json::to_vec(&Roster::of(self)).expect("numbers and text always make JSON")
    }

    /// The scene of a world that has just loaded a snapshot with these attachments.
    pub fn resume(world: World, attachments: &Attachments) -> std::result::Result<Self, SceneError> {
        match attachments.get(SCENE_ATTACHMENT) {
            Some(bytes) => Roster::read(bytes)?.into_scene(world),
            None => Ok(world.into()),
        }
    }
}

pub(crate) fn load(snapshot: &[u8]) -> Result<Scene> {
    let mut world = World::default();
    let attachments = world.load_snapshot_with(snapshot, &Default::default()).map_err(SceneError::Snapshot)?;
    Scene::resume(world, &attachments)
}

impl Roster {
    fn of(scene: &Scene) -> Self {
        let (world, entries) = (&scene.world, scene.timeline.still_to_come(scene.world.tick()));
        // If the caller stepped past an `add_body`, a later body got the handle that was foreseen for that one.
        let mut unclaimed: BTreeSet<BodyHandle> = world.bodies().collect();
        let mut body_bits = |body| if unclaimed.remove(&body) { body.to_bits() } else { REMOVED };
        let mut bodies: Vec<_> =
            scene.bodies().iter().rev().map(|it| (body_bits(it.handle), it.name.clone())).collect();
        bodies.reverse();
        let joint_bits = |joint| if world.contains_joint(joint) { joint.to_bits() } else { REMOVED };
        let field_bits = |field| if world.contains_field(field) { field.to_bits() } else { REMOVED };
        let collider_bits = |body: &SceneBody| body.colliders.iter().map(|collider| collider.to_bits()).collect();
        let removed = scene.body_handles().enumerate().filter(|&(_, body)| !world.contains_body(body));
        let texts: Vec<&str> = entries.iter().map(|entry| &*entry.text).collect();
        Self {
            version: ROSTER_VERSION,
            bodies,
            joints: scene.joint_handles().map(joint_bits).collect(),
            fields: scene.field_handles().map(field_bits).collect(),
            colliders: scene.bodies().iter().map(collider_bits).collect(),
            removed_bodies: removed.map(|(index, body)| (index, body.to_bits())).collect(),
            materials: scene.palette.names().to_vec(),
            is_plain: !scene.has_own_order,
            timeline: Some(RawValue::from_string(format!("[{}]", texts.join(","))).expect("each entry is JSON")),
            timeline_indices: entries.iter().map(|entry| entry.index).collect(),
        }
    }

    fn read(bytes: &[u8]) -> Result<Self> {
        let malformed = |error: serde_json::Error| refusal(format!("is malformed: {}", excerpt(&error.to_string())));
        let roster: Self = serde_json::from_slice(bytes).map_err(malformed)?;
        if roster.version != ROSTER_VERSION {
            return Err(refusal(format!("has version {}, and this build reads {ROSTER_VERSION}", roster.version)));
        }
        Ok(roster)
    }

    fn into_scene(self, world: World) -> Result<Scene> {
        let (body_count, joint_count, field_count) = (self.bodies.len(), self.joints.len(), self.fields.len());
        let more_bodies = unlisted("body", self.bodies.iter().map(|it| it.0), world.bodies().map(BodyHandle::to_bits))?;
        let more_joints = unlisted("joint", self.joints.iter().copied(), world.joints().map(JointHandle::to_bits))?;
        let more_fields = unlisted("field", self.fields.iter().copied(), world.fields().map(FieldHandle::to_bits))?;
        let mut scene = Scene {
            bodies: self.listed_bodies(&world)?,
            joints: self.joints.into_iter().map(JointHandle::from_bits).collect(),
            fields: self.fields.into_iter().map(FieldHandle::from_bits).collect(),
            palette: Palette::resume(self.materials, &world),
            timeline: Timeline::default(),
            has_own_order: !self.is_plain,
            world,
        };
        attach_timeline(self.timeline.as_deref().map_or("[]", RawValue::get), &self.timeline_indices, &mut scene)?;
        // While the timeline has some to add, the next indices are promised to those.
        if scene.bodies.len() == body_count {
            let body = |bits| SceneBody::of_world(&scene.world, BodyHandle::from_bits(bits));
            scene.bodies.extend(more_bodies.into_iter().map(body));
            scene.timeline.0.iter_mut().for_each(|entry| entry.body_count = scene.bodies.len());
        }
        if scene.joints.len() == joint_count {
            scene.joints.extend(more_joints.into_iter().map(JointHandle::from_bits));
            scene.timeline.0.iter_mut().for_each(|entry| entry.joint_count = scene.joints.len());
        }
        if scene.fields.len() == field_count {
            scene.fields.extend(more_fields.into_iter().map(FieldHandle::from_bits));
            scene.timeline.0.iter_mut().for_each(|entry| entry.field_count = scene.fields.len());
        }
        Ok(scene)
    }

    fn listed_bodies(&self, world: &World) -> Result<Vec<SceneBody>> {
        let body = |(bits, name): &(u64, Option<String>)| SceneBody {
            name: name.clone(),
            ..SceneBody::of_world(world, BodyHandle::from_bits(*bits))
        };
        let mut bodies: Vec<SceneBody> = self.bodies.iter().map(body).collect();
        for (body, colliders) in bodies.iter_mut().zip(&self.colliders) {
            body.colliders = colliders.iter().copied().map(ColliderHandle::from_bits).collect();
        }
        for &(index, bits) in &self.removed_bodies {
            let handle = BodyHandle::from_bits(bits);
            let body =
                bodies.get_mut(index).filter(|it| it.handle.to_bits() == REMOVED && !world.contains_body(handle));
            body.ok_or_else(|| refusal(format!("calls body {index} removed, which it is not")))?.handle = handle;
        }
        Ok(bodies)
    }
}

fn attach_timeline(text: &str, indices: &[usize], scene: &mut Scene) -> Result<()> {
    json::parse(text.as_bytes()).and_then(|list| read::attach_timeline(list, scene)).map_err(|error| match error {
        // A line and a column would be of no file that the user can open.
        SceneError::Invalid(Problem { place, cause, .. }) | SceneError::Unsupported(Problem { place, cause, .. }) => {
            refusal(format!("is unsound at timeline{place}: {cause}"))
        }
        other => other,
    })?;
    let entries = &mut scene.timeline.0;
    if indices.len() != entries.len() {
        return Err(refusal(format!("has {} indices for a timeline of {}", indices.len(), entries.len())));
    }
    entries.iter_mut().for_each(|entry| entry.index = indices[entry.index]);
    Ok(())
}

/// The world's handles that a roster leaves out, in the world's order. It may list each of the others once.
fn unlisted(kind: &str, listed: impl Iterator<Item = u64>, in_world: impl Iterator<Item = u64>) -> Result<Vec<u64>> {
    let mut handles: Vec<u64> = in_world.collect();
    let mut remaining: BTreeSet<u64> = handles.iter().copied().collect();
    for (index, bits) in listed.enumerate() {
        if bits != REMOVED && !remaining.remove(&bits) {
            return Err(refusal(format!("gives index {index} to a {kind} that is missing, or has an index already")));
        }
    }
    handles.retain(|bits| remaining.contains(bits));
    Ok(handles)
}

fn refusal(cause: String) -> SceneError {
    SceneError::Snapshot(Error::InvalidSnapshot(format!("its attachment {SCENE_ATTACHMENT:?} {cause}")))
}

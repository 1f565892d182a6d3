//! Saves a scene as a snapshot, and resumes from one. The order, the names and the rest of the timeline travel in an
//! attachment.

use std::collections::BTreeSet;

use detent_core::{
    Attachments, BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, Error, FieldHandle, JointHandle,
    RagdollHandle, VehicleHandle, World,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::{Problem, Result, SceneError, excerpt};
use crate::palette::Palette;
use crate::parts::{Counts, Parts, SceneBody, SceneRagdoll};
use crate::scene::Scene;
use crate::timeline::Timeline;
use crate::{json, read};

/// The name under which a snapshot carries a [`Scene::attachment`].
pub const SCENE_ATTACHMENT: &str = "detent-scene";
const ROSTER_VERSION: u32 = 1;
/// The bits of a handle that names nothing. They hold the index of a part that was removed.
const REMOVED: u64 = 0;

/// The attachment, as JSON: handles in index order, with each body's name.
#[derive(Serialize, Deserialize)]
struct Roster {
    version: u32,
    bodies: Vec<(u64, Option<String>)>,
    joints: Vec<u64>,
    #[serde(default)]
    fields: Vec<u64>,
    #[serde(default)]
    characters: Vec<u64>,
    #[serde(default)]
    vehicles: Vec<u64>,
    /// Each with its name, and those of its bones.
    #[serde(default)]
    ragdolls: Vec<(u64, Option<String>, Vec<Option<String>>)>,
    #[serde(default)]
    clips: Vec<u64>,
    /// Those of each body, in the file's order.
    #[serde(default)]
    colliders: Vec<Vec<u64>>,
    /// The glTF node of each body, as far as any has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    nodes: Vec<Option<u32>>,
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
    /// What was added through [`Self::world`] takes the next indices on resuming, once the timeline has none of that
    /// kind left to add.
    pub fn snapshot(&self) -> std::result::Result<Vec<u8>, SceneError> {
        self.world.snapshot_with_attachments(&[(SCENE_ATTACHMENT, &self.attachment())]).map_err(SceneError::Snapshot)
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
    let attachments = world.load_snapshot_with_geometry(snapshot, &Default::default()).map_err(SceneError::Snapshot)?;
    Scene::resume(world, &attachments)
}

impl Roster {
    fn of(scene: &Scene) -> Self {
        let (world, entries) = (&scene.world, scene.timeline.still_to_come(scene.world.tick()));
        let bodies = listed(scene.body_handles(), world.bodies(), BodyHandle::to_bits);
        let ragdolls = listed(scene.ragdolls().iter().map(|it| it.handle), world.ragdolls(), RagdollHandle::to_bits);
        let ragdoll = |(bits, it): (u64, &SceneRagdoll)| (bits, it.name.clone(), it.bone_names.clone());
        let collider_bits = |body: &SceneBody| body.colliders.iter().map(|collider| collider.to_bits()).collect();
        let removed = scene.body_handles().enumerate().filter(|&(_, body)| !world.contains_body(body));
        let with_nodes = scene.bodies().iter().rposition(|body| body.node.is_some()).map_or(0, |last| last + 1);
        let texts: Vec<&str> = entries.iter().map(|entry| &*entry.text).collect();
        Self {
            version: ROSTER_VERSION,
            bodies: bodies.into_iter().zip(scene.bodies().iter().map(|body| body.name.clone())).collect(),
            joints: listed(scene.joint_handles(), world.joints(), JointHandle::to_bits),
            fields: listed(scene.field_handles(), world.fields(), FieldHandle::to_bits),
            characters: listed(scene.character_handles(), world.characters(), CharacterHandle::to_bits),
            vehicles: listed(scene.vehicle_handles(), world.vehicles(), VehicleHandle::to_bits),
            ragdolls: ragdolls.into_iter().zip(scene.ragdolls()).map(ragdoll).collect(),
            clips: listed(scene.clip_handles(), world.clips(), ClipHandle::to_bits),
            colliders: scene.bodies().iter().map(collider_bits).collect(),
            nodes: scene.bodies()[..with_nodes].iter().map(|body| body.node).collect(),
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
        let (more, parts) = (self.unlisted_parts(&world)?, self.listed_parts(&world)?);
        let (listed, palette) = (parts.counts(), Palette::resume(self.materials, &world));
        let (timeline, has_own_order) = (Timeline::default(), !self.is_plain);
        let mut scene =
            Scene { parts, palette, timeline, has_own_order, is_from_gltf: false, notes: Vec::new(), world };
        attach_timeline(self.timeline.as_deref().map_or("[]", RawValue::get), &self.timeline_indices, &mut scene)?;
        append(more, listed, &mut scene);
        Ok(scene)
    }

    fn listed_parts(&self, world: &World) -> Result<Parts> {
        let ragdoll =
            |(bits, name, bone_names)| SceneRagdoll { handle: RagdollHandle::from_bits(bits), name, bone_names };
        Ok(Parts {
            bodies: self.listed_bodies(world)?,
            joints: self.joints.iter().copied().map(JointHandle::from_bits).collect(),
            fields: self.fields.iter().copied().map(FieldHandle::from_bits).collect(),
            characters: self.characters.iter().copied().map(CharacterHandle::from_bits).collect(),
            vehicles: self.vehicles.iter().copied().map(VehicleHandle::from_bits).collect(),
            ragdolls: self.ragdolls.iter().cloned().map(ragdoll).collect(),
            clips: self.clips.iter().copied().map(ClipHandle::from_bits).collect(),
        })
    }

    /// What a game added to the world beside its scene.
    fn unlisted_parts(&self, world: &World) -> Result<Parts> {
        let bodies = unlisted("body", self.bodies.iter().map(|it| &it.0), world.bodies(), BodyHandle::to_bits)?;
        let ragdolls = self.ragdolls.iter().map(|it| &it.0);
        let ragdolls = unlisted("ragdoll", ragdolls, world.ragdolls(), RagdollHandle::to_bits)?;
        Ok(Parts {
            bodies: bodies.into_iter().map(|body| SceneBody::of_world(world, body)).collect(),
            joints: unlisted("joint", &self.joints, world.joints(), JointHandle::to_bits)?,
            fields: unlisted("field", &self.fields, world.fields(), FieldHandle::to_bits)?,
            characters: unlisted("character", &self.characters, world.characters(), CharacterHandle::to_bits)?,
            vehicles: unlisted("vehicle", &self.vehicles, world.vehicles(), VehicleHandle::to_bits)?,
            ragdolls: ragdolls.into_iter().map(SceneRagdoll::unnamed).collect(),
            clips: unlisted("clip", &self.clips, world.clips(), ClipHandle::to_bits)?,
        })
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
        bodies.iter_mut().zip(&self.nodes).for_each(|(body, &node)| body.node = node);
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

/// Gives the next indices to `more`, for each kind that still has its `listed` count. While the timeline has some of a
/// kind to add, the next indices are promised to those.
fn append(more: Parts, listed: Counts, Scene { parts, timeline, .. }: &mut Scene) {
    macro_rules! each_kind {
        ($($kind:ident),*) => {
            let Parts { $($kind),* } = more;
            $(if parts.$kind.len() == listed.$kind {
                parts.$kind.extend($kind);
                timeline.0.iter_mut().for_each(|entry| entry.counts.$kind = parts.$kind.len());
            })*
        };
    }
    each_kind!(bodies, joints, fields, characters, vehicles, ragdolls, clips);
}

/// The bits of a scene's handles, with [`REMOVED`] for those that the world lacks.
fn listed<Handle>(
    in_scene: impl Iterator<Item = Handle>,
    in_world: impl Iterator<Item = Handle>,
    to_bits: fn(Handle) -> u64,
) -> Vec<u64> {
    let mut unclaimed: BTreeSet<u64> = in_world.map(to_bits).collect();
    let mut all: Vec<u64> = in_scene.map(to_bits).collect();
    // If the caller stepped past an entry that adds one, a later one got the handle that was foreseen for that.
    all.iter_mut().rev().filter(|bits| !unclaimed.remove(bits)).for_each(|bits| *bits = REMOVED);
    all
}

/// The world's handles that a roster leaves out, in the world's order. It may list each of the others once.
fn unlisted<'a, Handle: Copy>(
    kind: &str,
    listed: impl IntoIterator<Item = &'a u64>,
    in_world: impl Iterator<Item = Handle>,
    to_bits: fn(Handle) -> u64,
) -> Result<Vec<Handle>> {
    let mut handles: Vec<Handle> = in_world.collect();
    let mut remaining: BTreeSet<u64> = handles.iter().copied().map(to_bits).collect();
    for (index, bits) in listed.into_iter().enumerate() {
        if *bits != REMOVED && !remaining.remove(bits) {
            return Err(refusal(format!("gives index {index} to a {kind} that is missing, or has an index already")));
        }
    }
    handles.retain(|&handle| remaining.contains(&to_bits(handle)));
    Ok(handles)
}

fn refusal(cause: String) -> SceneError {
    SceneError::Snapshot(Error::InvalidSnapshot(format!("its attachment {SCENE_ATTACHMENT:?} {cause}")))
}

//! Saves a scene as a snapshot, and resumes from one. The order and the names travel in an attachment.

use std::collections::BTreeSet;

use detent_core::{BodyHandle, Error, JointHandle, Result, World, snapshot_attachment};
use serde::{Deserialize, Serialize};

use crate::error::{SceneError, excerpt};
use crate::scene::{Scene, SceneBody};

const ATTACHMENT: &str = "detent-scene";
const ROSTER_VERSION: u32 = 1;
/// The bits of a handle that names nothing. They hold the index of a removed body or joint.
const REMOVED: u64 = 0;

/// The attachment, as JSON: handles in index order, with each body's name.
#[derive(Default, Serialize, Deserialize)]
struct Roster {
    version: u32,
    bodies: Vec<(u64, Option<String>)>,
    joints: Vec<u64>,
}

impl Scene {
    /// The world's snapshot, with the scene's order and names attached. [`load`](crate::load) resumes from it, and so
    /// does [`World::load_snapshot`].
    ///
    /// Bodies and joints that were added through [`Self::world`] take the next indices on resuming.
    pub fn snapshot(&self) -> std::result::Result<Vec<u8>, SceneError> {
        let roster = serde_json::to_vec(&Roster::of(self)).expect("numbers and text always make JSON");
        self.world.snapshot_with(&[(ATTACHMENT, &roster)]).map_err(SceneError::Snapshot)
    }
}

pub(crate) fn resume(snapshot: &[u8]) -> Result<Scene> {
    let mut world = World::default();
    world.load_snapshot(snapshot)?;
    let attachment = snapshot_attachment(snapshot, ATTACHMENT)?;
    let Roster { mut bodies, mut joints, .. } =
        attachment.map_or(Ok(Roster::default()), |bytes| Roster::read(&bytes))?;
    let more_bodies = unlisted("body", bodies.iter().map(|body| body.0), world.bodies().map(BodyHandle::to_bits))?;
    let more_joints = unlisted("joint", joints.iter().copied(), world.joints().map(JointHandle::to_bits))?;
    bodies.extend(more_bodies.into_iter().map(|bits| (bits, None)));
    joints.extend(more_joints);
    let body = |(bits, name)| SceneBody { handle: BodyHandle::from_bits(bits), name };
    let joints = joints.into_iter().map(JointHandle::from_bits).collect();
    Ok(Scene { world, bodies: bodies.into_iter().map(body).collect(), joints })
}

impl Roster {
    fn of(Scene { world, bodies, joints }: &Scene) -> Self {
        let body_bits = |body| if world.contains_body(body) { body.to_bits() } else { REMOVED };
        let joint_bits = |joint| if world.contains_joint(joint) { joint.to_bits() } else { REMOVED };
        Self {
            version: ROSTER_VERSION,
            bodies: bodies.iter().map(|body| (body_bits(body.handle), body.name.clone())).collect(),
            joints: joints.iter().copied().map(joint_bits).collect(),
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

fn refusal(cause: String) -> Error {
    Error::InvalidSnapshot(format!("its attachment {ATTACHMENT:?} {cause}"))
}

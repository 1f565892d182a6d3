//! A world, with the order, the names and the timeline that its file gave.

use detent_core::{BodyHandle, JointHandle, Warnings, World};

use crate::error::SceneError;
use crate::timeline::Timeline;

/// A world, with the order and the names that its file gave to bodies and joints, and its timeline.
///
/// All of it follows the world's tick, so to go back in time it is enough to restore a checkpoint of [`Self::world`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The simulation. Stepping it directly skips the timeline.
    pub world: World,
    /// With those that the timeline has yet to add.
    pub(crate) bodies: Vec<SceneBody>,
    pub(crate) joints: Vec<JointHandle>,
    pub(crate) timeline: Timeline,
    pub(crate) has_own_order: bool,
}

/// One of a scene's bodies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SceneBody {
    /// Its handle in the scene's world. A removed body keeps its index, with a stale handle.
    pub handle: BodyHandle,
    /// Its `name`, if it has one. Names need not be unique.
    pub name: Option<String>,
}

/// A scene with no names and no timeline, in the order of [`World::bodies`] and [`World::joints`].
impl From<World> for Scene {
    fn from(world: World) -> Self {
        let bodies = world.bodies().map(|handle| SceneBody { handle, name: None }).collect();
        Self { bodies, joints: world.joints().collect(), timeline: Timeline::default(), has_own_order: false, world }
    }
}

impl Scene {
    /// Applies the timeline's entries for the world's tick, and advances one tick. It returns the limits that the step
    /// reached. After an error, nothing has changed.
    pub fn step(&mut self) -> Result<Warnings, SceneError> {
        self.apply_timeline().map(|()| self.world.step())
    }

    /// The first half of [`Self::step`]: applies all the entries for the world's tick, or none.
    ///
    /// Step the world next. Until then the entries count as still to come, so a second call would apply them again,
    /// and so would a scene that resumes from a snapshot taken now.
    pub fn apply_timeline(&mut self) -> Result<(), SceneError> {
        let due = self.timeline.due(self.world.tick());
        if due.is_empty() {
            return Ok(());
        }
        let before = self.world.checkpoint();
        let outcome = due.iter().try_for_each(|entry| {
            let added = entry.apply(&mut self.world, |index| self.bodies[index].handle);
            // Loading foresaw the handle, but not the bodies that the caller has added or removed since.
            if let Some(handle) = added.map_err(|error| entry.refusal(error))? {
                self.bodies[entry.body_count].handle = handle;
            }
            Ok(())
        });
        outcome.inspect_err(|_| self.world.restore_checkpoint(&before))
    }

    /// Its bodies in index order, with those that the timeline added before the world's tick.
    pub fn bodies(&self) -> &[SceneBody] {
        let next = self.timeline.still_to_come(self.world.tick()).first();
        next.map_or(&self.bodies, |entry| &self.bodies[..entry.body_count])
    }

    /// The handles of its bodies, in index order.
    pub fn body_handles(&self) -> impl ExactSizeIterator<Item = BodyHandle> {
        self.bodies().iter().map(|body| body.handle)
    }

    /// The handles of its joints, in index order. A removed joint keeps its index, with a stale handle.
    pub fn joint_handles(&self) -> impl ExactSizeIterator<Item = JointHandle> {
        self.joints.iter().copied()
    }

    /// Whether its indices go back to a scene file. Those of a plain world only count through [`World::bodies`].
    pub fn has_own_order(&self) -> bool {
        self.has_own_order
    }
}

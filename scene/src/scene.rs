//! A world, with the order, the names and the timeline that its file gave.

use detent_core::{BodyHandle, CharacterHandle, ClipHandle, FieldHandle, JointHandle, VehicleHandle, Warnings, World};

use crate::error::{Problem, SceneError};
use crate::palette::Palette;
use crate::parts::{Counts, Parts, SceneBody, SceneRagdoll};
use crate::stage::Stage;
use crate::timeline::Timeline;

/// A world, with the order and the names that its file gave to its parts, and its timeline.
///
/// All of it follows the world's tick, so to go back in time it is enough to restore a checkpoint of [`Self::world`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The simulation. Stepping it directly skips the timeline.
    pub world: World,
    pub(crate) parts: Parts,
    pub(crate) palette: Palette,
    pub(crate) timeline: Timeline,
    pub(crate) has_own_order: bool,
    pub(crate) is_from_gltf: bool,
    pub(crate) notes: Vec<Problem>,
}

/// A scene with no names and no timeline, in the order of [`World::bodies`], [`World::joints`] and so on.
impl From<World> for Scene {
    fn from(world: World) -> Self {
        Self {
            parts: Parts::of_world(&world),
            palette: Palette::default(),
            timeline: Timeline::default(),
            has_own_order: false,
            is_from_gltf: false,
            notes: Vec::new(),
            world,
        }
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
        let Self { world, parts, palette, .. } = self;
        let mut stage = Stage { tick: Some(world.tick()), world, parts, palette, shapes: Vec::new() };
        let outcome =
            due.iter().try_for_each(|entry| entry.operation.apply(&mut stage).map_err(|it| entry.refusal(it)));
        outcome.inspect_err(|_| self.world.restore_checkpoint(&before))
    }

    /// As [`Self::apply_timeline`], for a world from [`Self::create_world`].
    pub fn apply_timeline_to(&mut self, world: &mut World) -> Result<(), SceneError> {
        std::mem::swap(&mut self.world, world);
        let outcome = self.apply_timeline();
        std::mem::swap(&mut self.world, world);
        outcome
    }

    /// A world of its own in the state of [`Self::world`], such as one for each peer of a test. It steps on one thread.
    pub fn create_world(&self) -> World {
        World::from_checkpoint(&self.world.checkpoint())
    }

    /// Whether it was loaded straight from a glTF file, and not from a scene file or a snapshot.
    pub fn is_from_gltf(&self) -> bool {
        self.is_from_gltf
    }

    /// Its bodies in index order, with those that the timeline added before the world's tick.
    pub fn bodies(&self) -> &[SceneBody] {
        &self.parts.bodies[..self.counts().bodies]
    }

    /// The handles of its bodies, in index order.
    pub fn body_handles(&self) -> impl ExactSizeIterator<Item = BodyHandle> {
        self.bodies().iter().map(|body| body.handle)
    }

    /// The handles of its joints in index order, as of the world's tick. A removed joint keeps its index, with a stale handle.
    pub fn joint_handles(&self) -> impl ExactSizeIterator<Item = JointHandle> {
        self.parts.joints[..self.counts().joints].iter().copied()
    }

    /// The handles of its force fields in index order, with those that the timeline added before the world's tick. One
    /// that was removed or has exploded keeps its index, with a stale handle.
    pub fn field_handles(&self) -> impl ExactSizeIterator<Item = FieldHandle> {
        self.parts.fields[..self.counts().fields].iter().copied()
    }

    /// The handles of its characters in index order, as of the world's tick. A removed one keeps its index, with a stale handle.
    pub fn character_handles(&self) -> impl ExactSizeIterator<Item = CharacterHandle> {
        self.parts.characters[..self.counts().characters].iter().copied()
    }

    /// The handles of its vehicles in index order, as of the world's tick. A removed one keeps its index, with a stale handle.
    pub fn vehicle_handles(&self) -> impl ExactSizeIterator<Item = VehicleHandle> {
        self.parts.vehicles[..self.counts().vehicles].iter().copied()
    }

    /// The handles of its clips in index order, as of the world's tick. A removed one keeps its index, with a stale handle.
    pub fn clip_handles(&self) -> impl ExactSizeIterator<Item = ClipHandle> {
        self.parts.clips[..self.counts().clips].iter().copied()
    }

    /// Its ragdolls in index order, as of the world's tick.
    pub fn ragdolls(&self) -> &[SceneRagdoll] {
        &self.parts.ragdolls[..self.counts().ragdolls]
    }

    /// The number in the world of the material with this name in the scene's `materials`.
    pub fn material_number(&self, name: &str) -> Option<u32> {
        self.palette.find(name)
    }

    /// Whether its indices go back to a scene file. Those of a plain world only count through [`World::bodies`].
    pub fn has_own_order(&self) -> bool {
        self.has_own_order
    }

    /// What its glTF file has that Detent left out, or only comes near. Snapshots do not keep these.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// How many parts have an index at the world's tick.
    fn counts(&self) -> Counts {
        self.timeline.still_to_come(self.world.tick()).first().map_or_else(|| self.parts.counts(), |next| next.counts)
    }
}

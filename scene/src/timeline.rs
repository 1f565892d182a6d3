//! What a scene does to its world as the ticks go by. Nothing here remembers how far it has come: the world's tick
//! says that, so rewinding the world rewinds the timeline.

use detent_core::math::{Pose, Quat, Vec3};
use detent_core::{BodyDef, BodyHandle, ColliderDef, Error, JointHandle, Result, World};

use crate::error::{Problem, SceneError};

/// Entries in the order in which they apply.
#[derive(Debug, Default)]
pub struct Timeline(pub Vec<Entry>);

#[derive(Debug)]
pub struct Entry {
    pub tick: u64,
    /// Its index in the scene file's list, by which messages name it.
    pub index: usize,
    /// How many bodies have an index before it applies.
    pub body_count: usize,
    pub operation: Operation,
    /// Its JSON as written, for a snapshot to carry.
    pub text: Box<str>,
}

/// Bodies are named by index, since one that is yet to be added has no handle.
#[derive(Debug)]
pub enum Operation {
    AddBody(Box<Blueprint>),
    RemoveBody { body: usize },
    ApplyImpulse { body: usize, impulse: Vec3, point: Option<Vec3> },
    SetVelocity { body: usize, velocity: Vec3, angular_velocity: Option<Vec3> },
    SetPose { body: usize, position: Vec3, rotation: Option<Quat> },
    RemoveJoint(JointHandle),
}

/// All that it takes to create a body. Its meshes are built already, and are shared with the world.
#[derive(Debug)]
pub struct Blueprint {
    pub def: BodyDef,
    pub colliders: Vec<ColliderDef>,
    pub game_data: Vec<u8>,
}

impl Timeline {
    /// The entries that a world at this tick has yet to meet.
    pub fn still_to_come(&self, tick: u64) -> &[Entry] {
        &self.0[self.0.partition_point(|entry| entry.tick < tick)..]
    }

    pub fn due(&self, tick: u64) -> &[Entry] {
        let entries = self.still_to_come(tick);
        &entries[..entries.partition_point(|entry| entry.tick == tick)]
    }
}

impl Entry {
    /// Gives the handle of the body that it adds, if any. After an error the world may be changed in part.
    pub fn apply(&self, world: &mut World, handle: impl Fn(usize) -> BodyHandle) -> Result<Option<BodyHandle>> {
        match self.operation {
            Operation::AddBody(ref blueprint) => return blueprint.create(world).map(Some),
            Operation::RemoveBody { body } => world.remove_body(handle(body))?,
            Operation::ApplyImpulse { body, impulse, point: None } => world.apply_impulse(handle(body), impulse)?,
            Operation::ApplyImpulse { body, impulse, point: Some(point) } => {
                world.apply_impulse_at_point(handle(body), impulse, point)?;
            }
            Operation::SetVelocity { body, velocity, angular_velocity } => {
                world.set_velocity(handle(body), velocity)?;
                angular_velocity.map_or(Ok(()), |spin| world.set_angular_velocity(handle(body), spin))?;
            }
            Operation::SetPose { body, position, rotation } => {
                let rotation = rotation.unwrap_or(world.body_state(handle(body))?.rotation);
                world.set_pose(handle(body), Pose::new(position, rotation))?;
            }
            Operation::RemoveJoint(joint) => world.remove_joint(joint)?,
        }
        Ok(None)
    }

    /// Places the engine's refusal of this entry. The engine names fields as scenes do.
    pub fn refusal(&self, error: Error) -> SceneError {
        let (field, reason) = match error {
            Error::InvalidValue { field, reason } => (format!(".{field}"), reason),
            other => (String::new(), other.to_string()),
        };
        let (place, cause) = (format!("timeline[{}]{field}", self.index), format!("{reason} (at tick {})", self.tick));
        SceneError::Timeline(Problem { place, cause, location: None })
    }
}

impl Blueprint {
    fn create(&self, world: &mut World) -> Result<BodyHandle> {
        let body = world.create_body(&self.def)?;
        self.colliders.iter().try_for_each(|collider| world.create_collider(body, collider).map(drop))?;
        world.set_body_game_data(body, &self.game_data).map(|()| body)
    }
}

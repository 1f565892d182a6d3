//! Reading and setting where a ragdoll's bodies are, and bending a pose to a goal.

use crate::control::ragdoll::public::{IkGoal, PoseSpace};
use crate::control::ragdoll::{BoneRecord, GoalRecord, Posture};
use crate::dynamics::RagdollHandle;
use crate::dynamics::body::BodyType;
use crate::error::{Result, check_vector, within_field};
use crate::limits::{MAX_POSITION, MAX_SPEED};
use crate::math::narrow::Quat64;
use crate::math::{Pose, Vec3};
use crate::world::World;
use crate::world::state::State;
use alloc::vec::Vec;

impl World {
    /// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
    pub fn ragdoll_pose(&self, ragdoll: RagdollHandle, space: PoseSpace) -> Result<Vec<Pose>> {
        let state = &self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let (bones, origin) = (state.ragdoll_bones.get(ragdoll), state.ragdolls.record(ragdoll).origin.pose());
        let parent = |poses: &[Pose], bone: &BoneRecord| bone.parent().map_or(origin, |parent| poses[parent as usize]);
        let mut poses = Vec::with_capacity(bones.len());
        for bone in bones {
            let found = state.place_of(bone).map(|(position, rotation)| Pose::new(position, rotation.widen()));
            poses.push(found.unwrap_or_else(|| parent(&poses, bone) * bone.rest_pose()));
        }
        if space == PoseSpace::World {
            return Ok(poses);
        }
        let local = |(bone, pose): (&BoneRecord, &Pose)| {
            let parent = parent(&poses, bone);
            Pose::new(parent.inverse_transform_point(pose.position), parent.rotation.conjugate() * pose.rotation)
        };
        Ok(bones.iter().zip(&poses).map(local).collect())
    }

    /// Puts a ragdoll in a pose at once, with one item for each bone. Of the positions only the root's counts, and
    /// rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
    pub fn set_ragdoll_pose(&mut self, ragdoll: RagdollHandle, space: PoseSpace, pose: &[Pose]) -> Result<()> {
        let ragdoll = self.state.find_ragdoll(ragdoll)?;
        let (bones, mut record) = (self.state.ragdoll_bones.shared(ragdoll), *self.state.ragdolls.record(ragdoll));
        let mut posture = Posture::new(&bones, record.origin, space, pose)?;
        posture.limit(&bones);
        let placed = posture.place(&bones, posture.root_in(record.origin));
        for (index, &(position, _)) in placed.iter().enumerate() {
            check_vector("position", position, MAX_POSITION)
                .map_err(|error| within_field(format_args!("pose[{index}]"), error))?;
        }
        for ((bone, body), (position, rotation)) in bones.iter().zip(self.state.attached_bodies(&bones)).zip(placed) {
            if body.is_some() {
                self.set_pose(bone.body, Pose::new(position, rotation.widen()))?;
            }
        }
        record.last_origin = record.origin;
        self.state.keep_ragdoll(ragdoll, record);
        Ok(())
    }

    /// Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
    pub fn set_ragdoll_velocity(&mut self, ragdoll: RagdollHandle, velocity: Vec3) -> Result<()> {
        let state = &mut self.state;
        let bones = state.ragdoll_bones.get(state.find_ragdoll(ragdoll)?);
        check_vector("velocity", velocity, MAX_SPEED)?;
        for body in state.attached_bodies(bones).into_iter().flatten() {
            if state.bodies.record(body).body_type() != BodyType::Static {
                state.set_velocities(body, velocity, Vec3::ZERO);
            }
        }
        Ok(())
    }

    /// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow.
    /// It changes nothing in the world.
    pub fn solve_ragdoll_ik(
        &self,
        ragdoll: RagdollHandle,
        goal: &IkGoal,
        space: PoseSpace,
        pose: &[Pose],
    ) -> Result<Vec<Pose>> {
        let ragdoll = self.state.find_ragdoll(ragdoll)?;
        let (bones, origin) = (self.state.ragdoll_bones.get(ragdoll), self.state.ragdolls.record(ragdoll).origin);
        let (goal, mut posture) = (GoalRecord::new(goal, bones)?, Posture::new(bones, origin, space, pose)?);
        goal.apply(bones, posture.root_in(origin), &mut posture);
        Ok(posture.poses(bones, origin, space))
    }
}

impl State {
    /// Where a bone's body is, unless that was removed.
    pub(super) fn place_of(&self, bone: &BoneRecord) -> Option<(Vec3, Quat64)> {
        let body = self.bodies.find(bone.body.0)?;
        Some((self.body_state(body).position, self.motion_of(body).rotation))
    }
}

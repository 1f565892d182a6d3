//! A point that a chain of bones should reach.

use super::bone::BoneRecord;
use super::posture::Posture;
use super::reach::Chain;
use super::turn::slerp;
use crate::error::{Result, check_range, check_rotation, check_vector, invalid};
use crate::limits::{MAX_POSITION, MAX_SIZE};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Quat, Vec3};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable};

/// Asks a chain of bones to bring a point of its last bone to a target. Start from [`IkGoal::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IkGoal {
    /// The first bone that turns. It cannot be the root.
    pub first_bone: u32,
    /// The last, which is that bone or a descendant of it.
    pub last_bone: u32,
    /// The point, in the last bone's frame, in m.
    pub point: Vec3,
    /// Where it should be in the world, in m.
    pub target: Vec3,
    /// How the last bone should be turned in the world, such as a foot on a slope. The others then do the reaching.
    pub rotation: Option<Quat>,
    /// How far it takes the chain from the pose that it had, from 0 to 1, the default.
    pub weight: Fix128,
}

impl IkGoal {
    /// A goal that leaves the last bone's rotation free.
    pub const fn new(first_bone: u32, last_bone: u32, point: Vec3, target: Vec3) -> Self {
        Self { first_bone, last_bone, point, target, rotation: None, weight: Fix128::ONE }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct GoalRecord {
    first_bone: u32,
    last_bone: u32,
    point: Vec3,
    target: Vec3,
    /// All zero for none.
    rotation: Quat64,
    weight: Fix128,
}

impl GoalRecord {
    pub fn new(goal: &IkGoal, bones: &[BoneRecord]) -> Result<Self> {
        let IkGoal { first_bone, last_bone, point, target, rotation, weight } = *goal;
        if first_bone == 0 {
            return Err(invalid("first_bone", "must not be the root, which has no joint"));
        }
        check_range("first_bone", first_bone, 0, bones.len() as u32 - 1)?;
        check_range("last_bone", last_bone, 0, bones.len() as u32 - 1)?;
        check_vector("point", point, MAX_SIZE)?;
        check_vector("target", target, MAX_POSITION)?;
        let rotation = rotation.map_or(Ok(Quat64::zeroed()), |rotation| check_rotation("rotation", rotation))?;
        check_range("weight", weight, Fix128::ZERO, Fix128::ONE)?;
        let record = Self { first_bone, last_bone, point, target, rotation, weight };
        if record.chain(bones).first() != Some(&(first_bone as usize)) {
            return Err(invalid("last_bone", "must be `first_bone` or a descendant of it"));
        }
        Ok(record)
    }

    pub fn def(&self) -> IkGoal {
        let Self { first_bone, last_bone, point, target, weight, .. } = *self;
        IkGoal { first_bone, last_bone, point, target, rotation: self.rotation().map(Quat64::widen), weight }
    }

    fn rotation(&self) -> Option<Quat64> {
        (self.rotation != Quat64::zeroed()).then_some(self.rotation)
    }

    /// The bones that turn, from the first to the last.
    fn chain(&self, bones: &[BoneRecord]) -> Vec<usize> {
        let upward = core::iter::successors(Some(self.last_bone), |&bone| bones[bone as usize].parent());
        let mut chain: Vec<_> = upward.take_while(|&bone| bone >= self.first_bone).map(|bone| bone as usize).collect();
        chain.reverse();
        chain
    }

    /// Turns the chain of a posture whose root is at `root` in the world.
    pub fn apply(&self, bones: &[BoneRecord], root: (Vec3, Quat64), posture: &mut Posture) {
        if self.weight == Fix128::ZERO {
            return;
        }
        let (chain, placed) = (self.chain(bones), posture.place(bones, root));
        let (pivot, base) = (placed[chain[0]].0, placed[bones[chain[0]].parent as usize].1);
        let last = &bones[self.last_bone as usize];
        let (reaching, point, target) = match self.rotation() {
            None => (&chain[..], Vec64::narrow(self.point), self.target),
            Some(turn) => (&chain[..chain.len() - 1], last.offset, self.target - turn.widen().rotate(self.point)),
        };
        let start: Vec<_> = reaching.iter().map(|&bone| posture.rotations[bone]).collect();
        let links = reaching.iter().map(|&bone| bones[bone]).collect();
        let mut solved = Chain::new(links, point, base.widen().inverse_rotate(target - pivot)).solve(start);
        if let Some(turn) = self.rotation() {
            let parent = solved.iter().fold(base, |parent, &rotation| (parent * rotation).renormalized());
            solved.push(last.allow((parent.inverse() * turn).renormalized()));
        }
        for (&bone, rotation) in chain.iter().zip(solved) {
            let blended = slerp(posture.rotations[bone], rotation, Fix64::narrow(self.weight));
            posture.rotations[bone] = bones[bone].allow(blended);
        }
    }
}

//! What a ragdoll is asked to follow: poses, layers of clips, and goals.

use detent_core::limits::{MAX_BONES, MAX_CLIP_LAYERS, MAX_IK_GOALS, MAX_SIZE};
use detent_core::math::{Pose, Vec3};
use detent_core::{ClipLayer, IkGoal};

use super::{index, skeleton};
use crate::change::read_change;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::{LayerChange, PoseChange};
use crate::stage::Stage;

pub const LAYER_FIELDS: &[&str] = &["clip", "time", "speed", "weight", "weight_rate", "first_bone", "additive"];

/// The bones that a file can name in some place.
#[derive(Clone, Copy)]
pub struct Bones<'a> {
    pub names: &'a [Option<String>],
    pub count: usize,
}

impl<'a> Bones<'a> {
    pub fn of(ragdoll: usize, stage: &'a Stage) -> Self {
        let ragdoll = &stage.parts.ragdolls[ragdoll];
        Self { names: &ragdoll.bone_names, count: stage.world.ragdoll_bones(ragdoll.handle).map_or(0, |it| it.len()) }
    }

    pub fn find(self, node: Node) -> Result<u32> {
        skeleton::bone(node, self.names, self.count)
    }

    /// The `bone` of an object that gives it a pose.
    pub fn posed(self, object: &Object) -> Result<u32> {
        let bone = self.find(object.required("bone")?)?;
        if bone != 0 {
            object.forbid(&["position"], "for any bone but the root, since bones keep their lengths")?;
        }
        Ok(bone)
    }
}

pub fn pose(list: Node, bones: Bones) -> Result<PoseChange> {
    let mut is_posed = vec![false; bones.count];
    list.at_most(MAX_BONES)?.list(|node| {
        let object = node.object(&["bone", "position", "rotation"])?;
        let bone = bones.posed(&object)?;
        if std::mem::replace(&mut is_posed[bone as usize], true) {
            return Err(object.required("bone")?.invalid(format!("names bone {bone} a second time")));
        }
        let change = read_change!(object => Pose {
            position: |node| node.vector_within(MAX_SIZE),
            rotation: Node::nonzero_rotation,
        });
        Ok((bone, change))
    })
}

pub fn layers(list: Node, bones: Bones, stage: &Stage) -> Result<Vec<LayerChange>> {
    list.at_most(MAX_CLIP_LAYERS)?.list(|node| {
        let object = node.object(LAYER_FIELDS)?;
        object.required("clip")?;
        layer(&object, bones, stage)
    })
}

pub fn layer(object: &Object, bones: Bones, stage: &Stage) -> Result<LayerChange> {
    let rest = read_change!(object => ClipLayer {
        time: Node::number,
        speed: Node::number,
        weight: Node::number,
        weight_rate: Node::number,
        first_bone: |node| bones.find(node),
        additive: Node::boolean,
    });
    Ok(LayerChange { clip: object.optional("clip", |clip| index::clip(clip, stage))?, rest })
}

pub fn goals(list: Node, bones: Bones) -> Result<Vec<IkGoal>> {
    list.at_most(MAX_IK_GOALS)?.list(|node| {
        let object = node.object(&["first_bone", "last_bone", "point", "target", "rotation", "weight"])?;
        let bone = |name| bones.find(object.required(name)?);
        let target = object.required("target")?.vector()?;
        let mut goal = IkGoal::new(bone("first_bone")?, bone("last_bone")?, Vec3::ZERO, target);
        object.set("point", &mut goal.point, Node::vector)?;
        object.set("weight", &mut goal.weight, Node::number)?;
        goal.rotation = object.optional("rotation", Node::rotation)?;
        Ok(goal)
    })
}

//! A ragdoll in a report.

use detent_core::math::{Quat, Vec3};
use detent_core::{ClipLayer, RagdollBone};
use detent_scene::SceneRagdoll;

use super::indices::Indices;
use crate::json::{Exact, Name};

#[derive(serde::Serialize)]
pub struct RagdollReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name<'a>>,
    position: Exact<Vec3>,
    rotation: Exact<Quat>,
    blend: Exact,
    blend_rate: Exact,
    anchored: bool,
    bones: Vec<BoneReport<'a>>,
    layers: Vec<LayerReport>,
}

#[derive(serde::Serialize)]
struct BoneReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name<'a>>,
    body: Option<usize>,
    joint: Option<usize>,
    attached: bool,
}

#[derive(serde::Serialize)]
struct LayerReport {
    clip: Option<usize>,
    time: Exact,
    weight: Exact,
}

impl<'a> RagdollReport<'a> {
    /// `None` once the ragdoll is removed.
    pub fn new(ragdoll: &'a SceneRagdoll, indices: &Indices) -> Option<Self> {
        let world = &indices.scene.world;
        let drive = world.ragdoll_drive(ragdoll.handle).ok()?;
        let bone = |(index, bone): (usize, RagdollBone)| BoneReport {
            name: ragdoll.bone_names.get(index).and_then(Option::as_deref).map(Name),
            body: bone.body.and_then(|body| indices.body(body)),
            joint: bone.joint.and_then(|joint| indices.joint(joint)),
            attached: bone.attached,
        };
        let layer =
            |it: ClipLayer| LayerReport { clip: indices.clip(it.clip), time: Exact(it.time), weight: Exact(it.weight) };
        Some(Self {
            name: ragdoll.name.as_deref().map(Name),
            position: Exact(drive.position),
            rotation: Exact(drive.rotation),
            blend: Exact(drive.blend),
            blend_rate: Exact(drive.blend_rate),
            anchored: drive.anchored,
            bones: world.ragdoll_bones(ragdoll.handle).ok()?.into_iter().enumerate().map(bone).collect(),
            layers: world.ragdoll_layers(ragdoll.handle).ok()?.into_iter().map(layer).collect(),
        })
    }
}

//! The scene with a character, a vehicle and a ragdoll too, so that it has a handle of every kind.

use crate::calls::vec3;
use crate::scene::Scene;
use detent::api::*;
use std::ops::Deref;

pub struct FullScene {
    scene: Scene,
    pub character: DetentCharacter,
    /// Under the scene's dynamic body.
    pub vehicle: DetentVehicle,
    /// One bone.
    pub skeleton: DetentSkeleton,
    pub ragdoll: DetentRagdoll,
    pub clip: DetentClip,
}

impl FullScene {
    pub fn new() -> Self {
        let scene = Scene::new();
        let (world, skeleton, keyframe) = (scene.world, get!(detent_skeleton_create()), DetentKeyframe::default());
        get!(detent_skeleton_add_bone(skeleton, &Default::default(), scene.shape, &Default::default()));
        Self {
            character: get!(detent_world_create_character(world, &Default::default())),
            vehicle: get!(detent_world_create_car(world, scene.body, &vec3(0, 0, -1), &vec3(0, 1, 0))),
            skeleton,
            ragdoll: get!(detent_world_create_ragdoll(world, skeleton, &Default::default())),
            clip: get!(detent_world_create_clip(world, &keyframe, 1, size_of_val(&keyframe), &Default::default())),
            scene,
        }
    }
}

impl Deref for FullScene {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.scene
    }
}

impl Drop for FullScene {
    /// A test may have destroyed it already.
    fn drop(&mut self) {
        status!(detent_skeleton_destroy(self.skeleton));
    }
}

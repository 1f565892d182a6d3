//! Rapier, with its default features. Whatever the scene does not set keeps Rapier's default.

use anyhow::Result;
use rapier3d::prelude::{
    ColliderBuilder, PhysicsWorld, Pose, RigidBodyBuilder, RigidBodyHandle, Rotation, SphericalJointBuilder, Vector,
};

use crate::engine::Engine;
use crate::scene::{Body, BodyKind, Collider, Config, Joint, Scene, Shape};

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

impl Engine for Rapier {
    const NAME: &'static str = "Rapier";
    // Its threads need the `parallel` feature, which would also change the single-threaded build.
    const SUPPORTS_THREADS: bool = false;

    fn build(scene_text: &str, _threads: usize) -> Result<Self> {
        let scene = Scene::parse(scene_text)?;
        let mut engine = Self::empty(&scene.config);
        for body in &scene.bodies {
            engine.add_body(body, scene.config.sleep)?;
        }
        for joint in &scene.joints {
            engine.add_joint(joint);
        }
        Ok(engine)
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn positions(&self) -> Vec<[f64; 3]> {
        self.bodies.iter().map(|&body| self.world.bodies[body].translation().to_array().map(f64::from)).collect()
    }
}

impl Rapier {
    fn empty(config: &Config) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = config.gravity.into();
        world.integration_parameters.dt = config.seconds_per_tick();
        // Rapier's solver iterations are substeps. Its default is the samples' four.
        world.integration_parameters.num_solver_iterations = config.substeps.into();
        Self { world, bodies: Vec::new() }
    }

    fn add_body(&mut self, body: &Body, can_sleep: bool) -> Result<()> {
        let builder = match body.kind {
            BodyKind::Dynamic => RigidBodyBuilder::dynamic(),
            BodyKind::Static => RigidBodyBuilder::fixed(),
        };
        let pose = Pose::from_parts(body.position.into(), Rotation::from_array(body.rotation));
        let handle = self.world.insert_body(builder.pose(pose).can_sleep(can_sleep));
        self.bodies.push(handle);
        for collider in &body.colliders {
            self.world.insert_collider(collider_builder(collider)?, Some(handle));
        }
        Ok(())
    }

    fn add_joint(&mut self, joint: &Joint) {
        let Joint::Ball { bodies: [first, second], anchors: [first_anchor, second_anchor] } = *joint;
        let builder = SphericalJointBuilder::new()
            .local_anchor1(first_anchor.into())
            .local_anchor2(second_anchor.into())
            .contacts_enabled(false);
        self.world.insert_impulse_joint(self.bodies[first], self.bodies[second], builder);
    }
}

fn collider_builder(collider: &Collider) -> Result<ColliderBuilder> {
    let builder = match collider.shape {
        Shape::Sphere { radius } => ColliderBuilder::ball(radius),
        Shape::Box { half_extents: [x, y, z] } => ColliderBuilder::cuboid(x, y, z),
        Shape::Capsule { half_height, radius } => ColliderBuilder::capsule_y(half_height, radius),
        Shape::Mesh { ref vertices, ref triangles } => {
            // Without `FIX_INTERNAL_EDGES`, as Box3D runs without its counterpart, `identifyEdges`.
            ColliderBuilder::trimesh(vertices.iter().copied().map(Vector::from).collect(), triangles.clone())?
        }
    };
    Ok(builder.density(collider.density).friction(collider.friction).restitution(collider.restitution))
}

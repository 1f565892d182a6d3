//! Rapier, with its default features. Whatever the scene does not set keeps Rapier's default.

use anyhow::{Context, Result};
use rapier3d::prelude::{
    ColliderBuilder, GenericJointBuilder, JointAxesMask, JointAxis, MassProperties, Matrix, PhysicsWorld, Pose,
    RigidBodyBuilder, RigidBodyHandle, Rotation, Vector,
};

use crate::bones::rotation_floats;
use crate::engine::{Engine, Place};
use crate::scene::{Body, BodyKind, Collider, Config, Joint, Limb, Mass, Shape};
use crate::workload::Workload;

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
    can_sleep: bool,
}

impl Engine for Rapier {
    const NAME: &'static str = "Rapier";
    // Its threads need the `parallel` feature, which would also change the single-threaded build.
    const SUPPORTS_THREADS: bool = false;

    fn build(Workload { scene, .. }: &Workload, _threads: usize) -> Result<Self> {
        let mut engine = Self::empty(&scene.config);
        scene.bodies.iter().try_for_each(|body| engine.add_body(body))?;
        scene.joints.iter().for_each(|joint| engine.add_joint(joint));
        Ok(engine)
    }

    fn add_body(&mut self, body: &Body) -> Result<()> {
        let builder = match body.kind {
            BodyKind::Dynamic => RigidBodyBuilder::dynamic(),
            BodyKind::Static => RigidBodyBuilder::fixed(),
        };
        let mut builder = builder.pose(Pose::from_parts(body.position.into(), Rotation::from_array(body.rotation)));
        if let Some(Mass { mass, center, inertia }) = body.mass {
            let inertia = Matrix::from_cols_array_2d(&inertia);
            builder =
                builder.additional_mass_properties(MassProperties::with_inertia_matrix(center.into(), mass, inertia));
        }
        let handle = self.world.insert_body(builder.can_sleep(self.can_sleep));
        self.bodies.push(handle);
        for collider in &body.colliders {
            let density = if body.mass.is_some() { 0.0 } else { collider.density };
            self.world.insert_collider(collider_builder(collider)?.density(density), Some(handle));
        }
        Ok(())
    }

    fn remove_body(&mut self, body: usize) -> Result<()> {
        self.world.remove_body(self.bodies[body]).map(drop).context("the body is gone")
    }

    fn set_velocity(&mut self, body: usize, velocity: [f32; 3]) -> Result<()> {
        self.world.bodies.get_mut(self.bodies[body]).context("the body is gone")?.set_linvel(velocity.into(), true);
        Ok(())
    }

    fn step(&mut self) {
        self.world.step();
    }

    fn places(&self) -> Vec<Place> {
        let bodies = self.bodies.iter().filter_map(|&body| self.world.bodies.get(body));
        bodies
            .map(|body| Place {
                position: body.translation().to_array().map(f64::from),
                rotation: body.rotation().to_array().map(f64::from),
                is_dynamic: body.is_dynamic(),
            })
            .collect()
    }
}

impl Rapier {
    fn empty(config: &Config) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = config.gravity.into();
        world.integration_parameters.dt = config.seconds_per_tick();
        // Rapier's solver iterations are substeps. Its default is the samples' four.
        world.integration_parameters.num_solver_iterations = config.substeps.into();
        Self { world, bodies: Vec::new(), can_sleep: config.sleep }
    }

    fn add_joint(&mut self, joint: &Joint) {
        let ([first, second], anchors, builder) = match *joint {
            Joint::Ball { bodies, anchors } => {
                (bodies, anchors, GenericJointBuilder::new(JointAxesMask::LOCKED_SPHERICAL_AXES))
            }
            Joint::Limb(ref limb) => (limb.bodies, limb.anchors, limb_builder(limb)),
        };
        let builder = builder.local_anchor1(anchors[0].into()).local_anchor2(anchors[1].into()).contacts_enabled(false);
        self.world.insert_impulse_joint(self.bodies[first], self.bodies[second], builder);
    }
}

/// Each axis has limits and friction of its own.
fn limb_builder(limb: &Limb) -> GenericJointBuilder {
    let locked =
        if limb.swing.is_some() { JointAxesMask::LOCKED_SPHERICAL_AXES } else { JointAxesMask::LOCKED_REVOLUTE_AXES };
    let [first, second] =
        limb.frames.map(|frame| Pose::from_parts(Vector::ZERO, Rotation::from_array(rotation_floats(frame))));
    let ranges = [limb.range].into_iter().chain(limb.swing.into_iter().flatten().map(|angle| [-angle, angle]));
    let axes = [JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ].into_iter().zip(ranges);
    axes.fold(GenericJointBuilder::new(locked).local_frame1(first).local_frame2(second), |builder, (axis, range)| {
        builder.limits(axis, range).motor_velocity(axis, 0.0, 1e6).motor_max_force(axis, limb.friction)
    })
}

fn collider_builder(collider: &Collider) -> Result<ColliderBuilder> {
    let builder = match collider.shape {
        Shape::Sphere { radius } => ColliderBuilder::ball(radius),
        Shape::Box { half_extents: [x, y, z] } => ColliderBuilder::cuboid(x, y, z),
        Shape::Capsule { half_height, radius } => ColliderBuilder::capsule_y(half_height, radius),
        Shape::Bone { ends, radius } => ColliderBuilder::capsule_from_endpoints(ends[0].into(), ends[1].into(), radius),
        Shape::Mesh { ref vertices, ref triangles } => {
            // Without `FIX_INTERNAL_EDGES`, as Box3D runs without its counterpart, `identifyEdges`.
            ColliderBuilder::trimesh(vertices.iter().copied().map(Vector::from).collect(), triangles.clone())?
        }
    };
    Ok(builder.friction(collider.friction).restitution(collider.restitution))
}

//! Detent. Its own reader loads the scene, and its API plays the timeline.

use anyhow::{Context, Result, bail, ensure};
use detent_core::math::{Fix128, Quat};
use detent_core::{BodyHandle, BodyType, World};
use detent_samples::build::{capsule, cuboid, dynamic, fix, sphere, vector};

use crate::engine::{Engine, Place};
use crate::scene::{Body, BodyKind, Shape};
use crate::workload::Workload;

/// A Detent world.
pub struct Detent {
    world: World,
    bodies: Vec<BodyHandle>,
}

impl Engine for Detent {
    const NAME: &'static str = "Detent";
    const SUPPORTS_THREADS: bool = true;

    fn build(workload: &Workload, threads: usize) -> Result<Self> {
        let scene = detent_scene::load(workload.text.as_bytes())?;
        let (bodies, mut world) = (scene.body_handles().collect(), scene.world);
        world.set_thread_count(threads.try_into()?)?;
        if let Some(lanes) = &workload.lanes {
            world.set_lanes(lanes)?;
        }
        Ok(Self { world, bodies })
    }

    fn add_body(&mut self, body: &Body) -> Result<()> {
        let collider = body.colliders.first().context("a body of the timeline has no collider")?;
        ensure!(body.colliders.len() == 1 && body.kind == BodyKind::Dynamic, "the timeline can add only simple bodies");
        let shape = match collider.shape {
            Shape::Sphere { radius } => sphere(radius.into()),
            Shape::Box { half_extents } => cuboid(half_extents.map(f64::from)),
            Shape::Capsule { half_height, radius } => capsule(half_height.into(), radius.into()),
            _ => bail!("the timeline can add only spheres, boxes and capsules"),
        };
        let [x, y, z, w] = body.rotation.map(|part| fix(part.into()));
        let part = dynamic(shape).at(body.position.map(f64::from)).turned(Quat::new(x, y, z, w));
        let part = part.density(collider.density.into()).friction(collider.friction.into());
        self.bodies.push(part.restitution(collider.restitution.into()).add(&mut self.world));
        Ok(())
    }

    fn remove_body(&mut self, body: usize) -> Result<()> {
        Ok(self.world.remove_body(self.bodies[body])?)
    }

    fn set_velocity(&mut self, body: usize, velocity: [f32; 3]) -> Result<()> {
        Ok(self.world.set_velocity(self.bodies[body], vector(velocity.map(f64::from)))?)
    }

    fn step(&mut self) {
        let warnings = self.world.step();
        assert!(warnings.is_empty(), "a benchmark reached a limit: {warnings:?}");
    }

    fn places(&self) -> Vec<Place> {
        let defs = self.bodies.iter().filter_map(|&body| self.world.body_def(body).ok());
        defs.map(|def| Place {
            position: def.position.to_array().map(Fix128::to_f64),
            rotation: def.rotation.to_array().map(Fix128::to_f64),
            is_dynamic: def.body_type == BodyType::Dynamic,
        })
        .collect()
    }
}

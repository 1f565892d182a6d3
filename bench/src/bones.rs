//! Spells out a scene's ragdolls for the other engines, as the bodies and the joints that Detent makes of them.

use anyhow::{Context, Result, bail};
use detent_core::math::{Fix128, Mat3, Pose, Quat, Vec3};
use detent_core::{BodyHandle, ColliderDef, JointDef, JointType, World};

use crate::scene::{Body, BodyKind, Collider, Joint, Limb, Mass, Scene, Shape};

/// Adds to a scene that was read from `text`.
pub fn add_bones(scene: &mut Scene, text: &str) -> Result<()> {
    let mut loaded = detent_scene::load(text.as_bytes())?;
    let bodies: Vec<_> = loaded.body_handles().collect();
    let world = &mut loaded.world;
    for &body in &bodies[scene.bodies.len()..] {
        scene.bodies.push(bone(world, body)?);
    }
    // A ragdoll sets its joints' friction when it steps.
    world.step();
    for joint in world.joints().skip(scene.joints.len()) {
        scene.joints.push(Joint::Limb(limb(&world.joint_def(joint)?, &bodies)?));
    }
    Ok(())
}

fn float(number: Fix128) -> f32 {
    number.to_f64() as f32
}

fn floats(vector: Vec3) -> [f32; 3] {
    vector.to_array().map(float)
}

/// `[x, y, z, w]`.
pub fn rotation_floats(rotation: Quat) -> [f32; 4] {
    rotation.to_array().map(float)
}

fn bone(world: &World, body: BodyHandle) -> Result<Body> {
    let (state, mass) = (world.body_state(body)?, world.mass_properties(body)?);
    let colliders = world.body_colliders(body)?.map(|collider| capsule(&world.collider_def(collider)?));
    Ok(Body {
        kind: BodyKind::Dynamic,
        position: floats(state.position),
        rotation: rotation_floats(state.rotation),
        colliders: colliders.collect::<Result<_>>()?,
        mass: Some(Mass {
            mass: float(mass.mass),
            center: floats(mass.center_of_mass),
            inertia: mass.inertia.rows.map(floats),
        }),
    })
}

fn capsule(def: &ColliderDef) -> Result<Collider> {
    let detent_core::Shape::Capsule { half_height, radius } = def.shape else { bail!("a bone is not a capsule") };
    let ends =
        [-half_height, half_height].map(|y| floats(Pose::new(def.position, def.rotation).transform_point(Vec3::Y * y)));
    let shape = Shape::Bone { ends, radius: float(radius) };
    Ok(Collider {
        shape,
        density: float(def.density),
        friction: float(def.friction),
        restitution: float(def.restitution),
    })
}

fn limb(def: &JointDef, bodies: &[BodyHandle]) -> Result<Limb> {
    let index =
        |side: usize| bodies.iter().position(|&body| body == def.bodies[side]).context("a joint's body is missing");
    let (x, y) = (def.axes[0].normalize(), def.secondary_axis.normalize());
    let first = Quat::from_mat3(Mat3 { rows: [x, y, x.cross(y)] }).conjugate();
    let limits = def.limits.context("a bone's joint has no limits")?;
    let is_hinge = def.joint_type == JointType::Hinge;
    Ok(Limb {
        bodies: [index(0)?, index(1)?],
        anchors: def.anchors.map(floats),
        frames: [first, def.rest.unwrap_or_default().rotation.conjugate() * first],
        range: [limits.low, limits.high].map(float),
        swing: def.swing_limits.map(|swing| swing.angles.map(float)),
        friction: float(if is_hinge { def.motor.max_force } else { def.rotation_motor.max_torque }),
    })
}

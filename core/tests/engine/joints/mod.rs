//! Joints, against closed forms.

mod api;
mod balls;
mod breaking;
mod machines;
mod motors;
mod random;
mod ranges;
mod springs;

pub use random::random_joint;

use crate::rig::*;
use std::f64::consts::{PI, TAU};

fn opening(world: &World, joint: JointHandle) -> f64 {
    let JointDef { bodies, anchors, .. } = world.joint_def(joint).unwrap();
    let anchor = |side: usize| {
        let state = world.state(bodies[side]);
        state.position + state.rotation.rotate(anchors[side])
    };
    length(anchor(1) - anchor(0))
}

fn ground(world: &mut World) -> BodyHandle {
    world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap()
}

/// A body that touches nothing.
fn weight(mass: f64, shape: Shape, position: [f64; 3]) -> Part {
    let mut part = dynamic(shape).at(position).with(|body| body.mass = Some(fix(mass)));
    part.collider.mask = 0;
    part
}

/// Joins two bodies at a point of the world, along one of its directions.
fn join(
    world: &mut World,
    (joint_type, bodies): (JointType, [BodyHandle; 2]),
    (point, axis): ([f64; 3], Vec3),
    change: impl FnOnce(&mut JointDef),
) -> JointHandle {
    let mut def = world.joint_def_at(joint_type, bodies, vector(point), axis).unwrap();
    change(&mut def);
    world.create_joint(&def).unwrap()
}

/// A bar of 10 kg that reaches 2 m along X from a hinge about Z at the origin.
fn arm(world: &mut World, change: impl FnOnce(&mut JointDef)) -> (BodyHandle, JointHandle) {
    let bodies = [ground(world), weight(10.0, cuboid([1.0, 0.05, 0.05]), [1.0, 0.0, 0.0]).add(world)];
    (bodies[1], join(world, (JointType::Hinge, bodies), ([0.0; 3], Vec3::Z), change))
}

/// A body's turn about Z, from -π to π.
fn heading(world: &World, body: BodyHandle) -> f64 {
    let [x, y, _] = floats(world.state(body).rotation.rotate(Vec3::X));
    y.atan2(x)
}

fn position(world: &World, joint: JointHandle) -> f64 {
    world.joint_state(joint).unwrap().position.to_f64()
}

fn range(low: f64, high: f64) -> Option<JointLimits> {
    Some(JointLimits::new(fix(low), fix(high)))
}

fn radians(degrees: f64) -> Fix128 {
    fix(degrees.to_radians())
}

/// How far an angle is from another, up to whole turns.
fn wrapped(angle: f64) -> f64 {
    (angle + PI).rem_euclid(TAU) - PI
}

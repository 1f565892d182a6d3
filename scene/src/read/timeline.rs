//! A scene's `timeline`: one function for each `op`.
//!
//! Entries are read in the order in which they apply, while a copy of the world gains and loses bodies and joints as
//! the real one will. So the engine itself says what exists by then, and what it would refuse to add.

use detent_core::limits::{MAX_ANGULAR_SPEED, MAX_IMPULSE, MAX_POSITION, MAX_SPEED};
use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{BodyType, JointHandle, World};

use super::body;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::scene::{Scene, SceneBody};
use crate::timeline::{Entry, Operation, Timeline};

type Reader = fn(&Object, &mut Rehearsal) -> Result<Operation>;

const OPERATIONS: &[(&str, Reader)] = &[
    ("add_body", add_body),
    ("remove_body", remove_body),
    ("apply_impulse", apply_impulse),
    ("set_velocity", set_velocity),
    ("set_pose", set_pose),
    ("remove_joint", remove_joint),
];

/// The scene as the entries so far leave it, but for how its bodies move.
struct Rehearsal<'a> {
    world: World,
    tick: u64,
    bodies: &'a mut Vec<SceneBody>,
    joints: &'a [JointHandle],
}

/// Gives a scene its timeline, and lists the bodies to be added with the handles that they will get.
pub fn attach(list: Node, scene: &mut Scene) -> Result<()> {
    let nodes = list.items()?;
    let schedule = nodes.iter().enumerate().map(|(index, &node)| Ok((tick(node, &scene.world)?, index)));
    let mut schedule = schedule.collect::<Result<Vec<_>>>()?;
    schedule.sort_unstable();
    let mut rehearsal =
        Rehearsal { world: World::default(), tick: 0, bodies: &mut scene.bodies, joints: &scene.joints };
    rehearsal.world.restore_checkpoint(&scene.world.checkpoint());
    let entries = schedule.into_iter().map(|(tick, index)| rehearsal.entry(nodes[index], tick, index));
    scene.timeline = Timeline(entries.collect::<Result<_>>()?);
    Ok(())
}

fn tick(entry: Node, world: &World) -> Result<u64> {
    let entry = entry.tagged_object()?;
    let node = entry.tag("tick")?;
    let tick = node.whole()?;
    if tick < world.tick() {
        Err(node.invalid(format!("is before the world's tick, {}", world.tick())))
    } else {
        Ok(tick)
    }
}

impl Rehearsal<'_> {
    fn entry(&mut self, node: Node, tick: u64, index: usize) -> Result<Entry> {
        self.tick = tick;
        let (entry, body_count) = (node.tagged_object()?, self.bodies.len());
        let operation = entry.tag("op")?.choice("op", OPERATIONS, &[])?(&entry, self)?;
        Ok(Entry { tick, index, body_count, operation, text: node.text().into() })
    }

    /// An index into a list of `count` things of a kind.
    fn index(&self, node: Node, kind: &str, count: usize) -> Result<usize> {
        let (index, tick) = (node.whole::<u32>()? as usize, self.tick);
        let missing =
            || format!("names {kind} {index}, but by then (tick {tick}) there are only {count}, counted from 0");
        if index < count { Ok(index) } else { Err(node.invalid(missing())) }
    }

    /// The index of an entry's body, which must exist, and have a type for which `objection` finds no words.
    fn body(&self, entry: &Object, objection: fn(BodyType) -> Option<&'static str>) -> Result<usize> {
        let node = entry.required("body")?;
        let index = self.index(node, "body", self.bodies.len())?;
        let cause = match self.world.body_def(self.bodies[index].handle) {
            Ok(def) => objection(def.body_type).map(String::from),
            Err(_) => Some(format!("has been removed by then (tick {})", self.tick)),
        };
        cause.map_or(Ok(index), |cause| Err(node.invalid(format!("names body {index}, which {cause}"))))
    }
}

fn add_body(entry: &Object, rehearsal: &mut Rehearsal) -> Result<Operation> {
    entry.allow(&["tick", "op", "body"])?;
    let (body, blueprint) = body::create(entry.required("body")?, &mut rehearsal.world)?;
    rehearsal.bodies.push(body);
    Ok(Operation::AddBody(Box::new(blueprint)))
}

fn remove_body(entry: &Object, rehearsal: &mut Rehearsal) -> Result<Operation> {
    entry.allow(&["tick", "op", "body"])?;
    let body = rehearsal.body(entry, |_| None)?;
    rehearsal.world.remove_body(rehearsal.bodies[body].handle).map_err(|error| entry.refusal(error))?;
    Ok(Operation::RemoveBody { body })
}

fn apply_impulse(entry: &Object, rehearsal: &mut Rehearsal) -> Result<Operation> {
    entry.allow(&["tick", "op", "body", "impulse", "point"])?;
    let objection = |body_type| (body_type != BodyType::Dynamic).then_some("is not dynamic, and so takes no impulse");
    Ok(Operation::ApplyImpulse {
        body: rehearsal.body(entry, objection)?,
        impulse: vector_within(entry.required("impulse")?, MAX_IMPULSE)?,
        point: entry.optional("point", |point| vector_within(point, MAX_POSITION))?,
    })
}

fn set_velocity(entry: &Object, rehearsal: &mut Rehearsal) -> Result<Operation> {
    entry.allow(&["tick", "op", "body", "velocity", "angular_velocity"])?;
    let objection = |body_type| (body_type == BodyType::Static).then_some("is static, and so has no velocity");
    Ok(Operation::SetVelocity {
        body: rehearsal.body(entry, objection)?,
        velocity: vector_within(entry.required("velocity")?, MAX_SPEED)?,
        angular_velocity: entry.optional("angular_velocity", |spin| vector_within(spin, MAX_ANGULAR_SPEED))?,
    })
}

/// The copy's body stays where it is: moving a static one takes time for each of its colliders.
fn set_pose(entry: &Object, rehearsal: &mut Rehearsal) -> Result<Operation> {
    entry.allow(&["tick", "op", "body", "position", "rotation"])?;
    Ok(Operation::SetPose {
        body: rehearsal.body(entry, |_| None)?,
        position: vector_within(entry.required("position")?, MAX_POSITION)?,
        rotation: entry.optional("rotation", nonzero_rotation)?,
    })
}

fn remove_joint(entry: &Object, rehearsal: &mut Rehearsal) -> Result<Operation> {
    entry.allow(&["tick", "op", "joint"])?;
    let node = entry.required("joint")?;
    let index = rehearsal.index(node, "joint", rehearsal.joints.len())?;
    let (joint, tick) = (rehearsal.joints[index], rehearsal.tick);
    let gone = || format!("names joint {index}, which has been removed by then (tick {tick}), alone or with a body");
    rehearsal.world.remove_joint(joint).map_err(|_| node.invalid(gone()))?;
    Ok(Operation::RemoveJoint(joint))
}

fn vector_within(node: Node, limit: Fix128) -> Result<Vec3> {
    let vector = node.vector()?;
    match vector.to_array().into_iter().find(|component| !(-limit..=limit).contains(component)) {
        Some(component) => Err(node.invalid(format!("must be between {} and {limit}, but is {component}", -limit))),
        None => Ok(vector),
    }
}

fn nonzero_rotation(node: Node) -> Result<Quat> {
    let rotation = node.rotation()?;
    if rotation.to_array() == [Fix128::ZERO; 4] { Err(node.invalid("must not be zero")) } else { Ok(rotation) }
}

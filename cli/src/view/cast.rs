//! Everything of one side that is ever drawn solid. Each *actor* keeps one row in the tables of all frames.

use std::collections::{HashMap, HashSet};

use detent_core::math::{Fix128, Pose, Vec3};
use detent_core::{BodyHandle, BodyLoad, BodyState, FieldHandle, FieldType, VehicleHandle, World};
use detent_scene::{Scene, SceneBody};
use serde::Serialize;

use super::chunk::{VALUE_BITS, split};
use super::looks::{Looks, Part};
use super::scale::{Scale, round};

/// A row of poses: the flags, the look, the position's coarse and fine coordinates, and the rotation.
pub const POSE_WIDTH: usize = 12;
/// A row of words: three parts of each number of the position, rotation, velocity, angular velocity, mass and load.
pub const WORDS_WIDTH: usize = 3 * 15;

/// The flags of a pose. The body's type, as a number, is in the bits from `TYPE_SHIFT` up.
const IS_PRESENT: i64 = 1;
const IS_ASLEEP: i64 = 2;
const DIFFERS: i64 = 4;
const TYPE_SHIFT: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity {
    Body(BodyHandle),
    Wheel(VehicleHandle, usize),
    Water(FieldHandle),
}

/// Numbers of 64 bits are text, since JavaScript would round them.
#[derive(Serialize)]
#[serde(tag = "role", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Actor {
    Body {
        /// Only if the order goes back to a scene file.
        index: Option<usize>,
        name: Option<String>,
        /// The glTF node that it was made from.
        node: Option<u32>,
        handle: String,
        user_data: String,
        /// The number of its ragdoll, whose bones have one colour.
        ragdoll: Option<usize>,
    },
    Wheel {
        chassis: usize,
    },
    Water,
}

#[derive(Default)]
pub struct Cast {
    pub actors: Vec<Actor>,
    rows: HashMap<Identity, usize>,
    /// Each actor's parts when it was last seen, and the number of that look.
    costumes: Vec<Option<(Vec<Part>, usize)>>,
    /// Who is there now.
    present: Vec<Appearance>,
}

struct Appearance {
    row: usize,
    /// Itself, or the chassis of a wheel.
    body: Option<BodyHandle>,
    pose: Pose,
    look: usize,
}

impl Cast {
    pub fn row(&self, body: BodyHandle) -> Option<usize> {
        self.rows.get(&Identity::Body(body)).copied()
    }

    /// Finds who is there now, and gives newcomers their rows.
    pub fn call_roll(&mut self, scene: &Scene, looks: &mut Looks, scale: &Scale) {
        let world = &scene.world;
        self.admit_bodies(scene);
        self.present.clear();
        for (identity, body, pose, parts) in bodies(world).chain(wheels(world)).chain(waters(world)) {
            let row = self.rows.get(&identity).copied().unwrap_or_else(|| {
                let chassis = body.and_then(|body| self.row(body));
                self.admit(identity, chassis.map_or(Actor::Water, |chassis| Actor::Wheel { chassis }))
            });
            let costume = &mut self.costumes[row];
            costume.take_if(|(worn, _)| *worn != parts);
            let &mut (_, look) = costume.get_or_insert_with(|| (parts.clone(), looks.number(&parts, scale)));
            self.present.push(Appearance { row, body, pose, look });
        }
    }

    fn admit_bodies(&mut self, scene: &Scene) {
        let newcomers: Vec<BodyHandle> = scene.world.bodies().filter(|&body| self.row(body).is_none()).collect();
        if newcomers.is_empty() {
            return;
        }
        let listed: HashMap<BodyHandle, (usize, &SceneBody)> =
            scene.bodies().iter().enumerate().map(|(index, body)| (body.handle, (index, body))).collect();
        let ragdolls: HashMap<_, _> = scene.world.ragdolls().zip(0..).collect();
        for handle in newcomers {
            let (index, listing) = listed.get(&handle).copied().filter(|_| scene.has_own_order()).unzip();
            let actor = Actor::Body {
                index,
                name: listing.and_then(|body| body.name.clone()),
                node: listing.and_then(|body| body.node),
                handle: handle.to_bits().to_string(),
                user_data: scene.world.body_user_data(handle).unwrap_or(0).to_string(),
                ragdoll: scene.world.body_ragdoll(handle).ok().flatten().map(|(ragdoll, _)| ragdolls[&ragdoll]),
            };
            self.admit(Identity::Body(handle), actor);
        }
    }

    fn admit(&mut self, identity: Identity, actor: Actor) -> usize {
        self.rows.insert(identity, self.actors.len());
        self.actors.push(actor);
        self.costumes.push(None);
        self.actors.len() - 1
    }

    /// A table with a row for each actor, of zeros unless it is among these.
    pub fn table<const WIDTH: usize>(&self, rows: impl Iterator<Item = (BodyHandle, [i64; WIDTH])>) -> Vec<i64> {
        let mut table = vec![[0; WIDTH]; self.actors.len()];
        for (row, values) in rows.filter_map(|(body, values)| Some((self.row(body)?, values))) {
            table[row] = values;
        }
        table.into_flattened()
    }

    pub fn poses(&self, world: &World, differing: &HashSet<BodyHandle>, looks: &Looks, scale: &Scale) -> Vec<i64> {
        let mut table = vec![[0; POSE_WIDTH]; self.actors.len()];
        for &Appearance { row, body, pose, look } in &self.present {
            let (row, precision) = (&mut table[row], &looks.entries[look]);
            let rotation = pose.rotation.to_array().map(|value| round(value, precision.rotation_bits) as i64);
            row[0] = IS_PRESENT | body.map_or(0, |body| flags(world, body, differing));
            row[1] = look as i64;
            row[2..8].copy_from_slice(scale.place(pose.position, precision.position_bits).as_flattened());
            row[8..].copy_from_slice(&rotation);
        }
        table.into_flattened()
    }

    pub fn words(&self, world: &World, loads: &[BodyLoad]) -> Vec<i64> {
        let loads: HashMap<_, _> = loads.iter().map(|it| (it.body, it.load)).collect();
        self.table(world.bodies().filter_map(|body| {
            let BodyState { position, rotation, velocity, angular_velocity, .. } = world.body_state(body).ok()?;
            let (mass, load) = (world.mass_properties(body).ok()?.mass, loads.get(&body).copied().unwrap_or_default());
            let vectors = [velocity, angular_velocity].into_iter().flat_map(Vec3::to_array);
            let numbers = position.to_array().into_iter().chain(rotation.to_array()).chain(vectors).chain([mass, load]);
            let mut row = [0; WORDS_WIDTH];
            row.iter_mut().zip(numbers.flat_map(thirds)).for_each(|(cell, third)| *cell = third);
            Some((body, row))
        }))
    }
}

/// All 128 bits, as counts of 2^80, 2^32 and 1. The first and the last are mostly zero.
fn thirds(number: Fix128) -> [i64; 3] {
    let [high, middle] = split(number.to_bits() >> 32, VALUE_BITS);
    [high as i64, middle as i64, i64::from(number.lo as u32)]
}

fn flags(world: &World, body: BodyHandle, differing: &HashSet<BodyHandle>) -> i64 {
    let body_type = world.body_def(body).map_or(0, |def| def.body_type as i64);
    let is_asleep = world.is_sleeping(body) == Ok(true);
    (body_type << TYPE_SHIFT) | (i64::from(is_asleep) * IS_ASLEEP) | (i64::from(differing.contains(&body)) * DIFFERS)
}

type Sighting = (Identity, Option<BodyHandle>, Pose, Vec<Part>);

fn bodies(world: &World) -> impl Iterator<Item = Sighting> {
    world.bodies().filter_map(|body| {
        let state = world.body_state(body).ok()?;
        Some((Identity::Body(body), Some(body), Pose::new(state.position, state.rotation), Part::of_body(world, body)))
    })
}

fn wheels(world: &World) -> impl Iterator<Item = Sighting> {
    let read = |vehicle| Some((vehicle, world.vehicle_def(vehicle).ok()?, world.wheel_states(vehicle).ok()?));
    world.vehicles().filter_map(read).flat_map(|(vehicle, def, states)| {
        states.into_iter().enumerate().map(move |(wheel, state)| {
            let part = Part::of_wheel(&def, def.wheels[wheel].radius);
            (Identity::Wheel(vehicle, wheel), Some(def.chassis), state.pose, vec![part])
        })
    })
}

fn waters(world: &World) -> impl Iterator<Item = Sighting> {
    world.fields().filter_map(|field| {
        let def = world.field_def(field).ok().filter(|def| def.enabled)?;
        let FieldType::Buoyancy { surface_height, .. } = def.field_type else { return None };
        let surface = Pose::new(def.position + def.rotation.rotate(Vec3::Y * surface_height), def.rotation);
        Some((Identity::Water(field), None, surface, vec![Part::of_water(def.region, surface_height)]))
    })
}

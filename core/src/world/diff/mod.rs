//! Where two worlds differ, for finding the cause of a desync.

mod shape;
mod value;

use super::state::State;
use super::{Settings, World};
use crate::dynamics::BodyHandle;
use crate::dynamics::body::BodyDef;
use crate::dynamics::collider::ColliderDef;
use crate::dynamics::filter::ignored_by;
use crate::dynamics::material::{Material, MaterialPair};
use crate::support::Pool;
use alloc::{collections::BTreeSet, format, string::String, vec::Vec};
use bytemuck::Pod;
use core::fmt::Display;
use value::Value;

/// A field that differs between two worlds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The body that has the field, or nothing for a field of the world. A joint counts to its first body.
    pub body: Option<BodyHandle>,
    /// Its name as in a scene file, such as `position` or `colliders[0].friction`.
    pub field: String,
    /// Its value in the first world, as JSON with every bit. Bytes are in hex.
    pub a: String,
    /// Its value in the second world.
    pub b: String,
}

impl Display for Difference {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        self.body.map_or(Ok(()), |body| write!(formatter, "body {}: ", body.to_bits()))?;
        write!(formatter, "{}: {} against {}", self.field, self.a, self.b)
    }
}

impl World {
    /// Every field that differs from another world's: the world's own first, then each body's. It is empty only if
    /// their checksums agree. Where all that the API can read agrees, it names the internal parts that differ.
    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let mut own = Comparison::of(None);
        own.worlds(self, other);
        let bodies: BTreeSet<BodyHandle> = self.bodies().chain(other.bodies()).collect();
        own.found.extend(bodies.into_iter().flat_map(|body| self.body_differences(body, other, body)));
        if own.found.is_empty() {
            own.internals(&self.state, &other.state);
        }
        own.found
    }

    /// Every field in which a body differs from one of another world. If only one exists, that is the field `exists`.
    pub fn body_differences(&self, body: BodyHandle, other: &Self, other_body: BodyHandle) -> Vec<Difference> {
        let sides = [Side::new(self, body), Side::new(other, other_body)];
        let mut comparison = Comparison::of(Some(if sides[0].is_some() { body } else { other_body }));
        comparison.field("exists", sides.map(|side| side.is_some()));
        if let [Some(a), Some(b)] = sides {
            comparison.field("handle", [body, other_body]);
            comparison.bodies([a, b]);
        }
        comparison.found
    }
}

/// A body in its world.
#[derive(Clone, Copy)]
struct Side<'a> {
    state: &'a State,
    body: u32,
}

impl<'a> Side<'a> {
    fn new(world: &'a World, body: BodyHandle) -> Option<Self> {
        world.state.find_body(body).ok().map(|body| Self { state: &world.state, body })
    }

    fn def(self) -> BodyDef {
        self.state.bodies.record(self.body).def(self.state.body_state(self.body))
    }

    fn colliders(self) -> Vec<ColliderDef> {
        self.state.bodies.derived(self.body).colliders.iter().map(|&index| self.state.colliders.def(index)).collect()
    }

    fn ignored(self) -> Vec<BodyHandle> {
        let others = ignored_by(&self.state.ignored_bodies, self.body);
        others.map(|other| BodyHandle(self.state.bodies.handle(other))).collect()
    }
}

struct Comparison {
    body: Option<BodyHandle>,
    found: Vec<Difference>,
}

/// Compares the fields of two definitions. It must be given all of them, so that a new one cannot be forgotten.
macro_rules! compare_fields {
    ($comparison:expr, $prefix:expr, $type:ident, $pair:expr; $($field:ident $(as $name:literal)?),*) => {{
        let [$type { $($field),* }, other] = $pair;
        $(
            let name = [$($name,)? stringify!($field)][0];
            $comparison.field(format_args!("{}{name}", $prefix), [$field, other.$field]);
        )*
    }};
}

// After the macro, which it uses.
mod characters;
mod fields;
mod joints;
mod ragdolls;
mod vehicles;

impl Comparison {
    fn of(body: Option<BodyHandle>) -> Self {
        Self { body, found: Vec::new() }
    }

    fn field(&mut self, name: impl Display, [a, b]: [impl Value; 2]) {
        if a != b {
            self.found.push(Difference { body: self.body, field: format!("{name}"), a: a.json(), b: b.json() });
        }
    }

    /// Goes through the slots that either of two pools uses, and calls `compare` with the prefix of each that both do.
    ///
    /// An object is named by its slot, which is its place in a scene file unless one was removed.
    fn slots<R: Pod, D: Clone + Default>(
        &mut self,
        name: &str,
        pools: [&Pool<R, D>; 2],
        compare: impl Fn(&mut Self, &str, u32),
    ) {
        for slot in pools.into_iter().flat_map(Pool::indices).collect::<BTreeSet<_>>() {
            let (prefix, exists) = (format!("{name}[{slot}]."), pools.map(|pool| pool.is_live(slot)));
            self.field(format_args!("{prefix}exists"), exists);
            if exists == [true; 2] {
                self.field(format_args!("{prefix}handle"), pools.map(|pool| pool.handle(slot)));
                compare(self, &prefix, slot);
            }
        }
    }

    /// Compares two lists' lengths, and then each pair of items under its own prefix.
    fn items<T>(&mut self, name: &str, [a, b]: [Vec<T>; 2], compare: impl Fn(&mut Self, &str, [T; 2])) {
        self.field(format_args!("{name}.length"), [a.len(), b.len()]);
        for (index, pair) in a.into_iter().zip(b).enumerate() {
            compare(self, &format!("{name}[{index}]."), pair.into());
        }
    }

    fn worlds(&mut self, a: &World, b: &World) {
        let worlds = [a, b];
        self.field("tick", worlds.map(World::tick));
        compare_fields!(self, "config.", Settings, worlds.map(World::settings); gravity, tick_rate, substeps, solver, sleep, sleep_speed, sleep_time, seed);
        self.field("rng", worlds.map(|world| bytemuck::bytes_of(world.rng())));
        self.field("warnings", worlds.map(|world| world.warnings().bits()));
        self.field("game_data", worlds.map(World::game_data));
        self.materials(worlds);
        self.force_fields(worlds);
        self.ragdolls(worlds);
        self.vehicles(worlds);
        self.characters(worlds);
    }

    fn materials(&mut self, worlds: [&World; 2]) {
        for number in worlds.iter().flat_map(|world| world.materials()).collect::<BTreeSet<_>>() {
            let (prefix, pair) = (format!("materials[{number}]."), worlds.map(|world| world.material(number)));
            self.field(format_args!("{prefix}exists"), pair.map(|it| it.is_some()));
            if let [Some(a), Some(b)] = pair {
                compare_fields!(self, prefix, Material, [a, b]; friction, static_friction, restitution, rolling_resistance,
                    friction_direction, directional_friction, surface_velocity, friction_combine, restitution_combine);
            }
        }
        for [first, second] in worlds.iter().flat_map(|world| world.material_pairs()).collect::<BTreeSet<_>>() {
            let prefix = format!("material_pairs[{first},{second}].");
            let pair = worlds.map(|world| world.material_pair(first, second));
            self.field(format_args!("{prefix}exists"), pair.map(|it| it.is_some()));
            if let [Some(a), Some(b)] = pair {
                compare_fields!(self, prefix, MaterialPair, [a, b]; friction, static_friction, restitution, rolling_resistance);
            }
        }
    }

    fn bodies(&mut self, sides: [Side; 2]) {
        compare_fields!(self, "", BodyDef, sides.map(Side::def);
            body_type as "type", position, rotation, velocity, angular_velocity, gravity_scale, linear_damping,
            angular_damping, locks, gyroscopic, continuous, can_sleep, sleep_speed, mass, center_of_mass, inertia, user_data);
        self.field("game_data", sides.map(|side| side.state.body_game_data.get(side.body)));
        self.field("sleeping", sides.map(|side| side.state.is_sleeping(side.body)));
        self.field("ignored", sides.map(Side::ignored));
        self.pending_inputs(sides);
        self.colliders(sides.map(Side::colliders));
        self.joints(sides);
    }

    fn pending_inputs(&mut self, sides: [Side; 2]) {
        let inputs = sides.map(|Side { state, body }| {
            let motion = state.motions.get(state.bodies.derived(body).motion as usize);
            motion.and_then(|motion| state.inputs.get(motion.input as usize)).copied().unwrap_or_default()
        });
        self.field("force", inputs.map(|input| input.force));
        self.field("torque", inputs.map(|input| input.torque));
        self.field("target.position", inputs.map(|input| input.target_position));
        self.field("target.rotation", inputs.map(|input| input.target_rotation.widen()));
    }

    fn colliders(&mut self, colliders: [Vec<ColliderDef>; 2]) {
        self.items("colliders", colliders, |this, prefix, pair| {
            compare_fields!(this, prefix, ColliderDef, pair;
                shape, position, rotation, density, friction, restitution, material, layers, mask, group, sensor,
                ignores_static, one_way, persist_events, user_data);
        });
    }

    /// Such as cached contacts, or the order in which handles will be reused. Only their hashes mean anything.
    fn internals(&mut self, a: &State, b: &State) {
        for ((name, a), (_, b)) in a.digests().zip(b.digests()) {
            let hashes = [a, b].map(|digest| digest.map(u64::to_be_bytes));
            self.field(format_args!("internal.{name}"), hashes.each_ref().map(|hash| hash.as_ref().map(|it| &it[..])));
        }
    }
}

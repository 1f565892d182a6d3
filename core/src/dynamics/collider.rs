//! A collider as users describe it, and as the state keeps it.

use crate::error::{Result, check_range, check_rotation, check_vector, within_field};
use crate::limits::{MAX_DENSITY, MAX_FRICTION, MAX_SIZE};
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Quat, Vec3};
use crate::shape::{Geometry, Shape, ShapeRecord};
use crate::support::{NONE, heap_size};
use bytemuck::{Pod, Zeroable};

/// Describes a collider: a shape fixed to a body. Start from [`ColliderDef::new`], and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColliderDef {
    /// Its shape.
    pub shape: Shape,
    /// Where it is in its body's frame, in m.
    pub position: Vec3,
    /// How it is turned in its body's frame. It is normalised, and kept to 2^-32.
    pub rotation: Quat,
    /// In kg/m³. 1000 by default; 0 adds no mass.
    pub density: Fix128,
    /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
    pub friction: Fix128,
    /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
    pub restitution: Fix128,
    /// The number of its [material](crate::World::set_material), or 0, the default, for none. While that material is
    /// defined, it takes the place of `friction` and `restitution`.
    pub material: u32,
    /// A bit for each layer that it is on. Only the lowest is set by default.
    pub layers: u64,
    /// A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's mask.
    pub mask: u64,
    /// Two colliders of one positive group always meet, and two of one negative group never do. 0 by default.
    pub group: i32,
    /// Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it.
    pub sensor: bool,
    /// Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on.
    pub ignores_static: bool,
    /// Whether it holds only what comes from the side of its Y axis, and lets all else through.
    pub one_way: bool,
    /// Whether its contacts are reported in every step, and not only when they begin and end.
    pub persist_events: bool,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl ColliderDef {
    /// A collider at its body's origin, with every other field at its default.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            density: Fix128::from_int(1_000),
            friction: Fix128::from_ratio(3, 5),
            restitution: Fix128::ZERO,
            material: 0,
            layers: 1,
            mask: u64::MAX,
            group: 0,
            sensor: false,
            ignores_static: false,
            one_way: false,
            persist_events: false,
            user_data: 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct ColliderRecord {
    pub body: u32,
    flags: u32,
    pub layers: u64,
    pub mask: u64,
    pub group: i32,
    pub material: u32,
    pub position: Vec3,
    pub rotation: Quat64,
    pub friction: Fix128,
    pub restitution: Fix128,
    density: Fix128,
    pub user_data: u64,
    pub shape: ShapeRecord,
}

const SENSOR: u32 = 1;
const ONE_WAY: u32 = 1 << 1;
const PERSIST_EVENTS: u32 = 1 << 2;
const IGNORES_STATIC: u32 = 1 << 3;

impl ColliderRecord {
    #[inline]
    pub fn is_sensor(&self) -> bool {
        self.flags & SENSOR != 0
    }

    pub fn ignores_static(&self) -> bool {
        self.flags & IGNORES_STATIC != 0
    }

    #[inline]
    pub fn is_one_way(&self) -> bool {
        self.flags & ONE_WAY != 0
    }

    #[inline]
    pub fn has_persist_events(&self) -> bool {
        self.flags & PERSIST_EVENTS != 0
    }

    /// Two colliders that are not choosy pass each other's layers and groups.
    #[inline]
    pub fn is_choosy(&self) -> bool {
        self.is_sensor() || self.layers == 0 || self.mask != u64::MAX || self.group < 0
    }

    /// Checks a definition, and keeps it.
    pub fn new(body: u32, def: &ColliderDef) -> Result<Self> {
        def.shape.validate().map_err(|error| within_field("shape", error))?;
        check_vector("position", def.position, MAX_SIZE)?;
        let rotation = check_rotation("rotation", def.rotation)?;
        check_range("density", def.density, Fix128::ZERO, MAX_DENSITY)?;
        check_range("friction", def.friction, Fix128::ZERO, MAX_FRICTION)?;
        check_range("restitution", def.restitution, Fix128::ZERO, Fix128::ONE)?;
        let ColliderDef { position, density, friction, restitution, material, layers, mask, group, user_data, .. } =
            *def;
        let flag = |flag: u32, set: bool| if set { flag } else { 0 };
        let flags = flag(SENSOR, def.sensor)
            | flag(IGNORES_STATIC, def.ignores_static)
            | flag(ONE_WAY, def.one_way)
            | flag(PERSIST_EVENTS, def.persist_events);
        let shape = ShapeRecord::new(&def.shape);
        Ok(Self {
            body,
            flags,
            layers,
            mask,
            group,
            material,
            position,
            rotation,
            friction,
            restitution,
            density,
            user_data,
            shape,
        })
    }

    pub fn def(&self, shape: Shape) -> ColliderDef {
        let Self { position, density, friction, restitution, material, layers, mask, group, user_data, .. } = *self;
        ColliderDef {
            shape,
            position,
            rotation: self.rotation.widen(),
            density,
            friction,
            restitution,
            material,
            layers,
            mask,
            group,
            sensor: self.is_sensor(),
            ignores_static: self.ignores_static(),
            one_way: self.is_one_way(),
            persist_events: self.has_persist_events(),
            user_data,
        }
    }
}

/// What follows from a collider's record.
#[derive(Clone)]
pub struct ColliderDerived {
    pub geometry: Geometry,
    /// The index of its proxy, or [`NONE`] if its body is static or asleep.
    pub proxy: u32,
}

// Colliders share their geometry, so that is counted apart.
heap_size!(ColliderDerived {});

impl Default for ColliderDerived {
    fn default() -> Self {
        Self { geometry: Geometry::default(), proxy: NONE }
    }
}

impl super::Colliders {
    pub fn def(&self, collider: u32) -> ColliderDef {
        let (record, derived) = self.get(collider);
        record
            .def(record.shape.shape(|_| derived.geometry.asset()).expect("a collider's shape was checked when it came"))
    }
}

//! A force field as the state keeps it.
//!
//! Any bits read as some definition. A forged record is found out because that definition makes another record.

use super::check::check;
use super::def::{Falloff, FieldDef, FieldMode, FieldRegion, FieldType};
use crate::dynamics::BodyHandle;
use crate::error::{Result, check_rotation};
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable, pod_read_unaligned};

const ENABLED: u32 = 1;
const LISTED: u32 = 1 << 1;

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct FieldRecord {
    kind: u16,
    mode: u16,
    falloff: u16,
    region: u16,
    flags: u32,
    /// For how many ticks it has gusted. It wraps.
    pub age: u32,
    pub mask: u64,
    pub user_data: u64,
    pub position: Vec3,
    pub rotation: Quat64,
    region_size: Vec3,
    /// Those of its type, in their order there.
    numbers: [Fix128; 8],
}

/// Reads the numbers of a record in turn.
struct Reader<'a>(&'a [Fix128]);

/// A part of a field's type, with its place in the record.
trait Parameter {
    fn write(self, record: &mut FieldRecord, count: &mut usize);
    fn read(record: &FieldRecord, numbers: &mut Reader) -> Self;
}

impl Parameter for Fix128 {
    fn write(self, record: &mut FieldRecord, count: &mut usize) {
        record.numbers[*count] = self;
        *count += 1;
    }

    fn read(_: &FieldRecord, numbers: &mut Reader) -> Self {
        *numbers.0.split_off_first().expect("a record has room for the numbers of every type")
    }
}

impl Parameter for Vec3 {
    fn write(self, record: &mut FieldRecord, count: &mut usize) {
        self.to_array().into_iter().for_each(|number| number.write(record, count));
    }

    fn read(record: &FieldRecord, numbers: &mut Reader) -> Self {
        Self::from_array(core::array::from_fn(|_| Fix128::read(record, numbers)))
    }
}

impl Parameter for FieldMode {
    fn write(self, record: &mut FieldRecord, _: &mut usize) {
        record.mode = self as u16;
    }

    fn read(record: &FieldRecord, _: &mut Reader) -> Self {
        if record.mode == Self::Force as u16 { Self::Force } else { Self::Acceleration }
    }
}

impl Parameter for Falloff {
    fn write(self, record: &mut FieldRecord, _: &mut usize) {
        record.falloff = self as u16;
    }

    fn read(record: &FieldRecord, _: &mut Reader) -> Self {
        let is_kept = |falloff: &Self| *falloff as u16 == record.falloff;
        [Self::Linear, Self::InverseSquare].into_iter().find(is_kept).unwrap_or_default()
    }
}

/// Derives both directions from one list, whose numbers and order are part of the snapshot's format.
macro_rules! types {
    ($($kind:literal => $name:ident { $($parameter:ident),* })*) => {
        impl FieldRecord {
            fn set_type(&mut self, field_type: FieldType) {
                let mut count = 0;
                match field_type {
                    $(FieldType::$name { $($parameter),* } => {
                        self.kind = $kind;
                        $($parameter.write(self, &mut count);)*
                    })*
                }
            }

            pub fn field_type(&self) -> FieldType {
                let mut numbers = Reader(&self.numbers);
                match self.kind {
                    $($kind => FieldType::$name { $($parameter: Parameter::read(self, &mut numbers)),* },)*
                    _ => FieldDef::default().field_type,
                }
            }
        }
    };
}

types! {
    1 => Directional { vector, mode }
    2 => Point { strength, mode, falloff, radius, core_radius }
    3 => Vortex { strength, pull, lift, mode, falloff, radius, core_radius }
    4 => Drag { linear_drag, quadratic_drag, angular_drag, mode }
    5 => Wind { velocity, density, drag_coefficient, gust, gust_frequency }
    6 => Buoyancy { surface_height, density, linear_drag, angular_drag, velocity }
    7 => Explosion { strength, mode, falloff, radius, core_radius }
    8 => MagneticDipole { moment, body_moment, susceptibility, core_radius }
}

impl FieldRecord {
    /// Checks a definition, and keeps all of it but its list of bodies.
    pub fn new(def: &FieldDef, age: u32) -> Result<Self> {
        check(def)?;
        let rotation = check_rotation("rotation", def.rotation)?;
        let (region, region_size) = match def.region {
            FieldRegion::Everywhere => (0, Vec3::ZERO),
            FieldRegion::Sphere { radius } => (1, Vec3::splat(radius)),
            FieldRegion::Box { half_extents } => (2, half_extents),
            FieldRegion::Cylinder { half_height, radius } => (3, Vec3::new(radius, half_height, radius)),
        };
        let flags = if def.enabled { ENABLED } else { 0 } | if def.bodies.is_some() { LISTED } else { 0 };
        let FieldDef { position, mask, user_data, .. } = *def;
        let mut record =
            Self { region, flags, age, mask, user_data, position, rotation, region_size, ..Self::zeroed() };
        record.set_type(def.field_type);
        Ok(record)
    }

    /// Its definition, given the bytes of its list.
    pub fn def(&self, list: &[u8]) -> FieldDef {
        FieldDef {
            field_type: self.field_type(),
            position: self.position,
            rotation: self.rotation.widen(),
            region: self.region(),
            mask: self.mask,
            bodies: self.is_listed().then(|| listed_bodies(list).collect()),
            enabled: self.is_enabled(),
            user_data: self.user_data,
        }
    }

    pub fn region(&self) -> FieldRegion {
        let size = self.region_size;
        match self.region {
            1 => FieldRegion::Sphere { radius: size.x },
            2 => FieldRegion::Box { half_extents: size },
            3 => FieldRegion::Cylinder { half_height: size.y, radius: size.x },
            _ => FieldRegion::Everywhere,
        }
    }

    pub fn is_enabled(&self) -> bool {
        self.flags & ENABLED != 0
    }

    /// Whether it is limited to a list of bodies, which may be empty.
    pub fn is_listed(&self) -> bool {
        self.flags & LISTED != 0
    }
}

/// The bytes that keep a definition's list of bodies.
pub fn list_bytes(def: &FieldDef) -> &[u8] {
    bytemuck::cast_slice(def.bodies.as_deref().unwrap_or_default())
}

pub fn listed_bodies(list: &[u8]) -> impl Iterator<Item = BodyHandle> {
    list.chunks_exact(size_of::<BodyHandle>()).map(pod_read_unaligned)
}

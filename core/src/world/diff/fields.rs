//! Where the force fields of two worlds differ.

use super::value::Value;
use super::{Comparison, World};
use crate::dynamics::fields::def::{Falloff, FieldDef, FieldRegion, FieldType};
use alloc::{format, string::String};

impl Comparison {
    pub(super) fn force_fields(&mut self, worlds: [&World; 2]) {
        let states = worlds.map(|world| &world.state);
        self.slots("fields", states.map(|state| &state.fields), |this, prefix, slot| {
            compare_fields!(this, prefix, FieldDef, states.map(|state| state.field_def(slot));
                field_type as "type", position, rotation, region, mask, bodies, enabled, user_data);
            this.field(format_args!("{prefix}gust_ticks"), states.map(|state| state.fields.record(slot).age));
        });
    }
}

/// Spells each variant as an object with its `type`. It must be given all members, so that none can be forgotten.
macro_rules! variants {
    ($type:ident: $($variant:ident as $name:literal { $($member:ident),* })*) => {
        impl Value for $type {
            fn json(&self) -> String {
                match self {
                    $(Self::$variant { $($member),* } => {
                        let members: &[String] = &[$(format!(",\"{}\":{}", stringify!($member), $member.json())),*];
                        format!("{{\"type\":\"{}\"{}}}", $name, members.concat())
                    })*
                }
            }
        }
    };
}

variants! { FieldType:
    Directional as "directional" { vector, mode }
    Point as "point" { strength, mode, falloff, radius, core_radius }
    Vortex as "vortex" { strength, pull, lift, mode, falloff, radius, core_radius }
    Drag as "drag" { linear_drag, quadratic_drag, angular_drag, mode }
    Wind as "wind" { velocity, density, drag_coefficient, gust, gust_frequency }
    Buoyancy as "buoyancy" { surface_height, density, linear_drag, angular_drag, velocity }
    Explosion as "explosion" { strength, mode, falloff, radius, core_radius }
    MagneticDipole as "magnetic_dipole" { moment, body_moment, susceptibility, core_radius }
}

variants! { FieldRegion:
    Everywhere as "everywhere" {}
    Sphere as "sphere" { radius }
    Box as "box" { half_extents }
    Cylinder as "cylinder" { half_height, radius }
}

impl Value for Falloff {
    fn json(&self) -> String {
        let name = match self {
            Self::Constant => "constant",
            Self::Linear => "linear",
            Self::InverseSquare => "inverse_square",
        };
        format!("\"{name}\"")
    }
}

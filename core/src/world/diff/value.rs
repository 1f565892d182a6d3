//! The values of fields, as JSON with every bit.

use super::shape::shape_json;
use crate::control::character::public::{CharacterControl, GroundState};
use crate::control::vehicle::bounded::Bounded;
use crate::control::vehicle::public::WheelCast;
use crate::dynamics::body::{AxisLocks, BodyType};
use crate::dynamics::fields::def::FieldMode;
use crate::dynamics::joint::MotorMode;
use crate::dynamics::material::CombineRule;
use crate::dynamics::{BodyHandle, ClipHandle, ColliderHandle};
use crate::math::{Fix128, Mat3, Quat, Vec3};
use crate::shape::Shape;
use crate::world::SolverType;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

/// A value that a difference can show, spelt as in a scene file.
pub trait Value: PartialEq {
    fn json(&self) -> String;
}

macro_rules! values {
    ($($($type:ty),+ => |$value:ident| $json:expr;)*) => {$($(
        impl Value for $type {
            fn json(&self) -> String {
                let $value = self;
                $json
            }
        }
    )+)*};
}

values! {
    bool, i32, u32, u64, usize, Fix128 => |value| value.to_string();
    Vec3, Quat => |value| value.to_array().json();
    Mat3 => |matrix| matrix.rows.json();
    Bounded => |value| value.widen().json();
    BodyHandle, ClipHandle, ColliderHandle => |handle| handle.to_bits().json();
    // Each of their variants is one word.
    BodyType, CharacterControl, CombineRule, FieldMode, GroundState, MotorMode, SolverType, WheelCast
        => |kind| format!("\"{kind:?}\"").to_lowercase();
    AxisLocks => |locks| list(locks.iter_names().map(|(name, _)| format!("\"{name}\"").to_lowercase()));
    &[u8] => |bytes| format!("\"{}\"", hex::encode(bytes));
    Shape => |shape| shape_json(shape);
}

impl<T: Value, const N: usize> Value for [T; N] {
    fn json(&self) -> String {
        list(self.iter().map(T::json))
    }
}

impl<T: Value> Value for Vec<T> {
    fn json(&self) -> String {
        list(self.iter().map(T::json))
    }
}

impl<T: Value> Value for Option<T> {
    fn json(&self) -> String {
        self.as_ref().map_or_else(|| "null".into(), T::json)
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

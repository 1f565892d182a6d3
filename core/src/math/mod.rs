//! Fixed-point maths that gives the same bits on every target.
//!
//! [`Fix128`] is the scalar; [`Vec3`], [`Quat`], [`Mat3`] and [`Pose`] are built from it, and [`Rng`] draws them.
//!
//! - Results round to nearest, ties away from zero. A sum of products, such as a dot product, rounds once.
//! - Nothing wraps. An operation that overflows or leaves its domain panics in every build profile, and its
//!   `checked_` twin returns `None`.
//! - Errors are stated in *ulp*, units in the last place: one ulp is [`Fix128::EPSILON`], 2⁻⁶⁴.
//!
//! ```
//! use detent_core::math::{Fix128, Quat, Vec3};
//!
//! let turn = Quat::from_axis_angle(Vec3::Z, Fix128::from_int(30).to_radians());
//! let velocity = turn.rotate(Vec3::X * "2.5".parse::<Fix128>()?);
//! assert_eq!(format!("{:.3}", velocity.y), "1.250");
//! # Ok::<(), detent_core::math::ParseFixError>(())
//! ```

pub(crate) mod narrow;

mod arithmetic;
mod display;
mod exponential;
mod fine;
mod fix128;
mod float;
mod i448;
mod inverse_trigonometry;
mod mat3;
mod norm;
mod operators;
mod parse;
mod pose;
mod product_sum;
mod quat;
mod rng;
mod rotation;
mod scaled;
mod trigonometry;
mod u256;
mod vec3;

pub use fix128::Fix128;
pub use mat3::Mat3;
pub use parse::ParseFixError;
pub use pose::Pose;
pub(crate) use product_sum::ProductSum;
pub use quat::Quat;
pub use rng::Rng;
pub use vec3::Vec3;

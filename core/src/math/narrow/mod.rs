//! Q32.32 maths for the geometry of one pair and for building solver rows.
//!
//! Positions are subtracted as [`Fix128`](super::Fix128) first and narrowed afterwards, so these types only hold what
//! [`limits`](crate::limits) keeps small. A sum of products is a [`Product`], which is rounded once.

mod angle;
mod matrix;
mod quaternion;
mod root;
mod scalar;
mod vector;

pub use matrix::Mat64;
pub use quaternion::Quat64;
pub use root::InverseRoot;
pub use scalar::{Fix64, Product, shift_rounded};
pub use vector::Vec64;

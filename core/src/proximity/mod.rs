//! How far apart two shapes are, and when they meet.
//!
//! Convex shapes are known by their [support points](Support). All others are taken apart into convex ones.

mod approach;
mod cast;
mod closest;
mod cross;
mod depth;
mod distance;
mod frame;
mod impact;
mod parts;
mod piece;
mod ring;
mod shape_cast;
mod simplex;
#[cfg(test)]
mod tests;

pub use approach::{Approach, Impact};
pub use cast::{Hit, cast};
pub use closest::{closest, overlaps};
pub use distance::{Separation, intersects, separation};
pub use frame::{Extent, Path, Placed, Pose64};
pub use impact::{Encounter, time_of_impact};
pub use parts::{Core, Part};
pub use piece::{Piece, Posed, Support};
pub use shape_cast::cast_shape;

//! Rays, casts, overlaps and distances, and the instruments that are built on them.
//!
//! What a query finds on a collider follows from the two alone, and the best is chosen by a total order. So no result
//! depends on the order in which a tree offers colliders.

mod crossing;
mod filter;
mod hit;
pub mod impact;
pub mod imu;
mod lidar;
pub mod pair;
mod ray;
mod search;

pub use ray::{Line, check_distance};
pub use search::Search;

/// What the crate exports of this module.
pub mod exports {
    pub use super::filter::QueryFilter;
    pub use super::hit::{ClosestPoints, ContactReading, Hit, Impact, ObjectKind, Overlap};
    pub use super::impact::MovingShape;
    pub use super::imu::{ImuReading, ImuSample};
    pub use super::lidar::Lidar;
    pub use super::ray::Ray;
}

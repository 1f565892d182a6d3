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
pub mod triggers;

pub use filter::QueryFilter;
pub use hit::{ClosestPoints, ContactReading, Hit, Impact, Overlap};
pub use imu::{ImuReading, ImuSample};
pub use lidar::Lidar;
pub use ray::{Line, Ray, check_distance};
pub use search::Search;

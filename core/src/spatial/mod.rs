//! Bounding boxes, and the tree that finds them. The broad phase and triangle meshes share both.

mod bounds;
mod probe;
mod tree;

pub use bounds::Bounds;
pub use probe::{Sweep, Vicinity};
pub use tree::Tree;

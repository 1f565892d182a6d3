//! Bounding boxes, and the tree that finds them. The broad phase and triangle meshes share both.

mod bounds;
mod tree;

pub use bounds::Bounds;
pub use tree::Tree;

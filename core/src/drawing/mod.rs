//! Debug drawing: what users ask for and get, and the figures of shapes, joints and fields.

mod canvas;
mod field;
mod figures;
mod frame;
mod heat;
mod joint;
mod joint_limits;
mod output;
pub mod palette;
mod settings;
mod shape;
mod surface;

pub use canvas::Canvas;
pub use frame::Frame;
pub use heat::HeatMap;
pub use output::{DebugDrawing, DebugLine, DebugPoint};
pub use settings::{DebugDrawSettings, DebugLayers};

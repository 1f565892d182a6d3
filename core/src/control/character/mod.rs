//! The character: an upright capsule that is moved by sweeps, and not by forces.
//!
//! `mover` and the files after it know only geometry. `controller` turns input into velocity, and `turn` joins the two.

mod def;
mod motion;
mod record;
mod report;

mod obstacle;
mod planes;
mod surroundings;

mod fly;
mod ground;
mod mover;
mod walk;

mod controller;
mod shove;
mod turn;

pub use controller::Tick;
pub use motion::{CharacterMotion, Flags, HitRecord};
pub use record::{Build, CharacterRecord};
pub use shove::{Recoil, point_of_push};
pub use surroundings::{STRAY, Scene};
pub use turn::{Outcome, Turn, velocity_of_point};

/// What the crate exports.
pub mod public {
    pub use super::def::{CharacterControl, CharacterDef, CharacterInput};
    pub use super::report::{CharacterMove, CharacterState, GroundState};
}

pub type Characters = crate::support::Pool<CharacterRecord, Build>;
/// In the order of their bodies.
pub type CharacterMotions = alloc::vec::Vec<CharacterMotion>;
/// In the order of their characters' bodies.
pub type CharacterHits = alloc::vec::Vec<HitRecord>;

//! Joints: as users describe them, as the state keeps them, and as rows for the solver.
//!
//! A definition is kept as a [`JointRecord`] and its [`Settings`]. From those comes a [`Recipe`], which is a short list
//! of rules. Each rule holds, limits or drives something that can be measured between two bodies. That is all that
//! tells the types of joint apart.

mod check;
mod def;
mod drive;
mod frames;
mod loops;
mod measures;
mod recipe;
mod record;
mod rows;
mod rules;
mod settings;
mod stance;
mod standing;
mod winding;

pub use def::{JointDef, JointState, JointType};
pub use drive::{JointAxis, JointLimits, Motor, MotorMode, RotationMotor, Spring, SwingLimits};
pub use frames::JointFrames;
pub use measures::Measure;
pub use recipe::Recipe;
pub use record::JointRecord;
pub use settings::Settings;
pub use standing::Standing;
pub use winding::{JointAngles, MAX_WHOLE_ANGLE};

use crate::error::Result;
use crate::math::Pose;

/// All that follows from a sound definition.
pub struct Joint {
    pub record: JointRecord,
    pub settings: Settings,
    pub recipe: Recipe,
}

impl Joint {
    /// Checks a definition whose bodies have these indices and poses. `old` is a joint between them that it replaces.
    pub fn new(def: &JointDef, bodies: [u32; 2], poses: [Pose; 2], old: Option<&JointRecord>) -> Result<Self> {
        let settings = Settings::new(def)?;
        let record = JointRecord::new(def, bodies, poses, old)?;
        Ok(Self { recipe: Recipe::new(&record.def_between(def.bodies, settings.bytes())), record, settings })
    }
}

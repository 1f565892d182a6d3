//! The settings of a world.

use super::convert::Enum;
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::Settings;

/// How contacts and joints are solved.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSolverType(pub u32);

impl DetentSolverType {
    /// Soft impulses in substeps, which start from those of the last step.
    pub const TGS: Self = Self(0);
    /// Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
    /// needs about 8 substeps, and stacks then sag less than with the default.
    pub const XPBD: Self = Self(1);
}

/// The settings of a world. Peers must agree on all of them. In C, start from `detent_settings_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSettings {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Ticks a second. 60 by default.
    pub tick_rate: u32,
    /// In m/s^2. 9.81 down the Y axis by default.
    pub gravity: DetentVec3,
    /// Where the world's generator of random numbers starts, when the world is created or reset.
    pub seed: u64,
    /// How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
    pub substeps: u32,
    /// Whether resting bodies fall asleep. On by default.
    pub sleep: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// A body rests while no point of it is faster than about this, in m/s. 0.05 by default.
    pub sleep_speed: DetentFix128,
    /// For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default.
    pub sleep_time: DetentFix128,
    /// How contacts and joints are solved. `DETENT_SOLVER_TYPE_TGS` by default.
    pub solver: DetentSolverType,
    /// Unused.
    pub padding_2: [u8; 4],
}

impl Growable for DetentSettings {
    const FIRST_SIZE: usize = 72;
}

impl Definition for DetentSettings {}

impl Default for DetentSettings {
    fn default() -> Self {
        Settings::default().try_into().expect("the defaults have names")
    }
}

impl TryFrom<Settings> for DetentSettings {
    type Error = Error;

    fn try_from(settings: Settings) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            tick_rate: settings.tick_rate,
            gravity: settings.gravity.into(),
            seed: settings.seed,
            substeps: settings.substeps,
            sleep: settings.sleep.into(),
            padding: [0; 3],
            sleep_speed: settings.sleep_speed.into(),
            sleep_time: settings.sleep_time.into(),
            solver: settings.solver.try_into()?,
            padding_2: [0; 4],
        })
    }
}

impl DetentSettings {
    pub(super) fn to_core(self) -> Result<Settings> {
        let mut settings = Settings::default();
        settings.tick_rate = self.tick_rate;
        settings.gravity = self.gravity.to_core();
        settings.seed = self.seed;
        settings.substeps = self.substeps;
        settings.sleep = self.sleep.to_bool("sleep")?;
        settings.sleep_speed = self.sleep_speed.to_core();
        settings.sleep_time = self.sleep_time.to_core();
        settings.solver = self.solver.to_core("solver")?;
        Ok(settings)
    }
}

/// The default settings.
pub fn settings_default() -> DetentSettings {
    DetentSettings::default()
}

//! A compact input that suits most games.

use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable};
use detent_net::StandardInput;

/// Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
/// values, so it is safe to fill from floats.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentStandardInput {
    /// To the right, clamped to -1 to 1, in steps of 1/127.
    pub move_x: DetentFix128,
    /// Forward, likewise.
    pub move_y: DetentFix128,
    /// The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001.
    pub yaw: DetentFix128,
    /// The aim's rise from level, in radians, clamped to -pi/2 to pi/2.
    pub pitch: DetentFix128,
    /// A bit for each button that is down. Only the low 16 may be set.
    pub buttons: u64,
}

impl From<StandardInput> for DetentStandardInput {
    fn from(StandardInput { move_x, move_y, yaw, pitch, buttons }: StandardInput) -> Self {
        let [move_x, move_y, yaw, pitch] = [move_x, move_y, yaw, pitch].map(Into::into);
        Self { move_x, move_y, yaw, pitch, buttons: buttons.into() }
    }
}

impl DetentStandardInput {
    pub(super) fn to_core(self) -> Result<StandardInput> {
        let [move_x, move_y, yaw, pitch] = [self.move_x, self.move_y, self.yaw, self.pitch].map(DetentFix128::to_core);
        let too_many = |_| Error::invalid("buttons", format_args!("must fit 16 bits, but is {:#x}", self.buttons));
        Ok(StandardInput { move_x, move_y, yaw, pitch, buttons: self.buttons.try_into().map_err(too_many)? })
    }
}

/// The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.
pub fn standard_input_aim(input: &DetentStandardInput) -> DetentVec3 {
    StandardInput { yaw: input.yaw.to_core(), pitch: input.pitch.to_core(), ..StandardInput::default() }.aim().into()
}

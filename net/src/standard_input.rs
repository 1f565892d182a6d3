//! A compact input that suits most games.

use detent_core::math::{Fix128, Vec3};

/// Steps of a stick from its centre to its edge.
const STICK_STEPS: Fix128 = Fix128::from_int(i8::MAX as i64);
/// Steps of yaw in half a turn.
const YAW_STEPS: Fix128 = Fix128::from_int(1 << 15);
/// Steps of pitch from level to straight up.
const PITCH_STEPS: Fix128 = Fix128::from_int(i16::MAX as i64);

/// Movement, aim and 16 buttons in 8 bytes. Packing rounds it, and every peer reads the same rounded values, so it is
/// safe to fill from floats. Replays hold those bytes, so it never gains a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StandardInput {
    /// To the right, clamped to -1 to 1, in steps of 1/127.
    pub move_x: Fix128,
    /// Forward, likewise.
    pub move_y: Fix128,
    /// The aim's turn about Y from -Z, in radians, wrapped to -π to π, in steps of about 0.0001.
    pub yaw: Fix128,
    /// The aim's rise from level, in radians, clamped to -π/2 to π/2.
    pub pitch: Fix128,
    /// A bit for each button that is down.
    pub buttons: u16,
}

impl StandardInput {
    /// Its size in bytes, which is a session's default `input_size`.
    pub const SIZE: u32 = 8;

    /// Packs it. An input at rest is all zeros.
    pub fn to_bytes(self) -> [u8; Self::SIZE as usize] {
        let steps = |share: Fix128, steps: Fix128| (share * steps).round().to_int();
        let stick = |value: Fix128| steps(value.clamp(-Fix128::ONE, Fix128::ONE), STICK_STEPS) as i8;
        // The cast wraps, as a turn does.
        let yaw = steps(self.yaw % Fix128::TAU / Fix128::PI, YAW_STEPS) as i16;
        let pitch = self.pitch.clamp(-Fix128::FRAC_PI_2, Fix128::FRAC_PI_2) / Fix128::FRAC_PI_2;
        let sticks = bytemuck::cast([stick(self.move_x), stick(self.move_y)]);
        bytemuck::cast([sticks, yaw, steps(pitch, PITCH_STEPS) as i16, self.buttons.cast_signed()])
    }

    /// Unpacks it. Any bytes give values within the ranges.
    pub fn from_bytes(bytes: [u8; Self::SIZE as usize]) -> Self {
        let [sticks, yaw, pitch, buttons]: [i16; 4] = bytemuck::cast(bytes);
        let [move_x, move_y]: [i8; 2] = bytemuck::cast(sticks);
        let share = |value: i64, steps: Fix128| (Fix128::from_int(value) / steps).max(-Fix128::ONE);
        Self {
            move_x: share(move_x.into(), STICK_STEPS),
            move_y: share(move_y.into(), STICK_STEPS),
            yaw: share(yaw.into(), YAW_STEPS) * Fix128::PI,
            pitch: share(pitch.into(), PITCH_STEPS) * Fix128::FRAC_PI_2,
            buttons: buttons.cast_unsigned(),
        }
    }

    /// The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.
    pub fn aim(self) -> Vec3 {
        let ((yaw_sine, yaw_cosine), (rise, level)) = (self.yaw.sin_cos(), self.pitch.sin_cos());
        Vec3::new(-(yaw_sine * level), rise, -(yaw_cosine * level))
    }
}

//! Counts whole turns.
//!
//! Two rotations give an angle only up to whole turns. So the state keeps an estimate, which each step moves on by what
//! the bodies turned, and which picks the turn of the next measurement. Errors do not add up, and any speed is counted.

use super::stance::Stance;
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Product, Vec64};

/// The estimate of a twist and zero, or of the angle of each of a gear's wheels, in radians.
pub type JointAngles = [Fix128; 2];

/// At the largest speed it takes thousands of years to get here.
pub const MAX_WHOLE_ANGLE: Fix128 = Fix128::from_int(1 << 50);
/// Past every limit and target.
const FAR_ANGLE: Fix64 = Fix64::from_int(1 << 24);

/// Which of a joint's angles count whole turns.
#[derive(Clone, Copy, Default)]
pub enum Counting {
    #[default]
    Nothing,
    Twist,
    /// The twist, which a rack's travel must match.
    Pinion,
    /// That of each wheel against the line of centres, which at rest has these [phases](wheel_phase).
    Wheels([Fix64; 2]),
    /// That of each wheel against the world. There is nothing to measure it by, so the estimate is all.
    CoaxialWheels,
}

impl Counting {
    #[inline(always)]
    pub fn counts(self) -> bool {
        !matches!(self, Self::Nothing)
    }
}

/// The angle about a frame's X of a line, which is given in that frame.
pub fn wheel_phase(line: Vec64) -> Fix64 {
    line[2].atan2(line[1])
}

/// The angles that count, at the start of a step.
#[derive(Clone, Copy, Default)]
pub struct Winding {
    pub whole: JointAngles,
    /// The same, up to whole turns.
    measured: [Fix64; 2],
    /// The axis of each body that they are about.
    spindles: [Vec64; 2],
    /// What they add to the joint's measure: a twist, a rack's travel, or how far a gear has slipped.
    pub wound: Fix64,
}

impl Winding {
    pub fn new(stance: &Stance, estimates: &JointAngles) -> Self {
        let (recipe, measured) = (stance.recipe, stance.counted_angles());
        let snapped = |side: usize| match measured {
            Some(angles) => nearest_turn(angles[side].widen(), estimates[side]),
            None => estimates[side],
        };
        let (whole, axis) = ([snapped(0), snapped(1)], |side: usize| stance.axes[side][recipe.twist_axis]);
        let (wound, spindles) = match recipe.counting {
            Counting::Nothing | Counting::Twist => (whole[0], [axis(0); 2]),
            Counting::Pinion => (recipe.ratio * whole[0], [axis(0); 2]),
            Counting::Wheels(_) | Counting::CoaxialWheels => (whole[1] - recipe.ratio * whole[0], [axis(0), axis(1)]),
        };
        let wound = Product(wound.to_bits()).round_within(FAR_ANGLE);
        Self { whole, measured: measured.unwrap_or_default(), spindles, wound }
    }

    /// How far the angles grow, if the bodies turn by these rotation vectors.
    fn expected(&self, counting: Counting, turns: [Vec64; 2]) -> [Fix64; 2] {
        let [first, second] = [self.spindles[0].dot(turns[0]), self.spindles[1].dot(turns[1])];
        match counting {
            Counting::Wheels(_) | Counting::CoaxialWheels => [first, second],
            _ => [second - first, Fix64::ZERO],
        }
    }

    /// The estimates after a step in which the bodies turned by these rotation vectors.
    pub fn estimates(&self, counting: Counting, turns: [Vec64; 2]) -> JointAngles {
        let gains = self.expected(counting, turns);
        [0, 1].map(|side| (self.whole[side] + gains[side].widen()).clamp(-MAX_WHOLE_ANGLE, MAX_WHOLE_ANGLE))
    }
}

fn nearest_turn(angle: Fix128, estimate: Fix128) -> Fix128 {
    let gap = estimate - angle;
    if gap.abs() <= Fix128::PI { angle } else { angle + (gap / Fix128::TAU).round() * Fix128::TAU }
}

impl Stance<'_> {
    /// The angles that count, up to whole turns, if they can be measured.
    fn counted_angles(&self) -> Option<[Fix64; 2]> {
        match self.recipe.counting {
            Counting::Wheels(phases) => {
                Some([0, 1].map(|side| phases[side] - wheel_phase(self.in_frame(side, self.separation))))
            }
            Counting::CoaxialWheels => None,
            _ => Some([self.twist_angle(), Fix64::ZERO]),
        }
    }

    /// How far the angles that count have grown since the step began.
    pub fn advances(&self) -> [Fix64; 2] {
        if self.moves.iter().all(|moved| (moved.turn, moved.shift) == (Vec64::ZERO, Vec64::ZERO)) {
            return [Fix64::ZERO; 2];
        }
        let winding = &self.frame.winding;
        let expected = winding.expected(self.recipe.counting, [self.moves[0].turn, self.moves[1].turn]);
        let Some(angles) = self.counted_angles() else { return expected };
        [0, 1].map(|side| expected[side] + (angles[side] - winding.measured[side] - expected[side]).wrapped())
    }
}

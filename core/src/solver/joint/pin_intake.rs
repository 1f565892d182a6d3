//! Collects what the pins of a batch are built from, and decides which lanes can be pinned.

use super::JointBatch;
use super::given::Pin;
use super::laws::MAX_ERROR;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::bodies::set_each;
use crate::solver::lanes::{Magnitude, WIDTH};
use crate::solver::problem::Inertial;
use crate::solver::tuning::Tuning;
use crate::solver::units::{COEFFICIENT_BITS, ROW_LIMIT_BITS};

/// A pin whose rows must be halved more often has too few bits left of its bodies' straight motion.
const MOST_HALVINGS: i32 = 3;
/// The most that a body may be about to turn in the tick, as a taxicab length in radians.
const LARGEST_TURN: Fix64 = Fix64::ratio(3, 2);
/// Beyond any arm that could be pinned.
const FAR: Fix64 = Fix64::from_int(1 << 20);

/// How often a lane's rows are halved.
#[derive(Clone, Copy, Default)]
pub struct PinShifts {
    pub pin: i8,
    /// That of a row about an axis no longer than √2.
    pub turning: i8,
    /// How many bits such an axis drops, to become a coefficient that is scaled for the more agile body.
    pub axis: u8,
}

/// The bodies of each side. A lane without a joint has nothing that can move.
pub type JointBodies<'a> = [[&'a Inertial; WIDTH]; 2];

impl JointBatch {
    /// Pins a lane, if 32 bits can follow it. Its bodies are in the joint's order.
    #[inline(always)]
    pub fn try_to_pin(&mut self, lane: usize, pin: &Pin, bodies: [&Inertial; 2], tuning: &Tuning) {
        let arm = |side: usize| pin.levers[side].taxicab_length().times(bodies[side].agility).round_within(FAR);
        let halvings = (Magnitude::above(arm(0).max(arm(1))).exponent() - ROW_LIMIT_BITS as i32).max(0);
        let spin = bodies[0].spin_size.max(bodies[1].spin_size);
        if halvings > MOST_HALVINGS || bodies[0].has_locks || bodies[1].has_locks || spin * tuning.tick > LARGEST_TURN {
            return;
        }
        self.pinned_lanes |= 1 << lane;
        self.turning_lanes |= u32::from(pin.has_turning_rows) << lane;
        self.coasting_lanes |= u32::from(pin.may_coast) << lane;
        let agility = bodies[0].agility.max(bodies[1].agility);
        let turning = Magnitude::above(agility + (agility >> 1)).exponent() - ROW_LIMIT_BITS as i32;
        let axis = 32 - COEFFICIENT_BITS as i32 + turning - Magnitude::above(agility).exponent();
        self.pin_shifts[lane] = PinShifts { pin: halvings as i8, turning: turning as i8, axis: axis as u8 };

        let (pins, scale, swapped) = (&mut self.pins, self.sides.scale(lane), usize::from(self.sides.is_swapped(lane)));
        for (own, lever) in [-pin.levers[0], pin.levers[1]].into_iter().enumerate() {
            let (side, magnitude) = (&mut pins.sides[own ^ swapped], Magnitude::of(lever));
            set_each(&mut side.lever, lane, lever, |part| magnitude.fraction(part));
            side.lever_exponent.0[lane] = magnitude.exponent();
        }
        pins.halvings.0[lane] = halvings;
        let speed = |speed: Fix64| scale.speed(speed, halvings as u32);
        set_each(&mut pins.closing, lane, bodies[1].velocity - bodies[0].velocity, speed);
        let error = pin.separation.within(Vec64([Fix64(MAX_ERROR.0 << halvings); 3]));
        set_each(&mut pins.first_bias, lane, error * -tuning.joint.rate, speed);
    }
}

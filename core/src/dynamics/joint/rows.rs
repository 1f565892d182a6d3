//! Turns a joint's rules into rows for the solver.

use super::drive::{Motor, MotorMode, Spring};
use super::measures::{LONGEST_ARM, Measure, Reading};
use super::rules::{Rule, Turner};
use super::stance::{Pace, Stance};
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Mat64, Product, Vec64};
use crate::solver::{Elasticity, HUGE, JointRow, JointRows, Law, Tuning};

const UNBOUNDED: [Fix64; 2] = [Fix64(-HUGE.0), HUGE];

/// The timing of substeps.
#[derive(Clone, Copy, Default)]
pub struct Cadence {
    /// In s.
    pub length: Fix128,
    /// How many there are in a second.
    pub rate: Fix64,
    /// The speed at which the solver closes an error of 1, in 1/s.
    pub closing_rate: Fix64,
    /// How many times shorter than the world's they are, as a power of two.
    doublings: u32,
}

impl Cadence {
    pub fn new(substep_rate: u32, closing_rate: Fix64) -> Self {
        let rate = Fix64::from_int(substep_rate.into());
        Self { length: Fix128::ONE / rate.widen(), rate, closing_rate, doublings: 0 }
    }

    pub fn of(tuning: &Tuning) -> Self {
        Self { doublings: tuning.doublings, ..Self::new(tuning.substep_rate(), tuning.joint.rate) }
    }

    /// The nearest speed that hard limits allow. A motor that pushed against them would wind both up without end.
    pub fn allowed(&self, speed: Fix64, value: Fix64, [low, high]: [Fix64; 2]) -> Fix64 {
        let reach =
            |gap: Fix64| gap.times(if gap.is_negative() { self.closing_rate } else { self.rate }).round_within(HUGE);
        speed.max(-reach(value - low)).min(reach(high - value))
    }
}

/// Holds the anchors together along each of the world's axes.
#[inline(always)]
fn pin(paces: &[Pace; 2], levers: [Vec64; 2], separation: Vec64, rows: &mut JointRows) {
    let [first, second] = [levers[0].within(LONGEST_ARM), levers[1].within(LONGEST_ARM)];
    let speeds = paces[1].velocity - paces[0].velocity + paces[1].spin.cross(second) - paces[0].spin.cross(first);
    let arms = |Vec64([x, y, z]): Vec64| {
        [Vec64([Fix64::ZERO, z, -y]), Vec64([-z, Fix64::ZERO, x]), Vec64([y, -x, Fix64::ZERO])]
    };
    let arms = [arms(-first), arms(second)];
    for axis in 0..3 {
        rows.push(JointRow {
            directions: [Vec64::along(axis, -Fix64::ONE), Vec64::along(axis, Fix64::ONE)],
            moments: [arms[0][axis], arms[1][axis]],
            speed: speeds[axis].within(HUGE),
            law: Law::Locked { error: separation[axis] },
        });
    }
}

impl Stance<'_> {
    pub fn write_rows(&self, cadence: &Cadence, rows: &mut JointRows) {
        self.write_rules(&self.recipe.rules, cadence, rows);
    }

    /// Only some of the recipe's.
    pub fn write_rules(&self, rules: &[Rule], cadence: &Cadence, rows: &mut JointRows) {
        rows.clear();
        let mut last = None;
        for rule in rules {
            self.write_rule(rule, cadence, &mut last, rows);
        }
    }

    /// A motor and its limits share one reading.
    #[inline(always)]
    fn read_once(&self, measure: Measure, last: &mut Option<(Measure, Reading)>) -> Reading {
        match last {
            Some((known, reading)) if *known == measure => *reading,
            _ => last.insert((measure, self.read(measure))).1,
        }
    }

    #[inline(always)]
    fn write_rule(&self, rule: &Rule, cadence: &Cadence, last: &mut Option<(Measure, Reading)>, rows: &mut JointRows) {
        match *rule {
            Rule::Pin => pin(&self.paces, self.levers, self.separation, rows),
            Rule::Weld => {
                let half = self.relative.shorter().vector;
                (0..3).for_each(|axis| {
                    self.lock(&Reading::about(half[axis] + half[axis], self.axes[1][axis]), Fix64::ZERO, rows)
                });
            }
            Rule::Align => self.tilts().iter().for_each(|tilt| self.lock(tilt, Fix64::ZERO, rows)),
            Rule::Hold(measure, value) => self.lock(&self.read(measure), value, rows),
            Rule::Drag(ref spring, max_force) => {
                self.drag(self.elasticity(spring, cadence), self.impulse(max_force, cadence), rows)
            }
            Rule::Turn(ref turner) => self.turn(turner, cadence, rows),
            Rule::Stretch(ref motor) => self.drive(
                (Measure::Distance, self.read_once(Measure::Distance, last)),
                motor,
                UNBOUNDED,
                cadence,
                rows,
            ),
            Rule::Drive(measure, ref motor, stops) => {
                self.drive((measure, self.read_once(measure, last)), motor, stops, cadence, rows)
            }
            Rule::Limit(measure, range, ref spring) => {
                let reading = self.read_once(measure, last);
                rows.push(self.row(&reading, self.limit(reading.value, range, spring.as_ref(), cadence)));
            }
        }
    }

    #[inline(always)]
    fn lock(&self, reading: &Reading, value: Fix64, rows: &mut JointRows) {
        rows.push(self.row(reading, Law::Locked { error: reading.value - value }));
    }

    #[inline(always)]
    fn per_force(&self, cadence: &Cadence) -> Fix128 {
        Fix128::from_bits(self.frame.per_force.to_bits() >> cadence.doublings)
    }

    /// What a force gives in a substep.
    fn impulse(&self, force: Fix128, cadence: &Cadence) -> Fix64 {
        Product(force.saturating_mul(self.per_force(cadence)).to_bits()).round_within(HUGE)
    }

    fn elasticity(&self, spring: &Spring, cadence: &Cadence) -> Elasticity {
        let factor = if spring.per_mass { cadence.length } else { self.per_force(cadence) };
        let numbers = [spring.stiffness, spring.damping].map(|number| Product(number.saturating_mul(factor).to_bits()));
        Elasticity::fitted(numbers, 30, spring.per_mass)
    }

    fn limit(&self, value: Fix64, [low, high]: [Fix64; 2], spring: Option<&Spring>, cadence: &Cadence) -> Law {
        let Some(spring) = spring else { return Law::Stops { gaps: [value - low, high - value] } };
        let error = value - value.max(low).min(high);
        let range = [if value > high { -HUGE } else { Fix64::ZERO }, if value < low { HUGE } else { Fix64::ZERO }];
        Law::Spring { error, speed: Fix64::ZERO, elasticity: self.elasticity(spring, cadence), range }
    }

    fn drive(
        &self,
        (measure, reading): (Measure, Reading),
        motor: &Motor,
        stops: [Fix64; 2],
        cadence: &Cadence,
        rows: &mut JointRows,
    ) {
        let most = self.impulse(motor.max_force, cadence);
        let (speed, range) = (cadence.allowed(Fix64::narrow(motor.velocity), reading.value, stops), [-most, most]);
        let law = match motor.mode {
            MotorMode::Off | MotorMode::Force => {
                Law::Speed { speed, range: [self.impulse(motor.force, cadence).within(most); 2] }
            }
            MotorMode::Velocity => Law::Speed { speed, range },
            MotorMode::Position => {
                let error = reading.value - Fix64::narrow(motor.position).max(stops[0]).min(stops[1]);
                // A twist that nothing stops takes the shorter way.
                let goes_round = measure == Measure::Twist && stops[1] > Fix64::from_int(4);
                let error = if goes_round { error.wrapped() } else { error };
                Law::Spring { error, speed, elasticity: self.elasticity(&motor.spring, cadence), range }
            }
        };
        rows.push(self.row(&reading, law));
    }

    fn drag(&self, elasticity: Elasticity, most: Fix64, rows: &mut JointRows) {
        for gap in [0, 1, 2].map(|axis| self.gap(axis)) {
            rows.push(
                self.row(&gap, Law::Spring { error: gap.value, speed: Fix64::ZERO, elasticity, range: UNBOUNDED }),
            );
        }
        rows.bundle(most);
    }

    fn turn(&self, turner: &Turner, cadence: &Cadence, rows: &mut JointRows) {
        let axes = Mat64(self.limb_axes());
        let seen = |vector: Vec64| if vector == Vec64::ZERO { vector } else { &axes * self.in_world(0, vector) };
        let speeds = seen(turner.velocity);
        let laws = match turner.mode {
            MotorMode::Off | MotorMode::Force => {
                let impulses =
                    Vec64(turner.torque.to_array().map(|torque| self.impulse(torque, cadence).within(HUGE >> 1)));
                seen(impulses).0.map(|impulse| Law::Speed { speed: Fix64::ZERO, range: [impulse; 2] })
            }
            MotorMode::Velocity => speeds.0.map(|speed| Law::Speed { speed, range: UNBOUNDED }),
            MotorMode::Position => {
                let (turn, elasticity) =
                    ((self.relative * turner.target.inverse()).shorter(), self.elasticity(&turner.spring, cadence));
                let half = turn
                    .vector
                    .direction_and_length()
                    .map_or(Vec64::ZERO, |(axis, sine)| seen(axis * sine.atan2(turn.scalar)));
                [0, 1, 2].map(|axis| Law::Spring {
                    error: half[axis] + half[axis],
                    speed: speeds[axis],
                    elasticity,
                    range: UNBOUNDED,
                })
            }
        };
        for (law, axis) in laws.into_iter().zip(axes.0) {
            rows.push(self.row(&Reading::about(Fix64::ZERO, axis), law));
        }
        rows.bundle(self.impulse(turner.max_torque, cadence));
    }
}

//! A tyre's grip.
//!
//! With `s` its slip over its peak slip, it pushes against its sliding with `s (2 - s)` of its grip, and with all of it
//! from the peak on. That is solved as a damper, which grows stiffer as the wheel slows, and so is stable down to rest.

use super::bounded::Bounded;
use super::def::WheelDef;
use super::ground::Footing;
use super::hub::{Hub, Road};
use super::rows::{Movers, Row};

/// Slip is measured against this speed at least, in m/s, since at rest it has no meaning.
pub const WALKING_PACE: Bounded = Bounded::ONE;
/// The m/s that a tyre at rest slides by for a unit of impulse. Rigid tyres would wind each other up.
const LEAST_COMPLIANCE: Bounded = Bounded::ratio(1, 4);
/// Over how many peak slips beyond the peak its grip falls to that of a full skid.
const FALL: Bounded = Bounded::ratio(3, 1);
/// The driver's aids allow this much slip along the heading for each unit across it, so brakes still work in a slide.
const SLIP_IN_A_SLIDE: Bounded = Bounded::ratio(3, 5);

pub struct Tyre {
    /// Ahead, and to the right.
    pub rows: [Row; 2],
    /// What is added to their speeds to bring the tyre back to its anchor.
    pull: [Bounded; 2],
    /// Its coefficient of friction at its present slip.
    friction: Bounded,
    rolling_resistance: Bounded,
    /// How fast it would slide to push with all its grip, along its present secant of the curve.
    full_slide: Bounded,
    allowed_slip: Bounded,
    /// How fast it slides for each unit of impulse.
    compliance: Bounded,
    pub is_sliding: bool,
}

/// The speed that slip is a share of.
fn pace(rim: Bounded, center: Bounded) -> Bounded {
    rim.abs().max(center.abs())
}

impl Tyre {
    /// `load` is a guess at the strut's impulse.
    pub fn new(
        def: &WheelDef,
        footing: &Footing,
        rows: [Row; 2],
        pull: [Bounded; 2],
        hub: &Hub,
        load: Bounded,
    ) -> Self {
        let ([ahead, aside], peak_slip) = (rows.each_ref().map(|row| row.first_speed), Bounded::from(def.peak_slip));
        let (pace, slide) = (pace(hub.first_speed, ahead), (hub.first_speed - ahead).hypot(aside));
        let peak_slide = peak_slip * pace.max(WALKING_PACE);
        let (slip, side_slip) = (slide / peak_slide, aside.abs() / peak_slide);
        let best = Bounded::from(def.grip * footing.static_friction());
        let worst = Bounded::from(def.grip * def.sliding_grip * footing.material.friction);
        let friction = best + (worst - best) * ((slip - Bounded::ONE) / FALL).between(Bounded::ZERO, Bounded::ONE);
        let is_sliding = slip > Bounded::ONE;
        Self {
            rows,
            pull,
            friction,
            rolling_resistance: def.rolling_resistance.max(footing.material.rolling_resistance).into(),
            full_slide: peak_slip * pace / (Bounded::TWO - slip.min(Bounded::ONE)),
            allowed_slip: peak_slide * side_slip.complement().max(side_slip * SLIP_IN_A_SLIDE),
            compliance: if is_sliding && load > Bounded::ZERO { slide / (friction * load) } else { Bounded::ZERO },
            is_sliding,
        }
    }

    /// `load` is the strut's impulse.
    pub fn solve(&mut self, hub: &mut Hub, load: Bounded, movers: &mut Movers) {
        let grip = self.friction * load;
        let least_compliance = LEAST_COMPLIANCE + self.full_slide / grip;
        self.compliance = if self.is_sliding { self.compliance.max(least_compliance) } else { least_compliance };
        let [ahead, aside] = &self.rows;
        let free_speed = movers.free_speed(ahead) + self.pull[0];
        let road = Road {
            speed: free_speed + ahead.response * ahead.impulse,
            free_speed,
            give: ahead.response + self.compliance,
            grip,
            allowed_slip: self.allowed_slip,
            resistance: self.rolling_resistance * load,
        };
        let (forward, reach) = hub.tyre_impulse(&road);
        let sideways = -(movers.free_speed(aside) + self.pull[1]) / (aside.response + self.compliance);
        let impulses = self.keep_within(grip, [forward, sideways]);
        hub.settle(&reach, impulses[0]);
        self.rows.iter_mut().zip(impulses).for_each(|(row, impulse)| movers.set_impulse(row, impulse));
    }

    /// Holds two impulses to the circle of friction. Scaling them keeps their direction, which is not that of the
    /// sliding, so it also seeks the compliance at which they would just reach the circle: there the two agree.
    fn keep_within(&mut self, grip: Bounded, impulses: [Bounded; 2]) -> [Bounded; 2] {
        let size = impulses[0].hypot(impulses[1]);
        if grip == Bounded::ZERO {
            return [Bounded::ZERO; 2];
        }
        if self.is_sliding || size > grip {
            let give = self.rows[0].response.min(self.rows[1].response) + self.compliance;
            self.compliance += give * (size / grip - Bounded::ONE);
            self.is_sliding = self.compliance > LEAST_COMPLIANCE + self.full_slide / grip;
        }
        if size > grip { impulses.map(|impulse| impulse * (grip / size)) } else { impulses }
    }

    /// How fast the tread slides backward and to the right after the tick, over the wheel's speed.
    pub fn slip(&self, hub: &Hub, movers: &Movers) -> [Bounded; 2] {
        let [ahead, aside] = self.rows.each_ref().map(|row| movers.speed(row));
        [hub.speed - ahead, aside].map(|slide| slide / pace(hub.speed, ahead).max(WALKING_PACE))
    }
}

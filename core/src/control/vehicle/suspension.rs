//! Springs, dampers, bump stops and anti-roll bars. Each acts as it would at the end of the tick, so that no stiffness
//! makes it unstable.

use super::bounded::Bounded;
use super::def::WheelDef;
use super::rows::{Movers, Row, Units};
use crate::math::Fix128;

/// The share of its depth beyond the bump stop that a wheel comes back by in a tick.
const RECOVERY: Bounded = Bounded::ratio(1, 5);
/// The fastest that it does so, in radii a second, so that a kerb does not throw the vehicle.
const FASTEST_RECOVERY: Bounded = Bounded::ratio(3, 1);

/// The suspension of a wheel that is on the ground, or close to it. Its row is along the ground's normal.
pub struct Strut {
    pub row: Row,
    /// In m. It is negative while the wheel hangs clear.
    compression: Bounded,
    /// The spring's impulse at that compression.
    preload: Bounded,
    /// How much less the impulse is for each m/s at which the strut extends.
    viscosity: Bounded,
    /// The least speed that keeps it off its bump stop.
    least_speed: Bounded,
    /// What anti-roll bars add to its impulse.
    from_bars: Bounded,
}

impl Strut {
    /// `upness` is the cosine between the normal and the strut.
    pub fn new(def: &WheelDef, row: Row, length: Fix128, upness: Bounded, units: &Units) -> Self {
        let (compression, room) =
            (Bounded::from(def.travel - length.max(Fix128::ZERO)), Bounded::from(length) * upness);
        let (stiffness, is_clear) = (units.impulse(def.stiffness), compression < Bounded::ZERO);
        let least_speed = match room < Bounded::ZERO {
            true => (-room * RECOVERY * units.rate).min(FASTEST_RECOVERY * def.radius.into()),
            false => -room * units.rate,
        };
        let viscosity = stiffness * units.tick + if is_clear { Bounded::ZERO } else { units.impulse(def.damping) };
        Self { row, compression, preload: stiffness * compression, viscosity, least_speed, from_bars: Bounded::ZERO }
    }

    /// Takes it that whatever is under a dynamic ground bears the spring's load, as it does at rest; otherwise a
    /// vehicle would sag further there. In case nothing does, that is no more than would carry the ground out of reach
    /// in a tick, if `wheel_count` wheels did the same.
    pub fn prop_ground(&self, movers: &mut Movers, wheel_count: Bounded, units: &Units) {
        let most = self.compression * units.rate / (self.row.ground_response * wheel_count);
        movers.prop_ground(&self.row, self.preload.min(most).max(Bounded::ZERO));
    }

    pub fn solve(&mut self, movers: &mut Movers) {
        let (speed, response) = (movers.free_speed(&self.row), self.row.response);
        let mut impulse =
            (self.preload + self.from_bars - self.viscosity * speed) / (Bounded::ONE + self.viscosity * response);
        if response > Bounded::ZERO && speed + response * impulse < self.least_speed {
            impulse = (self.least_speed - speed) / response;
        }
        movers.set_impulse(&mut self.row, impulse.max(Bounded::ZERO));
    }
}

/// An anti-roll bar.
pub struct Bar {
    stiffness: Bounded,
    /// What it adds to the first strut's impulse, and takes from the second's.
    impulse: Bounded,
}

impl Bar {
    pub fn new(stiffness: Fix128, units: &Units) -> Self {
        Self { stiffness: units.impulse(stiffness), impulse: Bounded::ZERO }
    }

    /// It can take no more from a wheel than that wheel's spring gives, since the wheel then lifts.
    pub fn solve(&mut self, [first, second]: [&mut Strut; 2], movers: &Movers, units: &Units) {
        let at_end = |strut: &Strut| strut.compression - movers.speed(&strut.row) * units.tick;
        let wanted = self.stiffness * (at_end(first) - at_end(second));
        // No two rows answer more to opposite impulses than twice the sum of their own responses.
        let give = self.stiffness * units.tick * Bounded::TWO * (first.row.response + second.row.response);
        let [least, most] = [-first.preload.max(Bounded::ZERO), second.preload.max(Bounded::ZERO)];
        let change =
            (self.impulse + (wanted - self.impulse) / (Bounded::ONE + give)).between(least, most) - self.impulse;
        self.impulse += change;
        first.from_bars += change;
        second.from_bars += -change;
    }
}

//! What turns a wheel and what holds it, over one tick.
//!
//! A wheel's spin is the speed of its rim, and a torque is the impulse at its rim. A wheel is so light that it could not
//! be solved in turn with its tyre, so the two are solved together, in closed form.

use super::bounded::Bounded;

/// The share of its speed that a wheel without a load loses in a second, and the m/s that it loses besides.
const BEARING_DRAG: Bounded = Bounded::HALF;

#[derive(Clone, Copy)]
pub struct Hub {
    /// Before the tick, in m/s.
    pub first_speed: Bounded,
    /// After it, with the impulses so far.
    pub speed: Bounded,
    /// What an impulse of 1 adds to its speed.
    pub response: Bounded,
    /// The most that the engine gives it, forward.
    pub drive: Bounded,
    /// The speed at which the engine would reach its limit.
    pub fastest: Bounded,
    /// The speed at which the drive stops if it carries no load.
    pub fastest_unloaded: Bounded,
    /// The part of `drive` that is held back, with the impulses so far.
    pub spare: Bounded,
    /// The most that brakes and drag take.
    pub brake: Bounded,
    pub anti_lock: bool,
    pub traction_control: bool,
}

/// The ground as one wheel feels it, along its heading.
pub struct Road {
    /// The speed of the wheel's centre, with the impulses so far.
    pub speed: Bounded,
    /// The same, without the tyre's own impulse.
    pub free_speed: Bounded,
    /// How much faster than that the rim must go, for each unit of the tyre's impulse.
    pub give: Bounded,
    /// The tyre's largest impulse.
    pub grip: Bounded,
    /// How far the driver's aids let the rim's speed stray from the centre's.
    pub allowed_slip: Bounded,
    /// The impulse of rolling resistance.
    pub resistance: Bounded,
}

/// The speeds that a wheel can end at if its tyre takes nothing, and the one that its brake aims for.
pub struct Reach {
    least: Bounded,
    most: Bounded,
    aim: Bounded,
    /// The one under the drive alone.
    driven: Bounded,
}

impl Hub {
    /// Solves a wheel that carries no load.
    pub fn spin_freely(&mut self, tick: Bounded) {
        let drag = BEARING_DRAG * (self.first_speed.abs() + Bounded::ONE) * tick;
        let driven = self.driven_towards(self.fastest_unloaded);
        self.speed = driven - driven.within(self.response * self.brake + drag);
        self.note_spare(driven);
    }

    fn note_spare(&mut self, driven: Bounded) {
        self.spare = (self.first_speed + self.response * self.drive - driven) / self.response;
    }

    fn driven_towards(&self, aim: Bounded) -> Bounded {
        let flat_out = self.first_speed + self.response * self.drive;
        aim.between(self.first_speed.min(flat_out), self.first_speed.max(flat_out))
    }

    /// The tyre's impulse on the chassis, if it does not reach its grip.
    pub fn tyre_impulse(&self, road: &Road) -> (Bounded, Reach) {
        let reach = self.reach(road);
        let rolling = |speed: Bounded| (speed - road.free_speed) / (road.give + self.response);
        let held = (reach.aim - road.free_speed) / road.give;
        (held.between(rolling(reach.least), rolling(reach.most)), reach)
    }

    /// Takes the reaction to the tyre's impulse.
    pub fn settle(&mut self, reach: &Reach, tyre_impulse: Bounded) {
        let loss = self.response * tyre_impulse;
        self.speed = reach.aim.between(reach.least - loss, reach.most - loss);
        self.note_spare(reach.driven);
    }

    fn reach(&self, road: &Road) -> Reach {
        let brake = self.brake + road.resistance;
        let driven = if self.drive == Bounded::ZERO { self.first_speed } else { self.driven(road, brake) };
        // Anti-lock only lets go: it never turns a wheel faster.
        let aim = if self.anti_lock { road.speed - road.speed.within(road.allowed_slip) } else { Bounded::ZERO };
        let change = |may: bool| if may { self.response * brake } else { Bounded::ZERO };
        Reach { least: driven - change(aim >= Bounded::ZERO), most: driven + change(aim <= Bounded::ZERO), aim, driven }
    }

    /// Its speed under the drive alone. That is cut to what brings it to its aim against the tyre and the brake.
    fn driven(&self, road: &Road, brake: Bounded) -> Bounded {
        let ahead = |value: Bounded| if self.drive < Bounded::ZERO { -value } else { value };
        let gripping = if self.traction_control { ahead(road.speed) + road.allowed_slip } else { Bounded::MAX };
        let aim = ahead(ahead(self.fastest).min(gripping));
        let tyre_impulse = ((aim - road.free_speed) / road.give).within(road.grip);
        self.driven_towards(aim + self.response * (tyre_impulse + ahead(brake)))
    }
}

/// A limited-slip differential.
pub struct Differential {
    /// The most that it moves between its wheels.
    most: Bounded,
    /// What it adds to the first wheel's drive, and takes from the second's.
    impulse: Bounded,
}

impl Differential {
    pub fn new(most: Bounded) -> Self {
        Self { most, impulse: Bounded::ZERO }
    }

    pub fn solve(&mut self, [first, second]: [&mut Hub; 2]) {
        let evening = (second.speed - first.speed) / (first.response + second.response);
        // A wheel whose drive is held back does not slow until all that is spare has gone.
        let spare = (second.spare - first.spare) * Bounded::HALF;
        let spare = if evening < Bounded::ZERO { spare.min(Bounded::ZERO) } else { spare.max(Bounded::ZERO) };
        let change = (self.impulse + evening + spare).within(self.most) - self.impulse;
        self.impulse += change;
        first.drive += change;
        second.drive += -change;
    }
}

//! The sum of what the fields do to one body, and how that changes its velocity.
//!
//! Drag is implicit (backward Euler), so it is stable at any coefficient, never carries a body past the velocity of
//! the flow, and gives the exact terminal velocity.

use super::arithmetic::{LARGEST_TERM, largest_component, polar, product, root, term};
use super::subject::Subject;
use crate::dynamics::motion::without;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};

/// The most drag in a tick, which leaves a 16,000th of a velocity.
const MOST_DRAG: Fix128 = Fix128::from_int(1 << 14);
/// In m/s. Past the fastest wind, with its gusts.
const FASTEST_FLOW: Fix64 = Fix64::from_int(1 << 16);
/// The least acceleration that keeps a body from sleep, in m/s².
const NOTICEABLE: Fix128 = Fix128::from_ratio(1, 1_000);

/// A drag is a rate times the tick's length. A moment is a torque times that length, over the mass.
#[derive(Default)]
pub struct Sums {
    /// What explosions add to the velocity at once.
    pub kick: Vec3,
    /// What forces add to it over the tick.
    pub gain: Vec3,
    pub moment: Vec3,
    /// All drag at the present speed.
    drag: Fix128,
    /// The part of that which does not grow with speed.
    linear_drag: Fix128,
    /// How the rest grows with speed, in s/m.
    quadratic_drag: Fix128,
    /// Each drag times the velocity of its flow.
    carried: Vec3,
    spin_drag: Fix128,
    /// The moment of wind on colliders off the centre of mass.
    pub vane_moment: Vec3,
    /// Each of their drags times its lever.
    pub vane_levers: Vec3,
    /// A bound on the drag that they put on a turn.
    pub vane_drag: Fix128,
    /// The square of the angle that bobbing in a fluid goes through in a tick.
    pub stiffness: Fix128,
    /// The same for rocking, and for a magnet's swing.
    pub spin_stiffness: Fix128,
    /// Whether any force depends on where the body is.
    pub varies: bool,
}

pub fn held(drag: Fix128) -> Fix128 {
    drag.min(MOST_DRAG)
}

impl Sums {
    /// Adds a drag of `linear + quadratic × speed` towards the velocity of a flow, and returns it.
    pub fn add_drag(&mut self, subject: &Subject, flow: Vec3, linear: Fix128, quadratic: Fix128) -> Fix128 {
        let flow = Vec64::narrow_within(flow, FASTEST_FLOW).widen();
        let speed = if quadratic == Fix128::ZERO { quadratic } else { polar(flow - subject.motion.velocity).1 };
        let drag = held(linear.saturating_add(product([quadratic, speed])));
        self.drag += drag;
        self.linear_drag += held(linear);
        self.quadratic_drag += quadratic.min(LARGEST_TERM);
        self.carried += flow * drag;
        drag
    }

    pub fn add_spin_drag(&mut self, drag: Fix128) {
        self.spin_drag += held(drag);
    }

    pub fn settle(&self, subject: &Subject) -> Load {
        let velocity = subject.motion.velocity;
        let flow = if self.drag == Fix128::ZERO { velocity } else { self.carried / self.drag };
        let weight = subject.gravity * (subject.body.gravity_scale * subject.tick);
        let kept = kept(self.drag.max(self.drag_when_speeding_up(velocity + weight + self.gain - flow)));
        let dragged = without((flow - velocity) * (Fix128::ONE - kept), subject.body.locks().linear());
        let mut load = Load {
            kick: self.kick,
            gain: self.gain,
            moment: self.moment + self.settled_vane_moment(dragged),
            flow,
            kept,
            spin_kept: self::kept(self.spin_drag + unresolved(self.spin_stiffness)),
            brake: Vec3::ZERO,
            varies: self.varies,
            pushes: false,
        };
        if unresolved(self.stiffness) != Fix128::ZERO {
            load.brake = polar(subject.gravity).0 * root(Fix128::ONE - self::kept(unresolved(self.stiffness)));
        }
        load.pushes = load.would_move(subject, weight);
        load
    }

    /// The drag at the speed that the tick ends with, given the velocity that it would end with if there were none. By
    /// the speed that it starts with, a feather would fall freely on every other tick.
    fn drag_when_speeding_up(&self, free_velocity: Vec3) -> Fix128 {
        if self.quadratic_drag == Fix128::ZERO {
            return Fix128::ZERO;
        }
        let linear = held(self.linear_drag);
        let (half, speed) = ((Fix128::ONE + linear) * Fix128::HALF, polar(term(free_velocity, Fix128::ONE)).1);
        linear + root(half * half + product([self.quadratic_drag, speed]).min(MOST_DRAG * MOST_DRAG)) - half
    }

    /// Wind turns a body only by what is left of it once it has dragged the body along.
    fn settled_vane_moment(&self, dragged: Vec3) -> Vec3 {
        if self.vane_drag == Fix128::ZERO {
            return Vec3::ZERO;
        }
        let kept = kept(self.vane_drag);
        self.vane_moment * kept - term(self.vane_levers, kept).cross(dragged)
    }
}

/// The share of a velocity that a drag leaves.
fn kept(drag: Fix128) -> Fix128 {
    if drag == Fix128::ZERO { Fix128::ONE } else { Fix128::ONE / (Fix128::ONE + drag) }
}

/// A swing of over half a radian a tick is too quick to follow, and would grow. The excess is damped as drag is.
fn unresolved(stiffness: Fix128) -> Fix128 {
    (stiffness - Fix128::from_ratio(1, 4)).max(Fix128::ZERO)
}

/// What the fields do to one body in one step.
#[derive(Clone, Copy)]
pub struct Load {
    /// What they add to its velocity at once.
    pub kick: Vec3,
    gain: Vec3,
    /// Their torque times the tick's length, over its mass.
    pub moment: Vec3,
    flow: Vec3,
    /// The share of its velocity against the flow that drag leaves.
    kept: Fix128,
    /// The share of its spin that drag leaves.
    pub spin_kept: Fix128,
    /// Along gravity. Its square is the share of the velocity that way which is taken off a float that bobs too fast.
    brake: Vec3,
    /// Whether any force depends on where the body is.
    pub varies: bool,
    /// Whether it would start to move if it were stopped, and touched nothing.
    pub(super) pushes: bool,
}

impl Load {
    /// All that a velocity gains in the tick, given what it gains from other causes.
    pub fn total_gain(&self, velocity: Vec3, other_gain: Vec3, locked: [bool; 3]) -> Vec3 {
        let mut gain = other_gain + self.gain;
        if self.kept != Fix128::ONE {
            gain = gain * self.kept + (self.flow - velocity) * (Fix128::ONE - self.kept);
        }
        if self.brake != Vec3::ZERO {
            gain -= self.brake * self.brake.dot(velocity + without(gain, locked));
        }
        without(gain, locked)
    }

    /// Whether the body would start to move if it were stopped, and touched nothing.
    fn would_move(&self, subject: &Subject, weight: Vec3) -> bool {
        let (least, locked) = (NOTICEABLE * subject.tick, subject.body.locks().linear());
        let moves = largest_component(self.total_gain(Vec3::ZERO, weight, locked)) > least;
        let turns = || {
            let moment = term(self.moment, self.spin_kept);
            subject.whitening().0.iter().any(|axis| axis.widen().dot(moment).abs() > least)
        };
        moves || (self.moment != Vec3::ZERO && turns())
    }
}

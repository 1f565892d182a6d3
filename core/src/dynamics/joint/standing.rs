//! A joint between steps: how it stands, and what it carried.

use super::def::{JointState, JointType};
use super::measures::{Measure, Reading};
use super::recipe::Recipe;
use super::record::JointRecord;
use super::rows::Cadence;
use super::rules::Rule;
use super::stance::{JointFrame, Pace, Stance};
use super::winding::{Counting, JointAngles};
use crate::dynamics::Catalog;
use crate::dynamics::motion::{Motion, center_and_rotation};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::math::{Fix128, Vec3};
use crate::solver::{JointImpulses, JointRow, JointRows};

pub struct Standing<'a> {
    catalog: Catalog<'a>,
    motions: &'a [Motion],
    record: &'a JointRecord,
    recipe: &'a Recipe,
    frame: JointFrame,
    impulses: &'a JointImpulses,
    cadence: Cadence,
}

/// What broke a joint.
pub struct Overload {
    /// The second anchor, in the world.
    pub point: Vec3,
    /// That of the force on the second body, or zero.
    pub direction: Vec64,
    /// In N.
    pub force: Fix128,
}

/// Far past any force at which a joint breaks, and small enough for the length of a vector.
const LARGEST_LOAD: Fix128 = Fix128::from_int(1 << 60);

impl<'a> Standing<'a> {
    pub fn new(
        catalog: Catalog<'a>,
        joint: u32,
        motions: &'a [Motion],
        (angles, impulses): (&JointAngles, &'a JointImpulses),
        substep_rate: u32,
    ) -> Self {
        let parts @ (record, recipe) = catalog.joints.get(joint);
        let mut frame = JointFrame::default();
        frame.place(parts, (catalog.bodies, motions), angles, true);
        Self { catalog, motions, record, recipe, frame, impulses, cadence: Cadence::new(substep_rate, Fix64::ZERO) }
    }

    fn stance(&self) -> Stance<'_> {
        let pace =
            |motion: &Motion| Pace { velocity: Vec64::narrow(motion.velocity), spin: Vec64::narrow(motion.spin) };
        let paces = self.frame.motions.map(|motion| self.motions.get(motion as usize).map(pace).unwrap_or_default());
        self.frame.stance(self.recipe, paces, Default::default(), true)
    }

    pub fn state(&self) -> JointState {
        let (stance, frame) = (self.stance(), self.recipe.frames[0]);
        let (travels, [force, torque]) = ([0, 1, 2].map(|axis| stance.read(Measure::Travel(axis))), self.load(&stance));
        let (position, speed) = self.position(&stance);
        let mut angles = [
            self.twist(&stance),
            stance.read(Measure::Swing(1)).value.widen(),
            stance.read(Measure::Swing(2)).value.widen(),
        ];
        angles.rotate_right(self.recipe.twist_axis);
        JointState {
            position,
            speed: speed.widen(),
            travel: Vec64(travels.map(|travel| travel.value)).widen(),
            velocity: Vec64(travels.map(|travel| stance.speed_of(&travel))).widen(),
            angles: Vec3::from_array(angles),
            angular_velocity: stance.in_frame(0, stance.paces[1].spin - stance.paces[0].spin).widen(),
            rotation: (frame * stance.relative * self.recipe.rest_turn.inverse() * frame.inverse())
                .renormalized()
                .widen(),
            force,
            torque,
            motor_force: self.motor_force(),
        }
    }

    fn twist(&self, stance: &Stance) -> Fix128 {
        match self.recipe.counting {
            Counting::Twist | Counting::Pinion => self.frame.winding.whole[0],
            _ => stance.twist_angle().widen(),
        }
    }

    /// See [`JointState::position`]. The second is its speed.
    fn position(&self, stance: &Stance) -> (Fix128, Fix64) {
        use JointType::*;
        let plain = |reading: Reading| (reading.value.widen(), stance.speed_of(&reading));
        match self.record.joint_type() {
            Ball | Fixed | Hinge | ConeTwist | SixAxis => {
                (self.twist(stance), stance.speed_of(&stance.read(Measure::Twist)))
            }
            Gear => (self.frame.winding.whole[1], stance.speed_of(&stance.wheel(1))),
            Slider => plain(stance.read(Measure::Travel(0))),
            RackAndPinion => plain(stance.rack_travel()),
            Pulley => plain(stance.rope_length(0)),
            Distance | Spring | Mouse => plain(stance.read(Measure::Distance)),
        }
    }

    /// A mean impulse over the reduced mass, as a force.
    fn force_of(&self, impulse: Product) -> Fix128 {
        let factor = self.catalog.reduced_mass_of_bodies(self.record.bodies) * self.cadence.rate.widen();
        Fix128::from_bits(impulse.0).saturating_mul(factor).clamp(-LARGEST_LOAD, LARGEST_LOAD)
    }

    /// The force on the second body, and the torque about its anchor.
    fn load(&self, stance: &Stance) -> [Vec3; 2] {
        self.sum_rows(stance, |row| [row.directions[1], row.moments[1] - stance.levers[1].cross(row.directions[1])])
    }

    /// The size of the force on each body, in N. They differ on a pulley.
    pub fn pulls(&self) -> [Fix128; 2] {
        self.sum_rows(&self.stance(), |row| row.directions).map(Vec3::length)
    }

    /// Adds up two vectors of each row, times the force along that row.
    fn sum_rows(&self, stance: &Stance, vectors: impl Fn(&JointRow) -> [Vec64; 2]) -> [Vec3; 2] {
        let (mut rows, mut sums) = (JointRows::default(), [[Product::ZERO; 3]; 2]);
        stance.write_rows(&self.cadence, &mut rows);
        for (row, impulse) in rows.as_slice().iter().zip(self.impulses.mean) {
            for (sum, &part) in sums.as_flattened_mut().iter_mut().zip(vectors(row).iter().flat_map(|part| &part.0)) {
                *sum += part.times(impulse);
            }
        }
        sums.map(|sum| Vec3::from_array(sum.map(|impulse| self.force_of(impulse))))
    }

    fn motor_force(&self) -> Fix128 {
        let along = |row: usize| self.force_of(self.impulses.mean[row].into());
        let has_own_motor = self.record.joint_type() != JointType::SixAxis;
        let given = self.recipe.numbered_rules().find_map(|(row, rule)| match rule {
            Rule::Drive(..) if has_own_motor => Some(along(row)),
            Rule::Turn(_) => Some(Vec3::new(along(row), along(row + 1), along(row + 2)).length()),
            _ => None,
        });
        given.unwrap_or_default()
    }

    /// What it carried, if that breaks it.
    pub fn overload(&self) -> Option<Overload> {
        let loads = self.load(&self.stance());
        let breaks =
            |(strength, load): (Option<Fix128>, Vec3)| strength.is_some_and(|strength| load.length() > strength);
        self.record.strengths().into_iter().zip(loads).any(breaks).then(|| {
            let (body, derived) = self.catalog.bodies.get(self.record.bodies[1]);
            Overload {
                point: center_and_rotation(body, derived, self.motions).0 + self.frame.levers[1].widen(),
                direction: Vec64::narrow(loads[0].checked_normalize().unwrap_or_default()),
                force: loads[0].length(),
            }
        })
    }

    /// Whether a motor keeps up a velocity that no limit has stopped. Its bodies must not sleep, however slow they are.
    pub fn is_running(&self) -> bool {
        let stance = self.stance();
        self.recipe.rules.iter().filter(|rule| rule.runs()).any(|rule| match *rule {
            Rule::Drive(measure, motor, stops) => {
                let speed = Fix64::narrow(motor.velocity);
                self.cadence.allowed(speed, stance.read(measure).value, stops) == speed
            }
            _ => true,
        })
    }
}

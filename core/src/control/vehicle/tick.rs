//! One tick of one vehicle.

use super::bounded::Bounded;
use super::contact::{Contact, Stance};
use super::drivetrain::Drivetrain;
use super::ground::Footing;
use super::hub::{Differential, Hub};
use super::motion::{VehicleMotion, WheelMotion};
use super::rows::Movers;
use super::stability::stabilise;
use super::steering::steer;
use super::suspension::Bar;
use crate::limits::{MAX_ANGULAR_SPEED, MAX_SPEED};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;

/// How often every row is solved.
const PASSES: usize = 8;
/// A wheel whose rim is faster than this keeps its vehicle awake, in m/s.
const TURNING: Bounded = Bounded::ratio(1, 10);

/// What a wheel stands on, with the index of that among the movers.
pub type Support = Option<(Footing, usize)>;

/// An impulse over the chassis's mass, in m/s.
pub struct Push {
    pub impulse: Vec3,
    pub point: Vec3,
    /// The index of the mover that takes the reaction.
    pub ground: Option<usize>,
}

pub struct Outcome {
    pub pushes: Vec<Push>,
    /// Whether something goes on that the chassis's speed does not show.
    pub is_busy: bool,
}

/// Moves the wheels and the engine through the tick, and finds what they do to the chassis and the ground meanwhile.
pub fn tick(stance: Stance, motion: &mut VehicleMotion, supports: &[Support], movers: &mut Movers) -> Outcome {
    let (Stance { setup, units, axes }, before) = (stance, motion.controls);
    let is_grounded = supports.iter().flatten().any(|(footing, _)| footing.touches);
    let velocity = ground_velocity(supports, movers);
    let speed = velocity.dot(axes.forward).into();
    steer(setup, motion, speed, units.tick);
    let drivetrain = Drivetrain::new(setup, units, motion, speed, is_grounded);
    let air = air_impulse(stance, movers.chassis.velocity, is_grounded);
    movers.chassis.gain(air, Vec3::ZERO);

    let mut hubs: Vec<Hub> =
        motion.wheels.iter().enumerate().map(|(index, it)| drivetrain.hub(index, it.spin)).collect();
    stabilise(stance, motion, (supports, velocity), movers, &mut hubs);
    let mut wheels = Wheels::new(stance, (&drivetrain, hubs), motion, supports, movers);
    (0..PASSES).for_each(|_| wheels.solve(movers));
    wheels.remember(motion, movers);
    drivetrain.finish(motion);

    let mut pushes = wheels.pushes();
    pushes.push(Push { impulse: air, point: movers.chassis.center, ground: None });
    let is_turning = wheels.hubs.iter().any(|hub| hub.speed.abs() > TURNING);
    Outcome { pushes, is_busy: drivetrain.is_driving() || is_turning || motion.controls != before }
}

/// The chassis's velocity against the mean of its grounds.
pub fn ground_velocity(supports: &[Support], movers: &Movers) -> Vec3 {
    let touching = || supports.iter().flatten().filter(|(footing, _)| footing.touches);
    let against = |(footing, ground): &(Footing, usize)| {
        movers.velocity(*ground, movers.chassis.center, footing.material.surface_velocity)
    };
    let sum = touching().map(against).fold(Vec3::ZERO, |sum, velocity| sum + velocity);
    sum.checked_div((touching().count() as u32).into()).unwrap_or(movers.chassis.velocity)
}

/// Drag is implicit, so it never turns the chassis back.
fn air_impulse(Stance { setup, units, axes }: Stance, velocity: Vec3, is_grounded: bool) -> Vec3 {
    let drag = units.impulse(setup.def.drag * velocity.length());
    let ahead = velocity.dot(axes.forward);
    let downforce = if is_grounded { setup.def.downforce.saturating_mul(ahead * ahead) } else { Fix128::ZERO };
    -velocity * (drag / (Bounded::ONE + drag)).widen() - axes.up * units.impulse(downforce).widen()
}

struct Wheels<'a> {
    stance: Stance<'a>,
    hubs: Vec<Hub>,
    contacts: Vec<Option<Contact<'a>>>,
    axles: Vec<([usize; 2], Bar, Differential)>,
}

impl<'a> Wheels<'a> {
    fn new(
        stance: Stance<'a>,
        (drivetrain, hubs): (&Drivetrain, Vec<Hub>),
        motion: &VehicleMotion,
        supports: &'a [Support],
        movers: &mut Movers,
    ) -> Self {
        let Stance { setup, units, .. } = stance;
        let contacts = supports.iter().enumerate().map(|(index, support)| {
            let (footing, ground) = support.as_ref()?;
            let contact =
                Contact::new(stance, (index, &motion.wheels[index], &hubs[index]), (footing, *ground), movers);
            if movers.grounds[*ground].lightness.is_some() {
                let count = supports.iter().flatten().filter(|(_, other)| other == ground).count();
                contact.strut.prop_ground(movers, Bounded::ratio(count as i64, 1), units);
            }
            Some(contact)
        });
        let axles = setup.def.axles.iter().enumerate().map(|(index, axle)| {
            let wheels = axle.wheels.map(|wheel| wheel as usize);
            let radius = setup.def.wheels[wheels[0]].radius.max(setup.def.wheels[wheels[1]].radius);
            let most = drivetrain.drive(setup.share_of_each_wheel(index) * axle.limited_slip, radius).abs();
            // Stability control may have left them less to move.
            let most = wheels.iter().fold(most, |most, &wheel| most.min(hubs[wheel].drive.abs()));
            (wheels, Bar::new(axle.anti_roll, units), Differential::new(most))
        });
        Self { stance, contacts: contacts.collect(), axles: axles.collect(), hubs }
    }

    fn solve(&mut self, movers: &mut Movers) {
        let units = self.stance.units;
        for (wheels, bar, differential) in &mut self.axles {
            if let Ok([Some(first), Some(second)]) = self.contacts.get_disjoint_mut(*wheels) {
                bar.solve([&mut first.strut, &mut second.strut], movers, units);
            }
            if let Ok(hubs) = self.hubs.get_disjoint_mut(*wheels) {
                differential.solve(hubs);
            }
        }
        self.contacts.iter_mut().flatten().for_each(|contact| contact.strut.solve(movers));
        for (hub, contact) in self.hubs.iter_mut().zip(&mut self.contacts) {
            match contact {
                Some(Contact { strut, tyre, .. }) if strut.row.impulse > Bounded::ZERO => {
                    tyre.solve(hub, strut.row.impulse, movers);
                }
                _ => {
                    let rows = contact.iter_mut().flat_map(|contact| &mut contact.tyre.rows);
                    rows.for_each(|row| movers.set_impulse(row, Bounded::ZERO));
                    hub.spin_freely(units.tick);
                }
            }
        }
    }

    fn remember(&self, motion: &mut VehicleMotion, movers: &Movers) {
        let Stance { setup, units, .. } = self.stance;
        for (index, wheel) in motion.wheels.iter_mut().enumerate() {
            let hub = &self.hubs[index];
            let spin = (hub.speed / setup.def.wheels[index].radius.into()).within(MAX_ANGULAR_SPEED.into());
            let angle = (wheel.roll_angle + spin * units.tick).widen() % Fix128::TAU;
            let roll_angle = if angle.is_negative() { angle + Fix128::TAU } else { angle }.into();
            *wheel = WheelMotion { spin, roll_angle, steer_angle: wheel.steer_angle, ..WheelMotion::default() };
            if let Some(contact) = &self.contacts[index] {
                contact.remember(wheel, hub, movers, units);
            }
        }
    }

    fn pushes(&self) -> Vec<Push> {
        let rows = self.contacts.iter().flatten().flat_map(|contact| contact.rows().map(|row| (row, contact.ground)));
        // More would only take the chassis past the largest speed.
        let size = |impulse: Bounded| impulse.within((MAX_SPEED * Fix128::TWO).into()).widen();
        rows.map(|(row, ground)| Push {
            impulse: row.direction.widen() * size(row.impulse),
            point: row.point,
            ground: Some(ground),
        })
        .collect()
    }
}

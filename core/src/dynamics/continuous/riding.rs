//! What two moving bodies do for the rest of the tick in which they hit.
//!
//! They keep their velocities, and stay in touch so that the next step's contact can act. To hold both back would make
//! the target stutter, so the bullet rides along with it. Two fast bodies of like mass share their way.

use super::bullets::Hit;
use super::course::{Course, Shift, center};
use super::detours::{Detours, unjam};
use super::{ROUNDS, SweepScene};
use crate::dynamics::motion::Motion;
use crate::dynamics::placement::Placed;
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::support::NONE;
use core::cmp::Ordering;

/// A body that would take less of the change than this keeps its course.
const LEAST_SHARE: Fix64 = Fix64::ratio(1, 16);

/// A hit, and the two bodies as they were heading before it.
pub struct Collision<'a> {
    scene: &'a SweepScene<'a>,
    hit: &'a Hit,
    pair: [&'a Placed; 2],
    /// When they hit, and at the end of the tick.
    shifts: [[Shift; 2]; 2],
}

/// Deals with the hits of a round, in order. One that an earlier hit has put out of date waits for the next round.
pub fn resolve(scene: &SweepScene, hits: &[Hit], round: u8, detours: &mut Detours, motions: &mut [Motion]) {
    for hit in hits {
        let pair = hit.colliders.map(|collider| scene.layout.get(collider));
        let is_changed = pair.map(|placed| detours.standing(placed).round == round);
        let courses = pair.map(|placed| detours.course(scene, placed, motions));
        let [Some(first), Some(second)] = courses else { continue };
        let shifts = [&first, &second].map(|course| [course.at(hit.stop.time), course.end()]);
        let collision = Collision { scene, hit, pair, shifts };
        let shares = collision.shares(detours, [&first, &second]);
        let movers = (0..2).filter(|&side| shares[side] > Fix64::ZERO);
        // After the last round, a hit that is out of date is better than none.
        if is_changed.contains(&true) && (round < ROUNDS || movers.clone().any(|side| is_changed[side])) {
            for standing in movers.filter(|&side| !is_changed[side]).map(|side| pair[side].motion as usize) {
                (detours.standings[standing].round, detours.standings[standing].partner) = (round, NONE);
            }
            continue;
        }
        collision.redirect(shares, detours, motions);
        for side in movers {
            let standing = &mut detours.standings[pair[side].motion as usize];
            (standing.round, standing.partner) = (round, pair[1 - side].motion);
        }
    }
}

impl Collision<'_> {
    /// How much of the change each body takes. One that is slow, or has been stopped already, gives way last.
    fn shares(&self, detours: &Detours, courses: [&Course; 2]) -> [Fix64; 2] {
        let masses = self.pair.map(|placed| self.scene.frames[placed.motion as usize].inertial.mass);
        let [first, second] = [0, 1].map(|side| {
            let is_fast = detours.standing(self.pair[side]).is_fast;
            (masses[side] > Fix128::ZERO, is_fast, !courses[side].has_bent_by(self.hit.stop.time))
        });
        let second = match first.cmp(&second) {
            Ordering::Less => Fix64::ONE,
            Ordering::Greater => Fix64::ZERO,
            Ordering::Equal => match Fix64::narrow(masses[0] / (masses[0] + masses[1])) {
                share if share < LEAST_SHARE => Fix64::ZERO,
                share if share > Fix64::ONE - LEAST_SHARE => Fix64::ONE,
                share => share,
            },
        };
        [Fix64::ONE - second, second]
    }

    fn redirect(&self, shares: [Fix64; 2], detours: &mut Detours, motions: &mut [Motion]) {
        let (time, movers) = (self.hit.stop.time, (0..2).filter(|&side| shares[side] > Fix64::ZERO));
        let rests = self.shifts.map(|[then, end]| end.since(&then));
        let together = rests[0].travel.lerp(rests[1].travel, shares[0]);
        // If the level stops either, it stops both.
        let mut free = Fix64::ONE;
        for side in movers.clone() {
            let (placed, then) = (self.pair[side], self.shifts[side][0]);
            let swing = if shares[side] == Fix64::ONE { self.swing(side, motions) } else { Shift::default() };
            let locked = self.scene.frames[placed.motion as usize].inertial.locked;
            let travel =
                Vec64::from_fn(|axis| if locked[axis] { Fix64::ZERO } else { (together + swing.travel)[axis] });
            let end = Shift { travel: then.travel + travel, rotation: swing.rotation * then.rotation };
            let waits = !detours.standing(self.pair[1 - side]).is_fast;
            let detour = detours.of(self.scene, placed, motions);
            detour.course.bend(time, end);
            detour.waiting = if waits { Fix64::ONE - time } else { Fix64::ZERO };
            let colliders = self.scene.catalog.bodies.derived(placed.body).colliders.iter();
            let stops =
                colliders.filter_map(|&each| self.scene.stop_at_resting(self.scene.layout.get(each), [&then, &end]));
            free = stops.fold(free, |free, stop| free.min(stop.time));
        }
        let jamming = self.jamming_velocity(motions);
        for side in movers {
            if free < Fix64::ONE {
                detours.of(self.scene, self.pair[side], motions).course.halt(time + (Fix64::ONE - time) * free);
            }
            if self.hit.stop.is_jam {
                let change = (jamming * shares[side]).negated_if(side == 1);
                unjam(self.scene, &mut motions[self.pair[side].motion as usize], change);
            }
        }
    }

    /// What a jam takes from the second body's velocity against the first: all that closes, and at most as much of
    /// what slides, so that they do not slip round each other.
    fn jamming_velocity(&self, motions: &[Motion]) -> Vec64 {
        let (velocity, normal) = (self.velocity_of_second(motions), self.hit.stop.normal);
        let parting = velocity.dot(normal);
        let (sliding, closing) = (velocity - normal * parting, (-parting).max(Fix64::ZERO));
        sliding * closing.fraction_of(sliding.length()) - normal * closing
    }

    /// Against the first.
    fn velocity_of_second(&self, motions: &[Motion]) -> Vec64 {
        let [first, second] = self.pair.map(|placed| motions[placed.motion as usize].velocity);
        Vec64::narrow(second - first)
    }

    /// What the other body's turn adds to a rider's way. A bat carries it round, but a wheel only turns beneath it.
    fn swing(&self, rider: usize, motions: &[Motion]) -> Shift {
        let carrier = 1 - rider;
        let origin = center(&self.pair[1].located());
        let pivot =
            |side: usize| Vec64::narrow(center(&self.pair[side].located()) - origin) + self.shifts[side][0].travel;
        let rest = self.shifts[carrier][1].since(&self.shifts[carrier][0]);
        let (lever, outwards) = (self.hit.stop.point - pivot(carrier), self.hit.stop.normal.negated_if(rider == 0));
        let lift = rest.turn().cross(lever).dot(outwards);
        // It is not carried so far round that it would then be moving away.
        let spin = Vec64::narrow(motions[self.pair[carrier].motion as usize].spin);
        let velocity =
            self.velocity_of_second(motions).negated_if(rider == 0) - spin.cross(rest.rotation.rotate(lever));
        let still_closes = velocity.dot(rest.rotation.rotate(outwards)).is_negative();
        if lift.abs() <= self.pair[rider].geometry.body_thickness() >> 4 || !still_closes {
            return Shift::default();
        }
        let offset = pivot(rider) - pivot(carrier);
        let may_turn = self.scene.catalog.bodies.record(self.pair[rider].body).locks().angular() == [false; 3];
        let rotation = if may_turn { rest.rotation } else { Quat64::IDENTITY };
        Shift { travel: rest.rotation.rotate(offset) - offset, rotation }
    }
}

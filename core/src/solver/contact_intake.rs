//! Collects what a batch of contacts is built from. It is the only part of building that takes one lane at a time.

use super::bodies::{Sides, set_each};
use super::contact_batch::ContactBatch;
use super::contact_projection::{PUSH_FOR_LOAD, ease_overlaps};
use super::grip::grain_tangents;
use super::impulses::Impulses;
use super::lanes::{Column, FRACTION_BITS, Magnitude, WIDTH};
use super::problem::{Contact, Inertial, POINTS};
use super::tuning::{SolverType, Tuning};
use super::units::{coefficient, gain};
use crate::collision::Manifold;
use crate::math::narrow::{Fix64, Vec64};
use bytemuck::Zeroable;

/// The bits after the point of a separation, in m.
pub const SEPARATION_BITS: u32 = 28;
/// A deeper overlap than this is pushed apart no faster, in m.
const DEEPEST: Fix64 = Fix64::from_int(2);

/// Bodies are in the order of their lanes' sides. A lane without a contact has no points, and nothing that can move.
pub struct Intake<'a> {
    pub manifolds: [&'a Manifold; WIDTH],
    pub bodies: [[&'a Inertial; WIDTH]; 2],
    pub impulses: [&'a Impulses; WIDTH],
    pub numbers: Numbers,
    /// Whether a first body spins.
    pub first_spins: bool,
    /// A bit for each lane with static friction or a grain, whose grips take more work.
    pub special_lanes: u32,
}

#[derive(Clone, Copy, Zeroable)]
pub struct Numbers {
    /// See [`Contact::axes`].
    pub axes: [Column; 4],
    /// See [`Contact::origins`]. They are fractions.
    pub origins: [[Column; 3]; 2],
    pub origin_exponents: [Column; 2],
    /// The velocity of the second centre against the first, less the surface's.
    pub closing: [Column; 3],
    pub separations: [Column; POINTS],
    pub slop: Column,
    /// A gain.
    pub friction: Column,
    /// A coefficient.
    pub restitution: Column,
    /// What XPBD adds to the fastest push.
    pub added_push: Column,
    pub impulse_exponent: Column,
    /// Only for the lanes with a grain, as fractions.
    pub tangents: [[Column; 3]; 2],
}

impl<'a> Intake<'a> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            manifolds: [&Manifold::EMPTY; WIDTH],
            bodies: [[&Inertial::FIXED; WIDTH]; 2],
            impulses: [&Impulses::ZERO; WIDTH],
            numbers: Numbers::zeroed(),
            first_spins: false,
            special_lanes: 0,
        }
    }

    /// Takes the contact of a lane, whose seats and scale are already set.
    #[inline(always)]
    pub fn set_lane(&mut self, batch: &mut ContactBatch, lane: usize, contact: &Contact<'a>, tuning: &Tuning) {
        (self.manifolds[lane], self.impulses[lane]) = (contact.manifold, contact.impulses);
        self.set_bodies(&batch.sides, lane, contact);
        let (numbers, surface, scale) = (&mut self.numbers, &contact.surface, batch.sides.scale(lane));
        for (column, part) in numbers.axes.iter_mut().zip(contact.axes) {
            column.0[lane] = part;
        }
        let mut separations = contact.separations;
        if tuning.solver == SolverType::Xpbd {
            let load = contact.impulses.load();
            ease_overlaps(&mut separations, load, tuning);
            numbers.added_push.0[lane] = scale.speed(load * PUSH_FOR_LOAD, 0);
        }
        let length = |length: Fix64| (length.within(DEEPEST) >> (32 - SEPARATION_BITS)).0 as i32;
        for (column, &separation) in numbers.separations.iter_mut().zip(&separations[..batch.point_count]) {
            column.0[lane] = length(separation);
        }
        (numbers.slop.0[lane], numbers.impulse_exponent.0[lane]) =
            (length(contact.slop), contact.impulses.exponent() as i32);
        (numbers.friction.0[lane], numbers.restitution.0[lane]) =
            (gain(surface.friction), coefficient(surface.restitution));
        batch.rolling_lanes |= u32::from(surface.rolling > Fix64::ZERO) << lane;
        if surface.static_friction != surface.friction || surface.grain != Vec64::ZERO {
            self.set_special(batch, lane, contact);
        }
    }

    #[inline(always)]
    fn set_bodies(&mut self, sides: &Sides, lane: usize, contact: &Contact<'a>) {
        let (numbers, swapped) = (&mut self.numbers, usize::from(sides.is_swapped(lane)));
        for (own, origin) in contact.origins.into_iter().enumerate() {
            let (side, magnitude) = (own ^ swapped, Magnitude::of(origin));
            (self.bodies[side][lane], numbers.origin_exponents[side].0[lane]) =
                (contact.bodies[own], magnitude.exponent());
            if origin != Vec64::ZERO {
                set_each(&mut numbers.origins[side], lane, origin, |part| magnitude.fraction(part));
            }
        }
        self.first_spins |= !sides.two_sided && self.bodies[0][lane].spin_size != Fix64::ZERO;
        let (mut closing, surface) =
            (contact.bodies[1].velocity - contact.bodies[0].velocity, contact.surface.velocity);
        if surface != Vec64::ZERO {
            let normal = contact.normal();
            closing -= surface - normal * normal.dot(surface);
        }
        set_each(&mut numbers.closing, lane, closing, |part| sides.scale(lane).speed(part, 0));
    }

    #[inline(never)]
    fn set_special(&mut self, batch: &mut ContactBatch, lane: usize, contact: &Contact) {
        let grain = grain_tangents(contact);
        for (columns, &tangent) in self.numbers.tangents.iter_mut().zip(grain.iter().flatten()) {
            set_each(columns, lane, tangent, |part| (part >> (32 - FRACTION_BITS)).0 as i32);
        }
        batch.grained_lanes |= u32::from(grain.is_some()) << lane;
        self.special_lanes |=
            u32::from(grain.is_some() || contact.surface.static_friction != contact.surface.friction) << lane;
    }
}

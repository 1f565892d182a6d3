//! Keeps bodies from catching on the seams between separate, flush colliders.
//!
//! A resting body has sunk a little, so it meets the side or the edge of the next collider. Along that collider's top
//! it overlaps by less than the slop, though. Such a contact is dropped, or turned to push the way that the top would.

use super::Tolerance;
use crate::math::narrow::{Fix64, Vec64};

/// The cosine of 45°, rounded down. A contact whose normal is further than this from a face's is with its side.
pub const STEEP: Fix64 = Fix64::ratio(7, 10);

/// A direction from the first shape to the second, and the gap between them along it.
#[derive(Clone, Copy)]
pub struct Axis {
    pub normal: Vec64,
    pub gap: Fix64,
}

#[derive(Clone, Copy)]
pub struct Seams<'a> {
    /// How far the second shape moves against the first in a tick.
    travel: &'a dyn Fn() -> Vec64,
    slop: Fix64,
}

impl<'a> Seams<'a> {
    #[inline(always)]
    pub fn new(travel: &'a dyn Fn() -> Vec64, tolerance: Tolerance) -> Self {
        Self { travel, slop: tolerance.slop() }
    }

    /// With no more slop than a tolerance has.
    #[inline(always)]
    pub fn within(self, tolerance: Tolerance) -> Self {
        Self { slop: self.slop.min(tolerance.slop()), ..self }
    }

    #[inline(always)]
    pub fn slop(&self) -> Fix64 {
        self.slop
    }

    /// Whether a gap is open, or an overlap small enough to be ignored.
    #[inline(always)]
    pub fn is_near(&self, gap: Fix64) -> bool {
        gap > -self.slop
    }

    pub fn travel(&self) -> Vec64 {
        (self.travel)()
    }

    /// The gap along an axis at the end of the tick, if the shapes go straight on.
    fn gap_after(&self, axis: Axis) -> Fix64 {
        axis.gap + axis.normal.dot(self.travel())
    }

    /// Whether a contact would stop something in this tick.
    pub fn is_closing(&self, contact: Axis) -> bool {
        self.gap_after(contact) < contact.gap.min(Fix64::ZERO) - (self.slop >> 6)
    }

    /// Whether the shapes meet only at the rim of a face, and will not dig into each other there.
    ///
    /// At rest nothing tells which of the two axes is the floor, so neither pushes until the other overlaps more.
    pub fn grazes(&self, contact: Axis, face: Axis) -> bool {
        self.is_near(contact.gap)
            && self.is_near(face.gap)
            && contact.normal.dot(face.normal).abs() < STEEP
            && (self.is_near(self.gap_after(face)) || self.is_near(self.gap_after(contact)))
    }

    /// Whether the way out through a face is shorter than along a contact. That face then makes a contact of its own.
    pub fn gives_way(&self, contact: Axis, face: Axis) -> bool {
        contact.gap.is_negative() && face.gap > contact.gap + (self.slop >> 2)
    }

    /// Whether a rounded shape is moving over the rim of a face, and is all but level with it.
    ///
    /// One that is slow or leaving must be more nearly level, so that it can settle into a notch or roll off a ledge.
    fn skims(&self, contact: Axis, face: Axis) -> bool {
        let cosine = contact.normal.dot(face.normal);
        if !self.is_near(face.gap) || cosine < STEEP {
            return false;
        }
        let travel = self.travel();
        let (depth, level) = (-face.gap - face.normal.dot(travel).min(Fix64::ZERO), self.slop >> 4);
        match (contact.normal - face.normal * cosine).dot_exact(travel).0 < 0 {
            true => depth < self.slop.min(level + (travel.taxicab_length() >> 3)),
            false => depth < level && travel.taxicab_length() > level,
        }
    }

    /// The normal that a contact should have, given the faces around it; or none if it should be dropped.
    pub fn aim(&self, contact: Axis, faces: impl IntoIterator<Item = Axis>) -> Option<Vec64> {
        let mut normal = contact.normal;
        for face in faces {
            if self.grazes(contact, face) || self.gives_way(contact, face) {
                return None;
            }
            if self.skims(contact, face) {
                normal = face.normal;
            }
        }
        Some(normal)
    }

    /// As [`Self::aim`], if the first shape is a box. `gaps` are along its axes, toward the second shape's `center`.
    pub fn aim_at_box(&self, contact: Axis, gaps: Vec64, center: Vec64) -> Option<Vec64> {
        let normal = |axis: usize| Vec64::along(axis, Fix64::ONE.negated_if(center[axis].is_negative()));
        let near = (0..3).filter(|&axis| self.is_near(gaps[axis]));
        self.aim(contact, near.map(|axis| Axis { normal: normal(axis), gap: gaps[axis] }))
    }
}

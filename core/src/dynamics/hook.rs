//! The contacts of a step that is paused before the solver, as the game reads and changes them.

use super::event::Parties;
use super::material::MaterialPair;
use super::narrow_phase::NarrowPhase;
use super::reading::{Site, Witness};
use super::touch::Touch;
use super::{BodyHandle, ColliderHandle, ObjectKind};
use crate::error::{Result, check_vector};
use crate::limits::MAX_SPEED;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};
use crate::solver::Surface;
use alloc::vec::Vec;

/// A contact that is about to be solved. The fields from `enabled` on can be changed, for this step only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepContact {
    /// What sort of thing each is.
    pub kinds: [ObjectKind; 2],
    /// The two bodies, in an order that their shapes decide.
    pub bodies: [BodyHandle; 2],
    /// The collider of each.
    pub colliders: [ColliderHandle; 2],
    /// Which of the contacts between these colliders it is. With them, it names the contact.
    pub patch: u32,
    /// The triangle of each collider, if it has any.
    pub parts: [u32; 2],
    /// The number of each one's material there.
    pub materials: [u32; 2],
    /// The middle of the patch, in the world.
    pub point: Vec3,
    /// From the first collider to the second.
    pub normal: Vec3,
    /// The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch.
    pub separation: Fix128,
    /// The velocity of the second body against the first at the point, in m/s.
    pub relative_velocity: Vec3,
    /// Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off.
    pub enabled: bool,
    /// The coefficient of friction while they slide.
    pub friction: Fix128,
    /// The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed `friction`.
    pub static_friction: Fix128,
    /// From 0 to 1.
    pub restitution: Fix128,
    /// As a [`Material`](crate::Material)'s.
    pub rolling_resistance: Fix128,
    /// The velocity of the second body against the first at which nothing slips, in m/s in the world's axes.
    pub surface_velocity: Vec3,
}

impl StepContact {
    pub(crate) fn key(&self) -> ([ColliderHandle; 2], u32) {
        (self.colliders, self.patch)
    }

    fn coefficients(&self) -> MaterialPair {
        let Self { friction, static_friction, restitution, rolling_resistance, .. } = *self;
        MaterialPair { friction, static_friction: Some(static_friction), restitution, rolling_resistance }
    }

    /// This contact with what can be changed taken from another, unless that is out of range.
    pub(crate) fn changed_to(&self, other: &Self) -> Result<Self> {
        let Self { enabled, friction, mut static_friction, restitution, rolling_resistance, surface_velocity, .. } =
            *other;
        other.coefficients().check()?;
        // Two conveyors may each run at the largest speed, in any direction.
        check_vector("surface_velocity", surface_velocity, MAX_SPEED * Fix128::from_int(4))?;
        if static_friction == self.static_friction && friction != self.friction {
            let ratio = self.static_friction.checked_div(self.friction).unwrap_or(Fix128::ONE);
            static_friction = friction.saturating_mul(ratio).min(crate::limits::MAX_FRICTION);
        }
        Ok(Self { enabled, friction, static_friction, restitution, rolling_resistance, surface_velocity, ..*self })
    }

    /// `mixed` is what the materials gave. Friction keeps its direction unless it was changed.
    fn surface(&self, mixed: Surface) -> Surface {
        let given = Surface { velocity: Vec64::narrow(self.surface_velocity), ..self.coefficients().surface() };
        match given.friction == mixed.friction {
            true => Surface { grain: mixed.grain, grain_friction: mixed.grain_friction, ..given },
            false => given,
        }
    }
}

impl NarrowPhase {
    /// Every contact, with what the solver knows it by and its place among those of its pair.
    fn patches(&self) -> impl Iterator<Item = (u32, u32, &Touch)> {
        let mut last = ([0; 2], 0);
        self.touches().map(move |(source, touch)| {
            last = (touch.colliders, if last.0 == touch.colliders { last.1 + 1 } else { 0 });
            (source, last.1, touch)
        })
    }

    /// Lists every contact, in the order of their keys.
    pub fn describe(&self, witness: Witness, contacts: &mut Vec<StepContact>) {
        contacts.clear();
        contacts.extend(self.patches().map(|(_, patch, touch)| describe(witness, touch, patch)));
        contacts.sort_unstable_by_key(StepContact::key);
    }

    /// Takes on changed contacts, which are in the order of their keys. [`Self::relink`] must follow.
    pub fn amend(&mut self, witness: Witness, changed: &[StepContact]) {
        let treatment = |(source, patch, touch): (u32, u32, &Touch)| {
            let key = (witness.catalog.parties(touch.colliders).colliders, patch);
            let contact = &changed[changed.binary_search_by_key(&key, StepContact::key).ok()?];
            Some((source, contact.enabled.then(|| contact.surface(mixed(witness, touch)))))
        };
        let treatments: Vec<_> = self.patches().filter_map(treatment).collect();
        treatments.into_iter().for_each(|(source, surface)| self.treat(source, surface));
    }
}

fn mixed(witness: Witness, touch: &Touch) -> Surface {
    witness.catalog.surface(touch.colliders.map(|collider| witness.layout.get(collider)), touch.record.manifold.parts())
}

fn describe(witness: Witness, touch: &Touch, patch: u32) -> StepContact {
    let (placed, manifold) = (touch.colliders.map(|collider| witness.layout.get(collider)), &touch.record.manifold);
    let site = Site::new(manifold, &touch.separations(), &placed[0].matrix, placed[1].origin);
    let (Parties { colliders, bodies }, surface) = (witness.catalog.parties(touch.colliders), mixed(witness, touch));
    let parts = manifold.parts();
    StepContact {
        kinds: [ObjectKind::Collider; 2],
        bodies,
        colliders,
        patch,
        parts,
        materials: [0, 1].map(|side| witness.catalog.material_number(touch.colliders[side], parts[side])),
        point: site.center,
        normal: site.normal.widen(),
        separation: site.separation.widen(),
        relative_velocity: witness.relative_velocity(placed, site.center).widen(),
        enabled: !touch.is_dropped(),
        friction: surface.friction.widen(),
        static_friction: surface.static_friction.widen(),
        restitution: surface.restitution.widen(),
        rolling_resistance: surface.rolling.widen(),
        surface_velocity: surface.velocity.widen(),
    }
}

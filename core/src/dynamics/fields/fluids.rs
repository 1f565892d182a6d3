//! Wind and buoyancy, which act on each collider of a body.

use super::active::Active;
use super::arithmetic::{LARGEST_TERM, polar, product, term};
use super::load::{Sums, held};
use super::silhouette::{middle, silhouette};
use super::subject::Subject;
use super::submerged::{Surface, submerged};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::math::{Fix128, Vec3};

/// Deeper than any shape reaches from its origin, in m.
const DEEPEST: Fix64 = Fix64::from_int(1 << 16);
/// In m. The depth of a thinner sliver is lost to rounding.
const SHALLOWEST: Fix128 = Fix128::from_ratio(1, 1_000_000);
/// The most of its own mass that a collider displaces. Beyond it, lift and drag would be clamped out of proportion.
const MOST_DISPLACED: Fix128 = Fix128::from_int(1 << 19);

/// Pushes each collider with `density × coefficient × area × speed² / 2` along the wind that it feels.
pub fn blow(sums: &mut Sums, field: &Active, subject: &Subject, velocity: Vec3, density: Fix128, coefficient: Fix128) {
    let whitening = subject.whitening();
    for piece in subject.pieces(field.mask) {
        let lever = (piece.lever + &piece.matrix * middle(piece.geometry)).widen();
        if !field.reaches(subject.center + lever) {
            continue;
        }
        let flow = velocity - subject.motion.spin.cross(lever);
        let felt = flow - subject.motion.velocity;
        // A body at rest in still air is about to fall, if anything.
        let mut headings = [felt, subject.gravity, Vec3::Y].into_iter().map(|vector| polar(vector).0);
        let heading = headings.find(|&heading| heading != Vec3::ZERO).unwrap_or_default();
        let area = silhouette(piece.geometry, piece.matrix.transpose_mul(Vec64::narrow(heading)));
        let per_mass = product([area, subject.inverse_mass]);
        let quadratic = product([product([density, coefficient]), per_mass, subject.tick * Fix128::HALF]);
        let drag = sums.add_drag(subject, flow, Fix128::ZERO, quadratic);
        if lever != Vec3::ZERO {
            let leverage = whitening.0.iter().map(|axis| axis.widen().cross(lever).length_squared());
            sums.vane_moment += term(lever.cross(felt), drag);
            sums.vane_levers += term(lever, drag);
            sums.vane_drag += product([drag, leverage.fold(Fix128::ZERO, Fix128::saturating_add)]).min(LARGEST_TERM);
        }
    }
}

pub struct Liquid {
    pub density: Fix128,
    pub linear_drag: Fix128,
    pub angular_drag: Fix128,
    pub velocity: Vec3,
}

impl Liquid {
    /// Lifts each collider at the centroid of its submerged part. It returns whether any was in the liquid.
    pub fn lift(&self, sums: &mut Sums, field: &Active, subject: &Subject) -> bool {
        let mut is_wet = false;
        for piece in subject.pieces(field.mask) {
            let depth = field.depth_of(subject.center + piece.lever.widen()).unwrap_or_default();
            let normal = piece.matrix.transpose_mul(Vec64::narrow(field.up()));
            let surface = Surface { normal, level: Product(depth.to_bits()).round_within(DEEPEST) };
            let Some(part) = submerged(piece.geometry, surface) else { continue };
            let lever = (piece.lever + &piece.matrix * part.centroid).widen();
            if field.reaches(subject.center + lever) {
                let displaced = product([product([part.volume, subject.inverse_mass]), self.density]);
                let depth = depth - normal.dot(part.centroid).widen();
                self.displace(sums, subject, displaced.min(MOST_DISPLACED), lever, depth);
                is_wet = true;
            }
        }
        sums.varies |= is_wet;
        is_wet
    }

    /// For a part that displaces a share of the body's mass, with its centroid at a lever and a depth.
    fn displace(&self, sums: &mut Sums, subject: &Subject, share: Fix128, lever: Vec3, depth: Fix128) {
        let exposure = share * subject.tick;
        let lift = term(-subject.gravity, exposure);
        sums.gain += lift;
        sums.moment += term(lever.cross(lift), Fix128::ONE);
        sums.add_drag(subject, self.velocity, product([self.linear_drag, exposure]), Fix128::ZERO);
        sums.add_spin_drag(product([self.angular_drag, exposure]));

        // An upright prism loses all of its lift when it rises by twice the depth of its centroid.
        let (up, size) = polar(lift);
        let stiffness = held(size * subject.tick / (depth + depth).abs().max(SHALLOWEST));
        let arm = lever.cross(up);
        let leverage = subject.whitening().0.map(|axis| product([axis.widen().dot(arm); 2]));
        sums.stiffness += stiffness;
        sums.spin_stiffness +=
            held(product([stiffness, leverage.into_iter().fold(Fix128::ONE, Fix128::saturating_add)]));
    }
}

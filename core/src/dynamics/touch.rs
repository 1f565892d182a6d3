//! The contacts of one pair during a step.

use super::contact::{ContactRecord, Origin, PackedRotation};
use super::continuity::{Drift, inherit};
use super::placement::{Placed, Traits};
use crate::collision::{MAX_POINTS, Patches, RelativePose, Tolerance, collide, is_costly, rolls};
use crate::math::narrow::{Fix64, Product, Quat64, Vec64};
use crate::shape::Geometry;
use crate::solver::Impulses;
use crate::support::NONE;
use alloc::vec::Vec;

/// A contact during a step.
pub struct Touch {
    pub record: ContactRecord,
    /// How far each point of a reused manifold has opened since it was found, in 2^-32 m.
    openings: [i32; MAX_POINTS],
    pub colliders: [u32; 2],
    pub treatment: Treatment,
    /// Whether it counts as touching even without a load. A pair that touches already has more leeway.
    pub is_close: bool,
}

/// What a platform or a hook has decided for a contact: one of the constants, or the index of its surface.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Treatment(pub u32);

impl Treatment {
    pub const ORDINARY: Self = Self(NONE);
    pub const DROPPED: Self = Self(NONE - 1);
}

impl Touch {
    #[inline(always)]
    pub fn separations(&self) -> [Fix64; MAX_POINTS] {
        let found = self.record.manifold.separations();
        core::array::from_fn(|point| found[point] + Fix64(self.openings[point].into()))
    }

    /// The smallest of its points'.
    #[inline(always)]
    pub fn separation(&self) -> Fix64 {
        self.separations()[..self.record.manifold.count()].iter().fold(Fix64::MAX, |least, &next| least.min(next))
    }

    #[inline(always)]
    pub fn is_dropped(&self) -> bool {
        self.treatment == Treatment::DROPPED
    }
}

#[inline(always)]
pub fn tolerance_of([first, second]: [&Placed; 2]) -> Tolerance {
    Tolerance::for_thickness(first.geometry.thickness().min(second.geometry.thickness()))
}

/// Whether two colliders in order of rank, whose bounds overlap, have a contact.
pub fn have_contact(placed: [&Placed; 2], patches: &mut Patches) -> bool {
    find_patches(placed, &relative_pose(placed), (|| Vec64::ZERO, tolerance_of(placed)), patches);
    patches.len() > 0
}

#[inline(always)]
fn find_patches(
    placed: [&Placed; 2],
    pose: &RelativePose,
    (travel, tolerance): (impl Fn() -> Vec64, Tolerance),
    patches: &mut Patches,
) {
    patches.two_sided = placed.map(|placed| placed.traits.contains(Traits::DYNAMIC));
    collide(placed.map(|placed| &placed.geometry), pose, travel, tolerance, patches);
}

/// For colliders whose bounds overlap.
#[inline(always)]
pub fn relative_pose([first, second]: [&Placed; 2]) -> RelativePose {
    let offset = second.origin - first.origin;
    let position = match first.geometry {
        // A plane's origin may be anywhere, so it is taken to be right under the other shape.
        Geometry::Plane(normal) => {
            let height = Product((&first.matrix * normal).widen().dot(offset).to_bits());
            normal * height.round_within(Fix64::from_int(100_000))
        }
        _ => first.matrix.transpose_mul(Vec64::narrow(offset)),
    };
    let is_ball = matches!(second.geometry, Geometry::Sphere(_));
    RelativePose {
        position,
        rotation: if is_ball { Quat64::IDENTITY } else { first.rotation.inverse().times_roughly(second.rotation) },
    }
}

#[inline(always)]
pub fn find_touches(
    [first, second]: [&Placed; 2],
    pose: &RelativePose,
    (travel, tolerance): (impl Fn() -> Vec64, Tolerance),
    old: &[ContactRecord],
    patches: &mut Patches,
    touches: &mut Vec<Touch>,
) {
    let colliders = [first.collider, second.collider];
    let axes = PackedRotation::new(first.rotation);
    let touch =
        |record, openings| Touch { record, openings, colliders, treatment: Treatment::ORDINARY, is_close: false };
    if is_costly(&first.geometry, &second.geometry)
        && let Some(record) = old.first()
        && let Some(drift) = Drift::if_slight(&record.origin.pose(), pose, second.geometry.reach(), tolerance)
    {
        return touches.extend(
            old.iter().map(|record| touch(ContactRecord { axes, ..*record }, drift.openings(&record.manifold))),
        );
    }
    find_patches([first, second], pose, (&travel, tolerance), patches);
    let start = touches.len();
    for patch in 0..patches.len() {
        let record = ContactRecord {
            manifold: patches.manifold(patch, &travel),
            impulses: Impulses::default(),
            origin: Origin::new(pose),
            axes,
        };
        touches.push(touch(record, [0; MAX_POINTS]));
    }
    inherit(&mut touches[start..], old, rolls(&first.geometry));
}

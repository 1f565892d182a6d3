//! Parts two meshes that have sunk deep into each other, by pushing where their triangles cross.
//!
//! A pair of triangles says little of which way is out. So each of its few axes is tried on the surfaces around it, by
//! going uphill on both, and the one with the least overlap wins.

use super::clip::clip_segment;
use super::facet::Facet;
use super::seam::Axis;
use super::{Patches, Point, Tolerance};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Piece, Separation, separation};

/// Deeper than any two meshes can overlap, in m.
const BOTTOMLESS: Fix64 = Fix64::from_int(100_000);

pub struct Overlap {
    /// The depth from which a pair of triangles makes a contact of its own.
    deep: Fix64,
    has_crossing: bool,
    has_contact: bool,
    /// The shortest way out at any crossing.
    way_out: Option<Axis>,
}

impl Overlap {
    /// It takes over at half of the `allowance` up to which vertices and edges make contacts.
    pub fn new(allowance: Fix64) -> Self {
        Self { deep: allowance >> 1, has_crossing: false, has_contact: false, way_out: None }
    }

    pub fn add_if_deep(&mut self, facets: [&Facet; 2], patches: &mut Patches) {
        let Some(ends) = crossing(facets, patches.tolerance) else { return };
        self.has_crossing = true;
        let dips =
            |side: usize| facets[1 - side].corners.iter().any(|&corner| facets[side].height_of(corner) < -self.deep);
        if dips(0)
            && dips(1)
            && let Some(found) = part(facets, patches.tolerance)
            && found.distance < -self.deep
        {
            let Axis { normal, gap } = way_out(facets, found.normal, -BOTTOMLESS);
            let separation = gap.max(found.distance);
            self.has_contact |= separation < -self.deep;
            patches.add(normal, ends.map(|offset| Point { offset, separation }));
        }
    }

    /// Whether triangles cross, but none deeply. Either the meshes just touch, or their triangles are too small or too
    /// flush to show the depth.
    pub fn is_unexplained(&self) -> bool {
        self.has_crossing && !self.has_contact
    }

    pub fn find_way_out(&mut self, facets: [&Facet; 2], tolerance: Tolerance) {
        if crossing(facets, tolerance).is_some()
            && let Some(found) = part(facets, tolerance)
        {
            let to_beat = self.way_out.map_or(-BOTTOMLESS, |axis| axis.gap);
            let axis = way_out(facets, found.normal, to_beat);
            if axis.gap > to_beat {
                self.way_out = Some(axis);
            }
        }
    }

    /// Pushes a crossing along the shortest way out that was found.
    pub fn add_way_out(&self, facets: [&Facet; 2], patches: &mut Patches) {
        if let Some(Axis { normal, gap }) = self.way_out
            && let Some(ends) = crossing(facets, patches.tolerance)
        {
            // The depth is that of one place, so the others get no more than a gentle push.
            let separation = gap.max(-patches.tolerance.margin - patches.tolerance.margin);
            patches.add(normal, ends.map(|offset| Point { offset, separation }));
        }
    }
}

/// The segment in which the second triangle passes through the first.
fn crossing([first, second]: [&Facet; 2], tolerance: Tolerance) -> Option<[Vec64; 2]> {
    let heights = second.corners.map(|corner| first.height_of(corner));
    let mut ends = (0..3).filter_map(|from| {
        let to = (from + 1) % 3;
        let is_above = heights[from] > Fix64::ZERO;
        let below = (is_above != (heights[to] > Fix64::ZERO))
            .then(|| clip_segment([second.corners[from], second.corners[to]], [heights[from], heights[to]]))??;
        Some(below[usize::from(!is_above)])
    });
    first.clip([ends.next()?, ends.next()?], tolerance.overhang())
}

/// The shortest move that parts the triangles alone.
fn part([first, second]: [&Facet; 2], tolerance: Tolerance) -> Option<Separation> {
    separation(&Piece::Triangle(first.corners), &Piece::Triangle(second.corners), tolerance.slop())
}

/// The best of each face's normal and `across`. Its gap is no more than `to_beat` if none beats that.
fn way_out([first, second]: [&Facet; 2], across: Vec64, to_beat: Fix64) -> Axis {
    let mut best = Axis { normal: first.normal, gap: to_beat };
    for (normal, owner) in [(first.normal, Some(0)), (-second.normal, Some(1)), (across, None)] {
        let [high, low] = [(first, normal), (second, -normal)].map(|(facet, up)| up.dot(facet.corners[facet.top(up)]));
        // A face bounds its own mesh there, though a bowl goes on rising beside it.
        let high = if owner == Some(0) { high } else { first.summit(normal, -low - best.gap) };
        let low = if owner == Some(1) { low } else { second.summit(-normal, -high - best.gap) };
        if -low - high > best.gap && (owner.is_some() || first.faces(normal) || second.faces(-normal)) {
            best = Axis { normal, gap: -low - high };
        }
    }
    best
}

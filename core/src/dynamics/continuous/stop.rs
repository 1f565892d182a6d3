//! Where a moving shape has to stop.
//!
//! Only a hit that goes in by more than a small allowance counts, so that sliding and rolling are left to the contacts.
//!
//! | at the start of the tick | the shape is put back to |
//! |---|---|
//! | it is clear of the obstacle | where it first touches |
//! | it has a contact, which did not stop it | where it is in by the allowance |
//! | it is in by the allowance | where it would go deeper; if that is at once, it is jammed |
//! | it is in by twice that | where a small ball at its heart touches |

use super::meeting::Meeting;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Geometry, Topology};

/// The largest allowance, in m. It is the contact margin.
const MAX_ALLOWANCE: Fix64 = Fix64::ratio(2, 100);

/// How far a shape's points may move in a tick without a sweep, in m.
#[inline(always)]
pub fn slow_travel(shape: &Geometry) -> Fix64 {
    let half = shape.body_thickness() >> 1;
    let Geometry::Mesh(mesh) = shape else { return half };
    let Topology { is_closed, extents, .. } = mesh.topology();
    // A mesh collides by its triangles, which one that is thick can still take right through a wall. A sheet has no
    // thickness to go by, and its contacts must be left to settle it.
    MAX_ALLOWANCE.min(if *is_closed { half } else { half.max(extents[extents.largest_axis()] >> 2) })
}

#[derive(Clone, Copy)]
pub struct Stop {
    /// From 0 to 1.
    pub time: Fix64,
    /// From the obstacle to the mover.
    pub normal: Vec64,
    pub point: Vec64,
    /// Whether the mover can get no further, and its contacts have failed to turn it away.
    pub is_jam: bool,
}

impl Stop {
    /// A total order, so that the order of a search never shows.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.time, !self.is_jam, self.normal.0, self.point.0)
    }

    pub fn jammed(self) -> Self {
        Self { time: Fix64::ZERO, is_jam: true, ..self }
    }

    pub fn earlier(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        first.into_iter().chain(second).min_by_key(Self::rank)
    }
}

/// One search of a mover's whole shape against its obstacles.
#[derive(Default)]
pub struct Search {
    /// How deep the mover may go in, in m.
    pub allowance: Fix64,
    /// How deep it starts, if an earlier search found the allowance used up. It holds against every obstacle, or the
    /// mover would catch on their seams.
    pub sunk: Option<Fix64>,
    pub stop: Option<Stop>,
    /// The same, as this search finds it.
    pub deepest: Option<Fix64>,
    /// When the mover first went into a triangle that let it by, as one that is met from behind does.
    pub let_by: Option<Fix64>,
}

impl Search {
    /// Nothing that is first touched after this time matters.
    pub fn horizon(&self) -> Fix64 {
        horizon(self.stop)
    }
}

pub fn horizon(stop: Option<Stop>) -> Fix64 {
    stop.map_or(Fix64::ONE, |stop| (stop.time + Fix64(2)).min(Fix64::ONE))
}

/// Where a mover stops. `each_meeting` visits it with each of its obstacles.
pub fn first_stop(mover: &Geometry, mut each_meeting: impl FnMut(&mut dyn FnMut(Meeting))) -> Option<Stop> {
    let allowance = MAX_ALLOWANCE.min(mover.body_thickness() >> 2);
    let mut search = Search { allowance, ..Search::default() };
    each_meeting(&mut |meeting| meeting.sweep_whole(&mut search));
    let deepest = search.deepest;
    let is_buried = deepest.is_some_and(|depth| depth > allowance + allowance);
    if deepest.is_some() {
        search = Search { allowance, sunk: deepest.max(Some(allowance)), ..Search::default() };
        if !is_buried {
            each_meeting(&mut |meeting| meeting.sweep_whole(&mut search));
        }
    }
    let mut stop = search.stop;
    if is_buried || search.let_by.is_some_and(|time| stop.is_none_or(|stop| time <= stop.time)) {
        each_meeting(&mut |meeting| stop = Stop::earlier(stop, meeting.sweep_heart()));
    }
    stop
}

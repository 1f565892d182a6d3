//! The sweeps of one moving shape against one obstacle.

use super::sieve::Sieve;
use super::stop::{Search, Stop, horizon};
use crate::dynamics::one_way::STEEPEST;
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Approach, Core, Encounter, Impact, Part, Path, Piece, Support};
use crate::shape::Geometry;
use arrayvec::ArrayVec;
use core::cell::OnceCell;

/// A shape that is stopped within this much of a tick gets nowhere.
const AT_ONCE: Fix64 = Fix64::ratio(1, 16);

/// An obstacle and a mover, in that order.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub shapes: [&'a Geometry; 2],
    pub paths: [&'a Path; 2],
    /// Which of them are one-way platforms.
    pub one_way: [bool; 2],
}

impl Meeting<'_> {
    pub fn sweep_whole(&self, search: &mut Search) {
        let (hull, sieve, allowance) = (Core::around(self.shapes[1]), OnceCell::new(), search.allowance);
        let sieve = || sieve.get_or_init(|| Sieve::new(&hull, self.paths, allowance)).as_ref();
        if let Geometry::Plane(normal) = *self.shapes[0]
            && sieve().is_some_and(|sieve| sieve.stays_above(normal, Vec64::ZERO))
        {
            return;
        }
        let encounter = Encounter::new(self.shapes, self.paths);
        encounter.each_pair(search.horizon(), |parts| {
            if parts[0].face.is_some() && sieve().is_some_and(|sieve| sieve.clears(parts[0])) {
                return search.horizon();
            }
            self.each_piece(parts.map(|part| &part.core), -allowance, encounter.hint(parts), &mut |cores| {
                self.sweep_piece(&encounter, parts, cores, search);
            });
            search.horizon()
        });
    }

    /// Cuts a torus into the capsules that its contacts use, unless its hull never comes within `target`.
    fn each_piece(&self, cores: [&Core; 2], target: Fix64, hint: Option<Vec64>, visit: &mut dyn FnMut([&Core; 2])) {
        let ring = (0..2).find_map(|side| match (cores[side], self.shapes[side]) {
            (Core::Arc(_), &Geometry::Torus(torus)) => Some((side, torus)),
            _ => None,
        });
        let Some((side, torus)) = ring else { return visit(cores) };
        if Approach::new([cores[0], cores[1]], self.paths).first_within(target, hint).is_some() {
            for index in 0..torus.segment_count() {
                let capsule = Core::Piece(Piece::Segment { ends: torus.segment(index), radius: torus.minor });
                let cores = if side == 0 { [&capsule, cores[1]] } else { [cores[0], &capsule] };
                self.each_piece(cores, target, hint, visit);
            }
        }
    }

    fn sweep_piece(&self, encounter: &Encounter, parts: [&Part; 2], cores: [&Core; 2], search: &mut Search) {
        let (hint, allowance) = (encounter.hint(parts), search.allowance);
        let spike = parts[1].face.map(|face| Spike::new(cores[1], face.normal(), allowance));
        let solid: &dyn Support = if let Some(spike) = &spike { spike } else { cores[1] };
        let probe = Approach::new([cores[0], solid], self.paths);
        let depth = search.sunk.map_or(allowance, |sunk| sunk + (allowance >> 1));
        let Some(deep) = probe.first_within(-depth, hint) else { return };
        let touch = Approach::new([cores[0], cores[1]], self.paths).first_within(Fix64::ZERO, hint);
        let Some(touch) = touch.filter(|touch| spike.is_none() || touch.fraction <= deep.fraction) else { return };
        let (start, starts_in_touch) = (probe.separation_at(Fix64::ZERO).distance, touch.fraction == Fix64::ZERO);
        // A shape that was put back to the allowance may be a hair short of it.
        if starts_in_touch && search.sunk.is_none() && -start > allowance - (allowance >> 3) {
            search.deepest = search.deepest.max(Some(-start));
            return;
        }
        if !encounter.is_frontal(parts, &deep) {
            search.let_by = search.let_by.into_iter().chain(spike.is_none().then_some(deep.fraction)).min();
            return;
        }
        let stop = match search.sunk {
            _ if start > allowance => self.stop_at(&touch),
            None => self.stop_at(&deep),
            Some(sunk) => {
                let stop = self.stop_at(&probe.first_within(-sunk - (allowance >> 4), hint).unwrap_or(deep));
                stop.map(|stop| if starts_in_touch && stop.time < AT_ONCE { stop.jammed() } else { stop })
            }
        };
        // No stop comes before the touch, which the horizon relies on.
        let stop = stop.map(|stop| Stop { time: stop.time.max(touch.fraction), ..stop });
        search.stop = Stop::earlier(search.stop, stop);
    }

    /// Sweeps small balls in the middle of the mover, whose centres must never cross a surface.
    pub fn sweep_heart(&self) -> Option<Stop> {
        let radius = self.shapes[1].body_thickness() >> 2;
        let (ball, mut first) = (Geometry::Sphere(radius), None);
        for center in hearts(self.shapes[1]) {
            let path = Path { offset: self.paths[1].offset + center, ..*self.paths[1] };
            let meeting = Meeting { shapes: [self.shapes[0], &ball], paths: [self.paths[0], &path], ..*self };
            let encounter = Encounter::new(meeting.shapes, meeting.paths);
            encounter.each_pair(Fix64::ONE, |parts| {
                meeting.each_piece(parts.map(|part| &part.core), radius, None, &mut |cores| {
                    first = Stop::earlier(first, meeting.sweep_ball(&encounter, parts, cores));
                });
                horizon(first)
            });
        }
        first
    }

    fn sweep_ball(&self, encounter: &Encounter, parts: [&Part; 2], cores: [&Core; 2]) -> Option<Stop> {
        let (approach, radius) = (Approach::new([cores[0], cores[1]], self.paths), cores[1].radius());
        let (start, near) = (approach.separation_at(Fix64::ZERO), approach.touching * Fix64::from_int(4));
        // A ball that touches already may not halve its centre's distance, unless there is none left.
        let (is_jam, clearance) = (start.distance <= near, start.distance + radius);
        if clearance <= near {
            return None;
        }
        let target = if is_jam { (clearance >> 1) - radius } else { Fix64::ZERO };
        let impact =
            approach.first_within(target, Some(start.normal)).filter(|hit| encounter.is_frontal(parts, hit))?;
        self.stop_at(&impact).map(|stop| if is_jam { stop.jammed() } else { stop })
    }

    /// A platform stops only what it would hold.
    fn stop_at(&self, impact: &Impact) -> Option<Stop> {
        let (time, normal) = (impact.fraction, impact.separation.normal);
        let up = |side: usize| self.paths[side].at(time).rotation.rotate(Vec64::Y).negated_if(side == 1);
        (0..2).all(|side| !self.one_way[side] || normal.dot(up(side)) >= STEEPEST).then_some(Stop {
            time,
            normal,
            point: impact.separation.points[0],
            is_jam: false,
        })
    }
}

fn hearts(shape: &Geometry) -> ArrayVec<Vec64, 4> {
    match *shape {
        Geometry::Torus(torus) => (0..4).map(|quarter| torus.segment(quarter * torus.segment_count() / 4)[0]).collect(),
        _ => [shape.inner_center()].into_iter().collect(),
    }
}

/// A moving triangle with a point behind it. Without that, a small one would pass a thin wall and never be deep in it.
struct Spike<'a> {
    triangle: &'a Core<'a>,
    tip: Vec64,
}

impl<'a> Spike<'a> {
    fn new(triangle: &'a Core<'a>, normal: Vec64, allowance: Fix64) -> Self {
        Self { triangle, tip: triangle.center() - normal * (allowance * Fix64::from_int(4)) }
    }
}

impl Support for Spike<'_> {
    fn support(&self, direction: Vec64) -> Vec64 {
        let corner = self.triangle.support(direction);
        if (self.tip - corner).dot_exact(direction).0 > 0 { self.tip } else { corner }
    }

    fn radius(&self) -> Fix64 {
        Fix64::ZERO
    }

    fn center(&self) -> Vec64 {
        self.triangle.center()
    }
}

//! Where a moving shape has to stop at another.
//!
//! Only a hit that goes in by more than a small depth counts, so that sliding and rolling are left to the contacts. The
//! shape is then put back to where it first touches; or to that depth, if a contact was there already and did not stop
//! it. A shape that starts deeper than that is stopped only by a small ball at its heart.

use crate::dynamics::one_way::STEEPEST;
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Approach, Core, Encounter, Impact, Part, Path, Piece, Support};
use crate::shape::Geometry;
use arrayvec::ArrayVec;

/// The most by which a shape may go in unstopped, in m. It is the contact margin.
const MAX_DEPTH: Fix64 = Fix64::ratio(2, 100);

/// The radius of a large ball that fits inside a shape.
#[inline(always)]
pub fn thickness(geometry: &Geometry) -> Fix64 {
    if let Geometry::Mesh(mesh) = geometry { mesh.topology().thickness } else { geometry.thickness() }
}

#[derive(Clone, Copy)]
pub struct Stop {
    /// From 0 to 1.
    pub time: Fix64,
    /// From the obstacle to the mover.
    pub normal: Vec64,
    pub point: Vec64,
    /// Whether the mover's heart is at the obstacle already, and its contacts have failed to turn it away.
    pub is_jam: bool,
}

impl Stop {
    /// A total order, so that the order of a search never shows.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.time, !self.is_jam, self.normal.0, self.point.0)
    }

    pub fn earlier(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        first.into_iter().chain(second).min_by_key(Self::rank)
    }
}

/// An obstacle and a mover, in that order.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub shapes: [&'a Geometry; 2],
    pub paths: [&'a Path; 2],
    /// Which of them are one-way platforms.
    pub one_way: [bool; 2],
}

/// What the sweeps of a mover's whole shape have found.
#[derive(Default)]
pub struct Findings {
    stop: Option<Stop>,
    /// Whether it starts deep inside an obstacle. Then it would catch on every seam.
    is_embedded: bool,
    /// When it first went into a triangle that let it by, as one that is met from behind does.
    let_by: Option<Fix64>,
}

impl Findings {
    /// Nothing that is first touched after this time matters.
    pub fn horizon(&self) -> Fix64 {
        self.stop.map_or(Fix64::ONE, |stop| (stop.time + Fix64(2)).min(Fix64::ONE))
    }

    /// The stop. `heart` sweeps the mover's heart against the same obstacles, if that is needed.
    pub fn conclude(self, heart: impl FnOnce() -> Option<Stop>) -> Option<Stop> {
        match self.let_by {
            _ if self.is_embedded => heart(),
            Some(time) if self.stop.is_none_or(|stop| time <= stop.time) => Stop::earlier(self.stop, heart()),
            _ => self.stop,
        }
    }
}

impl Meeting<'_> {
    pub fn sweep_whole(&self, findings: &mut Findings) {
        let encounter = Encounter::new(self.shapes, self.paths);
        let depth = MAX_DEPTH.min(thickness(self.shapes[1]) >> 2);
        encounter.each_pair(findings.horizon(), |parts| {
            self.each_piece(parts.map(|part| &part.core), -depth, encounter.hint(parts), &mut |cores| {
                self.sweep_piece(&encounter, parts, cores, depth, findings);
            });
            findings.horizon()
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

    fn sweep_piece(
        &self,
        encounter: &Encounter,
        parts: [&Part; 2],
        cores: [&Core; 2],
        depth: Fix64,
        findings: &mut Findings,
    ) {
        let hint = encounter.hint(parts);
        let spike = parts[1].face.map(|face| Spike::new(cores[1], face.normal(), depth));
        let solid: &dyn Support = if let Some(spike) = &spike { spike } else { cores[1] };
        let probe = Approach::new([cores[0], solid], self.paths);
        let Some(deep) = probe.first_within(-depth, hint) else { return };
        let touch = Approach::new([cores[0], cores[1]], self.paths).first_within(Fix64::ZERO, hint);
        let Some(touch) = touch.filter(|touch| spike.is_none() || touch.fraction <= deep.fraction) else { return };
        let start = probe.separation_at(Fix64::ZERO).distance;
        if touch.fraction == Fix64::ZERO && start < (depth >> 3) - depth {
            findings.is_embedded = true;
        } else if !encounter.is_frontal(parts, &deep) {
            if spike.is_none() {
                findings.let_by = Some(findings.let_by.map_or(deep.fraction, |time| time.min(deep.fraction)));
            }
        } else {
            let stop = self.stop_at(if start > depth { &touch } else { &deep });
            findings.stop = Stop::earlier(findings.stop, stop);
        }
    }

    /// Sweeps small balls in the middle of the mover, whose centres must never cross a surface.
    pub fn sweep_heart(&self) -> Option<Stop> {
        let radius = thickness(self.shapes[1]) >> 2;
        let (ball, mut first) = (Geometry::Sphere(radius), None);
        for center in hearts(self.shapes[1]) {
            let path = Path { offset: self.paths[1].offset + center, ..*self.paths[1] };
            let meeting = Meeting { shapes: [self.shapes[0], &ball], paths: [self.paths[0], &path], ..*self };
            let encounter = Encounter::new(meeting.shapes, meeting.paths);
            encounter.each_pair(Fix64::ONE, |parts| {
                meeting.each_piece(parts.map(|part| &part.core), radius, None, &mut |cores| {
                    first = Stop::earlier(first, meeting.sweep_ball(&encounter, parts, cores));
                });
                Findings { stop: first, ..Findings::default() }.horizon()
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
        self.stop_at(&impact).map(|stop| if is_jam { Stop { time: Fix64::ZERO, is_jam, ..stop } } else { stop })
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
    fn new(triangle: &'a Core<'a>, normal: Vec64, depth: Fix64) -> Self {
        Self { triangle, tip: triangle.center() - normal * (depth + depth + depth) }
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

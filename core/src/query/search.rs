//! Asking every collider that a filter sees, by way of the trees.

use super::Line;
use super::crossing::{Entry, contains, each_entry};
use super::filter::QueryFilter;
use super::hit::{ClosestPoints, Hit, Overlap};
use super::pair::{self, Probe};
use crate::dynamics::ObjectKind;
use crate::dynamics::space::{Class, Group, Located, Space};
use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::error::Result;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};
use crate::spatial::{Bounds, Sweep, Vicinity};
use alloc::vec::Vec;
use core::ops::ControlFlow;

/// Triangles that a ray passes within this many metres of each other share the place: 2^-24.
const SAME_PLACE: Fix128 = Fix128::from_bits(1 << 40);

/// The colliders that a valid filter sees.
pub struct Search<'a> {
    space: Space<'a>,
    filter: QueryFilter<'a>,
    /// One more body that it does not see.
    pub owner: Option<u32>,
}

/// The order of hits: the deepest or the nearest first.
fn rank(hit: &Hit) -> (Fix128, ColliderHandle, u32) {
    (hit.distance - hit.depth, hit.collider, hit.part)
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(space: Space<'a>, filter: &QueryFilter<'a>) -> Result<Self> {
        filter.check().map(|()| Self { space, filter: *filter, owner: None })
    }

    /// Only those that the filter may see something of, since each builds its tree when it is first asked for.
    #[inline(always)]
    fn groups(&self) -> impl Iterator<Item = Group<'a>> {
        let QueryFilter { static_bodies, kinematic_bodies, dynamic_bodies, .. } = self.filter;
        let is_wanted = move |class: &Class| {
            if *class == Class::Static { static_bodies } else { kinematic_bodies || dynamic_bodies }
        };
        [Class::Static, Class::Asleep, Class::Awake].into_iter().filter(is_wanted).map(|class| self.space.group(class))
    }

    #[inline(always)]
    fn see(&self, collider: u32) -> Option<Located<'a>> {
        let catalog = self.space.catalog;
        let is_own = self.owner.is_some_and(|owner| owner == catalog.colliders.record(collider).body);
        (!is_own && self.filter.sees(catalog, collider)).then(|| self.space.locate(collider))
    }

    #[inline(always)]
    fn along(&self, start: Bounds, line: &Line, mut visit: impl FnMut(u32, &Located, &mut Sweep)) {
        let mut sweep = Sweep::new(start, line.direction, line.length);
        let mut visit = |collider: u32, sweep: &mut Sweep| {
            if let Some(shape) = self.see(collider) {
                visit(collider, &shape, sweep);
            }
        };
        for group in self.groups() {
            group.tree.cast(&mut sweep, |item, sweep| {
                if let Some(collider) = group.collider(item) {
                    visit(collider, sweep);
                }
            });
            for (collider, bounds) in group.recent() {
                if sweep.may_hit(bounds) {
                    visit(collider, &mut sweep);
                }
            }
        }
    }

    #[inline(always)]
    fn handle(&self, collider: u32) -> ColliderHandle {
        ColliderHandle(self.space.catalog.colliders.handle(collider))
    }

    #[inline(always)]
    fn overlap(&self, collider: u32, part: u32) -> Overlap {
        let catalog = self.space.catalog;
        let body = BodyHandle(catalog.bodies.handle(catalog.colliders.record(collider).body));
        Overlap { kind: ObjectKind::Collider, collider: self.handle(collider), body, part }
    }

    /// The collider is the first shape of `found`.
    #[inline(always)]
    fn hit(&self, index: u32, found: &ClosestPoints) -> Hit {
        let Overlap { kind, collider, body, part } = self.overlap(index, found.parts[0]);
        let material = self.space.catalog.material_number(index, part);
        let (distance, depth) = (found.distance.max(Fix128::ZERO), -found.distance.min(Fix128::ZERO));
        Hit { kind, collider, body, part, material, point: found.points[0], normal: found.normal, distance, depth }
    }

    #[inline(always)]
    fn ray_hit(&self, line: &Line, collider: u32, Entry { distance, normal, part }: Entry) -> Hit {
        let points = [line.at(distance); 2];
        self.hit(collider, &ClosestPoints { distance, normal: normal.widen(), points, parts: [part, 0] })
    }

    /// `found` answers with how far the search should still go, or ends it.
    #[inline(always)]
    fn each_entry(&self, line: &Line, mut found: impl FnMut(u32, Entry) -> ControlFlow<(), Fix128>) {
        let mut limit = line.length;
        self.along(Bounds::around(line.origin, Vec64::ZERO), line, |collider, shape, sweep| {
            each_entry(shape, line, limit, self.filter.back_faces, |entry| {
                let flow = found(collider, entry);
                match flow {
                    ControlFlow::Continue(shorter) => {
                        limit = shorter;
                        sweep.shorten(shorter);
                    }
                    ControlFlow::Break(()) => sweep.stop(),
                }
                flow
            });
        });
    }

    pub fn first_ray_hit(&self, line: &Line) -> Option<Hit> {
        let mut first: Option<(u32, Entry)> = None;
        self.each_entry(line, |collider, entry| {
            // A triangle that was cut at a junction is several faces, so its number alone does not settle a tie.
            let place = |collider: u32, entry: Entry| (self.handle(collider), entry.part, entry.normal.0);
            let is_before = |(other, best): (u32, Entry)| {
                entry.distance < best.distance || place(collider, entry) < place(other, best)
            };
            if first.is_none_or(is_before) {
                first = Some((collider, entry));
            }
            ControlFlow::Continue(entry.distance)
        });
        first.map(|(collider, entry)| self.ray_hit(line, collider, entry))
    }

    pub fn has_ray_hit(&self, line: &Line) -> bool {
        let mut has_hit = false;
        self.each_entry(line, |_, _| {
            has_hit = true;
            ControlFlow::Break(())
        });
        has_hit
    }

    pub fn ray_hits(&self, line: &Line) -> Vec<Hit> {
        let mut hits = Vec::new();
        self.each_entry(line, |collider, entry| {
            hits.push(self.ray_hit(line, collider, entry));
            ControlFlow::Continue(line.length)
        });
        // A ray through an edge or a vertex passes through every triangle there, and that is one hit.
        hits.sort_unstable_by_key(|hit| (hit.collider, hit.distance, hit.part, hit.normal.to_array()));
        hits.dedup_by(|later, first| later.collider == first.collider && later.distance - first.distance <= SAME_PLACE);
        hits.sort_unstable_by_key(rank);
        hits
    }

    pub fn first_shape_hit(&self, probe: &Probe, line: &Line) -> Option<Hit> {
        let mut first = None;
        self.along(probe.bounds(), line, |collider, shape, sweep| {
            if let Some(found) = pair::cast(shape, &probe.located(), line) {
                sweep.shorten(keep_first(&mut first, self.hit(collider, &found)));
            }
        });
        first
    }

    pub fn shape_hits(&self, probe: &Probe, line: &Line) -> Vec<Hit> {
        let mut hits = Vec::new();
        self.along(probe.bounds(), line, |collider, shape, _| {
            hits.extend(pair::cast(shape, &probe.located(), line).map(|found| self.hit(collider, &found)));
        });
        hits.sort_unstable_by_key(rank);
        hits
    }

    pub fn closest(&self, probe: &Probe, within: Fix128) -> Option<Hit> {
        let (mut vicinity, mut first) = (Vicinity::new(probe.bounds(), within), None);
        // Each collider is asked with the same range, so that its answer cannot depend on those before it.
        let mut visit = |collider: u32, vicinity: &mut Vicinity| {
            if let Some(found) = self.see(collider).and_then(|shape| pair::closest(&shape, &probe.located(), within)) {
                vicinity.shrink(keep_first(&mut first, self.hit(collider, &found)));
            }
        };
        for group in self.groups() {
            group.tree.nearest(&mut vicinity, |item, vicinity| {
                if let Some(collider) = group.collider(item) {
                    visit(collider, vicinity);
                }
            });
            for (collider, bounds) in group.recent() {
                if vicinity.may_hold(bounds) {
                    visit(collider, &mut vicinity);
                }
            }
        }
        first
    }

    fn overlaps(&self, bounds: Bounds, touched_part: impl Fn(&Located) -> Option<u32>) -> Vec<Overlap> {
        let mut overlaps = Vec::new();
        for group in self.groups() {
            group.overlapping(&bounds, |collider| {
                let part = self.see(collider).as_ref().and_then(&touched_part);
                overlaps.extend(part.map(|part| self.overlap(collider, part)));
            });
        }
        overlaps.sort_unstable_by_key(|overlap| overlap.collider);
        overlaps
    }

    pub fn point_overlaps(&self, point: Vec3) -> Vec<Overlap> {
        self.overlaps(Bounds::around(point, Vec64::ZERO), |shape| contains(shape, point).then_some(0))
    }

    pub fn box_overlaps(&self, min: Vec3, max: Vec3) -> Vec<Overlap> {
        let bounds = Bounds::around(min, Vec64::ZERO).union(&Bounds::around(max, Vec64::ZERO));
        self.overlaps(bounds, |shape| pair::overlap_box(shape, min, max))
    }

    pub fn shape_overlaps(&self, probe: &Probe) -> Vec<Overlap> {
        self.overlaps(probe.bounds(), |shape| pair::overlap(shape, &probe.located()))
    }
}

/// Keeps the first of two hits, and tells beyond what distance no other can come before it, rounding included.
fn keep_first(first: &mut Option<Hit>, hit: Hit) -> Fix128 {
    let distance = first.insert(first.filter(|first| rank(first) < rank(&hit)).unwrap_or(hit)).distance;
    distance + Fix128::from_bits(distance.to_bits() >> 16)
}

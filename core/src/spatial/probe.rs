//! The two ways to search a tree from near to far: along a line, and outwards from a place.
//!
//! Both err towards finding too much. All within the limit is found, also what lies exactly at it.

use super::Bounds;
use super::bounds::FRACTION_BITS;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use core::array::from_fn;

/// Longer than the world's diagonal, in the unit of bounds.
const FARTHEST: i64 = (1 << 62) - 1;

/// What a search asks of each box.
pub(super) trait Probe {
    /// Rises with distance.
    type Key: Copy + Default + Ord;

    /// Holds all that can still be found.
    fn reach(&self) -> &Bounds;

    /// The key beyond which nothing is wanted.
    fn limit(&self) -> Self::Key;

    /// A lower bound on the key of all inside `bounds`, which overlap the reach; or nothing if it misses them.
    fn key(&self, bounds: &Bounds) -> Option<Self::Key>;

    #[inline(always)]
    fn finds(&self, bounds: &Bounds) -> bool {
        self.reach().overlaps(bounds) && self.key(bounds).is_some_and(|key| key <= self.limit())
    }
}

/// A distance in the unit of bounds, rounded up.
#[inline(always)]
fn units(distance: Fix128) -> i64 {
    ((distance.to_bits() >> (64 - FRACTION_BITS)) + 1).clamp(0, FARTHEST.into()) as i64
}

#[inline(always)]
fn high_product(distance: i64, fraction: u64) -> i64 {
    ((u128::from(distance as u64) * u128::from(fraction)) >> 64) as i64
}

/// A box, or a point, that moves along a line.
#[derive(Clone)]
pub struct Sweep {
    start: Bounds,
    backwards: [bool; 3],
    /// A lower bound on the size of each of the direction's components, in Q0.64.
    slopes: [u64; 3],
    /// A lower bound on their inverses, in Q34.30.
    inverses: [u64; 3],
    length: i64,
    reach: Bounds,
}

impl Sweep {
    /// By how much a component of the direction may have been rounded, in Q0.64.
    const ROUNDING: u64 = 1 << 33;

    /// Moves `start` by `length` metres along a unit vector.
    #[inline(always)]
    pub fn new(start: Bounds, direction: Vec3, length: Fix128) -> Self {
        let direction = direction.to_array().map(Fix128::to_bits);
        let sizes = direction.map(|component| u64::try_from(component.unsigned_abs()).unwrap_or(u64::MAX));
        let mut sweep = Self {
            start,
            backwards: direction.map(|component| component < 0),
            slopes: sizes.map(|size| size.saturating_sub(Self::ROUNDING)),
            inverses: sizes.map(|size| (1 << 62) / ((size >> 32) + 3)),
            length: 0,
            reach: start,
        };
        sweep.set_length(units(length));
        sweep
    }

    /// As [`Self::new`], in narrow numbers.
    #[inline(always)]
    pub fn local(start: Bounds, direction: Vec64, length: Fix64) -> Self {
        Self::new(start, direction.widen(), length.widen())
    }

    /// Ends the sweep after `length` metres, unless it ends sooner already.
    #[inline(always)]
    pub fn shorten(&mut self, length: Fix128) {
        if units(length) < self.length {
            self.set_length(units(length));
        }
    }

    /// Finds nothing more.
    #[inline(always)]
    pub fn stop(&mut self) {
        self.length = -1;
    }

    /// Whether it may touch `bounds`.
    #[inline(always)]
    pub fn may_hit(&self, bounds: &Bounds) -> bool {
        self.finds(bounds)
    }

    #[inline(always)]
    fn set_length(&mut self, length: i64) {
        self.length = length;
        for axis in 0..3 {
            let travel = high_product(length, self.slopes[axis].saturating_add(2 * Self::ROUNDING)) + 1;
            match self.backwards[axis] {
                true => self.reach.min[axis] = (self.start.min[axis] - travel).max(Bounds::EVERYTHING.min[axis]),
                false => self.reach.max[axis] = (self.start.max[axis] + travel).min(Bounds::EVERYTHING.max[axis]),
            }
        }
    }
}

impl Probe for Sweep {
    type Key = i64;

    #[inline(always)]
    fn reach(&self) -> &Bounds {
        &self.reach
    }

    #[inline(always)]
    fn limit(&self) -> i64 {
        self.length
    }

    /// The sweep enters once it has closed the gap on every axis, and misses if by then it has passed on any.
    #[inline(always)]
    fn key(&self, bounds: &Bounds) -> Option<i64> {
        let gaps: [_; 3] = from_fn(|axis| {
            let (above, below) = (bounds.min[axis] - self.start.max[axis], self.start.min[axis] - bounds.max[axis]);
            if self.backwards[axis] { (below, above) } else { (above, below) }
        });
        // A gap is within the reach, so this is hardly more than the length.
        let closing =
            |axis: usize| ((u128::from(gaps[axis].0.max(0) as u64) * u128::from(self.inverses[axis])) >> 30) as i64;
        let entry = closing(0).max(closing(1)).max(closing(2));
        let room = |axis: usize| -gaps[axis].1 - high_product(entry, self.slopes[axis]);
        (room(0) | room(1) | room(2) >= 0).then_some(entry)
    }
}

/// All the space within a radius of a box.
#[derive(Clone)]
pub struct Vicinity {
    center: Bounds,
    radius_squared: i128,
    reach: Bounds,
}

impl Vicinity {
    /// The radius is in metres.
    #[inline]
    pub fn new(center: Bounds, radius: Fix128) -> Self {
        let mut vicinity = Self { center, radius_squared: i128::MAX, reach: center };
        vicinity.shrink(radius);
        vicinity
    }

    /// Takes this radius, unless it has a smaller one already.
    #[inline]
    pub fn shrink(&mut self, radius: Fix128) {
        let radius = units(radius);
        if i128::from(radius).pow(2) < self.radius_squared {
            self.radius_squared = i128::from(radius).pow(2);
            self.reach = Bounds {
                min: from_fn(|axis| (self.center.min[axis] - radius).max(Bounds::EVERYTHING.min[axis])),
                max: from_fn(|axis| (self.center.max[axis] + radius).min(Bounds::EVERYTHING.max[axis])),
            };
        }
    }

    /// Whether it may touch `bounds`.
    #[inline]
    pub fn may_hold(&self, bounds: &Bounds) -> bool {
        self.finds(bounds)
    }
}

impl Probe for Vicinity {
    type Key = i128;

    #[inline(always)]
    fn reach(&self) -> &Bounds {
        &self.reach
    }

    #[inline(always)]
    fn limit(&self) -> i128 {
        self.radius_squared
    }

    #[inline(always)]
    fn key(&self, bounds: &Bounds) -> Option<i128> {
        let gap =
            |axis: usize| (bounds.min[axis] - self.center.max[axis]).max(self.center.min[axis] - bounds.max[axis]);
        Some((0..3).map(|axis| i128::from(gap(axis).max(0))).map(|gap| gap * gap).sum())
    }
}

#[cfg(test)]
#[allow(clippy::float_arithmetic)]
mod tests {
    use super::*;
    use crate::math::Rng;
    use crate::spatial::Tree;
    use alloc::vec::Vec;

    fn random_point(rng: &mut Rng, size: i32) -> Vec3 {
        rng.unit_vector() * Fix128::from_ratio(i64::from(rng.next_u32() % 1_000) * i64::from(size), 1_000)
    }

    fn random_boxes(rng: &mut Rng, center: Vec3) -> Vec<Bounds> {
        let mut random = || Bounds::around(center + random_point(rng, 20), Vec64::narrow(random_point(rng, 2)).abs());
        (0..300).map(|_| random()).chain([Bounds::EVERYTHING, Bounds::EMPTY]).collect()
    }

    fn metres(units: i64) -> f64 {
        units as f64 / f64::from(1 << FRACTION_BITS)
    }

    /// Where a box that is grown by `slack` first touches `bounds`, by slabs.
    fn entry(start: &Bounds, direction: Vec3, bounds: &Bounds, slack: f64) -> Option<f64> {
        let (mut entry, mut exit) = (0.0, f64::INFINITY);
        for (axis, slope) in direction.to_array().map(Fix128::to_f64).into_iter().enumerate() {
            let low = (metres(bounds.min[axis] - start.max[axis]) - slack) / slope;
            let high = (metres(bounds.max[axis] - start.min[axis]) + slack) / slope;
            (entry, exit) = (low.min(high).max(entry), low.max(high).min(exit));
        }
        (entry <= exit && *bounds != Bounds::EMPTY).then_some(entry)
    }

    #[test]
    fn a_cast_finds_all_that_it_touches_and_little_else() {
        let mut rng = Rng::new(5);
        for (place, distance) in [(0, 10), (999_000_000_000, 10), (-500_000_000_000, 1_500_000_000_000)] {
            let center = Vec3::X * Fix128::from_int(place);
            let boxes = random_boxes(&mut rng, center);
            let tree = Tree::new(boxes.len(), |item| boxes[item]);
            for round in 0..200 {
                let direction = if distance > 10 || round % 4 == 0 { -Vec3::X } else { rng.unit_vector() };
                let origin = center + random_point(&mut rng, 15) - direction * Fix128::from_int(distance);
                let start = Bounds::around(origin, Vec64::narrow(random_point(&mut rng, round % 2)).abs());
                let length = if round % 3 == 0 { Fix128::MAX } else { Fix128::from_int(distance + 5) };
                let (mut sweep, mut found) = (Sweep::new(start, direction, length), Vec::new());
                tree.cast(&mut sweep, |item, _| found.push(item as usize));
                let rounding = 1e-5 + distance as f64 * 1e-8;
                for (item, bounds) in boxes.iter().enumerate() {
                    let hit = |slack| entry(&start, direction, bounds, slack).is_some_and(|at| at <= length.to_f64());
                    assert_eq!(found.contains(&item), sweep.may_hit(bounds));
                    assert!(if found.contains(&item) { hit(rounding) } else { !hit(0.0) }, "{bounds:?}");
                }
            }
        }
    }

    #[test]
    fn a_cast_that_is_shortened_finds_the_first_box_among_few() {
        let mut rng = Rng::new(6);
        let boxes = &random_boxes(&mut rng, Vec3::ZERO)[..300];
        let tree = Tree::new(boxes.len(), |item| boxes[item]);
        let (mut visits, mut hits) = (0, 0);
        for _ in 0..200 {
            let direction = rng.unit_vector();
            let start = Bounds::around(direction * Fix128::from_int(-30), Vec64::ZERO);
            let entry_to = |bounds| entry(&start, direction, bounds, 0.0);
            let mut first = f64::INFINITY;
            tree.cast(&mut Sweep::new(start, direction, Fix128::MAX), |item, sweep| {
                visits += 1;
                if let Some(entry) = entry_to(&boxes[item as usize]) {
                    first = first.min(entry);
                    sweep.shorten(Fix128::from_f64(entry).unwrap());
                }
            });
            assert_eq!(first, boxes.iter().filter_map(entry_to).fold(f64::INFINITY, f64::min));
            hits += boxes.iter().filter_map(entry_to).count();
        }
        assert!(4 * visits < hits, "{visits} of {hits}");
    }

    #[test]
    fn a_shrinking_vicinity_finds_the_nearest_box_among_few() {
        let mut rng = Rng::new(7);
        let boxes = &random_boxes(&mut rng, Vec3::ZERO)[..300];
        let tree = Tree::new(boxes.len(), |item| boxes[item]);
        let mut visits = 0;
        for _ in 0..200 {
            let center = Bounds::around(random_point(&mut rng, 40), Vec64::ZERO);
            let distance = |bounds: &Bounds| {
                let gap = |axis: usize| (bounds.min[axis] - center.max[axis]).max(center.min[axis] - bounds.max[axis]);
                (0..3).map(|axis| metres(gap(axis).max(0)).powi(2)).sum::<f64>().sqrt()
            };
            let mut nearest = f64::INFINITY;
            tree.nearest(&mut Vicinity::new(center, Fix128::MAX), |item, vicinity| {
                visits += 1;
                nearest = nearest.min(distance(&boxes[item as usize]));
                vicinity.shrink(Fix128::from_f64(nearest).unwrap());
            });
            assert_eq!(nearest, boxes.iter().map(distance).fold(f64::INFINITY, f64::min));
        }
        assert!(visits < 200 * 4, "{visits}");
    }

    #[test]
    fn a_stopped_cast_finds_no_more() {
        let tree = Tree::new(50, |_| Bounds::EVERYTHING);
        let (start, mut visits) = (Bounds::around(Vec3::ZERO, Vec64::ZERO), 0);
        tree.cast(&mut Sweep::new(start, Vec3::Y, Fix128::ONE), |_, sweep| {
            visits += 1;
            sweep.stop();
        });
        assert_eq!(visits, 1);
    }
}

//! A torus as arcs. An arc's convex hull is never further from another shape than the arc is, and comes to match it as
//! the arc is halved, so the nearest point is found by branch and bound.

use super::Support;
use super::cross::unit;
use super::parts::Core;
use crate::math::narrow::{Fix64, Vec64};

/// How many pairs of hulls one search may measure. Only a shape that fills the hole evenly needs more, and then one
/// arc is about as near as the next.
const BUDGET: u32 = 600;
const X: Vec64 = Vec64([Fix64::ONE, Fix64::ZERO, Fix64::ZERO]);

/// The convex hull of a whole torus around Y, or of at most half of it.
#[derive(Clone, Copy)]
pub struct Arc {
    major: Fix64,
    minor: Fix64,
    /// Unit vectors to its ends, in the order that turns X towards Z. They are equal for the whole ring.
    ends: [Vec64; 2],
}

/// A quarter turn from X towards Z.
fn onwards(vector: Vec64) -> Vec64 {
    Vec64([-vector[2], Fix64::ZERO, vector[0]])
}

impl Arc {
    pub fn whole(major: Fix64, minor: Fix64) -> Self {
        Self { major, minor, ends: [X; 2] }
    }

    fn is_whole(&self) -> bool {
        self.ends[0] == self.ends[1]
    }

    fn middle(&self) -> Vec64 {
        let [from, to] = self.ends;
        if self.is_whole() { -X } else { unit(from + to + onwards(from - to)) }
    }

    fn halves(&self) -> [Self; 2] {
        let middle = self.middle();
        [Self { ends: [self.ends[0], middle], ..*self }, Self { ends: [middle, self.ends[1]], ..*self }]
    }

    /// The error that is allowed, in m.
    pub fn tolerance(&self) -> Fix64 {
        (self.minor >> 19) + (self.major >> 28) + Fix64(8)
    }

    /// How far the hull reaches beyond the arc, unless that is within the tolerance.
    fn excess(&self) -> Option<Fix64> {
        let sagitta = self.major * (Fix64::ONE - self.middle().dot(self.ends[0]));
        (sagitta > self.tolerance()).then_some(sagitta)
    }
}

impl Support for Arc {
    fn support(&self, direction: Vec64) -> Vec64 {
        let [from, to] = self.ends;
        let level = direction.flattened();
        let is_between = level.dot_exact(onwards(from)).0 >= 0 && level.dot_exact(onwards(to)).0 <= 0;
        let radial = match (self.is_whole() || is_between).then(|| level.direction_and_length()).flatten() {
            Some((radial, _)) => radial,
            None if (to - from).dot_exact(level).0 > 0 => to,
            None => from,
        };
        radial * self.major
    }

    fn radius(&self) -> Fix64 {
        self.minor
    }

    fn center(&self) -> Vec64 {
        if self.is_whole() { Vec64::ZERO } else { (self.ends[0] + self.ends[1]) * (self.major >> 1) }
    }
}

/// The result of least cost between two cores, of which either may be a torus. `measure` must never give a hull a
/// higher cost than a part of it. Costs within `slack` of each other count as equal.
pub fn refine<T>(cores: [&Core; 2], slack: Fix64, measure: impl Fn([&Core; 2]) -> Option<(Fix64, T)>) -> Option<T> {
    let whole = measure(cores)?;
    let mut search = Search { measure, slack, budget: BUDGET, best: None };
    search.descend(cores, whole);
    search.best.map(|(_, found)| found)
}

struct Search<T, M> {
    measure: M,
    slack: Fix64,
    budget: u32,
    best: Option<(Fix64, T)>,
}

impl<T, M: Fn([&Core; 2]) -> Option<(Fix64, T)>> Search<T, M> {
    fn descend(&mut self, cores: [&Core; 2], found: (Fix64, T)) {
        if self.best.as_ref().is_some_and(|best| found.0 + self.slack >= best.0) {
            return;
        }
        let coarse = |side: usize| match cores[side] {
            Core::Arc(arc) => Some((arc.excess()?, side, arc)),
            _ => None,
        };
        let Some((_, side, arc)) = (0..2).filter_map(coarse).max_by_key(|&(excess, ..)| excess) else {
            self.best = Some(found);
            return;
        };
        let halves = arc.halves().map(Core::Arc);
        let with = |half| if side == 0 { [half, cores[1]] } else { [cores[0], half] };
        let mut children = halves.each_ref().map(|half| Some((with(half), (self.measure)(with(half))?)));
        let cost = |index: usize| children[index].as_ref().map_or(Fix64::MAX, |(_, (cost, _))| *cost);
        if cost(1) < cost(0) {
            children.swap(0, 1);
        }
        let followed = if self.budget > 0 { 2 } else { 1 };
        self.budget = self.budget.saturating_sub(2);
        for (cores, found) in children.into_iter().flatten().take(followed) {
            self.descend(cores, found);
        }
    }
}

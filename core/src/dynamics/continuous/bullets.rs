//! Finds the hits between continuous bodies and other moving ones.

use super::course::{Course, arm, center, path};
use super::detours::Detours;
use super::meeting::Meeting;
use super::stop::{Stop, first_stop, slow_travel};
use super::{SweepScene, is_continuous, is_solid};
use crate::dynamics::CHUNK;
use crate::dynamics::motion::Motion;
use crate::dynamics::placement::{Placed, Traits};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::Path;
use crate::spatial::{Bounds, Tree};
use crate::support::{Team, heap_size, push, set_length};
use alloc::vec::Vec;

/// A stop of the thinner of two moving colliders, which comes second. Its point is from where that one's body had its
/// centre of mass when the tick began.
#[derive(Clone, Copy)]
pub struct Hit {
    pub stop: Stop,
    pub colliders: [u32; 2],
}

#[derive(Default)]
pub struct Bullets {
    /// The colliders of continuous bodies, each with bounds that hold it on its course.
    bullets: Vec<(u32, Bounds)>,
    tree: Tree,
    chunks: Vec<Vec<Hit>>,
    hits: Vec<Hit>,
}

heap_size!(Bullets { buffers: [bullets, hits], chunked: [chunks], parts: [tree] });

/// The moving bodies before a round of hits.
#[derive(Clone, Copy)]
pub struct Traffic<'a> {
    pub scene: &'a SweepScene<'a>,
    pub motions: &'a [Motion],
    pub detours: &'a Detours,
    /// From 1.
    pub round: u8,
}

impl Bullets {
    /// Lists the continuous colliders, and says whether there are any.
    pub fn gather(&mut self, scene: &SweepScene) -> bool {
        let bullets = scene.layout.moving.placed.iter().filter(|placed| is_continuous(placed) && is_solid(placed));
        self.bullets.clear();
        bullets.for_each(|placed| _ = push(&mut self.bullets, (placed.collider, Bounds::EMPTY)));
        !self.bullets.is_empty()
    }

    /// The hits of all pairs that the last round changed, in a total order by time.
    pub fn find(&mut self, traffic: Traffic, team: Team) -> &[Hit] {
        let Self { bullets, tree, chunks, hits } = self;
        let layout = traffic.scene.layout;
        bullets.iter_mut().for_each(|(collider, bounds)| *bounds = traffic.bounds(layout.get(*collider)));
        tree.update(bullets.len(), |item| bullets[item].1);
        set_length(chunks, layout.moving.placed.len().div_ceil(CHUNK));
        team.for_each(chunks.iter_mut().zip(layout.moving.placed.chunks(CHUNK)), |(hits, placed)| {
            hits.clear();
            for other in placed.iter().filter(|placed| is_solid(placed)) {
                tree.query(&traffic.bounds(other), |item| {
                    let bullet = layout.get(bullets[item as usize].0);
                    // Two bullets find each other twice.
                    if (bullet.collider < other.collider || !is_continuous(other))
                        && let Some(hit) = traffic.hit([bullet, other])
                    {
                        push(hits, hit);
                    }
                });
            }
        });
        hits.clear();
        chunks.iter().flatten().for_each(|&hit| _ = push(hits, hit));
        hits.sort_unstable_by_key(|hit| (hit.stop.time, hit.colliders));
        hits
    }
}

impl Traffic<'_> {
    fn bounds(&self, placed: &Placed) -> Bounds {
        if !self.detours.standing(placed).is_fast {
            return placed.bounds.fattened(slow_travel(&placed.geometry), Vec64::ZERO);
        }
        let course = self.detours.course(self.scene, placed, self.motions);
        course.map_or(Bounds::EMPTY, |course| course.bounds(&placed.located(), &placed.bounds))
    }

    /// Whether a pair may have a hit that no round has dealt with. Two of a crowd have none, or each would hit all.
    fn is_open(&self, pair: [&Placed; 2]) -> bool {
        if pair.iter().all(|placed| placed.traits.contains(Traits::CROWDED)) {
            return false;
        }
        let standings = pair.map(|placed| self.detours.standing(placed));
        let follows = |side: usize| {
            standings[side].partner == pair[1 - side].motion && standings[side].round >= standings[1 - side].round
        };
        pair[0].motion != pair[1].motion
            && standings.iter().any(|standing| standing.is_fast)
            && standings.iter().any(|standing| standing.round + 1 == self.round)
            && !follows(0)
            && !follows(1)
    }

    fn hit(&self, mut pair: [&Placed; 2]) -> Option<Hit> {
        if !self.is_open(pair) {
            return None;
        }
        pair.sort_unstable_by_key(|placed| (-placed.geometry.thickness(), -placed.geometry.reach(), placed.collider));
        let [first, second] = pair.map(|placed| self.detours.course(self.scene, placed, self.motions));
        let (courses, mut start) = ([first?, second?], Fix64::ZERO);
        while start < Fix64::ONE {
            let end = courses[0].knot_after(start).min(courses[1].knot_after(start));
            if let Some(stop) = self.stop_between(pair, &courses, [start, end]) {
                let stop = Stop { time: start + (end - start) * stop.time, ..stop };
                return Some(Hit { stop, colliders: pair.map(|placed| placed.collider) });
            }
            start = end;
        }
        None
    }

    fn stop_between(&self, pair: [&Placed; 2], courses: &[Course; 2], [start, end]: [Fix64; 2]) -> Option<Stop> {
        let located = pair.map(Placed::located);
        let origin = center(&located[1]);
        let paths = [0, 1].map(|side| path(&located[side], [&courses[side].at(start), &courses[side].at(end)], origin));
        let swings = paths[0].turn.length() * arm(&located[0]) + paths[1].turn.length() * arm(&located[1]);
        let is_slow = (paths[1].travel - paths[0].travel).length() + swings
            <= slow_travel(&pair[0].geometry).min(slow_travel(&pair[1].geometry)) * (end - start);
        let reach = |side: usize| pair[side].geometry.reach() + pair[side].lever.taxicab_length();
        if is_slow
            || !come_within(&paths, reach(0) + reach(1))
            || !self.scene.may_hit(pair.map(|placed| placed.collider))
        {
            return None;
        }
        let meeting = Meeting {
            shapes: pair.map(|placed| &placed.geometry),
            paths: paths.each_ref(),
            one_way: pair.map(|placed| placed.traits.contains(Traits::ONE_WAY)),
        };
        first_stop(meeting.shapes[1], |visit| visit(meeting))
    }
}

/// Whether two pivots come within a distance of each other.
fn come_within([first, second]: &[Path; 2], distance: Fix64) -> bool {
    let (apart, travel) = (second.pivot - first.pivot, second.travel - first.travel);
    let nearest = apart + travel * (-apart.dot_exact(travel)).fraction_of(travel.length_squared());
    nearest.length_squared() <= distance.squared()
}

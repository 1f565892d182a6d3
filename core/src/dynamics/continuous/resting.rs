//! Sweeps against what does not move: the level, and for a continuous body the sleepers too.

use super::course::{Shift, center, path};
use super::meeting::Meeting;
use super::stop::{Stop, first_stop};
use super::{SweepScene, is_continuous};
use crate::dynamics::placement::{Placed, Traits};
use crate::dynamics::space::{Class, Located};
use crate::math::narrow::{Fix64, Vec64};
use crate::spatial::Sweep;

impl SweepScene<'_> {
    /// Where a collider must stop between two shifts of its body.
    pub(super) fn stop_at_resting(&self, placed: &Placed, leg: [&Shift; 2]) -> Option<Stop> {
        let mover = placed.located();
        let (origin, step) = (center(&mover), leg[1].since(leg[0]));
        let (direction, length) = step.travel.direction_and_length().unwrap_or((Vec64::Y, Fix64::ZERO));
        let start = placed.bounds.fattened(leg[0].swing(&mover) + step.swing(&mover), leg[0].travel);
        let sweep = Sweep::local(start, direction, length);
        let mut own_path = None;
        first_stop(mover.geometry, |visit| {
            self.each_resting(placed, &sweep, |obstacle, is_one_way| {
                visit(Meeting {
                    shapes: [obstacle.geometry, mover.geometry],
                    paths: [
                        &path(obstacle, [&Shift::default(); 2], origin),
                        own_path.get_or_insert_with(|| path(&mover, leg, origin)),
                    ],
                    one_way: [is_one_way, placed.traits.contains(Traits::ONE_WAY)],
                });
            });
        })
    }

    /// Visits what a collider may hit on its way, and says whether that is a one-way platform.
    fn each_resting(&self, placed: &Placed, sweep: &Sweep, mut visit: impl FnMut(&Located, bool)) {
        let level = self.layout.level;
        level.tree.cast(&mut sweep.clone(), |item, _| {
            let obstacle = &level.placed[item as usize];
            if self.may_hit([obstacle.collider, placed.collider]) {
                visit(&obstacle.located(), obstacle.traits.contains(Traits::ONE_WAY));
            }
        });
        if !is_continuous(placed) {
            return;
        }
        let mut visit_sleeper = |collider: u32| {
            if self.may_hit([collider, placed.collider]) {
                visit(&self.sleepers.locate(collider), self.catalog.colliders.record(collider).is_one_way());
            }
        };
        let sleepers = self.sleepers.group(Class::Asleep);
        sleepers
            .tree
            .cast(&mut sweep.clone(), |item, _| sleepers.collider(item).into_iter().for_each(&mut visit_sleeper));
        sleepers.recent().filter(|(_, bounds)| sweep.may_hit(bounds)).for_each(|(collider, _)| visit_sleeper(collider));
    }
}

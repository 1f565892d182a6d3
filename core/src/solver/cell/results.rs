//! What a cell's batches leave behind: their impulses, and the links whose values left their bounds.

use super::Cell;
use crate::solver::bodies::Sides;
use crate::solver::contact_batch::ContactBatch;
use crate::solver::impulses::{Carried, Impulses};
use crate::solver::units::{Scale, has_escaped};

impl Cell {
    /// Writes the impulses of each of its contacts.
    pub fn store_impulses(&self, impulses: &mut [Impulses]) {
        for batch in &self.contacts {
            self.store(&batch.sides, impulses, |lane, slot| {
                slot.set_carried(&batch.carried(lane));
                batch.store_totals(lane, slot);
            });
        }
        for batch in &self.rolling {
            let ContactBatch { sides, rolling_lanes, .. } = &self.contacts[batch.owner];
            self.store(sides, impulses, |lane, slot| {
                if rolling_lanes >> lane & 1 != 0 {
                    slot.set_carried(&Carried { rolling: batch.carried(sides, lane), ..slot.carried() });
                }
            });
        }
    }

    /// Writes the totals again where a bounce has added to them.
    pub fn store_bounces(&self, impulses: &mut [Impulses]) {
        for batch in self.contacts.iter().filter(|batch| batch.bouncy) {
            self.store(&batch.sides, impulses, |lane, slot| batch.store_totals(lane, slot));
        }
    }

    /// Calls `write` on the impulses of each lane, apart from those of an abandoned island, which has none.
    #[inline(always)]
    fn store(&self, sides: &Sides, impulses: &mut [Impulses], write: impl Fn(usize, &mut Impulses)) {
        for lane in 0..sides.count {
            let slot = &mut impulses[sides.links[lane] as usize - self.links.start];
            if Scale(sides.scales[lane]) == Scale::ABANDONED {
                *slot = Impulses::default();
            } else {
                write(lane, slot);
            }
        }
    }

    /// The seat of a body of each link whose values left their bounds.
    pub fn escaped_seats(&self) -> impl Iterator<Item = usize> {
        let sides = self.joints.iter().map(|batch| &batch.sides).chain(self.contacts.iter().map(|batch| &batch.sides));
        sides.filter(|sides| has_escaped(sides.excursions.0.iter().fold(0, |all, record| all | record))).flat_map(
            |sides| {
                let escaped = |&lane: &usize| {
                    has_escaped(sides.excursions.0[lane]) && Scale(sides.scales[lane]) != Scale::ABANDONED
                };
                (0..sides.count).filter(escaped).map(|lane| self.seats.start + sides.bodies[1][lane] as usize)
            },
        )
    }
}

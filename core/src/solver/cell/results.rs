//! What a cell's batches leave behind: their impulses, and the links whose values left their bounds.

use super::Cell;
use crate::solver::bodies::Sides;
use crate::solver::contact_batch::ContactBatch;
use crate::solver::contact_results::Packed;
use crate::solver::impulses::{Carried, Impulses};
use crate::solver::lanes::{Column, on_lanes};
use crate::solver::tuning::Tuning;
use crate::solver::units::{Scale, has_escaped};

impl Cell {
    /// Writes the impulses of each of its contacts.
    pub fn store_impulses(&self, impulses: &mut [Impulses], tuning: &Tuning) {
        on_lanes!(tuning.lanes, |lanes| for batch in &self.contacts {
            self.store_carried(batch, &batch.carried(lanes, tuning), impulses);
            self.store_totals(batch, &batch.totals(lanes, tuning), impulses);
        });
        for batch in &self.rolling {
            let ContactBatch { sides, rolling_lanes, .. } = &self.contacts[batch.owner];
            self.store(sides, impulses, |lane, slot| {
                if rolling_lanes >> lane & 1 != 0 {
                    slot.set_carried(&Carried { rolling: batch.carried(sides, lane, tuning), ..slot.carried() });
                }
            });
        }
    }

    /// Writes the totals again where a bounce has added to them.
    pub fn store_bounces(&self, impulses: &mut [Impulses], tuning: &Tuning) {
        on_lanes!(tuning.lanes, |lanes| for batch in &self.contacts {
            if batch.bouncy {
                self.store_totals(batch, &batch.totals(lanes, tuning), impulses);
            }
        });
    }

    fn store_carried(&self, batch: &ContactBatch, carried: &Packed<[Column; 8]>, impulses: &mut [Impulses]) {
        self.store(&batch.sides, impulses, |lane, slot| {
            *slot = Impulses::new(carried.mantissas[lane].0, carried.exponents.0[lane] as u8, batch.hold(lane));
        });
    }

    fn store_totals(&self, batch: &ContactBatch, totals: &Packed<[Column; 4]>, impulses: &mut [Impulses]) {
        self.store(&batch.sides, impulses, |lane, slot| {
            let mantissas = core::array::from_fn(|index| totals.mantissas[index].0[lane] as i16);
            slot.set_totals(mantissas, totals.exponents.0[lane] as u8);
        });
    }

    /// Calls `write` on the impulses of each lane, apart from those of an abandoned island, which has none.
    #[inline(always)]
    fn store(&self, sides: &Sides, impulses: &mut [Impulses], write: impl Fn(usize, &mut Impulses)) {
        for lane in sides.lanes() {
            let slot = &mut impulses[sides.links[lane] as usize - self.links.start];
            if sides.scale(lane) == Scale::ABANDONED {
                *slot = Impulses::ZERO;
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
                let escaped =
                    |&lane: &usize| has_escaped(sides.excursions.0[lane]) && sides.scale(lane) != Scale::ABANDONED;
                sides.lanes().filter(escaped).map(|lane| self.seats.start + sides.bodies[1][lane] as usize)
            },
        )
    }
}

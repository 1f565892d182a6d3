//! Eliminates the locked rows of a batch.

use super::form::{BALLS, each_row};
use super::{JointBatch, term};
use crate::solver::lanes::{Lanes, Sum};
use crate::solver::tuning::Tuning;
use crate::solver::units::{COMPLIANCE_BITS, GAIN_BITS, TO_COMPLIANCE, masses};

/// A row that is left with less compliance than this has too few bits of it.
const WEAK: i32 = 1 << (COMPLIANCE_BITS - 8);

impl JointBatch {
    /// Completes the lanes that have a bit in `stale`, and sets the laws of all. If 32 bits could not factor some, it
    /// returns those instead: their rows must be set again, and will then take a safer way.
    #[inline(always)]
    pub fn finish<L: Lanes, const FORM: u8>(&mut self, lanes: L, stale: u32, tuning: &Tuning) -> u32 {
        if stale & self.pinned_lanes != 0 {
            self.place_pins(lanes, lanes.mask(stale & self.pinned_lanes), tuning);
        }
        if FORM != BALLS && stale & self.pinned_lanes & self.turning_lanes != 0 {
            self.whiten_axes(lanes, lanes.mask(stale & self.pinned_lanes));
        }
        let weak = if stale == 0 { 0 } else { self.factor::<L, FORM>(lanes) & !self.rebased };
        if weak == 0 {
            self.set_laws::<L, FORM>(lanes, tuning);
        } else {
            self.demote(weak);
        }
        weak
    }

    /// Works out the terms, and the mass of each row. Returns the lanes that have a weak row.
    #[inline(always)]
    fn factor<L: Lanes, const FORM: u8>(&mut self, lanes: L) -> u32 {
        let ((count, [_, most_locked]), mut weak) = (self.counts::<FORM>(), 0);
        let (rows, terms) = (&mut self.rows[..count], &mut self.terms[..term(count, 0)]);
        each_row!(index in count, FORM => {
            let (earlier_terms, own_terms) = terms.split_at_mut(term(index, 0));
            let (own_terms, response) =
                (&mut own_terms[..=index], rows[index].response::<L, FORM>(lanes, index, &self.sides));
            each_row!(other in index + 1, FORM => {
                // If LLVM may widen these before the loop, it builds each product from three unsigned ones.
                let response = if FORM == BALLS { &response } else { core::hint::black_box(&response) };
                let mut left = rows[other].speed::<L, FORM>(lanes, other, response).round(TO_COMPLIANCE);
                let other_terms = if other < index { &earlier_terms[term(other, 0)..] } else { &*own_terms };
                if other.min(most_locked) > 0 {
                    let mut taken = Sum::zero(lanes);
                    for (own, others) in own_terms[..other.min(most_locked)].iter().zip(other_terms) {
                        taken = taken + lanes.load(&own.factor) * lanes.load(&others.compliance);
                    }
                    left = left + taken.round(GAIN_BITS);
                }
                own_terms[other].compliance = left.store();
                if other == index {
                    rows[index].aims[0].mass = masses(left).store();
                    weak |= (left - lanes.splat(WEAK)).signs() & rows[index].used;
                } else if other < most_locked {
                    let mass = -lanes.load(&rows[other].aims[0].mass) & lanes.load(&rows[other].locked);
                    own_terms[other].factor = (mass * left).round(COMPLIANCE_BITS).store();
                }
            });
        });
        weak
    }
}

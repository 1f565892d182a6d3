//! Eliminates the locked rows of a batch.

use super::{JointBatch, term};
use crate::solver::lanes::{Column, Lanes, Portable};
use crate::solver::units::{COMPLIANCE_BITS, GAIN_BITS, TO_COMPLIANCE, masses};
use crate::support::set_length;

/// A row that is left with less compliance than this has too few bits of it.
const WEAK: i32 = 1 << (COMPLIANCE_BITS - 8);

impl JointBatch {
    /// Works out the terms, and the mass of each row.
    #[inline(always)]
    pub fn factor<L: Lanes, const BOTH: bool>(&mut self, lanes: L) {
        let count = self.rows.len();
        set_length(&mut self.terms, term(count, 0));
        for (index, row) in self.rows.iter().enumerate() {
            let response = self.sides.response_to::<L, BOTH>(lanes, &row.jacobian);
            for (term, earlier) in self.terms[term(index, 0)..=term(index, index)].iter_mut().zip(&self.rows) {
                term.compliance = response.along_row::<BOTH>(lanes, &earlier.jacobian).round(TO_COMPLIANCE).store();
            }
        }
        for pivot in 0..count {
            self.rows[pivot].aims[0].mass = masses(lanes.load(&self.terms[term(pivot, pivot)].compliance)).store();
            if pivot < self.locked_counts[1] {
                self.eliminate(lanes, pivot);
            }
        }
    }

    /// Takes a row out of all that come after it, in the lanes where it is locked.
    #[inline(always)]
    fn eliminate<L: Lanes>(&mut self, lanes: L, pivot: usize) {
        let (zero, locked) = (lanes.splat(0), lanes.load(&self.rows[pivot].locked));
        let mass = locked.if_negative(-lanes.load(&self.rows[pivot].aims[0].mass), zero);
        for row in pivot + 1..self.rows.len() {
            let shared = lanes.load(&self.terms[term(row, pivot)].compliance);
            let factor = (mass * shared).round(COMPLIANCE_BITS);
            for other in pivot + 1..=row {
                let change = (factor * lanes.load(&self.terms[term(other, pivot)].compliance)).round(GAIN_BITS);
                let entry = &mut self.terms[term(row, other)].compliance;
                *entry = (lanes.load(entry) + change).store();
            }
            self.terms[term(row, pivot)].factor = factor.store();
        }
    }

    /// Finds the lanes that 32 bits could not factor, and that have not been rebased yet.
    #[inline]
    pub fn rebase_weak_lanes(&mut self) -> u32 {
        let is_weak = |compliance: &Column| (Portable.load(compliance) - Portable.splat(WEAK)).signs();
        let rows = self.rows.iter().enumerate();
        let weak =
            rows.fold(0, |weak, (index, row)| weak | is_weak(&self.terms[term(index, index)].compliance) & row.used);
        let fresh = weak & !self.rebased;
        if fresh != 0 {
            self.rebase(fresh);
        }
        fresh
    }
}

//! Where the ragdolls of two worlds differ.

use super::{Comparison, World};

impl Comparison {
    pub(super) fn ragdolls(&mut self, _worlds: [&World; 2]) {}
}

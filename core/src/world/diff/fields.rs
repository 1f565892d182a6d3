//! Where the force fields of two worlds differ.

use super::{Comparison, World};

impl Comparison {
    pub(super) fn force_fields(&mut self, _worlds: [&World; 2]) {}
}

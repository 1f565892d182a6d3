//! Where the vehicles of two worlds differ.

use super::{Comparison, World};

impl Comparison {
    pub(super) fn vehicles(&mut self, _worlds: [&World; 2]) {}
}

//! Where the characters of two worlds differ.

use super::{Comparison, World};

impl Comparison {
    pub(super) fn characters(&mut self, _worlds: [&World; 2]) {}
}

//! Random choices.

use detent_core::math::Rng;

/// Makes the same choices from the same seed.
#[derive(Clone, Debug)]
pub struct Dice(Rng);

impl Dice {
    /// Starts from a seed.
    pub fn new(seed: u64) -> Self {
        Self(Rng::new(seed))
    }

    /// Any 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below the bound, or 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.checked_below(bound as u64).unwrap_or(0) as usize
    }

    /// True once in so many times.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of the items, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// The same, to change it.
    pub fn pick_mut<'a, T>(&mut self, items: &'a mut [T]) -> Option<&'a mut T> {
        items.get_mut(self.below(items.len()))
    }

    /// One of a fixed list.
    pub fn choose<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.below(N)]
    }
}

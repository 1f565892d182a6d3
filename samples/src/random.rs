//! Random numbers in the sequence of Python's `random.Random(seed)`, so that a script can make the same scenes.

use std::f64::consts::TAU;

use rand_mt::Mt;

pub struct Random(Mt);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Mt::new_with_key([seed]))
    }

    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.fraction()
    }

    /// A unit quaternion. Normal components make every rotation equally likely.
    pub fn rotation(&mut self) -> [f64; 4] {
        let [x, y] = self.normal_pair();
        let [z, w] = self.normal_pair();
        let length = libm::sqrt(x * x + y * y + z * z + w * w);
        [x, y, z, w].map(|component| component / length)
    }

    /// A number in [0, 1) with 53 random bits: 27 from one word and 26 from the next.
    fn fraction(&mut self) -> f64 {
        let high = u64::from(self.0.next_u32() >> 5);
        let low = u64::from(self.0.next_u32() >> 6);
        (high << 26 | low) as f64 / (1_u64 << 53) as f64
    }

    /// Two standard normal numbers, by the Box–Muller transform.
    fn normal_pair(&mut self) -> [f64; 2] {
        let angle = self.fraction() * TAU;
        let radius = libm::sqrt(-2.0 * libm::log(1.0 - self.fraction()));
        [libm::cos(angle) * radius, libm::sin(angle) * radius]
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn fractions_are_those_of_python() {
        let mut random = Random::new(1);
        assert_eq!([random.fraction(), random.fraction()], [0.13436424411240122, 0.8474337369372327]);
    }
}

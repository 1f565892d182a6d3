//! The torus.

use super::Solid;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};

/// The sine of each 64th of a turn, up to a quarter, in Q32.32.
const SINES: [i64; 17] = [
    0,
    420_980_412,
    837_906_553,
    1_246_763_195,
    1_643_612_827,
    2_024_633_568,
    2_386_155_981,
    2_724_698_408,
    3_037_000_500,
    3_320_054_617,
    3_571_134_792,
    3_787_822_988,
    3_968_032_378,
    4_110_027_446,
    4_212_440_704,
    4_274_285_855,
    4_294_967_296,
];
/// Each number `n` of segments, and how far their ends lie outside a ring of radius 1. At `tan²(π / 2n)`, their middles
/// lie as far inside it.
const RINGS: [(usize, Fix64); 3] = [(16, Fix64(41_663_573)), (32, Fix64(10_365_678)), (64, Fix64(2_588_297))];

pub fn solid(major: Fix128, minor: Fix128) -> Solid {
    let (major_squared, minor_squared) = (major * major, minor * minor);
    let along = major_squared + minor_squared * Fix128::from_ratio(3, 4);
    let across = major_squared * Fix128::HALF + minor_squared * Fix128::from_ratio(5, 8);
    Solid::centered(Fix128::TAU * Fix128::PI * major * minor_squared, Vec3::new(across, along, across))
}

/// All points within `minor` of a ring of radius `major` around Y.
#[derive(Clone, Copy)]
pub struct Torus {
    pub major: Fix64,
    pub minor: Fix64,
}

impl Torus {
    /// The number of segments, and how far they stray from the ring: within 2% of the minor radius and 5 mm, if 64 can.
    #[inline]
    fn ring(self) -> (usize, Fix64) {
        let allowed = Fix64(self.minor.0 / 50).min(Fix64::ratio(5, 1_000));
        let [coarse, medium, fine] = RINGS.map(|(count, error)| (count, error * self.major));
        [coarse, medium].into_iter().find(|&(_, error)| error <= allowed).unwrap_or(fine)
    }

    /// How many capsules of the minor radius stand for it.
    #[inline]
    pub fn segment_count(self) -> usize {
        self.ring().0
    }

    /// The ends of one capsule's segment. Each starts where the one before ends, from +X towards +Z.
    #[inline]
    pub fn segment(self, index: usize) -> [Vec64; 2] {
        let (count, error) = self.ring();
        let sine = |step: usize| Fix64(SINES[(step % 32).min(32 - step % 32)]).negated_if(step % 64 >= 32);
        let corner = |step: usize| Vec64([sine(step + 16), Fix64::ZERO, sine(step)]) * (self.major + error);
        [index, index + 1].map(|index| corner(index * (64 >> count.trailing_zeros())))
    }

    /// The nearest point of the true ring; for a point on the axis, the one on +X.
    #[inline]
    pub fn nearest_on_ring(self, point: Vec64) -> Vec64 {
        let outward = point.flattened().direction_and_length();
        outward.map_or(Vec64::along(0, self.major), |(outward, _)| outward * self.major)
    }

    /// How far it and its capsules reach from its centre.
    #[inline]
    pub fn reach(self) -> Fix64 {
        self.major + self.ring().1 + self.minor
    }

    /// Half the size of its bounds, and its capsules', when its axis lies along `axis`.
    #[inline]
    pub fn extents(self, axis: Vec64) -> Vec64 {
        let ring = self.reach() - self.minor;
        Vec64::from_fn(|i| (axis[(i + 1) % 3].squared() + axis[(i + 2) % 3].squared()).sqrt() * ring + self.minor)
    }
}

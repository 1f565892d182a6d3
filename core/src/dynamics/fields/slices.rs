//! The submerged part of a solid of revolution about Y, as a sum of slices across that axis.
//!
//! The wet part of a slice is a segment of a disc, which has a closed form. It changes smoothly between the heights at
//! which the surface meets the solid's outline, so each such stretch is summed by Gauss's rule.

use super::arithmetic::{RIGHT_ANGLE, arcsine, area, signed_fraction};
use super::submerged::{Part, Surface};
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Product, Vec64};

/// The positive nodes of the rule of eight points, with their weights, after the substitution `(3u - u³) / 2`. That
/// smooths the square roots at the ends of a stretch, and leaves cubics exact.
const RULE: [(Fix64, Fix64); 4] = [
    (Fix64(1_168_513_863), Fix64(2_257_950_865)),
    (Fix64(3_074_022_816), Fix64(1_462_860_220)),
    (Fix64(4_046_660_554), Fix64(523_389_873)),
    (Fix64(4_284_942_697), Fix64(50_766_337)),
];

/// With `x` along `across`, a point is wet if `sine × x + cosine × y < level`.
pub struct Slices {
    across: Vec64,
    sine: Fix64,
    cosine: Fix64,
    level: Fix64,
    volume: Fix128,
    /// The first moments along `x` and `y`.
    moments: [Fix128; 2],
}

/// The other side of a right triangle, or 0 if there is none.
fn leg(hypotenuse: Fix64, side: Fix64) -> Fix64 {
    (hypotenuse.squared() - side.squared()).sqrt()
}

impl Slices {
    pub fn new(Surface { normal, level }: Surface) -> Self {
        let (across, sine) = normal.flattened().direction_and_length().unwrap_or_default();
        Self { across, sine, cosine: normal[1], level, volume: Fix128::ZERO, moments: [Fix128::ZERO; 2] }
    }

    pub fn part(self, reach: Fix64) -> Option<Part> {
        Part::new(self.volume, self.across.widen() * self.moments[0] + Vec64::Y.widen() * self.moments[1], reach)
    }

    pub fn frustum(mut self, [low, high]: [Fix64; 2], [bottom, top]: [Fix64; 2]) -> Self {
        let crossing = |side: Fix64| {
            let [start, end] = [(bottom, low), (top, high)].map(|(x, y)| self.depth(side * x, y));
            low + (high - low) * start.fraction_of(start - end)
        };
        let crossings = [Fix64::ONE, -Fix64::ONE].map(crossing);
        self.sum([low, high], crossings, |y| {
            [Fix64::ZERO, bottom + (top - bottom) * (y - low).fraction_of(high - low)]
        });
        self
    }

    pub fn round_cone(self, half_height: Fix64, [bottom, top]: [Fix64; 2]) -> Self {
        let length = half_height + half_height;
        if (bottom - top).abs() >= length {
            let (center, radius) = (half_height.negated_if(bottom > top), bottom.max(top));
            return self.zone([center - radius, center + radius], center, radius);
        }
        let sine = signed_fraction(bottom - top, length);
        let (cosine, low, high) = (leg(Fix64::ONE, sine), bottom * sine - half_height, top * sine + half_height);
        self.zone([-half_height - bottom, low], -half_height, bottom)
            .frustum([low, high], [bottom * cosine, top * cosine])
            .zone([high, half_height + top], half_height, top)
    }

    pub fn torus(mut self, major: Fix64, minor: Fix64) -> Self {
        let [[a, b], [c, d]] = [major, -major].map(|x| self.circle_crossings(x, Fix64::ZERO, minor));
        self.sum([-minor, minor], [a, b, c, d], |y| {
            let width = leg(minor, y);
            [major - width, major + width]
        });
        self
    }

    /// The part of a ball between two heights.
    fn zone(mut self, range: [Fix64; 2], center: Fix64, radius: Fix64) -> Self {
        let crossings = self.circle_crossings(Fix64::ZERO, center, radius);
        self.sum(range, crossings, |y| [Fix64::ZERO, leg(radius, y - center)]);
        self
    }

    fn depth(&self, x: Fix64, y: Fix64) -> Fix64 {
        (Product::from(self.level) - self.sine.times(x) - self.cosine.times(y)).round()
    }

    /// The heights at which the surface cuts a circle of the outline, or passes closest to it.
    fn circle_crossings(&self, x: Fix64, y: Fix64, radius: Fix64) -> [Fix64; 2] {
        let depth = self.depth(x, y);
        let (middle, spread) = (y + self.cosine * depth, self.sine * leg(radius, depth));
        [middle - spread, middle + spread]
    }

    /// Adds the rings between two heights. `radii` gives the inner and the outer one at a height.
    fn sum<const N: usize>(
        &mut self,
        range: [Fix64; 2],
        mut crossings: [Fix64; N],
        radii: impl Fn(Fix64) -> [Fix64; 2],
    ) {
        crossings.sort_unstable();
        let [mut start, last] = range;
        for end in crossings.into_iter().map(|crossing| crossing.min(last)).chain([last]) {
            if end <= start {
                continue;
            }
            let (middle, half) = ((start + end) >> 1, (end - start) >> 1);
            for (y, weight) in
                RULE.into_iter().flat_map(|(node, weight)| [-node, node].map(|node| (middle + half * node, weight)))
            {
                let [(hole, hole_moment), (disc, disc_moment)] = radii(y).map(|radius| self.segment(y, radius));
                let thickness = area(half, weight);
                let volume = (disc - hole) * thickness;
                self.volume += volume;
                self.moments[0] += (disc_moment - hole_moment) * thickness;
                self.moments[1] += volume * y.widen();
            }
            start = end;
        }
    }

    /// The wet area of a disc, and its first moment along `x`.
    fn segment(&self, y: Fix64, radius: Fix64) -> (Fix128, Fix128) {
        let (depth, rise) = (self.depth(Fix64::ZERO, y), self.sine * radius);
        if radius <= Fix64::ZERO || depth <= -rise {
            return (Fix128::ZERO, Fix128::ZERO);
        }
        if depth >= rise {
            return (area(radius, radius) * (RIGHT_ANGLE + RIGHT_ANGLE).widen(), Fix128::ZERO);
        }
        let cut = signed_fraction(depth, rise);
        let half_chord = leg(Fix64::ONE, cut);
        let wet = area(radius, radius) * (RIGHT_ANGLE + arcsine(cut) + cut * half_chord).widen();
        let half_chord = half_chord * radius;
        (wet, area(half_chord, half_chord) * area(half_chord, Fix64::ratio(-2, 3)))
    }
}

//! Measures a bone's turn against its limits. A turn is in the joint's frame, and its scalar is not negative.

use super::turn::rotation_vector;
use crate::math::narrow::{Fix64, Product, Quat64, Vec64};

/// The twist about X, and the swing about Y and Z, in radians.
pub fn twist_and_swing(Quat64 { vector: Vec64([x, y, z]), scalar }: Quat64) -> Vec64 {
    // At a swing of half a turn, any twist would do.
    let parts = Vec64([x, scalar, Fix64::ZERO]).direction_and_length();
    let (Vec64([sine, cosine, _]), length) = parts.unwrap_or((Vec64::Y, Fix64::ZERO));
    let swing =
        Vec64([Fix64::ZERO, (y.times(cosine) - z.times(sine)).round(), (y.times(sine) + z.times(cosine)).round()]);
    let (half_twist, Vec64([_, y, z])) = (x.atan2(scalar), rotation_vector(Quat64 { vector: swing, scalar: length }));
    Vec64([half_twist + half_twist, y, z])
}

/// A test without roots or angles, which passes most bones that are within a range of twist and an ellipse of swing.
#[inline(always)]
pub fn is_surely_within(
    Quat64 { vector: Vec64([x, y, z]), scalar }: Quat64,
    [low, high]: [Fix64; 2],
    [width, height]: [Fix64; 2],
) -> bool {
    // Its series has no negative term, so this is under the tangent.
    let tangent_of_half = |angle: Fix64| {
        let square = angle * angle;
        angle * (Fix64::ratio(1, 2) + square * (Fix64::ratio(1, 24) + square * Fix64::ratio(1, 240)))
    };
    let has_room =
        |limit: Fix64, sine: Fix64| !limit.is_negative() & (Product::from(sine) < tangent_of_half(limit).times(scalar));
    // The square of half of the swing is at most `s / (c + 0.4 s)`, for the squares of its sine and its cosine.
    let (cosine, sine) = ((x.squared() + scalar.squared()).round(), (y.squared() + z.squared()).round());
    let swing = [(y.times(scalar) - z.times(x)).round() * height, (y.times(x) + z.times(scalar)).round() * width];
    let (size, area) = (swing[0].squared() + swing[1].squared(), width * height);
    let allowed = (area * area).times(cosine * (cosine + sine * Fix64::ratio(2, 5)));
    has_room(high, x) & has_room(-low, -x) & (size.0 * 4 < allowed.0 - (1 << 34))
}

/// An angle outside the range goes to the end that is nearer around the circle.
pub fn within_arc(angle: Fix64, [low, high]: [Fix64; 2]) -> Fix64 {
    let apart = |end: Fix64| (angle - end).wrapped().abs();
    match (low..=high).contains(&angle) {
        true => angle,
        false if apart(low) <= apart(high) => low,
        false => high,
    }
}

/// Brings a point toward the centre until it is inside. An ellipse without width is a segment.
pub fn within_ellipse(point: [Fix64; 2], [width, height]: [Fix64; 2]) -> [Fix64; 2] {
    let area = width * height;
    if area == Fix64::ZERO {
        return [point[0].within(width), point[1].within(height)];
    }
    let size: Product = (point[0] * height).squared() + (point[1] * width).squared();
    if size <= area.squared() { point } else { point.map(|angle| angle * area.fraction_of(size.sqrt())) }
}

#[cfg(test)]
mod tests {
    use super::super::turn::turn_by;
    use super::*;
    use crate::math::{Fix128, Rng};

    #[test]
    fn the_quick_test_passes_most_turns_within_their_limits_and_no_other() {
        let (mut rng, mut inside, mut passed) = (Rng::new(12), 0, 0);
        for _ in 0..50_000 {
            let turn = turn_by(Vec64::narrow(rng.unit_vector() * rng.next_fix() * Fix128::from_int(3)));
            let [low, high, width, height] = [(); 4].map(|()| Fix64::narrow(rng.next_fix() * Fix128::PI));
            let Vec64([twist, y, z]) = twist_and_swing(turn);
            let is_inside = (-low..=high).contains(&twist) && within_ellipse([y, z], [width, height]) == [y, z];
            let passes = is_surely_within(turn, [-low, high], [width, height]);
            assert!(is_inside || !passes);
            (inside, passed) = (inside + u32::from(is_inside), passed + u32::from(passes));
        }
        assert!(passed * 10 > inside * 8, "{passed} of {inside}");
    }
}

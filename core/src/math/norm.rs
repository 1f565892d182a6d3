//! Lengths and directions of up to four components, accurate at every scale.

use super::Fix128;
use super::u256::U256;

/// The nearest Euclidean length, if it fits.
pub(super) fn length<const N: usize>(components: [Fix128; N]) -> Option<Fix128> {
    Fix128::from_magnitude(false, root_sum_of_squares(components.map(Fix128::magnitude))?)
}

/// The components over their length, each within 0.501 ulp, or `None` if all are zero.
pub(super) fn normalize<const N: usize>(mut components: [Fix128; N]) -> Option<[Fix128; N]> {
    // Scale the largest to 126 bits, so that the length of a tiny vector is precise and that of a huge one fits.
    let all_bits = components.iter().fold(0, |bits, component| bits | component.magnitude());
    let shift = 127 - all_bits.checked_ilog2()?;
    let magnitudes = components.map(|component| component.magnitude() << shift >> 2);
    let length = root_sum_of_squares(magnitudes)?;
    for (component, magnitude) in components.iter_mut().zip(magnitudes) {
        let share = U256::shifted(magnitude, 64).div_nearest(length)?;
        *component = Fix128::from_magnitude(component.is_negative(), share)?;
    }
    Some(components)
}

fn root_sum_of_squares<const N: usize>(magnitudes: [u128; N]) -> Option<u128> {
    let mut squares = magnitudes.into_iter().map(|magnitude| U256::product(magnitude, magnitude));
    squares.try_fold(U256::default(), U256::checked_add).map(U256::sqrt_nearest)
}

//! Numbers, read exactly from their decimal text.

use detent_core::math::{Fix128, Quat, Vec3};

use super::Node;
use crate::error::Result;

impl Node<'_> {
    pub fn is_number(self) -> bool {
        self.text.starts_with(|first: char| first == '-' || first.is_ascii_digit())
    }

    pub fn number(self) -> Result<Fix128> {
        if !self.is_number() {
            return Err(self.mismatch("a number"));
        }
        self.text.parse().map_err(|error| self.invalid(format!("{error}")))
    }

    pub fn number_within(self, limit: Fix128) -> Result<Fix128> {
        let number = self.number()?;
        self.check_within(number, limit).map(|()| number)
    }

    /// A number that is not negative.
    pub fn number_up_to(self, limit: Fix128) -> Result<Fix128> {
        match self.number()? {
            number if (Fix128::ZERO..=limit).contains(&number) => Ok(number),
            number => Err(self.invalid(format!("must be between 0 and {limit}, but is {number}"))),
        }
    }

    /// Checks a number that this value holds.
    fn check_within(self, number: Fix128, limit: Fix128) -> Result<()> {
        match (-limit..=limit).contains(&number) {
            true => Ok(()),
            false => Err(self.invalid(format!("must be between {} and {limit}, but is {number}", -limit))),
        }
    }

    /// A number for each of `N` axes, or one for all.
    pub fn one_or_each<const N: usize>(self) -> Result<[Fix128; N]> {
        match (self.is_number(), self.is_list()) {
            (true, _) => self.number().map(|number| [number; N]),
            (_, true) => self.array("numbers", |item| item.number()),
            _ => Err(self.mismatch(&format!("a number, or a list of {N}"))),
        }
    }

    pub fn vector(self) -> Result<Vec3> {
        self.array("numbers", |item| item.number()).map(Vec3::from_array)
    }

    /// A vector whose every component is within the limit, either way.
    pub fn vector_within(self, limit: Fix128) -> Result<Vec3> {
        let vector = self.vector()?;
        vector.to_array().into_iter().try_for_each(|component| self.check_within(component, limit)).map(|()| vector)
    }

    pub fn rotation(self) -> Result<Quat> {
        self.array("numbers (x, y, z, w)", |item| item.number()).map(Quat::from_array)
    }

    pub fn nonzero_rotation(self) -> Result<Quat> {
        let rotation = self.rotation()?;
        if rotation.to_array() == [Fix128::ZERO; 4] { Err(self.invalid("must not be zero")) } else { Ok(rotation) }
    }

    /// As [`Self::whole`], with a sign.
    pub fn integer(self) -> Result<i32> {
        let (sign, digits) = self.text.strip_prefix('-').map_or((1, self.text), |digits| (-1, digits));
        let size = self.is_number().then(|| exact_whole(digits)).flatten();
        let value = size.and_then(|size| (sign * i128::from(size)).try_into().ok());
        value.ok_or_else(|| self.mismatch(&format!("a whole number from {} to {}", i32::MIN, i32::MAX)))
    }

    /// An unsigned integer in any spelling: `60`, `60.0` or `6e1`.
    pub fn whole<T: TryFrom<u64>>(self) -> Result<T> {
        let value = self.is_number().then(|| exact_whole(self.text)).flatten();
        value.and_then(|value| value.try_into().ok()).ok_or_else(|| {
            let largest = u64::MAX >> (64 - 8 * size_of::<T>());
            self.mismatch(&format!("a whole number from 0 to {largest}"))
        })
    }
}

/// The value of a JSON number, if it is exactly a `u64`. `Fix128` holds only half of them, and rounds tiny fractions away.
pub fn exact_whole(text: &str) -> Option<u64> {
    if let Ok(plain) = text.parse() {
        return Some(plain);
    }
    let (significand, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let digits = [whole, fraction].concat();
    let significant = digits.trim_end_matches('0');
    if matches!(significant, "" | "-") {
        return Some(0);
    }
    let zeros = exponent.parse::<i64>().ok()?.checked_add(whole.len() as i64 - significant.len() as i64)?;
    significant.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.try_into().ok()?)?)
}

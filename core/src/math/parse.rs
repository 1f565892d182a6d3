//! Reads decimal text exactly.

use core::str::FromStr;

use super::Fix128;

/// 2⁶³ has 19 digits.
const WHOLE_DIGITS: i128 = 19;
/// Every tie is a multiple of 2⁻⁶⁵, which has 65 decimals, so later digits cannot change the rounding.
const FRACTION_DIGITS: i128 = 65;

/// Why text is not a [`Fix128`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseFixError {
    /// The text is empty.
    #[error("expected a number, found empty text")]
    Empty,
    /// The text has this character where a digit should be.
    #[error("unexpected character {0:?} in a number")]
    InvalidCharacter(char),
    /// The number or its exponent has no digits.
    #[error("a number or its exponent has no digits")]
    MissingDigits,
    /// The number rounds to a value outside [`Fix128::MIN`] and [`Fix128::MAX`].
    #[error("number is outside the range of about -9.22e18 to 9.22e18")]
    OutOfRange,
}

/// Reads a decimal such as `-12.5` or `2.5E+10` as the nearest value, ties away from zero, in linear time.
///
/// The syntax is that of a JSON number, and also allows `+1`, `01`, `.5` and `5.`.
impl FromStr for Fix128 {
    type Err = ParseFixError;

    fn from_str(text: &str) -> Result<Self, ParseFixError> {
        if text.is_empty() {
            return Err(ParseFixError::Empty);
        }
        let (negative, text) = split_sign(text);
        let magnitude = Decimal::parse(text)?.nearest_magnitude();
        magnitude.and_then(|magnitude| Self::from_magnitude(negative, magnitude)).ok_or(ParseFixError::OutOfRange)
    }
}

/// An unsigned decimal: ASCII digits on each side of the point, and a power of ten.
struct Decimal<'a> {
    whole: &'a [u8],
    fraction: &'a [u8],
    exponent: i128,
}

impl<'a> Decimal<'a> {
    fn parse(text: &'a str) -> Result<Self, ParseFixError> {
        let (significand, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
        let (whole, fraction) = (only_digits(whole)?, only_digits(fraction)?);
        if whole.is_empty() && fraction.is_empty() {
            return Err(ParseFixError::MissingDigits);
        }
        Ok(Self { whole, fraction, exponent: parse_exponent(exponent)? })
    }

    /// The power of ten that the first written digit counts.
    fn first_place(&self) -> i128 {
        self.whole.len() as i128 - 1 + self.exponent
    }

    /// The digit that counts `10^place`.
    fn digit(&self, place: i128) -> u128 {
        let Ok(index) = usize::try_from(self.first_place() - place) else { return 0 };
        let digit = self.whole.get(index).or_else(|| self.fraction.get(index - self.whole.len()));
        digit.map_or(0, |digit| u128::from(digit - b'0'))
    }

    /// The nearest number of ulp, ties up, or `None` if there are too many whole digits.
    fn nearest_magnitude(&self) -> Option<u128> {
        let leading_zeros = self.whole.iter().chain(self.fraction).position(|&digit| digit != b'0');
        if leading_zeros.is_some_and(|zeros| self.first_place() - zeros as i128 >= WHOLE_DIGITS) {
            return None;
        }
        let whole = (0..WHOLE_DIGITS).rfold(0, |whole, place| whole * 10 + self.digit(place));
        // Nested floor divisions equal one floor division, so this is exactly ⌊fraction · 2⁶⁵⌋.
        let last_place = (self.exponent - self.fraction.len() as i128).max(-FRACTION_DIGITS);
        let half_ulps = (last_place..0).fold(0, |tail, place| ((self.digit(place) << 65) + tail) / 10);
        Some((whole << 64) + half_ulps.div_ceil(2))
    }
}

/// Clamps to 64 bits: no text is long enough to bring a larger exponent back into range.
fn parse_exponent(text: &str) -> Result<i128, ParseFixError> {
    let (negative, digits) = split_sign(text);
    if digits.is_empty() {
        return Err(ParseFixError::MissingDigits);
    }
    let append = |total: u64, digit: &u8| total.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
    let magnitude = i128::from(only_digits(digits)?.iter().fold(0, append));
    Ok(if negative { -magnitude } else { magnitude })
}

fn split_sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['-', '+']).unwrap_or(text))
}

fn only_digits(text: &str) -> Result<&[u8], ParseFixError> {
    match text.chars().find(|character| !character.is_ascii_digit()) {
        Some(character) => Err(ParseFixError::InvalidCharacter(character)),
        None => Ok(text.as_bytes()),
    }
}

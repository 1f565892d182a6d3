//! glTF's numbers, read from their digits with no float between.

use std::ops::Deref;

use detent_core::math::{Fix128, ParseFixError, Quat, Vec3};
use serde::de::{Deserialize, Deserializer, Error};
use serde_json::value::RawValue;

use crate::error::excerpt;
use crate::json::exact_whole;

/// Exporters write "no limit" as the largest float, so a number beyond this is read as this.
pub const HUGE: Fix128 = Fix128::from_int(1_000_000_000_000_000_000);

#[derive(Clone, Copy, Debug, Default)]
pub struct Number(pub Fix128);

/// An index, a count or a size. glTF lets it be written as `3.0`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Whole(pub usize);

#[derive(Clone, Copy, Debug, Default)]
pub struct Vector(pub Vec3);

#[derive(Clone, Copy, Debug)]
pub struct Rotation(pub Quat);

impl Deref for Whole {
    type Target = usize;

    fn deref(&self) -> &usize {
        &self.0
    }
}

impl<'a> Deserialize<'a> for Number {
    fn deserialize<Source: Deserializer<'a>>(source: Source) -> Result<Self, Source::Error> {
        let text = <&RawValue>::deserialize(source)?.get();
        match text.parse::<Fix128>() {
            Ok(number) => Ok(Self(number.clamp(-HUGE, HUGE))),
            Err(ParseFixError::OutOfRange) => Ok(Self(if text.starts_with('-') { -HUGE } else { HUGE })),
            Err(_) => Err(mismatch("a number", text)),
        }
    }
}

impl<'a> Deserialize<'a> for Whole {
    fn deserialize<Source: Deserializer<'a>>(source: Source) -> Result<Self, Source::Error> {
        let text = <&RawValue>::deserialize(source)?.get();
        // By way of `u32`, so that 32-bit machines take the same files.
        let number = exact_whole(text).and_then(|number| u32::try_from(number).ok());
        let refusal = || mismatch(&format!("a whole number from 0 to {}", u32::MAX), text);
        number.map(|number| Self(number as usize)).ok_or_else(refusal)
    }
}

impl<'a> Deserialize<'a> for Vector {
    fn deserialize<Source: Deserializer<'a>>(source: Source) -> Result<Self, Source::Error> {
        numbers(source).map(|numbers| Self(Vec3::from_array(numbers)))
    }
}

impl<'a> Deserialize<'a> for Rotation {
    fn deserialize<Source: Deserializer<'a>>(source: Source) -> Result<Self, Source::Error> {
        numbers(source).map(|numbers| Self(Quat::from_array(numbers)))
    }
}

fn numbers<'a, Source: Deserializer<'a>, const N: usize>(source: Source) -> Result<[Fix128; N], Source::Error> {
    let list: Vec<Fix128> = Vec::<Number>::deserialize(source)?.into_iter().map(|number| number.0).collect();
    let count = list.len();
    list.try_into().map_err(|_| Error::custom(format!("must hold {N} numbers, but holds {count}")))
}

fn mismatch<E: Error>(expected: &str, text: &str) -> E {
    E::custom(format!("must be {expected}, but is {}", excerpt(text)))
}

/// The value of a field that may be left out.
pub fn or(number: Option<Number>, default: Fix128) -> Fix128 {
    number.map_or(default, |number| number.0)
}

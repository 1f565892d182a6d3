//! How an argument of each type is made wild. Each field has dice of its own, from its name, so a saved input means the
//! same after a struct has gained a field.

use super::memory::Memory;
use crate::dice::Dice;
use crate::extremes;
use bytemuck::{Pod, cast};
use detent::api::{DetentBool, DetentFix128, DetentShape, DetentWorld};
use detent_core::math::Fix128;
use std::any::TypeId;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The source of the choices for one value.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub memory: &'a Memory,
    pub seed: u64,
    /// One number in so many is extreme. A call with many numbers is seldom accepted unless most are plain.
    pub calm: usize,
}

impl Choice<'_> {
    pub fn part(self, name: &str) -> Self {
        Self { seed: xxh3_64_with_seed(name.as_bytes(), self.seed), ..self }
    }

    pub fn element(self, index: usize) -> Self {
        Self { seed: xxh3_64_with_seed(&(index as u32).to_le_bytes(), self.seed), ..self }
    }

    pub fn dice(self) -> Dice {
        Dice::new(self.seed)
    }
}

pub trait Vary: Pod + Default + std::fmt::Debug {
    /// Whether it names an object, so that its default would only be refused.
    const IS_HANDLE: bool = false;

    fn vary(&mut self, choice: Choice);

    /// What the calls that set the stage get.
    fn tame() -> Self {
        Self::default()
    }
}

macro_rules! vary_whole {
    ($($type:ty),*) => {$(
        impl Vary for $type {
            fn vary(&mut self, choice: Choice) {
                let mut dice = choice.dice();
                let [small, any]: [u64; 2] = [dice.choose([0, 0, 1, 1, 2, 2, 3]), extremes::whole(&mut dice)];
                let extreme = dice.choose([any, any, small.wrapping_neg()]);
                let known = choice.memory.any(&mut dice).filter(|_| dice.one_in(8));
                *self = known.unwrap_or(if dice.one_in(choice.calm) { extreme } else { small } as Self);
            }

            fn tame() -> Self {
                1
            }
        }
    )*};
}
vary_whole!(u8, u32, u64, i32, i64);

macro_rules! vary_float {
    ($($type:ty),*) => {$(
        impl Vary for $type {
            fn vary(&mut self, choice: Choice) {
                let mut dice = choice.dice();
                let odd = dice.choose([Self::NAN, Self::INFINITY, Self::MAX, Self::MIN_POSITIVE, -0.0, 1.8e19]);
                let real = extremes::real(&mut dice) as Self;
                *self = dice.choose([odd, real, real, Self::tame()]);
            }

            fn tame() -> Self {
                0.05
            }
        }
    )*};
}
vary_float!(f32, f64);

impl Vary for DetentFix128 {
    fn vary(&mut self, choice: Choice) {
        let mut dice = choice.dice();
        let near = |value: f64| Fix128::from_bits((value * 64_f64.exp2()) as i128);
        let [plain, extreme] = [(dice.below(17) as f64 - 0.5) / 16.0, extremes::real(&mut dice)].map(near);
        let odd = dice.choose([Fix128::MAX, Fix128::MIN, Fix128::from_bits(1), Fix128::from_bits(-1)]);
        let extreme = if dice.one_in(12) { odd } else { extreme };
        *self = cast(if dice.one_in(choice.calm) { extreme } else { plain });
    }

    fn tame() -> Self {
        cast(Fix128::ONE)
    }
}

impl Vary for DetentBool {
    fn vary(&mut self, choice: Choice) {
        let mut dice = choice.dice();
        self.0 = if dice.one_in(40) { 2 } else { u8::from(self.0 == 0) ^ u8::from(dice.one_in(3)) };
    }
}

/// A field changes once in so many times: always in a small struct of zeros, such as a vector, and else for about one or
/// two fields. It is a power of two, so a new field seldom alters it.
pub fn odds(value: &impl Pod, field_count: usize, choice: Choice) -> usize {
    let is_blank = field_count <= 4 && bytemuck::bytes_of(value).iter().all(|&byte| byte == 0);
    if is_blank { 1 } else { field_count.next_power_of_two().div_ceil(choice.dice().choose([1, 1, 2, 4])) }
}

/// An empty handle always gets a value.
pub fn vary_field<T: Vary>(field: &mut T, name: &str, owner: Choice, odds: usize) {
    let is_empty_handle = T::IS_HANDLE && bytemuck::bytes_of(field) == [0; 8];
    if is_empty_handle || owner.part(name).part("odds").dice().one_in(odds) {
        // The few fields that change can afford to be wild.
        field.vary(Choice { calm: owner.calm.div_ceil(odds), ..owner.part(name) });
    }
}

/// Mostly one that a call gave, which may be stale by now or of another world.
pub fn handle<T: Pod>(choice: Choice) -> T {
    let mut dice = choice.dice();
    let known = choice.memory.any::<T>(&mut dice).map_or(0, cast::<T, u64>);
    cast(if dice.one_in(24) { dice.choose([0, u64::MAX, known ^ 1, known ^ 1 << 32, known ^ 2 << 32]) } else { known })
}

/// A wrong one is of another kind, or was never issued. Any other number could be that of a test on another thread.
pub fn resource<T: Pod>(choice: Choice) -> T {
    let mut dice = choice.dice();
    if dice.one_in(40) {
        let shape = choice.memory.any::<DetentShape>(&mut dice).map_or(0, cast);
        return cast(dice.choose([0, u64::MAX, shape]));
    }
    let is_stage = TypeId::of::<T>() == TypeId::of::<DetentWorld>() && !dice.one_in(4);
    let known = if is_stage { choice.memory.first() } else { choice.memory.any(&mut dice) };
    known.unwrap_or_else(T::zeroed)
}

macro_rules! implement {
    ($type:ty, $is_handle:literal, |$value:ident, $choice:ident| $body:expr) => {
        impl super::vary::Vary for $type {
            const IS_HANDLE: bool = $is_handle;

            fn vary(&mut self, $choice: super::vary::Choice) {
                let $value = self;
                $body
            }
        }
    };
}

macro_rules! vary_struct {
    ($type:ty: $($field:ident),*) => {
        super::vary::implement!($type, false, |value, choice| {
            let odds = super::vary::odds(value, <[&str]>::len(&[$(stringify!($field)),*]), choice);
            $(super::vary::vary_field(&mut value.$field, stringify!($field), choice, odds);)*
        });
    };
}

macro_rules! vary_enum {
    ($type:ty: $($value:literal),*) => {
        super::vary::implement!($type, false, |value, choice| {
            let mut dice = choice.dice();
            value.0 = if dice.one_in(40) { u32::MAX } else { dice.choose([$($value),*]) };
        });
    };
}

macro_rules! vary_flags {
    ($type:ty: $($value:literal),*) => {
        super::vary::implement!($type, false, |value, choice| {
            let (mut dice, known) = (choice.dice(), [$($value),*].into_iter().fold(0, |all, bits| all | bits));
            value.0 = if dice.one_in(40) { u32::MAX } else { dice.bits() as u32 & known };
        });
    };
}

macro_rules! vary_handle {
    ($type:ty) => {
        super::vary::implement!($type, true, |value, choice| *value = super::vary::handle(choice));
    };
}

macro_rules! vary_resource {
    ($type:ty) => {
        super::vary::implement!($type, true, |value, choice| *value = super::vary::resource(choice));
    };
}

pub(super) use {implement, vary_enum, vary_flags, vary_handle, vary_resource, vary_struct};

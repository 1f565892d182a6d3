//! What a contact keeps of its impulses. The state holds one for each contact, so they are packed.
//!
//! Each is an impulse over the pair's reduced mass, in m/s. The numbers of a group share one exponent.

use super::problem::POINTS;
use crate::math::narrow::{Fix64, Vec64};
use bytemuck::{Pod, Zeroable};

/// The bits of the largest carried impulse. Four of those add up within an `i32`.
const CARRIED_BITS: u32 = 29;
/// The bits of a number that is kept in an `i16`. Rounding up may take one more.
pub const SHORT_BITS: u32 = 14;
const ROLLING_SHIFT: u32 = CARRIED_BITS - SHORT_BITS;
/// Nothing that the lanes hold within their bounds needs more.
pub const MAX_EXPONENT: u32 = 27;
pub const MAX_TOTAL_EXPONENT: u32 = 44;
/// The hold is kept above the bits of the exponent.
const EXPONENT_BITS: u32 = 5;
/// The firmness is kept above the bits of the totals' exponent.
const TOTAL_EXPONENT_BITS: u32 = 6;

/// The impulses of a contact's last substep. The next step starts from them.
#[derive(Clone, Copy, Default)]
pub struct Carried {
    /// Along the normal at each point.
    pub loads: [Fix64; POINTS],
    /// On the second body, in the world's axes.
    pub friction: Vec64,
    pub twist: Fix64,
    /// The moment on the second body over the lever of the rolling rows, in the world's axes.
    pub rolling: Vec64,
    /// What is left of its [hold](super::grip::FULL_HOLD).
    pub hold: u8,
}

/// What a contact did in a step.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Impulses {
    /// The loads, the friction and the twist.
    carried: [i32; 8],
    rolling: [i16; 3],
    /// The load, then the friction.
    totals: [i16; 4],
    /// That of `carried` and `rolling`, and the hold.
    exponent: u8,
    /// That of `totals`, and the firmness.
    total_exponent: u8,
}

/// How many low bits must go, for the largest of some numbers to have at most `bits`.
#[inline(always)]
fn excess_bits(numbers: &[Fix64], bits: u32) -> u32 {
    let all = numbers.iter().fold(0, |all, number| all | number.0.unsigned_abs());
    (u64::BITS - bits).saturating_sub(all.leading_zeros())
}

#[inline(always)]
fn unpack(mantissa: impl Into<i64>, exponent: u32) -> Fix64 {
    Fix64(mantissa.into() << exponent)
}

impl Impulses {
    pub const ZERO: Self = Self::new([0; 8], 0, 0);

    /// Without rolling and totals. The mantissas are the loads, the friction and the twist.
    #[inline(always)]
    pub(super) const fn new(mantissas: [i32; 8], exponent: u8, hold: u8) -> Self {
        let exponent = exponent | hold << EXPONENT_BITS;
        Self { carried: mantissas, rolling: [0; 3], totals: [0; 4], exponent, total_exponent: 0 }
    }

    #[inline(always)]
    pub(super) fn mantissas(&self) -> [i32; 8] {
        self.carried
    }

    #[inline(always)]
    fn total_exponent(&self) -> u32 {
        u32::from(self.total_exponent) % (1 << TOTAL_EXPONENT_BITS)
    }

    /// For impulses that the solver has just given.
    #[inline(always)]
    pub fn with_firmness(self, firmness: u8) -> Self {
        Self { total_exponent: self.total_exponent | firmness << TOTAL_EXPONENT_BITS, ..self }
    }

    /// What the contact asked of its island in the last step.
    #[inline(always)]
    pub fn firmness(&self) -> u8 {
        self.total_exponent >> TOTAL_EXPONENT_BITS
    }

    #[inline(always)]
    pub(super) fn exponent(&self) -> u32 {
        u32::from(self.exponent) % (1 << EXPONENT_BITS)
    }

    #[inline(always)]
    pub(super) fn carried(&self) -> Carried {
        let number = |index: usize| unpack(self.carried[index], self.exponent());
        Carried {
            loads: [number(0), number(1), number(2), number(3)],
            friction: Vec64::from_fn(|axis| number(POINTS + axis)),
            twist: number(7),
            rolling: Vec64::from_fn(|axis| unpack(self.rolling[axis], self.exponent() + ROLLING_SHIFT)),
            hold: self.exponent >> EXPONENT_BITS,
        }
    }

    #[inline(always)]
    pub(super) fn set_carried(&mut self, &Carried { loads, friction, twist, rolling, hold }: &Carried) {
        let numbers = [loads[0], loads[1], loads[2], loads[3], friction[0], friction[1], friction[2], twist];
        let exponent = excess_bits(&numbers, CARRIED_BITS).max(excess_bits(&rolling.0, CARRIED_BITS)).min(MAX_EXPONENT);
        for (mantissa, number) in self.carried.iter_mut().zip(numbers) {
            *mantissa = (number >> exponent).0 as i32;
        }
        for (mantissa, number) in self.rolling.iter_mut().zip(rolling.0) {
            *mantissa = (number >> (exponent + ROLLING_SHIFT)).0 as i16;
        }
        self.exponent = exponent as u8 | hold << EXPONENT_BITS;
    }

    /// The load and then the friction, which keep one part in 16,000 of the largest.
    #[inline(always)]
    pub(super) fn set_totals(&mut self, mantissas: [i16; 4], exponent: u8) {
        (self.totals, self.total_exponent) = (mantissas, exponent);
    }

    /// The same impulses for another manifold, in which `heir` names the point that takes each of `count` loads.
    #[inline(always)]
    pub fn passed_on(&self, count: usize, heir: impl Fn(usize) -> usize) -> Self {
        let mut next = *self;
        next.carried[..POINTS].fill(0);
        for (point, &load) in self.carried[..count].iter().enumerate() {
            let slot = &mut next.carried[heir(point)];
            *slot = slot.saturating_add(load);
        }
        next
    }

    /// The largest of a contact's loads that the next step repeats.
    #[inline(always)]
    pub fn largest(&self) -> Fix64 {
        unpack(self.carried[..POINTS].iter().fold(0, |largest, &load| load.max(largest)), self.exponent())
    }

    /// The sum of those loads.
    #[inline(always)]
    pub fn load(&self) -> Fix64 {
        unpack(self.carried[..POINTS].iter().map(|&load| i64::from(load.max(0))).sum::<i64>(), self.exponent())
    }

    /// A contact's impulse along its normal over the whole step, its bounce included.
    #[inline(always)]
    pub fn total_load(&self) -> Fix64 {
        unpack(self.totals[0], self.total_exponent())
    }

    /// A contact's friction on the second body over the whole step, in the world's axes.
    pub fn total_friction(&self) -> Vec64 {
        Vec64::from_fn(|axis| unpack(self.totals[1 + axis], self.total_exponent()))
    }

    /// Whether a contact's can be read safely. No number is then over 2^27 m/s.
    pub fn is_sound(&self) -> bool {
        self.exponent() <= MAX_EXPONENT && self.total_exponent() <= MAX_TOTAL_EXPONENT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn packing_keeps_each_number_to_its_share_of_the_largest() {
        assert_eq!(size_of::<Impulses>(), 48);
        let mut rng = Rng::new(3);
        for bits in (1..=55).cycle().take(2_000) {
            let mut random = || Fix64(rng.next_u64() as i64 >> (63 - bits));
            let [friction, rolling] = [(); 2].map(|()| Vec64([random(), random(), random()]));
            let loads = [(); POINTS].map(|()| random().abs());
            let given = Carried { loads, friction, twist: random(), rolling, hold: bits as u8 % 8 };
            let mut impulses = Impulses::default();
            impulses.set_carried(&given);
            let found = impulses.carried();
            let near = |a: &[Fix64], b: &[Fix64], kept: u32| {
                a.iter().zip(b).all(|(&a, &b)| (a - b).abs().0 <= 1 << bits >> kept)
            };
            assert!(impulses.is_sound() && found.hold == given.hold);
            assert!(near(&found.loads, &loads, 29) && near(&found.friction.0, &friction.0, 29));
            assert!(near(&[found.twist], &[given.twist], 29));
            assert!(bits < CARRIED_BITS || near(&found.rolling.0, &rolling.0, 14));
        }
    }

    #[test]
    fn any_sound_bytes_are_within_the_stated_size() {
        let mut rng = Rng::new(4);
        let forged = (0..20_000).map(|_| bytemuck::cast::<_, Impulses>([(); 12].map(|()| rng.next_u32())));
        for impulses in forged.filter(Impulses::is_sound).map(|impulses| impulses.passed_on(POINTS, |_| 0)) {
            let Carried { friction, twist, rolling, .. } = impulses.carried();
            let scalars = Vec64([impulses.largest(), twist, impulses.total_load()]);
            for vector in [friction, rolling, scalars, impulses.total_friction()] {
                assert_eq!(vector.within(Vec64([Fix64::from_int(1 << 27); 3])), vector);
            }
        }
    }
}

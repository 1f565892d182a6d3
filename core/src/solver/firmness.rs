//! Decides which islands get stiffer constraints and more substeps than the world's.
//!
//! A soft constraint gives way in proportion to its load, and one pass a substep can only be so stiff. Each level of
//! *firmness* doubles the substeps and the contacts' frequency, so they are four times as stiff; joints lag by a level.
//! An island gets the level that its worst link asks for. Sizes are compared as logarithms, so that no link needs a
//! division.

use super::problem::Link;
use crate::math::narrow::Fix64;

pub const MAX_FIRMNESS: u8 = 3;
/// The most that a joint asks for. One that cannot close, such as in a tangled chain, would ask for ever.
const MAX_JOINT_FIRMNESS: u8 = 2;

/// Logarithms count in quarters of a bit.
const BIT: i32 = 4;
/// A contact may sink by a fiftieth of its thinner collider's thickness, which for a box is 1% of its edge.
const SINKING: i32 = log(50);
/// A joint may open by this much, in m.
const OPENING: Fix64 = Fix64::ratio(12, 1_000);
/// A link goes on asking while it would with this much more sag. Otherwise its island would shake at the threshold.
const RELUCTANCE: i32 = 3 * BIT / 2;
/// A link asks for less only once in this many ticks, and then by one level. A tower that is made firm bounces, and
/// bears no load for a moment.
pub const REVIEW_TICKS: u64 = 16;

/// The logarithm of a number that is not negative.
#[inline(always)]
pub const fn log(number: i64) -> i32 {
    let zeros = (number | 1).leading_zeros();
    BIT * (63 - zeros as i32) + ((number as u64) << zeros >> 61 & 3) as i32
}

/// That of an island.
#[derive(Clone, Copy, Default)]
pub struct Firmness {
    pub level: u8,
    /// Whether a contact asked for it. Otherwise contacts stay soft, so that they cannot prise open a tangled chain.
    pub for_contacts: bool,
}

impl Firmness {
    pub const COUNT: usize = 2 * (MAX_FIRMNESS as usize + 1);

    /// The first of them are those for joints alone, by level.
    pub fn from_index(index: usize) -> Self {
        Self { level: (index % (Self::COUNT / 2)) as u8, for_contacts: index >= Self::COUNT / 2 }
    }

    pub fn index(self) -> usize {
        usize::from(self.level) + usize::from(self.for_contacts) * Self::COUNT / 2
    }

    pub fn of_contacts(self) -> u8 {
        if self.for_contacts { self.level } else { 0 }
    }
}

/// How far a link gives way at the world's own stiffness. The default asks for nothing.
#[derive(Clone, Copy, Default)]
pub struct Stress {
    /// The logarithm of how many times further that is than it may, plus [`Self::FLOOR`]; or 0.
    excess: u8,
    /// The logarithm of a contact's load, in weights of its reduced mass.
    burden: u8,
    /// What it asked for in the last step; or in this one, once that is planned.
    pub firmness: u8,
}

impl Stress {
    /// A tall tower buckles well before its contacts sink too far, so lesser sags are kept too.
    const FLOOR: i32 = 5 * BIT;

    /// The lengths and the burden are logarithms.
    #[inline(always)]
    pub fn of_contact(sag: i32, thickness: i32, burden: i32, firmness: u8) -> Self {
        let [excess, burden] = [sag - thickness + SINKING + Self::FLOOR, burden].map(|log| log.clamp(0, 255) as u8);
        Self { excess, burden, firmness }
    }

    /// For a link that is now at ease.
    #[inline(always)]
    pub fn after(firmness: u8) -> Self {
        Self { firmness, ..Self::default() }
    }

    #[inline(always)]
    pub fn of_joint(opening: Fix64, firmness: u8) -> Self {
        Self { excess: (log(opening.0) - log(OPENING.0) + Self::FLOOR).clamp(0, 255) as u8, burden: 0, firmness }
    }

    #[inline(always)]
    pub fn is_some(self) -> bool {
        self.excess | self.firmness != 0
    }
}

impl Link {
    /// What it asks of an island with this many bodies.
    pub(super) fn firmness(&self, body_count: u32, is_review: bool) -> u8 {
        let wanted = |bonus: i32| {
            let excess = i32::from(self.stress.excess) - Stress::FLOOR + bonus;
            let burden = i32::from(self.stress.burden) + bonus;
            let stiffness =
                if self.points == 0 { excess } else { stiffness_for_contact(excess, burden, log(body_count.into())) };
            (stiffness.max(0) as u32).div_ceil(2 * BIT as u32).min(MAX_FIRMNESS.into()) as u8
        };
        let last = self.stress.firmness;
        let kept = last.saturating_sub((is_review && wanted(RELUCTANCE) < last).into());
        wanted(0).max(kept).min(if self.points == 0 { MAX_JOINT_FIRMNESS } else { MAX_FIRMNESS })
    }
}

/// How many times stiffer a contact must be. All are logarithms.
fn stiffness_for_contact(excess: i32, burden: i32, body_count: i32) -> i32 {
    // A contact that bears less than half of its island shares the load with others, as in a heap or a wall.
    if burden + BIT < body_count {
        return 0;
    }
    // A tower of `n` like bodies buckles when its lowest contact sinks by about 4 / n² of their thickness. It is held to
    // half of that. Two like bodies have half the mass of one as their reduced mass.
    let height = body_count.min(burden - BIT);
    excess.max(excess - SINKING + 2 * height - BIT)
}

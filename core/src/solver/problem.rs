//! What the solver is given, and what it gives back. It knows nothing of shapes or of kinds of joint.

use super::firmness::Stress;
use super::impulses::Impulses;
use super::joint::{JointImpulses, JointRows, Pin};
use super::packed_body::PackedBody;
use super::tuning::Tuning;
use crate::collision::{MAX_POINTS, Manifold};
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::math::{Fix128, Vec3};

/// The most points of a contact.
pub const POINTS: usize = MAX_POINTS;

pub const SIZES: usize = 6;

/// A body at the start of a step.
///
/// Its *whitened* spin is its angular velocity times `(inertia / mass)^½`. That is in m/s, and counts in the energy just
/// as velocity does, so a marble and a ship use the same bits.
#[derive(Clone, Copy, Default)]
pub struct Inertial {
    pub velocity: Vec64,
    pub spin: Vec64,
    /// What forces add to the velocity over the whole step.
    pub velocity_gain: Vec64,
    /// What torques add to the whitened spin over the whole step.
    pub spin_gain: Vec64,
    /// The taxicab length of the spin.
    pub spin_size: Fix64,
    /// The taxicab lengths of both gains together.
    pub gain_size: Fix64,
    /// Turns a moment over the mass into a change of whitened spin. Its transpose turns that into angular velocity.
    pub whitening: Mat64,
    /// The root of the sum of the squares in `whitening`, in 1/m. It is the same however the body is turned.
    pub agility: Fix64,
    /// Zero for a body that constraints cannot move.
    pub mass: Fix128,
    /// The axes along which it cannot be moved.
    pub locked: [bool; 3],
    /// Whether it has any lock, on turning too.
    pub has_locks: bool,
    pub packed: PackedBody,
}

impl Inertial {
    /// A static body.
    pub const FIXED: Self = Self {
        velocity: Vec64::ZERO,
        spin: Vec64::ZERO,
        velocity_gain: Vec64::ZERO,
        spin_gain: Vec64::ZERO,
        spin_size: Fix64::ZERO,
        gain_size: Fix64::ZERO,
        whitening: Mat64::ZERO,
        mass: Fix128::ZERO,
        locked: [false; 3],
        agility: Fix64::ZERO,
        has_locks: false,
        packed: PackedBody::FIXED,
    };

    /// Sets what follows from the rest.
    #[inline(always)]
    pub fn complete(&mut self) {
        self.spin_size = self.spin.taxicab_length();
        self.gain_size = self.velocity_gain.taxicab_length() + self.spin_gain.taxicab_length();
        self.packed = PackedBody::new(self);
    }

    #[inline(always)]
    pub fn is_dynamic(&self) -> bool {
        self.mass != Fix128::ZERO
    }
}

/// A contact or a joint, as far as scheduling goes.
#[derive(Clone, Copy, Default)]
pub struct Link {
    /// The dynamic bodies; `NONE` for any other. At least one is dynamic.
    pub bodies: [u32; 2],
    /// What the [`Problem`] knows it by.
    pub source: u32,
    /// How many points a contact has; 0 for a joint.
    pub points: u8,
    /// From 1 to [`SIZES`], and for a contact its points. Links of one size share batches, so that those can
    /// skip what none of them has.
    pub size: u8,
    /// Whether it is a joint of a small group with a closed loop, which gets more passes.
    pub in_loop: bool,
    /// The [scale](super::Scale) that it is expected to need.
    pub scale: u8,
    pub stress: Stress,
}

/// How two bodies rub and bounce where they touch.
#[derive(Clone, Copy, Default)]
pub struct Surface {
    /// The coefficient of friction while they slide.
    pub friction: Fix64,
    /// The coefficient of friction while they stick. It is not under `friction`.
    pub static_friction: Fix64,
    pub restitution: Fix64,
    /// The largest moment against rolling, over the load, in m.
    pub rolling: Fix64,
    /// A unit vector in the world's axes, or zero. Along its shadow on the surface, `grain_friction` takes the place of
    /// `friction`, and static friction keeps its ratio, which is 1 if `friction` is 0.
    pub grain: Vec64,
    pub grain_friction: Fix64,
    /// The velocity of the second body against the first, in the world's axes, at which nothing slips. The part along
    /// the normal is ignored.
    pub velocity: Vec64,
}

impl Surface {
    #[inline(always)]
    pub fn plain(friction: Fix64, restitution: Fix64) -> Self {
        Self { friction, static_friction: friction, restitution, ..Self::default() }
    }
}

/// Where two bodies touch.
pub struct Contact<'a> {
    pub bodies: [&'a Inertial; 2],
    /// Its separations are not read.
    pub manifold: &'a Manifold,
    /// From the manifold's axes to the world's, as a quaternion with 30 bits of fraction.
    pub axes: [i32; 4],
    /// The same rotation.
    pub matrix: &'a Mat64,
    /// From each body's centre of mass to the manifold's origin, in the world's axes. That of a static body is ignored.
    pub origins: [Vec64; 2],
    pub separations: [Fix64; POINTS],
    pub surface: Surface,
    /// A point this much further apart than the nearest carries no friction.
    pub slop: Fix64,
    pub impulses: &'a Impulses,
}

impl Contact<'_> {
    /// From the first body to the second, in the world's axes.
    #[inline]
    pub fn normal(&self) -> Vec64 {
        self.matrix * self.manifold.normal()
    }
}

/// How far forces and constraints have moved a body, beyond where its starting velocities take it.
#[derive(Clone, Copy, Default)]
pub struct Deflection {
    pub shift: Vec64,
    /// A rotation vector.
    pub turn: Vec64,
}

/// What forces and constraints did to a body over a step.
pub struct Outcome {
    pub velocity_change: Vec64,
    /// The mean of the velocity's change over the step.
    pub mean_velocity_change: Vec64,
    /// Whitened.
    pub spin_change: Vec64,
    /// Whitened.
    pub mean_spin_change: Vec64,
}

/// The bodies and constraints of one step.
pub trait Problem: Sync {
    fn body_count(&self) -> usize;
    fn body(&self, body: u32) -> &Inertial;
    /// Where a body is. It only guides how a large island is cut.
    fn center(&self, body: u32) -> Vec3;
    fn contact(&self, source: u32) -> Contact<'_>;
    /// A hint that a contact will soon be asked for.
    fn prefetch_contact(&self, source: u32);
    /// A later hint, once the contact itself has had time to arrive.
    fn prefetch_contact_bodies(&self, source: u32);
    /// A hint that a joint's rows and impulses will soon be asked for.
    fn prefetch_joint(&self, source: u32);
    fn joint_bodies(&self, source: u32) -> [&Inertial; 2];
    fn joint_impulses(&self, source: u32) -> &JointImpulses;
    /// Where a joint holds two points together, if those are its first three rows and all the others only turn.
    fn joint_pin(&self, source: u32) -> Option<Pin>;
    /// Writes a joint's rows, `elapsed` seconds into the step. Their number stays the same throughout.
    fn joint_rows(&self, source: u32, moment: (Fix64, &[Deflection; 2]), tuning: &Tuning, rows: &mut JointRows);
    /// Writes only the rows after a joint's pin, for when its bodies have turned by these rotation vectors in the step.
    fn joint_turning_rows(&self, source: u32, turns: [Vec64; 2], tuning: &Tuning, rows: &mut JointRows);
}

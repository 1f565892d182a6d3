//! A joint's limits, motors and springs as the state keeps them.
//!
//! They are a list of numbers, each of which holds the bits in which a field differs from its default. Zeros at the end
//! are left out, so a joint takes room only up to the last part that it uses.

use super::check::check_settings;
use super::def::{JointDef, JointType};
use super::drive::{JointAxis, JointLimits, Motor, MotorMode, RotationMotor, Spring, SwingLimits};
use crate::error::{Result, check_rotation};
use crate::math::{Fix128, Quat, Vec3};
use alloc::vec::Vec;

const WORD_BYTES: usize = size_of::<i128>();

pub struct Settings(Vec<u8>);

impl Settings {
    /// Checks them, and keeps them.
    pub fn new(def: &JointDef) -> Result<Self> {
        check_settings(def)?;
        let (mut def, mut bytes, mut length) = (def.clone(), Vec::new(), 0);
        def.rotation_motor.rotation = check_rotation("rotation", def.rotation_motor.rotation)?.widen();
        exchange_all(&mut def, &mut |word| {
            length += WORD_BYTES;
            if *word != 0 {
                bytes.resize(length - WORD_BYTES, 0);
                bytes.extend(word.to_le_bytes());
            }
        });
        Ok(Self(bytes))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Writes what any bytes stand for into a definition.
    pub(super) fn read(bytes: &[u8], def: &mut JointDef) {
        let mut words = bytes.as_chunks().0.iter();
        exchange_all(def, &mut |word| *word = words.next().map_or(0, |&bytes| i128::from_le_bytes(bytes)));
    }
}

/// Shows each number to `word`, which may read it or replace it.
fn exchange_all(def: &mut JointDef, word: &mut impl FnMut(&mut i128)) {
    let defaults = JointDef::new(JointType::Ball, def.bodies, def.anchors);
    def.exchange(&defaults, word);
}

trait Field {
    fn exchange(&mut self, default: &Self, word: &mut impl FnMut(&mut i128));
}

impl Field for Fix128 {
    fn exchange(&mut self, default: &Self, word: &mut impl FnMut(&mut i128)) {
        let mut difference = self.to_bits() ^ default.to_bits();
        word(&mut difference);
        *self = Self::from_bits(difference ^ default.to_bits());
    }
}

impl Field for bool {
    fn exchange(&mut self, default: &Self, word: &mut impl FnMut(&mut i128)) {
        let mut difference = i128::from(self != default);
        word(&mut difference);
        *self = *default != (difference != 0);
    }
}

impl Field for MotorMode {
    fn exchange(&mut self, _: &Self, word: &mut impl FnMut(&mut i128)) {
        let mut number = *self as i128;
        word(&mut number);
        let modes = [Self::Force, Self::Velocity, Self::Position];
        *self = modes.into_iter().find(|&mode| mode as i128 == number).unwrap_or(Self::Off);
    }
}

impl<T: Field + Default> Field for Option<T> {
    fn exchange(&mut self, _: &Self, word: &mut impl FnMut(&mut i128)) {
        let (mut is_set, mut value) = (self.is_some(), self.take().unwrap_or_default());
        is_set.exchange(&false, word);
        value.exchange(&T::default(), word);
        *self = is_set.then_some(value);
    }
}

impl<T: Field, const N: usize> Field for [T; N] {
    fn exchange(&mut self, default: &Self, word: &mut impl FnMut(&mut i128)) {
        self.iter_mut().zip(default).for_each(|(item, default)| item.exchange(default, word));
    }
}

macro_rules! fields {
    ($($type:ty: $($field:ident),+;)*) => {$(
        impl Field for $type {
            fn exchange(&mut self, default: &Self, word: &mut impl FnMut(&mut i128)) {
                $(self.$field.exchange(&default.$field, word);)+
            }
        }
    )*};
}

// This order is part of the snapshot format.
fields! {
    Vec3: x, y, z;
    Quat: x, y, z, w;
    Spring: stiffness, damping, per_mass;
    JointLimits: low, high, spring;
    SwingLimits: angles, spring;
    Motor: mode, max_force, velocity, force, position, spring;
    RotationMotor: mode, max_torque, velocity, torque, rotation, spring;
    JointAxis: locked, limits, motor;
    JointDef: limits, swing_limits, rotation_motor, motor, spring, max_force, ground_anchors, linear, angular;
}

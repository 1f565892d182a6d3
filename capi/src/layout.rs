//! What the API's types declare about their layout, for the boundary and for the generator.
//!
//! Every type is `Pod`. So any bytes that C passes are a sound value, for safe code to check, and no struct has hidden
//! padding, which makes its offsets the same on 32-bit and 64-bit targets.

use bytemuck::Pod;

/// A struct that may gain fields at its end. The fields that an older caller lacks take their defaults.
pub trait Growable: Pod + Default {
    /// Its size in bytes when it was first released, which is the least that a caller can have. It never changes.
    const FIRST_SIZE: usize;
}

/// A growable struct whose first field, `size: u32`, holds the caller's size of it.
pub trait Definition: Growable {}

/// Tells the generator that a type's constants are bits to combine, and not the values of an enum.
pub trait Flags {}

//! What the API's types declare about their layout, for the boundary and for the generator.
//!
//! Every type is `Pod`. So any bytes that C passes are a sound value, for safe code to check, and no struct has hidden
//! padding, which makes its offsets the same on 32-bit and 64-bit targets.

use bytemuck::Pod;

/// A struct that may gain fields at its end. The fields that an older caller lacks take their defaults.
pub trait Growable: Pod + Default {
    /// The size in bytes of its first version, which is the least that a caller can have. It never changes.
    const FIRST_SIZE: usize;
}

/// A growable struct whose first field, `size: u32`, holds the caller's size of it.
pub trait Definition: Growable {}

/// Tells the generator that a type's constants are bits to combine, and not the values of an enum.
pub trait Flags {}

/// Tells the generator that a list has one element for each of the function's first array, or the `get_count` of its
/// first definition if that comes sooner. An SDK then makes room for it, and calls once.
pub type OneEach<T> = Vec<T>;

/// Tells the generator that a list is costly to find and usually short, so that an SDK makes some room before its first
/// call.
pub type Found<T> = Vec<T>;

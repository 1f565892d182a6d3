//! The limits of force fields.

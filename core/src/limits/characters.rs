//! The limits of characters.

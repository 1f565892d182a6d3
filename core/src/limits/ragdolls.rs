//! The limits of ragdolls.

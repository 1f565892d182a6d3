//! Ragdolls against known answers.

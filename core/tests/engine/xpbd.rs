//! The position-based solver against known answers.

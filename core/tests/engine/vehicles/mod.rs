//! Vehicles against known answers.

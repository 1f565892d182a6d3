//! The limits of vehicles.

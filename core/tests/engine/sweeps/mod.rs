//! Fast bodies and triggers.

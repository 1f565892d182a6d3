//! Force fields.

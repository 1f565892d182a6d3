//! Instruments that are built on queries.

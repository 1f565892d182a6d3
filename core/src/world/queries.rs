//! Asking a world what is where.

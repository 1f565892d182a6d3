//! Shapes: their mass, their building and their storage.

//! How far apart two shapes are, and when they meet.

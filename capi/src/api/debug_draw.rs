//! Lines and points that show what a world holds.

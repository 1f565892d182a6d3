//! Queries and sensors, against a model of each shape in floats that shares no code with the engine.

mod bad_input;
mod casts;
mod distances;
mod extremes;
mod filters;
mod history;
mod impacts;
mod model;
mod overlaps;
mod rays;
mod sensors;
mod stage;
mod triangles;

//! Every shape against every other.

mod drops;
mod extremes;
pub mod measure;
mod meshes;
mod rolling;
mod scenery;
mod seams;
mod tori;

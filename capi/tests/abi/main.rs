//! Tests of the ABI through its `extern "C"` functions. They are one program, so that the library is linked once.

#[macro_use]
mod calls;
mod full_scene;
mod probe;
mod scene;

mod buffers;
mod bulk;
mod characters;
mod contacts;
mod coverage;
mod debug_draw;
mod effects;
mod every_argument;
mod fields;
mod gltf;
mod growth;
mod joints;
mod layouts;
mod library;
mod materials;
mod maths;
mod objects;
mod panics;
mod profiling;
mod queries;
mod ragdolls;
mod refusals;
mod rollback;
mod scene_files;
mod sessions;
mod shapes;
mod threads;
mod vehicles;

//! The one definition of Detent's API for other languages: safe functions and `repr(C)` types, a file a topic.
//!
//! `cargo run -p detent-codegen` turns each `pub fn name` into `detent_name`, in the order written here. Doc comments
//! go into the header, so they use C's names. The SDKs respell those, and drop the rest of a paragraph from "In C,"
//! on. A function's name starts with that of the type whose method it is.
//!
//! | in Rust | in C |
//! |---|---|
//! | a number, an enum, a handle or `DetentFix128` | the same |
//! | `bool` | `DetentBool`, checked to be 0 or 1 |
//! | `&T` | `const T *`, copied on entry; a definition is read as far as its `size` |
//! | `&mut T` | `T *`, written back on success |
//! | `&[T]` | `const T *`, a count, and an element size if `T` can grow |
//! | `&str` | `const char *` |
//! | `&World`, `&mut World`, or another [resource](crate::registry::Resource) | its handle, locked for the call |
//! | returns `T` | `T *out`, and a size if `T` can grow |
//! | returns a resource | `out` gets a new handle |
//! | returns `Vec<T>` or `String` | `out`, a capacity, an element size unless it is bytes, and `out_count` |
//! | returns [`OneEach<T>`](crate::layout::OneEach) or [`Found<T>`](crate::layout::Found) | the same as for `Vec<T>` |
//! | returns `Option<T>`, where `T` can grow | `out`, its size, and `DetentBool *out_found` |
//! | returns `Result` | the error's status and message |
//!
//! A function that returns an error must have changed nothing.

mod status;

mod boolean;

mod library;

mod limits;

mod fix128;

mod fix128_conversion;

mod fix128_functions;

mod vec3;

mod quat;

mod mat3;

mod pose;

mod rng;

mod settings;

mod warnings;

mod world;

mod world_rng;

mod shape;

mod shape_geometry;

mod shape_readings;

mod body_def;

mod body;

mod body_forces;

mod bulk;

mod collider;

mod material;

mod material_pair;

mod ignoring;

mod sleep;

mod event;

mod contact;

mod split_step;

mod field_kinds;

mod field_def;

mod field;

mod joint_limits;

mod motor;

mod joint_axis;

mod joint_def;

mod joint;

mod character_def;

mod character_state;

mod character;

mod wheel_def;

mod vehicle_def;

mod vehicle_state;

mod vehicle;

mod bone_def;

mod skeleton;

mod ragdoll;

mod ragdoll_drive;

mod clip;

mod ragdoll_target;

mod ray;

mod query_filter;

mod hit;

mod queries;

mod distances;

mod impact;

mod lidar;

mod sensors;

mod checkpoint;

mod snapshot;

mod files;

mod game_data;

mod checkpoint_ring;

mod geometry_library;

mod find;

mod load_options;

mod scene_file;

mod prefab;

mod keys;

mod standard_input;

mod tick;

mod draw_pose;

mod debug_draw;

mod load;

mod energy;

mod counters;

mod profile;

mod session_settings;

mod session;

mod session_readings;

mod recording;

mod replay;

mod effect;

mod packet;

mod link_conditions;

mod udp_transport;

mod simulated_link;

mod convert;

pub use {
    body::*, body_def::*, body_forces::*, bone_def::*, boolean::*, bulk::*, character::*, character_def::*,
    character_state::*, checkpoint::*, checkpoint_ring::*, clip::*, collider::*, contact::*, counters::*,
    debug_draw::*, distances::*, draw_pose::*, effect::*, energy::*, event::*, field::*, field_def::*, field_kinds::*,
    files::*, find::*, fix128::*, fix128_conversion::*, fix128_functions::*, game_data::*, geometry_library::*, hit::*,
    ignoring::*, impact::*, joint::*, joint_axis::*, joint_def::*, joint_limits::*, keys::*, library::*, lidar::*,
    limits::*, link_conditions::*, load::*, load_options::*, mat3::*, material::*, material_pair::*, motor::*,
    packet::*, pose::*, prefab::*, profile::*, quat::*, queries::*, query_filter::*, ragdoll::*, ragdoll_drive::*,
    ragdoll_target::*, ray::*, recording::*, replay::*, rng::*, scene_file::*, sensors::*, session::*,
    session_readings::*, session_settings::*, settings::*, shape::*, shape_geometry::*, shape_readings::*,
    simulated_link::*, skeleton::*, sleep::*, snapshot::*, split_step::*, standard_input::*, status::*, tick::*,
    udp_transport::*, vec3::*, vehicle::*, vehicle_def::*, vehicle_state::*, warnings::*, wheel_def::*, world::*,
    world_rng::*,
};

//! The flags that several commands share.

use std::thread;

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum, value_parser};
use detent_core::limits::MAX_THREADS;
use detent_core::{EventType, World};
use detent_scene::{GltfAxes, LoadOptions};

/// The types of event that a report has unless others are asked for.
const USUAL_EVENTS: [&str; 5] = ["contact_begin", "contact_end", "trigger_enter", "trigger_exit", "joint_break"];
const OTHER_EVENT_WORDS: [&str; 6] = ["contact_persist", "sleep", "wake", "default", "all", "none"];

// Which events a report lists.
#[derive(Args, Clone)]
pub struct EventChoice {
    /// The types of event to report, with commas between; "default" stands for the first five
    #[arg(long, value_name = "TYPES", requires = "json", value_delimiter = ',', default_value = "default")]
    #[arg(value_parser = PossibleValuesParser::new(USUAL_EVENTS.into_iter().chain(OTHER_EVENT_WORDS)))]
    events: Vec<String>,
}

impl EventChoice {
    pub fn includes(&self, event_type: EventType) -> bool {
        let name = event_type.name();
        self.events
            .iter()
            .any(|word| word == name || word == "all" || word == "default" && USUAL_EVENTS.contains(&name))
    }
}

// What changes a simulation's speed, but never its bits.
#[derive(Args, Clone, Copy, Default)]
pub struct Machine {
    /// Worker threads [default: all cores]
    #[arg(long, value_name = "T", value_parser = value_parser!(u32).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u32>,
    /// Use the portable lanes
    #[arg(long)]
    no_simd: bool,
}

impl Machine {
    pub fn configure(self, world: &mut World) -> detent_core::Result<()> {
        let all_cores =
            || thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS as usize) as u32);
        world.set_simd(!self.no_simd);
        world.set_thread_count(self.threads.unwrap_or_else(all_cores))
    }
}

// How a glTF file is read.
#[derive(Args, Clone, Copy)]
pub struct Import {
    /// Load a glTF file without physics as a level, with a static body for each node that has a mesh
    #[arg(long)]
    static_level: bool,
    /// The axes to bring a glTF file into
    #[arg(long, value_enum, default_value_t = Axes::Gltf)]
    axes: Axes,
}

#[derive(ValueEnum, Clone, Copy)]
enum Axes {
    /// The file's own
    Gltf,
    /// X is mirrored
    Unity,
    /// Y and Z change places
    Unreal,
}

impl Import {
    pub fn options(self) -> LoadOptions {
        let mut options = LoadOptions::default();
        options.static_level = self.static_level;
        options.axes = match self.axes {
            Axes::Gltf => GltfAxes::Gltf,
            Axes::Unity => GltfAxes::Unity,
            Axes::Unreal => GltfAxes::Unreal,
        };
        options
    }
}

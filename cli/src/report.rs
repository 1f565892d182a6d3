//! The report that `--json` prints.

use std::io::{self, Write};

use detent_core::World;
use detent_core::math::Fix128;
use detent_scene::SceneBody;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::simulation::Simulation;
use crate::terminal::escape_commands;

#[derive(serde::Serialize)]
struct Report<'a> {
    steps: u64,
    tick: u64,
    ms_per_step: f64,
    checksum: String,
    bodies: Vec<Option<BodyReport<'a>>>,
    /// The engine raises no events yet.
    events: [(); 0],
    warnings: Vec<&'static str>,
}

#[derive(serde::Serialize)]
struct BodyReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name<'a>>,
    position: [Exact; 3],
    rotation: [Exact; 4],
    velocity: [Exact; 3],
    angular_velocity: [Exact; 3],
    sleeping: bool,
}

/// Writes one line.
pub fn write(output: &mut impl Write, simulation: &Simulation) -> io::Result<()> {
    let world = &simulation.scene.world;
    let report = Report {
        steps: simulation.steps,
        tick: world.tick(),
        ms_per_step: simulation.milliseconds_per_step(),
        checksum: simulation.checksum(),
        bodies: simulation.scene.bodies().iter().map(|body| BodyReport::new(world, body)).collect(),
        events: [],
        warnings: world.warnings().messages().collect(),
    };
    serde_json::to_writer(&mut *output, &report)?;
    writeln!(output)
}

impl<'a> BodyReport<'a> {
    /// `None` once the body is removed.
    fn new(world: &World, body: &'a SceneBody) -> Option<Self> {
        world.body_state(body.handle).ok().map(|state| Self {
            name: body.name.as_deref().map(Name),
            position: state.position.to_array().map(Exact),
            rotation: state.rotation.to_array().map(Exact),
            velocity: state.velocity.to_array().map(Exact),
            angular_velocity: state.angular_velocity.to_array().map(Exact),
            sleeping: false,
        })
    }
}

/// A number as the shortest decimal that reads back to the same bits. A float would lose most of them.
struct Exact(Fix128);

impl Serialize for Exact {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        verbatim(self.0.to_string(), output)
    }
}

/// Text from a file. JSON itself escapes only some of the characters that a terminal acts on.
struct Name<'a>(&'a str);

impl Serialize for Name<'_> {
    fn serialize<Output: Serializer>(&self, output: Output) -> Result<Output::Ok, Output::Error> {
        let quoted = serde_json::to_string(self.0).map_err(Error::custom)?;
        verbatim(escape_commands(&quoted, |character| format!("\\u{:04x}", u32::from(character))), output)
    }
}

fn verbatim<Output: Serializer>(json: String, output: Output) -> Result<Output::Ok, Output::Error> {
    RawValue::from_string(json).map_err(Error::custom)?.serialize(output)
}

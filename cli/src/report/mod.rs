//! The report that `--json` prints.

mod character;
mod indices;
mod joint;
mod profile;
mod profile_table;
mod ragdoll;
mod vehicle;

use std::io::{self, Write};

use detent_core::World;
use detent_core::math::{Quat, Vec3};
use detent_scene::SceneBody;

use self::character::CharacterReport;
use self::indices::Indices;
use self::joint::JointReport;
pub use self::profile::ProfileReport;
use self::ragdoll::RagdollReport;
use self::vehicle::VehicleReport;
use crate::events::{EventLog, EventReport};
use crate::json::{self, Exact, Name};
use crate::simulation::Simulation;
use crate::sync_test::{Costs, SyncTest};

#[derive(serde::Serialize)]
struct Report<'a> {
    steps: u64,
    tick: u64,
    ms_per_step: f64,
    checksum: String,
    bodies: Vec<Option<BodyReport<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    joints: Vec<Option<JointReport>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    characters: Vec<Option<CharacterReport>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    vehicles: Vec<Option<VehicleReport>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ragdolls: Vec<Option<RagdollReport<'a>>>,
    events: &'a [EventReport],
    warnings: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_data: Option<String>,
    #[serde(flatten)]
    costs: Option<Costs>,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<ProfileReport>,
}

#[derive(serde::Serialize)]
struct BodyReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<u32>,
    position: Exact<Vec3>,
    rotation: Exact<Quat>,
    velocity: Exact<Vec3>,
    angular_velocity: Exact<Vec3>,
    sleeping: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_data: Option<String>,
}

/// Writes one line.
pub fn write(output: &mut impl Write, simulation: &Simulation, events: &EventLog) -> io::Result<()> {
    let (scene, world) = (&simulation.scene, &simulation.scene.world);
    let indices = Indices::new(scene);
    let report = Report {
        steps: simulation.steps(),
        tick: world.tick(),
        ms_per_step: simulation.milliseconds_per_step(),
        checksum: simulation.checksum(),
        bodies: scene.bodies().iter().map(|body| BodyReport::new(world, body)).collect(),
        joints: scene.joint_handles().map(|joint| JointReport::new(joint, &indices)).collect(),
        characters: scene.character_handles().map(|character| CharacterReport::new(character, &indices)).collect(),
        vehicles: scene.vehicle_handles().map(|vehicle| VehicleReport::new(vehicle, &indices)).collect(),
        ragdolls: scene.ragdolls().iter().map(|ragdoll| RagdollReport::new(ragdoll, &indices)).collect(),
        events: events.kept(),
        warnings: world.warnings().messages().collect(),
        game_data: game_data(world.game_data()),
        costs: simulation.sync_test.as_ref().map(SyncTest::costs),
        profile: ProfileReport::new(world),
    };
    json::write_line(output, &report)
}

impl<'a> BodyReport<'a> {
    /// `None` once the body is removed.
    fn new(world: &World, body: &'a SceneBody) -> Option<Self> {
        world.body_state(body.handle).ok().map(|state| Self {
            name: body.name.as_deref().map(Name),
            node: body.node,
            position: Exact(state.position),
            rotation: Exact(state.rotation),
            velocity: Exact(state.velocity),
            angular_velocity: Exact(state.angular_velocity),
            sleeping: world.is_sleeping(body.handle) == Ok(true),
            game_data: world.body_game_data(body.handle).ok().and_then(game_data),
        })
    }
}

fn game_data(bytes: &[u8]) -> Option<String> {
    (!bytes.is_empty()).then(|| hex::encode(bytes))
}

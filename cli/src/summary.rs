//! What a run prints for people.

use std::io::{self, Write};

use detent_core::math::Vec3;
use detent_scene::Scene;

use crate::events::EventLog;
use crate::report::ProfileReport;
use crate::simulation::Simulation;
use crate::sync_test::{Costs, SyncTest};
use crate::terminal::printable_name;

/// So that a summary fits on a screen.
const MOST_BODIES: usize = 10;

/// One line, for a report before the last.
pub fn write_interim(output: &mut impl Write, simulation: &Simulation) -> io::Result<()> {
    writeln!(output, "tick {}: checksum {}", simulation.scene.world.tick(), simulation.checksum())
}

pub fn write(output: &mut impl Write, simulation: &Simulation, events: &EventLog) -> io::Result<()> {
    let world = &simulation.scene.world;
    let (bodies, colliders, joints) = (world.body_count(), world.collider_count(), world.joint_count());
    let seconds = world.tick() as f64 / f64::from(world.settings().tick_rate);
    let (steps, milliseconds) = (simulation.steps(), simulation.milliseconds_per_step());
    let (fields, asleep) = (world.field_count(), world.moving_bodies().count() - world.awake_body_count());
    let parts = format!("colliders: {colliders}, joints: {joints}, fields: {fields}");
    writeln!(output, "world     bodies: {bodies}, asleep: {asleep}, {parts}")?;
    let (characters, vehicles, ragdolls) = (world.character_count(), world.vehicle_count(), world.ragdoll_count());
    if characters + vehicles + ragdolls > 0 {
        writeln!(output, "          characters: {characters}, vehicles: {vehicles}, ragdolls: {ragdolls}")?;
    }
    writeln!(output, "tick      {} ({seconds:.2} s)", world.tick())?;
    writeln!(
        output,
        "steps     {steps} at {milliseconds:.3} ms; threads: {}, lanes: {}",
        world.thread_count(),
        world.lanes()
    )?;
    let counts: Vec<String> = events.counts().map(|(name, count)| format!("{name}: {count}")).collect();
    writeln!(output, "events    {}", if counts.is_empty() { "none".into() } else { counts.join(", ") })?;
    if let Some(Costs { save_ms, restore_ms, checksum_ms }) = simulation.sync_test.as_ref().map(SyncTest::costs) {
        let costs = format!("save: {save_ms:.4} ms, restore: {restore_ms:.4} ms, checksum: {checksum_ms:.4} ms");
        writeln!(output, "sync test passed; {costs}")?;
    }
    writeln!(output, "checksum  {}", simulation.checksum())?;
    world.warnings().messages().try_for_each(|warning| writeln!(output, "warning   {warning}"))?;
    write_bodies(output, &simulation.scene)?;
    ProfileReport::new(world).map_or(Ok(()), |profile| profile.write_table(output))
}

/// A table of every body of a small scene, or of the first named ones of a large scene.
fn write_bodies(output: &mut impl Write, scene: &Scene) -> io::Result<()> {
    let is_small = scene.bodies().len() <= MOST_BODIES;
    let chosen = scene.bodies().iter().enumerate().filter(|(_, body)| is_small || body.name.is_some());
    let rows = chosen.filter_map(|(index, body)| Some((index, body, scene.world.body_state(body.handle).ok()?)));
    let rows: Vec<_> = rows.take(MOST_BODIES).collect();
    if !rows.is_empty() {
        writeln!(output, "\n{:>6} {:>10} {:>10} {:>10} {:>10}  name", "body", "x", "y", "z", "speed")?;
    }
    for (index, body, state) in &rows {
        let (Vec3 { x, y, z }, speed) = (state.position, state.velocity.length());
        let name = printable_name(body.name.as_deref().unwrap_or("-"));
        writeln!(output, "{index:>6} {x:>10.3} {y:>10.3} {z:>10.3} {speed:>10.3}  {name}")?;
    }
    if rows.len() < scene.world.body_count() {
        writeln!(output, "\n--json lists every body.")?;
    }
    Ok(())
}

//! `detent run`.

use std::fs;

use detent_scene::Scene;

use crate::arguments::RunOptions;
use crate::events::EventLog;
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::progress::Progress;
use crate::record::{self, Recording};
use crate::simulation::Simulation;
use crate::sync_test::SyncTest;
use crate::{output, report, save, summary};

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    options.save.as_deref().map_or(Ok(()), save::check)?;
    let mut simulation = load(options)?;
    let mut recording = start_recording(options, &simulation.scene)?;
    let mut events = EventLog::new(options.json.then(|| options.events.clone()));
    let mut progress = Progress::new(options.steps, !options.json);
    // A file or a verdict was asked for whether or not anyone reads the reports, so then a run outlasts its reader.
    let outlasts_reader = options.save.is_some() || options.record.is_some() || options.sync_test.is_some();
    let mut has_reader = true;
    while simulation.steps() < options.steps && (has_reader || outlasts_reader) {
        step(&mut simulation, recording.as_mut(), options)?;
        // After a sync test, which ends in the same state, and so with the same events.
        events.note(&simulation.scene);
        progress.advance();
        if has_reader && is_interim_report_due(simulation.steps(), options) {
            has_reader = progress.suspend(|| print(&simulation, &events, options))?;
            events.forget_kept();
        }
        if !has_reader {
            events.stop_keeping();
        }
    }
    drop(progress);
    recording.map_or(Ok(()), Recording::finish)?;
    options.save.as_ref().map_or(Ok(()), |path| save::snapshot(path, &simulation.scene))?;
    if has_reader { print(&simulation, &events, options).map(drop) } else { Ok(()) }
}

fn load(options: &RunOptions) -> Result<Simulation, Failure> {
    let Input::State(mut scene) = input::load(&options.file, &options.import.options())? else {
        return Err(Failure::input(&options.file, "it is a replay; use `detent replay`"));
    };
    options.machine.configure(&mut scene.world)?;
    scene.world.set_profiling(options.profile)?;
    let mut simulation = Simulation::new(*scene);
    simulation.sync_test = options.sync_test.map(|depth| SyncTest::new(depth, &simulation.scene.world)).transpose()?;
    Ok(simulation)
}

fn start_recording<'a>(options: &'a RunOptions, scene: &Scene) -> Result<Option<Recording<'a>>, Failure> {
    let Some(path) = &options.record else { return Ok(None) };
    if save::is_same_file(path, &options.file) {
        return Err(record::failure(path, "it is the file to run, which would be lost"));
    }
    let check_save_path = || match options.save.as_ref().is_some_and(|save| save::is_same_file(path, save)) {
        true => Err(record::failure(path, "--save names the same file")),
        false => Ok(()),
    };
    check_save_path()?;
    let recording = Recording::start(path, options.snapshot_every, scene)?;
    // Two spellings of a new file are known to be one only now that it exists.
    check_save_path().inspect_err(|_| drop(fs::remove_file(path)))?;
    Ok(Some(recording))
}

fn step(simulation: &mut Simulation, recording: Option<&mut Recording>, options: &RunOptions) -> Result<(), Failure> {
    simulation.step().map_err(|error| Failure::input(&options.file, error))?;
    let Simulation { scene, sync_test, .. } = simulation;
    recording.map_or(Ok(()), |recording| recording.add_tick(scene))?;
    let Some(test) = sync_test else { return Ok(()) };
    // As with the time of a step, the profile leaves out the repeats.
    scene.world.set_profiling(false)?;
    test.check(scene, |scene| scene.step().map(drop))?;
    Ok(scene.world.set_profiling(options.profile)?)
}

fn is_interim_report_due(steps: u64, options: &RunOptions) -> bool {
    steps < options.steps && options.every.is_some_and(|every| steps.is_multiple_of(every))
}

/// Returns whether anyone still reads the reports.
fn print(simulation: &Simulation, events: &EventLog, options: &RunOptions) -> Result<bool, Failure> {
    output::print(|output| {
        if options.json {
            report::write(output, simulation, events)
        } else if simulation.steps() < options.steps {
            summary::write_interim(output, simulation)
        } else {
            summary::write(output, simulation, events)
        }
    })
}

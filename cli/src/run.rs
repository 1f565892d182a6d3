//! `detent run`.

use crate::arguments::RunOptions;
use crate::events::EventLog;
use crate::failure::Failure;
use crate::out_file::OutFile;
use crate::progress::Progress;
use crate::record::Recording;
use crate::simulation::Simulation;
use crate::sync_test::SyncTest;
use crate::{input, output, report, summary};

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    let save = options.save.as_deref().map(OutFile::new).transpose()?;
    let record = options.record.as_deref().map(|path| OutFile::apart_from(path, &[&options.file], "the file to run"));
    let record = record.transpose()?;
    check_apart(&save, &record)?;
    let mut simulation = load(options)?;
    let recording = record.as_ref().map(|out| Recording::start(out, options.snapshot_every, &simulation.scene));
    let mut recording = recording.transpose()?;
    // Where names ignore case, two spellings of a new file are known to be one only now that it exists.
    check_apart(&save, &record)?;
    let mut events = EventLog::new(options.json.then(|| options.events.clone()));
    let has_reader = simulate(&mut simulation, recording.as_mut(), &mut events, options)?;
    recording.map_or(Ok(()), Recording::finish)?;
    save.map_or(Ok(()), |out| out.save_snapshot(&simulation.scene))?;
    if has_reader { print(&simulation, &events, options).map(drop) } else { Ok(()) }
}

fn load(options: &RunOptions) -> Result<Simulation, Failure> {
    let mut scene = input::load_state(&options.file, &options.import.options())?;
    options.machine.configure(&mut scene.world)?;
    scene.world.set_profiling(options.profile)?;
    let mut simulation = Simulation::new(*scene);
    simulation.sync_test = options.sync_test.map(|depth| SyncTest::new(depth, &simulation.scene.world)).transpose()?;
    Ok(simulation)
}

fn check_apart(save: &Option<OutFile>, record: &Option<OutFile>) -> Result<(), Failure> {
    match (save, record) {
        (Some(save), Some(record)) if save.is_same_as(record) => Err(record.failure("--save names the same file")),
        _ => Ok(()),
    }
}

/// Makes the steps, with each report but the last. Returns whether anyone still reads those.
fn simulate(
    simulation: &mut Simulation,
    mut recording: Option<&mut Recording>,
    events: &mut EventLog,
    options: &RunOptions,
) -> Result<bool, Failure> {
    let mut progress = Progress::new(options.steps, !options.json);
    // A file or a verdict was asked for whether or not anyone reads the reports, so then a run outlasts its reader.
    let outlasts_reader = options.save.is_some() || recording.is_some() || options.sync_test.is_some();
    let mut has_reader = true;
    while simulation.steps() < options.steps && (has_reader || outlasts_reader) {
        step(simulation, recording.as_deref_mut(), options)?;
        // After a sync test, which ends in the same state, and so with the same events.
        events.note(&simulation.scene);
        progress.advance();
        if has_reader && is_interim_report_due(simulation.steps(), options) {
            has_reader = progress.suspend(|| print(simulation, events, options))?;
            events.forget_kept();
        }
        if !has_reader {
            events.stop_keeping();
        }
    }
    Ok(has_reader)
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

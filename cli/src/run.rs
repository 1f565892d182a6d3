//! `detent run`.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::thread;

use detent_core::limits::MAX_THREADS;
use detent_scene::Scene;

use crate::arguments::RunOptions;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::simulation::Simulation;
use crate::{report, save, summary};

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    if options.sync_test.is_some() {
        return Err(Failure::Unsupported("--sync-test"));
    }
    with_save_path(options, save::check)?;
    let mut simulation = Simulation::new(load(options)?);
    let mut progress = Progress::new(options.steps, !options.json);
    let mut has_reader = true;
    // A snapshot was asked for whether or not anyone reads the reports, so only then does a run outlast its reader.
    while simulation.steps < options.steps && (has_reader || options.save.is_some()) {
        simulation.step();
        progress.advance();
        if has_reader && is_interim_report_due(simulation.steps, options) {
            has_reader = progress.suspend(|| print(&simulation, options))?;
        }
    }
    drop(progress);
    with_save_path(options, |path| save::write(path, &simulation.scene.snapshot().map_err(io::Error::other)?))?;
    if has_reader { print(&simulation, options).map(drop) } else { Ok(()) }
}

fn load(options: &RunOptions) -> Result<Scene, Failure> {
    let path = &options.file;
    let mut scene = detent_scene::load_file(path).map_err(|cause| Failure::Load { path: path.clone(), cause })?;
    scene.world.set_threads(options.threads.unwrap_or_else(all_cores))?;
    scene.world.set_simd(!options.no_simd);
    Ok(scene)
}

fn all_cores() -> u32 {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS as usize) as u32)
}

fn with_save_path(options: &RunOptions, action: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Failure> {
    let Some(path) = &options.save else { return Ok(()) };
    action(path).map_err(|cause| Failure::Save { path: path.clone(), cause })
}

fn is_interim_report_due(steps: u64, options: &RunOptions) -> bool {
    steps < options.steps && options.every.is_some_and(|every| steps.is_multiple_of(every))
}

/// Prints a report at once, and returns whether anyone still reads them.
fn print(simulation: &Simulation, options: &RunOptions) -> Result<bool, Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    let written = if options.json {
        report::write(&mut output, simulation)
    } else if simulation.steps < options.steps {
        summary::write_interim(&mut output, simulation)
    } else {
        summary::write(&mut output, simulation)
    };
    match written.and_then(|()| output.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Failure::Output(error)),
    }
}

//! The `detent` command.
#![forbid(unsafe_code)]

// Each module imports only from those above it.
mod arguments;
mod failure;
mod progress;
mod stopwatch;
mod terminal;

mod json;
mod out_file;
mod output;

mod input;

mod differences;
mod events;
mod record;

mod sync_test;

mod simulation;

mod playback;
mod report;
mod summary;

mod convert;
mod diff;
mod replay;
mod run;
mod view;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use failure::Failure;

const SUCCESS: u8 = 0;
const DESYNC: u8 = 1;
/// Clap exits with the same code for a bad command line.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Run(options) => run::run(&options).map(|()| SUCCESS),
        Command::Replay(options) => replay::replay(&options).map(|()| SUCCESS),
        Command::Diff(options) => diff::diff(&options).map(|agrees| if agrees { SUCCESS } else { DESYNC }),
        Command::View(options) => view::view(&options).map(|()| SUCCESS),
        Command::Convert(options) => convert::convert(&options).map(|()| SUCCESS),
    };
    outcome.inspect_err(explain).unwrap_or_else(|failure| exit_code(&failure)).into()
}

fn explain(failure: &Failure) {
    output::remark(&format!("error: {failure}"));
    if let Failure::Desync { details, .. } = failure {
        details.iter().for_each(|line| output::remark(line));
    }
}

fn exit_code(failure: &Failure) -> u8 {
    if matches!(failure, Failure::Desync { .. }) { DESYNC } else { BAD_INPUT }
}

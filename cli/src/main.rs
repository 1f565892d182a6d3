//! The `detent` command.
#![forbid(unsafe_code)]

mod arguments;
mod failure;
mod progress;
mod report;
mod run;
mod save;
mod simulation;
mod summary;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use failure::Failure;

/// Clap exits with the same code for a bad command line.
const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Run(options) => run::run(&options),
        Command::Diff { .. } => Err(Failure::Unsupported("`detent diff`")),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    // If standard error is closed too, the exit code is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {}", terminal::printable(&failure.to_string()));
    ExitCode::from(BAD_INPUT)
}

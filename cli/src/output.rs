//! Standard output and standard error, either of which may have lost its reader.

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::failure::Failure;
use crate::terminal::printable;

/// Prints at once, and returns whether anyone still reads.
pub fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<bool, Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Failure::Output(error)),
    }
}

/// Prints lines that may hold text from a file or a path.
pub fn print_lines(lines: &[String]) -> Result<(), Failure> {
    print(|output| lines.iter().try_for_each(|line| writeln!(output, "{}", printable(line)))).map(drop)
}

/// A line on standard error. If that is closed, the exit code is all that is left to speak with.
pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

//! Writes the benchmark scenes into a folder, one file each.

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use detent_samples::BENCHMARKS;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let folder = match arguments.as_slice() {
        [folder] if !folder.as_encoded_bytes().starts_with(b"-") => Path::new(folder),
        _ => {
            eprintln!("Writes the benchmark scenes as scene files.\nUsage: detent-samples FOLDER");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = write_scenes(folder) {
        eprintln!("error: cannot write the scenes to {}: {error}", folder.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn write_scenes(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for benchmark in BENCHMARKS {
        fs::write(folder.join(format!("{}.json", benchmark.name)), (benchmark.scene)().to_string())?;
    }
    Ok(())
}

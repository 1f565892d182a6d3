//! The targets, and the lanes and threads that each must run on.

use anyhow::{Result, ensure};
use detent_cross::Report;

/// In the order of the players on the command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    X86_64,
    Aarch64,
    Wasm32,
}

impl Target {
    /// As Rust names the architecture.
    pub fn name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Aarch64 => "aarch64",
            Self::Wasm32 => "wasm32",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Setup {
    pub target: Target,
    pub simd: bool,
    pub threads: u32,
}

/// The others are compared with the first. wasm32 has no threads.
pub const STRAIGHT_RUNS: [Setup; 8] = [
    Setup { target: Target::X86_64, simd: true, threads: 1 },
    Setup { target: Target::X86_64, simd: true, threads: 4 },
    Setup { target: Target::X86_64, simd: false, threads: 1 },
    Setup { target: Target::Aarch64, simd: true, threads: 1 },
    Setup { target: Target::Aarch64, simd: true, threads: 3 },
    Setup { target: Target::Aarch64, simd: false, threads: 1 },
    Setup { target: Target::Wasm32, simd: true, threads: 1 },
    Setup { target: Target::Wasm32, simd: false, threads: 1 },
];

impl Setup {
    /// Whether it is how a new world runs. Each target has one such setup, which writes and reads its snapshots.
    pub fn is_default(&self) -> bool {
        self.simd && self.threads == 1
    }

    pub fn defaults_other_than(target: Target) -> impl Iterator<Item = Self> {
        STRAIGHT_RUNS.into_iter().filter(move |setup| setup.is_default() && setup.target != target)
    }

    /// Fails unless every scene ran as this asks. Returns the name of the lanes that they ran on.
    pub fn confirm(self, report: &Report) -> Result<&str> {
        ensure!(report.architecture == self.target.name(), "it was built for {}", report.architecture);
        ensure!(!report.runs.is_empty(), "it played no scene");
        let lanes = report.runs[0].lanes.as_str();
        ensure!(self.allowed_lanes().contains(&lanes), "it ran on {lanes} lanes, not {:?}", self.allowed_lanes());
        for run in &report.runs {
            ensure!(run.lanes == lanes, "scene {} ran on {} lanes, not {lanes}", run.scene, run.lanes);
            ensure!(
                run.threads == self.threads,
                "scene {} had {} threads, not {}",
                run.scene,
                run.threads,
                self.threads
            );
        }
        Ok(lanes)
    }

    fn allowed_lanes(self) -> &'static [&'static str] {
        match (self.target, self.simd) {
            // Not every x86-64 CPU has AVX2, but every AArch64 CPU has NEON.
            (Target::X86_64, true) => &["avx512", "avx2", "portable"],
            (Target::Aarch64, true) => &["neon"],
            (Target::Wasm32, true) => &["simd128"],
            (_, false) => &["portable"],
        }
    }
}

#[cfg(test)]
mod tests {
    use detent_cross::{Report, Run};

    use super::{Setup, Target};

    fn confirm_neon(architecture: &str, lanes: &str, threads: u32) -> Result<String, String> {
        let (scene, lanes) = ("pile".into(), lanes.into());
        let runs = vec![Run { scene, lanes, threads, first_tick: 0, checksums: vec![1], snapshot: None }];
        let report = Report { architecture: architecture.into(), runs };
        let setup = Setup { target: Target::Aarch64, simd: true, threads: 3 };
        setup.confirm(&report).map(String::from).map_err(|error| error.to_string())
    }

    #[test]
    fn a_player_must_have_run_as_it_was_asked() {
        assert_eq!(confirm_neon("aarch64", "neon", 3).unwrap(), "neon");
        assert_eq!(confirm_neon("aarch64", "portable", 3).unwrap_err(), r#"it ran on portable lanes, not ["neon"]"#);
        assert_eq!(confirm_neon("aarch64", "neon", 1).unwrap_err(), "scene pile had 1 threads, not 3");
        assert_eq!(confirm_neon("x86_64", "avx2", 3).unwrap_err(), "it was built for x86_64");
    }
}

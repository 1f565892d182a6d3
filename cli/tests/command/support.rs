//! Runs the command in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PYRAMID: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/pyramid.json");
pub const CHAIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/chain.json");
pub const BOWL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/bowl.json");
pub const TIMELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/timeline.json");
pub const SHAPES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/shapes.json");
pub const CONVEYOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/conveyor.json");
pub const POND: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/pond.json");
pub const MACHINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/machines.json");
pub const LINKAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/linkage.json");
pub const CHARACTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/character.json");
pub const CAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/car.json");
pub const RAGDOLL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/ragdoll.json");
pub const YARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/gltf/yard.gltf");

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `scene.json`.
    pub fn with_bodies(bodies: &str) -> Self {
        let (folder, scene) =
            (Self::new(), format!(r#"{{"format": "detent-scene", "version": 1, "bodies": [{bodies}]}}"#));
        fs::write(folder.path("scene.json"), scene).unwrap();
        folder
    }

    pub fn write_scene(&self, name: &str, mut scene: Value) {
        (scene["format"], scene["version"]) = ("detent-scene".into(), 1.into());
        fs::write(self.path(name), scene.to_string()).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_detent"));
        command.current_dir(&self.0).args(arguments);
        command
    }

    /// The output of a call that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &[&str]) -> String {
        quiet_success(self.command(arguments).output().unwrap())
    }

    /// The standard output and the standard error of a call that must exit with this code.
    #[track_caller]
    pub fn exit_with(&self, arguments: &[&str], code: i32) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{output:?}");
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).into()
    }

    /// The one object that a call with `--json` prints.
    #[track_caller]
    pub fn json(&self, arguments: &[&str], code: i32) -> Value {
        serde_json::from_str(&self.exit_with(&[arguments, &["--json"]].concat(), code).0).unwrap()
    }

    /// The message of a call that must be refused.
    #[track_caller]
    pub fn refusal(&self, arguments: &[&str]) -> String {
        let (output, message) = self.exit_with(arguments, 2);
        assert_eq!(output, "");
        message
    }

    #[track_caller]
    pub fn reports(&self, file: &str, flags: &[&str]) -> Vec<Value> {
        let output = self.output(&[&["run", file, "--json"], flags].concat());
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn report(&self, file: &str, flags: &[&str]) -> Value {
        let [report] = self.reports(file, flags).try_into().unwrap();
        report
    }

    /// Asserts that a call succeeds quietly though nobody reads its output.
    #[track_caller]
    pub fn assert_quiet_without_reader(&self, arguments: &[&str]) {
        let mut child = self.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        quiet_success(child.wait_with_output().unwrap());
    }
}

#[track_caller]
fn quiet_success(output: Output) -> String {
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    String::from_utf8(output.stdout).unwrap()
}

//! `--save`, and every other way to write a file.

use std::fs;

use crate::support::*;

#[test]
fn a_snapshot_can_replace_its_source_under_any_name() {
    let (folder, name) = (Folder::new(), "сцена 保存 1");
    folder.report(CHAIN, &["--steps", "1", "--save", name]);
    folder.report(name, &["--steps", "2", "--save", name]);
    assert_eq!(folder.report(name, &["--steps", "0"])["tick"], 3);
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn a_path_that_cannot_be_written_fails_before_the_first_step() {
    let folder = Folder::new();
    for path in ["missing/out", "missing/", "."] {
        let message = folder.refusal(&["run", CHAIN, "--steps", "2", "--every", "1", "--save", path]);
        assert!(message.contains(&format!("cannot save to {path}: ")), "{message}");
    }
    assert_eq!(folder.file_count(), 0);
}

#[test]
fn a_closed_pipe_does_not_lose_the_snapshot() {
    let folder = Folder::new();
    folder.assert_quiet_without_reader(&["run", CHAIN, "--json", "--every", "1", "--save", "out"]);
    assert_eq!(folder.report("out", &["--steps", "0"])["tick"], 600);
}

#[test]
fn a_truncated_snapshot_is_bad_input() {
    let folder = Folder::new();
    folder.report(BOWL, &["--steps", "1", "--save", "whole"]);
    let whole = fs::read(folder.path("whole")).unwrap();
    for length in [3, 12, whole.len() / 2, whole.len() - 1] {
        fs::write(folder.path("cut"), &whole[..length]).unwrap();
        assert!(folder.refusal(&["run", "cut"]).contains("snapshot"));
    }
}

#[cfg(unix)]
mod faults {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, ExitStatus};

    use crate::support::*;

    /// Each lacks only the path to write to.
    const WRITERS: [&[&str]; 5] = [
        &["run", CHAIN, "--steps", "1", "--save"],
        &["run", CHAIN, "--steps", "1", "--record"],
        &["replay", "replay", "--tick", "0", "--save"],
        &["view", CHAIN, "--steps", "1", "--out"],
        &["convert", YARD],
    ];

    /// Gives the test each call with this path added, in a folder that holds `replay` and `earlier`.
    fn for_each_writer(out: &str, test: impl Fn(&Folder, &[&str])) {
        for writer in WRITERS {
            let folder = Folder::new();
            folder.report(CHAIN, &["--steps", "0", "--record", "replay"]);
            fs::write(folder.path("earlier"), "earlier").unwrap();
            test(&folder, &[writer, &[out]].concat());
        }
    }

    fn run_after(shell_commands: &str, folder: &Folder, call: &[&str]) -> ExitStatus {
        let script = format!(r#"{shell_commands}; exec "$0" "$@""#);
        let mut shell = Command::new("sh");
        shell.current_dir(folder.path("")).args(["-c", &script, env!("CARGO_BIN_EXE_detent")]).args(call);
        shell.output().unwrap().status
    }

    fn is_whole(folder: &Folder) -> bool {
        fs::read(folder.path("earlier")).unwrap() == b"earlier"
    }

    fn mode(folder: &Folder, name: &str) -> u32 {
        fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777
    }

    /// A limit of one block on a file's size stands in for a full disk. Unless its signal is ignored, it kills.
    #[test]
    fn a_failure_or_a_kill_in_mid_write_leaves_the_earlier_file_whole() {
        for_each_writer("earlier", |folder, call| {
            assert_eq!(run_after("trap '' XFSZ; ulimit -f 1", folder, call).code(), Some(2), "{call:?}");
            assert!(is_whole(folder) && folder.file_count() == 2, "{call:?}");
            assert_eq!(run_after("ulimit -c 0; ulimit -f 1", folder, call).code(), None, "{call:?}");
            assert!(is_whole(folder), "{call:?}");
        });
    }

    #[test]
    fn a_link_is_followed_and_the_permissions_stay() {
        for_each_writer("link", |folder, call| {
            fs::set_permissions(folder.path("earlier"), Permissions::from_mode(0o640)).unwrap();
            symlink("earlier", folder.path("link")).unwrap();
            folder.output(call);
            assert!(folder.path("link").is_symlink() && !is_whole(folder), "{call:?}");
            assert_eq!(mode(folder, "earlier"), 0o640);
        });
    }

    #[test]
    fn a_link_to_nothing_gets_a_file_with_the_usual_permissions() {
        for_each_writer("link", |folder, call| {
            symlink("new", folder.path("link")).unwrap();
            assert!(run_after("umask 002", folder, call).success() && folder.path("link").is_symlink(), "{call:?}");
            assert_eq!(mode(folder, "new"), 0o664);
        });
    }

    #[test]
    fn a_pipe_is_refused() {
        for_each_writer("link", |folder, call| {
            symlink("/dev/stdout", folder.path("link")).unwrap();
            assert_eq!(folder.refusal(call), "error: cannot save to link: it is not a regular file\n");
        });
    }
}

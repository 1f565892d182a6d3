//! `--save`.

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
#[test]
fn a_failed_save_leaves_the_earlier_file_whole() {
    let folder = Folder::new();
    fs::write(folder.path("out"), "earlier").unwrap();
    // A limit of one block on file size stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" run "$1" --steps 0 --save "$2""#;
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_detent"), PYRAMID]).arg(folder.path("out")).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    assert_eq!((fs::read(folder.path("out")).unwrap(), folder.file_count()), (b"earlier".to_vec(), 1));
}

#[cfg(unix)]
#[test]
fn a_save_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    fs::write(folder.path("target"), "earlier").unwrap();
    fs::set_permissions(folder.path("target"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("target", folder.path("link")).unwrap();
    folder.report(CHAIN, &["--steps", "4", "--save", "link"]);
    assert_eq!(folder.report("target", &["--steps", "0"])["tick"], 4);
    assert_eq!(fs::metadata(folder.path("target")).unwrap().permissions().mode() & 0o777, 0o640);
}

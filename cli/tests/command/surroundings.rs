//! Every subcommand with odd paths, with files from Windows, and with nobody to read its output.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;

use crate::support::*;

/// Each way to read and to write a file, in an order that makes each input first. A word with a dot is a file.
const CALLS: [&[&str]; 9] = [
    &["convert", "level.gltf", "level.json", "--static-level"],
    &["run", "level.gltf", "--static-level", "--steps", "3", "--save", "run.snapshot", "--record", "run.replay"],
    &["run", "level.json", "--steps", "3", "--every", "1", "--json"],
    &["replay", "run.replay"],
    &["replay", "run.replay", "--tick", "3", "--save", "tick.snapshot", "--json"],
    &["diff", "run.snapshot", "tick.snapshot"],
    &["diff", "run.replay", "run.replay", "--json"],
    &["diff", "level.gltf", "level.json", "--static-level"],
    &["view", "level.json", "run.replay", "--out", "page.html"],
];
const OUTPUTS: [&str; 5] = ["level.json", "run.snapshot", "run.replay", "tick.snapshot", "page.html"];

#[test]
fn paths_may_hold_spaces_and_any_script() {
    let mut stems = vec![OsString::from("my сцена 保存 ملف 🎲 100% #1")];
    // Other systems refuse such a name.
    #[cfg(target_os = "linux")]
    stems.push(std::os::unix::ffi::OsStringExt::from_vec(b"caf\xe9 \xff".to_vec()));
    for stem in stems {
        let folder = Folder::with_level();
        let odd_folder = folder.path("").join(&stem);
        let path = |name: &str| odd_folder.join([&stem, OsStr::new(name)].into_iter().collect::<OsString>());
        fs::rename(folder.path("art"), &odd_folder).unwrap();
        fs::rename(odd_folder.join("level.gltf"), path("level.gltf")).unwrap();
        for call in CALLS {
            let arguments = call.iter().map(|&word| if word.contains('.') { path(word) } else { word.into() });
            let output = folder.command(&[]).args(arguments).output().unwrap();
            assert!(output.status.success(), "{call:?}: {output:?}");
        }
        assert!(OUTPUTS.iter().all(|name| path(name).is_file()));
        assert!(folder.command(&["view", "--steps", "1"]).arg(path("level.json")).output().unwrap().status.success());
        assert!(folder.path("").join(path("level.json.html").file_name().unwrap()).is_file());
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_no_output() {
    let [clean, from_windows] = [("", "\n"), ("\u{feff}", "\r\n")].map(|(mark, line_end)| {
        let folder = Folder::with_level();
        let text = fs::read_to_string(folder.path("art/level.gltf")).unwrap().replace(',', &format!(",{line_end}"));
        fs::write(folder.path("art/level.gltf"), format!("{mark}{text}{line_end}")).unwrap();
        for call in CALLS {
            assert!(
                folder.command(call).current_dir(folder.path("art")).output().unwrap().status.success(),
                "{call:?}"
            );
        }
        // A page holds the times of its steps.
        let files = OUTPUTS.iter().filter(|&&name| name != "page.html");
        files.map(|name| fs::read(folder.path("art").join(name)).unwrap()).collect::<Vec<_>>()
    });
    assert_eq!(clean, from_windows);
}

#[test]
fn a_closed_pipe_changes_no_exit_code_and_adds_no_message() {
    let folder = Folder::with_level();
    let others: [(&[&str], _); 6] = [
        (&["--help"], 0),
        (&["--version"], 0),
        (&["run", "--help"], 0),
        (&["diff", "level.json", "run.snapshot"], 1),
        (&["run", "absent"], 2),
        (&["run", "--no-such-flag"], 2),
    ];
    let closed = || io::pipe().unwrap().1;
    for (call, code) in CALLS.map(|call| (call, 0)).into_iter().chain(others) {
        let mut command = folder.command(call);
        command.current_dir(folder.path("art"));
        let usual = command.output().unwrap();
        let without_output = command.stdout(closed()).output().unwrap();
        assert_eq!((without_output.status.code(), without_output.stderr), (Some(code), usual.stderr), "{call:?}");
        assert_eq!(command.stderr(closed()).status().unwrap().code(), Some(code), "{call:?}");
    }
}

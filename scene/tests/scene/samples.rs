//! The scenes that users start from are sound.

use std::fs;

use detent_scene::load_file;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[test]
fn the_examples_run_without_warnings() {
    let paths = fs::read_dir(format!("{ROOT}/examples/scenes")).unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect();
    assert!(files.len() >= 3);
    for path in files {
        let mut scene = load_file(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        assert!((0..120).all(|_| scene.step().unwrap().is_empty()), "{}", path.display());
    }
}

//! The scenes that users start from are sound.

use std::fs;

use detent_scene::load_file;

use crate::support::load;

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

#[test]
fn the_scenes_in_the_reference_load() {
    let read = |name| fs::read_to_string(format!("{ROOT}/docs/{name}.md")).unwrap();
    let page = read("scenes") + &read("scene-controllers");
    let samples: Vec<_> = page.split("```").filter_map(|block| block.strip_prefix("json")).collect();
    assert!(samples.len() >= 2);
    for sample in samples {
        assert!(load(sample).world.body_count() > 0, "{sample}");
    }
}

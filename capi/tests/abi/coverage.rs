//! Keeps the tests and the docs in step with the header.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn symbols(text: &str) -> BTreeSet<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| word.starts_with("detent_") && !word.ends_with('_')).collect()
}

fn declarations() -> String {
    let header = read("../include/detent.h");
    header.lines().filter(|line| line.starts_with(['D', 'c'])).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_written_test_calls_every_function() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/abi")).unwrap();
    let paths = files.map(|file| file.unwrap().path()).filter(|path| !path.ends_with("every_argument.rs"));
    let (tests, declarations) = (paths.map(read).collect::<String>(), declarations());
    let (tested, declared) = (symbols(&tests), symbols(&declarations));
    assert!(declared.contains("detent_world_step"));
    assert_eq!(declared.difference(&tested).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn the_docs_name_only_functions_that_exist() {
    let (docs, declarations) = (read("../include/detent.h") + &read("../docs/c-api.md"), declarations());
    assert_eq!(symbols(&docs).difference(&symbols(&declarations)).collect::<Vec<_>>(), [&""; 0]);
}

//! The tutorial's page holds this game, and says what it prints.

use std::process::Command;

const PAGE: &str = include_str!("../../../docs/tutorial.md");

fn samples(language: &str) -> Vec<&str> {
    PAGE.split("```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_page_has_the_whole_game() {
    assert_eq!(samples("rust").join("\n"), include_str!("../src/main.rs"));
    assert_eq!(samples("json"), [include_str!("../level.json"), include_str!("../shot.json")]);
}

#[test]
fn the_game_prints_what_the_page_says() {
    let output = Command::new(env!("CARGO_BIN_EXE_tutorial")).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(text.contains("a bang") && text.contains("a thud") && text.ends_with(samples("text")[0]), "{text}");
}

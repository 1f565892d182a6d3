//! What functions become as Blueprint nodes, and what Unreal could not take.

use anyhow::Result;
use detent_codegen::model::Api;
use detent_codegen::outputs::{OUTPUTS, Source};
use detent_codegen::parse::{self, Topic};
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// All of the plugin's generated text.
fn generate(api: &Api) -> Result<String> {
    let output = OUTPUTS.iter().find(|output| output.name == "the Unreal plugin").unwrap();
    Ok((output.generate)(Source { api, root: &root() })?.into_iter().map(|file| file.text).collect())
}

#[test]
fn only_what_is_cheap_and_changes_nothing_is_pure() {
    let text = generate(&parse::folder(&root().join("capi/src/api")).unwrap()).unwrap();
    let specifiers =
        |title: &str| text.lines().find(|line| line.contains(&format!("DisplayName = \"{title}\""))).unwrap();
    for (title, is_pure) in [
        ("Add (Detent Fix128)", true),
        ("Get Pose (Detent Body)", true),
        ("Random U32 (Detent World)", false),
        ("Next U64 (Detent Rng)", false),
        ("Create Box (Detent Shape)", false),
        ("Get Bodies (Detent World)", false),
        ("Update (Detent Session)", false),
    ] {
        assert_eq!(specifiers(title).contains("BlueprintPure"), is_pure, "{title}");
    }
    assert!(specifiers("Mul (Detent Quat)").contains("CompactNodeTitle = \"*\""));
    assert!(specifiers("Parse (Detent Fix128)").contains("BlueprintAutocast"));
    assert!(!specifiers("From Double (Detent Fix128)").contains("BlueprintAutocast"));
    assert!(specifiers("Cast Ray (Detent World)").contains("AutoCreateRefTerm = \"Ray,Filter,IgnoredBodies\""));
}

#[test]
fn what_unreal_would_refuse_is_an_error() {
    let doc = "#[doc = \"A.\"]";
    let with_value = |name: &str, value: u32| {
        format!(
            "{doc} #[repr(transparent)] pub struct DetentA(pub u32); impl DetentA {{ {doc} pub const {name}: Self = Self({value}); }}"
        )
    };
    for (source, cause) in [
        (with_value("ONE", 1), "needs an enum to have a zero"),
        (with_value("TRUE", 0), "Unreal reserves `True`"),
        (format!("{doc} pub fn f(set_up: u32, setup: u32) {{}}"), "would see `Setup` twice"),
        (format!("{doc} pub fn get_message() {{}}"), "Unreal reserves `GetMessage`"),
        (format!("{doc} #[repr(C)] pub struct DetentA {{ {doc} pub x: [u32; 2] }}"), "no type for the array `x`"),
    ] {
        let api = parse::topics(&[Topic::new("topic", &source).unwrap()]).unwrap();
        let error = generate(&api).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{source}: {error:#}");
    }
}

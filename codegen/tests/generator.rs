//! The model that the generator builds, what it refuses, and its check of the committed files.

use detent_codegen::model::{Api, Delivery, Field, Growth, Passing, TypeKind};
use detent_codegen::parse::{self, Topic};
use detent_codegen::{Mode, baseline, run};
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn real_api() -> Api {
    parse::folder(&root().join("capi/src/api")).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

#[test]
fn the_committed_files_are_fresh() {
    assert_eq!(run(&root(), Mode::Check).unwrap(), [""; 0], "run `cargo run -p detent-codegen`");
}

#[test]
fn a_new_function_reaches_every_language() {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("workspace-{}", std::process::id()));
    ["capi", "codegen", "promises"].iter().for_each(|folder| copy_folder(&root().join(folder), &copy.join(folder)));
    fs::copy(root().join("rustfmt.toml"), copy.join("rustfmt.toml")).unwrap();
    run(&copy, Mode::Write).unwrap();
    let topic = copy.join("capi/src/api/vec3.rs");
    let addition = "/// Hums.\npub fn vec3_hum(vector: &DetentVec3) -> u32 { 0 }";
    fs::write(&topic, fs::read_to_string(&topic).unwrap() + addition).unwrap();
    let hums = |path: &String| fs::read_to_string(copy.join(path)).unwrap().contains("/// Hums.");

    let stale = run(&copy, Mode::Check).unwrap();
    assert!(stale.contains(&"capi/src/ffi.rs".into()) && !stale.iter().any(hums));
    let written = run(&copy, Mode::Write).unwrap();
    let mentions = |path: &String| fs::read_to_string(copy.join(path)).unwrap().contains("vec3_hum");
    for folder in [
        "capi/src",
        "include",
        "promises",
        "conformance",
        "sdk-cpp",
        "sdk-csharp",
        "sdk-swift",
        "sdk-kotlin",
        "unreal-plugin",
    ] {
        assert!(written.iter().any(|path| path.starts_with(folder) && mentions(path)), "{folder}");
    }
    assert_eq!(run(&copy, Mode::Check).unwrap(), [""; 0]);
    fs::remove_dir_all(copy).unwrap();
}

/// The lines that a change adds to the baseline, or its refusal.
fn judge(change_api: fn(&mut Api), (from, to): (&str, &str)) -> Result<String, String> {
    let read = |path| fs::read_to_string(root().join(path)).unwrap();
    let (mut api, promised) = (real_api(), read(baseline::PATH));
    change_api(&mut api);
    let extended = baseline::extend(&promised, &api, &read("include/detent.h").replacen(from, to, 1));
    extended.map(|text| text.strip_prefix(&promised).unwrap().into()).map_err(|error| error.to_string())
}

fn parts_of<'a>(api: &'a mut Api, name: &str) -> (&'a mut Vec<Field>, &'a mut Option<u32>) {
    match &mut api.types.iter_mut().find(|definition| definition.name == name).unwrap().kind {
        TypeKind::Struct { fields, first_size, .. } => (fields, first_size),
        _ => panic!("{name} is no struct"),
    }
}

fn add_field(api: &mut Api, name: &str) {
    let fields = parts_of(api, name).0;
    fields.push(Field { name: "more".into(), ..fields[0].clone() });
}

#[test]
fn the_baseline_refuses_a_change_of_a_symbol_a_signature_or_a_value() {
    for (change, broken) in [
        ((" detent_world_step(", " detent_world_advance("), "DetentStatus detent_world_step(DetentWorld world, "),
        (("detent_rng_from_seed(uint64_t", "detent_rng_from_seed(uint32_t"), "detent_rng_from_seed(uint64_t seed, "),
        (("define DETENT_BODY_TYPE_STATIC 1", "define DETENT_BODY_TYPE_STATIC 7"), "DETENT_BODY_TYPE_STATIC 1"),
        (("typedef uint32_t DetentStatus", "typedef uint8_t DetentStatus"), "typedef uint32_t DetentStatus;"),
        (("char *detent_last_error_message", "char *detent_message"), "const char *detent_last_error_message(void);"),
    ] {
        assert!(judge(|_| {}, change).unwrap_err().contains(broken), "{change:?}");
    }
}

#[test]
fn the_baseline_lets_only_a_growable_struct_change_and_only_at_its_end() {
    let judge = |change| judge(change, ("", ""));
    assert!(judge(|api| parts_of(api, "Vec3").0.swap(0, 1)).unwrap_err().contains("Vec3.x is DetentFix128 at 0..16"));
    assert!(judge(|api| add_field(api, "Spring")).unwrap_err().contains("DetentSpring has 40 bytes"));
    assert!(judge(|api| *parts_of(api, "Energy").1 = Some(80)).unwrap_err().contains("Energy grows from 64 bytes"));
    assert!(judge(|api| add_field(api, "Energy")).unwrap().starts_with("DetentEnergy.more is DetentFix128 at "));
}

#[test]
fn functions_know_their_owner_and_their_receiver() {
    let api = real_api();
    let describe = |name| {
        let function = api.functions.iter().find(|function| function.name == name).unwrap();
        (function.owner.as_deref(), function.method.as_str(), function.receiver)
    };
    assert_eq!(describe("body_apply_impulse"), (Some("Body"), "apply_impulse", Some(1)));
    assert_eq!(describe("world_create_body"), (Some("World"), "create_body", Some(0)));
    assert_eq!(describe("body_def_default"), (Some("BodyDef"), "default", None));
    assert_eq!(describe("get_version"), (None, "get_version", None));
}

#[test]
fn functions_know_how_their_values_travel() {
    let api = real_api();
    let function = api.functions.iter().find(|function| function.name == "body_create_collider").unwrap();
    let passings: Vec<_> = function.parameters.iter().map(|parameter| parameter.passing).collect();
    assert_eq!(passings, [Passing::Exclusive, Passing::Value, Passing::Shared, Passing::Definition]);
    assert_eq!(function.output.as_ref().unwrap().delivery, Delivery::Value);
}

#[test]
fn types_know_their_kind() {
    let api = real_api();
    let kind = |name| &api.types.iter().find(|definition| definition.name == name).unwrap().kind;
    assert!(matches!(kind("World"), TypeKind::Resource));
    assert!(matches!(kind("Body"), TypeKind::Handle));
    assert!(
        matches!(kind("BodyType"), TypeKind::Enum { values } if values[1].name == "STATIC" && values[1].value == 1)
    );
    assert!(matches!(kind("AxisLocks"), TypeKind::Flags { .. }));
    assert!(matches!(kind("BodyDef"), TypeKind::Struct { growth: Growth::Definition, .. }));
}

#[test]
fn what_the_model_cannot_express_is_an_error() {
    let grows =
        "#[doc = \"A.\"] #[repr(C)] pub struct DetentA { #[doc = \"X.\"] pub x: u32 } impl Growable for DetentA {}";
    for (source, cause) in [
        (
            "pub fn f(speed: Speed) {}",
            "in topic.rs: in the function `f`: in the parameter `speed`: unknown type `Speed`",
        ),
        ("pub fn f() -> DetentB {}", "unknown type `DetentB`"),
        ("pub fn f(count: usize) {}", "unknown type `usize`"),
        ("pub fn f() -> Option<u32> {}", "only a struct that can grow may be optional"),
        ("pub fn f() -> OneEach<u32> {}", "needs an array parameter"),
        ("pub fn f() {}", "needs a doc comment"),
        ("#[doc = \"A */ B.\"] pub fn f() {}", "would break C's"),
        ("pub fn f(a: DetentA) {}", "cannot be passed by value"),
        ("pub fn f(a: &DetentA) {}", "needs a `size` field"),
        ("pub fn f(x: &mut u32) -> Vec<u8> {}", "cannot both change something and return a list"),
        ("pub enum DetentB { X }", "C may pass any number"),
        ("pub struct DetentB { pub x: u32 }", "repr(C)"),
        ("#[repr(C)] pub struct B { pub x: u32 }", "must start with `Detent`"),
        ("#[repr(C)] pub struct DetentB { pub a: DetentA }", "would move the fields after it"),
        ("impl Definition for DetentA {}", "must start with `size: u32`"),
    ] {
        let error = parse::topics(&[Topic::new("topic", &format!("{grows} {source}")).unwrap()]).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{source}: {error:#}");
    }
}

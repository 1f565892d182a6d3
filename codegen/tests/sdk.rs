//! How functions become members of classes, and how their docs are respelt.

use detent_codegen::model::Room;
use detent_codegen::parse::{self, Topic};
use detent_codegen::sdk::{Class, ClassKind, Member, Origin, Role, Sdk, Spelling};
use std::path::Path;

const SHOUTING: Spelling = Spelling { separator: "::", field: str::to_uppercase, ..Spelling::PLAIN };

fn real_sdk() -> Sdk {
    let api = parse::folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../capi/src/api")).unwrap();
    Sdk::new(&api, &SHOUTING).unwrap()
}

fn class<'a>(sdk: &'a Sdk, name: &str) -> &'a Class {
    sdk.classes.iter().find(|class| class.name == name).unwrap()
}

fn member<'a>(sdk: &'a Sdk, function: &str) -> &'a Member {
    sdk.classes.iter().flat_map(|class| &class.members).find(|member| member.function == function).unwrap()
}

#[test]
fn members_know_their_role() {
    let sdk = real_sdk();
    for (function, role) in [
        ("world_create", Role::Constructor),
        ("world_destroy", Role::Destructor),
        ("world_create_body", Role::Method),
        ("shape_create_box", Role::Static),
        ("body_def_default", Role::Default),
        ("fix128_pi", Role::Constant),
    ] {
        assert_eq!(member(&sdk, function).role, role, "{function}");
    }
    let origins: Vec<_> = member(&sdk, "body_apply_impulse").parameters.iter().map(|it| it.origin).collect();
    assert_eq!(origins, [Origin::World, Origin::This, Origin::Caller]);
    assert_eq!(class(&sdk, "Snapshot").members[0].name, "has_signature");
    assert_eq!(class(&sdk, "Library").kind, ClassKind::Namespace);
}

#[test]
fn only_plain_values_are_properties() {
    let sdk = real_sdk();
    for (function, property) in [
        ("body_get_pose", Some("pose")),
        ("body_set_pose", Some("pose")),
        ("body_is_valid", Some("is_valid")),
        ("body_get_velocity_at_point", None),
        ("body_get_def", None),
        ("world_get_rng", None),
        ("world_get_bodies", None),
        ("world_set_simd", None),
    ] {
        assert_eq!(member(&sdk, function).property.as_deref(), property, "{function}");
    }
}

#[test]
fn a_definition_hides_its_size_and_the_flags_of_optional_fields() {
    let sdk = real_sdk();
    let fields = &class(&sdk, "BodyDef").fields;
    let optional: Vec<_> = fields.iter().filter(|it| it.is_optional).map(|it| it.field.name.as_str()).collect();
    assert_eq!(optional, ["mass", "center_of_mass", "inertia", "sleep_speed"]);
    assert!(fields.iter().all(|it| it.field.name != "size" && !it.field.name.starts_with("has_")));
    assert_eq!(class(&sdk, "Capabilities").fields[1].field.name, "has_threads");
}

#[test]
fn docs_lose_what_is_only_for_c() {
    let sdk = real_sdk();
    assert_eq!(class(&sdk, "BodyDef").docs, ["Describes a body."]);
    assert_eq!(member(&sdk, "vec3_lerp").docs, ["`Fix128::lerp` of each component."]);
    assert_eq!(member(&sdk, "body_get_user_data").docs, ["A body's `USER_DATA`."]);
    assert!(member(&sdk, "snapshot_get_attachment").docs[0].ends_with("or `Status::NOT_FOUND`."));
}

#[test]
fn what_no_sdk_can_express_is_an_error() {
    let handle = "#[doc = \"A.\"] #[repr(C)] pub struct DetentA { #[doc = \"Bits.\"] pub bits: u64 }";
    for (source, cause) in [
        ("#[doc = \"See `detent_gone`.\"] pub fn f() {}", "no SDK has `detent_gone`"),
        ("#[doc = \"F.\"] pub fn f(a: DetentA) {}", "a handle needs a parameter for its world"),
    ] {
        let api = parse::topics(&[Topic::new("topic", &format!("{handle} {source}")).unwrap()]).unwrap();
        let error = Sdk::new(&api, &Spelling::PLAIN).unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{source}: {error:#}");
    }
}

#[test]
fn a_query_needs_no_filter_and_makes_room_for_its_answer() {
    let sdk = real_sdk();
    let optional = |function| -> Vec<_> {
        member(&sdk, function).parameters.iter().filter(|it| it.has_default).map(|it| &*it.parameter.name).collect()
    };
    assert_eq!(optional("world_cast_shape"), ["filter", "ignored_bodies"]);
    assert_eq!(optional("world_create_field_for_bodies"), ["def"]);
    assert_eq!(optional("tick_emit"), ["data"]);
    assert_eq!(optional("world_set_game_data"), [""; 0]);

    let room = |function| member(&sdk, function).output.as_ref().unwrap().room.as_ref();
    assert!(matches!(room("world_cast_rays"), Some(Room::OneEach(array)) if array == "rays"));
    assert!(matches!(room("body_scan_lidar"), Some(Room::Counted(counter)) if counter.name == "lidar"));
    assert!(matches!(room("world_overlap_box"), Some(Room::Few(_))));
    assert!(room("world_get_bodies").is_none());
}

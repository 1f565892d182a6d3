//! Each stated limit from both sides. The ignored tests take minutes or gigabytes: `ci/limits` runs them.

use detent_core::World;
use detent_core::limits::MAX_OBJECTS;
use detent_core::math::Pose;
use detent_scene::limits::*;
use detent_scene::{Prefab, Scene, SceneError, keys};
use serde_json::{Value, json};
use std::fs::{File, remove_file};
use std::io::{Read, Write, repeat};

use crate::gltf::support::{file, glb, with_list};
use crate::support::{BALL, assert_resumes_and_rewinds, stepped, with_body, with_fields};

/// What is made with the limit, once one more has been refused in words that hold `cause`.
#[track_caller]
fn at_limit<T>(limit: u64, cause: &str, attempt: impl Fn(u64) -> Result<T, SceneError>) -> T {
    let refusal = attempt(limit + 1).err().expect(cause).to_string();
    assert!(refusal.contains(cause), "{refusal}");
    attempt(limit).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn nesting() {
    let text = at_limit(MAX_NESTING as u64, "nested", |depth| {
        let [open, close] = ["[", "]"].map(|bracket| bracket.repeat(depth as usize - 1));
        let text = with_fields(&format!(r#""extras": {open}{close}"#));
        detent_scene::load(text.as_bytes()).map(|_| text)
    });
    assert_resumes_and_rewinds(&text, 1);
}

#[test]
fn the_last_prefab_gives_a_key_to_each_of_the_most_parts() {
    let with_ids = |count: u64| {
        let bodies: Vec<_> = (0..count).map(|id| json!({"user_data": id})).collect();
        with_fields(&format!(r#""bodies": {}"#, Value::from(bodies)))
    };
    let last = MAX_PREFABS - 1;
    at_limit(last.into(), "below 4096", |number| Prefab::load(with_ids(1).as_bytes(), number as u32));
    let prefab = at_limit(MAX_PREFAB_IDS.into(), "4096 different", |ids| Prefab::load(with_ids(ids).as_bytes(), last));
    let mut world = World::default();
    let instance = prefab.spawn(&mut world, Pose::IDENTITY, 0).unwrap();
    assert_eq!(keys::prefab_number(instance), Some(last));
    for (body, id) in world.bodies().zip(0..MAX_PREFAB_IDS) {
        assert_eq!(world.body_user_data(body).ok(), prefab.key(instance, id.into()));
    }
    assert_eq!(world.body_count(), MAX_PREFAB_IDS as usize);
}

#[test]
fn the_limits_of_a_gltf_joint() {
    let scene = at_limit(MAX_GLTF_JOINT_PARTS as u64, "at most 32 limits", |count| {
        let limits = vec![json!({"linearAxes": [1], "min": -1, "max": 1}); count as usize];
        let nodes = file(json!([{"joint": {"connectedNode": 1, "joint": 0}}, {"motion": {}}]));
        detent_scene::load(with_list(nodes, "physicsJoints", json!([{"limits": limits}])).to_string().as_bytes())
    });
    let scene = stepped(scene, 90);
    let hanging = scene.world.moving_bodies().next().unwrap();
    assert!((scene.world.body_state(hanging).unwrap().position.y.to_f64() + 1.0).abs() < 0.01);
}

fn assert_goes_on(scene: Scene) {
    let scene = stepped(scene, 1);
    let (snapshot, checksum) = (scene.snapshot().unwrap(), stepped(scene, 1).world.checksum());
    assert_eq!(stepped(detent_scene::load(&snapshot).unwrap(), 1).world.checksum(), checksum);
}

/// It is all bodies, as a large level is.
#[test]
#[ignore = "heavy"]
fn scene_bytes() {
    const BODIES: usize = MAX_OBJECTS as usize;
    let post = |index: usize| {
        let pose =
            format!(r#""position": [{index}.5, 0.125, 0.125], "rotation": [0.000000, 0.600000, 0.000000, 0.800000]"#);
        format!(
            r#"{{"name": "the post with the number {index}", "type": "static", {pose}, "colliders": [{{{BALL}}}]}}"#
        )
    };
    let text = with_fields(&format!(r#""bodies": [{}]"#, (0..BODIES).map(post).collect::<Vec<_>>().join(",")));
    assert!(text.len() as u64 > MAX_SCENE_BYTES * 3 / 4);
    let scene = at_limit(MAX_SCENE_BYTES, "268435456", |size| {
        detent_scene::load_reader(text.as_bytes().chain(repeat(b' ')).take(size), 0)
    });
    assert_eq!(stepped(scene, 1).world.body_count(), BODIES);
}

/// As many bodies as fit, which is more than a world holds.
#[test]
#[ignore = "heavy"]
fn scene_bytes_of_empty_bodies() {
    let room = MAX_SCENE_BYTES as usize - with_body("").len();
    let text = with_fields(&format!(r#""bodies": [{}{{}}]"#, "{},".repeat(room / 3)));
    let refusal = detent_scene::load(text.as_bytes()).expect_err("it loaded").to_string();
    assert!(refusal.contains("1048576"), "{refusal}");
}

/// The file is sparse. Its length is a multiple of 4, as the format demands.
#[test]
#[ignore = "heavy"]
fn glb_bytes() {
    let (mut bytes, size) = (glb(&file(json!([{"motion": {}}])), &[]), MAX_GLB_BYTES / 4 * 4);
    let length = bytes.len();
    bytes[8..12].copy_from_slice(&(size as u32).to_le_bytes());
    bytes[length - 8..length - 4].copy_from_slice(&(size as u32 - length as u32).to_le_bytes());
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/largest.glb");
    let mut sparse = File::create(path).unwrap();
    sparse.write_all(&bytes).unwrap();
    assert_goes_on(at_limit(size, "4294967295", |asked| {
        sparse.set_len(asked.next_multiple_of(4)).unwrap();
        detent_scene::load_file(path)
    }));
    remove_file(path).unwrap();
}

/// A square of ground, with spare vertices to make up the number. Its one primitive counts too.
#[test]
#[ignore = "heavy"]
fn gltf_elements() {
    const SIDE: u32 = 1_548;
    let cells = (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE != SIDE - 1);
    let indices: Vec<u32> = cells.flat_map(|at| [at, at + SIDE, at + 1, at + 1, at + SIDE, at + SIDE + 1]).collect();
    assert_goes_on(at_limit(MAX_GLTF_ELEMENTS, "16777216 vertices and indices", |elements| {
        let vertices = elements as u32 - indices.len() as u32 - 1;
        let positions = (0..vertices).flat_map(|at| [at % SIDE, 0, at / SIDE]).map(|it| (it as f32).to_bits());
        let chunk: Vec<u8> = positions.chain(indices.iter().copied()).flat_map(u32::to_le_bytes).collect();
        let mut level = file(json!([{"collider": {"geometry": {"mesh": 0}}}]));
        level["meshes"] = json!([{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}]);
        level["accessors"] = json!([
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": vertices},
            {"bufferView": 0, "componentType": 5125, "type": "SCALAR", "count": indices.len(), "byteOffset": 12 * vertices},
        ]);
        level["bufferViews"] = json!([{"buffer": 0, "byteLength": chunk.len()}]);
        level["buffers"] = json!([{"byteLength": chunk.len()}]);
        detent_scene::load(&glb(&level, &chunk))
    }));
}

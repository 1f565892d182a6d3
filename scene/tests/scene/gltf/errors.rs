//! Files that are refused.

use detent_core::math::Rng;
use serde_json::{Value, json};

use super::support::*;

fn yard() -> Value {
    serde_json::from_str(YARD).unwrap()
}

/// In the pointer, `@` stands for the physics extension.
fn yard_with(pointer: &str, value: Value) -> Value {
    let (mut file, pointer) = (yard(), pointer.replace('@', &format!("extensions/{PHYSICS}")));
    let (parent, last) = pointer.rsplit_once('/').unwrap();
    let parent = file.pointer_mut(parent).unwrap();
    match last.parse::<usize>() {
        Ok(index) => parent[index] = value,
        Err(_) => parent[last] = value,
    }
    file
}

#[test]
fn an_index_out_of_range_is_named() {
    let cases = [
        ("/scene", "scene:"),
        ("/scenes/0/nodes/1", "scenes[0].nodes[1]:"),
        ("/nodes/2/children/0", "nodes[2].children[0]:"),
        ("/nodes/1/mesh", "nodes[1].mesh:"),
        ("/nodes/0/@/collider/geometry/shape", "collider.geometry.shape:"),
        ("/nodes/1/@/collider/geometry/node", "collider.geometry.node:"),
        ("/nodes/0/@/collider/physicsMaterial", "collider.physicsMaterial:"),
        ("/nodes/10/@/trigger/collisionFilter", "trigger.collisionFilter:"),
        ("/nodes/7/@/joint/connectedNode", "joint.connectedNode:"),
        ("/nodes/7/@/joint/joint", "joint.joint:"),
        ("/@/physicsJoints/0/limits/0/linearAxes/0", "limits[0].linearAxes:"),
        ("/@/physicsJoints/0/drives/0/axis", "drives[0].axis:"),
        ("/meshes/0/primitives/0/indices", "primitives[0].indices:"),
        ("/meshes/0/primitives/0/attributes/POSITION", "attributes.POSITION:"),
        ("/accessors/0/bufferView", "accessors[0].bufferView:"),
        ("/bufferViews/1/buffer", "bufferViews[1].buffer:"),
    ];
    for (pointer, place) in cases {
        assert_refused(&yard_with(pointer, json!(99)), &[place, "index 99 is out of range"]);
    }
    assert_refused(&yard_with("/accessors/0/count", json!(5)), &["indices: index 5 is out of range"]);
    assert_refused(&yard_with("/accessors/0/count", json!(7)), &["accessors[0]: ends at byte 84"]);
}

#[test]
fn the_nodes_must_make_a_tree() {
    assert_refused(&yard_with("/nodes/3/children", json!([2])), &["a cycle of nodes: nodes[2] is its own ancestor"]);
    assert_refused(&yard_with("/nodes/0/children", json!([0])), &["nodes[0].children: makes a cycle"]);
    assert_refused(&yard_with("/nodes/0/children", json!([3])), &["already a child of nodes[0]"]);
}

#[test]
fn a_chain_of_nodes_may_be_very_long() {
    let links = (1..20_000).map(|next| json!({"children": [next], "translation": [1, 0, 0]}));
    assert_eq!(position(&load(&file(links.chain([json!({"motion": {}})]).collect())), 19_999), [19_999.0, 0.0, 0.0]);
}

#[test]
fn only_extensions_beyond_looks_are_refused() {
    let requiring = |name: &str| yard_with("/extensionsRequired", json!([PHYSICS, name]));
    for name in ["KHR_materials_unlit", "KHR_texture_basisu", "KHR_lights_punctual", "EXT_texture_webp"] {
        assert_eq!(load(&requiring(name)).world.checksum(), load(&yard()).world.checksum());
    }
    for name in ["KHR_draco_mesh_compression", "ACME_magnets"] {
        assert_refused(&requiring(name), &["extensionsRequired", name]);
    }
    assert_refused(&yard_with("/asset/version", json!("1.0")), &["asset.version"]);
    let unknown = yard_with("/extensions/KHR_implicit_shapes/shapes/1/type", json!("teapot"));
    assert_refused(&unknown, &["shapes[1].type", "teapot"]);
}

#[test]
fn a_bad_value_is_named_by_its_place_in_the_gltf_file() {
    let cases = [
        (
            "/nodes/2/@/motion/mass",
            json!(-1),
            "nodes[2].extensions.KHR_physics_rigid_bodies.motion.mass: must be between",
        ),
        ("/nodes/2/@/motion/mass", json!("heavy"), "motion.mass: must be a number"),
        ("/nodes/2/@/motion/linearVelocity", json!([1e5, 0, 0]), "nodes[2]: its velocity"),
        ("/nodes/2/translation", json!([1, 2]), "nodes[2].translation: must hold 3 numbers"),
        ("/nodes/2/rotation", json!([0, 0, 0, 0]), "nodes[2].rotation: must not be zero"),
        ("/nodes/0/scale", json!([1e5, 1, 1]), "nodes[0].extensions.KHR_physics_rigid_bodies.collider: its shape"),
        ("/nodes/1/scale", json!([1e5, 1, 1]), "nodes[1].extensions.KHR_physics_rigid_bodies.collider: its vertices"),
        ("/nodes/9/translation", json!([0, 1e5, 0]), "nodes[7].extensions.KHR_physics_rigid_bodies.joint: its anchors"),
        ("/@/physicsJoints/0/limits/2/min", json!(3), "limits[2]: has a \"min\" of 3"),
        ("/@/physicsMaterials/0/frictionCombine", json!("a\nb"), "frictionCombine: unknown variant `a b`"),
    ];
    for (pointer, value, message) in cases {
        assert_refused(&yard_with(pointer, value), &[message]);
    }
}

#[test]
fn a_small_file_cannot_ask_for_huge_work() {
    let zeros = json!({"componentType": 5126, "count": 16_000_000, "type": "VEC3"});
    assert_refused(&yard_with("/accessors/0", zeros), &["accessors[0]: has no \"bufferView\""]);
    assert_refused(&yard_with("/accessors/0/count", json!(u32::MAX)), &["more than 16777216 vertices and indices"]);
    assert_refused(&yard_with("/@/physicsJoints/0/limits", json!(vec![json!({}); 33])), &["at most 32 limits"]);
    let systems: Vec<_> = (0..64).map(|it| it.to_string()).collect();
    assert_refused(&yard_with("/@/collisionFilters/0/collisionSystems", json!(systems)), &["more than 63"]);
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Number(_) => found.push(value),
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        _ => {}
    }
}

#[test]
fn extreme_numbers_load_or_are_refused() {
    let extremes = [0.0, -1.0, 1.0, 2.0, 1e-20, 1e-9, 1e-4, 9e3, 9e5, -9e5, 9e8, 9e11, -9e17, 3e38];
    let motion =
        json!({"mass": 2, "centerOfMass": [0, 1, 0], "inertiaDiagonal": [1, 2, 3], "inertiaOrientation": [1, 2, 3, 4]});
    let (mut rng, mut loaded) = (Rng::new(8), 0);
    for _ in 0..500 {
        let (mut file, mut found) = (yard_with("/nodes/8/@/motion", motion.clone()), Vec::new());
        numbers(&mut file, &mut found);
        let mut at = rng.next_u32() as usize;
        for _ in 0..1 + rng.next_u32() % 4 {
            at = (at + rng.next_u32() as usize % 4) % found.len();
            *found[at] = json!(extremes[rng.next_u32() as usize % extremes.len()]);
        }
        if let Ok(mut scene) = detent_scene::load(file.to_string().as_bytes()) {
            scene.step().unwrap();
            loaded += 1;
        }
    }
    assert!((50..450).contains(&loaded), "{loaded}");
}

#[test]
fn a_misspelt_field_of_the_physics_is_noted_with_its_line_and_column() {
    let notes = |motion: &str| {
        let node = format!(r#"{{"camera": 0, "extensions": {{"{PHYSICS}": {{"motion": {{{}{motion}}}}}}}}}"#, "\r\n");
        let text = format!(r#"{}{{"asset": {{"version": "2.0"}}, "nodes": [{{}}, {node}]}}"#, '\u{feff}');
        let scene = detent_scene::load(text.as_bytes()).unwrap();
        scene.notes().iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let note =
        format!("nodes[1].extensions.{PHYSICS}.motion.mas: is an unknown field, and is left out (line 2, column 17)");
    assert_eq!(notes(r#""extras": "é箱", "mas": 2"#), [note]);
    assert_eq!(notes(&[r#""m\u0061s": 2"#; 500].join(",")).len(), 10);
}

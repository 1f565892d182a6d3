//! glTF files give the worlds that the Rust reader does.

use crate::calls::vec3;
use bytemuck::cast;
use detent::api::*;
use std::ffi::CString;
use std::fs;
use std::path::Path;

const YARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/gltf/yard.gltf");

/// A triangle without physics.
const LEVEL: &str = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [1]}],
    "nodes": [{}, {"mesh": 0, "translation": [1, 2, 3]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "level.bin", "byteLength": 36}]}"#;

fn c_path(path: &Path) -> CString {
    CString::new(path.to_str().unwrap()).unwrap()
}

#[test]
fn each_body_has_its_node_and_name_and_a_conversion_has_the_same_hash() {
    let (twin, path) = (detent_scene::load_file(YARD).unwrap(), CString::new(YARD).unwrap());
    let file = get!(detent_scene_file_open(path.as_ptr()));
    let world = get!(detent_scene_file_create_world(file));
    let bodies: Vec<DetentSceneBody> = get_list!(detent_scene_file_get_bodies(file, world));
    assert_eq!(bodies.len(), twin.bodies().len());
    for ((body, expected), index) in bodies.iter().zip(twin.bodies()).zip(0..) {
        assert_eq!((cast(body.body), Some(body.node)), (expected.handle.to_bits(), expected.node));
        assert_eq!(Some(get_text!(detent_scene_file_get_body_name(file, index))), expected.name);
    }
    let past_the_end = bodies.len() as u32;
    refused!(detent_scene_file_get_body_name(file, past_the_end, &mut 0, 1) -> out, INVALID_VALUE, "index: ");
    ok!(detent_body_remove(world, bodies[1].body));
    let after: Vec<DetentSceneBody> = get_list!(detent_scene_file_get_bodies(file, world));
    assert_eq!(after[1], DetentSceneBody { body: DetentBody::default(), ..bodies[1] });
    assert_eq!(get_text!(detent_scene_file_get_notes(file)), "");

    let options: DetentLoadOptions = get_sized!(detent_load_options_default());
    let text = get_text!(detent_scene_file_convert(path.as_ptr(), &options));
    let converted = get!(detent_scene_file_create(text.as_ptr(), text.len()));
    assert_eq!([file, converted].map(|file| get!(detent_scene_file_get_hash(file))), [twin.world.checksum(); 2]);
    ok!(detent_world_destroy(world));
    [file, converted].into_iter().for_each(|file| ok!(detent_scene_file_destroy(file)));
}

#[test]
fn a_level_loads_on_request_in_each_engine_s_axes_with_buffers_from_a_folder() {
    let folder = tempfile::TempDir::with_prefix("my уровень 保存 ").unwrap();
    let corners = [0.0_f32, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0];
    fs::write(folder.path().join("level.bin"), corners.map(f32::to_le_bytes).as_flattened()).unwrap();
    fs::write(folder.path().join("level.gltf"), format!("\u{feff}{}", LEVEL.replace('\n', "\r\n"))).unwrap();
    let (path, folder_path) = (c_path(&folder.path().join("level.gltf")), c_path(folder.path()));
    refused!(detent_scene_file_open(path.as_ptr()) -> out, INVALID_SCENE, "static level");

    let mut options = DetentLoadOptions { static_level: true.into(), ..Default::default() };
    for (axes, position) in [
        (DetentGltfAxes::GLTF, vec3(1, 2, 3)),
        (DetentGltfAxes::UNITY, vec3(-1, 2, 3)),
        (DetentGltfAxes::UNREAL, vec3(1, 3, 2)),
    ] {
        options.axes = axes;
        let from_bytes =
            get!(detent_scene_file_create_with(LEVEL.as_ptr(), LEVEL.len(), folder_path.as_ptr(), &options));
        for file in [get!(detent_scene_file_open_with(path.as_ptr(), &options)), from_bytes] {
            let world = get!(detent_scene_file_create_world(file));
            let bodies: Vec<DetentSceneBody> = get_list!(detent_scene_file_get_bodies(file, world));
            let pose: DetentPose = get!(detent_body_get_pose(world, bodies[0].body));
            assert_eq!((pose.position, bodies[0].node, bodies[0].has_node), (position, 1, true.into()));
            assert_eq!(get_text!(detent_scene_file_get_body_name(file, 0)), "");
            ok!(detent_world_destroy(world));
            ok!(detent_scene_file_destroy(file));
        }
    }
    let (bytes, length) = (LEVEL.as_ptr(), LEVEL.len());
    refused!(detent_scene_file_create_with(bytes, length, c"".as_ptr(), &options) -> out, INVALID_SCENE, "buffers[0]");
    options.axes = DetentGltfAxes(3);
    refused!(detent_scene_file_open_with(path.as_ptr(), &options) -> out, INVALID_VALUE, "axes: 3 is not");
}

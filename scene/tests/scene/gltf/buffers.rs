//! Where a file's buffers come from, and how numbers lie in them.

use std::fs;
use std::path::{Path, PathBuf};

use detent_core::Shape;
use detent_scene::{LoadOptions, Scene};
use serde_json::{Value, json};

use super::support::*;

const SQUARE: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]];

fn bytes(points: &[[f32; 3]]) -> Vec<u8> {
    points.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// A strip of two triangles, in a buffer of 48 bytes.
fn strip(uri: Option<&str>) -> Value {
    let mut file = file(json!([{"mesh": 0, "collider": {"geometry": {"node": 0}}}]));
    file["meshes"] = json!([{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}]);
    file["accessors"] = json!([{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}]);
    file["bufferViews"] = json!([{"buffer": 0, "byteLength": 48}]);
    file["buffers"] = json!([uri.map_or(json!({"byteLength": 48}), |uri| json!({"byteLength": 48, "uri": uri}))]);
    file
}

fn triangles(scene: &Scene) -> Vec<[[f64; 3]; 3]> {
    let Shape::Mesh(mesh) = colliders(scene, 0).remove(0).shape else { panic!() };
    let vertices: Vec<_> = mesh.vertices().map(floats).collect();
    mesh.triangles().iter().map(|corners| corners.map(|corner| vertices[corner as usize])).collect()
}

fn expected(corners: [[usize; 3]; 2]) -> [[[f64; 3]; 3]; 2] {
    corners.map(|triangle| triangle.map(|corner| SQUARE[corner].map(f64::from)))
}

/// It holds `outside.bin`, and `level/my data/inside.bin`.
fn folder(name: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&root);
    fs::create_dir_all(root.join("level/my data")).unwrap();
    ["outside.bin", "level/my data/inside.bin"].iter().for_each(|it| fs::write(root.join(it), bytes(&SQUARE)).unwrap());
    root
}

fn open(root: &Path, uri: &str) -> Result<Scene, String> {
    fs::write(root.join("level/file.gltf"), strip(Some(uri)).to_string()).unwrap();
    detent_scene::load_file(root.join("level/file.gltf")).map_err(|error| error.to_string())
}

#[test]
fn a_buffer_may_be_in_the_file_or_below_its_folder() {
    let (root, whole) = (folder("gltf-inside"), detent_scene::load(&glb(&strip(None), &bytes(&SQUARE))).unwrap());
    assert_eq!(triangles(&whole), expected([[0, 1, 2], [1, 3, 2]]));
    let embedded = format!(
        "data:application/gltf-buffer,{}",
        String::from_iter(bytes(&SQUARE).iter().map(|it| format!("%{it:02x}")))
    );
    for uri in
        ["my%20data/inside.bin", "./my data/inside.bin", "my data\\inside.bin", "x/../my data/inside.bin", &embedded]
    {
        assert_eq!(open(&root, uri).unwrap().world.checksum(), whole.world.checksum(), "{uri}");
    }
    let mut options = LoadOptions::default();
    options.folder = Some(root);
    assert_eq!(load_with(&strip(Some("outside.bin")), &options).world.checksum(), whole.world.checksum());
}

#[test]
fn no_buffer_comes_from_anywhere_else() {
    let root = folder("gltf-outside");
    let absolute = root.join("outside.bin").display().to_string();
    let url = format!("file://{absolute}");
    for uri in
        ["../outside.bin", "%2e%2e/outside.bin", "..\\outside.bin", &absolute, &url, "https://example.invalid/a.bin"]
    {
        assert!(open(&root, uri).unwrap_err().contains("is outside the glTF file's folder"), "{uri}");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, root.join("level/link.bin")).unwrap();
        assert!(open(&root, "link.bin").unwrap_err().contains("is a link that is outside"));
    }
    assert_refused(&strip(Some("Cargo.toml")), &["buffers[0]: \"Cargo.toml\" is a file of its own"]);
}

#[test]
fn a_missing_or_short_buffer_is_named() {
    let root = folder("gltf-missing");
    assert!(open(&root, "gone.bin").unwrap_err().starts_with("buffers[0]: \"gone.bin\" is missing"));
    assert!(open(&root, "my data").unwrap_err().ends_with("is not a plain file"));
    assert_refused(&strip(None), &["buffers[0]: is missing"]);
    assert_refused(&strip(Some("data:;base64,AAAA")), &["buffers[0]: is cut short: it has 3 of its 48 bytes"]);
    let whole = glb(&strip(None), &bytes(&SQUARE));
    for length in 4..whole.len() {
        assert!(detent_scene::load(&whole[..length]).unwrap_err().to_string().contains("cut short"));
    }
}

#[test]
fn vertices_may_be_quantized_interleaved_sparse_or_in_a_fan() {
    let mut file = strip(None);
    let sparse = json!({"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 1, "byteOffset": 1}});
    file["accessors"][0] = json!({"bufferView": 0, "byteOffset": 1, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3", "sparse": sparse});
    file["bufferViews"] =
        json!([{"buffer": 0, "byteLength": 16, "byteStride": 4}, {"buffer": 0, "byteOffset": 16, "byteLength": 4}]);
    (file["buffers"][0]["byteLength"], file["meshes"][0]["primitives"][0]["mode"]) = (json!(20), json!(6));
    let data = [[9, 0, 0, 0], [9, 0, 0, 255], [9, 7, 7, 7], [9, 255, 0, 0], [2, 255, 0, 255]];
    assert_eq!(
        triangles(&detent_scene::load(&glb(&file, data.as_flattened())).unwrap()),
        expected([[1, 3, 0], [3, 2, 0]])
    );
}

#[test]
fn a_vertex_must_be_finite() {
    let error = detent_scene::load(&glb(&strip(None), &bytes(&[[f32::NAN; 3]; 4]))).unwrap_err();
    assert!(error.to_string().starts_with("accessors[0]: must hold finite numbers"));
}

//! Conversion, snapshots, static levels and other axes.

use detent_scene::{GltfAxes, LoadOptions, Prefab};
use serde_json::{Value, json};

use super::support::*;
use crate::support::assert_resumes_and_rewinds;

#[test]
fn a_converted_file_is_the_same_scene() {
    let text = detent_scene::convert(YARD.as_bytes(), &Default::default()).unwrap().text;
    let [direct, converted] = [YARD, &text].map(|text| stepped(detent_scene::load(text.as_bytes()).unwrap(), 200));
    assert_eq!((direct.world.checksum(), direct.bodies()), (converted.world.checksum(), converted.bodies()));
    assert_eq!(detent_scene::convert(text.as_bytes(), &Default::default()).unwrap().text, text);
    assert!(detent_scene::convert(&direct.snapshot().unwrap(), &Default::default()).is_err());
    assert!(Prefab::load(text.as_bytes(), 0).is_ok());
    assert!(Prefab::load(YARD.as_bytes(), 0).unwrap_err().to_string().contains("convert this glTF file"));
}

#[test]
fn snapshots_keep_the_nodes() {
    assert_eq!(assert_resumes_and_rewinds(YARD, 10).bodies()[3].node, Some(6));
}

#[test]
fn the_way_that_a_file_is_saved_changes_nothing() {
    let checksum = |bytes: &[u8]| detent_scene::load(bytes).unwrap().world.checksum();
    let from_windows = format!("\u{feff}{}", YARD.replace('\n', "\r\n").replace("\"shape\": 1", "\"shape\": 1.0"));
    assert_eq!(checksum(from_windows.as_bytes()), checksum(YARD.as_bytes()));
    assert_eq!(checksum(&glb(&serde_json::from_str(YARD).unwrap(), &[])), checksum(YARD.as_bytes()));
}

#[test]
fn a_file_without_physics_is_a_level_on_request() {
    let mut level = with_wedge(file(json!([{"name": "sun"}, {"name": "hill", "mesh": 0, "translation": [0, 2, 0]}])));
    assert_refused(&level, &["no node of this glTF file's scene has KHR_physics_rigid_bodies;", "static level"]);
    level["extensionsUsed"] = json!(["OMI_physics_body"]);
    assert_refused(&level, &["Detent does not read OMI_physics_body"]);
    let mut options = LoadOptions::default();
    options.static_level = true;
    let scene = load_with(&level, &options);
    let [hill] = scene.bodies() else { panic!() };
    assert_eq!((hill.node, hill.name.as_deref(), position(&scene, 1)), (Some(1), Some("hill"), [0.0, 2.0, 0.0]));
    assert_near([colliders(&scene, 1)[0].shape.volume().unwrap().to_f64()], [2.0], 1e-6);
    let yard: Value = serde_json::from_str(YARD).unwrap();
    assert_eq!(load_with(&yard, &options).world.checksum(), load(&yard).world.checksum());
}

#[test]
fn other_axes_give_the_mirror_image() {
    let limits = json!([{"linearAxes": [0], "min": -0.1, "max": 0.3}, {"linearAxes": [1], "min": 0.1, "max": 0.1},
        {"angularAxes": [0, 1], "min": 0, "max": 0}, {"angularAxes": [2], "min": -0.2, "max": 0.5}]);
    let drives = json!([{"type": "linear", "mode": "acceleration", "axis": 2, "positionTarget": 1, "stiffness": 30},
        {"type": "angular", "mode": "acceleration", "axis": 2, "velocityTarget": 2, "damping": 9}]);
    let thrown = json!({"mass": 3, "linearVelocity": [1, 2, 3], "angularVelocity": [3, 1, 2], "centerOfMass": [0.1, 0.2, 0.3],
        "inertiaDiagonal": [2, 3, 4], "inertiaOrientation": [1, 2, 3, 4]});
    let nodes = with_wedge(file(json!([
        {"rotation": [1, 2, 3, 9], "joint": {"connectedNode": 1, "joint": 0}},
        {"rotation": [1, 2, 3, 9], "motion": {"linearVelocity": [2, 0, 0]}},
        {"translation": [10, 20, 30], "rotation": [4, 1, 2, 3], "motion": thrown},
        {"translation": [20, 0, 0], "rotation": [0, 1, 0, 3], "scale": [9, 4, 9], "collider": {"geometry": {"mesh": 0}}},
        {"translation": [20, 3, 0], "motion": {}, "collider": ball()},
    ])));
    let file = with_list(nodes, "physicsJoints", json!([{"limits": limits, "drives": drives}]));
    let own = stepped(load(&file), 60);
    type Mirror = fn([f64; 3]) -> [f64; 3];
    let mirrors: [(_, Mirror); 2] =
        [(GltfAxes::Unity, |[x, y, z]| [-x, y, z]), (GltfAxes::Unreal, |[x, y, z]| [x, z, y])];
    for (axes, mirror) in mirrors {
        let mut options = LoadOptions::default();
        options.axes = axes;
        let other = stepped(load_with(&file, &options), 60);
        for node in [1, 2, 4] {
            assert_near(position(&other, node), mirror(position(&own, node)), 0.002);
            assert_near(spin(&other, node), mirror(spin(&own, node)).map(|it| -it), 0.01);
        }
    }
}

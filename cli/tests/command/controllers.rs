//! Joints, characters, vehicles and ragdolls in reports and diffs.

use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn assert_near(value: &Value, expected: f64, tolerance: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() <= tolerance, "{value} is not {expected}");
}

/// A weld holds 100 kg, and is given a strength at tick 5.
fn weld(break_force: u32) -> Value {
    json!({
        "bodies": [{"type": "static"}, {"mass": 100}],
        "joints": [{"type": "fixed", "bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]]}],
        "timeline": [
            {"tick": 5, "op": "set_joint", "joint": 0, "break_force": break_force},
            {"tick": 15, "op": "remove_joint", "joint": 0},
        ],
    })
}

#[test]
fn a_joint_reports_its_load_its_break_and_its_removal() {
    let folder = Folder::new();
    folder.write_scene("weld.json", weld(900));
    let reports = folder.reports("weld.json", &["--steps", "20", "--every", "5", "--sync-test", "3"]);
    let whole = &reports[0]["joints"][0];
    assert_eq!([&whole["type"], &whole["bodies"], &whole["enabled"]], [&json!("fixed"), &json!([0, 1]), &json!(true)]);
    assert_near(&whole["force"][1], 981.0, 10.0);
    let [event] = &reports.iter().flat_map(|it| it["events"].as_array().unwrap()).collect::<Vec<_>>()[..] else {
        panic!("{reports:?}")
    };
    assert_eq!(
        ["tick", "type", "bodies", "joint"].map(|it| event[it].clone()),
        [json!(6), json!("joint_break"), json!([0, 1]), json!(0)]
    );
    assert_eq!((&reports[1]["joints"][0]["enabled"], &reports[3]["joints"]), (&json!(false), &json!([null])));
}

#[test]
fn a_diff_names_a_joints_field() {
    let folder = Folder::new();
    for (name, strength) in [("a", 2000), ("b", 3000)] {
        folder.write_scene(name, weld(strength));
        folder.report(name, &["--steps", "6", "--save", name]);
    }
    assert_eq!(folder.json(&["diff", "a", "b"], 1)["differences"][0]["field"], "joints[0].break_force");
}

#[test]
fn a_character_reports_its_ground() {
    let reports = Folder::new().reports(CHARACTER, &["--steps", "50", "--every", "35"]);
    let [on_step, in_air] = [0, 1].map(|index| &reports[index]["characters"][0]);
    assert_eq!([&on_step["body"], &on_step["ground"]["body"], &on_step["ground"]["collider"]], [5, 2, 0]);
    assert_near(&on_step["position"][1], 0.5, 0.02);
    assert_eq!([&on_step["ground_state"], &in_air["ground_state"]], ["grounded", "airborne"]);
    assert_eq!((&in_air["ground"], &reports[0]["bodies"][5]["name"]), (&Value::Null, &json!("runner")));
}

#[test]
fn a_parked_cars_wheels_carry_its_weight() {
    let vehicle = &Folder::new().report(CAR, &["--steps", "300"])["vehicles"][0];
    assert_eq!([&vehicle["chassis"], &vehicle["wheels_on_ground"], &vehicle["wheels"][3]["ground"]["body"]], [2, 4, 0]);
    assert_near(&vehicle["speed"], 0.0, 0.05);
    let load: f64 = vehicle["wheels"].as_array().unwrap().iter().map(|wheel| wheel["load"].as_f64().unwrap()).sum();
    assert_near(&load.into(), 1200.0 * 9.81, 240.0);
}

#[test]
fn a_ragdoll_reports_its_bones_and_its_layers() {
    let report = Folder::new().report(RAGDOLL, &["--steps", "30"]);
    let actor = &report["ragdolls"][0];
    assert_eq!(actor["bones"][0], json!({"name": "pelvis", "body": 1, "joint": null, "attached": true}));
    assert_eq!(report["ragdolls"][1]["bones"][1], json!({"name": "upper", "body": 16, "joint": 13, "attached": true}));
    assert_eq!([&actor["blend"], &actor["layers"][0]["clip"]], [1, 0]);
    assert_near(&actor["layers"][0]["time"], 0.5, 1e-6);
    assert_eq!(report["bodies"][4]["name"], "actor.head");
}

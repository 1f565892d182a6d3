//! Limits and drives.

use std::f64::consts::PI;

use detent_core::JointType;
use detent_core::math::Vec3;
use detent_scene::Scene;
use serde_json::{Value, json};

use super::support::*;

const ALL: [u32; 3] = [0, 1, 2];

fn linear(axes: &[u32], min: f64, max: f64) -> Value {
    json!({"linearAxes": axes, "min": min, "max": max})
}

fn angular(axes: &[u32], min: f64, max: f64) -> Value {
    json!({"angularAxes": axes, "min": min, "max": max})
}

/// Node 1 is a weightless body of 2 kg and 4 kg·m², joined to the origin.
fn joined(description: Value, velocity: [f64; 3], spin: [f64; 3]) -> Scene {
    let motion = json!({"mass": 2, "inertiaDiagonal": [4, 4, 4], "gravityFactor": 0, "linearVelocity": velocity, "angularVelocity": spin});
    let nodes = file(json!([{"joint": {"connectedNode": 1, "joint": 0}}, {"motion": motion}]));
    load(&with_list(nodes, "physicsJoints", json!([description])))
}

fn still(description: Value) -> Scene {
    joined(description, [0.0; 3], [0.0; 3])
}

fn largest(mut scene: Scene, steps: u32, measure: impl Fn(&Scene) -> f64) -> f64 {
    let mut most = f64::MIN;
    for _ in 0..steps {
        scene = stepped(scene, 1);
        most = most.max(measure(&scene));
    }
    most
}

fn along(axis: usize, size: f64) -> [f64; 3] {
    std::array::from_fn(|index| if index == axis { size } else { 0.0 })
}

/// That of a body which turns about one axis, up to half a turn.
fn angle(scene: &Scene, axis: usize) -> f64 {
    let rotation = pose(scene, 1).rotation.to_array().map(|it| it.to_f64());
    2.0 * (rotation[axis] / rotation[3]).atan()
}

#[test]
fn common_joints_get_their_own_types() {
    let (pin, weld) = (linear(&ALL, 0.0, 0.0), angular(&ALL, 0.0, 0.0));
    let cases = [
        (json!([pin, weld]), JointType::Fixed),
        (json!([pin]), JointType::Ball),
        (json!([pin, angular(&[0], 0.0, 0.0), angular(&[2], 0.0, 0.0)]), JointType::Hinge),
        (json!([linear(&[0, 1], 0.0, 0.0), weld]), JointType::Slider),
        (json!([linear(&ALL, 0.0, 1.0)]), JointType::Distance),
        (json!([]), JointType::SixAxis),
    ];
    for (limits, expected) in cases {
        let scene = still(json!({"limits": limits}));
        assert_eq!(
            Vec::from_iter(scene.joint_handles().map(|it| scene.world.joint_def(it).unwrap().joint_type)),
            [expected]
        );
    }
}

#[test]
fn a_limit_on_one_axis_stops_each_way_at_its_own_end() {
    for (axis, (speed, end)) in (0..3).flat_map(|axis| [(axis, (1.0, 0.6)), (axis, (-1.0, -0.2))]) {
        let others: Vec<u32> = ALL.into_iter().filter(|&it| it as usize != axis).collect();
        let [travel, turn] = [linear, angular].map(|limit| limit(&[axis as u32], -0.2, 0.6));
        for limits in [json!([travel]), json!([travel, linear(&others, 0.0, 0.0), angular(&ALL, 0.0, 0.0)])] {
            let scene = joined(json!({"limits": limits}), along(axis, speed), [0.0; 3]);
            assert_near([speed * largest(scene, 60, |it| speed * position(it, 1)[axis])], [end], 0.005);
        }
        for limits in [json!([turn]), json!([turn, angular(&others, 0.0, 0.0), linear(&ALL, 0.0, 0.0)])] {
            let scene = joined(json!({"limits": limits}), [0.0; 3], along(axis, speed));
            assert_near([speed * largest(scene, 60, |it| speed * angle(it, axis))], [end], 0.005);
        }
    }
}

#[test]
fn a_bound_may_be_left_out() {
    let limits = json!({"limits": [{"linearAxes": [0], "max": 0.5}]});
    assert_near(position(&stepped(joined(limits, [-5.0, 0.0, 0.0], [0.0; 3]), 60), 1), [-5.0, 0.0, 0.0], 1e-4);
}

#[test]
fn limits_on_several_axes_are_round() {
    for (sine, cosine) in [0.0, 0.2, 0.785, 2.0, 4.0].map(f64::sin_cos) {
        let across = [2.0 * sine, 0.0, 2.0 * cosine];
        let radius = |scene: &Scene| position(scene, 1)[0].hypot(position(scene, 1)[2]);
        for axes in [&ALL[..], &[0, 2]] {
            assert_near(
                [largest(joined(json!({"limits": [linear(axes, 0.0, 1.0)]}), across, [0.0; 3]), 40, radius)],
                [1.0],
                0.012,
            );
        }
        let tilt = |scene: &Scene| pose(scene, 1).rotation.rotate(Vec3::Y).y.to_f64().acos();
        assert_near(
            [largest(joined(json!({"limits": [angular(&[0, 2], 0.0, 0.5)]}), [0.0; 3], across), 30, tilt)],
            [0.5],
            0.01,
        );
    }
    let along_the_tube = joined(json!({"limits": [linear(&[0, 2], 0.0, 1.0)]}), [0.0, 5.0, 0.0], [0.0; 3]);
    assert_near(position(&stepped(along_the_tube, 60), 1), [0.0, 5.0, 0.0], 1e-4);
}

#[test]
fn a_soft_limit_is_a_spring() {
    // It goes v √(m / k) past its end.
    let soft = json!({"limits": [{"linearAxes": [1], "min": -0.5, "max": 0.5, "stiffness": 50}]});
    assert_near([largest(joined(soft, [0.0, 1.0, 0.0], [0.0; 3]), 90, |it| position(it, 1)[1])], [0.7], 0.005);
}

#[test]
fn the_frames_are_pulled_together_from_where_the_file_has_them() {
    let (sine, cosine) = (PI / 4.0).sin_cos();
    let nodes = file(json!([
        {"translation": [1, 2, 3], "rotation": [0, sine, 0, cosine], "joint": {"connectedNode": 2, "joint": 0}},
        {"motion": {"gravityFactor": 0}, "children": [2]},
        {"translation": [1, 0, 0], "rotation": [sine, 0, 0, cosine]},
    ]));
    let limits = json!([{"limits": [linear(&[0], 0.5, 0.5), linear(&[1, 2], 0.0, 0.0), angular(&ALL, 0.0, 0.0)]}]);
    let end = pose(&stepped(load(&with_list(nodes, "physicsJoints", limits)), 240), 1);
    assert_near(floats(end.transform_point(Vec3::X)), [1.0, 2.0, 2.5], 0.002);
    assert_near(floats(end.rotation.rotate(Vec3::Z)), [0.0, 1.0, 0.0], 0.002);
}

#[test]
fn a_drive_follows_its_formula() {
    let drive = |kind: &str, mode: &str, mut more: Value| {
        (more["type"], more["mode"], more["axis"]) = (json!(kind), json!(mode), json!(2));
        let hinge = [linear(&ALL, 0.0, 0.0), angular(&[0, 1], 0.0, 0.0)];
        still(json!({"drives": [more], "limits": if kind == "angular" { &hinge[..] } else { &[] }}))
    };
    let damper = json!({"velocityTarget": 3, "damping": 2});
    let reached = |rate: f64| 3.0 * (1.0 - (-rate).exp());
    assert_near([velocity(&stepped(drive("linear", "force", damper.clone()), 60), 1)[2]], [reached(1.0)], 0.01);
    assert_near([spin(&stepped(drive("angular", "force", damper.clone()), 60), 1)[2]], [reached(0.5)], 0.01);
    assert_near([spin(&stepped(drive("angular", "acceleration", damper), 60), 1)[2]], [reached(2.0)], 0.01);

    let capped = json!({"velocityTarget": -30, "damping": 1000, "maxForce": 4});
    assert_near(velocity(&stepped(drive("linear", "force", capped), 60), 1), [0.0, 0.0, -2.0], 0.01);
    let spring = json!({"positionTarget": 1, "stiffness": 100, "velocityTarget": 0, "damping": 20});
    assert_near([angle(&stepped(drive("angular", "acceleration", spring), 120), 2)], [1.0], 0.01);
    // Slower than a body that falls asleep.
    let creep = json!({"velocityTarget": 0.01, "damping": 100});
    assert_near([position(&stepped(drive("linear", "acceleration", creep), 300), 1)[2]], [0.05], 0.001);
}

#[test]
fn joined_bodies_collide_only_on_request() {
    let height = |is_enabled: bool| {
        let mut ground = floor(cube());
        ground["children"] = json!([2]);
        let joint = json!({"joint": {"connectedNode": 1, "joint": 0, "enableCollision": is_enabled}});
        let nodes = file(json!([ground, {"translation": [0, 0.5, 0], "motion": {}, "collider": cube()}, joint]));
        position(&stepped(load(&with_list(nodes, "physicsJoints", json!([{}]))), 30), 1)[1]
    };
    assert!(height(true) > 0.49 && height(false) < 0.0);
}

#[test]
fn a_joint_that_can_do_nothing_is_noted() {
    let nodes = file(json!([{"collider": cube(), "joint": {"connectedNode": 1, "joint": 0}}, {}]));
    let scene = load(&with_list(nodes, "physicsJoints", json!([{}])));
    assert_eq!(scene.joint_handles().len(), 0);
    assert!(scene.notes()[0].to_string().ends_with("joint: is left out, since neither of its nodes moves"));
}

//! Each field reaches the world with its value.

use detent_core::math::{Fix128, Mat3, Pose, Quat, Vec3};
use detent_core::{AxisLocks, BodyDef, BodyType, ColliderDef, JointDef, Mesh, Settings, Shape, World};

use crate::support::*;

#[test]
fn absent_fields_take_the_defaults() {
    assert_eq!(load(r#"{"version": 1, "format": "detent-scene"}"#).world.checksum(), World::default().checksum());
    let config = r#""gravity": [0, -9.81, 0], "tick_rate": 60, "substeps": 4, "sleep": true, "solver": "tgs""#;
    assert_eq!(load(&with_config(config)).world.settings(), Settings::default());
    assert_eq!(first_body(&with_body("")), BodyDef::default());
    assert_eq!(first_collider(&with_collider(BALL)), ColliderDef::new(Shape::Sphere { radius: Fix128::HALF }));
}

#[test]
fn config() {
    let fields = r#""gravity": [1, 2, 3], "tick_rate": 30, "substeps": 7, "sleep": false, "seed": 99"#;
    let Settings { gravity, tick_rate, substeps, sleep, seed, .. } = load(&with_config(fields)).world.settings();
    assert_eq!((gravity, tick_rate, substeps, sleep, seed), (vector(1, 2, 3), 30, 7, false, 99));
}

#[test]
fn body_motion() {
    let body = first_body(&with_body(
        r#""position": [1, 2, 3], "rotation": [0, 5, 0, 0], "velocity": [4, 5, 6], "angular_velocity": [7, 8, 9],
        "gravity_scale": -0.1, "linear_damping": 0.2, "angular_damping": 0.3, "gyroscopic": false, "user_data": 12"#,
    ));
    assert_eq!(
        [body.position, body.velocity, body.angular_velocity],
        [vector(1, 2, 3), vector(4, 5, 6), vector(7, 8, 9)]
    );
    assert_eq!(body.rotation, Quat::from_array([0, 1, 0, 0].map(Fix128::from_int)));
    assert_eq!([body.gravity_scale, body.linear_damping, body.angular_damping], [-1, 2, 3].map(tenths));
    assert_eq!((body.gyroscopic, body.user_data), (false, 12));
}

#[test]
fn body_types() {
    let types = [("dynamic", BodyType::Dynamic), ("static", BodyType::Static), ("kinematic", BodyType::Kinematic)];
    for (word, body_type) in types {
        assert_eq!(first_body(&with_body(&format!(r#""velocity": [0, 0, 0], "type": "{word}""#))).body_type, body_type);
    }
}

#[test]
fn body_mass() {
    let body = first_body(&with_body(r#""mass": 2.5, "center_of_mass": [1, 0, 2], "inertia": [2, 3, 4]"#));
    assert_eq!((body.mass, body.center_of_mass), (Some(tenths(25)), Some(vector(1, 0, 2))));
    assert_eq!(body.inertia, Some(Mat3::from_diagonal(vector(2, 3, 4))));
    let body = first_body(&with_body(r#""inertia": [[7, 1, 2], [1, 8, 0], [2, 0, 9]], "mass": 1"#));
    assert_eq!(body.inertia, Some(Mat3::from_rows(vector(7, 1, 2), vector(1, 8, 0), vector(2, 0, 9))));
}

#[test]
fn body_locks() {
    let locks = |words: &str| first_body(&with_body(&format!(r#""locks": [{words}]"#))).locks;
    for word in ["linear_x", "linear_y", "linear_z", "angular_x", "angular_y", "angular_z"] {
        assert_eq!(Some(locks(&format!("{word:?}"))), AxisLocks::from_name(&word.to_uppercase()));
    }
    assert_eq!(locks(r#""angular_z", "linear_x""#), AxisLocks::ANGULAR_Z | AxisLocks::LINEAR_X);
    assert_eq!(locks(""), AxisLocks::empty());
}

#[test]
fn names_and_order() {
    let bodies =
        r#""bodies": [{"name": "箱 \"\u00e9\"", "user_data": 0}, {"user_data": 1}, {"name": "", "user_data": 2}]"#;
    let scene = load(&with_fields(bodies));
    assert!(scene.bodies().iter().map(|body| body.name.as_deref()).eq([Some("箱 \"é\""), None, Some("")]));
    assert!(scene.body_handles().map(|body| scene.world.body_user_data(body).unwrap()).eq(0..3));
}

#[test]
fn collider() {
    let collider = first_collider(&with_collider(&format!(
        r#""position": [1, 2, 3], "rotation": [1, 1, -1, 1], "density": 0.7, "friction": 0.8, "restitution": 0.9,
        "user_data": 5, {BALL}"#
    )));
    assert_eq!((collider.position, collider.user_data), (vector(1, 2, 3), 5));
    assert_eq!(collider.rotation, Quat::from_array([5, 5, -5, 5].map(tenths)));
    assert_eq!([collider.density, collider.friction, collider.restitution], [7, 8, 9].map(tenths));
}

#[test]
fn shapes_with_their_type_last() {
    let mesh = Mesh::new(&[Vec3::ZERO, Vec3::X, Vec3::Z], &[[0, 2, 1]]).unwrap();
    let cases = [
        (r#""radius": 0.3, "type": "sphere""#, Shape::Sphere { radius: tenths(3) }),
        (r#""half_extents": [1, 2, 3], "type": "box""#, Shape::Box { half_extents: vector(1, 2, 3) }),
        (
            r#""radius": 0.1, "half_height": 0.2, "type": "capsule""#,
            Shape::Capsule { half_height: tenths(2), radius: tenths(1) },
        ),
        (r#""normal": [0, 3, 4], "type": "plane""#, Shape::Plane { normal: vector(0, 3, 4) }),
        (r#""triangles": [[0, 2.0, 1]], "vertices": [[0,0,0], [1,0,0], [0,0,1]], "type": "mesh""#, Shape::Mesh(mesh)),
    ];
    for (fields, shape) in cases {
        assert_eq!(first_collider(&with_shape(fields)).shape, shape);
    }
}

#[test]
fn joint() {
    let required = r#""bodies": [2, 0], "anchors": [[1, 2, 3], [4, 5, 6]], "type": "ball""#;
    for (more, expected) in [("", (false, 0)), (r#""collide_connected": true, "user_data": 8,"#, (true, 8))] {
        let scene = load(&with_joint(&format!("{more}{required}")));
        let mut def =
            JointDef::ball([2, 0].map(|index| scene.bodies()[index].handle), [vector(1, 2, 3), vector(4, 5, 6)]);
        (def.collide_connected, def.user_data) = expected;
        def.rest = Some(Pose::IDENTITY);
        assert_eq!(scene.world.joint_def(scene.joint_handles().next().unwrap()).unwrap(), def);
    }
}

#[test]
fn extras_and_features_that_are_off_change_nothing() {
    let plain = with_body(&format!(r#""colliders": [{{{BALL}}}]"#));
    let padded = with_fields(&format!(
        r#""timeline": [], "extras": {{"a": 1e999, "a": [null, "\ud800 [["]}},
        "bodies": [{{"extras": null, "continuous": false, "colliders": [{{{BALL}, "sensor": false}}]}}]"#
    ));
    assert_eq!(load(&padded).world.checksum(), load(&plain).world.checksum());
}

#[test]
fn game_data_is_hex() {
    assert_eq!(load(&with_fields(r#""game_data": "01aB""#)).world.game_data(), [1, 0xab]);
    let too_long = "00".repeat(65537);
    let cases = [("abc", "two hex digits for each byte"), ("0x12", r#"holds "x""#), (&too_long, "at most 65536 bytes")];
    for (digits, cause) in cases {
        let message = refusal(&with_body(&format!(r#""game_data": "{digits}""#))).to_string();
        assert!(message.starts_with("bodies[0].game_data: ") && message.contains(cause), "{message}");
    }
}

//! The pieces of a scene file that several scenes use. Lengths are in metres.

use serde_json::{Value, json};

/// Half the width and depth of the ground, unless a scene needs more.
const GROUND_REACH: f64 = 100.0;

/// A box.
pub fn cuboid(half_extents: [f64; 3]) -> Value {
    json!({"type": "box", "half_extents": half_extents})
}

/// A sphere.
pub fn sphere(radius: f64) -> Value {
    json!({"type": "sphere", "radius": radius})
}

/// A capsule along Y.
pub fn capsule(half_height: f64, radius: f64) -> Value {
    json!({"type": "capsule", "half_height": half_height, "radius": radius})
}

/// A dynamic body with one collider.
pub fn dynamic_body(shape: Value, position: [f64; 3]) -> Value {
    body("dynamic", shape, position)
}

/// A static body with one collider.
pub fn static_body(shape: Value, position: [f64; 3]) -> Value {
    body("static", shape, position)
}

/// The material is written out so that every engine reads the same one, whatever its own defaults.
fn body(kind: &str, shape: Value, position: [f64; 3]) -> Value {
    let collider = json!({"shape": shape, "density": 1000, "friction": 0.6, "restitution": 0});
    json!({"type": kind, "position": position, "colliders": [collider]})
}

/// A body, turned by a quaternion.
pub fn rotated(mut body: Value, rotation: [f64; 4]) -> Value {
    body["rotation"] = json!(rotation);
    body
}

/// A slab whose top is at height zero.
pub fn ground() -> Value {
    ground_reaching(GROUND_REACH)
}

/// The ground, lengthened if need be to reach `distance` both ways along Z.
pub fn ground_reaching(distance: f64) -> Value {
    static_body(cuboid([GROUND_REACH, 1.0, distance.max(GROUND_REACH)]), [0.0, -1.0, 0.0])
}

/// Sleep is off so that every step does the whole scene's work.
pub fn scene(bodies: Vec<Value>, joints: Vec<Value>) -> Value {
    let config = json!({"gravity": [0, -10, 0], "tick_rate": 60, "substeps": 4, "sleep": false});
    json!({"format": "detent-scene", "version": 1, "config": config, "bodies": bodies, "joints": joints})
}

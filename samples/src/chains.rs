//! Swinging chains: joints do most of the work.

use std::f64::consts::FRAC_1_SQRT_2;

use serde_json::{Value, json};

use crate::parts::{capsule, dynamic_body, ground_reaching, rotated, scene, sphere, static_body};

/// Metres from one joint to the next.
const LINK_LENGTH: f64 = 0.5;
/// A quarter turn that lays a capsule's Y axis along X.
const ALONG_X: [f64; 4] = [0.0, 0.0, -FRAC_1_SQRT_2, FRAC_1_SQRT_2];

/// `count` chains a metre apart, each of `links` capsules on ball joints, let go level from a static pivot.
pub fn chains(count: usize, links: usize) -> Value {
    let height = LINK_LENGTH * links as f64 + 2.0;
    let half_length = count as f64 / 2.0;
    let mut bodies = vec![ground_reaching(half_length)];
    let mut joints = Vec::new();
    for chain in 0..count {
        let z = chain as f64 - half_length;
        bodies.push(static_body(sphere(0.05), [0.0, height, z]));
        for link in 0..links {
            joints.push(joint_to_previous_body(bodies.len(), link == 0));
            let position = [LINK_LENGTH * (link as f64 + 0.5), height, z];
            bodies.push(rotated(dynamic_body(capsule(0.15, 0.1), position), ALONG_X));
        }
    }
    scene(bodies, joints)
}

fn joint_to_previous_body(body: usize, previous_is_pivot: bool) -> Value {
    let end = LINK_LENGTH / 2.0;
    let previous_end = if previous_is_pivot { 0.0 } else { end };
    json!({"type": "ball", "bodies": [body - 1, body], "anchors": [[0, previous_end, 0], [0, -end, 0]]})
}

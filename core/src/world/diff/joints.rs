//! Where the joints of two bodies differ.

use super::value::Value;
use super::{Comparison, Side};
use crate::dynamics::joint::*;
use crate::math::Pose;
use alloc::{format, string::String, vec::Vec};

impl Side<'_> {
    /// Its joints, with their places among all of its own, if it is their first body.
    fn joints(self) -> Vec<Option<JointDef>> {
        let (state, joints) = (self.state, self.state.bodies.derived(self.body).joints.iter());
        joints
            .map(|&joint| (state.joints.record(joint).bodies[0] == self.body).then(|| state.joint_def(joint)))
            .collect()
    }
}

impl Comparison {
    pub(super) fn joints(&mut self, sides: [Side; 2]) {
        self.items("joints", sides.map(Side::joints), |this, prefix, pair| {
            if let [Some(a), Some(b)] = pair {
                compare_fields!(this, prefix, JointDef, [a, b];
                    joint_type as "type", bodies, anchors, axes, secondary_axis, rest, length, ratio, ground_anchors, limits,
                    swing_limits, motor, rotation_motor, spring, max_force, linear, angular, break_force, break_torque,
                    enabled, collide_connected, user_data);
            }
        });
    }
}

impl Value for JointType {
    fn json(&self) -> String {
        format!("\"{}\"", self.name())
    }
}

/// Shows a struct as an object. It must be given all the fields, so that a new one cannot be forgotten.
macro_rules! objects {
    ($($type:ident: $($field:ident),+;)*) => {$(
        impl Value for $type {
            fn json(&self) -> String {
                let Self { $($field),+ } = self;
                format!("{{{}}}", [$(format!("\"{}\":{}", stringify!($field), $field.json())),+].join(","))
            }
        }
    )*};
}

objects! {
    Pose: position, rotation;
    Spring: stiffness, damping, per_mass;
    JointLimits: low, high, spring;
    SwingLimits: angles, spring;
    Motor: mode, force, velocity, position, spring, max_force;
    RotationMotor: mode, torque, velocity, rotation, spring, max_torque;
    JointAxis: locked, limits, motor;
}

//! Joints and their limits.

use super::Artist;
use crate::drawing::{DebugLayers, Frame, palette};
use crate::dynamics::body::BodyType;
use crate::math::narrow::Vec64;

impl Artist<'_> {
    pub(super) fn joints(&mut self) {
        if !self.canvas.shows(DebugLayers::JOINTS | DebugLayers::JOINT_LIMITS) {
            return;
        }
        for joint in self.state.joints.indices() {
            if self.wants(&self.state.joints.record(joint).bodies) {
                self.joint(joint);
            }
        }
    }

    /// A joint that is off or broken holds nothing, so only its anchors are shown.
    fn joint(&mut self, joint: u32) {
        let state = self.state;
        let ((record, recipe), def) = (state.joints.get(joint), state.joint_def(joint));
        let motions = record.bodies.map(|body| state.motion_of(body));
        let frames = [0, 1].map(|side| {
            let lever = Vec64::narrow(record.anchors[side]) - state.bodies.derived(record.bodies[side]).inertia.center;
            let (center, rotation) = (motions[side].center, motions[side].rotation);
            Frame::new(center + rotation.rotate(lever).widen(), rotation * recipe.frames[side])
        });
        let owner = self.only.unwrap_or(record.bodies[1]);
        if self.begin(DebugLayers::JOINTS, owner, if def.enabled { palette::JOINT } else { palette::DISABLED }) {
            for (motion, frame) in motions.iter().zip(&frames) {
                self.canvas.point(frame.origin);
                // A static body's origin may be anywhere in the level.
                if state.bodies.record(motion.body).body_type() != BodyType::Static {
                    self.canvas.line(motion.center, frame.origin);
                }
            }
            if def.enabled {
                self.canvas.joint(&def, recipe, &frames);
            }
        }
        if def.enabled && self.begin(DebugLayers::JOINT_LIMITS, owner, palette::LIMIT) {
            self.canvas.joint_limits(&def, recipe, &frames);
        }
    }
}

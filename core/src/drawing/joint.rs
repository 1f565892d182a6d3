//! What joins two anchors, for each type of joint.

use super::{Canvas, Frame};
use crate::dynamics::joint::{JointDef, JointType, Recipe};
use crate::math::{Fix128, Vec3};

impl Canvas<'_> {
    /// `frames` are the joint's on each body.
    pub fn joint(&mut self, def: &JointDef, recipe: &Recipe, frames: &[Frame; 2]) {
        let (size, anchors @ [first, second]) = (self.settings.marker_size, frames.map(|frame| frame.origin));
        match def.joint_type {
            JointType::Ball
            | JointType::Fixed
            | JointType::Hinge
            | JointType::Slider
            | JointType::ConeTwist
            | JointType::SixAxis => {
                self.line(first, second);
                self.triad(&frames[0], size * Fix128::HALF);
                self.triad(&frames[1], size);
            }
            JointType::Distance | JointType::Mouse => self.line(first, second),
            JointType::Spring => self.coil(anchors),
            JointType::Pulley => self.path([first, def.ground_anchors[0], def.ground_anchors[1], second]),
            JointType::Gear => self.gears(frames, def.ratio),
            JointType::RackAndPinion => {
                self.cog(&frames[0], def.ratio.abs());
                self.direction(second, frames[1].turn(recipe.rack_axis.widen()));
            }
        }
    }

    /// A zigzag.
    fn coil(&mut self, [start, end]: [Vec3; 2]) {
        const BENDS: i64 = 12;
        let along = (end - start).checked_normalize().unwrap_or(Vec3::Y);
        let aside = Frame::facing(start, along).axes[0] * (self.settings.marker_size * Fix128::from_ratio(1, 4));
        let bend = |index: i64| {
            start.lerp(end, Fix128::from_ratio(2 * index + 1, 2 * BENDS)) + if index % 2 == 0 { aside } else { -aside }
        };
        self.path([start].into_iter().chain((0..BENDS).map(bend)).chain([end]));
    }

    /// Wheels of the sizes that would mesh with this ratio.
    fn gears(&mut self, frames: &[Frame; 2], ratio: Fix128) {
        let distance = frames[0].axes[0].cross(frames[1].origin - frames[0].origin).length();
        let second = distance.max(self.settings.marker_size) / (Fix128::ONE + ratio.abs());
        self.cog(&frames[0], second * ratio.abs());
        self.cog(&frames[1], second);
    }

    /// A wheel around a frame's X, with its axle and a spoke.
    fn cog(&mut self, frame: &Frame, radius: Fix128) {
        let [axle, spoke, across] = frame.axes;
        self.wheel(frame.origin, [spoke * radius, across * radius]);
        self.direction(frame.origin, axle);
    }

    /// A circle, and a spoke along its first half axis that shows how far it has turned.
    pub fn wheel(&mut self, center: Vec3, half_axes: [Vec3; 2]) {
        self.ellipse(center, half_axes);
        self.line(center, center + half_axes[0]);
    }
}

//! What a joint's limits allow. They are read from its rules, so they are drawn as the solver has them.

use super::figures::{SEGMENTS, arc_points};
use super::{Canvas, Frame};
use crate::dynamics::joint::{JointDef, Measure, Recipe};
use crate::math::narrow::Fix64;
use crate::math::{Fix128, Quat, Vec3};

impl Canvas<'_> {
    /// `frames` are the joint's on each body.
    pub fn joint_limits(&mut self, def: &JointDef, recipe: &Recipe, frames: &[Frame; 2]) {
        let [first, second] = frames.map(|frame| frame.origin);
        // From here on, X is the axis of twist.
        let turned = |frame: Frame| [0, 1, 2].map(|after| frame.axes[(recipe.twist_axis + after) % 3]);
        let axes @ [[x, y, z], _] = frames.map(turned);
        for (measure, range) in recipe.limits() {
            let range = range.map(Fix64::widen);
            match measure {
                Measure::Travel(axis) => {
                    self.travel(frames[0].place(recipe.rest_travel.widen()), frames[0].axes[axis], range);
                }
                Measure::Distance => self.reach([first, second], range),
                Measure::Twist | Measure::Turns => self.sector(second, untwisted(axes), range),
                Measure::Swing(1) => self.sector(second, [x, -z], range),
                Measure::Swing(_) => self.sector(second, [x, y], range),
                Measure::Cone(angles) => self.swing_cone(&Frame { origin: second, axes: axes[0] }, angles),
                Measure::Ropes => {
                    let taken = second.distance(def.ground_anchors[1]) * def.ratio;
                    self.reach([def.ground_anchors[0], first], [Fix128::ZERO, def.length.unwrap_or_default() - taken]);
                }
                Measure::Gears | Measure::Teeth => {}
            }
        }
    }

    /// A line between two distances along a unit vector, and a cross at each end.
    fn travel(&mut self, origin: Vec3, along: Vec3, range: [Fix128; 2]) {
        let frame = Frame::facing(origin, along);
        let [x, _, z] = frame.stretched(Vec3::splat(self.settings.marker_size * Fix128::from_ratio(1, 4)));
        let ends = range.map(|distance| frame.raised(distance).origin);
        self.path(ends);
        for end in ends {
            self.line(end - x, end + x);
            self.line(end - z, end + z);
        }
    }

    /// How near to one point, and how far from it, another may be.
    fn reach(&mut self, [from, to]: [Vec3; 2], range: [Fix128; 2]) {
        let along = (to - from).checked_normalize().unwrap_or(-Vec3::Y);
        self.travel(from, along, range.map(|distance| distance.max(Fix128::ZERO)));
    }

    /// An arc with a spoke to each end; or a circle, if the range is over a turn.
    fn sector(&mut self, center: Vec3, axes: [Vec3; 2], [low, high]: [Fix128; 2]) {
        let half_axes = axes.map(|axis| axis * self.settings.marker_size);
        if high - low > Fix128::TAU {
            return self.ellipse(center, half_axes);
        }
        self.path([center].into_iter().chain(arc_points(center, half_axes, [low, high])).chain([center]));
    }

    /// The rim that a frame's X may swing to, by these angles about its Y and its Z, and four spokes.
    fn swing_cone(&mut self, frame: &Frame, angles: [Fix64; 2]) {
        let swings = [Vec3::Y * angles[0].widen(), Vec3::Z * angles[1].widen()];
        let limb = Vec3::X * self.settings.marker_size;
        let rim = || {
            let turns = arc_points(Vec3::ZERO, swings, [Fix128::ZERO, Fix128::TAU]).map(Quat::from_rotation_vector);
            turns.map(|turn| frame.place(turn.rotate(limb)))
        };
        self.path(rim());
        rim().step_by(SEGMENTS as usize / 4).take(4).for_each(|point| self.line(frame.origin, point));
    }
}

/// Where the second frame's Y and Z would be if it had only swung.
fn untwisted([[x, y, z], [swung, ..]]: [[Vec3; 3]; 2]) -> [Vec3; 2] {
    let swing = Quat::from_rotation_arc(x, swung);
    [y, z].map(|axis| swing.rotate(axis))
}

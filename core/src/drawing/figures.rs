//! Arcs, boxes and arrows.

use super::{Canvas, Frame, palette};
use crate::limits::MAX_LEVER;
use crate::math::{Fix128, Vec3};

/// The lines of a whole circle.
pub(super) const SEGMENTS: i64 = 24;

/// The points of an ellipse with two half axes, from one angle to a greater, both included.
pub(super) fn arc_points(center: Vec3, [u, v]: [Vec3; 2], [from, to]: [Fix128; 2]) -> impl Iterator<Item = Vec3> {
    /// Keeps the rounding of π from adding a line.
    const SLACK: Fix128 = Fix128::from_ratio(1, 1_000);
    let count = ((to - from) * Fix128::from_int(SEGMENTS) / Fix128::TAU - SLACK).ceil().max(Fix128::ONE);
    let (step_sine, step_cosine) = ((to - from) / count).sin_cos();
    let advance = move |&(sine, cosine): &(Fix128, Fix128)| {
        Some((sine * step_cosine + cosine * step_sine, cosine * step_cosine - sine * step_sine))
    };
    let angles = core::iter::successors(Some(from.sin_cos()), advance).take(count.to_int() as usize + 1);
    angles.map(move |(sine, cosine)| center + u * cosine + v * sine)
}

impl Canvas<'_> {
    /// Lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>) {
        points.into_iter().reduce(|start, end| {
            self.line(start, end);
            end
        });
    }

    /// Angles count from the first half axis towards the second.
    pub fn arc(&mut self, center: Vec3, half_axes: [Vec3; 2], angles: [Fix128; 2]) {
        self.path(arc_points(center, half_axes, angles));
    }

    pub fn ellipse(&mut self, center: Vec3, half_axes: [Vec3; 2]) {
        self.arc(center, half_axes, [Fix128::ZERO, Fix128::TAU]);
    }

    /// A circle around a frame's Y.
    pub fn ring(&mut self, frame: &Frame, radius: Fix128) {
        if radius > Fix128::ZERO {
            self.ellipse(frame.origin, [frame.axes[0] * radius, frame.axes[2] * radius]);
        }
    }

    pub fn ellipsoid(&mut self, frame: &Frame, radii: Vec3) {
        let [x, y, z] = frame.stretched(radii);
        for half_axes in [[x, y], [y, z], [z, x]] {
            self.ellipse(frame.origin, half_axes);
        }
    }

    /// Two rings around Y, the lower first, and four lines between them.
    pub fn frustum(&mut self, frame: &Frame, heights: [Fix128; 2], radii: [Fix128; 2]) {
        let ends = heights.map(|height| frame.raised(height));
        self.ring(&ends[0], radii[0]);
        self.ring(&ends[1], radii[1]);
        let [x, _, z] = frame.axes;
        for outward in [x, z, -x, -z] {
            self.line(ends[0].origin + outward * radii[0], ends[1].origin + outward * radii[1]);
        }
    }

    pub fn cuboid(&mut self, frame: &Frame, half_extents: Vec3) {
        let half_axes = frame.stretched(half_extents);
        for axis in 0..3 {
            let [along, u, v] = [0, 1, 2].map(|after| half_axes[(axis + after) % 3]);
            for middle in [u + v, u - v, v - u, -u - v].map(|offset| frame.origin + offset) {
                self.line(middle - along, middle + along);
            }
        }
    }

    /// A box along the world's axes.
    pub fn box_between(&mut self, [low, high]: [Vec3; 2]) {
        let frame = Frame { origin: (low + high) * Fix128::HALF, axes: [Vec3::X, Vec3::Y, Vec3::Z] };
        self.cuboid(&frame, (high - low) * Fix128::HALF);
    }

    /// A frame's axes, each in its colour.
    pub fn triad(&mut self, frame: &Frame, length: Fix128) {
        let own = self.color;
        for (axis, color) in frame.axes.into_iter().zip(palette::AXES) {
            self.color = color;
            self.line(frame.origin, frame.origin + axis * length);
        }
        self.color = own;
    }

    /// A shaft and four barbs; or nothing, if the vector is zero.
    pub fn arrow(&mut self, start: Vec3, vector: Vec3) {
        let Some(direction) = vector.checked_normalize() else { return };
        let (tip, head) = (start + vector, vector.length().min(self.settings.marker_size) * Fix128::from_ratio(1, 8));
        let [x, y, z] = Frame::facing(tip, direction).stretched(Vec3::new(head, head + head, head));
        self.line(start, tip);
        for outward in [x, z, -x, -z] {
            self.line(tip, tip - y + outward);
        }
    }

    /// An arrow of the marker's size along a vector of any length.
    pub fn direction(&mut self, start: Vec3, vector: Vec3) {
        self.arrow(start, vector.checked_normalize().unwrap_or_default() * self.settings.marker_size);
    }

    /// An arrow for any force. One that would be absurdly long keeps only its direction.
    pub fn force(&mut self, start: Vec3, force: Vec3) {
        let length = force.checked_length().unwrap_or(Fix128::MAX).saturating_mul(self.settings.force_scale);
        self.arrow(start, force.checked_normalize().unwrap_or_default() * length.min(MAX_LEVER));
    }

    /// A cone around a frame's Y with its tip at the origin, and these slopes towards X and Z.
    pub fn cone(&mut self, frame: &Frame, slopes: [Fix128; 2]) {
        let height =
            self.settings.marker_size / Vec3::new(slopes[0].max(slopes[1]), Fix128::ONE, Fix128::ZERO).length();
        let [x, y, z] = frame.stretched(Vec3::new(slopes[0], Fix128::ONE, slopes[1]) * height);
        self.ellipse(frame.origin + y, [x, z]);
        for outward in [x, z, -x, -z] {
            self.line(frame.origin, frame.origin + y + outward);
        }
    }
}

//! The outline of each shape.

use super::{Canvas, DebugDrawSettings, DebugDrawing, DebugLayers, Frame, palette};
use crate::dynamics::BodyHandle;
use crate::error::Result;
use crate::math::narrow::{Fix64, Quat64};
use crate::math::{Fix128, Vec3};
use crate::shape::{Capsule, Convex, Geometry, Polytope, Shape, Torus};

impl Shape {
    /// Replaces a drawing with its outline, in its own frame. The settings' `layers` and `body` play no part.
    pub fn debug_draw(&self, settings: &DebugDrawSettings, drawing: &mut DebugDrawing) -> Result<()> {
        self.validate()?;
        let mut canvas = Canvas::new(settings, drawing)?;
        _ = canvas.begin(DebugLayers::SHAPES, BodyHandle::default(), palette::STATIC);
        canvas.shape(&self.geometry(), Vec3::ZERO, Quat64::IDENTITY);
        Ok(())
    }
}

impl Canvas<'_> {
    pub fn shape(&mut self, geometry: &Geometry, origin: Vec3, rotation: Quat64) {
        let frame = &Frame::new(origin, rotation);
        match *geometry {
            Geometry::Sphere(radius) => self.ellipsoid(frame, Vec3::splat(radius.widen())),
            Geometry::Capsule(Capsule { half_height, radius }) => self.round_cone(frame, half_height, [radius; 2]),
            Geometry::Box(half_extents) => self.cuboid(frame, half_extents.widen()),
            Geometry::Convex(Convex::RoundCone { half_height, radii }) => self.round_cone(frame, half_height, radii),
            Geometry::Convex(Convex::Frustum { half_height, radii }) => {
                self.frustum(frame, [-half_height, half_height].map(Fix64::widen), radii.map(Fix64::widen));
            }
            Geometry::Convex(Convex::Ellipsoid(radii)) => self.ellipsoid(frame, radii.widen()),
            Geometry::Convex(Convex::Hull(ref hull)) => self.polytope(frame, hull.polytope()),
            Geometry::Torus(torus) => self.torus(frame, torus),
            Geometry::Mesh(ref mesh) => self.mesh(mesh.topology(), origin, &rotation.to_matrix()),
            Geometry::Plane(normal) => self.plane(&Frame::facing(origin, rotation.rotate(normal).widen())),
        }
    }

    /// The cone that touches two balls, and what is left of each.
    fn round_cone(&mut self, frame: &Frame, half_height: Fix64, radii: [Fix64; 2]) {
        let (half_height, [bottom, top]) = (half_height.widen(), radii.map(Fix64::widen));
        if (bottom - top).abs() >= half_height + half_height {
            let larger = frame.raised(if top > bottom { half_height } else { -half_height });
            return self.ellipsoid(&larger, Vec3::splat(bottom.max(top)));
        }
        let latitude = ((bottom - top) / (half_height + half_height)).asin();
        let (sine, cosine) = latitude.sin_cos();
        self.frustum(frame, [bottom * sine - half_height, top * sine + half_height], [bottom * cosine, top * cosine]);
        let [x, y, z] = frame.axes;
        for (height, radius, angles) in [
            (-half_height, bottom, [-Fix128::PI - latitude, latitude]),
            (half_height, top, [latitude, Fix128::PI - latitude]),
        ] {
            for across in [x, z] {
                self.arc(frame.raised(height).origin, [across * radius, y * radius], angles);
            }
        }
    }

    /// Two faces run along each edge, in opposite ways, so one of them has it ascending.
    fn polytope(&mut self, frame: &Frame, polytope: &Polytope) {
        let place = |corner: u32| frame.place(polytope.vertices[corner as usize].widen());
        for [from, to] in polytope.sides().filter(|[from, to]| from < to) {
            self.line(place(from), place(to));
        }
    }

    fn torus(&mut self, frame: &Frame, torus: Torus) {
        let (major, minor) = (torus.major.widen(), torus.minor.widen());
        self.ring(frame, major + minor);
        self.ring(frame, major - minor);
        self.ring(&frame.raised(minor), major);
        self.ring(&frame.raised(-minor), major);
        let [x, y, z] = frame.axes;
        for outward in [x, z, -x, -z] {
            self.ellipse(frame.origin + outward * major, [outward * minor, y * minor]);
        }
    }
}

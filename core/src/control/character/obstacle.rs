//! One collider near a character. All points are in the world's axes, and measured from where its move began.
//!
//! Each triangle of a mesh is a convex part of its own, and is solid from both sides.

use crate::dynamics::one_way::STEEPEST;
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::proximity::{self, Hit, Piece, Pose64, Separation};
use crate::shape::{Capsule, Face, Geometry, Topology};
use crate::spatial::{Bounds, Sweep};

/// A capsule along the Y axis of its rotation.
#[derive(Clone, Copy)]
pub struct Figure {
    pub center: Vec64,
    pub rotation: Quat64,
    pub up: Vec64,
    pub half_height: Fix64,
    pub radius: Fix64,
}

impl Figure {
    /// Half the size of its bounds.
    pub fn extents(&self) -> Vec64 {
        self.capsule().extents(self.up)
    }

    fn capsule(&self) -> Capsule {
        Capsule { half_height: self.half_height, radius: self.radius }
    }

    fn ends(&self) -> [Vec64; 2] {
        let half = self.up * self.half_height;
        [self.center - half, self.center + half]
    }

    fn segment(&self) -> Piece<'static> {
        Piece::Segment { ends: self.ends(), radius: self.radius }
    }

    fn pose(&self) -> Pose64 {
        Pose64 { position: self.center, rotation: self.rotation }
    }

    /// With more padding than the error of any distance.
    fn local_bounds(&self, margin: Fix64) -> Bounds {
        let padding = margin + (self.radius >> 10) + (self.center.taxicab_length() >> 28);
        Bounds::around_local(self.center, self.extents().map(|extent| extent + padding))
    }
}

/// How an obstacle gets in a character's way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Static,
    /// A kinematic body, or another character.
    Kinematic,
    Dynamic,
}

/// Where a figure is near a convex part of an obstacle.
#[derive(Clone, Copy)]
pub struct Touch {
    pub collider: u32,
    pub part: u32,
    pub kind: Kind,
    /// Out of the obstacle.
    pub normal: Vec64,
    pub point: Vec64,
    /// Negative in an overlap. For a cast it is otherwise how far the figure went.
    pub distance: Fix64,
}

pub struct Obstacle<'a> {
    pub collider: u32,
    pub kind: Kind,
    /// Whether its body has no velocity.
    pub is_still: bool,
    pub geometry: &'a Geometry,
    pub frame: Pose64,
    pub bounds: Bounds,
    /// How much larger than its geometry it is: another character's skin.
    pub padding: Fix64,
    /// For a one-way platform, how deep a character may be in it and still be held.
    pub one_way: Option<Fix64>,
}

impl Obstacle<'_> {
    fn in_own_frame(&self, figure: &Figure) -> Figure {
        let Pose64 { position: center, rotation } = figure.pose().seen_from(&self.frame);
        let up = self.frame.rotation.inverse().rotate(figure.up);
        Figure { center, rotation, up, radius: figure.radius + self.padding, ..*figure }
    }

    /// Brings what was found in its own frame out of it, unless it lets that through.
    fn touch(&self, part: u32, normal: Vec64, point: Vec64, distance: Fix64) -> Option<Touch> {
        let holds = self.one_way.is_none_or(|depth| normal[1] >= STEEPEST && distance >= -depth);
        let (point, normal) = (self.frame.apply(point + normal * self.padding), self.frame.rotation.rotate(normal));
        holds.then_some(Touch { collider: self.collider, part, kind: self.kind, normal, point, distance })
    }

    /// The underside of a closed one-way mesh is no floor to one who is passing through it.
    fn is_solid(&self, mesh: &Topology, face: &Face) -> bool {
        self.one_way.is_none() || !mesh.is_closed || !face.normal()[1].is_negative()
    }

    /// Calls `found` for each part that is no further than `within` from a figure.
    pub fn each_touch(&self, figure: &Figure, within: Fix64, mut found: impl FnMut(Touch)) {
        let figure = self.in_own_frame(figure);
        let mut offer = |part: u32, near: Option<Separation>| {
            near.and_then(|near| self.touch(part, near.normal, near.points[0], near.distance)).map(&mut found);
        };
        let Geometry::Mesh(mesh) = self.geometry else {
            let near = proximity::closest(self.geometry, &Geometry::Capsule(figure.capsule()), &figure.pose(), within);
            return offer(0, near.map(|(near, _)| near));
        };
        let mesh = mesh.topology();
        mesh.tree.query(&figure.local_bounds(within), |face| {
            let face = &mesh.faces[face as usize];
            if self.is_solid(mesh, face) {
                offer(face.source, near_triangle(mesh, face, &figure, within));
            }
        });
    }

    /// The first part that stops a figure on its way. One that it overlaps at the start stops it only from going deeper.
    pub fn cast(&self, figure: &Figure, travel: Vec64) -> Option<Touch> {
        let (figure, travel) = (self.in_own_frame(figure), self.frame.rotation.inverse().rotate(travel));
        let (direction, length) = travel.direction_and_length()?;
        let stop = |part: u32, hit: Option<Hit>| {
            let hit = hit.filter(|hit| hit.depth == Fix64::ZERO || hit.normal.dot(direction) < -Fix64(1 << 16))?;
            self.touch(part, hit.normal, hit.point, hit.distance - hit.depth)
        };
        let Geometry::Mesh(mesh) = self.geometry else {
            let capsule = Geometry::Capsule(figure.capsule());
            return stop(0, proximity::cast_shape(self.geometry, &capsule, &figure.pose(), travel).map(|(hit, _)| hit));
        };
        let (mesh, mut first) = (mesh.topology(), None::<Touch>);
        let mut sweep = Sweep::local(figure.local_bounds(length >> 28), direction, length);
        mesh.tree.cast(&mut sweep, |face, sweep| {
            let face = &mesh.faces[face as usize];
            let touch = stop(
                face.source,
                self.is_solid(mesh, face).then(|| cast_at_triangle(mesh, face, &figure, travel)).flatten(),
            );
            if let Some(touch) = touch.filter(|touch| first.is_none_or(|first| touch.distance < first.distance)) {
                sweep.shorten(touch.distance.max(Fix64::ZERO).widen());
                first = Some(touch);
            }
        });
        first
    }
}

/// How far the lower and the higher end of a figure's axis are above the plane of a triangle.
fn heights(mesh: &Topology, face: &Face, figure: &Figure) -> [Fix64; 2] {
    let [first, second] = figure.ends().map(|end| (end - mesh.vertices[face.corners[0] as usize]).dot(face.normal()));
    [first.min(second), first.max(second)]
}

fn near_triangle(mesh: &Topology, face: &Face, figure: &Figure, within: Fix64) -> Option<Separation> {
    let [low, high] = heights(mesh, face, figure);
    if low.max(-high) > figure.radius + within {
        return None;
    }
    let near = proximity::separation(&Piece::Triangle(mesh.corners(face)), &figure.segment(), within)?;
    // When the axis goes through a triangle, the shortest way out may be sideways into the next one, or out of the level.
    let is_pierced = near.distance < (figure.radius >> 12) - figure.radius;
    Some(if is_pierced { Separation { distance: low - figure.radius, normal: face.normal(), ..near } } else { near })
}

fn cast_at_triangle(mesh: &Topology, face: &Face, figure: &Figure, travel: Vec64) -> Option<Hit> {
    let ([low, high], rise) = (heights(mesh, face, figure), travel.dot(face.normal()));
    let clearance = (low + rise.min(Fix64::ZERO)).max(-high - rise.max(Fix64::ZERO));
    (clearance <= figure.radius)
        .then(|| proximity::cast(&Piece::Triangle(mesh.corners(face)), &figure.segment(), travel))?
}

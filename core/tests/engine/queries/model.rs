//! Each shape in floats: its signed distance and its support function, by brute force where that is simplest.

use crate::rig::*;
use std::ops::{Add, Mul, Neg, Sub};

/// A point or a direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub [f64; 3]);

impl Point {
    pub fn of(vector: Vec3) -> Self {
        Self(floats(vector))
    }

    pub fn fixed(self) -> Vec3 {
        vector(self.0)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn cross(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let along = ((self - from).dot(to - from) / (to - from).dot(to - from)).clamp(0.0, 1.0);
        (self - from - (to - from) * along).length()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

#[derive(Clone, Copy)]
pub struct Triangle(pub [Point; 3]);

impl Triangle {
    pub fn normal(self) -> Point {
        (self.0[1] - self.0[0]).cross(self.0[2] - self.0[0]).unit()
    }

    pub fn height(self, point: Point) -> f64 {
        self.normal().dot(point - self.0[0])
    }

    pub fn distance(self, point: Point) -> f64 {
        let (normal, edges) = (self.normal(), [0, 1, 2].map(|edge| (self.0[edge], self.0[(edge + 1) % 3])));
        match edges.iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0) {
            true => normal.dot(point - self.0[0]).abs(),
            false => least(edges.map(|(from, to)| point.distance_to_segment(from, to))),
        }
    }
}

pub fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::NEG_INFINITY, f64::max)
}

/// Where a rising function passes zero.
fn root(mut low: f64, mut high: f64, function: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..70 {
        let middle = low.midpoint(high);
        (low, high) = if function(middle) < 0.0 { (middle, high) } else { (low, middle) };
    }
    high
}

pub fn triangles_of(mesh: &Mesh) -> Vec<Triangle> {
    let vertices: Vec<Point> = mesh.vertices().map(Point::of).collect();
    mesh.triangles().iter().map(|corners| Triangle(corners.map(|corner| vertices[corner as usize]))).collect()
}

pub enum Model {
    /// Half the height, then the bottom's radius and the top's.
    Balls([f64; 3]),
    Discs([f64; 3]),
    Ellipsoid([f64; 3]),
    Torus([f64; 2]),
    Polytope(Vec<Triangle>),
    /// The skin of a convex solid.
    Skin(Vec<Triangle>),
    Floor,
}

impl Model {
    pub fn of(shape: &Shape) -> Self {
        let (sizes, zero) = (|sizes: [Fix128; 3]| sizes.map(Fix128::to_f64), Fix128::ZERO);
        let corners = |half: Vec3| {
            (0..8).map(move |bits| Point([0, 1, 2].map(|axis| floats(half)[axis] * [1.0, -1.0][bits >> axis & 1])))
        };
        match *shape {
            Shape::Sphere { radius } => Self::Balls(sizes([zero, radius, radius])),
            Shape::Capsule { half_height, radius } => Self::Balls(sizes([half_height, radius, radius])),
            Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
                Self::Balls(sizes([half_height, bottom_radius, top_radius]))
            }
            Shape::Cylinder { half_height, radius } => Self::Discs(sizes([half_height, radius, radius])),
            Shape::Cone { half_height, radius } => Self::Discs(sizes([half_height, radius, zero])),
            Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
                Self::Discs(sizes([half_height, bottom_radius, top_radius]))
            }
            Shape::Ellipsoid { radii } => Self::Ellipsoid(floats(radii)),
            Shape::Torus { major_radius, minor_radius } => {
                Self::Torus([major_radius, minor_radius].map(Fix128::to_f64))
            }
            Shape::Box { half_extents } => Self::Polytope(triangles_of(&as_mesh(box_mesh(floats(half_extents))))),
            Shape::Wedge { half_extents } => {
                Self::around(&corners(half_extents).filter(|at| at.0[1] < 0.0 || at.0[2] < 0.0).collect::<Vec<_>>())
            }
            Shape::Hull(ref hull) => Self::around(&hull.vertices().map(Point::of).collect::<Vec<_>>()),
            Shape::Mesh(ref mesh) => Self::Skin(triangles_of(mesh)),
            Shape::Plane { normal: Vec3::Y } => Self::Floor,
            _ => panic!("no model for {shape:?}"),
        }
    }

    /// Every triangle of three points that has all the others behind it.
    fn around(points: &[Point]) -> Self {
        let count = points.len();
        let triples = (0..count.pow(3)).map(|index| [index % count, index / count % count, index / count / count]);
        let triangles =
            triples.filter(|&[a, b, c]| a < b && a < c && b != c).map(|all| Triangle(all.map(|it| points[it])));
        let rounding = 1e-13 * greatest(points.iter().map(|point| point.length()));
        Self::Polytope(triangles.filter(|triangle| points.iter().all(|&it| triangle.height(it) < rounding)).collect())
    }

    pub fn is_convex_solid(&self) -> bool {
        !matches!(self, Self::Torus(_) | Self::Skin(_) | Self::Floor)
    }

    /// From the surface; negative inside a solid or a skin.
    pub fn signed_distance(&self, point: Point) -> f64 {
        let [x, y, z] = point.0;
        let radial = x.hypot(z);
        match *self {
            Self::Balls([half, bottom, top]) => {
                let rise = |share: f64| y - half * (2.0 * share - 1.0);
                let slope = |share: f64| -2.0 * half * rise(share) / radial.hypot(rise(share)) - (top - bottom);
                let share = root(0.0, 1.0, slope);
                radial.hypot(rise(share)) - bottom - (top - bottom) * share
            }
            Self::Discs([half, bottom, top]) => {
                let outline =
                    [[-1.0, -half], [bottom, -half], [top, half], [-1.0, half]].map(|[x, y]| Point([x, y, 0.0]));
                let distance =
                    least(outline.windows(2).map(|ends| Point([radial, y, 0.0]).distance_to_segment(ends[0], ends[1])));
                let is_inside = y.abs() < half && radial < bottom + (top - bottom) * (y + half) / (2.0 * half);
                if is_inside { -distance } else { distance }
            }
            Self::Ellipsoid(radii) => {
                // The nearest point is `radius² p / (radius² + pull)` on each axis, for one Lagrange multiplier, the pull.
                let scaled = |pull: f64| Point([0, 1, 2].map(|i| radii[i] * point.0[i] / (radii[i] * radii[i] + pull)));
                let pull =
                    root(-least(radii).powi(2), greatest(radii) * point.length(), |pull| 1.0 - scaled(pull).length());
                pull * Point([0, 1, 2].map(|axis| scaled(pull).0[axis] / radii[axis])).length()
            }
            Self::Torus([major, minor]) => (radial - major).hypot(y) - minor,
            Self::Polytope(ref faces) | Self::Skin(ref faces) => {
                match greatest(faces.iter().map(|it| it.height(point))) {
                    height if height <= 0.0 => height,
                    _ => least(faces.iter().map(|face| face.distance(point))),
                }
            }
            Self::Floor => y,
        }
    }

    /// As the engine measures distances, for which a mesh is hollow.
    pub fn distance(&self, point: Point) -> f64 {
        if let Self::Skin(_) = self { self.signed_distance(point).abs() } else { self.signed_distance(point) }
    }

    /// How far it reaches along a unit direction.
    pub fn support(&self, direction: Point) -> f64 {
        let [x, y, z] = direction.0;
        match *self {
            Self::Balls([half, bottom, top]) => (bottom - half * y).max(top + half * y),
            Self::Discs([half, bottom, top]) => (bottom * x.hypot(z) - half * y).max(top * x.hypot(z) + half * y),
            Self::Ellipsoid([a, b, c]) => Point([a * x, b * y, c * z]).length(),
            Self::Torus([major, minor]) => major * x.hypot(z) + minor,
            Self::Polytope(ref faces) | Self::Skin(ref faces) => {
                greatest(faces.iter().flat_map(|face| face.0).map(|corner| corner.dot(direction)))
            }
            Self::Floor => f64::INFINITY,
        }
    }
}

pub fn as_mesh(shape: Shape) -> Mesh {
    if let Shape::Mesh(mesh) = shape { mesh } else { panic!("{shape:?} is no mesh") }
}

/// The first time up to `end` at which a gap closes that shrinks by at most 1 in each unit of time.
pub fn first_contact(gap: impl Fn(f64) -> f64, end: f64, precision: f64) -> Option<f64> {
    let mut time = 0.0;
    while time <= end {
        match gap(time) {
            gap if gap < precision => return Some(time),
            gap => time += gap,
        }
    }
    None
}

/// Checks a time of contact against those of a shape that is larger by `tolerance`, and of one that is smaller.
#[track_caller]
pub fn assert_first_contact(found: Option<f64>, gap: impl Fn(f64) -> f64, end: f64, tolerance: f64, what: &str) {
    let [earliest, latest] =
        [tolerance, -tolerance].map(|grown| first_contact(|at| gap(at) - grown, end, tolerance / 4.0));
    let [found, earliest, latest] = [found, earliest, latest].map(|time| time.unwrap_or(f64::INFINITY));
    assert!(earliest <= found && found <= latest, "{what}: {found} is not between {earliest} and {latest}");
}

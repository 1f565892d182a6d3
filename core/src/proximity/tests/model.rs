//! Random shapes, and their distances in floats by methods that share nothing with the engine's.

use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Rng, Vec3};
use crate::proximity::Pose64;
use crate::shape::{Geometry, Hull, Mesh, Shape};
use alloc::{vec, vec::Vec};
use core::array::from_fn;
use core::f64::consts::TAU;

pub type Vector = [f64; 3];

pub const CONVEX_KINDS: u32 = 9;
pub const TORUS: u32 = 9;
pub const MESH: u32 = 10;
pub const PLANE: u32 = 11;

pub fn float(value: Fix64) -> f64 {
    value.widen().to_f64()
}

pub fn floats(vector: Vec64) -> Vector {
    vector.0.map(float)
}

fn fix(value: f64) -> Fix128 {
    Fix128::from_f64(value).unwrap()
}

pub fn narrow(vector: Vector) -> Vec64 {
    Vec64(vector.map(|component| Fix64::narrow(fix(component))))
}

pub fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn length(a: Vector) -> f64 {
    dot(a, a).sqrt()
}

/// `a + b * factor`.
pub fn step(a: Vector, b: Vector, factor: f64) -> Vector {
    from_fn(|axis| a[axis] + b[axis] * factor)
}

pub fn times(a: Vector, factor: f64) -> Vector {
    a.map(|component| component * factor)
}

pub fn unit(a: Vector) -> Vector {
    times(a, 1.0 / length(a).max(1e-300))
}

pub fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.next_fix().to_f64()
}

pub fn direction(rng: &mut Rng) -> Vector {
    rng.unit_vector().to_array().map(Fix128::to_f64)
}

pub fn rotation(rng: &mut Rng) -> Quat64 {
    Quat64::from_any(rng.rotation()).unwrap()
}

#[derive(Clone, Debug)]
pub enum Solid {
    /// The hull of balls.
    Balls(Vec<(Vector, f64)>),
    Frustum(f64, [f64; 2]),
    Ellipsoid(Vector),
    Torus(f64, f64),
    /// It faces Y.
    Plane,
}

/// A shape both ways.
pub struct Model {
    pub geometry: Geometry,
    pub solids: Vec<Solid>,
}

impl Model {
    /// A shape of a kind, whose half sizes are from a quarter of `size` to all of it.
    pub fn random(rng: &mut Rng, kind: u32, size: f64) -> Self {
        let sizes: Vector = from_fn(|_| between(rng, size / 4.0, size));
        Self::new(rng, kind, sizes)
    }

    pub fn new(rng: &mut Rng, kind: u32, sizes: Vector) -> Self {
        let ([x, y, z], wide) = (sizes, |point: Vector| narrow(point).widen());
        let corner = |index: usize| from_fn(|axis| sizes[axis] * if index >> axis & 1 == 1 { 1.0 } else { -1.0 });
        let hull = |points: &[Vector]| Solid::Balls(points.iter().map(|&point| (point, 0.0)).collect());
        let balls = |bottom, top| Solid::Balls(vec![([0.0, -y, 0.0], bottom), ([0.0, y, 0.0], top)]);
        let (half_height, radius, bottom_radius, top_radius) = (fix(y), fix(x), fix(x), fix(z));
        let (shape, solid) = match kind {
            0 => (Shape::Sphere { radius }, Solid::Balls(vec![([0.0; 3], x)])),
            1 => (Shape::Capsule { half_height, radius }, balls(x, x)),
            2 => (Shape::Box { half_extents: wide(sizes) }, hull(&from_fn::<_, 8, _>(corner))),
            3 => (Shape::Cylinder { half_height, radius }, Solid::Frustum(y, [x, x])),
            4 => (Shape::Cone { half_height, radius }, Solid::Frustum(y, [x, 0.0])),
            5 => (Shape::TaperedCylinder { half_height, bottom_radius, top_radius }, Solid::Frustum(y, [x, z])),
            6 => (Shape::TaperedCapsule { half_height, bottom_radius, top_radius }, balls(x, z)),
            7 => (Shape::Ellipsoid { radii: wide(sizes) }, Solid::Ellipsoid(sizes)),
            8 => {
                let points = [0, 3, 5, 6, 1].map(corner);
                (Shape::Hull(Hull::new(&points.map(wide)).unwrap()), hull(&points))
            }
            TORUS => (Shape::Torus { major_radius: radius, minor_radius: fix(x / 3.0) }, Solid::Torus(x, x / 3.0)),
            MESH => {
                // A lumpy octahedron, which is closed but seldom convex.
                let tips =
                    [[x, 0.0, 0.0], [-x, 0.0, 0.0], [0.0, y, 0.0], [0.0, -y, 0.0], [0.0, 0.0, z], [0.0, 0.0, -z]];
                let points = tips.map(|tip| step(tip, direction(rng), x.min(y).min(z) / 2.0));
                let faces = [[0, 2, 4], [2, 1, 4], [1, 3, 4], [3, 0, 4], [2, 0, 5], [1, 2, 5], [3, 1, 5], [0, 3, 5]];
                let solids = faces.map(|face| hull(&face.map(|corner| points[corner as usize]))).to_vec();
                return Self {
                    geometry: Shape::Mesh(Mesh::new(&points.map(wide), &faces).unwrap()).geometry(),
                    solids,
                };
            }
            _ => (Shape::Plane { normal: Vec3::Y }, Solid::Plane),
        };
        Self { geometry: shape.geometry(), solids: vec![solid] }
    }

    pub fn at(&self, pose: &Pose64) -> Vec<Body> {
        let rotation = pose.rotation.widen().normalize();
        let axes = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| rotation.rotate(axis).to_array().map(Fix128::to_f64));
        self.solids.iter().map(|solid| Body { solid: solid.clone(), position: floats(pose.position), axes }).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Body {
    solid: Solid,
    position: Vector,
    axes: [Vector; 3],
}

impl Body {
    pub fn ball(position: Vector, radius: f64) -> Self {
        let axes = from_fn(|axis| from_fn(|index| f64::from(axis == index)));
        Self { solid: Solid::Balls(vec![([0.0; 3], radius)]), position, axes }
    }

    fn place(&self, local: Vector) -> Vector {
        (0..3).fold(self.position, |sum, axis| step(sum, self.axes[axis], local[axis]))
    }

    pub fn furthest(&self, direction: Vector) -> Vector {
        let local = unit(self.axes.map(|axis| dot(axis, direction)));
        let higher = |a: Vector, b: Vector| if dot(b, local) > dot(a, local) { b } else { a };
        let level = unit([local[0], 0.0, local[2]]);
        self.place(match self.solid {
            Solid::Balls(ref balls) => {
                balls.iter().map(|&(center, radius)| step(center, local, radius)).reduce(higher).unwrap()
            }
            Solid::Frustum(y, [bottom, top]) => {
                higher(step([0.0, -y, 0.0], level, bottom), step([0.0, y, 0.0], level, top))
            }
            Solid::Ellipsoid(radii) => {
                let on_ball = unit(from_fn(|axis| radii[axis] * local[axis]));
                from_fn(|axis| radii[axis] * on_ball[axis])
            }
            Solid::Torus(major, minor) => step(times(level, major), local, minor),
            Solid::Plane => [0.0; 3],
        })
    }

    /// The gap to another along a direction.
    pub fn gap(&self, other: &Self, normal: Vector) -> f64 {
        dot(step(other.furthest(times(normal, -1.0)), self.furthest(normal), -1.0), normal)
    }

    /// It is 0 in overlap.
    pub fn distance(&self, other: &Self) -> f64 {
        let single = |body: &Self| if let Solid::Balls(balls) = &body.solid { balls.len() == 1 } else { false };
        let distance = match (&self.solid, &other.solid) {
            (Solid::Plane, _) => self.gap(other, self.axes[1]),
            (&Solid::Torus(major, minor), _) => least_around(|angle: f64| {
                other.distance(&Self::ball(self.place([major * angle.cos(), 0.0, major * angle.sin()]), minor))
            }),
            (_, Solid::Plane | Solid::Torus(..)) => other.distance(self),
            _ if single(self) && single(other) => self.gap(other, unit(step(other.position, self.position, -1.0))),
            _ => self.widest_gap(other),
        };
        distance.max(0.0)
    }

    /// The gap is concave over the unit ball of directions, so Khachiyan's ellipsoids close in on its greatest value.
    fn widest_gap(&self, other: &Self) -> f64 {
        let (mut center, mut widest) = ([0.0, 1e-3, 0.0], 0.0f64);
        let mut axes: [Vector; 3] = from_fn(|axis| from_fn(|index| 1.1 * f64::from(axis == index)));
        for _ in 0..330 {
            let mut uphill = times(center, -1.0);
            if length(center) <= 1.0 {
                uphill = step(other.furthest(uphill), self.furthest(center), -1.0);
                widest = widest.max(dot(uphill, unit(center)));
            }
            let cut = unit(axes.map(|axis| dot(axis, uphill)));
            let reach = (0..3).fold([0.0; 3], |sum, axis| step(sum, axes[axis], cut[axis]));
            center = step(center, reach, 0.25);
            axes = from_fn(|axis| times(step(axes[axis], reach, (0.5f64.sqrt() - 1.0) * cut[axis]), 1.125f64.sqrt()));
        }
        widest
    }
}

/// The least value of a function of an angle: by samples, and by golden sections around each dip.
fn least_around(value: impl Fn(f64) -> f64) -> f64 {
    const COUNT: usize = 24;
    let angle = |index: f64| index * TAU / COUNT as f64;
    let samples: [f64; COUNT] = from_fn(|index| value(angle(index as f64)));
    let is_dip = |&i: &usize| samples[i] < samples[(i + 1) % COUNT] && samples[i] <= samples[(i + COUNT - 1) % COUNT];
    let bottom = |index: usize| {
        let (mut near, mut far) = (index as f64 - 1.0, index as f64 + 1.0);
        let section = |from: f64, to: f64| from + (to - from) * 0.381_966_011_250_105;
        let mut best = (section(near, far), value(angle(section(near, far))));
        for _ in 0..18 {
            let probe = section(best.0, far);
            match value(angle(probe)) {
                found if found < best.1 => (near, best) = (best.0, (probe, found)),
                _ => (near, far) = (probe, near),
            }
        }
        best.1
    };
    (0..COUNT).filter(is_dip).map(bottom).chain(samples).fold(f64::INFINITY, f64::min)
}

pub fn distance(first: &[Body], second: &[Body]) -> f64 {
    first.iter().flat_map(|a| second.iter().map(|b| a.distance(b))).fold(f64::INFINITY, f64::min)
}

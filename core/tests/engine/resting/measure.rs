//! Sizes of shapes and gaps between them, worked out in floats.

use crate::rig::*;

pub const UP: [f64; 3] = [0.0, 1.0, 0.0];

pub fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A shape where a body has it.
pub struct Solid<'a> {
    shape: &'a Shape,
    position: [f64; 3],
    axes: [[f64; 3]; 3],
    vertices: Vec<[f64; 3]>,
}

impl<'a> Solid<'a> {
    pub fn new(shape: &'a Shape, position: Vec3, rotation: Quat) -> Self {
        let vertices = match shape {
            Shape::Hull(hull) => hull.vertices().map(floats).collect(),
            Shape::Mesh(mesh) => mesh.vertices().map(floats).collect(),
            Shape::Wedge { half_extents } => {
                let [x, y, z] = floats(*half_extents);
                [-x, x].into_iter().flat_map(|x| [[x, -y, -z], [x, -y, z], [x, y, -z]]).collect()
            }
            _ => Vec::new(),
        };
        let axes = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| floats(rotation.rotate(axis)));
        Self { shape, position: floats(position), axes, vertices }
    }

    pub fn of(shape: &'a Shape, state: BodyState) -> Self {
        Self::new(shape, state.position, state.rotation)
    }

    /// How far it gets along a unit vector.
    pub fn extent(&self, direction: [f64; 3]) -> f64 {
        let own @ [x, y, z] = self.axes.map(|axis| dot(axis, direction));
        // Two rings or two balls around Y.
        let ends = |half_height: Fix128, [bottom, top]: [Fix128; 2], spread: f64| {
            (bottom.to_f64() * spread - half_height.to_f64() * y).max(top.to_f64() * spread + half_height.to_f64() * y)
        };
        let reach = match *self.shape {
            Shape::Sphere { radius } => radius.to_f64(),
            Shape::Capsule { half_height, radius } => ends(half_height, [radius; 2], 1.0),
            Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
                ends(half_height, [bottom_radius, top_radius], 1.0)
            }
            Shape::Cylinder { half_height, radius } => ends(half_height, [radius; 2], x.hypot(z)),
            Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
                ends(half_height, [bottom_radius, top_radius], x.hypot(z))
            }
            Shape::Cone { half_height, radius } => ends(half_height, [radius, Fix128::ZERO], x.hypot(z)),
            Shape::Box { half_extents } => dot(floats(half_extents), own.map(f64::abs)),
            Shape::Ellipsoid { radii } => {
                dot(floats(radii).map(|radius| radius * radius), own.map(|part| part * part)).sqrt()
            }
            Shape::Torus { major_radius, minor_radius } => major_radius.to_f64() * x.hypot(z) + minor_radius.to_f64(),
            _ => self.vertices.iter().map(|&vertex| dot(vertex, own)).fold(f64::MIN, f64::max),
        };
        dot(self.position, direction) + reach
    }

    /// The height of its lowest point.
    pub fn bottom(&self) -> f64 {
        -self.extent([0.0, -1.0, 0.0])
    }

    /// The centres of balls along a torus's ring, and their radius.
    fn balls(&self) -> Option<(Vec<[f64; 3]>, f64)> {
        let Shape::Torus { major_radius, minor_radius } = *self.shape else { return None };
        let center = |step: u32| {
            let (sine, cosine) = (f64::from(step) * std::f64::consts::TAU / 72.0).sin_cos();
            [0, 1, 2]
                .map(|i| self.position[i] + major_radius.to_f64() * (cosine * self.axes[0][i] + sine * self.axes[2][i]))
        };
        Some(((0..72).map(center).collect(), minor_radius.to_f64()))
    }

    /// The distance to another, or minus their overlap. A mesh must be convex.
    pub fn gap(&self, other: &Self) -> f64 {
        let least = |gaps: &mut dyn Iterator<Item = f64>| gaps.fold(f64::MAX, f64::min);
        match (self.balls(), other.balls()) {
            (None, None) => widest(|way| -other.extent(way.map(|part| -part)) - self.extent(way)),
            (None, Some((centers, radius))) => {
                least(&mut centers.iter().map(|&center| widest(|way| dot(center, way) - self.extent(way)))) - radius
            }
            (Some(_), None) => other.gap(self),
            (Some((own, own_radius)), Some((centers, radius))) => {
                let distance = |a: [f64; 3], b: [f64; 3]| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]);
                least(&mut own.iter().flat_map(|&a| centers.iter().map(move |&b| distance(a, b)))) - own_radius - radius
            }
        }
    }
}

/// The greatest value along any unit vector, by a random search that narrows.
fn widest(gap_along: impl Fn([f64; 3]) -> f64) -> f64 {
    let (mut rng, mut best, mut spread) = (Rng::new(1), (gap_along(UP), UP), 3.0);
    for _ in 0..1_500 {
        let moved = best.1.map(|part| part + spread * (f64::from(rng.next_u32()) / f64::from(u32::MAX) * 2.0 - 1.0));
        let length = dot(moved, moved).sqrt();
        let direction = moved.map(|part| part / length);
        let gap = gap_along(direction);
        if gap > best.0 {
            best = (gap, direction);
        }
        spread *= 0.994;
    }
    best.0
}

//! Short ways to build a world through the API, in floats. They panic if the engine refuses a value.

use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{BodyDef, BodyHandle, BodyType, ColliderDef, HeightField, Hull, Mesh, Settings, Shape, World};

/// A number in fixed point.
pub fn fix(value: f64) -> Fix128 {
    Fix128::from_f64(value).unwrap()
}

/// A vector in fixed point.
pub fn vector(components: [f64; 3]) -> Vec3 {
    Vec3::from_array(components.map(fix))
}

/// A sphere.
pub fn sphere(radius: f64) -> Shape {
    Shape::Sphere { radius: fix(radius) }
}

/// A capsule along Y.
pub fn capsule(half_height: f64, radius: f64) -> Shape {
    Shape::Capsule { half_height: fix(half_height), radius: fix(radius) }
}

/// A box.
pub fn cuboid(half_extents: [f64; 3]) -> Shape {
    Shape::Box { half_extents: vector(half_extents) }
}

/// A box with equal edges.
pub fn cube(edge: f64) -> Shape {
    cuboid([edge / 2.0; 3])
}

/// A capsule along Y whose ends differ.
pub fn tapered_capsule(half_height: f64, bottom_radius: f64, top_radius: f64) -> Shape {
    Shape::TaperedCapsule {
        half_height: fix(half_height),
        bottom_radius: fix(bottom_radius),
        top_radius: fix(top_radius),
    }
}

/// A cylinder along Y.
pub fn cylinder(half_height: f64, radius: f64) -> Shape {
    Shape::Cylinder { half_height: fix(half_height), radius: fix(radius) }
}

/// A cylinder along Y whose ends differ.
pub fn tapered_cylinder(half_height: f64, bottom_radius: f64, top_radius: f64) -> Shape {
    Shape::TaperedCylinder {
        half_height: fix(half_height),
        bottom_radius: fix(bottom_radius),
        top_radius: fix(top_radius),
    }
}

/// A cone with its tip up.
pub fn cone(half_height: f64, radius: f64) -> Shape {
    Shape::Cone { half_height: fix(half_height), radius: fix(radius) }
}

/// An ellipsoid.
pub fn ellipsoid(radii: [f64; 3]) -> Shape {
    Shape::Ellipsoid { radii: vector(radii) }
}

/// A ramp that rises towards -Z.
pub fn wedge(half_extents: [f64; 3]) -> Shape {
    Shape::Wedge { half_extents: vector(half_extents) }
}

/// A torus around Y.
pub fn torus(major_radius: f64, minor_radius: f64) -> Shape {
    Shape::Torus { major_radius: fix(major_radius), minor_radius: fix(minor_radius) }
}

/// The convex hull of some points.
pub fn hull(points: &[[f64; 3]]) -> Shape {
    Shape::Hull(Hull::new(&points.iter().copied().map(vector).collect::<Vec<_>>()).unwrap())
}

/// The twelve triangles of a box, as a closed mesh.
pub fn box_mesh(half_extents: [f64; 3]) -> Shape {
    let corner =
        |index: u32| [0, 1, 2].map(|axis| half_extents[axis] * if index >> axis & 1 == 0 { -1.0 } else { 1.0 });
    let vertices: Vec<Vec3> = (0..8).map(corner).map(vector).collect();
    let sides = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    Shape::Mesh(Mesh::new(&vertices, sides.map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).as_flattened()).unwrap())
}

/// One of every shape that can move, by its name in a scene file. Each reaches `radius` from its origin along some axis,
/// and no further along any. No size is under 1 mm.
pub fn movable_shapes(radius: f64) -> Vec<(&'static str, Shape)> {
    let part = |fraction: f64| (fraction * radius).max(0.001);
    let (whole, short) = (part(1.0), part(0.618));
    let corners = [[whole, short], [whole, -short], [-whole, short], [-whole, -short]];
    let icosahedron = corners.map(|[a, b]| [[a, b, 0.0], [0.0, a, b], [b, 0.0, a]]);
    vec![
        ("sphere", sphere(whole)),
        ("capsule", capsule(part(0.4), part(0.6))),
        ("box", cuboid([whole, part(0.7), part(0.8)])),
        ("tapered_capsule", tapered_capsule(part(0.4), part(0.6), part(0.4))),
        ("cylinder", cylinder(whole, part(0.8))),
        ("tapered_cylinder", tapered_cylinder(part(0.8), whole, part(0.6))),
        ("cone", cone(whole, part(0.9))),
        ("ellipsoid", ellipsoid([whole, part(0.6), part(0.8)])),
        ("wedge", wedge([part(0.9), part(0.8), whole])),
        ("torus", torus(part(0.7), part(0.3))),
        ("hull", hull(icosahedron.as_flattened())),
        ("mesh", box_mesh([whole, part(0.7), part(0.8)])),
    ]
}

/// A plane that faces up.
pub fn plane() -> Shape {
    Shape::Plane { normal: Vec3::Y }
}

/// A square of `cells` by `cells` around the origin.
pub fn grid(cells: u32, spacing: f64, height: impl Fn(f64, f64) -> f64) -> Shape {
    let side = cells + 1;
    let at = |index: u32| (f64::from(index) - f64::from(cells) / 2.0) * spacing;
    let vertices: Vec<Vec3> =
        (0..side * side).map(|i| (at(i % side), at(i / side))).map(|(x, z)| vector([x, height(x, z), z])).collect();
    let corners = (0..cells * cells).map(|cell| cell / cells * side + cell % cells);
    let triangles: Vec<[u32; 3]> =
        corners.flat_map(|i| [[i, i + side, i + 1], [i + 1, i + side, i + side + 1]]).collect();
    Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap())
}

/// The same surface as [`grid`], as a height field.
pub fn height_field(cells: u32, spacing: f64, height: impl Fn(f64, f64) -> f64) -> Shape {
    let side = cells + 1;
    let at = |index: u32| (f64::from(index) - f64::from(cells) / 2.0) * spacing;
    let heights: Vec<Fix128> = (0..side * side).map(|i| fix(height(at(i % side), at(i / side)))).collect();
    Shape::HeightField(HeightField::new(side, side, &heights, [fix(spacing); 2]).unwrap())
}

/// The default settings, with sleep off.
pub fn earth() -> World {
    let mut settings = Settings::default();
    settings.sleep = false;
    World::new(&settings).unwrap()
}

/// A body with one collider.
#[derive(Clone)]
pub struct Part {
    /// The body.
    pub body: BodyDef,
    /// Its collider.
    pub collider: ColliderDef,
}

/// A dynamic body at the origin.
pub fn dynamic(shape: Shape) -> Part {
    Part { body: BodyDef::default(), collider: ColliderDef::new(shape) }
}

/// A static body at the origin.
pub fn fixed(shape: Shape) -> Part {
    dynamic(shape).with(|body| body.body_type = BodyType::Static)
}

/// A kinematic body at the origin.
pub fn kinematic(shape: Shape) -> Part {
    dynamic(shape).with(|body| body.body_type = BodyType::Kinematic)
}

impl Part {
    /// Changes any field of the body.
    pub fn with(mut self, change: impl FnOnce(&mut BodyDef)) -> Self {
        change(&mut self.body);
        self
    }

    /// Sets the position.
    pub fn at(self, position: [f64; 3]) -> Self {
        self.with(|body| body.position = vector(position))
    }

    /// Sets the rotation.
    pub fn turned(self, rotation: Quat) -> Self {
        self.with(|body| body.rotation = rotation)
    }

    /// Sets the velocity.
    pub fn moving(self, velocity: [f64; 3]) -> Self {
        self.with(|body| body.velocity = vector(velocity))
    }

    /// Sets the angular velocity.
    pub fn spinning(self, spin: [f64; 3]) -> Self {
        self.with(|body| body.angular_velocity = vector(spin))
    }

    /// Sets the density.
    pub fn density(mut self, density: f64) -> Self {
        self.collider.density = fix(density);
        self
    }

    /// Sets the friction.
    pub fn friction(mut self, friction: f64) -> Self {
        self.collider.friction = fix(friction);
        self
    }

    /// Sets the restitution.
    pub fn restitution(mut self, restitution: f64) -> Self {
        self.collider.restitution = fix(restitution);
        self
    }

    /// Creates the body and its collider.
    pub fn add(&self, world: &mut World) -> BodyHandle {
        let body = world.create_body(&self.body).unwrap();
        world.create_collider(body, &self.collider).unwrap();
        body
    }
}

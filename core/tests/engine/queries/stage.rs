//! One shape at a random pose, small or large and near or far, with its model.

use super::model::{Model, Point};
use crate::rig::*;

pub const ALL: &QueryFilter = &QueryFilter::ignoring(&[]);

/// Each size in m, and how far out it is.
pub const SETTINGS: [(f64, f64); 5] = [(1.0, 0.0), (0.01, 0.0), (0.01, 1e9), (1_000.0, 0.0), (1_000.0, 1e9)];

pub fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.next_fix().to_f64()
}

pub fn direction(rng: &mut Rng) -> Point {
    Point::of(rng.unit_vector())
}

/// Within a ball, and more often near its centre.
pub fn scatter(rng: &mut Rng, radius: f64) -> Point {
    direction(rng) * between(rng, 0.0, radius)
}

/// A shape, its pose and its model.
pub struct Prop {
    pub name: String,
    pub shape: Shape,
    pub pose: Pose,
    pub model: Model,
}

impl Prop {
    pub fn new(name: &str, shape: Shape, pose: Pose) -> Self {
        Self { name: name.into(), model: Model::of(&shape), shape, pose }
    }

    pub fn local(&self, point: Vec3) -> Point {
        Point::of(self.pose.inverse_transform_point(point))
    }

    pub fn local_direction(&self, direction: Vec3) -> Point {
        Point::of(self.pose.rotation.inverse_rotate(direction))
    }

    pub fn world(&self, point: Point) -> Vec3 {
        self.pose.transform_point(point.fixed())
    }

    pub fn distance(&self, point: Vec3) -> f64 {
        self.model.distance(self.local(point))
    }

    /// How far it reaches past a point along a unit direction.
    pub fn overshoot(&self, point: Vec3, direction: Vec3) -> f64 {
        let direction = self.local_direction(direction).unit();
        self.model.support(direction) - self.local(point).dot(direction)
    }

    pub fn part(&self) -> Part {
        fixed(self.shape.clone()).turned(self.pose.rotation).with(|body| body.position = self.pose.position)
    }

    /// A world with nothing else in it.
    pub fn alone(&self) -> (World, ColliderHandle) {
        let mut world = space();
        let body = self.part().add(&mut world);
        let collider = world.only_collider(body);
        (world, collider)
    }
}

/// Every shape that can move, at random rotations in one place.
pub fn props(rng: &mut Rng, size: f64, out: f64) -> Vec<Prop> {
    let position = (direction(rng) * out).fixed();
    let prop = |(name, shape)| {
        Prop::new(&format!("{name} of {size} m, {out} m out"), shape, Pose::new(position, rng.rotation()))
    };
    movable_shapes(size).into_iter().map(prop).collect()
}

/// Calls `check` with each shape and a plane in each setting, with a world that holds it, and with its size.
pub fn each_prop(seed: u64, mut check: impl FnMut(&mut Rng, &Prop, &World, f64)) {
    let mut rng = Rng::new(seed);
    for (size, out) in SETTINGS {
        let mut props = props(&mut rng, size, out);
        props.push(Prop::new("plane", plane(), props[0].pose));
        for prop in props {
            check(&mut rng, &prop, &prop.alone().0, size);
        }
    }
}

/// Calls `check` with each pair of convex solids in each setting, with a world that holds the first, and with their size.
pub fn each_convex_pair(seed: u64, mut check: impl FnMut(&mut Rng, [&mut Prop; 2], &World, f64)) {
    let mut rng = Rng::new(seed);
    for (size, out) in SETTINGS {
        let [mut firsts, mut seconds] = [size, 0.7 * size].map(|size| props(&mut rng, size, out));
        for first in firsts.iter_mut().filter(|prop| prop.model.is_convex_solid()) {
            let world = first.alone().0;
            for second in seconds.iter_mut().filter(|prop| prop.model.is_convex_solid()) {
                second.pose = Pose::new(first.pose.position, rng.rotation());
                check(&mut rng, [&mut *first, second], &world, size);
            }
        }
    }
}

pub fn ray(origin: [f64; 3], direction: [f64; 3]) -> Ray {
    Ray::new(vector(origin), vector(direction))
}

pub fn at(position: [f64; 3]) -> Pose {
    Pose::from_position(vector(position))
}

pub fn distances(hits: &[Hit]) -> Vec<f64> {
    hits.iter().map(|hit| (hit.distance.to_f64() * 1e6).round() / 1e6).collect()
}

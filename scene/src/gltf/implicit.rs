//! The shapes of `KHR_implicit_shapes`, stretched by their nodes.

use detent_core::limits::{MAX_SIZE, MIN_SIZE};
use detent_core::math::{Fix128, Mat3, Vec3};

use super::accessors::LARGEST;
use super::affine::columns;
use super::extensions::{Dimensions, Shape};
use super::fault::{between, invalid, unsupported};
use super::text::{Fields, short, vector};
use super::triangles::Soup;
use super::values::{Number, or};
use crate::error::{Result, excerpt};

/// Scales that differ by less than this share are equal, and so is a shear to none. Exporters round to 32 bits.
const TOLERANCE: Fix128 = Fix128::from_ratio(1, 10_000);
const QUARTER: Fix128 = Fix128::from_ratio(1, 4);
/// The points around a cylinder that becomes a hull; and the rings of a ball, with the points around each.
const RIM_POINTS: i64 = 48;
const RINGS: i64 = 12;
const RING_POINTS: i64 = 20;
/// Half the side of a square that stands in for an endless plane, in m.
pub const HALF_ENDLESS: Fix128 = Fix128::from_int(1_000);

/// In the node's own units.
#[derive(Clone, Copy)]
pub enum Implicit {
    Sphere(Fix128),
    Box(Vec3),
    Capsule(Upright),
    Cylinder(Upright),
    Plane { half_sizes: [Option<Fix128>; 2], is_double_sided: bool },
}

#[derive(Clone, Copy)]
pub struct Upright {
    half_height: Fix128,
    /// At the bottom, and at the top.
    radii: [Fix128; 2],
}

pub enum Form {
    Exact(Fields),
    Hull(Vec<Vec3>),
    Mesh(Soup),
}

impl Implicit {
    pub fn read(index: usize, shape: &Shape) -> Result<Self> {
        let place = format!("extensions.KHR_implicit_shapes.shapes[{index}]");
        let given = |it: &Option<Box<Dimensions>>| it.as_deref().copied().unwrap_or_default();
        let size = |name: &str, number: Option<Number>, default| {
            between(format_args!("{place}.{}.{name}", shape.shape_type), or(number, default), Fix128::ZERO, LARGEST)
        };
        let half = |name, number, default| size(name, number, default).map(|size| size * Fix128::HALF);
        let upright = |it: Dimensions| {
            let radii = [size("radiusBottom", it.radius_bottom, QUARTER)?, size("radiusTop", it.radius_top, QUARTER)?];
            match radii == [Fix128::ZERO; 2] {
                true => Err(invalid(&place, "must have a radius above 0")),
                false => Ok(Upright { half_height: half("height", it.height, Fix128::HALF)?, radii }),
            }
        };
        Ok(match &*shape.shape_type {
            "sphere" => Self::Sphere(size("radius", given(&shape.sphere).radius, Fix128::HALF)?),
            "box" => {
                let sizes = given(&shape.cuboid).size.map_or([Fix128::ONE; 3], |size| size.0.to_array());
                let [x, y, z] = sizes.map(|size| half("size", None, size));
                Self::Box(Vec3::new(x?, y?, z?))
            }
            "capsule" => Self::Capsule(upright(given(&shape.capsule))?),
            "cylinder" => Self::Cylinder(upright(given(&shape.cylinder))?),
            "plane" => {
                let Dimensions { size_x, size_z, double_sided, .. } = given(&shape.plane);
                let [x, z] =
                    [("sizeX", size_x), ("sizeZ", size_z)].map(|(name, it)| it.map(|it| half(name, None, it.0)));
                Self::Plane { half_sizes: [x.transpose()?, z.transpose()?], is_double_sided: double_sided }
            }
            other => {
                let cause = format!("Detent does not support the shape type \"{}\"", excerpt(other));
                return Err(unsupported(format_args!("{place}.type"), cause));
            }
        })
    }

    /// Whether it goes on for ever in a way that the engine's plane does not.
    pub fn needs_an_end(self, is_static: bool) -> bool {
        match self {
            Self::Plane { half_sizes: [None, None], is_double_sided } => is_double_sided || !is_static,
            Self::Plane { half_sizes, .. } => half_sizes.contains(&None),
            _ => false,
        }
    }

    /// `stretch` is what is left of a transform without its [rotation](super::affine::rotation_of).
    pub fn stretched(self, stretch: Mat3, is_static: bool) -> Form {
        if let Self::Plane { half_sizes, is_double_sided } = self {
            let [x, _, z] = columns(stretch);
            return match half_sizes == [None; 2] && !self.needs_an_end(is_static) {
                true => Form::Exact(Fields::of_type("plane").with("normal", vector(normal(x, z)))),
                false => Form::Mesh(rectangle([x, z], half_sizes, is_double_sided)),
            };
        }
        let hull = || Form::Hull(self.points().into_iter().map(|point| stretch * point).collect());
        plain_scale(stretch).and_then(|scale| self.scaled(scale)).map_or_else(hull, Form::Exact)
    }

    /// None where the engine has no such shape.
    fn scaled(self, scale: Vec3) -> Option<Fields> {
        let extents = |it: Vec3| vector((Mat3::from_diagonal(scale) * it).max(Vec3::splat(MIN_SIZE)));
        let (is_round, is_even) = (is_near(scale.x, scale.z), is_near(scale.x, scale.z) && is_near(scale.x, scale.y));
        match self {
            Self::Box(half_extents) => Some(Fields::of_type("box").with("half_extents", extents(half_extents))),
            Self::Sphere(radius) if is_even => Some(Fields::of_type("sphere").with("radius", size(radius * scale.x))),
            Self::Sphere(radius) => Some(Fields::of_type("ellipsoid").with("radii", extents(Vec3::splat(radius)))),
            Self::Cylinder(Upright { half_height, radii }) if is_round => {
                Some(cylinder(half_height * scale.y, radii.map(|radius| radius * scale.x)))
            }
            Self::Capsule(Upright { half_height, radii }) if is_even => {
                Some(upright("capsule", short(half_height * scale.x), radii.map(|radius| size(radius * scale.x))))
            }
            // It keeps its length and its width, and has round ends still, so that it rolls smoothly.
            Self::Capsule(Upright { half_height, radii: [radius, top] }) if is_round && radius == top => {
                let half_height = (half_height + radius) * scale.y - radius * scale.x;
                let radii = [radius; 2].map(|radius| size(radius * scale.x));
                (half_height >= Fix128::ZERO).then(|| upright("capsule", short(half_height), radii))
            }
            _ => None,
        }
    }

    /// Points on its surface.
    fn points(self) -> Vec<Vec3> {
        match self {
            Self::Box(half) => {
                let side = |corner: i64, bit: i64, half: Fix128| if corner & bit == 0 { -half } else { half };
                (0..8).map(|it| Vec3::new(side(it, 1, half.x), side(it, 2, half.y), side(it, 4, half.z))).collect()
            }
            Self::Cylinder(Upright { half_height, radii: [bottom, top] }) => {
                ring(-half_height, bottom, RIM_POINTS).chain(ring(half_height, top, RIM_POINTS)).collect()
            }
            Self::Sphere(radius) => ball(Fix128::ZERO, radius).collect(),
            Self::Capsule(Upright { half_height, radii: [bottom, top] }) => {
                ball(-half_height, bottom).chain(ball(half_height, top)).collect()
            }
            Self::Plane { .. } => Vec::new(),
        }
    }
}

/// The sizes of a stretch that has no shear.
fn plain_scale(stretch: Mat3) -> Option<Vec3> {
    let columns = columns(stretch);
    let scale = [0, 1, 2].map(|axis| columns[axis].to_array()[axis].abs());
    let is_plain = |axis: usize| {
        (0..3).all(|other| other == axis || columns[axis].to_array()[other].abs() <= scale[axis] * TOLERANCE)
    };
    (0..3).all(is_plain).then_some(Vec3::from_array(scale))
}

fn is_near(first: Fix128, second: Fix128) -> bool {
    (first - second).abs() <= first.max(second) * TOLERANCE
}

fn size(size: Fix128) -> String {
    short(size.max(MIN_SIZE))
}

fn cylinder(half_height: Fix128, radii @ [bottom, top]: [Fix128; 2]) -> Fields {
    if top == Fix128::ZERO {
        return upright("cone", size(half_height), [size(bottom), size(bottom)]);
    }
    upright("cylinder", size(half_height), radii.map(|it| if it == Fix128::ZERO { short(it) } else { size(it) }))
}

fn upright(shape_type: &str, half_height: String, [bottom, top]: [String; 2]) -> Fields {
    let fields = Fields::of_type(shape_type).with("half_height", half_height);
    if bottom == top {
        fields.with("radius", top)
    } else {
        fields.with("bottom_radius", bottom).with("top_radius", top)
    }
}

/// That of the plane through two directions, on the side of +Y.
fn normal(x: Vec3, z: Vec3) -> Vec3 {
    let across = z.checked_normalize().zip(x.checked_normalize()).and_then(|(z, x)| z.cross(x).checked_normalize());
    across.map_or(Vec3::Y, |normal| if normal.y < Fix128::ZERO { -normal } else { normal })
}

fn rectangle(axes: [Vec3; 2], half_sizes: [Option<Fix128>; 2], is_double_sided: bool) -> Soup {
    let [x, z] = [0, 1].map(|side| match half_sizes[side] {
        Some(half) if axes[side].length() * half <= MAX_SIZE => axes[side] * half,
        Some(_) => axes[side].normalize() * MAX_SIZE,
        None => axes[side].checked_normalize().unwrap_or_default() * HALF_ENDLESS,
    });
    // The stretch may mirror X, which must not turn the front down.
    let x = if x.x < Fix128::ZERO { -x } else { x };
    let triangles = [[0, 1, 2], [0, 2, 3], [0, 2, 1], [0, 3, 2]][..if is_double_sided { 4 } else { 2 }].to_vec();
    Soup { vertices: vec![-x - z, z - x, x + z, x - z], triangles }
}

fn ring(height: Fix128, radius: Fix128, count: i64) -> impl Iterator<Item = Vec3> {
    let angles = (0..count).map(move |index| Fix128::TAU * Fix128::from_ratio(index, count));
    angles.map(move |angle| Vec3::new(angle.cos() * radius, height, angle.sin() * radius))
}

fn ball(height: Fix128, radius: Fix128) -> impl Iterator<Item = Vec3> {
    let angles = (0..=RINGS).map(|index| Fix128::PI * Fix128::from_ratio(index, RINGS));
    angles.flat_map(move |angle| ring(height + angle.cos() * radius, angle.sin() * radius, RING_POINTS))
}

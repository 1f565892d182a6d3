//! A torus against anything. It touches as the balls along its ring do, so it has a real hole and no facets.

use super::rounded::{surface_point, way_from_box};
use super::seam::{Axis, Seams};
use super::segment::Segment;
use super::triangle::Triangle;
use super::{Patches, Point, RelativePose, Tolerance, convex, round_triangle};
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::proximity::{Piece, Posed, Separation, separation};
use crate::shape::{Geometry, Torus};

/// How many balls are tried first.
const SAMPLES: usize = 16;
/// The cosine of each sample's angle, up to a quarter turn.
const COSINES: [Fix64; 5] = [Fix64::ONE, Fix64(3_968_032_378), Fix64(3_037_000_500), Fix64(1_643_612_827), Fix64::ZERO];
/// The angle between two samples, rounded up.
const STEP: Fix64 = Fix64::ratio(393, 1_000);
/// The slope up to which the ring lies along a surface, and does not just pass it.
const LYING: Fix64 = Fix64::ratio(15, 100);
/// The slope at which a low point counts as found.
const LEVEL: Fix64 = Fix64(1 << 19);
/// The cosine of the angle by which a normal that is only inexact may be turned.
const UNTURNED: Fix64 = Fix64(Fix64::ONE.0 - (1 << 11));
/// Enough to find a pebble under the largest ring.
const MAX_ROUNDS: u32 = 32;

pub struct Ring {
    torus: Torus,
    center: Vec64,
    axis: Vec64,
    /// Two unit vectors in its plane. The second is the axis crossed with the first.
    spokes: [Vec64; 2],
}

/// One ball of the ring.
#[derive(Clone, Copy)]
struct Sample {
    /// The direction of the ball from the ring's centre.
    spoke: Vec64,
    /// From the other shape to the ball.
    way: Axis,
    /// How fast the gap grows along the ring.
    slope: Fix64,
}

impl Ring {
    pub fn new(torus: Torus, center: Vec64, rotation: &Mat64) -> Self {
        Self { torus, center, axis: rotation.column(1), spokes: [rotation.column(2), rotation.column(0)] }
    }

    fn spoke(&self, index: usize) -> Vec64 {
        let cosine = |index: usize| match (index % SAMPLES).min(SAMPLES - index % SAMPLES) {
            near @ ..=4 => COSINES[near],
            far => -COSINES[SAMPLES / 2 - far],
        };
        self.spokes[0] * cosine(index) + self.spokes[1] * cosine(index + 3 * SAMPLES / 4)
    }

    fn core(&self, spoke: Vec64) -> Vec64 {
        self.center + spoke * self.torus.major
    }

    /// Finds the balls that touch another shape: the low points of the gap along the ring, and evenly spread ones
    /// wherever the ring lies along the shape. `probe` gives the way from that shape to the ball around a point.
    pub fn touches(&self, tolerance: Tolerance, probe: impl Fn(Vec64) -> Axis, mut found: impl FnMut(Vec64, Axis)) {
        let sample = |spoke: Vec64| {
            let way = probe(self.core(spoke));
            Sample { spoke, way, slope: way.normal.dot(self.axis.cross(spoke)) }
        };
        let mut keep = |ball: Sample| {
            if ball.way.gap <= tolerance.margin {
                found(self.core(ball.spoke), ball.way);
            }
        };
        let (first, arc) = (sample(self.spoke(0)), self.torus.major * STEP);
        let (mut index, mut here) = (0, first);
        while index < SAMPLES {
            // The gap shrinks no faster than the ring runs.
            let clear_steps = ((here.way.gap - tolerance.margin).0 / arc.0.max(1)).clamp(0, SAMPLES as i64) as usize;
            index += clear_steps.max(1);
            let next = if index < SAMPLES { sample(self.spoke(index)) } else { first };
            if clear_steps == 0 {
                // A ball on the outside of a rolling ring would be a facet.
                if here.slope.abs() <= LYING && here.way.normal.dot(here.spoke) >= -LYING {
                    keep(here);
                }
                if here.slope.is_negative() && !next.slope.is_negative() {
                    self.low_point([here, next], tolerance, &sample).map(&mut keep);
                }
            }
            here = next;
        }
    }

    /// The ball with the least gap between one where it falls and one where it rises, unless that is past the margin.
    ///
    /// It finds the zero of the slope by false position, in its Illinois form.
    fn low_point(
        &self,
        mut ends: [Sample; 2],
        tolerance: Tolerance,
        sample: &impl Fn(Vec64) -> Sample,
    ) -> Option<Sample> {
        let (mut weights, mut last_side) = (ends.map(|end| end.slope.abs()), None);
        for _ in 0..MAX_ROUNDS {
            let chord = (ends[1].spoke - ends[0].spoke).length() * self.torus.major;
            if (ends[0].way.gap + ends[1].way.gap - chord - (chord >> 6)) >> 1 > tolerance.margin {
                return None;
            }
            if let Some(&level) = ends.iter().find(|end| end.slope.abs() <= LEVEL) {
                return Some(level);
            }
            if chord <= tolerance.overhang() {
                break;
            }
            let between = ends[0].spoke.lerp(ends[1].spoke, weights[0].fraction_of(weights[0] + weights[1]));
            let middle = sample(between.direction_and_length()?.0);
            let side = usize::from(!middle.slope.is_negative());
            (ends[side], weights[side]) = (middle, middle.slope.abs());
            if last_side.replace(side) == Some(side) {
                weights[1 - side] = weights[1 - side] >> 1;
            }
        }
        ends.into_iter().min_by_key(|end| end.way.gap)
    }

    /// For the ring of a second shape.
    pub fn collide_triangle(&self, triangle: &Triangle, is_two_sided: bool, seams: &Seams, patches: &mut Patches) {
        let Torus { major, minor } = self.torus;
        let rise = triangle.normal.cross(self.axis).length() * major;
        if triangle.height.abs() - rise - minor > patches.tolerance.margin {
            return;
        }
        let edges = [0, 1, 2].map(|edge| triangle.edge(edge));
        let probe = |core: Vec64| {
            let outside = (0..3).filter(|&edge| triangle.beyond(edge, core) > Fix64::ZERO);
            let ways = outside.map(|edge| core - edges[edge].at(edges[edge].nearest_to(core)));
            let way = ways.min_by_key(|way| way.length_squared());
            way_to_ball(way.unwrap_or_else(|| triangle.normal * triangle.height_of(core)), minor)
        };
        self.touches(patches.tolerance, probe, |core, _| {
            let triangle = triangle.seen_from(core);
            // Where the ring has sunk through a face, the ball that is found lies in it, on either side.
            let height = if is_two_sided { triangle.height } else { triangle.height + (minor >> 1) };
            if let Some(triangle) = triangle.side_toward(height, is_two_sided) {
                round_triangle::sphere(&triangle, core, minor, seams, patches);
            }
        });
    }
}

/// From the way between two cores, and the sum of their radii.
fn way_to_ball(way: Vec64, radii: Fix64) -> Axis {
    let (normal, distance) = way.direction_and_length().unwrap_or((Vec64::Y, Fix64::ZERO));
    Axis { normal, gap: distance - radii }
}

/// The way from a shape to a ball in the shape's frame. A gap beyond `far` may be given as `far`.
fn way_from(shape: &Geometry, core: Vec64, radius: Fix64, far: Fix64) -> Axis {
    let found = match *shape {
        Geometry::Sphere(own) => Some(way_to_ball(core, own + radius)),
        Geometry::Capsule(capsule) => {
            let spine = Segment { center: Vec64::ZERO, direction: Vec64::Y, half_length: capsule.half_height };
            Some(way_to_ball(core - spine.at(spine.nearest_to(core)), capsule.radius + radius))
        }
        Geometry::Torus(torus) => Some(way_to_ball(core - torus.nearest_on_ring(core), torus.minor + radius)),
        Geometry::Box(extents) => {
            way_from_box(extents, core, far + radius).map(|(normal, distance)| Axis { normal, gap: distance - radius })
        }
        _ => Piece::of(shape)
            .and_then(|piece| separation(&piece, &ball(core, radius), far))
            .map(|found| Axis { normal: found.normal, gap: found.distance }),
    };
    found.unwrap_or(Axis { normal: Vec64::Y, gap: far })
}

fn ball(position: Vec64, radius: Fix64) -> Posed<'static> {
    Posed { piece: Piece::Ball(radius), position, rotation: Quat64::IDENTITY.to_matrix() }
}

/// For a torus that is the first shape.
pub fn collide(torus: Torus, other: &Geometry, pose: &RelativePose, seams: &Seams, patches: &mut Patches) {
    let (rotation, tolerance) = (pose.rotation.to_matrix(), patches.tolerance);
    let far = torus.major + torus.major + torus.major + tolerance.margin;
    let probe = |core: Vec64| {
        let way = way_from(other, rotation.transpose_mul(core), torus.minor, far);
        Axis { normal: &rotation * way.normal, ..way }
    };
    let piece = Piece::of(other).map(|piece| pose.second(piece));
    Ring::new(torus, -pose.position, &Quat64::IDENTITY.to_matrix()).touches(tolerance, probe, |core, way| {
        let on_ring = surface_point(core, way.normal, torus.minor, Fix64::ZERO).offset;
        let points = [on_ring, on_ring - way.normal * way.gap];
        let found = Separation { distance: way.gap, normal: -way.normal, points };
        let aim =
            piece.map_or(Some(found.normal), |piece| convex::aim(&[ball(core, torus.minor), piece], &found, seams));
        // A ball that skims a seam is beside the ring's lowest, where it would trip a rolling ring.
        if let Some(normal) = aim.filter(|aim| aim.dot(found.normal) >= UNTURNED) {
            patches.add(normal, [Point { offset: points[1], separation: way.gap }]);
        }
    });
}

//! The signed distance between two convex shapes, after Gilbert, Johnson and Keerthi (1988).

use super::cross::{SCALED_BITS, scaled, unit};
use super::simplex::{Simplex, Vertex};
use super::{Support, depth};
use crate::math::narrow::{Fix64, Vec64};

/// Flat shapes need under 10 rounds, and two curved ones about 30.
const MAX_ROUNDS: u32 = 64;
/// A distance is found to the smaller shape's size over 2 to this power.
const PRECISION_BITS: u32 = 22;
/// What rounding alone may add to a support point, in m.
const ROUNDING: Fix64 = Fix64(6);

#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// Negative in overlap: then it is the shortest move that parts the shapes.
    pub distance: Fix64,
    /// A unit vector from the first shape to the second.
    pub normal: Vec64,
    /// On the first shape's surface, and on the second's. They are `distance` apart along the normal.
    pub points: [Vec64; 2],
}

/// How far apart two shapes in one frame are, unless that is more than `within`.
pub fn separation(first: &dyn Support, second: &dyn Support, within: Fix64) -> Option<Separation> {
    let (pair, mut simplex) = Pair::new(first, second);
    pair.separation(&mut simplex, within)
}

/// Whether two shapes in one frame overlap or touch. It is cheaper than finding by how much.
pub fn intersects(first: &dyn Support, second: &dyn Support) -> bool {
    let (pair, mut simplex) = Pair::new(first, second);
    pair.approach(&mut simplex, Fix64::ZERO)
        .is_some_and(|normal| simplex.encloses() || pair.apart(&simplex, normal).distance <= Fix64::ZERO)
}

/// Two shapes, seen as the set of all differences between their cores.
pub(super) struct Pair<'a> {
    shapes: [&'a dyn Support; 2],
    radii: [Fix64; 2],
    /// Roughly how far each reaches from its centre.
    pub sizes: [Fix64; 2],
    /// How far the second has been moved.
    pub offset: Vec64,
    /// The error that a distance may have, in m.
    pub tolerance: Fix64,
}

impl<'a> Pair<'a> {
    /// The pair, and a simplex to start from.
    pub fn new(first: &'a dyn Support, second: &'a dyn Support) -> (Self, Simplex) {
        let centers = [first.center(), second.center()];
        let normal = unit(centers[1] - centers[0]);
        let (points, radii) = ([first.support(normal), second.support(-normal)], [first.radius(), second.radius()]);
        let size = |side: usize| (points[side] - centers[side]).taxicab_length() + radii[side];
        let sizes = [size(0), size(1)];
        let tolerance = (sizes[0].min(sizes[1]) >> PRECISION_BITS) + ROUNDING;
        let vertex = Vertex { point: points[1] - points[0], on_first: points[0] };
        let pair = Self { shapes: [first, second], radii, sizes, offset: Vec64::ZERO, tolerance };
        (pair, Simplex::new(vertex, scaled(normal)))
    }

    /// The difference that is least far along a unit direction.
    #[inline(always)]
    pub fn least_along(&self, normal: Vec64) -> Vertex {
        let on_first = self.shapes[0].support(normal);
        Vertex { point: self.shapes[1].support(-normal) + self.offset - on_first, on_first }
    }

    /// Whether a point is within the tolerance of a plane, or beyond it. `away` is the plane's scaled normal.
    #[inline(always)]
    pub fn is_level(&self, point: Vec64, on_plane: Vec64, away: Vec64) -> bool {
        away.dot_exact(on_plane - point).0 <= i128::from(self.tolerance.0) << (SCALED_BITS - 1)
    }

    /// As [`separation`], from a simplex that it leaves where the search ended.
    pub fn separation(&self, simplex: &mut Simplex, within: Fix64) -> Option<Separation> {
        let normal = self.approach(simplex, within)?;
        Some(self.conclude(simplex, normal)).filter(|found| found.distance <= within)
    }

    /// The separation, however great.
    pub fn measure(&self, simplex: &mut Simplex) -> Separation {
        let normal = self.approach(simplex, Fix64::MAX).unwrap_or(Vec64::Y);
        self.conclude(simplex, normal)
    }

    fn conclude(&self, simplex: &Simplex, normal: Vec64) -> Separation {
        if simplex.encloses() { depth::find(self, simplex) } else { self.apart(simplex, normal) }
    }

    /// Moves the simplex to the origin or as near as it gets, and gives the normal there. It gives up once the shapes
    /// are surely more than `within` apart.
    fn approach(&self, simplex: &mut Simplex, within: Fix64) -> Option<Vec64> {
        let between_cores = within.saturating_add(self.radii[0] + self.radii[1] + ROUNDING);
        for _ in 0..MAX_ROUNDS {
            let normal = unit(simplex.away);
            let vertex = self.least_along(normal);
            // The rounding of the normal counts for more at a far point.
            if normal.dot(vertex.point) - (vertex.point.taxicab_length() >> 30) > between_cores {
                return None;
            }
            if self.is_level(vertex.point, simplex.vertices[0].point, simplex.away) {
                return Some(normal);
            }
            simplex.add(vertex);
            if simplex.encloses() {
                return Some(normal);
            }
        }
        Some(unit(simplex.away))
    }

    fn apart(&self, simplex: &Simplex, normal: Vec64) -> Separation {
        let points = simplex.points();
        self.rounded(points, normal, normal.dot(points[1] - points[0]))
    }

    /// The separation of the shapes, from that of their cores. The smaller shape's point is the more precise.
    pub fn rounded(&self, points: [Vec64; 2], normal: Vec64, distance: Fix64) -> Separation {
        let distance = distance - self.radii[0] - self.radii[1];
        let on_first = match self.sizes[0] < self.sizes[1] {
            true => points[0] + normal * self.radii[0],
            false => points[1] - normal * self.radii[1] - normal * distance,
        };
        Separation { distance, normal, points: [on_first, on_first + normal * distance] }
    }
}

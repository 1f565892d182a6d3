//! Where the points of a batch of contacts are, in each contact's own frame: two tangents, then the normal.

use super::contact_intake::Intake;
use super::lanes::{
    Column, FRACTION_BITS, Lanes, Matrix, ONE, Shift, Sum, Value, Vector, by_axis, by_lane, dot, reciprocal,
    rotation_matrix, square_root, transformed,
};
use super::problem::POINTS;

/// Lengths are fractions of two to the power of `exponent` metres, from the manifold's origin.
pub struct Layout<L: Lanes> {
    /// Its rows are in the world's axes.
    pub frame: Matrix<L>,
    pub points: [Vector<L>; POINTS],
    /// All ones in the lanes that have each point.
    pub present: [Value<L>; POINTS],
    pub exponent: Value<L>,
    /// Where friction acts.
    pub center: Vector<L>,
    /// The mean lever of the points against a twist.
    pub radius: Value<L>,
    /// What each tangent adds to the square of that.
    pub spreads: [Value<L>; 2],
}

impl<L: Lanes> Layout<L> {
    /// For the first `point_count` points, of which each lane has `counts`.
    #[inline(always)]
    pub fn new(lanes: L, intake: &Intake, point_count: usize, counts: Value<L>, grained_lanes: u32) -> Self {
        let first = lanes.load_across(by_lane!(|lane| Column(intake.manifolds[lane].words()[0])));
        let [a, b, c, d, x, y, z, sizes] =
            lanes.load_across(by_lane!(|lane| Column(intake.manifolds[lane].words()[1])));
        let offsets =
            [by_axis!(|axis| first[axis]), by_axis!(|axis| first[3 + axis]), [first[6], first[7], a], [b, c, d]];
        let rotation = rotation_matrix(by_lane!(|part| lanes.load(&intake.numbers.axes[part]), 0 1 2 3));
        let normal = by_axis!(|row| dot(&rotation[row], &[x, y, z]).round(30));
        let frame = frame_around(normal, intake, grained_lanes);
        let columns = by_axis!(|column| by_axis!(|row| rotation[row][column]));
        let own_frame = by_axis!(|row| transformed(&columns, &frame[row]));

        let (zero, mut size) = (lanes.splat(0), lanes.splat(0));
        let present = by_lane!(|point| (lanes.splat(point as i32) - counts).sign_mask(), 0 1 2 3);
        for (offset, &present) in offsets[..point_count].iter().zip(&present) {
            size = size | (offset[0].abs() | offset[1].abs() | offset[2].abs()) & present;
        }
        let length = size.bit_length();
        let (to_fractions, mut points) = (Shift::by(lanes.splat(FRACTION_BITS as i32) - length), [[zero; 3]; POINTS]);
        for (point, offset) in points[..point_count].iter_mut().zip(&offsets) {
            *point = transformed(&own_frame, &to_fractions.apply3(offset));
        }
        let exponent = length + (sizes & lanes.splat(0xff)) - lanes.splat(32);
        let mut layout = Self { frame, points, present, exponent, center: points[0], radius: zero, spreads: [zero; 2] };
        if point_count > 1 {
            layout.find_center(lanes, intake, point_count);
        }
        layout
    }

    /// It is measured from the first point, so that a lane with only that gets the same bits in any batch.
    #[inline(always)]
    fn find_center(&mut self, lanes: L, intake: &Intake, count: usize) {
        let weights = self.weights(lanes, intake, count);
        for axis in 0..3 {
            let mut way = Sum::zero(lanes);
            for (point, &weight) in self.points[1..count].iter().zip(&weights[1..]) {
                way = way + weight * (point[axis] - self.points[0][axis]);
            }
            self.center[axis] = self.points[0][axis] + way.round(FRACTION_BITS);
        }
        for axis in 0..2 {
            let mut spread = Sum::zero(lanes);
            for (point, &weight) in self.points[..count].iter().zip(&weights) {
                let way = point[axis] - self.center[axis];
                spread = spread + (weight * way).round(FRACTION_BITS) * way;
            }
            self.spreads[axis] = spread.round(FRACTION_BITS);
        }
        self.radius = square_root(self.spreads[0] + self.spreads[1]);
    }

    /// How much each point counts toward the centre of friction. They sum to 1, and fade out as a point lifts off.
    #[inline(always)]
    fn weights(&self, lanes: L, intake: &Intake, count: usize) -> [Value<L>; POINTS] {
        let (zero, separations) = (lanes.splat(0), &intake.numbers.separations[..count]);
        let mut nearest = lanes.load(&separations[0]);
        for (separation, present) in separations.iter().zip(&self.present).skip(1) {
            nearest = present.if_negative(nearest.min(lanes.load(separation)), nearest);
        }
        let (mut weights, mut total) = ([zero; POINTS], zero);
        for ((weight, separation), &present) in weights.iter_mut().zip(separations).zip(&self.present) {
            let lift = (lanes.load(separation) - nearest.max(zero)).max(zero);
            *weight = (lanes.load(&intake.numbers.slop) - lift).max(zero) & present;
            total = total + *weight;
        }
        let (length, inverse) = reciprocal(total);
        for weight in &mut weights[..count] {
            *weight = ((*weight << (lanes.splat(FRACTION_BITS as i32) - length)) * inverse).round(FRACTION_BITS);
        }
        weights
    }
}

/// As [`Vec64::tangents`](crate::math::narrow::Vec64::tangents) and the normal, except where a grain gives the tangents.
#[inline(always)]
fn frame_around<L: Lanes>(normal: Vector<L>, intake: &Intake, grained_lanes: u32) -> Matrix<L> {
    let (lanes, below) = (normal[1].0, normal[1]);
    let (one, [x, y, z]) = (lanes.splat(ONE), by_axis!(|axis| normal[axis].negated_where(below)));
    // Under 2, the sum always has the same length in bits.
    let (_, twice_inverse) = reciprocal((one + y).min(lanes.splat(2 * ONE - 1)));
    let (x_scaled, z_scaled) =
        ((x * twice_inverse).round(FRACTION_BITS + 1), (z * twice_inverse).round(FRACTION_BITS + 1));
    let mixed = -(x * z_scaled).round(FRACTION_BITS);
    let second = [one - (x * x_scaled).round(FRACTION_BITS), -x, mixed];
    let first = [mixed, -z, one - (z * z_scaled).round(FRACTION_BITS)];
    let mut frame = [first, by_axis!(|axis| second[axis].negated_where(below)), normal];
    if grained_lanes != 0 {
        let is_grained = lanes.mask(grained_lanes);
        for (own, given) in frame.as_flattened_mut().iter_mut().zip(intake.numbers.tangents.as_flattened()) {
            *own = is_grained.if_negative(lanes.load(given), *own);
        }
    }
    frame
}

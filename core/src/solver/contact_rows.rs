//! Turns one contact into a lane of a batch.

use super::bodies::{Row, mass_shares, set_coefficients};
use super::contact_batch::ContactBatch;
use super::contact_projection::{PUSH_FOR_LOAD, ease_overlaps};
use super::grip::{Grip, Slip, grain_tangents};
use super::lanes::Column;
use super::problem::{Contact, Inertial, POINTS};
use super::tuning::{BOUNCE_THRESHOLD, MAX_PUSH, RIGID_THRESHOLD, SolverType, Tuning};
use super::units::{Scale, gain, row_shift, watch};
use crate::math::narrow::{Fix64, Mat64, Product, Vec64};

/// A row before it is fitted to the lanes.
#[derive(Clone, Copy, Default)]
struct Draft {
    arms: [Vec64; 2],
    speed: Fix64,
}

/// A contact's rows: the points, two tangents and the twist.
#[derive(Default)]
struct Drafts {
    points: [Draft; POINTS],
    tangents: [Draft; 2],
    twist: Draft,
}

/// A contact's points in its own frame: two tangents, then the normal.
struct Layout {
    points: [Vec64; POINTS],
    count: usize,
    /// Where friction acts.
    center: Vec64,
    /// The mean lever of the points against a twist.
    radius: Fix64,
    /// What each tangent adds to the square of that.
    spreads: [Product; 2],
}

impl Layout {
    #[inline(always)]
    fn new(contact: &Contact, frame: &Mat64, count: usize) -> Self {
        let mut points = [Vec64::ZERO; POINTS];
        for (point, &world) in points.iter_mut().zip(&contact.points[..count]) {
            *point = frame * world;
        }
        if count == 1 {
            return Self { points, count, center: points[0], radius: Fix64::ZERO, spreads: [Product::ZERO; 2] };
        }
        let weights = weights(&contact.separations[..count], contact.slop);
        let mean =
            |axis: usize| (0..POINTS).fold(Product::ZERO, |sum, index| sum + weights[index].times(points[index][axis]));
        let center = Vec64::from_fn(|axis| mean(axis).round());
        let spreads = (0..count).fold([Product::ZERO; 2], |sums, index| {
            let (x, y) = (points[index][0] - center[0], points[index][1] - center[1]);
            [sums[0] + (weights[index] * x).times(x), sums[1] + (weights[index] * y).times(y)]
        });
        Self { points, count, center, radius: (spreads[0] + spreads[1]).sqrt(), spreads }
    }
}

/// How much each point counts toward the centre of friction. They sum to 1, and fade out as a point lifts off.
#[inline(always)]
fn weights(separations: &[Fix64], slop: Fix64) -> [Fix64; POINTS] {
    let nearest = separations.iter().fold(Fix64::MAX, |nearest, &separation| nearest.min(separation)).max(Fix64::ZERO);
    let mut weights = [Fix64::ZERO; POINTS];
    for (weight, &separation) in weights.iter_mut().zip(separations) {
        *weight = (slop - (separation - nearest).max(Fix64::ZERO)).max(Fix64::ZERO);
    }
    let scale = (weights[0] + weights[1] + weights[2] + weights[3]).reciprocal();
    [weights[0] * scale, weights[1] * scale, weights[2] * scale, weights[3] * scale]
}

impl Drafts {
    /// Adds one body's turning. `offset` leads from its centre to the origin of the layout, and the rows of `axes` are
    /// the contact's frame, negated for the body that takes the opposite force.
    #[inline(always)]
    fn add_side(&mut self, side: usize, body: &Inertial, axes: &Mat64, offset: Vec64, layout: &Layout) {
        // The moment of a force along one axis is a blend of the other two.
        let blend = |[x, y]: [Fix64; 2], first: Fix64, second: Fix64| (x.times(first) - y.times(second)).round();
        let center = layout.center + offset;
        let levers = |index: usize| [layout.points[index][1] + offset[1], layout.points[index][0] + offset[0]];
        let spin = axes * body.spin;
        let add_speed = |draft: &mut Draft, speed: Fix64| draft.speed = draft.speed.saturating_add(speed);
        for index in 0..layout.count {
            add_speed(&mut self.points[index], blend(levers(index), spin[0], spin[1]));
        }
        add_speed(&mut self.tangents[0], blend([center[2], center[1]], spin[1], spin[2]));
        add_speed(&mut self.tangents[1], blend([center[0], center[2]], spin[2], spin[0]));
        add_speed(&mut self.twist, layout.radius * spin[2]);
        if !body.is_dynamic() {
            return;
        }
        let turns = [&body.whitening * axes.0[0], &body.whitening * axes.0[1], &body.whitening * axes.0[2]];
        let arm = |levers, first: usize, second: usize| {
            Vec64::from_fn(|axis| blend(levers, turns[first][axis], turns[second][axis]))
        };
        for index in 0..layout.count {
            self.points[index].arms[side] = arm(levers(index), 0, 1);
        }
        self.tangents[0].arms[side] = arm([center[2], center[1]], 1, 2);
        self.tangents[1].arms[side] = arm([center[0], center[2]], 2, 0);
        self.twist.arms[side] = turns[2] * layout.radius;
    }

    #[inline(always)]
    fn slip(&self, count: usize) -> Slip {
        let closing = self.points[..count].iter().fold(Fix64::ZERO, |fastest, point| fastest.max(-point.speed));
        Slip { speeds: [self.tangents[0].speed, self.tangents[1].speed, self.twist.speed], closing }
    }
}

/// Writes a coefficient of friction, for a row and a load that were each halved some times.
#[inline(always)]
fn set_grip(grips: &mut Column, lane: usize, friction: Fix64, shift: u32, load_shift: u32) {
    grips.0[lane] = gain(Fix64((friction.0.saturating_mul(1 << shift) >> load_shift).min(1 << 60)));
}

/// How many times a group of rows must be halved.
#[inline(always)]
fn shift_of(drafts: &[Draft]) -> u32 {
    let lengths = drafts.iter().map(|draft| draft.arms[0].taxicab_length().0 | draft.arms[1].taxicab_length().0);
    row_shift(Fix64(lengths.fold(0, |all, length| all | length)))
}

/// Writes one lane of a batch's rows.
struct LaneWriter {
    lane: usize,
    scale: Scale,
    excursions: i32,
}

impl LaneWriter {
    #[inline(always)]
    fn write(&mut self, row: &mut Row, draft: &Draft, impulse: Fix64, shift: u32) {
        set_coefficients(&mut row.arms[0], self.lane, draft.arms[0], shift);
        set_coefficients(&mut row.arms[1], self.lane, draft.arms[1], shift);
        row.start.0[self.lane] = watch(&mut self.excursions, self.scale.speed(draft.speed, shift));
        row.impulse.0[self.lane] = watch(&mut self.excursions, self.scale.impulse(impulse, shift));
    }
}

impl ContactBatch {
    /// Fills a lane, whose bodies and scale are already set, from the first `count` points of a contact.
    #[inline]
    pub fn set_lane(&mut self, lane: usize, contact: &Contact, count: usize, tuning: &Tuning) {
        let count = count.min(POINTS);
        let ([first, second], swapped) = (contact.bodies, self.sides.swapped[lane]);
        let bodies = if swapped { [second, first] } else { [first, second] };
        self.anchored = tuning.solver == SolverType::Xpbd;
        self.sides.set_shares(lane, bodies, mass_shares(bodies));
        let grain = grain_tangents(contact);
        let tangents = grain.unwrap_or_else(|| contact.normal.tangents());
        let frame = Mat64([tangents[0], tangents[1], contact.normal]);
        let layout = Layout::new(contact, &frame, count);

        let mut closing = &frame * (second.velocity - first.velocity);
        if contact.surface.velocity != Vec64::ZERO {
            closing[0] -= tangents[0].dot(contact.surface.velocity);
            closing[1] -= tangents[1].dot(contact.surface.velocity);
        }
        let mut drafts = Drafts::default();
        drafts.points.iter_mut().for_each(|point| point.speed = closing[2]);
        (drafts.tangents[0].speed, drafts.tangents[1].speed) = (closing[0], closing[1]);
        drafts.add_side(usize::from(!swapped), second, &frame, Vec64::ZERO, &layout);
        if first.is_dynamic() || first.spin != Vec64::ZERO {
            let opposite = Mat64([-tangents[0], -tangents[1], -contact.normal]);
            drafts.add_side(usize::from(swapped), first, &opposite, &frame * contact.offset, &layout);
        }

        let shifts = [shift_of(&drafts.points[..count]), shift_of(&drafts.tangents), shift_of(&[drafts.twist])];
        let carried = contact.impulses.carried();
        let mut writer = LaneWriter { lane, scale: Scale(self.sides.scales[lane]), excursions: 0 };
        set_coefficients(&mut self.normal, lane, contact.normal.negated_if(swapped), shifts[0]);
        self.set_points(&mut writer, contact, &drafts.points[..count], shifts[0], tuning);
        for (index, tangent) in tangents.into_iter().enumerate() {
            set_coefficients(&mut self.tangents[index], lane, tangent.negated_if(swapped), shifts[1]);
            let impulse = tangent.dot(carried.friction);
            writer.write(&mut self.friction[index], &drafts.tangents[index], impulse, shifts[1]);
        }
        if count > 1 {
            writer.write(&mut self.friction[2], &drafts.twist, carried.twist, shifts[2]);
        }
        let surface = &contact.surface;
        if grain.is_none() && surface.static_friction == surface.friction {
            self.set_grips(lane, surface.friction, surface.friction, shifts);
        } else {
            self.holds[lane] = drafts.slip(count).hold(carried.hold, surface.static_friction);
            let grip = Grip::new(surface, grain.is_some(), self.holds[lane] > 0, layout.spreads);
            self.set_grips(lane, grip.across, grip.twist, shifts);
            set_grip(&mut self.grain_grip, lane, grip.along, shifts[1], shifts[0]);
            self.grained_lanes |= u32::from(grain.is_some()) << lane;
        }
        self.rolling_lanes |= u32::from(surface.rolling > Fix64::ZERO) << lane;
        self.shifts[lane] = [shifts[0] as u8, shifts[1] as u8, shifts[2] as u8];
        self.sides.excursions.0[lane] = writer.excursions;
    }

    #[inline(always)]
    fn set_grips(&mut self, lane: usize, friction: Fix64, twist: Fix64, shifts: [u32; 3]) {
        set_grip(&mut self.grips[0], lane, friction, shifts[1], shifts[0]);
        set_grip(&mut self.grips[1], lane, twist, shifts[2], shifts[0]);
    }

    #[inline(always)]
    fn set_points(
        &mut self,
        writer: &mut LaneWriter,
        contact: &Contact,
        drafts: &[Draft],
        shift: u32,
        tuning: &Tuning,
    ) {
        let (lane, scale) = (writer.lane, writer.scale);
        let loads = contact.impulses.carried().loads;
        let mut separations = contact.separations;
        let mut max_push = MAX_PUSH;
        if self.anchored {
            let load = loads.iter().fold(Fix64::ZERO, |sum, &load| sum + load.max(Fix64::ZERO));
            ease_overlaps(&mut separations, load, tuning);
            max_push += load * PUSH_FOR_LOAD;
        }
        for (index, draft) in drafts.iter().enumerate() {
            let point = &mut self.points[index];
            writer.write(&mut point.row, draft, loads[index], shift);
            // Capping a gap changes nothing: no speed within bounds closes it, and pushing has its own limit.
            let gap = scale.speed(Fix64(separations[index].0.saturating_mul(tuning.tick_rate.into())), shift);
            point.start_gap.0[lane] = gap;
            point.gap.0[lane] = if draft.speed < -RIGID_THRESHOLD { gap.max(1) } else { gap };
            if contact.surface.restitution > Fix64::ZERO && draft.speed < -BOUNCE_THRESHOLD {
                if !core::mem::replace(&mut self.bouncy, true) {
                    bytemuck::write_zeroes(&mut self.bounce);
                }
                self.bounce.speeds[index].0[lane] = scale.speed(-contact.surface.restitution * draft.speed, shift);
            }
        }
        self.max_push.0[lane] = scale.speed(max_push, shift);
        self.counts.0[lane] = drafts.len() as i32;
    }
}

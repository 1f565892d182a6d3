//! When two shapes first touch, if they keep their velocities.

use super::hit::{ClosestPoints, Impact};
use super::pair::{Probe, closest, plane_normal};
use crate::dynamics::space::Located;
use crate::error::{Result, check_range, check_vector, invalid, within_field};
use crate::limits::{MAX_ANGULAR_SPEED, MAX_IMPACT_TIME, MAX_IMPACT_TURN, MAX_SPEED};
use crate::math::narrow::{Quat64, Vec64};
use crate::math::{Fix128, Pose, Quat, Vec3};
use crate::proximity::{self, Path};
use crate::shape::Shape;
use alloc::format;

/// The time is cut into slices, in each of which the shapes turn by at most this many radians.
const SLICE_TURN: Fix128 = Fix128::from_int(16);
/// And move by at most this many metres against each other.
const SLICE_TRAVEL: Fix128 = Fix128::from_int(1 << 16);

/// A shape that is in no world, and that moves steadily. Start from [`MovingShape::new`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MovingShape {
    /// Any but a plane.
    pub shape: Shape,
    /// Where it is now.
    pub pose: Pose,
    /// That of its origin, in m/s.
    pub velocity: Vec3,
    /// About its origin and the world's axes, in rad/s.
    pub angular_velocity: Vec3,
}

impl MovingShape {
    /// A shape at rest.
    pub fn new(shape: Shape, pose: Pose) -> Self {
        Self { shape, pose, velocity: Vec3::ZERO, angular_velocity: Vec3::ZERO }
    }

    /// When it first touches another within `max_time` seconds, if it does.
    pub fn time_of_impact(&self, other: &Self, max_time: Fix128) -> Result<Option<Impact>> {
        let probes = [self.probe()?, other.probe().map_err(|error| within_field("other", error))?];
        let [first, second] = [(self, &probes[0]), (other, &probes[1])].map(|(moving, probe)| Mover {
            shape: probe.located(),
            velocity: moving.velocity,
            spin: moving.angular_velocity,
        });
        check_time(max_time, [first.spin, second.spin])?;
        Ok(first_touch([first, second], max_time))
    }

    fn probe(&self) -> Result<Probe> {
        check_vector("velocity", self.velocity, MAX_SPEED)?;
        check_vector("angular_velocity", self.angular_velocity, MAX_ANGULAR_SPEED)?;
        Probe::new(&self.shape, self.pose)
    }
}

pub fn check_time(max_time: Fix128, spins: [Vec3; 2]) -> Result<()> {
    check_range("max_time", max_time, Fix128::ZERO, MAX_IMPACT_TIME)?;
    match spins[0].length().max(spins[1].length()) * max_time {
        turn if turn <= MAX_IMPACT_TURN => Ok(()),
        turn => Err(invalid(
            "max_time",
            format!("must let a shape turn at most {MAX_IMPACT_TURN} rad, but one turns {turn:.0}"),
        )),
    }
}

/// A shape that turns about the point from which its lever starts.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub shape: Located<'a>,
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Mover<'_> {
    fn pivot(&self, time: Fix128) -> Vec3 {
        self.shape.origin - self.shape.lever.widen() + self.velocity * time
    }

    /// More than any of its points is from its pivot. It is not a plane.
    fn swing(&self) -> Fix128 {
        (self.shape.geometry.reach() + self.shape.lever.length()).widen() * Fix128::from_ratio(9, 8)
    }

    /// Its path over a slice of time, in a frame that moves with `frame`'s pivot from `base`.
    fn path(&self, frame: &Self, base: Vec3, start: Fix128, duration: Fix128) -> Path {
        let Located { rotation, lever, .. } = self.shape;
        let turned = Quat::from_rotation_vector(self.spin * start) * rotation.widen();
        let is_plane = plane_normal(&self.shape).is_some();
        Path {
            pivot: if is_plane { Vec64::ZERO } else { Vec64::narrow(self.pivot(start) - base) },
            travel: Vec64::narrow((self.velocity - frame.velocity) * duration),
            rotation: Quat64::from_any(turned).unwrap_or(rotation),
            turn: Vec64::narrow(self.spin * duration),
            offset: if is_plane { Vec64::ZERO } else { rotation.inverse().rotate(lever) },
        }
    }
}

/// The time has passed [`check_time`]. At most one shape is a plane, and that does not move.
pub fn first_touch(movers: [Mover; 2], max_time: Fix128) -> Option<Impact> {
    let [first, second] = &movers;
    if let Some(ClosestPoints { normal, points, parts, .. }) = closest(&first.shape, &second.shape, Fix128::ZERO) {
        return Some(Impact { point: points[0], normal, parts, ..Impact::default() });
    }
    let [frame, other] = if plane_normal(&second.shape).is_some() { [second, first] } else { [first, second] };
    let [from, to] = time_in_reach(frame, other, max_time)?;
    let turn = (first.spin.length() + second.spin.length()) * (to - from);
    let travel = first.velocity.distance(second.velocity) * (to - from);
    let count = (turn / SLICE_TURN).max(travel / SLICE_TRAVEL).to_int() + 1;
    let duration = (to - from) / Fix128::from_int(count);
    (0..count).map(|slice| from + duration * Fix128::from_int(slice)).find_map(|start| {
        let base = match plane_normal(&frame.shape).map(Vec64::widen) {
            Some(normal) => other.pivot(start) - normal * (other.pivot(start) - frame.shape.origin).dot(normal),
            None => frame.pivot(start),
        };
        let paths = movers.map(|mover| mover.path(frame, base, start, duration));
        let (found, parts) = proximity::time_of_impact(movers.map(|mover| mover.shape.geometry), paths.each_ref())?;
        let elapsed = duration * found.fraction.widen();
        let point = base + frame.velocity * elapsed + found.separation.points[0].widen();
        let (time, normal) = ((start + elapsed).min(max_time), found.separation.normal.widen());
        Some(Impact { time, point, normal, parts, ..Impact::default() })
    })
}

/// The span of time outside which two shapes are too far apart to touch.
fn time_in_reach(frame: &Mover, other: &Mover, max_time: Fix128) -> Option<[Fix128; 2]> {
    let (offset, velocity) = (other.pivot(Fix128::ZERO) - frame.pivot(Fix128::ZERO), other.velocity - frame.velocity);
    let narrow = |[from, to]: [Fix128; 2], axis: Vec3, reach: Fix128| {
        let (place, speed) = (offset.dot(axis), velocity.dot(axis));
        let (place, speed) = if speed.is_negative() { (-place, -speed) } else { (place, speed) };
        let endless = |way: Fix128| if way.is_negative() { Fix128::MIN } else { Fix128::MAX };
        let [enters, leaves] =
            [-reach - place, reach - place].map(|way| way.checked_div(speed).unwrap_or(endless(way)));
        Some([from.max(enters), to.min(leaves)]).filter(|[from, to]| from <= to)
    };
    let whole = [Fix128::ZERO, max_time];
    match plane_normal(&frame.shape) {
        Some(normal) => narrow(whole, normal.widen(), other.swing()),
        None => [Vec3::X, Vec3::Y, Vec3::Z]
            .into_iter()
            .try_fold(whole, |span, axis| narrow(span, axis, frame.swing() + other.swing())),
    }
}

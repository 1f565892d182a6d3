//! Presents a step's contacts and joints to the solver.

use super::Catalog;
use super::integrate::Frame;
use super::joint::JointFrames;
use super::motion::Motion;
use super::narrow_phase::NarrowPhase;
use super::placement::{Layout, Placed};
use super::stress::contact_stress;
use super::touch::{Touch, tolerance_of};
use crate::collision::rolls;
use crate::limits::MAX_SPEED;
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::Geometry;
use crate::solver::{Contact, Deflection, Inertial, JointImpulses, JointRows, Link, Pin, Problem, Scale, Tuning};
use crate::support::{NONE, prefetch};

/// The body with a motion, or a static one for [`NONE`].
#[inline(always)]
pub fn inertial(frames: &[Frame], motion: u32) -> &Inertial {
    frames.get(motion as usize).map_or(&Inertial::FIXED, |frame| &frame.inertial)
}

/// A bound on the relative speed of points within `reaches` of two bodies' centres, with what forces add in the step.
#[inline(always)]
pub fn speed_bound(bodies: [&Inertial; 2], reaches: [Fix64; 2]) -> Fix64 {
    let own = |side: usize| {
        let body = bodies[side];
        let turning = body.spin_size.times(reaches[side]).round_within(Fix64::from_int(1 << 28));
        turning + body.gain_size
    };
    (bodies[1].velocity - bodies[0].velocity).taxicab_length() + own(0) + own(1)
}

/// `position` is the second collider's, from the first.
#[inline(always)]
pub fn contact_link(
    touch: &Touch,
    source: u32,
    placed: [&Placed; 2],
    bodies: [&Inertial; 2],
    position: Vec64,
    tuning: &Tuning,
) -> Link {
    let manifold = &touch.record.manifold;
    let impulse = touch.record.impulses.largest();
    let depth = touch.separations().into_iter().fold(Fix64::ZERO, |depth, separation| depth.max(-separation));
    let offset = manifold.offset(0);
    let reach = |side: usize, point: Vec64| placed[side].lever.taxicab_length() + point.taxicab_length();
    let speed = speed_bound(bodies, [reach(0, position + offset), reach(1, offset)]);
    // The lanes must hold an overlap as the speed that would undo it in a tick, up to where pushing stops growing.
    let overlap = Fix64(depth.0.saturating_mul(tuning.tick_rate.into()) >> 3).min(Fix64::from_int(4));
    let dynamic = |side: usize| if bodies[side].is_dynamic() { placed[side].motion } else { NONE };
    let scale = Scale::for_speed(speed.max(impulse).max(overlap)).0;
    let (points, stress) = (manifold.count() as u8, contact_stress(&touch.record, depth, placed, bodies, tuning));
    Link { bodies: [dynamic(0), dynamic(1)], source, points, size: points, in_loop: false, scale, stress }
}

/// How far the centre of mass of what rolls is from the surface. That is the dynamic body with the smaller collider.
/// `levers` lead from each centre to a point.
fn rolling_radius(placed: [&Placed; 2], bodies: [&Inertial; 2], levers: [Vec64; 2], normal: Vec64) -> Fix64 {
    let roller = (0..2).filter(|&side| bodies[side].is_dynamic()).min_by_key(|&side| placed[side].geometry.reach());
    roller.map_or(Fix64::ZERO, |side| levers[side].dot(normal).abs())
}

/// Half of what a body turns in a tick, unless that is too much for any contact to follow.
#[inline(always)]
fn half_turn(body: &Inertial, tick: Fix64) -> Option<Vec64> {
    Some(body.spin * (tick >> 1)).filter(|turn| turn.taxicab_length() <= Fix64::ONE >> 1)
}

/// How far a round collider swings about its body's centre of mass in half a tick. A lever that lagged by that much
/// would make a weighted ball rock ever harder.
#[inline(always)]
fn lead(placed: &Placed, body: &Inertial, tick: Fix64) -> Vec64 {
    if placed.lever == Vec64::ZERO || !body.is_dynamic() || !rolls(&placed.geometry) {
        return Vec64::ZERO;
    }
    // A cone or a cylinder rolls about its axis, and tips over its rim as a box does over an edge.
    let (axis, is_convex) = (placed.matrix.column(1), matches!(placed.geometry, Geometry::Convex(_)));
    let lever = if is_convex { placed.lever - axis * axis.dot(placed.lever) } else { placed.lever };
    half_turn(body, tick).map_or(Vec64::ZERO, |turn| turn.cross(lever))
}

/// What takes a point of a kinematic body along the chord of its arc in a tick, in place of the tangent. Without it, a
/// turntable's load would creep outward.
#[inline(always)]
fn swerve(body: &Inertial, lever: Vec64, tick: Fix64) -> Vec64 {
    if body.is_dynamic() {
        return Vec64::ZERO;
    }
    let chord = |turn: Vec64| body.spin.cross(turn.cross(lever)).within(Vec64([Fix64::narrow(MAX_SPEED); 3]));
    half_turn(body, tick).map_or(Vec64::ZERO, chord)
}

pub struct Constraints<'a> {
    pub catalog: Catalog<'a>,
    /// In s.
    pub tick: Fix64,
    pub motions: &'a [Motion],
    pub frames: &'a [Frame],
    pub layout: Layout<'a>,
    pub contacts: &'a NarrowPhase,
    pub joints: &'a JointFrames,
    pub joint_impulses: &'a [JointImpulses],
}

impl Problem for Constraints<'_> {
    fn body_count(&self) -> usize {
        self.frames.len()
    }

    #[inline(always)]
    fn body(&self, body: u32) -> &Inertial {
        inertial(self.frames, body)
    }

    fn center(&self, body: u32) -> Vec3 {
        self.motions[body as usize].center
    }

    #[inline(always)]
    fn contact(&self, source: u32) -> Contact<'_> {
        let touch @ Touch { record, colliders, .. } = self.contacts.touch(source);
        let (first, second) = (self.layout.get(colliders[0]), self.layout.get(colliders[1]));
        let (bodies, manifold) = ([self.body(first.motion), self.body(second.motion)], &record.manifold);
        let mut origins = [Vec64::ZERO, second.lever];
        if first.motion != NONE {
            origins[0] = first.lever + Vec64::narrow(second.origin - first.origin);
        }
        let mut surface = match self.contacts.surface(touch) {
            Some(&given) => given,
            None => self.catalog.surface([first, second], manifold.parts()),
        };
        let levers = |origins: [Vec64; 2]| origins.map(|origin| origin + &first.matrix * manifold.offset(0));
        if surface.rolling != Fix64::ZERO {
            let normal = &first.matrix * manifold.normal();
            surface.rolling = surface.rolling * rolling_radius([first, second], bodies, levers(origins), normal);
        }
        if !bodies[0].is_dynamic() || !bodies[1].is_dynamic() {
            origins[0] += lead(first, bodies[0], self.tick);
            origins[1] += lead(second, bodies[1], self.tick);
            if bodies.iter().any(|body| !body.is_dynamic() && body.spin_size != Fix64::ZERO) {
                let levers = levers(origins);
                surface.velocity += swerve(bodies[0], levers[0], self.tick) - swerve(bodies[1], levers[1], self.tick);
            }
        }
        Contact {
            bodies,
            manifold,
            axes: record.axes.0,
            matrix: &first.matrix,
            origins,
            separations: touch.separations(),
            surface,
            slop: tolerance_of([first, second]).slop(),
            impulses: &record.impulses,
        }
    }

    #[inline(always)]
    fn prefetch_contact(&self, source: u32) {
        prefetch(self.contacts.touch(source));
    }

    #[inline(always)]
    fn prefetch_contact_bodies(&self, source: u32) {
        let touch = self.contacts.touch(source);
        for side in 0..2 {
            self.layout.get(touch.colliders[side]).prefetch_pose();
            prefetch(self.body(self.layout.motion_of(touch.colliders[side])));
        }
    }

    #[inline(always)]
    fn prefetch_joint(&self, source: u32) {
        self.joints.prefetch(self.catalog.joints, source);
        prefetch(&self.joint_impulses(source).last);
    }

    #[inline(always)]
    fn joint_bodies(&self, source: u32) -> [&Inertial; 2] {
        self.joints.bodies(source, self.frames)
    }

    fn joint_impulses(&self, source: u32) -> &JointImpulses {
        &self.joint_impulses[self.joints.joint(source) as usize]
    }

    #[inline(always)]
    fn joint_pin(&self, source: u32) -> Option<Pin> {
        self.joints.pin(source)
    }

    fn joint_rows(&self, source: u32, moment: (Fix64, &[Deflection; 2]), tuning: &Tuning, rows: &mut JointRows) {
        self.joints.write_rows((self.catalog.joints, self.frames), source, moment, tuning, rows);
    }

    fn joint_turning_rows(&self, source: u32, turns: [Vec64; 2], tuning: &Tuning, rows: &mut JointRows) {
        self.joints.write_turning_rows((self.catalog.joints, self.frames), source, turns, tuning, rows);
    }
}

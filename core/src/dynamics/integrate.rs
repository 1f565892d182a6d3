//! The first and the last phase of a step: what acts on each body, and where that takes it.

use super::body::{AxisLocks, BodyRecord};
use super::fields::{FieldLoads, Load};
use super::mass::Inertia;
use super::motion::{Input, Motion, is_within, without};
use super::{Bodies, CHUNK, gyroscope};
use crate::limits::{MAX_ANGULAR_SPEED, MAX_POSITION, MAX_SPEED};
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::solver::{Inertial, Outcome, Solver};
use crate::support::{NONE, Team, set_length};
use crate::warnings::Warnings;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicU32, Ordering};

/// The constants of a tick.
#[derive(Clone, Copy)]
pub struct Tick {
    rate: Fix128,
    /// In s.
    length: Fix128,
    /// What gravity adds to a velocity.
    gravity_gain: Vec3,
    /// The same in narrow numbers, if it is within the limit.
    plain_gain: Option<Vec64>,
    /// How much of a tick's gain of velocity moves a body in that tick, when it comes a substep at a time.
    mean_share: Fix128,
}

impl Tick {
    pub fn new(gravity: Vec3, tick_rate: u32, substeps: u32) -> Self {
        let (rate, substeps) = (Fix128::from(tick_rate), i64::from(substeps));
        let mean_share = Fix128::from_ratio(substeps + 1, 2 * substeps);
        let gravity_gain = gravity / rate;
        let plain_gain = is_within(gravity_gain, MAX_SPEED).then(|| Vec64::narrow(gravity_gain));
        Self { rate, length: Fix128::ONE / rate, gravity_gain, plain_gain, mean_share }
    }

    pub fn length(&self) -> Fix64 {
        Fix64::narrow(self.length)
    }

    /// A velocity within the limit times the tick's length, with the bits of that product and half of its work.
    #[inline(always)]
    fn travel(&self, velocity: Vec3) -> Vec3 {
        let Ok(length) = u64::try_from(self.length.to_bits()) else { return velocity };
        let part = |speed: Fix128| {
            let (size, times) = (speed.to_bits().unsigned_abs(), |word: u64| u128::from(word) * u128::from(length));
            let distance = (times((size >> 64) as u64) + ((times(size as u64) + (1 << 63)) >> 64)) as i128;
            Fix128::from_bits(if speed.is_negative() { -distance } else { distance })
        };
        Vec3::new(part(velocity.x), part(velocity.y), part(velocity.z))
    }

    /// What is left of a velocity after a tick: `exp(-damping × length)`, right to the second order and never negative.
    fn decay(&self, damping: Fix128) -> Fix128 {
        let exponent = damping * self.length;
        Fix128::ONE / (Fix128::ONE + exponent + Fix128::HALF * exponent * exponent)
    }
}

/// A body during a step.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub inertial: Inertial,
    /// What the gain of velocity lost when it was narrowed, in 2^-64 m/s. Free flight takes the gain in full.
    gain_remainder: [i32; 3],
    /// Whether a field's force on it depends on where it is. Such forces are read halfway through the tick, and with
    /// exactly half of the gain moving the body that is the leapfrog rule, under which orbits keep their energy.
    leapfrogs: bool,
    /// Whether fields keep it moving while it touches nothing, however slowly.
    is_pushed: bool,
}

/// Holds a vector to a limit, and raises a warning if that changed it.
#[inline]
fn hold(vector: &mut Vec3, limit: Fix128, warning: Warnings, warnings: &mut Warnings) {
    if !is_within(*vector, limit) {
        *vector = vector.within(limit);
        *warnings |= warning;
    }
}

/// The change of whitened spin under a moment over the mass, and whether that had to be capped.
fn whitened_change(whitening: &Mat64, moment: Vec3) -> (Vec64, bool) {
    /// In m/s: the surface of a body that gains this much has passed the largest speed many times over.
    const LARGEST: Fix64 = Fix64::from_int(1 << 19);
    const LARGEST_MOMENT: Fix64 = Fix64::from_int(1 << 30);
    let narrow = Vec64::narrow_within(moment, LARGEST_MOMENT);
    let change = whitening.transpose().transpose_mul_within(narrow, LARGEST);
    let reaches = |vector: Vec64, limit: Fix64| vector.abs().0.contains(&limit);
    (change, reaches(change, LARGEST) || (reaches(narrow, LARGEST_MOMENT) && change != Vec64::ZERO))
}

/// Calls `work` on each body with its frame, and joins the warnings.
fn each_body(
    motions: &mut [Motion],
    frames: &mut [Frame],
    team: Team,
    work: impl Fn(u32, &mut Motion, &mut Frame, &mut Warnings) + Sync,
) -> Warnings {
    let all = AtomicU32::new(0);
    team.for_each(motions.chunks_mut(CHUNK).zip(frames.chunks_mut(CHUNK)).enumerate(), |(chunk, (motions, frames))| {
        let mut warnings = Warnings::empty();
        for ((motion, frame), index) in motions.iter_mut().zip(frames).zip((chunk * CHUNK) as u32..) {
            work(index, motion, frame, &mut warnings);
        }
        if !warnings.is_empty() {
            all.fetch_or(warnings.bits(), Ordering::Relaxed);
        }
    });
    Warnings::from_bits_truncate(all.into_inner())
}

/// Applies damping, gyroscopic torque and kinematic targets, and works out what forces and fields will add.
pub fn prepare(
    bodies: &Bodies,
    motions: &mut [Motion],
    inputs: &[Input],
    loads: &FieldLoads,
    tick: &Tick,
    frames: &mut Vec<Frame>,
    team: Team,
) -> Warnings {
    set_length(frames, motions.len());
    each_body(motions, frames, team, |index, motion, frame, warnings| {
        let ((body, derived), input) = (bodies.get(motion.body), inputs.get(motion.input as usize));
        if body.is_dynamic() {
            prepare_dynamic(body, &derived.inertia, motion, tick, frame, warnings);
            match loads.get(index as usize) {
                None => add_forces(body, input, tick, frame, warnings),
                Some(load) => add_forces_and_load(body, input, load, motion, tick, frame, warnings),
            }
            frame.is_pushed = loads.pushes(index as usize);
        } else {
            steer_kinematic(motion, input, tick, warnings);
            *frame = Frame::default();
        }
        (frame.inertial.velocity, frame.inertial.spin) = (Vec64::narrow(motion.velocity), Vec64::narrow(motion.spin));
        frame.inertial.complete();
    })
}

#[inline]
fn prepare_dynamic(
    body: &BodyRecord,
    inertia: &Inertia,
    motion: &mut Motion,
    tick: &Tick,
    frame: &mut Frame,
    warnings: &mut Warnings,
) {
    if body.linear_damping != Fix128::ZERO {
        motion.velocity *= tick.decay(body.linear_damping);
    }
    if body.angular_damping != Fix128::ZERO {
        motion.spin *= tick.decay(body.angular_damping);
    }
    let (locks, axes) = (body.locks(), inertia.world_axes(motion.rotation));
    if inertia.imbalance != Vec64::ZERO && body.is_gyroscopic() && !locks.intersects(AxisLocks::ANGULAR) {
        motion.spin += gyroscope::spin_change(inertia, &axes, Vec64::narrow(motion.spin), tick.length()).widen();
        hold(&mut motion.spin, MAX_ANGULAR_SPEED, Warnings::ANGULAR_SPEED, warnings);
    }
    frame.inertial.whitening = inertia.whitening(&axes, locks.angular());
    (frame.inertial.mass, frame.inertial.locked) = (inertia.mass, locks.linear());
    (frame.inertial.agility, frame.inertial.has_locks) = (inertia.agility, !locks.is_empty());
    if locks.intersects(AxisLocks::ANGULAR) {
        frame.inertial.agility = Vec64(frame.inertial.whitening.0.map(Vec64::length)).length();
    }
}

#[inline(always)]
fn add_forces(body: &BodyRecord, input: Option<&Input>, tick: &Tick, frame: &mut Frame, warnings: &mut Warnings) {
    frame.leapfrogs = false;
    let feels_only_gravity = input.is_none() && body.gravity_scale == Fix128::ONE && !frame.inertial.has_locks;
    if let Some(gain) = tick.plain_gain.filter(|_| feels_only_gravity) {
        (frame.inertial.velocity_gain, frame.inertial.spin_gain) = (gain, Vec64::ZERO);
        frame.gain_remainder = remainder(tick.gravity_gain);
        return;
    }
    let (gain, moment) = gain_and_moment(body, input, tick, frame.inertial.mass);
    frame.set_gains(without(gain, frame.inertial.locked), moment, warnings);
}

fn add_forces_and_load(
    body: &BodyRecord,
    input: Option<&Input>,
    load: &Load,
    motion: &mut Motion,
    tick: &Tick,
    frame: &mut Frame,
    warnings: &mut Warnings,
) {
    let (gain, moment) = gain_and_moment(body, input, tick, frame.inertial.mass);
    motion.velocity += without(load.kick, frame.inertial.locked);
    hold(&mut motion.velocity, MAX_SPEED, Warnings::SPEED, warnings);
    motion.spin *= load.spin_kept;
    let moment = moment.unwrap_or_default().saturating_add(load.moment) * load.spin_kept;
    frame.set_gains(load.total_gain(motion.velocity, gain, frame.inertial.locked), Some(moment), warnings);
    frame.leapfrogs = load.varies;
}

/// What gravity and the user's forces add to a velocity, and the user's torque times the tick's length over the mass.
#[inline]
fn gain_and_moment(body: &BodyRecord, input: Option<&Input>, tick: &Tick, mass: Fix128) -> (Vec3, Option<Vec3>) {
    let gain =
        if body.gravity_scale == Fix128::ONE { tick.gravity_gain } else { tick.gravity_gain * body.gravity_scale };
    let Some(input) = input else { return (gain, None) };
    let moment = input.torque.saturating_mul(tick.length / mass);
    (gain + input.force * tick.length / mass, Some(moment))
}

impl Frame {
    #[inline(always)]
    fn set_gains(&mut self, mut gain: Vec3, moment: Option<Vec3>, warnings: &mut Warnings) {
        let (spin_gain, capped) =
            moment.map_or((Vec64::ZERO, false), |moment| whitened_change(&self.inertial.whitening, moment));
        if capped {
            *warnings |= Warnings::ANGULAR_SPEED;
        }
        hold(&mut gain, MAX_SPEED + MAX_SPEED, Warnings::SPEED, warnings);
        (self.inertial.velocity_gain, self.inertial.spin_gain) = (Vec64::narrow(gain), spin_gain);
        self.gain_remainder = remainder(gain);
    }

    /// What forces add to its velocity, in full.
    #[inline(always)]
    fn gain(&self) -> Vec3 {
        let part = |axis: usize| Fix128::from_bits(self.gain_remainder[axis].into());
        self.inertial.velocity_gain.widen() + Vec3::new(part(0), part(1), part(2))
    }
}

/// What [`Vec64::narrow`] leaves out. It rounds halves up, so that is the low word with a sign.
#[inline(always)]
fn remainder(vector: Vec3) -> [i32; 3] {
    [vector.x.to_bits() as i32, vector.y.to_bits() as i32, vector.z.to_bits() as i32]
}

/// Gives a kinematic body the velocities that reach its target, or stops one that reached its last.
fn steer_kinematic(motion: &mut Motion, input: Option<&Input>, tick: &Tick, warnings: &mut Warnings) {
    if let Some(input) = input {
        (motion.velocity, motion.spin) = motion.velocities_to_target(input, tick.rate);
        hold(&mut motion.velocity, MAX_SPEED, Warnings::SPEED, warnings);
        hold(&mut motion.spin, MAX_ANGULAR_SPEED, Warnings::ANGULAR_SPEED, warnings);
    } else if motion.arrived != 0 {
        (motion.velocity, motion.spin) = (Vec3::ZERO, Vec3::ZERO);
    }
    motion.arrived = input.is_some().into();
}

/// Moves every body through the tick, and uses up the inputs.
pub fn finish(
    motions: &mut [Motion],
    inputs: &[Input],
    frames: &mut [Frame],
    solver: &Solver,
    tick: &Tick,
    team: Team,
) -> Warnings {
    each_body(motions, frames, team, |index, motion, frame, warnings| {
        match inputs.get(motion.input as usize).filter(|_| !frame.inertial.is_dynamic()) {
            Some(input) => (motion.center, motion.rotation) = (input.target_position, input.target_rotation),
            None => advance(motion, frame, solver.outcome(index), tick, warnings),
        }
        motion.input = NONE;
    })
}

#[inline]
fn advance(motion: &mut Motion, frame: &Frame, outcome: Option<Outcome>, tick: &Tick, warnings: &mut Warnings) {
    let inertial = &frame.inertial;
    let (gain, mean_gain, spin_gain, mean_spin_gain) = match outcome {
        Some(solved) => (
            solved.velocity_change.widen(),
            solved.mean_velocity_change.widen(),
            solved.spin_change,
            solved.mean_spin_change,
        ),
        None => {
            if frame.is_pushed {
                motion.slow_ticks = 0;
            }
            let share = if frame.leapfrogs { Fix128::HALF } else { tick.mean_share };
            let gain = frame.gain();
            (gain, gain * share, inertial.spin_gain, inertial.spin_gain * Fix64::narrow(share))
        }
    };
    let mut mean_velocity = motion.velocity + mean_gain;
    hold(&mut mean_velocity, MAX_SPEED, Warnings::SPEED, warnings);
    motion.center += tick.travel(mean_velocity);
    motion.velocity += gain;
    hold(&mut motion.velocity, MAX_SPEED, Warnings::SPEED, warnings);
    if !is_within(motion.center, MAX_POSITION) {
        let beyond = motion.center.to_array().map(|coordinate| coordinate.abs() > MAX_POSITION);
        motion.velocity = without(motion.velocity, beyond);
        hold(&mut motion.center, MAX_POSITION, Warnings::POSITION, warnings);
    }

    let limit = Fix64::narrow(MAX_ANGULAR_SPEED);
    let unwhiten = |change: Vec64| inertial.whitening.transpose_mul_within(change, limit + limit + limit);
    let turn = (inertial.spin + unwhiten(mean_spin_gain)).within(Vec64([limit; 3])) * tick.length();
    if turn != Vec64::ZERO {
        motion.rotation = motion.rotation.turned(turn);
    }
    motion.spin += unwhiten(spin_gain).widen();
    hold(&mut motion.spin, MAX_ANGULAR_SPEED, Warnings::ANGULAR_SPEED, warnings);
}

//! Poses for drawing: between two ticks, and with each correction spread over some frames. It only reads the world.

use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{BodyHandle, World};
use std::collections::BTreeMap;
use std::time::Duration;

/// A correction is forgotten below this, in m and in radians.
const INVISIBLE: Fix128 = Fix128::from_ratio(1, 10_000);

/// Where to draw a body. It is in floats, since it must never go back into the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawPose {
    /// The body.
    pub body: BodyHandle,
    /// Its `user_data`. After a rollback a handle may name another body, so bind views through this.
    pub user_data: u64,
    /// Where its origin is, in m.
    pub position: [f64; 3],
    /// How it is turned: `[x, y, z, w]`.
    pub rotation: [f64; 4],
}

/// How a session's corrections and a body's jumps are drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Smoothing {
    /// What is left of a correction halves in this time.
    pub half_life: Duration,
    /// In m. A longer correction or teleport is drawn at once.
    pub teleport_distance: f64,
}

impl Default for Smoothing {
    fn default() -> Self {
        Self { half_life: Duration::from_millis(40), teleport_distance: 3.0 }
    }
}

#[derive(Clone, Copy)]
struct Sample {
    body: BodyHandle,
    user_data: u64,
    position: Vec3,
    rotation: Quat,
    velocity: Vec3,
}

fn samples(world: &World) -> impl Iterator<Item = Sample> {
    world.moving_bodies().filter_map(|body| Sample::of(world, body))
}

impl Sample {
    fn of(world: &World, body: BodyHandle) -> Option<Self> {
        let (state, user_data) = (world.body_state(body).ok()?, world.body_user_data(body).ok()?);
        Some(Self { body, user_data, position: state.position, rotation: state.rotation, velocity: state.velocity })
    }

    /// Tells it from a body that has its handle in another future.
    fn identity(&self) -> (BodyHandle, u64) {
        (self.body, self.user_data)
    }
}

/// Every moving body at one tick, in the order of their identities.
#[derive(Default)]
struct Picture {
    tick: Option<u64>,
    samples: Vec<Sample>,
}

impl Picture {
    fn take(&mut self, world: &World) {
        self.tick = Some(world.tick());
        self.samples.clear();
        self.samples.extend(samples(world));
        self.samples.sort_unstable_by_key(Sample::identity);
    }

    fn find(&self, like: &Sample) -> Option<&Sample> {
        self.samples.binary_search_by_key(&like.identity(), Sample::identity).ok().map(|index| &self.samples[index])
    }
}

/// From where a body is to where it is drawn.
#[derive(Clone, Copy, Default)]
struct Correction {
    shift: Vec3,
    /// A rotation vector.
    turn: Vec3,
}

#[derive(Default)]
pub(crate) struct Smoother {
    settings: Smoothing,
    previous: Picture,
    /// The latest tick as it was predicted, while a rollback is on its way back to that.
    mispredicted: Picture,
    corrections: BTreeMap<(BodyHandle, u64), Correction>,
}

impl Smoother {
    pub fn new(settings: Smoothing) -> Self {
        Self { settings, ..Self::default() }
    }

    /// Forgets the past, after a jump in time.
    pub fn reset(&mut self) {
        *self = Self::new(self.settings);
    }

    /// Notes the world before the last step of a frame.
    pub fn before_last_step(&mut self, world: &World) {
        self.previous.take(world);
    }

    pub fn before_rollback(&mut self, world: &World) {
        if self.mispredicted.tick.is_none() && !self.settings.half_life.is_zero() {
            self.mispredicted.take(world);
        }
    }

    /// Once a rollback has caught up, keeps each body drawn where it was.
    pub fn after_step(&mut self, world: &World) {
        if self.mispredicted.tick.take_if(|tick| *tick == world.tick()).is_none() {
            return;
        }
        for wrong in &self.mispredicted.samples {
            let Some(right) = Sample::of(world, wrong.body).filter(|it| it.identity() == wrong.identity()) else {
                continue;
            };
            if (right.position, right.rotation) != (wrong.position, wrong.rotation) {
                let correction = self.corrections.entry(wrong.identity()).or_default();
                let turn = Quat::from_rotation_vector(correction.turn) * wrong.rotation * right.rotation.conjugate();
                let shift = correction.shift + wrong.position - right.position;
                let is_near = shift.length().to_f64() <= self.settings.teleport_distance;
                *correction =
                    if is_near { Correction { shift, turn: turn.to_rotation_vector() } } else { Correction::default() };
            }
        }
    }

    pub fn fade(&mut self, elapsed: Duration) {
        let left = Fix128::from_f64((-elapsed.div_duration_f64(self.settings.half_life)).exp2()).unwrap_or_default();
        self.corrections.retain(|_, Correction { shift, turn }| {
            (*shift, *turn) = (*shift * left, *turn * left);
            shift.abs().max(turn.abs()).to_array().iter().any(|&component| component > INVISIBLE)
        });
    }

    /// Every moving body, a fraction of the way from the tick before to the world's own.
    pub fn poses<'a>(&'a self, world: &'a World, fraction: f64) -> impl Iterator<Item = DrawPose> {
        let fraction = Fix128::from_f64(fraction.clamp(0.0, 1.0)).unwrap_or_default();
        let has_previous = self.previous.tick.is_some_and(|tick| tick + 1 == world.tick());
        let tick_rate = Fix128::from_int(world.settings().tick_rate.into());
        samples(world).map(move |now| {
            let before = self.previous.find(&now).filter(|before| has_previous && self.joins(before, &now, tick_rate));
            let (mut position, mut rotation) = before.map_or((now.position, now.rotation), |before| {
                (before.position.lerp(now.position, fraction), blend(before.rotation, now.rotation, fraction))
            });
            if let Some(Correction { shift, turn }) = self.corrections.get(&now.identity()) {
                (position, rotation) = (position + *shift, Quat::from_rotation_vector(*turn) * rotation);
            }
            let (position, rotation) = (position.to_array().map(Fix128::to_f64), unit(rotation));
            DrawPose { body: now.body, user_data: now.user_data, position, rotation }
        })
    }

    /// Whether a body moved from one sample to the next, and was not teleported.
    fn joins(&self, before: &Sample, now: &Sample, tick_rate: Fix128) -> bool {
        let length = |vector: Vec3| vector.to_array().map(|it| it.to_f64().powi(2)).iter().sum::<f64>().sqrt();
        let travel = length(before.velocity).max(length(now.velocity)) / tick_rate.to_f64();
        length(now.position - before.position) <= self.settings.teleport_distance + travel
    }
}

/// A straight blend the short way round, which is not of unit length. Within a tick it is as good as a slerp.
fn blend(from: Quat, to: Quat, fraction: Fix128) -> Quat {
    let (from, to) = (if from.dot(to).is_negative() { -from } else { from }.to_array(), to.to_array());
    Quat::from_array(std::array::from_fn(|index| from[index] + (to[index] - from[index]) * fraction))
}

fn unit(rotation: Quat) -> [f64; 4] {
    let components = rotation.to_array().map(Fix128::to_f64);
    let length = components.iter().map(|component| component * component).sum::<f64>().sqrt();
    components.map(|component| component / length)
}

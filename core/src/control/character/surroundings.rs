//! The colliders around a character, gathered once for all the sweeps of a move.

use super::obstacle::{Figure, Kind, Obstacle, Touch};
use super::{Build, CharacterMotion, Characters};
use crate::dynamics::body::BodyType;
use crate::dynamics::motion::{Motion, without};
use crate::dynamics::space::{Class, Space};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Mat3, Vec3};
use crate::proximity::Pose64;
use crate::query::pair::plane_normal;
use crate::spatial::Bounds;
use alloc::vec::Vec;

/// The cosine of 3.6°. Beside a surface that a figure touches, the edges of flush parts come within reach too, with
/// normals that lean by less than this.
const SAME_SURFACE: Fix64 = Fix64::ratio(998, 1_000);

/// How far a character may be from where the tree of awake colliders has it, in m along each axis. Searches reach that
/// much further, so one tree serves all the characters of a step.
pub const STRAY: Fix64 = Fix64::ratio(1, 2);

/// A character with more others than this inside its radius heeds only this many, the nearest.
const MOST_INSIDE: usize = 16;

/// What a character reads of the world.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub space: Space<'a>,
    pub characters: &'a Characters,
    pub character_motions: &'a [CharacterMotion],
    /// The length of a tick, in s.
    pub tick: Fix64,
}

impl Scene<'_> {
    pub fn motion_of(&self, body: u32) -> Motion {
        let (record, derived) = self.space.catalog.bodies.get(body);
        self.space.motions.get(derived.motion as usize).copied().unwrap_or_else(|| record.resting_motion(body))
    }

    pub fn body_of(&self, collider: u32) -> u32 {
        self.space.catalog.colliders.record(collider).body
    }

    /// The mass that a body seems to have to a push at a lever from its centre of mass.
    pub fn mass_felt(&self, body: u32, direction: Vec3, lever: Vec3) -> Fix128 {
        let (record, derived) = self.space.catalog.bodies.get(body);
        let (inertia, locked) = (&derived.inertia, record.locks().angular());
        let whitening = inertia.whitening(&inertia.world_axes(self.motion_of(body).rotation), locked);
        let turning = Mat3 { rows: whitening.0.map(Vec64::widen) } * without(lever.cross(direction), locked);
        inertia.mass / Fix128::ONE.saturating_add(turning.checked_length_squared().unwrap_or(Fix128::MAX))
    }

    /// The character whose body has this collider.
    fn character_of(&self, collider: u32) -> Option<&CharacterMotion> {
        let found = self.character_motions.binary_search_by_key(&self.body_of(collider), |motion| motion.body);
        found.ok().map(|index| &self.character_motions[index])
    }

    /// The skin of the character whose collider this is, or zero.
    fn skin_of(&self, collider: u32) -> Fix64 {
        let character = self.character_of(collider).map(|motion| self.characters.get(motion.character));
        character.filter(|(record, _)| record.collider == collider).map_or(Fix64::ZERO, |(_, build)| build.skin())
    }
}

pub fn is_same_surface(first: &Touch, second: &Touch) -> bool {
    first.normal.dot(second.normal) > SAME_SURFACE
}

pub struct Surroundings<'a> {
    pub scene: Scene<'a>,
    /// Where in the world all points are measured from.
    pub origin: Vec3,
    /// The character's own.
    collider: u32,
    build: Build,
    covered: Bounds,
    /// In the order of their colliders.
    obstacles: Vec<Obstacle<'a>>,
    /// Whether it has left out other characters.
    pub is_crowded: bool,
}

impl<'a> Surroundings<'a> {
    pub fn new(scene: Scene<'a>, origin: Vec3, collider: u32, build: Build) -> Self {
        Self { scene, origin, collider, build, covered: Bounds::EMPTY, obstacles: Vec::new(), is_crowded: false }
    }

    /// The obstacles whose bounds a figure may meet on its way.
    pub fn around(&mut self, figure: &Figure, within: Fix64, travel: Vec64) -> impl Iterator<Item = &Obstacle<'a>> {
        let bounds = Bounds::around(self.origin + figure.center.widen(), figure.extents()).fattened(within, travel);
        if !self.covered.contains(&bounds) {
            // The margin spares most moves a second search.
            self.gather(bounds.fattened(self.build.radius + self.build.snap_distance, Vec64::ZERO));
        }
        self.obstacles.iter().filter(move |obstacle| obstacle.bounds.overlaps(&bounds))
    }

    fn gather(&mut self, bounds: Bounds) {
        let (space, mut found) = (self.scene.space, Vec::new());
        for (class, margin) in [(Class::Static, Fix64::ZERO), (Class::Asleep, Fix64::ZERO), (Class::Awake, STRAY)] {
            space.group(class).overlapping(&bounds.fattened(margin, Vec64::ZERO), |collider| found.push(collider));
        }
        let is_solid = |collider: u32| !space.catalog.colliders.record(collider).is_sensor();
        found.retain(|&collider| is_solid(collider) && space.catalog.may_meet([self.collider, collider]));
        if found.len().min(self.scene.character_motions.len()) > MOST_INSIDE {
            self.thin_out(&mut found);
        }
        found.sort_unstable();
        self.obstacles = found.into_iter().filter_map(|collider| self.obstacle(collider)).collect();
        self.covered = bounds;
    }

    /// Leaves out all but the nearest characters if it stands in a crowd of them, whose cost would grow with the square.
    fn thin_out(&mut self, found: &mut Vec<u32>) {
        let (scene, radius) = (self.scene, self.build.radius);
        let (mut characters, mut others) = (Vec::new(), Vec::new());
        for &collider in found.iter() {
            match scene.character_of(collider) {
                Some(CharacterMotion { place, .. }) => {
                    let offset = Vec64::narrow_within(*place - self.origin, radius);
                    characters.push((offset.length_squared(), collider));
                }
                None => others.push(collider),
            }
        }
        if characters.len() > MOST_INSIDE {
            let (nearest, &mut (next, _), _) = characters.select_nth_unstable(MOST_INSIDE);
            if next < radius.squared() {
                others.extend(nearest.iter().map(|&(_, collider)| collider));
                (*found, self.is_crowded) = (others, true);
            }
        }
    }

    fn obstacle(&self, collider: u32) -> Option<Obstacle<'a>> {
        /// A plane that is further away is out of any move's reach, and one that is deeper is treated as this deep. In m.
        const FURTHEST: Fix64 = Fix64::from_int(1 << 22);
        let (scene, shape) = (&self.scene, self.scene.space.locate(collider));
        let record = scene.space.catalog.colliders.record(collider);
        let mut offset = shape.origin - self.origin;
        if let Some(normal) = plane_normal(&shape).map(Vec64::widen) {
            offset = normal * Some(offset.dot(normal).min(FURTHEST.widen())).filter(|&it| it > -FURTHEST.widen())?;
        }
        let kind = match scene.space.catalog.bodies.record(record.body).body_type() {
            BodyType::Static => Kind::Static,
            BodyType::Kinematic => Kind::Kinematic,
            BodyType::Dynamic => Kind::Dynamic,
        };
        let padding = if kind == Kind::Kinematic { scene.skin_of(collider) } else { Fix64::ZERO };
        let Motion { velocity, spin, .. } = scene.motion_of(record.body);
        // A platform that rises may have overtaken a character's feet in the last tick.
        let held_depth = || {
            let rise = Vec64::narrow(velocity).dot(shape.rotation.rotate(Vec64::Y)).max(Fix64::ZERO) * scene.tick;
            self.build.skin() + rise
        };
        Some(Obstacle {
            collider,
            kind,
            is_still: (velocity, spin) == (Vec3::ZERO, Vec3::ZERO),
            geometry: shape.geometry,
            frame: Pose64 { position: Vec64::narrow(offset), rotation: shape.rotation },
            bounds: if kind == Kind::Kinematic {
                shape.bounds().fattened(padding, Vec64::ZERO)
            } else {
                shape.bounds()
            },
            padding,
            one_way: record.is_one_way().then(held_depth),
        })
    }

    /// Each surface that is no further than `within` from a figure, the deepest first.
    pub fn touches(&mut self, figure: &Figure, within: Fix64, touches: &mut Vec<Touch>) {
        /// More surfaces than this add nothing but time.
        const MOST: usize = 16;
        touches.clear();
        for obstacle in self.around(figure, within, Vec64::ZERO) {
            obstacle.each_touch(figure, within, |touch| touches.push(touch));
        }
        touches.sort_by_key(|touch| touch.distance);
        let mut count = 0;
        for index in 0..touches.len() {
            let touch = touches[index];
            // A body that moves must not hide the level behind it.
            let hides = |deeper: &Touch| deeper.kind == touch.kind && is_same_surface(deeper, &touch);
            if (count < MOST || touch.kind == Kind::Static && count < 2 * MOST) && !touches[..count].iter().any(hides) {
                touches[count] = touch;
                count += 1;
            }
        }
        touches.truncate(count);
    }

    /// The first of the obstacles that `counts` accepts that stops a figure.
    pub fn cast(&mut self, figure: &Figure, travel: Vec64, counts: impl Fn(&Obstacle) -> bool) -> Option<Touch> {
        let obstacles = self.around(figure, Fix64::ZERO, travel).filter(|obstacle| counts(obstacle));
        obstacles.filter_map(|obstacle| obstacle.cast(figure, travel)).min_by_key(|touch| touch.distance)
    }
}

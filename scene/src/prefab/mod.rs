//! Scenes that are spawned into a running world, any number of times.

mod copy;
mod instances;

pub use instances::{despawn, instances};

use std::path::Path;

use detent_core::limits::{MAX_MATERIALS, MAX_OBJECTS, MAX_POSITION};
use detent_core::math::Pose;
use detent_core::{BodyHandle, Error, Result, World};

use crate::error::{Problem, SceneError};
use crate::hash::combine_hashes;
use crate::keys;
use crate::limits::{MAX_PREFAB_IDS, MAX_PREFABS};
use crate::load::{self, Content};
use crate::palette::Palette;
use crate::read::{self, Listing};
use crate::scene::Scene;

/// A scene file whose contents can be added to a world within a tick. Its `config` and its own `game_data` are not.
///
/// The `user_data` of a part in the file is its *id*. In a world, the part has a [key](crate::keys) in its place, which
/// must stay: keep your own numbers in its game data.
#[derive(Debug)]
pub struct Prefab {
    number: u32,
    scene: Scene,
    listing: Listing,
    /// In rising order, each once.
    ids: Vec<u64>,
}

impl Prefab {
    /// Reads a scene file without a timeline. Each prefab of a game needs its own `number`, below [`MAX_PREFABS`].
    pub fn load(bytes: &[u8], number: u32) -> std::result::Result<Self, SceneError> {
        let refusal = |cause| SceneError::Invalid(Problem::of_file(cause, None));
        if number >= MAX_PREFABS {
            return Err(refusal(format!("a prefab's number must be below {MAX_PREFABS}, but is {number}")));
        }
        let top = match load::content(bytes)? {
            Content::Scene(top) => top,
            Content::Snapshot => return Err(refusal("a prefab must be a scene file, but this is a snapshot".into())),
            Content::Gltf(..) => {
                return Err(refusal("a prefab must be a scene file, so convert this glTF file".into()));
            }
        };
        let (scene, listing) = read::prefab(&top, Palette::after((number + 1) * MAX_MATERIALS))?;
        let ids = ids_in(&scene.world);
        if ids.len() > MAX_PREFAB_IDS as usize {
            let count = ids.len();
            return Err(refusal(format!("a prefab can have {MAX_PREFAB_IDS} different `user_data`, but has {count}")));
        }
        Ok(Self { number, scene, listing, ids })
    }

    /// Reads a file or a pipe, and [loads](Self::load) it.
    pub fn load_file(path: impl AsRef<Path>, number: u32) -> std::result::Result<Self, SceneError> {
        Self::load(&load::read_file(path.as_ref())?, number)
    }

    /// The number that it was loaded with.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// A hash of its contents and its number, for peers to compare as part of their game's hash.
    pub fn hash(&self) -> u64 {
        combine_hashes(self.scene.world.checksum(), self.number.into())
    }

    /// The number that the material with this name has in a world. A prefab's materials never share one with a level's.
    pub fn material_number(&self, name: &str) -> Option<u32> {
        self.scene.material_number(name)
    }

    /// The key of the part with an id, in the instance that any key of it names. It gives nothing if the file has no
    /// such id, or if the instance is not of this prefab.
    pub fn key(&self, instance: u64, id: u64) -> Option<u64> {
        let instance = keys::instance(instance).filter(|&it| keys::prefab_number(it) == Some(self.number))?;
        Some(instance | self.ids.binary_search(&id).ok()? as u64)
    }

    /// The body with an id in an instance, unless it has been removed. It looks through all bodies, so keep the handle.
    pub fn find_body(&self, world: &World, instance: u64, id: u64) -> Option<BodyHandle> {
        world.find_body(self.key(instance, id)?)
    }

    /// Adds its contents to a world, with the file's origin at a pose, and gives the key of the new instance.
    ///
    /// `cause` says who spawns it, such as a player's number or another key. One cause can spawn several in a tick.
    pub fn spawn(&self, world: &mut World, pose: Pose, cause: u64) -> Result<u64> {
        let pose = checked(pose)?;
        self.check_room(world)?;
        let taken = instances(world);
        let mut candidates = keys::candidates(self.number, cause, world.tick());
        let instance = candidates.find(|it| taken.binary_search(it).is_err()).expect("the candidates never end");
        // Building it alone first finds what the pose takes out of range, and leaves no trace.
        copy::add(self, instance, pose, &mut World::new(&world.settings())?)?;
        copy::add(self, instance, pose, world).map(|()| instance)
    }

    fn check_room(&self, world: &World) -> Result<()> {
        let own = &self.scene.world;
        type Counter = fn(&World) -> usize;
        let counters: [(_, Counter); 5] = [
            ("body", World::body_count),
            ("collider", World::collider_count),
            ("joint", World::joint_count),
            ("field", World::field_count),
            ("clip", World::clip_count),
        ];
        if let Some((kind, _)) = counters.iter().find(|(_, count)| count(own) + count(world) > MAX_OBJECTS as usize) {
            return Err(Error::Full(kind));
        }
        let materials = world.materials().len() + copy::missing_materials(own, world).count();
        let pairs = world.material_pairs().len() + copy::missing_pairs(own, world).count();
        if materials.max(pairs) > MAX_MATERIALS as usize {
            return Err(invalid(
                "prefab",
                format!("a world holds at most {MAX_MATERIALS} materials, and as many pairs"),
            ));
        }
        Ok(())
    }
}

/// With a unit rotation, and a position that leaves room to add the parts' own.
fn checked(Pose { position, rotation }: Pose) -> Result<Pose> {
    if !position.to_array().iter().all(|along| (-MAX_POSITION..=MAX_POSITION).contains(along)) {
        return Err(invalid("pose.position", format!("must be within {MAX_POSITION} m of the origin along each axis")));
    }
    let rotation = rotation.checked_normalize().ok_or_else(|| invalid("pose.rotation", "must not be zero".into()))?;
    Ok(Pose::new(position, rotation))
}

fn invalid(field: &str, reason: String) -> Error {
    Error::InvalidValue { field: field.into(), reason }
}

/// Characters and bones have the `user_data` of their bodies.
fn ids_in(world: &World) -> Vec<u64> {
    let mut ids: Vec<u64> = world.bodies().flat_map(|body| world.body_user_data(body)).collect();
    ids.extend(world.colliders().flat_map(|it| world.collider_user_data(it)));
    ids.extend(world.joints().flat_map(|it| world.joint_user_data(it)));
    ids.extend(world.vehicles().flat_map(|it| world.vehicle_user_data(it)));
    ids.extend(world.fields().flat_map(|it| world.field_user_data(it)));
    ids.extend(world.ragdolls().flat_map(|it| world.ragdoll_user_data(it)));
    ids.extend(world.clips().flat_map(|it| world.clip_user_data(it)));
    ids.sort_unstable();
    ids.dedup();
    ids
}

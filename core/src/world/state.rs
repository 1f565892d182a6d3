//! All that a step reads. Checkpoints, checksums and snapshots are all derived from the one list of fields below, so a
//! new field cannot be left out of any of them.

use super::indexes::Indexes;
use super::part::{Part, Single};
use super::settings::SettingsRecord;
use crate::control::character::{CharacterHits, CharacterMotions, Characters};
use crate::control::ragdoll::{
    ClipKeys, Clips, RagdollBones, RagdollGoals, RagdollLayers, RagdollMuscles, RagdollTargets, Ragdolls,
};
use crate::control::vehicle::{VehicleMotions, VehicleParts, Vehicles};
use crate::dynamics::broad_phase::Edit;
use crate::dynamics::contact::{ContactRecord, Pair};
use crate::dynamics::event::{EventRecord, Parties, RemovedBody};
use crate::dynamics::fields::Fields;
use crate::dynamics::filter::Ignored;
use crate::dynamics::joint::JointAngles;
use crate::dynamics::material::{MaterialPairRecord, MaterialRecord};
use crate::dynamics::motion::{Input, Motion};
use crate::dynamics::placement::{Proxy, SharedLevel};
use crate::dynamics::sleepers::Sleepers;
use crate::dynamics::{Bodies, Catalog, Colliders, Joints};
use crate::math::Rng;
use crate::solver::JointImpulses;
use crate::support::Blobs;
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable};
use xxhash_rust::xxh3::Xxh3Default;

/// Whether a field is what the user made, or something that only one semantics id can read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    Durable,
    Cache,
}

macro_rules! state {
    ($($(#[$doc:meta])* $field:ident: $type:ty = $lifetime:ident $name:literal,)*) => {
        #[derive(Default)]
        pub struct State {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl State {
            pub fn copy_from(&mut self, source: &Self) {
                $(self.$field.copy_from(&source.$field);)*
            }

            pub fn seal(&mut self) {
                $(Part::seal(&mut self.$field);)*
            }

            /// The bytes that it holds on the heap, apart from geometry.
            pub fn memory(&self) -> usize {
                0 $(+ self.$field.memory())*
            }

            /// Those of them that no other state shares, or nearly.
            pub fn unshared_memory(&self) -> usize {
                0 $(+ self.$field.unshared_memory())*
            }

            /// The name of each field, with its digest unless it is blank.
            pub fn digests(&self) -> impl Iterator<Item = (&'static str, Option<u64>)> {
                [$(($name, (!self.$field.is_blank()).then(|| self.$field.digest())),)*].into_iter()
            }

            /// Calls `write` with the name, lifetime and bytes of each field that is not blank.
            pub fn encode(&self, mut write: impl FnMut(&'static str, Lifetime, Vec<u8>)) {
                $(if !self.$field.is_blank() {
                    write($name, Lifetime::$lifetime, self.$field.encode());
                })*
            }

            /// Reads one field, unless the name is unknown or the bytes do not fit it.
            pub fn decode(&mut self, name: &str, lifetime: Lifetime, bytes: &[u8]) -> Option<()> {
                match (name, lifetime) {
                    $(($name, Lifetime::$lifetime) => self.$field = Part::decode(bytes)?,)*
                    _ => return None,
                }
                Some(())
            }
        }
    };
}

state! {
    settings: Single<SettingsRecord> = Durable "settings",
    clock: Single<Clock> = Durable "clock",
    bodies: Bodies = Durable "bodies",
    colliders: Colliders = Durable "colliders",
    joints: Joints = Durable "joints",
    /// By the index of the joint.
    joint_settings: Blobs = Durable "joint settings",
    /// One for each slot of `joints`.
    joint_angles: Vec<JointAngles> = Durable "joint angles",
    materials: Vec<MaterialRecord> = Durable "materials",
    material_pairs: Vec<MaterialPairRecord> = Durable "material pairs",
    ignored_bodies: Ignored = Durable "ignored bodies",
    ignored_colliders: Ignored = Durable "ignored colliders",
    /// One for each body that is neither static nor asleep.
    motions: Vec<Motion> = Durable "motions",
    /// Forces and targets for the next step.
    inputs: Vec<Input> = Durable "inputs",
    /// One for each collider of such a body.
    proxies: Vec<Proxy> = Cache "proxies",
    /// The colliders whose pairs the next step must look at again.
    edits: Vec<Edit> = Cache "edits",
    pairs: Vec<Pair> = Cache "pairs",
    /// Those of islands that woke since the last step, in no order.
    woken_pairs: Vec<Pair> = Cache "woken pairs",
    /// Those of both lists of pairs.
    contacts: Vec<ContactRecord> = Cache "contacts",
    /// One for each slot of `joints`.
    joint_impulses: Vec<JointImpulses> = Cache "joint impulses",
    sleepers: Sleepers = Cache "sleepers",
    /// Each trigger with each collider in it, in order.
    overlaps: Vec<Parties> = Cache "overlaps",
    /// Those of the last step.
    events: Vec<EventRecord> = Cache "events",
    /// Those that the next step will report first.
    coming_events: Vec<EventRecord> = Cache "coming events",
    /// Those that had any `user_data`.
    removed_bodies: Vec<RemovedBody> = Cache "removed bodies",
    level: SharedLevel = Cache "level",
    indexes: Indexes = Cache "indexes",
    fields: Fields = Durable "force fields",
    /// By the index of the field.
    field_bodies: Blobs = Durable "force field bodies",
    characters: Characters = Durable "characters",
    character_motions: CharacterMotions = Durable "character motions",
    character_hits: CharacterHits = Durable "character hits",
    vehicles: Vehicles = Durable "vehicles",
    vehicle_parts: VehicleParts = Durable "vehicle parts",
    vehicle_motions: VehicleMotions = Durable "vehicle motions",
    ragdolls: Ragdolls = Durable "ragdolls",
    ragdoll_bones: RagdollBones = Durable "ragdoll bones",
    ragdoll_muscles: RagdollMuscles = Durable "ragdoll muscles",
    ragdoll_targets: RagdollTargets = Durable "ragdoll targets",
    ragdoll_layers: RagdollLayers = Durable "ragdoll layers",
    ragdoll_goals: RagdollGoals = Durable "ragdoll goals",
    /// By the index of a bone's body, that of its ragdoll.
    ragdoll_owners: Blobs = Durable "ragdoll owners",
    clips: Clips = Durable "clips",
    clip_keys: ClipKeys = Durable "clip keys",
    game_data: Vec<u8> = Durable "game data",
    /// By the index of the body.
    body_game_data: Blobs = Durable "body game data",
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Clock {
    pub tick: u64,
    pub rng: Rng,
    /// The bits of every warning so far.
    pub warnings: u32,
    unused: u32,
}

impl Default for Clock {
    fn default() -> Self {
        Self::zeroed()
    }
}

/// Borrows the fields of a state that make a [`Catalog`], and leaves the others free.
macro_rules! catalog {
    ($state:expr) => {
        Catalog {
            bodies: &$state.bodies,
            colliders: &$state.colliders,
            joints: &$state.joints,
            materials: &$state.materials,
            material_pairs: &$state.material_pairs,
            ignored_bodies: &$state.ignored_bodies,
            ignored_colliders: &$state.ignored_colliders,
        }
    };
}
pub(super) use catalog;

impl State {
    pub fn new(settings: SettingsRecord) -> Self {
        let clock = Clock { rng: Rng::new(settings.seed), ..Clock::default() };
        Self { settings: Single(settings), clock: Single(clock), ..Self::default() }
    }

    pub fn checksum(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        for (name, digest) in self.digests().filter_map(|(name, digest)| Some((name, digest?))) {
            hasher.update(name.as_bytes());
            hasher.update(&digest.to_le_bytes());
        }
        hasher.digest()
    }

    pub fn catalog(&self) -> Catalog<'_> {
        catalog!(self)
    }
}

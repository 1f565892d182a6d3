//! Random sequences of C calls. An input is a list of functions, each by the hash of its name, with a seed for its
//! arguments. Pointers are valid; handles are live, stale or wrong, and values are extreme.

// Each module imports only from those above it.
mod memory;

mod vary;

mod call;

// A struct of nothing but bytes has no field to vary.
#[allow(unused_variables)]
mod functions;

use crate::{Dice, Target, script};
use bytemuck::{Pod, Zeroable, cast_slice, pod_read_unaligned};
use call::{Call, Destroy, Output};
use detent::api::{DetentStatus, DetentWorld};
use detent::registry;
use detent_core::World;
use functions::{FUNCTIONS, Function};
use memory::Memory;
use std::any::TypeId;
use std::collections::BTreeMap;
use std::ffi::CStr;
use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64;

pub const TARGET: Target = Target { name: "calls", run, seeds, mutate };

const MOST_ACTIONS: usize = 64;
const STAGE: &[u8] = include_bytes!("../../seeds/stage.json");
/// The calls that make one of everything. A number picks from the latest list of handles.
const SETTING_THE_STAGE: &str = "scene_file_create scene_file_create_world prefab_create world_get_bodies \
    world_get_colliders world_get_joints world_get_fields world_get_characters world_get_vehicles world_get_ragdolls \
    world_get_clips collider_copy_shape:0 shape_get_heights collider_copy_shape:4 shape_get_triangles \
    shape_get_vertices collider_copy_shape:1 collider_copy_shape:2 collider_copy_shape:3 vehicle_get_def \
    vehicle_get_wheel_def vehicle_get_axle_def ragdoll_get_pose \
    skeleton_create skeleton_add_bone joint_get_def checkpoint_ring_create checkpoint_ring_save world_create_checkpoint \
    world_create_geometry_library attachments_create packet_create simulated_link_create tick_create session_create \
    session_start_recording_in_memory session_update session_next_tick world_step session_next_tick \
    session_get_recording replay_create replay_seek world_save_snapshot";

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Action {
    function: u32,
    seed: u32,
}

fn hash(name: &str) -> u32 {
    xxh3_64(name.as_bytes()) as u32
}

fn function(name_hash: u32) -> Option<Function> {
    static BY_HASH: LazyLock<BTreeMap<u32, Function>> =
        LazyLock::new(|| FUNCTIONS.iter().map(|&function| (hash(function.0), function)).collect());
    BY_HASH.get(&name_hash).copied()
}

#[derive(Default)]
struct Caller {
    memory: Memory,
    resources: Vec<(u64, Destroy)>,
}

impl Caller {
    fn set_stage(&mut self) {
        self.memory.keep(TypeId::of::<u8>(), STAGE);
        for word in SETTING_THE_STAGE.split_whitespace() {
            let (name, seed) = word.split_once(':').map_or((word, 0), |(name, seed)| (name, seed.parse().unwrap()));
            let status = self.call(function(hash(name)).expect(name), seed, true);
            assert_eq!(status, DetentStatus::OK, "{}", last_error());
        }
    }

    fn call(&mut self, (name, function): Function, seed: u32, is_tame: bool) -> DetentStatus {
        static IS_TRACING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("DETENT_FUZZ_TRACE").is_some());
        let mut call = Call::new(&self.memory, seed, is_tame);
        call.log = (*IS_TRACING && !is_tame).then(Vec::new);
        let status = function(&mut call);
        call.log.iter().for_each(|log| eprintln!("detent_{name}({}) = {}", log.join(", "), status.0));
        let is_fault = [DetentStatus::INTERNAL_ERROR, DetentStatus::POISONED, DetentStatus::INVALID_POINTER];
        assert!(!is_fault.contains(&status), "{}", last_error());
        if let Some(Output { element_type, bytes, destroy }) =
            (status == DetentStatus::OK).then(|| call.into_output()).flatten()
        {
            self.memory.keep(element_type, &bytes);
            self.resources.extend(destroy.map(|destroy| (pod_read_unaligned(&bytes), destroy)));
        }
        status
    }

    /// Lends out the first world, unless it has been destroyed.
    fn with_stage<R>(&self, work: impl FnOnce(&mut World) -> R) -> Option<R> {
        registry::write(self.memory.first::<DetentWorld>()?, |world| Ok(work(world))).ok()
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.resources.drain(..).for_each(|(bits, destroy)| destroy(bits));
    }
}

fn last_error() -> String {
    // SAFETY: the text ends with a NUL, and lasts until this thread's next call.
    unsafe { CStr::from_ptr(detent::boundary::last_error::detent_last_error_message()) }.to_string_lossy().into()
}

fn run(bytes: &[u8]) {
    let mut caller = Caller::default();
    caller.set_stage();
    let mut has_set_contacts = false;
    for action in script::read::<Action>(bytes, MOST_ACTIONS) {
        let Some(function) = function(action.function) else { continue };
        let before = caller.with_stage(|world| world.checksum());
        if caller.call(function, action.seed, false) == DetentStatus::OK {
            has_set_contacts |= function.0 == "world_set_step_contacts";
        } else {
            assert_eq!(caller.with_stage(|world| world.checksum()), before, "it changed the world: {}", last_error());
        }
    }
    caller.with_stage(|world| {
        let mut resumed = World::default();
        resumed.load_snapshot(&world.snapshot().unwrap()).expect("a world's own snapshot loads");
        // What was set for a paused step is input to it, and in no snapshot. Beginning again drops that alone.
        if has_set_contacts {
            world.begin_step();
        }
        let _ = (world.step(), resumed.step());
        assert_eq!(world.checksum(), resumed.checksum(), "{:?}", world.differences(&resumed));
    });
}

/// Every function is in one, beside those of its topic.
fn seeds() -> Vec<Vec<u8>> {
    let action = |(name, _): &Function| Action { function: hash(name), seed: 0 };
    FUNCTIONS.chunks(16).map(|chunk| cast_slice(&chunk.iter().map(action).collect::<Vec<_>>()).to_vec()).collect()
}

fn mutate(bytes: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    let mut actions = script::read::<Action>(bytes, MOST_ACTIONS);
    // A call costs far less than the stage, so short inputs grow quickly.
    let make = |old: Option<Action>, dice: &mut Dice| Action {
        function: old.map_or_else(|| hash(any_name(dice)), |old| old.function),
        seed: dice.bits() as u32,
    };
    (0..dice.below(MOST_ACTIONS - actions.len()) / 2).for_each(|_| actions.push(make(None, dice)));
    Some(script::mutate(actions, dice, make))
}

/// Those that change something come up more often than those that read.
fn any_name(dice: &mut Dice) -> &'static str {
    let changes =
        |name: &&str| ["_set_", "_create", "_apply_", "_def_at", "_get_def"].iter().any(|it| name.contains(it));
    if dice.one_in(24) {
        return "world_step";
    }
    let names = [(); 3].map(|()| FUNCTIONS[dice.below(FUNCTIONS.len())].0);
    names.into_iter().find(changes).unwrap_or(names[0])
}

//! Each stated limit from both sides, and scenes that no game means to make. The ignored tests take minutes or
//! gigabytes: `ci/limits` runs them.

mod counts;
mod crowds;
mod heavy;
mod numbers;
mod stress;

use crate::rig::*;
use std::fs::{read_dir, read_to_string};
use std::path::{Path, PathBuf};

/// A world with one of everything, whose parts a case takes to a limit.
struct Stage {
    world: World,
    body: BodyHandle,
    joint: JointHandle,
    character: CharacterHandle,
    vehicle: VehicleHandle,
    ragdoll: RagdollHandle,
    clip: ClipHandle,
}

impl Stage {
    fn new() -> Self {
        let mut world = World::default();
        let ground = fixed(plane()).add(&mut world);
        let body = dynamic(cube(2.0)).at([0.0, 1.0, 0.0]).add(&mut world);
        let door = dynamic(cube(1.0)).at([0.0, 2.0, 9.0]).add(&mut world);
        let hinge = JointDef::hinge([ground, door], [vector([0.0, 2.0, 9.0]), Vec3::ZERO], [Vec3::Y; 2]);
        let joint = world.create_joint(&hinge).unwrap();
        let character = world.create_character(&CharacterDef::new(vector([-9.0, 0.0, 0.0]))).unwrap();
        world.set_character_input(character, &CharacterInput::new(Vec3::X)).unwrap();
        let chassis = dynamic(cuboid([0.9, 0.3, 2.0])).density(280.0).at([9.0, 0.7, 0.0]).add(&mut world);
        let vehicle = world.create_vehicle(&world.car_def(chassis, -Vec3::Z, Vec3::Y).unwrap()).unwrap();
        let mut input = VehicleInput::default();
        (input.throttle, input.steering) = (Fix128::ONE, Fix128::ONE);
        world.set_vehicle_input(vehicle, &input).unwrap();
        let mut humanoid = RagdollDef::humanoid(fix(1.8), fix(70.0)).unwrap();
        humanoid.position = vector([0.0, 0.0, -9.0]);
        let ragdoll = world.create_ragdoll(&humanoid).unwrap();
        world.set_ragdoll_blend(ragdoll, Fix128::HALF).unwrap();
        let clip = world.create_clip(&clip_of(Fix128::ONE, 2)).unwrap();
        Self { world, body, joint, character, vehicle, ragdoll, clip }
    }

    fn settings(&mut self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        self.world.set_settings(&changed(self.world.settings(), change))
    }

    fn body(&mut self, change: impl FnOnce(&mut BodyDef)) -> Result<()> {
        self.world.set_body_def(self.body, &changed(self.world.body_def(self.body)?, change))
    }

    fn collider(&mut self, change: impl FnOnce(&mut ColliderDef)) -> Result<()> {
        let collider = self.world.only_collider(self.body);
        self.world.set_collider_def(collider, &changed(self.world.collider_def(collider)?, change))
    }

    /// Adds a shape to the ground's body.
    fn scenery(&mut self, shape: Shape) -> Result<()> {
        let ground = self.world.bodies().next().unwrap();
        self.world.create_collider(ground, &ColliderDef::new(shape)).map(drop)
    }

    fn joint(&mut self, change: impl FnOnce(&mut JointDef)) -> Result<()> {
        self.world.set_joint_def(self.joint, &changed(self.world.joint_def(self.joint)?, change))
    }

    fn character(&mut self, change: impl FnOnce(&mut CharacterDef)) -> Result<()> {
        self.world.set_character_def(self.character, &changed(self.world.character_def(self.character)?, change))
    }

    fn vehicle(&mut self, change: impl FnOnce(&mut VehicleDef)) -> Result<()> {
        self.world.set_vehicle_def(self.vehicle, &changed(self.world.vehicle_def(self.vehicle)?, change))
    }

    fn field(&mut self, field_type: FieldType) -> Result<()> {
        self.world.create_field(&FieldDef::new(field_type)).map(drop)
    }

    /// Plays a clip on the ragdoll.
    fn play(&mut self, def: &ClipDef) -> Result<()> {
        let clip = self.world.create_clip(def)?;
        self.world.set_ragdoll_layers(self.ragdoll, &[ClipLayer::new(clip)])
    }
}

fn changed<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

/// It turns the second bone back and forth.
fn clip_of(duration: Fix128, keyframes: u32) -> ClipDef {
    let (interval, turns) = (duration / Fix128::from(keyframes), [Quat::IDENTITY, turn([1.0, 0.0, 0.0], 20.0)]);
    let keyframe = |index: u32| Keyframe::new(1, interval * Fix128::from(index), turns[index as usize % 2]);
    ClipDef::new(duration, (0..keyframes).map(keyframe).collect())
}

/// The value at a limit gives a world that [goes on](assert_goes_on). The next is refused, in words that hold `cause`.
#[track_caller]
fn assert_limit<T: std::fmt::Display + Copy>(
    [limit, next]: [T; 2],
    cause: &str,
    attempt: impl Fn(&mut Stage, T) -> Result<()>,
) {
    let mut stage = Stage::new();
    let untouched = stage.world.checksum();
    attempt(&mut stage, limit).unwrap_or_else(|error| panic!("{cause} of {limit} is refused: {error}"));
    // An attempt that takes many calls gets as far as the limit.
    let full = stage.world.checksum();
    assert_goes_on(stage.world);

    let mut stage = Stage::new();
    let refusal = attempt(&mut stage, next).expect_err(&format!("{cause} of {next} is accepted")).to_string();
    assert!(refusal.contains(cause), "{refusal:?} does not name {cause:?}");
    assert!([untouched, full].contains(&stage.world.checksum()), "a refused {cause} changed the world");
}

/// As [`assert_limit`], for how many there may be of something.
#[track_caller]
fn assert_most(limit: u32, cause: &str, attempt: impl Fn(&mut Stage, u32) -> Result<()>) {
    assert_limit([limit, limit + 1], cause, attempt);
}

/// A world steps, and its snapshot loads and goes on with the same bits. Only one world exists at a time.
fn assert_goes_on(mut world: World) {
    world.step_many(2);
    let snapshot = world.snapshot().unwrap();
    world.step_many(2);
    let checksum = world.checksum();
    world = World::default();
    world.load_snapshot(&snapshot).unwrap();
    drop(snapshot);
    world.step_many(2);
    assert_eq!(world.checksum(), checksum);
}

/// The lines of a Rust file, or of all in a folder, without comments and imports.
fn code_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return read_dir(path).unwrap().flat_map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    let is_code = |line: &&str| !line.starts_with("//") && !line.starts_with("use ");
    read_to_string(path).unwrap().lines().map(str::trim).filter(is_code).map(String::from).collect()
}

#[test]
fn every_constant_of_the_limits_has_a_case() {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..");
    for (limits, cases) in [
        ("core/src/limits", "core/tests/engine/limits"),
        ("net/src/limits.rs", "net/tests/net/limits.rs"),
        ("scene/src/limits.rs", "scene/tests/scene/limits.rs"),
    ] {
        let (limits, cases) = (code_in(&root.join(limits)), code_in(&root.join(cases)).join(" "));
        let words: Vec<&str> = cases.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
        let names = limits.iter().filter_map(|line| line.strip_prefix("pub const ")?.split(':').next());
        let (tried, untried): (Vec<_>, Vec<_>) = names.partition(|name| words.contains(name));
        assert!(untried.is_empty() && !tried.is_empty(), "no case names {untried:?}");
    }
}

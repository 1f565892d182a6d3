//! The rules of the arena: four players push crates about and fire at them. All of the game's state is in the world,
//! so a rollback or a late join misses nothing. `arena.cpp` and `Arena.cs` change the world in the same order.

use bytemuck::{Pod, Zeroable};
use detent_core::math::{Fix128, Rng, Vec3};
use detent_core::{AxisLocks, BodyDef, BodyHandle, BodyType, ColliderDef, Shape, World};
use detent_net::{Result, StandardInput, Tick};

/// How many players there is room for.
pub const PLAYERS: usize = 4;
/// Changes with the rules, so that peers with other rules are refused.
pub const GAME_HASH: u64 = 1;
/// The type of the event that tells of a shot, for its sound. Its body is the avatar that fired.
pub const FIRED: u32 = 1;

const FIRE: u16 = 1;
/// In ticks.
const RELOAD_TIME: u32 = 30;
/// In ticks.
const SHOT_LIFE: u64 = 75;
/// In N.
const PUSH: Fix128 = Fix128::from_int(1_500);
/// In m/s.
const SHOT_SPEED: Fix128 = Fix128::from_int(12);

/// The world's own bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Game {
    /// Each player's body, or the default handle while they are away.
    pub avatars: [BodyHandle; PLAYERS],
    /// The ticks until each can fire again.
    pub reloads: [u32; PLAYERS],
    /// How often each has fired.
    pub shots: [u32; PLAYERS],
}

/// A projectile's own bytes. Any other body has none, and reads as zeros.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Shot {
    last_tick: u64,
}

/// A floor, four walls and nine crates.
pub fn build_world() -> Result<World> {
    let mut world = World::default();
    let level = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO))?;
    world.create_collider(level, &ColliderDef::new(Shape::Plane { normal: Vec3::Y }))?;
    for (x, z) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let mut wall = ColliderDef::new(Shape::Plane { normal: Vec3::from_ints(x, 0, z) });
        wall.position = Vec3::from_ints(-6 * x, 0, -6 * z);
        world.create_collider(level, &wall)?;
    }
    for index in 0..9 {
        let def = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(index % 3 * 2 - 2, 1, index / 3 * 2 - 2));
        add_body(&mut world, def, 20, Shape::Box { half_extents: Vec3::splat(Fix128::HALF) })?;
    }
    Ok(world)
}

/// One tick, for a session and for a replay alike.
pub fn simulate(world: &mut World, tick: &Tick) -> Result<()> {
    let mut game: Game = world.read_game_data()?;
    remove_spent_shots(world)?;
    for player in 0..PLAYERS {
        match tick.standard_input(player as u32)? {
            Some(input) => play(world, tick, &mut game, player, input)?,
            None if world.contains_body(game.avatars[player]) => {
                world.remove_body(std::mem::take(&mut game.avatars[player]))?;
            }
            None => {}
        }
    }
    world.write_game_data(&game)?;
    world.step();
    Ok(())
}

fn remove_spent_shots(world: &mut World) -> Result<()> {
    for body in world.moving_bodies().collect::<Vec<_>>() {
        let Shot { last_tick } = world.read_body_game_data(body)?;
        if last_tick != 0 && last_tick <= world.tick() {
            world.remove_body(body)?;
        }
    }
    Ok(())
}

fn play(world: &mut World, tick: &Tick, game: &mut Game, player: usize, input: StandardInput) -> Result<()> {
    if !world.contains_body(game.avatars[player]) {
        game.avatars[player] = spawn(world, player as i64)?;
    }
    let avatar = game.avatars[player];
    world.apply_force(avatar, Vec3::new(input.move_x, Fix128::ZERO, -input.move_y) * PUSH)?;
    game.reloads[player] = game.reloads[player].saturating_sub(1);
    if input.buttons & FIRE != 0 && game.reloads[player] == 0 {
        fire(world, world.body_state(avatar)?.position, input.aim())?;
        // A rollback may give the shot another handle, and the avatar keeps its own.
        tick.emit(FIRED, Some(avatar), &[player as u8])?;
        (game.reloads[player], game.shots[player]) = (RELOAD_TIME, game.shots[player] + 1);
    }
    Ok(())
}

fn spawn(world: &mut World, player: i64) -> Result<BodyHandle> {
    let mut def = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(player % 2 * 10 - 5, 1, player / 2 * 10 - 5));
    (def.locks, def.linear_damping) = (AxisLocks::ANGULAR, Fix128::from_int(2));
    add_body(world, def, 80, Shape::Capsule { half_height: Fix128::from_ratio(1, 4), radius: Fix128::HALF })
}

fn fire(world: &mut World, from: Vec3, aim: Vec3) -> Result<()> {
    let mut def = BodyDef::new(BodyType::Dynamic, from + aim);
    def.velocity = aim * SHOT_SPEED + world.rng_mut().unit_vector();
    let shot = add_body(world, def, 5, Shape::Sphere { radius: Fix128::from_ratio(1, 4) })?;
    Ok(world.write_body_game_data(shot, &Shot { last_tick: world.tick() + SHOT_LIFE })?)
}

fn add_body(world: &mut World, mut def: BodyDef, kilograms: i64, shape: Shape) -> Result<BodyHandle> {
    def.mass = Some(Fix128::from_int(kilograms));
    let body = world.create_body(&def)?;
    world.create_collider(body, &ColliderDef::new(shape))?;
    Ok(body)
}

/// Stands in for a person, who changes their mind three times a second.
pub fn bot_input(player: u32, tick: u64) -> StandardInput {
    let mut rng = Rng::with_stream((tick + 5 * u64::from(player)) / 20, player.into());
    let [move_x, move_y, turn] = [(); 3].map(|()| rng.fix_range(-Fix128::ONE, Fix128::ONE));
    StandardInput { move_x, move_y, yaw: turn * Fix128::PI, pitch: Fix128::ZERO, buttons: rng.below(2) as u16 }
}

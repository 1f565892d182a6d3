//! The rules of the arena: four players walk, jump, fire at crates and take turns in a car. All of the game's state is
//! in the world, so a rollback or a late join misses nothing. `arena.cpp` and `Arena.cs` change it in the same order.

use bytemuck::{Pod, Zeroable};
use detent_core::math::{Fix128, Rng, Vec3};
use detent_core::{BodyDef, BodyHandle, BodyType, ColliderDef, Shape, World};
use detent_core::{CharacterDef, CharacterHandle, CharacterInput, VehicleHandle, VehicleInput};
use detent_net::{Result, StandardInput, Tick};

/// How many players there is room for.
pub const PLAYERS: usize = 4;
/// Changes with the rules, so that peers with other rules are refused.
pub const GAME_HASH: u64 = 2;
/// The type of the event that tells of a shot, for its sound. Its body is the avatar that fired.
pub const FIRED: u32 = 1;
/// The driver of an empty car.
pub const NOBODY: u64 = u64::MAX;

const FIRE: u16 = 1;
const JUMP: u16 = 2;
/// A player gets into the car by holding this near it, and gets out by letting go.
const DRIVE: u16 = 4;
/// In ticks.
const RELOAD_TIME: u32 = 30;
/// In ticks.
const SHOT_LIFE: u64 = 75;
/// How near to the car's centre a player must be to get in, in m.
const REACH: Fix128 = Fix128::from_int(5);
/// In m/s.
const SHOT_SPEED: Fix128 = Fix128::from_int(12);

/// The world's own bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Game {
    /// The car's wheels and engine.
    pub car: VehicleHandle,
    /// The car's body.
    pub chassis: BodyHandle,
    /// The player in the car, or [`NOBODY`].
    pub driver: u64,
    /// Each player's character, or the default handle while they drive or are away.
    pub avatars: [CharacterHandle; PLAYERS],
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

/// A floor, four walls, nine crates and a car.
pub fn build_world() -> Result<World> {
    let mut world = World::default();
    let level = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO))?;
    world.create_collider(level, &ColliderDef::new(Shape::Plane { normal: Vec3::Y }))?;
    for (x, z) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        let mut wall = ColliderDef::new(Shape::Plane { normal: Vec3::from_ints(x, 0, z) });
        wall.position = Vec3::from_ints(-10 * x, 0, -10 * z);
        world.create_collider(level, &wall)?;
    }
    for index in 0..9 {
        let def = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(index % 3 * 2 - 2, 1, index / 3 * 2 - 2));
        add_body(&mut world, def, 20, Shape::Box { half_extents: Vec3::splat(Fix128::HALF) })?;
    }
    let def = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(5, 1, 0));
    let half_extents = Vec3::new(Fix128::ONE, Fix128::HALF, Fix128::from_int(2));
    let chassis = add_body(&mut world, def, 1_200, Shape::Box { half_extents })?;
    let car = world.create_vehicle(&world.car_def(chassis, -Vec3::Z, Vec3::Y)?)?;
    let mut game = Game { car, chassis, ..Game::zeroed() };
    park(&mut world, &mut game)?;
    world.write_game_data(&game)?;
    Ok(world)
}

/// One tick, for a session and for a replay alike.
pub fn simulate(world: &mut World, tick: &Tick) -> Result<()> {
    let mut game: Game = world.read_game_data()?;
    remove_spent_shots(world)?;
    for player in 0..PLAYERS {
        match tick.standard_input(player as u32)? {
            Some(input) if game.driver == player as u64 => drive(world, &mut game, player, input)?,
            Some(input) => walk(world, tick, &mut game, player, input)?,
            None if game.driver == player as u64 => park(world, &mut game)?,
            None if world.contains_character(game.avatars[player]) => remove_avatar(world, &mut game, player)?,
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

fn walk(world: &mut World, tick: &Tick, game: &mut Game, player: usize, input: StandardInput) -> Result<()> {
    if !world.contains_character(game.avatars[player]) {
        let corner = Vec3::from_ints(player as i64 % 2 * 10 - 5, 0, player as i64 / 2 * 10 - 5);
        game.avatars[player] = world.create_character(&CharacterDef::new(corner))?;
    }
    let avatar = game.avatars[player];
    let feet = world.character_state(avatar)?.position;
    let is_near_car = feet.distance(world.body_state(game.chassis)?.position) < REACH;
    if input.buttons & DRIVE != 0 && game.driver == NOBODY && is_near_car {
        game.driver = player as u64;
        return remove_avatar(world, game, player);
    }
    let mut controls = CharacterInput::new(Vec3::new(input.move_x, Fix128::ZERO, -input.move_y));
    controls.jump = input.buttons & JUMP != 0;
    world.set_character_input(avatar, &controls)?;
    game.reloads[player] = game.reloads[player].saturating_sub(1);
    if input.buttons & FIRE != 0 && game.reloads[player] == 0 {
        fire(world, feet + Vec3::Y, input.aim())?;
        // A rollback may give the shot another handle, and the older avatar keeps its own.
        tick.emit(FIRED, Some(world.character_body(avatar)?), &[player as u8])?;
        (game.reloads[player], game.shots[player]) = (RELOAD_TIME, game.shots[player] + 1);
    }
    Ok(())
}

fn remove_avatar(world: &mut World, game: &mut Game, player: usize) -> Result<()> {
    Ok(world.remove_character(std::mem::take(&mut game.avatars[player]))?)
}

fn drive(world: &mut World, game: &mut Game, player: usize, input: StandardInput) -> Result<()> {
    if input.buttons & DRIVE == 0 {
        // There is room on the roof even when the car is against a wall.
        let roof = world.body_state(game.chassis)?.position + Vec3::Y;
        game.avatars[player] = world.create_character(&CharacterDef::new(roof))?;
        return park(world, game);
    }
    let mut controls = VehicleInput::default();
    (controls.throttle, controls.steering) = (input.move_y, input.move_x);
    Ok(world.set_vehicle_input(game.car, &controls)?)
}

/// A vehicle holds its last input, so an empty one would drive on.
fn park(world: &mut World, game: &mut Game) -> Result<()> {
    game.driver = NOBODY;
    let mut controls = VehicleInput::default();
    controls.brake = Fix128::ONE;
    Ok(world.set_vehicle_input(game.car, &controls)?)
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

/// Stands in for a person. They change course once a second, change their aim, `FIRE` and `JUMP` three times a second,
/// and want the car for 5 s in every 10.
pub fn bot_input(player: u32, tick: u64) -> StandardInput {
    let clock = tick + 155 * u64::from(player);
    let [mut course, mut whim] = [60, 20].map(|ticks| Rng::with_stream(clock / ticks, player.into()));
    let [move_x, move_y] = [(); 2].map(|()| course.fix_range(-Fix128::ONE, Fix128::ONE));
    let yaw = whim.fix_range(-Fix128::PI, Fix128::PI);
    let buttons = whim.below(4) as u16 | if clock % 600 < 300 { DRIVE } else { 0 };
    StandardInput { move_x, move_y, yaw, pitch: Fix128::ZERO, buttons }
}

//! Evidence that a match put the characters and the car to use.

use detent_arena::{Game, NOBODY, PLAYERS};
use detent_core::math::{Fix128, Vec3};
use detent_core::{CharacterState, GroundState, World};
use std::collections::BTreeMap;

/// What an onlooker sees after a tick.
#[derive(Clone, Copy)]
pub struct Sight {
    avatars: [Option<CharacterState>; PLAYERS],
    driver: u64,
    car_position: Vec3,
    /// Whether the car goes the way of its throttle, as one that is only shoved or coasts does not.
    is_under_power: bool,
}

impl Sight {
    pub fn of(world: &World) -> Self {
        let game: Game = world.read_game_data().unwrap();
        let (input, car) = (world.vehicle_input(game.car).unwrap(), world.vehicle_state(game.car).unwrap());
        Self {
            avatars: game.avatars.map(|avatar| world.character_state(avatar).ok()),
            driver: game.driver,
            car_position: world.body_state(game.chassis).unwrap().position,
            is_under_power: input.throttle * car.speed > Fix128::ZERO,
        }
    }
}

/// How often a peer simulated a tick again, and something came out differently.
#[derive(Default)]
pub struct Corrections {
    latest: BTreeMap<u64, Sight>,
    steps: u32,
    jumps: u32,
    drivers: u32,
    car_positions: u32,
}

impl Corrections {
    /// After every simulation of a tick.
    pub fn watch(&mut self, world: &World) {
        let new = Sight::of(world);
        let Some(old) = self.latest.insert(world.tick(), new) else { return };
        for (old, new) in old.avatars.iter().zip(new.avatars).filter_map(|(old, new)| old.zip(new)) {
            self.steps += u32::from(old.position != new.position);
            self.jumps += u32::from(old.jumped != new.jumped);
        }
        self.drivers += u32::from(old.driver != new.driver);
        self.car_positions += u32::from(new.is_under_power && old.car_position != new.car_position);
    }

    pub fn check_that_every_kind_happened(&self) {
        let Self { steps, jumps, drivers, car_positions, .. } = *self;
        println!("  corrected {steps} steps, {jumps} jumps, {drivers} drivers and {car_positions} places of the car");
        assert!(steps > 1_000 && jumps > 50 && drivers > 20 && car_positions > 100);
    }
}

pub fn check_that_all_walked_and_jumped(sights: &[Sight]) {
    for player in 0..PLAYERS {
        let (mut walked, mut jumps) = (Fix128::ZERO, 0);
        for (before, after) in sights.windows(2).filter_map(|pair| pair[0].avatars[player].zip(pair[1].avatars[player]))
        {
            if after.ground_state == GroundState::Grounded {
                walked += before.position.distance(after.position);
            }
            jumps += u32::from(after.jumped && after.position.y > before.position.y);
        }
        println!("player {player} walked {walked:.0} m and jumped {jumps} times");
        assert!(walked > Fix128::from_int(25) && jumps > 10);
    }
}

/// Bots find the car by chance, so some may never drive.
pub fn check_that_the_car_was_driven(sights: &[Sight], least_drivers: usize) {
    let mut driven = BTreeMap::<u64, Fix128>::new();
    for pair in sights.windows(2).filter(|pair| pair[1].is_under_power) {
        *driven.entry(pair[1].driver).or_default() += pair[0].car_position.distance(pair[1].car_position);
    }
    driven.iter().for_each(|(player, distance)| println!("player {player} drove {distance:.0} m"));
    assert!(!driven.contains_key(&NOBODY), "an empty car drove on");
    assert!(driven.values().filter(|&&distance| distance > Fix128::from_int(5)).count() >= least_drivers);
}

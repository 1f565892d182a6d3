//! The same bits after a restore, and snapshots that are not to be trusted.

use super::*;
use detent_samples::forgery::{HASH_SIZE, reseal};

/// Cars on hills, among crates. The last is never driven, so it falls asleep.
fn rally() -> World {
    let mut world = World::default();
    fixed(height_field(40, 3.0, |x, z| 0.3 * (x / 5.0).sin() * (z / 7.0).cos())).add(&mut world);
    for (x, cast) in [(-4.0, WheelCast::Ray), (0.0, WheelCast::Sphere), (4.0, WheelCast::Ray), (40.0, WheelCast::Ray)] {
        dynamic(cuboid([1.0, 0.05, 1.0])).at([x, 0.5, -5.0]).add(&mut world);
        let mut car = Car::in_world(world, chassis().at([x, 1.0, 0.0]), |def| def.cast = cast);
        car.press(HANDBRAKE);
        world = car.world;
    }
    world
}

/// The keys follow from the seed and the tick alone.
fn play(world: &mut World, seed: u64, ticks: u32) {
    for _ in 0..ticks {
        let mut rng = Rng::with_stream(seed, world.tick() / 20);
        for vehicle in world.vehicles().take(3).collect::<Vec<_>>() {
            world.set_vehicle_input(vehicle, &input(random_keys(&mut rng))).unwrap();
        }
        world.step();
    }
}

#[test]
fn rewinds_detours_and_snapshots_come_back_to_the_same_bits() {
    let [mut straight, mut world] = [(); 2].map(|()| rally());
    let readings = |world: &World| -> Vec<_> {
        world.vehicles().map(|it| (world.vehicle_state(it), world.wheel_states(it))).collect()
    };
    world.set_simd(false);
    for round in 0..40 {
        let (checkpoint, snapshot) = (world.checkpoint(), world.snapshot().unwrap());
        play(&mut world, 2, 5);
        let first = world.vehicles().next().unwrap();
        world.remove_vehicle(first).unwrap();
        if round % 2 == 0 {
            world.restore_checkpoint(&checkpoint);
        } else {
            world = World::default();
            world.load_snapshot(&snapshot).unwrap();
        }
        assert_eq!(readings(&world), readings(&straight));
        [&mut straight, &mut world].into_iter().for_each(|world| play(world, 1, 11));
        assert_eq!((world.differences(&straight), world.checksum()), (vec![], straight.checksum()));
    }
    let parked = world.vehicle_def(world.vehicles().last().unwrap()).unwrap().chassis;
    assert_eq!(world.is_sleeping(parked), Ok(true));
}

#[test]
fn threads_and_a_split_step_change_no_bit() {
    let [mut plain, mut other] = [(); 2].map(|()| rally());
    if HAS_THREADS {
        other.set_thread_count(2).unwrap();
    }
    for _ in 0..60 {
        [&mut plain, &mut other].into_iter().for_each(|world| play(world, 3, 1));
        plain.step();
        other.step_with(|_, _| {}).unwrap();
    }
    assert_eq!(plain.checksum(), other.checksum());
}

#[test]
fn a_forged_vehicle_is_refused_or_steps_safely() {
    let mut car = Car::on_plane(chassis(), |def| {
        def.wheels.truncate(2);
        def.axles.truncate(1);
    });
    car.drive([0.01, 1.0, 0.5, 0.0], 0.1);
    let (snapshot, mut world) = (car.world.snapshot().unwrap(), World::default());
    let start = snapshot.windows(8).position(|name| name == b"vehicles").unwrap();
    let (end, mut refused) = (snapshot.len() - HASH_SIZE, 0);
    for (index, mask) in (start..end).flat_map(|index| [0x01, 0x40, 0x80, 0xff].map(|mask| (index, mask))) {
        let (mut forged, checksum) = (snapshot.clone(), world.checksum());
        forged[index] ^= mask;
        assert!(world.load_snapshot(&forged).is_err());
        reseal(&mut forged);
        if world.load_snapshot(&forged).is_err() {
            refused += 1;
            assert_eq!(world.checksum(), checksum);
            continue;
        }
        for _ in 0..2 {
            read_every_vehicle(&world);
            world.step();
        }
        world.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("byte {index}: {error}"));
        world.bodies().collect::<Vec<_>>().into_iter().for_each(|body| world.remove_body(body).unwrap());
        assert_eq!(world.vehicle_count(), 0);
    }
    assert!(refused > (end - start) / 2);
}

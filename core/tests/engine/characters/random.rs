//! Random calls on characters alone, in a yard that is crowded enough for them to meet things.

use super::*;
use crate::random_calls::characters::{amount, arrow, call};

/// One of each kind of thing that a character meets.
fn yard(rng: &mut Rng, wild: bool) -> World {
    let mut settings = Settings::default();
    (settings.sleep_speed, settings.sleep_time) = (fix(1.0), fix(0.05));
    if wild {
        settings.tick_rate = [1, 60, limits::MAX_TICK_RATE][rng.below(3) as usize];
        settings.gravity = arrow(rng, wild, G, limits::MAX_GRAVITY);
    }
    let mut world = World::new(&settings).unwrap();
    fixed(plane()).at([0.0, -2.0, 0.0]).add(&mut world);
    fixed(grid(4, 2.0, |x, z| (x * z).sin() - 1.0)).add(&mut world);
    for make in [fixed, kinematic, kinematic, dynamic, dynamic] {
        let size = amount(rng, wild, 1.0, limits::MAX_SIZE).to_f64().max(0.01);
        let mut part = make(movable_shapes(size).swap_remove(rng.below(12) as usize).1).turned(rng.rotation());
        (part.body.position, part.collider.one_way) = (arrow(rng, false, 2.0, Fix128::ZERO), rng.below(6) == 0);
        part.collider.density = fix(size.powi(-3).max(1e-6));
        part.body.mass = Some(amount(rng, wild, 50.0, limits::MAX_MASS).max(fix(0.001)));
        if part.body.body_type != BodyType::Static {
            part.body.velocity = arrow(rng, wild, 1.0, limits::MAX_SPEED);
            part.body.angular_velocity = arrow(rng, wild, 1.0, limits::MAX_ANGULAR_SPEED);
        }
        part.add(&mut world);
    }
    world
}

/// A twin that is loaded from a snapshot before each tick must keep up bit for bit.
fn follow(seed: u64, wild: bool) {
    let (mut rng, mut twin) = (Rng::new(seed), World::default());
    let mut world = yard(&mut rng, wild);
    for _ in 0..25 {
        twin.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let stream = rng.next_u64();
        for world in [&mut world, &mut twin] {
            let mut rng = Rng::new(stream);
            call(world, &mut rng, wild).unwrap();
            world.step_many(2);
            call(world, &mut rng, wild).unwrap();
        }
        assert_eq!(world.checksum(), twin.checksum(), "seed {seed}: {:?}", world.differences(&twin));
    }
    crate::drawing::assert_draw_alike([&world, &twin]);
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DETENT_TEST_SEEDS").map_or(30, |count| count.parse().unwrap())
}

#[test]
fn ordinary_calls_survive_snapshots() {
    seeds().for_each(|seed| follow(seed, false));
}

#[test]
fn calls_at_the_limits_never_overflow() {
    seeds().for_each(|seed| follow(seed, true));
}

//! Seeded random calls across the whole API, from ordinary values to the edges of the limits.

pub mod characters;
mod controllers;
mod ledger;
mod monkey;

use crate::rig::*;
use monkey::Monkey;

const TURNS: usize = 45;

/// Bodies sleep so readily in it that a few ticks see them fall asleep and wake.
fn drowsy_world() -> World {
    let mut settings = Settings::default();
    (settings.sleep_speed, settings.sleep_time) = (fix(3.0), fix(0.03));
    under_test(World::new(&settings).unwrap())
}

/// Calls and at least one step, so that each turn starts at a tick of its own.
fn take_turn(world: &mut World, rng: Rng, wild: bool) {
    let mut monkey = Monkey { rng, wild };
    monkey.tick(world);
    monkey.step(world);
    // These edits are often pending at the save, which must carry them too.
    monkey.tick(world);
}

/// The tick and the checksum before each turn, and after the last.
fn run_straight(seed: u64, wild: bool) -> Vec<(u64, u64)> {
    let mut world = drowsy_world();
    let mut marks = vec![(world.tick(), world.checksum())];
    for turn in 0..TURNS {
        take_turn(&mut world, Rng::with_stream(seed, turn as u64), wild);
        marks.push((world.tick(), world.checksum()));
    }
    marks
}

/// Rewinds to any kept turn, strays from there, rewinds again, or is replaced by its own snapshot, and must always
/// come back to the straight run.
fn follow(seed: u64, wild: bool) {
    let (marks, mut world, mut ring) = (run_straight(seed, wild), drowsy_world(), CheckpointRing::new(6).unwrap());
    world.set_simd(false);
    let (mut stranger, mut turn) = (Monkey { rng: Rng::new(!seed), wild }, 0);
    while turn < TURNS {
        ring.save(&world);
        let kept: Vec<u64> = ring.ticks().collect();
        match stranger.below(10) {
            0 | 1 => {
                let [first, second] = [(); 2].map(|()| kept[stranger.below(kept.len())]);
                ring.restore(&mut world, first).unwrap();
                (0..3).for_each(|_| stranger.tick(&mut world));
                if stranger.below(8) == 0 {
                    world.reset();
                }
                ring.restore(&mut world, second).unwrap();
                turn = marks.iter().position(|&(tick, _)| tick == second).unwrap();
            }
            2 => world.load_snapshot(&world.snapshot().unwrap()).unwrap(),
            3 => {
                let (snapshot, geometry) = (world.snapshot_without_geometry().unwrap(), world.geometry());
                world = World::default();
                world.load_snapshot_with_geometry(&snapshot, &geometry).unwrap();
            }
            _ => {}
        }
        assert_queries_forget_history(&world);
        let before = world.checkpoint();
        take_turn(&mut world, Rng::with_stream(seed, turn as u64), wild);
        turn += 1;
        assert_eq!((world.tick(), world.checksum()), marks[turn], "seed {seed}");
        assert_eq!(before.checksum(), marks[turn - 1].1, "seed {seed}: a checkpoint changed with its world");
    }
}

/// The trees that queries use are patched as the world changes, and must find what new ones do. So must drawing.
fn assert_queries_forget_history(world: &World) {
    let mut fresh = World::default();
    fresh.load_snapshot(&world.snapshot().unwrap()).unwrap();
    crate::drawing::assert_draw_alike([world, &fresh]);
    let mut filter = QueryFilter::default();
    filter.sensors = true;
    for body in world.bodies() {
        let ray = Ray::new(world.state(body).position.max(vector([-1e11; 3])).min(vector([1e11; 3])), Vec3::X);
        assert_eq!(world.cast_ray_all(&ray, &filter), fresh.cast_ray_all(&ray, &filter));
        assert_eq!(world.body_contacts(body), fresh.body_contacts(body));
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("DETENT_TEST_SEEDS").map_or(40, |count| count.parse().unwrap())
}

#[test]
fn ordinary_calls_survive_rewinds_and_snapshots() {
    seeds().for_each(|seed| follow(seed, false));
}

#[test]
fn calls_at_the_limits_never_overflow() {
    seeds().for_each(|seed| follow(seed, true));
}

/// The calls above meet this case only once in hundreds of seeds.
#[test]
fn a_flat_ellipsoid_of_kilometres_rolls_within_range() {
    for seed in 0..200 {
        let (mut world, mut rng) = (earth(), Rng::new(seed));
        let [thickness, size, speed] = [(); 3].map(|()| 10_000.0 * 0.5_f64.powi(rng.below(16) as i32));
        let ground = [plane(), sphere(size), cuboid([size; 3])][rng.below(3) as usize].clone();
        fixed(ground).turned(rng.rotation()).add(&mut world);
        let saucer = dynamic(ellipsoid([10_000.0, thickness, 10_000.0])).density(0.000_1).turned(rng.rotation());
        let [place, velocity, spin] = [size, speed, 5.0].map(|length| floats(rng.unit_vector() * fix(length)));
        saucer.at(place).moving(velocity).spinning(spin).add(&mut world);
        for _ in 0..5 {
            world.step();
            world.load_snapshot(&world.snapshot().unwrap()).unwrap();
        }
    }
}

#[test]
fn a_fifth_of_those_calls_do_so_with_xpbd() {
    with_xpbd(|| seeds().step_by(5).for_each(|seed| [false, true].into_iter().for_each(|wild| follow(seed, wild))));
}

//! The limits of size, speed and place, and threads.

use super::*;

#[test]
fn sweeps_at_the_limits_never_overflow_and_leave_a_sound_state() {
    let mut rng = Rng::new(1);
    let sets = [0.002, 0.5, 1e4].map(movable_shapes);
    for _ in 0..150 {
        let mut pick = |options: &[f64]| options[rng.below(options.len() as u64) as usize];
        let (place, spread) = (pick(&[0.0, 9.9e11]), pick(&[0.01, 5.0, 3e4]));
        let mut settings = Settings::default();
        settings.tick_rate = pick(&[1.0, 60.0, 10_000.0]) as u32;
        let mut world = World::new(&settings).unwrap();
        fixed(plane()).at([-place, -spread, 0.0]).add(&mut world);
        for body_type in
            [BodyType::Static, BodyType::Kinematic, BodyType::Dynamic, BodyType::Dynamic, BodyType::Dynamic]
        {
            let mut pick = |count: usize| rng.below(count as u64) as usize;
            let (size, kind, speed, spin) = (pick(3), pick(12), [0.0, SPEED, 2e4][pick(3)], [0.0, 50.0, 5e3][pick(3)]);
            let (heading, mass) = (rng.unit_vector(), [1e-6, 1.0, 1e9][size]);
            let part = dynamic(sets[size][kind].1.clone()).turned(rng.rotation()).density([1e3, 1e3, 1e-6][size]);
            let part = part.with(|body| {
                (body.body_type, body.position) = (body_type, vector([place, 0.0, 0.0]) - heading * fix(spread));
                if body_type != BodyType::Static {
                    (body.velocity, body.angular_velocity) = (heading * fix(speed), rng.unit_vector() * fix(spin));
                    (body.continuous, body.mass) =
                        (true, (body_type == BodyType::Dynamic).then(|| fix(2.0 * mass).min(fix(1e9))));
                }
            });
            part.add(&mut world);
        }
        world.step_many(3);
        World::default().load_snapshot(&world.snapshot().unwrap()).unwrap();
    }
}

#[test]
fn the_smallest_and_fastest_bullet_stops_at_the_largest_wall_anywhere() {
    for (tick_rate, place) in [(1, 0.0), (60, 9.9e11), (10_000, -9.9e11)] {
        for shape in [cuboid([0.001, 1e4, 1e4]), box_mesh([0.001, 1e4, 1e4])] {
            let mut settings = Settings::default();
            (settings.tick_rate, settings.gravity) = (tick_rate, Vec3::ZERO);
            let mut world = World::new(&settings).unwrap();
            fixed(shape).at([place, 0.0, 0.0]).add(&mut world);
            let bullet = dynamic(sphere(0.001)).at([place - 1.5, 7e3, -3e3]).moving([2e4, 0.0, 0.0]).add(&mut world);
            world.step();
            assert_near((world.state(bullet).position.x - fix(place)).to_f64(), -0.002, 1e-4);
            world.step_many(5);
            assert!(world.state(bullet).position.x < fix(place));
        }
    }
}

/// Bullets that converge on a point above a floor. There are enough for several chunks.
fn crossfire() -> World {
    let (mut rng, mut world, shapes) = (Rng::new(2), earth(), movable_shapes(0.05));
    fixed(grid(20, 1.0, |x, z| 0.2 * (x + z).sin())).add(&mut world);
    for index in 0..300 {
        let (heading, aim) = (rng.unit_vector(), rng.unit_vector() + vector([0.0, 5.0, 0.0]));
        let bullet = dynamic(shapes[index % shapes.len()].1.clone()).with(|body| body.continuous = index % 3 > 0);
        let bullet = bullet.at(floats(aim - heading * fix(3.0))).moving(floats(heading * fix(SPEED)));
        tumbling(bullet, &mut rng, index).add(&mut world);
    }
    world
}

#[test]
fn threads_and_restores_do_not_change_a_bit() {
    let (mut alone, mut threaded, mut restored) = (crossfire(), crossfire(), World::default());
    threaded.set_thread_count(2).unwrap();
    for _ in 0..8 {
        restored.load_snapshot(&alone.snapshot().unwrap()).unwrap();
        let checksums = [&mut alone, &mut threaded, &mut restored].map(|world| (world.step(), world.checksum()));
        assert_eq!(checksums, [checksums[0]; 3]);
    }
}

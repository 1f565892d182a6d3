//! Answers follow from the state as it is now, and leave it so.

use super::stage::*;
use crate::rig::*;

type Query<'a> = &'a dyn Fn(&QueryFilter) -> Result<Option<Hit>>;

fn scattered_part(rng: &mut Rng) -> Part {
    let shape = movable_shapes(0.5).swap_remove(rng.below(12) as usize).1;
    // On a coarse grid, so that many hits tie.
    let place = [0; 3].map(|_| rng.range(1, 5) as f64);
    [fixed, kinematic, dynamic][rng.below(3) as usize](shape).at(place)
}

/// The answers to some queries. Each is also checked against asking about one body at a time.
fn answers(world: &World, seed: u64) -> Vec<Hit> {
    let (mut rng, mut answers) = (Rng::new(seed), Vec::new());
    let bodies: Vec<_> = world.bodies().collect();
    for _ in 0..3 {
        let origin = vector([0; 3].map(|_| rng.range(0, 6) as f64));
        let path = Ray::new(origin, vector([3.0, 0.5, 3.0]) - origin);
        let queries: [Query; 3] = [
            &|filter| world.cast_ray(&path, filter),
            &|filter| world.cast_shape(&cube(0.5), Quat::IDENTITY, &path, filter),
            &|filter| world.closest_point(origin, Fix128::MAX, filter),
        ];
        for query in queries {
            let only = |body| Vec::from_iter(bodies.iter().copied().filter(|&other| other != body));
            let each = bodies.iter().filter_map(|&body| query(&QueryFilter::ignoring(&only(body))).unwrap());
            let first = each.min_by_key(|hit| (hit.distance - hit.depth, hit.collider));
            assert_eq!(query(ALL).unwrap(), first);
            answers.extend(first);
        }
        answers.extend(world.cast_ray_all(&path, ALL).unwrap());
    }
    answers
}

#[test]
fn a_world_answers_as_its_snapshot_does_after_any_edits_steps_and_restores() {
    let (mut rng, mut world) = (Rng::new(1), World::default());
    fixed(plane()).add(&mut world);
    let mut saved = world.checkpoint();
    for round in 0..120 {
        let bodies: Vec<_> = world.bodies().skip(1).collect();
        let (body, part) = (bodies.get(rng.below(bodies.len() as u64 + 1) as usize), scattered_part(&mut rng));
        match (rng.below(10), body) {
            (0, Some(&body)) => world.remove_body(body).unwrap(),
            (1, Some(&body)) => world.set_pose(body, Pose::new(part.body.position, rng.rotation())).unwrap(),
            (2, Some(&body)) => world.set_collider_def(world.only_collider(body), &part.collider).unwrap(),
            (3, Some(&body)) => world.set_body_def(body, &part.body).unwrap(),
            (4, _) => drop(world.step_many(25)),
            (5, _) if round % 3 == 0 => world.restore_checkpoint(&saved),
            (5, _) => saved = world.checkpoint(),
            _ => drop(part.add(&mut world)),
        }
        let (checksum, mut loaded) = (world.checksum(), World::default());
        loaded.load_snapshot(&world.snapshot().unwrap()).unwrap();
        assert_eq!(answers(&world, round), answers(&loaded, round), "round {round}");
        assert_eq!(world.checksum(), checksum);
    }
    assert!(world.body_count() > 10);
}

#[test]
fn a_ray_sees_each_change_at_once_and_wakes_nobody() {
    let mut world = World::default();
    let height = |world: &World| {
        world.cast_ray(&ray([0.0, 9.0, 0.0], [0.0, -1.0, 0.0]), ALL).unwrap().map(|hit| hit.point.y.to_f64())
    };
    assert_eq!(height(&world), None);
    let floor = fixed(plane()).add(&mut world);
    assert_eq!(height(&world), Some(0.0));
    let block = dynamic(cube(1.0)).at([0.0, 2.0, 0.0]).add(&mut world);
    assert_eq!(height(&world), Some(2.5));
    let start = world.checkpoint();
    world.run(3.0);
    assert_near(height(&world).unwrap(), 1.0, 0.01);
    assert_eq!(world.is_sleeping(block), Ok(true));
    world.set_pose(block, at([5.0, 0.5, 0.0])).unwrap();
    world.set_pose(floor, at([0.0, -1.0, 0.0])).unwrap();
    assert_eq!(height(&world), Some(-1.0));
    world.restore_checkpoint(&start);
    assert_eq!(height(&world), Some(2.5));
    world.remove_body(block).unwrap();
    assert_eq!(height(&world), Some(0.0));
}

#[test]
fn several_threads_can_ask_one_world_at_once() {
    let (mut rng, mut world) = (Rng::new(2), space());
    for _ in 0..20 {
        scattered_part(&mut rng).add(&mut world);
    }
    let together =
        std::thread::scope(|scope| [0; 3].map(|_| scope.spawn(|| answers(&world, 3))).map(|it| it.join().unwrap()));
    assert_eq!(together, [0; 3].map(|_| answers(&world, 3)));
}

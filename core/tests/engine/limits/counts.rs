//! The limits of how many there may be of something, where reaching them is quick.

use super::*;
use detent_core::limits::*;

/// A limit, a word of its refusal, and a way to use that many.
type Case = (u32, &'static str, fn(&mut Stage, u32) -> Result<()>);

fn assert_each(cases: &[Case]) {
    cases.iter().for_each(|&(limit, cause, attempt)| assert_most(limit, cause, attempt));
}

fn copies<T: Clone>(item: T, count: u32) -> Vec<T> {
    vec![item; count as usize]
}

#[test]
fn of_the_world() {
    assert_each(&[
        (MAX_TICK_RATE, "tick_rate", |stage, count| stage.settings(|def| def.tick_rate = count)),
        (MAX_SUBSTEPS, "substeps", |stage, count| stage.settings(|def| def.substeps = count)),
        (MAX_WORLD_DATA_BYTES, "bytes", |stage, count| stage.world.set_game_data(&copies(7, count))),
        (MAX_BODY_DATA_BYTES, "bytes", |stage, count| stage.world.set_body_game_data(stage.body, &copies(7, count))),
        (MAX_MATERIALS, "at most 65536", |stage, count| {
            (1..=count).try_for_each(|number| stage.world.set_material(number, &Material::default()))
        }),
        (MAX_MATERIALS, "at most 65536", |stage, count| {
            (1..=count).try_for_each(|number| stage.world.set_material_pair(1, number, &MaterialPair::default()))
        }),
        (MAX_FIELD_BODIES, "bodies", |stage, count| {
            let field = changed(FieldDef::default(), |def| def.bodies = Some(copies(stage.body, count)));
            stage.world.create_field(&field).map(drop)
        }),
    ]);
}

#[test]
#[cfg(feature = "parallel")]
fn of_threads() {
    let mut worlds = [playground(200), playground(200)];
    worlds[1].set_thread_count(MAX_THREADS).unwrap();
    assert!(worlds[1].set_thread_count(MAX_THREADS + 1).unwrap_err().to_string().contains("threads"));
    worlds.iter_mut().for_each(|world| _ = world.step_many(2));
    assert_eq!((worlds[1].thread_count(), worlds[1].checksum()), (MAX_THREADS, worlds[0].checksum()));
}

#[test]
fn of_ignored_pairs() {
    assert_most(MAX_IGNORED_PAIRS, "ignore at most 16384", |stage, count| {
        let post = BodyDef::new(BodyType::Static, Vec3::ZERO);
        let others: Vec<_> = (0..=MAX_IGNORED_PAIRS).map(|_| stage.world.create_body(&post).unwrap()).collect();
        others[..count as usize].iter().try_for_each(|&other| stage.world.set_bodies_ignored(stage.body, other, true))
    });
}

#[test]
fn of_queries_and_sensors() {
    assert_each(&[(MAX_IGNORED_BODIES, "ignored_bodies", |stage, count| {
        let (ignored, down) = (copies(stage.body, count), Ray::new(vector([0.0, 5.0, 0.0]), -Vec3::Y));
        let hit = stage.world.cast_ray(&down, &QueryFilter::ignoring(&ignored))?;
        assert_near(hit.unwrap().distance.to_f64(), 5.0, 1e-6);
        Ok(())
    })]);
    let mut world = space();
    let body = world.create_body(&BodyDef::default()).unwrap();
    let sample = world.imu_sample(body).unwrap();
    world.set_velocity(body, Vec3::X * Fix128::from(MAX_IMU_TICKS) / fix(60.0)).unwrap();
    world.step_many(MAX_IMU_TICKS);
    assert_near_vector(world.read_imu(body, Pose::IDENTITY, &sample).unwrap().specific_force, [1.0, 0.0, 0.0], 1e-6);
    world.step();
    assert!(world.read_imu(body, Pose::IDENTITY, &sample).unwrap_err().to_string().contains("65536 ticks"));
}

#[test]
fn of_vehicles() {
    assert_each(&[
        (MAX_WHEELS, "wheels", |stage, count| stage.vehicle(|def| def.wheels.resize(count as usize, def.wheels[0]))),
        (MAX_WHEELS, "axles", |stage, count| stage.vehicle(|def| def.axles.resize(count as usize, def.axles[1]))),
        (MAX_GEARS, "gear_ratios", |stage, count| stage.vehicle(|def| def.gear_ratios = copies(Fix128::ONE, count))),
        (MAX_TORQUE_POINTS, "torque_curve", |stage, count| {
            let curve = (0..count).map(|point| TorquePoint::new(Fix128::from(10 * point), fix(200.0)));
            stage.vehicle(|def| def.torque_curve = curve.collect())
        }),
    ]);
}

#[test]
fn of_ragdolls() {
    assert_each(&[
        (MAX_BONES, "bones", |stage, count| {
            let bone = |index: u32| BoneDef::new(index.checked_sub(1), Vec3::Y, ColliderDef::new(sphere(0.3)));
            stage.world.create_ragdoll(&RagdollDef::new((0..count).map(bone).collect())).map(drop)
        }),
        (MAX_CLIP_LAYERS, "layers", |stage, count| {
            stage.world.set_ragdoll_layers(stage.ragdoll, &copies(ClipLayer::new(stage.clip), count))
        }),
        (MAX_IK_GOALS, "goals", |stage, count| {
            stage.world.set_ragdoll_ik_goals(stage.ragdoll, &copies(IkGoal::new(1, 2, Vec3::Y, Vec3::ZERO), count))
        }),
    ]);
}

#[test]
fn a_hull_keeps_no_more_vertices_than_it_may() {
    let mut rng = Rng::new(1);
    let points: Vec<Vec3> = (0..=MAX_HULL_VERTICES).map(|_| rng.unit_vector()).collect();
    for points in [&points[1..], &points] {
        let kept = Hull::new(points).unwrap().vertices().len() as u32;
        assert!((MAX_HULL_VERTICES - 8..=MAX_HULL_VERTICES).contains(&kept), "{kept}");
    }
}

#[test]
fn a_character_keeps_no_more_hits_than_it_may() {
    for walls in [MAX_CHARACTER_HITS, MAX_CHARACTER_HITS + 1] {
        let mut world = space();
        let character = world.create_character(&CharacterDef::default()).unwrap();
        for row in (0..walls).map(|wall| 5.0 * f64::from(wall)) {
            fixed(cube(3.0)).at([3.0, 1.0, row]).add(&mut world);
            world.set_character_pose(character, Pose::from_position(vector([0.0, 0.0, row]))).unwrap();
            world.move_character(character, vector([2.0, 0.0, 0.0])).unwrap();
        }
        assert_eq!(world.character_hits(character).unwrap().len() as u32, MAX_CHARACTER_HITS);
        assert_goes_on(world);
    }
}

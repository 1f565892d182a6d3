//! Islands that the world's own stiffness would not hold, at the default settings and with sleep off.

use crate::rig::*;

/// The furthest that a body gets from its start in 15 s.
fn furthest(world: &mut World, body: BodyHandle) -> f64 {
    let start = world.state(body).position;
    let distances = (0..900).map(|_| {
        assert_eq!(world.step(), Warnings::empty());
        length(world.state(body).position - start)
    });
    distances.fold(0.0, f64::max)
}

/// Returns the upper one.
fn heavy_on_light(world: &mut World, ratio: f64, x: f64) -> BodyHandle {
    dynamic(cube(1.0)).at([x, 0.5, 0.0]).density(1e3 / ratio).add(world);
    dynamic(cube(1.0)).at([x, 1.5, 0.0]).add(world)
}

fn on_floor(floor: &Part) -> World {
    let mut world = earth();
    floor.add(&mut world);
    world
}

/// Returns its joints.
fn chain(world: &mut World, last_weight: f64) -> Vec<JointHandle> {
    let mut previous = fixed(sphere(0.05)).add(world);
    let links = (0..20).map(|link| {
        let part = dynamic(capsule(0.15, 0.1))
            .at([0.5 * f64::from(link) + 0.25, 0.0, 0.0])
            .turned(turn([0.0, 0.0, 1.0], -90.0));
        let next = part.density(if link == 19 { 1e3 * last_weight } else { 1e3 }).add(world);
        let anchors = [vector([0.0, if link == 0 { 0.0 } else { 0.25 }, 0.0]), vector([0.0, -0.25, 0.0])];
        world.create_joint(&JointDef::ball([std::mem::replace(&mut previous, next), next], anchors)).unwrap()
    });
    links.collect()
}

#[test]
fn a_cube_on_one_1000_times_lighter_sinks_under_2_cm() {
    for floor in floors() {
        let mut world = on_floor(&floor);
        let heavy = heavy_on_light(&mut world, 1_000.0, 0.0);
        assert_near(furthest(&mut world, heavy), 0.0, 0.02);
    }
}

#[test]
fn the_top_of_a_tower_of_30_moves_under_10_cm() {
    for (floor, seed) in floors().iter().cycle().zip(0..6) {
        let mut world = on_floor(floor);
        let top = cube_tower(&mut world, 30, 1.0, 0.01, seed);
        assert_near(furthest(&mut world, top), 0.0, 0.1);
    }
}

#[test]
fn the_top_of_three_cubes_of_1_cm_moves_under_1_mm() {
    for floor in floors() {
        for jitter in [0.0, 0.0004] {
            let mut world = on_floor(&floor);
            let top = cube_tower(&mut world, 3, 0.01, jitter, 1);
            assert_near(furthest(&mut world, top), 0.0, 0.001);
        }
    }
}

/// A chain is chaotic, so each is dropped under several gravities.
#[test]
fn a_chain_of_20_links_opens_under_2_cm_and_under_5_with_an_end_100_times_heavier() {
    for (last_weight, widest) in [(1.0, 0.02), (100.0, 0.05)] {
        for gravity in [G, 9.7, 9.9, 10.0] {
            let mut world = world_with_gravity([0.0, -gravity, 0.0]);
            let joints = chain(&mut world, last_weight);
            for _ in 0..600 {
                world.step();
                joints
                    .iter()
                    .for_each(|&joint| assert_near(length(world.joint_state(joint).unwrap().travel), 0.0, widest));
            }
        }
    }
}

#[test]
fn a_string_of_rods_or_ropes_firms_up_under_a_heavy_end() {
    for tether in [JointDef::distance, JointDef::rope] {
        let mut world = earth();
        let mut previous = fixed(sphere(0.05)).add(&mut world);
        for bead in 1..=10 {
            let part = dynamic(sphere(0.1)).at([0.0, -0.5 * f64::from(bead), 0.0]);
            let part = part.with(|body| body.linear_damping = fix(3.0));
            let next = part.density(if bead == 10 { 1e6 } else { 1e3 }).add(&mut world);
            let bodies = [std::mem::replace(&mut previous, next), next];
            world.create_joint(&tether(bodies, [Vec3::ZERO; 2], fix(0.5))).unwrap();
        }
        world.run(10.0);
        // Between two like beads, a joint has half of one's mass. The second level has twice the world's frequency.
        let expected = (8.0 * 2.0 + 2.0) * sag(1_005.0 * G, 120.0);
        assert_near(-5.0 - world.position(previous)[1], expected, 0.05 * expected);
    }
}

/// A soft contact of frequency `f` gives way by the acceleration that it bears, over `(2πf)²`.
fn sag(acceleration: f64, hertz: f64) -> f64 {
    acceleration / (std::f64::consts::TAU * hertz).powi(2)
}

#[test]
fn an_ordinary_stack_keeps_the_worlds_stiffness_beside_a_firm_one() {
    let mut world = on_floor(&fixed(plane()));
    let (ordinary, firm) = (heavy_on_light(&mut world, 1.0, 0.0), heavy_on_light(&mut world, 1_000.0, 5.0));
    world.run(5.0);
    let expected = [sag(2.0 * G, 30.0) + sag(2.0 * G, 60.0), sag(1_001.0 * G, 240.0) + sag(1_001.0 * G, 480.0)];
    for (body, expected) in [ordinary, firm].into_iter().zip(expected) {
        assert_near(1.5 - world.position(body)[1], expected, 0.05 * expected);
    }
}

#[test]
fn an_island_softens_again_once_its_load_is_gone() {
    let mut world = on_floor(&fixed(plane()));
    let heavy = heavy_on_light(&mut world, 1_000.0, 0.0);
    let light = world.bodies().nth(1).unwrap();
    world.run(1.0);
    world.remove_body(heavy).unwrap();
    world.run(3.0);
    assert_near(0.5 - world.position(light)[1], sag(G, 60.0), 0.05 * sag(G, 60.0));
}

#[test]
fn a_firm_island_reports_its_true_forces() {
    let mut world = on_floor(&fixed(plane()));
    let heavy = heavy_on_light(&mut world, 1_000.0, 0.0);
    let pivot = world.create_body(&BodyDef::new(BodyType::Static, vector([9.0, 9.0, 0.0]))).unwrap();
    let [link, weight] = [(8.5, 10.0), (7.5, 2e3)]
        .map(|(y, density)| dynamic(cube(0.5)).at([9.0, y, 0.0]).density(density).add(&mut world));
    let half = vector([0.0, 0.5, 0.0]);
    world.create_joint(&JointDef::ball([pivot, link], [Vec3::ZERO, half])).unwrap();
    let joint = world.create_joint(&JointDef::ball([link, weight], [-half, half])).unwrap();
    world.run(5.0);
    assert_near_vector(world.body_contact_force(heavy).unwrap(), [0.0, 1e3 * G, 0.0], 10.0 * G);
    assert_near_vector(world.joint_state(joint).unwrap().force, [0.0, 250.0 * G, 0.0], 2.5 * G);
    assert!(length(world.joint_state(joint).unwrap().travel) < sag(201.0 * G, 60.0) / 2.0);
}

#[test]
fn a_motor_keeps_its_largest_torque_in_a_firm_island() {
    let mut world = earth();
    let pivot = world.create_body(&BodyDef::new(BodyType::Static, vector([0.0, 0.5, 0.0]))).unwrap();
    let [link, weight] = [(0.0, 10.0), (-1.0, 2e3)]
        .map(|(y, density)| dynamic(cube(0.5)).at([0.0, y, 0.0]).density(density).add(&mut world));
    let half = vector([0.0, 0.5, 0.0]);
    let mut hinge = JointDef::new(JointType::Hinge, [pivot, link], [Vec3::ZERO, half]);
    (hinge.axes, hinge.motor) = ([Vec3::Y; 2], Motor::velocity(fix(100.0), fix(0.05)));
    world.create_joint(&hinge).unwrap();
    world.create_joint(&JointDef::ball([link, weight], [-half, half])).unwrap();
    world.run(2.0);
    let inertia = 1.25 * 0.5 * 0.5 / 6.0;
    assert_near_vector(world.state(link).angular_velocity, [0.0, 2.0 * 0.05 / inertia, 0.0], 0.02);
    assert!(world.position(weight)[1] > -1.0 - sag(201.0 * G, 60.0));
}

#[test]
fn a_firm_tower_falls_asleep_and_does_not_sink_when_it_wakes() {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    let top = cube_tower(&mut world, 30, 1.0, 0.01, 1);
    world.run(15.0);
    assert_eq!(world.awake_body_count(), 0);
    world.wake_body(top).unwrap();
    assert_near(furthest(&mut world, top), 0.0, 0.005);
}

#[test]
fn firm_islands_give_the_same_bits_on_any_threads_and_lanes_and_after_a_load() {
    let build = || {
        let mut world = on_floor(&fixed(plane()).at([0.0, -20.0, 0.0]));
        chain(&mut world, 100.0);
        fixed(cuboid([90.0, 1.0, 1.0])).at([101.0, -1.0, 0.0]).add(&mut world);
        (0..60).for_each(|place| _ = heavy_on_light(&mut world, 1.13f64.powi(place), 12.0 + 2.0 * f64::from(place)));
        world
    };
    let (mut plain, mut resumed) = (build(), build());
    resumed.set_thread_count(3).unwrap();
    resumed.set_simd(false);
    for tick in 0..120 {
        if tick % 7 == 0 {
            resumed.load_snapshot(&plain.snapshot().unwrap()).unwrap();
        }
        assert_eq!((plain.step(), plain.checksum()), (resumed.step(), resumed.checksum()), "tick {tick}");
    }
}

//! What only the position-based solver is asked. The known answers of both are in `again_with_xpbd!` lists, each beside
//! its tests, and the filter `xpbd` runs them all.

use crate::rig::*;

fn xpbd_earth(substeps: u32) -> World {
    let mut world = earth();
    set_solver(&mut world, SolverType::Xpbd, substeps);
    world
}

/// A ball on an arm from the origin, let go at some degrees from straight down.
fn pendulum(world: &mut World, arm: f64, radius: f64, degrees: f64) -> BodyHandle {
    let pivot = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap();
    let swing = turn([0.0, 0.0, 1.0], degrees);
    let bob = dynamic(sphere(radius)).at(floats(swing.rotate(vector([0.0, -arm, 0.0])))).turned(swing).add(world);
    world.create_joint(&JointDef::ball([pivot, bob], [Vec3::ZERO, vector([0.0, arm, 0.0])])).unwrap();
    bob
}

/// The mean time between falls through zero, in s, of one sample a tick.
fn period(samples: &[f64]) -> f64 {
    let falls = (0..).zip(samples.windows(2)).filter(|(_, pair)| pair[0] > 0.0 && pair[1] <= 0.0);
    let times: Vec<_> = falls.map(|(tick, pair)| (f64::from(tick) + pair[0] / (pair[0] - pair[1])) / 60.0).collect();
    (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64
}

/// The arithmetic-geometric mean, by which a wide swing's period exceeds a narrow one's.
fn gauss_mean(a: f64, b: f64) -> f64 {
    (0..8).fold((a, b), |(a, b), _| ((a + b) / 2.0, (a * b).sqrt())).0
}

#[test]
fn a_pendulum_has_its_period_never_swings_wider_and_keeps_90_percent_for_20_s() {
    for (arm, radius, degrees) in [(1.0, 0.3, 5.0), (2.0, 0.05, 30.0), (1.0, 0.1, 90.0), (10.0, 0.005, 5.0)] {
        let mut world = xpbd_earth(8);
        let bob = pendulum(&mut world, arm, radius, degrees);
        let angles = [(); 1_200].map(|()| {
            world.step();
            let [x, y, _] = world.position(bob);
            x.atan2(-y).to_degrees()
        });
        let period = period(&angles);
        let narrow = std::f64::consts::TAU * ((arm + 0.4 * radius * radius / arm) / G).sqrt();
        assert_near(period * gauss_mean(1.0, (degrees.to_radians() / 2.0).cos()) / narrow, 1.0, 0.005);

        let widest = |angles: &[f64]| angles.iter().fold(0.0, |widest, angle| angle.abs().max(widest)) / degrees;
        let (ever, lately) = (widest(&angles), widest(&angles[angles.len() - (period * 30.0) as usize - 1..]));
        assert!(ever <= 1.001 && lately >= 0.9, "{arm} m from {degrees}°: {ever} at most, and {lately} at the end");
    }
}

/// That a compliance means the same at any number of substeps is what XPBD adds to position-based dynamics.
#[test]
fn a_mass_on_a_spring_swings_about_mg_over_k_with_its_period_at_any_substeps() {
    let (mass, stiffness) = (1_000.0, 40_000.0);
    let sag = mass * G / stiffness;
    for substeps in [4, 8, 32] {
        let mut world = xpbd_earth(substeps);
        let bodies = [fixed(sphere(0.1)).add(&mut world), dynamic(cube(1.0)).at([0.0, -2.0, 0.0]).add(&mut world)];
        let spring = Spring::new(fix(stiffness), Fix128::ZERO);
        world.create_joint(&JointDef::spring(bodies, [Vec3::ZERO; 2], fix(2.0), spring)).unwrap();
        let heights = [(); 1_200].map(|()| {
            world.step();
            (world.position(bodies[1])[1] + 2.0 + sag) / sag
        });
        assert_near(period(&heights) / (std::f64::consts::TAU * (mass / stiffness).sqrt()), 1.0, 0.02);
        let last = &heights[1_140..];
        let (top, bottom) = (last.iter().fold(0f64, |a, &b| a.max(b)), last.iter().fold(0f64, |a, &b| a.min(b)));
        assert_near(top + bottom, 0.0, 0.02);
        assert!(top >= 0.9 && heights.iter().all(|height| height.abs() <= 1.001), "{substeps} substeps: {top}");
    }
}

#[test]
fn no_joint_of_a_chain_of_20_links_dropped_from_level_opens_by_4_cm() {
    let mut world = xpbd_earth(8);
    let (mut previous, mut links) = (fixed(sphere(0.05)).add(&mut world), Vec::new());
    for index in 0..20 {
        let part = dynamic(capsule(0.15, 0.1)).at([0.5 * f64::from(index) + 0.25, 0.0, 0.0]);
        let link = part.turned(turn([0.0, 0.0, 1.0], -90.0)).add(&mut world);
        let anchors = [vector([0.0, if index == 0 { 0.0 } else { 0.25 }, 0.0]), vector([0.0, -0.25, 0.0])];
        world.create_joint(&JointDef::ball([previous, link], anchors)).unwrap();
        links.push(link);
        previous = link;
    }
    let mut lowest = 0f64;
    for _ in 0..600 {
        assert_eq!(world.step(), Warnings::empty());
        let mut end = Vec3::ZERO;
        for state in links.iter().map(|&link| world.state(link)) {
            let half = state.rotation.rotate(vector([0.0, 0.25, 0.0]));
            assert_near_vector(state.position - half, floats(end), 0.04);
            end = state.position + half;
        }
        lowest = lowest.min(end.y.to_f64());
    }
    assert!(lowest < -9.5, "the chain fell to {lowest}");
}

/// Cubes of 1 m on a plane, across which gravity pulls at some degrees. Returns the highest.
fn tower(world: &mut World, count: u32, degrees: f64) -> BodyHandle {
    let mut settings = world.settings();
    settings.gravity = turn([0.0, 0.0, 1.0], degrees).rotate(settings.gravity);
    world.set_settings(&settings).unwrap();
    let floor = fixed(plane()).add(world);
    (0..count).fold(floor, |_, level| dynamic(cube(1.0)).at([0.0, f64::from(level) + 0.5, 0.0]).add(world))
}

#[test]
fn twice_the_substeps_leave_a_quarter_of_a_towers_sag() {
    let [coarse, fine] = [8, 16].map(|substeps| {
        let mut world = xpbd_earth(substeps);
        let top = tower(&mut world, 12, 0.0);
        world.run(3.0);
        11.5 - world.position(top)[1]
    });
    assert!(fine > 0.0 && coarse < 0.005, "{coarse}, {fine}");
    assert_near(coarse / fine, 4.0, 0.4);
}

#[test]
fn a_cube_carries_one_300_times_as_heavy_that_is_laid_or_dropped_on_it() {
    for (substeps, height) in [(8, 0.0), (8, 0.2), (16, 0.0), (16, 1.0)] {
        let mut world = xpbd_earth(substeps);
        fixed(plane()).add(&mut world);
        dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).density(1e3 / 300.0).add(&mut world);
        let heavy = dynamic(cube(1.0)).at([0.02, 1.5 + height, 0.01]).add(&mut world);
        world.run(10.0);
        assert_near(world.position(heavy)[1], 1.5, 0.03);
    }
}

/// The solvers keep different things in a contact, and each must be able to start from the other's.
#[test]
fn a_stack_on_a_slope_stands_while_the_solver_is_switched_to_and_fro() {
    let mut world = earth();
    let top = tower(&mut world, 3, 10.0);
    world.run(1.0);
    let start = world.position(top);
    for (solver, substeps) in [(SolverType::Xpbd, 8), (SolverType::Tgs, 4)].repeat(3) {
        set_solver(&mut world, solver, substeps);
        for _ in 0..60 {
            assert_eq!(world.step(), Warnings::empty());
            assert_near_vector(world.state(top).position, start, 0.01);
        }
        assert_near_vector(world.state(top).velocity, [0.0; 3], 0.01);
    }
}

#[test]
fn the_solver_is_part_of_the_law_and_comes_back_with_a_restore_or_a_load() {
    let (mut world, mut other) = (xpbd_earth(4), earth());
    assert_ne!(world.law_id(), other.law_id());
    assert_ne!(world.checksum(), other.checksum());
    other.load_snapshot(&world.snapshot().unwrap()).unwrap();
    assert_eq!((other.settings().solver, other.law_id()), (SolverType::Xpbd, world.law_id()));

    let checkpoint = world.checkpoint();
    set_solver(&mut world, SolverType::Tgs, 4);
    world.restore_checkpoint(&checkpoint);
    assert_eq!(world.settings().solver, SolverType::Xpbd);
}

/// Plain XPBD turns the way out of an overlap into speed, here 0.4 m in 2 ms.
#[test]
fn a_body_that_starts_in_the_floor_is_lifted_out_and_not_thrown() {
    for floor in floors() {
        let mut world = xpbd_earth(8);
        floor.add(&mut world);
        let sunk = dynamic(cube(1.0)).at([0.0, 0.1, 0.0]).add(&mut world);
        for _ in 0..60 {
            world.step();
            assert!(world.position(sunk)[1] < 0.501 && length(world.state(sunk).velocity) < 0.05);
        }
        assert_near_vector(world.state(sunk).position, [0.0, 0.5, 0.0], 0.001);
    }
}

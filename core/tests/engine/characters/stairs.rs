//! Steps, stairs and ledges.

use super::*;

const STEPS: u32 = 8;

/// Stairs that rise from the origin along X to a landing: as a mesh, as solid blocks, and as open treads.
fn flights(rise: f64, run: f64) -> [Vec<Part>; 3] {
    let noses: Vec<[f64; 2]> = (0..STEPS).map(f64::from).map(|step| [step * run, (step + 1.0) * rise]).collect();
    let top = f64::from(STEPS) * rise;
    let corners = noses.iter().flat_map(|&[x, y]| [[x, y - rise], [x, y]]);
    let profile: Vec<[f64; 2]> = [[-30.0, 0.0]].into_iter().chain(corners).chain([[30.0, top]]).collect();
    let solids = |thickness: f64| {
        let end = |x: f64, y: f64| if y == top { 30.0 } else { x + run };
        let treads = noses.iter().map(|&[x, y]| block(cuboid, [x, y - thickness, -20.0], [end(x, y), y, 20.0]));
        treads.chain([fixed(plane())]).collect()
    };
    [vec![terrain(&profile)], solids(top), solids(0.04)]
}

/// Walks until its X passes `goal`. It must keep its ground, never go back, and never go against `sign` in height.
fn cross(player: &mut Player, goal: f64, sign: f64, case: &str) -> usize {
    let mut ticks = 0;
    while sign * (goal - player.feet()[0]) > 0.0 {
        let (before, after) = (player.state(), player.tick());
        let ([dx, dy, _], at) = (floats(after.position - before.position), floats(after.position));
        assert_eq!(after.ground_state, GroundState::Grounded, "{case} at {at:?}");
        assert!(sign * dx > 0.0 && sign * dy > -0.0005, "{case}: it went {dx}, {dy} to {at:?}");
        ticks += 1;
    }
    ticks
}

#[test]
fn it_walks_up_and_down_stairs_at_any_pace_without_sticking_or_hopping() {
    for (rise, run) in [(0.05, 0.1), (0.18, 0.28), (0.25, 0.25), (0.34, 0.5)] {
        for (control, (kind, flight)) in each_control(flights(rise, run).into_iter().enumerate()) {
            for (pace, degrees) in [(1.0, 0.0), (0.2, 0.0), (1.0, 40.0), (0.6, 70.0)] {
                let case = format!("{rise} by {run}, kind {kind}, {control:?}, pace {pace} at {degrees}°");
                let mut player = Player::new(world_of(flight.clone()), control, [-0.7, 0.0, -2.0]);
                let end = f64::from(STEPS) * run;
                for (sign, goal, height) in [(1.0, end, f64::from(STEPS) * rise), (-1.0, -0.7, 0.0)] {
                    player.head_for(heading(degrees).map(|part| sign * pace * part));
                    player.edit(|def| def.velocity = Vec3::ZERO);
                    let seconds = cross(&mut player, goal, sign, &case) as f64 * TICK;
                    let on_the_level = (end + 0.7) / (pace * SPEED * heading(degrees)[0]);
                    assert!(seconds < 1.05 * on_the_level + 0.1, "{case}: {seconds} s against {on_the_level} s");
                    assert_near(player.feet()[1], height, MILLIMETRE);
                }
            }
        }
    }
}

#[test]
fn it_stands_anywhere_on_stairs() {
    for (control, flight) in each_control(flights(0.18, 0.28)) {
        let mut player = Player::new(world_of(flight), control, [-0.4, 0.0, 0.0]);
        while player.feet()[0] < 0.5 {
            player.head_for([0.1, 0.0, 0.0]);
            player.run(0.1);
            player.head_for([0.0; 3]);
            player.tick();
            player.assert_at_rest();
        }
    }
}

#[test]
fn it_climbs_a_step_only_up_to_its_step_height() {
    let cases = [(0.35, 0.35, true), (0.35, 0.37, false), (0.1, 0.12, false), (0.0, 0.1, false), (0.8, 0.78, true)];
    for (control, (limit, height, climbs)) in each_control(cases) {
        for (shape, pace) in BLOCKS.into_iter().flat_map(|shape| [(shape, 1.0), (shape, 0.1)]) {
            let world = world_of([fixed(plane()), block(shape, [0.0, 0.0, -5.0], [30.0, height, 5.0])]);
            let mut player =
                Player::with(world, [-0.5, 0.0, 0.0], |def| (def.control, def.step_height) = (control, fix(limit)));
            player.head_for([pace, 0.0, 0.0]);
            assert_grounded(&player.run(2.0));
            assert_near(player.feet()[1], if climbs { height } else { 0.0 }, MILLIMETRE);
            assert_eq!(player.feet()[0] > 0.0, climbs);
        }
    }
}

#[test]
fn it_climbs_a_step_only_where_its_head_has_room() {
    for (control, (room, climbs)) in each_control([(HEIGHT + 0.02, true), (HEIGHT - 0.1, false)]) {
        let step = block(cuboid, [0.0, 0.0, -5.0], [30.0, 0.2, 5.0]);
        let roof = block(cuboid, [-5.0, 0.2 + room, -5.0], [30.0, 4.0, 5.0]);
        let mut player = Player::new(world_of([fixed(plane()), step, roof]), control, [-1.0, 0.0, 0.0]);
        player.head_for(heading(0.0));
        player.run(1.0);
        assert_eq!(player.feet()[0] > 0.0, climbs);
        if !climbs {
            player.assert_at_rest();
        }
    }
}

#[test]
fn it_steps_down_only_as_far_as_its_snap_distance() {
    for (control, (drop, stays)) in each_control([(0.45, true), (0.9, false), (5.0, false)]) {
        let world = world_of([fixed(plane()), block(cuboid, [-5.0, 0.0, -5.0], [0.0, drop, 5.0])]);
        let mut player = Player::new(world, control, [-1.0, drop, 0.0]);
        player.head_for(heading(0.0));
        assert_eq!(player.run(2.0).iter().all(|state| state.ground_state == GroundState::Grounded), stays);
        assert_near(player.feet()[1], 0.0, MILLIMETRE);
    }
}

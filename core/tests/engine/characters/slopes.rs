//! Slopes, gentle and steep.

use super::*;

/// Level ground up to the origin, and from there a slope that is 30 m long: as a mesh, and as two solids.
fn ramps(degrees: f64) -> [Vec<Part>; 2] {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let slope = (0..=30).map(|metres| [cosine, sine].map(|part| part * f64::from(metres)));
    let mut slab = fixed(cuboid([15.0, 1.0, 20.0])).turned(turn([0.0, 0.0, 1.0], degrees));
    slab.collider.position = vector([15.0, -1.0, 0.0]);
    let profile: Vec<[f64; 2]> = [[-30.0, 0.0]].into_iter().chain(slope).collect();
    [vec![terrain(&profile)], vec![block(cuboid, [-30.0, -1.0, -20.0], [0.0, 0.0, 20.0]), slab]]
}

/// How high its feet are when its round foot rests on such a slope.
fn height_on(degrees: f64, x: f64) -> f64 {
    x * degrees.to_radians().tan() + RADIUS / degrees.to_radians().cos() - RADIUS
}

#[test]
fn it_keeps_its_speed_and_its_ground_up_and_down_a_slope_and_stands_on_it() {
    for degrees in [10.0, 30.0, 45.0, -10.0, -30.0, -45.0] {
        for (control, ramp) in each_control(ramps(degrees)) {
            let mut player = Player::new(world_of(ramp), control, [-2.0, 0.0, 0.0]);
            player.head_for(heading(0.0));
            let path = player.run(2.0);
            assert_grounded(&path);
            let x = player.feet()[0];
            assert_near(x - path[9].position.x.to_f64(), SPEED * 110.0 * TICK, 0.01);
            assert_near(player.feet()[1], height_on(degrees, x), MILLIMETRE);
            let (sine, cosine) = degrees.to_radians().sin_cos();
            assert_near_vector(player.state().ground_normal, [-sine, cosine, 0.0], 0.001);
            player.head_for([0.0; 3]);
            player.run(0.2);
            player.assert_at_rest();
            player.head_for(heading(160.0));
            assert_grounded(&player.run(2.5));
            assert_near(player.feet()[1], 0.0, MILLIMETRE);
        }
    }
}

#[test]
fn it_stops_at_the_foot_of_a_steep_slope() {
    for degrees in [47.0, 60.0, 80.0_f64] {
        for (control, ramp) in each_control(ramps(degrees)) {
            let mut player = Player::new(world_of(ramp), control, [-2.0, 0.0, 0.0]);
            player.head_for(heading(0.0));
            assert_near(highest(&player.run(1.0)), 0.0, MILLIMETRE);
            player.assert_at_rest();
            assert_near(player.feet()[0], -RADIUS * (degrees / 2.0).to_radians().tan(), MILLIMETRE);
            player.head_for(heading(45.0));
            assert_near(highest(&player.run(1.0)), 0.0, MILLIMETRE);
            assert_near(player.state().velocity.z.to_f64(), SPEED * 0.5_f64.sqrt(), 0.01);
        }
    }
}

#[test]
fn jumping_does_not_get_it_up_a_steep_slope() {
    for ramp in ramps(50.0) {
        let mut player = Player::new(world_of(ramp), CharacterControl::Input, [-2.0, 0.0, 0.0]);
        player.head_for(heading(0.0));
        for _ in 0..300 {
            player.input.jump ^= true;
            assert!(player.tick().position.y.to_f64() < JUMP_SPEED * JUMP_SPEED / (2.0 * G) + MILLIMETRE);
        }
    }
}

#[test]
fn it_slides_down_a_steep_slope_as_if_that_had_no_friction() {
    for degrees in [50.0, 70.0_f64] {
        for ramp in ramps(degrees) {
            let start = [5.0, height_on(degrees, 5.0), 0.0];
            let mut player = Player::new(world_of(ramp), CharacterControl::Input, start);
            assert!(player.run(1.0).iter().all(|state| state.ground_state == GroundState::Sliding));
            let expected = G * degrees.to_radians().sin() / 2.0;
            assert_near(length(player.state().position - vector(start)), expected, 0.02 * expected);
            player.run(3.0);
            player.assert_at_rest();
        }
    }
}

#[test]
fn the_steepest_slope_is_its_own_to_choose() {
    for (limit, climbs) in [(55.0, false), (65.0_f64, true)] {
        let [ramp, _] = ramps(60.0);
        let mut player = Player::with(world_of(ramp), [-1.0, 0.0, 0.0], |def| def.max_slope = fix(limit.to_radians()));
        player.head_for(heading(0.0));
        assert_eq!(highest(&player.run(1.0)) > 5.0, climbs);
    }
}

#[test]
fn it_stands_in_a_gully_between_steep_slopes_and_jumps_from_it() {
    let gully = terrain(&[[-3.0, 6.0], [0.0, 0.0], [3.0, 6.0]]);
    let mut player = Player::new(world_of([gully]), CharacterControl::Input, [0.5, 3.0, 1.0]);
    player.run(2.0);
    player.assert_at_rest();
    let bottom = RADIUS * (5.0_f64.sqrt() - 1.0);
    assert_near_vector(player.state().position, [0.0, bottom, 1.0], MILLIMETRE);
    player.head_for(heading(90.0));
    assert_grounded(&player.run(1.0));
    assert_near(player.state().velocity.z.to_f64(), SPEED, 0.01);
    player.input.jump = true;
    assert_near(highest(&player.run(1.0)) - bottom, JUMP_SPEED * JUMP_SPEED / (2.0 * G), 0.005);
}

#[test]
fn it_follows_rolling_ground() {
    let hills = |x: f64, z: f64| 0.6 * (0.8 * x).sin() + 0.4 * (1.1 * z).cos();
    for (control, degrees) in each_control([0.0, 35.0, 135.0, 260.0]) {
        let mut player = Player::new(world_of([fixed(height_field(70, 0.5, hills))]), control, [0.0, 0.5, 0.0]);
        player.run(0.5);
        player.head_for(heading(degrees));
        let path = player.run(3.0);
        assert_grounded(&path);
        for pair in path[9..].windows(2) {
            let ([x, y, z], [dx, _, dz]) = (floats(pair[1].position), floats(pair[1].position - pair[0].position));
            assert_near_vector(vector([dx, 0.0, dz]), heading(degrees).map(|part| part * SPEED * TICK), MILLIMETRE);
            assert_near(y, hills(x, z), 0.08);
        }
    }
}

#[test]
fn it_stops_under_a_ceiling_that_comes_down_to_the_floor() {
    for (control, degrees) in each_control([5.0, 30.0, 70.0_f64]) {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let roof = terrain(&[[0.0, 0.0], [-40.0 * cosine, 40.0 * sine]]);
        let nook = -(RADIUS + (HEIGHT - RADIUS) * cosine) / sine;
        let mut player = Player::new(world_of([fixed(plane()), roof]), control, [nook - 1.0, 0.0, 0.0]);
        player.head_for(heading(0.0));
        player.run(1.0);
        player.assert_at_rest();
        assert_near_vector(player.state().position, [nook, 0.0, 0.0], 0.005);
        assert!(!player.state().crushed);
    }
}

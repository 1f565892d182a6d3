//! Jumping, falling and crouching.

use super::*;

fn on_a_floor(control: CharacterControl) -> Player {
    Player::new(world_of([fixed(plane())]), control, [0.0; 3])
}

#[test]
fn a_jump_is_a_parabola_that_reaches_v_squared_over_2g() {
    for (control, floor) in each_control(floors()) {
        let mut player = Player::new(world_of([floor]), control, [0.0; 3]);
        player.head_for(heading(0.0));
        player.run(0.5);
        player.input.jump = true;
        let (start, path) = (player.feet()[0], player.run(1.0));
        for (state, tick) in path.iter().zip(1..) {
            let time = f64::from(tick) * TICK;
            assert_near_vector(
                state.position,
                [start + SPEED * time, JUMP_SPEED * time - G * time * time / 2.0, 0.0],
                1e-4,
            );
            assert_eq!(state.ground_state, GroundState::Airborne);
            assert_eq!(state.jumped, tick == 1 && control == CharacterControl::Input);
        }
        assert_near(highest(&path), JUMP_SPEED * JUMP_SPEED / (2.0 * G), MILLIMETRE);
    }
}

#[test]
fn its_own_gravity_and_any_tick_rate_give_the_same_height() {
    for tick_rate in [20, 60, 1_000, limits::MAX_TICK_RATE] {
        let mut world = world_of([fixed(plane())]);
        let mut settings = world.settings();
        settings.tick_rate = tick_rate;
        world.set_settings(&settings).unwrap();
        let mut player = Player::with(world, [0.0; 3], |def| def.gravity = Some(fix(25.0)));
        player.input.jump = true;
        let path: Vec<CharacterState> = (0..tick_rate / 2).map(|_| player.tick()).collect();
        assert_near(highest(&path), JUMP_SPEED * JUMP_SPEED / 50.0, MILLIMETRE);
        assert!(player.is_grounded());
    }
}

#[test]
fn a_held_button_jumps_once() {
    let mut player = on_a_floor(CharacterControl::Input);
    player.input.jump = true;
    assert_eq!(player.run(3.0).iter().filter(|state| state.jumped).count(), 1);
    player.assert_at_rest();
}

#[test]
fn a_jump_waits_for_the_ground_for_the_buffer_time() {
    // From this height it lands after 30 ticks.
    for (early, jumps) in [(0.05, true), (0.15, false)] {
        let height = G / 8.0 - MILLIMETRE;
        let mut player = Player::new(world_of([fixed(plane())]), CharacterControl::Input, [0.0, height, 0.0]);
        player.run(0.5 - early);
        player.input.jump = true;
        assert_eq!(player.run(0.5).iter().any(|state| state.jumped), jumps);
    }
}

#[test]
fn it_can_jump_for_the_coyote_time_after_an_edge_but_not_twice() {
    for (late, jumps) in [(0.05, true), (0.15, false)] {
        let cliff = block(cuboid, [-5.0, -1.0, -5.0], [1.0, 0.0, 5.0]);
        let mut player = Player::new(world_of([cliff]), CharacterControl::Input, [0.0; 3]);
        player.head_for(heading(0.0));
        assert!((0..30).any(|_| player.tick().ground_state != GroundState::Grounded));
        player.run(late);
        let presses = (0..20).filter(|_| {
            player.input.jump ^= true;
            player.tick().jumped
        });
        assert_eq!(presses.count(), usize::from(jumps));
    }
}

#[test]
fn a_ceiling_ends_a_jump() {
    for (control, shape) in each_control(BLOCKS) {
        let world = world_of([fixed(plane()), block(shape, [-9.0, 2.3, -9.0], [9.0, 3.0, 9.0])]);
        let mut player = Player::new(world, control, [0.0; 3]);
        player.input.jump = true;
        player.tick();
        player.input.jump = false;
        let path = player.run(1.0);
        let top = path.iter().position(|state| state.position.y.to_f64() > 0.5 - MILLIMETRE).unwrap();
        assert_near(highest(&path), 0.5, MILLIMETRE);
        assert!(path[top].hit_ceiling && !path[top + 2].hit_ceiling);
        let fall = path[top..].iter().take_while(|state| state.ground_state == GroundState::Airborne).count();
        assert_near(fall as f64 * TICK, (1.0 / G).sqrt(), TICK);
    }
}

#[test]
fn it_falls_no_faster_than_its_limit_and_lands_on_a_sheet() {
    let [_, _, sheet] = floors();
    let mut player = Player::new(world_of([sheet]), CharacterControl::Input, [0.0, 300.0, 0.0]);
    assert_near_vector(player.run(7.0)[419].velocity, [0.0, -55.0, 0.0], 1e-6);
    player.run(2.0);
    assert_near_vector(player.state().position, [0.0; 3], MILLIMETRE);
}

#[test]
fn it_steers_in_the_air_at_its_air_acceleration() {
    let mut player = Player::new(earth(), CharacterControl::Input, [0.0; 3]);
    player.head_for(heading(0.0));
    let path = player.run(1.0);
    assert_near(path[14].velocity.x.to_f64(), 2.5, 1e-6);
    assert_near(path[59].velocity.x.to_f64(), SPEED, 1e-6);
}

#[test]
fn a_launch_takes_it_off_the_ground() {
    let mut player = on_a_floor(CharacterControl::Input);
    player.world.set_character_velocity(player.character, vector([8.0, G, 0.0])).unwrap();
    assert_near_vector(player.run(1.0)[59].position, [8.0, G / 2.0, 0.0], MILLIMETRE);
}

#[test]
fn it_jumps_up_through_a_one_way_platform_and_lands_on_it() {
    for (control, shape) in each_control(BLOCKS) {
        let mut shelf = block(shape, [-2.0, 0.9, -2.0], [2.0, 1.0, 2.0]);
        shelf.collider.one_way = true;
        let mut player = Player::new(world_of([fixed(plane()), shelf]), control, [0.0; 3]);
        player.assert_at_rest();
        player.input.jump = true;
        player.tick();
        player.input.jump = false;
        player.run(1.0);
        assert_near_vector(player.state().position, [0.0, 1.0, 0.0], MILLIMETRE);
        player.assert_at_rest();
    }
}

#[test]
fn it_crouches_into_a_tunnel_and_stands_only_where_there_is_room() {
    for (control, shape) in each_control(BLOCKS) {
        let world = world_of([fixed(plane()), block(shape, [0.0, 1.25, -5.0], [4.0, 3.0, 5.0])]);
        let mut player = Player::new(world, control, [-1.0, 0.0, 0.0]);
        player.head_for(heading(0.0));
        player.run(0.5);
        assert_near(player.feet()[0], -RADIUS, MILLIMETRE);
        player.input.crouch = true;
        let speed = if control == CharacterControl::Input { 2.5 } else { SPEED };
        assert_near(player.run(0.5)[29].velocity.x.to_f64(), speed, 1e-6);
        assert_near(top_of(&player), 1.2 - RADIUS / 16.0, MILLIMETRE);
        player.input.crouch = false;
        for state in player.run(2.0) {
            let x = state.position.x.to_f64();
            assert!(state.crouching == (x < 4.0 + RADIUS) || (x - 4.0 - RADIUS).abs() < SPEED * TICK, "at {x}");
            assert_near(state.position.y.to_f64(), 0.0, MILLIMETRE);
        }
        assert_near(top_of(&player), HEIGHT - RADIUS / 16.0, MILLIMETRE);
    }
}

/// Where a ray from above meets its collider.
fn top_of(player: &Player) -> f64 {
    let ray = Ray::new(player.state().position + vector([0.0, 1.9, 0.0]), -Vec3::Y);
    let hits = player.world.cast_ray_all(&ray, &QueryFilter::default()).unwrap();
    let own = hits.iter().find(|hit| player.world.body_character(hit.body) == Ok(Some(player.character)));
    own.unwrap().point.y.to_f64()
}

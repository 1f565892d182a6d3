//! Level ground, walls, corners and seams.

use super::*;

#[test]
fn it_reaches_its_speed_and_stops_at_its_acceleration() {
    for floor in floors() {
        let mut player = Player::new(world_of([floor]), CharacterControl::Input, [0.0; 3]);
        // Only the level direction of a long input counts.
        player.head_for([30.0, 7.0, 40.0]);
        for (state, tick) in player.run(1.0).iter().zip(1..) {
            let speed = (40.0 * TICK * f64::from(tick)).min(SPEED);
            assert_near_vector(state.velocity, [0.6 * speed, 0.0, 0.8 * speed], 1e-6);
        }
        assert_near(length(player.state().position), SPEED - SPEED * SPEED / 80.0, SPEED * TICK);
        player.head_for([0.0; 3]);
        let start = player.state().position;
        player.run(0.2);
        assert_near(length(player.state().position - start), SPEED * SPEED / 80.0, SPEED * TICK);
        player.assert_at_rest();
        player.head_for([0.5, 0.0, 0.0]);
        assert_near_vector(player.run(0.2)[11].velocity, [SPEED / 2.0, 0.0, 0.0], 1e-6);
    }
}

#[test]
fn it_reports_its_ground() {
    for (control, mut floor) in each_control(floors()) {
        let mut world = earth();
        floor.collider.material = 7;
        let body = floor.add(&mut world);
        let mut player = Player::new(world, control, [0.2, 1.0, 0.3]);
        let falling = player.tick();
        assert_eq!((falling.ground_state, falling.ground_normal), (GroundState::Airborne, Vec3::ZERO));
        assert!(!player.world.contains_body(falling.ground_body));
        let ticks = 1 + player.run(1.0).iter().take_while(|it| it.ground_state == GroundState::Airborne).count();
        assert_near(ticks as f64 * TICK, (2.0 / G).sqrt(), TICK);
        let state = player.state();
        assert_eq!((state.ground_body, state.ground_collider), (body, player.world.only_collider(body)));
        assert_eq!((state.ground_material, state.ground_velocity, state.velocity), (7, Vec3::ZERO, Vec3::ZERO));
        assert_near_vector(state.ground_point, [0.2, 0.0, 0.3], MILLIMETRE);
        assert_near_vector(state.ground_normal, [0.0, 1.0, 0.0], 1e-4);
        assert_near_vector(state.position, [0.2, 0.0, 0.3], MILLIMETRE);
        player.assert_at_rest();
    }
}

/// It goes `travel` in each tick, to a thousandth, and meets no wall unless one is expected.
#[track_caller]
fn assert_steady(player: &mut Player, travel: [f64; 3], seconds: f64) {
    let path = player.run(seconds);
    assert_grounded(&path);
    path.windows(2).for_each(|pair| assert_near_vector(pair[1].position - pair[0].position, travel, 0.0005));
}

#[test]
fn it_crosses_the_seams_of_meshes_and_of_tiles_without_a_bump() {
    let tile = |x: f64, z: f64| block(cuboid, [x, -1.0, z], [x + 1.0, 0.0, z + 1.0]);
    let tiles = (0..144).map(|index| tile(f64::from(index % 12 - 1), f64::from(index / 12 - 1))).collect();
    let flat = |_, _| 0.0;
    let grounds: [Vec<Part>; 3] = [vec![fixed(grid(80, 0.25, flat))], vec![fixed(height_field(20, 1.0, flat))], tiles];
    for (control, ground) in each_control(grounds) {
        // Along seams, through vertices, and across both.
        for degrees in [0.0, 0.5, 20.0, 45.0, 90.0] {
            let mut player = Player::new(world_of(ground.clone()), control, [0.0; 3]);
            player.head_for(heading(degrees));
            player.run(0.2);
            assert_steady(&mut player, heading(degrees).map(|part| part * SPEED * TICK), 1.5);
            assert_near(player.feet()[1], 0.0, 0.0002);
            assert_eq!(player.world.character_hits(player.character).unwrap().len(), 0);
        }
    }
}

#[test]
fn it_slides_along_a_wall_with_the_part_of_its_speed_that_lies_along_it() {
    let panels = |shape| (-2..12).map(f64::from).map(|z| block(shape, [1.0, 0.0, z], [2.0, 3.0, z + 1.0])).collect();
    let sheet = fixed(grid(50, 0.5, |_, _| 0.0)).turned(turn([0.0, 0.0, 1.0], 90.0)).at([1.0, 0.0, 0.0]);
    let walls: [Vec<Part>; 3] = [panels(BLOCKS[0]), panels(BLOCKS[1]), vec![sheet]];
    for (control, wall) in each_control(walls) {
        for degrees in [0.0, 5.0, 30.0, 60.0, 85.0_f64] {
            let world = world_of(wall.iter().cloned().chain([fixed(plane())]));
            let mut player = Player::new(world, control, [0.65, 0.0, 0.0]);
            player.head_for(heading(degrees));
            player.run(1.0);
            assert_steady(&mut player, [0.0, 0.0, SPEED * TICK * degrees.to_radians().sin()], 1.0);
            assert_near(player.feet()[0], 1.0 - RADIUS, MILLIMETRE);
        }
    }
}

#[test]
fn it_names_the_wall_that_stops_it() {
    let mut world = world_of([fixed(plane())]);
    let wall = block(cuboid, [1.0, 0.0, -5.0], [2.0, 3.0, 5.0]).add(&mut world);
    let mut player = Player::new(world, CharacterControl::Input, [0.0; 3]);
    player.head_for(heading(0.0));
    let state = player.run(0.5)[29];
    assert_eq!((state.hit_wall, state.hit_ceiling), (true, false));
    assert_near_vector(state.velocity, [0.0; 3], 1e-4);
    let hits: Vec<Hit> = player.world.character_hits(player.character).unwrap().collect();
    assert_eq!(hits.iter().map(|hit| hit.body).collect::<Vec<_>>(), [wall]);
    assert_near_vector(hits[0].normal, [-1.0, 0.0, 0.0], 1e-4);
    assert_near(hits[0].point.x.to_f64(), 1.0, MILLIMETRE);
    player.head_for(heading(180.0));
    assert!(!player.tick().hit_wall);
}

#[test]
fn it_rests_in_a_corner_of_any_angle_and_walks_out_again() {
    for (control, shape) in each_control(BLOCKS) {
        for degrees in [5.0, 15.0, 45.0, 90.0, 150.0_f64] {
            // Two walls meet at the origin, and open towards -X.
            let walls = [-1.0, 1.0].map(|side| {
                let mut wall = fixed(shape([30.0, 3.0, 0.5])).turned(turn([0.0, 1.0, 0.0], side * degrees / 2.0));
                wall.collider.position = vector([0.0, 0.0, side * 0.5]);
                wall
            });
            let nook = [-RADIUS / (degrees / 2.0).to_radians().sin(), 0.0, 0.0];
            let world = world_of(walls.into_iter().chain([fixed(plane())]));
            let mut player = Player::new(world, control, [nook[0] - 1.0, 0.0, 0.01]);
            for aim in [0.0, 10.0, -10.0] {
                player.head_for(heading(aim));
                player.run(1.0);
                player.assert_at_rest();
                assert_near_vector(player.state().position, nook, 0.005);
            }
            player.input.jump = true;
            player.tick();
            player.input.jump = false;
            assert_near(highest(&player.run(1.2)), JUMP_SPEED * JUMP_SPEED / (2.0 * G), 0.005);
            player.head_for(heading(180.0));
            player.run(0.5);
            assert!(player.feet()[0] < nook[0] - 2.1, "{degrees}: {:?}", player.feet());
        }
    }
}

#[test]
fn it_walks_round_every_shape() {
    for (control, (name, shape)) in each_control(movable_shapes(1.0)) {
        let obstacle = fixed(shape).at([0.0, 1.0, 0.0]).turned(turn([0.0, 1.0, 0.0], 40.0));
        let mut player = Player::new(world_of([fixed(plane()), obstacle]), control, [-3.0, 0.0, 0.4]);
        player.head_for(heading(0.0));
        let body = player.world.bodies().nth(1).unwrap();
        let pair = [player.world.only_collider(body), player.world.character_collider(player.character).unwrap()];
        for _ in 0..180 {
            player.tick();
            let gap = player.world.closest_points(pair[0], pair[1]).unwrap().distance.to_f64();
            assert!(gap > RADIUS / 16.0 - MILLIMETRE, "{name}: {gap}");
        }
        assert!(player.feet()[0] > 3.0, "{name}: {:?}", player.feet());
    }
}

#[test]
fn the_longest_move_stops_at_a_sheet() {
    let sheet = terrain(&[[9_000.0, -1.0], [9_000.0, 5.0]]);
    let mut player = Player::new(world_of([fixed(plane()), sheet]), CharacterControl::Manual, [0.0; 3]);
    let moved = player.world.move_character(player.character, Vec3::X * limits::MAX_CHARACTER_MOVE).unwrap();
    assert_eq!((moved.hit_wall, moved.hit_ceiling, moved.ground_state), (true, false, GroundState::Grounded));
    assert_near_vector(moved.displacement, [9_000.0 - RADIUS, 0.0, 0.0], MILLIMETRE);
}

#[test]
fn under_manual_control_its_velocity_is_that_of_its_last_tick() {
    let mut player = Player::new(world_of([fixed(plane())]), CharacterControl::Manual, [0.0; 3]);
    for displacement in [[0.1, 0.0, 0.0], [0.0, 0.0, 0.05]] {
        player.world.move_character(player.character, vector(displacement)).unwrap();
    }
    player.world.step();
    assert_near_vector(player.state().velocity, [6.0, 0.0, 3.0], 1e-6);
    player.world.step();
    assert_eq!(player.state().velocity, Vec3::ZERO);
    assert_near_vector(player.state().position, [0.1, 0.0, 0.05], 1e-6);
}

#[test]
fn it_starts_from_inside_the_floor_or_a_wall() {
    for (control, floor) in each_control(floors()) {
        let wall = block(cuboid, [0.1, -1.0, -5.0], [2.0, 3.0, 5.0]);
        let mut player = Player::new(world_of([floor, wall]), control, [0.0, -0.5, 0.0]);
        player.tick();
        assert_near_vector(player.state().position, [0.1 - RADIUS, 0.0, 0.0], MILLIMETRE);
        player.assert_at_rest();
    }
}

//! Characters among dynamic bodies, triggers and each other.

use super::*;

/// A cube with 1 m edges on the floor.
fn crate_at(x: f64, mass: f64) -> Part {
    dynamic(cube(1.0)).at([x, 0.5, 0.0]).density(mass).friction(0.5)
}

fn beside(part: Part, control: CharacterControl) -> (Player, BodyHandle) {
    let mut world = World::default();
    fixed(plane()).friction(0.5).add(&mut world);
    let body = part.add(&mut world);
    (Player::new(world, control, [0.0; 3]), body)
}

#[test]
fn it_pushes_a_crate_only_if_its_force_beats_friction() {
    // 500 N moves up to 102 kg.
    for (control, mass) in each_control([5.0, 50.0, 80.0, 125.0, 5_000.0]) {
        let (mut player, load) = beside(crate_at(1.0, mass), control);
        player.run(1.0);
        assert_eq!(player.world.is_sleeping(load), Ok(true));
        player.head_for(heading(0.0));
        let path = player.run(2.0);
        let (moved, acceleration) = (player.world.position(load)[0] - 1.0, (500.0 / mass - 0.5 * G).max(0.0));
        let seconds = (SPEED / acceleration).min(1.9);
        let expected = acceleration * seconds * (1.9 - seconds / 2.0);
        assert!(
            (moved - expected).abs() < 0.15 * expected + 0.005,
            "{control:?}, {mass} kg: {moved} m, not {expected}"
        );
        assert_near(highest(&path), 0.0, MILLIMETRE);
        assert_near(player.feet()[0], moved + 0.5 - RADIUS, 0.1);
    }
}

#[test]
fn it_kicks_a_light_ball_along_and_hardly_slows() {
    for control in CONTROLS {
        let (mut player, ball) = beside(dynamic(sphere(0.11)).at([2.0, 0.11, 0.0]).density(80.0), control);
        player.head_for(heading(0.0));
        player.run(2.0);
        assert!(player.feet()[0] > 9.0, "{:?}", player.feet());
        assert!(player.world.position(ball)[0] > player.feet()[0] && player.world.velocity(ball)[0] < 2.0 * SPEED);
    }
}

#[test]
fn it_weighs_on_what_it_stands_on() {
    for control in CONTROLS {
        let mut world = world_of([fixed(plane())]);
        let load = crate_at(0.0, 100.0).add(&mut world);
        let mut player = Player::new(world, control, [0.0, 1.2, 0.0]);
        player.run(2.0);
        player.assert_at_rest();
        assert_eq!(player.state().ground_body, load);
        assert_near_vector(player.world.body_contact_force(load).unwrap(), [0.0, 170.0 * G, 0.0], 10.0);
    }
}

#[test]
fn what_it_stands_on_sleeps_and_what_rests_on_it_falls_when_it_leaves() {
    for control in CONTROLS {
        let mut world = World::default();
        fixed(plane()).add(&mut world);
        let ground = dynamic(cuboid([3.0, 0.5, 3.0])).at([0.0, 0.5, 0.0]).add(&mut world);
        let hat = dynamic(cuboid([0.3, 0.05, 0.3])).at([0.0, 2.85, 0.0]).add(&mut world);
        let mut player = Player::new(world, control, [0.0, 1.0, 0.0]);
        player.run(2.0);
        assert_eq!([ground, hat].map(|body| player.world.is_sleeping(body)), [Ok(true), Ok(true)]);
        assert_near(player.world.position(hat)[1], 2.85, 0.03);
        player.head_for(heading(0.0));
        player.run(1.5);
        assert!(player.feet()[0] > 6.0 && player.world.position(hat)[1] < 1.5, "{:?}", player.feet());
    }
}

#[test]
fn a_body_that_runs_into_it_shares_its_momentum() {
    // Each start puts the blow at another moment of its tick.
    let starts = [-2.0, -2.03, -2.07, -2.11];
    for (mass, start) in [10.0, 50.0, 70.0, 300.0, 5_000.0].into_iter().flat_map(|mass| starts.map(|it| (mass, it))) {
        let mut world = world_of([fixed(plane()).friction(0.0)]);
        let ram = crate_at(start, mass).friction(0.0).moving([8.0, 0.0, 0.0]).add(&mut world);
        let mut player = Player::with(world, [0.0; 3], |def| def.acceleration = Fix128::ZERO);
        player.run(0.5);
        let common = 8.0 * mass / (mass + 70.0);
        let speeds = [player.world.velocity(ram)[0], player.state().velocity.x.to_f64()];
        assert!(
            speeds.iter().all(|speed| (speed - common).abs() < 0.1),
            "{mass} kg from {start}: {speeds:?}, not {common}"
        );
    }
}

#[test]
fn characters_block_each_other_unless_their_filters_differ() {
    for (control, blocks) in each_control([true, false]) {
        let mut player = Player::new(world_of([fixed(plane())]), control, [-2.0, 0.0, 0.0]);
        let mut def = CharacterDef::default();
        def.layers = 2;
        let other = player.world.create_character(&def).unwrap();
        player.edit(|def| def.mask = if blocks { 3 } else { 1 });
        player.head_for(heading(0.0));
        player.run(1.0);
        assert_near_vector(player.world.character_state(other).unwrap().position, [0.0; 3], MILLIMETRE);
        if blocks {
            assert_near_vector(player.state().position, [-2.0 * RADIUS, 0.0, 0.0], MILLIMETRE);
            player.assert_at_rest();
        } else {
            assert!(player.feet()[0] > 2.5);
        }
    }
}

#[test]
fn a_crowd_that_presses_to_one_point_never_overlaps_or_climbs() {
    let mut world = world_of([fixed(plane())]);
    let starts = (0..25).map(|index| [f64::from(index % 5) * 0.9 - 1.7, 0.0, f64::from(index / 5) * 0.8 - 1.5]);
    let crowd: Vec<_> = starts.map(|feet| world.create_character(&CharacterDef::new(vector(feet))).unwrap()).collect();
    for _ in 0..90 {
        let places: Vec<Vec3> = crowd.iter().map(|&it| world.character_state(it).unwrap().position).collect();
        for (index, &place) in places.iter().enumerate() {
            world.set_character_input(crowd[index], &CharacterInput::new(-place)).unwrap();
            assert_near(place.y.to_f64(), 0.0, MILLIMETRE);
            assert!(places[..index].iter().all(|&other| length(other - place) > 2.0 * RADIUS - MILLIMETRE));
        }
        world.run(TICK);
    }
}

#[test]
fn one_that_has_just_moved_blocks_the_next_at_any_speed() {
    // In the first tick the runner reaches the origin, just before the chaser would cross it.
    for speed in [5.0, 29.0, 31.0, 600.0] {
        let (mut world, reach) = (world_of([fixed(plane())]), speed * TICK);
        let starts = [([-reach, 0.0, 0.0], Vec3::X), ([0.0, 0.0, -2.0 * RADIUS - reach / 2.0], Vec3::Z)];
        let [_, chaser] = starts.map(|(feet, movement)| {
            let mut def = CharacterDef::new(vector(feet));
            (def.speed, def.velocity) = (fix(speed), movement * fix(speed));
            let character = world.create_character(&def).unwrap();
            world.set_character_input(character, &CharacterInput::new(movement)).unwrap();
            character
        });
        world.run(TICK);
        assert_near_vector(world.character_state(chaser).unwrap().position, [0.0, 0.0, -2.0 * RADIUS], MILLIMETRE);
    }
}

#[test]
fn two_that_start_in_one_place_come_apart_on_the_floor() {
    let mut player = Player::new(world_of([fixed(plane())]), CharacterControl::Input, [0.0; 3]);
    let twin = player.world.create_character(&CharacterDef::default()).unwrap();
    player.run(0.5);
    let [first, second] = [player.state(), player.world.character_state(twin).unwrap()].map(|state| state.position);
    assert_near(length(first - second), 2.0 * RADIUS, MILLIMETRE);
    assert_near(first.y.max(second.y).to_f64(), 0.0, MILLIMETRE);
}

#[test]
fn it_sets_off_a_trigger_in_the_ticks_that_it_enters_and_leaves() {
    for control in CONTROLS {
        let mut gate = block(cuboid, [2.0, 0.1, -1.0], [3.0, 3.0, 1.0]);
        gate.collider.sensor = true;
        let ((mut player, gate), mut seen) = (beside(gate, control), Vec::new());
        let body = player.world.character_body(player.character).unwrap();
        player.head_for(heading(0.0));
        for _ in 0..60 {
            let x = player.tick().position.x.to_f64();
            seen.extend(player.world.events().map(|event| (event.event_type, event.bodies, x)));
        }
        let reach = RADIUS * 15.0 / 16.0;
        let expected = [(EventType::TriggerEnter, 2.0 - reach), (EventType::TriggerExit, 3.0 + reach)];
        assert_eq!(seen.len(), 2, "{seen:?}");
        for ((event_type, bodies, x), (expected, edge)) in seen.into_iter().zip(expected) {
            assert_eq!((event_type, bodies), (expected, [gate, body]));
            assert_near(x - edge, SPEED * TICK / 2.0, SPEED * TICK / 2.0 + MILLIMETRE);
        }
    }
}

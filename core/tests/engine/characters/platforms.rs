//! Lifts, turntables, belts and walls that move.

use super::*;

/// A kinematic deck with its top at the origin.
fn deck(shape: fn([f64; 3]) -> Shape) -> Part {
    let mut deck = kinematic(shape([6.0, 0.1, 6.0]));
    deck.collider.position = vector([0.0, -0.1, 0.0]);
    deck
}

fn aboard(deck: Part, control: CharacterControl, feet: [f64; 3]) -> (Player, BodyHandle) {
    let mut world = earth();
    let (body, velocity) = (deck.add(&mut world), deck.body.velocity);
    (Player::with(world, feet, |def| (def.control, def.velocity) = (control, velocity)), body)
}

/// Where its feet are in the frame of a body.
fn place_on(player: &Player, body: BodyHandle) -> Vec3 {
    let BodyState { position, rotation, .. } = player.world.state(body);
    rotation.inverse_rotate(player.state().position - position)
}

#[test]
fn it_stays_on_a_lift_that_reverses_at_once_between_five_metres_a_second_up_and_down() {
    for (control, shape) in each_control(BLOCKS) {
        for (by_target, pace) in [(false, 0.0), (true, 0.0), (false, 0.2), (true, 0.2)] {
            let (mut player, lift) = aboard(deck(shape), control, [-3.0, 0.0, 0.5]);
            player.edit(|def| def.acceleration = limits::MAX_CHARACTER_ACCELERATION);
            player.head_for([pace, 0.0, 0.0]);
            for tick in 0..360 {
                let velocity = vector([0.0, [5.0, -5.0, 0.0, -5.0, 5.0, 0.0][tick / 30 % 6], 0.0]);
                let target = Pose::new(player.world.state(lift).position + velocity * fix(TICK), Quat::IDENTITY);
                let world = &mut player.world;
                if by_target { world.set_kinematic_target(lift, target) } else { world.set_velocity(lift, velocity) }
                    .unwrap();
                let (state, walked) = (player.tick(), pace * SPEED * TICK * (tick + 1) as f64);
                assert_eq!((state.ground_state, state.ground_body), (GroundState::Grounded, lift));
                assert_near_vector(place_on(&player, lift), [walked - 3.0, 0.0, 0.5], 0.0001);
                assert_near_vector(state.ground_velocity, floats(velocity), 1e-6);
            }
        }
    }
}

#[test]
fn a_jump_from_a_moving_platform_comes_down_where_it_began() {
    for velocity in [[0.0, 5.0, 0.0], [0.0, 12.0, 0.0], [0.0, -5.0, 0.0], [20.0, 0.0, -7.0], [3.0, 3.0, 0.0]] {
        let (mut player, lift) = aboard(deck(cuboid).moving(velocity), CharacterControl::Input, [0.0; 3]);
        player.run(0.2);
        player.input.jump = true;
        let places = (0..70).map(|_| (player.tick(), floats(place_on(&player, lift))).1);
        let top = places.inspect(|&[_, y, _]| assert!(y > -MILLIMETRE)).map(|[_, y, _]| y).fold(0.0, f64::max);
        assert_near(top, JUMP_SPEED * JUMP_SPEED / (2.0 * G), MILLIMETRE);
        assert_near_vector(place_on(&player, lift), [0.0; 3], MILLIMETRE);
        assert!(player.is_grounded());
    }
}

#[test]
fn a_thin_lift_catches_it_as_it_falls() {
    let sheet = kinematic(grid(4, 2.0, |_, _| 0.0));
    for (control, lift) in each_control([deck(cuboid), deck(box_mesh), sheet]) {
        for (speed, height) in [(5.0, 3.0), (5.0, 20.0), (30.0, 3.2), (30.0, 3.4)] {
            let mut world = earth();
            let lift = lift.clone().moving([0.0, speed, 0.0]).add(&mut world);
            let mut player = Player::new(world, control, [0.3, height, 0.2]);
            player.run(2.0);
            assert_near_vector(place_on(&player, lift), [0.3, 0.0, 0.2], MILLIMETRE);
        }
    }
}

#[test]
fn it_gets_on_a_lift_that_rises_out_of_the_floor_and_off_one_that_sinks_into_it() {
    for control in CONTROLS {
        let mut world = world_of([fixed(plane())]);
        let lift = deck(cuboid).at([0.0, -1.0, 0.0]).moving([0.0, 5.0, 0.0]).add(&mut world);
        let mut player = Player::new(world, control, [0.0; 3]);
        assert_grounded(&player.run(1.0));
        assert_near(player.feet()[1], 4.0, MILLIMETRE);
        player.world.set_velocity(lift, vector([0.0, -5.0, 0.0])).unwrap();
        assert_grounded(&player.run(1.0));
        assert_near(player.feet()[1], 0.0, MILLIMETRE);
        player.assert_at_rest();
    }
}

#[test]
fn a_turntable_carries_it_round_and_turns_it_without_drift() {
    for (control, shape) in each_control(BLOCKS) {
        let table = deck(shape).spinning([0.0, 2.0, 0.0]).moving([1.0, 0.5, 0.0]);
        let (mut player, table) = aboard(table, control, [4.0, 0.0, 0.0]);
        player.edit(|def| def.velocity = vector([1.0, 0.5, -8.0]));
        let path = player.run(10.0);
        assert_grounded(&path);
        assert_near_vector(place_on(&player, table), [4.0, 0.0, 0.0], MILLIMETRE);
        assert_near(path.iter().map(|state| state.ground_turn.to_f64()).sum(), 20.0, 0.01);
        let forward = player.world.state(table).rotation.rotate(Vec3::X);
        assert_near_vector(player.state().rotation.rotate(Vec3::X), floats(forward), 1e-4);
        assert_near(length(player.state().ground_velocity - vector([1.0, 0.5, 0.0])), 8.0, 0.01);
    }
}

#[test]
fn it_stays_upright_on_a_platform_that_tilts_until_that_is_too_steep() {
    let (mut player, ramp) = aboard(deck(cuboid).spinning([0.0, 0.0, 0.5]), CharacterControl::Input, [2.0, 0.0, 0.0]);
    player.edit(|def| def.velocity = vector([-0.15, 1.0, 0.0]));
    assert_grounded(&player.run(1.5));
    assert_near_vector(player.state().rotation.rotate(Vec3::Y), [0.0, 1.0, 0.0], 1e-6);
    let lift = player.world.state(ramp).rotation.inverse_rotate(Vec3::Y) * fix(RADIUS);
    assert_near_vector(place_on(&player, ramp) + lift, [2.0, RADIUS, 0.0], MILLIMETRE);
    assert_ne!(player.run(0.2)[11].ground_state, GroundState::Grounded);
}

#[test]
fn it_walks_against_the_wall_of_a_fast_cabin() {
    for control in CONTROLS {
        let (mut player, cabin) = aboard(deck(cuboid).moving([100.0, 5.0, 0.0]), control, [0.0; 3]);
        for side in [-1.0, 1.0] {
            let mut wall = ColliderDef::new(cuboid([0.05, 2.0, 5.0]));
            wall.position = vector([side * 2.05, 2.0, 0.0]);
            player.world.create_collider(cabin, &wall).unwrap();
        }
        for side in [-1.0, 1.0] {
            player.head_for([side, 0.0, 0.0]);
            assert_grounded(&player.run(1.5));
            assert_near_vector(place_on(&player, cabin), [side * (2.0 - RADIUS), 0.0, 0.0], MILLIMETRE);
        }
    }
}

#[test]
fn a_belt_carries_it() {
    for control in CONTROLS {
        let (mut belt, mut floor) = (Material::default(), fixed(plane()));
        (belt.surface_velocity, floor.collider.material) = (vector([2.0, 0.0, 0.0]), 1);
        let mut world = world_of([floor]);
        world.set_material(1, &belt).unwrap();
        let mut player = Player::new(world, control, [0.0; 3]);
        let path = player.run(1.5);
        assert_near_vector(path[89].position - path[29].position, [2.0, 0.0, 0.0], MILLIMETRE);
    }
}

#[test]
fn a_moving_wall_pushes_it_but_never_through_the_level() {
    for (control, speed) in each_control([2.0, 10.0, 40.0]) {
        let mut world = world_of([fixed(plane()), terrain(&[[5.0, 0.0], [5.0, 9.0]])]);
        let ram = kinematic(cuboid([0.5, 3.0, 4.0])).at([-1.0, 1.0, 0.0]).moving([speed, 0.0, 0.0]).add(&mut world);
        let (mut player, mut was_crushed) = (Player::new(world, control, [0.0; 3]), false);
        while player.world.position(ram)[0] < 7.0 {
            let (state, face) = (player.tick(), player.world.position(ram)[0] + 0.5);
            assert!(state.position.x.to_f64() < 5.0 - RADIUS + MILLIMETRE);
            if face < 5.0 - 2.0 * RADIUS {
                assert!(!state.crushed && state.position.x.to_f64() > face + RADIUS - MILLIMETRE, "{speed} at {face}");
            }
            was_crushed |= state.crushed;
        }
        assert!(was_crushed && !player.state().crushed);
    }
}

#[test]
fn a_lift_does_not_take_it_through_a_ceiling() {
    for control in CONTROLS {
        let (mut player, _) = aboard(deck(cuboid).moving([0.0, 5.0, 0.0]), control, [0.0; 3]);
        terrain(&[[-9.0, 4.0], [9.0, 4.0]]).add(&mut player.world);
        let path = player.run(1.0);
        assert_near(highest(&path), 4.0 - HEIGHT, MILLIMETRE);
        assert!(path.iter().any(|state| state.crushed));
    }
}

#[test]
fn it_falls_when_its_ground_is_removed_or_taken_away() {
    for (control, is_removed) in each_control([true, false]) {
        let (mut player, lift) = aboard(deck(cuboid), control, [0.0; 3]);
        player.run(0.1);
        let away = Pose::new(vector([50.0, 0.0, 0.0]), Quat::IDENTITY);
        if is_removed { player.world.remove_body(lift) } else { player.world.set_pose(lift, away) }.unwrap();
        // This takes the slot of a body that was removed.
        deck(cuboid).at([0.0, 90.0, 0.0]).moving([9.0, 0.0, 0.0]).add(&mut player.world);
        let state = player.run(1.0)[59];
        assert_eq!(state.ground_state, GroundState::Airborne);
        assert_near_vector(state.position, [0.0, -G / 2.0, 0.0], G * TICK);
    }
}

//! Making, changing and removing characters, and what is refused.

use super::*;

fn standing() -> Player {
    Player::new(world_of([fixed(plane())]), CharacterControl::Input, [0.0; 3])
}

#[track_caller]
fn assert_blames<T: std::fmt::Debug>(result: Result<T>, name: &str) {
    assert!(matches!(&result, Err(Error::InvalidValue { field, .. }) if field == name), "{name}: {result:?}");
}

#[test]
fn a_bad_definition_is_refused_by_name_and_changes_nothing() {
    let Player { mut world, character, .. } = standing();
    let checksum = world.checksum();
    let mut refuse = |name: &str, change: &dyn Fn(&mut CharacterDef)| {
        let mut def = CharacterDef::new(Vec3::X);
        change(&mut def);
        assert_blames(world.create_character(&def), name);
        assert_blames(world.set_character_def(character, &def), name);
        assert_eq!(world.checksum(), checksum);
    };
    for bad in [Fix128::MIN, -Fix128::EPSILON, fix(2e12), Fix128::MAX] {
        macro_rules! each {
            ($($field:ident),*) => { $(refuse(stringify!($field), &|def| def.$field = bad);)* };
        }
        each!(radius, height, crouch_height, step_height, snap_distance, max_slope, mass, max_push_force, speed);
        each!(crouch_speed, acceleration, air_acceleration, jump_speed, max_fall_speed, coyote_time, jump_buffer_time);
        refuse("gravity", &|def| def.gravity = Some(bad));
    }
    refuse("radius", &|def| def.radius = Fix128::ZERO);
    refuse("height", &|def| def.height = fix(0.59));
    refuse("mass", &|def| def.mass = Fix128::ZERO);
    refuse("position", &|def| def.position.y = fix(2e12));
    refuse("velocity", &|def| def.velocity.z = Fix128::MIN);
    refuse("rotation", &|def| def.rotation.w = Fix128::ZERO);
}

#[test]
fn a_bad_call_is_refused_by_name_and_changes_nothing() {
    let Player { mut world, character, .. } = standing();
    let (checksum, huge) = (world.checksum(), Vec3::X * fix(2e12));
    let (body, collider) = (world.character_body(character).unwrap(), world.character_collider(character).unwrap());
    assert_blames(world.move_character(character, huge), "displacement");
    assert_blames(world.set_character_velocity(character, huge), "velocity");
    assert_blames(world.set_character_input(character, &CharacterInput::new(huge)), "movement");
    assert_blames(world.set_character_pose(character, Pose::new(huge, Quat::IDENTITY)), "position");
    assert_blames(world.remove_collider(collider), "collider");
    assert!(matches!(world.set_body_def(body, &BodyDef::default()), Err(Error::WrongBodyType(_))));
    assert_eq!(world.checksum(), checksum);
}

#[test]
fn a_character_and_its_body_are_removed_together() {
    for by_body in [false, true] {
        let Player { mut world, character, .. } = standing();
        let body = world.character_body(character).unwrap();
        let rider = world.create_character(&CharacterDef::new(vector([0.0, HEIGHT, 0.0]))).unwrap();
        world.run(0.2);
        assert_eq!(world.character_state(rider).unwrap().ground_body, body);
        if by_body { world.remove_body(body) } else { world.remove_character(character) }.unwrap();
        assert!(!world.contains_character(character) && !world.contains_body(body));
        assert_eq!((world.characters().collect::<Vec<_>>(), world.character_count()), (vec![rider], 1));

        let stale = Err(Error::StaleHandle("character"));
        world.create_character(&CharacterDef::new(Vec3::X)).unwrap();
        assert_eq!(world.remove_character(character), stale);
        assert_eq!(world.character_state(character).map(drop), stale);
        assert_eq!(world.character_hits(character).map(drop), stale);
        assert_eq!(world.move_character(character, Vec3::X).map(drop), stale);
        assert_eq!(world.set_character_input(character, &CharacterInput::default()), stale);
        assert_eq!(world.set_character_def(character, &CharacterDef::default()), stale);
        world.run(1.0);
        assert_near_vector(world.character_state(rider).unwrap().position, [0.0; 3], MILLIMETRE);
    }
}

#[test]
fn a_definition_reads_back_and_setting_it_again_changes_nothing() {
    let mut def = CharacterDef::new(vector([1.0, 2.0, 3.0]));
    (def.velocity, def.radius, def.gravity) = (Vec3::X, fix(0.4), Some(fix(3.0)));
    (def.layers, def.mask, def.group, def.user_data) = (6, 5, -4, 99);
    let mut world = world_of([kinematic(cuboid([9.0, 1.0, 9.0])).spinning([0.0, 1.0, 0.0])]);
    let character = world.create_character(&def).unwrap();
    assert_eq!(world.character_def(character), Ok(def));
    assert_eq!(world.body_user_data(world.character_body(character).unwrap()), Ok(99));
    for _ in 0..90 {
        world.step();
        let checksum = world.checksum();
        world.set_character_def(character, &world.character_def(character).unwrap()).unwrap();
        assert_eq!(world.checksum(), checksum);
    }
}

#[test]
fn it_changes_size_about_its_feet_and_is_teleported_through_walls() {
    let mut player = standing();
    block(cuboid, [1.0, 0.0, -5.0], [2.0, 3.0, 5.0]).add(&mut player.world);
    player.edit(|def| (def.radius, def.height) = (fix(0.5), fix(1.0)));
    player.head_for(heading(0.0));
    player.run(0.5);
    assert_near_vector(player.state().position, [0.5, 0.0, 0.0], MILLIMETRE);
    for (height, ground_state) in [(2.0, GroundState::Airborne), (0.0, GroundState::Grounded)] {
        let pose = Pose::new(vector([9.0, height, 0.0]), Quat::IDENTITY);
        player.world.set_character_pose(player.character, pose).unwrap();
        assert_eq!((player.state().position, player.state().ground_state), (pose.position, ground_state));
    }
}

#[test]
fn nothing_that_is_given_to_its_body_moves_it() {
    let mut player = standing();
    let body = player.world.character_body(player.character).unwrap();
    let mut def = player.world.body_def(body).unwrap();
    (def.velocity, def.angular_velocity, def.center_of_mass) = (Vec3::X, Vec3::Z, Some(Vec3::Y));
    player.world.set_body_def(body, &def).unwrap();
    player.assert_at_rest();
    player.world.set_kinematic_target(body, Pose::new(Vec3::X, Quat::IDENTITY)).unwrap();
    player.assert_at_rest();
}

#[test]
fn it_stops_at_the_edge_of_the_world_with_a_warning() {
    let mut player = Player::with(earth(), [0.0; 3], |def| def.position.y = -limits::MAX_POSITION);
    assert!(player.world.step_many(5).contains(Warnings::POSITION));
    assert_eq!(player.state().position.y, -limits::MAX_POSITION);
}

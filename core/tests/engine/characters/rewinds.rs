//! Checkpoints, snapshots and differences, and the same walk in other frames.

use super::*;
use crate::snapshots::forge_each_byte;

/// It stands on a turning lift beside a crate, and walks into that.
fn busy_player() -> Player {
    let lift =
        kinematic(cuboid([9.0, 0.5, 9.0])).at([0.0, -0.5, 0.0]).moving([1.0, 2.0, 0.0]).spinning([0.0, 0.5, 0.0]);
    let load = dynamic(cube(1.0)).at([0.9, 0.5, 0.0]).density(60.0).moving([1.0, 2.0, 0.0]);
    let mut player = Player::new(world_of([lift, load]), CharacterControl::Input, [0.0; 3]);
    player.head_for(heading(0.0));
    player.run(0.3);
    player
}

#[test]
fn it_rewinds_exactly_from_any_tick_of_a_ride_and_a_jump() {
    let play = |player: &mut Player| {
        let tick = player.world.tick();
        (player.input.jump, player.input.crouch) = (tick % 58 == 30, tick % 40 > 30);
        (player.tick(), player.world.checksum())
    };
    let (mut player, mut saves, mut path) = (busy_player(), Vec::new(), Vec::new());
    for _ in 0..90 {
        saves.push((player.world.checkpoint(), player.world.snapshot().unwrap()));
        path.push(play(&mut player));
    }
    // The second press comes before it lands, and waits in the buffer.
    assert_eq!(path.iter().filter(|(state, _)| state.jumped).count(), 2);
    for (start, (checkpoint, snapshot)) in saves.iter().enumerate().rev() {
        player.world.restore_checkpoint(checkpoint);
        path[start..].iter().take(8).for_each(|expected| assert_eq!(&play(&mut player), expected));
        player.world = World::default();
        player.world.load_snapshot(snapshot).unwrap();
        path[start..].iter().take(8).for_each(|expected| assert_eq!(&play(&mut player), expected));
    }
}

#[test]
fn a_split_step_moves_it_as_a_whole_one_does() {
    let [mut whole, mut split] = [(); 2].map(|()| busy_player().world);
    for _ in 0..20 {
        whole.step();
        split.step_with(|_, _| {}).unwrap();
        assert_eq!(whole.checksum(), split.checksum());
    }
}

#[test]
fn a_forged_snapshot_is_refused_or_steps_safely() {
    let player = busy_player();
    assert!(player.is_grounded() && player.world.character_hits(player.character).unwrap().len() > 0);
    forge_each_byte(&player.world.snapshot().unwrap());
}

#[test]
fn a_difference_is_named_by_its_field() {
    let lines = |change: fn(&mut Player)| {
        let [first, mut second] = [(); 2].map(|()| Player::new(earth(), CharacterControl::Input, [0.0; 3]));
        change(&mut second);
        let differences = first.world.differences(&second.world);
        differences.iter().filter(|it| it.body.is_none()).map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(lines(|it| it.edit(|def| def.speed = fix(6.0))), ["characters[0].speed: 5 against 6"]);
    assert_eq!(
        lines(|it| it.edit(|def| (def.control, def.gravity) = (CharacterControl::Manual, Some(fix(2.0))))),
        [r#"characters[0].control: "input" against "manual""#, "characters[0].gravity: null against 2"]
    );
    assert_eq!(
        lines(|it| it.world.set_character_input(it.character, &CharacterInput::new(Vec3::X)).unwrap()),
        ["characters[0].input.movement: [0,0,0] against [1,0,0]"]
    );
    assert_eq!(
        lines(|it| it.world.remove_character(it.character).unwrap()),
        ["characters[0].exists: true against false"]
    );
}

/// A walk up a step, a jump, and a slide along a wall, in a level at some pose. The path is in the level's frame.
fn tour(control: CharacterControl, Pose { position, rotation }: Pose) -> Vec<Vec3> {
    let mut world = world_with_gravity(floats(rotation.rotate(vector([0.0, -G, 0.0]))));
    let wall = block(box_mesh, [-5.0, 0.0, 2.0], [20.0, 5.0, 3.0]);
    for mut part in [fixed(plane()), block(cuboid, [2.0, 0.0, -5.0], [5.0, 0.3, 5.0]), wall] {
        (part.body.position, part.body.rotation) = (position + rotation.rotate(part.body.position), rotation);
        part.add(&mut world);
    }
    let mut player =
        Player::with(world, [0.0; 3], |def| (def.control, def.position, def.rotation) = (control, position, rotation));
    player.input.movement = rotation.rotate(vector(heading(20.0)));
    let path = (0..180).map(|tick| {
        player.input.jump = tick == 90;
        rotation.inverse_rotate(player.tick().position - position)
    });
    path.collect()
}

#[test]
fn it_goes_the_same_way_far_from_the_origin_and_with_any_way_up() {
    for control in CONTROLS {
        let expected = tour(control, Pose::new(Vec3::ZERO, Quat::IDENTITY));
        assert!(expected[179].x > fix(13.0));
        assert_eq!(tour(control, Pose::new(vector([9e11, -9e11, 5e11]), Quat::IDENTITY)), expected);
        for rotation in [turn([1.0, 0.0, 0.0], 90.0), turn([0.0, 0.0, 1.0], 180.0), turn([1.0, 2.0, 3.0], 110.0)] {
            let path = tour(control, Pose::new(Vec3::ZERO, rotation));
            path.iter().zip(&expected).for_each(|(&found, &at)| assert_near_vector(found, floats(at), MILLIMETRE));
        }
    }
}

//! Rings of checkpoints, and the game's own bytes.

use crate::rig::*;

#[test]
fn a_ring_restores_any_kept_tick_and_forgets_an_abandoned_future() {
    let (mut world, mut ring, mut checksums) = (playground(10), CheckpointRing::new(4).unwrap(), Vec::new());
    assert_eq!(ring.restore(&mut world, 0).unwrap_err().to_string(), "tick 0 is not kept: the ring is empty");
    for _ in 0..10 {
        ring.save(&world);
        checksums.push(world.checksum());
        world.step();
    }
    for tick in [6, 9, 7] {
        ring.restore(&mut world, tick).unwrap();
        assert_eq!(world.checksum(), checksums[tick as usize]);
    }
    let refusal = ring.restore(&mut world, 5).unwrap_err().to_string();
    assert_eq!((&*refusal, world.tick()), ("tick 5 is not kept: the oldest is 6, and the newest 9", 7));
    ring.save(&world);
    assert!(ring.ticks().eq([6, 7]));
    ring.forget_before(7);
    assert!(ring.ticks().eq([7]) && CheckpointRing::new(0).is_err());
}

#[test]
fn game_data_rewinds_is_checksummed_and_goes_with_its_body() {
    let mut world = playground(70);
    let (bodies, plain) = (world.bodies().collect::<Vec<_>>(), world.checksum());
    let (first, second) = (bodies[40], bodies[41]);
    assert_eq!((world.read_game_data(), world.read_body_game_data(first)), (Ok(0_u64), Ok([0_u32; 3])));
    world.write_game_data(&7_u64).unwrap();
    world.write_body_game_data(second, &[1_u32, 2, 3]).unwrap();
    let (checkpoint, checksum) = (world.checkpoint(), world.checksum());

    world.set_body_game_data(first, b"a neighbour's bytes").unwrap();
    assert!(world.checksum() != checksum && checksum != plain);
    assert_eq!(world.read_body_game_data(second), Ok([1_u32, 2, 3]));
    world.remove_body(second).unwrap();
    let heir = dynamic(cube(1.0)).add(&mut world);
    assert_eq!(
        (world.body_game_data(heir), world.body_game_data(second)),
        (Ok(&[][..]), Err(Error::StaleHandle("body")))
    );

    world.restore_checkpoint(&checkpoint);
    assert_eq!((world.read_game_data(), world.read_body_game_data(second)), (Ok(7_u64), Ok([1_u32, 2, 3])));
    world.set_game_data(&[]).unwrap();
    world.set_body_game_data(second, &[]).unwrap();
    assert_eq!(world.checksum(), plain, "bytes that are gone leave no trace");
}

#[test]
fn game_data_of_another_size_or_past_its_limit_is_refused() {
    let mut world = earth();
    let body = dynamic(cube(1.0)).add(&mut world);
    world.set_body_game_data(body, &vec![1; limits::MAX_BODY_DATA_BYTES as usize]).unwrap();
    let checksum = world.checksum();
    assert!(world.set_body_game_data(body, &vec![1; limits::MAX_BODY_DATA_BYTES as usize + 1]).is_err());
    assert!(world.set_game_data(&vec![1; limits::MAX_WORLD_DATA_BYTES as usize + 1]).is_err());
    let refusal = world.read_body_game_data::<u32>(body).unwrap_err().to_string();
    assert_eq!((&*refusal, world.checksum()), ("game_data: holds 65536 bytes, but the struct has 4", checksum));
}

#[test]
fn a_checkpoint_from_before_a_level_was_edited_keeps_the_old_level() {
    let mut world = earth();
    let (floor, ball) = (fixed(plane()).add(&mut world), dynamic(sphere(0.5)).at([0.0, 0.5, 0.0]).add(&mut world));
    let unbuilt = world.checkpoint();
    world.set_pose(floor, Pose::from_position(vector([0.0, -2.0, 0.0]))).unwrap();
    let lowered = world.checkpoint();
    for (checkpoint, height) in [(&lowered, -1.5), (&unbuilt, 0.5), (&lowered, -1.5)] {
        world.restore_checkpoint(checkpoint);
        world.run(2.0);
        assert_near_vector(world.state(ball).position, [0.0, height, 0.0], 0.005);
    }
    assert!(world.moving_bodies().eq([ball]));
}

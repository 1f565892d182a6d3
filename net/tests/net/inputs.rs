//! Inputs and settings, and calls that are refused.

use crate::rig::*;

#[test]
fn an_input_takes_effect_after_the_delay_and_holds() {
    let (mut world, mut settings) = (small_world(), SessionSettings::offline(2));
    (settings.input_delay, settings.input_size) = (3, 1);
    let (mut session, mut seen) = (Session::new(&world, &settings).unwrap(), Vec::new());
    for frame in 1..=8 {
        if frame <= 3 {
            session.write_input::<u8>(1, &frame).unwrap();
        }
        assert_eq!(session.update(FRAME), 1);
        while let Some(tick) = session.next_tick(&mut world).unwrap() {
            assert!(tick.is_confirmed() && !tick.is_repeat() && tick.input(0) == Some(&[0]) && tick.input(2).is_none());
            assert!(tick.read_input::<u16>(1).unwrap_err().to_string().contains("has 1 bytes, but the struct has 2"));
            seen.push(tick.read_input::<u8>(1).unwrap().unwrap());
            world.step();
        }
    }
    assert_eq!((seen, session.poll_packet(), session.update(FRAME / 3)), (vec![0, 0, 0, 1, 2, 3, 3, 3], None, 0));
}

#[test]
fn a_tick_that_is_not_stepped_is_an_error_until_it_is() {
    let Peer { mut world, mut session, .. } = Peer::new(small_world(), &SessionSettings::offline(1));
    session.update(2 * FRAME);
    session.next_tick(&mut world).unwrap();
    assert!(session.next_tick(&mut world).unwrap_err().to_string().contains("is at tick 0, but should be at 1"));
    world.step();
    assert_eq!(session.next_tick(&mut world).unwrap().unwrap().number(), 1);
}

#[test]
fn bad_settings_and_inputs_are_refused_by_name() {
    type Change = fn(&mut SessionSettings);
    let changes: [(&str, Change); 14] = [
        ("player_peers", |it| it.player_peers.clear()),
        ("player_peers", |it| it.player_peers = vec![0; 9]),
        ("player_peers", |it| it.player_peers[1] = 64),
        ("local_peer", |it| it.local_peer = 64),
        ("late_peers", |it| it.late_peers.push(64)),
        ("input_size", |it| it.input_size = 0),
        ("input_size", |it| it.input_size = 129),
        ("input_delay", |it| it.input_delay = 121),
        ("max_prediction", |it| it.max_prediction = 121),
        ("sync_test", |it| it.sync_test = 1),
        ("max_effect_shift", |it| it.max_effect_shift = 121),
        ("snapshot_interval", |it| it.snapshot_interval = 0),
        ("teleport_distance", |it| it.teleport_distance = f64::NAN),
        ("disconnect_timeout", |it| it.disconnect_timeout = Duration::ZERO),
    ];
    let (world, good) = (small_world(), SessionSettings::new(&[0, 1], 0));
    for (field, change) in changes {
        let mut settings = good.clone();
        change(&mut settings);
        assert!(Session::new(&world, &settings).unwrap_err().to_string().starts_with(field), "{field}");
    }
    let mut session = Session::new(&world, &good).unwrap();
    for (player, size, cause) in [(1, 8, "plays on peer 1"), (2, 8, "between 0 and 1"), (0, 7, "has 7 bytes")] {
        assert!(session.set_input(player, &vec![0; size]).unwrap_err().to_string().contains(cause));
    }
    assert!(SimulatedLink::new(&link(0, 0, 1.5)).unwrap_err().to_string().starts_with("loss"));
}

#[test]
fn the_standard_input_has_its_stated_bytes_and_ranges() {
    let (one, half_turn) = (Fix128::ONE, Fix128::PI);
    let input =
        StandardInput { move_x: one, move_y: fix(-9.0), yaw: fix(2.5) * half_turn, pitch: fix(7.0), buttons: 0x8001 };
    assert_eq!(input.to_bytes(), [127, 0x81, 0x00, 0x40, 0xff, 0x7f, 0x01, 0x80]);
    assert_eq!(StandardInput::default().to_bytes(), [0; 8]);
    let extreme = StandardInput { yaw: Fix128::MIN, pitch: Fix128::MIN, move_x: Fix128::MAX, ..input };
    assert_eq!(StandardInput::from_bytes(extreme.to_bytes()).pitch, -Fix128::FRAC_PI_2);
    assert_eq!(StandardInput::from_bytes([0x80; 8]).move_x, -one);

    let mut rng = Rng::new(1);
    for _ in 0..1_000 {
        let read = StandardInput::from_bytes(rng.next_u64().to_le_bytes());
        assert_eq!(StandardInput::from_bytes(read.to_bytes()), read);
    }
    let left = StandardInput { yaw: Fix128::FRAC_PI_2, ..StandardInput::default() };
    assert!(left.aim().distance(-Vec3::X) < fix(1e-12) && StandardInput::default().aim() == -Vec3::Z);
}

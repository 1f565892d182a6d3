//! Poses for drawing.

use crate::rig::*;
use detent_core::math::{Pose, Quat};

fn drawn(peer: &Peer) -> DrawPose {
    peer.session.draw_poses(&peer.world).find(|pose| pose.user_data == 7).unwrap()
}

fn offline(rules: fn(&mut World, &Tick)) -> Peer {
    let mut world = small_world();
    world.set_velocity(ball(&world), Vec3::from_ints(6, 0, 0)).unwrap();
    world.set_angular_velocity(ball(&world), Vec3::from_ints(0, 3, 0)).unwrap();
    fixed(sphere(1.0)).at([0.0, -50.0, 0.0]).add(&mut world);
    let mut peer = Peer::new(world, &SessionSettings::offline(1));
    (peer.frame, peer.rules) = (Duration::from_secs(1) / 144, rules);
    peer
}

#[test]
fn steady_motion_is_drawn_steadily_at_another_frame_rate_one_tick_behind() {
    let mut peer = offline(fold_inputs);
    for frame in 1..200 {
        peer.update();
        let (time, pose) = ((f64::from(frame) / 144.0 - 1.0 / 60.0).max(0.0), drawn(&peer));
        assert!((pose.position[0] - 6.0 * time).abs() < 1e-3, "frame {frame}: {pose:?}");
        let turn = [0.0, (1.5 * time).sin(), 0.0, (1.5 * time).cos()];
        assert!(pose.rotation.iter().zip(turn).map(|(a, b)| a * b).sum::<f64>().abs() > 1.0 - 1e-6, "{pose:?}");
    }
    assert_eq!(peer.session.draw_poses(&peer.world).count(), 2, "static bodies are left out");
}

#[test]
fn a_teleport_is_drawn_at_once() {
    let mut peer = offline(|world, tick| {
        if tick.number() == 10 {
            world.set_pose(ball(world), Pose::new(Vec3::from_ints(0, 0, 40), Quat::IDENTITY)).unwrap();
        }
        world.step();
    });
    for _ in 0..50 {
        peer.update();
        assert!([0.0, 40.0].contains(&drawn(&peer).position[2]));
    }
}

/// The longest move of the ball on peer 0's screen in a frame, and the world's checksums, while peer 1 steers it at up
/// to 6 m/s, which is 0.1 m a frame.
fn longest_jump(half_life: u64) -> (f64, Option<u64>) {
    let mut game = Match::empty(&[0, 1], link(150, 0, 0.0))
        .with(|settings| settings.correction_half_life = milliseconds(half_life));
    for peer in game.peers.values_mut() {
        peer.patience = 100;
        peer.rules = |world, tick| {
            let speed = tick.standard_input(1).unwrap().unwrap().move_x.signum() * Fix128::from_int(6);
            world.set_velocity(ball(world), Vec3::X * speed).unwrap();
            world.step();
        };
    }
    let (mut longest, mut before) = (0.0_f64, 0.0);
    for _ in 0..790 {
        game.run(1);
        let now = drawn(game.peer(0)).position[0];
        (longest, before) = (longest.max((now - before).abs()), now);
    }
    let peer = game.peer(0);
    let truth = peer.world.body_state(ball(&peer.world)).unwrap().position.x.to_f64();
    assert!((before - truth).abs() < 0.101, "the correction has faded");
    (longest, peer.session.checksum_at(700))
}

#[test]
fn a_correction_is_spread_over_frames_and_never_reaches_the_state() {
    let [(raw, raw_checksum), (smooth, smooth_checksum)] = [0, 40].map(longest_jump);
    // A quarter of what is left fades in each frame, on top of the ball's own motion.
    assert!(raw > 1.0 && smooth < 0.26 * raw + 0.12, "{raw}, {smooth}");
    assert_eq!(raw_checksum.unwrap(), smooth_checksum.unwrap());
}

#[test]
fn bodies_are_drawn_steadily_while_others_sleep_and_wake() {
    let mut peer = offline(|world, tick| {
        let idler = world.bodies().next().unwrap();
        if tick.number() == 60 {
            world.set_velocity(idler, Vec3::from_ints(0, 0, 3)).unwrap();
        }
        world.step();
    });
    let (idler, mut frames_asleep) = (peer.world.bodies().next().unwrap(), 0);
    for frame in 1..200 {
        peer.update();
        frames_asleep += u32::from(peer.world.is_sleeping(idler).unwrap());
        let time = (f64::from(frame) / 144.0 - 1.0 / 60.0).max(0.0);
        let pose = peer.session.draw_poses(&peer.world).find(|pose| pose.body == idler).unwrap();
        assert!((pose.position[2] - 3.0 * (time - 1.0).max(0.0)).abs() < 1e-3, "frame {frame}: {pose:?}");
        assert!((drawn(&peer).position[0] - 6.0 * time).abs() < 1e-3 && pose.position[1] == 100.0);
    }
    assert!(frames_asleep > 50 && !peer.world.is_sleeping(idler).unwrap());
}

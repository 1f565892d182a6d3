//! Sessions, their transports, and replays.

use crate::calls::{fix, vec3};
use crate::scene::Scene;
use detent::api::*;
use std::ffi::CString;

pub const FRAME: f64 = 1.0 / 60.0;

/// A peer of a match of two, which records it.
pub fn peer(local_peer: u32, change: impl FnOnce(&mut DetentSessionSettings)) -> Scene {
    let (mut scene, mut settings) = (Scene::new(), get_sized!(detent_session_settings_default()));
    settings.local_peer = local_peer;
    change(&mut settings);
    ok!(detent_session_destroy(scene.session));
    let players = if settings.sync_test > 0 { [0, 0] } else { [0, 1] };
    scene.session = get!(detent_session_create(scene.world, players.as_ptr(), 2, &settings));
    assert_eq!(get_sized!(detent_session_get_settings(scene.session)), settings);
    ok!(detent_session_start_recording_in_memory(scene.session));
    scene
}

/// The game's tick: each player pushes the ball along their aim.
fn simulate(&Scene { world, body, tick, .. }: &Scene) {
    assert_eq!(get!(detent_tick_get_number(tick)), get!(detent_world_get_tick(world)));
    for player in
        (0..get!(detent_tick_get_player_count(tick))).filter(|&it| get!(detent_tick_is_present(tick, it)).0 == 1)
    {
        let aim = get!(detent_standard_input_aim(&get!(detent_tick_get_standard_input(tick, player))));
        ok!(detent_body_apply_impulse(world, body, &aim));
    }
    get!(detent_world_step(world));
}

fn frame(scene: &Scene, number: u32) {
    let player = get_sized!(detent_session_get_settings(scene.session)).local_peer;
    let input = DetentStandardInput { yaw: fix(&(number / 9).to_string()), ..Default::default() };
    ok!(detent_session_set_standard_input(scene.session, player, &input));
    get!(detent_session_update(scene.session, FRAME));
    while get!(detent_session_next_tick(scene.session, scene.world, scene.tick)).0 == 1 {
        simulate(scene);
    }
}

fn play(peers: &[Scene; 2], frames: u32, carry: impl Fn(&Scene, &Scene)) {
    for number in 0..frames {
        for [from, to] in [[0, 1], [1, 0]] {
            frame(&peers[from], number);
            carry(&peers[from], &peers[to]);
        }
    }
}

pub fn by_hand(from: &Scene, to: &Scene) {
    while get!(detent_session_poll_packet(from.session, from.packet)).0 == 1 {
        let (bytes, sender) =
            (get_bytes!(detent_packet_get_bytes(from.packet)), 1 - get!(detent_packet_get_peer(from.packet)));
        ok!(detent_session_push_packet(to.session, sender, bytes.as_ptr(), bytes.len()));
    }
}

#[track_caller]
fn assert_agreement(peers: &[Scene; 2]) {
    let [first, second] = peers.each_ref().map(|peer| get!(detent_session_get_checksum_at(peer.session, 60)));
    assert_eq!(first, second);
    assert_eq!(get!(detent_session_is_desynced(peers[0].session)).0, 0);
}

#[test]
fn a_match_with_packets_carried_by_hand_until_one_leaves() {
    let peers = [0, 1].map(|number| peer(number, |_| {}));
    let Scene { session, world, tick, .. } = peers[0];
    assert_eq!(get!(detent_session_get_state(session)), DetentSessionState::CONNECTING);
    ok!(detent_session_set_input_delay(session, 1));
    play(&peers, 80, by_hand);
    assert_agreement(&peers);
    let remote = get_sized!(detent_session_get_player(session, 1));
    assert_eq!((remote.peer, remote.state, remote.is_local.0), (1, DetentPlayerState::PLAYING, 0));
    assert_eq!(
        (get!(detent_session_get_player_count(session)), get!(detent_session_get_download_progress(session))),
        (2, 1.0)
    );
    assert!(get!(detent_session_get_confirmed_tick(session)) > 70 && get!(detent_session_is_waiting(session)).0 == 0);
    assert!((0.0..=1.0).contains(&get!(detent_session_get_tick_fraction(session))));
    let poses: Vec<DetentDrawPose> = get_list!(detent_session_get_draw_poses(session, world));
    assert_eq!(
        (poses.len(), poses[0].body, poses[0].position_y, poses[0].rotation_w),
        (2, peers[0].platform, 2.0, 1.0)
    );

    ok!(detent_session_leave(peers[1].session));
    play(&peers, 20, by_hand);
    assert_eq!(get!(detent_session_get_end_reason(peers[1].session)), DetentEndReason::LEFT);
    refused!(detent_tick_get_standard_input(tick, 1) -> out, NOT_FOUND, "player 1 is not present");
    let flags = [
        get!(detent_tick_is_confirmed(tick)),
        get!(detent_tick_is_repeat(tick)),
        get!(detent_tick_is_guessed(tick, 1)),
    ];
    assert_eq!(flags.map(|flag| flag.0), [1, 0, 0]);
}

#[test]
fn a_match_over_a_simulated_link() {
    let peers = [0, 1].map(|number| peer(number, |_| {}));
    let link = peers[0].simulated_link;
    let conditions = DetentLinkConditions { latency: 0.1, loss: 0.1, ..get_sized!(detent_link_conditions_default()) };
    ok!(detent_simulated_link_set_conditions(link, &conditions));
    ok!(detent_simulated_link_stall(link, 1, 0.5));
    play(&peers, 150, |from, to| {
        ok!(detent_simulated_link_send(link, from.session));
        ok!(detent_simulated_link_update(link, FRAME / 2.0));
        ok!(detent_simulated_link_receive(link, to.session));
    });
    assert_agreement(&peers);
    assert!(get_sized!(detent_session_get_statistics(peers[0].session)).rollbacks > 0);
    assert!((0.19..0.25).contains(&get_sized!(detent_session_get_player(peers[0].session, 1)).ping));
}

#[test]
fn a_match_over_udp() {
    let peers = [0, 1].map(|number| peer(number, |_| {}));
    let address = CString::new(get_text!(detent_udp_transport_get_local_address(peers[0].udp_transport))).unwrap();
    ok!(detent_udp_transport_set_peer_address(peers[1].udp_transport, 0, address.as_ptr()));
    ok!(detent_udp_transport_set_conditions(
        peers[1].udp_transport,
        &DetentLinkConditions { loss: 0.1, ..Default::default() }
    ));
    play(&peers, 200, |from, to| {
        ok!(detent_udp_transport_send(from.udp_transport, from.session));
        ok!(detent_udp_transport_receive(to.udp_transport, to.session));
    });
    assert_agreement(&peers);
    // Peer 0 had to learn where peer 1 is.
    let error = get_text!(detent_udp_transport_get_last_send_error(peers[0].udp_transport));
    assert_eq!(error, "cannot send to peer 1: its address is not known");
    refused!(detent_udp_transport_create(address.as_ptr()) -> out, IO_ERROR, address.to_str().unwrap());
}

#[test]
fn refusals_name_their_cause() {
    let peers = [0, 1].map(|number| peer(number, |settings| settings.game_hash = number.into()));
    play(&peers, 3, by_hand);
    let session = peers[0].session;
    assert_eq!(get!(detent_session_get_end_reason(session)), DetentEndReason::OTHER_GAME);
    assert!(get_text!(detent_session_get_end_message(session)).contains("peer 1 has another game hash"));
    refused!(detent_session_update(session, f64::NAN) -> out, INVALID_VALUE, "seconds: must be a finite time");
    refused!(detent_session_set_input(session, 0, [0].as_ptr(), 1), INVALID_VALUE, "has 1 bytes");
    let input = DetentStandardInput { buttons: 1 << 16, ..Default::default() };
    refused!(detent_session_set_standard_input(session, 0, &input), INVALID_VALUE, "buttons");
    get!(detent_world_step(peers[0].world));
    refused!(detent_session_next_tick(session, peers[0].world, peers[0].tick) -> out, WRONG_STATE, "exactly once");
    refused!(detent_replay_create(b"junk".as_ptr(), 4) -> out, INVALID_REPLAY, "does not start");
}

#[test]
fn the_sync_test_keeps_both_states() {
    let scene = peer(0, |settings| settings.sync_test = 2);
    (0..5).for_each(|number| frame(&scene, number));
    ok!(detent_body_set_velocity(scene.world, scene.body, &vec3(1, 0, 0)));
    frame(&scene, 5);
    let desync = get_sized!(detent_session_describe_desync(scene.session));
    let first = get_bytes!(detent_session_save_desync_snapshot(scene.session));
    let repeat = get_bytes!(detent_session_save_repeated_snapshot(scene.session));
    let checksums = [first, repeat].map(|snapshot| {
        ok!(detent_world_load_snapshot(scene.world, snapshot.as_ptr(), snapshot.len()));
        scene.checksum()
    });
    assert_eq!((desync.tick, [desync.checksum, desync.other_checksum]), (6, checksums));
}

#[test]
fn a_replay_plays_through_the_same_tick_code() {
    let (scene, folder) = (Scene::new(), tempfile::TempDir::with_prefix("my матч 保存 ").unwrap());
    let Scene { session, world, tick, .. } = scene;
    let path = CString::new(folder.path().join("a.replay").to_str().unwrap()).unwrap();
    refused!(detent_replay_open(path.as_ptr()) -> out, IO_ERROR, "a.replay");
    ok!(detent_session_start_recording_to_file(session, path.as_ptr()));
    (0..30).for_each(|number| frame(&scene, number));
    assert_eq!(
        (get!(detent_session_is_recording(session)).0, get_bytes!(detent_session_get_recording(session))),
        (1, vec![])
    );
    ok!(detent_session_stop_recording(session));

    refused!(detent_scene_file_open(path.as_ptr()) -> out, INVALID_SCENE, "this is a replay");
    let (replay, last) = (get!(detent_replay_open(path.as_ptr())), scene.checksum());
    let (info, stints) = (get_sized!(detent_replay_get_info(replay)), get_list!(detent_replay_get_stints(replay)));
    assert_eq!((info.last_tick, info.is_complete.0, info.is_playable.0), (30, 1, 1));
    assert_eq!(stints, [DetentStint { end_tick: 30, ..Default::default() }]);
    assert_eq!((get_list!(detent_replay_get_snapshot_ticks(replay)), get!(detent_get_replay_version())), (vec![0], 1));
    ok!(detent_replay_read_tick(replay, 0, tick));
    assert_eq!(get_bytes!(detent_tick_get_input(tick, 0)), [0; 8]);

    ok!(detent_replay_seek(replay, world, 10));
    ok!(detent_replay_play_to(replay, 20));
    ok!(detent_replay_update(replay, 1.0));
    while get!(detent_replay_next_tick(replay, world, tick)).0 == 1 {
        simulate(&scene);
    }
    assert_eq!([scene.checksum(), get!(detent_replay_get_checksum_at(replay, 30))], [last; 2]);
    assert_eq!(get_list!(detent_replay_get_draw_poses(replay, world)).len(), 2);
    get!(detent_world_random_u32(world));
    refused!(detent_replay_next_tick(replay, world, tick) -> out, DESYNC, "tick 30");
}

#[test]
fn each_object_is_valid_until_it_is_destroyed() {
    let scene = Scene::new();
    let Scene {
        checkpoint_ring, geometry_library, tick, packet, session, replay, udp_transport, simulated_link, ..
    } = scene;
    let validity = || {
        [
            get!(detent_checkpoint_ring_is_valid(checkpoint_ring)),
            get!(detent_geometry_library_is_valid(geometry_library)),
            get!(detent_tick_is_valid(tick)),
            get!(detent_packet_is_valid(packet)),
            get!(detent_session_is_valid(session)),
            get!(detent_replay_is_valid(replay)),
            get!(detent_udp_transport_is_valid(udp_transport)),
            get!(detent_simulated_link_is_valid(simulated_link)),
        ]
    };
    assert_eq!(validity(), [DetentBool(1); 8]);
    drop(scene);
    assert_eq!(validity(), [DetentBool(0); 8]);
}

#[test]
fn the_confirmed_game_data_lags_behind_a_guess() {
    let peers = [0, 1].map(|number| peer(number, |_| {}));
    let Scene { session, world, tick, .. } = peers[0];
    for frame in 0..20 {
        peers.iter().for_each(|peer| _ = get!(detent_session_update(peer.session, FRAME)));
        while get!(detent_session_next_tick(session, world, tick)).0 == 1 {
            get!(detent_world_step(world));
            ok!(detent_world_set_game_data(world, &(get!(detent_world_get_tick(world)) as u8), 1));
        }
        if frame < 14 {
            by_hand(&peers[0], &peers[1]);
            by_hand(&peers[1], &peers[0]);
        }
    }
    let confirmed = get!(detent_session_get_confirmed_tick(session));
    assert!((1..get!(detent_world_get_tick(world))).contains(&confirmed));
    assert_eq!(get_bytes!(detent_session_get_confirmed_game_data(session)), [confirmed as u8]);
}

#[test]
fn offline_settings_have_no_input_delay() {
    let expected = DetentSessionSettings { input_delay: 0, ..Default::default() };
    assert_eq!(get_sized!(detent_session_settings_offline()), expected);
}

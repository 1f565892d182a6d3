//! Recording, verifying, seeking, and files that are not whole.

use crate::rig::*;
use std::io;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The offsets of the first record, and of the semantics id in it.
const HEADER_AT: usize = 16;
const SEMANTICS_ID_AT: usize = 21;

/// A finished replay of 100 ticks on a mesh, with a snapshot every 30.
fn recorded() -> Vec<u8> {
    let (mut world, mut settings) = (small_world(), SessionSettings::offline(2));
    fixed(grid(3, 1.0, |_, _| -5.0)).add(&mut world);
    (settings.snapshot_interval, settings.game_hash) = (30, 99);
    let mut peer = Peer::new(world, &settings);
    (0..100).for_each(|_| peer.update());
    peer.session.stop_recording().unwrap();
    peer.session.recording().to_vec()
}

/// Makes the hash of the record at an offset fit, and gives the offset of the next.
fn reseal(file: &mut [u8], offset: usize) -> Option<usize> {
    let end = offset + 4 + u32::from_le_bytes(*file.get(offset..)?.first_chunk()?) as usize;
    let hash = xxh3_64_with_seed(file.get(offset..end)?, offset as u64) as u32;
    file.get_mut(end..end + 4)?.copy_from_slice(&hash.to_le_bytes());
    Some(end + 4)
}

#[test]
fn a_replay_says_what_it_holds_and_verifies() {
    let mut replay = Replay::from_bytes(recorded()).unwrap();
    let ReplayInfo { player_count, input_size, game_hash, .. } = replay.info();
    assert_eq!((player_count, input_size, game_hash, replay.is_complete()), (2, 8, 99, true));
    assert!(replay.snapshot_ticks().eq([0, 30, 60, 90]));
    assert!(replay.stints().iter().map(|it| (it.player, it.first_tick, it.end_tick)).eq([(0, 0, 100), (1, 0, 100)]));
    assert_eq!(verify(&mut replay, fold_inputs).ok(), replay.checksum_at(100));
    assert_eq!((replay.checksum_at(101), replay.inputs_at(100)), (None, None));
}

#[test]
fn seeking_reaches_any_tick_from_the_nearest_state() {
    let (mut replay, mut world) = (Replay::from_bytes(recorded()).unwrap(), World::default());
    assert!(replay.next_tick(&world).unwrap_err().to_string().contains("seek first"));
    for (tick, steps) in [(47, 17), (50, 3), (49, 19), (60, 0), (100, 10), (0, 0)] {
        replay.seek(&mut world, tick).unwrap();
        assert_eq!(play(&mut replay, &mut world, fold_inputs).unwrap(), steps);
        assert_eq!((world.tick(), Some(world.checksum())), (tick, replay.checksum_at(tick)));
    }
    assert!(replay.seek(&mut world, 101).unwrap_err().to_string().contains("between 0 and 100"));
}

#[test]
fn a_replay_plays_by_the_clock_and_stops_at_its_end() {
    let (mut replay, mut world) = (Replay::from_bytes(recorded()).unwrap(), World::default());
    replay.seek(&mut world, 0).unwrap();
    for (time, tick) in [(505, 31), (1_000, 91), (9_000, 100), (100, 100)] {
        replay.update(milliseconds(time)).unwrap();
        play(&mut replay, &mut world, fold_inputs).unwrap();
        assert_eq!((world.tick(), replay.draw_poses(&world).count()), (tick, 2));
    }
}

#[test]
fn other_tick_code_is_a_desync_at_its_tick() {
    let error = verify(&mut Replay::from_bytes(recorded()).unwrap(), |world, tick| {
        fold_inputs(world, tick);
        if world.tick() == 42 {
            world.rng_mut().next_u32();
        }
    });
    assert!(matches!(error, Err(Error::Desync { tick: 42, .. })), "{error:?}");
}

#[test]
fn a_recording_cut_anywhere_opens_up_to_its_last_whole_tick() {
    let (file, mut reached) = (recorded(), Vec::new());
    for length in 0..file.len() {
        // Some file systems leave zeros where the last writes were to go.
        let [bare, padded] = [0, 64].map(|zeros| Replay::from_bytes([&file[..length], &vec![0; zeros]].concat()));
        match bare {
            Ok(replay) => {
                assert!(!replay.is_complete() && padded.unwrap().last_tick() >= replay.last_tick());
                reached.push(replay.last_tick());
            }
            Err(error) => assert!(reached.is_empty() && matches!(error, Error::InvalidReplay(_)), "{error}"),
        }
    }
    reached.dedup();
    assert_eq!(reached, Vec::from_iter(0..=100));
    assert!(verify(&mut Replay::from_bytes(&file[..file.len() - 30]).unwrap(), fold_inputs).is_ok());
}

#[test]
fn a_cut_after_bytes_that_look_like_the_last_record_is_still_a_cut() {
    let (mut info, input) = (ReplayInfo::default(), [1, 0, 0, 0, 4, 9, 9, 9, 9]);
    (info.player_count, info.input_size) = (1, 9);
    let mut recorder = Recorder::new(Vec::new(), &info, &World::default(), &[]).unwrap();
    (0..3).for_each(|checksum| recorder.record_tick([Some(&input[..])], checksum).unwrap());
    let file = recorder.output();
    assert_eq!(Replay::from_bytes(&file[..file.len() - 4]).unwrap().last_tick(), 2);
}

#[test]
fn damage_within_a_finished_replay_is_refused_and_a_forged_one_is_safe() {
    let file = recorded();
    for index in (0..file.len() - 9).step_by(3) {
        let mut altered = file.clone();
        altered[index] ^= 1 << (index % 8);
        assert!(matches!(Replay::from_bytes(&altered[..]), Err(Error::InvalidReplay(_))), "byte {index}");
        std::iter::successors(Some(HEADER_AT), |&offset| reseal(&mut altered, offset)).for_each(drop);
        if let Ok(mut replay) = Replay::from_bytes(altered) {
            assert!(replay.stints().len() <= 200);
            let _ = replay.seek(&mut World::default(), replay.last_tick());
        }
    }
    let as_text: Vec<u8> = file.iter().copied().filter(|&byte| byte != b'\r').collect();
    assert!(Replay::from_bytes(as_text).unwrap_err().to_string().contains("line endings"));
}

#[test]
fn under_another_semantics_id_it_opens_shows_its_snapshots_and_says_why_it_cannot_verify() {
    let mut file = recorded();
    file[SEMANTICS_ID_AT] = 77;
    reseal(&mut file, HEADER_AT);
    let (mut replay, mut world) = (Replay::from_bytes(file).unwrap(), World::default());
    replay.seek(&mut world, 60).unwrap();
    assert_eq!((replay.semantics_id(), world.tick(), world.body_count()), (77, 60, 3));
    assert_eq!(play(&mut replay, &mut world, fold_inputs).unwrap(), 0);
    for refused in [replay.play_to(61), replay.seek(&mut world, 61), replay.update(FRAME)] {
        assert!(refused.unwrap_err().to_string().contains("recorded under semantics id 77"));
    }
}

#[test]
fn a_file_can_be_read_while_it_is_recorded_and_is_finished_with_its_session() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut peer) = (folder.path().join("match.replay"), Peer::new(small_world(), &SessionSettings::offline(1)));
    (0..10).for_each(|_| peer.update());
    assert!(peer.session.start_recording_to_file(&path).is_err() && !path.exists());
    peer.session.stop_recording().unwrap();
    peer.session.start_recording_to_file(&path).unwrap();
    (0..10).for_each(|_| peer.update());
    let summary = || Replay::open(&path).map(|it| (it.first_tick(), it.last_tick(), it.is_complete())).unwrap();
    assert_eq!(summary(), (10, 20, false));
    drop(peer);
    assert_eq!(summary(), (10, 20, true));
}

#[test]
fn an_earlier_file_stays_whole_until_its_replacement_opens() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut peer) = (folder.path().join("match.replay"), Peer::new(small_world(), &SessionSettings::offline(1)));
    peer.session.stop_recording().unwrap();
    std::fs::write(&path, "earlier").unwrap();
    for bad in [folder.path(), &folder.path().join("missing/match.replay")] {
        assert!(matches!(peer.session.start_recording_to_file(bad), Err(Error::Io(_))) && !peer.session.is_recording());
    }
    peer.session.start_recording_to_file(&path).unwrap();
    // This is what a crash would leave while a joiner still waits for its first state.
    assert_eq!((&*std::fs::read_to_string(&path).unwrap(), folder.path().read_dir().unwrap().count()), ("earlier", 1));
    peer.update();
    assert_eq!(Replay::open(&path).unwrap().last_tick(), 1);
}

#[test]
fn a_snapshot_is_refused_as_what_it_is() {
    let refusal = Replay::from_bytes(small_world().snapshot().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "invalid replay: this is a snapshot");
}

#[test]
fn a_full_disk_ends_the_recording_and_not_the_match() {
    let mut peer = Peer::new(small_world(), &SessionSettings::offline(1));
    peer.session.stop_recording().unwrap();
    peer.session.start_recording(io::Cursor::new([0; 4_000])).unwrap();
    (0..300).for_each(|_| peer.update());
    assert_eq!((peer.session.is_recording(), peer.session.confirmed_tick()), (false, 300));
    assert!(matches!(peer.session.stop_recording(), Err(Error::Io(_))));
}

#[test]
fn a_stated_size_past_the_limit_is_refused_before_the_records_are_read() {
    let file = recorded();
    let mut unread = &file[..];
    let refusal = Replay::from_reader(&mut unread, limits::MAX_REPLAY_BYTES + 1).unwrap_err().to_string();
    assert!(refusal.contains("larger than") && unread == &file[HEADER_AT..], "{refusal}");
}

//! The effects of a session and of its replay.

use crate::scene::Scene;
use crate::sessions::{FRAME, by_hand, peer};
use detent::api::*;

/// The game's tick: it lets the ball go at tick 0, and at tick 20 shouts the input of player 1.
fn simulate(&Scene { world, body, joint, tick, .. }: &Scene) -> Vec<DetentEvent> {
    let number = get!(detent_tick_get_number(tick));
    if number == 0 {
        ok!(detent_joint_remove(world, joint));
    }
    if number == 20 {
        let event_type = get_bytes!(detent_tick_get_input(tick, 1))[0].into();
        let shout = DetentGameEvent { event_type, body, ..get_sized!(detent_game_event_default()) };
        ok!(detent_tick_emit(tick, &shout, b"hey".as_ptr(), 3));
    }
    get!(detent_world_step(world));
    get_list!(detent_world_get_events(world))
}

/// The first peer hears nothing for a while, so it guesses wrongly that the other's input stays 0.
fn play(peers: &[Scene; 2]) -> Vec<DetentEffect> {
    let mut effects = Vec::new();
    for frame in 0..120 {
        for (player, scene) in (0..).zip(peers) {
            let now = get!(detent_world_get_tick(scene.world));
            ok!(detent_session_set_input(scene.session, player, [if now < 16 { 0 } else { 7 }; 8].as_ptr(), 8));
            get!(detent_session_update(scene.session, FRAME));
            while get!(detent_session_next_tick(scene.session, scene.world, scene.tick)).0 == 1 {
                simulate(scene);
            }
        }
        effects.extend(get_list!(detent_session_get_effects(peers[0].session)));
        by_hand(&peers[0], &peers[1]);
        if !(14..22).contains(&get!(detent_world_get_tick(peers[0].world))) || frame > 60 {
            by_hand(&peers[1], &peers[0]);
        }
    }
    effects
}

fn with_status(effects: &[DetentEffect], status: DetentEffectStatus) -> Vec<DetentEffect> {
    let anonymous = |effect: &DetentEffect| DetentEffect { id: 0, ..*effect };
    effects.iter().filter(|effect| effect.status == status).map(anonymous).collect()
}

#[test]
fn a_wrong_guess_is_cancelled_and_the_rest_is_confirmed() {
    let peers = [0, 1].map(|number| peer(number, |settings| settings.max_effect_shift = 3));
    let Scene { session, world, tick, body, .. } = peers[0];
    ok!(detent_session_set_effect_event_types(session, &DetentEventType::CONTACT_BEGIN, 1));
    let effects = play(&peers);
    assert_eq!(with_status(&effects, DetentEffectStatus::PREDICTED).len(), 3);
    let [guess] = with_status(&effects, DetentEffectStatus::CANCELLED)[..] else { panic!("{effects:?}") };
    let [shout, landing] = with_status(&effects, DetentEffectStatus::CONFIRMED)[..] else { panic!("{effects:?}") };
    assert_eq!((guess.game_event_type, shout.game_event_type), (0, 7));
    assert_eq!((shout.event_type, shout.tick, shout.body_a), (DetentEventType::GAME, 20, body));
    assert_eq!((shout.data_size, &shout.data[..4]), (3, &b"hey\0"[..]));
    assert_eq!(landing.event_type, DetentEventType::CONTACT_BEGIN);

    ok!(detent_session_stop_recording(session));
    let recording = get_bytes!(detent_session_get_recording(session));
    let (replay, mut events) = (get!(detent_replay_create(recording.as_ptr(), recording.len())), Vec::new());
    ok!(detent_replay_set_effect_event_types(replay, &DetentEventType::CONTACT_BEGIN, 1));
    ok!(detent_replay_seek(replay, world, 0));
    ok!(detent_replay_play_to(replay, 90));
    while get!(detent_replay_next_tick(replay, world, tick)).0 == 1 {
        events.extend(simulate(&peers[0]));
    }
    assert_eq!(
        with_status(&get_list!(detent_replay_get_effects(replay)), DetentEffectStatus::CONFIRMED),
        [shout, landing]
    );
    // An effect ends with the fields of an event.
    assert!(bytemuck::bytes_of(&landing).ends_with(bytemuck::bytes_of(&events[0])));
    ok!(detent_replay_destroy(replay));
}

#[test]
fn unknown_types_and_long_data_are_refused() {
    let scene = Scene::new();
    refused!(detent_session_set_effect_event_types(scene.session, &DetentEventType(99), 1), INVALID_VALUE, "99 is not");
    refused!(detent_tick_emit(scene.tick, &Default::default(), [0; 65].as_ptr(), 65), INVALID_VALUE, "data: must have");
}

//! Events, contacts, sleep, ignored pairs and the split step, on a ball over a floor.

use crate::calls::{assert_near, assert_same, fix, vec3};
use crate::scene::{Scene, engine_handle};
use detent::api::*;
use detent_core::JointHandle;

const CONTACT_SIZE: usize = size_of::<DetentStepContact>();

/// The ball is free to fall 1.5 m.
fn falling() -> Scene {
    let scene = Scene::new();
    ok!(detent_joint_remove(scene.world, scene.joint));
    scene
}

fn resting() -> Scene {
    let scene = falling();
    get!(detent_world_step_many(scene.world, 50));
    scene
}

fn floor(scene: &Scene) -> DetentCollider {
    get_list!(detent_body_get_colliders(scene.world, scene.ground))[0]
}

fn events_of(scene: &Scene, ticks: u32) -> Vec<DetentEvent> {
    let step = |_| {
        get!(detent_world_step(scene.world));
        get_list!(detent_world_get_events(scene.world))
    };
    (0..ticks).flat_map(step).collect()
}

fn types(events: &[DetentEvent]) -> Vec<DetentEventType> {
    events.iter().map(|event| event.event_type).collect()
}

#[test]
fn a_ball_lands_sleeps_and_wakes() {
    let (scene, mut twin) = (falling(), Scene::twin());
    let (world, events) = (scene.world, events_of(&scene, 120));
    assert_eq!(types(&events), [DetentEventType::CONTACT_BEGIN, DetentEventType::SLEEP]);
    twin.remove_joint(JointHandle::from_bits(scene.joint.bits)).unwrap();
    while twin.events().len() == 0 {
        twin.step();
    }
    let (landing, expected) = (events[0], twin.events().next().unwrap());
    assert_eq!([landing.body_a, landing.body_b].map(engine_handle), expected.bodies);
    assert_eq!([landing.collider_a.bits, landing.collider_b.bits], expected.colliders.map(|it| it.to_bits()));
    assert_same([landing.point, landing.normal], [expected.point, expected.normal]);
    assert_same([landing.impulse, landing.sliding_speed], [expected.impulse, expected.sliding_speed]);
    assert_same(landing.closing_speed, expected.closing_speed);

    assert_eq!((events[1].body_a, get!(detent_body_is_sleeping(world, scene.body))), (scene.body, true.into()));
    assert_eq!(get!(detent_world_get_awake_body_count(world)), 1);
    ok!(detent_body_wake(world, scene.body));
    assert_eq!(types(&events_of(&scene, 2)), [DetentEventType::WAKE]);
    assert_eq!(get!(detent_world_get_awake_body_count(world)), 2);
    ok!(detent_body_put_to_sleep(world, scene.body));
    assert_eq!(types(&events_of(&scene, 1)), [DetentEventType::SLEEP]);
    refused!(detent_body_put_to_sleep(world, scene.ground), WRONG_TYPE, "dynamic");
}

#[test]
fn a_resting_ball_is_held_by_its_weight() {
    let scene = resting();
    let [contact] = get_list!(detent_body_get_contacts(scene.world, scene.body))[..] else { panic!("not one contact") };
    assert_eq!((contact.body_a, contact.body_b), (scene.body, scene.ground));
    assert_eq!((contact.collider_a, contact.collider_b), (scene.collider, floor(&scene)));
    assert_eq!((contact.point_count, contact.point_0), (1, contact.point));
    assert_near(contact.point.x, 2.0, 1e-6);
    assert_near(contact.normal.y, -1.0, 1e-6);
    assert_near(contact.separation, 0.0, 0.01);
    assert_near(contact.force.y, 523.6 * 9.81, 50.0);
    assert_eq!(get!(detent_body_get_contact_force(scene.world, scene.body)), contact.force);
}

#[test]
fn a_trigger_tells_what_is_in_it() {
    let scene = falling();
    let def = DetentColliderDef { position: vec3(2, 0, 0), sensor: true.into(), ..Default::default() };
    let trigger = get!(detent_body_create_collider(scene.world, scene.ground, scene.shape, &def));
    let entry = events_of(&scene, 50)[0];
    assert_eq!((entry.event_type, entry.collider_a), (DetentEventType::TRIGGER_ENTER, trigger));
    assert_eq!(get_list!(detent_collider_get_trigger_overlaps(scene.world, trigger)), [scene.collider]);
    ok!(detent_body_remove(scene.world, scene.body));
    assert!(types(&events_of(&scene, 1)).contains(&DetentEventType::TRIGGER_EXIT));
}

#[test]
fn an_ignored_pair_parts() {
    let (by_body, by_collider) = (resting(), resting());
    let (ball, ground, collider, floor) = (by_body.body, by_body.ground, by_body.collider, floor(&by_body));
    ok!(detent_body_set_ignoring(by_body.world, ball, ground, true.into()));
    ok!(detent_collider_set_ignoring(by_collider.world, collider, floor, true.into()));
    for (scene, ignoring) in [(&by_body, [1, 0]), (&by_collider, [0, 1])] {
        let bodies = get!(detent_body_is_ignoring(scene.world, ground, ball));
        assert_eq!([bodies.0, get!(detent_collider_is_ignoring(scene.world, floor, collider)).0], ignoring);
        assert_eq!(types(&events_of(scene, 1)), [DetentEventType::CONTACT_END]);
    }
}

#[test]
fn a_split_step_that_changes_nothing_is_a_plain_step() {
    let (split, plain) = (resting(), resting());
    let pause = get_sized!(detent_world_begin_step(split.world));
    assert_eq!(pause, DetentStepPause { phase: DetentStepPhase::CONTACTS, substep: 0 });
    let contacts = get_list!(detent_world_get_step_contacts(split.world));
    ok!(detent_world_set_step_contacts(split.world, contacts.as_ptr(), contacts.len(), CONTACT_SIZE));
    get!(detent_world_step(split.world));
    get!(detent_world_step(plain.world));
    assert_eq!((contacts.len(), split.checksum()), (1, plain.checksum()));
    refused!(detent_world_set_step_contacts(split.world, contacts.as_ptr(), 1, CONTACT_SIZE), WRONG_STATE, "no step");
}

#[test]
fn a_contact_is_changed_or_dropped_between_the_halves() {
    let scene = resting();
    let world = scene.world;
    get_sized!(detent_world_begin_step(world));
    let contact = get_list!(detent_world_get_step_contacts(world))[0];
    assert_near(contact.friction, 0.6, 1e-6);
    let changed = DetentStepContact {
        enabled: false.into(),
        friction: fix("0.25"),
        static_friction: fix("0.5"),
        restitution: fix("0.75"),
        rolling_resistance: fix("0.125"),
        surface_velocity: vec3(1, 2, 3),
        ..contact
    };
    for (bad, cause) in [
        (DetentStepContact { enabled: DetentBool(2), ..contact }, "contacts[1]: enabled"),
        (DetentStepContact { restitution: fix("2"), ..contact }, "contacts[1].restitution"),
        (DetentStepContact { patch: 1, ..contact }, "contacts[1]: is no contact"),
    ] {
        refused!(detent_world_set_step_contacts(world, [changed, bad].as_ptr(), 2, CONTACT_SIZE), INVALID_VALUE, cause);
        assert_eq!(get_list!(detent_world_get_step_contacts(world)), [contact]);
    }
    ok!(detent_world_set_step_contacts(world, &changed, 1, CONTACT_SIZE));
    assert_eq!(get_list!(detent_world_get_step_contacts(world)), [changed]);
    get!(detent_world_step(world));
    assert_near(get!(detent_body_get_velocity(world, scene.body)).y, -9.81 / 60.0, 0.005);
}

//! The command on what real sessions leave behind.

use std::fs;
use std::time::Duration;

use detent_core::math::Fix128;
use detent_core::{BodyDef, World};
use detent_net::{LinkConditions, Session, SessionSettings, SimulatedLink};
use serde_json::json;

use crate::support::*;

const FRAME: Duration = Duration::from_millis(17);
const NUDGED_AT: u64 = 83;

fn enter(peer: u32, folder: &Folder) -> (World, Session) {
    let mut world = World::default();
    for user_data in [10, 11, 12] {
        let mut def = BodyDef::default();
        def.user_data = user_data;
        world.create_body(&def).unwrap();
    }
    let mut session = Session::new(&world, &SessionSettings::new(&[0, 1], peer)).unwrap();
    session.start_recording_to_file(folder.path(&format!("{peer}.replay"))).unwrap();
    (world, session)
}

fn run_frame(world: &mut World, session: &mut Session) {
    let peer = session.settings().local_peer;
    session.set_input(peer, &(world.tick() / 5).to_le_bytes()).unwrap();
    session.update(FRAME);
    while session.next_tick(world).unwrap().is_some() {
        world.step();
        if (peer, world.tick()) == (1, NUDGED_AT) {
            let body = world.bodies().last().unwrap();
            let mut def = world.body_def(body).unwrap();
            def.velocity.z += Fix128::EPSILON;
            world.set_body_def(body, &def).unwrap();
        }
    }
}

#[test]
fn the_diff_names_the_body_that_one_peer_nudged_by_a_bit() {
    let (folder, mut conditions) = (Folder::new(), LinkConditions::default());
    (conditions.latency, conditions.loss) = (Duration::from_millis(150), 0.1);
    let (mut link, mut peers) = (SimulatedLink::new(&conditions).unwrap(), [0, 1].map(|peer| enter(peer, &folder)));
    for _ in 0..200 {
        link.update(FRAME);
        for (world, session) in &mut peers {
            link.receive(session);
            run_frame(world, session);
            link.send(session);
        }
    }
    for (peer, (_, session)) in peers.iter().enumerate() {
        let desync = session.desync().unwrap();
        assert_eq!(desync.tick, NUDGED_AT);
        fs::write(folder.path(&format!("{peer}.snapshot")), desync.snapshot().unwrap()).unwrap();
    }
    for [a, b] in [["0.snapshot", "1.snapshot"], ["0.replay", "1.replay"]] {
        let diff = folder.json(&["diff", a, b], 1);
        let [difference] = &diff["differences"].as_array().unwrap()[..] else { panic!("{diff}") };
        let found =
            json!([diff["tick"], difference["body"], difference["user_data"], difference["field"], difference["b"][2]]);
        assert_eq!(found, json!([NUDGED_AT, 2, 12, "velocity", 5e-20]));
    }
}

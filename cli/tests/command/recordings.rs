//! Makes replays for the tests.

use std::fs;

use detent_core::{BodyDef, World};
use detent_net::{Recorder, ReplayInfo};
use detent_scene::SCENE_ATTACHMENT;
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::support::{Folder, TIMELINE};

impl Folder {
    /// Records 120 ticks with a snapshot every 50, and gives the last report.
    pub fn record(&self, scene: &str, name: &str) -> Value {
        self.report(scene, &["--steps", "120", "--record", name, "--snapshot-every", "50"])
    }

    /// Ten ticks of a game that keeps its first player's input on a body. That input is 1, but `twist` at tick 6. The
    /// second player comes at tick 3.
    pub fn record_game(&self, name: &str, twist: u8, snapshot_ticks: &[u64]) {
        let (mut world, mut def, mut info) = (World::default(), BodyDef::default(), ReplayInfo::default());
        (def.user_data, info.player_count, info.input_size) = (77, 2, 1);
        let [_, body] = [&BodyDef::default(), &def].map(|def| world.create_body(def).unwrap());
        let mut recorder = Recorder::new(Vec::new(), &info, &world, &[]).unwrap();
        for tick in 0..10 {
            let input = [if tick == 6 { twist } else { 1 }];
            world.set_body_game_data(body, &input).unwrap();
            world.step();
            recorder.record_tick([Some(&input[..]), (tick >= 3).then_some(&[0])], world.checksum()).unwrap();
            if snapshot_ticks.contains(&world.tick()) {
                recorder.record_snapshot(&world, &[]).unwrap();
            }
        }
        fs::write(self.path(name), recorder.finish().unwrap()).unwrap();
    }

    /// A scene's replay that playing does not reproduce from tick 11 on.
    pub fn record_desync(&self, name: &str) {
        let mut scene = detent_scene::load_file(TIMELINE).unwrap();
        let attachments = [(SCENE_ATTACHMENT, &scene.attachment()[..])];
        let mut recorder = Recorder::new(Vec::new(), &ReplayInfo::default(), &scene.world, &attachments).unwrap();
        for _ in 0..20 {
            // This skips the timeline, whose first entry is at tick 10.
            scene.world.step();
            recorder.record_tick([], scene.world.checksum()).unwrap();
        }
        fs::write(self.path(name), recorder.finish().unwrap()).unwrap();
    }

    /// Rewrites a replay's header: a length, a kind, contents that start with the id, and a hash of all those.
    pub fn set_semantics_id(&self, name: &str, id: u32) {
        const HEADER: usize = 16;
        let mut bytes = fs::read(self.path(name)).unwrap();
        bytes[HEADER + 5..][..4].copy_from_slice(&id.to_le_bytes());
        let end = HEADER + 4 + usize::from(bytes[HEADER]);
        let hash = xxh3_64_with_seed(&bytes[HEADER..end], HEADER as u64) as u32;
        bytes[end..][..4].copy_from_slice(&hash.to_le_bytes());
        fs::write(self.path(name), bytes).unwrap();
    }
}

//! `detent view`: what it writes into a page. `ci/test-viewer` tries the pages in a browser.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use detent_net::{Recorder, ReplayInfo};
use detent_scene::SCENE_ATTACHMENT;
use serde_json::{Value, json};

use crate::support::*;

struct Page {
    printed: String,
    html: String,
    description: Value,
    /// By side and by name.
    tracks: Value,
}

impl Folder {
    #[track_caller]
    fn view(&self, arguments: &[&str]) -> Page {
        let printed = self.output(&[&["view", "--out", "page.html"], arguments].concat());
        let html = fs::read_to_string(self.path("page.html")).unwrap();
        let mut lines = html.split_once(r#"<script id="film" type="text/plain">"#).unwrap().1.lines().map(|line| {
            let json = miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64_STANDARD.decode(line).unwrap()).unwrap();
            serde_json::from_slice(&json).unwrap()
        });
        Page { printed, description: lines.next().unwrap(), tracks: lines.next().unwrap(), html }
    }

    /// Scenes `a` and `b`, in which an entry of tick 60 puts a body one bit apart, and replays of them.
    fn write_nudged_runs(&self) {
        for (name, x) in [("a", 0.0), ("b", 0.5_f64.powi(64))] {
            let timeline = json!([{"tick": 60, "op": "set_pose", "body": 1, "position": [x, 0, 0]}]);
            self.write_scene(name, json!({"bodies": [{}, {"name": "ball", "gravity_scale": 0}], "timeline": timeline}));
            self.record(name, &format!("{name}.replay"));
        }
    }
}

impl Page {
    fn readings(&self, side: usize) -> &Value {
        &self.description["sides"][side]["readings"]
    }

    fn ticks(&self) -> Vec<u64> {
        serde_json::from_value(self.description["ticks"].clone()).unwrap()
    }
}

#[test]
fn a_scene_a_snapshot_and_a_replay_show_the_states_of_the_run() {
    let folder = Folder::new();
    let reports = folder.reports(TIMELINE, &["--steps", "120", "--every", "1"]);
    let checksums: Value = reports[69..].iter().map(|report| report["checksum"].clone()).collect();
    folder.report(TIMELINE, &["--steps", "70", "--save", "snapshot"]);
    folder.record(TIMELINE, "replay");
    for arguments in [
        &[TIMELINE, "--from", "70", "--steps", "50", "--threads", "2", "--no-simd"][..],
        &["snapshot", "--steps", "50"],
        &["replay", "--from", "70"],
        &["replay", "--from", "70", "--steps", "600"],
    ] {
        let page = folder.view(arguments);
        assert_eq!((page.ticks(), &page.readings(0)["checksums"]), ((70..=120).collect(), &checksums));
        assert!(page.printed.ends_with("MB): ticks 70 to 120\n"), "{}", page.printed);
    }
}

#[test]
fn a_fall_turns_potential_energy_into_kinetic_even_far_from_the_origin() {
    let folder = Folder::with_bodies(r#"{"position": [0, 900000000000, 0], "mass": 1000}"#);
    let page = folder.view(&["scene.json", "--steps", "60"]);
    let [kinetic, potential] =
        ["kineticEnergy", "potentialEnergy"].map(|it| page.readings(0)[it][60].as_f64().unwrap());
    let expected = 1000.0 * 9.81 * 9.81 / 2.0;
    assert!(
        (kinetic / expected - 1.0).abs() < 1e-4 && (potential / expected + 1.0).abs() < 0.01,
        "{kinetic} {potential}"
    );
}

#[test]
fn the_page_is_named_after_the_file_and_never_replaces_an_input() {
    let folder = Folder::with_bodies("{}");
    assert!(folder.output(&["view", "scene.json"]).ends_with("ticks 0 to 600\n"));
    let page = fs::read(folder.path("scene.json.html")).unwrap();
    for (arguments, cause) in [
        (&["--out", "./scene.json"][..], "it is a file to view"),
        (&["scene.json.html"], "it is a file to view"),
        (&["--out", "no folder/page.html"], "cannot save to no folder/page.html"),
        (&["--out", "."], "it is a folder"),
        (&["absent"], "absent: "),
        (&["--steps", "36001"], "36000"),
        (&["--max-size", "0"], "1..=250"),
    ] {
        let message = folder.refusal(&[&["view", "scene.json"], arguments].concat());
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!((folder.file_count(), fs::read(folder.path("scene.json.html")).unwrap() == page), (2, true));
}

#[test]
fn ticks_that_a_file_lacks_are_refused() {
    let folder = Folder::with_bodies("{}");
    folder.record("scene.json", "replay");
    folder.report("scene.json", &["--steps", "130", "--save", "snapshot"]);
    folder.record_game("game", 1, &[8]);
    for (arguments, cause) in [
        (&["replay", "--from", "121"][..], "replay: it ends at tick 120, before --from 121"),
        (&["snapshot", "--from", "5"], "snapshot: it starts at tick 130, after --from 5"),
        (&["snapshot", "replay"], "replay: it ends at tick 120, and snapshot starts at tick 130"),
        (&["game", "--from", "9"], "no snapshot from tick 9 to 10; the one before is at 8"),
    ] {
        let message = folder.refusal(&[&["view"], arguments].concat());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn names_are_nowhere_in_the_markup_and_the_licence_is() {
    let (folder, name) = (Folder::new(), "</script><!--<b>marker\u{2028}\0");
    folder.write_scene("marker&", json!({"bodies": [{"name": name}]}));
    let page = folder.view(&["marker&", "--steps", "1"]);
    let side = &page.description["sides"][0];
    assert_eq!([&side["name"], &side["actors"][0]["name"]], ["marker&", name]);
    assert_eq!(["marker&", "<b>marker", "<!--", "</script"].map(|text| page.html.matches(text).count()), [0, 0, 0, 2]);
    assert!(page.html.contains(include_str!("../../page/three/LICENSE")));
}

#[test]
fn two_runs_open_at_the_tick_that_the_diff_names() {
    let folder = Folder::new();
    folder.write_nudged_runs();
    assert_eq!(folder.json(&["diff", "a.replay", "b.replay"], 1)["tick"], 61);
    for (arguments, first_tick) in [
        (&["a.replay", "b.replay"][..], 0),
        (&["a", "b", "--steps", "70"], 0),
        (&["a", "b.replay"], 0),
        (&["a.replay", "b.replay", "--steps", "10"], 56),
    ] {
        let page = folder.view(arguments);
        let comparison = &page.description["comparison"];
        assert_eq!(
            json!([page.ticks()[0], comparison["tick"], comparison["frame"]]),
            json!([first_tick, 61, 61 - first_tick])
        );
        assert!(comparison["differences"][0][0].as_str().unwrap().starts_with("body 1 (ball"));
        assert!(page.description["pinnedFrames"].as_array().unwrap().contains(&comparison["frame"]));
    }
    assert!(folder.view(&["a", "a.replay"]).printed.ends_with("the two agree\n"));
}

#[test]
fn a_game_s_replays_show_their_snapshots() {
    let folder = Folder::new();
    folder.record_game("a", 1, &[4, 9]);
    folder.record_game("b", 2, &[7, 9]);
    let page = folder.view(&["a", "b"]);
    assert_eq!(page.ticks(), [0, 4, 7, 9]);
    assert_eq!([0, 1].map(|side| page.readings(side)["ticks"].clone()), [json!([0, 4, 4, 9]), json!([0, 0, 7, 9])]);
    let comparison = &page.description["comparison"];
    assert_eq!(
        json!([comparison["tick"], comparison["frame"], comparison["differences"][0][0]]),
        json!([7, 2, "inputs[0]"])
    );
    let note = "only the snapshots of a are shown, since playing it takes the tick code of the game that recorded it";
    assert!(page.description["notes"][0] == note && page.printed.contains(note));
}

#[test]
fn a_replay_that_playing_does_not_reproduce_shows_only_recorded_states() {
    let folder = Folder::new();
    let timeline = json!([{"tick": 10, "op": "set_pose", "body": 0, "position": [1, 0, 0]}]);
    folder.write_scene("scene", json!({"bodies": [{}], "timeline": timeline}));
    let mut scene = detent_scene::load_file(folder.path("scene")).unwrap();
    let attachments = [(SCENE_ATTACHMENT, &scene.attachment()[..])];
    let mut recorder = Recorder::new(Vec::new(), &ReplayInfo::default(), &scene.world, &attachments).unwrap();
    for _ in 0..14 {
        // This skips the timeline.
        scene.world.step();
        recorder.record_tick([], scene.world.checksum()).unwrap();
        if scene.world.tick() == 13 {
            recorder.record_snapshot(&scene.world, &[(SCENE_ATTACHMENT, &scene.attachment())]).unwrap();
        }
    }
    fs::write(folder.path("replay"), recorder.finish().unwrap()).unwrap();
    let page = folder.view(&["replay", "--from", "9"]);
    assert_eq!(page.readings(0)["ticks"], json!([9, 10, 10, 10, 13, 14]));
    assert!(page.printed.contains("another checksum than it recorded at tick 11"), "{}", page.printed);
}

#[test]
fn a_page_gives_up_words_before_motion_to_keep_its_size() {
    let folder = Folder::new();
    let tumbling = |index: u32| {
        let shape = json!({"type": "box", "half_extents": [0.2, 0.3 + f64::from(index) / 99.0, 0.4]});
        json!({"position": [2 * index, 0, 0], "angular_velocity": [1, -2, 3], "colliders": [{"shape": shape}]})
    };
    folder.write_scene("scene", json!({"bodies": (0..30).map(tumbling).collect::<Value>()}));
    let [roomy, tight] = ["30", "1"].map(|size| folder.view(&["scene", "--steps", "300", "--max-size", size]));
    assert!(roomy.tracks[0].as_object().unwrap().values().all(|track| track["stride"] == 1));
    assert!(roomy.html.len() > 1_000_000 && tight.html.len() <= 1_000_000);
    let stride = |name: &str| tight.tracks[0][name]["stride"].as_u64().unwrap();
    assert!(stride("poses") == 1 && stride("words") > 1);
    assert!(tight.printed.contains(&format!("one frame in {} of: words", stride("words"))), "{}", tight.printed);
}

#[test]
fn what_cannot_be_thinned_to_fit_is_refused() {
    let (folder, mut rng) = (Folder::new(), detent_core::math::Rng::new(1));
    let name: String = (0..100_000).map(|_| format!("{:08x}", rng.next_u32())).collect();
    folder.write_scene("scene", json!({"bodies": [{"name": name}]}));
    let message = folder.refusal(&["view", "scene", "--steps", "0", "--max-size", "1"]);
    assert!(message.contains("take 2 MB, which is over --max-size") && folder.file_count() == 1, "{message}");
}

//! Scripts rely on the flags and the JSON fields in `promises.txt`, so a line may join that file but never leave it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

/// Each subcommand, each of its flags, and each word that a flag takes.
fn flags(folder: &Folder) -> Vec<String> {
    let help = folder.output(&["-h"]);
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = listed.map_while(|line| line.split_whitespace().next()).filter(|&command| command != "help");
    let mut found = Vec::new();
    for command in commands {
        for line in folder.output(&[command, "-h"]).lines().filter(|line| line.trim_start().starts_with('-')) {
            let flag = line.split_whitespace().find(|word| word.starts_with("--")).unwrap();
            let words = line.split_once("[possible values: ").map(|(_, words)| words.trim_end_matches(']'));
            found.push(format!("{command} {flag}"));
            found
                .extend(words.into_iter().flat_map(|it| it.split(", ")).map(|word| format!("{command} {flag} {word}")));
        }
    }
    found
}

/// The path to each value that is not `null`, with its type.
fn fields(path: &str, value: &Value) -> Vec<String> {
    let kind = match value {
        // The phases follow the engine's step, and the two sides of a difference are of any type.
        _ if [".phases_ms", "[].a", "[].b"].iter().any(|end| path.ends_with(end)) => "any",
        Value::Object(object) => {
            return object.iter().flat_map(|(key, it)| fields(&format!("{path}.{key}"), it)).collect();
        }
        Value::Array(items) => return items.iter().flat_map(|item| fields(&format!("{path}[]"), item)).collect(),
        Value::Null => return Vec::new(),
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "text",
    };
    vec![format!("{path}: {kind}")]
}

/// Runs that between them have every field of a report.
fn reports(folder: &Folder) -> Vec<Value> {
    let ball = json!([{"shape": {"type": "sphere", "radius": 1}}]);
    let bodies = json!([{"type": "static"}, {"colliders": ball, "game_data": "01"}, {"velocity": [0, -10000, 0]}]);
    let joint = json!({"type": "ball", "bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]], "break_force": 1});
    folder.write_scene("breaking", json!({"game_data": "02", "bodies": bodies, "joints": [joint]}));
    let mut reports = folder.reports("breaking", &["--steps", "2", "--sync-test", "1", "--profile"]);
    reports.extend([YARD, CHARACTER, CAR, RAGDOLL].map(|file| folder.report(file, &["--steps", "30"])));
    reports
}

fn replays(folder: &Folder) -> Vec<Value> {
    folder.record_game("game", 1, &[]);
    folder.record_desync("desync");
    vec![folder.json(&["replay", "game"], 0), folder.json(&["replay", "desync"], 1)]
}

fn diffs(folder: &Folder) -> Vec<Value> {
    for (file, height) in [("a", 1), ("b", 2)] {
        folder.write_scene(file, json!({"bodies": [{"name": "ball", "user_data": 7, "position": [0, height, 0]}]}));
    }
    vec![folder.json(&["diff", "a", "b"], 1)]
}

#[test]
fn every_flag_and_field_is_promised_and_every_promise_is_kept() {
    let folder = Folder::new();
    let mut found = flags(&folder);
    for (command, outputs) in [("run ", reports(&folder)), ("replay ", replays(&folder)), ("diff ", diffs(&folder))] {
        found.extend(outputs.iter().flat_map(|output| fields(command, output)));
    }
    let found: BTreeSet<&str> = found.iter().map(String::as_str).collect();
    let promised: BTreeSet<&str> = include_str!("promises.txt").lines().collect();
    let [gone, new] = [&promised - &found, &found - &promised].map(|lines| Vec::from_iter(lines).join("\n"));
    assert!(gone.is_empty(), "the command no longer has:\n{gone}");
    assert!(new.is_empty(), "add to promises.txt:\n{new}");
}

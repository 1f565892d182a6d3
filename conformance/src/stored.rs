//! The files in `promises/` that every later release must open: one scene, snapshot and replay for each version of
//! their formats. The scenes are written by hand, and the others are a match on the first scene.

use detent_core::math::{Fix128, Vec3};
use detent_core::{CharacterInput, SNAPSHOT_VERSION};
use detent_net::{REPLAY_VERSION, Recorder, ReplayInfo};
use detent_scene::{SCENE_ATTACHMENT, Scene};
use std::fs;
use std::path::{Path, PathBuf};

/// The result of playing or of writing a file.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The tick of the stored snapshot. Some bodies sleep by then, and most of the timeline is still to come.
pub const SNAPSHOT_TICK: u64 = 96;
/// The replay's last tick, which is after the timeline's.
pub const LAST_TICK: u64 = 160;
/// The tick at which the second player joins.
pub const JOINING_TICK: u64 = 40;
/// What the replay says of its game.
pub const GAME_HASH: u64 = 0x0123_4567_89ab_cdef;

/// The stored file of a format, which is `scene`, `snapshot` or `replay`.
pub fn path(format: &str, version: u32) -> PathBuf {
    let extension = if format == "scene" { "json" } else { format };
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../promises/{format}-{version}.{extension}"))
}

/// The match's world at its start.
pub fn level() -> Result<Scene> {
    Ok(detent_scene::load_file(path("scene", 1))?)
}

/// The inputs of the two players.
pub fn inputs(tick: u64) -> [Option<[u8; 1]>; 2] {
    [Some([tick as u8]), (tick >= JOINING_TICK).then_some([(tick % 3) as u8])]
}

/// One tick of the match: the players' bytes add up to a push on the stick of the first character.
pub fn simulate(scene: &mut Scene) -> Result<()> {
    let push: i64 = inputs(scene.world.tick()).into_iter().flatten().map(|[byte]| i64::from(byte)).sum();
    let runner = scene.character_handles().next().ok_or("the scene has no character")?;
    scene.world.set_character_input(runner, &CharacterInput::new(Vec3::Z * Fix128::from_ratio(push, 512)))?;
    Ok(scene.step().map(drop)?)
}

/// Writes the snapshot and the replay of this build's format versions, unless they are stored already.
pub fn write_missing() -> Result<()> {
    let (snapshot, replay) = record()?;
    for (path, bytes) in [(path("snapshot", SNAPSHOT_VERSION), snapshot), (path("replay", REPLAY_VERSION), replay)] {
        if !path.exists() {
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}

/// Plays the match, and gives its snapshot and its replay.
fn record() -> Result<(Vec<u8>, Vec<u8>)> {
    let (mut scene, mut info, mut snapshot) = (level()?, ReplayInfo::default(), Vec::new());
    (info.player_count, info.input_size, info.game_hash) = (2, 1, GAME_HASH);
    let mut recorder = Recorder::new(Vec::new(), &info, &scene.world, &[(SCENE_ATTACHMENT, &scene.attachment())])?;
    for tick in 0..LAST_TICK {
        if tick == SNAPSHOT_TICK {
            snapshot = scene.snapshot()?;
            recorder.record_snapshot(&scene.world, &[(SCENE_ATTACHMENT, &scene.attachment())])?;
        }
        simulate(&mut scene)?;
        let inputs = inputs(tick);
        recorder.record_tick(inputs.iter().map(|input| input.as_ref().map(|it| &it[..])), scene.world.checksum())?;
    }
    Ok((snapshot, recorder.finish()?))
}

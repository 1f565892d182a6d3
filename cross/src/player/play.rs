//! Plays scenes from their start or from a snapshot, and keeps every tick's checksum.

use anyhow::{Context, Result, ensure};
use detent_core::World;
use detent_cross::{Request, Run, Snapshot};

use crate::impacts::Impacts;
use crate::scenes::{self, Scene};

pub fn every_scene(request: &Request) -> Result<Vec<Run>> {
    let scenes = scenes::all(&request.files);
    if let Some(snapshots) = &request.snapshots {
        ensure!(snapshots.len() == scenes.len(), "{} snapshots came for {} scenes", snapshots.len(), scenes.len());
    }
    let play = |(index, scene): (usize, &Scene)| {
        let run = match &request.snapshots {
            Some(snapshots) => resume(scene, &snapshots[index], request),
            None => play_from_start(scene, request),
        };
        run.with_context(|| format!("scene {}", scene.name))
    };
    scenes.iter().enumerate().map(play).collect()
}

fn play_from_start(scene: &Scene, request: &Request) -> Result<Run> {
    let mut built = (scene.build)()?;
    let mut impacts = Impacts::new(&built.world)?;
    // The snapshot comes from the first half, so that a resumed run has at least as long in which to go astray.
    let watch = |world: &World| if world.tick() <= scene.ticks / 2 { impacts.watch(world) } else { Ok(()) };
    let run = play_to_end(scene, &mut built, request, watch)?;
    Ok(Run { snapshot: Some(impacts.snapshot()?), ..run })
}

fn resume(scene: &Scene, snapshot: &Snapshot, request: &Request) -> Result<Run> {
    // Only the timeline is kept of what is built here. It follows the tick of whichever world it is given.
    let mut built = (scene.build)()?;
    built.world = World::default();
    built.world.load_snapshot(&snapshot.bytes)?;
    play_to_end(scene, &mut built, request, |_| Ok(()))
}

fn play_to_end(
    scene: &Scene,
    built: &mut detent_scene::Scene,
    request: &Request,
    mut after_step: impl FnMut(&World) -> Result<()>,
) -> Result<Run> {
    built.world.set_simd(request.simd);
    built.world.set_thread_count(request.threads)?;
    let first_tick = built.world.tick();
    let mut checksums = vec![built.world.checksum()];
    for tick in first_tick..scene.ticks {
        (scene.before_step)(&mut built.world).with_context(|| format!("after tick {tick}"))?;
        built.step()?;
        checksums.push(built.world.checksum());
        after_step(&built.world)?;
    }
    let (lanes, threads) = (built.world.lanes().into(), built.world.thread_count());
    Ok(Run { scene: scene.name.into(), lanes, threads, first_tick, checksums, snapshot: None })
}

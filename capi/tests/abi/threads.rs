//! Calls that overlap. To be sure of an overlap, a test holds a world as a shim does while another thread calls.

use crate::calls::vec3;
use crate::scene::Scene;
use detent::api::*;
use detent::registry;
use detent_core::World;
use std::thread;

fn on_another_thread(work: impl FnOnce() + Send) -> detent::error::Result<()> {
    thread::scope(|scope| scope.spawn(work).join().unwrap());
    Ok(())
}

#[test]
fn a_read_admits_other_reads_and_no_write() {
    let scene = Scene::new();
    let overlap = || {
        scene.assert_unchanged();
        ok!(detent_world_save_checkpoint(scene.world, scene.checkpoint));
        refused!(detent_world_step(scene.world) -> out, BUSY, "the world is busy");
    };
    registry::read(scene.world, |_: &World| on_another_thread(overlap)).unwrap();
    scene.assert_unchanged();
}

#[test]
fn a_write_admits_only_calls_on_other_worlds() {
    let (scene, other) = (Scene::new(), Scene::new());
    let overlap = || {
        refused!(detent_world_get_tick(scene.world) -> out, BUSY, "the world is busy");
        refused!(detent_body_apply_impulse(scene.world, scene.body, &vec3(1, 0, 0)), BUSY, "the world is busy");
        get!(detent_world_step(other.world));
    };
    registry::write(scene.world, |_: &mut World| on_another_thread(overlap)).unwrap();
    scene.assert_unchanged();
}

#[test]
fn a_world_that_is_destroyed_during_a_call_lasts_until_its_end() {
    let scene = Scene::new();
    let tick = registry::write(scene.world, |world: &mut World| {
        on_another_thread(|| ok!(detent_world_destroy(scene.world)))?;
        world.step();
        Ok(world.tick())
    });
    assert_eq!(tick.unwrap(), 1);
    refused!(detent_world_step(scene.world) -> out, STALE_HANDLE, "world");
}

#[test]
fn racing_steps_each_happen_whole_or_not_at_all() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let race = || (0..300).map(|_| status!(detent_world_step(scene.world, &mut DetentWarnings(0)))).collect::<Vec<_>>();
    let statuses =
        thread::scope(|scope| [(); 4].map(|()| scope.spawn(race)).map(|racer| racer.join().unwrap())).concat();
    assert_eq!(statuses.iter().find(|status| ![DetentStatus::OK, DetentStatus::BUSY].contains(status)), None);
    twin.step_many(statuses.iter().filter(|&&status| status == DetentStatus::OK).count() as u32);
    scene.assert_matches(&twin);
}

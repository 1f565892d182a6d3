//! A panic becomes a status, and poisons what it touched. No input causes one, so the tests stand in for a shim.

use crate::calls::assert_refused;
use crate::scene::Scene;
use detent::api::DetentStatus;
use detent::{boundary, registry};
use detent_core::World;

fn assert_only_destroy_works(scene: &Scene) {
    refused!(detent_world_step(scene.world) -> out, POISONED, "the world is poisoned");
    refused!(detent_world_get_checksum(scene.world) -> out, POISONED, "the world is poisoned");
    refused!(detent_world_restore_checkpoint(scene.world, scene.checkpoint), POISONED, "the world is poisoned");
    ok!(detent_world_destroy(scene.world));
}

#[test]
fn a_panic_in_a_write_poisons_that_world_alone() {
    let (scene, other) = (Scene::new(), Scene::new());
    let status =
        boundary::call("step", || registry::write(scene.world, |world: &mut World| panic!("at tick {}", world.tick())));
    assert_refused(status, DetentStatus::INTERNAL_ERROR, "step: Detent has a bug, and panicked: at tick 0");
    assert_only_destroy_works(&scene);
    ok!(detent_world_restore_checkpoint(other.world, scene.checkpoint));
    other.assert_unchanged();
}

#[test]
fn a_panic_in_a_read_poisons_too() {
    let scene = Scene::new();
    let status = boundary::call("read", || registry::read(scene.world, |_: &World| panic!("a broken invariant")));
    assert_refused(status, DetentStatus::INTERNAL_ERROR, "a broken invariant");
    assert_only_destroy_works(&scene);
}

//! What becomes of contacts: filters, materials, hooks, events, triggers and sleep.

mod events;
mod filters;
mod hooks;
mod materials;
mod one_way;
mod sleep;
mod triggers;

use crate::rig::*;
use EventType::*;

/// A world with sleep on, and a floor.
fn yard() -> (World, BodyHandle) {
    let mut world = under_test(World::default());
    let floor = floors()[0].add(&mut world);
    (world, floor)
}

/// A cube of 1 m and 1,000 kg that rests on others like it.
fn block(x: f64, level: u32) -> Part {
    dynamic(cube(1.0)).at([x, 0.5 + f64::from(level), 0.0])
}

fn edit(world: &mut World, body: BodyHandle, change: impl FnOnce(&mut ColliderDef)) {
    let collider = world.only_collider(body);
    let mut def = world.collider_def(collider).unwrap();
    change(&mut def);
    world.set_collider_def(collider, &def).unwrap();
}

/// Steps, and gathers the events.
fn events_of(world: &mut World, ticks: u32) -> Vec<Event> {
    let mut step = |_| {
        assert_eq!(world.step(), Warnings::empty());
        world.events().collect::<Vec<_>>()
    };
    (0..ticks).flat_map(&mut step).collect()
}

fn types_of(world: &mut World, ticks: u32) -> Vec<EventType> {
    events_of(world, ticks).iter().map(|event| event.event_type).collect()
}

//! What has been spawned. The world's `user_data` is the only record, so it rewinds and reaches late joiners.

use detent_core::World;

use crate::keys;

/// The instances that have a body or a force field in a world, in rising order. It looks through all of those.
pub fn instances(world: &World) -> Vec<u64> {
    let bodies = world.bodies().flat_map(|body| world.body_user_data(body));
    let fields = world.fields().flat_map(|field| world.field_user_data(field));
    let mut found: Vec<u64> = bodies.chain(fields).filter_map(keys::instance).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// Removes all that is left of the instance that a key belongs to, and says whether there was anything. Its materials
/// stay, for the next instance.
pub fn despawn(world: &mut World, key: u64) -> bool {
    let Some(instance) = keys::instance(key) else {
        return false;
    };
    let belongs = |user_data: detent_core::Result<u64>| user_data.ok().and_then(keys::instance) == Some(instance);
    let bodies: Vec<_> = world.bodies().filter(|&it| belongs(world.body_user_data(it))).collect();
    let fields: Vec<_> = world.fields().filter(|&it| belongs(world.field_user_data(it))).collect();
    let clips: Vec<_> = world.clips().filter(|&it| belongs(world.clip_user_data(it))).collect();
    // Every other kind of part goes with its body.
    let removal = (fields.iter().try_for_each(|&it| world.remove_field(it)))
        .and_then(|()| bodies.iter().try_for_each(|&it| world.remove_body(it)))
        .and_then(|()| clips.iter().try_for_each(|&it| world.remove_clip(it)));
    removal.expect("the handles have just been listed");
    bodies.len() + fields.len() + clips.len() > 0
}

use super::*;

/// Whether a block rests on a floor, once each has these layers, mask and group.
fn rests(filters: [(u64, u64, i32); 2], ticks_before: u32) -> bool {
    let (mut world, floor) = yard();
    let body = block(0.0, 0).add(&mut world);
    world.step_many(ticks_before);
    for (body, filter) in [floor, body].into_iter().zip(filters) {
        edit(&mut world, body, |def| (def.layers, def.mask, def.group) = filter);
    }
    world.step();
    world.velocity(body)[1] > -G / 120.0
}

#[test]
fn layers_masks_and_groups_take_effect_at_the_next_step() {
    const ALL: u64 = u64::MAX;
    for ticks in [0, 5, 90] {
        assert!(rests([(1 << 63, 4, 0), (6, 1 << 63, 0)], ticks));
        assert!(!rests([(1, ALL, 0), (1, 2, 0)], ticks));
        assert!(!rests([(1, 2, 0), (1, ALL, 0)], ticks));
        assert!(!rests([(0, ALL, 0), (1, ALL, 0)], ticks));
        assert!(!rests([(1, ALL, -3), (1, ALL, -3)], ticks));
        assert!(rests([(1, ALL, -3), (1, ALL, -4)], ticks));
        assert!(rests([(1, 0, 3), (1, 0, 3)], ticks));
        assert!(!rests([(1, 0, 3), (1, 0, 4)], ticks));
    }
}

#[test]
fn an_ignored_pair_passes_until_it_is_restored_or_removed() {
    for by_collider in [false, true] {
        let (mut world, floor) = yard();
        let [ghost, solid] = [0.0, 3.0].map(|x| block(x, 0).add(&mut world));
        let ignore = |world: &mut World, body, ignored| match by_collider {
            true => world.set_colliders_ignored(world.only_collider(body), world.only_collider(floor), ignored),
            false => world.set_bodies_ignored(body, floor, ignored),
        };
        world.run(1.0);
        ignore(&mut world, ghost, true).unwrap();
        assert_eq!(world.are_bodies_ignored(floor, ghost), Ok(!by_collider));
        world.run(0.2);
        assert!(world.position(ghost)[1] < 0.35 && world.position(solid)[1] > 0.49);
        ignore(&mut world, ghost, false).unwrap();
        world.run(1.0);
        assert_near(world.position(ghost)[1], 0.5, 0.005);

        ignore(&mut world, ghost, true).unwrap();
        world.remove_body(ghost).unwrap();
        let heir = block(0.0, 0).add(&mut world);
        world.run(0.5);
        assert_near(world.position(heir)[1], 0.5, 0.005);
        assert!(ignore(&mut world, floor, true).unwrap_err().to_string().contains("two different"));
    }
}

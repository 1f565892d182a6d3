//! The same bits after a restore, on any number of threads, and in any order of fields.

use super::*;
use detent_samples::forgery::{HASH_SIZE, reseal};

/// Bodies of every shape, far enough apart not to touch at first, and fields for them.
fn crowd(body_count: usize, field_count: usize) -> (World, Vec<FieldDef>) {
    let (mut world, mut rng, shapes) = (earth(), Rng::new(5), movable_shapes(0.2));
    let add = |index: usize| {
        let place = [index % 8, index / 64, index / 8 % 8].map(|cell| cell as f64 * 1.5 - 5.0);
        dynamic(shapes[index % shapes.len()].1.clone()).at(place).add(&mut world)
    };
    let bodies: Vec<BodyHandle> = (0..body_count).map(add).collect();
    (world, (0..field_count).map(|_| random_field(&mut rng, false, &bodies)).collect())
}

fn stormy(body_count: usize, field_count: usize) -> World {
    let (mut world, defs) = crowd(body_count, field_count);
    defs.iter().for_each(|def| _ = world.create_field(def).unwrap());
    world
}

#[test]
fn a_checkpoint_and_a_snapshot_bring_back_explosions_and_gusts() {
    let mut world = stormy(24, 60);
    world.step_many(7);
    let blast = add(&mut world, explosion(3.0, FieldMode::Acceleration, Falloff::Linear, 30.0));
    let (checkpoint, snapshot) = (world.checkpoint(), world.snapshot().unwrap());
    world.step_many(20);
    let checksum = world.checksum();
    world.fields().collect::<Vec<_>>().into_iter().for_each(|field| world.remove_field(field).unwrap());
    world.restore_checkpoint(&checkpoint);
    let mut loaded = World::default();
    loaded.load_snapshot(&snapshot).unwrap();
    for world in [&mut world, &mut loaded] {
        assert!(world.contains_field(blast));
        (0..20).for_each(|_| _ = world.step());
        assert_eq!(world.checksum(), checksum);
    }
}

#[test]
fn threads_and_the_order_of_fields_change_no_bit() {
    let (mut one, mut two, (mut reversed, defs)) = (stormy(512, 30), stormy(512, 30), crowd(512, 30));
    if HAS_THREADS {
        two.set_thread_count(2).unwrap();
    }
    defs.iter().rev().for_each(|def| _ = reversed.create_field(def).unwrap());
    [&mut one, &mut two, &mut reversed].into_iter().for_each(|world| _ = world.step_many(10));
    assert_eq!(one.checksum(), two.checksum());
    one.bodies().for_each(|body| assert_eq!(one.state(body), reversed.state(body)));
}

#[test]
fn a_forged_field_is_refused_or_is_one_that_the_api_could_have_made() {
    let (mut world, mut rng) = (earth(), Rng::new(7));
    let body = dynamic(cube(1.0)).add(&mut world);
    while world.field_count() < 8 {
        let mut def = random_field(&mut rng, false, &[]);
        def.bodies = (world.field_count() % 3 == 0).then(|| vec![body]);
        let kind = std::mem::discriminant(&def.field_type);
        if world.fields().all(|field| std::mem::discriminant(&world.field_def(field).unwrap().field_type) != kind) {
            world.create_field(&def).unwrap();
        }
    }
    let snapshot = world.snapshot().unwrap();
    let start = snapshot.windows(12).position(|name| name == b"force fields").unwrap();
    let (end, mut refused) = (snapshot.len() - HASH_SIZE, 0);
    for (index, mask) in (start..end).flat_map(|index| [(index, 0x02), (index, 0x80)]) {
        let mut forged = snapshot.clone();
        forged[index] ^= mask;
        reseal(&mut forged);
        if world.load_snapshot(&forged).is_err() {
            refused += 1;
            continue;
        }
        let checksum = world.checksum();
        world.fields().collect::<Vec<_>>().into_iter().for_each(|field| edit(&mut world, field, |_| ()));
        assert_eq!(world.checksum(), checksum);
        world.step_many(2);
    }
    assert!(refused > (end - start) / 2);
}

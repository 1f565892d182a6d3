use crate::rig::*;
use detent_samples::forgery::{HASH_SIZE, reseal};

/// After the signature and the format version.
const SEMANTICS_ID_AT: usize = 16;

/// A small world with contacts, a mesh, joints, a pending force, a pending edit, a free slot and the game's bytes.
fn busy_world() -> World {
    let mut world = earth();
    fixed(grid(2, 3.0, |_, _| 0.0)).add(&mut world);
    let shapes = [(cube(1.0), 0.5), (capsule(0.2, 0.3), 1.5), (sphere(0.5), 2.5), (sphere(0.1), 9.0)];
    let bodies = shapes.map(|(shape, height)| dynamic(shape).at([0.0, height, 0.0]).add(&mut world));
    world.create_joint(&JointDef::ball([bodies[0], bodies[2]], [Vec3::Y, -Vec3::Y])).unwrap();
    world.run(0.2);
    world.remove_body(bodies[3]).unwrap();
    world.apply_force(bodies[0], Vec3::X).unwrap();
    world.set_game_data(b"score").unwrap();
    world.set_body_game_data(bodies[1], b"health").unwrap();
    world
}

/// A sleeper on a kinematic floor and in a trigger, one that was just woken, materials, an ignored pair and events.
fn sleepy_world() -> World {
    let mut world = World::default();
    world.set_material(1, &Material::default()).unwrap();
    world.set_material_pair(0, 1, &MaterialPair::default()).unwrap();
    kinematic(cuboid([5.0, 0.5, 1.0])).add(&mut world);
    let bodies = [0.0, 3.0].map(|x| dynamic(sphere(0.5)).at([x, 1.0, 0.0]).add(&mut world));
    let mut trigger = fixed(sphere(0.5)).at([0.0, 1.5, 0.0]);
    trigger.collider.sensor = true;
    trigger.add(&mut world);
    world.set_bodies_ignored(bodies[0], bodies[1], true).unwrap();
    world.run(0.5);
    assert_eq!((world.awake_body_count(), world.events().len()), (1, 2));
    world.wake_body(bodies[1]).unwrap();
    world
}

#[test]
fn a_truncated_or_altered_snapshot_is_refused_and_leaves_the_world_as_it_was() {
    let snapshot = busy_world().snapshot().unwrap();
    let mut world = playground(5);
    let checksum = world.checksum();
    for index in 0..snapshot.len() {
        let mut altered = snapshot.clone();
        altered[index] ^= 1 << (index % 8);
        for bytes in [&snapshot[..index], &altered[..]] {
            assert!(matches!(world.load_snapshot(bytes), Err(Error::InvalidSnapshot(_))));
        }
    }
    assert!(world.load_snapshot(&[&snapshot[..], &[0]].concat()).is_err());
    assert_eq!(world.checksum(), checksum);
}

#[test]
fn a_forged_snapshot_is_refused_or_steps_safely() {
    forge_each_byte(&busy_world().snapshot().unwrap());
}

#[test]
fn forged_sleepers_and_tables_are_refused_or_step_safely() {
    forge_each_byte(&sleepy_world().snapshot().unwrap());
}

#[test]
fn under_another_semantics_id_sleepers_sleep_on_and_know_their_support() {
    let (original, mut loaded) = (sleepy_world(), World::default());
    let mut snapshot = original.snapshot().unwrap();
    snapshot[SEMANTICS_ID_AT..][..4].copy_from_slice(&(SEMANTICS_ID + 1).to_le_bytes());
    reseal(&mut snapshot);
    loaded.load_snapshot(&snapshot).unwrap();
    assert!(loaded.differences(&original).iter().all(|difference| difference.field.starts_with("internal.")));
    let [floor, sleeper] = [0, 1].map(|index| loaded.bodies().nth(index).unwrap());
    loaded.step();
    assert_eq!((loaded.is_sleeping(sleeper), loaded.state(sleeper)), (Ok(true), original.state(sleeper)));
    loaded.remove_body(floor).unwrap();
    assert_eq!(loaded.is_sleeping(sleeper), Ok(false));
}

#[test]
fn forged_geometry_is_refused_or_steps_safely() {
    let mut world = earth();
    let field = HeightField::with_cells(3, 2, &[Fix128::ZERO; 6], [Fix128::TWO; 2], &[false, true], &[1, 2]).unwrap();
    fixed(Shape::HeightField(field)).add(&mut world);
    let body = dynamic(hull(&[[0.0; 3], [0.5, 0.0, 0.0], [0.0, 0.5, 0.0], [0.0, 0.0, 0.5]])).add(&mut world);
    for shape in [tapered_cylinder(0.2, 0.1, 0.3), torus(0.3, 0.1)] {
        world.create_collider(body, &ColliderDef::new(shape)).unwrap();
    }
    forge_each_byte(&world.snapshot().unwrap());
}

pub fn forge_each_byte(snapshot: &[u8]) {
    let (mut world, mut refused) = (World::default(), 0);
    for index in 0..snapshot.len() - HASH_SIZE {
        for mask in [0x01, 0x40, 0xff] {
            let mut forged = snapshot.to_vec();
            forged[index] ^= mask;
            reseal(&mut forged);
            let checksum = world.checksum();
            if world.load_snapshot(&forged).is_err() {
                refused += 1;
                assert_eq!(world.checksum(), checksum);
                continue;
            }
            world.step_many(2);
            world.load_snapshot(&world.snapshot().unwrap()).unwrap_or_else(|error| panic!("byte {index}: {error}"));
            dynamic(sphere(1.0)).add(&mut world);
            world.bodies().collect::<Vec<_>>().into_iter().for_each(|body| world.remove_body(body).unwrap());
            world.step();
        }
    }
    assert!(refused > snapshot.len() / 2);
}

#[test]
fn under_another_semantics_id_what_the_user_made_still_loads() {
    let mut original = busy_world();
    let mut snapshot = original.snapshot().unwrap();
    snapshot[SEMANTICS_ID_AT..][..4].copy_from_slice(&(SEMANTICS_ID + 1).to_le_bytes());
    reseal(&mut snapshot);
    let mut loaded = World::default();
    loaded.load_snapshot(&snapshot).unwrap();
    assert_eq!((loaded.tick(), loaded.settings(), loaded.joint_count()), (original.tick(), original.settings(), 1));
    original.bodies().for_each(|body| assert_eq!(loaded.body_def(body), original.body_def(body)));
    assert!(loaded.differences(&original).iter().all(|difference| difference.field.starts_with("internal.")));
    original.run(0.3);
    loaded.run(0.3);
    original.bodies().for_each(|body| assert_near_vector(loaded.state(body).position, original.position(body), 0.005));
}

#[test]
fn a_newer_format_is_refused_by_its_version() {
    let mut snapshot = earth().snapshot().unwrap();
    snapshot[SEMANTICS_ID_AT - 4] = 9;
    reseal(&mut snapshot);
    assert!(earth().load_snapshot(&snapshot).unwrap_err().to_string().contains("version 9"));
}

#[test]
fn attachments_come_back_and_are_no_part_of_the_world() {
    let world = busy_world();
    let snapshot = world.snapshot_with_attachments(&[("bodies", b"mine"), ("empty", b"")]).unwrap();
    assert_eq!(snapshot_attachment(&snapshot, "bodies"), Ok(Some(b"mine".to_vec())));
    assert_eq!(snapshot_attachment(&snapshot, "colliders"), Ok(None));
    let mut loaded = World::default();
    let attachments = loaded.load_snapshot_with_geometry(&snapshot, &GeometryLibrary::default()).unwrap();
    assert_eq!(attachments, Attachments::from([("bodies".into(), b"mine".into()), ("empty".into(), vec![])]));
    assert_eq!((loaded.checksum(), loaded.snapshot()), (world.checksum(), world.snapshot()));
    assert!(world.snapshot_with_attachments(&[("twice", b""), ("twice", b"")]).is_err());
}

#[test]
fn geometry_can_be_left_to_its_hashes_and_is_named_when_it_is_missing() {
    let (mut world, shapes) = (earth(), [grid(40, 1.0, |_, _| 0.0), grid(30, 1.0, |_, _| 1.0)]);
    let hashes = shapes.clone().map(|shape| if let Shape::Mesh(mesh) = shape { mesh.hash() } else { unreachable!() });
    for shape in &shapes {
        fixed(shape.clone()).add(&mut world);
    }
    let (lean, mut library, mut loaded) =
        (world.snapshot_without_geometry().unwrap(), GeometryLibrary::default(), earth());
    assert!(lean.len() < 2_000 && world.snapshot().unwrap().len() > 100_000);
    assert!(snapshot_omitted_geometry(&lean).unwrap().into_iter().eq(world.geometry().hashes()));

    library.insert(&shapes[0]);
    let error = loaded.load_snapshot_with_geometry(&lean, &library).unwrap_err();
    assert_eq!((&error, loaded.body_count()), (&Error::MissingGeometry(vec![hashes[1]]), 0));
    assert!(error.to_string().contains(&format!("mesh {:02x}{:02x}", hashes[1][0], hashes[1][1])), "{error}");

    // One that embeds what the library lacks loads, and then the world has all that the lean one needs.
    loaded.load_snapshot_with_geometry(&world.snapshot_without(&library, &[]).unwrap(), &library).unwrap();
    loaded.step();
    loaded.load_snapshot(&lean).unwrap();
    assert_eq!(loaded.checksum(), world.checksum());
}

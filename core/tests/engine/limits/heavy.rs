//! The limits that take minutes or gigabytes to reach.

use super::*;
use detent_core::limits::*;

/// Makes objects until it is refused for want of room for a `kind`. `count` must then be at the limit.
fn filled(
    mut world: World,
    kind: &'static str,
    count: fn(&World) -> usize,
    create: impl Fn(&mut World, f64) -> Result<()>,
) -> World {
    for index in count(&world) as u32..MAX_OBJECTS {
        create(&mut world, index.into()).unwrap();
    }
    let checksum = world.checksum();
    assert_eq!(create(&mut world, 0.0), Err(Error::Full(kind)));
    assert_eq!((count(&world), world.checksum()), (MAX_OBJECTS as usize, checksum));
    world
}

/// A place of its own for each object, in rows of 2,048 m.
fn spot(index: f64) -> Vec3 {
    vector([index % 2_048.0, 0.0, (index / 2_048.0).floor()])
}

/// As [`spot`], with room for a car.
fn wide_spot(index: f64) -> Vec3 {
    spot(index) * fix(8.0)
}

/// A world whose ground is of one collider on one body.
fn with_ground() -> World {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    world
}

fn ball_at(world: &mut World, position: Vec3) -> Result<BodyHandle> {
    let body = world.create_body(&BodyDef::new(BodyType::Dynamic, position))?;
    world.create_collider(body, &ColliderDef::new(sphere(0.5))).map(|_| body)
}

#[test]
#[ignore = "heavy"]
fn bodies() {
    let mut world = filled(with_ground(), "body", World::body_count, |world, index| {
        ball_at(world, wide_spot(index) + vector([0.0, 0.5, 0.0])).map(drop)
    });
    assert_eq!(world.step_many(2), Warnings::empty());
    assert!(world.moving_bodies().all(|ball| (world.position(ball)[1] - 0.5).abs() < 1e-3));
    assert_goes_on(world);
}

/// Each takes a collider, so there is none left for a ground.
#[test]
#[ignore = "heavy"]
fn characters() {
    assert_goes_on(filled(World::default(), "collider", World::character_count, |world, index| {
        world.create_character(&CharacterDef::new(wide_spot(index))).map(drop)
    }));
}

#[test]
#[ignore = "heavy"]
fn vehicles() {
    assert_goes_on(filled(World::default(), "body", World::vehicle_count, |world, index| {
        let chassis = ball_at(world, wide_spot(index))?;
        world.create_vehicle(&world.car_def(chassis, -Vec3::Z, Vec3::Y)?).map(drop)
    }));
}

#[test]
#[ignore = "heavy"]
fn ragdolls() {
    let one_bone = RagdollDef::new(vec![BoneDef::new(None, Vec3::Y, ColliderDef::new(sphere(0.5)))]);
    assert_goes_on(filled(World::default(), "ragdoll", World::ragdoll_count, |world, index| {
        world.create_ragdoll(&changed(one_bone.clone(), |def| def.position = wide_spot(index))).map(drop)
    }));
}

#[test]
#[ignore = "heavy"]
fn colliders() {
    let mut world = World::default();
    let level = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap();
    dynamic(cube(3.0)).at([9.0, 2.0, 9.0]).add(&mut world);
    assert_goes_on(filled(world, "collider", World::collider_count, |world, index| {
        world.create_collider(level, &changed(ColliderDef::new(cube(1.0)), |def| def.position = spot(index))).map(drop)
    }));
}

#[test]
#[ignore = "heavy"]
fn joints() {
    let mut world = World::default();
    let bodies: Vec<_> = (0..4_096).map(|_| world.create_body(&BodyDef::default()).unwrap()).collect();
    let mut world = filled(world, "joint", World::joint_count, |world, index| {
        let first = index as usize % 2_048;
        let joint = JointDef::ball([bodies[first], bodies[2_048 + first]], [Vec3::ZERO; 2]);
        world.create_joint(&joint).map(drop)
    });
    assert_eq!((world.step_many(2), world.counters().awake_islands), (Warnings::empty(), 2_048));
    assert_goes_on(world);
}

#[test]
#[ignore = "heavy"]
fn fields() {
    let mut world = World::default();
    dynamic(cube(1.0)).add(&mut world);
    assert_goes_on(filled(world, "field", World::field_count, |world, index| {
        let mut field = FieldDef::new(FieldType::wind(Vec3::X));
        (field.position, field.region) = (spot(index), FieldRegion::Sphere { radius: Fix128::ONE });
        world.create_field(&field).map(drop)
    }));
}

#[test]
#[ignore = "heavy"]
fn clips() {
    let clip = clip_of(Fix128::ONE, 1);
    assert_goes_on(filled(World::default(), "clip", World::clip_count, |world, _| world.create_clip(&clip).map(drop)));
}

/// Rolling ground of 2,049 by 2,049 heights.
fn height(index: u32) -> Fix128 {
    Fix128::from_ratio((index % 7 + index / 2_049 % 5).into(), 100)
}

#[test]
#[ignore = "heavy"]
fn triangles_and_vertices() {
    let mesh = |stage: &mut Stage, vertices: u32, triangles: u32| {
        let vertex = |index: u32| Vec3::new((index % 2_049).into(), height(index), (index / 2_049).into());
        let corners = (0..).filter(|index| index % 2_049 != 2_048);
        let halves = corners.flat_map(|at: u32| [[at, at + 2_049, at + 1], [at + 1, at + 2_049, at + 2_050]]);
        let triangles: Vec<_> = halves.take(triangles as usize).collect();
        stage.scenery(Shape::Mesh(Mesh::new(&(0..vertices).map(vertex).collect::<Vec<_>>(), &triangles)?))
    };
    assert_most(MAX_MESH_SIZE, "triangles", |stage, count| mesh(stage, MAX_MESH_SIZE, count));
    assert_most(MAX_MESH_SIZE, "vertices", |stage, count| mesh(stage, count, 2));
}

#[test]
#[ignore = "heavy"]
fn height_field_cells() {
    assert_most(MAX_HEIGHT_FIELD_CELLS, "cells", |stage, cells| {
        // One more than the limit is 5 times 838,861.
        let across = if cells == MAX_HEIGHT_FIELD_CELLS { 2_048 } else { 5 };
        let (columns, rows) = (across + 1, cells / across + 1);
        let heights: Vec<_> = (0..columns * rows).map(height).collect();
        stage.scenery(Shape::HeightField(HeightField::new(columns, rows, &heights, [fix(0.02); 2])?))
    });
}

#[test]
#[ignore = "heavy"]
fn hull_points() {
    assert_most(MAX_HULL_POINTS, "points", |stage, count| {
        let mut rng = Rng::new(1);
        let hull = Hull::new(&(0..count).map(|_| rng.unit_vector()).collect::<Vec<_>>())?;
        stage.collider(|def| def.shape = Shape::Hull(hull))
    });
}

#[test]
#[ignore = "heavy"]
fn keyframes() {
    assert_most(MAX_KEYFRAMES, "keyframes", |stage, count| stage.play(&clip_of(fix(1_000.0), count)));
}

#[test]
#[ignore = "heavy"]
fn rays() {
    assert_most(MAX_RAYS, "rays", |stage, count| {
        let down = |index: u32| Ray::new(spot(index.into()) + vector([20.0, 5.0, 0.0]), -Vec3::Y);
        let hits = stage.world.cast_rays(&(0..count).map(down).collect::<Vec<_>>(), &QueryFilter::default())?;
        assert_eq!(hits.iter().flatten().filter(|hit| hit.distance == fix(5.0)).count(), count as usize);
        Ok(())
    });
    assert_most(MAX_RAYS, "columns", |stage, count| {
        let hits = stage.world.scan_lidar(stage.body, &Lidar::ring(count), &QueryFilter::default())?;
        assert_eq!(hits.len(), count as usize);
        Ok(())
    });
}

#[test]
#[ignore = "heavy"]
fn ring_capacity() {
    assert_most(MAX_RING_CAPACITY, "capacity", |_, capacity| {
        let (mut ring, mut world) = (CheckpointRing::new(capacity)?, space());
        let body = dynamic(sphere(1.0)).moving([60.0, 0.0, 0.0]).add(&mut world);
        for _ in 0..=capacity {
            ring.save(&world);
            world.step();
        }
        assert!(ring.restore(&mut world, 0).is_err());
        ring.restore(&mut world, 1).map(|()| assert_near(world.position(body)[0], 1.0, 1e-9))
    });
}

/// An attachment makes up the size. Pages of zeros take no memory until they are written.
#[test]
#[ignore = "heavy"]
fn snapshot_bytes() {
    let (world, zeros) = (Stage::new().world, vec![0; MAX_SNAPSHOT_BYTES as usize + 1]);
    let padded = |size: usize| world.snapshot_with_attachments(&[("padding", &zeros[..size])]);
    let room = MAX_SNAPSHOT_BYTES as usize - padded(0).unwrap().len();
    let mut loaded = World::default();
    for refusal in [padded(room + 1).map(drop), padded(zeros.len()).map(drop), loaded.load_snapshot(&zeros)] {
        assert!(refusal.unwrap_err().to_string().contains("larger than 4294967295 bytes"));
    }
    let largest = padded(room).unwrap();
    loaded.load_snapshot(&largest).unwrap();
    assert_eq!((largest.len() as u64, loaded.checksum()), (MAX_SNAPSHOT_BYTES, world.checksum()));
}

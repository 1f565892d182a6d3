//! Each function on worlds, shapes, bodies, colliders and joints does what the engine's does.

use crate::calls::{assert_same, fix, vec3};
use crate::scene::{Scene, create_body, engine_handle};
use bytemuck::{cast, cast_slice};
use detent::api::*;
use detent_core::math::{Fix128, Mat3, Pose, Rng, Vec3};
use detent_core::{
    AxisLocks, BodyDef, BodyType, ColliderDef, ColliderHandle, JointDef, JointHandle, Mesh, Settings, Shape, World,
};

/// A rotation that normalising leaves as it is.
fn half_turn() -> DetentQuat {
    DetentQuat { y: fix("1"), ..bytemuck::Zeroable::zeroed() }
}

#[test]
fn a_world_steps_and_resets() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    assert_eq!(get!(detent_world_step(scene.world)), twin.step().into());
    assert_eq!(get!(detent_world_step_many(scene.world, 59)), twin.step_many(59).into());
    assert_eq!(get!(detent_world_get_tick(scene.world)), 60);
    scene.assert_matches(&twin);
    ok!(detent_world_reset(scene.world));
    scene.assert_matches(&World::default());
}

#[test]
fn a_step_reports_its_warnings() {
    let scene = Scene::new();
    let body = create_body(scene.world, DetentBodyType::DYNAMIC, vec3(0, 0, 0));
    ok!(detent_body_set_velocity(scene.world, body, &vec3(0, -20_000, 0)));
    assert_eq!(get!(detent_world_step(scene.world)), DetentWarnings::SPEED);
    assert_eq!(get!(detent_world_get_warnings(scene.world)), DetentWarnings::SPEED);
}

#[test]
fn every_setting_arrives() {
    let (scene, mut twin, mut expected) = (Scene::new(), Scene::twin(), Settings::default());
    let settings = DetentSettings {
        tick_rate: 30,
        gravity: vec3(1, 2, 3),
        seed: 9,
        substeps: 7,
        sleep: false.into(),
        ..Default::default()
    };
    (expected.tick_rate, expected.gravity, expected.seed) = (30, Vec3::from_ints(1, 2, 3), 9);
    (expected.substeps, expected.sleep) = (7, false);
    ok!(detent_world_set_settings(scene.world, &settings));
    twin.set_settings(&expected).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_world_get_settings(scene.world)), settings);
    assert_eq!(get!(detent_world_get_law_id(scene.world)).bytes, twin.law_id());
}

#[test]
fn shapes_read_back() {
    let sphere = get!(detent_shape_create_sphere(fix("1")));
    let capsule = get!(detent_shape_create_capsule(fix("2"), fix("3")));
    let cuboid = get!(detent_shape_create_box(&vec3(4, 5, 6)));
    let plane = get!(detent_shape_create_plane(&vec3(7, 8, 9)));
    let types = [DetentShapeType::SPHERE, DetentShapeType::CAPSULE, DetentShapeType::BOX, DetentShapeType::PLANE];
    assert_eq!([sphere, capsule, cuboid, plane].map(|shape| get!(detent_shape_get_type(shape))), types);
    assert_eq!([sphere, capsule].map(|shape| get!(detent_shape_get_radius(shape))), [fix("1"), fix("3")]);
    assert_eq!(get!(detent_shape_get_half_height(capsule)), fix("2"));
    assert_eq!(get!(detent_shape_get_half_extents(cuboid)), vec3(4, 5, 6));
    assert_eq!(get!(detent_shape_get_normal(plane)), vec3(7, 8, 9));
}

#[test]
fn a_mesh_reads_back_from_a_collider_after_its_shape_is_destroyed() {
    let scene = Scene::new();
    let (vertices, triangles) = ([vec3(0, 0, 0), vec3(0, 0, 1), vec3(1, 0, 0)], [DetentTriangle { a: 0, b: 1, c: 2 }]);
    let mesh = get!(detent_shape_create_mesh(vertices.as_ptr(), 3, triangles.as_ptr(), 1));
    let collider = get!(detent_body_create_collider(scene.world, scene.ground, mesh, &DetentColliderDef::default()));
    ok!(detent_shape_destroy(mesh));
    let copy = get!(detent_collider_copy_shape(scene.world, collider));
    assert_eq!([mesh, copy].map(|shape| get!(detent_shape_is_valid(shape)).0), [0, 1]);
    assert_eq!(get!(detent_shape_get_type(copy)), DetentShapeType::MESH);
    assert_eq!(get_list!(detent_shape_get_vertices(copy)), vertices);
    assert_eq!(get_list!(detent_shape_get_triangles(copy)), triangles);
    let expected = Mesh::new(cast_slice(&vertices), &[[0, 1, 2]]).unwrap();
    assert_eq!(get!(detent_shape_get_mesh_hash(copy)).bytes, expected.hash());
}

/// One definition in both forms, with no field at its default.
fn unusual_body() -> (DetentBodyDef, BodyDef) {
    let inertia = Mat3::from_diagonal(Vec3::from_ints(5, 6, 7));
    let def = DetentBodyDef {
        position: vec3(1, 2, 3),
        rotation: half_turn(),
        velocity: vec3(4, 5, 0),
        angular_velocity: vec3(7, 8, 9),
        gravity_scale: fix("2"),
        linear_damping: fix("3"),
        angular_damping: fix("4"),
        mass: fix("5"),
        center_of_mass: vec3(0, 1, 0),
        inertia: inertia.into(),
        user_data: 77,
        locks: DetentAxisLocks::LINEAR_Z,
        gyroscopic: false.into(),
        has_mass: true.into(),
        has_center_of_mass: true.into(),
        has_inertia: true.into(),
        ..Default::default()
    };
    let mut twin = BodyDef::new(BodyType::Dynamic, Vec3::from_ints(1, 2, 3));
    (twin.velocity, twin.angular_velocity) = (Vec3::from_ints(4, 5, 0), Vec3::from_ints(7, 8, 9));
    [twin.gravity_scale, twin.linear_damping, twin.angular_damping] = [2, 3, 4].map(Fix128::from_int);
    (twin.mass, twin.center_of_mass, twin.inertia) = (Some(5.into()), Some(Vec3::Y), Some(inertia));
    (twin.rotation, twin.user_data, twin.locks, twin.gyroscopic) = (cast(half_turn()), 77, AxisLocks::LINEAR_Z, false);
    (def, twin)
}

#[test]
fn every_field_of_a_body_arrives_and_reads_back() {
    let (scene, mut twin, (def, twin_def)) = (Scene::new(), Scene::twin(), unusual_body());
    let Scene { world, body, .. } = scene;
    ok!(detent_body_set_def(world, body, &def));
    twin.set_body_def(engine_handle(body), &twin_def).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_body_get_def(world, body)), def);
    let DetentBodyDef { position, rotation, velocity, angular_velocity, mass, center_of_mass, inertia, .. } = def;
    let state = DetentBodyState { position, rotation, velocity, angular_velocity };
    assert_eq!(get_sized!(detent_body_get_state(world, body)), state);
    assert_eq!(get!(detent_body_get_pose(world, body)), DetentPose { position, rotation });
    assert_eq!(get!(detent_body_get_velocity(world, body)), velocity);
    assert_eq!(get!(detent_body_get_angular_velocity(world, body)), angular_velocity);
    assert_eq!(get!(detent_body_get_user_data(world, body)), 77);
    let properties = DetentMassProperties { mass, center_of_mass, inertia };
    assert_eq!(get_sized!(detent_body_get_mass_properties(world, body)), properties);
}

#[test]
fn bodies_are_moved_and_pushed() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let (world, body, twin_body) = (scene.world, scene.body, engine_handle(scene.body));
    let (push, point) = (Vec3::from_ints(10, 20, 30), Vec3::from_ints(2, 3, 1));
    let (c_push, c_point, pose) = (&push.into(), &point.into(), Pose::new(point, Rng::new(1).rotation()));
    let mut compare = |status, change: &dyn Fn(&mut World) -> detent_core::Result<()>| {
        crate::calls::assert_ok(status);
        change(&mut twin).unwrap();
        scene.assert_matches(&twin);
    };
    compare(status!(detent_body_set_velocity(world, body, c_push)), &|twin| twin.set_velocity(twin_body, push));
    compare(status!(detent_body_set_angular_velocity(world, body, c_point)), &|twin| {
        twin.set_angular_velocity(twin_body, point)
    });
    compare(status!(detent_body_apply_force(world, body, c_push)), &|twin| twin.apply_force(twin_body, push));
    compare(status!(detent_body_apply_torque(world, body, c_push)), &|twin| twin.apply_torque(twin_body, push));
    compare(status!(detent_body_apply_impulse(world, body, c_push)), &|twin| twin.apply_impulse(twin_body, push));
    compare(status!(detent_body_apply_angular_impulse(world, body, c_push)), &|twin| {
        twin.apply_angular_impulse(twin_body, push)
    });
    compare(status!(detent_body_apply_force_at_point(world, body, c_push, c_point)), &|twin| {
        twin.apply_force_at_point(twin_body, push, point)
    });
    compare(status!(detent_body_apply_impulse_at_point(world, body, c_push, c_point)), &|twin| {
        twin.apply_impulse_at_point(twin_body, push, point)
    });
    compare(status!(detent_body_set_pose(world, body, &pose.into())), &|twin| twin.set_pose(twin_body, pose));
    compare(status!(detent_body_set_kinematic_target(world, scene.platform, &pose.into())), &|twin| {
        twin.set_kinematic_target(engine_handle(scene.platform), pose)
    });
    let velocity = get!(detent_body_get_velocity_at_point(world, body, c_push));
    assert_same(velocity, twin.velocity_at_point(twin_body, push).unwrap());
}

#[test]
fn every_field_of_a_collider_arrives_and_reads_back() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let Scene { world, collider, .. } = scene;
    let def = DetentColliderDef {
        position: vec3(1, 0, 0),
        rotation: half_turn(),
        density: fix("2"),
        friction: fix("3"),
        restitution: fix("1"),
        user_data: 5,
        ..Default::default()
    };
    let mut twin_def = ColliderDef::new(Shape::Sphere { radius: Fix128::HALF });
    (twin_def.position, twin_def.rotation, twin_def.user_data) = (Vec3::X, cast(half_turn()), 5);
    [twin_def.density, twin_def.friction, twin_def.restitution] = [2, 3, 1].map(Fix128::from_int);
    ok!(detent_collider_set_def(world, collider, &def));
    twin.set_collider_def(ColliderHandle::from_bits(collider.bits), &twin_def).unwrap();
    scene.assert_matches(&twin);

    ok!(detent_collider_set_shape(world, collider, get!(detent_shape_create_box(&vec3(1, 1, 1)))));
    twin_def.shape = Shape::Box { half_extents: Vec3::ONE };
    twin.set_collider_def(ColliderHandle::from_bits(collider.bits), &twin_def).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_collider_get_def(world, collider)), def);
    assert_eq!(get!(detent_collider_get_user_data(world, collider)), 5);
    assert_eq!(get!(detent_collider_get_body(world, collider)), scene.body);
}

#[test]
fn every_field_of_a_joint_arrives_and_reads_back() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let Scene { world, joint, body, ground, .. } = scene;
    let def = DetentJointDef {
        body_a: body,
        body_b: ground,
        anchor_a: vec3(1, 0, 0),
        anchor_b: vec3(0, 1, 0),
        user_data: 5,
        collide_connected: true.into(),
        ..Default::default()
    };
    let mut twin_def = JointDef::ball([body, ground].map(engine_handle), [Vec3::X, Vec3::Y]);
    (twin_def.user_data, twin_def.collide_connected) = (5, true);
    ok!(detent_joint_set_def(world, joint, &def));
    twin.set_joint_def(JointHandle::from_bits(joint.bits), &twin_def).unwrap();
    scene.assert_matches(&twin);
    // The pose of rest has been measured.
    let read = get_sized!(detent_joint_get_def(world, joint));
    assert_eq!(read, DetentJointDef { has_rest: true.into(), rest: read.rest, ..def });
    assert_eq!(read.rest.position, vec3(-2, -2, 0));
    assert_eq!(get!(detent_joint_get_user_data(world, joint)), 5);
}

#[test]
fn objects_are_listed() {
    let scene = Scene::new();
    assert_eq!(get_list!(detent_world_get_bodies(scene.world)), [scene.ground, scene.platform, scene.body]);
    let plane = get_list!(detent_body_get_colliders(scene.world, scene.ground))[0];
    assert_eq!(get_list!(detent_world_get_colliders(scene.world)), [plane, scene.collider]);
    assert_eq!(get_list!(detent_body_get_colliders(scene.world, scene.platform)), []);
    assert_eq!(get_list!(detent_world_get_joints(scene.world)), [scene.joint]);
    assert_eq!(get_list!(detent_body_get_joints(scene.world, scene.body)), [scene.joint]);
}

#[test]
fn removed_objects_are_gone() {
    let scene = Scene::new();
    let Scene { world, body, collider, joint, .. } = scene;
    let counts = || {
        [
            get!(detent_world_get_body_count(world)),
            get!(detent_world_get_collider_count(world)),
            get!(detent_world_get_joint_count(world)),
        ]
    };
    let validity = || {
        [
            get!(detent_body_is_valid(world, body)).0,
            get!(detent_collider_is_valid(world, collider)).0,
            get!(detent_joint_is_valid(world, joint)).0,
        ]
    };
    assert_eq!((counts(), validity()), ([3, 2, 1], [1, 1, 1]));
    ok!(detent_joint_remove(world, joint));
    assert_eq!((counts(), validity()), ([3, 2, 0], [1, 1, 0]));
    ok!(detent_collider_remove(world, collider));
    assert_eq!((counts(), validity()), ([3, 1, 0], [1, 0, 0]));
    ok!(detent_body_remove(world, body));
    assert_eq!((counts(), validity()), ([2, 1, 0], [0, 0, 0]));
    refused!(detent_body_get_pose(world, body) -> out, STALE_HANDLE, "body handle is stale");
}

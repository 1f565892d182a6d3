//! Editing a world at any tick, and what it refuses.

use crate::rig::*;

/// A crate at rest on a static slab.
fn resting_crate() -> (World, BodyHandle, BodyHandle) {
    let mut world = earth();
    let (floor, resting) = (floors()[0].add(&mut world), dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).add(&mut world));
    world.run(0.5);
    (world, floor, resting)
}

fn edit_body(world: &mut World, body: BodyHandle, change: impl FnOnce(&mut BodyDef)) -> Result<()> {
    let mut def = world.body_def(body)?;
    change(&mut def);
    world.set_body_def(body, &def)
}

fn edit_collider(world: &mut World, body: BodyHandle, change: impl FnOnce(&mut ColliderDef)) -> Result<()> {
    let collider = world.only_collider(body);
    let mut def = world.collider_def(collider)?;
    change(&mut def);
    world.set_collider_def(collider, &def)
}

#[test]
fn a_body_falls_when_its_floor_goes_in_any_way() {
    let ways: [fn(&mut World, BodyHandle) -> Result<()>; 5] = [
        |world, floor| world.remove_body(floor),
        |world, floor| world.remove_collider(world.only_collider(floor)),
        |world, floor| world.set_pose(floor, Pose::from_position(vector([0.0, -50.0, 0.0]))),
        |world, floor| edit_body(world, floor, |body| body.body_type = BodyType::Dynamic),
        |world, floor| {
            edit_collider(world, floor, |collider| collider.shape = sphere(0.01)).and(world.remove_body(floor))
        },
    ];
    for way in ways {
        let (mut world, floor, resting) = resting_crate();
        way(&mut world, floor).unwrap();
        world.run(1.0);
        assert_near(world.velocity(resting)[1], -G, 0.01);
    }
}

#[test]
fn a_floor_that_appears_or_arrives_under_a_body_at_rest_is_noticed() {
    for moves in [false, true] {
        let mut world = space();
        let hovering = dynamic(cube(1.0)).add(&mut world);
        world.run(0.1);
        let floor = fixed(cube(2.0)).at([if moves { 50.0 } else { 0.0 }, -1.4, 0.0]).add(&mut world);
        world.run(0.1);
        if moves {
            world.set_pose(floor, Pose::from_position(vector([0.0, -1.4, 0.0]))).unwrap();
        }
        world.run(1.0);
        assert_near(world.position(hovering)[1], 0.1, 0.002);
    }
}

#[test]
fn changes_to_a_collider_reach_the_contacts_that_it_has() {
    let (mut world, floor, resting) = resting_crate();
    edit_collider(&mut world, resting, |collider| collider.shape = sphere(0.3)).unwrap();
    world.run(1.0);
    assert_near(world.position(resting)[1], 0.3, 0.001);
    for body in [floor, resting] {
        edit_collider(&mut world, body, |collider| collider.friction = Fix128::ZERO).unwrap();
    }
    world.set_velocity(resting, Vec3::X).unwrap();
    world.run(1.0);
    assert_near(world.velocity(resting)[0], 1.0, 1e-5);
}

#[test]
fn a_body_can_take_every_type_in_turn() {
    let (mut world, _, lower) = resting_crate();
    let upper = dynamic(cube(1.0)).at([0.0, 1.5, 0.0]).add(&mut world);
    for body_type in [
        BodyType::Static,
        BodyType::Kinematic,
        BodyType::Dynamic,
        BodyType::Kinematic,
        BodyType::Static,
        BodyType::Dynamic,
    ] {
        edit_body(&mut world, lower, |body| (body.body_type, body.velocity) = (body_type, Vec3::ZERO)).unwrap();
        world.run(0.5);
        assert_eq!(world.body_def(lower).unwrap().body_type, body_type);
        assert_near_vector(world.state(upper).position, [0.0, 1.5, 0.0], 0.005);
    }
}

#[test]
fn writing_back_what_was_read_changes_nothing() {
    let mut world = playground(30);
    world.run(1.0);
    let checksum = world.checksum();
    for body in world.bodies().collect::<Vec<_>>() {
        edit_body(&mut world, body, |_| {}).unwrap();
        edit_collider(&mut world, body, |_| {}).unwrap();
    }
    for joint in world.joints().collect::<Vec<_>>() {
        world.set_joint_def(joint, &world.joint_def(joint).unwrap()).unwrap();
    }
    world.set_settings(&world.settings()).unwrap();
    assert_eq!(world.checksum(), checksum);
}

#[test]
fn removing_a_body_takes_its_colliders_and_joints_and_its_handles_stay_stale() {
    let (mut world, floor, resting) = resting_crate();
    let (collider, joint) =
        (world.only_collider(resting), world.create_joint(&JointDef::ball([floor, resting], [Vec3::ZERO; 2])).unwrap());
    assert_eq!(
        (world.collider_body(collider), world.body_joints(floor).unwrap().collect()),
        (Ok(resting), vec![joint])
    );
    world.remove_body(resting).unwrap();
    assert_eq!((world.body_count(), world.collider_count(), world.joint_count()), (1, 1, 0));
    let successor = dynamic(cube(1.0)).with(|body| body.user_data = 77).add(&mut world);
    assert!(!world.contains_body(resting) && !world.contains_collider(collider) && !world.contains_joint(joint));
    assert_eq!(world.body_state(resting), Err(Error::StaleHandle("body")));
    assert_eq!(world.body_user_data(successor), Ok(77));
    assert!(!world.contains_body(BodyHandle::default()));
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    type Call = fn(&mut World, BodyHandle, BodyHandle) -> Result<()>;
    let calls: &[(&str, Call)] = &[
        ("position", |world, _, body| edit_body(world, body, |def| def.position.x = fix(1.1e12))),
        ("rotation: must not be zero", |world, _, body| {
            edit_body(world, body, |def| def.rotation = Quat::from_array([Fix128::ZERO; 4]))
        }),
        ("linear_damping", |world, _, body| edit_body(world, body, |def| def.linear_damping = fix(-1.0))),
        ("mass", |world, _, body| edit_body(world, body, |def| def.mass = Some(Fix128::ZERO))),
        ("needs `mass`", |world, _, body| edit_body(world, body, |def| def.inertia = Some(Mat3::IDENTITY))),
        ("inertia: must be positive", |world, _, body| {
            edit_body(world, body, |def| {
                (def.mass, def.inertia) = (Some(Fix128::ONE), Some(Mat3::from_diagonal(vector([1.0, -1.0, 1.0]))))
            })
        }),
        ("inertia: must be symmetric", |world, _, body| {
            let inertia = Mat3::from_rows(vector([2.0, 1.0, 0.0]), Vec3::Y, Vec3::Z);
            edit_body(world, body, |def| (def.mass, def.inertia) = (Some(Fix128::ONE), Some(inertia)))
        }),
        ("shape.radius", |world, _, body| edit_collider(world, body, |def| def.shape = sphere(-1.0))),
        ("only be on a static body", |world, _, body| {
            world.create_collider(body, &ColliderDef::new(plane())).map(drop)
        }),
        ("largest mass", |world, _, body| edit_collider(world, body, |def| def.shape = cube(20_000.0))),
        ("smallest mass", |world, _, body| edit_collider(world, body, |def| def.density = fix(1e-9))),
        ("restitution", |world, _, body| edit_collider(world, body, |def| def.restitution = fix(1.5))),
        ("velocity", |world, _, body| world.set_velocity(body, Vec3::splat(Fix128::MIN))),
        ("static body has no velocity", |world, floor, _| world.set_velocity(floor, Vec3::X)),
        ("only a dynamic body", |world, floor, _| world.apply_force(floor, Vec3::X)),
        ("only a kinematic body", |world, _, body| world.set_kinematic_target(body, Pose::IDENTITY)),
        ("largest speed", |world, _, body| world.apply_impulse(body, vector([1e12, 0.0, 0.0]))),
        ("largest angular speed", |world, _, body| {
            world.apply_impulse_at_point(body, vector([1e5, 0.0, 0.0]), vector([0.0, 1e5, 0.0]))
        }),
        ("point", |world, _, body| world.apply_force_at_point(body, Vec3::X, Vec3::splat(Fix128::MIN))),
        ("two different bodies", |world, _, body| {
            world.create_joint(&JointDef::ball([body; 2], [Vec3::ZERO; 2])).map(drop)
        }),
        ("stale", |world, _, body| {
            world.create_joint(&JointDef::ball([body, BodyHandle::from_bits(u64::MAX)], [Vec3::ZERO; 2])).map(drop)
        }),
        ("threads", |world, _, _| world.set_thread_count(0)),
        ("tick_rate", |world, _, _| {
            let mut settings = world.settings();
            settings.tick_rate = 0;
            world.set_settings(&settings)
        }),
        ("triangles[0]: names vertex 3", |_, _, _| Mesh::new(&[Vec3::X, Vec3::Y, Vec3::Z], &[[0, 1, 3]]).map(drop)),
        ("with an area", |_, _, _| Mesh::new(&[Vec3::X, Vec3::X, Vec3::Z], &[[0, 1, 2]]).map(drop)),
    ];
    let (mut world, floor, resting) = resting_crate();
    let checksum = world.checksum();
    for (cause, call) in calls {
        let message = call(&mut world, floor, resting).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} lacks {cause:?}");
        assert_eq!(world.checksum(), checksum, "{cause}");
    }
}

#[test]
fn a_reset_world_is_a_new_one() {
    let mut world = playground(30);
    world.run(0.5);
    world.rng_mut().next_u32();
    world.reset();
    let mut fresh = earth();
    assert_eq!((world.checksum(), world.tick(), world.body_count()), (fresh.checksum(), 0, 0));
    for world in [&mut world, &mut fresh] {
        fixed(plane()).add(world);
        dynamic(cube(1.0)).at([0.0, 1.0, 0.0]).add(world);
        world.run(1.0);
    }
    assert_eq!(world.checksum(), fresh.checksum());
}

#[test]
fn the_law_id_follows_the_settings_alone() {
    assert_eq!(playground(3).law_id(), earth().law_id());
    assert_ne!(space().law_id(), earth().law_id());
}

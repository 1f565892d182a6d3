//! Does with a world what a game would, and checks what holds for every world.

use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::*;
use detent_scene::Scene;

/// Enough for a body to land on what lies under it, and for a seed's timeline to run out.
const TICKS: usize = 6;

/// Steps a scene, and checks that one which resumes from its snapshot keeps the same bits.
pub fn scene(mut scene: Scene) {
    read(&scene.world);
    for _ in 0..TICKS / 2 {
        step(&mut scene);
    }
    let snapshot = scene.snapshot().unwrap();
    let mut resumed = detent_scene::load(&snapshot).unwrap_or_else(|_| {
        // A timeline may name what is gone by now. The world itself must load.
        let mut world = World::default();
        world.load_snapshot(&snapshot).expect("a world's own snapshot loads");
        scene = scene.create_world().into();
        world.into()
    });
    resumed.world.set_simd(false);
    for _ in 0..TICKS / 2 {
        step(&mut scene);
        step(&mut resumed);
    }
    assert_eq!(resumed.world.checksum(), scene.world.checksum(), "{:?}", resumed.world.differences(&scene.world));
    query(&scene.world);
    dismantle(&mut scene.world);
    scene.world.differences(&resumed.world);
}

/// An entry that fails would hold the scene at its tick.
fn step(scene: &mut Scene) {
    if scene.step().is_err() {
        scene.world.step();
    }
}

/// Everything that a world lists can be read.
pub fn read(world: &World) {
    let _ = (world.energy(), world.counters(), world.memory_usage(), world.body_loads(), world.events().count());
    for body in world.bodies() {
        world.body_def(body).unwrap();
        world.body_contacts(body).unwrap();
        let _ = world.mass_properties(body);
        world.read_body_contact_sensor(body).unwrap();
    }
    for joint in world.joints() {
        world.joint_state(joint).unwrap();
    }
    for character in world.characters() {
        world.character_state(character).unwrap();
        world.character_hits(character).unwrap().for_each(drop);
    }
    for vehicle in world.vehicles() {
        world.vehicle_state(vehicle).unwrap();
        world.wheel_states(vehicle).unwrap();
    }
    for ragdoll in world.ragdolls() {
        world.ragdoll_pose(ragdoll, PoseSpace::Local).unwrap();
        world.ragdoll_target(ragdoll, PoseSpace::World).unwrap();
    }
}

/// Draws it, and searches around its last body. A query may refuse a place at the edge of the world.
fn query(world: &World) {
    read(world);
    let mut settings = DebugDrawSettings::new(DebugLayers::all());
    settings.max_lines = 4_096;
    world.debug_draw(&settings, &mut DebugDrawing::default()).unwrap();
    let Some(body) = world.bodies().last() else { return };
    let (point, filter) = (world.body_state(body).unwrap().position, QueryFilter::default());
    let (ray, ball) = (Ray::new(point + Vec3::Y, Vec3::from_ints(1, -4, 0)), Shape::Sphere { radius: Fix128::HALF });
    let _ = world.cast_ray_all(&ray, &filter);
    let _ = world.cast_shape(&ball, Quat::IDENTITY, &ray, &filter);
    let _ = world.overlap_shape(&ball, Pose::new(point, Quat::IDENTITY), &filter);
    let _ = world.closest_point(point + Vec3::X, Fix128::TWO, &filter);
}

/// Removing a body goes through every table that names it.
fn dismantle(world: &mut World) {
    let bodies: Vec<_> = world.bodies().collect();
    for &body in bodies.iter().step_by(2) {
        let _ = world.remove_body(body);
    }
    let body = world.create_body(&BodyDef::new(BodyType::Dynamic, Vec3::Y)).unwrap();
    world.create_collider(body, &ColliderDef::new(Shape::Sphere { radius: Fix128::HALF })).unwrap();
    world.step();
}

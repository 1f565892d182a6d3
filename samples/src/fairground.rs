//! A scene with some of everything. It has a golden checksum, so any change to it changes that.

use detent_core::math::{Fix128, Quat, Rng, Vec3};
use detent_core::{FieldDef, FieldType, Material, World};

use crate::build::*;

const GRASS: u32 = 1;
const BELT: u32 = 2;

/// Every movable shape falling into a pond in a height field, past a trigger, a conveyor and a one-way platform, with
/// bullets and with stacks that sleep until they are hit.
pub fn fairground(count: u32) -> World {
    let (mut world, mut rng) = (World::default(), Rng::new(11));
    add_materials(&mut world);
    add_level(&mut world);
    world.create_field(&FieldDef::new(FieldType::water(fix(0.3)))).unwrap();
    world.create_field(&FieldDef::new(FieldType::wind(vector([2.0, 0.0, 1.0])))).unwrap();
    let shapes = movable_shapes(0.2);
    for index in 0..count {
        let [x, z, y] = [index % 8, index / 8 % 8, index / 64].map(|cell| f64::from(cell) * 0.7);
        let shape = shapes[index as usize % shapes.len()].1.clone();
        let mut part = dynamic(shape).at([x - 2.5, y + 2.5, z - 2.5]).turned(rng.rotation()).density(600.0);
        (part.collider.group, part.collider.persist_events) = (-i32::from(index % 7 == 0), index % 9 == 0);
        part.add(&mut world);
    }
    for lane in [-1.0, 1.0] {
        for level in 0..3 {
            let body = dynamic(cube(0.5)).at([20.0, 5.25 + 0.5 * f64::from(level), lane]).add(&mut world);
            world.put_to_sleep(body).unwrap();
        }
    }
    let bullet = dynamic(sphere(0.02)).at([80.0, 5.6, 1.0]).moving([-150.0, 0.0, 0.0]).density(11_000.0);
    bullet.with(|body| (body.continuous, body.gravity_scale) = (true, Fix128::ZERO)).add(&mut world);
    world
}

fn add_materials(world: &mut World) {
    let mut grass = Material::default();
    (grass.static_friction, grass.rolling_resistance) = (Some(fix(0.9)), fix(0.05));
    world.set_material(GRASS, &grass).unwrap();
    let mut belt = Material::default();
    (belt.surface_velocity, belt.friction_direction, belt.directional_friction) = (Vec3::X, Some(Vec3::Z), fix(0.1));
    world.set_material(BELT, &belt).unwrap();
}

fn add_level(world: &mut World) {
    let mut ground = fixed(height_field(14, 1.0, |x, z| (x * x + z * z) / 20.0));
    ground.collider.material = GRASS;
    let mut belt = fixed(cuboid([2.0, 0.1, 0.6])).at([0.0, 1.5, -1.5]);
    belt.collider.material = BELT;
    let mut platform =
        fixed(cuboid([1.0, 0.05, 1.0])).at([1.0, 1.5, 1.5]).turned(Quat::from_axis_angle(Vec3::X, fix(0.3)));
    platform.collider.one_way = true;
    let mut trigger = kinematic(cylinder(0.02, 2.0)).at([-1.0, 1.0, 0.0]).moving([0.5, 0.0, 0.0]);
    trigger.collider.sensor = true;
    let paddle = kinematic(box_mesh([1.5, 0.2, 0.1])).at([0.0, 0.5, 0.0]).spinning([0.0, 1.0, 0.0]);
    let table = fixed(cuboid([3.0, 0.5, 3.0])).at([20.0, 4.5, 0.0]);
    for part in [ground, belt, platform, trigger, paddle, table] {
        part.add(world);
    }
}

//! Loads and their heat map against statics.

use crate::rig::*;

again_with_xpbd!(the_load_in_a_stack_grows_evenly_downward, each_link_of_a_chain_carries_those_below_it);

const WEIGHT: f64 = 1_000.0 * G;
const BLUE: u32 = 0x3060_FFFF;
const GREEN: u32 = 0x40D0_40FF;
const RED: u32 = 0xFF30_20FF;

/// Boxes of 1,000 kg, from the top down.
fn stack(world: &mut World, count: u32) -> Vec<BodyHandle> {
    fixed(plane()).add(world);
    (0..count).rev().map(|level| dynamic(cube(1.0)).at([0.0, f64::from(level) + 0.5, 0.0]).add(world)).collect()
}

#[track_caller]
fn assert_loads(world: &World, expected: &[f64]) {
    let loads = world.body_loads();
    assert_eq!(loads.len(), expected.len());
    loads.iter().zip(expected).for_each(|(found, load)| assert_near(found.load.to_f64(), *load, load * 0.02));
}

fn color(world: &World, body: BodyHandle, layers: DebugLayers, max_load: Option<f64>) -> u32 {
    let (mut settings, mut drawing) = (DebugDrawSettings::new(layers), DebugDrawing::default());
    (settings.body, settings.max_load) = (Some(body), max_load.map(fix));
    world.debug_draw(&settings, &mut drawing).unwrap();
    assert!(drawing.lines.iter().all(|line| line.color == drawing.lines[0].color));
    drawing.lines[0].color
}

#[test]
fn the_load_in_a_stack_grows_evenly_downward() {
    let mut world = earth();
    let boxes = stack(&mut world, 5);
    assert_loads(&world, &[0.0; 5]);
    world.run(2.0);
    assert!(world.body_loads().iter().map(|it| it.body).eq(boxes));
    assert_loads(&world, &[1.0, 3.0, 5.0, 7.0, 9.0].map(|count| count * WEIGHT));
}

#[test]
fn a_sleeping_body_keeps_its_load_and_a_removed_one_takes_its_weight_away() {
    let mut world = World::default();
    let boxes = stack(&mut world, 3);
    world.run(3.0);
    assert_eq!(world.is_sleeping(boxes[0]), Ok(true));
    assert_loads(&world, &[WEIGHT, 3.0 * WEIGHT, 5.0 * WEIGHT]);
    world.remove_body(boxes[0]).unwrap();
    world.run(1.0);
    assert_loads(&world, &[WEIGHT, 3.0 * WEIGHT]);
}

#[test]
fn each_link_of_a_chain_carries_those_below_it() {
    let mut world = earth();
    let mut above = fixed(cube(1.0)).add(&mut world);
    for level in 1..=3 {
        let link = dynamic(cube(1.0)).at([0.0, -2.0 * f64::from(level), 0.0]).add(&mut world);
        world.create_joint(&JointDef::new(JointType::Ball, [above, link], [-Vec3::Y, Vec3::Y])).unwrap();
        above = link;
    }
    world.run(2.0);
    assert_loads(&world, &[5.0 * WEIGHT, 3.0 * WEIGHT, WEIGHT]);
}

#[test]
fn friction_counts_on_a_slope() {
    let mut world = world_with_gravity([3.0, -9.0, 0.0]);
    stack(&mut world, 1);
    world.run(1.0);
    assert_loads(&world, &[1_000.0 * 3.0_f64.hypot(9.0)]);
}

#[test]
fn wheels_load_the_chassis_and_what_they_stand_on() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    let slab = dynamic(cuboid([3.0, 0.1, 3.0])).at([0.0, 0.1, 0.0]).add(&mut world);
    let chassis = crate::vehicles::chassis().at([0.0, 1.0, 0.0]).add(&mut world);
    world.create_vehicle(&world.car_def(chassis, -Vec3::Z, Vec3::Y).unwrap()).unwrap();
    world.run(4.0);
    let [slab, car] = [slab, chassis].map(|body| world.mass_properties(body).unwrap().mass.to_f64() * G);
    assert_loads(&world, &[slab + 2.0 * car, car]);
}

#[test]
fn the_heat_map_runs_from_blue_to_red() {
    let mut world = earth();
    let boxes = stack(&mut world, 2);
    assert_eq!(color(&world, boxes[1], DebugLayers::LOAD, None), BLUE);
    world.run(1.0);
    assert_eq!(color(&world, boxes[1], DebugLayers::LOAD | DebugLayers::SHAPES, None), RED);
    assert_eq!(color(&world, boxes[0], DebugLayers::LOAD, Some(0.5 * WEIGHT)), RED);
    assert_eq!(color(&world, boxes[0], DebugLayers::LOAD, Some(2.0 * WEIGHT)), GREEN);
    assert_eq!(color(&world, boxes[1], DebugLayers::LOAD, Some(1e15)), BLUE);
}

#[test]
fn one_heavy_body_among_many_does_not_set_the_scale() {
    let mut world = earth();
    fixed(plane()).add(&mut world);
    dynamic(cube(4.0)).at([-9.0, 2.0, 0.0]).add(&mut world);
    let light: Vec<_> = (0..19).map(|x| dynamic(cube(1.0)).at([f64::from(2 * x), 0.5, 0.0]).add(&mut world)).collect();
    world.run(0.5);
    assert_eq!(color(&world, light[0], DebugLayers::LOAD, None), RED);
}

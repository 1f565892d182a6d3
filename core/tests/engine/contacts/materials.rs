//! Which values a contact gets. What the solver does with them is tested with friction.

use super::*;

fn material(friction: f64, restitution: f64, rule: CombineRule) -> Material {
    let mut material = Material::new(fix(friction), fix(restitution));
    (material.friction_combine, material.restitution_combine) = (rule, rule);
    material
}

/// A floor of material 1 under a block of material 2.
fn touching() -> (World, BodyHandle) {
    let (mut world, floor) = yard();
    let body = block(0.0, 0).add(&mut world);
    edit(&mut world, floor, |def| def.material = 1);
    edit(&mut world, body, |def| def.material = 2);
    (world, body)
}

#[track_caller]
fn assert_contact_has(world: &mut World, friction: f64, restitution: f64) {
    world.begin_step();
    let [contact] = world.step_contacts().unwrap() else { panic!() };
    assert_near(contact.friction.to_f64(), friction, 1e-8);
    assert_near(contact.restitution.to_f64(), restitution, 1e-8);
}

#[test]
fn the_later_of_two_rules_combines() {
    let rules = [CombineRule::Default, CombineRule::Average, CombineRule::Min, CombineRule::Multiply, CombineRule::Max];
    let expected = [(0.5, 0.5), (0.5, 0.4), (0.2, 0.3), (0.16, 0.15), (0.8, 0.5)];
    for (first, second) in (0..25).map(|index| (index / 5, index % 5)) {
        let (mut world, _) = touching();
        world.set_material(1, &material(0.2, 0.5, rules[first])).unwrap();
        world.set_material(2, &material(0.8, 0.3, rules[second])).unwrap();
        let (friction, restitution) = expected[first.max(second)];
        assert_contact_has(&mut world, friction, restitution);
    }
}

#[test]
fn a_pair_overrides_materials_which_override_colliders() {
    let (mut world, mut pair) = (touching().0, MaterialPair::default());
    assert_contact_has(&mut world, 0.6, 0.0);
    world.set_material(1, &material(0.2, 0.5, CombineRule::Default)).unwrap();
    assert_contact_has(&mut world, 0.4, 0.5);
    (pair.friction, pair.restitution) = (fix(3.0), fix(0.1));
    world.set_material_pair(2, 1, &pair).unwrap();
    assert_contact_has(&mut world, 3.0, 0.1);
    assert_eq!((world.material_pair(1, 2), world.material_pairs().collect()), (Some(pair), vec![[1, 2]]));
    world.remove_material_pair(1, 2);
    world.remove_material(1);
    assert_contact_has(&mut world, 0.6, 0.0);
}

#[test]
fn a_block_slows_by_the_friction_of_the_triangle_under_it() {
    let mut world = earth();
    world.set_material(1, &material(0.0, 0.0, CombineRule::Min)).unwrap();
    let heights = [Fix128::ZERO; 6];
    let field = HeightField::with_cells(3, 2, &heights, [fix(10.0); 2], &[false; 2], &[1, 0]).unwrap();
    fixed(Shape::HeightField(field)).add(&mut world);
    let body = dynamic(cuboid([0.2, 0.05, 0.2])).at([-5.0, 0.05, 0.3]).moving([4.0, 0.0, 0.0]).add(&mut world);
    assert_eq!(events_of(&mut world, 60)[0].materials, [1, 0]);
    assert_near(world.velocity(body)[0], 4.0, 0.005);
    world.run(2.0);
    assert_near(world.position(body)[0], 16.0 / (2.0 * 0.6 * G), 0.21);
    assert_eq!(world.body_contacts(body).unwrap()[0].materials, [0, 0]);
}

#[test]
fn a_conveyor_that_starts_wakes_only_what_lies_on_it() {
    let (mut world, body) = touching();
    fixed(cube(1.0)).at([0.0, 9.5, 9.0]).add(&mut world);
    let bystander = dynamic(cube(1.0)).at([0.0, 10.5, 9.0]).add(&mut world);
    world.run(1.0);
    let mut belt = Material::default();
    belt.surface_velocity = Vec3::X;
    world.set_material(1, &belt).unwrap();
    world.run(0.4);
    assert_near(world.velocity(body)[0], 1.0, 0.001);
    assert_eq!(world.is_sleeping(bystander), Ok(true));
}

#[test]
fn bad_materials_are_refused_by_name() {
    let (mut world, mut slippery) = (World::default(), Material::default());
    let message = |result: Result<()>| result.unwrap_err().to_string();
    assert!(message(world.set_material(0, &slippery)).starts_with("material: must not be 0"));
    assert!(message(world.set_material_pair(0, 0, &MaterialPair::default())).starts_with("material: must not be 0"));
    assert!(message(world.set_material(1, &material(0.5, 1.5, CombineRule::Max))).starts_with("restitution"));
    slippery.friction_direction = Some(Vec3::ZERO);
    assert!(message(world.set_material(1, &slippery)).starts_with("friction_direction"));
    assert_eq!(world.checksum(), World::default().checksum());
}

#[test]
fn a_load_keeps_its_place_on_a_turntable() {
    let mut world = earth();
    kinematic(cuboid([4.0, 0.5, 4.0])).at([0.0, -0.5, 0.0]).spinning([0.0, 1.0, 0.0]).add(&mut world);
    let load = dynamic(cuboid([0.3, 0.1, 0.3])).at([2.0, 0.1, 0.0]).moving([0.0, 0.0, -2.0]).spinning([0.0, 1.0, 0.0]);
    let load = load.add(&mut world);
    world.run(10.0);
    let [x, _, z] = world.position(load);
    assert_near(x.hypot(z), 2.0, 0.05);
}

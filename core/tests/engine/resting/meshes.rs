//! Meshes that move, and meshes with flaws.

use super::measure::Solid;
use super::scenery::*;
use crate::rig::*;

#[test]
fn a_cup_holds_what_is_dropped_into_it_on_every_floor() {
    for (floor_name, floor) in every_floor() {
        for (name, shape) in [("ball", sphere(0.2)), ("cylinder", cylinder(0.2, 0.2)), ("mesh", box_mesh([0.2; 3]))] {
            let mut world = earth();
            floor.add(&mut world);
            let cup = dynamic(cup()).at([0.0, 0.3, 0.0]).add(&mut world);
            let content = dynamic(shape).at([0.1, 1.2, 0.0]).add(&mut world);
            world.run(3.0);
            let heights = [world.position(cup)[1], world.position(content)[1] - 0.3];
            assert!(heights.iter().all(|height| height.abs() < 0.002), "a {name} on a {floor_name}: {heights:?}");
        }
    }
}

#[test]
fn a_table_stands_on_its_legs_over_a_crate() {
    let leg = |x: f64, z: f64| [[x, 0.35, z], [0.04, 0.35, 0.04]];
    let top = [[0.0, 0.73, 0.0], [1.0, 0.03, 0.6]];
    let table = boxes_mesh(&[top, leg(-0.9, -0.5), leg(-0.9, 0.5), leg(0.9, -0.5), leg(0.9, 0.5)]);
    for (name, floor) in every_floor() {
        let mut world = earth();
        floor.add(&mut world);
        let under = dynamic(box_mesh([0.25; 3])).at([0.0, 0.25, 0.0]).add(&mut world);
        let table = dynamic(table.clone()).at([0.0, 0.2, 0.0]).turned(turn([1.0, 0.0, 2.0], 4.0)).add(&mut world);
        world.run(3.0);
        assert!(world.position(table)[1].abs() < 0.001, "on a {name}: {:?}", world.position(table));
        assert_still(&world, table, name);
        assert_near_vector(world.state(under).position, [0.0, 0.25, 0.0], 0.001);
    }
}

#[test]
fn a_kinematic_mesh_carries_every_shape() {
    for carrier in [cup(), lathe(&[[1.0, 0.8], [0.7, 0.1], [0.0, 0.1]], 12)] {
        for (name, shape) in movable_shapes(0.2) {
            let mut world = earth();
            let part = kinematic(carrier.clone()).moving([0.8, 0.5, 0.0]).spinning([0.0, 0.5, 0.0]);
            let carrier = part.add(&mut world);
            let body = dynamic(shape.clone()).at([0.0, 0.35, 0.0]).add(&mut world);
            world.run(6.0);
            let [x, _, z] = floats(world.state(body).position - world.state(carrier).position);
            let bottom = Solid::of(&shape, world.state(body)).bottom() - world.position(carrier)[1];
            assert!(x.hypot(z) < 0.75 && (bottom - 0.1).abs() < 0.005, "a {name} is at {:?}", [x, bottom, z]);
        }
    }
}

#[test]
fn a_finely_cut_mesh_lands_hard_and_rolls_on_every_floor() {
    let shape = ball_mesh(0.3, 16);
    for (name, floor) in every_floor() {
        let mut world = earth();
        floor.add(&mut world);
        let body = dynamic(shape.clone()).at([0.0, 2.0, 0.0]).moving([2.0, 0.0, 0.3]).add(&mut world);
        world.run(1.5);
        let (bottom, speed) = (Solid::of(&shape, world.state(body)).bottom(), world.velocity(body)[0]);
        assert!(bottom.abs() < 0.01 && (1.0..1.6).contains(&speed), "on a {name}: {bottom} m, {speed} m/s");
    }
}

#[test]
fn a_mesh_that_starts_sunk_into_a_mesh_is_lifted_straight_out() {
    let floors = [fixed(grid(40, 0.05, |_, _| 0.0)), shifted(fixed(box_mesh([0.3; 3])), [0.0, -0.3, 0.0])];
    for floor in floors {
        for shape in [box_mesh([0.3; 3]), box_mesh([0.2, 0.3, 0.2]), ball_mesh(0.3, 24)] {
            let mut world = earth();
            floor.add(&mut world);
            let part = dynamic(shape.clone()).at([0.0, 0.22, 0.0]);
            let body = part.with(|body| body.locks = AxisLocks::ANGULAR).add(&mut world);
            world.run(1.0);
            let position = world.state(body).position;
            assert!(length(position - vector([0.0, 0.3, 0.0])) < 0.01, "{shape:?} ends at {:?}", floats(position));
        }
    }
}

#[test]
fn every_shape_falls_through_a_hole_in_a_height_field_and_not_beside_it() {
    let holes: Vec<bool> = (0..25).map(|cell| cell == 12).collect();
    let field = HeightField::with_cells(6, 6, &[Fix128::ZERO; 36], [Fix128::ONE; 2], &holes, &[]).unwrap();
    for (name, shape) in movable_shapes(0.3) {
        let mut world = earth();
        fixed(Shape::HeightField(field.clone())).add(&mut world);
        let [over, beside] = [0.0, 1.0].map(|x| dynamic(shape.clone()).at([x, 0.5, 0.0]).add(&mut world));
        world.run(1.0);
        assert_near(world.velocity(over)[1], -G, 0.001);
        assert!(Solid::of(&shape, world.state(beside)).bottom().abs() < 0.002, "{name}");
    }
}

#[test]
fn every_shape_rests_on_slivers_and_duplicate_vertices() {
    let cuts = [-3.0, -0.2, -0.199_999, 0.0, 0.0, 1e-8, 0.000_1, 0.05, 3.0];
    let strips = cuts.windows(2).flat_map(|x| {
        let [a, b, c, d] = [[x[0], 0.0, -3.0], [x[0], 0.0, 3.0], [x[1], 0.0, 3.0], [x[1], 0.0, -3.0]];
        [[a, b, c], [a, c, d], [a, b, c], [a, a, b]]
    });
    let floor = mesh_of(&strips.collect::<Vec<_>>());
    for (name, shape) in movable_shapes(0.3) {
        let mut world = earth();
        fixed(floor.clone()).friction(0.0).add(&mut world);
        let height = -Solid::new(&shape, Vec3::ZERO, Quat::IDENTITY).bottom();
        let part = dynamic(shape).at([-1.0, height + 0.01, 0.0]).moving([1.0, 0.0, 0.0]).friction(0.0);
        let body = part.with(|body| body.locks = AxisLocks::ANGULAR).add(&mut world);
        world.run(2.0);
        let position = world.state(body).position;
        assert!(length(position - vector([1.0, height, 0.0])) < 0.002, "a {name} ends at {:?}", floats(position));
    }
}

#[test]
fn every_shape_comes_to_rest_on_rough_ground_without_sinking() {
    let height = |x: f64, z: f64| 0.08 * ((4.0 * x).sin() + (5.0 * z + x).cos()) + 0.05 * (x * x + z * z);
    let (mut rng, ground) = (Rng::new(3), height_field(50, 0.2, height));
    for (name, shape) in movable_shapes(0.4) {
        for _ in 0..3 {
            let mut world = drowsy_world();
            add_resisting(fixed(ground.clone()), &mut world);
            let part = dynamic(shape.clone()).at([0.3, 1.2, 0.2]).turned(rng.rotation());
            let body = add_resisting(part, &mut world);
            world.run(12.0);
            assert!(world.is_sleeping(body).unwrap(), "a {name} is awake: {:?}", world.state(body));
            let (solid, [x, _, z]) = (Solid::of(&shape, world.state(body)), world.position(body));
            let near = |center: f64| (-3..=3).map(move |step| ((center / 0.2).round() + f64::from(step)) * 0.2);
            let (point, mut least) = (sphere(0.001), f64::MAX);
            for (x, z) in near(x).flat_map(|x| near(z).map(move |z| (x, z))) {
                least = least.min(Solid::new(&point, vector([x, height(x, z), z]), Quat::IDENTITY).gap(&solid));
            }
            assert!((-0.005..0.1).contains(&least), "a {name} is {least} from the nearest vertex");
        }
    }
}

#[test]
fn an_open_mesh_lies_on_either_side_on_every_floor() {
    let [a, b, c, d] = [[-0.4, 0.0, -0.4], [-0.4, 0.0, 0.4], [0.4, 0.0, 0.4], [0.4, 0.0, -0.4]];
    let shapes =
        [("sheet", mesh_of(&[[a, b, c], [a, c, d]])), ("tray", lathe(&[[0.6, 0.2], [0.4, 0.0], [0.0, 0.0]], 8))];
    for (floor_name, floor) in every_floor() {
        for (name, shape) in &shapes {
            for (degrees, drop) in [(5.0, 0.01), (175.0, 0.01), (5.0, 0.3), (150.0, 1.0)] {
                let mut world = earth();
                floor.add(&mut world);
                let rotation = turn([1.0, 0.0, 0.3], degrees);
                let height = drop - Solid::new(shape, Vec3::ZERO, rotation).bottom();
                let part = dynamic(shape.clone()).at([0.0, height, 0.0]).turned(rotation);
                let body = part.add(&mut world);
                world.run(3.0);
                let bottom = Solid::of(shape, world.state(body)).bottom();
                assert!(bottom.abs() < 0.002, "a {name} at {degrees}° on a {floor_name} ends at {bottom}");
                assert_still(&world, body, &format!("a {name} at {degrees}° on a {floor_name}"));
            }
        }
    }
}

#[test]
fn contacts_name_their_triangles_and_keep_materials_apart() {
    let vertices = [[-2.0, 0.0, -2.0], [-2.0, 0.0, 2.0], [2.0, 0.0, 2.0], [2.0, 0.0, -2.0]].map(vector);
    // The first triangle has no area, so the others' numbers differ from their places among the faces.
    let floor = Mesh::with_materials(&vertices, &[[0, 0, 1], [0, 1, 2], [0, 2, 3]], &[0, 1, 2]).unwrap();
    for shape in [cube(0.6), cylinder(0.3, 0.3), torus(0.5, 0.3), box_mesh([0.3; 3])] {
        for (x, expected) in [(-1.3, &[(1, 1)][..]), (1.3, &[(2, 2)]), (0.0, &[(1, 1), (2, 2)])] {
            let mut world = earth();
            (1..3).for_each(|number| world.set_material(number, &Material::default()).unwrap());
            let ground = fixed(Shape::Mesh(floor.clone())).add(&mut world);
            dynamic(shape.clone()).at([x, 0.3, 0.0]).add(&mut world);
            world.run(0.2);
            let contacts = world.body_contacts(ground).unwrap();
            let mut found: Vec<_> = contacts.iter().map(|contact| (contact.parts[0], contact.materials[0])).collect();
            found.sort_unstable();
            assert_eq!(found, expected, "{shape:?}");
            let is_bottom = |contact: &Contact| matches!(contact.parts[1], 4 | 5);
            assert_eq!(contacts.iter().all(is_bottom), matches!(shape, Shape::Mesh(_)));
        }
    }
}

#[test]
fn a_body_that_overhangs_a_block_touches_the_material_of_its_top_alone() {
    let Shape::Mesh(block) = box_mesh([1.0; 3]) else { unreachable!() };
    let materials: Vec<u32> = (0..12).map(|triangle| if triangle / 2 == 3 { 1 } else { 2 }).collect();
    let block = Mesh::with_materials(&block.vertices().collect::<Vec<_>>(), block.triangles(), &materials).unwrap();
    for shape in [cube(0.6), cylinder(0.3, 0.3), torus(0.5, 0.3), box_mesh([0.3; 3])] {
        let mut world = earth();
        (1..3).for_each(|number| world.set_material(number, &Material::default()).unwrap());
        let ground = fixed(Shape::Mesh(block.clone())).add(&mut world);
        dynamic(shape.clone()).at([0.9, 1.3, 0.8]).add(&mut world);
        world.run(0.2);
        let contacts = world.body_contacts(ground).unwrap();
        assert!(!contacts.is_empty() && contacts.iter().all(|contact| contact.materials[0] == 1), "{shape:?}");
    }
}

#[test]
fn a_heap_of_meshes_settles_in_a_hollow_of_the_ground() {
    let shapes = [box_mesh([0.3, 0.2, 0.25]), ball_mesh(0.25, 5), box_mesh([0.5, 0.05, 0.2])];
    for seed in 0..3 {
        let (mut rng, mut world) = (Rng::new(seed), drowsy_world());
        add_resisting(fixed(height_field(16, 0.5, |x, z| 0.4 * (x * x + z * z))), &mut world);
        let mut drop = |index: usize| {
            let place = vector([0.0, 0.8 + 1.1 * index as f64, 0.0]) + rng.unit_vector() * fix(0.05);
            add_resisting(dynamic(shapes[index % 3].clone()).at(floats(place)).turned(rng.rotation()), &mut world)
        };
        let bodies: Vec<BodyHandle> = (0..7).map(&mut drop).collect();
        world.run(12.0);
        let solid = |index: usize| Solid::of(&shapes[index % 3], world.state(bodies[index]));
        for (index, &body) in bodies.iter().enumerate() {
            assert!(world.is_sleeping(body).unwrap() && solid(index).bottom() > -0.01, "{index} of heap {seed}");
            for other in 0..index {
                let gap = solid(index).gap(&solid(other));
                assert!(gap > -0.01, "{index} and {other} of heap {seed} overlap by {gap}");
            }
        }
    }
}

#[test]
fn a_box_slides_across_a_mesh_of_flush_closed_boxes() {
    let Shape::Mesh(tile) = box_mesh([0.5; 3]) else { unreachable!() };
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for index in 0..20 {
        triangles.extend(tile.triangles().iter().map(|corners| corners.map(|corner| corner + vertices.len() as u32)));
        vertices.extend(tile.vertices().map(|vertex| vertex + vector([f64::from(index), -0.5, 0.0])));
    }
    let mut world = earth();
    fixed(Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap())).friction(0.0).add(&mut world);
    let body = dynamic(cube(0.5)).at([0.0, 0.25, 0.0]).moving([7.0, 0.0, 0.0]).friction(0.0).add(&mut world);
    for _ in 0..150 {
        world.step();
        assert_near(world.position(body)[1], 0.25, 0.005);
        assert_near(world.velocity(body)[0], 7.0, 0.005);
    }
}

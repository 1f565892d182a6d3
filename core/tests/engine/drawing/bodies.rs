use super::*;
use std::collections::BTreeSet;

#[test]
fn each_type_of_body_and_a_sensor_have_their_own_colours() {
    let (mut world, mut trigger) = (space(), fixed(cube(1.0)));
    trigger.collider.sensor = true;
    for part in [fixed(cube(1.0)), kinematic(cube(1.0)), dynamic(cube(1.0)), trigger] {
        part.add(&mut world);
    }
    let lines = draw(&world, DebugLayers::SHAPES).lines;
    assert_eq!(lines.iter().map(|line| line.color).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn a_body_changes_colour_as_it_rests_and_sleeps() {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    let body = dynamic(cube(1.0)).at([0.0, 1.0, 0.0]).add(&mut world);
    let color = |world: &World, layers| draw_with(world, layers, |it| it.body = Some(body)).lines[0].color;
    let mut colors = Vec::new();
    while !world.is_sleeping(body).unwrap() {
        world.step();
        colors.push(color(&world, DebugLayers::SHAPES | DebugLayers::SLEEP));
        assert_eq!(draw(&world, DebugLayers::SLEEP).points[0].color, colors[colors.len() - 1]);
    }
    colors.dedup();
    assert_eq!([colors.len(), colors.iter().collect::<BTreeSet<_>>().len()], [3; 2]);
    assert_eq!(color(&world, DebugLayers::SHAPES), colors[0]);
}

#[test]
fn bounds_hold_a_turned_box_with_its_margin_and_a_plane_has_none() {
    let mut world = space();
    fixed(plane()).add(&mut world);
    dynamic(cube(2.0)).at([5.0, 6.0, 7.0]).turned(turn([0.0, 1.0, 0.0], 45.0)).add(&mut world);
    let (lines, wide) = (draw(&world, DebugLayers::BOUNDS).lines, 2.0_f64.sqrt() + 0.02);
    assert_eq!(lines.len(), 12);
    assert_fills(&lines, [5.0 - wide, 4.98, 7.0 - wide], [5.0 + wide, 7.02, 7.0 + wide], 1e-4);
}

#[test]
fn a_centre_of_mass_is_where_the_mass_is() {
    let mut world = space();
    fixed(cube(1.0)).add(&mut world);
    // That of a cone is a quarter of the way up, and this one's tip points along -X.
    dynamic(cone(2.0, 1.0)).at([9.0, 0.0, 0.0]).turned(turn([0.0, 0.0, 1.0], 90.0)).add(&mut world);
    let DebugDrawing { lines, points, .. } = draw(&world, DebugLayers::CENTERS_OF_MASS);
    assert_eq!((points.len(), lines.len()), (1, 3));
    assert_near_vector(points[0].position, [10.0, 0.0, 0.0], 1e-6);
    assert_near_vector(span(&lines[0]), [0.0, MARKER, 0.0], 1e-6);
}

#[test]
fn islands_are_joined_by_contacts_and_joints_but_not_by_the_ground() {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    let places = [[0.0, 0.5], [0.0, 1.5], [5.0, 0.5], [8.0, 0.5], [20.0, 0.5]];
    let bodies = places.map(|[x, y]| dynamic(cube(1.0)).at([x, y, 0.0]).add(&mut world));
    world.create_joint(&JointDef::rope([bodies[2], bodies[3]], [Vec3::ZERO; 2], fix(9.0))).unwrap();
    for (ticks, is_asleep) in [(2, false), (120, true)] {
        world.step_many(ticks);
        assert_eq!(world.is_sleeping(bodies[0]), Ok(is_asleep));
        let lines = draw(&world, DebugLayers::ISLANDS).lines;
        assert_eq!(lines.len(), 3 * 12);
        for (island, [left, right, top]) in lines.chunks(12).zip([[-0.5, 0.5, 2.0], [4.5, 8.5, 1.0], [19.5, 20.5, 1.0]])
        {
            assert_fills(island, [left, 0.0, -0.5], [right, top, 0.5], 0.05);
        }
        let own = draw_with(&world, DebugLayers::ISLANDS, |it| it.body = Some(bodies[3])).lines;
        assert!(ends(&own).eq(ends(&lines[12..24])));
    }
}

use super::*;

/// The force of each arrow, in N.
fn forces(lines: &[DebugLine]) -> impl Iterator<Item = Vec3> {
    lines.iter().step_by(ARROW).map(|shaft| span(shaft) * fix(1_000.0))
}

/// A cube of 1 m and 1,000 kg that rests on a floor.
fn resting_on(floor: &Part) -> (World, BodyHandle) {
    let mut world = World::default();
    floor.add(&mut world);
    let body = dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).add(&mut world);
    world.step_many(20);
    (world, body)
}

#[test]
fn a_resting_boxs_arrows_sum_to_its_weight_awake_and_asleep() {
    for floor in floors() {
        let (mut world, body) = resting_on(&floor);
        for is_asleep in [false, true] {
            assert_eq!(world.is_sleeping(body), Ok(is_asleep));
            let lines = draw(&world, DebugLayers::CONTACT_FORCES).lines;
            assert_near_vector(forces(&lines).fold(Vec3::ZERO, |sum, it| sum + it), [0.0, 1_000.0 * G, 0.0], 10.0);
            assert!(lines.iter().all(|line| line.body == body));
            world.run(2.0);
        }
    }
}

#[test]
fn a_box_touches_at_its_corners_until_it_is_removed() {
    let (mut world, body) = resting_on(&fixed(plane()));
    let DebugDrawing { lines, points, .. } = draw(&world, DebugLayers::CONTACTS);
    assert_eq!((points.len(), lines.len()), (4, 1));
    points.iter().for_each(|point| assert_near_vector(point.position.abs(), [0.5, 0.0, 0.5], 2e-3));
    assert_near_vector(span(&lines[0]), [0.0, MARKER, 0.0], 1e-6);
    world.remove_body(body).unwrap();
    assert_eq!(draw(&world, DebugLayers::CONTACTS), DebugDrawing::default());
}

#[test]
fn a_stacks_arrows_point_up_unless_they_are_of_one_body() {
    for heights in [[0.5, 1.5], [1.5, 0.5]] {
        let mut world = earth();
        fixed(plane()).add(&mut world);
        let bodies = heights.map(|height| dynamic(cube(1.0)).at([0.0, height, 0.0]).add(&mut world));
        world.run(1.0);
        let weights = |body| {
            let lines = draw_with(&world, DebugLayers::CONTACT_FORCES, |it| it.body = body).lines;
            let mut weights: Vec<i64> = forces(&lines).map(|it| (it.y / fix(1_000.0 * G)).round().to_int()).collect();
            weights.sort_unstable();
            weights
        };
        assert_eq!(weights(None), [1, 2]);
        assert_eq!(weights(Some(bodies[usize::from(heights[0] > 1.0)])), [-1, 2]);
    }
}

#[test]
fn an_arrow_follows_the_scale_up_to_1000_km() {
    let (world, _) = resting_on(&fixed(plane()));
    let lines = |scale| draw_with(&world, DebugLayers::CONTACT_FORCES, |it| it.force_scale = scale).lines;
    assert_near_vector(span(&lines(fix(0.01))[0]), [0.0, 10.0 * G, 0.0], 0.1);
    assert_near(length(span(&lines(Fix128::MAX)[0])), 1e6, 1e-3);
    assert_eq!(lines(Fix128::ZERO), []);
}

#[test]
fn a_friction_cone_opens_by_the_coefficient_each_way() {
    let (mut world, body) = resting_on(&fixed(plane()).friction(0.2));
    let slopes = |world: &World| {
        let lines = draw(world, DebugLayers::FRICTION_CONES).lines;
        assert_eq!(lines.len(), CIRCLE + 4);
        let widest = lines[CIRCLE..].iter().map(|spoke| span(spoke) / span(spoke).y).reduce(Vec3::max).unwrap();
        assert!(span(&lines[CIRCLE]).y > Fix128::ZERO);
        widest
    };
    assert_near_vector(slopes(&world), [0.4, 1.0, 0.4], 1e-4);
    let mut ski = Material::new(fix(1.0), Fix128::ZERO);
    (ski.friction_direction, ski.directional_friction) = (Some(Vec3::Z), Fix128::ZERO);
    world.set_material(1, &ski).unwrap();
    let collider = world.only_collider(body);
    let mut def = world.collider_def(collider).unwrap();
    def.material = 1;
    world.set_collider_def(collider, &def).unwrap();
    world.step();
    assert_near_vector(slopes(&world), [0.6, 1.0, 0.1], 1e-3);
}

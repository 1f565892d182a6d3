use super::*;

#[test]
fn rows_run_along_z_and_balls_fall_through_holes() {
    // Three cells along X and two along Z. The far row is raised, and the near middle cell is a hole.
    let heights = [[1.0; 4], [1.0; 4], [3.0; 4]].as_flattened().iter().copied().map(fix).collect::<Vec<_>>();
    let holes = [false, true, false, false, false, false];
    let field = HeightField::with_cells(4, 3, &heights, [fix(2.0), fix(3.0)], &holes, &[]).unwrap();
    assert!(field.heights().eq(heights) && field.holes() == holes && field.materials().is_empty());
    let shape = Shape::HeightField(field);
    assert_eq!(shape.local_bounds(), Ok([[-3.0, 1.0, -3.0], [3.0, 3.0, 3.0]].map(vector)));

    let mut world = earth();
    fixed(shape).add(&mut world);
    let balls = [-2.0, 0.0, 2.0].map(|x| dynamic(sphere(0.25)).at([x, 2.0, -1.5]).add(&mut world));
    world.run(2.0);
    let [left, middle, right] = balls.map(|ball| world.position(ball)[1]);
    assert_near(left, 1.25, 0.005);
    assert_near(right, 1.25, 0.005);
    assert!(middle < -10.0);
}

#[test]
fn a_height_field_is_the_same_surface_as_its_grid_of_triangles() {
    let hills = |x: f64, z: f64| (x * 0.7).sin() * 0.4 + z * z * 0.05;
    let [field, mesh] = [height_field(24, 0.5, hills), grid(24, 0.5, hills)].map(|shape| {
        let mut world = earth();
        fixed(shape).add(&mut world);
        let body = dynamic(sphere(0.3)).at([0.3, 1.5, 2.2]).add(&mut world);
        world.run(2.0);
        world.position(body)
    });
    assert!(field == mesh && field[1] > -0.2);
}

#[test]
fn bad_grids_are_refused_by_name() {
    let (heights, spacing) = ([Fix128::ZERO; 6], [Fix128::ONE; 2]);
    assert_refused(HeightField::new(1, 6, &heights, spacing), "columns");
    assert_refused(HeightField::new(2, u32::MAX, &heights, spacing), "rows");
    assert_refused(HeightField::new(2_050, 2_049, &heights, spacing), "rows: give 4196352 cells");
    assert_refused(HeightField::new(2, 2, &heights, spacing), "heights: must hold 4");
    for step in [Fix128::MIN, Fix128::ZERO, fix(10_001.0), Fix128::MAX] {
        assert_refused(HeightField::new(3, 2, &heights, [step, Fix128::ONE]), "spacing");
    }
    assert_refused(HeightField::new(2, 2, &[0.0, 0.0, -2e4, 0.0].map(fix), spacing), "heights[2]");
    assert_refused(HeightField::with_cells(3, 2, &heights, spacing, &[true], &[]), "holes: must hold 2");
    assert_refused(HeightField::with_cells(3, 2, &heights, spacing, &[true; 2], &[]), "holes: must leave");
    assert_refused(HeightField::with_cells(3, 2, &heights, spacing, &[], &[1; 4]), "materials: must hold 2");

    let mut world = earth();
    let body = world.create_body(&BodyDef::default()).unwrap();
    assert_refused(world.create_collider(body, &ColliderDef::new(height_field(1, 1.0, |_, _| 0.0))), "shape");
}

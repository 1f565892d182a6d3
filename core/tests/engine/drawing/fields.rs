use super::*;

fn lines_of(field_type: FieldType, region: FieldRegion) -> Vec<DebugLine> {
    let (mut world, mut def) = (space(), FieldDef::new(field_type));
    (def.position, def.rotation, def.region) = (vector([10.0, 0.0, 0.0]), turn([0.0, 1.0, 0.0], 90.0), region);
    world.create_field(&def).unwrap();
    let DebugDrawing { lines, points, .. } = draw(&world, DebugLayers::FIELDS);
    assert_eq!((points[0].position, points[0].body), (def.position, BodyHandle::default()));
    lines
}

#[test]
fn a_region_is_drawn_in_its_fields_frame() {
    let calm = |region| lines_of(FieldType::wind(Vec3::ZERO), region);
    assert_eq!(calm(FieldRegion::Everywhere), []);
    let block = calm(FieldRegion::Box { half_extents: vector([1.0, 2.0, 3.0]) });
    assert_fills(&block, [7.0, -2.0, -1.0], [13.0, 2.0, 1.0], 1e-6);
    let drum = calm(FieldRegion::Cylinder { half_height: fix(1.0), radius: fix(2.0) });
    assert_fills(&drum, [8.0, -1.0, -2.0], [12.0, 1.0, 2.0], 1e-6);
    assert_fills(&calm(FieldRegion::Sphere { radius: limits::MAX_FIELD_SIZE }), [-1e12; 3], [1e12; 3], 1e4);
}

#[test]
fn a_wind_and_a_vortex_show_the_way_that_they_push() {
    assert_has_line(
        &lines_of(FieldType::wind(Vec3::X), FieldRegion::Everywhere),
        [10.0, 0.0, 0.0],
        [10.0, 0.0, -MARKER],
    );
    let (zero, mode, falloff) = (Fix128::ZERO, FieldMode::Acceleration, Falloff::Constant);
    let whirl = FieldType::Vortex {
        strength: fix(1.0),
        pull: zero,
        lift: zero,
        mode,
        falloff,
        radius: fix(2.0),
        core_radius: zero,
    };
    // Seen from above, with -Z up the page, counter-clockwise is towards -X at the top.
    assert_has_line(&lines_of(whirl, FieldRegion::Everywhere), [10.0, 0.0, -2.0], [10.0 - MARKER, 0.0, -2.0]);
    let well = FieldType::Point { strength: fix(1.0), mode, falloff, radius: fix(2.0), core_radius: zero };
    assert_fills(&lines_of(well, FieldRegion::Everywhere), [8.0, -2.0, -2.0], [12.0, 2.0, 2.0], 1e-6);
}

#[test]
fn a_fluids_surface_is_where_it_cuts_the_region() {
    let water = |region| lines_of(FieldType::water(fix(3.0)), region);
    let bowl = water(FieldRegion::Sphere { radius: fix(5.0) });
    assert_fills(&bowl[3 * CIRCLE..], [6.0, 3.0, -4.0], [14.0, 3.0, 4.0], 1e-6);
    let pool = water(FieldRegion::Box { half_extents: vector([1.0, 4.0, 2.0]) });
    assert_fills(&pool[12..], [8.0, 3.0, -1.0], [12.0, 3.0, 1.0], 1e-6);
    assert_eq!(water(FieldRegion::Box { half_extents: Vec3::ONE }).len(), 12);
    assert_fills(&water(FieldRegion::Everywhere), [0.0, 3.0, -10.0], [20.0, 3.0 + MARKER, 10.0], 1e-6);
}

//! Handles, definitions and bad input.

use super::*;

#[test]
fn a_definition_reads_back_and_writing_it_back_changes_nothing() {
    let (mut world, mut rng) = (space(), Rng::new(1));
    let bodies = [0.0, 1.0, 2.0].map(|x| pellet([x, 0.0, 0.0]).add(&mut world));
    let handles = [(); 200].map(|()| {
        let mut def = random_field(&mut rng, true, &bodies);
        let field = world.create_field(&def).unwrap();
        let (read, checksum) = (world.field_def(field).unwrap(), world.checksum());
        assert_near(read.rotation.dot(def.rotation).to_f64(), 1.0, 1e-8);
        def.rotation = read.rotation;
        assert_eq!(read, def);
        world.set_field_def(field, &read).unwrap();
        assert_eq!(world.checksum(), checksum);
        field
    });
    assert!(world.fields().eq(handles) && world.field_count() == 200);
}

#[test]
fn the_handle_of_a_removed_field_is_stale_and_its_list_goes_with_it() {
    let mut world = space();
    let body = pellet([0.0; 3]).add(&mut world);
    let field = add(&mut world, accelerate([1.0, 0.0, 0.0]));
    edit(&mut world, field, |def| def.bodies = Some(vec![body]));
    world.remove_field(field).unwrap();
    world.load_snapshot(&world.snapshot().unwrap()).unwrap();
    let heir = world.create_field(&FieldDef::default()).unwrap();
    assert!(
        world.contains_field(heir) && !world.contains_field(field) && !world.contains_field(FieldHandle::default())
    );
    let stale = Err(Error::StaleHandle("field"));
    assert_eq!(world.set_field_def(field, &FieldDef::default()), stale);
    assert_eq!((world.field_def(field).map(drop), world.remove_field(field)), (stale.clone(), stale));
    world.step();
    assert_eq!(world.state(body).velocity, Vec3::ZERO);
}

#[test]
fn a_bad_value_is_refused_by_its_name_and_changes_nothing() {
    let (one, mode, falloff) = (Fix128::ONE, FieldMode::Force, Falloff::InverseSquare);
    let (huge, none, still) = (Fix128::MIN, Fix128::ZERO, Vec3::ZERO);
    let wind =
        |density, gust| FieldType::Wind { velocity: still, density, drag_coefficient: one, gust, gust_frequency: one };
    let types = [
        ("vector", accelerate([0.0, 2e12, 0.0])),
        ("strength", FieldType::Point { strength: huge, mode, falloff, radius: one, core_radius: one }),
        ("core_radius", FieldType::Point { strength: one, mode, falloff, radius: one, core_radius: none }),
        (
            "lift",
            FieldType::Vortex { strength: one, pull: one, lift: huge, mode, falloff, radius: one, core_radius: one },
        ),
        ("quadratic_drag", FieldType::Drag { linear_drag: one, quadratic_drag: -one, angular_drag: one, mode }),
        ("velocity", FieldType::wind(Vec3::X * fix(20_001.0))),
        ("density", wind(-one, one)),
        ("gust", wind(one, Fix128::TWO)),
        ("surface_height", FieldType::water(huge)),
        ("radius", explosion(1.0, mode, falloff, 0.0)),
        (
            "core_radius",
            FieldType::MagneticDipole { moment: still, body_moment: still, susceptibility: one, core_radius: none },
        ),
    ];
    type Change = fn(&mut FieldDef);
    let changes: [(&str, Change); 6] = [
        ("position", |def| def.position.x = Fix128::MAX),
        ("rotation", |def| def.rotation = Quat::from_array([Fix128::ZERO; 4])),
        ("region.radius", |def| def.region = FieldRegion::Sphere { radius: -Fix128::ONE }),
        ("region.half_extents", |def| def.region = FieldRegion::Box { half_extents: Vec3::X }),
        ("region.half_height", |def| {
            def.region = FieldRegion::Cylinder { half_height: Fix128::MAX, radius: Fix128::ONE }
        }),
        ("bodies", |def| def.bodies = Some(vec![BodyHandle::default(); limits::MAX_FIELD_BODIES as usize + 1])),
    ];
    let changed = changes.map(|(name, change)| {
        let mut def = FieldDef::default();
        change(&mut def);
        (name, def)
    });
    let mut world = space();
    let (field, checksum) = (add(&mut world, FieldType::wind(Vec3::X)), world.checksum());
    for (name, def) in types.map(|(name, field_type)| (name, FieldDef::new(field_type))).into_iter().chain(changed) {
        for result in [world.create_field(&def).map(drop), world.set_field_def(field, &def)] {
            assert!(matches!(&result, Err(Error::InvalidValue { field, .. }) if field == name), "{name}: {result:?}");
        }
    }
    assert_eq!(world.checksum(), checksum);
}

#[test]
fn the_longest_list_survives_a_snapshot() {
    let (mut world, mut loaded) = (space(), space());
    let field = add(&mut world, FieldType::wind(Vec3::X));
    edit(&mut world, field, |def| {
        def.bodies = Some((0..limits::MAX_FIELD_BODIES.into()).map(BodyHandle::from_bits).collect())
    });
    loaded.load_snapshot(&world.snapshot().unwrap()).unwrap();
    assert_eq!(loaded.field_def(field), world.field_def(field));
}

#[test]
fn the_diff_names_what_differs_in_a_field() {
    let lines = |change: fn(&mut World, FieldHandle)| {
        let [(world, _), (mut other, field)] = [space(), space()].map(|mut world| {
            let field = world.create_field(&FieldDef::default()).unwrap();
            (world, field)
        });
        change(&mut other, field);
        world.differences(&other).iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(lines(|_, _| ()), "");
    assert_eq!(lines(|world, field| world.remove_field(field).unwrap()), "fields[0].exists: true against false");
    assert_eq!(
        lines(|world, field| edit(world, field, |def| (def.bodies, def.enabled) = (Some(vec![]), false))),
        "fields[0].bodies: null against []; fields[0].enabled: true against false"
    );
    assert_eq!(
        lines(|world, field| edit(world, field, |def| def.region = FieldRegion::Sphere { radius: Fix128::HALF })),
        r#"fields[0].region: {"type":"everywhere"} against {"type":"sphere","radius":0.5}"#
    );
    assert!(
        lines(|world, field| edit(world, field, |def| def.field_type = accelerate([0.0, 2.0, 0.0])))
            .ends_with(r#"against {"type":"directional","vector":[0,2,0],"mode":"acceleration"}"#)
    );
}

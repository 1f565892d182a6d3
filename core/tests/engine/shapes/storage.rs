use super::*;

fn every_shape() -> Vec<(&'static str, Shape)> {
    let mut rng = Rng::new(1);
    let ball: Vec<_> = (0..2_000).map(|_| floats(rng.unit_vector())).collect();
    let cube = as_mesh(box_mesh([1.0; 3]));
    let painted = Mesh::with_materials(&cube.vertices().collect::<Vec<_>>(), cube.triangles(), &[1, 2].repeat(6));
    // Both spacings are at a limit, and round past it.
    let spacing = [limits::MIN_SIZE, Fix128::from_ratio(20_000, 3)];
    let field = HeightField::with_cells(2, 4, &[Fix128::E; 8], spacing, &[false, true, false], &[0, 4, 9]);
    let more = [
        ("hull", hull(&ball)),
        ("hull", hull(&[[0.0; 3], [1.0, 0.2, 0.3], [0.1, 1.0, 0.7]])),
        ("mesh", Shape::Mesh(painted.unwrap())),
        ("heightfield", Shape::HeightField(field.unwrap())),
    ];
    movable_shapes(0.5).into_iter().chain(more).collect()
}

#[test]
fn every_shape_comes_back_from_a_snapshot_with_its_geometry_or_without() {
    let (mut world, mut library, shapes) = (earth(), GeometryLibrary::default(), every_shape());
    let bodies: Vec<_> = shapes.iter().map(|(_, shape)| fixed(shape.clone()).add(&mut world)).collect();
    shapes.iter().for_each(|(_, shape)| library.insert(shape));
    assert!(library.hashes().len() == 6 && library.hashes().eq(world.geometry().hashes()));

    let lean = world.snapshot_without_geometry().unwrap();
    assert_eq!(earth().load_snapshot(&lean), Err(Error::MissingGeometry(library.hashes().collect())));
    for (snapshot, library) in [(world.snapshot().unwrap(), GeometryLibrary::default()), (lean, library)] {
        let mut loaded = World::default();
        loaded.load_snapshot_with_geometry(&snapshot, &library).unwrap();
        assert_eq!((loaded.checksum(), loaded.snapshot()), (world.checksum(), world.snapshot()));
        for (&body, (_, shape)) in bodies.iter().zip(&shapes) {
            assert_eq!(&loaded.collider_def(loaded.only_collider(body)).unwrap().shape, shape);
        }
    }
}

#[test]
fn a_height_field_is_stored_as_its_heights() {
    let mut world = earth();
    fixed(height_field(99, 1.0, |x, _| x)).add(&mut world);
    assert!(world.snapshot().unwrap().len() < 8 * 100 * 100 + 2_000);
}

#[test]
fn the_diff_names_each_shape_as_a_scene_does() {
    let world_with = |shape| {
        let mut world = earth();
        fixed(shape).add(&mut world);
        world
    };
    for (name, shape) in every_shape() {
        let differences = world_with(shape).differences(&world_with(plane()));
        assert!(format!("{differences:?}").contains(&format!(r#"\"type\":\"{name}\","#)), "{differences:?}");
    }
}

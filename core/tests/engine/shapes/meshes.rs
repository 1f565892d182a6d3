use super::*;

const SIZES: [f64; 3] = [0.5, 1.0, 1.5];

fn parts() -> (Vec<Vec3>, Vec<[u32; 3]>) {
    let mesh = as_mesh(box_mesh(SIZES));
    (mesh.vertices().collect(), mesh.triangles().to_vec())
}

#[track_caller]
fn assert_solid_box(vertices: &[Vec3], triangles: &[[u32; 3]]) {
    let mesh = Mesh::new(vertices, triangles).unwrap();
    assert!(mesh.is_closed());
    assert_spread(&Shape::Mesh(mesh), box_spread(SIZES, [0.0; 3]), 1e-6);
}

#[test]
fn repeats_slivers_and_triangles_without_area_leave_a_solid_as_it_is() {
    let (mut vertices, mut triangles) = parts();
    triangles.extend([triangles[0], [4, 6, 0], [1, 1, 1], [2, 3, 2]]);
    // A sliver of 1 nm in the first triangle, and a vertex that nothing uses.
    vertices.extend([vertices[0].lerp(vertices[4], Fix128::HALF) + Vec3::Y * fix(1e-9), vector([9e3; 3])]);
    triangles.retain(|&triangle| triangle != [0, 4, 6] && triangle != [4, 6, 0]);
    triangles.extend([[0, 4, 8], [4, 6, 8], [6, 0, 8], [8, 6, 0], [4, 6, 8]]);
    assert_solid_box(&vertices, &triangles);
    assert_eq!(Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap()).local_bounds().unwrap()[1], vector(SIZES));

    let soup: Vec<Vec3> = triangles.as_flattened().iter().map(|&corner| vertices[corner as usize]).collect();
    assert_solid_box(&soup, (0..soup.len() as u32).collect::<Vec<_>>().as_chunks().0);
}

#[test]
fn a_t_junction_does_not_open_a_solid() {
    let (mut vertices, mut triangles) = parts();
    vertices.push(vertices[0].lerp(vertices[6], fix(0.3)) + vector([1e-7, -1e-7, 1e-7]));
    triangles.splice(..1, [[0, 4, 8], [8, 4, 6]]);
    assert_solid_box(&vertices, &triangles);
}

#[test]
fn solids_that_share_an_edge_add_up() {
    let (mut vertices, mut triangles) = parts();
    vertices.extend(vertices.clone().into_iter().map(|vertex| vertex + vector([1.0, 2.0, 0.0])));
    triangles.extend(triangles.clone().into_iter().map(|triangle| triangle.map(|corner| corner + 8)));
    let (volume, center, _) = spread(&Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap()));
    assert_near(volume, 12.0, 1e-9);
    assert_near_vector(vector(center), [0.5, 1.0, 0.0], 1e-9);
}

#[test]
fn a_mesh_that_is_inside_out_has_the_same_mass_but_is_no_solid() {
    let (vertices, triangles) = parts();
    let room = Mesh::new(&vertices, &triangles.iter().map(|&[a, b, c]| [a, c, b]).collect::<Vec<_>>()).unwrap();
    assert!(!room.is_closed());
    assert_spread(&Shape::Mesh(room), box_spread(SIZES, [0.0; 3]), 1e-9);
}

#[test]
fn an_open_mesh_is_a_sheet_of_one_centimetre() {
    for half in [0.002, 1.0, 10_000.0] {
        let sheet = grid(4, half / 2.0, |_, _| 3.0);
        let third = half * half / 3.0;
        assert_spread(&sheet, (0.04 * half * half, [0.0, 3.0, 0.0], diagonal([third, 2.0 * third, third])), 1e-6);
    }
    // The holes at the ends of a tube face opposite ways, so they must not be summed.
    let (vertices, triangles) = parts();
    let tube = Mesh::new(&vertices, &triangles[..8]).unwrap();
    assert!(!tube.is_closed());
    assert_near(spread(&Shape::Mesh(tube)).0, 0.18, 1e-9);
    assert!(!Mesh::new(&vertices, &[[0, 1, 7], [7, 1, 0]]).unwrap().is_closed());
}

#[test]
fn a_mirrored_mesh_still_faces_out_and_keeps_its_materials() {
    let ((vertices, triangles), materials) = (parts(), [3, 0, 1].repeat(4));
    let mesh = Mesh::with_materials(&vertices, &triangles, &materials).unwrap();
    for scale in [[2.0, 3.0, 0.5], [-2.0, 3.0, 0.5], [-2.0, -3.0, 0.5], [-2.0, -3.0, -0.5]] {
        let scaled = mesh.scaled(vector(scale)).unwrap();
        assert!(scaled.is_closed() && scaled.materials() == materials);
        assert_spread(&Shape::Mesh(scaled), box_spread([1.0, 3.0, 0.75], [0.0; 3]), 1e-9);
    }
    assert_refused(mesh.scaled(Vec3::X), "scale: must not be zero");
    assert_refused(mesh.scaled(vector([1e5, 1.0, 1.0])), "scale: puts a vertex");
    assert_refused(mesh.scaled(vector([1e-12; 3])), "scale: leaves no triangle");
}

#[test]
fn materials_are_in_the_hash_only_if_any_is_set() {
    let (vertices, triangles) = parts();
    let with = |materials: &[u32]| Mesh::with_materials(&vertices, &triangles, materials);
    assert_eq!(with(&[0; 12]), Mesh::new(&vertices, &triangles));
    assert!(with(&[1; 12]) != with(&[]) && with(&[1; 12]) != with(&[2; 12]));
    assert_refused(with(&[1; 11]), "materials: must hold 12, one for each triangle, but holds 11");
}

#[test]
fn random_triangles_at_the_limits_have_a_mass() {
    let mut rng = Rng::new(1);
    for round in 0..600 {
        let values = [-1e4, -1e-9, 0.0, 1e-9, 1e-3, 1.0, 1e4];
        let vertices = [(); 6].map(|()| vector([(); 3].map(|()| values[rng.below(7) as usize])));
        let mut triangles: Vec<_> = (0..rng.range(1, 30)).map(|_| [(); 3].map(|()| rng.below(6) as u32)).collect();
        if round % 2 == 0 {
            triangles = vec![[0, 1, 2], [1, 0, 3], [2, 1, 3], [0, 2, 3], [0, 4, 5], [4, 0, 3], [5, 4, 3], [0, 5, 3]];
        }
        let Ok(mesh) = Mesh::new(&vertices, &triangles) else { continue };
        let mut world = space();
        let part = dynamic(Shape::Mesh(mesh)).density(1e-5).with(|body| body.mass = Some(Fix128::ONE));
        let body = part.add(&mut world);
        let [x, y, z] = world.mass_properties(body).unwrap().inertia.rows;
        assert!([x.x, y.y, z.z].into_iter().all(|moment| moment > fix(-1e-6)), "{vertices:?} {triangles:?}");
    }
}

/// A floor of strips across X. Every other one is cut in three, so each seam is a row of T-junctions.
fn strips() -> (Vec<Vec3>, Vec<[u32; 3]>) {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for strip in 0..12 {
        let (x, cuts) = (f64::from(strip), if strip % 2 == 0 { &[-3.0, 3.0][..] } else { &[-3.0, -0.1, 0.2, 3.0] });
        for z in cuts.windows(2) {
            let first = vertices.len() as u32;
            vertices.extend([[x, 0.0, z[0]], [x, 0.0, z[1]], [x + 1.0, 0.0, z[1]], [x + 1.0, 0.0, z[0]]].map(vector));
            triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
        }
    }
    (vertices, triangles)
}

#[test]
fn a_body_slides_across_t_junctions_and_edges_with_four_triangles() {
    let (vertices, front) = strips();
    let both: Vec<_> = front.iter().flat_map(|&[a, b, c]| [[a, b, c], [a, c, b]]).collect();
    for triangles in [front, both] {
        for shape in [cube(1.0), sphere(0.5), capsule(0.0, 0.5)] {
            let mut world = earth();
            fixed(Shape::Mesh(Mesh::new(&vertices, &triangles).unwrap())).friction(0.0).add(&mut world);
            let body = dynamic(shape.clone()).friction(0.0).at([0.6, 0.5, 0.0]).moving([7.0, 0.0, 0.0]).add(&mut world);
            for _ in 0..85 {
                world.step();
                let (height, speed) = (world.position(body)[1], world.velocity(body)[0]);
                assert!(
                    (height - 0.5).abs() < 0.005 && (speed - 7.0).abs() < 0.005,
                    "{shape:?} on {} triangles: {height} m, {speed} m/s",
                    triangles.len()
                );
            }
        }
    }
}

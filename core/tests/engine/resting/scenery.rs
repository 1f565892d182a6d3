//! The floors and the meshes that these tests share.

use crate::rig::*;
use std::f64::consts::{PI, TAU};

/// The default world, in which material 1 resists rolling.
pub fn drowsy_world() -> World {
    let (mut world, mut material) = (under_test(World::default()), Material::default());
    material.rolling_resistance = fix(0.05);
    world.set_material(1, &material).unwrap();
    world
}

pub fn add_resisting(mut part: Part, world: &mut World) -> BodyHandle {
    part.collider.material = 1;
    part.add(world)
}

pub fn shifted(mut part: Part, position: [f64; 3]) -> Part {
    part.collider.position = vector(position);
    part
}

pub fn box_hull([x, y, z]: [f64; 3]) -> Shape {
    hull(&[-x, x].map(|x| [[x, -y, -z], [x, -y, z], [x, y, -z], [x, y, z]]).concat())
}

/// Each kind of floor, 40 m wide, with its top at the origin.
pub fn every_floor() -> Vec<(&'static str, Part)> {
    let sunk = |shape: Shape| shifted(fixed(shape), [3.0, -1.0, -2.0]);
    vec![
        ("plane", fixed(plane())),
        ("box", sunk(cuboid([20.0, 1.0, 20.0]))),
        ("hull", sunk(box_hull([20.0, 1.0, 20.0]))),
        ("cylinder", sunk(cylinder(1.0, 20.0))),
        ("closed mesh", sunk(box_mesh([20.0, 1.0, 20.0]))),
        ("mesh", fixed(grid(100, 0.4, |_, _| 0.0))),
        ("height field", fixed(height_field(60, 0.7, |_, _| 0.0))),
    ]
}

pub fn mesh_of(triangles: &[[[f64; 3]; 3]]) -> Shape {
    let vertices: Vec<Vec3> = triangles.as_flattened().iter().copied().map(vector).collect();
    let indices: Vec<[u32; 3]> = (0..triangles.len() as u32).map(|at| [3 * at, 3 * at + 1, 3 * at + 2]).collect();
    Shape::Mesh(Mesh::new(&vertices, &indices).unwrap())
}

/// The surface that an outline of radii and heights sweeps around Y. It faces out where the outline rises.
pub fn lathe(outline: &[[f64; 2]], sectors: u32) -> Shape {
    let point = |[radius, height]: [f64; 2], sector: u32| {
        let (sine, cosine) = (f64::from(sector % sectors) * TAU / f64::from(sectors)).sin_cos();
        [radius * cosine, height, radius * sine]
    };
    let quads = outline.windows(2).flat_map(|ends| {
        (0..sectors).flat_map(|sector| {
            let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(end, step)| point(ends[end], sector + step));
            [[a, b, c], [a, c, d]]
        })
    });
    mesh_of(&quads.collect::<Vec<_>>())
}

pub fn ball_mesh(radius: f64, rings: u32) -> Shape {
    let point = |ring: u32| (f64::from(ring) * PI / f64::from(rings)).sin_cos();
    let outline: Vec<_> = (0..=rings).map(point).map(|(sine, cosine)| [radius * sine, -radius * cosine]).collect();
    lathe(&outline, 2 * rings)
}

/// A closed cup, 2 m wide and 0.8 m high, whose inner floor is 0.1 m above its base at the origin.
pub fn cup() -> Shape {
    lathe(&[[0.0, 0.0], [0.8, 0.0], [1.0, 0.8], [0.9, 0.8], [0.7, 0.1], [0.0, 0.1]], 12)
}

/// Several boxes as one mesh, each from its centre and its half extents.
pub fn boxes_mesh(boxes: &[[[f64; 3]; 2]]) -> Shape {
    let triangles = boxes.iter().flat_map(|&[center, half_extents]| {
        let Shape::Mesh(mesh) = box_mesh(half_extents) else { unreachable!() };
        let vertices: Vec<[f64; 3]> = mesh.vertices().map(|vertex| floats(vertex + vector(center))).collect();
        mesh.triangles().iter().map(|triangle| triangle.map(|corner| vertices[corner as usize])).collect::<Vec<_>>()
    });
    mesh_of(&triangles.collect::<Vec<_>>())
}

#[track_caller]
pub fn assert_still(world: &World, body: BodyHandle, what: &str) {
    let state = world.state(body);
    let speeds = [length(state.velocity), length(state.angular_velocity)];
    assert!(speeds[0] < 2e-3 && speeds[1] < 1e-2, "{what} still moves at {speeds:?}");
}

//! Bodies slide across the seams inside a mesh, and across those between flush colliders.

use super::scenery::*;
use crate::rig::*;

/// Two rows of tiles along X that meet at z = 0, with their tops at the origin.
fn tiles(shape: Shape, half_height: f64) -> Vec<Part> {
    let place = |index: u32| [f64::from(index / 2) - 1.5, -half_height, f64::from(index % 2) * 3.0 - 1.5];
    (0..24).map(|index| fixed(shape.clone()).at(place(index))).collect()
}

fn tracks() -> Vec<(&'static str, Vec<Part>)> {
    let size = [0.5, 0.25, 1.5];
    let [a, b, c, d] = [[-0.5, 0.0, -1.5], [-0.5, 0.0, 1.5], [0.5, 0.0, 1.5], [0.5, 0.0, -1.5]];
    vec![
        ("boxes", tiles(cuboid(size), 0.25)),
        ("hulls", tiles(box_hull(size), 0.25)),
        ("closed meshes", tiles(box_mesh(size), 0.25)),
        ("open meshes", tiles(mesh_of(&[[a, b, c], [a, c, d]]), 0.0)),
        ("a mesh", vec![fixed(grid(70, 0.3, |_, _| 0.0))]),
        ("a height field", vec![fixed(height_field(70, 0.3, |_, _| 0.0))]),
    ]
}

/// Slides a body without friction from rest on the floor, and checks that it never hops or slows.
fn assert_glides(name: &str, slider: &Part, speed: f64) {
    let height = slider.body.position.y.to_f64();
    for (track_name, track) in tracks() {
        for z in [0.0, 0.83] {
            let mut world = earth();
            track.iter().for_each(|tile| _ = tile.clone().friction(0.0).add(&mut world));
            let body = slider.clone().at([-0.47, height, z]).moving([speed, 0.0, 0.0]).friction(0.0).add(&mut world);
            for _ in 0..(480.0 / speed).min(130.0) as u32 {
                world.step();
                let (hop, [x, _, z]) = (world.position(body)[1] - height, world.velocity(body));
                let is_smooth = hop.abs() < 0.005 && (x - speed).hypot(z) < 0.005;
                assert!(
                    is_smooth,
                    "a {name} on {track_name} at {:?} has {:?}",
                    world.position(body),
                    world.velocity(body)
                );
            }
        }
    }
}

#[test]
fn a_box_of_any_size_never_hops_or_slows() {
    for edge in [0.05, 0.2, 1.0, 2.5] {
        for degrees in [0.0, 30.0] {
            let slider = dynamic(cube(edge)).at([0.0, edge / 2.0, 0.0]).turned(turn([0.0, 1.0, 0.0], degrees));
            [7.0, 0.3].into_iter().for_each(|speed| assert_glides(&format!("box of {edge} m"), &slider, speed));
        }
    }
}

#[test]
fn other_shapes_never_hop_or_slow() {
    let lying = turn([1.0, 0.0, 0.0], 90.0);
    let sliders = [
        ("ball", dynamic(sphere(0.3))),
        ("standing capsule", dynamic(capsule(0.1, 0.2)).with(|body| body.locks = AxisLocks::ANGULAR)),
        ("lying capsule", dynamic(capsule(0.4, 0.3)).turned(lying)),
        ("standing cylinder", dynamic(cylinder(0.3, 0.4))),
        ("lying cylinder", dynamic(cylinder(0.4, 0.3)).turned(lying)),
        ("lengthwise cylinder", dynamic(cylinder(0.4, 0.3)).turned(turn([0.0, 0.0, 1.0], 90.0))),
        ("cone", dynamic(cone(0.3, 0.4))),
        ("ellipsoid", dynamic(ellipsoid([0.5, 0.3, 0.4]))),
        ("hull", dynamic(box_hull([0.3; 3]))),
        ("wedge", dynamic(wedge([0.3; 3])).turned(turn([0.0, 1.0, 0.0], 70.0))),
        ("torus", dynamic(torus(0.5, 0.3))),
        ("mesh", dynamic(box_mesh([0.3; 3]))),
        ("turned mesh", dynamic(box_mesh([0.3; 3])).turned(turn([0.0, 1.0, 0.0], 30.0))),
    ];
    for (name, slider) in sliders {
        [7.0, 0.3].into_iter().for_each(|speed| assert_glides(name, &slider.clone().at([0.0, 0.3, 0.0]), speed));
    }
}

#[test]
fn wheels_never_trip() {
    for (name, shape) in [("ball", sphere(0.1)), ("cylinder", cylinder(0.05, 0.1)), ("torus", torus(0.07, 0.03))] {
        let wheel = dynamic(shape).at([0.0, 0.1, 0.0]).turned(turn([1.0, 0.0, 0.0], 90.0));
        [7.0, 1.0]
            .into_iter()
            .for_each(|speed| assert_glides(name, &wheel.clone().spinning([0.0, 0.0, -10.0 * speed]), speed));
    }
}

#[test]
fn a_body_that_rests_right_at_a_seam_can_be_pushed_across_it() {
    for (track_name, track) in tracks() {
        for (name, shape) in [("box", cube(1.0)), ("hull", box_hull([0.5; 3])), ("mesh", box_mesh([0.5; 3]))] {
            let mut world = world_with_gravity([0.5, -G, 0.0]);
            track.iter().for_each(|tile| _ = tile.clone().friction(0.0).add(&mut world));
            let body = dynamic(shape).at([0.5, 0.4999, 0.5]).friction(0.0).add(&mut world);
            world.run(2.0);
            assert!(
                (world.velocity(body)[0] - 1.0).abs() < 0.005,
                "a {name} on {track_name}: {:?}",
                world.velocity(body)
            );
        }
    }
}

#[test]
fn a_real_step_still_stops_a_body() {
    for step in [cuboid([0.5; 3]), box_hull([0.5; 3]), box_mesh([0.5; 3])] {
        for shape in [cube(0.6), cylinder(0.3, 0.3), box_mesh([0.3; 3])] {
            let mut world = earth();
            fixed(plane()).friction(0.0).add(&mut world);
            fixed(step.clone()).at([1.5, -0.485, 0.0]).friction(0.0).add(&mut world);
            let part = dynamic(shape.clone()).at([0.0, 0.3, 0.0]).moving([0.5, 0.0, 0.0]).friction(0.0);
            let body = part.with(|body| body.locks = AxisLocks::ANGULAR).add(&mut world);
            world.run(3.0);
            assert!(world.position(body)[0] < 0.705, "{shape:?} climbed {step:?}");
        }
    }
}

#[test]
fn a_ball_settles_into_a_shallow_gap_between_two_boxes() {
    let mut world = earth();
    [-0.54, 0.54].into_iter().for_each(|x| _ = fixed(cube(1.0)).at([x, -0.5, 0.0]).add(&mut world));
    let ball = dynamic(sphere(0.3)).at([0.03, 0.3, 0.0]).add(&mut world);
    world.run(8.0);
    assert_near_vector(world.state(ball).position, [0.0, (0.3f64 * 0.3 - 0.04 * 0.04).sqrt(), 0.0], 0.001);
    assert_still(&world, ball, "the ball");
}

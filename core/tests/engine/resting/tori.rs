//! A torus has a real hole.

use super::scenery::*;
use crate::rig::*;

#[test]
fn a_ball_drops_through_a_torus_if_it_fits_and_nests_in_it_if_not() {
    for (radius, height) in [(0.3, None), (0.5, Some((0.65f64 * 0.65 - 0.5 * 0.5).sqrt()))] {
        let mut world = earth();
        fixed(torus(0.5, 0.15)).add(&mut world);
        let ball = dynamic(sphere(radius)).at([0.004, 1.0, 0.003]).add(&mut world);
        world.run(3.0);
        match height {
            None => assert_near(world.velocity(ball)[1], -3.0 * G, 0.01),
            Some(height) => {
                assert_near_vector(world.state(ball).position, [0.0, height, 0.0], 0.002);
                assert_still(&world, ball, "the ball");
            }
        }
    }
}

#[test]
fn a_torus_drops_over_any_post_and_stays_around_it() {
    let size = [0.15, 1.0, 0.15];
    for post in [cylinder(1.0, 0.2), capsule(0.8, 0.2), cuboid(size), box_hull(size), box_mesh(size)] {
        let mut world = earth();
        fixed(plane()).add(&mut world);
        fixed(post.clone()).at([0.0, 1.0, 0.0]).add(&mut world);
        let ring = dynamic(torus(0.5, 0.1)).at([0.1, 2.5, 0.0]).turned(turn([1.0, 0.0, 1.0], 12.0)).add(&mut world);
        world.run(3.0);
        world.set_velocity(ring, vector([3.0, 0.0, 1.0])).unwrap();
        world.run(3.0);
        let [x, y, z] = world.position(ring);
        assert!((y - 0.1).abs() < 0.001 && x.hypot(z) < 0.26, "around {post:?} it ends at {:?}", [x, y, z]);
        assert_still(&world, ring, "the ring");
    }
}

#[test]
fn a_torus_stops_on_a_cone_where_that_fills_its_hole() {
    let mut world = earth();
    fixed(cone(1.0, 1.0)).at([0.0, 1.0, 0.0]).add(&mut world);
    let ring = dynamic(torus(0.5, 0.1)).at([0.0, 1.4, 0.0]).add(&mut world);
    world.run(4.0);
    assert_near_vector(world.state(ring).position, [0.0, 1.0 + 0.1 * 5f64.sqrt(), 0.0], 0.01);
    assert_still(&world, ring, "the ring");
}

#[test]
fn a_chain_of_tori_hangs_link_in_link() {
    let mut world = earth();
    let link = |index: u32| {
        let upright = turn([0.0, 1.0, 0.0], 90.0 * f64::from(index)) * turn([1.0, 0.0, 0.0], 90.0);
        dynamic(torus(0.3, 0.08)).at([0.0, -0.43 * f64::from(index), 0.0]).turned(upright)
    };
    link(0).with(|body| body.body_type = BodyType::Static).add(&mut world);
    let last = (1..5).map(|index| link(index).add(&mut world)).last().unwrap();
    world.run(5.0);
    assert_near_vector(world.state(last).position, [0.0, -4.0 * 0.44, 0.0], 0.01);
}

#[test]
fn a_thin_hoop_feels_a_pebble_anywhere_along_it() {
    for degrees in [0.0f64, 3.0, 11.0, 200.0] {
        let (mut world, (sine, cosine)) = (earth(), degrees.to_radians().sin_cos());
        fixed(torus(20.0, 0.05)).add(&mut world);
        let part = dynamic(cube(0.1)).at([20.0 * cosine, 0.15, 20.0 * sine]);
        let pebble = part.with(|body| body.locks = AxisLocks::ANGULAR).add(&mut world);
        world.run(1.0);
        assert_near(world.position(pebble)[1], 0.1, 0.001);
    }
}

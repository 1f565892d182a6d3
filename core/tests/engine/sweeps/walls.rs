//! Fast bodies against static ones.

use super::*;

/// Walls whose near side is at `-RADIUS`, and which are too wide to get round in a second.
fn walls() -> [(&'static str, Part); 5] {
    let half = [RADIUS, 500.0, 500.0];
    let corners: Vec<[f64; 3]> =
        (0..8).map(|corner| [0, 1, 2].map(|axis| half[axis] * f64::from((corner >> axis & 1) * 2 - 1))).collect();
    let facing = |shape| fixed(shape).at([-RADIUS, 0.0, 0.0]).turned(turn([0.0, 0.0, 1.0], 90.0));
    [
        ("box", wall()),
        ("hull", fixed(hull(&corners))),
        ("mesh", fixed(box_mesh(half))),
        ("sheet", facing(grid(40, 25.0, |_, _| 0.0))),
        ("plane", facing(plane())),
    ]
}

#[test]
fn no_bullet_of_any_shape_passes_a_thin_wall() {
    let (mut rng, mut passed) = (Rng::new(1), Vec::new());
    for (wall_name, wall) in walls() {
        for (name, shape) in movable_shapes(RADIUS) {
            for round in 0..12 {
                let mut world = space();
                wall.add(&mut world);
                let slant = if round < 4 { 0.0 } else { between(&mut rng, -300.0, 300.0) };
                let bullet = dynamic(shape.clone()).at([between(&mut rng, -9.0, -0.1), 0.0, 0.0]);
                let bullet = bullet.moving([SPEED, slant, 0.0]).restitution([0.0, 0.0, 0.6][round % 3]);
                let bullet = tumbling(bullet, &mut rng, round).add(&mut world);
                let mut furthest = f64::MIN;
                for _ in 0..70 {
                    world.step();
                    furthest = furthest.max(center(&world, bullet)[0]);
                }
                // It got to the wall, is before it, and has stopped pushing. A lopsided one may dip in a little.
                if !(-3.0 * RADIUS..-RADIUS / 2.0).contains(&furthest)
                    || center(&world, bullet)[0] > -RADIUS
                    || world.velocity(bullet)[0] > 0.1
                {
                    passed.push((wall_name, name, round, furthest, world.velocity(bullet)[0]));
                }
            }
        }
    }
    assert_eq!(passed, []);
}

#[test]
fn nothing_passes_a_thin_wall_at_the_speeds_where_sweeps_take_over() {
    let (mut rng, mut passed, walls) = (Rng::new(4), Vec::new(), walls());
    for radius in [RADIUS, 0.5] {
        for (name, shape) in movable_shapes(radius) {
            for round in 0..10 {
                let mut world = space();
                let (wall_name, wall) = &walls[[0, 3][round % 2]];
                wall.add(&mut world);
                let speed = between(&mut rng, 0.1, 0.7) * radius * 60.0;
                let body = dynamic(shape.clone()).at([-RADIUS - 2.0 * radius, 1.0, 2.0]).moving([speed, 0.0, 0.0]);
                let body = tumbling(body, &mut rng, usize::from(round >= 4)).add(&mut world);
                world.step_many(40);
                if center(&world, body)[0] > -RADIUS - 0.2 * radius {
                    passed.push((*wall_name, name, radius, speed));
                }
            }
        }
    }
    assert_eq!(passed, []);
}

#[test]
fn bullets_stay_in_a_closed_room() {
    let (mut rng, mut escaped) = (Rng::new(2), Vec::new());
    for (name, shape) in movable_shapes(RADIUS) {
        for (round, wall) in [cuboid, box_mesh].repeat(2).into_iter().enumerate() {
            let mut world = earth();
            for (axis, side) in (0..6).map(|face| (face / 2, [-1.0, 1.0][face % 2])) {
                let along = |own: f64, other: f64| [0, 1, 2].map(|index| if index == axis { own } else { other });
                fixed(wall(along(RADIUS, 1.1))).at(along(side * (1.0 + RADIUS), 0.0)).add(&mut world);
            }
            // The first goes straight into a corner.
            let heading = if round == 0 { vector([0.577; 3]) } else { rng.unit_vector() };
            let bullet = dynamic(shape.clone()).moving(floats(heading * fix(SPEED))).restitution(0.95).friction(0.1);
            let bullet = tumbling(bullet, &mut rng, round).add(&mut world);
            let is_outside =
                |_: &u32| (world.step(), center(&world, bullet).iter().any(|at| at.abs() > 1.0 + RADIUS / 2.0)).1;
            escaped.extend((0..180).find(is_outside).map(|tick| (name, round, tick)));
        }
    }
    assert_eq!(escaped, []);
}

#[test]
fn a_bullet_rebounds_by_its_restitution() {
    for (_, wall) in walls() {
        for shape in [sphere(RADIUS), cube(2.0 * RADIUS)] {
            let mut world = space();
            wall.clone().restitution(0.5).add(&mut world);
            let bullet =
                dynamic(shape).at([-10.0, 3.0, 4.0]).moving([SPEED, 0.0, 0.0]).restitution(0.5).add(&mut world);
            world.step_many(5);
            assert_near(world.velocity(bullet)[0], -SPEED / 2.0, 0.01 * SPEED);
        }
    }
}

#[test]
fn waiting_at_the_floor_adds_no_height_to_a_bounce() {
    for height in [5.0, 5.05, 5.1] {
        let mut world = earth();
        fixed(plane()).restitution(1.0).add(&mut world);
        let ball = dynamic(sphere(0.05)).at([0.0, height, 0.0]).restitution(1.0).add(&mut world);
        world.run(1.5);
        let top = (0..60).map(|_| (world.step(), world.position(ball)[1]).1).fold(0.0, f64::max);
        assert_near(top, height, 0.01 * height);
    }
}

#[test]
fn a_spinning_plank_does_not_cut_through_a_post() {
    for (spin, post) in [(30.0, cuboid([RADIUS, RADIUS, 1.0])), (150.0, box_mesh([RADIUS, RADIUS, 1.0]))] {
        let mut world = space();
        fixed(post).at([0.0, 0.9, 0.0]).add(&mut world);
        let plank = dynamic(cuboid([1.0, RADIUS, 0.1])).spinning([0.0, 0.0, spin]);
        let plank = plank.with(|body| body.locks = AxisLocks::LINEAR).add(&mut world);
        let mut furthest = 0.0f64;
        for _ in 0..60 {
            world.step();
            let [x, y, _] = floats(world.state(plank).rotation.rotate(Vec3::X));
            furthest = furthest.max(y.atan2(x).abs());
        }
        // It stops where its side meets the post's corner.
        let (x, y) = (RADIUS, 0.9 - RADIUS);
        assert_near(furthest, y.atan2(x) - (RADIUS / x.hypot(y)).asin(), 0.005);
        assert!(floats(world.state(plank).angular_velocity)[2] < 0.1);
    }
}

#[test]
fn each_collider_of_a_compound_is_stopped() {
    let mut rng = Rng::new(3);
    for round in 0..24 {
        let mut world = space();
        walls()[round % 5].1.add(&mut world);
        let body = tumbling(ball_bullet(), &mut rng, round).add(&mut world);
        let offsets = [[0.2, 0.0, 0.0], [0.0, 0.3, 0.1]].map(vector);
        for position in offsets {
            let mut collider = ColliderDef::new(cube(2.0 * RADIUS));
            collider.position = position;
            world.create_collider(body, &collider).unwrap();
        }
        for _ in 0..70 {
            world.step();
            let state = world.state(body);
            for offset in offsets.into_iter().chain([Vec3::ZERO]) {
                assert!(floats(state.position + state.rotation.rotate(offset))[0] < -RADIUS, "{round}");
            }
        }
        assert!(world.velocity(body)[0] < 0.1, "{round}");
    }
}

#[test]
fn a_finely_cut_mesh_stops_with_its_front_at_a_sheet() {
    let mut world = space();
    fixed(grid(2, 5.0, |_, _| 0.0)).add(&mut world);
    // A bowl of 1 cm triangles, upside down, so that its front looks down.
    let bowl = dynamic(grid(20, 0.01, |x, z| -8.0 * (x * x + z * z))).turned(turn([1.0, 0.0, 0.0], 180.0));
    let bowl = bowl.at([0.3, 3.0, 0.1]).moving([0.0, -SPEED, 0.0]).add(&mut world);
    world.step();
    assert_near(world.position(bowl)[1], 0.0, 0.001);
}

again_with_xpbd![a_bullet_rebounds_by_its_restitution, nothing_passes_a_thin_wall_at_the_speeds_where_sweeps_take_over,];

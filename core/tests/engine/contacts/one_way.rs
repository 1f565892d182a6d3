use super::*;

fn platforms() -> [Part; 3] {
    let slab = |shape| fixed(shape).at([0.0, 1.9, 0.0]);
    [slab(cuboid([3.0, 0.1, 3.0])), slab(cylinder(0.1, 3.0)), slab(box_mesh([3.0, 0.1, 3.0]))].map(|mut part| {
        part.collider.one_way = true;
        part
    })
}

/// Where a body ends up.
fn flight(platform: &Part, body: Part, seconds: f64) -> [f64; 3] {
    let (mut world, _) = yard();
    platform.add(&mut world);
    let body = body.with(|body| body.locks = AxisLocks::ANGULAR).add(&mut world);
    world.run(seconds);
    world.position(body)
}

#[test]
fn a_body_jumps_through_from_below_and_lands_on_top() {
    for platform in &platforms() {
        for (shape, speed) in [(cube(0.5), 8.0), (sphere(0.25), 8.0), (capsule(0.15, 0.1), 30.0)] {
            let jumper = dynamic(shape).at([0.0, 0.25, 0.0]).moving([0.0, speed, 0.0]);
            assert_near(flight(platform, jumper.clone(), 0.5)[1], 0.25 + speed / 2.0 - G / 8.0, 0.03);
            assert_near(flight(platform, jumper, 7.5)[1], 2.25, 0.005);
        }
    }
}

#[test]
fn passing_through_raises_no_event_at_any_speed() {
    for speed in (1..40).map(|step| 0.3 + 0.1 * f64::from(step)) {
        let mut world = space();
        platforms()[0].add(&mut world);
        dynamic(sphere(0.25)).at([0.0, 1.5, 0.0]).moving([0.0, speed, 0.0]).add(&mut world);
        assert_eq!(types_of(&mut world, 150), [], "at {speed} m/s");
    }
}

#[test]
fn a_jump_that_falls_short_is_not_lifted_on_top() {
    for platform in &platforms() {
        let jumper = dynamic(cube(0.5)).at([0.0, 0.25, 0.0]).moving([0.0, (2.0 * G * 1.9).sqrt(), 0.0]);
        assert_near(flight(platform, jumper, 3.0)[1], 0.25, 0.005);
    }
}

#[test]
fn a_body_passes_in_from_the_side() {
    for platform in &platforms() {
        let floater = dynamic(cube(0.5)).with(|body| body.gravity_scale = Fix128::ZERO);
        let [x, y, _] = flight(platform, floater.at([-5.0, 2.1, 0.0]).moving([5.0, 0.0, 0.0]), 2.0);
        assert_near(x, 5.0, 1e-3);
        assert_near(y, 2.1, 1e-3);
    }
}

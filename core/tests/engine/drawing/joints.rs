use super::*;

const SIZE: [f64; 3] = [0.2; 3];

/// A box at 2 m along X, joined to the world's origin. `def` is given both bodies.
fn joined(def: impl FnOnce([BodyHandle; 2]) -> JointDef) -> (World, JointHandle) {
    let mut world = space();
    let ground = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO)).unwrap();
    let body = dynamic(cuboid(SIZE)).at([2.0, 0.0, 0.0]).add(&mut world);
    let joint = world.create_joint(&def([ground, body])).unwrap();
    (world, joint)
}

/// Both anchors are at the box's centre.
fn pivot(joint_type: JointType, change: impl FnOnce(&mut JointDef)) -> (World, JointHandle) {
    joined(|bodies| {
        let mut def = JointDef::new(joint_type, bodies, [vector([2.0, 0.0, 0.0]), Vec3::ZERO]);
        change(&mut def);
        def
    })
}

fn limits_of(world: &World) -> Vec<DebugLine> {
    draw(world, DebugLayers::JOINT_LIMITS).lines
}

/// Turns the box for a second against its limits, and returns the ends of its X, its Y and its Z as they are drawn.
fn press(world: &mut World, torque: [f64; 3]) -> Vec<Vec3> {
    let body = world.bodies().last().unwrap();
    for _ in 0..120 {
        world.apply_torque(body, vector(torque)).unwrap();
        world.step();
    }
    draw(world, DebugLayers::JOINTS).lines.iter().rev().take(3).rev().map(|axis| axis.end).collect()
}

#[track_caller]
fn assert_on_a_spoke(world: &World, point: Vec3) {
    let spokes = limits_of(world).into_iter().filter(|line| length(span(line)) > 0.9 * MARKER).collect::<Vec<_>>();
    assert!(ends(&spokes).any(|end| length(end - point) < 0.003), "{:?} is at no limit", floats(point));
}

#[test]
fn a_hinges_arc_spans_its_limits() {
    let hinge = |low, high| {
        pivot(JointType::Hinge, |def| {
            (def.axes, def.limits) = ([Vec3::Z; 2], Some(JointLimits::new(fix(low), fix(high))))
        })
    };
    let (mut world, _) = hinge(-0.5, 1.0);
    let lines = limits_of(&world);
    let rim = ends(&lines[1..lines.len() - 1]).map(|end| floats(end - vector([2.0, 0.0, 0.0])));
    // Angles count from the joint's Y, which is the world's.
    let angles: Vec<f64> = rim
        .inspect(|&[x, y, z]| assert_near(x.hypot(y) + z.abs(), MARKER, 1e-8))
        .map(|[x, y, _]| (-x).atan2(y))
        .collect();
    assert!(angles.is_sorted());
    assert_near(angles[0], -0.5, 1e-8);
    assert_near(angles[angles.len() - 1], 1.0, 1e-8);
    for torque in [-9.0, 9.0] {
        let needle = press(&mut world, [0.0, 0.0, torque])[1];
        assert_on_a_spoke(&world, needle);
    }
    assert_eq!(limits_of(&hinge(-1e6, 1e6).0).len(), CIRCLE);
}

#[test]
fn a_limb_stops_at_the_cone_and_the_arcs_that_are_drawn() {
    let cone = |def: &mut JointDef| def.swing_limits = Some(SwingLimits::new(fix(0.3), fix(0.9)));
    let uneven = |def: &mut JointDef| {
        def.linear = [JointAxis::LOCKED; 3];
        def.angular =
            [(-0.2, 0.7), (-0.3, 0.8), (-0.4, 0.6)].map(|(low, high)| JointAxis::limited(fix(low), fix(high)));
    };
    let only_about_y = |def: &mut JointDef| {
        (def.linear, def.angular) = ([JointAxis::LOCKED; 3], [JointAxis::LOCKED; 3]);
        def.angular[1] = JointAxis::limited(fix(-0.3), fix(0.8));
    };
    let assert_stops = |(mut world, _): (World, JointHandle), torque, axis: usize| {
        let needle = press(&mut world, torque)[axis];
        assert_on_a_spoke(&world, needle);
    };
    for torque in [-9.0, 9.0] {
        for swing in [[0.0, torque, 0.0], [0.0, 0.0, torque]] {
            assert_stops(pivot(JointType::ConeTwist, cone), swing, 0);
            assert_stops(pivot(JointType::SixAxis, uneven), swing, 0);
        }
        assert_stops(pivot(JointType::SixAxis, uneven), [torque, 0.0, 0.0], 1);
        assert_stops(pivot(JointType::SixAxis, only_about_y), [0.0, torque, 0.0], 2);
    }
}

#[test]
fn travel_counts_from_the_pose_of_rest() {
    let (world, _) = joined(|bodies| {
        let mut def = JointDef::slider(bodies, [Vec3::ZERO; 2], [Vec3::X; 2]);
        def.limits = Some(JointLimits::new(fix(-0.5), fix(3.0)));
        def
    });
    assert_eq!(limits_of(&world).len(), 5);
    assert_has_line(&limits_of(&world), [1.5, 0.0, 0.0], [5.0, 0.0, 0.0]);
    let (world, _) = pivot(JointType::SixAxis, |def| def.linear[2] = JointAxis::limited(fix(-1.0), fix(4.0)));
    assert_has_line(&limits_of(&world), [2.0, 0.0, -1.0], [2.0, 0.0, 4.0]);
}

#[test]
fn ropes_show_where_they_run_and_how_far_they_reach() {
    let (world, _) = joined(|bodies| JointDef::rope(bodies, [Vec3::ZERO; 2], fix(3.0)));
    assert_has_line(&draw(&world, DebugLayers::JOINTS).lines, [0.0; 3], [2.0, 0.0, 0.0]);
    assert_has_line(&limits_of(&world), [0.0; 3], [3.0, 0.0, 0.0]);
    let (world, _) = joined(|bodies| {
        let mut def =
            JointDef::pulley(bodies, [Vec3::ZERO; 2], [[0.0, 4.0, 0.0], [2.0, 3.0, 0.0]].map(vector), fix(2.0));
        def.length = Some(fix(11.0));
        def
    });
    assert_has_line(&draw(&world, DebugLayers::JOINTS).lines, [0.0, 4.0, 0.0], [2.0, 3.0, 0.0]);
    assert_has_line(&limits_of(&world), [0.0, 4.0, 0.0], [0.0, -1.0, 0.0]);
}

#[test]
fn gears_mesh_at_their_ratio_and_a_pinion_has_its_radius() {
    let (world, _) = joined(|bodies| JointDef::gear(bodies, [Vec3::ZERO; 2], [Vec3::Z; 2], fix(-3.0)));
    let lines = draw(&world, DebugLayers::JOINTS).lines;
    assert_fills(&lines, [-1.5, -1.5, 0.0], [2.5, 1.5, MARKER], 1e-6);
    let (world, _) = joined(|bodies| JointDef::rack_and_pinion(bodies, [Vec3::ZERO; 2], [Vec3::Z, Vec3::Y], fix(0.5)));
    let lines = draw(&world, DebugLayers::JOINTS).lines;
    assert_fills(&lines[1..=CIRCLE], [-0.5, -0.5, 0.0], [0.5, 0.5, 0.0], 1e-6);
    assert_has_line(&lines, [2.0, 0.0, 0.0], [2.0, MARKER, 0.0]);
}

#[test]
fn every_type_shows_its_anchors_and_no_more_once_it_is_off() {
    use JointType::*;
    for joint_type in
        [Ball, Fixed, Hinge, Slider, Distance, Spring, ConeTwist, SixAxis, Pulley, Gear, RackAndPinion, Mouse]
    {
        let (mut world, joint) = joined(|bodies| JointDef::new(joint_type, bodies, [Vec3::Y, Vec3::Z]));
        let on = draw(&world, DebugLayers::JOINTS | DebugLayers::JOINT_LIMITS);
        let mut def = world.joint_def(joint).unwrap();
        def.enabled = false;
        world.set_joint_def(joint, &def).unwrap();
        let off = draw(&world, DebugLayers::JOINTS | DebugLayers::JOINT_LIMITS);
        for drawing in [&on, &off] {
            assert!(drawing.points.iter().map(|point| floats(point.position)).eq([[0.0, 1.0, 0.0], [2.0, 0.0, 1.0]]));
            assert_has_line(&drawing.lines, [2.0, 0.0, 0.0], [2.0, 0.0, 1.0]);
        }
        assert!(
            on.lines.len() > 1 && off.lines.len() == 1 && on.points[0].color != off.points[0].color,
            "{joint_type:?}"
        );
    }
}

//! Naming the fields in which two worlds differ.

use crate::rig::*;

/// A floor, and a ball on a joint.
fn pair() -> (World, [BodyHandle; 2]) {
    let mut world = earth();
    let bodies = [fixed(plane()).add(&mut world), dynamic(sphere(0.5)).at([0.0, 2.0, 0.0]).add(&mut world)];
    world.create_joint(&JointDef::ball(bodies, [Vec3::Y, -Vec3::Y])).unwrap();
    (world, bodies)
}

fn lines(change: impl FnOnce(&mut World, BodyHandle) -> Result<()>) -> Vec<String> {
    let ((world, [_, ball]), (mut other, _)) = (pair(), pair());
    change(&mut other, ball).unwrap();
    world.differences(&other).iter().map(ToString::to_string).collect()
}

#[test]
fn each_kind_of_field_is_named_with_both_values() {
    assert_eq!(lines(|_, _| Ok(())), [""; 0]);
    assert_eq!(lines(|world, _| world.set_game_data(&[1, 255])), [r#"game_data: "" against "01ff""#]);
    assert_eq!(lines(|world, _| world.set_settings(&Settings::default())), ["config.sleep: false against true"]);
    assert_eq!(
        lines(|world, ball| world.apply_force(ball, Vec3::X)),
        ["body 4294967297: force: [0,0,0] against [1,0,0]"]
    );
    assert_eq!(
        lines(World::remove_body),
        ["body 4294967296: joints.length: 1 against 0", "body 4294967297: exists: true against false"]
    );
    let roughen = |world: &mut World, ball| {
        let collider = world.body_colliders(ball)?.next().unwrap();
        world.set_collider_def(collider, &dynamic(sphere(0.5)).friction(1.0).collider)
    };
    assert_eq!(lines(roughen), ["body 4294967297: colliders[0].friction: 0.6 against 1"]);
    let lock = |world: &mut World, ball| {
        let mut def = world.body_def(ball)?;
        (def.locks, def.mass) = (AxisLocks::LINEAR_Y, Some(Fix128::HALF));
        world.set_body_def(ball, &def)
    };
    assert_eq!(
        lines(lock),
        [r#"body 4294967297: locks: [] against ["linear_y"]"#, "body 4294967297: mass: null against 0.5"]
    );
}

#[test]
fn a_difference_that_the_api_cannot_read_is_still_named() {
    let found = lines(|world, _| world.create_body(&BodyDef::default()).and_then(|body| world.remove_body(body)));
    assert!(matches!(&found[..], [line] if line.starts_with("internal.bodies: ")), "{found:?}");
}

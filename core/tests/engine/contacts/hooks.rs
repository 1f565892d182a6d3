use super::*;

#[test]
fn a_split_step_without_changes_is_an_ordinary_one() {
    let (mut split, mut whole) = (fairground(130), fairground(130));
    split.set_thread_count(2).unwrap();
    for _ in 0..45 {
        let before = split.checksum();
        assert_eq!(split.begin_step().phase, StepPhase::Contacts);
        assert_eq!(split.checksum(), before);
        let contacts = split.step_contacts().unwrap().to_vec();
        split.set_step_contacts(&contacts).unwrap();
        assert_eq!((split.step(), split.checksum()), (whole.step(), whole.checksum()));
    }
}

#[test]
fn a_dropped_contact_ends_and_lets_even_a_fast_body_through() {
    let (mut world, _) = yard();
    let [ghost, solid] = [0.0, 3.0].map(|x| dynamic(cube(0.1)).at([x, 0.05, 0.0]).add(&mut world));
    world.run(0.1);
    world.set_velocity(ghost, vector([0.0, -30.0, 0.0])).unwrap();
    let mut ends = 0;
    for _ in 0..20 {
        world.step_with(|_, contact| contact.enabled = !contact.bodies.contains(&ghost)).unwrap();
        ends += world.events().filter(|event| event.event_type == ContactEnd).count();
    }
    assert!(world.position(ghost)[1] < -9.0 && world.position(solid)[1] > 0.049 && ends == 1);
}

#[test]
fn a_hook_sets_friction_restitution_and_surface_velocity() {
    let after = |part: Part, hook: fn(&mut StepContact)| {
        let (mut world, _) = yard();
        let body = part.add(&mut world);
        (0..30).for_each(|_| _ = world.step_with(|_, contact| hook(contact)).unwrap());
        world.velocity(body)
    };
    let sliding = block(0.0, 0).moving([3.0, 0.0, 0.0]);
    assert_near(after(sliding, |contact| contact.friction = fix(0.1))[0], 3.0 - 0.1 * G / 2.0, 0.01);
    assert_near(after(block(0.0, 0), |contact| contact.surface_velocity = Vec3::Z)[2], 1.0, 0.001);
    let falling = block(0.0, 1).moving([0.0, -5.0, 0.0]).with(|body| body.gravity_scale = Fix128::ZERO);
    assert_near(after(falling, |contact| contact.restitution = fix(0.8))[1], 4.0, 0.05);
}

#[test]
fn the_world_may_be_changed_between_the_halves() {
    let (mut world, _) = yard();
    let [ghost, removed, pushed] = [0.0, 3.0, 6.0].map(|x| block(x, 0).add(&mut world));
    world.run(0.2);
    world.begin_step();
    let mut contacts = world.step_contacts().unwrap().to_vec();
    contacts.iter_mut().for_each(|contact| contact.enabled = contact.bodies.contains(&pushed));
    world.set_step_contacts(&contacts).unwrap();
    world.remove_body(removed).unwrap();
    world.set_velocity(pushed, Vec3::Y).unwrap();
    world.step();
    assert_near(world.velocity(ghost)[1], -G / 60.0, 1e-3);
    assert_near(world.velocity(pushed)[1], 1.0 - G / 60.0, 1e-3);
}

#[test]
fn bad_contacts_are_refused_and_a_restore_abandons_the_step() {
    let (mut world, _) = yard();
    let body = block(0.0, 0).add(&mut world);
    assert!(world.step_contacts().unwrap_err().to_string().contains("no step is paused"));
    assert!(world.step_with(|_, contact| contact.friction = fix(-1.0)).is_err() && world.tick() == 0);
    world.begin_step();
    let (checkpoint, mut dropped) = (world.checkpoint(), world.step_contacts().unwrap()[0]);
    dropped.enabled = false;
    let [mut bouncy, mut unknown] = [dropped; 2];
    (bouncy.restitution, unknown.patch) = (Fix128::TWO, 1);
    let mut refusal = |contact| world.set_step_contacts(&[dropped, contact]).unwrap_err().to_string();
    assert!(
        refusal(bouncy).starts_with("contacts[1].restitution") && refusal(unknown).contains("no contact of this step")
    );
    assert!(world.step_contacts().unwrap()[0].enabled);
    world.set_step_contacts(&[dropped]).unwrap();
    world.restore_checkpoint(&checkpoint);
    world.step();
    assert!(world.velocity(body)[1] > -0.05);
}

#[test]
fn a_snapshot_from_the_pause_holds_the_world_before_the_step() {
    let (mut world, _) = yard();
    let body = block(0.0, 0).add(&mut world);
    let before = world.snapshot().unwrap();
    world.begin_step();
    let mut dropped = world.step_contacts().unwrap()[0];
    dropped.enabled = false;
    world.set_step_contacts(&[dropped]).unwrap();
    assert!(world.snapshot().unwrap() == before);
    world.step();
    assert_near(world.velocity(body)[1], -G / 60.0, 1e-3);

    let mut resumed = World::default();
    resumed.load_snapshot(&before).unwrap();
    resumed.step_with(|_, contact| contact.enabled = false).unwrap();
    assert_eq!(resumed.checksum(), world.checksum());
}

again_with_xpbd![a_split_step_without_changes_is_an_ordinary_one,];

//! Building, posing and taking apart.

use super::*;

#[test]
fn a_humanoid_has_its_height_and_mass_and_is_symmetric() {
    for (height, mass) in [(1.8, 75.0), (0.3, 0.5), (12.0, 20_000.0)] {
        let mut world = space();
        let ragdoll = world.create_ragdoll(&RagdollDef::humanoid(fix(height), fix(mass)).unwrap()).unwrap();
        assert_eq!((world.body_count(), world.collider_count(), world.joint_count()), (14, 14, 13));
        let (mut total, mut moment, mut low, mut high) = (0.0, Vec3::ZERO, f64::MAX, f64::MIN);
        for (body, pose) in world.bone_bodies(ragdoll).into_iter().zip(world.placed(ragdoll)) {
            let (properties, collider) = (world.mass_properties(body).unwrap(), world.only_collider(body));
            total += properties.mass.to_f64();
            moment += pose.transform_point(properties.center_of_mass) * properties.mass;
            let collider = world.collider_def(collider).unwrap();
            let Shape::Capsule { half_height, radius } = collider.shape else { panic!("bones are capsules") };
            let center = pose.transform_point(collider.position).y.to_f64();
            let reach = (collider.rotation.rotate(Vec3::Y).y.abs() * half_height + radius).to_f64();
            (low, high) = (low.min(center - reach), high.max(center + reach));
        }
        assert_near(total, mass, mass * 1e-9);
        assert_near(low, 0.0, 1e-6);
        assert_near(high, height, 1e-6);
        assert_near(moment.x.to_f64() / mass, 0.0, 1e-6);
        // A standing person's centre of mass is at about 57% of their height.
        assert_near(moment.y.to_f64() / mass / height, 0.57, 0.02);
    }
}

#[test]
fn a_humanoid_at_rest_is_within_its_limits_and_stays_still_in_space() {
    let (mut world, def) = (space(), humanoid_def([0.0; 3]));
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let before = world.placed(ragdoll);
    assert!(worst_past_limits(&def, &world.local(ragdoll)) < 1e-6);
    world.run(1.0);
    before.iter().zip(world.placed(ragdoll)).for_each(|(a, b)| assert!(length(a.position - b.position) < 1e-4));
}

#[test]
fn knees_bend_backward_and_elbows_forward_on_both_sides() {
    use HumanoidBone::*;
    let def = humanoid_def([0.0; 3]);
    for (bone, backward) in [(LeftShin, 1.0), (RightShin, 1.0), (LeftForearm, -1.0), (RightForearm, -1.0)] {
        let bone = &def.bones[bone as usize];
        let bent = Quat::from_axis_angle(bone.axis, Fix128::FRAC_PI_2).rotate(bone.collider.position.normalize());
        assert_near_vector(bent, [0.0, 0.0, backward], 1e-9);
    }
    assert!(HumanoidBone::ALL.iter().enumerate().all(|(index, &bone)| bone as usize == index));
    assert_eq!(LeftForearm.name(), "left_forearm");
}

#[test]
fn bones_start_where_their_parents_and_the_frame_put_them() {
    let (mut world, mut def) = (space(), arm_def(3));
    (def.position, def.rotation, def.user_data) = (vector([5.0, 0.0, 0.0]), about_z(90.0), 9);
    (def.bones[2].rotation, def.bones[2].user_data) = (about_z(90.0), 7);
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let expected = [[5.0, 0.0, 0.0], [5.0, 0.0, 0.0], [5.0, 1.0, 0.0], [4.0, 1.0, 0.0]];
    world.placed(ragdoll).iter().zip(expected).for_each(|(pose, at)| assert_near_vector(pose.position, at, 1e-8));
    let bones = world.ragdoll_bones(ragdoll).unwrap();
    let (body, joint) = (bones[2].body.unwrap(), world.joint_def(bones[2].joint.unwrap()).unwrap());
    assert_eq!((bones[0].parent, bones[0].joint, bones[2].parent), (None, None, Some(1)));
    assert_eq!((joint.bodies, joint.user_data), ([bones[1].body.unwrap(), body], 7));
    assert_eq!((world.body_ragdoll(body), world.body_user_data(body)), (Ok(Some((ragdoll, 2))), Ok(7)));
    assert_eq!((world.ragdoll_user_data(ragdoll), world.ragdolls().collect::<Vec<_>>()), (Ok(9), vec![ragdoll]));
    let stranger = dynamic(sphere(0.1)).add(&mut world);
    assert_eq!(world.body_ragdoll(stranger), Ok(None));
}

#[test]
fn a_pose_that_is_set_is_read_back_in_both_spaces_and_held_to_the_limits() {
    let (mut world, mut def) = (space(), arm_def(3));
    (def.position, def.rotation) = (vector([1e9, 0.0, 0.0]), about_z(90.0));
    def.bones[3].min_angle = radians(-100.0);
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let mut pose = world.local(ragdoll);
    (pose[0].position, pose[1].rotation) = (vector([2.0, 0.0, 0.0]), about_z(-90.0));
    (pose[2].rotation, pose[3].rotation) = (about_z(90.0), about_z(-130.0));
    pose[2].position = vector([7.0; 3]);
    world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &pose).unwrap();
    let placed = world.placed(ragdoll);
    assert_near_vector(placed[3].position - def.position, [1.0, 3.0, 0.0], 1e-7);

    world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &[Pose::IDENTITY; 4]).unwrap();
    world.set_ragdoll_pose(ragdoll, PoseSpace::World, &placed).unwrap();
    world.run(0.5);
    for (pose, degrees) in world.local(ragdoll).iter().zip([0.0, -90.0, 90.0, -100.0]) {
        assert_near(degrees_about_z(pose.rotation), degrees, 0.01);
    }
    assert_near_vector(world.local(ragdoll)[0].position, [2.0, 0.0, 0.0], 1e-7);
}

#[test]
fn a_jump_from_one_end_of_a_wide_hinge_to_the_other_leaves_it_still() {
    let mut world = space();
    let ragdoll = world.create_ragdoll(&arm_def(1)).unwrap();
    for degrees in [160.0, -160.0] {
        let pose = [Pose::IDENTITY, Pose::new(Vec3::ZERO, about_z(degrees))];
        world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &pose).unwrap();
        world.run(0.2);
        assert_near(degrees_about_z(world.local(ragdoll)[1].rotation), degrees, 0.01);
    }
}

#[test]
fn a_velocity_moves_the_whole_ragdoll() {
    let (mut world, mut def) = (space(), humanoid_def([0.0; 3]));
    def.velocity = vector([3.0, 0.0, 0.0]);
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let start = world.placed(ragdoll);
    world.run(1.0);
    world.set_ragdoll_velocity(ragdoll, vector([0.0, 2.0, 0.0])).unwrap();
    world.run(1.0);
    for (start, end) in start.iter().zip(world.placed(ragdoll)) {
        assert_near_vector(end.position - start.position, [3.0, 2.0, 0.0], 1e-3);
    }
}

#[test]
fn only_bones_that_overlap_at_rest_ignore_each_other() {
    let (mut world, mut def) = (space(), arm_def(3));
    def.bones[3].collider.position = vector([-0.95, 0.0, 0.0]);
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let bodies = world.bone_bodies(ragdoll);
    assert_eq!(world.are_bodies_ignored(bodies[1], bodies[3]), Ok(true));
    assert_eq!(world.are_bodies_ignored(bodies[0], bodies[3]), Ok(false));
}

#[test]
fn removing_a_ragdoll_or_its_last_body_removes_all_of_it() {
    let mut world = ground();
    let [first, second] = [0.0, 3.0].map(|x| humanoid(&mut world, [x, 0.0, 0.0]));
    world.run(0.3);
    world.remove_ragdoll(first).unwrap();
    assert_eq!((world.body_count(), world.joint_count(), world.ragdoll_count()), (15, 13, 1));
    for body in world.bone_bodies(second) {
        assert!(world.contains_ragdoll(second));
        world.remove_body(body).unwrap();
        world.step();
        world.load_snapshot(&world.snapshot().unwrap()).unwrap();
    }
    assert_eq!((world.body_count(), world.joint_count(), world.ragdoll_count()), (1, 0, 0));
    assert_eq!(world.remove_ragdoll(second), Err(Error::StaleHandle("ragdoll")));
}

#[test]
fn a_limb_that_is_cut_off_falls_while_the_rest_stays_animated() {
    use HumanoidBone::*;
    let cuts: [fn(&mut World, RagdollBone); 3] = [
        |world, bone| world.remove_joint(bone.joint.unwrap()).unwrap(),
        |world, bone| world.remove_body(bone.body.unwrap()).unwrap(),
        |world, bone| {
            let mut def = world.joint_def(bone.joint.unwrap()).unwrap();
            def.enabled = false;
            world.set_joint_def(bone.joint.unwrap(), &def).unwrap();
        },
    ];
    for cut in cuts {
        let mut world = ground();
        let ragdoll = humanoid(&mut world, [0.0, 1.0, 0.0]);
        world.set_ragdoll_blend(ragdoll, Fix128::ONE).unwrap();
        world.run(1.0);
        let (before, bones) = (world.placed(ragdoll), world.ragdoll_bones(ragdoll).unwrap());
        cut(&mut world, bones[LeftUpperArm as usize]);
        // Whatever takes the freed slots is no part of the ragdoll.
        let strangers = [9.0, 10.0].map(|x| dynamic(sphere(0.2)).at([x, 0.2, 0.0]).add(&mut world));
        world.create_joint(&JointDef::ball(strangers, [Vec3::X, Vec3::ZERO])).unwrap();
        world.run(2.0);
        for (index, (bone, pose)) in world.ragdoll_bones(ragdoll).unwrap().iter().zip(world.placed(ragdoll)).enumerate()
        {
            assert_eq!(bone.attached, index != LeftUpperArm as usize && index != LeftForearm as usize);
            assert!(!bone.attached || length(pose.position - before[index].position) < 0.002);
        }
        assert!(world.placed(ragdoll)[LeftForearm as usize].position.y < fix(0.2));
        assert_near_vector(world.state(strangers[0]).position, [9.0, 0.2, 0.0], 0.01);
    }
}

//! Inverse kinematics.

use super::*;

fn solve(world: &World, ragdoll: RagdollHandle, goal: &IkGoal) -> Vec<Pose> {
    world.solve_ragdoll_ik(ragdoll, goal, PoseSpace::World, &world.placed(ragdoll)).unwrap()
}

fn miss(placed: &[Pose], goal: &IkGoal) -> f64 {
    length(placed[goal.last_bone as usize].transform_point(goal.point) - goal.target)
}

#[test]
fn two_links_bend_by_the_law_of_cosines() {
    let (mut world, mut def) = (space(), arm_def(2));
    def.bones[2].min_angle = Fix128::ZERO;
    let ragdoll = world.create_ragdoll(&def).unwrap();
    // The first target is along the straight arm, which gives no hint of how to bend.
    for [x, y] in [[1.0, 0.0], [1.0, 1.0], [-0.3, 1.2], [0.2, -0.5], [1.9, 0.3f64]] {
        let placed = solve(&world, ragdoll, &IkGoal::new(1, 2, Vec3::X, vector([x, y, 0.0])));
        let elbow = ((x * x + y * y - 2.0) / 2.0).acos();
        assert_near(degrees_about_z(placed[1].rotation.conjugate() * placed[2].rotation), elbow.to_degrees(), 0.02);
        assert_near(degrees_about_z(placed[1].rotation), (y.atan2(x) - elbow / 2.0).to_degrees(), 0.02);
    }
}

#[test]
fn a_chain_points_at_what_it_cannot_reach_and_stops_at_its_limits() {
    let (mut world, mut def) = (space(), arm_def(4));
    let ragdoll = world.create_ragdoll(&def).unwrap();
    for distance in [5.0, 50.0, 1e11] {
        let placed = solve(&world, ragdoll, &IkGoal::new(1, 4, Vec3::X, vector([0.6 * distance, 0.8 * distance, 0.0])));
        assert_near_vector(placed[4].transform_point(Vec3::X), [2.4, 3.2, 0.0], 0.01);
    }
    def.bones[1].max_angle = radians(30.0);
    let ragdoll = world.create_ragdoll(&def).unwrap();
    let placed = solve(&world, ragdoll, &IkGoal::new(1, 1, Vec3::X, Vec3::Y));
    assert_near(degrees_about_z(placed[1].rotation), 30.0, 1e-5);
}

#[test]
fn a_humanoid_reaches_the_points_that_its_limits_allow() {
    use HumanoidBone::*;
    let (mut world, mut rng, def) = (space(), Rng::new(4), humanoid_def([100.0, 0.0, -50.0]));
    let [ragdoll, model] = [(); 2].map(|()| world.create_ragdoll(&def).unwrap());
    for (first, last) in [(RightUpperArm, RightForearm), (LeftThigh, LeftFoot), (Abdomen, LeftForearm)] {
        let point = def.bones[last as usize].collider.position * Fix128::TWO;
        let mut misses = Vec::new();
        for _ in 0..200 {
            // A random pose, once it is held to the limits, shows a point that can be reached.
            let mut pose = world.local(ragdoll);
            for bone in &mut pose[first as usize..] {
                bone.rotation = Quat::from_rotation_vector(rng.unit_vector() * rng.next_fix() * Fix128::TWO);
            }
            world.set_ragdoll_pose(model, PoseSpace::Local, &pose).unwrap();
            let target = world.placed(model)[last as usize].transform_point(point);
            let goal = IkGoal::new(first as u32, last as u32, point, target);
            misses.push(miss(&solve(&world, ragdoll, &goal), &goal));
            let local = world.solve_ragdoll_ik(ragdoll, &goal, PoseSpace::Local, &world.local(ragdoll)).unwrap();
            assert!(worst_past_limits(&def, &local) < 1e-4);
        }
        misses.sort_by(f64::total_cmp);
        assert!(misses[190] < 0.001 && misses[199] < 0.01);
    }
}

#[test]
fn a_goal_can_set_the_last_bones_rotation_and_be_weighted() {
    let mut world = space();
    let ragdoll = world.create_ragdoll(&arm_def(3)).unwrap();
    let mut goal = IkGoal::new(1, 3, Vec3::X, vector([1.2, -0.4, 0.0]));
    goal.rotation = Some(about_z(-90.0));
    let placed = solve(&world, ragdoll, &goal);
    assert_near_vector(placed[3].position, [1.2, 0.6, 0.0], 1e-4);
    assert_near(degrees_about_z(placed[3].rotation), -90.0, 1e-4);

    let mut goal = IkGoal::new(3, 3, Vec3::X, vector([2.0, 1.0, 0.0]));
    goal.weight = fix(0.25);
    assert_near(degrees_about_z(solve(&world, ragdoll, &goal)[3].rotation), 22.5, 0.01);
}

#[test]
fn a_hand_stays_on_its_goal_while_a_clip_plays() {
    use HumanoidBone::*;
    let mut world = earth();
    let (ragdoll, clip) = (humanoid(&mut world, [0.0; 3]), marching_clip(&mut world));
    let goal =
        IkGoal::new(RightUpperArm as u32, RightForearm as u32, vector([0.35, 0.0, 0.0]), vector([0.4, 1.3, -0.4]));
    world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip)]).unwrap();
    world.set_ragdoll_ik_goals(ragdoll, &[goal]).unwrap();
    world.set_ragdoll_pose(ragdoll, PoseSpace::Local, &world.local_target(ragdoll)).unwrap();
    world.set_ragdoll_blend(ragdoll, Fix128::ONE).unwrap();
    for _ in 0..90 {
        world.step();
        assert!(miss(&world.placed(ragdoll), &goal) < 0.003);
    }
    assert_eq!(world.ragdoll_ik_goals(ragdoll), Ok(vec![goal]));
}

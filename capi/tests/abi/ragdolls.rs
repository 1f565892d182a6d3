//! Each function on skeletons, ragdolls and clips does what the engine's does.

use crate::calls::{assert_same, fix, number, vec3};
use crate::scene::Scene;
use bytemuck::{cast, cast_slice};
use detent::api::*;
use detent_core::limits::MAX_BONES;
use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{
    BodyType, BoneDef, BoneJointType, ClipDef, ClipHandle, ClipLayer, ColliderDef, HumanoidBone, IkGoal, Keyframe,
    Muscle, PoseSpace, RagdollDef, RagdollHandle, Shape, World, blend_poses,
};

const LOCAL: DetentPoseSpace = DetentPoseSpace::LOCAL;
const FOREARM: u32 = DetentHumanoidBone::LEFT_FOREARM.0;

/// A humanoid away from the scene's ball, and its twin.
fn humanoid(scene: &Scene) -> (DetentRagdoll, World, RagdollHandle) {
    let skeleton = get!(detent_skeleton_create_humanoid(fix("1.75"), fix("70")));
    let (mut def, mut twin) = (get_sized!(detent_ragdoll_def_default()), Scene::twin());
    let mut twin_def = RagdollDef::humanoid(number("1.75"), number("70")).unwrap();
    set_both!(def, twin_def; position = Vec3::from_ints(10, 1, 0));
    let ragdoll = get!(detent_world_create_ragdoll(scene.world, skeleton, &def));
    assert_eq!(get!(detent_skeleton_is_valid(skeleton)).0, 1);
    ok!(detent_skeleton_destroy(skeleton));
    assert_eq!(get!(detent_skeleton_is_valid(skeleton)).0, 0);
    let twins = twin.create_ragdoll(&twin_def).unwrap();
    (ragdoll, twin, twins)
}

fn bent() -> Quat {
    Quat::from_rotation_vector(Vec3::Y * -Fix128::HALF)
}

/// A clip that bends a forearm, and its twin.
fn wave(scene: &Scene, twin: &mut World) -> (DetentClip, ClipHandle) {
    let (mut def, mut twin_def) = (get_sized!(detent_clip_def_default()), ClipDef::new(Fix128::ONE, Vec::new()));
    let (mut keyframe, mut twin_keyframe) = (DetentKeyframe::default(), Keyframe::default());
    set_both!(def, twin_def; duration = number("2"), looping = true, user_data = 3);
    set_both!(keyframe, twin_keyframe; bone = FOREARM, time = number("0.5"), position = Vec3::X, rotation = bent());
    twin_def.keyframes.push(twin_keyframe);
    let clip = get!(detent_world_create_clip(scene.world, &keyframe, 1, size_of_val(&keyframe), &def));
    assert_eq!(get_sized!(detent_clip_get_def(scene.world, clip)), def);
    assert_eq!(get!(detent_clip_get_user_data(scene.world, clip)), def.user_data);
    (clip, twin.create_clip(&twin_def).unwrap())
}

#[track_caller]
fn assert_poses(actual: &[DetentPose], expected: detent_core::Result<Vec<Pose>>) {
    assert_eq!(cast_slice::<_, Pose>(actual), expected.unwrap());
}

#[test]
fn every_field_of_a_skeleton_arrives_and_reads_back() {
    let (scene, mut twin, skeleton) = (Scene::new(), Scene::twin(), get!(detent_skeleton_create()));
    let (root, ball) =
        (get_sized!(detent_bone_def_default()), ColliderDef::new(Shape::Sphere { radius: Fix128::HALF }));
    for index in 0..2 {
        assert_eq!(get!(detent_skeleton_add_bone(skeleton, &root, scene.shape, &Default::default())), index);
    }
    let mut bone = DetentBoneDef { has_parent: true.into(), swing_y: fix("0.25"), swing_z: fix("0.5"), ..root };
    let mut twin_bone = BoneDef::new(Some(0), Vec3::ZERO, ColliderDef::new(Shape::Sphere { radius: Fix128::ONE }));
    twin_bone.swing = [number("0.25"), number("0.5")];
    set_both!(bone, twin_bone;
        position = Vec3::X, rotation = bent(), axis = Vec3::Y, secondary_axis = Vec3::Z,
        limit_center = bent().conjugate(), min_angle = number("-1"), max_angle = number("2"),
        added_inertia = number("0.125"), user_data = 9
    );
    (bone.joint_type, twin_bone.joint_type) = (DetentBoneJointType::HINGE, BoneJointType::Hinge);
    (bone.has_mass, bone.mass, twin_bone.mass) = (true.into(), fix("3"), Some(number("3")));
    (bone.has_muscle, bone.muscle) =
        (true.into(), get!(detent_muscle_from_stiffness(fix("4"), fix("5"), fix("7"), fix("6"))));
    twin_bone.muscle = Some(Muscle::new(number("4"), number("5"), number("7"), number("6")));
    let (mut collider, shape) = (DetentColliderDef::default(), get!(detent_shape_create_sphere(fix("1"))));
    set_both!(collider, twin_bone.collider; friction = number("0.25"));
    ok!(detent_skeleton_set_bone_collider(skeleton, 1, shape, &collider));
    ok!(detent_skeleton_set_bone_def(skeleton, 1, &bone));
    assert_eq!(get!(detent_skeleton_get_bone_count(skeleton)), 2);
    assert_eq!(get_sized!(detent_skeleton_get_bone_def(skeleton, 1)), bone);
    assert_eq!(get_sized!(detent_skeleton_get_bone_collider_def(skeleton, 1)), collider);
    let copy = get!(detent_skeleton_copy_bone_shape(skeleton, 1));
    assert_eq!(get!(detent_shape_get_radius(copy)), fix("1"));

    let mut def = DetentRagdollDef { root_type: DetentBodyType::KINEMATIC, ..Default::default() };
    let mut twin_def = RagdollDef::new(vec![BoneDef::new(None, Vec3::ZERO, ball), twin_bone]);
    twin_def.root_type = BodyType::Kinematic;
    set_both!(def, twin_def; position = Vec3::Z, rotation = bent(), velocity = Vec3::Y, user_data = 8);
    get!(detent_world_create_ragdoll(scene.world, skeleton, &def));
    twin.create_ragdoll(&twin_def).unwrap();
    scene.assert_matches(&twin);

    ok!(detent_skeleton_set_bone_def(skeleton, 1, &DetentBoneDef { swing_z: fix("4"), ..bone }));
    let cause = "bones[1].swing_y and swing_z";
    refused!(detent_world_create_ragdoll(scene.world, skeleton, &def) -> out, INVALID_VALUE, cause);
    refused!(detent_skeleton_set_bone_def(skeleton, 2, &bone), INVALID_VALUE, ": bone: must be less than 2");
    [shape, copy].into_iter().for_each(|shape| ok!(detent_shape_destroy(shape)));
    ok!(detent_skeleton_destroy(skeleton));
}

#[test]
fn a_skeleton_refuses_a_bone_too_many() {
    let (scene, skeleton) = (Scene::new(), get!(detent_skeleton_create()));
    let (bone, collider) = (DetentBoneDef::default(), DetentColliderDef::default());
    for _ in 0..MAX_BONES {
        get!(detent_skeleton_add_bone(skeleton, &bone, scene.shape, &collider));
    }
    refused!(detent_skeleton_add_bone(skeleton, &bone, scene.shape, &collider) -> out, FULL, "at most 256 bones");
    ok!(detent_skeleton_destroy(skeleton));
}

#[test]
fn bones_name_their_bodies_until_the_ragdoll_is_removed() {
    let scene = Scene::new();
    let (world, (ragdoll, twin, twins)) = (scene.world, humanoid(&scene));
    let (bones, twin_bones) = (get_list!(detent_ragdoll_get_bones(world, ragdoll)), twin.ragdoll_bones(twins).unwrap());
    assert_eq!((bones.len(), FOREARM), (HumanoidBone::ALL.len(), HumanoidBone::LeftForearm as u32));
    assert_eq!((bones[0].has_parent, bones[0].joint), (false.into(), DetentJoint::default()));
    let (forearm, twin_forearm) = (bones[FOREARM as usize], twin_bones[FOREARM as usize]);
    assert_eq!((forearm.has_parent, forearm.parent), (true.into(), DetentHumanoidBone::LEFT_UPPER_ARM.0));
    assert_same(forearm.joint, twin_forearm.joint.unwrap());
    assert_same_fields!(forearm, twin_forearm; rest, attached);
    assert_eq!(get!(detent_body_get_ragdoll(world, forearm.body)), ragdoll);
    assert_eq!(get!(detent_body_find_bone(world, forearm.body)), FOREARM);
    assert_eq!(get!(detent_body_get_ragdoll(world, scene.body)), DetentRagdoll::default());
    refused!(detent_body_find_bone(world, scene.body) -> out, NOT_FOUND, "belongs to no ragdoll");
    ok!(detent_ragdoll_set_user_data(world, ragdoll, 21));
    assert_eq!(get!(detent_ragdoll_get_user_data(world, ragdoll)), 21);

    assert_eq!(get_list!(detent_world_get_ragdolls(world)), [ragdoll]);
    let presence = || (get!(detent_world_get_ragdoll_count(world)), get!(detent_ragdoll_is_valid(world, ragdoll)).0);
    assert_eq!(presence(), (1, 1));
    ok!(detent_ragdoll_remove(world, ragdoll));
    assert_eq!(presence(), (0, 0));
}

#[test]
fn poses_are_sampled_blended_and_set() {
    let scene = Scene::new();
    let (world, (ragdoll, mut twin, twins)) = (scene.world, humanoid(&scene));
    let (clip, twin_clip) = wave(&scene, &mut twin);
    let rest = get_list!(detent_ragdoll_get_base_pose(world, ragdoll, LOCAL));
    let sampled = get_list!(detent_clip_sample(world, clip, fix("1"), rest.as_ptr(), rest.len()));
    assert_ne!(sampled, rest);
    assert_poses(&sampled, twin.sample_clip(twin_clip, Fix128::ONE, cast_slice(&rest)));
    let blended =
        get_list!(detent_skeleton_blend_poses(rest.as_ptr(), rest.len(), sampled.as_ptr(), sampled.len(), fix("0.25")));
    assert_poses(&blended, blend_poses(cast_slice(&rest), cast_slice(&sampled), number("0.25")));

    ok!(detent_ragdoll_set_base_pose(world, ragdoll, LOCAL, sampled.as_ptr(), sampled.len()));
    ok!(detent_ragdoll_set_pose(world, ragdoll, LOCAL, blended.as_ptr(), blended.len()));
    ok!(detent_ragdoll_set_velocity(world, ragdoll, &vec3(0, 1, 0)));
    twin.set_ragdoll_base_pose(twins, PoseSpace::Local, cast_slice(&sampled)).unwrap();
    twin.set_ragdoll_pose(twins, PoseSpace::Local, cast_slice(&blended)).unwrap();
    twin.set_ragdoll_velocity(twins, Vec3::Y).unwrap();
    scene.assert_matches(&twin);
    let space = DetentPoseSpace::WORLD;
    assert_poses(
        &get_list!(detent_ragdoll_get_pose(world, ragdoll, space)),
        twin.ragdoll_pose(twins, PoseSpace::World),
    );
    assert_poses(
        &get_list!(detent_ragdoll_get_target(world, ragdoll, space)),
        twin.ragdoll_target(twins, PoseSpace::World),
    );
}

#[test]
fn the_drive_and_the_muscles_arrive_and_read_back() {
    let scene = Scene::new();
    let (world, (ragdoll, mut twin, twins)) = (scene.world, humanoid(&scene));
    let (mut drive, mut twin_drive) = (get_sized!(detent_ragdoll_drive_default()), twin.ragdoll_drive(twins).unwrap());
    set_both!(drive, twin_drive;
        blend = number("0.5"), blend_rate = number("2"), anchored = false, position = Vec3::Z,
        rotation = -Quat::IDENTITY
    );
    let mut muscle = get!(detent_ragdoll_get_muscle(world, ragdoll, FOREARM));
    let mut twin_muscle = twin.ragdoll_muscle(twins, FOREARM).unwrap();
    set_both!(muscle, twin_muscle; weight = number("0.25"));
    ok!(detent_ragdoll_set_drive(world, ragdoll, &drive));
    ok!(detent_ragdoll_set_muscle(world, ragdoll, FOREARM, &muscle));
    twin.set_ragdoll_drive(twins, &twin_drive).unwrap();
    twin.set_ragdoll_muscle(twins, FOREARM, &twin_muscle).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_ragdoll_get_drive(world, ragdoll)), drive);
    ok!(detent_ragdoll_set_blend(world, ragdoll, fix("1")));
    assert_eq!(get!(detent_ragdoll_get_blend(world, ragdoll)), fix("1"));
}

#[test]
fn layers_play_clips_until_those_are_removed() {
    let scene = Scene::new();
    let (world, (ragdoll, mut twin, twins)) = (scene.world, humanoid(&scene));
    let (clip, twin_clip) = wave(&scene, &mut twin);
    let keyframes = get_list!(detent_clip_get_keyframes(world, clip));
    assert_same_fields!(keyframes[0], twin.clip_def(twin_clip).unwrap().keyframes[0]; bone, time, position, rotation);
    let (empty, mut twin_layer) = (get_sized!(detent_clip_layer_default()), ClipLayer::default());
    let mut layer = empty;
    set_both!(layer, twin_layer;
        clip = twin_clip, time = number("1"), speed = number("2"), weight = number("0.5"), weight_rate = number("3"),
        first_bone = 2, additive = true
    );
    ok!(detent_ragdoll_set_layers(world, ragdoll, [empty; 2].as_ptr(), 2, size_of_val(&layer)));
    ok!(detent_ragdoll_set_layer(world, ragdoll, 1, &layer));
    twin.set_ragdoll_layers(twins, &[ClipLayer::default(), twin_layer]).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get!(detent_ragdoll_get_layer_count(world, ragdoll)), 2);
    assert_eq!(get_sized!(detent_ragdoll_get_layer(world, ragdoll, 1)), layer);
    let bad = [layer, DetentClipLayer { additive: DetentBool(2), ..layer }];
    refused!(
        detent_ragdoll_set_layers(world, ragdoll, bad.as_ptr(), 2, size_of_val(&layer)),
        INVALID_VALUE,
        ": layers[1].additive: "
    );

    assert_eq!(get_list!(detent_world_get_clips(world)), [clip]);
    let presence = || (get!(detent_world_get_clip_count(world)), get!(detent_clip_is_valid(world, clip)).0);
    assert_eq!(presence(), (1, 1));
    ok!(detent_clip_remove(world, clip));
    assert_eq!(presence(), (0, 0));
    assert_eq!(get_sized!(detent_ragdoll_get_layer(world, ragdoll, 1)).clip, DetentClip::default());
}

#[test]
fn a_goal_bends_an_arm() {
    let scene = Scene::new();
    let (world, (ragdoll, mut twin, twins)) = (scene.world, humanoid(&scene));
    let (mut goal, mut twin_goal) = (get_sized!(detent_ik_goal_default()), IkGoal::new(0, 0, Vec3::ZERO, Vec3::ZERO));
    set_both!(goal, twin_goal;
        first_bone = FOREARM - 1, last_bone = FOREARM, point = Vec3::X * number("-0.25"),
        target = Vec3::from_ints(10, 2, -1), weight = number("0.75")
    );
    (goal.has_rotation, goal.rotation, twin_goal.rotation) =
        (true.into(), cast(-Quat::IDENTITY), Some(-Quat::IDENTITY));
    let rest = get_list!(detent_ragdoll_get_pose(world, ragdoll, LOCAL));
    let solved = get_list!(detent_ragdoll_solve_ik(world, ragdoll, LOCAL, rest.as_ptr(), rest.len(), &goal));
    assert_ne!(solved, rest);
    assert_poses(&solved, twin.solve_ragdoll_ik(twins, &twin_goal, PoseSpace::Local, cast_slice(&rest)));

    ok!(detent_ragdoll_set_ik_goals(world, ragdoll, &goal, 1, size_of_val(&goal)));
    twin.set_ragdoll_ik_goals(twins, &[twin_goal]).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get!(detent_ragdoll_get_ik_goal_count(world, ragdoll)), 1);
    assert_eq!(get_sized!(detent_ragdoll_get_ik_goal(world, ragdoll, 0)), goal);
}

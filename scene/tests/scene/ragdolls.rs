//! Ragdolls and clips, and the entries that act on them.

use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{
    BodyType, BoneDef, BoneJointType, ColliderDef, JointType, Muscle, PoseSpace, RagdollDef, Shape, World,
};

use crate::support::*;

const CLIP: &str =
    r#"{"duration": 2, "looping": true, "keyframes": [{"bone": 1, "time": 1, "rotation": [0, 0, 0.2, 1]}]}"#;

/// A root and one more bone, with these fields.
fn two_bones(fields: &str) -> String {
    format!(
        r#""bones": [{{"name": "hub", "collider": {{{BALL}}}}},
        {{"name": "arm", "parent": "hub", "position": [2, 0, 0], {fields} "collider": {{{BALL}}}}}]"#
    )
}

fn with_ragdoll(ragdoll: &str, timeline: &str) -> String {
    with_fields(&format!(r#""ragdolls": [{{{ragdoll}}}], "clips": [{CLIP}], "timeline": [{timeline}]"#))
}

fn checksum_of(def: &RagdollDef) -> u64 {
    let mut world = World::default();
    world.create_ragdoll(def).unwrap();
    world.checksum()
}

#[test]
fn a_humanoid_is_the_engines() {
    let ragdoll = r#""humanoid": {"height": 1.5, "mass": 50, "all_colliders": {"group": -1}}, "position": [1, 2, 3]"#;
    let mut def = RagdollDef::humanoid(tenths(15), 50.into()).unwrap();
    def.bones.iter_mut().for_each(|bone| bone.collider.group = -1);
    def.position = vector(1, 2, 3);
    assert_eq!(load(&with_fields(&format!(r#""ragdolls": [{{{ragdoll}}}]"#))).world.checksum(), checksum_of(&def));
}

#[test]
fn every_field_of_a_bone_reaches_the_engine() {
    let bones = two_bones(
        r#""rotation": [0, 1, 0, 1], "mass": 3, "joint_type": "cone_twist", "axis": [0, 1, 0], "secondary_axis": [0, 0, 1],
        "added_inertia": 2, "limit_center": [1, 0, 0, 9], "min_angle": -0.1, "max_angle": 0.2, "swing": [0.3, 0.4], "user_data": 5,
        "muscle": {"stiffness": 6, "damping": 7, "max_torque": 8, "friction": 1, "weight": 0.5},"#,
    );
    let scene = load(&with_fields(&format!(r#""ragdolls": [{{{bones}, "root_type": "static", "user_data": 4}}]"#)));
    let (collider, int) = (ColliderDef::new(Shape::Sphere { radius: Fix128::HALF }), Fix128::from_int);
    let mut arm = BoneDef::new(Some(0), vector(2, 0, 0), collider.clone());
    [arm.rotation, arm.limit_center] = [[0, 1, 0, 1], [1, 0, 0, 9]].map(|it| Quat::from_array(it.map(int)));
    (arm.mass, arm.joint_type, arm.user_data) = (Some(int(3)), BoneJointType::ConeTwist, 5);
    (arm.axis, arm.secondary_axis, arm.added_inertia) = (Vec3::Y, Vec3::Z, int(2));
    (arm.min_angle, arm.max_angle, arm.swing) = (tenths(-1), tenths(2), [3, 4].map(tenths));
    arm.muscle.insert(Muscle::new(int(6), int(7), int(8), int(1))).weight = Fix128::HALF;
    let mut def = RagdollDef::new(vec![BoneDef::new(None, Vec3::ZERO, collider), arm]);
    (def.root_type, def.user_data) = (BodyType::Static, 4);
    assert_eq!(scene.world.checksum(), checksum_of(&def));
}

#[test]
fn bones_take_the_indices_after_the_lists() {
    let scene = load(&with_fields(&format!(
        r#""ragdolls": [{{"name": "mill", {}}}], "characters": [{{"name": "ann"}}], "bodies": [{{"name": "post"}}],
        "joints": [{{"type": "distance", "bodies": [0, 3], "anchors": [[0, 0, 0], [0, 0, 0]]}}],
        "clips": [{{"ragdoll": 0, "duration": 1, "keyframes": [{{"bone": "arm", "time": 0}}]}}]"#,
        two_bones(r#""joint_type": "hinge","#)
    )));
    assert!(scene.bodies().iter().map(|it| it.name.as_deref().unwrap()).eq(["post", "ann", "mill.hub", "mill.arm"]));
    let joints: Vec<_> = scene.joint_handles().map(|joint| scene.world.joint_def(joint).unwrap()).collect();
    assert_eq!([joints[0].joint_type, joints[1].joint_type], [JointType::Distance, JointType::Hinge]);
    assert_eq!([joints[0].bodies[1], joints[1].bodies[1]], [scene.bodies()[3].handle; 2]);
    assert_eq!(scene.world.clip_def(scene.clip_handles().next().unwrap()).unwrap().keyframes[0].bone, 1);
}

#[test]
fn it_starts_in_its_pose_and_follows_its_clip() {
    let fields = r#""pose": [{"bone": "arm", "rotation": [0, 0, -0.2, 1]}], "blend": 1, "layers": [{"clip": 0}]"#;
    let scene = load(&with_ragdoll(&format!("{}, {fields}", two_bones("")), ""));
    let turn = |scene: &detent_scene::Scene| {
        format!("{:.2}", scene.world.ragdoll_pose(scene.ragdolls()[0].handle, PoseSpace::Local).unwrap()[1].rotation.z)
    };
    assert_eq!(turn(&scene), "-0.20");
    assert_eq!(turn(&stepped(scene, 30)), "0.20");
}

#[test]
fn entries_add_animate_and_remove() {
    let timeline = format!(
        r#"{{"tick": 1, "op": "add_ragdoll", "ragdoll": {{{}, "position": [9, 0, 0], "blend_rate": 1, "layers": [{{"clip": 0}}]}}}},
        {{"tick": 2, "op": "remove_ragdoll", "ragdoll": 0}},
        {{"tick": 3, "op": "add_clip", "clip": {CLIP}}},
        {{"tick": 4, "op": "set_ragdoll_layer", "ragdoll": 1, "layer": 1, "clip": 1, "first_bone": "arm"}},
        {{"tick": 5, "op": "set_ragdoll_layer", "ragdoll": 1, "layer": 1, "weight": 0.5}},
        {{"tick": 6, "op": "set_ragdoll_muscle", "ragdoll": 1, "bone": "arm", "weight": 0.5}},
        {{"tick": 7, "op": "set_ragdoll", "ragdoll": 1, "blend": 0.5, "base_pose": [{{"bone": 0, "position": [0, 1, 0]}}],
            "ik_goals": [{{"first_bone": "arm", "last_bone": 1, "point": [1, 0, 0], "target": [9, 9, 0]}}]}},
        {{"tick": 8, "op": "remove_clip", "clip": 0}},
        {{"tick": 9, "op": "set_joint", "joint": 1, "break_force": 1e9}}"#,
        two_bones("").replace(BALL, &format!(r#"{BALL}, "rolling_resistance": 0.1"#))
    );
    let scene = assert_resumes_and_rewinds(&with_ragdoll(&two_bones(""), &timeline), 11);
    let (world, ragdoll) = (&scene.world, scene.ragdolls()[1].handle);
    assert_eq!((world.ragdoll_count(), world.clip_count(), scene.bodies().len()), (1, 1, 4));
    let layers = world.ragdoll_layers(ragdoll).unwrap();
    assert_eq!((layers[1].clip, layers[1].first_bone), (scene.clip_handles().nth(1).unwrap(), 1));
    assert_eq!((layers[1].weight, format!("{:.1}", layers[1].time * 60.into())), (Fix128::HALF, "7.0".into()));
    assert_eq!([0, 1].map(|bone| world.ragdoll_muscle(ragdoll, bone).unwrap().weight), [Fix128::ONE, Fix128::HALF]);
    assert_eq!(world.ragdoll_drive(ragdoll).unwrap().blend, Fix128::HALF);
    assert_eq!(world.ragdoll_base_pose(ragdoll, PoseSpace::Local).unwrap()[0].position, Vec3::Y);
    assert_eq!(world.ragdoll_ik_goals(ragdoll).unwrap()[0].target, vector(9, 9, 0));
}

#[test]
fn faults_of_a_ragdoll_are_placed() {
    let human = |fields| format!(r#""humanoid": {{}}, {fields}"#);
    let cases = [
        (String::new(), ": needs a skeleton"),
        (r#""bones": []"#.into(), ".bones: must"),
        (format!(r#""bones": [{}]"#, ["{}"; 257].join(",")), ".bones: must hold at most 256"),
        (r#""bones": [{"axis": [1, 0, 0]}]"#.into(), ".bones[0].axis: must not be given on the first bone"),
        (two_bones("").replace(r#""parent": "hub""#, r#""parent": 1"#), ".bones[1].parent: names bone 1, but"),
        (two_bones("").replace("arm", "hub"), ".bones[1].name: is the name of bone 0"),
        (two_bones("").replace("0.5", "-1"), ".bones[0].collider.shape.radius: must be between"),
        (two_bones(r#""joint_type": "hinge", "swing": 1,"#), ".bones[1].swing: must not be given on a hinge"),
        (two_bones(r#""max_angle": 9,"#), ".bones[1].max_angle: must be between"),
        (r#""humanoid": {"height": 0}"#.into(), ".humanoid.height: must be between"),
        (r#""humanoid": {"all_colliders": {"friction": -1}}"#.into(), ".humanoid.all_colliders.friction: must be"),
        (human(r#""position": [0, 1e12, 0]"#), ".position: must be between"),
        (human(r#""bones": []"#), ".bones: must not be given beside"),
        (human(r#""blend": 2"#), ".blend: must be between 0 and 1"),
        (human(r#""layers": [{"clip": 1}]"#), ".layers[0].clip: names clip 1, but"),
        (human(r#""layers": [{"clip": 0, "weight": 2}]"#), ".layers[0].weight: must be between"),
        (human(r#""pose": [{"bone": "haed"}]"#), r#".pose[0].bone: unknown bone "haed"; did you mean "head""#),
        (human(r#""pose": [{"bone": "head"}, {"bone": 3}]"#), ".pose[1].bone: names bone 3 a second time"),
        (human(r#""base_pose": [{"bone": 1, "position": [0, 0, 0]}]"#), ".base_pose[0].position: must not be given"),
        (
            human(r#""ik_goals": [{"first_bone": 4, "last_bone": 3, "target": [0, 0, 0]}]"#),
            ".ik_goals[0].last_bone: must",
        ),
    ];
    for (fields, start) in cases {
        assert_refused(&with_ragdoll(&fields, ""), &format!("ragdolls[0]{start}"));
    }
}

#[test]
fn faults_of_clips_and_entries_are_placed() {
    let cases = [
        (r#""bone": 1, "time": 2"#, "time: must be between 0 and 1"),
        (r#""bone": "pelvis", "time": 0"#, "position: is required"),
        (r#""bone": 256, "time": 0"#, "bone: names bone 256"),
    ];
    for (fields, start) in cases {
        let text = with_fields(&format!(r#""clips": [{{"duration": 1, "keyframes": [{{{fields}}}]}}]"#));
        assert_refused(&text, &format!("clips[0].keyframes[0].{start}"));
    }
    let cases = [
        (r#""op": "set_ragdoll_layer", "layer": 1, "clip": 0"#, "layer: must be at most 0"),
        (r#""op": "set_ragdoll_layer", "layer": 0"#, "clip: is required"),
        (r#""op": "set_ragdoll_layer", "layer": 0, "clip": 0, "weight": 2"#, "weight: must be between"),
        (r#""op": "set_ragdoll_muscle", "bone": 2"#, "bone: names bone 2"),
        (r#""op": "set_ragdoll", "bones": []"#, "bones: unknown field"),
    ];
    for (fields, start) in cases {
        let entry = format!(r#"{{"tick": 1, "ragdoll": 0, {fields}}}"#);
        assert_refused(&with_ragdoll(&two_bones(""), &entry), &format!("timeline[0].{start}"));
    }
}

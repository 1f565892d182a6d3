//! Each refusal names its field, and changes nothing.

use super::*;

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(world: &mut World, named: &str, call: impl FnOnce(&mut World) -> Result<T>) {
    let checksum = world.checksum();
    match call(world) {
        Err(Error::InvalidValue { field, .. }) => assert_eq!(field, named),
        Err(Error::StaleHandle(kind)) => assert_eq!(kind, named),
        other => panic!("{named}: {other:?}"),
    }
    assert_eq!(world.checksum(), checksum);
}

const NO_ROTATION: Quat = Quat::from_array([Fix128::ZERO; 4]);
const HUGE: Vec3 = Vec3::splat(Fix128::MIN);
type Faults<T, const N: usize> = [(&'static str, fn(&mut T)); N];

#[test]
fn a_bad_skeleton_leaves_nothing_behind() {
    let faults: Faults<RagdollDef, 22> = [
        ("bones", |def| def.bones.clear()),
        ("bones", |def| def.bones.resize(257, def.bones[1].clone())),
        ("position", |def| def.position = HUGE),
        ("rotation", |def| def.rotation = NO_ROTATION),
        ("velocity", |def| def.velocity = HUGE),
        ("bones[0].parent", |def| def.bones[0].parent = Some(0)),
        ("bones[2].parent", |def| def.bones[2].parent = None),
        ("bones[2].parent", |def| def.bones[2].parent = Some(2)),
        ("bones[2].position", |def| def.position.x = limits::MAX_POSITION),
        ("bones[3].position", |def| def.bones[3].position = HUGE),
        ("bones[3].rotation", |def| def.bones[3].rotation = NO_ROTATION),
        ("bones[3].limit_center", |def| def.bones[3].limit_center = NO_ROTATION),
        ("bones[3].axis", |def| def.bones[3].axis = Vec3::ZERO),
        ("bones[3].secondary_axis", |def| def.bones[3].secondary_axis = -Vec3::Z),
        ("bones[3].min_angle", |def| def.bones[3].min_angle = Fix128::MIN),
        ("bones[3].max_angle", |def| def.bones[3].max_angle = fix(-3.1)),
        ("bones[3].swing", |def| def.bones[3].swing[1] = fix(-0.1)),
        ("bones[3].mass", |def| def.bones[3].mass = Some(Fix128::ZERO)),
        ("bones[3].added_inertia", |def| def.bones[3].added_inertia = Fix128::MAX),
        ("bones[3].added_inertia", |def| def.bones[3].added_inertia = fix(1e12)),
        ("bones[3].collider.shape", |def| def.bones[3].collider.shape = plane()),
        ("bones[3].muscle.damping", |def| def.bones[3].muscle.as_mut().unwrap().damping = fix(-1.0)),
    ];
    let mut world = ground();
    for (field, spoil) in faults {
        let mut def = arm_def(3);
        spoil(&mut def);
        assert_refused(&mut world, field, |world| world.create_ragdoll(&def));
    }
    assert_refused(&mut world, "height", |_| RagdollDef::humanoid(Fix128::ZERO, Fix128::ONE));
    assert_refused(&mut world, "mass", |_| RagdollDef::humanoid(Fix128::ONE, Fix128::MAX));
}

#[test]
fn a_bad_clip_is_refused() {
    let faults: Faults<ClipDef, 8> = [
        ("duration", |def| def.duration = Fix128::ZERO),
        ("keyframes", |def| def.keyframes.clear()),
        ("keyframes", |def| def.keyframes[1].time = Fix128::EPSILON),
        ("keyframes[1].time", |def| def.keyframes[1].time = Fix128::TWO),
        ("keyframes[1].time", |def| def.keyframes[1].time = -Fix128::EPSILON),
        ("keyframes[1].bone", |def| def.keyframes[1].bone = 256),
        ("keyframes[1].position", |def| def.keyframes[1].position = HUGE),
        ("keyframes[1].rotation", |def| def.keyframes[1].rotation = NO_ROTATION),
    ];
    let mut world = ground();
    let clip = clip_about_z(&mut world, 1.0, false, &[(2, 0.0, 0.0), (2, 1.0, 9.0)]);
    for (field, spoil) in faults {
        let mut def = world.clip_def(clip).unwrap();
        spoil(&mut def);
        assert_refused(&mut world, field, |world| world.create_clip(&def));
    }
    let pose = [Pose::IDENTITY; 3];
    assert_refused(&mut world, "clip", |world| world.sample_clip(clip, Fix128::ZERO, &pose[..2]));
    assert_refused(&mut world, "time", |world| world.sample_clip(clip, Fix128::MAX, &pose));
    assert_refused(&mut world, "clip", |world| world.remove_clip(ClipHandle::default()));
    assert_refused(&mut world, "to", |_| blend_poses(&pose, &pose[..2], Fix128::HALF));
    assert_refused(&mut world, "fraction", |_| blend_poses(&pose, &pose, Fix128::TWO));
}

#[test]
fn bad_layers_and_goals_are_refused() {
    let mut world = ground();
    let (ragdoll, clip) = (humanoid(&mut world, [0.0; 3]), marching_clip(&mut world));
    let faults: Faults<ClipLayer, 6> = [
        ("clip", |layer| layer.clip = ClipHandle::from_bits(77)),
        ("layers[1].time", |layer| layer.time = Fix128::MIN),
        ("layers[1].speed", |layer| layer.speed = Fix128::MAX),
        ("layers[1].weight", |layer| layer.weight = Fix128::TWO),
        ("layers[1].weight_rate", |layer| layer.weight_rate = Fix128::MIN),
        ("layers[1].first_bone", |layer| layer.first_bone = 14),
    ];
    for (field, spoil) in faults {
        let mut layers = [ClipLayer::new(clip); 2];
        spoil(&mut layers[1]);
        assert_refused(&mut world, field, |world| world.set_ragdoll_layers(ragdoll, &layers));
    }
    let foreign = ClipLayer::new(clip_about_z(&mut world, 1.0, false, &[(14, 0.0, 0.0)]));
    assert_refused(&mut world, "layers[0].clip", |world| world.set_ragdoll_layers(ragdoll, &[foreign]));
    assert_refused(&mut world, "layers", |world| world.set_ragdoll_layers(ragdoll, &[ClipLayer::new(clip); 17]));

    let faults: Faults<IkGoal, 9> = [
        ("first_bone", |goal| goal.first_bone = 0),
        ("first_bone", |goal| goal.first_bone = u32::MAX),
        ("last_bone", |goal| goal.last_bone = 14),
        ("last_bone", |goal| goal.last_bone = 7),
        ("last_bone", |goal| goal.last_bone = 2),
        ("point", |goal| goal.point = HUGE),
        ("target", |goal| goal.target = HUGE),
        ("rotation", |goal| goal.rotation = Some(NO_ROTATION)),
        ("weight", |goal| goal.weight = -Fix128::ONE),
    ];
    let (sound, pose) = (IkGoal::new(4, 5, Vec3::ZERO, Vec3::ZERO), world.local(ragdoll));
    for (field, spoil) in faults {
        let mut goal = sound;
        spoil(&mut goal);
        assert_refused(&mut world, &format!("goals[0].{field}"), |world| world.set_ragdoll_ik_goals(ragdoll, &[goal]));
        assert_refused(&mut world, field, |world| world.solve_ragdoll_ik(ragdoll, &goal, PoseSpace::Local, &pose));
    }
    assert_refused(&mut world, "goals", |world| world.set_ragdoll_ik_goals(ragdoll, &[sound; 17]));
}

#[test]
fn bad_poses_drives_and_muscles_are_refused() {
    let mut world = ground();
    let ragdoll = world.create_ragdoll(&arm_def(2)).unwrap();
    let faults: Faults<Vec<Pose>, 3> = [
        ("pose", |pose| pose.truncate(2)),
        ("pose[0].position", |pose| pose[0].position = HUGE),
        ("pose[2].rotation", |pose| pose[2].rotation = NO_ROTATION),
    ];
    for (field, spoil) in faults {
        let mut pose = world.local(ragdoll);
        spoil(&mut pose);
        assert_refused(&mut world, field, |world| world.set_ragdoll_pose(ragdoll, PoseSpace::World, &pose));
        assert_refused(&mut world, field, |world| world.set_ragdoll_base_pose(ragdoll, PoseSpace::Local, &pose));
    }
    let at_the_edge = [Pose::from_position(Vec3::X * limits::MAX_POSITION); 3];
    assert_refused(&mut world, "pose[2].position", |it| it.set_ragdoll_pose(ragdoll, PoseSpace::World, &at_the_edge));

    let faults: Faults<RagdollDrive, 4> = [
        ("blend", |drive| drive.blend = Fix128::TWO),
        ("blend_rate", |drive| drive.blend_rate = Fix128::MIN),
        ("position", |drive| drive.position = HUGE),
        ("rotation", |drive| drive.rotation = NO_ROTATION),
    ];
    for (field, spoil) in faults {
        let mut drive = RagdollDrive::default();
        spoil(&mut drive);
        assert_refused(&mut world, field, |world| world.set_ragdoll_drive(ragdoll, &drive));
    }
    let mut muscle = world.ragdoll_muscle(ragdoll, 1).unwrap();
    assert_refused(&mut world, "bone", |world| world.set_ragdoll_muscle(ragdoll, 3, &muscle));
    muscle.weight = Fix128::TWO;
    assert_refused(&mut world, "weight", |world| world.set_ragdoll_muscle(ragdoll, 1, &muscle));
    assert_refused(&mut world, "velocity", |world| world.set_ragdoll_velocity(ragdoll, HUGE));
    assert_refused(&mut world, "ragdoll", |world| world.set_ragdoll_blend(RagdollHandle::default(), Fix128::ONE));
}

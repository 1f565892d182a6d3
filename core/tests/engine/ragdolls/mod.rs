//! Ragdolls against known answers.

mod bad_input;
mod clips;
mod driving;
mod extremes;
mod limp;
mod reaching;
mod rollback;
mod skeletons;

use crate::rig::*;

fn humanoid_def(position: [f64; 3]) -> RagdollDef {
    let mut def = RagdollDef::humanoid(fix(1.8), fix(75.0)).unwrap();
    def.position = vector(position);
    def
}

fn humanoid(world: &mut World, position: [f64; 3]) -> RagdollHandle {
    world.create_ragdoll(&humanoid_def(position)).unwrap()
}

/// The Earth with a floor, where bodies may sleep.
fn ground() -> World {
    let mut world = World::default();
    fixed(plane()).add(&mut world);
    world
}

/// A static root and `links` bones of 1 m along X. Each is a ball of 1 kg and radius 0.1 m at its far end, and hinges
/// about Z by up to 170° either way, without friction.
fn arm_def(links: u32) -> RagdollDef {
    let bone = |index: u32| {
        let mut collider = ColliderDef::new(sphere(0.1));
        collider.position = if index == 0 { Vec3::ZERO } else { Vec3::X };
        let mut bone = BoneDef::new(index.checked_sub(1), if index <= 1 { Vec3::ZERO } else { Vec3::X }, collider);
        (bone.mass, bone.joint_type, bone.axis) = (Some(Fix128::ONE), BoneJointType::Hinge, Vec3::Z);
        (bone.min_angle, bone.max_angle) = (radians(-170.0), radians(170.0));
        bone.muscle = Some(Muscle::new(fix(200.0), fix(20.0), fix(1e6), Fix128::ZERO));
        bone
    };
    let mut def = RagdollDef::new((0..=links).map(bone).collect());
    def.root_type = BodyType::Static;
    def
}

fn radians(degrees: f64) -> Fix128 {
    fix(degrees.to_radians())
}

fn about_z(degrees: f64) -> Quat {
    turn([0.0, 0.0, 1.0], degrees)
}

fn degrees_about_z(rotation: Quat) -> f64 {
    rotation.to_rotation_vector().z.to_f64().to_degrees()
}

fn degrees_apart(a: Quat, b: Quat) -> f64 {
    length((a.conjugate() * b).to_rotation_vector()).to_degrees()
}

/// A clip of `(bone, time, degrees about Z)`.
fn clip_about_z(world: &mut World, duration: f64, looping: bool, keys: &[(u32, f64, f64)]) -> ClipHandle {
    let keys = keys.iter().map(|&(bone, time, degrees)| Keyframe::new(bone, fix(time), about_z(degrees)));
    let mut def = ClipDef::new(fix(duration), keys.collect());
    def.looping = looping;
    world.create_clip(&def).unwrap()
}

/// A humanoid's loop of a second, with swinging limbs and a pelvis that bobs.
fn marching_clip(world: &mut World) -> ClipHandle {
    use HumanoidBone::*;
    let mut keys = Vec::new();
    for step in 0..16 {
        let (time, wave) = (f64::from(step) / 16.0, (f64::from(step) * std::f64::consts::TAU / 16.0).sin());
        let mut key = |bone: HumanoidBone, rotation| keys.push(Keyframe::new(bone as u32, fix(time), rotation));
        let (across, up) = ([1.0, 0.0, 0.0], [0.0, 1.0, 0.0]);
        key(LeftThigh, turn(across, 20.0 + 30.0 * wave));
        key(RightThigh, turn(across, 20.0 - 30.0 * wave));
        key(LeftShin, turn(across, -40.0 - 30.0 * wave));
        key(RightShin, turn(across, -40.0 + 30.0 * wave));
        key(RightUpperArm, about_z(-50.0) * turn(up, 30.0 * wave));
        key(RightForearm, turn(up, 45.0 + 30.0 * wave));
        key(Chest, turn(up, 10.0 * wave));
        key(Pelvis, turn(up, -5.0 * wave));
        keys.last_mut().unwrap().position = vector([0.0, 1.0 + 0.03 * wave, 0.0]);
    }
    let mut def = ClipDef::new(Fix128::ONE, keys);
    def.looping = true;
    world.create_clip(&def).unwrap()
}

/// How many degrees a bone is past its limits. It uses only the bone's definition and directions in floats.
fn degrees_past_limits(bone: &BoneDef, local: Quat) -> f64 {
    let x = bone.axis.normalize();
    let secondary = if bone.secondary_axis == Vec3::ZERO {
        Quat::from_rotation_arc(Vec3::X, x).rotate(Vec3::Y)
    } else {
        bone.secondary_axis
    };
    let z = x.cross(secondary).normalize();
    let y = z.cross(x);
    let turned = (bone.rotation * bone.limit_center).conjugate() * local;
    let in_frame = |direction: Vec3| [x, y, z].map(|axis| axis.dot(direction).to_f64());

    // The swing takes the axis to where it points, and the twist is what is left.
    let [along, toward_y, toward_z] = in_frame(turned.rotate(x));
    let (swing, bearing) = (toward_y.hypot(toward_z).atan2(along), toward_y.atan2(toward_z));
    let [_, cosine, sine] = in_frame(Quat::from_rotation_arc(turned.rotate(x), x).rotate(turned.rotate(y)));
    let twist = sine.atan2(cosine);
    let past_twist = (bone.min_angle.to_f64() - twist).max(twist - bone.max_angle.to_f64());
    let [about_y, about_z] = bone.swing.map(Fix128::to_f64);
    let cone = 1.0 / (bearing.cos() / about_y).hypot(bearing.sin() / about_z);
    let past = match bone.joint_type {
        BoneJointType::Hinge => past_twist.max(swing),
        BoneJointType::ConeTwist => past_twist.max(swing - cone),
        BoneJointType::Fixed => swing.max(twist.abs()),
        _ => 0.0,
    };
    past.max(0.0).to_degrees()
}

fn worst_past_limits(def: &RagdollDef, local: &[Pose]) -> f64 {
    def.bones.iter().zip(local).skip(1).map(|(bone, pose)| degrees_past_limits(bone, pose.rotation)).fold(0.0, f64::max)
}

trait Puppetry {
    fn bone_bodies(&self, ragdoll: RagdollHandle) -> Vec<BodyHandle>;
    fn local(&self, ragdoll: RagdollHandle) -> Vec<Pose>;
    fn placed(&self, ragdoll: RagdollHandle) -> Vec<Pose>;
    fn local_target(&self, ragdoll: RagdollHandle) -> Vec<Pose>;
    fn change_drive(&mut self, ragdoll: RagdollHandle, change: impl FnOnce(&mut RagdollDrive));
    /// Sets a blend at which only the muscles act.
    fn flex(&mut self, ragdoll: RagdollHandle, blend: f64) {
        self.change_drive(ragdoll, |drive| (drive.blend, drive.anchored) = (fix(blend), false));
    }
    /// The furthest that a bone is from its target, in m and in degrees.
    fn miss(&self, ragdoll: RagdollHandle) -> (f64, f64);
}

impl Puppetry for World {
    fn bone_bodies(&self, ragdoll: RagdollHandle) -> Vec<BodyHandle> {
        self.ragdoll_bones(ragdoll).unwrap().iter().filter_map(|bone| bone.body).collect()
    }

    fn local(&self, ragdoll: RagdollHandle) -> Vec<Pose> {
        self.ragdoll_pose(ragdoll, PoseSpace::Local).unwrap()
    }

    fn placed(&self, ragdoll: RagdollHandle) -> Vec<Pose> {
        self.ragdoll_pose(ragdoll, PoseSpace::World).unwrap()
    }

    fn local_target(&self, ragdoll: RagdollHandle) -> Vec<Pose> {
        self.ragdoll_target(ragdoll, PoseSpace::Local).unwrap()
    }

    fn change_drive(&mut self, ragdoll: RagdollHandle, change: impl FnOnce(&mut RagdollDrive)) {
        let mut drive = self.ragdoll_drive(ragdoll).unwrap();
        change(&mut drive);
        self.set_ragdoll_drive(ragdoll, &drive).unwrap();
    }

    fn miss(&self, ragdoll: RagdollHandle) -> (f64, f64) {
        let pairs = self.placed(ragdoll).into_iter().zip(self.ragdoll_target(ragdoll, PoseSpace::World).unwrap());
        pairs.fold((0.0, 0.0), |(metres, degrees), (a, b)| {
            (length(a.position - b.position).max(metres), degrees_apart(a.rotation, b.rotation).max(degrees))
        })
    }
}

//! A human's skeleton, in fourteen capsules.

use super::def::{BoneDef, BoneJointType, RagdollDef};
use super::muscle::Muscle;
use crate::dynamics::collider::ColliderDef;
use crate::error::{Result, check_range};
use crate::limits::{MAX_HUMANOID_HEIGHT, MAX_MASS, MAX_TORQUE, MIN_HUMANOID_HEIGHT, MIN_HUMANOID_MASS};
use crate::math::{Fix128, Quat, Vec3};
use crate::shape::Shape;

/// The bones of [`RagdollDef::humanoid`]. Each one's number is its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HumanoidBone {
    /// The root.
    #[default]
    Pelvis = 0,
    /// From the waist.
    Abdomen = 1,
    /// From the lowest ribs.
    Chest = 2,
    /// From the neck.
    Head = 3,
    /// From the left shoulder.
    LeftUpperArm = 4,
    /// From the left elbow, with the hand.
    LeftForearm = 5,
    /// From the right shoulder.
    RightUpperArm = 6,
    /// From the right elbow, with the hand.
    RightForearm = 7,
    /// From the left hip.
    LeftThigh = 8,
    /// From the left knee.
    LeftShin = 9,
    /// From the left ankle.
    LeftFoot = 10,
    /// From the right hip.
    RightThigh = 11,
    /// From the right knee.
    RightShin = 12,
    /// From the right ankle.
    RightFoot = 13,
}

impl HumanoidBone {
    /// Each at its index.
    pub const ALL: &[Self] = {
        use HumanoidBone::*;
        &[
            Pelvis,
            Abdomen,
            Chest,
            Head,
            LeftUpperArm,
            LeftForearm,
            RightUpperArm,
            RightForearm,
            LeftThigh,
            LeftShin,
            LeftFoot,
            RightThigh,
            RightShin,
            RightFoot,
        ]
    };

    /// Its name in scene files, such as `left_forearm`.
    pub fn name(self) -> &'static str {
        self.entry().0
    }

    /// Its name, its parent, and its part, which is mirrored for the left side.
    fn entry(self) -> (&'static str, Option<Self>, Part) {
        use HumanoidBone::*;
        match self {
            Pelvis => ("pelvis", None, PELVIS),
            Abdomen => ("abdomen", Some(Pelvis), ABDOMEN),
            Chest => ("chest", Some(Abdomen), CHEST),
            Head => ("head", Some(Chest), HEAD),
            LeftUpperArm => ("left_upper_arm", Some(Chest), UPPER_ARM.mirrored()),
            LeftForearm => ("left_forearm", Some(LeftUpperArm), FOREARM.mirrored()),
            RightUpperArm => ("right_upper_arm", Some(Chest), UPPER_ARM),
            RightForearm => ("right_forearm", Some(RightUpperArm), FOREARM),
            LeftThigh => ("left_thigh", Some(Pelvis), THIGH.mirrored()),
            LeftShin => ("left_shin", Some(LeftThigh), SHIN.mirrored()),
            LeftFoot => ("left_foot", Some(LeftShin), FOOT.mirrored()),
            RightThigh => ("right_thigh", Some(Pelvis), THIGH),
            RightShin => ("right_shin", Some(RightThigh), SHIN),
            RightFoot => ("right_foot", Some(RightShin), FOOT),
        }
    }
}

/// A bone of the middle or the right side. Points count from between the feet, in thousandths of the height, and
/// angles are in degrees.
#[derive(Clone, Copy)]
struct Part {
    joint: [i64; 3],
    /// The centres of its capsule's caps.
    ends: [[i64; 3]; 2],
    radius: i64,
    /// In thousandths of the whole.
    mass: i64,
    /// The axis and the secondary axis.
    axes: [[i64; 3]; 2],
    range: [i64; 2],
    /// None for a hinge.
    swing: Option<[i64; 2]>,
    /// The rotation vector from rest to the middle of the cone.
    lean: [i64; 3],
    /// Its largest torque, in thousandths of the whole weight on Earth times the height.
    strength: i64,
}

/// In the whole mass times the height squared. Without it the ankles cannot hold the body up, and feet at the bottom of
/// a heap are bent 20° past their limits.
const ADDED_INERTIA: Fix128 = Fix128::from_ratio(4, 10_000);

const UPRIGHT: [[i64; 3]; 2] = [[0, 1, 0], [1, 0, 0]];

#[rustfmt::skip]
const PARTS: [Part; 9] = [
    Part { joint: [0, 540, 0], ends: [[-35, 540, 0], [35, 540, 0]], radius: 60, mass: 142,
        axes: UPRIGHT, range: [0, 0], swing: None, lean: [0, 0, 0], strength: 0 },
    Part { joint: [0, 590, 0], ends: [[-28, 645, 0], [28, 645, 0]], radius: 58, mass: 139,
        axes: UPRIGHT, range: [-20, 20], swing: Some([30, 20]), lean: [-10, 0, 0], strength: 250 },
    Part { joint: [0, 695, 0], ends: [[-36, 765, 0], [36, 765, 0]], radius: 68, mass: 216,
        axes: UPRIGHT, range: [-20, 20], swing: Some([25, 20]), lean: [-10, 0, 0], strength: 250 },
    Part { joint: [0, 850, 0], ends: [[0, 915, 0], [0, 945, 0]], radius: 55, mass: 81,
        axes: UPRIGHT, range: [-60, 60], swing: Some([45, 35]), lean: [0, 0, 0], strength: 40 },
    Part { joint: [120, 805, 0], ends: [[145, 805, 0], [270, 805, 0]], radius: 28, mass: 28,
        axes: [[1, 0, 0], [0, 1, 0]], range: [-70, 70], swing: Some([80, 100]), lean: [0, 25, 0], strength: 70 },
    Part { joint: [285, 805, 0], ends: [[305, 805, 0], [476, 805, 0]], radius: 24, mass: 22,
        axes: [[0, 1, 0], [1, 0, 0]], range: [0, 140], swing: None, lean: [0, 0, 0], strength: 60 },
    Part { joint: [52, 520, 0], ends: [[52, 480, 0], [52, 310, 0]], radius: 43, mass: 100,
        axes: UPRIGHT, range: [-35, 35], swing: Some([70, 40]), lean: [40, 0, 10], strength: 200 },
    Part { joint: [52, 285, 0], ends: [[52, 260, 0], [52, 70, 0]], radius: 32, mass: 46,
        axes: [[-1, 0, 0], [0, 1, 0]], range: [0, 140], swing: None, lean: [0, 0, 0], strength: 200 },
    Part { joint: [52, 45, 0], ends: [[52, 26, 20], [52, 26, -80]], radius: 26, mass: 15,
        axes: [[1, 0, 0], [0, 1, 0]], range: [-45, 25], swing: None, lean: [0, 0, 0], strength: 120 },
];
const PELVIS: Part = PARTS[0];
const ABDOMEN: Part = PARTS[1];
const CHEST: Part = PARTS[2];
const HEAD: Part = PARTS[3];
const UPPER_ARM: Part = PARTS[4];
const FOREARM: Part = PARTS[5];
const THIGH: Part = PARTS[6];
const SHIN: Part = PARTS[7];
const FOOT: Part = PARTS[8];

impl Part {
    /// An axis of turning mirrors the other way from a point, so that the same angles bend both sides alike.
    fn mirrored(self) -> Self {
        let (point, axis) = (|[x, y, z]: [i64; 3]| [-x, y, z], |[x, y, z]: [i64; 3]| [x, -y, -z]);
        let (ends, axes) = (self.ends.map(point), self.axes.map(axis));
        Self { joint: point(self.joint), ends, axes, lean: axis(self.lean), ..self }
    }

    fn collider(&self, height: Fix128) -> ColliderDef {
        let [from, to] = self.ends.map(|end| scaled(end, height) - scaled(self.joint, height));
        let radius = height * thousandths(self.radius);
        ColliderDef {
            position: from.lerp(to, Fix128::HALF),
            rotation: Quat::from_rotation_arc(Vec3::Y, to - from),
            ..ColliderDef::new(Shape::Capsule { half_height: from.distance(to) * Fix128::HALF, radius })
        }
    }

    /// It gives all that it has at an eighth of a radian from its target. Times scale as a pendulum's do.
    fn muscle(&self, height: Fix128, mass: Fix128) -> Muscle {
        let max_torque = mass * height * Fix128::from_ratio(981, 100) * thousandths(self.strength);
        let stiffness = (max_torque * Fix128::from_int(8)).min(MAX_TORQUE);
        let damping = stiffness * (height.sqrt() * Fix128::from_ratio(1, 20));
        Muscle::new(stiffness, damping.min(MAX_TORQUE), max_torque, max_torque * thousandths(15))
    }
}

fn thousandths(count: i64) -> Fix128 {
    Fix128::from_ratio(count, 1_000)
}

fn scaled(point: [i64; 3], height: Fix128) -> Vec3 {
    Vec3::from_array(point.map(|part| thousandths(part) * height))
}

fn radians(degrees: i64) -> Fix128 {
    Fix128::from_int(degrees).to_radians()
}

fn bone_def(bone: HumanoidBone, height: Fix128, mass: Fix128) -> BoneDef {
    let (_, parent, part) = bone.entry();
    let position = scaled(part.joint, height) - parent.map_or(Vec3::ZERO, |it| scaled(it.entry().2.joint, height));
    let [axis, secondary_axis] = part.axes.map(|[x, y, z]| Vec3::from_ints(x, y, z));
    BoneDef {
        mass: Some(mass * thousandths(part.mass)),
        added_inertia: mass * height * height * ADDED_INERTIA,
        joint_type: if part.swing.is_some() { BoneJointType::ConeTwist } else { BoneJointType::Hinge },
        axis,
        secondary_axis,
        limit_center: Quat::from_rotation_vector(Vec3::from_array(part.lean.map(radians))),
        min_angle: radians(part.range[0]),
        max_angle: radians(part.range[1]),
        swing: part.swing.unwrap_or_default().map(radians),
        muscle: Some(part.muscle(height, mass)),
        ..BoneDef::new(parent.map(|parent| parent as u32), position, part.collider(height))
    }
}

impl RagdollDef {
    /// A human of a height in m and a mass in kg, with the bones of [`HumanoidBone`]. It stands on its frame's origin
    /// with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
    pub fn humanoid(height: Fix128, mass: Fix128) -> Result<Self> {
        check_range("height", height, MIN_HUMANOID_HEIGHT, MAX_HUMANOID_HEIGHT)?;
        check_range("mass", mass, MIN_HUMANOID_MASS, MAX_MASS)?;
        Ok(Self::new(HumanoidBone::ALL.iter().map(|&bone| bone_def(bone, height, mass)).collect()))
    }
}

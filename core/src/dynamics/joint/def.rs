//! A joint as users describe it and read it.

use super::drive::{JointAxis, JointLimits, Motor, RotationMotor, Spring, SwingLimits};
use crate::dynamics::BodyHandle;
use crate::limits::MAX_JOINT_FORCE;
use crate::math::{Fix128, Pose, Quat, Vec3};

/// What a joint allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JointType {
    /// The anchors stay together, and the bodies turn freely about them. It takes a `rotation_motor`.
    #[default]
    Ball = 0,
    /// The anchors stay together, and the bodies do not turn against each other.
    Fixed = 1,
    /// The anchors and the `axes` stay together. It takes `limits` and a `motor` on its angle.
    Hinge = 2,
    /// The second anchor moves along the first body's axis, and nothing turns. It takes `limits` and a `motor` on its
    /// travel.
    Slider = 3,
    /// The anchors stay `length` apart. With `limits` it is a rope, and with a `motor` a winch or a ram; `length` then
    /// does not count.
    Distance = 4,
    /// A `spring` pulls the anchors to `length` apart. It takes `limits` and a `motor` on the distance.
    Spring = 5,
    /// A ball joint with `swing_limits` between the `axes`, `limits` on the twist about them, and a `rotation_motor`.
    ConeTwist = 6,
    /// Each axis in `linear` and `angular` is free, locked, limited or driven. It also takes `swing_limits` and a
    /// `rotation_motor`.
    SixAxis = 7,
    /// A rope from each anchor to its `ground_anchors`. The first, plus `ratio` times the second, is at most `length`.
    Pulley = 8,
    /// The second body turns about its axis `ratio` times as far as the first about its own. Each anchor is on its
    /// wheel's axle, and other joints hold the wheels.
    Gear = 9,
    /// The second body moves `ratio` metres along its axis for each radian that the first turns about its own. Other
    /// joints hold both.
    RackAndPinion = 10,
    /// A `spring` pulls the second anchor to the first, which [`World::set_joint_target`](crate::World::set_joint_target)
    /// moves. The first body is usually static. It takes a `rotation_motor`.
    Mouse = 11,
}

impl JointType {
    /// Each at the index of its number.
    pub(crate) const ALL: [Self; 12] = {
        use JointType::*;
        [Ball, Fixed, Hinge, Slider, Distance, Spring, ConeTwist, SixAxis, Pulley, Gear, RackAndPinion, Mouse]
    };

    /// Its name in scene files, such as `cone_twist`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ball => "ball",
            Self::Fixed => "fixed",
            Self::Hinge => "hinge",
            Self::Slider => "slider",
            Self::Distance => "distance",
            Self::Spring => "spring",
            Self::ConeTwist => "cone_twist",
            Self::SixAxis => "six_axis",
            Self::Pulley => "pulley",
            Self::Gear => "gear",
            Self::RackAndPinion => "rack_and_pinion",
            Self::Mouse => "mouse",
        }
    }
}

/// Describes a joint. Start from a constructor or from [`World::joint_def_at`](crate::World::joint_def_at), and set the
/// fields that differ.
///
/// Limits and motors that its [type](JointType) does not take are refused. Other fields that it does not use are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JointDef {
    /// What it allows.
    pub joint_type: JointType,
    /// The two bodies that it joins. It does nothing while neither is dynamic.
    pub bodies: [BodyHandle; 2],
    /// A point in each body's frame, in m.
    pub anchors: [Vec3; 2],
    /// A direction in each body's frame, of any length but zero. The first is the joint's X. Both are X by default.
    pub axes: [Vec3; 2],
    /// The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
    /// is turned as its X would be onto the joint's.
    pub secondary_axis: Vec3,
    /// The second body's pose in the first's frame, from which angles and travel count. Without one, it is the pose
    /// when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio changes.
    pub rest: Option<Pose>,
    /// That of a rod, a spring at rest or a pulley's rope, in m. Without one, it is measured when the joint is created
    /// or set.
    pub length: Option<Fix128>,
    /// That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
    /// ways.
    pub ratio: Fix128,
    /// Where a pulley's ropes hang from, in the world.
    pub ground_anchors: [Vec3; 2],
    /// The range of its [position](JointState::position).
    pub limits: Option<JointLimits>,
    /// The cone of its swing. It is 45° each way for a cone-twist joint by default.
    pub swing_limits: Option<SwingLimits>,
    /// What drives its [position](JointState::position).
    pub motor: Motor,
    /// What drives its whole rotation.
    pub rotation_motor: RotationMotor,
    /// That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default.
    pub spring: Spring,
    /// The most that this spring gives, in N. [`MAX_JOINT_FORCE`] by default.
    pub max_force: Fix128,
    /// A six-axis joint's travel along its X, Y and Z.
    pub linear: [JointAxis; 3],
    /// A six-axis joint's twist about its X, and its swing about Y and Z.
    pub angular: [JointAxis; 3],
    /// It breaks when its mean force over a tick is more than this, in N.
    pub break_force: Option<Fix128>,
    /// It breaks when its mean torque over a tick is more than this, in N·m.
    pub break_torque: Option<Fix128>,
    /// Whether it acts at all. On by default; breaking turns it off.
    pub enabled: bool,
    /// Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint.
    pub collide_connected: bool,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl JointDef {
    /// A joint of any type, with that type's defaults.
    pub fn new(joint_type: JointType, bodies: [BodyHandle; 2], anchors: [Vec3; 2]) -> Self {
        const SPRING: Spring =
            Spring { stiffness: Fix128::from_int(987), damping: Fix128::from_int(44), per_mass: true };
        let cone = Fix128::from_bits(Fix128::PI.to_bits() / 4);
        Self {
            joint_type,
            bodies,
            anchors,
            axes: [Vec3::X; 2],
            secondary_axis: Vec3::ZERO,
            rest: None,
            length: None,
            ratio: if joint_type == JointType::Gear { -Fix128::ONE } else { Fix128::ONE },
            ground_anchors: [Vec3::ZERO; 2],
            limits: None,
            swing_limits: (joint_type == JointType::ConeTwist).then_some(SwingLimits::new(cone, cone)),
            motor: Motor::OFF,
            rotation_motor: RotationMotor::OFF,
            spring: SPRING,
            max_force: MAX_JOINT_FORCE,
            linear: [JointAxis::FREE; 3],
            angular: [JointAxis::FREE; 3],
            break_force: None,
            break_torque: None,
            enabled: true,
            collide_connected: matches!(joint_type, JointType::Pulley | JointType::Mouse),
            user_data: 0,
        }
    }

    /// A ball joint.
    pub fn ball(bodies: [BodyHandle; 2], anchors: [Vec3; 2]) -> Self {
        Self::new(JointType::Ball, bodies, anchors)
    }

    /// A weld.
    pub fn fixed(bodies: [BodyHandle; 2], anchors: [Vec3; 2]) -> Self {
        Self::new(JointType::Fixed, bodies, anchors)
    }

    /// A hinge.
    pub fn hinge(bodies: [BodyHandle; 2], anchors: [Vec3; 2], axes: [Vec3; 2]) -> Self {
        Self { axes, ..Self::new(JointType::Hinge, bodies, anchors) }
    }

    /// A slider.
    pub fn slider(bodies: [BodyHandle; 2], anchors: [Vec3; 2], axes: [Vec3; 2]) -> Self {
        Self { axes, ..Self::new(JointType::Slider, bodies, anchors) }
    }

    /// A rod.
    pub fn distance(bodies: [BodyHandle; 2], anchors: [Vec3; 2], length: Fix128) -> Self {
        Self { length: Some(length), ..Self::new(JointType::Distance, bodies, anchors) }
    }

    /// A rope that goes slack under `length`.
    pub fn rope(bodies: [BodyHandle; 2], anchors: [Vec3; 2], length: Fix128) -> Self {
        Self { limits: Some(JointLimits::new(Fix128::ZERO, length)), ..Self::distance(bodies, anchors, length) }
    }

    /// A spring that is at rest at `length`.
    pub fn spring(bodies: [BodyHandle; 2], anchors: [Vec3; 2], length: Fix128, spring: Spring) -> Self {
        Self { length: Some(length), spring, ..Self::new(JointType::Spring, bodies, anchors) }
    }

    /// A ball joint that swings up to `swing` from the first axis, and twists up to `twist` either way, in radians.
    pub fn cone_twist(
        bodies: [BodyHandle; 2],
        anchors: [Vec3; 2],
        axes: [Vec3; 2],
        swing: Fix128,
        twist: Fix128,
    ) -> Self {
        let limits = Some(JointLimits::new(twist.checked_neg().unwrap_or(twist), twist));
        let swing_limits = Some(SwingLimits::new(swing, swing));
        Self { axes, limits, swing_limits, ..Self::new(JointType::ConeTwist, bodies, anchors) }
    }

    /// A six-axis joint.
    pub fn six_axis(
        bodies: [BodyHandle; 2],
        anchors: [Vec3; 2],
        axes: [Vec3; 2],
        linear: [JointAxis; 3],
        angular: [JointAxis; 3],
    ) -> Self {
        Self { axes, linear, angular, ..Self::new(JointType::SixAxis, bodies, anchors) }
    }

    /// A pulley whose rope is taut as the bodies stand.
    pub fn pulley(bodies: [BodyHandle; 2], anchors: [Vec3; 2], ground_anchors: [Vec3; 2], ratio: Fix128) -> Self {
        Self { ground_anchors, ratio, ..Self::new(JointType::Pulley, bodies, anchors) }
    }

    /// A pair of gears.
    pub fn gear(bodies: [BodyHandle; 2], anchors: [Vec3; 2], axes: [Vec3; 2], ratio: Fix128) -> Self {
        Self { axes, ratio, ..Self::new(JointType::Gear, bodies, anchors) }
    }

    /// A pinion, then its rack. The `ratio` is the pinion's radius, with a sign.
    pub fn rack_and_pinion(bodies: [BodyHandle; 2], anchors: [Vec3; 2], axes: [Vec3; 2], ratio: Fix128) -> Self {
        Self { axes, ratio, ..Self::new(JointType::RackAndPinion, bodies, anchors) }
    }

    /// A mouse joint that drags the second body with up to `max_force`, in N.
    pub fn mouse(bodies: [BodyHandle; 2], anchors: [Vec3; 2], max_force: Fix128) -> Self {
        Self { max_force, ..Self::new(JointType::Mouse, bodies, anchors) }
    }
}

/// How a joint stands, and what it carried in the last step. All is of the second body against the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JointState {
    /// In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
    /// fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley; and
    /// otherwise the distance between the anchors.
    pub position: Fix128,
    /// How fast that grows, in rad/s or m/s.
    pub speed: Fix128,
    /// The second anchor's travel along the joint's X, Y and Z, in m.
    pub travel: Vec3,
    /// How fast that grows, in m/s.
    pub velocity: Vec3,
    /// The twist about the joint's X, and the swing about its Y and Z, in radians.
    pub angles: Vec3,
    /// About the joint's X, Y and Z, in rad/s.
    pub angular_velocity: Vec3,
    /// The turn from the pose of rest, in the first body's frame, as a [`RotationMotor`] takes it.
    pub rotation: Quat,
    /// The mean force on the second body, its limits' and motors' included, in N and the world's axes.
    pub force: Vec3,
    /// The mean torque on the second body about its anchor, in N·m and the world's axes.
    pub torque: Vec3,
    /// What its `motor` gave, in N or N·m; or the size of what its `rotation_motor` gave.
    pub motor_force: Fix128,
}

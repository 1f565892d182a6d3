//! Between the API's types and the engine's.

use super::*;
use crate::error::{Error, Result};
use bytemuck::must_cast;
use detent_core::math::{Fix128, Mat3, Pose, Quat, Rng, Vec3};
use detent_core::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, ImuSample, JointHandle, RagdollHandle,
    VehicleHandle,
};
use std::fmt::Display;
use std::time::Duration;

/// Pairs types that have the same layout.
macro_rules! mirrors {
    ($($api:ident = $engine:ident),*) => {$(
        impl $api {
            pub(super) fn to_core(self) -> $engine {
                must_cast(self)
            }
        }

        impl From<$engine> for $api {
            fn from(value: $engine) -> Self {
                must_cast(value)
            }
        }
    )*};
}

mirrors!(
    DetentFix128 = Fix128,
    DetentVec3 = Vec3,
    DetentQuat = Quat,
    DetentMat3 = Mat3,
    DetentPose = Pose,
    DetentRng = Rng,
    DetentImuSample = ImuSample
);

macro_rules! handles {
    ($($api:ident = $engine:ident),*) => {$(
        impl $api {
            pub(super) fn to_core(self) -> $engine {
                $engine::from_bits(self.bits)
            }
        }

        impl From<$engine> for $api {
            fn from(handle: $engine) -> Self {
                Self { bits: handle.to_bits() }
            }
        }
    )*};
}

handles!(
    DetentBody = BodyHandle,
    DetentCollider = ColliderHandle,
    DetentJoint = JointHandle,
    DetentField = FieldHandle,
    DetentCharacter = CharacterHandle,
    DetentVehicle = VehicleHandle,
    DetentRagdoll = RagdollHandle,
    DetentClip = ClipHandle
);

/// Pairs each value of an enum with the engine's. The engine's may gain values that have no name here yet.
macro_rules! enums {
    ($($api:ident = $engine:ident { $($value:ident = $variant:ident),* })*) => {$(
        impl TryFrom<detent_core::$engine> for $api {
            type Error = Error;

            fn try_from(value: detent_core::$engine) -> Result<Self> {
                match value {
                    $(detent_core::$engine::$variant => Ok(Self::$value),)*
                    other => Err(unnamed(other)),
                }
            }
        }

        impl Enum for $api {
            type Engine = detent_core::$engine;

            fn to_core(self, field: &str) -> Result<Self::Engine> {
                match self {
                    $(Self::$value => Ok(detent_core::$engine::$variant),)*
                    Self(other) => Err(not_one_of(field, other, stringify!($api))),
                }
            }
        }
    )*};
}

pub(super) trait Enum {
    type Engine;

    /// The engine's value, or an error that blames the named field.
    fn to_core(self, field: &str) -> Result<Self::Engine>;
}

enums! {
    DetentBodyType = BodyType { DYNAMIC = Dynamic, STATIC = Static, KINEMATIC = Kinematic }
    DetentCombineRule = CombineRule { DEFAULT = Default, AVERAGE = Average, MIN = Min, MULTIPLY = Multiply, MAX = Max }
    DetentEventType = EventType {
        CONTACT_BEGIN = ContactBegin, CONTACT_PERSIST = ContactPersist, CONTACT_END = ContactEnd,
        TRIGGER_ENTER = TriggerEnter, TRIGGER_EXIT = TriggerExit, SLEEP = Sleep, WAKE = Wake, JOINT_BREAK = JointBreak
    }
    DetentObjectKind = ObjectKind { COLLIDER = Collider }
    DetentStepPhase = StepPhase { CONTACTS = Contacts }
    DetentFieldMode = FieldMode { ACCELERATION = Acceleration, FORCE = Force }
    DetentFalloff = Falloff { CONSTANT = Constant, LINEAR = Linear, INVERSE_SQUARE = InverseSquare }
    DetentMotorMode = MotorMode { OFF = Off, FORCE = Force, VELOCITY = Velocity, POSITION = Position }
    DetentJointType = JointType {
        BALL = Ball, FIXED = Fixed, HINGE = Hinge, SLIDER = Slider, DISTANCE = Distance, SPRING = Spring,
        CONE_TWIST = ConeTwist, SIX_AXIS = SixAxis, PULLEY = Pulley, GEAR = Gear, RACK_AND_PINION = RackAndPinion,
        MOUSE = Mouse
    }
    DetentCharacterControl = CharacterControl { INPUT = Input, MANUAL = Manual }
    DetentGroundState = GroundState { AIRBORNE = Airborne, GROUNDED = Grounded, SLIDING = Sliding }
    DetentWheelCast = WheelCast { RAY = Ray, SPHERE = Sphere }
    DetentBoneJointType = BoneJointType { CONE_TWIST = ConeTwist, HINGE = Hinge, BALL = Ball, FIXED = Fixed }
    DetentPoseSpace = PoseSpace { LOCAL = Local, WORLD = World }
    DetentSolverType = SolverType { TGS = Tgs, XPBD = Xpbd }
    DetentProfilePhase = ProfilePhase {
        CONTROLLERS = Controllers, BOUNDS = Bounds, FIELDS = Fields, BROAD_PHASE = BroadPhase,
        NARROW_PHASE = NarrowPhase, SOLVER_SETUP = SolverSetup, SOLVER = Solver, INTEGRATION = Integration,
        EVENTS = Events, CONTINUOUS = Continuous, TRIGGERS = Triggers, SLEEP = Sleep, HOOKS = Hooks, HASHING = Hashing
    }
}

pub(super) fn not_one_of(field: &str, value: u32, type_name: &str) -> Error {
    Error::invalid(field, format_args!("{value} is not a {type_name}"))
}

/// The engine's error, blaming a field by the name that it has here. `own_name` gives that where it differs.
pub(super) fn renamed(error: detent_core::Error, own_name: impl FnOnce(&str) -> Option<&'static str>) -> Error {
    match &error {
        detent_core::Error::InvalidValue { field, reason } => Error::invalid(own_name(field).unwrap_or(field), reason),
        _ => error.into(),
    }
}

/// The engine's error, with each of its names in a table replaced by the name here, wherever the message has it.
pub(super) fn respelled(error: detent_core::Error, names: &[(&str, &str)]) -> Error {
    let Error { status, message } = error.into();
    Error::new(status, names.iter().fold(message, |message, (engine, own)| message.replace(engine, own)))
}

/// Blames an invalid value on a field of `owner`: `per_mass` becomes `spring.per_mass`.
pub(super) fn within(owner: impl Display) -> impl FnOnce(Error) -> Error {
    move |error| Error::new(error.status, format_args!("{owner}.{}", error.message))
}

/// Converts each element of the named array, and blames an invalid value on its element.
pub(super) fn each_to_core<T: Copy, Engine>(
    array: &str,
    elements: &[T],
    to_core: impl Fn(T) -> Result<Engine>,
) -> Result<Vec<Engine>> {
    let convert = |(index, &element)| to_core(element).map_err(|error| within(format_args!("{array}[{index}]"))(error));
    elements.iter().enumerate().map(convert).collect()
}

/// An index into a list of this length, or an error that blames the named argument.
pub(super) fn index_within(name: &str, index: u32, length: usize) -> Result<usize> {
    let refusal = || Error::invalid(name, format_args!("must be less than {length}, but is {index}"));
    Some(index as usize).filter(|&index| index < length).ok_or_else(refusal)
}

/// The element at an index, or an error that blames the named argument.
pub(super) fn element_mut<'a, T>(elements: &'a mut [T], name: &str, index: u32) -> Result<&'a mut T> {
    Ok(&mut elements[index_within(name, index, elements.len())?])
}

pub(super) fn own_poses(poses: Vec<Pose>) -> Vec<DetentPose> {
    poses.into_iter().map(Into::into).collect()
}

/// The result of a checked operation that fails only by overflowing.
pub(super) fn or_overflow<T>(result: Option<impl Into<T>>) -> Result<T> {
    let message = "the result overflows: it is outside the range of about -9.22e18 to 9.22e18";
    result.map(Into::into).ok_or_else(|| Error::new(DetentStatus::OVERFLOW, message))
}

/// The result of a checked operation that fails only if the named argument breaks a rule.
pub(super) fn or_invalid<T>(result: Option<impl Into<T>>, name: &str, rule: &str) -> Result<T> {
    result.map(Into::into).ok_or_else(|| Error::invalid(name, rule))
}

pub(super) fn require(holds: bool, name: &str, rule: &str) -> Result<()> {
    or_invalid(holds.then_some(()), name, rule)
}

pub(super) const NOT_ZERO: &str = "must not be zero";

/// The engine has a value that this ABI cannot name.
pub(super) fn unnamed(value: impl std::fmt::Debug) -> Error {
    Error::new(DetentStatus::UNSUPPORTED, format_args!("the C ABI has no name for {value:?}"))
}

pub(super) fn to_duration(name: &str, seconds: f64) -> Result<Duration> {
    let refusal = |_| Error::invalid(name, format_args!("must be a finite time of 0 s or more, but is {seconds}"));
    Duration::try_from_secs_f64(seconds).map_err(refusal)
}

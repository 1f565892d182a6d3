// Enums and flags. A later library may give values that have no name here.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#ifndef DETENT_GENERATED_ENUMS_HPP
#define DETENT_GENERATED_ENUMS_HPP

#include <cstdint>

namespace detent {

/// How a call ended.
enum class Status : std::uint32_t {
    /// The call succeeded.
    Ok = 0,
    /// A pointer is null or misaligned.
    InvalidPointer = 1,
    /// A handle is zero, or names something that no longer exists.
    StaleHandle = 2,
    /// A value is impossible, or outside the limits.
    InvalidValue = 3,
    /// A result is outside the range of `Fix128`.
    Overflow = 4,
    /// An output array is too short.
    BufferTooSmall = 5,
    /// The call does not apply to a body or a shape of this type.
    WrongType = 6,
    /// The world holds as many objects of this kind as it can, or a skeleton as many bones.
    Full = 7,
    /// The bytes are not a whole, sound snapshot.
    InvalidSnapshot = 8,
    /// What was asked for is not there, such as an attachment, or a tick that is no longer kept.
    NotFound = 9,
    /// This build or this system cannot do it.
    Unsupported = 10,
    /// Another thread is in a call on the same object, and one of the two calls changes it.
    Busy = 11,
    /// Detent has a bug. Every object that the call used is now poisoned.
    InternalError = 12,
    /// An earlier call on this object hit an internal error, so it can only be destroyed.
    Poisoned = 13,
    /// A snapshot leaves geometry to hashes, and that geometry is not at hand.
    MissingGeometry = 14,
    /// The call does not suit the moment, such as one for the next tick before the last has been stepped.
    WrongState = 15,
    /// The bytes are not a sound replay.
    InvalidReplay = 16,
    /// A build with another semantics id recorded the replay, so this one can show only its snapshots.
    OtherSemantics = 17,
    /// Playing a replay gave another state than was recorded.
    Desync = 18,
    /// A file or a socket failed.
    IoError = 19,
    /// The bytes are not a sound scene file, or the world refused an entry of its timeline.
    InvalidScene = 20,
};

/// The vector instructions that the solver runs on. All of them give the same bits.
enum class Lanes : std::uint32_t {
    /// Plain integers, on any CPU.
    Portable = 0,
    /// AVX2, on x86.
    Avx2 = 1,
    /// NEON, on AArch64.
    Neon = 2,
    /// AVX-512, on x86-64.
    Avx512 = 3,
    /// The vectors of WebAssembly.
    Simd128 = 4,
};

/// How contacts and joints are solved.
enum class SolverType : std::uint32_t {
    /// Soft impulses in substeps, which start from those of the last step.
    Tgs = 0,
    /// Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
    /// needs about 8 substeps, and stacks then sag less than with the default.
    Xpbd = 1,
};

/// The limits that a simulation has reached, as bits. A healthy one has none.
///
/// The step clamps in the same way on every machine, so a warning is never a desync.
enum class Warnings : std::uint32_t {
    /// A body reached the largest speed.
    Speed = 1,
    /// A body reached the largest angular speed.
    AngularSpeed = 2,
    /// A body reached the edge of the world.
    Position = 4,
    /// Contacts or joints asked for more than the solver can hold, and were ignored for a step.
    Solver = 8,
    /// So many colliders, triggers or characters lay in each other that each met only some of the others.
    Crowd = 16,
};

constexpr Warnings operator|(Warnings left, Warnings right) noexcept {
    return Warnings{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr Warnings& operator|=(Warnings& left, Warnings right) noexcept { return left = left | right; }

constexpr Warnings operator&(Warnings left, Warnings right) noexcept {
    return Warnings{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

constexpr Warnings& operator&=(Warnings& left, Warnings right) noexcept { return left = left & right; }

/// The other bits, to clear these with `&`.
constexpr Warnings operator~(Warnings flags) noexcept { return Warnings{~static_cast<std::uint32_t>(flags)}; }

/// Whether any bit is set.
constexpr bool Any(Warnings flags) noexcept { return flags != Warnings{}; }

/// What kind of shape it is.
enum class ShapeType : std::uint32_t {
    /// A ball.
    Sphere = 0,
    /// All points within a radius of a segment.
    Capsule = 1,
    /// A box.
    Box = 2,
    /// All the space behind a plane.
    Plane = 3,
    /// Triangles.
    Mesh = 4,
    /// The hull of two balls.
    TaperedCapsule = 5,
    /// A cylinder.
    Cylinder = 6,
    /// A cylinder whose ends differ.
    TaperedCylinder = 7,
    /// A cone.
    Cone = 8,
    /// A stretched ball.
    Ellipsoid = 9,
    /// A ramp.
    Wedge = 10,
    /// A ring with a hole.
    Torus = 11,
    /// The convex hull of some points.
    Hull = 12,
    /// A grid of heights.
    HeightField = 13,
};

/// What moves a body.
enum class BodyType : std::uint32_t {
    /// Forces, contacts and joints move it.
    Dynamic = 0,
    /// It stays where it is put.
    Static = 1,
    /// It follows the velocity or the target that it is given, and pushes dynamic bodies out of its way.
    Kinematic = 2,
};

/// The world's axes along or about which a dynamic body cannot move, as bits.
enum class AxisLocks : std::uint32_t {
    /// It cannot move along X.
    LinearX = 1,
    /// It cannot move along Y.
    LinearY = 2,
    /// It cannot move along Z.
    LinearZ = 4,
    /// It cannot turn about X.
    AngularX = 8,
    /// It cannot turn about Y.
    AngularY = 16,
    /// It cannot turn about Z.
    AngularZ = 32,
    /// It cannot move along any axis.
    Linear = 7,
    /// It cannot turn at all.
    Angular = 56,
};

constexpr AxisLocks operator|(AxisLocks left, AxisLocks right) noexcept {
    return AxisLocks{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr AxisLocks& operator|=(AxisLocks& left, AxisLocks right) noexcept { return left = left | right; }

constexpr AxisLocks operator&(AxisLocks left, AxisLocks right) noexcept {
    return AxisLocks{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

constexpr AxisLocks& operator&=(AxisLocks& left, AxisLocks right) noexcept { return left = left & right; }

/// The other bits, to clear these with `&`.
constexpr AxisLocks operator~(AxisLocks flags) noexcept { return AxisLocks{~static_cast<std::uint32_t>(flags)}; }

/// Whether any bit is set.
constexpr bool Any(AxisLocks flags) noexcept { return flags != AxisLocks{}; }

/// How a contact gets one value from two materials. If their rules differ, the later of this list is used.
enum class CombineRule : std::uint32_t {
    /// The average for friction, and the larger for restitution. A collider without a material has this rule.
    Default = 0,
    /// The mean of the two.
    Average = 1,
    /// The smaller.
    Min = 2,
    /// Their product.
    Multiply = 3,
    /// The larger.
    Max = 4,
};

/// What sort of thing an event or a query names. Later versions may add more.
enum class ObjectKind : std::uint32_t {
    /// A collider of a body.
    Collider = 0,
};

/// What an event tells.
enum class EventType : std::uint32_t {
    /// Two colliders began to touch.
    ContactBegin = 0,
    /// They still touch, they are awake, and one has `PersistEvents`.
    ContactPersist = 1,
    /// They parted, or one was removed, reshaped or filtered out.
    ContactEnd = 2,
    /// A collider entered a trigger. The trigger is `ColliderA`.
    TriggerEnter = 3,
    /// It left, or one was removed or filtered out.
    TriggerExit = 4,
    /// `BodyA` fell asleep.
    Sleep = 5,
    /// `BodyA` woke.
    Wake = 6,
    /// `Joint` broke. `Point` is its second anchor, and `Normal` and `Impulse` are what it gave `BodyB`.
    JointBreak = 7,
    /// The game's own event, from `Tick::Emit`. Only an effect has this type.
    Game = 8,
};

/// Where a split step has paused.
enum class StepPhase : std::uint32_t {
    /// The contacts have been found, and nothing has been solved.
    Contacts = 0,
};

/// What a force field does. Each type names the fields of `FieldDef` that it reads.
enum class FieldType : std::uint32_t {
    /// The same push everywhere: `Vector` and `Mode`.
    Directional = 0,
    /// A pull towards its position: `Strength`, `Mode`, `Falloff`, `Radius` and `CoreRadius`.
    Point = 1,
    /// A whirl about its Y axis, with distances from that axis: what a point reads, `Pull` and `Lift`.
    Vortex = 2,
    /// Resistance to motion, whatever a body's shape: `LinearDrag`, `QuadraticDrag`, `AngularDrag` and `Mode`.
    Drag = 3,
    /// Air, which pushes each collider by the area that it shows: `Velocity`, `AirDensity`, `DragCoefficient`, `Gust`
    /// and `GustFrequency`.
    Wind = 4,
    /// A fluid below a plane that faces along its Y axis, which lifts each collider by the weight that it displaces:
    /// `SurfaceHeight`, `FluidDensity`, `FluidLinearDrag`, `FluidAngularDrag` and `Velocity`.
    Buoyancy = 5,
    /// One impulse away from its position, with what a point reads. The first step in which it is enabled applies it
    /// and removes the field.
    Explosion = 6,
    /// A magnet at its position, which pulls and turns each body as a point dipole at its centre of mass: `Moment`,
    /// `BodyMoment`, `Susceptibility` and `CoreRadius`.
    MagneticDipole = 7,
};

/// Whether a force field moves light and heavy bodies alike.
enum class FieldMode : std::uint32_t {
    /// It does, as gravity does: a strength is in m/s^2, and an impulse in m/s.
    Acceleration = 0,
    /// It moves heavy ones less: a strength is in N, and an impulse in N s.
    Force = 1,
};

/// The share of a force field's strength that is left at a distance `r`. None is left beyond its `Radius`.
enum class Falloff : std::uint32_t {
    /// All of it.
    Constant = 0,
    /// `1 - r / radius`.
    Linear = 1,
    /// `(CoreRadius / r)^2`, and all of it within the core.
    InverseSquare = 2,
};

/// Where a force field acts, around the origin of its own frame.
///
/// What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
/// collider's submerged part.
enum class FieldRegion : std::uint32_t {
    /// The whole world.
    Everywhere = 0,
    /// A ball of `RegionRadius`.
    Sphere = 1,
    /// A box of `RegionHalfExtents`.
    Box = 2,
    /// A cylinder along Y, of `RegionHalfHeight` and `RegionRadius`.
    Cylinder = 3,
};

/// What a motor aims at.
enum class MotorMode : std::uint32_t {
    /// Nothing.
    Off = 0,
    /// It gives a steady force or torque.
    Force = 1,
    /// It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction.
    Velocity = 2,
    /// It pulls toward a position or rotation with its spring, which damps toward its velocity.
    Position = 3,
};

/// What a joint allows.
enum class JointType : std::uint32_t {
    /// The anchors stay together, and the bodies turn freely about them. It takes a `RotationMotor`.
    Ball = 0,
    /// The anchors stay together, and the bodies do not turn against each other.
    Fixed = 1,
    /// The anchors and the axes stay together. It takes `Limits` and a `Motor` on its angle.
    Hinge = 2,
    /// The second anchor moves along the first body's axis, and nothing turns. It takes `Limits` and a `Motor` on its
    /// travel.
    Slider = 3,
    /// The anchors stay `Length` apart. With `Limits` it is a rope, and with a `Motor` a winch or a ram; `Length` then
    /// does not count.
    Distance = 4,
    /// A `Spring` pulls the anchors to `Length` apart. It takes `Limits` and a `Motor` on the distance.
    Spring = 5,
    /// A ball joint with `SwingLimits` between the axes, `Limits` on the twist about them, and a `RotationMotor`.
    ConeTwist = 6,
    /// Each axis from `LinearX` to `AngularZ` is free, locked, limited or driven. It also takes `SwingLimits` and a
    /// `RotationMotor`.
    SixAxis = 7,
    /// A rope from each anchor to its ground anchor. The first, plus `Ratio` times the second, is at most `Length`.
    Pulley = 8,
    /// The second body turns about its axis `Ratio` times as far as the first about its own. Each anchor is on its
    /// wheel's axle, and other joints hold the wheels.
    Gear = 9,
    /// The second body moves `Ratio` metres along its axis for each radian that the first turns about its own. Other
    /// joints hold both.
    RackAndPinion = 10,
    /// A `Spring` pulls the second anchor to the first, which `Joint::SetTarget` moves. The first body is usually
    /// static. It takes a `RotationMotor`.
    Mouse = 11,
};

/// What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls.
enum class CharacterControl : std::uint32_t {
    /// Each step walks, jumps and drops it as its input says.
    Input = 0,
    /// The game moves it with `Character::Move`, and adds gravity itself.
    Manual = 1,
};

/// What is under a character.
enum class GroundState : std::uint32_t {
    /// Nothing.
    Airborne = 0,
    /// Ground that it can stand on.
    Grounded = 1,
    /// A slope that is too steep to stand on.
    Sliding = 2,
};

/// How wheels find the ground.
enum class WheelCast : std::uint32_t {
    /// A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once.
    Ray = 0,
    /// A ball of the wheel's radius, which rolls over gaps and kerbs.
    Sphere = 1,
};

/// How a bone turns against its parent.
enum class BoneJointType : std::uint32_t {
    /// Its axis stays within `SwingY` and `SwingZ`, and it twists about that from `MinAngle` to `MaxAngle`.
    ConeTwist = 0,
    /// It turns about its axis, from `MinAngle` to `MaxAngle`.
    Hinge = 1,
    /// It turns freely.
    Ball = 2,
    /// It does not turn.
    Fixed = 3,
};

/// The bones of `Skeleton::CreateHumanoid`. Each one's number is its index.
enum class HumanoidBone : std::uint32_t {
    /// The root.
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
};

/// What the poses of a list of bones count from.
enum class PoseSpace : std::uint32_t {
    /// Each is in its parent's frame, and the root's in the ragdoll's.
    Local = 0,
    /// Each is in the world.
    World = 1,
};

/// The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art. Lengths
/// stay in metres.
enum class GltfAxes : std::uint32_t {
    /// The file's own: right-handed, with Y up.
    Gltf = 0,
    /// X is mirrored.
    Unity = 1,
    /// Y and Z change places, so gravity is along -Z.
    Unreal = 2,
};

/// The parts of a debug drawing, as bits. Later versions may add more, so bits without a name are ignored.
enum class DebugLayers : std::uint32_t {
    /// Each collider's outline, coloured by its body's type.
    Shapes = 1,
    /// The corners of each patch of contact, and its normal.
    Contacts = 2,
    /// An arrow for the force of each patch of contact, and for the load on each wheel.
    ContactForces = 4,
    /// The cone within which each patch's force must stay if it is not to slip.
    FrictionCones = 8,
    /// Each joint's anchors and axes, and its rod, spring, ropes or wheels.
    Joints = 16,
    /// The arcs, travels and cones that limits allow.
    JointLimits = 32,
    /// The box around each collider but a plane.
    Bounds = 64,
    /// A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
    Sleep = 128,
    /// Each dynamic body's centre of mass, with its axes.
    CentersOfMass = 256,
    /// Each force field's region, reach and direction.
    Fields = 512,
    /// The box around each group of dynamic bodies that touch or are joined.
    Islands = 1024,
    /// Each character's feet, step height, velocity and ground. Its capsule is among the shapes.
    Characters = 2048,
    /// Each vehicle's wheels and suspension.
    Vehicles = 4096,
    /// Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour.
    Load = 8192,
};

constexpr DebugLayers operator|(DebugLayers left, DebugLayers right) noexcept {
    return DebugLayers{static_cast<std::uint32_t>(left) | static_cast<std::uint32_t>(right)};
}

constexpr DebugLayers& operator|=(DebugLayers& left, DebugLayers right) noexcept { return left = left | right; }

constexpr DebugLayers operator&(DebugLayers left, DebugLayers right) noexcept {
    return DebugLayers{static_cast<std::uint32_t>(left) & static_cast<std::uint32_t>(right)};
}

constexpr DebugLayers& operator&=(DebugLayers& left, DebugLayers right) noexcept { return left = left & right; }

/// The other bits, to clear these with `&`.
constexpr DebugLayers operator~(DebugLayers flags) noexcept { return DebugLayers{~static_cast<std::uint32_t>(flags)}; }

/// Whether any bit is set.
constexpr bool Any(DebugLayers flags) noexcept { return flags != DebugLayers{}; }

/// A part of a step. Later versions may add more, and move work between them.
enum class ProfilePhase : std::uint32_t {
    /// Characters, vehicles and ragdolls, before and after the rest of the step.
    Controllers = 0,
    /// Placing each awake collider, and finding its box.
    Bounds = 1,
    /// Weighing the force fields on each body.
    Fields = 2,
    /// Taking in the game's edits, updating the trees, and finding new pairs.
    BroadPhase = 3,
    /// Finding the contacts of each pair.
    NarrowPhase = 4,
    /// Preparing bodies and joints, finding islands, and cutting them into jobs.
    SolverSetup = 5,
    /// Building the rows of contacts and joints, and solving every substep.
    Solver = 6,
    /// Moving the bodies, and keeping contacts and impulses for the next step.
    Integration = 7,
    /// Reporting contacts, and breaking joints.
    Events = 8,
    /// Sweeping fast bodies.
    Continuous = 9,
    /// Finding what is in each trigger.
    Triggers = 10,
    /// Waking islands, and putting them to sleep.
    Sleep = 11,
    /// Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
    /// out.
    Hooks = 12,
    /// Hashing the records that changed, so that checksums need not.
    Hashing = 13,
};

/// How far a session has come.
enum class SessionState : std::uint32_t {
    /// It is looking for the other peers.
    Connecting = 0,
    /// The match is under way, and this peer is downloading its state or catching up with it.
    Joining = 1,
    /// It is playing or spectating.
    Running = 2,
    /// It is over for this peer. To rejoin, create a new session.
    Ended = 3,
};

/// Why a session ended.
enum class EndReason : std::uint32_t {
    /// It has not.
    NotEnded = 0,
    /// This peer left.
    Left = 1,
    /// The match did not start, or was not found, within `ConnectTimeout`.
    ConnectTimeout = 2,
    /// The match went on without this peer, which had been silent or behind for too long.
    Dropped = 3,
    /// Every player left, and this peer was only watching or joining.
    Deserted = 4,
    /// The snapshot that it downloaded was unsound.
    InvalidSnapshot = 5,
    /// Refused: another peer has another law id, that is, another semantics id or other settings of the world.
    OtherLaw = 6,
    /// Refused: another peer's world starts with another checksum.
    OtherWorld = 7,
    /// Refused: another peer's inputs have another size.
    OtherInputSize = 8,
    /// Refused: another peer has another `GameHash`.
    OtherGame = 9,
    /// Refused: another peer has other `player_peers`.
    OtherPlayers = 10,
};

/// Whether a player is in the match, as far as this peer knows now. Tick code must ask `Tick::IsPresent`.
enum class PlayerState : std::uint32_t {
    /// They have not joined yet.
    Absent = 0,
    /// They are in the match.
    Playing = 1,
    /// They are in the match, but have been silent for `InterruptTimeout`.
    Interrupted = 2,
    /// They left, and may come back.
    Left = 3,
    /// They were silent for `DisconnectTimeout`, and may come back.
    TimedOut = 4,
};

/// What is known of an effect.
enum class EffectStatus : std::uint32_t {
    /// It has been simulated for the first time, perhaps on a guess.
    Predicted = 0,
    /// It happened, on every peer.
    Confirmed = 1,
    /// It came of a wrong guess, and never happened.
    Cancelled = 2,
};

} // namespace detent

#endif

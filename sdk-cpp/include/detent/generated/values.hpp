// Numbers, vectors, handles and other plain data, with the layout of the C ABI.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#ifndef DETENT_GENERATED_VALUES_HPP
#define DETENT_GENERATED_VALUES_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "detent/arguments.hpp"
#include "detent/generated/enums.hpp"
#include "detent/result.hpp"

namespace detent {

struct Capabilities;
struct Sha256;
struct Fix128;
struct Limits;
struct SinCos;
struct Vec3;
struct Quat;
struct Mat3;
struct Pose;
struct Rng;
struct Settings;
struct Triangle;
struct Bounds;
struct BodyDef;
struct BodyState;
struct MassProperties;
struct ColliderDef;
struct Material;
struct MaterialPair;
struct MaterialNumbers;
struct Event;
struct Contact;
struct StepPause;
struct StepContact;
struct FieldDef;
struct Spring;
struct JointLimits;
struct SwingLimits;
struct Motor;
struct RotationMotor;
struct JointAxis;
struct JointDef;
struct JointState;
struct CharacterDef;
struct CharacterInput;
struct CharacterState;
struct CharacterMove;
struct WheelDef;
struct AxleDef;
struct TorquePoint;
struct VehicleDef;
struct VehicleInput;
struct VehicleState;
struct WheelState;
struct Muscle;
struct BoneDef;
struct RagdollDef;
struct RagdollBone;
struct RagdollDrive;
struct Keyframe;
struct ClipDef;
struct ClipLayer;
struct IkGoal;
struct Ray;
struct QueryFilter;
struct Hit;
struct Overlap;
struct ClosestPoints;
struct Impact;
struct ShapeMotion;
struct Lidar;
struct ImuSample;
struct ImuReading;
struct ContactReading;
struct LoadOptions;
struct SceneBody;
struct StandardInput;
struct DrawPose;
struct DebugDrawSettings;
struct DebugLine;
struct DebugPoint;
struct BodyLoad;
struct Energy;
struct Counters;
struct MemoryUsage;
struct Profile;
struct PhaseTime;
struct SessionSettings;
struct PlayerInfo;
struct SessionStatistics;
struct Desync;
struct ReplayInfo;
struct Stint;
struct Effect;
struct GameEvent;
struct LinkConditions;
class World;
class Shape;
class Body;
class Collider;
class Joint;
class Field;
class Character;
class Vehicle;
class Skeleton;
class Ragdoll;
class Clip;
class Checkpoint;
class Attachments;
class CheckpointRing;
class GeometryLibrary;
class SceneFile;
class Prefab;
class Tick;
class Session;
class Replay;
class Packet;
class UdpTransport;
class SimulatedLink;

/// Names a `Body` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct BodyHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const BodyHandle& left, const BodyHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const BodyHandle& left, const BodyHandle& right) { return !(left == right); }

constexpr bool operator<(const BodyHandle& left, const BodyHandle& right) { return left.Bits < right.Bits; }

/// Names a `Collider` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct ColliderHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const ColliderHandle& left, const ColliderHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const ColliderHandle& left, const ColliderHandle& right) { return !(left == right); }

constexpr bool operator<(const ColliderHandle& left, const ColliderHandle& right) { return left.Bits < right.Bits; }

/// Names a `Joint` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct JointHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const JointHandle& left, const JointHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const JointHandle& left, const JointHandle& right) { return !(left == right); }

constexpr bool operator<(const JointHandle& left, const JointHandle& right) { return left.Bits < right.Bits; }

/// Names a `Field` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct FieldHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const FieldHandle& left, const FieldHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const FieldHandle& left, const FieldHandle& right) { return !(left == right); }

constexpr bool operator<(const FieldHandle& left, const FieldHandle& right) { return left.Bits < right.Bits; }

/// Names a `Character` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct CharacterHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const CharacterHandle& left, const CharacterHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const CharacterHandle& left, const CharacterHandle& right) { return !(left == right); }

constexpr bool operator<(const CharacterHandle& left, const CharacterHandle& right) { return left.Bits < right.Bits; }

/// Names a `Vehicle` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct VehicleHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const VehicleHandle& left, const VehicleHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const VehicleHandle& left, const VehicleHandle& right) { return !(left == right); }

constexpr bool operator<(const VehicleHandle& left, const VehicleHandle& right) { return left.Bits < right.Bits; }

/// Names a `Ragdoll` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct RagdollHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const RagdollHandle& left, const RagdollHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const RagdollHandle& left, const RagdollHandle& right) { return !(left == right); }

constexpr bool operator<(const RagdollHandle& left, const RagdollHandle& right) { return left.Bits < right.Bits; }

/// Names a `Clip` without its world: for fields, for bulk calls, and for state that rolls back or goes to peers.
struct ClipHandle {
    /// Zero names nothing.
    std::uint64_t Bits{};
};

constexpr bool operator==(const ClipHandle& left, const ClipHandle& right) {
    return left.Bits == right.Bits;
}

constexpr bool operator!=(const ClipHandle& left, const ClipHandle& right) { return !(left == right); }

constexpr bool operator<(const ClipHandle& left, const ClipHandle& right) { return left.Bits < right.Bits; }

/// What this build can do on this CPU.
struct Capabilities {
    /// The best lanes, which a new world runs on.
    detent::Lanes Lanes{};
    /// Whether a world can step on several threads.
    bool HasThreads{};
    /// Unused.
    std::array<std::uint8_t, 3> Padding{};
};

inline bool operator==(const Capabilities& left, const Capabilities& right) {
    return left.Lanes == right.Lanes &&
           left.HasThreads == right.HasThreads;
}

inline bool operator!=(const Capabilities& left, const Capabilities& right) { return !(left == right); }

/// A SHA-256 hash.
struct Sha256 {
    /// Its bytes, in the order in which a hash is printed.
    std::array<std::uint8_t, 32> Bytes{};
};

inline bool operator==(const Sha256& left, const Sha256& right) {
    return left.Bytes == right.Bytes;
}

inline bool operator!=(const Sha256& left, const Sha256& right) { return !(left == right); }

/// A signed Q64.64 fixed-point number, `hi + lo / 2^64`. It spans about 9.2e18 either way, in steps of 2^-64: one ulp.
///
/// Results round to nearest, ties away from zero. Nothing wraps: a result out of range is an error.
struct Fix128 {
    /// The value rounded down to an integer.
    std::int64_t Hi{};
    /// What the value has above `Hi`, in ulp.
    std::uint64_t Lo{};

    /// Zero.
    constexpr Fix128() noexcept = default;

    /// The integer, exactly. A float needs `FromDouble` or `FromFloat`, and a `uint64_t` a cast, as it may not fit.
    template <typename T, typename = std::enable_if_t<detail::FitsInt64<T>>>
    constexpr Fix128(T integer) noexcept : Hi(integer) {}

    /// The value `hi + lo / 2^64`.
    [[nodiscard]] static constexpr Fix128 FromRaw(std::int64_t hi, std::uint64_t lo) noexcept {
        Fix128 value = hi;
        value.Lo = lo;
        return value;
    }

    [[nodiscard]] static constexpr Fix128 Zero() noexcept { return 0; }
    [[nodiscard]] static constexpr Fix128 Half() noexcept { return FromRaw(0, std::uint64_t{1} << 63U); }
    [[nodiscard]] static constexpr Fix128 One() noexcept { return 1; }
    [[nodiscard]] static constexpr Fix128 Two() noexcept { return 2; }

    /// The least value, -2^63.
    [[nodiscard]] static Fix128 MinValue();

    /// The greatest value, one ulp below 2^63.
    [[nodiscard]] static Fix128 MaxValue();

    /// One ulp, 2^-64.
    [[nodiscard]] static Fix128 Epsilon();

    /// The value nearest to pi.
    [[nodiscard]] static Fix128 Pi();

    /// The value nearest to 2 pi.
    [[nodiscard]] static Fix128 Tau();

    /// The value nearest to pi / 2.
    [[nodiscard]] static Fix128 HalfPi();

    /// The value nearest to Euler's number.
    [[nodiscard]] static Fix128 E();

    /// The value nearest to the natural logarithm of 2.
    [[nodiscard]] static Fix128 Ln2();

    /// The exact sum.
    static Result<Fix128> TryAdd(const Fix128& left, const Fix128& right);

    /// The exact difference.
    static Result<Fix128> TrySub(const Fix128& left, const Fix128& right);

    /// The nearest product.
    static Result<Fix128> TryMul(const Fix128& left, const Fix128& right);

    /// The nearest quotient. The divisor must not be zero.
    static Result<Fix128> TryDiv(const Fix128& dividend, const Fix128& divisor);

    /// The exact remainder, which has the sign of the dividend. The divisor must not be zero.
    static Result<Fix128> TryRem(const Fix128& dividend, const Fix128& divisor);

    /// The negation.
    Result<Fix128> TryNeg() const;

    /// The sum, or the end of the range that it passes.
    [[nodiscard]] static Fix128 SaturatingAdd(const Fix128& left, const Fix128& right);

    /// The difference, or the end of the range that it passes.
    [[nodiscard]] static Fix128 SaturatingSub(const Fix128& left, const Fix128& right);

    /// The nearest product, or the end of the range that it passes.
    [[nodiscard]] static Fix128 SaturatingMul(const Fix128& left, const Fix128& right);

    /// -1, 0 or 1, as `left` is below, equal to or above `right`.
    [[nodiscard]] static constexpr std::int32_t Compare(const Fix128& left, const Fix128& right);

    /// The lesser of two values.
    [[nodiscard]] static Fix128 Min(const Fix128& left, const Fix128& right);

    /// The greater of two values.
    [[nodiscard]] static Fix128 Max(const Fix128& left, const Fix128& right);

    /// The value held between `low` and `high`, which must be in order.
    [[nodiscard]] static Fix128 Clamp(const Fix128& value, const Fix128& low, const Fix128& high);
    static Result<Fix128> TryClamp(const Fix128& value, const Fix128& low, const Fix128& high);

    /// The absolute value.
    [[nodiscard]] Fix128 Abs() const;
    Result<Fix128> TryAbs() const;

    /// -1, 0 or 1, as the value is negative, zero or positive.
    [[nodiscard]] Fix128 Signum() const;

    /// Rounds down to an integer.
    [[nodiscard]] Fix128 Floor() const;

    /// Rounds up to an integer.
    [[nodiscard]] Fix128 Ceil() const;
    Result<Fix128> TryCeil() const;

    /// Rounds to the nearest integer, ties away from zero.
    [[nodiscard]] Fix128 Round() const;
    Result<Fix128> TryRound() const;

    /// Rounds towards zero to an integer.
    [[nodiscard]] Fix128 Trunc() const;

    /// What `Fix128::Trunc` drops, which has the sign of the value.
    [[nodiscard]] Fix128 Fract() const;

    /// `start + (end - start) * fraction`, rounded once. The fraction is not clamped.
    [[nodiscard]] static Fix128 Lerp(const Fix128& start, const Fix128& end, const Fix128& fraction);
    static Result<Fix128> TryLerp(const Fix128& start, const Fix128& end, const Fix128& fraction);

    /// The integer, exactly.
    [[nodiscard]] static Fix128 FromInt(Integer value);

    /// The greatest integer that is not above the value.
    [[nodiscard]] std::int64_t ToInt() const;

    /// The value nearest to a ratio. The denominator must not be zero.
    [[nodiscard]] static Fix128 FromRatio(Integer numerator, Integer denominator);
    static Result<Fix128> TryFromRatio(Integer numerator, Integer denominator);

    /// The value nearest to a decimal such as "-12.5" or "2.5E+10", with any number of digits, in any locale.
    [[nodiscard]] static Fix128 Parse(std::string_view text);
    static Result<Fix128> TryParse(std::string_view text);

    /// The shortest decimal that parses back to the same bits.
    [[nodiscard]] std::string Format() const;

    /// The value rounded to a number of decimals, from 0 to 64.
    [[nodiscard]] std::string FormatDecimals(std::uint32_t decimals) const;
    Result<std::string> TryFormatDecimals(std::uint32_t decimals) const;

    /// The value nearest to a double, which must be finite.
    ///
    /// The conversion is the same everywhere, but a double that a program computed may not be: keep doubles for
    /// authoring.
    [[nodiscard]] static Fix128 FromDouble(double value);
    static Result<Fix128> TryFromDouble(double value);

    /// The value nearest to a float, which must be finite. Keep floats for authoring, as with doubles.
    [[nodiscard]] static Fix128 FromFloat(float value);
    static Result<Fix128> TryFromFloat(float value);

    /// The nearest double, ties to even.
    [[nodiscard]] double ToDouble() const;

    /// The nearest float, ties to even.
    [[nodiscard]] float ToFloat() const;

    /// The square root of a value that is not negative.
    [[nodiscard]] Fix128 Sqrt() const;
    Result<Fix128> TrySqrt() const;

    /// Euler's number to a power. It overflows above about 43.668.
    [[nodiscard]] Fix128 Exp() const;
    Result<Fix128> TryExp() const;

    /// The natural logarithm of a positive value.
    [[nodiscard]] Fix128 Ln() const;
    Result<Fix128> TryLn() const;

    /// A value to a power. A negative base needs an integer exponent, and a zero base one that is not negative.
    [[nodiscard]] static Fix128 Pow(const Fix128& base, const Fix128& exponent);
    static Result<Fix128> TryPow(const Fix128& base, const Fix128& exponent);

    /// A value to an integer power, exactly if the result can be held. Zero to the power of zero is 1.
    [[nodiscard]] Fix128 PowInt(Integer exponent) const;
    Result<Fix128> TryPowInt(Integer exponent) const;

    /// Converts degrees to radians.
    [[nodiscard]] Fix128 ToRadians() const;

    /// Converts radians to degrees.
    [[nodiscard]] Fix128 ToDegrees() const;
    Result<Fix128> TryToDegrees() const;

    /// The sine of any angle in radians.
    [[nodiscard]] Fix128 Sin() const;

    /// The cosine of any angle in radians.
    [[nodiscard]] Fix128 Cos() const;

    /// The sine and the cosine of any angle in radians, with the bits of the separate calls.
    [[nodiscard]] detent::SinCos SinCos() const;

    /// The tangent of an angle in radians. It overflows within 2 ulp of a pole.
    [[nodiscard]] Fix128 Tan() const;
    Result<Fix128> TryTan() const;

    /// The arcsine of a value from -1 to 1, in radians from -pi / 2 to pi / 2.
    [[nodiscard]] Fix128 Asin() const;
    Result<Fix128> TryAsin() const;

    /// The arccosine of a value from -1 to 1, in radians from 0 to pi.
    [[nodiscard]] Fix128 Acos() const;
    Result<Fix128> TryAcos() const;

    /// The arctangent, in radians from -pi / 2 to pi / 2.
    [[nodiscard]] Fix128 Atan() const;

    /// The angle of the point (x, y), in radians from -pi to pi. It is 0 at the origin.
    [[nodiscard]] static Fix128 Atan2(const Fix128& y, const Fix128& x);
};

constexpr bool operator==(const Fix128& left, const Fix128& right) {
    return left.Hi == right.Hi &&
           left.Lo == right.Lo;
}

constexpr bool operator!=(const Fix128& left, const Fix128& right) { return !(left == right); }

/// What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it and
/// raises a warning. A limit on a vector holds for each component.
struct Limits {
    /// The smallest radius or half extent, in m.
    Fix128 MinSize{};
    /// The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given
    /// centre of mass may be from its body's origin, in m.
    Fix128 MaxSize{};
    /// How far a body may be from the world's origin, in m.
    Fix128 MaxPosition{};
    /// The largest velocity, in m/s.
    Fix128 MaxSpeed{};
    /// The largest angular velocity, in rad/s.
    Fix128 MaxAngularSpeed{};
    /// The smallest mass of a dynamic body, in kg.
    Fix128 MinMass{};
    /// The largest mass of a dynamic body, in kg.
    Fix128 MaxMass{};
    /// The largest density, in kg/m^3.
    Fix128 MaxDensity{};
    /// The smallest radius of gyration, `sqrt(inertia / mass)`, in m.
    Fix128 MinGyrationRadius{};
    /// The largest radius of gyration, in m.
    Fix128 MaxGyrationRadius{};
    /// The largest sum of forces on a body, in N.
    Fix128 MaxForce{};
    /// The largest impulse, in N s.
    Fix128 MaxImpulse{};
    /// The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s.
    Fix128 MaxTorque{};
    /// How far from a body's centre of mass a force may act or a velocity be read, in m.
    Fix128 MaxLever{};
    /// The largest gravity, in m/s^2.
    Fix128 MaxGravity{};
    /// The largest gravity scale, either way.
    Fix128 MaxGravityScale{};
    /// The largest damping, in 1/s.
    Fix128 MaxDamping{};
    /// The largest coefficient of friction.
    Fix128 MaxFriction{};
    /// The most ticks a second.
    std::uint32_t MaxTickRate{};
    /// The most substeps a tick.
    std::uint32_t MaxSubsteps{};
    /// The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit.
    std::uint32_t MaxObjects{};
    /// The most triangles in a mesh, and the most vertices.
    std::uint32_t MaxMeshSize{};
    /// The most threads for one world.
    std::uint32_t MaxThreads{};
    /// The largest snapshot that a late joiner downloads, in bytes.
    std::uint32_t MaxDownloadBytes{};
    /// The largest snapshot, in bytes.
    std::uint64_t MaxSnapshotBytes{};
    /// The largest replay, in bytes.
    std::uint64_t MaxReplayBytes{};
    /// The most bytes of the game's own on a world.
    std::uint32_t MaxWorldDataBytes{};
    /// The most bytes of the game's own on a body.
    std::uint32_t MaxBodyDataBytes{};
    /// The most ticks in a ring of checkpoints.
    std::uint32_t MaxRingCapacity{};
    /// The most players in a match.
    std::uint32_t MaxPlayers{};
    /// The most machines in a match, spectators included. Their numbers are below this.
    std::uint32_t MaxPeers{};
    /// The largest input of one player for one tick, in bytes.
    std::uint32_t MaxInputSize{};
    /// The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift.
    std::uint32_t MaxWindow{};
    /// The largest packet, in bytes.
    std::uint32_t MaxPacketSize{};
    /// The largest coefficient of rolling resistance.
    Fix128 MaxRollingResistance{};
    /// The longest wait for sleep, in s.
    Fix128 MaxSleepTime{};
    /// How thick a mesh that encloses nothing is taken to be for its mass, in m.
    Fix128 MeshShellThickness{};
    /// The largest radius or half extent of a force field or of its region, in m.
    Fix128 MaxFieldSize{};
    /// The largest force, acceleration or impulse of a force field, in its own unit.
    Fix128 MaxFieldStrength{};
    /// The largest coefficient of drag of any kind, in its own unit.
    Fix128 MaxDrag{};
    /// The most gusts a second.
    Fix128 MaxGustFrequency{};
    /// The largest magnetic moment, in A m^2.
    Fix128 MaxMagneticMoment{};
    /// The largest mass susceptibility, either way, in m^3/kg.
    Fix128 MaxSusceptibility{};
    /// The most bodies in a force field's list.
    std::uint32_t MaxFieldBodies{};
    /// The most points from which a hull is built.
    std::uint32_t MaxHullPoints{};
    /// The most of those points that a hull keeps.
    std::uint32_t MaxHullVertices{};
    /// The most cells in a height field.
    std::uint32_t MaxHeightFieldCells{};
    /// The most materials in a world. Overrides for pairs of them have the same limit.
    std::uint32_t MaxMaterials{};
    /// The most ignored pairs that one body, or one collider, is in.
    std::uint32_t MaxIgnoredPairs{};
    /// How far ahead a time of impact is looked for, in s.
    Fix128 MaxImpactTime{};
    /// The most that a shape turns while a time of impact is looked for, in rad.
    Fix128 MaxImpactTurn{};
    /// The most bodies that one query ignores.
    std::uint32_t MaxIgnoredBodies{};
    /// The most rays in a batch, or in a lidar's scan.
    std::uint32_t MaxRays{};
    /// The most ticks between two samples of an inertial sensor.
    std::uint32_t MaxImuTicks{};
    /// The most data in an event of the game's own, in bytes.
    std::uint32_t MaxEventDataSize{};
    /// However far one call has a replay play, only this many ticks at the end give effects.
    std::uint32_t MaxReplayEffectTicks{};
    /// Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
    /// unless many of those are near as many: a step then leaves some out, and warns.
    std::uint32_t MaxNearbyColliders{};
    /// The furthest that a joint's limit, length or target may be from zero, in m or radians.
    Fix128 MaxJointPosition{};
    /// The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m.
    Fix128 MaxJointForce{};
    /// The largest stiffness of a joint's spring, and its largest damping.
    Fix128 MaxJointStiffness{};
    /// The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this.
    Fix128 MaxJointRatio{};
    /// The smallest radius of a character, in m.
    Fix128 MinCharacterRadius{};
    /// The largest height of a character, and its largest step and snap, in m.
    Fix128 MaxCharacterHeight{};
    /// The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees.
    Fix128 MaxCharacterSlope{};
    /// The furthest that one call moves a character, in m.
    Fix128 MaxCharacterMove{};
    /// The largest acceleration of a character, in m/s^2.
    Fix128 MaxCharacterAcceleration{};
    /// The longest coyote time and jump buffer, in s.
    Fix128 MaxJumpGrace{};
    /// The largest ratio of a gear, or of the final drive.
    Fix128 MaxDriveRatio{};
    /// The largest speed of an engine, in rad/s.
    Fix128 MaxEngineSpeed{};
    /// The largest angle that a wheel steers by, either way, in rad.
    Fix128 MaxSteerAngle{};
    /// The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit.
    Fix128 MaxVehicleSetting{};
    /// The shortest clip, in s.
    Fix128 MinClipDuration{};
    /// The longest clip, and the furthest from zero that a time in one may be given, in s.
    Fix128 MaxClipDuration{};
    /// The fastest that a clip plays or a weight fades, either way, in 1/s.
    Fix128 MaxAnimationRate{};
    /// The smallest height of the humanoid preset, in m.
    Fix128 MinHumanoidHeight{};
    /// The largest height of the humanoid preset, in m.
    Fix128 MaxHumanoidHeight{};
    /// The smallest mass of the humanoid preset, in kg.
    Fix128 MinHumanoidMass{};
    /// The most inertia that is added to a bone, in kg m^2.
    Fix128 MaxAddedInertia{};
    /// The most hits that a character keeps from one step to the next.
    std::uint32_t MaxCharacterHits{};
    /// The most wheels of one vehicle. Its axles have the same limit.
    std::uint32_t MaxWheels{};
    /// The most forward gears.
    std::uint32_t MaxGears{};
    /// The most points in an engine's torque curve.
    std::uint32_t MaxTorquePoints{};
    /// The most bones in a ragdoll.
    std::uint32_t MaxBones{};
    /// The most layers of clips on a ragdoll.
    std::uint32_t MaxClipLayers{};
    /// The most goals of inverse kinematics on a ragdoll.
    std::uint32_t MaxIkGoals{};
    /// The most keyframes in a clip.
    std::uint32_t MaxKeyframes{};
};

inline bool operator==(const Limits& left, const Limits& right) {
    return left.MinSize == right.MinSize &&
           left.MaxSize == right.MaxSize &&
           left.MaxPosition == right.MaxPosition &&
           left.MaxSpeed == right.MaxSpeed &&
           left.MaxAngularSpeed == right.MaxAngularSpeed &&
           left.MinMass == right.MinMass &&
           left.MaxMass == right.MaxMass &&
           left.MaxDensity == right.MaxDensity &&
           left.MinGyrationRadius == right.MinGyrationRadius &&
           left.MaxGyrationRadius == right.MaxGyrationRadius &&
           left.MaxForce == right.MaxForce &&
           left.MaxImpulse == right.MaxImpulse &&
           left.MaxTorque == right.MaxTorque &&
           left.MaxLever == right.MaxLever &&
           left.MaxGravity == right.MaxGravity &&
           left.MaxGravityScale == right.MaxGravityScale &&
           left.MaxDamping == right.MaxDamping &&
           left.MaxFriction == right.MaxFriction &&
           left.MaxTickRate == right.MaxTickRate &&
           left.MaxSubsteps == right.MaxSubsteps &&
           left.MaxObjects == right.MaxObjects &&
           left.MaxMeshSize == right.MaxMeshSize &&
           left.MaxThreads == right.MaxThreads &&
           left.MaxDownloadBytes == right.MaxDownloadBytes &&
           left.MaxSnapshotBytes == right.MaxSnapshotBytes &&
           left.MaxReplayBytes == right.MaxReplayBytes &&
           left.MaxWorldDataBytes == right.MaxWorldDataBytes &&
           left.MaxBodyDataBytes == right.MaxBodyDataBytes &&
           left.MaxRingCapacity == right.MaxRingCapacity &&
           left.MaxPlayers == right.MaxPlayers &&
           left.MaxPeers == right.MaxPeers &&
           left.MaxInputSize == right.MaxInputSize &&
           left.MaxWindow == right.MaxWindow &&
           left.MaxPacketSize == right.MaxPacketSize &&
           left.MaxRollingResistance == right.MaxRollingResistance &&
           left.MaxSleepTime == right.MaxSleepTime &&
           left.MeshShellThickness == right.MeshShellThickness &&
           left.MaxFieldSize == right.MaxFieldSize &&
           left.MaxFieldStrength == right.MaxFieldStrength &&
           left.MaxDrag == right.MaxDrag &&
           left.MaxGustFrequency == right.MaxGustFrequency &&
           left.MaxMagneticMoment == right.MaxMagneticMoment &&
           left.MaxSusceptibility == right.MaxSusceptibility &&
           left.MaxFieldBodies == right.MaxFieldBodies &&
           left.MaxHullPoints == right.MaxHullPoints &&
           left.MaxHullVertices == right.MaxHullVertices &&
           left.MaxHeightFieldCells == right.MaxHeightFieldCells &&
           left.MaxMaterials == right.MaxMaterials &&
           left.MaxIgnoredPairs == right.MaxIgnoredPairs &&
           left.MaxImpactTime == right.MaxImpactTime &&
           left.MaxImpactTurn == right.MaxImpactTurn &&
           left.MaxIgnoredBodies == right.MaxIgnoredBodies &&
           left.MaxRays == right.MaxRays &&
           left.MaxImuTicks == right.MaxImuTicks &&
           left.MaxEventDataSize == right.MaxEventDataSize &&
           left.MaxReplayEffectTicks == right.MaxReplayEffectTicks &&
           left.MaxNearbyColliders == right.MaxNearbyColliders &&
           left.MaxJointPosition == right.MaxJointPosition &&
           left.MaxJointForce == right.MaxJointForce &&
           left.MaxJointStiffness == right.MaxJointStiffness &&
           left.MaxJointRatio == right.MaxJointRatio &&
           left.MinCharacterRadius == right.MinCharacterRadius &&
           left.MaxCharacterHeight == right.MaxCharacterHeight &&
           left.MaxCharacterSlope == right.MaxCharacterSlope &&
           left.MaxCharacterMove == right.MaxCharacterMove &&
           left.MaxCharacterAcceleration == right.MaxCharacterAcceleration &&
           left.MaxJumpGrace == right.MaxJumpGrace &&
           left.MaxDriveRatio == right.MaxDriveRatio &&
           left.MaxEngineSpeed == right.MaxEngineSpeed &&
           left.MaxSteerAngle == right.MaxSteerAngle &&
           left.MaxVehicleSetting == right.MaxVehicleSetting &&
           left.MinClipDuration == right.MinClipDuration &&
           left.MaxClipDuration == right.MaxClipDuration &&
           left.MaxAnimationRate == right.MaxAnimationRate &&
           left.MinHumanoidHeight == right.MinHumanoidHeight &&
           left.MaxHumanoidHeight == right.MaxHumanoidHeight &&
           left.MinHumanoidMass == right.MinHumanoidMass &&
           left.MaxAddedInertia == right.MaxAddedInertia &&
           left.MaxCharacterHits == right.MaxCharacterHits &&
           left.MaxWheels == right.MaxWheels &&
           left.MaxGears == right.MaxGears &&
           left.MaxTorquePoints == right.MaxTorquePoints &&
           left.MaxBones == right.MaxBones &&
           left.MaxClipLayers == right.MaxClipLayers &&
           left.MaxIkGoals == right.MaxIkGoals &&
           left.MaxKeyframes == right.MaxKeyframes;
}

inline bool operator!=(const Limits& left, const Limits& right) { return !(left == right); }

/// The sine and the cosine of one angle.
struct SinCos {
    /// The sine.
    Fix128 Sin{};
    /// The cosine.
    Fix128 Cos{};
};

constexpr bool operator==(const SinCos& left, const SinCos& right) {
    return left.Sin == right.Sin &&
           left.Cos == right.Cos;
}

constexpr bool operator!=(const SinCos& left, const SinCos& right) { return !(left == right); }

/// A vector or a point.
struct Vec3 {
    /// The component along the X axis.
    Fix128 X{};
    /// The component along the Y axis.
    Fix128 Y{};
    /// The component along the Z axis.
    Fix128 Z{};

    /// The zero vector.
    constexpr Vec3() noexcept = default;
    constexpr Vec3(Fix128 x, Fix128 y, Fix128 z) noexcept : X(x), Y(y), Z(z) {}

    /// The vector whose components are all the same.
    [[nodiscard]] static constexpr Vec3 Splat(Fix128 value) noexcept { return {value, value, value}; }

    [[nodiscard]] static constexpr Vec3 Zero() noexcept { return {}; }
    [[nodiscard]] static constexpr Vec3 One() noexcept { return {1, 1, 1}; }
    [[nodiscard]] static constexpr Vec3 UnitX() noexcept { return {1, 0, 0}; }
    [[nodiscard]] static constexpr Vec3 UnitY() noexcept { return {0, 1, 0}; }
    [[nodiscard]] static constexpr Vec3 UnitZ() noexcept { return {0, 0, 1}; }

    /// The vector with these integer components.
    [[nodiscard]] static Vec3 FromInts(Integer x, Integer y, Integer z);

    /// The exact sum.
    static Result<Vec3> TryAdd(const Vec3& left, const Vec3& right);

    /// The exact difference.
    static Result<Vec3> TrySub(const Vec3& left, const Vec3& right);

    /// The opposite vector.
    Result<Vec3> TryNeg() const;

    /// Each component times a number.
    Result<Vec3> TryMulScalar(const Fix128& factor) const;

    /// Each component over a number, which must not be zero.
    Result<Vec3> TryDivScalar(const Fix128& divisor) const;

    /// The dot product, rounded once.
    [[nodiscard]] static constexpr Fix128 Dot(const Vec3& left, const Vec3& right);
    static Result<Fix128> TryDot(const Vec3& left, const Vec3& right);

    /// The cross product, each component rounded once. X cross Y is Z.
    [[nodiscard]] static constexpr Vec3 Cross(const Vec3& left, const Vec3& right);
    static Result<Vec3> TryCross(const Vec3& left, const Vec3& right);

    /// The length, accurate at any scale.
    [[nodiscard]] Fix128 Length() const;
    Result<Fix128> TryLength() const;

    /// The squared length. It overflows for a length above about 3e9.
    [[nodiscard]] Fix128 LengthSquared() const;
    Result<Fix128> TryLengthSquared() const;

    /// The distance between two points.
    [[nodiscard]] static Fix128 Distance(const Vec3& start, const Vec3& end);
    static Result<Fix128> TryDistance(const Vec3& start, const Vec3& end);

    /// The unit vector in the direction of one that is not zero.
    [[nodiscard]] Vec3 Normalize() const;
    Result<Vec3> TryNormalize() const;

    /// `Fix128::Lerp` of each component.
    [[nodiscard]] static Vec3 Lerp(const Vec3& start, const Vec3& end, const Fix128& fraction);
    static Result<Vec3> TryLerp(const Vec3& start, const Vec3& end, const Fix128& fraction);

    /// The absolute value of each component.
    [[nodiscard]] Vec3 Abs() const;
    Result<Vec3> TryAbs() const;

    /// The lesser of each pair of components.
    [[nodiscard]] static Vec3 Min(const Vec3& left, const Vec3& right);

    /// The greater of each pair of components.
    [[nodiscard]] static Vec3 Max(const Vec3& left, const Vec3& right);
};

constexpr bool operator==(const Vec3& left, const Vec3& right) {
    return left.X == right.X &&
           left.Y == right.Y &&
           left.Z == right.Z;
}

constexpr bool operator!=(const Vec3& left, const Vec3& right) { return !(left == right); }

/// The quaternion `w + xi + yj + zk`. One of unit length is a rotation, by the right-hand rule.
struct Quat {
    /// The axis's X component times the sine of half the angle.
    Fix128 X{};
    /// The axis's Y component times the sine of half the angle.
    Fix128 Y{};
    /// The axis's Z component times the sine of half the angle.
    Fix128 Z{};
    /// The cosine of half the angle.
    Fix128 W{};

    /// No rotation.
    constexpr Quat() noexcept : W(1) {}
    constexpr Quat(Fix128 x, Fix128 y, Fix128 z, Fix128 w) noexcept : X(x), Y(y), Z(z), W(w) {}

    /// No rotation.
    [[nodiscard]] static Quat Identity();

    /// The rotation by an angle in radians about an axis of any length but zero.
    [[nodiscard]] static Quat FromAxisAngle(const Vec3& axis, const Fix128& angle);
    static Result<Quat> TryFromAxisAngle(const Vec3& axis, const Fix128& angle);

    /// The rotation about a vector by its length in radians.
    [[nodiscard]] static Quat FromRotationVector(const Vec3& vector);

    /// The least rotation that turns one direction into another. They may have any length but zero.
    [[nodiscard]] static Quat FromRotationArc(const Vec3& start, const Vec3& end);
    static Result<Quat> TryFromRotationArc(const Vec3& start, const Vec3& end);

    /// The unit quaternion of a rotation matrix, with a `W` that is not negative.
    [[nodiscard]] static Quat FromMat3(const Mat3& matrix);
    static Result<Quat> TryFromMat3(const Mat3& matrix);

    /// The axis times the angle in radians, the short way round.
    [[nodiscard]] Vec3 ToRotationVector() const;

    /// The product, which as a rotation applies `right` first.
    static Result<Quat> TryMul(const Quat& left, const Quat& right);

    /// The negation, which is the same rotation.
    Result<Quat> TryNeg() const;

    /// The conjugate, which is the inverse of a rotation.
    [[nodiscard]] Quat Conjugate() const;
    Result<Quat> TryConjugate() const;

    /// The dot product, rounded once.
    [[nodiscard]] static constexpr Fix128 Dot(const Quat& left, const Quat& right);
    static Result<Fix128> TryDot(const Quat& left, const Quat& right);

    /// The unit quaternion in the direction of one that is not zero.
    [[nodiscard]] Quat Normalize() const;
    Result<Quat> TryNormalize() const;

    /// Turns a vector by a unit quaternion.
    [[nodiscard]] constexpr Vec3 Rotate(const Vec3& vector) const;
    Result<Vec3> TryRotate(const Vec3& vector) const;

    /// Turns a vector back by a unit quaternion.
    [[nodiscard]] Vec3 InverseRotate(const Vec3& vector) const;
    Result<Vec3> TryInverseRotate(const Vec3& vector) const;

    /// Turns from one unit quaternion towards another at constant speed, the short way round. The fraction is not
    /// clamped.
    [[nodiscard]] static Quat Slerp(const Quat& start, const Quat& end, const Fix128& fraction);
    static Result<Quat> TrySlerp(const Quat& start, const Quat& end, const Fix128& fraction);
};

constexpr bool operator==(const Quat& left, const Quat& right) {
    return left.X == right.X &&
           left.Y == right.Y &&
           left.Z == right.Z &&
           left.W == right.W;
}

constexpr bool operator!=(const Quat& left, const Quat& right) { return !(left == right); }

/// A 3 by 3 matrix that acts on column vectors.
struct Mat3 {
    /// The top row.
    Vec3 RowX{};
    /// The middle row.
    Vec3 RowY{};
    /// The bottom row.
    Vec3 RowZ{};

    /// All zeros.
    constexpr Mat3() noexcept = default;
    constexpr Mat3(const Vec3& rowX, const Vec3& rowY, const Vec3& rowZ) noexcept : RowX(rowX), RowY(rowY), RowZ(rowZ) {}

    /// The matrix that changes nothing.
    [[nodiscard]] static Mat3 Identity();

    /// The matrix with this diagonal, and zeros elsewhere.
    [[nodiscard]] static Mat3 FromDiagonal(const Vec3& diagonal);

    /// The rotation matrix of a unit quaternion.
    [[nodiscard]] static Mat3 FromQuat(const Quat& rotation);
    static Result<Mat3> TryFromQuat(const Quat& rotation);

    /// The matrix with rows and columns exchanged.
    [[nodiscard]] Mat3 Transpose() const;

    /// The determinant, rounded once.
    [[nodiscard]] Fix128 Determinant() const;
    Result<Fix128> TryDeterminant() const;

    /// The inverse. A matrix that is singular, or so nearly that its inverse overflows, is an invalid value.
    [[nodiscard]] Mat3 Inverse() const;
    Result<Mat3> TryInverse() const;

    /// The exact sum.
    static Result<Mat3> TryAdd(const Mat3& left, const Mat3& right);

    /// The exact difference.
    static Result<Mat3> TrySub(const Mat3& left, const Mat3& right);

    /// The product, which applies `right` first.
    static Result<Mat3> TryMul(const Mat3& left, const Mat3& right);

    /// The matrix applied to a vector.
    Result<Vec3> TryMulVec3(const Vec3& vector) const;

    /// Each entry times a number.
    Result<Mat3> TryMulScalar(const Fix128& factor) const;
};

constexpr bool operator==(const Mat3& left, const Mat3& right) {
    return left.RowX == right.RowX &&
           left.RowY == right.RowY &&
           left.RowZ == right.RowZ;
}

constexpr bool operator!=(const Mat3& left, const Mat3& right) { return !(left == right); }

/// A rotation followed by a translation: where a local frame lies in its parent.
struct Pose {
    /// The local origin, in the parent's frame.
    Vec3 Position{};
    /// The unit quaternion that turns local directions into the parent's.
    Quat Rotation{};

    /// The pose that changes nothing.
    constexpr Pose() noexcept = default;
    explicit constexpr Pose(const Vec3& position) noexcept : Position(position) {}
    constexpr Pose(const Vec3& position, const Quat& rotation) noexcept : Position(position), Rotation(rotation) {}

    /// The pose that changes nothing.
    [[nodiscard]] static Pose Identity();

    /// Takes a local point to the parent's frame.
    [[nodiscard]] Vec3 TransformPoint(const Vec3& point) const;
    Result<Vec3> TryTransformPoint(const Vec3& point) const;

    /// Takes a point in the parent's frame to the local one. Far from the origin, it is more precise than the inverse
    /// pose.
    [[nodiscard]] Vec3 InverseTransformPoint(const Vec3& point) const;
    Result<Vec3> TryInverseTransformPoint(const Vec3& point) const;

    /// The pose that undoes this one.
    [[nodiscard]] Pose Inverse() const;
    Result<Pose> TryInverse() const;

    /// The product, which applies `right` first.
    static Result<Pose> TryMul(const Pose& left, const Pose& right);
};

constexpr bool operator==(const Pose& left, const Pose& right) {
    return left.Position == right.Position &&
           left.Rotation == right.Rotation;
}

constexpr bool operator!=(const Pose& left, const Pose& right) { return !(left == right); }

/// A generator of random numbers, Melissa O'Neill's PCG32. It is not for cryptography.
///
/// Any bytes are a valid generator, and a copy repeats the sequence.
struct Rng {
    /// The position in the sequence.
    std::uint64_t State{};
    /// Selects the sequence.
    std::uint64_t Increment{};

    /// The generator with this seed, on stream 0.
    [[nodiscard]] static Rng FromSeed(std::uint64_t seed);

    /// The generator with this seed on one of 2^63 streams. The top bit of `stream` is ignored.
    [[nodiscard]] static Rng FromSeedAndStream(std::uint64_t seed, std::uint64_t stream);

    /// Draws 32 bits.
    std::uint32_t NextU32();

    /// Draws 64 bits: two draws of 32, the low half first.
    std::uint64_t NextU64();

    /// Draws a uniform integer below `bound`, which must not be zero.
    std::uint64_t NextBelow(std::uint64_t bound);
    Result<std::uint64_t> TryNextBelow(std::uint64_t bound);

    /// Draws a uniform integer that is at least `low`, and below `high`.
    std::int64_t NextIntRange(Integer low, Integer high);
    Result<std::int64_t> TryNextIntRange(Integer low, Integer high);

    /// Draws a uniform value that is at least 0, and below 1.
    Fix128 NextFix128();

    /// Draws a uniform value that is at least `low`, and below `high`.
    Fix128 NextFix128Range(const Fix128& low, const Fix128& high);
    Result<Fix128> TryNextFix128Range(const Fix128& low, const Fix128& high);

    /// Draws a unit vector, uniform over the sphere.
    Vec3 NextUnitVector();

    /// Draws a unit quaternion, uniform over all rotations.
    Quat NextRotation();
};

constexpr bool operator==(const Rng& left, const Rng& right) {
    return left.State == right.State &&
           left.Increment == right.Increment;
}

constexpr bool operator!=(const Rng& left, const Rng& right) { return !(left == right); }

/// A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside.
struct Triangle {
    /// The first corner.
    std::uint32_t A{};
    /// The second corner.
    std::uint32_t B{};
    /// The third corner.
    std::uint32_t C{};
};

inline bool operator==(const Triangle& left, const Triangle& right) {
    return left.A == right.A &&
           left.B == right.B &&
           left.C == right.C;
}

inline bool operator!=(const Triangle& left, const Triangle& right) { return !(left == right); }

/// A box along the axes, by two of its corners.
struct Bounds {
    /// The lowest corner, in m.
    Vec3 Min{};
    /// The highest corner, in m.
    Vec3 Max{};
};

inline bool operator==(const Bounds& left, const Bounds& right) {
    return left.Min == right.Min &&
           left.Max == right.Max;
}

inline bool operator!=(const Bounds& left, const Bounds& right) { return !(left == right); }

/// Where a body is and how it moves.
struct BodyState {
    /// Where its origin is, in m.
    Vec3 Position{};
    /// How it is turned.
    Quat Rotation{};
    /// The velocity of its centre of mass, in m/s.
    Vec3 Velocity{};
    /// In rad/s, about the world's axes.
    Vec3 AngularVelocity{};
};

inline bool operator==(const BodyState& left, const BodyState& right) {
    return left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.AngularVelocity == right.AngularVelocity;
}

inline bool operator!=(const BodyState& left, const BodyState& right) { return !(left == right); }

/// How a dynamic body's mass is spread.
struct MassProperties {
    /// In kg.
    Fix128 Mass{};
    /// In the body's frame, in m.
    Vec3 CenterOfMass{};
    /// About the centre of mass, in the body's axes, in kg m^2.
    Mat3 Inertia{};
};

inline bool operator==(const MassProperties& left, const MassProperties& right) {
    return left.Mass == right.Mass &&
           left.CenterOfMass == right.CenterOfMass &&
           left.Inertia == right.Inertia;
}

inline bool operator!=(const MassProperties& left, const MassProperties& right) { return !(left == right); }

/// The numbers of two materials.
struct MaterialNumbers {
    /// The lower.
    std::uint32_t First{};
    /// The higher, or the same.
    std::uint32_t Second{};
};

inline bool operator==(const MaterialNumbers& left, const MaterialNumbers& right) {
    return left.First == right.First &&
           left.Second == right.Second;
}

inline bool operator!=(const MaterialNumbers& left, const MaterialNumbers& right) { return !(left == right); }

/// Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
/// removed are stale, but still equal those that it had.
struct Event {
    /// What happened.
    detent::EventType EventType{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// What sort of thing the first is.
    ObjectKind KindA{};
    /// What sort of thing the second is.
    ObjectKind KindB{};
    /// The body that it happened to.
    BodyHandle BodyA{};
    /// The other body.
    BodyHandle BodyB{};
    /// The collider of `BodyA`.
    ColliderHandle ColliderA{};
    /// The collider of `BodyB`.
    ColliderHandle ColliderB{};
    /// The triangle of `ColliderA`, if it has any.
    std::uint32_t PartA{};
    /// The triangle of `ColliderB`, if it has any.
    std::uint32_t PartB{};
    /// The number of the material of `ColliderA` there.
    std::uint32_t MaterialA{};
    /// The number of the material of `ColliderB` there.
    std::uint32_t MaterialB{};
    /// Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
    Vec3 Point{};
    /// From `ColliderA` to `ColliderB`.
    Vec3 Normal{};
    /// How hard they pushed each other apart over the step, in N s.
    Fix128 Impulse{};
    /// How fast they approached at the point before the step, in m/s; negative if they were parting.
    Fix128 ClosingSpeed{};
    /// How fast their surfaces slid past each other there, in m/s.
    Fix128 SlidingSpeed{};
    /// The joint that broke.
    detent::JointHandle Joint{};
    /// The `UserData` of `BodyA` as of the step, or as of its removal.
    std::uint64_t UserDataA{};
    /// The same of `BodyB`.
    std::uint64_t UserDataB{};
};

inline bool operator==(const Event& left, const Event& right) {
    return left.EventType == right.EventType &&
           left.KindA == right.KindA &&
           left.KindB == right.KindB &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.ColliderA == right.ColliderA &&
           left.ColliderB == right.ColliderB &&
           left.PartA == right.PartA &&
           left.PartB == right.PartB &&
           left.MaterialA == right.MaterialA &&
           left.MaterialB == right.MaterialB &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.Impulse == right.Impulse &&
           left.ClosingSpeed == right.ClosingSpeed &&
           left.SlidingSpeed == right.SlidingSpeed &&
           left.Joint == right.Joint &&
           left.UserDataA == right.UserDataA &&
           left.UserDataB == right.UserDataB;
}

inline bool operator!=(const Event& left, const Event& right) { return !(left == right); }

/// A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
/// several.
struct Contact {
    /// What sort of thing the first is.
    ObjectKind KindA{};
    /// What sort of thing the second is.
    ObjectKind KindB{};
    /// The body that was asked about.
    BodyHandle BodyA{};
    /// The other body.
    BodyHandle BodyB{};
    /// The collider of `BodyA`.
    ColliderHandle ColliderA{};
    /// The collider of `BodyB`.
    ColliderHandle ColliderB{};
    /// The triangle of `ColliderA`, if it has any.
    std::uint32_t PartA{};
    /// The triangle of `ColliderB`, if it has any.
    std::uint32_t PartB{};
    /// The number of the material of `ColliderA` there.
    std::uint32_t MaterialA{};
    /// The number of the material of `ColliderB` there.
    std::uint32_t MaterialB{};
    /// The middle of the patch, in the world.
    Vec3 Point{};
    /// From `ColliderA` to `ColliderB`.
    Vec3 Normal{};
    /// The smallest gap, in m; negative where they overlap.
    Fix128 Separation{};
    /// The mean force on `BodyA` over the step, with friction, in N.
    Vec3 Force{};
    /// How many corners the patch has, from 1 to 4.
    std::uint32_t PointCount{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// The first corner, in the world.
    Vec3 Point0{};
    /// The second corner, if there is one.
    Vec3 Point1{};
    /// The third corner, if there is one.
    Vec3 Point2{};
    /// The fourth corner, if there is one.
    Vec3 Point3{};
};

inline bool operator==(const Contact& left, const Contact& right) {
    return left.KindA == right.KindA &&
           left.KindB == right.KindB &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.ColliderA == right.ColliderA &&
           left.ColliderB == right.ColliderB &&
           left.PartA == right.PartA &&
           left.PartB == right.PartB &&
           left.MaterialA == right.MaterialA &&
           left.MaterialB == right.MaterialB &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.Separation == right.Separation &&
           left.Force == right.Force &&
           left.PointCount == right.PointCount &&
           left.Point0 == right.Point0 &&
           left.Point1 == right.Point1 &&
           left.Point2 == right.Point2 &&
           left.Point3 == right.Point3;
}

inline bool operator!=(const Contact& left, const Contact& right) { return !(left == right); }

/// How far a split step has come.
struct StepPause {
    /// Where it has paused.
    StepPhase Phase{};
    /// How many substeps it has done.
    std::uint32_t Substep{};
};

inline bool operator==(const StepPause& left, const StepPause& right) {
    return left.Phase == right.Phase &&
           left.Substep == right.Substep;
}

inline bool operator!=(const StepPause& left, const StepPause& right) { return !(left == right); }

/// A contact that is about to be solved. The fields from `Enabled` on can be changed, for this step only.
struct StepContact {
    /// What sort of thing the first is.
    ObjectKind KindA{};
    /// What sort of thing the second is.
    ObjectKind KindB{};
    /// One of the bodies. Their shapes decide which.
    BodyHandle BodyA{};
    /// The other body.
    BodyHandle BodyB{};
    /// The collider of `BodyA`.
    ColliderHandle ColliderA{};
    /// The collider of `BodyB`.
    ColliderHandle ColliderB{};
    /// The triangle of `ColliderA`, if it has any.
    std::uint32_t PartA{};
    /// The triangle of `ColliderB`, if it has any.
    std::uint32_t PartB{};
    /// The number of the material of `ColliderA` there.
    std::uint32_t MaterialA{};
    /// The number of the material of `ColliderB` there.
    std::uint32_t MaterialB{};
    /// The middle of the patch, in the world.
    Vec3 Point{};
    /// From `ColliderA` to `ColliderB`.
    Vec3 Normal{};
    /// The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch.
    Fix128 Separation{};
    /// The velocity of `BodyB` against `BodyA` at the point, in m/s.
    Vec3 RelativeVelocity{};
    /// Which of the contacts between these colliders it is. With them, it names the contact.
    std::uint32_t Patch{};
    /// Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off.
    bool Enabled{};
    /// Unused.
    std::array<std::uint8_t, 3> Padding{};
    /// The coefficient of friction while they slide.
    Fix128 Friction{};
    /// The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed `Friction`.
    Fix128 StaticFriction{};
    /// From 0 to 1.
    Fix128 Restitution{};
    /// As that of a `Material`.
    Fix128 RollingResistance{};
    /// The velocity of `BodyB` against `BodyA` at which nothing slips, in m/s in the world's axes.
    Vec3 SurfaceVelocity{};
};

inline bool operator==(const StepContact& left, const StepContact& right) {
    return left.KindA == right.KindA &&
           left.KindB == right.KindB &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.ColliderA == right.ColliderA &&
           left.ColliderB == right.ColliderB &&
           left.PartA == right.PartA &&
           left.PartB == right.PartB &&
           left.MaterialA == right.MaterialA &&
           left.MaterialB == right.MaterialB &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.Separation == right.Separation &&
           left.RelativeVelocity == right.RelativeVelocity &&
           left.Patch == right.Patch &&
           left.Enabled == right.Enabled &&
           left.Friction == right.Friction &&
           left.StaticFriction == right.StaticFriction &&
           left.Restitution == right.Restitution &&
           left.RollingResistance == right.RollingResistance &&
           left.SurfaceVelocity == right.SurfaceVelocity;
}

inline bool operator!=(const StepContact& left, const StepContact& right) { return !(left == right); }

/// A damped spring.
struct Spring {
    /// In N/m, or N m/rad.
    Fix128 Stiffness{};
    /// In N s/m, or N m s/rad.
    Fix128 Damping{};
    /// Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s^2
    /// and 1/s, and the spring feels the same on any bodies.
    bool PerMass{};
    /// Unused.
    std::array<std::uint8_t, 7> Padding{};

    /// A spring whose force does not depend on the bodies.
    [[nodiscard]] static Spring FromStiffness(const Fix128& stiffness, const Fix128& damping);

    /// A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting. A
    /// joint refuses the spring if either is negative or too large.
    [[nodiscard]] static Spring FromFrequency(const Fix128& hertz, const Fix128& dampingRatio);
};

inline bool operator==(const Spring& left, const Spring& right) {
    return left.Stiffness == right.Stiffness &&
           left.Damping == right.Damping &&
           left.PerMass == right.PerMass;
}

inline bool operator!=(const Spring& left, const Spring& right) { return !(left == right); }

/// The range of an angle, a travel or a length.
struct JointLimits {
    /// In radians or m.
    Fix128 Low{};
    /// It is not under `Low`.
    Fix128 High{};
    /// What pushes back beyond them, if they are soft.
    detent::Spring Spring{};
    /// Whether they give way, as `Spring` says. Otherwise they are hard.
    bool IsSoft{};
    /// Unused.
    std::array<std::uint8_t, 7> Padding{};

    /// Limits that do not give way.
    [[nodiscard]] static JointLimits Hard(const Fix128& low, const Fix128& high);

    /// Limits that give way.
    [[nodiscard]] static JointLimits Soft(const Fix128& low, const Fix128& high, const detent::Spring& spring);
};

inline bool operator==(const JointLimits& left, const JointLimits& right) {
    return left.Low == right.Low &&
           left.High == right.High &&
           left.Spring == right.Spring &&
           left.IsSoft == right.IsSoft;
}

inline bool operator!=(const JointLimits& left, const JointLimits& right) { return !(left == right); }

/// The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ.
struct SwingLimits {
    /// How far it may turn either way about the joint's Y, in radians from 0 to pi.
    Fix128 AngleY{};
    /// The same about the joint's Z.
    Fix128 AngleZ{};
    /// What pushes back beyond them, if they are soft.
    detent::Spring Spring{};
    /// Whether they give way, as `Spring` says. Otherwise they are hard.
    bool IsSoft{};
    /// Unused.
    std::array<std::uint8_t, 7> Padding{};

    /// A cone that does not give way.
    [[nodiscard]] static SwingLimits Hard(const Fix128& angleY, const Fix128& angleZ);

    /// A cone that gives way.
    [[nodiscard]] static SwingLimits Soft(const Fix128& angleY, const Fix128& angleZ, const detent::Spring& spring);
};

inline bool operator==(const SwingLimits& left, const SwingLimits& right) {
    return left.AngleY == right.AngleY &&
           left.AngleZ == right.AngleZ &&
           left.Spring == right.Spring &&
           left.IsSoft == right.IsSoft;
}

inline bool operator!=(const SwingLimits& left, const SwingLimits& right) { return !(left == right); }

/// Drives the second body against the first along one axis, or about it. Forces are then torques.
struct Motor {
    /// Which of the other fields count.
    MotorMode Mode{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// In N or N m.
    Fix128 Force{};
    /// In m/s or rad/s.
    Fix128 Velocity{};
    /// In m or radians.
    Fix128 Position{};
    /// How it pulls toward `Position`.
    detent::Spring Spring{};
    /// The most that it gives in any mode, in N or N m. With 0 it does nothing.
    Fix128 MaxForce{};

    /// No motor.
    [[nodiscard]] static Motor Off();

    /// A motor that gives a steady force or torque.
    [[nodiscard]] static Motor FromForce(const Fix128& force);

    /// A motor that keeps a velocity.
    [[nodiscard]] static Motor FromVelocity(const Fix128& velocity, const Fix128& maxForce);

    /// A motor that pulls toward a position.
    [[nodiscard]] static Motor FromPosition(const Fix128& position, const detent::Spring& spring,
            const Fix128& maxForce);
};

inline bool operator==(const Motor& left, const Motor& right) {
    return left.Mode == right.Mode &&
           left.Force == right.Force &&
           left.Velocity == right.Velocity &&
           left.Position == right.Position &&
           left.Spring == right.Spring &&
           left.MaxForce == right.MaxForce;
}

inline bool operator!=(const Motor& left, const Motor& right) { return !(left == right); }

/// Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's frame.
struct RotationMotor {
    /// Which of the other fields count.
    MotorMode Mode{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// In N m.
    Vec3 Torque{};
    /// In rad/s.
    Vec3 Velocity{};
    /// The turn from the pose of rest. It is normalised.
    Quat Rotation{};
    /// How it pulls toward `Rotation`.
    detent::Spring Spring{};
    /// The largest torque that it gives in any mode, in N m. With 0 it does nothing.
    Fix128 MaxTorque{};

    /// No motor.
    [[nodiscard]] static RotationMotor Off();

    /// A motor that gives a steady torque.
    [[nodiscard]] static RotationMotor FromTorque(const Vec3& torque);

    /// A motor that keeps an angular velocity.
    [[nodiscard]] static RotationMotor FromVelocity(const Vec3& velocity, const Fix128& maxTorque);

    /// A motor that pulls toward a rotation, the shorter way.
    [[nodiscard]] static RotationMotor FromRotation(const Quat& rotation, const detent::Spring& spring,
            const Fix128& maxTorque);
};

inline bool operator==(const RotationMotor& left, const RotationMotor& right) {
    return left.Mode == right.Mode &&
           left.Torque == right.Torque &&
           left.Velocity == right.Velocity &&
           left.Rotation == right.Rotation &&
           left.Spring == right.Spring &&
           left.MaxTorque == right.MaxTorque;
}

inline bool operator!=(const RotationMotor& left, const RotationMotor& right) { return !(left == right); }

/// One axis of a six-axis joint.
struct JointAxis {
    /// How far it may move, if it is limited.
    JointLimits Limits{};
    /// What drives it.
    detent::Motor Motor{};
    /// Whether it is held. Its limits and its motor then do nothing.
    bool IsLocked{};
    /// Whether `Limits` count.
    bool IsLimited{};
    /// Unused.
    std::array<std::uint8_t, 6> Padding{};

    /// An axis that moves without limit.
    [[nodiscard]] static JointAxis Free();

    /// An axis that does not move.
    [[nodiscard]] static JointAxis Locked();

    /// An axis that moves between hard limits.
    [[nodiscard]] static JointAxis Limited(const Fix128& low, const Fix128& high);

    /// An axis that is driven, without limit.
    [[nodiscard]] static JointAxis Driven(const detent::Motor& motor);
};

inline bool operator==(const JointAxis& left, const JointAxis& right) {
    return left.Limits == right.Limits &&
           left.Motor == right.Motor &&
           left.IsLocked == right.IsLocked &&
           left.IsLimited == right.IsLimited;
}

inline bool operator!=(const JointAxis& left, const JointAxis& right) { return !(left == right); }

/// How a joint stands, and what it carried in the last step. All is of the second body against the first.
struct JointState {
    /// In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
    /// fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley;
    /// and otherwise the distance between the anchors.
    Fix128 Position{};
    /// How fast that grows, in rad/s or m/s.
    Fix128 Speed{};
    /// The second anchor's travel along the joint's X, Y and Z, in m.
    Vec3 Travel{};
    /// How fast that grows, in m/s.
    Vec3 Velocity{};
    /// The twist about the joint's X, and the swing about its Y and Z, in radians.
    Vec3 Angles{};
    /// About the joint's X, Y and Z, in rad/s.
    Vec3 AngularVelocity{};
    /// The turn from the pose of rest, in the first body's frame, as a `RotationMotor` takes it.
    Quat Rotation{};
    /// The mean force on the second body, its limits' and motors' included, in N and the world's axes.
    Vec3 Force{};
    /// The mean torque on the second body about its anchor, in N m and the world's axes.
    Vec3 Torque{};
    /// What its `Motor` gave, in N or N m; or the size of what its `RotationMotor` gave.
    Fix128 MotorForce{};
};

inline bool operator==(const JointState& left, const JointState& right) {
    return left.Position == right.Position &&
           left.Speed == right.Speed &&
           left.Travel == right.Travel &&
           left.Velocity == right.Velocity &&
           left.Angles == right.Angles &&
           left.AngularVelocity == right.AngularVelocity &&
           left.Rotation == right.Rotation &&
           left.Force == right.Force &&
           left.Torque == right.Torque &&
           left.MotorForce == right.MotorForce;
}

inline bool operator!=(const JointState& left, const JointState& right) { return !(left == right); }

/// Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name nothing
/// and its numbers are zero.
struct CharacterState {
    /// Whether it stands, slides or flies.
    detent::GroundState GroundState{};
    /// The triangle of `GroundCollider`, if it has any.
    std::uint32_t GroundPart{};
    /// The number of the ground's material.
    std::uint32_t GroundMaterial{};
    /// Whether it crouches.
    bool Crouching{};
    /// Whether it jumped in the last step.
    bool Jumped{};
    /// Whether a wall or a steep slope has stopped it since the last step began.
    bool HitWall{};
    /// Whether a ceiling has stopped it since the last step began.
    bool HitCeiling{};
    /// Whether it overlaps something and has no room to get out, as between a lift and a ceiling.
    bool Crushed{};
    /// Unused.
    std::array<std::uint8_t, 7> Padding{};
    /// Where its feet are, in m.
    Vec3 Position{};
    /// How it is turned.
    Quat Rotation{};
    /// In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on.
    Vec3 Velocity{};
    /// The body that it stands or slides on.
    BodyHandle GroundBody{};
    /// The collider that it stands or slides on.
    ColliderHandle GroundCollider{};
    /// Where it touches the ground, in the world.
    Vec3 GroundPoint{};
    /// A unit vector out of the ground. On the edge of a step it is that of the tread.
    Vec3 GroundNormal{};
    /// How fast the ground carries it, in m/s. It is zero unless it is grounded.
    Vec3 GroundVelocity{};
    /// How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading.
    Fix128 GroundTurn{};
};

inline bool operator==(const CharacterState& left, const CharacterState& right) {
    return left.GroundState == right.GroundState &&
           left.GroundPart == right.GroundPart &&
           left.GroundMaterial == right.GroundMaterial &&
           left.Crouching == right.Crouching &&
           left.Jumped == right.Jumped &&
           left.HitWall == right.HitWall &&
           left.HitCeiling == right.HitCeiling &&
           left.Crushed == right.Crushed &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.GroundBody == right.GroundBody &&
           left.GroundCollider == right.GroundCollider &&
           left.GroundPoint == right.GroundPoint &&
           left.GroundNormal == right.GroundNormal &&
           left.GroundVelocity == right.GroundVelocity &&
           left.GroundTurn == right.GroundTurn;
}

inline bool operator!=(const CharacterState& left, const CharacterState& right) { return !(left == right); }

/// What happened in one `Character::Move`.
struct CharacterMove {
    /// What is under it now.
    detent::GroundState GroundState{};
    /// Whether a wall or a steep slope stopped it.
    bool HitWall{};
    /// Whether a ceiling stopped it.
    bool HitCeiling{};
    /// Unused.
    std::array<std::uint8_t, 2> Padding{};
    /// How far it really went, in m.
    Vec3 Displacement{};
};

inline bool operator==(const CharacterMove& left, const CharacterMove& right) {
    return left.GroundState == right.GroundState &&
           left.HitWall == right.HitWall &&
           left.HitCeiling == right.HitCeiling &&
           left.Displacement == right.Displacement;
}

inline bool operator!=(const CharacterMove& left, const CharacterMove& right) { return !(left == right); }

/// A point of an engine's torque curve.
struct TorquePoint {
    /// The engine's speed, in rad/s.
    Fix128 Speed{};
    /// Its torque there at full throttle, in N m.
    Fix128 Torque{};
};

inline bool operator==(const TorquePoint& left, const TorquePoint& right) {
    return left.Speed == right.Speed &&
           left.Torque == right.Torque;
}

inline bool operator!=(const TorquePoint& left, const TorquePoint& right) { return !(left == right); }

/// What a vehicle's dashboard shows.
struct VehicleState {
    /// -1 is reverse, 0 is neutral, and 1 is first.
    std::int32_t Gear{};
    /// How many wheels reach the ground.
    std::uint32_t WheelsOnGround{};
    /// Whether a shift into that gear still cuts the drive.
    bool Shifting{};
    /// Unused.
    std::array<std::uint8_t, 7> Padding{};
    /// Along `Forward` and against the ground that it stands on, in m/s. It is negative in reverse.
    Fix128 Speed{};
    /// In rad/s.
    Fix128 EngineSpeed{};
    /// How far the steering has followed its input, from -1 to 1.
    Fix128 Steering{};
};

inline bool operator==(const VehicleState& left, const VehicleState& right) {
    return left.Gear == right.Gear &&
           left.WheelsOnGround == right.WheelsOnGround &&
           left.Shifting == right.Shifting &&
           left.Speed == right.Speed &&
           left.EngineSpeed == right.EngineSpeed &&
           left.Steering == right.Steering;
}

inline bool operator!=(const VehicleState& left, const VehicleState& right) { return !(left == right); }

/// A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step.
struct WheelState {
    /// The number of the material that it stands on.
    std::uint32_t Material{};
    /// Whether it reaches the ground. If not, `Collider`, `Body`, `Material`, `Point` and `Normal` are zero.
    bool OnGround{};
    /// Whether it slips by over one and a half times its `PeakSlip`: the time for marks and squeals.
    bool Skidding{};
    /// Unused.
    std::array<std::uint8_t, 2> Padding{};
    /// Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation.
    detent::Pose Pose{};
    /// How far its suspension is compressed, from 0 to its `Travel`, in m.
    Fix128 Compression{};
    /// How far it is steered to the right, in rad.
    Fix128 SteerAngle{};
    /// How far it has rolled forward, from 0 to 2 pi, in rad.
    Fix128 RollAngle{};
    /// How fast it rolls forward, in rad/s.
    Fix128 Spin{};
    /// The collider that it stands on.
    detent::ColliderHandle Collider{};
    /// That collider's body.
    detent::BodyHandle Body{};
    /// Where it touches, in the world.
    Vec3 Point{};
    /// A unit vector out of the ground there.
    Vec3 Normal{};
    /// The ground's force on it along the normal, in N.
    Fix128 Load{};
    /// How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
    /// the spot. Below 1 m/s it fades to 0, as `SlipAngle` does.
    Fix128 SlipRatio{};
    /// How far to the right of its heading it moves, in rad.
    Fix128 SlipAngle{};
};

inline bool operator==(const WheelState& left, const WheelState& right) {
    return left.Material == right.Material &&
           left.OnGround == right.OnGround &&
           left.Skidding == right.Skidding &&
           left.Pose == right.Pose &&
           left.Compression == right.Compression &&
           left.SteerAngle == right.SteerAngle &&
           left.RollAngle == right.RollAngle &&
           left.Spin == right.Spin &&
           left.Collider == right.Collider &&
           left.Body == right.Body &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.Load == right.Load &&
           left.SlipRatio == right.SlipRatio &&
           left.SlipAngle == right.SlipAngle;
}

inline bool operator!=(const WheelState& left, const WheelState& right) { return !(left == right); }

/// What turns a bone against its parent.
struct Muscle {
    /// In N m/rad, at a blend of 1. It scales with the square of the blend.
    Fix128 Stiffness{};
    /// In N m s/rad, at a blend of 1. It scales with the blend.
    Fix128 Damping{};
    /// The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to `Friction`.
    Fix128 MaxTorque{};
    /// The torque that resists turning while the bone is limp, in N m.
    Fix128 Friction{};
    /// The bone's share of the ragdoll's blend, from 0 to 1.
    Fix128 Weight{};

    /// A muscle that takes the whole of the ragdoll's blend.
    [[nodiscard]] static Muscle FromStiffness(const Fix128& stiffness, const Fix128& damping, const Fix128& maxTorque,
            const Fix128& friction);
};

inline bool operator==(const Muscle& left, const Muscle& right) {
    return left.Stiffness == right.Stiffness &&
           left.Damping == right.Damping &&
           left.MaxTorque == right.MaxTorque &&
           left.Friction == right.Friction &&
           left.Weight == right.Weight;
}

inline bool operator!=(const Muscle& left, const Muscle& right) { return !(left == right); }

/// What a bone became.
struct RagdollBone {
    /// The index of its parent, if it has one.
    std::uint32_t Parent{};
    /// Whether it has a parent, as all but the root do.
    bool HasParent{};
    /// Whether joints that are enabled still lead from it to the root. If not, it is limp.
    bool Attached{};
    /// Unused.
    std::array<std::uint8_t, 2> Padding{};
    /// Its pose of rest in its parent's frame, or the root's in the ragdoll's.
    Pose Rest{};
    /// Its body, or zero if that was removed.
    detent::BodyHandle Body{};
    /// The joint with its parent, or zero if it is the root or that was removed.
    detent::JointHandle Joint{};
};

inline bool operator==(const RagdollBone& left, const RagdollBone& right) {
    return left.Parent == right.Parent &&
           left.HasParent == right.HasParent &&
           left.Attached == right.Attached &&
           left.Rest == right.Rest &&
           left.Body == right.Body &&
           left.Joint == right.Joint;
}

inline bool operator!=(const RagdollBone& left, const RagdollBone& right) { return !(left == right); }

/// A bone's pose at one time of a clip.
struct Keyframe {
    /// The index of the bone.
    std::uint32_t Bone{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// From 0 to the clip's duration, in s.
    Fix128 Time{};
    /// Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it.
    Vec3 Position{};
    /// How the bone is turned in its parent's frame, or the root in the ragdoll's.
    Quat Rotation{};
};

inline bool operator==(const Keyframe& left, const Keyframe& right) {
    return left.Bone == right.Bone &&
           left.Time == right.Time &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation;
}

inline bool operator!=(const Keyframe& left, const Keyframe& right) { return !(left == right); }

/// A ray, or the path of a shape that is cast.
struct Ray {
    /// Where it starts, in m.
    Vec3 Origin{};
    /// Where it goes, of any length but 0.
    Vec3 Direction{};
    /// How far it goes, in m.
    Fix128 MaxDistance{};

    /// A ray that is still to be set.
    constexpr Ray() noexcept = default;
    /// Without a distance, it has no end.
    Ray(const Vec3& origin, const Vec3& direction, Fix128 maxDistance = Fix128::MaxValue()) noexcept
        : Origin(origin), Direction(direction), MaxDistance(maxDistance) {}

    /// A ray without end.
    [[nodiscard]] static Ray FromDirection(const Vec3& origin, const Vec3& direction);

    /// The ray from one point to another. Between equal points it has no length, and points down the Y axis.
    [[nodiscard]] static Ray Between(const Vec3& from, const Vec3& to);
};

inline bool operator==(const Ray& left, const Ray& right) {
    return left.Origin == right.Origin &&
           left.Direction == right.Direction &&
           left.MaxDistance == right.MaxDistance;
}

inline bool operator!=(const Ray& left, const Ray& right) { return !(left == right); }

/// A place on an object that a ray or a cast reached, or that is the closest to something.
struct Hit {
    /// Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0.
    bool IsHit{};
    /// Unused.
    std::array<std::uint8_t, 3> Padding{};
    /// What sort of thing it is.
    ObjectKind Kind{};
    /// The collider.
    detent::ColliderHandle Collider{};
    /// Its body.
    detent::BodyHandle Body{};
    /// The triangle of a mesh or a height field. Otherwise it is 0.
    std::uint32_t Part{};
    /// The number of the triangle's material, or else of the collider's.
    std::uint32_t Material{};
    /// On the object's surface, in the world.
    Vec3 Point{};
    /// A unit vector that points out of the object, towards what was asked about.
    Vec3 Normal{};
    /// How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap.
    Fix128 Distance{};
    /// In an overlap, how far the shape or the point must move along `Normal` to get out, in m. Otherwise it is 0.
    Fix128 Depth{};
};

inline bool operator==(const Hit& left, const Hit& right) {
    return left.IsHit == right.IsHit &&
           left.Kind == right.Kind &&
           left.Collider == right.Collider &&
           left.Body == right.Body &&
           left.Part == right.Part &&
           left.Material == right.Material &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.Distance == right.Distance &&
           left.Depth == right.Depth;
}

inline bool operator!=(const Hit& left, const Hit& right) { return !(left == right); }

/// An object that overlaps a point, a box or a shape.
struct Overlap {
    /// What sort of thing it is.
    ObjectKind Kind{};
    /// The first triangle that is touched, if any is. Otherwise it is 0.
    std::uint32_t Part{};
    /// The collider.
    detent::ColliderHandle Collider{};
    /// Its body.
    detent::BodyHandle Body{};
};

inline bool operator==(const Overlap& left, const Overlap& right) {
    return left.Kind == right.Kind &&
           left.Part == right.Part &&
           left.Collider == right.Collider &&
           left.Body == right.Body;
}

inline bool operator!=(const Overlap& left, const Overlap& right) { return !(left == right); }

/// Where two shapes are nearest to each other.
struct ClosestPoints {
    /// In m. In an overlap it is negative, and tells how far they must move apart.
    Fix128 Distance{};
    /// A unit vector. `PointB` is `Distance` along it from `PointA`.
    Vec3 Normal{};
    /// On the first one's surface, in the world.
    Vec3 PointA{};
    /// On the second one's surface, in the world.
    Vec3 PointB{};
    /// The triangle of the first, if it has any.
    std::uint32_t PartA{};
    /// The triangle of the second, if it has any.
    std::uint32_t PartB{};
};

inline bool operator==(const ClosestPoints& left, const ClosestPoints& right) {
    return left.Distance == right.Distance &&
           left.Normal == right.Normal &&
           left.PointA == right.PointA &&
           left.PointB == right.PointB &&
           left.PartA == right.PartA &&
           left.PartB == right.PartB;
}

inline bool operator!=(const ClosestPoints& left, const ClosestPoints& right) { return !(left == right); }

/// When and where two moving shapes first touch.
struct Impact {
    /// From now, in s. It is 0 if they touch already.
    Fix128 Time{};
    /// On the first one's surface at that time, in the world.
    Vec3 Point{};
    /// A unit vector from the first to the second.
    Vec3 Normal{};
    /// The first collider. For a shape that is in no world it names nothing.
    ColliderHandle ColliderA{};
    /// The second collider, likewise.
    ColliderHandle ColliderB{};
    /// The triangle of the first, if it has any.
    std::uint32_t PartA{};
    /// The triangle of the second, if it has any.
    std::uint32_t PartB{};
};

inline bool operator==(const Impact& left, const Impact& right) {
    return left.Time == right.Time &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.ColliderA == right.ColliderA &&
           left.ColliderB == right.ColliderB &&
           left.PartA == right.PartA &&
           left.PartB == right.PartB;
}

inline bool operator!=(const Impact& left, const Impact& right) { return !(left == right); }

/// How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds.
struct ImuSample {
    /// The world's tick.
    std::uint64_t Tick{};
    /// The velocity of the body's centre of mass, in m/s.
    Vec3 Velocity{};
    /// In rad/s, about the world's axes.
    Vec3 AngularVelocity{};
};

inline bool operator==(const ImuSample& left, const ImuSample& right) {
    return left.Tick == right.Tick &&
           left.Velocity == right.Velocity &&
           left.AngularVelocity == right.AngularVelocity;
}

inline bool operator!=(const ImuSample& left, const ImuSample& right) { return !(left == right); }

/// What an inertial sensor feels, along its own axes.
struct ImuReading {
    /// Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall.
    Vec3 SpecificForce{};
    /// As it is now, in rad/s.
    Vec3 AngularVelocity{};
};

inline bool operator==(const ImuReading& left, const ImuReading& right) {
    return left.SpecificForce == right.SpecificForce &&
           left.AngularVelocity == right.AngularVelocity;
}

inline bool operator!=(const ImuReading& left, const ImuReading& right) { return !(left == right); }

/// What touched a body or a collider in the last step.
struct ContactReading {
    /// Whether anything did.
    bool Touching{};
    /// Unused.
    std::array<std::uint8_t, 3> Padding{};
    /// How many other colliders did.
    std::uint32_t Count{};
    /// The sum of their forces on it, with friction, in N along the world's axes.
    Vec3 Force{};
};

inline bool operator==(const ContactReading& left, const ContactReading& right) {
    return left.Touching == right.Touching &&
           left.Count == right.Count &&
           left.Force == right.Force;
}

inline bool operator!=(const ContactReading& left, const ContactReading& right) { return !(left == right); }

/// One of a file's bodies.
struct SceneBody {
    /// It names nothing once the body is removed.
    detent::BodyHandle Body{};
    /// The index of the glTF node that it was made from, or 0 if there is none.
    std::uint32_t Node{};
    /// Whether it was made from a node.
    bool HasNode{};
    /// Unused.
    std::array<std::uint8_t, 3> Padding{};
};

inline bool operator==(const SceneBody& left, const SceneBody& right) {
    return left.Body == right.Body &&
           left.Node == right.Node &&
           left.HasNode == right.HasNode;
}

inline bool operator!=(const SceneBody& left, const SceneBody& right) { return !(left == right); }

/// Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
/// values, so it is safe to fill from floats.
struct StandardInput {
    /// To the right, clamped to -1 to 1, in steps of 1/127.
    Fix128 MoveX{};
    /// Forward, likewise.
    Fix128 MoveY{};
    /// The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001.
    Fix128 Yaw{};
    /// The aim's rise from level, in radians, clamped to -pi/2 to pi/2.
    Fix128 Pitch{};
    /// A bit for each button that is down. Only the low 16 may be set.
    std::uint64_t Buttons{};

    /// The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.
    [[nodiscard]] Vec3 Aim() const;
};

inline bool operator==(const StandardInput& left, const StandardInput& right) {
    return left.MoveX == right.MoveX &&
           left.MoveY == right.MoveY &&
           left.Yaw == right.Yaw &&
           left.Pitch == right.Pitch &&
           left.Buttons == right.Buttons;
}

inline bool operator!=(const StandardInput& left, const StandardInput& right) { return !(left == right); }

/// Where to draw a body. It is in floats, since it must never go back into the world.
struct DrawPose {
    /// The body.
    detent::BodyHandle Body{};
    /// Its `UserData`. After a rollback a handle may name another body, so bind views through this.
    std::uint64_t UserData{};
    /// The x of its origin, in m.
    double PositionX{};
    /// The y of its origin, in m.
    double PositionY{};
    /// The z of its origin, in m.
    double PositionZ{};
    /// The x of its rotation, a unit quaternion.
    double RotationX{};
    /// The y of its rotation, a unit quaternion.
    double RotationY{};
    /// The z of its rotation, a unit quaternion.
    double RotationZ{};
    /// The w of its rotation, a unit quaternion.
    double RotationW{};
};

inline bool operator==(const DrawPose& left, const DrawPose& right) {
    return left.Body == right.Body &&
           left.UserData == right.UserData &&
           left.PositionX == right.PositionX &&
           left.PositionY == right.PositionY &&
           left.PositionZ == right.PositionZ &&
           left.RotationX == right.RotationX &&
           left.RotationY == right.RotationY &&
           left.RotationZ == right.RotationZ &&
           left.RotationW == right.RotationW;
}

inline bool operator!=(const DrawPose& left, const DrawPose& right) { return !(left == right); }

/// A line of a debug drawing. It is in floats, since it must never go back into the world.
struct DebugLine {
    /// The x of its start, in m.
    double StartX{};
    /// The y of its start, in m.
    double StartY{};
    /// The z of its start, in m.
    double StartZ{};
    /// The x of its end, in m.
    double EndX{};
    /// The y of its end, in m.
    double EndY{};
    /// The z of its end, in m.
    double EndZ{};
    /// The body that it belongs to. That of a force field's line names nothing.
    detent::BodyHandle Body{};
    /// In sRGB, as 0xRRGGBBAA.
    std::uint32_t Color{};
    /// The one layer that it is on.
    DebugLayers Layer{};
};

inline bool operator==(const DebugLine& left, const DebugLine& right) {
    return left.StartX == right.StartX &&
           left.StartY == right.StartY &&
           left.StartZ == right.StartZ &&
           left.EndX == right.EndX &&
           left.EndY == right.EndY &&
           left.EndZ == right.EndZ &&
           left.Body == right.Body &&
           left.Color == right.Color &&
           left.Layer == right.Layer;
}

inline bool operator!=(const DebugLine& left, const DebugLine& right) { return !(left == right); }

/// A point of a debug drawing. It is in floats, since it must never go back into the world.
struct DebugPoint {
    /// Its x, in m.
    double PositionX{};
    /// Its y, in m.
    double PositionY{};
    /// Its z, in m.
    double PositionZ{};
    /// The body that it belongs to. That of a force field's point names nothing.
    detent::BodyHandle Body{};
    /// In sRGB, as 0xRRGGBBAA.
    std::uint32_t Color{};
    /// The one layer that it is on.
    DebugLayers Layer{};
};

inline bool operator==(const DebugPoint& left, const DebugPoint& right) {
    return left.PositionX == right.PositionX &&
           left.PositionY == right.PositionY &&
           left.PositionZ == right.PositionZ &&
           left.Body == right.Body &&
           left.Color == right.Color &&
           left.Layer == right.Layer;
}

inline bool operator!=(const DebugPoint& left, const DebugPoint& right) { return !(left == right); }

/// What a dynamic body carries.
struct BodyLoad {
    /// The body.
    detent::BodyHandle Body{};
    /// The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
    /// so a box under another carries three times the weight of one.
    Fix128 Load{};
};

inline bool operator==(const BodyLoad& left, const BodyLoad& right) {
    return left.Body == right.Body &&
           left.Load == right.Load;
}

inline bool operator!=(const BodyLoad& left, const BodyLoad& right) { return !(left == right); }

/// The energy of all dynamic bodies, in J. A sum past the range of `Fix128`, 9.2e18, is its largest or smallest value.
struct Energy {
    /// The kinetic energy of the motion of their centres of mass.
    Fix128 Linear{};
    /// The kinetic energy of their spin.
    Fix128 Rotational{};
    /// What gravity would give them on the way to the world's origin, with each body's gravity scale.
    Fix128 Potential{};
    /// The sum of the three.
    Fix128 Total{};
};

inline bool operator==(const Energy& left, const Energy& right) {
    return left.Linear == right.Linear &&
           left.Rotational == right.Rotational &&
           left.Potential == right.Potential &&
           left.Total == right.Total;
}

inline bool operator!=(const Energy& left, const Energy& right) { return !(left == right); }

/// The size of a world. It follows from the state, so it is the same on every peer.
struct Counters {
    /// Bodies of every type.
    std::uint64_t Bodies{};
    /// The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    std::uint64_t AwakeBodies{};
    /// Colliders, triggers among them.
    std::uint64_t Colliders{};
    /// Joints, enabled or not.
    std::uint64_t Joints{};
    /// The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none.
    std::uint64_t Pairs{};
    /// The patches in which colliders touch, awake or asleep.
    std::uint64_t Contacts{};
    /// Those of them without a sleeping body.
    std::uint64_t AwakeContacts{};
    /// The corners of all the patches, of which each has from 1 to 4.
    std::uint64_t ContactPoints{};
    /// The groups of awake dynamic bodies that touch or are joined. A body by itself is one.
    std::uint64_t AwakeIslands{};
    /// The groups of sleeping bodies.
    std::uint64_t SleepingIslands{};
};

inline bool operator==(const Counters& left, const Counters& right) {
    return left.Bodies == right.Bodies &&
           left.AwakeBodies == right.AwakeBodies &&
           left.Colliders == right.Colliders &&
           left.Joints == right.Joints &&
           left.Pairs == right.Pairs &&
           left.Contacts == right.Contacts &&
           left.AwakeContacts == right.AwakeContacts &&
           left.ContactPoints == right.ContactPoints &&
           left.AwakeIslands == right.AwakeIslands &&
           left.SleepingIslands == right.SleepingIslands;
}

inline bool operator!=(const Counters& left, const Counters& right) { return !(left == right); }

/// The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so they
/// differ between peers. What it shares with checkpoints or with other worlds counts in full.
struct MemoryUsage {
    /// The sum of all the parts.
    std::uint64_t Total{};
    /// All that a checkpoint saves, and the trees that search it.
    std::uint64_t State{};
    /// What steps work in. It is kept so that they need not allocate.
    std::uint64_t Scratch{};
    /// The meshes, hulls and height fields of its colliders, each once.
    std::uint64_t Geometry{};
};

inline bool operator==(const MemoryUsage& left, const MemoryUsage& right) {
    return left.Total == right.Total &&
           left.State == right.State &&
           left.Scratch == right.Scratch &&
           left.Geometry == right.Geometry;
}

inline bool operator!=(const MemoryUsage& left, const MemoryUsage& right) { return !(left == right); }

/// The wall time of some steps.
struct Profile {
    /// How many steps were finished.
    std::uint64_t Steps{};
    /// The time of all the steps, which is the sum over the phases, in s.
    double TotalSeconds{};
    /// The time of the step that took longest, in s.
    double SlowestStepSeconds{};
};

inline bool operator==(const Profile& left, const Profile& right) {
    return left.Steps == right.Steps &&
           left.TotalSeconds == right.TotalSeconds &&
           left.SlowestStepSeconds == right.SlowestStepSeconds;
}

inline bool operator!=(const Profile& left, const Profile& right) { return !(left == right); }

/// The wall time of one phase in some steps.
struct PhaseTime {
    /// The phase.
    ProfilePhase Phase{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// Its time in all the steps, in s.
    double Seconds{};
};

inline bool operator==(const PhaseTime& left, const PhaseTime& right) {
    return left.Phase == right.Phase &&
           left.Seconds == right.Seconds;
}

inline bool operator!=(const PhaseTime& left, const PhaseTime& right) { return !(left == right); }

/// A player, as this peer sees them.
struct PlayerInfo {
    /// The peer that they play on.
    std::uint32_t Peer{};
    /// Whether they are in the match.
    PlayerState State{};
    /// The smoothed time to their peer and back, in s, or 0 if no packet has made that trip.
    double Ping{};
    /// How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0.
    double TicksAhead{};
    /// Their inputs are known for the ticks before this one, and guessed from it on.
    std::uint64_t KnownUntil{};
    /// Whether they play on this peer.
    bool IsLocal{};
    /// Unused.
    std::array<std::uint8_t, 7> Padding{};
};

inline bool operator==(const PlayerInfo& left, const PlayerInfo& right) {
    return left.Peer == right.Peer &&
           left.State == right.State &&
           left.Ping == right.Ping &&
           left.TicksAhead == right.TicksAhead &&
           left.KnownUntil == right.KnownUntil &&
           left.IsLocal == right.IsLocal;
}

inline bool operator!=(const PlayerInfo& left, const PlayerInfo& right) { return !(left == right); }

/// What a session has done so far.
struct SessionStatistics {
    /// Packets that it gave the game to send.
    std::uint64_t PacketsSent{};
    /// Their bytes.
    std::uint64_t BytesSent{};
    /// Packets that it was given, sound or not.
    std::uint64_t PacketsReceived{};
    /// Of those, the ones that were damaged or made no sense.
    std::uint64_t MalformedPackets{};
    /// The ones larger than 1,200 bytes.
    std::uint64_t OversizedPackets{};
    /// The ones of another program, protocol version or match, for another peer, or not from the peer that they name.
    std::uint64_t ForeignPackets{};
    /// The ones from or for a session that is not in the match. A few are normal when a peer comes or goes.
    std::uint64_t StalePackets{};
    /// The greetings that it refused, from peers that disagree with it.
    std::uint64_t Refusals{};
    /// How often a guess was wrong.
    std::uint64_t Rollbacks{};
    /// The ticks that those simulated again.
    std::uint64_t RepeatedTicks{};
    /// The updates in which it had to wait for inputs.
    std::uint64_t Waits{};
};

inline bool operator==(const SessionStatistics& left, const SessionStatistics& right) {
    return left.PacketsSent == right.PacketsSent &&
           left.BytesSent == right.BytesSent &&
           left.PacketsReceived == right.PacketsReceived &&
           left.MalformedPackets == right.MalformedPackets &&
           left.OversizedPackets == right.OversizedPackets &&
           left.ForeignPackets == right.ForeignPackets &&
           left.StalePackets == right.StalePackets &&
           left.Refusals == right.Refusals &&
           left.Rollbacks == right.Rollbacks &&
           left.RepeatedTicks == right.RepeatedTicks &&
           left.Waits == right.Waits;
}

inline bool operator!=(const SessionStatistics& left, const SessionStatistics& right) { return !(left == right); }

/// The first confirmed tick at which two runs differ.
struct Desync {
    /// The world's tick at the first state that differs. The cause is in the step that led to it.
    std::uint64_t Tick{};
    /// The checksum here; in a sync test, that of the first simulation.
    std::uint64_t Checksum{};
    /// The other peer's checksum; in a sync test, that of the repeat.
    std::uint64_t OtherChecksum{};
    /// The peer that differs from this one. For a sync test it is this one.
    std::uint32_t Peer{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
};

inline bool operator==(const Desync& left, const Desync& right) {
    return left.Tick == right.Tick &&
           left.Checksum == right.Checksum &&
           left.OtherChecksum == right.OtherChecksum &&
           left.Peer == right.Peer;
}

inline bool operator!=(const Desync& left, const Desync& right) { return !(left == right); }

/// What a replay holds.
struct ReplayInfo {
    /// The world's tick at its start.
    std::uint64_t FirstTick{};
    /// The world's tick at its end.
    std::uint64_t LastTick{};
    /// The game's own hash, which tells whether its code can play the replay.
    std::uint64_t GameHash{};
    /// That of the build that recorded it.
    std::uint32_t SemanticsId{};
    /// How many players the match has room for.
    std::uint32_t PlayerCount{};
    /// The size of an input, in bytes.
    std::uint32_t InputSize{};
    /// Whether its recording was finished, and not cut off.
    bool IsComplete{};
    /// Whether this build can play and verify it. If not, `Replay::PlayTo` says why, and its snapshots still load.
    bool IsPlayable{};
    /// Unused.
    std::array<std::uint8_t, 2> Padding{};
};

inline bool operator==(const ReplayInfo& left, const ReplayInfo& right) {
    return left.FirstTick == right.FirstTick &&
           left.LastTick == right.LastTick &&
           left.GameHash == right.GameHash &&
           left.SemanticsId == right.SemanticsId &&
           left.PlayerCount == right.PlayerCount &&
           left.InputSize == right.InputSize &&
           left.IsComplete == right.IsComplete &&
           left.IsPlayable == right.IsPlayable;
}

inline bool operator!=(const ReplayInfo& left, const ReplayInfo& right) { return !(left == right); }

/// A stretch of ticks for which a player was in the game.
struct Stint {
    /// The first tick with an input of theirs.
    std::uint64_t FirstTick{};
    /// The tick after the last with one.
    std::uint64_t EndTick{};
    /// The player.
    std::uint32_t Player{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
};

inline bool operator==(const Stint& left, const Stint& right) {
    return left.FirstTick == right.FirstTick &&
           left.EndTick == right.EndTick &&
           left.Player == right.Player;
}

inline bool operator!=(const Stint& left, const Stint& right) { return !(left == right); }

/// News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled. A confirmation has the
/// final tick and numbers, and a cancellation has the predicted ones. One of `EventType::Game` has `GameEventType`,
/// `BodyA`, `Data` and `DataSize`, and any other has the fields of a `Event`. The rest are zero.
struct Effect {
    /// Counts from 1 in each session or replay, so it differs between peers.
    std::uint64_t Id{};
    /// The number of the tick in which it happens.
    std::uint64_t Tick{};
    /// What is known of it now.
    EffectStatus Status{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding{};
    /// What happened, by a number of the game's choice, if the event is the game's.
    std::uint32_t GameEventType{};
    /// How many bytes of `Data` came with the game's event.
    std::uint32_t DataSize{};
    /// Those bytes, and then zeros.
    std::array<std::uint8_t, 64> Data{};
    /// What happened.
    detent::EventType EventType{};
    /// Unused.
    std::array<std::uint8_t, 4> Padding2{};
    /// What sort of thing the first is.
    ObjectKind KindA{};
    /// What sort of thing the second is.
    ObjectKind KindB{};
    /// The body that it happened to. That of a game's event may name nothing.
    BodyHandle BodyA{};
    /// The other body.
    BodyHandle BodyB{};
    /// The collider of `BodyA`.
    ColliderHandle ColliderA{};
    /// The collider of `BodyB`.
    ColliderHandle ColliderB{};
    /// The triangle of `ColliderA`, if it has any.
    std::uint32_t PartA{};
    /// The triangle of `ColliderB`, if it has any.
    std::uint32_t PartB{};
    /// The number of the material of `ColliderA` there.
    std::uint32_t MaterialA{};
    /// The number of the material of `ColliderB` there.
    std::uint32_t MaterialB{};
    /// Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
    Vec3 Point{};
    /// From `ColliderA` to `ColliderB`.
    Vec3 Normal{};
    /// How hard they pushed each other apart over the step, in N s.
    Fix128 Impulse{};
    /// How fast they approached at the point before the step, in m/s; negative if they were parting.
    Fix128 ClosingSpeed{};
    /// How fast their surfaces slid past each other there, in m/s.
    Fix128 SlidingSpeed{};
    /// The joint that broke.
    detent::JointHandle Joint{};
    /// The `UserData` of `BodyA` as of the step, or as of its removal.
    std::uint64_t UserDataA{};
    /// The same of `BodyB`.
    std::uint64_t UserDataB{};
};

inline bool operator==(const Effect& left, const Effect& right) {
    return left.Id == right.Id &&
           left.Tick == right.Tick &&
           left.Status == right.Status &&
           left.GameEventType == right.GameEventType &&
           left.DataSize == right.DataSize &&
           left.Data == right.Data &&
           left.EventType == right.EventType &&
           left.KindA == right.KindA &&
           left.KindB == right.KindB &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.ColliderA == right.ColliderA &&
           left.ColliderB == right.ColliderB &&
           left.PartA == right.PartA &&
           left.PartB == right.PartB &&
           left.MaterialA == right.MaterialA &&
           left.MaterialB == right.MaterialB &&
           left.Point == right.Point &&
           left.Normal == right.Normal &&
           left.Impulse == right.Impulse &&
           left.ClosingSpeed == right.ClosingSpeed &&
           left.SlidingSpeed == right.SlidingSpeed &&
           left.Joint == right.Joint &&
           left.UserDataA == right.UserDataA &&
           left.UserDataB == right.UserDataB;
}

inline bool operator!=(const Effect& left, const Effect& right) { return !(left == right); }

} // namespace detent

#endif

// Settings and definitions. Each starts with the library's defaults.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#ifndef DETENT_GENERATED_DEFINITIONS_HPP
#define DETENT_GENERATED_DEFINITIONS_HPP

#include <array>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <optional>

#include "detent.h"
#include "detent/detail/calls.hpp"
#include "detent/generated/values.hpp"

namespace detent {

/// The settings of a world. Peers must agree on all of them.
struct Settings {
    /// Ticks a second. 60 by default.
    std::uint32_t TickRate;
    /// In m/s^2. 9.81 down the Y axis by default.
    Vec3 Gravity;
    /// Where the world's generator of random numbers starts, when the world is created or reset.
    std::uint64_t Seed;
    /// How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
    std::uint32_t Substeps;
    /// Whether resting bodies are allowed to sleep. On by default. It is kept and compared, but this version puts no
    /// body to sleep.
    bool Sleep;

    /// The default settings.
    Settings();
    static Result<Settings> TryDefault();

    /// Copies the C API's struct.
    explicit Settings(const DetentSettings& native);

    /// The C API's struct.
    [[nodiscard]] DetentSettings ToNative() const;
};

inline Settings::Settings(const DetentSettings& native)
    : TickRate(native.tick_rate),
      Gravity(detail::BitCast<Vec3>(native.gravity)),
      Seed(native.seed),
      Substeps(native.substeps),
      Sleep(detail::BitCast<bool>(native.sleep)) {}

inline DetentSettings Settings::ToNative() const {
    DetentSettings native{};
    native.size = sizeof native;
    native.tick_rate = TickRate;
    native.gravity = detail::BitCast<DetentVec3>(Gravity);
    native.seed = Seed;
    native.substeps = Substeps;
    native.sleep = detail::BitCast<DetentBool>(Sleep);
    return native;
}

inline bool operator==(const Settings& left, const Settings& right) {
    return left.TickRate == right.TickRate &&
           left.Gravity == right.Gravity &&
           left.Seed == right.Seed &&
           left.Substeps == right.Substeps &&
           left.Sleep == right.Sleep;
}

inline bool operator!=(const Settings& left, const Settings& right) { return !(left == right); }

/// Describes a body.
struct BodyDef {
    /// What moves it. Dynamic by default.
    detent::BodyType BodyType;
    /// Where its origin is, in m.
    Vec3 Position;
    /// How it is turned. It is normalised, and kept to 2^-32.
    Quat Rotation;
    /// The velocity of its centre of mass, in m/s. A static body ignores it.
    Vec3 Velocity;
    /// In rad/s, about the world's axes. A static body ignores it.
    Vec3 AngularVelocity;
    /// How much of the world's gravity it feels. 1 by default.
    Fix128 GravityScale;
    /// Its velocity decays as `exp(-LinearDamping * time)`.
    Fix128 LinearDamping;
    /// Its angular velocity decays as `exp(-AngularDamping * time)`.
    Fix128 AngularDamping;
    /// If it is set: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
    std::optional<Fix128> Mass;
    /// If it is set: its centre of mass in its own frame, in m, in place of the colliders'.
    std::optional<Vec3> CenterOfMass;
    /// If it is set: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'. It
    /// needs `Mass` too.
    std::optional<Mat3> Inertia;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;
    /// The axes along or about which it cannot move.
    AxisLocks Locks;
    /// Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
    bool Gyroscopic;

    /// Describes a dynamic body at rest at the origin.
    BodyDef();
    static Result<BodyDef> TryDefault();

    /// Copies the C API's struct.
    explicit BodyDef(const DetentBodyDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentBodyDef ToNative() const;
};

inline BodyDef::BodyDef(const DetentBodyDef& native)
    : BodyType(detail::BitCast<detent::BodyType>(native.body_type)),
      Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Velocity(detail::BitCast<Vec3>(native.velocity)),
      AngularVelocity(detail::BitCast<Vec3>(native.angular_velocity)),
      GravityScale(detail::BitCast<Fix128>(native.gravity_scale)),
      LinearDamping(detail::BitCast<Fix128>(native.linear_damping)),
      AngularDamping(detail::BitCast<Fix128>(native.angular_damping)),
      Mass(detail::Optional(native.has_mass, detail::BitCast<Fix128>(native.mass))),
      CenterOfMass(detail::Optional(native.has_center_of_mass, detail::BitCast<Vec3>(native.center_of_mass))),
      Inertia(detail::Optional(native.has_inertia, detail::BitCast<Mat3>(native.inertia))),
      UserData(native.user_data),
      Locks(detail::BitCast<AxisLocks>(native.locks)),
      Gyroscopic(detail::BitCast<bool>(native.gyroscopic)) {}

inline DetentBodyDef BodyDef::ToNative() const {
    DetentBodyDef native{};
    native.size = sizeof native;
    native.body_type = detail::BitCast<DetentBodyType>(BodyType);
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.velocity = detail::BitCast<DetentVec3>(Velocity);
    native.angular_velocity = detail::BitCast<DetentVec3>(AngularVelocity);
    native.gravity_scale = detail::BitCast<DetentFix128>(GravityScale);
    native.linear_damping = detail::BitCast<DetentFix128>(LinearDamping);
    native.angular_damping = detail::BitCast<DetentFix128>(AngularDamping);
    if (Mass) {
        native.has_mass = 1;
        native.mass = detail::BitCast<DetentFix128>(*Mass);
    }
    if (CenterOfMass) {
        native.has_center_of_mass = 1;
        native.center_of_mass = detail::BitCast<DetentVec3>(*CenterOfMass);
    }
    if (Inertia) {
        native.has_inertia = 1;
        native.inertia = detail::BitCast<DetentMat3>(*Inertia);
    }
    native.user_data = UserData;
    native.locks = detail::BitCast<DetentAxisLocks>(Locks);
    native.gyroscopic = detail::BitCast<DetentBool>(Gyroscopic);
    return native;
}

inline bool operator==(const BodyDef& left, const BodyDef& right) {
    return left.BodyType == right.BodyType &&
           left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Velocity == right.Velocity &&
           left.AngularVelocity == right.AngularVelocity &&
           left.GravityScale == right.GravityScale &&
           left.LinearDamping == right.LinearDamping &&
           left.AngularDamping == right.AngularDamping &&
           left.Mass == right.Mass &&
           left.CenterOfMass == right.CenterOfMass &&
           left.Inertia == right.Inertia &&
           left.UserData == right.UserData &&
           left.Locks == right.Locks &&
           left.Gyroscopic == right.Gyroscopic;
}

inline bool operator!=(const BodyDef& left, const BodyDef& right) { return !(left == right); }

/// Describes all of a collider but its shape.
struct ColliderDef {
    /// Where it is in its body's frame, in m.
    Vec3 Position;
    /// How it is turned in its body's frame. It is normalised, and kept to 2^-32.
    Quat Rotation;
    /// In kg/m^3. 1000 by default; 0 adds no mass.
    Fix128 Density;
    /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
    Fix128 Friction;
    /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
    Fix128 Restitution;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;

    /// Describes a collider at its body's origin, as dense as water.
    ColliderDef();
    static Result<ColliderDef> TryDefault();

    /// Copies the C API's struct.
    explicit ColliderDef(const DetentColliderDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentColliderDef ToNative() const;
};

inline ColliderDef::ColliderDef(const DetentColliderDef& native)
    : Position(detail::BitCast<Vec3>(native.position)),
      Rotation(detail::BitCast<Quat>(native.rotation)),
      Density(detail::BitCast<Fix128>(native.density)),
      Friction(detail::BitCast<Fix128>(native.friction)),
      Restitution(detail::BitCast<Fix128>(native.restitution)),
      UserData(native.user_data) {}

inline DetentColliderDef ColliderDef::ToNative() const {
    DetentColliderDef native{};
    native.size = sizeof native;
    native.position = detail::BitCast<DetentVec3>(Position);
    native.rotation = detail::BitCast<DetentQuat>(Rotation);
    native.density = detail::BitCast<DetentFix128>(Density);
    native.friction = detail::BitCast<DetentFix128>(Friction);
    native.restitution = detail::BitCast<DetentFix128>(Restitution);
    native.user_data = UserData;
    return native;
}

inline bool operator==(const ColliderDef& left, const ColliderDef& right) {
    return left.Position == right.Position &&
           left.Rotation == right.Rotation &&
           left.Density == right.Density &&
           left.Friction == right.Friction &&
           left.Restitution == right.Restitution &&
           left.UserData == right.UserData;
}

inline bool operator!=(const ColliderDef& left, const ColliderDef& right) { return !(left == right); }

/// Describes a joint. Its bodies must be set.
struct JointDef {
    /// What it allows. A ball joint by default.
    detent::JointType JointType;
    /// One of the bodies that it joins. It does nothing while neither is dynamic.
    BodyHandle BodyA;
    /// The other body.
    BodyHandle BodyB;
    /// A point in the frame of `BodyA`, in m.
    Vec3 AnchorA;
    /// A point in the frame of `BodyB`, in m.
    Vec3 AnchorB;
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    std::uint64_t UserData;
    /// Whether the two bodies still collide with each other. Off by default.
    bool CollideConnected;

    /// Describes a ball joint between the origins of two bodies that are still to be set.
    JointDef();
    static Result<JointDef> TryDefault();

    /// Copies the C API's struct.
    explicit JointDef(const DetentJointDef& native);

    /// The C API's struct.
    [[nodiscard]] DetentJointDef ToNative() const;
};

inline JointDef::JointDef(const DetentJointDef& native)
    : JointType(detail::BitCast<detent::JointType>(native.joint_type)),
      BodyA(detail::BitCast<BodyHandle>(native.body_a)),
      BodyB(detail::BitCast<BodyHandle>(native.body_b)),
      AnchorA(detail::BitCast<Vec3>(native.anchor_a)),
      AnchorB(detail::BitCast<Vec3>(native.anchor_b)),
      UserData(native.user_data),
      CollideConnected(detail::BitCast<bool>(native.collide_connected)) {}

inline DetentJointDef JointDef::ToNative() const {
    DetentJointDef native{};
    native.size = sizeof native;
    native.joint_type = detail::BitCast<DetentJointType>(JointType);
    native.body_a = detail::BitCast<DetentBody>(BodyA);
    native.body_b = detail::BitCast<DetentBody>(BodyB);
    native.anchor_a = detail::BitCast<DetentVec3>(AnchorA);
    native.anchor_b = detail::BitCast<DetentVec3>(AnchorB);
    native.user_data = UserData;
    native.collide_connected = detail::BitCast<DetentBool>(CollideConnected);
    return native;
}

inline bool operator==(const JointDef& left, const JointDef& right) {
    return left.JointType == right.JointType &&
           left.BodyA == right.BodyA &&
           left.BodyB == right.BodyB &&
           left.AnchorA == right.AnchorA &&
           left.AnchorB == right.AnchorB &&
           left.UserData == right.UserData &&
           left.CollideConnected == right.CollideConnected;
}

inline bool operator!=(const JointDef& left, const JointDef& right) { return !(left == right); }

/// How a session is set up. All peers must agree on `InputSize`, `GameHash` and `MatchId`; the rest is each one's own
/// choice.
struct SessionSettings {
    /// The number of this peer. If no player is on it, it is a spectator.
    std::uint32_t LocalPeer;
    /// The size of an input, in bytes. 8 by default, which is that of a `StandardInput`.
    std::uint32_t InputSize;
    /// How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
    std::uint32_t InputDelay;
    /// How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.
    std::uint32_t MaxPrediction;
    /// How many ticks a spectator keeps in hand against jitter. 12 by default.
    std::uint32_t SpectatorDelay;
    /// After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
    /// offline. 0, the default, is off.
    std::uint32_t SyncTest;
    /// Ticks between the snapshots of a recording. 600 by default.
    std::uint32_t SnapshotInterval;
    /// How fast a late joiner asks for its snapshot, in bytes a second. A million by default.
    std::uint32_t DownloadRate;
    /// A bit for each peer that the match does not wait for, and which may join at any time. None by default.
    std::uint64_t LatePeers;
    /// A hash of the game's own, such as of its version and its assets.
    std::uint64_t GameHash;
    /// Tells this match's packets from those of others. It is no secret and no password.
    std::uint64_t MatchId;
    /// How long it looks for the others before it gives up, in s. 30 by default.
    double ConnectTimeout;
    /// How long a peer may be silent before it shows as interrupted, in s. 0.5 by default.
    double InterruptTimeout;
    /// How long a peer may be silent before the match goes on without it, in s. 5 by default.
    double DisconnectTimeout;
    /// The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
    /// off.
    double CorrectionHalfLife;
    /// A correction or a teleport of more than this is drawn at once, in m. 3 by default.
    double SnapDistance;

    /// The default settings of a session.
    SessionSettings();
    static Result<SessionSettings> TryDefault();

    /// Copies the C API's struct.
    explicit SessionSettings(const DetentSessionSettings& native);

    /// The C API's struct.
    [[nodiscard]] DetentSessionSettings ToNative() const;
};

inline SessionSettings::SessionSettings(const DetentSessionSettings& native)
    : LocalPeer(native.local_peer),
      InputSize(native.input_size),
      InputDelay(native.input_delay),
      MaxPrediction(native.max_prediction),
      SpectatorDelay(native.spectator_delay),
      SyncTest(native.sync_test),
      SnapshotInterval(native.snapshot_interval),
      DownloadRate(native.download_rate),
      LatePeers(native.late_peers),
      GameHash(native.game_hash),
      MatchId(native.match_id),
      ConnectTimeout(native.connect_timeout),
      InterruptTimeout(native.interrupt_timeout),
      DisconnectTimeout(native.disconnect_timeout),
      CorrectionHalfLife(native.correction_half_life),
      SnapDistance(native.snap_distance) {}

inline DetentSessionSettings SessionSettings::ToNative() const {
    DetentSessionSettings native{};
    native.size = sizeof native;
    native.local_peer = LocalPeer;
    native.input_size = InputSize;
    native.input_delay = InputDelay;
    native.max_prediction = MaxPrediction;
    native.spectator_delay = SpectatorDelay;
    native.sync_test = SyncTest;
    native.snapshot_interval = SnapshotInterval;
    native.download_rate = DownloadRate;
    native.late_peers = LatePeers;
    native.game_hash = GameHash;
    native.match_id = MatchId;
    native.connect_timeout = ConnectTimeout;
    native.interrupt_timeout = InterruptTimeout;
    native.disconnect_timeout = DisconnectTimeout;
    native.correction_half_life = CorrectionHalfLife;
    native.snap_distance = SnapDistance;
    return native;
}

inline bool operator==(const SessionSettings& left, const SessionSettings& right) {
    return left.LocalPeer == right.LocalPeer &&
           left.InputSize == right.InputSize &&
           left.InputDelay == right.InputDelay &&
           left.MaxPrediction == right.MaxPrediction &&
           left.SpectatorDelay == right.SpectatorDelay &&
           left.SyncTest == right.SyncTest &&
           left.SnapshotInterval == right.SnapshotInterval &&
           left.DownloadRate == right.DownloadRate &&
           left.LatePeers == right.LatePeers &&
           left.GameHash == right.GameHash &&
           left.MatchId == right.MatchId &&
           left.ConnectTimeout == right.ConnectTimeout &&
           left.InterruptTimeout == right.InterruptTimeout &&
           left.DisconnectTimeout == right.DisconnectTimeout &&
           left.CorrectionHalfLife == right.CorrectionHalfLife &&
           left.SnapDistance == right.SnapDistance;
}

inline bool operator!=(const SessionSettings& left, const SessionSettings& right) { return !(left == right); }

/// How a simulated link treats each packet. The default is a perfect link.
struct LinkConditions {
    /// The mean time on the way, in one direction, in s. The ping is twice that.
    double Latency;
    /// A packet takes up to this much more or less, in s.
    double Jitter;
    /// The share of packets that are lost, from 0 to 1.
    double Loss;
    /// The share that take up to 80 ms longer still, and so are overtaken.
    double Reordering;
    /// The share that arrive twice.
    double Duplication;
    /// The same seed and the same traffic give the same fates.
    std::uint64_t Seed;

    /// The conditions of a perfect link.
    LinkConditions();
    static Result<LinkConditions> TryDefault();

    /// Copies the C API's struct.
    explicit LinkConditions(const DetentLinkConditions& native);

    /// The C API's struct.
    [[nodiscard]] DetentLinkConditions ToNative() const;
};

inline LinkConditions::LinkConditions(const DetentLinkConditions& native)
    : Latency(native.latency),
      Jitter(native.jitter),
      Loss(native.loss),
      Reordering(native.reordering),
      Duplication(native.duplication),
      Seed(native.seed) {}

inline DetentLinkConditions LinkConditions::ToNative() const {
    DetentLinkConditions native{};
    native.size = sizeof native;
    native.latency = Latency;
    native.jitter = Jitter;
    native.loss = Loss;
    native.reordering = Reordering;
    native.duplication = Duplication;
    native.seed = Seed;
    return native;
}

inline bool operator==(const LinkConditions& left, const LinkConditions& right) {
    return left.Latency == right.Latency &&
           left.Jitter == right.Jitter &&
           left.Loss == right.Loss &&
           left.Reordering == right.Reordering &&
           left.Duplication == right.Duplication &&
           left.Seed == right.Seed;
}

inline bool operator!=(const LinkConditions& left, const LinkConditions& right) { return !(left == right); }

} // namespace detent

#endif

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
    /// The world holds as many bodies, colliders or joints as it can.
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
};

/// The vector instructions that the solver runs on. All of them give the same bits.
enum class Lanes : std::uint32_t {
    /// Plain integers, on any CPU.
    Portable = 0,
    /// AVX2, on x86.
    Avx2 = 1,
    /// NEON, on AArch64.
    Neon = 2,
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

/// What a joint allows.
enum class JointType : std::uint32_t {
    /// The anchors stay together, and the bodies turn freely about them.
    Ball = 0,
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
    TimedOut = 2,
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

} // namespace detent

#endif

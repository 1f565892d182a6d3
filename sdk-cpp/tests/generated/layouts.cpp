// Compiles only if every struct that the library reads or writes in place has the layout that it has in Rust.
// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#include <cstddef>
#include <type_traits>

#include "detent/detent.hpp"

#define SIZE(type, size) static_assert(sizeof(detent::type) == (size) && std::is_trivially_copyable_v<detent::type>)
#define FIELD(type, field, offset, size) \
    static_assert(offsetof(detent::type, field) == (offset) && sizeof(detent::type::field) == (size))

SIZE(Status, 4);

SIZE(Lanes, 4);

SIZE(Capabilities, 8);
FIELD(Capabilities, Lanes, 0, 4);
FIELD(Capabilities, HasThreads, 4, 1);
FIELD(Capabilities, Padding, 5, 3);

SIZE(Sha256, 32);
FIELD(Sha256, Bytes, 0, 32);

SIZE(Fix128, 16);
FIELD(Fix128, Hi, 0, 8);
FIELD(Fix128, Lo, 8, 8);

SIZE(Limits, 360);
FIELD(Limits, MinSize, 0, 16);
FIELD(Limits, MaxSize, 16, 16);
FIELD(Limits, MaxPosition, 32, 16);
FIELD(Limits, MaxSpeed, 48, 16);
FIELD(Limits, MaxAngularSpeed, 64, 16);
FIELD(Limits, MinMass, 80, 16);
FIELD(Limits, MaxMass, 96, 16);
FIELD(Limits, MaxDensity, 112, 16);
FIELD(Limits, MinGyrationRadius, 128, 16);
FIELD(Limits, MaxGyrationRadius, 144, 16);
FIELD(Limits, MaxForce, 160, 16);
FIELD(Limits, MaxImpulse, 176, 16);
FIELD(Limits, MaxTorque, 192, 16);
FIELD(Limits, MaxLever, 208, 16);
FIELD(Limits, MaxGravity, 224, 16);
FIELD(Limits, MaxGravityScale, 240, 16);
FIELD(Limits, MaxDamping, 256, 16);
FIELD(Limits, MaxFriction, 272, 16);
FIELD(Limits, MaxTickRate, 288, 4);
FIELD(Limits, MaxSubsteps, 292, 4);
FIELD(Limits, MaxObjects, 296, 4);
FIELD(Limits, MaxMeshSize, 300, 4);
FIELD(Limits, MaxThreads, 304, 4);
FIELD(Limits, MaxDownloadBytes, 308, 4);
FIELD(Limits, MaxSnapshotBytes, 312, 8);
FIELD(Limits, MaxReplayBytes, 320, 8);
FIELD(Limits, MaxWorldDataBytes, 328, 4);
FIELD(Limits, MaxBodyDataBytes, 332, 4);
FIELD(Limits, MaxRingCapacity, 336, 4);
FIELD(Limits, MaxPlayers, 340, 4);
FIELD(Limits, MaxPeers, 344, 4);
FIELD(Limits, MaxInputSize, 348, 4);
FIELD(Limits, MaxWindow, 352, 4);
FIELD(Limits, MaxPacketSize, 356, 4);

SIZE(SinCos, 32);
FIELD(SinCos, Sin, 0, 16);
FIELD(SinCos, Cos, 16, 16);

SIZE(Vec3, 48);
FIELD(Vec3, X, 0, 16);
FIELD(Vec3, Y, 16, 16);
FIELD(Vec3, Z, 32, 16);

SIZE(Quat, 64);
FIELD(Quat, X, 0, 16);
FIELD(Quat, Y, 16, 16);
FIELD(Quat, Z, 32, 16);
FIELD(Quat, W, 48, 16);

SIZE(Mat3, 144);
FIELD(Mat3, RowX, 0, 48);
FIELD(Mat3, RowY, 48, 48);
FIELD(Mat3, RowZ, 96, 48);

SIZE(Pose, 112);
FIELD(Pose, Position, 0, 48);
FIELD(Pose, Rotation, 48, 64);

SIZE(Rng, 16);
FIELD(Rng, State, 0, 8);
FIELD(Rng, Increment, 8, 8);

SIZE(Warnings, 4);

SIZE(ShapeType, 4);

SIZE(Triangle, 12);
FIELD(Triangle, A, 0, 4);
FIELD(Triangle, B, 4, 4);
FIELD(Triangle, C, 8, 4);

SIZE(BodyType, 4);

SIZE(AxisLocks, 4);

SIZE(BodyHandle, 8);
FIELD(BodyHandle, Bits, 0, 8);

SIZE(BodyState, 208);
FIELD(BodyState, Position, 0, 48);
FIELD(BodyState, Rotation, 48, 64);
FIELD(BodyState, Velocity, 112, 48);
FIELD(BodyState, AngularVelocity, 160, 48);

SIZE(MassProperties, 208);
FIELD(MassProperties, Mass, 0, 16);
FIELD(MassProperties, CenterOfMass, 16, 48);
FIELD(MassProperties, Inertia, 64, 144);

SIZE(ColliderHandle, 8);
FIELD(ColliderHandle, Bits, 0, 8);

SIZE(JointHandle, 8);
FIELD(JointHandle, Bits, 0, 8);

SIZE(JointType, 4);

SIZE(StandardInput, 72);
FIELD(StandardInput, MoveX, 0, 16);
FIELD(StandardInput, MoveY, 16, 16);
FIELD(StandardInput, Yaw, 32, 16);
FIELD(StandardInput, Pitch, 48, 16);
FIELD(StandardInput, Buttons, 64, 8);

SIZE(DrawPose, 72);
FIELD(DrawPose, Body, 0, 8);
FIELD(DrawPose, UserData, 8, 8);
FIELD(DrawPose, PositionX, 16, 8);
FIELD(DrawPose, PositionY, 24, 8);
FIELD(DrawPose, PositionZ, 32, 8);
FIELD(DrawPose, RotationX, 40, 8);
FIELD(DrawPose, RotationY, 48, 8);
FIELD(DrawPose, RotationZ, 56, 8);
FIELD(DrawPose, RotationW, 64, 8);

SIZE(SessionState, 4);

SIZE(EndReason, 4);

SIZE(PlayerState, 4);

SIZE(PlayerInfo, 40);
FIELD(PlayerInfo, Peer, 0, 4);
FIELD(PlayerInfo, State, 4, 4);
FIELD(PlayerInfo, Ping, 8, 8);
FIELD(PlayerInfo, TicksAhead, 16, 8);
FIELD(PlayerInfo, KnownUntil, 24, 8);
FIELD(PlayerInfo, IsLocal, 32, 1);
FIELD(PlayerInfo, Padding, 33, 7);

SIZE(SessionStatistics, 88);
FIELD(SessionStatistics, PacketsSent, 0, 8);
FIELD(SessionStatistics, BytesSent, 8, 8);
FIELD(SessionStatistics, PacketsReceived, 16, 8);
FIELD(SessionStatistics, MalformedPackets, 24, 8);
FIELD(SessionStatistics, OversizedPackets, 32, 8);
FIELD(SessionStatistics, ForeignPackets, 40, 8);
FIELD(SessionStatistics, StalePackets, 48, 8);
FIELD(SessionStatistics, Refusals, 56, 8);
FIELD(SessionStatistics, Rollbacks, 64, 8);
FIELD(SessionStatistics, RepeatedTicks, 72, 8);
FIELD(SessionStatistics, Waits, 80, 8);

SIZE(Desync, 32);
FIELD(Desync, Tick, 0, 8);
FIELD(Desync, Checksum, 8, 8);
FIELD(Desync, OtherChecksum, 16, 8);
FIELD(Desync, Peer, 24, 4);
FIELD(Desync, Padding, 28, 4);

SIZE(ReplayInfo, 40);
FIELD(ReplayInfo, FirstTick, 0, 8);
FIELD(ReplayInfo, LastTick, 8, 8);
FIELD(ReplayInfo, GameHash, 16, 8);
FIELD(ReplayInfo, SemanticsId, 24, 4);
FIELD(ReplayInfo, PlayerCount, 28, 4);
FIELD(ReplayInfo, InputSize, 32, 4);
FIELD(ReplayInfo, IsComplete, 36, 1);
FIELD(ReplayInfo, IsPlayable, 37, 1);
FIELD(ReplayInfo, Padding, 38, 2);

SIZE(Stint, 24);
FIELD(Stint, FirstTick, 0, 8);
FIELD(Stint, EndTick, 8, 8);
FIELD(Stint, Player, 16, 4);
FIELD(Stint, Padding, 20, 4);

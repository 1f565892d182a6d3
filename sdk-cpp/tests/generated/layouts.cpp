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

SIZE(Limits, 952);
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
FIELD(Limits, MaxRollingResistance, 360, 16);
FIELD(Limits, MaxSleepTime, 376, 16);
FIELD(Limits, MeshShellThickness, 392, 16);
FIELD(Limits, MaxFieldSize, 408, 16);
FIELD(Limits, MaxFieldStrength, 424, 16);
FIELD(Limits, MaxDrag, 440, 16);
FIELD(Limits, MaxGustFrequency, 456, 16);
FIELD(Limits, MaxMagneticMoment, 472, 16);
FIELD(Limits, MaxSusceptibility, 488, 16);
FIELD(Limits, MaxFieldBodies, 504, 4);
FIELD(Limits, MaxHullPoints, 508, 4);
FIELD(Limits, MaxHullVertices, 512, 4);
FIELD(Limits, MaxHeightFieldCells, 516, 4);
FIELD(Limits, MaxMaterials, 520, 4);
FIELD(Limits, MaxIgnoredPairs, 524, 4);
FIELD(Limits, MaxImpactTime, 528, 16);
FIELD(Limits, MaxImpactTurn, 544, 16);
FIELD(Limits, MaxIgnoredBodies, 560, 4);
FIELD(Limits, MaxRays, 564, 4);
FIELD(Limits, MaxImuTicks, 568, 4);
FIELD(Limits, MaxEventDataSize, 572, 4);
FIELD(Limits, MaxReplayEffectTicks, 576, 4);
FIELD(Limits, MaxNearbyColliders, 580, 4);
FIELD(Limits, MaxJointPosition, 584, 16);
FIELD(Limits, MaxJointForce, 600, 16);
FIELD(Limits, MaxJointStiffness, 616, 16);
FIELD(Limits, MaxJointRatio, 632, 16);
FIELD(Limits, MinCharacterRadius, 648, 16);
FIELD(Limits, MaxCharacterHeight, 664, 16);
FIELD(Limits, MaxCharacterSlope, 680, 16);
FIELD(Limits, MaxCharacterMove, 696, 16);
FIELD(Limits, MaxCharacterAcceleration, 712, 16);
FIELD(Limits, MaxJumpGrace, 728, 16);
FIELD(Limits, MaxDriveRatio, 744, 16);
FIELD(Limits, MaxEngineSpeed, 760, 16);
FIELD(Limits, MaxSteerAngle, 776, 16);
FIELD(Limits, MaxVehicleSetting, 792, 16);
FIELD(Limits, MinClipDuration, 808, 16);
FIELD(Limits, MaxClipDuration, 824, 16);
FIELD(Limits, MaxAnimationRate, 840, 16);
FIELD(Limits, MinHumanoidHeight, 856, 16);
FIELD(Limits, MaxHumanoidHeight, 872, 16);
FIELD(Limits, MinHumanoidMass, 888, 16);
FIELD(Limits, MaxAddedInertia, 904, 16);
FIELD(Limits, MaxCharacterHits, 920, 4);
FIELD(Limits, MaxWheels, 924, 4);
FIELD(Limits, MaxGears, 928, 4);
FIELD(Limits, MaxTorquePoints, 932, 4);
FIELD(Limits, MaxBones, 936, 4);
FIELD(Limits, MaxClipLayers, 940, 4);
FIELD(Limits, MaxIkGoals, 944, 4);
FIELD(Limits, MaxKeyframes, 948, 4);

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

SIZE(SolverType, 4);

SIZE(Warnings, 4);

SIZE(ShapeType, 4);

SIZE(Triangle, 12);
FIELD(Triangle, A, 0, 4);
FIELD(Triangle, B, 4, 4);
FIELD(Triangle, C, 8, 4);

SIZE(Bounds, 96);
FIELD(Bounds, Min, 0, 48);
FIELD(Bounds, Max, 48, 48);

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

SIZE(CombineRule, 4);

SIZE(MaterialNumbers, 8);
FIELD(MaterialNumbers, First, 0, 4);
FIELD(MaterialNumbers, Second, 4, 4);

SIZE(ObjectKind, 4);

SIZE(EventType, 4);

SIZE(JointHandle, 8);
FIELD(JointHandle, Bits, 0, 8);

SIZE(Event, 232);
FIELD(Event, EventType, 0, 4);
FIELD(Event, Padding, 4, 4);
FIELD(Event, KindA, 8, 4);
FIELD(Event, KindB, 12, 4);
FIELD(Event, BodyA, 16, 8);
FIELD(Event, BodyB, 24, 8);
FIELD(Event, ColliderA, 32, 8);
FIELD(Event, ColliderB, 40, 8);
FIELD(Event, PartA, 48, 4);
FIELD(Event, PartB, 52, 4);
FIELD(Event, MaterialA, 56, 4);
FIELD(Event, MaterialB, 60, 4);
FIELD(Event, Point, 64, 48);
FIELD(Event, Normal, 112, 48);
FIELD(Event, Impulse, 160, 16);
FIELD(Event, ClosingSpeed, 176, 16);
FIELD(Event, SlidingSpeed, 192, 16);
FIELD(Event, Joint, 208, 8);
FIELD(Event, UserDataA, 216, 8);
FIELD(Event, UserDataB, 224, 8);

SIZE(Contact, 416);
FIELD(Contact, KindA, 0, 4);
FIELD(Contact, KindB, 4, 4);
FIELD(Contact, BodyA, 8, 8);
FIELD(Contact, BodyB, 16, 8);
FIELD(Contact, ColliderA, 24, 8);
FIELD(Contact, ColliderB, 32, 8);
FIELD(Contact, PartA, 40, 4);
FIELD(Contact, PartB, 44, 4);
FIELD(Contact, MaterialA, 48, 4);
FIELD(Contact, MaterialB, 52, 4);
FIELD(Contact, Point, 56, 48);
FIELD(Contact, Normal, 104, 48);
FIELD(Contact, Separation, 152, 16);
FIELD(Contact, Force, 168, 48);
FIELD(Contact, PointCount, 216, 4);
FIELD(Contact, Padding, 220, 4);
FIELD(Contact, Point0, 224, 48);
FIELD(Contact, Point1, 272, 48);
FIELD(Contact, Point2, 320, 48);
FIELD(Contact, Point3, 368, 48);

SIZE(StepPhase, 4);

SIZE(StepPause, 8);
FIELD(StepPause, Phase, 0, 4);
FIELD(StepPause, Substep, 4, 4);

SIZE(StepContact, 336);
FIELD(StepContact, KindA, 0, 4);
FIELD(StepContact, KindB, 4, 4);
FIELD(StepContact, BodyA, 8, 8);
FIELD(StepContact, BodyB, 16, 8);
FIELD(StepContact, ColliderA, 24, 8);
FIELD(StepContact, ColliderB, 32, 8);
FIELD(StepContact, PartA, 40, 4);
FIELD(StepContact, PartB, 44, 4);
FIELD(StepContact, MaterialA, 48, 4);
FIELD(StepContact, MaterialB, 52, 4);
FIELD(StepContact, Point, 56, 48);
FIELD(StepContact, Normal, 104, 48);
FIELD(StepContact, Separation, 152, 16);
FIELD(StepContact, RelativeVelocity, 168, 48);
FIELD(StepContact, Patch, 216, 4);
FIELD(StepContact, Enabled, 220, 1);
FIELD(StepContact, Padding, 221, 3);
FIELD(StepContact, Friction, 224, 16);
FIELD(StepContact, StaticFriction, 240, 16);
FIELD(StepContact, Restitution, 256, 16);
FIELD(StepContact, RollingResistance, 272, 16);
FIELD(StepContact, SurfaceVelocity, 288, 48);

SIZE(FieldType, 4);

SIZE(FieldMode, 4);

SIZE(Falloff, 4);

SIZE(FieldRegion, 4);

SIZE(FieldHandle, 8);
FIELD(FieldHandle, Bits, 0, 8);

SIZE(Spring, 40);
FIELD(Spring, Stiffness, 0, 16);
FIELD(Spring, Damping, 16, 16);
FIELD(Spring, PerMass, 32, 1);
FIELD(Spring, Padding, 33, 7);

SIZE(JointLimits, 80);
FIELD(JointLimits, Low, 0, 16);
FIELD(JointLimits, High, 16, 16);
FIELD(JointLimits, Spring, 32, 40);
FIELD(JointLimits, IsSoft, 72, 1);
FIELD(JointLimits, Padding, 73, 7);

SIZE(SwingLimits, 80);
FIELD(SwingLimits, AngleY, 0, 16);
FIELD(SwingLimits, AngleZ, 16, 16);
FIELD(SwingLimits, Spring, 32, 40);
FIELD(SwingLimits, IsSoft, 72, 1);
FIELD(SwingLimits, Padding, 73, 7);

SIZE(MotorMode, 4);

SIZE(Motor, 112);
FIELD(Motor, Mode, 0, 4);
FIELD(Motor, Padding, 4, 4);
FIELD(Motor, Force, 8, 16);
FIELD(Motor, Velocity, 24, 16);
FIELD(Motor, Position, 40, 16);
FIELD(Motor, Spring, 56, 40);
FIELD(Motor, MaxForce, 96, 16);

SIZE(RotationMotor, 224);
FIELD(RotationMotor, Mode, 0, 4);
FIELD(RotationMotor, Padding, 4, 4);
FIELD(RotationMotor, Torque, 8, 48);
FIELD(RotationMotor, Velocity, 56, 48);
FIELD(RotationMotor, Rotation, 104, 64);
FIELD(RotationMotor, Spring, 168, 40);
FIELD(RotationMotor, MaxTorque, 208, 16);

SIZE(JointAxis, 200);
FIELD(JointAxis, Limits, 0, 80);
FIELD(JointAxis, Motor, 80, 112);
FIELD(JointAxis, IsLocked, 192, 1);
FIELD(JointAxis, IsLimited, 193, 1);
FIELD(JointAxis, Padding, 194, 6);

SIZE(JointType, 4);

SIZE(JointState, 400);
FIELD(JointState, Position, 0, 16);
FIELD(JointState, Speed, 16, 16);
FIELD(JointState, Travel, 32, 48);
FIELD(JointState, Velocity, 80, 48);
FIELD(JointState, Angles, 128, 48);
FIELD(JointState, AngularVelocity, 176, 48);
FIELD(JointState, Rotation, 224, 64);
FIELD(JointState, Force, 288, 48);
FIELD(JointState, Torque, 336, 48);
FIELD(JointState, MotorForce, 384, 16);

SIZE(CharacterControl, 4);

SIZE(GroundState, 4);

SIZE(CharacterState, 360);
FIELD(CharacterState, GroundState, 0, 4);
FIELD(CharacterState, GroundPart, 4, 4);
FIELD(CharacterState, GroundMaterial, 8, 4);
FIELD(CharacterState, Crouching, 12, 1);
FIELD(CharacterState, Jumped, 13, 1);
FIELD(CharacterState, HitWall, 14, 1);
FIELD(CharacterState, HitCeiling, 15, 1);
FIELD(CharacterState, Crushed, 16, 1);
FIELD(CharacterState, Padding, 17, 7);
FIELD(CharacterState, Position, 24, 48);
FIELD(CharacterState, Rotation, 72, 64);
FIELD(CharacterState, Velocity, 136, 48);
FIELD(CharacterState, GroundBody, 184, 8);
FIELD(CharacterState, GroundCollider, 192, 8);
FIELD(CharacterState, GroundPoint, 200, 48);
FIELD(CharacterState, GroundNormal, 248, 48);
FIELD(CharacterState, GroundVelocity, 296, 48);
FIELD(CharacterState, GroundTurn, 344, 16);

SIZE(CharacterMove, 56);
FIELD(CharacterMove, GroundState, 0, 4);
FIELD(CharacterMove, HitWall, 4, 1);
FIELD(CharacterMove, HitCeiling, 5, 1);
FIELD(CharacterMove, Padding, 6, 2);
FIELD(CharacterMove, Displacement, 8, 48);

SIZE(CharacterHandle, 8);
FIELD(CharacterHandle, Bits, 0, 8);

SIZE(WheelCast, 4);

SIZE(TorquePoint, 32);
FIELD(TorquePoint, Speed, 0, 16);
FIELD(TorquePoint, Torque, 16, 16);

SIZE(VehicleState, 64);
FIELD(VehicleState, Gear, 0, 4);
FIELD(VehicleState, WheelsOnGround, 4, 4);
FIELD(VehicleState, Shifting, 8, 1);
FIELD(VehicleState, Padding, 9, 7);
FIELD(VehicleState, Speed, 16, 16);
FIELD(VehicleState, EngineSpeed, 32, 16);
FIELD(VehicleState, Steering, 48, 16);

SIZE(WheelState, 344);
FIELD(WheelState, Material, 0, 4);
FIELD(WheelState, OnGround, 4, 1);
FIELD(WheelState, Skidding, 5, 1);
FIELD(WheelState, Padding, 6, 2);
FIELD(WheelState, Pose, 8, 112);
FIELD(WheelState, Compression, 120, 16);
FIELD(WheelState, SteerAngle, 136, 16);
FIELD(WheelState, RollAngle, 152, 16);
FIELD(WheelState, Spin, 168, 16);
FIELD(WheelState, Collider, 184, 8);
FIELD(WheelState, Body, 192, 8);
FIELD(WheelState, Point, 200, 48);
FIELD(WheelState, Normal, 248, 48);
FIELD(WheelState, Load, 296, 16);
FIELD(WheelState, SlipRatio, 312, 16);
FIELD(WheelState, SlipAngle, 328, 16);

SIZE(VehicleHandle, 8);
FIELD(VehicleHandle, Bits, 0, 8);

SIZE(BoneJointType, 4);

SIZE(Muscle, 80);
FIELD(Muscle, Stiffness, 0, 16);
FIELD(Muscle, Damping, 16, 16);
FIELD(Muscle, MaxTorque, 32, 16);
FIELD(Muscle, Friction, 48, 16);
FIELD(Muscle, Weight, 64, 16);

SIZE(HumanoidBone, 4);

SIZE(RagdollHandle, 8);
FIELD(RagdollHandle, Bits, 0, 8);

SIZE(PoseSpace, 4);

SIZE(RagdollBone, 136);
FIELD(RagdollBone, Parent, 0, 4);
FIELD(RagdollBone, HasParent, 4, 1);
FIELD(RagdollBone, Attached, 5, 1);
FIELD(RagdollBone, Padding, 6, 2);
FIELD(RagdollBone, Rest, 8, 112);
FIELD(RagdollBone, Body, 120, 8);
FIELD(RagdollBone, Joint, 128, 8);

SIZE(ClipHandle, 8);
FIELD(ClipHandle, Bits, 0, 8);

SIZE(Keyframe, 136);
FIELD(Keyframe, Bone, 0, 4);
FIELD(Keyframe, Padding, 4, 4);
FIELD(Keyframe, Time, 8, 16);
FIELD(Keyframe, Position, 24, 48);
FIELD(Keyframe, Rotation, 72, 64);

SIZE(Ray, 112);
FIELD(Ray, Origin, 0, 48);
FIELD(Ray, Direction, 48, 48);
FIELD(Ray, MaxDistance, 96, 16);

SIZE(Hit, 160);
FIELD(Hit, IsHit, 0, 1);
FIELD(Hit, Padding, 1, 3);
FIELD(Hit, Kind, 4, 4);
FIELD(Hit, Collider, 8, 8);
FIELD(Hit, Body, 16, 8);
FIELD(Hit, Part, 24, 4);
FIELD(Hit, Material, 28, 4);
FIELD(Hit, Point, 32, 48);
FIELD(Hit, Normal, 80, 48);
FIELD(Hit, Distance, 128, 16);
FIELD(Hit, Depth, 144, 16);

SIZE(Overlap, 24);
FIELD(Overlap, Kind, 0, 4);
FIELD(Overlap, Part, 4, 4);
FIELD(Overlap, Collider, 8, 8);
FIELD(Overlap, Body, 16, 8);

SIZE(ClosestPoints, 168);
FIELD(ClosestPoints, Distance, 0, 16);
FIELD(ClosestPoints, Normal, 16, 48);
FIELD(ClosestPoints, PointA, 64, 48);
FIELD(ClosestPoints, PointB, 112, 48);
FIELD(ClosestPoints, PartA, 160, 4);
FIELD(ClosestPoints, PartB, 164, 4);

SIZE(Impact, 136);
FIELD(Impact, Time, 0, 16);
FIELD(Impact, Point, 16, 48);
FIELD(Impact, Normal, 64, 48);
FIELD(Impact, ColliderA, 112, 8);
FIELD(Impact, ColliderB, 120, 8);
FIELD(Impact, PartA, 128, 4);
FIELD(Impact, PartB, 132, 4);

SIZE(ImuSample, 104);
FIELD(ImuSample, Tick, 0, 8);
FIELD(ImuSample, Velocity, 8, 48);
FIELD(ImuSample, AngularVelocity, 56, 48);

SIZE(ImuReading, 96);
FIELD(ImuReading, SpecificForce, 0, 48);
FIELD(ImuReading, AngularVelocity, 48, 48);

SIZE(ContactReading, 56);
FIELD(ContactReading, Touching, 0, 1);
FIELD(ContactReading, Padding, 1, 3);
FIELD(ContactReading, Count, 4, 4);
FIELD(ContactReading, Force, 8, 48);

SIZE(GltfAxes, 4);

SIZE(SceneBody, 16);
FIELD(SceneBody, Body, 0, 8);
FIELD(SceneBody, Node, 8, 4);
FIELD(SceneBody, HasNode, 12, 1);
FIELD(SceneBody, Padding, 13, 3);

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

SIZE(DebugLayers, 4);

SIZE(DebugLine, 64);
FIELD(DebugLine, StartX, 0, 8);
FIELD(DebugLine, StartY, 8, 8);
FIELD(DebugLine, StartZ, 16, 8);
FIELD(DebugLine, EndX, 24, 8);
FIELD(DebugLine, EndY, 32, 8);
FIELD(DebugLine, EndZ, 40, 8);
FIELD(DebugLine, Body, 48, 8);
FIELD(DebugLine, Color, 56, 4);
FIELD(DebugLine, Layer, 60, 4);

SIZE(DebugPoint, 40);
FIELD(DebugPoint, PositionX, 0, 8);
FIELD(DebugPoint, PositionY, 8, 8);
FIELD(DebugPoint, PositionZ, 16, 8);
FIELD(DebugPoint, Body, 24, 8);
FIELD(DebugPoint, Color, 32, 4);
FIELD(DebugPoint, Layer, 36, 4);

SIZE(BodyLoad, 24);
FIELD(BodyLoad, Body, 0, 8);
FIELD(BodyLoad, Load, 8, 16);

SIZE(Energy, 64);
FIELD(Energy, Linear, 0, 16);
FIELD(Energy, Rotational, 16, 16);
FIELD(Energy, Potential, 32, 16);
FIELD(Energy, Total, 48, 16);

SIZE(Counters, 80);
FIELD(Counters, Bodies, 0, 8);
FIELD(Counters, AwakeBodies, 8, 8);
FIELD(Counters, Colliders, 16, 8);
FIELD(Counters, Joints, 24, 8);
FIELD(Counters, Pairs, 32, 8);
FIELD(Counters, Contacts, 40, 8);
FIELD(Counters, AwakeContacts, 48, 8);
FIELD(Counters, ContactPoints, 56, 8);
FIELD(Counters, AwakeIslands, 64, 8);
FIELD(Counters, SleepingIslands, 72, 8);

SIZE(MemoryUsage, 32);
FIELD(MemoryUsage, Total, 0, 8);
FIELD(MemoryUsage, State, 8, 8);
FIELD(MemoryUsage, Scratch, 16, 8);
FIELD(MemoryUsage, Geometry, 24, 8);

SIZE(ProfilePhase, 4);

SIZE(Profile, 24);
FIELD(Profile, Steps, 0, 8);
FIELD(Profile, TotalSeconds, 8, 8);
FIELD(Profile, SlowestStepSeconds, 16, 8);

SIZE(PhaseTime, 16);
FIELD(PhaseTime, Phase, 0, 4);
FIELD(PhaseTime, Padding, 4, 4);
FIELD(PhaseTime, Seconds, 8, 8);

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

SIZE(EffectStatus, 4);

SIZE(Effect, 328);
FIELD(Effect, Id, 0, 8);
FIELD(Effect, Tick, 8, 8);
FIELD(Effect, Status, 16, 4);
FIELD(Effect, Padding, 20, 4);
FIELD(Effect, GameEventType, 24, 4);
FIELD(Effect, DataSize, 28, 4);
FIELD(Effect, Data, 32, 64);
FIELD(Effect, EventType, 96, 4);
FIELD(Effect, Padding2, 100, 4);
FIELD(Effect, KindA, 104, 4);
FIELD(Effect, KindB, 108, 4);
FIELD(Effect, BodyA, 112, 8);
FIELD(Effect, BodyB, 120, 8);
FIELD(Effect, ColliderA, 128, 8);
FIELD(Effect, ColliderB, 136, 8);
FIELD(Effect, PartA, 144, 4);
FIELD(Effect, PartB, 148, 4);
FIELD(Effect, MaterialA, 152, 4);
FIELD(Effect, MaterialB, 156, 4);
FIELD(Effect, Point, 160, 48);
FIELD(Effect, Normal, 208, 48);
FIELD(Effect, Impulse, 256, 16);
FIELD(Effect, ClosingSpeed, 272, 16);
FIELD(Effect, SlidingSpeed, 288, 16);
FIELD(Effect, Joint, 304, 8);
FIELD(Effect, UserDataA, 312, 8);
FIELD(Effect, UserDataB, 320, 8);

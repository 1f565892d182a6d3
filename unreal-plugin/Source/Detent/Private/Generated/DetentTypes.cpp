// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

#include "Generated/DetentTypes.h"

#include "Blueprint/DetentNodeCall.h"
#include "Play/DetentLibraryLoader.h"

namespace DetentTypes
{
/** Copies as many bytes as fit, and gives their number. */
static uint32_t CopyBytes(const TArray<uint8>& Bytes, uint8_t* Out, size_t Capacity)
{
	uint32_t Count = 0;
	for (; Count < Capacity && Count < static_cast<uint32_t>(Bytes.Num()); ++Count)
	{
		Out[Count] = Bytes[static_cast<int32>(Count)];
	}
	return Count;
}
} // namespace DetentTypes

FDetentCapabilities::FDetentCapabilities(const DetentCapabilities& Native)
	: Lanes(DetentEnumFromNative<EDetentLanes>(Native.lanes))
	, bHasThreads(Native.has_threads != 0)
{
}

DetentCapabilities FDetentCapabilities::ToNative() const
{
	DetentCapabilities Native{};
	Native.lanes = static_cast<DetentLanes>(Lanes);
	Native.has_threads = static_cast<DetentBool>(bHasThreads);
	return Native;
}

FDetentSha256::FDetentSha256(const DetentSha256& Native)
	: Bytes(TArray<uint8>(Native.bytes, 32))
{
}

DetentSha256 FDetentSha256::ToNative() const
{
	DetentSha256 Native{};
	DetentTypes::CopyBytes(Bytes, Native.bytes, sizeof Native.bytes);
	return Native;
}

void FDetentSha256::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckLength(Bytes.Num(), 32, 32, Pin, TEXT("Bytes"));
}

FDetentFix128::FDetentFix128(const DetentFix128& Native)
	: Hi(Native.hi)
	, Lo(static_cast<int64>(Native.lo))
{
}

DetentFix128 FDetentFix128::ToNative() const
{
	DetentFix128 Native{};
	Native.hi = Hi;
	Native.lo = static_cast<uint64_t>(Lo);
	return Native;
}

bool FDetentFix128::operator==(const FDetentFix128& Other) const
{
	return Hi == Other.Hi && Lo == Other.Lo;
}

FDetentLimits::FDetentLimits(const DetentLimits& Native)
	: MinSize(FDetentFix128(Native.min_size))
	, MaxSize(FDetentFix128(Native.max_size))
	, MaxPosition(FDetentFix128(Native.max_position))
	, MaxSpeed(FDetentFix128(Native.max_speed))
	, MaxAngularSpeed(FDetentFix128(Native.max_angular_speed))
	, MinMass(FDetentFix128(Native.min_mass))
	, MaxMass(FDetentFix128(Native.max_mass))
	, MaxDensity(FDetentFix128(Native.max_density))
	, MinGyrationRadius(FDetentFix128(Native.min_gyration_radius))
	, MaxGyrationRadius(FDetentFix128(Native.max_gyration_radius))
	, MaxForce(FDetentFix128(Native.max_force))
	, MaxImpulse(FDetentFix128(Native.max_impulse))
	, MaxTorque(FDetentFix128(Native.max_torque))
	, MaxLever(FDetentFix128(Native.max_lever))
	, MaxGravity(FDetentFix128(Native.max_gravity))
	, MaxGravityScale(FDetentFix128(Native.max_gravity_scale))
	, MaxDamping(FDetentFix128(Native.max_damping))
	, MaxFriction(FDetentFix128(Native.max_friction))
	, MaxTickRate(static_cast<int32>(Native.max_tick_rate))
	, MaxSubsteps(static_cast<int32>(Native.max_substeps))
	, MaxObjects(static_cast<int32>(Native.max_objects))
	, MaxMeshSize(static_cast<int32>(Native.max_mesh_size))
	, MaxThreads(static_cast<int32>(Native.max_threads))
	, MaxDownloadBytes(static_cast<int32>(Native.max_download_bytes))
	, MaxSnapshotBytes(static_cast<int64>(Native.max_snapshot_bytes))
	, MaxReplayBytes(static_cast<int64>(Native.max_replay_bytes))
	, MaxWorldDataBytes(static_cast<int32>(Native.max_world_data_bytes))
	, MaxBodyDataBytes(static_cast<int32>(Native.max_body_data_bytes))
	, MaxRingCapacity(static_cast<int32>(Native.max_ring_capacity))
	, MaxPlayers(static_cast<int32>(Native.max_players))
	, MaxPeers(static_cast<int32>(Native.max_peers))
	, MaxInputSize(static_cast<int32>(Native.max_input_size))
	, MaxWindow(static_cast<int32>(Native.max_window))
	, MaxPacketSize(static_cast<int32>(Native.max_packet_size))
	, MaxRollingResistance(FDetentFix128(Native.max_rolling_resistance))
	, MaxSleepTime(FDetentFix128(Native.max_sleep_time))
	, MeshShellThickness(FDetentFix128(Native.mesh_shell_thickness))
	, MaxFieldSize(FDetentFix128(Native.max_field_size))
	, MaxFieldStrength(FDetentFix128(Native.max_field_strength))
	, MaxDrag(FDetentFix128(Native.max_drag))
	, MaxGustFrequency(FDetentFix128(Native.max_gust_frequency))
	, MaxMagneticMoment(FDetentFix128(Native.max_magnetic_moment))
	, MaxSusceptibility(FDetentFix128(Native.max_susceptibility))
	, MaxFieldBodies(static_cast<int32>(Native.max_field_bodies))
	, MaxHullPoints(static_cast<int32>(Native.max_hull_points))
	, MaxHullVertices(static_cast<int32>(Native.max_hull_vertices))
	, MaxHeightFieldCells(static_cast<int32>(Native.max_height_field_cells))
	, MaxMaterials(static_cast<int32>(Native.max_materials))
	, MaxIgnoredPairs(static_cast<int32>(Native.max_ignored_pairs))
	, MaxImpactTime(FDetentFix128(Native.max_impact_time))
	, MaxImpactTurn(FDetentFix128(Native.max_impact_turn))
	, MaxIgnoredBodies(static_cast<int32>(Native.max_ignored_bodies))
	, MaxRays(static_cast<int32>(Native.max_rays))
	, MaxImuTicks(static_cast<int32>(Native.max_imu_ticks))
	, MaxEventDataSize(static_cast<int32>(Native.max_event_data_size))
	, MaxReplayEffectTicks(static_cast<int32>(Native.max_replay_effect_ticks))
	, MaxNearbyColliders(static_cast<int32>(Native.max_nearby_colliders))
	, MaxJointPosition(FDetentFix128(Native.max_joint_position))
	, MaxJointForce(FDetentFix128(Native.max_joint_force))
	, MaxJointStiffness(FDetentFix128(Native.max_joint_stiffness))
	, MaxJointRatio(FDetentFix128(Native.max_joint_ratio))
	, MinCharacterRadius(FDetentFix128(Native.min_character_radius))
	, MaxCharacterHeight(FDetentFix128(Native.max_character_height))
	, MaxCharacterSlope(FDetentFix128(Native.max_character_slope))
	, MaxCharacterMove(FDetentFix128(Native.max_character_move))
	, MaxCharacterAcceleration(FDetentFix128(Native.max_character_acceleration))
	, MaxJumpGrace(FDetentFix128(Native.max_jump_grace))
	, MaxDriveRatio(FDetentFix128(Native.max_drive_ratio))
	, MaxEngineSpeed(FDetentFix128(Native.max_engine_speed))
	, MaxSteerAngle(FDetentFix128(Native.max_steer_angle))
	, MaxVehicleSetting(FDetentFix128(Native.max_vehicle_setting))
	, MinClipDuration(FDetentFix128(Native.min_clip_duration))
	, MaxClipDuration(FDetentFix128(Native.max_clip_duration))
	, MaxAnimationRate(FDetentFix128(Native.max_animation_rate))
	, MinHumanoidHeight(FDetentFix128(Native.min_humanoid_height))
	, MaxHumanoidHeight(FDetentFix128(Native.max_humanoid_height))
	, MinHumanoidMass(FDetentFix128(Native.min_humanoid_mass))
	, MaxAddedInertia(FDetentFix128(Native.max_added_inertia))
	, MaxCharacterHits(static_cast<int32>(Native.max_character_hits))
	, MaxWheels(static_cast<int32>(Native.max_wheels))
	, MaxGears(static_cast<int32>(Native.max_gears))
	, MaxTorquePoints(static_cast<int32>(Native.max_torque_points))
	, MaxBones(static_cast<int32>(Native.max_bones))
	, MaxClipLayers(static_cast<int32>(Native.max_clip_layers))
	, MaxIkGoals(static_cast<int32>(Native.max_ik_goals))
	, MaxKeyframes(static_cast<int32>(Native.max_keyframes))
{
}

DetentLimits FDetentLimits::ToNative() const
{
	DetentLimits Native{};
	Native.min_size = MinSize.ToNative();
	Native.max_size = MaxSize.ToNative();
	Native.max_position = MaxPosition.ToNative();
	Native.max_speed = MaxSpeed.ToNative();
	Native.max_angular_speed = MaxAngularSpeed.ToNative();
	Native.min_mass = MinMass.ToNative();
	Native.max_mass = MaxMass.ToNative();
	Native.max_density = MaxDensity.ToNative();
	Native.min_gyration_radius = MinGyrationRadius.ToNative();
	Native.max_gyration_radius = MaxGyrationRadius.ToNative();
	Native.max_force = MaxForce.ToNative();
	Native.max_impulse = MaxImpulse.ToNative();
	Native.max_torque = MaxTorque.ToNative();
	Native.max_lever = MaxLever.ToNative();
	Native.max_gravity = MaxGravity.ToNative();
	Native.max_gravity_scale = MaxGravityScale.ToNative();
	Native.max_damping = MaxDamping.ToNative();
	Native.max_friction = MaxFriction.ToNative();
	Native.max_tick_rate = static_cast<uint32_t>(MaxTickRate);
	Native.max_substeps = static_cast<uint32_t>(MaxSubsteps);
	Native.max_objects = static_cast<uint32_t>(MaxObjects);
	Native.max_mesh_size = static_cast<uint32_t>(MaxMeshSize);
	Native.max_threads = static_cast<uint32_t>(MaxThreads);
	Native.max_download_bytes = static_cast<uint32_t>(MaxDownloadBytes);
	Native.max_snapshot_bytes = static_cast<uint64_t>(MaxSnapshotBytes);
	Native.max_replay_bytes = static_cast<uint64_t>(MaxReplayBytes);
	Native.max_world_data_bytes = static_cast<uint32_t>(MaxWorldDataBytes);
	Native.max_body_data_bytes = static_cast<uint32_t>(MaxBodyDataBytes);
	Native.max_ring_capacity = static_cast<uint32_t>(MaxRingCapacity);
	Native.max_players = static_cast<uint32_t>(MaxPlayers);
	Native.max_peers = static_cast<uint32_t>(MaxPeers);
	Native.max_input_size = static_cast<uint32_t>(MaxInputSize);
	Native.max_window = static_cast<uint32_t>(MaxWindow);
	Native.max_packet_size = static_cast<uint32_t>(MaxPacketSize);
	Native.max_rolling_resistance = MaxRollingResistance.ToNative();
	Native.max_sleep_time = MaxSleepTime.ToNative();
	Native.mesh_shell_thickness = MeshShellThickness.ToNative();
	Native.max_field_size = MaxFieldSize.ToNative();
	Native.max_field_strength = MaxFieldStrength.ToNative();
	Native.max_drag = MaxDrag.ToNative();
	Native.max_gust_frequency = MaxGustFrequency.ToNative();
	Native.max_magnetic_moment = MaxMagneticMoment.ToNative();
	Native.max_susceptibility = MaxSusceptibility.ToNative();
	Native.max_field_bodies = static_cast<uint32_t>(MaxFieldBodies);
	Native.max_hull_points = static_cast<uint32_t>(MaxHullPoints);
	Native.max_hull_vertices = static_cast<uint32_t>(MaxHullVertices);
	Native.max_height_field_cells = static_cast<uint32_t>(MaxHeightFieldCells);
	Native.max_materials = static_cast<uint32_t>(MaxMaterials);
	Native.max_ignored_pairs = static_cast<uint32_t>(MaxIgnoredPairs);
	Native.max_impact_time = MaxImpactTime.ToNative();
	Native.max_impact_turn = MaxImpactTurn.ToNative();
	Native.max_ignored_bodies = static_cast<uint32_t>(MaxIgnoredBodies);
	Native.max_rays = static_cast<uint32_t>(MaxRays);
	Native.max_imu_ticks = static_cast<uint32_t>(MaxImuTicks);
	Native.max_event_data_size = static_cast<uint32_t>(MaxEventDataSize);
	Native.max_replay_effect_ticks = static_cast<uint32_t>(MaxReplayEffectTicks);
	Native.max_nearby_colliders = static_cast<uint32_t>(MaxNearbyColliders);
	Native.max_joint_position = MaxJointPosition.ToNative();
	Native.max_joint_force = MaxJointForce.ToNative();
	Native.max_joint_stiffness = MaxJointStiffness.ToNative();
	Native.max_joint_ratio = MaxJointRatio.ToNative();
	Native.min_character_radius = MinCharacterRadius.ToNative();
	Native.max_character_height = MaxCharacterHeight.ToNative();
	Native.max_character_slope = MaxCharacterSlope.ToNative();
	Native.max_character_move = MaxCharacterMove.ToNative();
	Native.max_character_acceleration = MaxCharacterAcceleration.ToNative();
	Native.max_jump_grace = MaxJumpGrace.ToNative();
	Native.max_drive_ratio = MaxDriveRatio.ToNative();
	Native.max_engine_speed = MaxEngineSpeed.ToNative();
	Native.max_steer_angle = MaxSteerAngle.ToNative();
	Native.max_vehicle_setting = MaxVehicleSetting.ToNative();
	Native.min_clip_duration = MinClipDuration.ToNative();
	Native.max_clip_duration = MaxClipDuration.ToNative();
	Native.max_animation_rate = MaxAnimationRate.ToNative();
	Native.min_humanoid_height = MinHumanoidHeight.ToNative();
	Native.max_humanoid_height = MaxHumanoidHeight.ToNative();
	Native.min_humanoid_mass = MinHumanoidMass.ToNative();
	Native.max_added_inertia = MaxAddedInertia.ToNative();
	Native.max_character_hits = static_cast<uint32_t>(MaxCharacterHits);
	Native.max_wheels = static_cast<uint32_t>(MaxWheels);
	Native.max_gears = static_cast<uint32_t>(MaxGears);
	Native.max_torque_points = static_cast<uint32_t>(MaxTorquePoints);
	Native.max_bones = static_cast<uint32_t>(MaxBones);
	Native.max_clip_layers = static_cast<uint32_t>(MaxClipLayers);
	Native.max_ik_goals = static_cast<uint32_t>(MaxIkGoals);
	Native.max_keyframes = static_cast<uint32_t>(MaxKeyframes);
	return Native;
}

void FDetentLimits::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(MaxTickRate, Pin, TEXT("MaxTickRate"));
	Call.CheckCount(MaxSubsteps, Pin, TEXT("MaxSubsteps"));
	Call.CheckCount(MaxObjects, Pin, TEXT("MaxObjects"));
	Call.CheckCount(MaxMeshSize, Pin, TEXT("MaxMeshSize"));
	Call.CheckCount(MaxThreads, Pin, TEXT("MaxThreads"));
	Call.CheckCount(MaxDownloadBytes, Pin, TEXT("MaxDownloadBytes"));
	Call.CheckCount(MaxWorldDataBytes, Pin, TEXT("MaxWorldDataBytes"));
	Call.CheckCount(MaxBodyDataBytes, Pin, TEXT("MaxBodyDataBytes"));
	Call.CheckCount(MaxRingCapacity, Pin, TEXT("MaxRingCapacity"));
	Call.CheckCount(MaxPlayers, Pin, TEXT("MaxPlayers"));
	Call.CheckCount(MaxPeers, Pin, TEXT("MaxPeers"));
	Call.CheckCount(MaxInputSize, Pin, TEXT("MaxInputSize"));
	Call.CheckCount(MaxWindow, Pin, TEXT("MaxWindow"));
	Call.CheckCount(MaxPacketSize, Pin, TEXT("MaxPacketSize"));
	Call.CheckCount(MaxFieldBodies, Pin, TEXT("MaxFieldBodies"));
	Call.CheckCount(MaxHullPoints, Pin, TEXT("MaxHullPoints"));
	Call.CheckCount(MaxHullVertices, Pin, TEXT("MaxHullVertices"));
	Call.CheckCount(MaxHeightFieldCells, Pin, TEXT("MaxHeightFieldCells"));
	Call.CheckCount(MaxMaterials, Pin, TEXT("MaxMaterials"));
	Call.CheckCount(MaxIgnoredPairs, Pin, TEXT("MaxIgnoredPairs"));
	Call.CheckCount(MaxIgnoredBodies, Pin, TEXT("MaxIgnoredBodies"));
	Call.CheckCount(MaxRays, Pin, TEXT("MaxRays"));
	Call.CheckCount(MaxImuTicks, Pin, TEXT("MaxImuTicks"));
	Call.CheckCount(MaxEventDataSize, Pin, TEXT("MaxEventDataSize"));
	Call.CheckCount(MaxReplayEffectTicks, Pin, TEXT("MaxReplayEffectTicks"));
	Call.CheckCount(MaxNearbyColliders, Pin, TEXT("MaxNearbyColliders"));
	Call.CheckCount(MaxCharacterHits, Pin, TEXT("MaxCharacterHits"));
	Call.CheckCount(MaxWheels, Pin, TEXT("MaxWheels"));
	Call.CheckCount(MaxGears, Pin, TEXT("MaxGears"));
	Call.CheckCount(MaxTorquePoints, Pin, TEXT("MaxTorquePoints"));
	Call.CheckCount(MaxBones, Pin, TEXT("MaxBones"));
	Call.CheckCount(MaxClipLayers, Pin, TEXT("MaxClipLayers"));
	Call.CheckCount(MaxIkGoals, Pin, TEXT("MaxIkGoals"));
	Call.CheckCount(MaxKeyframes, Pin, TEXT("MaxKeyframes"));
}

FDetentSinCos::FDetentSinCos(const DetentSinCos& Native)
	: Sin(FDetentFix128(Native.sin))
	, Cos(FDetentFix128(Native.cos))
{
}

DetentSinCos FDetentSinCos::ToNative() const
{
	DetentSinCos Native{};
	Native.sin = Sin.ToNative();
	Native.cos = Cos.ToNative();
	return Native;
}

bool FDetentSinCos::operator==(const FDetentSinCos& Other) const
{
	return Sin == Other.Sin && Cos == Other.Cos;
}

FDetentVec3::FDetentVec3(const DetentVec3& Native)
	: X(FDetentFix128(Native.x))
	, Y(FDetentFix128(Native.y))
	, Z(FDetentFix128(Native.z))
{
}

DetentVec3 FDetentVec3::ToNative() const
{
	DetentVec3 Native{};
	Native.x = X.ToNative();
	Native.y = Y.ToNative();
	Native.z = Z.ToNative();
	return Native;
}

bool FDetentVec3::operator==(const FDetentVec3& Other) const
{
	return X == Other.X && Y == Other.Y && Z == Other.Z;
}

FDetentQuat::FDetentQuat(const DetentQuat& Native)
	: X(FDetentFix128(Native.x))
	, Y(FDetentFix128(Native.y))
	, Z(FDetentFix128(Native.z))
	, W(FDetentFix128(Native.w))
{
}

DetentQuat FDetentQuat::ToNative() const
{
	DetentQuat Native{};
	Native.x = X.ToNative();
	Native.y = Y.ToNative();
	Native.z = Z.ToNative();
	Native.w = W.ToNative();
	return Native;
}

bool FDetentQuat::operator==(const FDetentQuat& Other) const
{
	return X == Other.X && Y == Other.Y && Z == Other.Z && W == Other.W;
}

FDetentMat3::FDetentMat3(const DetentMat3& Native)
	: RowX(FDetentVec3(Native.row_x))
	, RowY(FDetentVec3(Native.row_y))
	, RowZ(FDetentVec3(Native.row_z))
{
}

DetentMat3 FDetentMat3::ToNative() const
{
	DetentMat3 Native{};
	Native.row_x = RowX.ToNative();
	Native.row_y = RowY.ToNative();
	Native.row_z = RowZ.ToNative();
	return Native;
}

bool FDetentMat3::operator==(const FDetentMat3& Other) const
{
	return RowX == Other.RowX && RowY == Other.RowY && RowZ == Other.RowZ;
}

FDetentPose::FDetentPose(const DetentPose& Native)
	: Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
{
}

DetentPose FDetentPose::ToNative() const
{
	DetentPose Native{};
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	return Native;
}

bool FDetentPose::operator==(const FDetentPose& Other) const
{
	return Position == Other.Position && Rotation == Other.Rotation;
}

FDetentRng::FDetentRng(const DetentRng& Native)
	: State(static_cast<int64>(Native.state))
	, Increment(static_cast<int64>(Native.increment))
{
}

DetentRng FDetentRng::ToNative() const
{
	DetentRng Native{};
	Native.state = static_cast<uint64_t>(State);
	Native.increment = static_cast<uint64_t>(Increment);
	return Native;
}

bool FDetentRng::operator==(const FDetentRng& Other) const
{
	return State == Other.State && Increment == Other.Increment;
}

FDetentSettings::FDetentSettings()
{
	DetentSettings Native{};
	if (DetentLibrary::Load() && detent_settings_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentSettings(Native);
	}
}

FDetentSettings::FDetentSettings(const DetentSettings& Native)
	: TickRate(static_cast<int32>(Native.tick_rate))
	, Gravity(FDetentVec3(Native.gravity))
	, Seed(static_cast<int64>(Native.seed))
	, Substeps(static_cast<int32>(Native.substeps))
	, bSleep(Native.sleep != 0)
	, SleepSpeed(FDetentFix128(Native.sleep_speed))
	, SleepTime(FDetentFix128(Native.sleep_time))
	, Solver(DetentEnumFromNative<EDetentSolverType>(Native.solver))
{
}

DetentSettings FDetentSettings::ToNative() const
{
	DetentSettings Native{};
	Native.size = sizeof Native;
	Native.tick_rate = static_cast<uint32_t>(TickRate);
	Native.gravity = Gravity.ToNative();
	Native.seed = static_cast<uint64_t>(Seed);
	Native.substeps = static_cast<uint32_t>(Substeps);
	Native.sleep = static_cast<DetentBool>(bSleep);
	Native.sleep_speed = SleepSpeed.ToNative();
	Native.sleep_time = SleepTime.ToNative();
	Native.solver = static_cast<DetentSolverType>(Solver);
	return Native;
}

void FDetentSettings::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(TickRate, Pin, TEXT("TickRate"));
	Call.CheckCount(Substeps, Pin, TEXT("Substeps"));
}

FDetentWorld::FDetentWorld(const DetentWorld& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentWorld FDetentWorld::ToNative() const
{
	DetentWorld Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentWorld::operator==(const FDetentWorld& Other) const
{
	return Bits == Other.Bits;
}

FDetentShape::FDetentShape(const DetentShape& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentShape FDetentShape::ToNative() const
{
	DetentShape Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentShape::operator==(const FDetentShape& Other) const
{
	return Bits == Other.Bits;
}

FDetentTriangle::FDetentTriangle(const DetentTriangle& Native)
	: A(static_cast<int32>(Native.a))
	, B(static_cast<int32>(Native.b))
	, C(static_cast<int32>(Native.c))
{
}

DetentTriangle FDetentTriangle::ToNative() const
{
	DetentTriangle Native{};
	Native.a = static_cast<uint32_t>(A);
	Native.b = static_cast<uint32_t>(B);
	Native.c = static_cast<uint32_t>(C);
	return Native;
}

void FDetentTriangle::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(A, Pin, TEXT("A"));
	Call.CheckCount(B, Pin, TEXT("B"));
	Call.CheckCount(C, Pin, TEXT("C"));
}

FDetentBounds::FDetentBounds(const DetentBounds& Native)
	: Min(FDetentVec3(Native.min))
	, Max(FDetentVec3(Native.max))
{
}

DetentBounds FDetentBounds::ToNative() const
{
	DetentBounds Native{};
	Native.min = Min.ToNative();
	Native.max = Max.ToNative();
	return Native;
}

FDetentBodyDef::FDetentBodyDef()
{
	DetentBodyDef Native{};
	if (DetentLibrary::Load() && detent_body_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentBodyDef(Native);
	}
}

FDetentBodyDef::FDetentBodyDef(const DetentBodyDef& Native)
	: BodyType(DetentEnumFromNative<EDetentBodyType>(Native.body_type))
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Velocity(FDetentVec3(Native.velocity))
	, AngularVelocity(FDetentVec3(Native.angular_velocity))
	, GravityScale(FDetentFix128(Native.gravity_scale))
	, LinearDamping(FDetentFix128(Native.linear_damping))
	, AngularDamping(FDetentFix128(Native.angular_damping))
	, bHasMass(Native.has_mass != 0)
	, Mass(FDetentFix128(Native.mass))
	, bHasCenterOfMass(Native.has_center_of_mass != 0)
	, CenterOfMass(FDetentVec3(Native.center_of_mass))
	, bHasInertia(Native.has_inertia != 0)
	, Inertia(FDetentMat3(Native.inertia))
	, UserData(static_cast<int64>(Native.user_data))
	, Locks(static_cast<int32>(Native.locks))
	, bGyroscopic(Native.gyroscopic != 0)
	, bHasSleepSpeed(Native.has_sleep_speed != 0)
	, SleepSpeed(FDetentFix128(Native.sleep_speed))
	, bCanSleep(Native.can_sleep != 0)
	, bContinuous(Native.continuous != 0)
{
}

DetentBodyDef FDetentBodyDef::ToNative() const
{
	DetentBodyDef Native{};
	Native.size = sizeof Native;
	Native.body_type = static_cast<DetentBodyType>(BodyType);
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.angular_velocity = AngularVelocity.ToNative();
	Native.gravity_scale = GravityScale.ToNative();
	Native.linear_damping = LinearDamping.ToNative();
	Native.angular_damping = AngularDamping.ToNative();
	Native.has_mass = static_cast<DetentBool>(bHasMass);
	Native.mass = Mass.ToNative();
	Native.has_center_of_mass = static_cast<DetentBool>(bHasCenterOfMass);
	Native.center_of_mass = CenterOfMass.ToNative();
	Native.has_inertia = static_cast<DetentBool>(bHasInertia);
	Native.inertia = Inertia.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	Native.locks = static_cast<DetentAxisLocks>(Locks);
	Native.gyroscopic = static_cast<DetentBool>(bGyroscopic);
	Native.has_sleep_speed = static_cast<DetentBool>(bHasSleepSpeed);
	Native.sleep_speed = SleepSpeed.ToNative();
	Native.can_sleep = static_cast<DetentBool>(bCanSleep);
	Native.continuous = static_cast<DetentBool>(bContinuous);
	return Native;
}

FDetentBody::FDetentBody(const DetentBody& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentBody FDetentBody::ToNative() const
{
	DetentBody Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentBody::operator==(const FDetentBody& Other) const
{
	return Bits == Other.Bits;
}

FDetentBodyState::FDetentBodyState(const DetentBodyState& Native)
	: Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Velocity(FDetentVec3(Native.velocity))
	, AngularVelocity(FDetentVec3(Native.angular_velocity))
{
}

DetentBodyState FDetentBodyState::ToNative() const
{
	DetentBodyState Native{};
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.angular_velocity = AngularVelocity.ToNative();
	return Native;
}

FDetentMassProperties::FDetentMassProperties(const DetentMassProperties& Native)
	: Mass(FDetentFix128(Native.mass))
	, CenterOfMass(FDetentVec3(Native.center_of_mass))
	, Inertia(FDetentMat3(Native.inertia))
{
}

DetentMassProperties FDetentMassProperties::ToNative() const
{
	DetentMassProperties Native{};
	Native.mass = Mass.ToNative();
	Native.center_of_mass = CenterOfMass.ToNative();
	Native.inertia = Inertia.ToNative();
	return Native;
}

FDetentCollider::FDetentCollider(const DetentCollider& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentCollider FDetentCollider::ToNative() const
{
	DetentCollider Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentCollider::operator==(const FDetentCollider& Other) const
{
	return Bits == Other.Bits;
}

FDetentColliderDef::FDetentColliderDef()
{
	DetentColliderDef Native{};
	if (DetentLibrary::Load() && detent_collider_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentColliderDef(Native);
	}
}

FDetentColliderDef::FDetentColliderDef(const DetentColliderDef& Native)
	: Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Density(FDetentFix128(Native.density))
	, Friction(FDetentFix128(Native.friction))
	, Restitution(FDetentFix128(Native.restitution))
	, UserData(static_cast<int64>(Native.user_data))
	, Layers(static_cast<int64>(Native.layers))
	, Mask(static_cast<int64>(Native.mask))
	, Group(Native.group)
	, Material(static_cast<int32>(Native.material))
	, bSensor(Native.sensor != 0)
	, bOneWay(Native.one_way != 0)
	, bPersistEvents(Native.persist_events != 0)
	, bIgnoresStatic(Native.ignores_static != 0)
{
}

DetentColliderDef FDetentColliderDef::ToNative() const
{
	DetentColliderDef Native{};
	Native.size = sizeof Native;
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.density = Density.ToNative();
	Native.friction = Friction.ToNative();
	Native.restitution = Restitution.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	Native.layers = static_cast<uint64_t>(Layers);
	Native.mask = static_cast<uint64_t>(Mask);
	Native.group = Group;
	Native.material = static_cast<uint32_t>(Material);
	Native.sensor = static_cast<DetentBool>(bSensor);
	Native.one_way = static_cast<DetentBool>(bOneWay);
	Native.persist_events = static_cast<DetentBool>(bPersistEvents);
	Native.ignores_static = static_cast<DetentBool>(bIgnoresStatic);
	return Native;
}

void FDetentColliderDef::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Material, Pin, TEXT("Material"));
}

FDetentMaterial::FDetentMaterial()
{
	DetentMaterial Native{};
	if (DetentLibrary::Load() && detent_material_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentMaterial(Native);
	}
}

FDetentMaterial::FDetentMaterial(const DetentMaterial& Native)
	: FrictionCombine(DetentEnumFromNative<EDetentCombineRule>(Native.friction_combine))
	, Friction(FDetentFix128(Native.friction))
	, bHasStaticFriction(Native.has_static_friction != 0)
	, StaticFriction(FDetentFix128(Native.static_friction))
	, Restitution(FDetentFix128(Native.restitution))
	, RollingResistance(FDetentFix128(Native.rolling_resistance))
	, bHasFrictionDirection(Native.has_friction_direction != 0)
	, FrictionDirection(FDetentVec3(Native.friction_direction))
	, DirectionalFriction(FDetentFix128(Native.directional_friction))
	, SurfaceVelocity(FDetentVec3(Native.surface_velocity))
	, RestitutionCombine(DetentEnumFromNative<EDetentCombineRule>(Native.restitution_combine))
{
}

DetentMaterial FDetentMaterial::ToNative() const
{
	DetentMaterial Native{};
	Native.size = sizeof Native;
	Native.friction_combine = static_cast<DetentCombineRule>(FrictionCombine);
	Native.friction = Friction.ToNative();
	Native.has_static_friction = static_cast<DetentBool>(bHasStaticFriction);
	Native.static_friction = StaticFriction.ToNative();
	Native.restitution = Restitution.ToNative();
	Native.rolling_resistance = RollingResistance.ToNative();
	Native.has_friction_direction = static_cast<DetentBool>(bHasFrictionDirection);
	Native.friction_direction = FrictionDirection.ToNative();
	Native.directional_friction = DirectionalFriction.ToNative();
	Native.surface_velocity = SurfaceVelocity.ToNative();
	Native.restitution_combine = static_cast<DetentCombineRule>(RestitutionCombine);
	return Native;
}

FDetentMaterialPair::FDetentMaterialPair()
{
	DetentMaterialPair Native{};
	if (DetentLibrary::Load() && detent_material_pair_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentMaterialPair(Native);
	}
}

FDetentMaterialPair::FDetentMaterialPair(const DetentMaterialPair& Native)
	: Friction(FDetentFix128(Native.friction))
	, bHasStaticFriction(Native.has_static_friction != 0)
	, StaticFriction(FDetentFix128(Native.static_friction))
	, Restitution(FDetentFix128(Native.restitution))
	, RollingResistance(FDetentFix128(Native.rolling_resistance))
{
}

DetentMaterialPair FDetentMaterialPair::ToNative() const
{
	DetentMaterialPair Native{};
	Native.size = sizeof Native;
	Native.friction = Friction.ToNative();
	Native.has_static_friction = static_cast<DetentBool>(bHasStaticFriction);
	Native.static_friction = StaticFriction.ToNative();
	Native.restitution = Restitution.ToNative();
	Native.rolling_resistance = RollingResistance.ToNative();
	return Native;
}

FDetentMaterialNumbers::FDetentMaterialNumbers(const DetentMaterialNumbers& Native)
	: First(static_cast<int32>(Native.first))
	, Second(static_cast<int32>(Native.second))
{
}

DetentMaterialNumbers FDetentMaterialNumbers::ToNative() const
{
	DetentMaterialNumbers Native{};
	Native.first = static_cast<uint32_t>(First);
	Native.second = static_cast<uint32_t>(Second);
	return Native;
}

void FDetentMaterialNumbers::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(First, Pin, TEXT("First"));
	Call.CheckCount(Second, Pin, TEXT("Second"));
}

FDetentJoint::FDetentJoint(const DetentJoint& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentJoint FDetentJoint::ToNative() const
{
	DetentJoint Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentJoint::operator==(const FDetentJoint& Other) const
{
	return Bits == Other.Bits;
}

FDetentEvent::FDetentEvent(const DetentEvent& Native)
	: EventType(DetentEnumFromNative<EDetentEventType>(Native.event_type))
	, KindA(DetentEnumFromNative<EDetentObjectKind>(Native.kind_a))
	, KindB(DetentEnumFromNative<EDetentObjectKind>(Native.kind_b))
	, BodyA(FDetentBody(Native.body_a))
	, BodyB(FDetentBody(Native.body_b))
	, ColliderA(FDetentCollider(Native.collider_a))
	, ColliderB(FDetentCollider(Native.collider_b))
	, PartA(static_cast<int32>(Native.part_a))
	, PartB(static_cast<int32>(Native.part_b))
	, MaterialA(static_cast<int32>(Native.material_a))
	, MaterialB(static_cast<int32>(Native.material_b))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, Impulse(FDetentFix128(Native.impulse))
	, ClosingSpeed(FDetentFix128(Native.closing_speed))
	, SlidingSpeed(FDetentFix128(Native.sliding_speed))
	, Joint(FDetentJoint(Native.joint))
	, UserDataA(static_cast<int64>(Native.user_data_a))
	, UserDataB(static_cast<int64>(Native.user_data_b))
{
}

DetentEvent FDetentEvent::ToNative() const
{
	DetentEvent Native{};
	Native.event_type = static_cast<DetentEventType>(EventType);
	Native.kind_a = static_cast<DetentObjectKind>(KindA);
	Native.kind_b = static_cast<DetentObjectKind>(KindB);
	Native.body_a = BodyA.ToNative();
	Native.body_b = BodyB.ToNative();
	Native.collider_a = ColliderA.ToNative();
	Native.collider_b = ColliderB.ToNative();
	Native.part_a = static_cast<uint32_t>(PartA);
	Native.part_b = static_cast<uint32_t>(PartB);
	Native.material_a = static_cast<uint32_t>(MaterialA);
	Native.material_b = static_cast<uint32_t>(MaterialB);
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.impulse = Impulse.ToNative();
	Native.closing_speed = ClosingSpeed.ToNative();
	Native.sliding_speed = SlidingSpeed.ToNative();
	Native.joint = Joint.ToNative();
	Native.user_data_a = static_cast<uint64_t>(UserDataA);
	Native.user_data_b = static_cast<uint64_t>(UserDataB);
	return Native;
}

void FDetentEvent::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(PartA, Pin, TEXT("PartA"));
	Call.CheckCount(PartB, Pin, TEXT("PartB"));
	Call.CheckCount(MaterialA, Pin, TEXT("MaterialA"));
	Call.CheckCount(MaterialB, Pin, TEXT("MaterialB"));
}

FDetentContact::FDetentContact(const DetentContact& Native)
	: KindA(DetentEnumFromNative<EDetentObjectKind>(Native.kind_a))
	, KindB(DetentEnumFromNative<EDetentObjectKind>(Native.kind_b))
	, BodyA(FDetentBody(Native.body_a))
	, BodyB(FDetentBody(Native.body_b))
	, ColliderA(FDetentCollider(Native.collider_a))
	, ColliderB(FDetentCollider(Native.collider_b))
	, PartA(static_cast<int32>(Native.part_a))
	, PartB(static_cast<int32>(Native.part_b))
	, MaterialA(static_cast<int32>(Native.material_a))
	, MaterialB(static_cast<int32>(Native.material_b))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, Separation(FDetentFix128(Native.separation))
	, Force(FDetentVec3(Native.force))
	, PointCount(static_cast<int32>(Native.point_count))
	, Point0(FDetentVec3(Native.point_0))
	, Point1(FDetentVec3(Native.point_1))
	, Point2(FDetentVec3(Native.point_2))
	, Point3(FDetentVec3(Native.point_3))
{
}

DetentContact FDetentContact::ToNative() const
{
	DetentContact Native{};
	Native.kind_a = static_cast<DetentObjectKind>(KindA);
	Native.kind_b = static_cast<DetentObjectKind>(KindB);
	Native.body_a = BodyA.ToNative();
	Native.body_b = BodyB.ToNative();
	Native.collider_a = ColliderA.ToNative();
	Native.collider_b = ColliderB.ToNative();
	Native.part_a = static_cast<uint32_t>(PartA);
	Native.part_b = static_cast<uint32_t>(PartB);
	Native.material_a = static_cast<uint32_t>(MaterialA);
	Native.material_b = static_cast<uint32_t>(MaterialB);
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.separation = Separation.ToNative();
	Native.force = Force.ToNative();
	Native.point_count = static_cast<uint32_t>(PointCount);
	Native.point_0 = Point0.ToNative();
	Native.point_1 = Point1.ToNative();
	Native.point_2 = Point2.ToNative();
	Native.point_3 = Point3.ToNative();
	return Native;
}

void FDetentContact::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(PartA, Pin, TEXT("PartA"));
	Call.CheckCount(PartB, Pin, TEXT("PartB"));
	Call.CheckCount(MaterialA, Pin, TEXT("MaterialA"));
	Call.CheckCount(MaterialB, Pin, TEXT("MaterialB"));
	Call.CheckCount(PointCount, Pin, TEXT("PointCount"));
}

FDetentStepPause::FDetentStepPause(const DetentStepPause& Native)
	: Phase(DetentEnumFromNative<EDetentStepPhase>(Native.phase))
	, Substep(static_cast<int32>(Native.substep))
{
}

DetentStepPause FDetentStepPause::ToNative() const
{
	DetentStepPause Native{};
	Native.phase = static_cast<DetentStepPhase>(Phase);
	Native.substep = static_cast<uint32_t>(Substep);
	return Native;
}

void FDetentStepPause::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Substep, Pin, TEXT("Substep"));
}

FDetentStepContact::FDetentStepContact(const DetentStepContact& Native)
	: KindA(DetentEnumFromNative<EDetentObjectKind>(Native.kind_a))
	, KindB(DetentEnumFromNative<EDetentObjectKind>(Native.kind_b))
	, BodyA(FDetentBody(Native.body_a))
	, BodyB(FDetentBody(Native.body_b))
	, ColliderA(FDetentCollider(Native.collider_a))
	, ColliderB(FDetentCollider(Native.collider_b))
	, PartA(static_cast<int32>(Native.part_a))
	, PartB(static_cast<int32>(Native.part_b))
	, MaterialA(static_cast<int32>(Native.material_a))
	, MaterialB(static_cast<int32>(Native.material_b))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, Separation(FDetentFix128(Native.separation))
	, RelativeVelocity(FDetentVec3(Native.relative_velocity))
	, Patch(static_cast<int32>(Native.patch))
	, bEnabled(Native.enabled != 0)
	, Friction(FDetentFix128(Native.friction))
	, StaticFriction(FDetentFix128(Native.static_friction))
	, Restitution(FDetentFix128(Native.restitution))
	, RollingResistance(FDetentFix128(Native.rolling_resistance))
	, SurfaceVelocity(FDetentVec3(Native.surface_velocity))
{
}

DetentStepContact FDetentStepContact::ToNative() const
{
	DetentStepContact Native{};
	Native.kind_a = static_cast<DetentObjectKind>(KindA);
	Native.kind_b = static_cast<DetentObjectKind>(KindB);
	Native.body_a = BodyA.ToNative();
	Native.body_b = BodyB.ToNative();
	Native.collider_a = ColliderA.ToNative();
	Native.collider_b = ColliderB.ToNative();
	Native.part_a = static_cast<uint32_t>(PartA);
	Native.part_b = static_cast<uint32_t>(PartB);
	Native.material_a = static_cast<uint32_t>(MaterialA);
	Native.material_b = static_cast<uint32_t>(MaterialB);
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.separation = Separation.ToNative();
	Native.relative_velocity = RelativeVelocity.ToNative();
	Native.patch = static_cast<uint32_t>(Patch);
	Native.enabled = static_cast<DetentBool>(bEnabled);
	Native.friction = Friction.ToNative();
	Native.static_friction = StaticFriction.ToNative();
	Native.restitution = Restitution.ToNative();
	Native.rolling_resistance = RollingResistance.ToNative();
	Native.surface_velocity = SurfaceVelocity.ToNative();
	return Native;
}

void FDetentStepContact::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(PartA, Pin, TEXT("PartA"));
	Call.CheckCount(PartB, Pin, TEXT("PartB"));
	Call.CheckCount(MaterialA, Pin, TEXT("MaterialA"));
	Call.CheckCount(MaterialB, Pin, TEXT("MaterialB"));
	Call.CheckCount(Patch, Pin, TEXT("Patch"));
}

FDetentFieldDef::FDetentFieldDef()
{
	DetentFieldDef Native{};
	if (DetentLibrary::Load() && detent_field_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentFieldDef(Native);
	}
}

FDetentFieldDef::FDetentFieldDef(const DetentFieldDef& Native)
	: FieldType(DetentEnumFromNative<EDetentFieldType>(Native.field_type))
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Mode(DetentEnumFromNative<EDetentFieldMode>(Native.mode))
	, Falloff(DetentEnumFromNative<EDetentFalloff>(Native.falloff))
	, Vector(FDetentVec3(Native.vector))
	, Strength(FDetentFix128(Native.strength))
	, Radius(FDetentFix128(Native.radius))
	, CoreRadius(FDetentFix128(Native.core_radius))
	, Pull(FDetentFix128(Native.pull))
	, Lift(FDetentFix128(Native.lift))
	, LinearDrag(FDetentFix128(Native.linear_drag))
	, QuadraticDrag(FDetentFix128(Native.quadratic_drag))
	, AngularDrag(FDetentFix128(Native.angular_drag))
	, Velocity(FDetentVec3(Native.velocity))
	, AirDensity(FDetentFix128(Native.air_density))
	, DragCoefficient(FDetentFix128(Native.drag_coefficient))
	, Gust(FDetentFix128(Native.gust))
	, GustFrequency(FDetentFix128(Native.gust_frequency))
	, SurfaceHeight(FDetentFix128(Native.surface_height))
	, FluidDensity(FDetentFix128(Native.fluid_density))
	, FluidLinearDrag(FDetentFix128(Native.fluid_linear_drag))
	, FluidAngularDrag(FDetentFix128(Native.fluid_angular_drag))
	, Moment(FDetentVec3(Native.moment))
	, BodyMoment(FDetentVec3(Native.body_moment))
	, Susceptibility(FDetentFix128(Native.susceptibility))
	, Region(DetentEnumFromNative<EDetentFieldRegion>(Native.region))
	, bEnabled(Native.enabled != 0)
	, RegionRadius(FDetentFix128(Native.region_radius))
	, RegionHalfHeight(FDetentFix128(Native.region_half_height))
	, RegionHalfExtents(FDetentVec3(Native.region_half_extents))
	, Mask(static_cast<int64>(Native.mask))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentFieldDef FDetentFieldDef::ToNative() const
{
	DetentFieldDef Native{};
	Native.size = sizeof Native;
	Native.field_type = static_cast<DetentFieldType>(FieldType);
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.mode = static_cast<DetentFieldMode>(Mode);
	Native.falloff = static_cast<DetentFalloff>(Falloff);
	Native.vector = Vector.ToNative();
	Native.strength = Strength.ToNative();
	Native.radius = Radius.ToNative();
	Native.core_radius = CoreRadius.ToNative();
	Native.pull = Pull.ToNative();
	Native.lift = Lift.ToNative();
	Native.linear_drag = LinearDrag.ToNative();
	Native.quadratic_drag = QuadraticDrag.ToNative();
	Native.angular_drag = AngularDrag.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.air_density = AirDensity.ToNative();
	Native.drag_coefficient = DragCoefficient.ToNative();
	Native.gust = Gust.ToNative();
	Native.gust_frequency = GustFrequency.ToNative();
	Native.surface_height = SurfaceHeight.ToNative();
	Native.fluid_density = FluidDensity.ToNative();
	Native.fluid_linear_drag = FluidLinearDrag.ToNative();
	Native.fluid_angular_drag = FluidAngularDrag.ToNative();
	Native.moment = Moment.ToNative();
	Native.body_moment = BodyMoment.ToNative();
	Native.susceptibility = Susceptibility.ToNative();
	Native.region = static_cast<DetentFieldRegion>(Region);
	Native.enabled = static_cast<DetentBool>(bEnabled);
	Native.region_radius = RegionRadius.ToNative();
	Native.region_half_height = RegionHalfHeight.ToNative();
	Native.region_half_extents = RegionHalfExtents.ToNative();
	Native.mask = static_cast<uint64_t>(Mask);
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

FDetentField::FDetentField(const DetentField& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentField FDetentField::ToNative() const
{
	DetentField Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentField::operator==(const FDetentField& Other) const
{
	return Bits == Other.Bits;
}

FDetentSpring::FDetentSpring(const DetentSpring& Native)
	: Stiffness(FDetentFix128(Native.stiffness))
	, Damping(FDetentFix128(Native.damping))
	, bPerMass(Native.per_mass != 0)
{
}

DetentSpring FDetentSpring::ToNative() const
{
	DetentSpring Native{};
	Native.stiffness = Stiffness.ToNative();
	Native.damping = Damping.ToNative();
	Native.per_mass = static_cast<DetentBool>(bPerMass);
	return Native;
}

FDetentJointLimits::FDetentJointLimits(const DetentJointLimits& Native)
	: Low(FDetentFix128(Native.low))
	, High(FDetentFix128(Native.high))
	, Spring(FDetentSpring(Native.spring))
	, bIsSoft(Native.is_soft != 0)
{
}

DetentJointLimits FDetentJointLimits::ToNative() const
{
	DetentJointLimits Native{};
	Native.low = Low.ToNative();
	Native.high = High.ToNative();
	Native.spring = Spring.ToNative();
	Native.is_soft = static_cast<DetentBool>(bIsSoft);
	return Native;
}

FDetentSwingLimits::FDetentSwingLimits(const DetentSwingLimits& Native)
	: AngleY(FDetentFix128(Native.angle_y))
	, AngleZ(FDetentFix128(Native.angle_z))
	, Spring(FDetentSpring(Native.spring))
	, bIsSoft(Native.is_soft != 0)
{
}

DetentSwingLimits FDetentSwingLimits::ToNative() const
{
	DetentSwingLimits Native{};
	Native.angle_y = AngleY.ToNative();
	Native.angle_z = AngleZ.ToNative();
	Native.spring = Spring.ToNative();
	Native.is_soft = static_cast<DetentBool>(bIsSoft);
	return Native;
}

FDetentMotor::FDetentMotor(const DetentMotor& Native)
	: Mode(DetentEnumFromNative<EDetentMotorMode>(Native.mode))
	, Force(FDetentFix128(Native.force))
	, Velocity(FDetentFix128(Native.velocity))
	, Position(FDetentFix128(Native.position))
	, Spring(FDetentSpring(Native.spring))
	, MaxForce(FDetentFix128(Native.max_force))
{
}

DetentMotor FDetentMotor::ToNative() const
{
	DetentMotor Native{};
	Native.mode = static_cast<DetentMotorMode>(Mode);
	Native.force = Force.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.position = Position.ToNative();
	Native.spring = Spring.ToNative();
	Native.max_force = MaxForce.ToNative();
	return Native;
}

FDetentRotationMotor::FDetentRotationMotor(const DetentRotationMotor& Native)
	: Mode(DetentEnumFromNative<EDetentMotorMode>(Native.mode))
	, Torque(FDetentVec3(Native.torque))
	, Velocity(FDetentVec3(Native.velocity))
	, Rotation(FDetentQuat(Native.rotation))
	, Spring(FDetentSpring(Native.spring))
	, MaxTorque(FDetentFix128(Native.max_torque))
{
}

DetentRotationMotor FDetentRotationMotor::ToNative() const
{
	DetentRotationMotor Native{};
	Native.mode = static_cast<DetentMotorMode>(Mode);
	Native.torque = Torque.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.spring = Spring.ToNative();
	Native.max_torque = MaxTorque.ToNative();
	return Native;
}

FDetentJointAxis::FDetentJointAxis(const DetentJointAxis& Native)
	: Limits(FDetentJointLimits(Native.limits))
	, Motor(FDetentMotor(Native.motor))
	, bIsLocked(Native.is_locked != 0)
	, bIsLimited(Native.is_limited != 0)
{
}

DetentJointAxis FDetentJointAxis::ToNative() const
{
	DetentJointAxis Native{};
	Native.limits = Limits.ToNative();
	Native.motor = Motor.ToNative();
	Native.is_locked = static_cast<DetentBool>(bIsLocked);
	Native.is_limited = static_cast<DetentBool>(bIsLimited);
	return Native;
}

FDetentJointDef::FDetentJointDef()
{
	DetentJointDef Native{};
	if (DetentLibrary::Load() && detent_joint_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentJointDef(Native);
	}
}

FDetentJointDef::FDetentJointDef(const DetentJointDef& Native)
	: JointType(DetentEnumFromNative<EDetentJointType>(Native.joint_type))
	, bEnabled(Native.enabled != 0)
	, bCollideConnected(Native.collide_connected != 0)
	, BodyA(FDetentBody(Native.body_a))
	, BodyB(FDetentBody(Native.body_b))
	, AnchorA(FDetentVec3(Native.anchor_a))
	, AnchorB(FDetentVec3(Native.anchor_b))
	, AxisA(FDetentVec3(Native.axis_a))
	, AxisB(FDetentVec3(Native.axis_b))
	, SecondaryAxis(FDetentVec3(Native.secondary_axis))
	, bHasRest(Native.has_rest != 0)
	, Rest(FDetentPose(Native.rest))
	, bHasLength(Native.has_length != 0)
	, Length(FDetentFix128(Native.length))
	, Ratio(FDetentFix128(Native.ratio))
	, GroundAnchorA(FDetentVec3(Native.ground_anchor_a))
	, GroundAnchorB(FDetentVec3(Native.ground_anchor_b))
	, bHasLimits(Native.has_limits != 0)
	, Limits(FDetentJointLimits(Native.limits))
	, bHasSwingLimits(Native.has_swing_limits != 0)
	, SwingLimits(FDetentSwingLimits(Native.swing_limits))
	, Motor(FDetentMotor(Native.motor))
	, RotationMotor(FDetentRotationMotor(Native.rotation_motor))
	, Spring(FDetentSpring(Native.spring))
	, MaxForce(FDetentFix128(Native.max_force))
	, LinearX(FDetentJointAxis(Native.linear_x))
	, LinearY(FDetentJointAxis(Native.linear_y))
	, LinearZ(FDetentJointAxis(Native.linear_z))
	, AngularX(FDetentJointAxis(Native.angular_x))
	, AngularY(FDetentJointAxis(Native.angular_y))
	, AngularZ(FDetentJointAxis(Native.angular_z))
	, bHasBreakForce(Native.has_break_force != 0)
	, BreakForce(FDetentFix128(Native.break_force))
	, bHasBreakTorque(Native.has_break_torque != 0)
	, BreakTorque(FDetentFix128(Native.break_torque))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentJointDef FDetentJointDef::ToNative() const
{
	DetentJointDef Native{};
	Native.size = sizeof Native;
	Native.joint_type = static_cast<DetentJointType>(JointType);
	Native.enabled = static_cast<DetentBool>(bEnabled);
	Native.collide_connected = static_cast<DetentBool>(bCollideConnected);
	Native.body_a = BodyA.ToNative();
	Native.body_b = BodyB.ToNative();
	Native.anchor_a = AnchorA.ToNative();
	Native.anchor_b = AnchorB.ToNative();
	Native.axis_a = AxisA.ToNative();
	Native.axis_b = AxisB.ToNative();
	Native.secondary_axis = SecondaryAxis.ToNative();
	Native.has_rest = static_cast<DetentBool>(bHasRest);
	Native.rest = Rest.ToNative();
	Native.has_length = static_cast<DetentBool>(bHasLength);
	Native.length = Length.ToNative();
	Native.ratio = Ratio.ToNative();
	Native.ground_anchor_a = GroundAnchorA.ToNative();
	Native.ground_anchor_b = GroundAnchorB.ToNative();
	Native.has_limits = static_cast<DetentBool>(bHasLimits);
	Native.limits = Limits.ToNative();
	Native.has_swing_limits = static_cast<DetentBool>(bHasSwingLimits);
	Native.swing_limits = SwingLimits.ToNative();
	Native.motor = Motor.ToNative();
	Native.rotation_motor = RotationMotor.ToNative();
	Native.spring = Spring.ToNative();
	Native.max_force = MaxForce.ToNative();
	Native.linear_x = LinearX.ToNative();
	Native.linear_y = LinearY.ToNative();
	Native.linear_z = LinearZ.ToNative();
	Native.angular_x = AngularX.ToNative();
	Native.angular_y = AngularY.ToNative();
	Native.angular_z = AngularZ.ToNative();
	Native.has_break_force = static_cast<DetentBool>(bHasBreakForce);
	Native.break_force = BreakForce.ToNative();
	Native.has_break_torque = static_cast<DetentBool>(bHasBreakTorque);
	Native.break_torque = BreakTorque.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

FDetentJointState::FDetentJointState(const DetentJointState& Native)
	: Position(FDetentFix128(Native.position))
	, Speed(FDetentFix128(Native.speed))
	, Travel(FDetentVec3(Native.travel))
	, Velocity(FDetentVec3(Native.velocity))
	, Angles(FDetentVec3(Native.angles))
	, AngularVelocity(FDetentVec3(Native.angular_velocity))
	, Rotation(FDetentQuat(Native.rotation))
	, Force(FDetentVec3(Native.force))
	, Torque(FDetentVec3(Native.torque))
	, MotorForce(FDetentFix128(Native.motor_force))
{
}

DetentJointState FDetentJointState::ToNative() const
{
	DetentJointState Native{};
	Native.position = Position.ToNative();
	Native.speed = Speed.ToNative();
	Native.travel = Travel.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.angles = Angles.ToNative();
	Native.angular_velocity = AngularVelocity.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.force = Force.ToNative();
	Native.torque = Torque.ToNative();
	Native.motor_force = MotorForce.ToNative();
	return Native;
}

FDetentCharacterDef::FDetentCharacterDef()
{
	DetentCharacterDef Native{};
	if (DetentLibrary::Load() && detent_character_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentCharacterDef(Native);
	}
}

FDetentCharacterDef::FDetentCharacterDef(const DetentCharacterDef& Native)
	: Control(DetentEnumFromNative<EDetentCharacterControl>(Native.control))
	, Group(Native.group)
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Velocity(FDetentVec3(Native.velocity))
	, Radius(FDetentFix128(Native.radius))
	, Height(FDetentFix128(Native.height))
	, CrouchHeight(FDetentFix128(Native.crouch_height))
	, StepHeight(FDetentFix128(Native.step_height))
	, SnapDistance(FDetentFix128(Native.snap_distance))
	, MaxSlope(FDetentFix128(Native.max_slope))
	, Mass(FDetentFix128(Native.mass))
	, MaxPushForce(FDetentFix128(Native.max_push_force))
	, Speed(FDetentFix128(Native.speed))
	, CrouchSpeed(FDetentFix128(Native.crouch_speed))
	, Acceleration(FDetentFix128(Native.acceleration))
	, AirAcceleration(FDetentFix128(Native.air_acceleration))
	, JumpSpeed(FDetentFix128(Native.jump_speed))
	, bHasGravity(Native.has_gravity != 0)
	, Gravity(FDetentFix128(Native.gravity))
	, MaxFallSpeed(FDetentFix128(Native.max_fall_speed))
	, CoyoteTime(FDetentFix128(Native.coyote_time))
	, JumpBufferTime(FDetentFix128(Native.jump_buffer_time))
	, Layers(static_cast<int64>(Native.layers))
	, Mask(static_cast<int64>(Native.mask))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentCharacterDef FDetentCharacterDef::ToNative() const
{
	DetentCharacterDef Native{};
	Native.size = sizeof Native;
	Native.control = static_cast<DetentCharacterControl>(Control);
	Native.group = Group;
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.radius = Radius.ToNative();
	Native.height = Height.ToNative();
	Native.crouch_height = CrouchHeight.ToNative();
	Native.step_height = StepHeight.ToNative();
	Native.snap_distance = SnapDistance.ToNative();
	Native.max_slope = MaxSlope.ToNative();
	Native.mass = Mass.ToNative();
	Native.max_push_force = MaxPushForce.ToNative();
	Native.speed = Speed.ToNative();
	Native.crouch_speed = CrouchSpeed.ToNative();
	Native.acceleration = Acceleration.ToNative();
	Native.air_acceleration = AirAcceleration.ToNative();
	Native.jump_speed = JumpSpeed.ToNative();
	Native.has_gravity = static_cast<DetentBool>(bHasGravity);
	Native.gravity = Gravity.ToNative();
	Native.max_fall_speed = MaxFallSpeed.ToNative();
	Native.coyote_time = CoyoteTime.ToNative();
	Native.jump_buffer_time = JumpBufferTime.ToNative();
	Native.layers = static_cast<uint64_t>(Layers);
	Native.mask = static_cast<uint64_t>(Mask);
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

FDetentCharacterInput::FDetentCharacterInput()
{
	DetentCharacterInput Native{};
	if (DetentLibrary::Load() && detent_character_input_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentCharacterInput(Native);
	}
}

FDetentCharacterInput::FDetentCharacterInput(const DetentCharacterInput& Native)
	: bJump(Native.jump != 0)
	, bCrouch(Native.crouch != 0)
	, Movement(FDetentVec3(Native.movement))
{
}

DetentCharacterInput FDetentCharacterInput::ToNative() const
{
	DetentCharacterInput Native{};
	Native.size = sizeof Native;
	Native.jump = static_cast<DetentBool>(bJump);
	Native.crouch = static_cast<DetentBool>(bCrouch);
	Native.movement = Movement.ToNative();
	return Native;
}

FDetentCharacterState::FDetentCharacterState(const DetentCharacterState& Native)
	: GroundState(DetentEnumFromNative<EDetentGroundState>(Native.ground_state))
	, GroundPart(static_cast<int32>(Native.ground_part))
	, GroundMaterial(static_cast<int32>(Native.ground_material))
	, bCrouching(Native.crouching != 0)
	, bJumped(Native.jumped != 0)
	, bHitWall(Native.hit_wall != 0)
	, bHitCeiling(Native.hit_ceiling != 0)
	, bCrushed(Native.crushed != 0)
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Velocity(FDetentVec3(Native.velocity))
	, GroundBody(FDetentBody(Native.ground_body))
	, GroundCollider(FDetentCollider(Native.ground_collider))
	, GroundPoint(FDetentVec3(Native.ground_point))
	, GroundNormal(FDetentVec3(Native.ground_normal))
	, GroundVelocity(FDetentVec3(Native.ground_velocity))
	, GroundTurn(FDetentFix128(Native.ground_turn))
{
}

DetentCharacterState FDetentCharacterState::ToNative() const
{
	DetentCharacterState Native{};
	Native.ground_state = static_cast<DetentGroundState>(GroundState);
	Native.ground_part = static_cast<uint32_t>(GroundPart);
	Native.ground_material = static_cast<uint32_t>(GroundMaterial);
	Native.crouching = static_cast<DetentBool>(bCrouching);
	Native.jumped = static_cast<DetentBool>(bJumped);
	Native.hit_wall = static_cast<DetentBool>(bHitWall);
	Native.hit_ceiling = static_cast<DetentBool>(bHitCeiling);
	Native.crushed = static_cast<DetentBool>(bCrushed);
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.ground_body = GroundBody.ToNative();
	Native.ground_collider = GroundCollider.ToNative();
	Native.ground_point = GroundPoint.ToNative();
	Native.ground_normal = GroundNormal.ToNative();
	Native.ground_velocity = GroundVelocity.ToNative();
	Native.ground_turn = GroundTurn.ToNative();
	return Native;
}

void FDetentCharacterState::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(GroundPart, Pin, TEXT("GroundPart"));
	Call.CheckCount(GroundMaterial, Pin, TEXT("GroundMaterial"));
}

FDetentCharacterMove::FDetentCharacterMove(const DetentCharacterMove& Native)
	: GroundState(DetentEnumFromNative<EDetentGroundState>(Native.ground_state))
	, bHitWall(Native.hit_wall != 0)
	, bHitCeiling(Native.hit_ceiling != 0)
	, Displacement(FDetentVec3(Native.displacement))
{
}

DetentCharacterMove FDetentCharacterMove::ToNative() const
{
	DetentCharacterMove Native{};
	Native.ground_state = static_cast<DetentGroundState>(GroundState);
	Native.hit_wall = static_cast<DetentBool>(bHitWall);
	Native.hit_ceiling = static_cast<DetentBool>(bHitCeiling);
	Native.displacement = Displacement.ToNative();
	return Native;
}

FDetentCharacter::FDetentCharacter(const DetentCharacter& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentCharacter FDetentCharacter::ToNative() const
{
	DetentCharacter Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentCharacter::operator==(const FDetentCharacter& Other) const
{
	return Bits == Other.Bits;
}

FDetentWheelDef::FDetentWheelDef()
{
	DetentWheelDef Native{};
	if (DetentLibrary::Load() && detent_wheel_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentWheelDef(Native);
	}
}

FDetentWheelDef::FDetentWheelDef(const DetentWheelDef& Native)
	: Position(FDetentVec3(Native.position))
	, Radius(FDetentFix128(Native.radius))
	, Travel(FDetentFix128(Native.travel))
	, Stiffness(FDetentFix128(Native.stiffness))
	, Damping(FDetentFix128(Native.damping))
	, Inertia(FDetentFix128(Native.inertia))
	, MaxSteerAngle(FDetentFix128(Native.max_steer_angle))
	, BrakeTorque(FDetentFix128(Native.brake_torque))
	, HandbrakeTorque(FDetentFix128(Native.handbrake_torque))
	, Grip(FDetentFix128(Native.grip))
	, SlidingGrip(FDetentFix128(Native.sliding_grip))
	, PeakSlip(FDetentFix128(Native.peak_slip))
	, RollingResistance(FDetentFix128(Native.rolling_resistance))
{
}

DetentWheelDef FDetentWheelDef::ToNative() const
{
	DetentWheelDef Native{};
	Native.size = sizeof Native;
	Native.position = Position.ToNative();
	Native.radius = Radius.ToNative();
	Native.travel = Travel.ToNative();
	Native.stiffness = Stiffness.ToNative();
	Native.damping = Damping.ToNative();
	Native.inertia = Inertia.ToNative();
	Native.max_steer_angle = MaxSteerAngle.ToNative();
	Native.brake_torque = BrakeTorque.ToNative();
	Native.handbrake_torque = HandbrakeTorque.ToNative();
	Native.grip = Grip.ToNative();
	Native.sliding_grip = SlidingGrip.ToNative();
	Native.peak_slip = PeakSlip.ToNative();
	Native.rolling_resistance = RollingResistance.ToNative();
	return Native;
}

FDetentAxleDef::FDetentAxleDef()
{
	DetentAxleDef Native{};
	if (DetentLibrary::Load() && detent_axle_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentAxleDef(Native);
	}
}

FDetentAxleDef::FDetentAxleDef(const DetentAxleDef& Native)
	: WheelA(static_cast<int32>(Native.wheel_a))
	, WheelB(static_cast<int32>(Native.wheel_b))
	, AntiRoll(FDetentFix128(Native.anti_roll))
	, Drive(FDetentFix128(Native.drive))
	, LimitedSlip(FDetentFix128(Native.limited_slip))
{
}

DetentAxleDef FDetentAxleDef::ToNative() const
{
	DetentAxleDef Native{};
	Native.size = sizeof Native;
	Native.wheel_a = static_cast<uint32_t>(WheelA);
	Native.wheel_b = static_cast<uint32_t>(WheelB);
	Native.anti_roll = AntiRoll.ToNative();
	Native.drive = Drive.ToNative();
	Native.limited_slip = LimitedSlip.ToNative();
	return Native;
}

void FDetentAxleDef::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(WheelA, Pin, TEXT("WheelA"));
	Call.CheckCount(WheelB, Pin, TEXT("WheelB"));
}

FDetentTorquePoint::FDetentTorquePoint(const DetentTorquePoint& Native)
	: Speed(FDetentFix128(Native.speed))
	, Torque(FDetentFix128(Native.torque))
{
}

DetentTorquePoint FDetentTorquePoint::ToNative() const
{
	DetentTorquePoint Native{};
	Native.speed = Speed.ToNative();
	Native.torque = Torque.ToNative();
	return Native;
}

FDetentVehicleDef::FDetentVehicleDef()
{
	DetentVehicleDef Native{};
	if (DetentLibrary::Load() && detent_vehicle_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentVehicleDef(Native);
	}
}

FDetentVehicleDef::FDetentVehicleDef(const DetentVehicleDef& Native)
	: Cast(DetentEnumFromNative<EDetentWheelCast>(Native.cast))
	, bAntiLock(Native.anti_lock != 0)
	, bTractionControl(Native.traction_control != 0)
	, bStabilityControl(Native.stability_control != 0)
	, bAutomatic(Native.automatic != 0)
	, Chassis(FDetentBody(Native.chassis))
	, Forward(FDetentVec3(Native.forward))
	, Up(FDetentVec3(Native.up))
	, Mask(static_cast<int64>(Native.mask))
	, MaxSlope(FDetentFix128(Native.max_slope))
	, MinGroundMass(FDetentFix128(Native.min_ground_mass))
	, Ackermann(FDetentFix128(Native.ackermann))
	, SteeringRate(FDetentFix128(Native.steering_rate))
	, SteeringFadeSpeed(FDetentFix128(Native.steering_fade_speed))
	, WeightTransfer(FDetentFix128(Native.weight_transfer))
	, Drag(FDetentFix128(Native.drag))
	, Downforce(FDetentFix128(Native.downforce))
	, IdleSpeed(FDetentFix128(Native.idle_speed))
	, MaxEngineSpeed(FDetentFix128(Native.max_engine_speed))
	, EngineInertia(FDetentFix128(Native.engine_inertia))
	, EngineBraking(FDetentFix128(Native.engine_braking))
	, ReverseRatio(FDetentFix128(Native.reverse_ratio))
	, FinalDrive(FDetentFix128(Native.final_drive))
	, ShiftUpSpeed(FDetentFix128(Native.shift_up_speed))
	, ShiftDownSpeed(FDetentFix128(Native.shift_down_speed))
	, ShiftTime(FDetentFix128(Native.shift_time))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentVehicleDef FDetentVehicleDef::ToNative() const
{
	DetentVehicleDef Native{};
	Native.size = sizeof Native;
	Native.cast = static_cast<DetentWheelCast>(Cast);
	Native.anti_lock = static_cast<DetentBool>(bAntiLock);
	Native.traction_control = static_cast<DetentBool>(bTractionControl);
	Native.stability_control = static_cast<DetentBool>(bStabilityControl);
	Native.automatic = static_cast<DetentBool>(bAutomatic);
	Native.chassis = Chassis.ToNative();
	Native.forward = Forward.ToNative();
	Native.up = Up.ToNative();
	Native.mask = static_cast<uint64_t>(Mask);
	Native.max_slope = MaxSlope.ToNative();
	Native.min_ground_mass = MinGroundMass.ToNative();
	Native.ackermann = Ackermann.ToNative();
	Native.steering_rate = SteeringRate.ToNative();
	Native.steering_fade_speed = SteeringFadeSpeed.ToNative();
	Native.weight_transfer = WeightTransfer.ToNative();
	Native.drag = Drag.ToNative();
	Native.downforce = Downforce.ToNative();
	Native.idle_speed = IdleSpeed.ToNative();
	Native.max_engine_speed = MaxEngineSpeed.ToNative();
	Native.engine_inertia = EngineInertia.ToNative();
	Native.engine_braking = EngineBraking.ToNative();
	Native.reverse_ratio = ReverseRatio.ToNative();
	Native.final_drive = FinalDrive.ToNative();
	Native.shift_up_speed = ShiftUpSpeed.ToNative();
	Native.shift_down_speed = ShiftDownSpeed.ToNative();
	Native.shift_time = ShiftTime.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

FDetentVehicleInput::FDetentVehicleInput()
{
	DetentVehicleInput Native{};
	if (DetentLibrary::Load() && detent_vehicle_input_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentVehicleInput(Native);
	}
}

FDetentVehicleInput::FDetentVehicleInput(const DetentVehicleInput& Native)
	: Throttle(FDetentFix128(Native.throttle))
	, Brake(FDetentFix128(Native.brake))
	, Steering(FDetentFix128(Native.steering))
	, Handbrake(FDetentFix128(Native.handbrake))
{
}

DetentVehicleInput FDetentVehicleInput::ToNative() const
{
	DetentVehicleInput Native{};
	Native.size = sizeof Native;
	Native.throttle = Throttle.ToNative();
	Native.brake = Brake.ToNative();
	Native.steering = Steering.ToNative();
	Native.handbrake = Handbrake.ToNative();
	return Native;
}

FDetentVehicleState::FDetentVehicleState(const DetentVehicleState& Native)
	: Gear(Native.gear)
	, WheelsOnGround(static_cast<int32>(Native.wheels_on_ground))
	, bShifting(Native.shifting != 0)
	, Speed(FDetentFix128(Native.speed))
	, EngineSpeed(FDetentFix128(Native.engine_speed))
	, Steering(FDetentFix128(Native.steering))
{
}

DetentVehicleState FDetentVehicleState::ToNative() const
{
	DetentVehicleState Native{};
	Native.gear = Gear;
	Native.wheels_on_ground = static_cast<uint32_t>(WheelsOnGround);
	Native.shifting = static_cast<DetentBool>(bShifting);
	Native.speed = Speed.ToNative();
	Native.engine_speed = EngineSpeed.ToNative();
	Native.steering = Steering.ToNative();
	return Native;
}

void FDetentVehicleState::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(WheelsOnGround, Pin, TEXT("WheelsOnGround"));
}

FDetentWheelState::FDetentWheelState(const DetentWheelState& Native)
	: Material(static_cast<int32>(Native.material))
	, bOnGround(Native.on_ground != 0)
	, bSkidding(Native.skidding != 0)
	, Pose(FDetentPose(Native.pose))
	, Compression(FDetentFix128(Native.compression))
	, SteerAngle(FDetentFix128(Native.steer_angle))
	, RollAngle(FDetentFix128(Native.roll_angle))
	, Spin(FDetentFix128(Native.spin))
	, Collider(FDetentCollider(Native.collider))
	, Body(FDetentBody(Native.body))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, Load(FDetentFix128(Native.load))
	, SlipRatio(FDetentFix128(Native.slip_ratio))
	, SlipAngle(FDetentFix128(Native.slip_angle))
{
}

DetentWheelState FDetentWheelState::ToNative() const
{
	DetentWheelState Native{};
	Native.material = static_cast<uint32_t>(Material);
	Native.on_ground = static_cast<DetentBool>(bOnGround);
	Native.skidding = static_cast<DetentBool>(bSkidding);
	Native.pose = Pose.ToNative();
	Native.compression = Compression.ToNative();
	Native.steer_angle = SteerAngle.ToNative();
	Native.roll_angle = RollAngle.ToNative();
	Native.spin = Spin.ToNative();
	Native.collider = Collider.ToNative();
	Native.body = Body.ToNative();
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.load = Load.ToNative();
	Native.slip_ratio = SlipRatio.ToNative();
	Native.slip_angle = SlipAngle.ToNative();
	return Native;
}

void FDetentWheelState::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Material, Pin, TEXT("Material"));
}

FDetentVehicle::FDetentVehicle(const DetentVehicle& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentVehicle FDetentVehicle::ToNative() const
{
	DetentVehicle Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentVehicle::operator==(const FDetentVehicle& Other) const
{
	return Bits == Other.Bits;
}

FDetentMuscle::FDetentMuscle(const DetentMuscle& Native)
	: Stiffness(FDetentFix128(Native.stiffness))
	, Damping(FDetentFix128(Native.damping))
	, MaxTorque(FDetentFix128(Native.max_torque))
	, Friction(FDetentFix128(Native.friction))
	, Weight(FDetentFix128(Native.weight))
{
}

DetentMuscle FDetentMuscle::ToNative() const
{
	DetentMuscle Native{};
	Native.stiffness = Stiffness.ToNative();
	Native.damping = Damping.ToNative();
	Native.max_torque = MaxTorque.ToNative();
	Native.friction = Friction.ToNative();
	Native.weight = Weight.ToNative();
	return Native;
}

FDetentBoneDef::FDetentBoneDef()
{
	DetentBoneDef Native{};
	if (DetentLibrary::Load() && detent_bone_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentBoneDef(Native);
	}
}

FDetentBoneDef::FDetentBoneDef(const DetentBoneDef& Native)
	: bHasParent(Native.has_parent != 0)
	, Parent(static_cast<int32>(Native.parent))
	, JointType(DetentEnumFromNative<EDetentBoneJointType>(Native.joint_type))
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, bHasMass(Native.has_mass != 0)
	, Mass(FDetentFix128(Native.mass))
	, AddedInertia(FDetentFix128(Native.added_inertia))
	, Axis(FDetentVec3(Native.axis))
	, SecondaryAxis(FDetentVec3(Native.secondary_axis))
	, LimitCenter(FDetentQuat(Native.limit_center))
	, MinAngle(FDetentFix128(Native.min_angle))
	, MaxAngle(FDetentFix128(Native.max_angle))
	, SwingY(FDetentFix128(Native.swing_y))
	, SwingZ(FDetentFix128(Native.swing_z))
	, bHasMuscle(Native.has_muscle != 0)
	, Muscle(FDetentMuscle(Native.muscle))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentBoneDef FDetentBoneDef::ToNative() const
{
	DetentBoneDef Native{};
	Native.size = sizeof Native;
	Native.has_parent = static_cast<DetentBool>(bHasParent);
	Native.parent = static_cast<uint32_t>(Parent);
	Native.joint_type = static_cast<DetentBoneJointType>(JointType);
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.has_mass = static_cast<DetentBool>(bHasMass);
	Native.mass = Mass.ToNative();
	Native.added_inertia = AddedInertia.ToNative();
	Native.axis = Axis.ToNative();
	Native.secondary_axis = SecondaryAxis.ToNative();
	Native.limit_center = LimitCenter.ToNative();
	Native.min_angle = MinAngle.ToNative();
	Native.max_angle = MaxAngle.ToNative();
	Native.swing_y = SwingY.ToNative();
	Native.swing_z = SwingZ.ToNative();
	Native.has_muscle = static_cast<DetentBool>(bHasMuscle);
	Native.muscle = Muscle.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

void FDetentBoneDef::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Parent, Pin, TEXT("Parent"));
}

FDetentSkeleton::FDetentSkeleton(const DetentSkeleton& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentSkeleton FDetentSkeleton::ToNative() const
{
	DetentSkeleton Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentSkeleton::operator==(const FDetentSkeleton& Other) const
{
	return Bits == Other.Bits;
}

FDetentRagdoll::FDetentRagdoll(const DetentRagdoll& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentRagdoll FDetentRagdoll::ToNative() const
{
	DetentRagdoll Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentRagdoll::operator==(const FDetentRagdoll& Other) const
{
	return Bits == Other.Bits;
}

FDetentRagdollDef::FDetentRagdollDef()
{
	DetentRagdollDef Native{};
	if (DetentLibrary::Load() && detent_ragdoll_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentRagdollDef(Native);
	}
}

FDetentRagdollDef::FDetentRagdollDef(const DetentRagdollDef& Native)
	: RootType(DetentEnumFromNative<EDetentBodyType>(Native.root_type))
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Velocity(FDetentVec3(Native.velocity))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentRagdollDef FDetentRagdollDef::ToNative() const
{
	DetentRagdollDef Native{};
	Native.size = sizeof Native;
	Native.root_type = static_cast<DetentBodyType>(RootType);
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

FDetentRagdollBone::FDetentRagdollBone(const DetentRagdollBone& Native)
	: Parent(static_cast<int32>(Native.parent))
	, bHasParent(Native.has_parent != 0)
	, bAttached(Native.attached != 0)
	, Rest(FDetentPose(Native.rest))
	, Body(FDetentBody(Native.body))
	, Joint(FDetentJoint(Native.joint))
{
}

DetentRagdollBone FDetentRagdollBone::ToNative() const
{
	DetentRagdollBone Native{};
	Native.parent = static_cast<uint32_t>(Parent);
	Native.has_parent = static_cast<DetentBool>(bHasParent);
	Native.attached = static_cast<DetentBool>(bAttached);
	Native.rest = Rest.ToNative();
	Native.body = Body.ToNative();
	Native.joint = Joint.ToNative();
	return Native;
}

void FDetentRagdollBone::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Parent, Pin, TEXT("Parent"));
}

FDetentRagdollDrive::FDetentRagdollDrive()
{
	DetentRagdollDrive Native{};
	if (DetentLibrary::Load() && detent_ragdoll_drive_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentRagdollDrive(Native);
	}
}

FDetentRagdollDrive::FDetentRagdollDrive(const DetentRagdollDrive& Native)
	: bAnchored(Native.anchored != 0)
	, Blend(FDetentFix128(Native.blend))
	, BlendRate(FDetentFix128(Native.blend_rate))
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
{
}

DetentRagdollDrive FDetentRagdollDrive::ToNative() const
{
	DetentRagdollDrive Native{};
	Native.size = sizeof Native;
	Native.anchored = static_cast<DetentBool>(bAnchored);
	Native.blend = Blend.ToNative();
	Native.blend_rate = BlendRate.ToNative();
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	return Native;
}

FDetentClip::FDetentClip(const DetentClip& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentClip FDetentClip::ToNative() const
{
	DetentClip Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentClip::operator==(const FDetentClip& Other) const
{
	return Bits == Other.Bits;
}

FDetentKeyframe::FDetentKeyframe(const DetentKeyframe& Native)
	: Bone(static_cast<int32>(Native.bone))
	, Time(FDetentFix128(Native.time))
	, Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
{
}

DetentKeyframe FDetentKeyframe::ToNative() const
{
	DetentKeyframe Native{};
	Native.bone = static_cast<uint32_t>(Bone);
	Native.time = Time.ToNative();
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	return Native;
}

void FDetentKeyframe::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Bone, Pin, TEXT("Bone"));
}

FDetentClipDef::FDetentClipDef()
{
	DetentClipDef Native{};
	if (DetentLibrary::Load() && detent_clip_def_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentClipDef(Native);
	}
}

FDetentClipDef::FDetentClipDef(const DetentClipDef& Native)
	: bLooping(Native.looping != 0)
	, Duration(FDetentFix128(Native.duration))
	, UserData(static_cast<int64>(Native.user_data))
{
}

DetentClipDef FDetentClipDef::ToNative() const
{
	DetentClipDef Native{};
	Native.size = sizeof Native;
	Native.looping = static_cast<DetentBool>(bLooping);
	Native.duration = Duration.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	return Native;
}

FDetentClipLayer::FDetentClipLayer()
{
	DetentClipLayer Native{};
	if (DetentLibrary::Load() && detent_clip_layer_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentClipLayer(Native);
	}
}

FDetentClipLayer::FDetentClipLayer(const DetentClipLayer& Native)
	: FirstBone(static_cast<int32>(Native.first_bone))
	, bAdditive(Native.additive != 0)
	, Clip(FDetentClip(Native.clip))
	, Time(FDetentFix128(Native.time))
	, Speed(FDetentFix128(Native.speed))
	, Weight(FDetentFix128(Native.weight))
	, WeightRate(FDetentFix128(Native.weight_rate))
{
}

DetentClipLayer FDetentClipLayer::ToNative() const
{
	DetentClipLayer Native{};
	Native.size = sizeof Native;
	Native.first_bone = static_cast<uint32_t>(FirstBone);
	Native.additive = static_cast<DetentBool>(bAdditive);
	Native.clip = Clip.ToNative();
	Native.time = Time.ToNative();
	Native.speed = Speed.ToNative();
	Native.weight = Weight.ToNative();
	Native.weight_rate = WeightRate.ToNative();
	return Native;
}

void FDetentClipLayer::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(FirstBone, Pin, TEXT("FirstBone"));
}

FDetentIkGoal::FDetentIkGoal()
{
	DetentIkGoal Native{};
	if (DetentLibrary::Load() && detent_ik_goal_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentIkGoal(Native);
	}
}

FDetentIkGoal::FDetentIkGoal(const DetentIkGoal& Native)
	: FirstBone(static_cast<int32>(Native.first_bone))
	, LastBone(static_cast<int32>(Native.last_bone))
	, Point(FDetentVec3(Native.point))
	, Target(FDetentVec3(Native.target))
	, bHasRotation(Native.has_rotation != 0)
	, Rotation(FDetentQuat(Native.rotation))
	, Weight(FDetentFix128(Native.weight))
{
}

DetentIkGoal FDetentIkGoal::ToNative() const
{
	DetentIkGoal Native{};
	Native.size = sizeof Native;
	Native.first_bone = static_cast<uint32_t>(FirstBone);
	Native.last_bone = static_cast<uint32_t>(LastBone);
	Native.point = Point.ToNative();
	Native.target = Target.ToNative();
	Native.has_rotation = static_cast<DetentBool>(bHasRotation);
	Native.rotation = Rotation.ToNative();
	Native.weight = Weight.ToNative();
	return Native;
}

void FDetentIkGoal::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(FirstBone, Pin, TEXT("FirstBone"));
	Call.CheckCount(LastBone, Pin, TEXT("LastBone"));
}

FDetentRay::FDetentRay(const DetentRay& Native)
	: Origin(FDetentVec3(Native.origin))
	, Direction(FDetentVec3(Native.direction))
	, MaxDistance(FDetentFix128(Native.max_distance))
{
}

DetentRay FDetentRay::ToNative() const
{
	DetentRay Native{};
	Native.origin = Origin.ToNative();
	Native.direction = Direction.ToNative();
	Native.max_distance = MaxDistance.ToNative();
	return Native;
}

FDetentQueryFilter::FDetentQueryFilter()
{
	DetentQueryFilter Native{};
	if (DetentLibrary::Load() && detent_query_filter_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentQueryFilter(Native);
	}
}

FDetentQueryFilter::FDetentQueryFilter(const DetentQueryFilter& Native)
	: bStaticBodies(Native.static_bodies != 0)
	, bKinematicBodies(Native.kinematic_bodies != 0)
	, bDynamicBodies(Native.dynamic_bodies != 0)
	, bSensors(Native.sensors != 0)
	, Mask(static_cast<int64>(Native.mask))
	, bBackFaces(Native.back_faces != 0)
{
}

DetentQueryFilter FDetentQueryFilter::ToNative() const
{
	DetentQueryFilter Native{};
	Native.size = sizeof Native;
	Native.static_bodies = static_cast<DetentBool>(bStaticBodies);
	Native.kinematic_bodies = static_cast<DetentBool>(bKinematicBodies);
	Native.dynamic_bodies = static_cast<DetentBool>(bDynamicBodies);
	Native.sensors = static_cast<DetentBool>(bSensors);
	Native.mask = static_cast<uint64_t>(Mask);
	Native.back_faces = static_cast<DetentBool>(bBackFaces);
	return Native;
}

FDetentHit::FDetentHit(const DetentHit& Native)
	: bIsHit(Native.is_hit != 0)
	, Kind(DetentEnumFromNative<EDetentObjectKind>(Native.kind))
	, Collider(FDetentCollider(Native.collider))
	, Body(FDetentBody(Native.body))
	, Part(static_cast<int32>(Native.part))
	, Material(static_cast<int32>(Native.material))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, Distance(FDetentFix128(Native.distance))
	, Depth(FDetentFix128(Native.depth))
{
}

DetentHit FDetentHit::ToNative() const
{
	DetentHit Native{};
	Native.is_hit = static_cast<DetentBool>(bIsHit);
	Native.kind = static_cast<DetentObjectKind>(Kind);
	Native.collider = Collider.ToNative();
	Native.body = Body.ToNative();
	Native.part = static_cast<uint32_t>(Part);
	Native.material = static_cast<uint32_t>(Material);
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.distance = Distance.ToNative();
	Native.depth = Depth.ToNative();
	return Native;
}

void FDetentHit::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Part, Pin, TEXT("Part"));
	Call.CheckCount(Material, Pin, TEXT("Material"));
}

FDetentOverlap::FDetentOverlap(const DetentOverlap& Native)
	: Kind(DetentEnumFromNative<EDetentObjectKind>(Native.kind))
	, Part(static_cast<int32>(Native.part))
	, Collider(FDetentCollider(Native.collider))
	, Body(FDetentBody(Native.body))
{
}

DetentOverlap FDetentOverlap::ToNative() const
{
	DetentOverlap Native{};
	Native.kind = static_cast<DetentObjectKind>(Kind);
	Native.part = static_cast<uint32_t>(Part);
	Native.collider = Collider.ToNative();
	Native.body = Body.ToNative();
	return Native;
}

void FDetentOverlap::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Part, Pin, TEXT("Part"));
}

FDetentClosestPoints::FDetentClosestPoints(const DetentClosestPoints& Native)
	: Distance(FDetentFix128(Native.distance))
	, Normal(FDetentVec3(Native.normal))
	, PointA(FDetentVec3(Native.point_a))
	, PointB(FDetentVec3(Native.point_b))
	, PartA(static_cast<int32>(Native.part_a))
	, PartB(static_cast<int32>(Native.part_b))
{
}

DetentClosestPoints FDetentClosestPoints::ToNative() const
{
	DetentClosestPoints Native{};
	Native.distance = Distance.ToNative();
	Native.normal = Normal.ToNative();
	Native.point_a = PointA.ToNative();
	Native.point_b = PointB.ToNative();
	Native.part_a = static_cast<uint32_t>(PartA);
	Native.part_b = static_cast<uint32_t>(PartB);
	return Native;
}

void FDetentClosestPoints::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(PartA, Pin, TEXT("PartA"));
	Call.CheckCount(PartB, Pin, TEXT("PartB"));
}

FDetentImpact::FDetentImpact(const DetentImpact& Native)
	: Time(FDetentFix128(Native.time))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, ColliderA(FDetentCollider(Native.collider_a))
	, ColliderB(FDetentCollider(Native.collider_b))
	, PartA(static_cast<int32>(Native.part_a))
	, PartB(static_cast<int32>(Native.part_b))
{
}

DetentImpact FDetentImpact::ToNative() const
{
	DetentImpact Native{};
	Native.time = Time.ToNative();
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.collider_a = ColliderA.ToNative();
	Native.collider_b = ColliderB.ToNative();
	Native.part_a = static_cast<uint32_t>(PartA);
	Native.part_b = static_cast<uint32_t>(PartB);
	return Native;
}

void FDetentImpact::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(PartA, Pin, TEXT("PartA"));
	Call.CheckCount(PartB, Pin, TEXT("PartB"));
}

FDetentShapeMotion::FDetentShapeMotion()
{
	DetentShapeMotion Native{};
	if (DetentLibrary::Load() && detent_shape_motion_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentShapeMotion(Native);
	}
}

FDetentShapeMotion::FDetentShapeMotion(const DetentShapeMotion& Native)
	: Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Velocity(FDetentVec3(Native.velocity))
	, AngularVelocity(FDetentVec3(Native.angular_velocity))
{
}

DetentShapeMotion FDetentShapeMotion::ToNative() const
{
	DetentShapeMotion Native{};
	Native.size = sizeof Native;
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.velocity = Velocity.ToNative();
	Native.angular_velocity = AngularVelocity.ToNative();
	return Native;
}

FDetentLidar::FDetentLidar()
{
	DetentLidar Native{};
	if (DetentLibrary::Load() && detent_lidar_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentLidar(Native);
	}
}

FDetentLidar::FDetentLidar(const DetentLidar& Native)
	: Position(FDetentVec3(Native.position))
	, Rotation(FDetentQuat(Native.rotation))
	, Columns(static_cast<int32>(Native.columns))
	, Rows(static_cast<int32>(Native.rows))
	, MinAzimuth(FDetentFix128(Native.min_azimuth))
	, MaxAzimuth(FDetentFix128(Native.max_azimuth))
	, MinElevation(FDetentFix128(Native.min_elevation))
	, MaxElevation(FDetentFix128(Native.max_elevation))
	, Range(FDetentFix128(Native.range))
{
}

DetentLidar FDetentLidar::ToNative() const
{
	DetentLidar Native{};
	Native.size = sizeof Native;
	Native.position = Position.ToNative();
	Native.rotation = Rotation.ToNative();
	Native.columns = static_cast<uint32_t>(Columns);
	Native.rows = static_cast<uint32_t>(Rows);
	Native.min_azimuth = MinAzimuth.ToNative();
	Native.max_azimuth = MaxAzimuth.ToNative();
	Native.min_elevation = MinElevation.ToNative();
	Native.max_elevation = MaxElevation.ToNative();
	Native.range = Range.ToNative();
	return Native;
}

void FDetentLidar::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Columns, Pin, TEXT("Columns"));
	Call.CheckCount(Rows, Pin, TEXT("Rows"));
}

FDetentImuSample::FDetentImuSample(const DetentImuSample& Native)
	: Tick(static_cast<int64>(Native.tick))
	, Velocity(FDetentVec3(Native.velocity))
	, AngularVelocity(FDetentVec3(Native.angular_velocity))
{
}

DetentImuSample FDetentImuSample::ToNative() const
{
	DetentImuSample Native{};
	Native.tick = static_cast<uint64_t>(Tick);
	Native.velocity = Velocity.ToNative();
	Native.angular_velocity = AngularVelocity.ToNative();
	return Native;
}

void FDetentImuSample::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Tick, Pin, TEXT("Tick"));
}

FDetentImuReading::FDetentImuReading(const DetentImuReading& Native)
	: SpecificForce(FDetentVec3(Native.specific_force))
	, AngularVelocity(FDetentVec3(Native.angular_velocity))
{
}

DetentImuReading FDetentImuReading::ToNative() const
{
	DetentImuReading Native{};
	Native.specific_force = SpecificForce.ToNative();
	Native.angular_velocity = AngularVelocity.ToNative();
	return Native;
}

FDetentContactReading::FDetentContactReading(const DetentContactReading& Native)
	: bTouching(Native.touching != 0)
	, Count(static_cast<int32>(Native.count))
	, Force(FDetentVec3(Native.force))
{
}

DetentContactReading FDetentContactReading::ToNative() const
{
	DetentContactReading Native{};
	Native.touching = static_cast<DetentBool>(bTouching);
	Native.count = static_cast<uint32_t>(Count);
	Native.force = Force.ToNative();
	return Native;
}

void FDetentContactReading::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Count, Pin, TEXT("Count"));
}

FDetentCheckpoint::FDetentCheckpoint(const DetentCheckpoint& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentCheckpoint FDetentCheckpoint::ToNative() const
{
	DetentCheckpoint Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentCheckpoint::operator==(const FDetentCheckpoint& Other) const
{
	return Bits == Other.Bits;
}

FDetentAttachments::FDetentAttachments(const DetentAttachments& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentAttachments FDetentAttachments::ToNative() const
{
	DetentAttachments Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentAttachments::operator==(const FDetentAttachments& Other) const
{
	return Bits == Other.Bits;
}

FDetentCheckpointRing::FDetentCheckpointRing(const DetentCheckpointRing& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentCheckpointRing FDetentCheckpointRing::ToNative() const
{
	DetentCheckpointRing Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentCheckpointRing::operator==(const FDetentCheckpointRing& Other) const
{
	return Bits == Other.Bits;
}

FDetentGeometryLibrary::FDetentGeometryLibrary(const DetentGeometryLibrary& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentGeometryLibrary FDetentGeometryLibrary::ToNative() const
{
	DetentGeometryLibrary Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentGeometryLibrary::operator==(const FDetentGeometryLibrary& Other) const
{
	return Bits == Other.Bits;
}

FDetentLoadOptions::FDetentLoadOptions()
{
	DetentLoadOptions Native{};
	if (DetentLibrary::Load() && detent_load_options_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentLoadOptions(Native);
	}
}

FDetentLoadOptions::FDetentLoadOptions(const DetentLoadOptions& Native)
	: Axes(DetentEnumFromNative<EDetentGltfAxes>(Native.axes))
	, bStaticLevel(Native.static_level != 0)
{
}

DetentLoadOptions FDetentLoadOptions::ToNative() const
{
	DetentLoadOptions Native{};
	Native.size = sizeof Native;
	Native.axes = static_cast<DetentGltfAxes>(Axes);
	Native.static_level = static_cast<DetentBool>(bStaticLevel);
	return Native;
}

FDetentSceneFile::FDetentSceneFile(const DetentSceneFile& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentSceneFile FDetentSceneFile::ToNative() const
{
	DetentSceneFile Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentSceneFile::operator==(const FDetentSceneFile& Other) const
{
	return Bits == Other.Bits;
}

FDetentSceneBody::FDetentSceneBody(const DetentSceneBody& Native)
	: Body(FDetentBody(Native.body))
	, Node(static_cast<int32>(Native.node))
	, bHasNode(Native.has_node != 0)
{
}

DetentSceneBody FDetentSceneBody::ToNative() const
{
	DetentSceneBody Native{};
	Native.body = Body.ToNative();
	Native.node = static_cast<uint32_t>(Node);
	Native.has_node = static_cast<DetentBool>(bHasNode);
	return Native;
}

void FDetentSceneBody::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Node, Pin, TEXT("Node"));
}

FDetentPrefab::FDetentPrefab(const DetentPrefab& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentPrefab FDetentPrefab::ToNative() const
{
	DetentPrefab Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentPrefab::operator==(const FDetentPrefab& Other) const
{
	return Bits == Other.Bits;
}

FDetentStandardInput::FDetentStandardInput(const DetentStandardInput& Native)
	: MoveX(FDetentFix128(Native.move_x))
	, MoveY(FDetentFix128(Native.move_y))
	, Yaw(FDetentFix128(Native.yaw))
	, Pitch(FDetentFix128(Native.pitch))
	, Buttons(static_cast<int64>(Native.buttons))
{
}

DetentStandardInput FDetentStandardInput::ToNative() const
{
	DetentStandardInput Native{};
	Native.move_x = MoveX.ToNative();
	Native.move_y = MoveY.ToNative();
	Native.yaw = Yaw.ToNative();
	Native.pitch = Pitch.ToNative();
	Native.buttons = static_cast<uint64_t>(Buttons);
	return Native;
}

FDetentTick::FDetentTick(const DetentTick& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentTick FDetentTick::ToNative() const
{
	DetentTick Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentTick::operator==(const FDetentTick& Other) const
{
	return Bits == Other.Bits;
}

FDetentDrawPose::FDetentDrawPose(const DetentDrawPose& Native)
	: Body(FDetentBody(Native.body))
	, UserData(static_cast<int64>(Native.user_data))
	, PositionX(Native.position_x)
	, PositionY(Native.position_y)
	, PositionZ(Native.position_z)
	, RotationX(Native.rotation_x)
	, RotationY(Native.rotation_y)
	, RotationZ(Native.rotation_z)
	, RotationW(Native.rotation_w)
{
}

DetentDrawPose FDetentDrawPose::ToNative() const
{
	DetentDrawPose Native{};
	Native.body = Body.ToNative();
	Native.user_data = static_cast<uint64_t>(UserData);
	Native.position_x = PositionX;
	Native.position_y = PositionY;
	Native.position_z = PositionZ;
	Native.rotation_x = RotationX;
	Native.rotation_y = RotationY;
	Native.rotation_z = RotationZ;
	Native.rotation_w = RotationW;
	return Native;
}

FDetentDebugDrawSettings::FDetentDebugDrawSettings()
{
	DetentDebugDrawSettings Native{};
	if (DetentLibrary::Load() && detent_debug_draw_settings_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentDebugDrawSettings(Native);
	}
}

FDetentDebugDrawSettings::FDetentDebugDrawSettings(const DetentDebugDrawSettings& Native)
	: Layers(static_cast<int32>(Native.layers))
	, ForceScale(FDetentFix128(Native.force_scale))
	, MarkerSize(FDetentFix128(Native.marker_size))
	, bHasBounds(Native.has_bounds != 0)
	, Bounds(FDetentBounds(Native.bounds))
	, Body(FDetentBody(Native.body))
	, MaxLines(static_cast<int32>(Native.max_lines))
	, MaxLoad(FDetentFix128(Native.max_load))
{
}

DetentDebugDrawSettings FDetentDebugDrawSettings::ToNative() const
{
	DetentDebugDrawSettings Native{};
	Native.size = sizeof Native;
	Native.layers = static_cast<DetentDebugLayers>(Layers);
	Native.force_scale = ForceScale.ToNative();
	Native.marker_size = MarkerSize.ToNative();
	Native.has_bounds = static_cast<DetentBool>(bHasBounds);
	Native.bounds = Bounds.ToNative();
	Native.body = Body.ToNative();
	Native.max_lines = static_cast<uint32_t>(MaxLines);
	Native.max_load = MaxLoad.ToNative();
	return Native;
}

void FDetentDebugDrawSettings::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(MaxLines, Pin, TEXT("MaxLines"));
}

FDetentDebugLine::FDetentDebugLine(const DetentDebugLine& Native)
	: StartX(Native.start_x)
	, StartY(Native.start_y)
	, StartZ(Native.start_z)
	, EndX(Native.end_x)
	, EndY(Native.end_y)
	, EndZ(Native.end_z)
	, Body(FDetentBody(Native.body))
	, Color(static_cast<int32>(Native.color))
	, Layer(static_cast<int32>(Native.layer))
{
}

DetentDebugLine FDetentDebugLine::ToNative() const
{
	DetentDebugLine Native{};
	Native.start_x = StartX;
	Native.start_y = StartY;
	Native.start_z = StartZ;
	Native.end_x = EndX;
	Native.end_y = EndY;
	Native.end_z = EndZ;
	Native.body = Body.ToNative();
	Native.color = static_cast<uint32_t>(Color);
	Native.layer = static_cast<DetentDebugLayers>(Layer);
	return Native;
}

void FDetentDebugLine::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Color, Pin, TEXT("Color"));
}

FDetentDebugPoint::FDetentDebugPoint(const DetentDebugPoint& Native)
	: PositionX(Native.position_x)
	, PositionY(Native.position_y)
	, PositionZ(Native.position_z)
	, Body(FDetentBody(Native.body))
	, Color(static_cast<int32>(Native.color))
	, Layer(static_cast<int32>(Native.layer))
{
}

DetentDebugPoint FDetentDebugPoint::ToNative() const
{
	DetentDebugPoint Native{};
	Native.position_x = PositionX;
	Native.position_y = PositionY;
	Native.position_z = PositionZ;
	Native.body = Body.ToNative();
	Native.color = static_cast<uint32_t>(Color);
	Native.layer = static_cast<DetentDebugLayers>(Layer);
	return Native;
}

void FDetentDebugPoint::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Color, Pin, TEXT("Color"));
}

FDetentBodyLoad::FDetentBodyLoad(const DetentBodyLoad& Native)
	: Body(FDetentBody(Native.body))
	, Load(FDetentFix128(Native.load))
{
}

DetentBodyLoad FDetentBodyLoad::ToNative() const
{
	DetentBodyLoad Native{};
	Native.body = Body.ToNative();
	Native.load = Load.ToNative();
	return Native;
}

FDetentEnergy::FDetentEnergy(const DetentEnergy& Native)
	: Linear(FDetentFix128(Native.linear))
	, Rotational(FDetentFix128(Native.rotational))
	, Potential(FDetentFix128(Native.potential))
	, Total(FDetentFix128(Native.total))
{
}

DetentEnergy FDetentEnergy::ToNative() const
{
	DetentEnergy Native{};
	Native.linear = Linear.ToNative();
	Native.rotational = Rotational.ToNative();
	Native.potential = Potential.ToNative();
	Native.total = Total.ToNative();
	return Native;
}

FDetentCounters::FDetentCounters(const DetentCounters& Native)
	: Bodies(static_cast<int64>(Native.bodies))
	, AwakeBodies(static_cast<int64>(Native.awake_bodies))
	, Colliders(static_cast<int64>(Native.colliders))
	, Joints(static_cast<int64>(Native.joints))
	, Pairs(static_cast<int64>(Native.pairs))
	, Contacts(static_cast<int64>(Native.contacts))
	, AwakeContacts(static_cast<int64>(Native.awake_contacts))
	, ContactPoints(static_cast<int64>(Native.contact_points))
	, AwakeIslands(static_cast<int64>(Native.awake_islands))
	, SleepingIslands(static_cast<int64>(Native.sleeping_islands))
{
}

DetentCounters FDetentCounters::ToNative() const
{
	DetentCounters Native{};
	Native.bodies = static_cast<uint64_t>(Bodies);
	Native.awake_bodies = static_cast<uint64_t>(AwakeBodies);
	Native.colliders = static_cast<uint64_t>(Colliders);
	Native.joints = static_cast<uint64_t>(Joints);
	Native.pairs = static_cast<uint64_t>(Pairs);
	Native.contacts = static_cast<uint64_t>(Contacts);
	Native.awake_contacts = static_cast<uint64_t>(AwakeContacts);
	Native.contact_points = static_cast<uint64_t>(ContactPoints);
	Native.awake_islands = static_cast<uint64_t>(AwakeIslands);
	Native.sleeping_islands = static_cast<uint64_t>(SleepingIslands);
	return Native;
}

FDetentMemoryUsage::FDetentMemoryUsage(const DetentMemoryUsage& Native)
	: Total(static_cast<int64>(Native.total))
	, State(static_cast<int64>(Native.state))
	, Scratch(static_cast<int64>(Native.scratch))
	, Geometry(static_cast<int64>(Native.geometry))
{
}

DetentMemoryUsage FDetentMemoryUsage::ToNative() const
{
	DetentMemoryUsage Native{};
	Native.total = static_cast<uint64_t>(Total);
	Native.state = static_cast<uint64_t>(State);
	Native.scratch = static_cast<uint64_t>(Scratch);
	Native.geometry = static_cast<uint64_t>(Geometry);
	return Native;
}

FDetentProfile::FDetentProfile(const DetentProfile& Native)
	: Steps(static_cast<int64>(Native.steps))
	, TotalSeconds(Native.total_seconds)
	, SlowestStepSeconds(Native.slowest_step_seconds)
{
}

DetentProfile FDetentProfile::ToNative() const
{
	DetentProfile Native{};
	Native.steps = static_cast<uint64_t>(Steps);
	Native.total_seconds = TotalSeconds;
	Native.slowest_step_seconds = SlowestStepSeconds;
	return Native;
}

FDetentPhaseTime::FDetentPhaseTime(const DetentPhaseTime& Native)
	: Phase(DetentEnumFromNative<EDetentProfilePhase>(Native.phase))
	, Seconds(Native.seconds)
{
}

DetentPhaseTime FDetentPhaseTime::ToNative() const
{
	DetentPhaseTime Native{};
	Native.phase = static_cast<DetentProfilePhase>(Phase);
	Native.seconds = Seconds;
	return Native;
}

FDetentSessionSettings::FDetentSessionSettings()
{
	DetentSessionSettings Native{};
	if (DetentLibrary::Load() && detent_session_settings_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentSessionSettings(Native);
	}
}

FDetentSessionSettings::FDetentSessionSettings(const DetentSessionSettings& Native)
	: LocalPeer(static_cast<int32>(Native.local_peer))
	, InputSize(static_cast<int32>(Native.input_size))
	, InputDelay(static_cast<int32>(Native.input_delay))
	, MaxPrediction(static_cast<int32>(Native.max_prediction))
	, SpectatorDelay(static_cast<int32>(Native.spectator_delay))
	, SyncTest(static_cast<int32>(Native.sync_test))
	, SnapshotInterval(static_cast<int32>(Native.snapshot_interval))
	, DownloadRate(static_cast<int32>(Native.download_rate))
	, LatePeers(static_cast<int64>(Native.late_peers))
	, GameHash(static_cast<int64>(Native.game_hash))
	, MatchId(static_cast<int64>(Native.match_id))
	, ConnectTimeout(Native.connect_timeout)
	, InterruptTimeout(Native.interrupt_timeout)
	, DisconnectTimeout(Native.disconnect_timeout)
	, CorrectionHalfLife(Native.correction_half_life)
	, TeleportDistance(Native.teleport_distance)
	, MaxEffectShift(static_cast<int32>(Native.max_effect_shift))
{
}

DetentSessionSettings FDetentSessionSettings::ToNative() const
{
	DetentSessionSettings Native{};
	Native.size = sizeof Native;
	Native.local_peer = static_cast<uint32_t>(LocalPeer);
	Native.input_size = static_cast<uint32_t>(InputSize);
	Native.input_delay = static_cast<uint32_t>(InputDelay);
	Native.max_prediction = static_cast<uint32_t>(MaxPrediction);
	Native.spectator_delay = static_cast<uint32_t>(SpectatorDelay);
	Native.sync_test = static_cast<uint32_t>(SyncTest);
	Native.snapshot_interval = static_cast<uint32_t>(SnapshotInterval);
	Native.download_rate = static_cast<uint32_t>(DownloadRate);
	Native.late_peers = static_cast<uint64_t>(LatePeers);
	Native.game_hash = static_cast<uint64_t>(GameHash);
	Native.match_id = static_cast<uint64_t>(MatchId);
	Native.connect_timeout = ConnectTimeout;
	Native.interrupt_timeout = InterruptTimeout;
	Native.disconnect_timeout = DisconnectTimeout;
	Native.correction_half_life = CorrectionHalfLife;
	Native.teleport_distance = TeleportDistance;
	Native.max_effect_shift = static_cast<uint32_t>(MaxEffectShift);
	return Native;
}

void FDetentSessionSettings::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(LocalPeer, Pin, TEXT("LocalPeer"));
	Call.CheckCount(InputSize, Pin, TEXT("InputSize"));
	Call.CheckCount(InputDelay, Pin, TEXT("InputDelay"));
	Call.CheckCount(MaxPrediction, Pin, TEXT("MaxPrediction"));
	Call.CheckCount(SpectatorDelay, Pin, TEXT("SpectatorDelay"));
	Call.CheckCount(SyncTest, Pin, TEXT("SyncTest"));
	Call.CheckCount(SnapshotInterval, Pin, TEXT("SnapshotInterval"));
	Call.CheckCount(DownloadRate, Pin, TEXT("DownloadRate"));
	Call.CheckCount(MaxEffectShift, Pin, TEXT("MaxEffectShift"));
}

FDetentSession::FDetentSession(const DetentSession& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentSession FDetentSession::ToNative() const
{
	DetentSession Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentSession::operator==(const FDetentSession& Other) const
{
	return Bits == Other.Bits;
}

FDetentPlayerInfo::FDetentPlayerInfo(const DetentPlayerInfo& Native)
	: Peer(static_cast<int32>(Native.peer))
	, State(DetentEnumFromNative<EDetentPlayerState>(Native.state))
	, Ping(Native.ping)
	, TicksAhead(Native.ticks_ahead)
	, KnownUntil(static_cast<int64>(Native.known_until))
	, bIsLocal(Native.is_local != 0)
{
}

DetentPlayerInfo FDetentPlayerInfo::ToNative() const
{
	DetentPlayerInfo Native{};
	Native.peer = static_cast<uint32_t>(Peer);
	Native.state = static_cast<DetentPlayerState>(State);
	Native.ping = Ping;
	Native.ticks_ahead = TicksAhead;
	Native.known_until = static_cast<uint64_t>(KnownUntil);
	Native.is_local = static_cast<DetentBool>(bIsLocal);
	return Native;
}

void FDetentPlayerInfo::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Peer, Pin, TEXT("Peer"));
}

FDetentSessionStatistics::FDetentSessionStatistics(const DetentSessionStatistics& Native)
	: PacketsSent(static_cast<int64>(Native.packets_sent))
	, BytesSent(static_cast<int64>(Native.bytes_sent))
	, PacketsReceived(static_cast<int64>(Native.packets_received))
	, MalformedPackets(static_cast<int64>(Native.malformed_packets))
	, OversizedPackets(static_cast<int64>(Native.oversized_packets))
	, ForeignPackets(static_cast<int64>(Native.foreign_packets))
	, StalePackets(static_cast<int64>(Native.stale_packets))
	, Refusals(static_cast<int64>(Native.refusals))
	, Rollbacks(static_cast<int64>(Native.rollbacks))
	, RepeatedTicks(static_cast<int64>(Native.repeated_ticks))
	, Waits(static_cast<int64>(Native.waits))
{
}

DetentSessionStatistics FDetentSessionStatistics::ToNative() const
{
	DetentSessionStatistics Native{};
	Native.packets_sent = static_cast<uint64_t>(PacketsSent);
	Native.bytes_sent = static_cast<uint64_t>(BytesSent);
	Native.packets_received = static_cast<uint64_t>(PacketsReceived);
	Native.malformed_packets = static_cast<uint64_t>(MalformedPackets);
	Native.oversized_packets = static_cast<uint64_t>(OversizedPackets);
	Native.foreign_packets = static_cast<uint64_t>(ForeignPackets);
	Native.stale_packets = static_cast<uint64_t>(StalePackets);
	Native.refusals = static_cast<uint64_t>(Refusals);
	Native.rollbacks = static_cast<uint64_t>(Rollbacks);
	Native.repeated_ticks = static_cast<uint64_t>(RepeatedTicks);
	Native.waits = static_cast<uint64_t>(Waits);
	return Native;
}

FDetentDesync::FDetentDesync(const DetentDesync& Native)
	: Tick(static_cast<int64>(Native.tick))
	, Checksum(static_cast<int64>(Native.checksum))
	, OtherChecksum(static_cast<int64>(Native.other_checksum))
	, Peer(static_cast<int32>(Native.peer))
{
}

DetentDesync FDetentDesync::ToNative() const
{
	DetentDesync Native{};
	Native.tick = static_cast<uint64_t>(Tick);
	Native.checksum = static_cast<uint64_t>(Checksum);
	Native.other_checksum = static_cast<uint64_t>(OtherChecksum);
	Native.peer = static_cast<uint32_t>(Peer);
	return Native;
}

void FDetentDesync::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Tick, Pin, TEXT("Tick"));
	Call.CheckCount(Peer, Pin, TEXT("Peer"));
}

FDetentReplay::FDetentReplay(const DetentReplay& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentReplay FDetentReplay::ToNative() const
{
	DetentReplay Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentReplay::operator==(const FDetentReplay& Other) const
{
	return Bits == Other.Bits;
}

FDetentReplayInfo::FDetentReplayInfo(const DetentReplayInfo& Native)
	: FirstTick(static_cast<int64>(Native.first_tick))
	, LastTick(static_cast<int64>(Native.last_tick))
	, GameHash(static_cast<int64>(Native.game_hash))
	, SemanticsId(static_cast<int32>(Native.semantics_id))
	, PlayerCount(static_cast<int32>(Native.player_count))
	, InputSize(static_cast<int32>(Native.input_size))
	, bIsComplete(Native.is_complete != 0)
	, bIsPlayable(Native.is_playable != 0)
{
}

DetentReplayInfo FDetentReplayInfo::ToNative() const
{
	DetentReplayInfo Native{};
	Native.first_tick = static_cast<uint64_t>(FirstTick);
	Native.last_tick = static_cast<uint64_t>(LastTick);
	Native.game_hash = static_cast<uint64_t>(GameHash);
	Native.semantics_id = static_cast<uint32_t>(SemanticsId);
	Native.player_count = static_cast<uint32_t>(PlayerCount);
	Native.input_size = static_cast<uint32_t>(InputSize);
	Native.is_complete = static_cast<DetentBool>(bIsComplete);
	Native.is_playable = static_cast<DetentBool>(bIsPlayable);
	return Native;
}

void FDetentReplayInfo::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(SemanticsId, Pin, TEXT("SemanticsId"));
	Call.CheckCount(PlayerCount, Pin, TEXT("PlayerCount"));
	Call.CheckCount(InputSize, Pin, TEXT("InputSize"));
}

FDetentStint::FDetentStint(const DetentStint& Native)
	: FirstTick(static_cast<int64>(Native.first_tick))
	, EndTick(static_cast<int64>(Native.end_tick))
	, Player(static_cast<int32>(Native.player))
{
}

DetentStint FDetentStint::ToNative() const
{
	DetentStint Native{};
	Native.first_tick = static_cast<uint64_t>(FirstTick);
	Native.end_tick = static_cast<uint64_t>(EndTick);
	Native.player = static_cast<uint32_t>(Player);
	return Native;
}

void FDetentStint::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Player, Pin, TEXT("Player"));
}

FDetentEffect::FDetentEffect(const DetentEffect& Native)
	: Id(static_cast<int64>(Native.id))
	, Tick(static_cast<int64>(Native.tick))
	, Status(DetentEnumFromNative<EDetentEffectStatus>(Native.status))
	, GameEventType(static_cast<int32>(Native.game_event_type))
	, Data(TArray<uint8>(Native.data, static_cast<int32>(Native.data_size)))
	, EventType(DetentEnumFromNative<EDetentEventType>(Native.event_type))
	, KindA(DetentEnumFromNative<EDetentObjectKind>(Native.kind_a))
	, KindB(DetentEnumFromNative<EDetentObjectKind>(Native.kind_b))
	, BodyA(FDetentBody(Native.body_a))
	, BodyB(FDetentBody(Native.body_b))
	, ColliderA(FDetentCollider(Native.collider_a))
	, ColliderB(FDetentCollider(Native.collider_b))
	, PartA(static_cast<int32>(Native.part_a))
	, PartB(static_cast<int32>(Native.part_b))
	, MaterialA(static_cast<int32>(Native.material_a))
	, MaterialB(static_cast<int32>(Native.material_b))
	, Point(FDetentVec3(Native.point))
	, Normal(FDetentVec3(Native.normal))
	, Impulse(FDetentFix128(Native.impulse))
	, ClosingSpeed(FDetentFix128(Native.closing_speed))
	, SlidingSpeed(FDetentFix128(Native.sliding_speed))
	, Joint(FDetentJoint(Native.joint))
	, UserDataA(static_cast<int64>(Native.user_data_a))
	, UserDataB(static_cast<int64>(Native.user_data_b))
{
}

DetentEffect FDetentEffect::ToNative() const
{
	DetentEffect Native{};
	Native.id = static_cast<uint64_t>(Id);
	Native.tick = static_cast<uint64_t>(Tick);
	Native.status = static_cast<DetentEffectStatus>(Status);
	Native.game_event_type = static_cast<uint32_t>(GameEventType);
	Native.data_size = DetentTypes::CopyBytes(Data, Native.data, sizeof Native.data);
	Native.event_type = static_cast<DetentEventType>(EventType);
	Native.kind_a = static_cast<DetentObjectKind>(KindA);
	Native.kind_b = static_cast<DetentObjectKind>(KindB);
	Native.body_a = BodyA.ToNative();
	Native.body_b = BodyB.ToNative();
	Native.collider_a = ColliderA.ToNative();
	Native.collider_b = ColliderB.ToNative();
	Native.part_a = static_cast<uint32_t>(PartA);
	Native.part_b = static_cast<uint32_t>(PartB);
	Native.material_a = static_cast<uint32_t>(MaterialA);
	Native.material_b = static_cast<uint32_t>(MaterialB);
	Native.point = Point.ToNative();
	Native.normal = Normal.ToNative();
	Native.impulse = Impulse.ToNative();
	Native.closing_speed = ClosingSpeed.ToNative();
	Native.sliding_speed = SlidingSpeed.ToNative();
	Native.joint = Joint.ToNative();
	Native.user_data_a = static_cast<uint64_t>(UserDataA);
	Native.user_data_b = static_cast<uint64_t>(UserDataB);
	return Native;
}

void FDetentEffect::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(Tick, Pin, TEXT("Tick"));
	Call.CheckCount(GameEventType, Pin, TEXT("GameEventType"));
	Call.CheckLength(Data.Num(), 0, 64, Pin, TEXT("Data"));
	Call.CheckCount(PartA, Pin, TEXT("PartA"));
	Call.CheckCount(PartB, Pin, TEXT("PartB"));
	Call.CheckCount(MaterialA, Pin, TEXT("MaterialA"));
	Call.CheckCount(MaterialB, Pin, TEXT("MaterialB"));
}

FDetentGameEvent::FDetentGameEvent()
{
	DetentGameEvent Native{};
	if (DetentLibrary::Load() && detent_game_event_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentGameEvent(Native);
	}
}

FDetentGameEvent::FDetentGameEvent(const DetentGameEvent& Native)
	: EventType(static_cast<int32>(Native.event_type))
	, Body(FDetentBody(Native.body))
{
}

DetentGameEvent FDetentGameEvent::ToNative() const
{
	DetentGameEvent Native{};
	Native.size = sizeof Native;
	Native.event_type = static_cast<uint32_t>(EventType);
	Native.body = Body.ToNative();
	return Native;
}

void FDetentGameEvent::CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const
{
	Call.CheckCount(EventType, Pin, TEXT("EventType"));
}

FDetentPacket::FDetentPacket(const DetentPacket& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentPacket FDetentPacket::ToNative() const
{
	DetentPacket Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentPacket::operator==(const FDetentPacket& Other) const
{
	return Bits == Other.Bits;
}

FDetentLinkConditions::FDetentLinkConditions()
{
	DetentLinkConditions Native{};
	if (DetentLibrary::Load() && detent_link_conditions_default(&Native, sizeof Native) == DETENT_STATUS_OK)
	{
		*this = FDetentLinkConditions(Native);
	}
}

FDetentLinkConditions::FDetentLinkConditions(const DetentLinkConditions& Native)
	: Latency(Native.latency)
	, Jitter(Native.jitter)
	, Loss(Native.loss)
	, Reordering(Native.reordering)
	, Duplication(Native.duplication)
	, Seed(static_cast<int64>(Native.seed))
{
}

DetentLinkConditions FDetentLinkConditions::ToNative() const
{
	DetentLinkConditions Native{};
	Native.size = sizeof Native;
	Native.latency = Latency;
	Native.jitter = Jitter;
	Native.loss = Loss;
	Native.reordering = Reordering;
	Native.duplication = Duplication;
	Native.seed = static_cast<uint64_t>(Seed);
	return Native;
}

FDetentUdpTransport::FDetentUdpTransport(const DetentUdpTransport& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentUdpTransport FDetentUdpTransport::ToNative() const
{
	DetentUdpTransport Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentUdpTransport::operator==(const FDetentUdpTransport& Other) const
{
	return Bits == Other.Bits;
}

FDetentSimulatedLink::FDetentSimulatedLink(const DetentSimulatedLink& Native)
	: Bits(static_cast<int64>(Native.bits))
{
}

DetentSimulatedLink FDetentSimulatedLink::ToNative() const
{
	DetentSimulatedLink Native{};
	Native.bits = static_cast<uint64_t>(Bits);
	return Native;
}

bool FDetentSimulatedLink::operator==(const FDetentSimulatedLink& Other) const
{
	return Bits == Other.Bits;
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using Detent.Interop;

namespace Detent.Layouts
{
    /// <summary>Measures csbindgen's structs, and the public ones that are passed in their place.</summary>
    internal static unsafe class Structs
    {
        public static void MeasureAll(Ruler ruler)
        {
            MeasureCapabilities(ruler);
            MeasureSha256(ruler);
            MeasureFix128(ruler);
            MeasureLimits(ruler);
            MeasureSinCos(ruler);
            MeasureVec3(ruler);
            MeasureQuat(ruler);
            MeasureMat3(ruler);
            MeasurePose(ruler);
            MeasureRng(ruler);
            MeasureSettings(ruler);
            MeasureWorld(ruler);
            MeasureShape(ruler);
            MeasureTriangle(ruler);
            MeasureBounds(ruler);
            MeasureBodyDef(ruler);
            MeasureBody(ruler);
            MeasureBodyState(ruler);
            MeasureMassProperties(ruler);
            MeasureCollider(ruler);
            MeasureColliderDef(ruler);
            MeasureMaterial(ruler);
            MeasureMaterialPair(ruler);
            MeasureMaterialNumbers(ruler);
            MeasureJoint(ruler);
            MeasureEvent(ruler);
            MeasureContact(ruler);
            MeasureStepPause(ruler);
            MeasureStepContact(ruler);
            MeasureFieldDef(ruler);
            MeasureField(ruler);
            MeasureSpring(ruler);
            MeasureJointLimits(ruler);
            MeasureSwingLimits(ruler);
            MeasureMotor(ruler);
            MeasureRotationMotor(ruler);
            MeasureJointAxis(ruler);
            MeasureJointDef(ruler);
            MeasureJointState(ruler);
            MeasureCharacterDef(ruler);
            MeasureCharacterInput(ruler);
            MeasureCharacterState(ruler);
            MeasureCharacterMove(ruler);
            MeasureCharacter(ruler);
            MeasureWheelDef(ruler);
            MeasureAxleDef(ruler);
            MeasureTorquePoint(ruler);
            MeasureVehicleDef(ruler);
            MeasureVehicleInput(ruler);
            MeasureVehicleState(ruler);
            MeasureWheelState(ruler);
            MeasureVehicle(ruler);
            MeasureMuscle(ruler);
            MeasureBoneDef(ruler);
            MeasureSkeleton(ruler);
            MeasureRagdoll(ruler);
            MeasureRagdollDef(ruler);
            MeasureRagdollBone(ruler);
            MeasureRagdollDrive(ruler);
            MeasureClip(ruler);
            MeasureKeyframe(ruler);
            MeasureClipDef(ruler);
            MeasureClipLayer(ruler);
            MeasureIkGoal(ruler);
            MeasureRay(ruler);
            MeasureQueryFilter(ruler);
            MeasureHit(ruler);
            MeasureOverlap(ruler);
            MeasureClosestPoints(ruler);
            MeasureImpact(ruler);
            MeasureShapeMotion(ruler);
            MeasureLidar(ruler);
            MeasureImuSample(ruler);
            MeasureImuReading(ruler);
            MeasureContactReading(ruler);
            MeasureCheckpoint(ruler);
            MeasureAttachments(ruler);
            MeasureCheckpointRing(ruler);
            MeasureGeometryLibrary(ruler);
            MeasureLoadOptions(ruler);
            MeasureSceneFile(ruler);
            MeasureSceneBody(ruler);
            MeasurePrefab(ruler);
            MeasureStandardInput(ruler);
            MeasureTick(ruler);
            MeasureDrawPose(ruler);
            MeasureDebugDrawSettings(ruler);
            MeasureDebugLine(ruler);
            MeasureDebugPoint(ruler);
            MeasureBodyLoad(ruler);
            MeasureEnergy(ruler);
            MeasureCounters(ruler);
            MeasureMemoryUsage(ruler);
            MeasureProfile(ruler);
            MeasurePhaseTime(ruler);
            MeasureSessionSettings(ruler);
            MeasureSession(ruler);
            MeasurePlayerInfo(ruler);
            MeasureSessionStatistics(ruler);
            MeasureDesync(ruler);
            MeasureReplay(ruler);
            MeasureReplayInfo(ruler);
            MeasureStint(ruler);
            MeasureEffect(ruler);
            MeasureGameEvent(ruler);
            MeasurePacket(ruler);
            MeasureLinkConditions(ruler);
            MeasureUdpTransport(ruler);
            MeasureSimulatedLink(ruler);
        }

        private static void MeasureCapabilities(Ruler ruler)
        {
            DetentCapabilities native = default;
            ruler.Struct(&native, 8);
            ruler.Field("lanes", &native.lanes, 0, 4);
            ruler.Field("has_threads", &native.has_threads, 4, 1);
            ruler.Buffer("padding", native.padding, 5);

            Capabilities value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Lanes", &value.Lanes, 0, 4);
            ruler.Field("HasThreads", &value.HasThreads, 4, 1);
        }

        private static void MeasureSha256(Ruler ruler)
        {
            DetentSha256 native = default;
            ruler.Struct(&native, 32);
            ruler.Buffer("bytes", native.bytes, 0);

            Sha256 value = default;
            ruler.Struct(&value, 32);
            ruler.Field("Bytes", &value.Bytes, 0, 32);
        }

        private static void MeasureFix128(Ruler ruler)
        {
            DetentFix128 native = default;
            ruler.Struct(&native, 16);
            ruler.Field("hi", &native.hi, 0, 8);
            ruler.Field("lo", &native.lo, 8, 8);

            Fix128 value = default;
            ruler.Struct(&value, 16);
            ruler.Field("Hi", &value.Hi, 0, 8);
            ruler.Field("Lo", &value.Lo, 8, 8);
        }

        private static void MeasureLimits(Ruler ruler)
        {
            DetentLimits native = default;
            ruler.Struct(&native, 952);
            ruler.Field("min_size", &native.min_size, 0, 16);
            ruler.Field("max_size", &native.max_size, 16, 16);
            ruler.Field("max_position", &native.max_position, 32, 16);
            ruler.Field("max_speed", &native.max_speed, 48, 16);
            ruler.Field("max_angular_speed", &native.max_angular_speed, 64, 16);
            ruler.Field("min_mass", &native.min_mass, 80, 16);
            ruler.Field("max_mass", &native.max_mass, 96, 16);
            ruler.Field("max_density", &native.max_density, 112, 16);
            ruler.Field("min_gyration_radius", &native.min_gyration_radius, 128, 16);
            ruler.Field("max_gyration_radius", &native.max_gyration_radius, 144, 16);
            ruler.Field("max_force", &native.max_force, 160, 16);
            ruler.Field("max_impulse", &native.max_impulse, 176, 16);
            ruler.Field("max_torque", &native.max_torque, 192, 16);
            ruler.Field("max_lever", &native.max_lever, 208, 16);
            ruler.Field("max_gravity", &native.max_gravity, 224, 16);
            ruler.Field("max_gravity_scale", &native.max_gravity_scale, 240, 16);
            ruler.Field("max_damping", &native.max_damping, 256, 16);
            ruler.Field("max_friction", &native.max_friction, 272, 16);
            ruler.Field("max_tick_rate", &native.max_tick_rate, 288, 4);
            ruler.Field("max_substeps", &native.max_substeps, 292, 4);
            ruler.Field("max_objects", &native.max_objects, 296, 4);
            ruler.Field("max_mesh_size", &native.max_mesh_size, 300, 4);
            ruler.Field("max_threads", &native.max_threads, 304, 4);
            ruler.Field("max_download_bytes", &native.max_download_bytes, 308, 4);
            ruler.Field("max_snapshot_bytes", &native.max_snapshot_bytes, 312, 8);
            ruler.Field("max_replay_bytes", &native.max_replay_bytes, 320, 8);
            ruler.Field("max_world_data_bytes", &native.max_world_data_bytes, 328, 4);
            ruler.Field("max_body_data_bytes", &native.max_body_data_bytes, 332, 4);
            ruler.Field("max_ring_capacity", &native.max_ring_capacity, 336, 4);
            ruler.Field("max_players", &native.max_players, 340, 4);
            ruler.Field("max_peers", &native.max_peers, 344, 4);
            ruler.Field("max_input_size", &native.max_input_size, 348, 4);
            ruler.Field("max_window", &native.max_window, 352, 4);
            ruler.Field("max_packet_size", &native.max_packet_size, 356, 4);
            ruler.Field("max_rolling_resistance", &native.max_rolling_resistance, 360, 16);
            ruler.Field("max_sleep_time", &native.max_sleep_time, 376, 16);
            ruler.Field("mesh_shell_thickness", &native.mesh_shell_thickness, 392, 16);
            ruler.Field("max_field_size", &native.max_field_size, 408, 16);
            ruler.Field("max_field_strength", &native.max_field_strength, 424, 16);
            ruler.Field("max_drag", &native.max_drag, 440, 16);
            ruler.Field("max_gust_frequency", &native.max_gust_frequency, 456, 16);
            ruler.Field("max_magnetic_moment", &native.max_magnetic_moment, 472, 16);
            ruler.Field("max_susceptibility", &native.max_susceptibility, 488, 16);
            ruler.Field("max_field_bodies", &native.max_field_bodies, 504, 4);
            ruler.Field("max_hull_points", &native.max_hull_points, 508, 4);
            ruler.Field("max_hull_vertices", &native.max_hull_vertices, 512, 4);
            ruler.Field("max_height_field_cells", &native.max_height_field_cells, 516, 4);
            ruler.Field("max_materials", &native.max_materials, 520, 4);
            ruler.Field("max_ignored_pairs", &native.max_ignored_pairs, 524, 4);
            ruler.Field("max_impact_time", &native.max_impact_time, 528, 16);
            ruler.Field("max_impact_turn", &native.max_impact_turn, 544, 16);
            ruler.Field("max_ignored_bodies", &native.max_ignored_bodies, 560, 4);
            ruler.Field("max_rays", &native.max_rays, 564, 4);
            ruler.Field("max_imu_ticks", &native.max_imu_ticks, 568, 4);
            ruler.Field("max_event_data_size", &native.max_event_data_size, 572, 4);
            ruler.Field("max_replay_effect_ticks", &native.max_replay_effect_ticks, 576, 4);
            ruler.Field("max_nearby_colliders", &native.max_nearby_colliders, 580, 4);
            ruler.Field("max_joint_position", &native.max_joint_position, 584, 16);
            ruler.Field("max_joint_force", &native.max_joint_force, 600, 16);
            ruler.Field("max_joint_stiffness", &native.max_joint_stiffness, 616, 16);
            ruler.Field("max_joint_ratio", &native.max_joint_ratio, 632, 16);
            ruler.Field("min_character_radius", &native.min_character_radius, 648, 16);
            ruler.Field("max_character_height", &native.max_character_height, 664, 16);
            ruler.Field("max_character_slope", &native.max_character_slope, 680, 16);
            ruler.Field("max_character_move", &native.max_character_move, 696, 16);
            ruler.Field("max_character_acceleration", &native.max_character_acceleration, 712, 16);
            ruler.Field("max_jump_grace", &native.max_jump_grace, 728, 16);
            ruler.Field("max_drive_ratio", &native.max_drive_ratio, 744, 16);
            ruler.Field("max_engine_speed", &native.max_engine_speed, 760, 16);
            ruler.Field("max_steer_angle", &native.max_steer_angle, 776, 16);
            ruler.Field("max_vehicle_setting", &native.max_vehicle_setting, 792, 16);
            ruler.Field("min_clip_duration", &native.min_clip_duration, 808, 16);
            ruler.Field("max_clip_duration", &native.max_clip_duration, 824, 16);
            ruler.Field("max_animation_rate", &native.max_animation_rate, 840, 16);
            ruler.Field("min_humanoid_height", &native.min_humanoid_height, 856, 16);
            ruler.Field("max_humanoid_height", &native.max_humanoid_height, 872, 16);
            ruler.Field("min_humanoid_mass", &native.min_humanoid_mass, 888, 16);
            ruler.Field("max_added_inertia", &native.max_added_inertia, 904, 16);
            ruler.Field("max_character_hits", &native.max_character_hits, 920, 4);
            ruler.Field("max_wheels", &native.max_wheels, 924, 4);
            ruler.Field("max_gears", &native.max_gears, 928, 4);
            ruler.Field("max_torque_points", &native.max_torque_points, 932, 4);
            ruler.Field("max_bones", &native.max_bones, 936, 4);
            ruler.Field("max_clip_layers", &native.max_clip_layers, 940, 4);
            ruler.Field("max_ik_goals", &native.max_ik_goals, 944, 4);
            ruler.Field("max_keyframes", &native.max_keyframes, 948, 4);

            Limits value = default;
            ruler.Struct(&value, 952);
            ruler.Field("MinSize", &value.MinSize, 0, 16);
            ruler.Field("MaxSize", &value.MaxSize, 16, 16);
            ruler.Field("MaxPosition", &value.MaxPosition, 32, 16);
            ruler.Field("MaxSpeed", &value.MaxSpeed, 48, 16);
            ruler.Field("MaxAngularSpeed", &value.MaxAngularSpeed, 64, 16);
            ruler.Field("MinMass", &value.MinMass, 80, 16);
            ruler.Field("MaxMass", &value.MaxMass, 96, 16);
            ruler.Field("MaxDensity", &value.MaxDensity, 112, 16);
            ruler.Field("MinGyrationRadius", &value.MinGyrationRadius, 128, 16);
            ruler.Field("MaxGyrationRadius", &value.MaxGyrationRadius, 144, 16);
            ruler.Field("MaxForce", &value.MaxForce, 160, 16);
            ruler.Field("MaxImpulse", &value.MaxImpulse, 176, 16);
            ruler.Field("MaxTorque", &value.MaxTorque, 192, 16);
            ruler.Field("MaxLever", &value.MaxLever, 208, 16);
            ruler.Field("MaxGravity", &value.MaxGravity, 224, 16);
            ruler.Field("MaxGravityScale", &value.MaxGravityScale, 240, 16);
            ruler.Field("MaxDamping", &value.MaxDamping, 256, 16);
            ruler.Field("MaxFriction", &value.MaxFriction, 272, 16);
            ruler.Field("MaxTickRate", &value.MaxTickRate, 288, 4);
            ruler.Field("MaxSubsteps", &value.MaxSubsteps, 292, 4);
            ruler.Field("MaxObjects", &value.MaxObjects, 296, 4);
            ruler.Field("MaxMeshSize", &value.MaxMeshSize, 300, 4);
            ruler.Field("MaxThreads", &value.MaxThreads, 304, 4);
            ruler.Field("MaxDownloadBytes", &value.MaxDownloadBytes, 308, 4);
            ruler.Field("MaxSnapshotBytes", &value.MaxSnapshotBytes, 312, 8);
            ruler.Field("MaxReplayBytes", &value.MaxReplayBytes, 320, 8);
            ruler.Field("MaxWorldDataBytes", &value.MaxWorldDataBytes, 328, 4);
            ruler.Field("MaxBodyDataBytes", &value.MaxBodyDataBytes, 332, 4);
            ruler.Field("MaxRingCapacity", &value.MaxRingCapacity, 336, 4);
            ruler.Field("MaxPlayers", &value.MaxPlayers, 340, 4);
            ruler.Field("MaxPeers", &value.MaxPeers, 344, 4);
            ruler.Field("MaxInputSize", &value.MaxInputSize, 348, 4);
            ruler.Field("MaxWindow", &value.MaxWindow, 352, 4);
            ruler.Field("MaxPacketSize", &value.MaxPacketSize, 356, 4);
            ruler.Field("MaxRollingResistance", &value.MaxRollingResistance, 360, 16);
            ruler.Field("MaxSleepTime", &value.MaxSleepTime, 376, 16);
            ruler.Field("MeshShellThickness", &value.MeshShellThickness, 392, 16);
            ruler.Field("MaxFieldSize", &value.MaxFieldSize, 408, 16);
            ruler.Field("MaxFieldStrength", &value.MaxFieldStrength, 424, 16);
            ruler.Field("MaxDrag", &value.MaxDrag, 440, 16);
            ruler.Field("MaxGustFrequency", &value.MaxGustFrequency, 456, 16);
            ruler.Field("MaxMagneticMoment", &value.MaxMagneticMoment, 472, 16);
            ruler.Field("MaxSusceptibility", &value.MaxSusceptibility, 488, 16);
            ruler.Field("MaxFieldBodies", &value.MaxFieldBodies, 504, 4);
            ruler.Field("MaxHullPoints", &value.MaxHullPoints, 508, 4);
            ruler.Field("MaxHullVertices", &value.MaxHullVertices, 512, 4);
            ruler.Field("MaxHeightFieldCells", &value.MaxHeightFieldCells, 516, 4);
            ruler.Field("MaxMaterials", &value.MaxMaterials, 520, 4);
            ruler.Field("MaxIgnoredPairs", &value.MaxIgnoredPairs, 524, 4);
            ruler.Field("MaxImpactTime", &value.MaxImpactTime, 528, 16);
            ruler.Field("MaxImpactTurn", &value.MaxImpactTurn, 544, 16);
            ruler.Field("MaxIgnoredBodies", &value.MaxIgnoredBodies, 560, 4);
            ruler.Field("MaxRays", &value.MaxRays, 564, 4);
            ruler.Field("MaxImuTicks", &value.MaxImuTicks, 568, 4);
            ruler.Field("MaxEventDataSize", &value.MaxEventDataSize, 572, 4);
            ruler.Field("MaxReplayEffectTicks", &value.MaxReplayEffectTicks, 576, 4);
            ruler.Field("MaxNearbyColliders", &value.MaxNearbyColliders, 580, 4);
            ruler.Field("MaxJointPosition", &value.MaxJointPosition, 584, 16);
            ruler.Field("MaxJointForce", &value.MaxJointForce, 600, 16);
            ruler.Field("MaxJointStiffness", &value.MaxJointStiffness, 616, 16);
            ruler.Field("MaxJointRatio", &value.MaxJointRatio, 632, 16);
            ruler.Field("MinCharacterRadius", &value.MinCharacterRadius, 648, 16);
            ruler.Field("MaxCharacterHeight", &value.MaxCharacterHeight, 664, 16);
            ruler.Field("MaxCharacterSlope", &value.MaxCharacterSlope, 680, 16);
            ruler.Field("MaxCharacterMove", &value.MaxCharacterMove, 696, 16);
            ruler.Field("MaxCharacterAcceleration", &value.MaxCharacterAcceleration, 712, 16);
            ruler.Field("MaxJumpGrace", &value.MaxJumpGrace, 728, 16);
            ruler.Field("MaxDriveRatio", &value.MaxDriveRatio, 744, 16);
            ruler.Field("MaxEngineSpeed", &value.MaxEngineSpeed, 760, 16);
            ruler.Field("MaxSteerAngle", &value.MaxSteerAngle, 776, 16);
            ruler.Field("MaxVehicleSetting", &value.MaxVehicleSetting, 792, 16);
            ruler.Field("MinClipDuration", &value.MinClipDuration, 808, 16);
            ruler.Field("MaxClipDuration", &value.MaxClipDuration, 824, 16);
            ruler.Field("MaxAnimationRate", &value.MaxAnimationRate, 840, 16);
            ruler.Field("MinHumanoidHeight", &value.MinHumanoidHeight, 856, 16);
            ruler.Field("MaxHumanoidHeight", &value.MaxHumanoidHeight, 872, 16);
            ruler.Field("MinHumanoidMass", &value.MinHumanoidMass, 888, 16);
            ruler.Field("MaxAddedInertia", &value.MaxAddedInertia, 904, 16);
            ruler.Field("MaxCharacterHits", &value.MaxCharacterHits, 920, 4);
            ruler.Field("MaxWheels", &value.MaxWheels, 924, 4);
            ruler.Field("MaxGears", &value.MaxGears, 928, 4);
            ruler.Field("MaxTorquePoints", &value.MaxTorquePoints, 932, 4);
            ruler.Field("MaxBones", &value.MaxBones, 936, 4);
            ruler.Field("MaxClipLayers", &value.MaxClipLayers, 940, 4);
            ruler.Field("MaxIkGoals", &value.MaxIkGoals, 944, 4);
            ruler.Field("MaxKeyframes", &value.MaxKeyframes, 948, 4);
        }

        private static void MeasureSinCos(Ruler ruler)
        {
            DetentSinCos native = default;
            ruler.Struct(&native, 32);
            ruler.Field("sin", &native.sin, 0, 16);
            ruler.Field("cos", &native.cos, 16, 16);

            SinCos value = default;
            ruler.Struct(&value, 32);
            ruler.Field("Sin", &value.Sin, 0, 16);
            ruler.Field("Cos", &value.Cos, 16, 16);
        }

        private static void MeasureVec3(Ruler ruler)
        {
            DetentVec3 native = default;
            ruler.Struct(&native, 48);
            ruler.Field("x", &native.x, 0, 16);
            ruler.Field("y", &native.y, 16, 16);
            ruler.Field("z", &native.z, 32, 16);

            Vec3 value = default;
            ruler.Struct(&value, 48);
            ruler.Field("X", &value.X, 0, 16);
            ruler.Field("Y", &value.Y, 16, 16);
            ruler.Field("Z", &value.Z, 32, 16);
        }

        private static void MeasureQuat(Ruler ruler)
        {
            DetentQuat native = default;
            ruler.Struct(&native, 64);
            ruler.Field("x", &native.x, 0, 16);
            ruler.Field("y", &native.y, 16, 16);
            ruler.Field("z", &native.z, 32, 16);
            ruler.Field("w", &native.w, 48, 16);

            Quat value = default;
            ruler.Struct(&value, 64);
            ruler.Field("X", &value.X, 0, 16);
            ruler.Field("Y", &value.Y, 16, 16);
            ruler.Field("Z", &value.Z, 32, 16);
            ruler.Field("W", &value.W, 48, 16);
        }

        private static void MeasureMat3(Ruler ruler)
        {
            DetentMat3 native = default;
            ruler.Struct(&native, 144);
            ruler.Field("row_x", &native.row_x, 0, 48);
            ruler.Field("row_y", &native.row_y, 48, 48);
            ruler.Field("row_z", &native.row_z, 96, 48);

            Mat3 value = default;
            ruler.Struct(&value, 144);
            ruler.Field("RowX", &value.RowX, 0, 48);
            ruler.Field("RowY", &value.RowY, 48, 48);
            ruler.Field("RowZ", &value.RowZ, 96, 48);
        }

        private static void MeasurePose(Ruler ruler)
        {
            DetentPose native = default;
            ruler.Struct(&native, 112);
            ruler.Field("position", &native.position, 0, 48);
            ruler.Field("rotation", &native.rotation, 48, 64);

            Pose value = default;
            ruler.Struct(&value, 112);
            ruler.Field("Position", &value.Position, 0, 48);
            ruler.Field("Rotation", &value.Rotation, 48, 64);
        }

        private static void MeasureRng(Ruler ruler)
        {
            DetentRng native = default;
            ruler.Struct(&native, 16);
            ruler.Field("state", &native.state, 0, 8);
            ruler.Field("increment", &native.increment, 8, 8);

            Rng value = default;
            ruler.Struct(&value, 16);
            ruler.Field("State", &value.State, 0, 8);
            ruler.Field("Increment", &value.Increment, 8, 8);
        }

        private static void MeasureSettings(Ruler ruler)
        {
            DetentSettings native = default;
            ruler.Struct(&native, 112);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("tick_rate", &native.tick_rate, 4, 4);
            ruler.Field("gravity", &native.gravity, 8, 48);
            ruler.Field("seed", &native.seed, 56, 8);
            ruler.Field("substeps", &native.substeps, 64, 4);
            ruler.Field("sleep", &native.sleep, 68, 1);
            ruler.Buffer("padding", native.padding, 69);
            ruler.Field("sleep_speed", &native.sleep_speed, 72, 16);
            ruler.Field("sleep_time", &native.sleep_time, 88, 16);
            ruler.Field("solver", &native.solver, 104, 4);
            ruler.Buffer("padding_2", native.padding_2, 108);

            Settings value = default;
            ruler.Struct(&value, 112);
            ruler.Field("Native", &value.Native, 0, 112);
        }

        private static void MeasureWorld(Ruler ruler)
        {
            DetentWorld native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureShape(Ruler ruler)
        {
            DetentShape native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureTriangle(Ruler ruler)
        {
            DetentTriangle native = default;
            ruler.Struct(&native, 12);
            ruler.Field("a", &native.a, 0, 4);
            ruler.Field("b", &native.b, 4, 4);
            ruler.Field("c", &native.c, 8, 4);

            Triangle value = default;
            ruler.Struct(&value, 12);
            ruler.Field("A", &value.A, 0, 4);
            ruler.Field("B", &value.B, 4, 4);
            ruler.Field("C", &value.C, 8, 4);
        }

        private static void MeasureBounds(Ruler ruler)
        {
            DetentBounds native = default;
            ruler.Struct(&native, 96);
            ruler.Field("min", &native.min, 0, 48);
            ruler.Field("max", &native.max, 48, 48);

            Bounds value = default;
            ruler.Struct(&value, 96);
            ruler.Field("Min", &value.Min, 0, 48);
            ruler.Field("Max", &value.Max, 48, 48);
        }

        private static void MeasureBodyDef(Ruler ruler)
        {
            DetentBodyDef native = default;
            ruler.Struct(&native, 512);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("body_type", &native.body_type, 4, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("rotation", &native.rotation, 56, 64);
            ruler.Field("velocity", &native.velocity, 120, 48);
            ruler.Field("angular_velocity", &native.angular_velocity, 168, 48);
            ruler.Field("gravity_scale", &native.gravity_scale, 216, 16);
            ruler.Field("linear_damping", &native.linear_damping, 232, 16);
            ruler.Field("angular_damping", &native.angular_damping, 248, 16);
            ruler.Field("mass", &native.mass, 264, 16);
            ruler.Field("center_of_mass", &native.center_of_mass, 280, 48);
            ruler.Field("inertia", &native.inertia, 328, 144);
            ruler.Field("user_data", &native.user_data, 472, 8);
            ruler.Field("locks", &native.locks, 480, 4);
            ruler.Field("gyroscopic", &native.gyroscopic, 484, 1);
            ruler.Field("has_mass", &native.has_mass, 485, 1);
            ruler.Field("has_center_of_mass", &native.has_center_of_mass, 486, 1);
            ruler.Field("has_inertia", &native.has_inertia, 487, 1);
            ruler.Field("sleep_speed", &native.sleep_speed, 488, 16);
            ruler.Field("has_sleep_speed", &native.has_sleep_speed, 504, 1);
            ruler.Field("can_sleep", &native.can_sleep, 505, 1);
            ruler.Field("continuous", &native.continuous, 506, 1);
            ruler.Buffer("padding", native.padding, 507);

            BodyDef value = default;
            ruler.Struct(&value, 512);
            ruler.Field("Native", &value.Native, 0, 512);
        }

        private static void MeasureBody(Ruler ruler)
        {
            DetentBody native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            BodyHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureBodyState(Ruler ruler)
        {
            DetentBodyState native = default;
            ruler.Struct(&native, 208);
            ruler.Field("position", &native.position, 0, 48);
            ruler.Field("rotation", &native.rotation, 48, 64);
            ruler.Field("velocity", &native.velocity, 112, 48);
            ruler.Field("angular_velocity", &native.angular_velocity, 160, 48);

            BodyState value = default;
            ruler.Struct(&value, 208);
            ruler.Field("Position", &value.Position, 0, 48);
            ruler.Field("Rotation", &value.Rotation, 48, 64);
            ruler.Field("Velocity", &value.Velocity, 112, 48);
            ruler.Field("AngularVelocity", &value.AngularVelocity, 160, 48);
        }

        private static void MeasureMassProperties(Ruler ruler)
        {
            DetentMassProperties native = default;
            ruler.Struct(&native, 208);
            ruler.Field("mass", &native.mass, 0, 16);
            ruler.Field("center_of_mass", &native.center_of_mass, 16, 48);
            ruler.Field("inertia", &native.inertia, 64, 144);

            MassProperties value = default;
            ruler.Struct(&value, 208);
            ruler.Field("Mass", &value.Mass, 0, 16);
            ruler.Field("CenterOfMass", &value.CenterOfMass, 16, 48);
            ruler.Field("Inertia", &value.Inertia, 64, 144);
        }

        private static void MeasureCollider(Ruler ruler)
        {
            DetentCollider native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            ColliderHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureColliderDef(Ruler ruler)
        {
            DetentColliderDef native = default;
            ruler.Struct(&native, 208);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("rotation", &native.rotation, 56, 64);
            ruler.Field("density", &native.density, 120, 16);
            ruler.Field("friction", &native.friction, 136, 16);
            ruler.Field("restitution", &native.restitution, 152, 16);
            ruler.Field("user_data", &native.user_data, 168, 8);
            ruler.Field("layers", &native.layers, 176, 8);
            ruler.Field("mask", &native.mask, 184, 8);
            ruler.Field("group", &native.group, 192, 4);
            ruler.Field("material", &native.material, 196, 4);
            ruler.Field("sensor", &native.sensor, 200, 1);
            ruler.Field("one_way", &native.one_way, 201, 1);
            ruler.Field("persist_events", &native.persist_events, 202, 1);
            ruler.Field("ignores_static", &native.ignores_static, 203, 1);
            ruler.Buffer("padding_2", native.padding_2, 204);

            ColliderDef value = default;
            ruler.Struct(&value, 208);
            ruler.Field("Native", &value.Native, 0, 208);
        }

        private static void MeasureMaterial(Ruler ruler)
        {
            DetentMaterial native = default;
            ruler.Struct(&native, 192);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("friction_combine", &native.friction_combine, 4, 4);
            ruler.Field("friction", &native.friction, 8, 16);
            ruler.Field("static_friction", &native.static_friction, 24, 16);
            ruler.Field("restitution", &native.restitution, 40, 16);
            ruler.Field("rolling_resistance", &native.rolling_resistance, 56, 16);
            ruler.Field("friction_direction", &native.friction_direction, 72, 48);
            ruler.Field("directional_friction", &native.directional_friction, 120, 16);
            ruler.Field("surface_velocity", &native.surface_velocity, 136, 48);
            ruler.Field("restitution_combine", &native.restitution_combine, 184, 4);
            ruler.Field("has_static_friction", &native.has_static_friction, 188, 1);
            ruler.Field("has_friction_direction", &native.has_friction_direction, 189, 1);
            ruler.Buffer("padding", native.padding, 190);

            Material value = default;
            ruler.Struct(&value, 192);
            ruler.Field("Native", &value.Native, 0, 192);
        }

        private static void MeasureMaterialPair(Ruler ruler)
        {
            DetentMaterialPair native = default;
            ruler.Struct(&native, 72);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("has_static_friction", &native.has_static_friction, 4, 1);
            ruler.Buffer("padding", native.padding, 5);
            ruler.Field("friction", &native.friction, 8, 16);
            ruler.Field("static_friction", &native.static_friction, 24, 16);
            ruler.Field("restitution", &native.restitution, 40, 16);
            ruler.Field("rolling_resistance", &native.rolling_resistance, 56, 16);

            MaterialPair value = default;
            ruler.Struct(&value, 72);
            ruler.Field("Native", &value.Native, 0, 72);
        }

        private static void MeasureMaterialNumbers(Ruler ruler)
        {
            DetentMaterialNumbers native = default;
            ruler.Struct(&native, 8);
            ruler.Field("first", &native.first, 0, 4);
            ruler.Field("second", &native.second, 4, 4);

            MaterialNumbers value = default;
            ruler.Struct(&value, 8);
            ruler.Field("First", &value.First, 0, 4);
            ruler.Field("Second", &value.Second, 4, 4);
        }

        private static void MeasureJoint(Ruler ruler)
        {
            DetentJoint native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            JointHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureEvent(Ruler ruler)
        {
            DetentEvent native = default;
            ruler.Struct(&native, 232);
            ruler.Field("event_type", &native.event_type, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("kind_a", &native.kind_a, 8, 4);
            ruler.Field("kind_b", &native.kind_b, 12, 4);
            ruler.Field("body_a", &native.body_a, 16, 8);
            ruler.Field("body_b", &native.body_b, 24, 8);
            ruler.Field("collider_a", &native.collider_a, 32, 8);
            ruler.Field("collider_b", &native.collider_b, 40, 8);
            ruler.Field("part_a", &native.part_a, 48, 4);
            ruler.Field("part_b", &native.part_b, 52, 4);
            ruler.Field("material_a", &native.material_a, 56, 4);
            ruler.Field("material_b", &native.material_b, 60, 4);
            ruler.Field("point", &native.point, 64, 48);
            ruler.Field("normal", &native.normal, 112, 48);
            ruler.Field("impulse", &native.impulse, 160, 16);
            ruler.Field("closing_speed", &native.closing_speed, 176, 16);
            ruler.Field("sliding_speed", &native.sliding_speed, 192, 16);
            ruler.Field("joint", &native.joint, 208, 8);
            ruler.Field("user_data_a", &native.user_data_a, 216, 8);
            ruler.Field("user_data_b", &native.user_data_b, 224, 8);

            Event value = default;
            ruler.Struct(&value, 232);
            ruler.Field("EventType", &value.EventType, 0, 4);
            ruler.Field("KindA", &value.KindA, 8, 4);
            ruler.Field("KindB", &value.KindB, 12, 4);
            ruler.Field("BodyA", &value.BodyA, 16, 8);
            ruler.Field("BodyB", &value.BodyB, 24, 8);
            ruler.Field("ColliderA", &value.ColliderA, 32, 8);
            ruler.Field("ColliderB", &value.ColliderB, 40, 8);
            ruler.Field("PartA", &value.PartA, 48, 4);
            ruler.Field("PartB", &value.PartB, 52, 4);
            ruler.Field("MaterialA", &value.MaterialA, 56, 4);
            ruler.Field("MaterialB", &value.MaterialB, 60, 4);
            ruler.Field("Point", &value.Point, 64, 48);
            ruler.Field("Normal", &value.Normal, 112, 48);
            ruler.Field("Impulse", &value.Impulse, 160, 16);
            ruler.Field("ClosingSpeed", &value.ClosingSpeed, 176, 16);
            ruler.Field("SlidingSpeed", &value.SlidingSpeed, 192, 16);
            ruler.Field("Joint", &value.Joint, 208, 8);
            ruler.Field("UserDataA", &value.UserDataA, 216, 8);
            ruler.Field("UserDataB", &value.UserDataB, 224, 8);
        }

        private static void MeasureContact(Ruler ruler)
        {
            DetentContact native = default;
            ruler.Struct(&native, 416);
            ruler.Field("kind_a", &native.kind_a, 0, 4);
            ruler.Field("kind_b", &native.kind_b, 4, 4);
            ruler.Field("body_a", &native.body_a, 8, 8);
            ruler.Field("body_b", &native.body_b, 16, 8);
            ruler.Field("collider_a", &native.collider_a, 24, 8);
            ruler.Field("collider_b", &native.collider_b, 32, 8);
            ruler.Field("part_a", &native.part_a, 40, 4);
            ruler.Field("part_b", &native.part_b, 44, 4);
            ruler.Field("material_a", &native.material_a, 48, 4);
            ruler.Field("material_b", &native.material_b, 52, 4);
            ruler.Field("point", &native.point, 56, 48);
            ruler.Field("normal", &native.normal, 104, 48);
            ruler.Field("separation", &native.separation, 152, 16);
            ruler.Field("force", &native.force, 168, 48);
            ruler.Field("point_count", &native.point_count, 216, 4);
            ruler.Buffer("padding", native.padding, 220);
            ruler.Field("point_0", &native.point_0, 224, 48);
            ruler.Field("point_1", &native.point_1, 272, 48);
            ruler.Field("point_2", &native.point_2, 320, 48);
            ruler.Field("point_3", &native.point_3, 368, 48);

            Contact value = default;
            ruler.Struct(&value, 416);
            ruler.Field("KindA", &value.KindA, 0, 4);
            ruler.Field("KindB", &value.KindB, 4, 4);
            ruler.Field("BodyA", &value.BodyA, 8, 8);
            ruler.Field("BodyB", &value.BodyB, 16, 8);
            ruler.Field("ColliderA", &value.ColliderA, 24, 8);
            ruler.Field("ColliderB", &value.ColliderB, 32, 8);
            ruler.Field("PartA", &value.PartA, 40, 4);
            ruler.Field("PartB", &value.PartB, 44, 4);
            ruler.Field("MaterialA", &value.MaterialA, 48, 4);
            ruler.Field("MaterialB", &value.MaterialB, 52, 4);
            ruler.Field("Point", &value.Point, 56, 48);
            ruler.Field("Normal", &value.Normal, 104, 48);
            ruler.Field("Separation", &value.Separation, 152, 16);
            ruler.Field("Force", &value.Force, 168, 48);
            ruler.Field("PointCount", &value.PointCount, 216, 4);
            ruler.Field("Point0", &value.Point0, 224, 48);
            ruler.Field("Point1", &value.Point1, 272, 48);
            ruler.Field("Point2", &value.Point2, 320, 48);
            ruler.Field("Point3", &value.Point3, 368, 48);
        }

        private static void MeasureStepPause(Ruler ruler)
        {
            DetentStepPause native = default;
            ruler.Struct(&native, 8);
            ruler.Field("phase", &native.phase, 0, 4);
            ruler.Field("substep", &native.substep, 4, 4);

            StepPause value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Phase", &value.Phase, 0, 4);
            ruler.Field("Substep", &value.Substep, 4, 4);
        }

        private static void MeasureStepContact(Ruler ruler)
        {
            DetentStepContact native = default;
            ruler.Struct(&native, 336);
            ruler.Field("kind_a", &native.kind_a, 0, 4);
            ruler.Field("kind_b", &native.kind_b, 4, 4);
            ruler.Field("body_a", &native.body_a, 8, 8);
            ruler.Field("body_b", &native.body_b, 16, 8);
            ruler.Field("collider_a", &native.collider_a, 24, 8);
            ruler.Field("collider_b", &native.collider_b, 32, 8);
            ruler.Field("part_a", &native.part_a, 40, 4);
            ruler.Field("part_b", &native.part_b, 44, 4);
            ruler.Field("material_a", &native.material_a, 48, 4);
            ruler.Field("material_b", &native.material_b, 52, 4);
            ruler.Field("point", &native.point, 56, 48);
            ruler.Field("normal", &native.normal, 104, 48);
            ruler.Field("separation", &native.separation, 152, 16);
            ruler.Field("relative_velocity", &native.relative_velocity, 168, 48);
            ruler.Field("patch", &native.patch, 216, 4);
            ruler.Field("enabled", &native.enabled, 220, 1);
            ruler.Buffer("padding", native.padding, 221);
            ruler.Field("friction", &native.friction, 224, 16);
            ruler.Field("static_friction", &native.static_friction, 240, 16);
            ruler.Field("restitution", &native.restitution, 256, 16);
            ruler.Field("rolling_resistance", &native.rolling_resistance, 272, 16);
            ruler.Field("surface_velocity", &native.surface_velocity, 288, 48);

            StepContact value = default;
            ruler.Struct(&value, 336);
            ruler.Field("KindA", &value.KindA, 0, 4);
            ruler.Field("KindB", &value.KindB, 4, 4);
            ruler.Field("BodyA", &value.BodyA, 8, 8);
            ruler.Field("BodyB", &value.BodyB, 16, 8);
            ruler.Field("ColliderA", &value.ColliderA, 24, 8);
            ruler.Field("ColliderB", &value.ColliderB, 32, 8);
            ruler.Field("PartA", &value.PartA, 40, 4);
            ruler.Field("PartB", &value.PartB, 44, 4);
            ruler.Field("MaterialA", &value.MaterialA, 48, 4);
            ruler.Field("MaterialB", &value.MaterialB, 52, 4);
            ruler.Field("Point", &value.Point, 56, 48);
            ruler.Field("Normal", &value.Normal, 104, 48);
            ruler.Field("Separation", &value.Separation, 152, 16);
            ruler.Field("RelativeVelocity", &value.RelativeVelocity, 168, 48);
            ruler.Field("Patch", &value.Patch, 216, 4);
            ruler.Field("Enabled", &value.Enabled, 220, 1);
            ruler.Field("Friction", &value.Friction, 224, 16);
            ruler.Field("StaticFriction", &value.StaticFriction, 240, 16);
            ruler.Field("Restitution", &value.Restitution, 256, 16);
            ruler.Field("RollingResistance", &value.RollingResistance, 272, 16);
            ruler.Field("SurfaceVelocity", &value.SurfaceVelocity, 288, 48);
        }

        private static void MeasureFieldDef(Ruler ruler)
        {
            DetentFieldDef native = default;
            ruler.Struct(&native, 696);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("field_type", &native.field_type, 4, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("rotation", &native.rotation, 56, 64);
            ruler.Field("mode", &native.mode, 120, 4);
            ruler.Field("falloff", &native.falloff, 124, 4);
            ruler.Field("vector", &native.vector, 128, 48);
            ruler.Field("strength", &native.strength, 176, 16);
            ruler.Field("radius", &native.radius, 192, 16);
            ruler.Field("core_radius", &native.core_radius, 208, 16);
            ruler.Field("pull", &native.pull, 224, 16);
            ruler.Field("lift", &native.lift, 240, 16);
            ruler.Field("linear_drag", &native.linear_drag, 256, 16);
            ruler.Field("quadratic_drag", &native.quadratic_drag, 272, 16);
            ruler.Field("angular_drag", &native.angular_drag, 288, 16);
            ruler.Field("velocity", &native.velocity, 304, 48);
            ruler.Field("air_density", &native.air_density, 352, 16);
            ruler.Field("drag_coefficient", &native.drag_coefficient, 368, 16);
            ruler.Field("gust", &native.gust, 384, 16);
            ruler.Field("gust_frequency", &native.gust_frequency, 400, 16);
            ruler.Field("surface_height", &native.surface_height, 416, 16);
            ruler.Field("fluid_density", &native.fluid_density, 432, 16);
            ruler.Field("fluid_linear_drag", &native.fluid_linear_drag, 448, 16);
            ruler.Field("fluid_angular_drag", &native.fluid_angular_drag, 464, 16);
            ruler.Field("moment", &native.moment, 480, 48);
            ruler.Field("body_moment", &native.body_moment, 528, 48);
            ruler.Field("susceptibility", &native.susceptibility, 576, 16);
            ruler.Field("region", &native.region, 592, 4);
            ruler.Field("enabled", &native.enabled, 596, 1);
            ruler.Buffer("padding", native.padding, 597);
            ruler.Field("region_radius", &native.region_radius, 600, 16);
            ruler.Field("region_half_height", &native.region_half_height, 616, 16);
            ruler.Field("region_half_extents", &native.region_half_extents, 632, 48);
            ruler.Field("mask", &native.mask, 680, 8);
            ruler.Field("user_data", &native.user_data, 688, 8);

            FieldDef value = default;
            ruler.Struct(&value, 696);
            ruler.Field("Native", &value.Native, 0, 696);
        }

        private static void MeasureField(Ruler ruler)
        {
            DetentField native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            FieldHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureSpring(Ruler ruler)
        {
            DetentSpring native = default;
            ruler.Struct(&native, 40);
            ruler.Field("stiffness", &native.stiffness, 0, 16);
            ruler.Field("damping", &native.damping, 16, 16);
            ruler.Field("per_mass", &native.per_mass, 32, 1);
            ruler.Buffer("padding", native.padding, 33);

            Spring value = default;
            ruler.Struct(&value, 40);
            ruler.Field("Stiffness", &value.Stiffness, 0, 16);
            ruler.Field("Damping", &value.Damping, 16, 16);
            ruler.Field("PerMass", &value.PerMass, 32, 1);
        }

        private static void MeasureJointLimits(Ruler ruler)
        {
            DetentJointLimits native = default;
            ruler.Struct(&native, 80);
            ruler.Field("low", &native.low, 0, 16);
            ruler.Field("high", &native.high, 16, 16);
            ruler.Field("spring", &native.spring, 32, 40);
            ruler.Field("is_soft", &native.is_soft, 72, 1);
            ruler.Buffer("padding", native.padding, 73);

            JointLimits value = default;
            ruler.Struct(&value, 80);
            ruler.Field("Low", &value.Low, 0, 16);
            ruler.Field("High", &value.High, 16, 16);
            ruler.Field("Spring", &value.Spring, 32, 40);
            ruler.Field("IsSoft", &value.IsSoft, 72, 1);
        }

        private static void MeasureSwingLimits(Ruler ruler)
        {
            DetentSwingLimits native = default;
            ruler.Struct(&native, 80);
            ruler.Field("angle_y", &native.angle_y, 0, 16);
            ruler.Field("angle_z", &native.angle_z, 16, 16);
            ruler.Field("spring", &native.spring, 32, 40);
            ruler.Field("is_soft", &native.is_soft, 72, 1);
            ruler.Buffer("padding", native.padding, 73);

            SwingLimits value = default;
            ruler.Struct(&value, 80);
            ruler.Field("AngleY", &value.AngleY, 0, 16);
            ruler.Field("AngleZ", &value.AngleZ, 16, 16);
            ruler.Field("Spring", &value.Spring, 32, 40);
            ruler.Field("IsSoft", &value.IsSoft, 72, 1);
        }

        private static void MeasureMotor(Ruler ruler)
        {
            DetentMotor native = default;
            ruler.Struct(&native, 112);
            ruler.Field("mode", &native.mode, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("force", &native.force, 8, 16);
            ruler.Field("velocity", &native.velocity, 24, 16);
            ruler.Field("position", &native.position, 40, 16);
            ruler.Field("spring", &native.spring, 56, 40);
            ruler.Field("max_force", &native.max_force, 96, 16);

            Motor value = default;
            ruler.Struct(&value, 112);
            ruler.Field("Mode", &value.Mode, 0, 4);
            ruler.Field("Force", &value.Force, 8, 16);
            ruler.Field("Velocity", &value.Velocity, 24, 16);
            ruler.Field("Position", &value.Position, 40, 16);
            ruler.Field("Spring", &value.Spring, 56, 40);
            ruler.Field("MaxForce", &value.MaxForce, 96, 16);
        }

        private static void MeasureRotationMotor(Ruler ruler)
        {
            DetentRotationMotor native = default;
            ruler.Struct(&native, 224);
            ruler.Field("mode", &native.mode, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("torque", &native.torque, 8, 48);
            ruler.Field("velocity", &native.velocity, 56, 48);
            ruler.Field("rotation", &native.rotation, 104, 64);
            ruler.Field("spring", &native.spring, 168, 40);
            ruler.Field("max_torque", &native.max_torque, 208, 16);

            RotationMotor value = default;
            ruler.Struct(&value, 224);
            ruler.Field("Mode", &value.Mode, 0, 4);
            ruler.Field("Torque", &value.Torque, 8, 48);
            ruler.Field("Velocity", &value.Velocity, 56, 48);
            ruler.Field("Rotation", &value.Rotation, 104, 64);
            ruler.Field("Spring", &value.Spring, 168, 40);
            ruler.Field("MaxTorque", &value.MaxTorque, 208, 16);
        }

        private static void MeasureJointAxis(Ruler ruler)
        {
            DetentJointAxis native = default;
            ruler.Struct(&native, 200);
            ruler.Field("limits", &native.limits, 0, 80);
            ruler.Field("motor", &native.motor, 80, 112);
            ruler.Field("is_locked", &native.is_locked, 192, 1);
            ruler.Field("is_limited", &native.is_limited, 193, 1);
            ruler.Buffer("padding", native.padding, 194);

            JointAxis value = default;
            ruler.Struct(&value, 200);
            ruler.Field("Limits", &value.Limits, 0, 80);
            ruler.Field("Motor", &value.Motor, 80, 112);
            ruler.Field("IsLocked", &value.IsLocked, 192, 1);
            ruler.Field("IsLimited", &value.IsLimited, 193, 1);
        }

        private static void MeasureJointDef(Ruler ruler)
        {
            DetentJointDef native = default;
            ruler.Struct(&native, 2304);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("joint_type", &native.joint_type, 4, 4);
            ruler.Field("has_rest", &native.has_rest, 8, 1);
            ruler.Field("has_length", &native.has_length, 9, 1);
            ruler.Field("has_limits", &native.has_limits, 10, 1);
            ruler.Field("has_swing_limits", &native.has_swing_limits, 11, 1);
            ruler.Field("has_break_force", &native.has_break_force, 12, 1);
            ruler.Field("has_break_torque", &native.has_break_torque, 13, 1);
            ruler.Field("enabled", &native.enabled, 14, 1);
            ruler.Field("collide_connected", &native.collide_connected, 15, 1);
            ruler.Field("body_a", &native.body_a, 16, 8);
            ruler.Field("body_b", &native.body_b, 24, 8);
            ruler.Field("anchor_a", &native.anchor_a, 32, 48);
            ruler.Field("anchor_b", &native.anchor_b, 80, 48);
            ruler.Field("axis_a", &native.axis_a, 128, 48);
            ruler.Field("axis_b", &native.axis_b, 176, 48);
            ruler.Field("secondary_axis", &native.secondary_axis, 224, 48);
            ruler.Field("rest", &native.rest, 272, 112);
            ruler.Field("length", &native.length, 384, 16);
            ruler.Field("ratio", &native.ratio, 400, 16);
            ruler.Field("ground_anchor_a", &native.ground_anchor_a, 416, 48);
            ruler.Field("ground_anchor_b", &native.ground_anchor_b, 464, 48);
            ruler.Field("limits", &native.limits, 512, 80);
            ruler.Field("swing_limits", &native.swing_limits, 592, 80);
            ruler.Field("motor", &native.motor, 672, 112);
            ruler.Field("rotation_motor", &native.rotation_motor, 784, 224);
            ruler.Field("spring", &native.spring, 1008, 40);
            ruler.Field("max_force", &native.max_force, 1048, 16);
            ruler.Field("linear_x", &native.linear_x, 1064, 200);
            ruler.Field("linear_y", &native.linear_y, 1264, 200);
            ruler.Field("linear_z", &native.linear_z, 1464, 200);
            ruler.Field("angular_x", &native.angular_x, 1664, 200);
            ruler.Field("angular_y", &native.angular_y, 1864, 200);
            ruler.Field("angular_z", &native.angular_z, 2064, 200);
            ruler.Field("break_force", &native.break_force, 2264, 16);
            ruler.Field("break_torque", &native.break_torque, 2280, 16);
            ruler.Field("user_data", &native.user_data, 2296, 8);

            JointDef value = default;
            ruler.Struct(&value, 2304);
            ruler.Field("Native", &value.Native, 0, 2304);
        }

        private static void MeasureJointState(Ruler ruler)
        {
            DetentJointState native = default;
            ruler.Struct(&native, 400);
            ruler.Field("position", &native.position, 0, 16);
            ruler.Field("speed", &native.speed, 16, 16);
            ruler.Field("travel", &native.travel, 32, 48);
            ruler.Field("velocity", &native.velocity, 80, 48);
            ruler.Field("angles", &native.angles, 128, 48);
            ruler.Field("angular_velocity", &native.angular_velocity, 176, 48);
            ruler.Field("rotation", &native.rotation, 224, 64);
            ruler.Field("force", &native.force, 288, 48);
            ruler.Field("torque", &native.torque, 336, 48);
            ruler.Field("motor_force", &native.motor_force, 384, 16);

            JointState value = default;
            ruler.Struct(&value, 400);
            ruler.Field("Position", &value.Position, 0, 16);
            ruler.Field("Speed", &value.Speed, 16, 16);
            ruler.Field("Travel", &value.Travel, 32, 48);
            ruler.Field("Velocity", &value.Velocity, 80, 48);
            ruler.Field("Angles", &value.Angles, 128, 48);
            ruler.Field("AngularVelocity", &value.AngularVelocity, 176, 48);
            ruler.Field("Rotation", &value.Rotation, 224, 64);
            ruler.Field("Force", &value.Force, 288, 48);
            ruler.Field("Torque", &value.Torque, 336, 48);
            ruler.Field("MotorForce", &value.MotorForce, 384, 16);
        }

        private static void MeasureCharacterDef(Ruler ruler)
        {
            DetentCharacterDef native = default;
            ruler.Struct(&native, 472);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("control", &native.control, 4, 4);
            ruler.Field("group", &native.group, 8, 4);
            ruler.Field("has_gravity", &native.has_gravity, 12, 1);
            ruler.Buffer("padding", native.padding, 13);
            ruler.Field("position", &native.position, 16, 48);
            ruler.Field("rotation", &native.rotation, 64, 64);
            ruler.Field("velocity", &native.velocity, 128, 48);
            ruler.Field("radius", &native.radius, 176, 16);
            ruler.Field("height", &native.height, 192, 16);
            ruler.Field("crouch_height", &native.crouch_height, 208, 16);
            ruler.Field("step_height", &native.step_height, 224, 16);
            ruler.Field("snap_distance", &native.snap_distance, 240, 16);
            ruler.Field("max_slope", &native.max_slope, 256, 16);
            ruler.Field("mass", &native.mass, 272, 16);
            ruler.Field("max_push_force", &native.max_push_force, 288, 16);
            ruler.Field("speed", &native.speed, 304, 16);
            ruler.Field("crouch_speed", &native.crouch_speed, 320, 16);
            ruler.Field("acceleration", &native.acceleration, 336, 16);
            ruler.Field("air_acceleration", &native.air_acceleration, 352, 16);
            ruler.Field("jump_speed", &native.jump_speed, 368, 16);
            ruler.Field("gravity", &native.gravity, 384, 16);
            ruler.Field("max_fall_speed", &native.max_fall_speed, 400, 16);
            ruler.Field("coyote_time", &native.coyote_time, 416, 16);
            ruler.Field("jump_buffer_time", &native.jump_buffer_time, 432, 16);
            ruler.Field("layers", &native.layers, 448, 8);
            ruler.Field("mask", &native.mask, 456, 8);
            ruler.Field("user_data", &native.user_data, 464, 8);

            CharacterDef value = default;
            ruler.Struct(&value, 472);
            ruler.Field("Native", &value.Native, 0, 472);
        }

        private static void MeasureCharacterInput(Ruler ruler)
        {
            DetentCharacterInput native = default;
            ruler.Struct(&native, 56);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("jump", &native.jump, 4, 1);
            ruler.Field("crouch", &native.crouch, 5, 1);
            ruler.Buffer("padding", native.padding, 6);
            ruler.Field("movement", &native.movement, 8, 48);

            CharacterInput value = default;
            ruler.Struct(&value, 56);
            ruler.Field("Native", &value.Native, 0, 56);
        }

        private static void MeasureCharacterState(Ruler ruler)
        {
            DetentCharacterState native = default;
            ruler.Struct(&native, 360);
            ruler.Field("ground_state", &native.ground_state, 0, 4);
            ruler.Field("ground_part", &native.ground_part, 4, 4);
            ruler.Field("ground_material", &native.ground_material, 8, 4);
            ruler.Field("crouching", &native.crouching, 12, 1);
            ruler.Field("jumped", &native.jumped, 13, 1);
            ruler.Field("hit_wall", &native.hit_wall, 14, 1);
            ruler.Field("hit_ceiling", &native.hit_ceiling, 15, 1);
            ruler.Field("crushed", &native.crushed, 16, 1);
            ruler.Buffer("padding", native.padding, 17);
            ruler.Field("position", &native.position, 24, 48);
            ruler.Field("rotation", &native.rotation, 72, 64);
            ruler.Field("velocity", &native.velocity, 136, 48);
            ruler.Field("ground_body", &native.ground_body, 184, 8);
            ruler.Field("ground_collider", &native.ground_collider, 192, 8);
            ruler.Field("ground_point", &native.ground_point, 200, 48);
            ruler.Field("ground_normal", &native.ground_normal, 248, 48);
            ruler.Field("ground_velocity", &native.ground_velocity, 296, 48);
            ruler.Field("ground_turn", &native.ground_turn, 344, 16);

            CharacterState value = default;
            ruler.Struct(&value, 360);
            ruler.Field("GroundState", &value.GroundState, 0, 4);
            ruler.Field("GroundPart", &value.GroundPart, 4, 4);
            ruler.Field("GroundMaterial", &value.GroundMaterial, 8, 4);
            ruler.Field("Crouching", &value.Crouching, 12, 1);
            ruler.Field("Jumped", &value.Jumped, 13, 1);
            ruler.Field("HitWall", &value.HitWall, 14, 1);
            ruler.Field("HitCeiling", &value.HitCeiling, 15, 1);
            ruler.Field("Crushed", &value.Crushed, 16, 1);
            ruler.Field("Position", &value.Position, 24, 48);
            ruler.Field("Rotation", &value.Rotation, 72, 64);
            ruler.Field("Velocity", &value.Velocity, 136, 48);
            ruler.Field("GroundBody", &value.GroundBody, 184, 8);
            ruler.Field("GroundCollider", &value.GroundCollider, 192, 8);
            ruler.Field("GroundPoint", &value.GroundPoint, 200, 48);
            ruler.Field("GroundNormal", &value.GroundNormal, 248, 48);
            ruler.Field("GroundVelocity", &value.GroundVelocity, 296, 48);
            ruler.Field("GroundTurn", &value.GroundTurn, 344, 16);
        }

        private static void MeasureCharacterMove(Ruler ruler)
        {
            DetentCharacterMove native = default;
            ruler.Struct(&native, 56);
            ruler.Field("ground_state", &native.ground_state, 0, 4);
            ruler.Field("hit_wall", &native.hit_wall, 4, 1);
            ruler.Field("hit_ceiling", &native.hit_ceiling, 5, 1);
            ruler.Buffer("padding", native.padding, 6);
            ruler.Field("displacement", &native.displacement, 8, 48);

            CharacterMove value = default;
            ruler.Struct(&value, 56);
            ruler.Field("GroundState", &value.GroundState, 0, 4);
            ruler.Field("HitWall", &value.HitWall, 4, 1);
            ruler.Field("HitCeiling", &value.HitCeiling, 5, 1);
            ruler.Field("Displacement", &value.Displacement, 8, 48);
        }

        private static void MeasureCharacter(Ruler ruler)
        {
            DetentCharacter native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            CharacterHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureWheelDef(Ruler ruler)
        {
            DetentWheelDef native = default;
            ruler.Struct(&native, 248);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("radius", &native.radius, 56, 16);
            ruler.Field("travel", &native.travel, 72, 16);
            ruler.Field("stiffness", &native.stiffness, 88, 16);
            ruler.Field("damping", &native.damping, 104, 16);
            ruler.Field("inertia", &native.inertia, 120, 16);
            ruler.Field("max_steer_angle", &native.max_steer_angle, 136, 16);
            ruler.Field("brake_torque", &native.brake_torque, 152, 16);
            ruler.Field("handbrake_torque", &native.handbrake_torque, 168, 16);
            ruler.Field("grip", &native.grip, 184, 16);
            ruler.Field("sliding_grip", &native.sliding_grip, 200, 16);
            ruler.Field("peak_slip", &native.peak_slip, 216, 16);
            ruler.Field("rolling_resistance", &native.rolling_resistance, 232, 16);

            WheelDef value = default;
            ruler.Struct(&value, 248);
            ruler.Field("Native", &value.Native, 0, 248);
        }

        private static void MeasureAxleDef(Ruler ruler)
        {
            DetentAxleDef native = default;
            ruler.Struct(&native, 64);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("wheel_a", &native.wheel_a, 4, 4);
            ruler.Field("wheel_b", &native.wheel_b, 8, 4);
            ruler.Buffer("padding", native.padding, 12);
            ruler.Field("anti_roll", &native.anti_roll, 16, 16);
            ruler.Field("drive", &native.drive, 32, 16);
            ruler.Field("limited_slip", &native.limited_slip, 48, 16);

            AxleDef value = default;
            ruler.Struct(&value, 64);
            ruler.Field("Native", &value.Native, 0, 64);
        }

        private static void MeasureTorquePoint(Ruler ruler)
        {
            DetentTorquePoint native = default;
            ruler.Struct(&native, 32);
            ruler.Field("speed", &native.speed, 0, 16);
            ruler.Field("torque", &native.torque, 16, 16);

            TorquePoint value = default;
            ruler.Struct(&value, 32);
            ruler.Field("Speed", &value.Speed, 0, 16);
            ruler.Field("Torque", &value.Torque, 16, 16);
        }

        private static void MeasureVehicleDef(Ruler ruler)
        {
            DetentVehicleDef native = default;
            ruler.Struct(&native, 408);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("cast", &native.cast, 4, 4);
            ruler.Field("anti_lock", &native.anti_lock, 8, 1);
            ruler.Field("traction_control", &native.traction_control, 9, 1);
            ruler.Field("stability_control", &native.stability_control, 10, 1);
            ruler.Field("automatic", &native.automatic, 11, 1);
            ruler.Buffer("padding", native.padding, 12);
            ruler.Field("chassis", &native.chassis, 16, 8);
            ruler.Field("forward", &native.forward, 24, 48);
            ruler.Field("up", &native.up, 72, 48);
            ruler.Field("mask", &native.mask, 120, 8);
            ruler.Field("max_slope", &native.max_slope, 128, 16);
            ruler.Field("min_ground_mass", &native.min_ground_mass, 144, 16);
            ruler.Field("ackermann", &native.ackermann, 160, 16);
            ruler.Field("steering_rate", &native.steering_rate, 176, 16);
            ruler.Field("steering_fade_speed", &native.steering_fade_speed, 192, 16);
            ruler.Field("weight_transfer", &native.weight_transfer, 208, 16);
            ruler.Field("drag", &native.drag, 224, 16);
            ruler.Field("downforce", &native.downforce, 240, 16);
            ruler.Field("idle_speed", &native.idle_speed, 256, 16);
            ruler.Field("max_engine_speed", &native.max_engine_speed, 272, 16);
            ruler.Field("engine_inertia", &native.engine_inertia, 288, 16);
            ruler.Field("engine_braking", &native.engine_braking, 304, 16);
            ruler.Field("reverse_ratio", &native.reverse_ratio, 320, 16);
            ruler.Field("final_drive", &native.final_drive, 336, 16);
            ruler.Field("shift_up_speed", &native.shift_up_speed, 352, 16);
            ruler.Field("shift_down_speed", &native.shift_down_speed, 368, 16);
            ruler.Field("shift_time", &native.shift_time, 384, 16);
            ruler.Field("user_data", &native.user_data, 400, 8);

            VehicleDef value = default;
            ruler.Struct(&value, 408);
            ruler.Field("Native", &value.Native, 0, 408);
        }

        private static void MeasureVehicleInput(Ruler ruler)
        {
            DetentVehicleInput native = default;
            ruler.Struct(&native, 72);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("throttle", &native.throttle, 8, 16);
            ruler.Field("brake", &native.brake, 24, 16);
            ruler.Field("steering", &native.steering, 40, 16);
            ruler.Field("handbrake", &native.handbrake, 56, 16);

            VehicleInput value = default;
            ruler.Struct(&value, 72);
            ruler.Field("Native", &value.Native, 0, 72);
        }

        private static void MeasureVehicleState(Ruler ruler)
        {
            DetentVehicleState native = default;
            ruler.Struct(&native, 64);
            ruler.Field("gear", &native.gear, 0, 4);
            ruler.Field("wheels_on_ground", &native.wheels_on_ground, 4, 4);
            ruler.Field("shifting", &native.shifting, 8, 1);
            ruler.Buffer("padding", native.padding, 9);
            ruler.Field("speed", &native.speed, 16, 16);
            ruler.Field("engine_speed", &native.engine_speed, 32, 16);
            ruler.Field("steering", &native.steering, 48, 16);

            VehicleState value = default;
            ruler.Struct(&value, 64);
            ruler.Field("Gear", &value.Gear, 0, 4);
            ruler.Field("WheelsOnGround", &value.WheelsOnGround, 4, 4);
            ruler.Field("Shifting", &value.Shifting, 8, 1);
            ruler.Field("Speed", &value.Speed, 16, 16);
            ruler.Field("EngineSpeed", &value.EngineSpeed, 32, 16);
            ruler.Field("Steering", &value.Steering, 48, 16);
        }

        private static void MeasureWheelState(Ruler ruler)
        {
            DetentWheelState native = default;
            ruler.Struct(&native, 344);
            ruler.Field("material", &native.material, 0, 4);
            ruler.Field("on_ground", &native.on_ground, 4, 1);
            ruler.Field("skidding", &native.skidding, 5, 1);
            ruler.Buffer("padding", native.padding, 6);
            ruler.Field("pose", &native.pose, 8, 112);
            ruler.Field("compression", &native.compression, 120, 16);
            ruler.Field("steer_angle", &native.steer_angle, 136, 16);
            ruler.Field("roll_angle", &native.roll_angle, 152, 16);
            ruler.Field("spin", &native.spin, 168, 16);
            ruler.Field("collider", &native.collider, 184, 8);
            ruler.Field("body", &native.body, 192, 8);
            ruler.Field("point", &native.point, 200, 48);
            ruler.Field("normal", &native.normal, 248, 48);
            ruler.Field("load", &native.load, 296, 16);
            ruler.Field("slip_ratio", &native.slip_ratio, 312, 16);
            ruler.Field("slip_angle", &native.slip_angle, 328, 16);

            WheelState value = default;
            ruler.Struct(&value, 344);
            ruler.Field("Material", &value.Material, 0, 4);
            ruler.Field("OnGround", &value.OnGround, 4, 1);
            ruler.Field("Skidding", &value.Skidding, 5, 1);
            ruler.Field("Pose", &value.Pose, 8, 112);
            ruler.Field("Compression", &value.Compression, 120, 16);
            ruler.Field("SteerAngle", &value.SteerAngle, 136, 16);
            ruler.Field("RollAngle", &value.RollAngle, 152, 16);
            ruler.Field("Spin", &value.Spin, 168, 16);
            ruler.Field("Collider", &value.Collider, 184, 8);
            ruler.Field("Body", &value.Body, 192, 8);
            ruler.Field("Point", &value.Point, 200, 48);
            ruler.Field("Normal", &value.Normal, 248, 48);
            ruler.Field("Load", &value.Load, 296, 16);
            ruler.Field("SlipRatio", &value.SlipRatio, 312, 16);
            ruler.Field("SlipAngle", &value.SlipAngle, 328, 16);
        }

        private static void MeasureVehicle(Ruler ruler)
        {
            DetentVehicle native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            VehicleHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureMuscle(Ruler ruler)
        {
            DetentMuscle native = default;
            ruler.Struct(&native, 80);
            ruler.Field("stiffness", &native.stiffness, 0, 16);
            ruler.Field("damping", &native.damping, 16, 16);
            ruler.Field("max_torque", &native.max_torque, 32, 16);
            ruler.Field("friction", &native.friction, 48, 16);
            ruler.Field("weight", &native.weight, 64, 16);

            Muscle value = default;
            ruler.Struct(&value, 80);
            ruler.Field("Stiffness", &value.Stiffness, 0, 16);
            ruler.Field("Damping", &value.Damping, 16, 16);
            ruler.Field("MaxTorque", &value.MaxTorque, 32, 16);
            ruler.Field("Friction", &value.Friction, 48, 16);
            ruler.Field("Weight", &value.Weight, 64, 16);
        }

        private static void MeasureBoneDef(Ruler ruler)
        {
            DetentBoneDef native = default;
            ruler.Struct(&native, 472);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("parent", &native.parent, 4, 4);
            ruler.Field("joint_type", &native.joint_type, 8, 4);
            ruler.Field("has_parent", &native.has_parent, 12, 1);
            ruler.Field("has_mass", &native.has_mass, 13, 1);
            ruler.Field("has_muscle", &native.has_muscle, 14, 1);
            ruler.Buffer("padding", native.padding, 15);
            ruler.Field("position", &native.position, 16, 48);
            ruler.Field("rotation", &native.rotation, 64, 64);
            ruler.Field("mass", &native.mass, 128, 16);
            ruler.Field("added_inertia", &native.added_inertia, 144, 16);
            ruler.Field("axis", &native.axis, 160, 48);
            ruler.Field("secondary_axis", &native.secondary_axis, 208, 48);
            ruler.Field("limit_center", &native.limit_center, 256, 64);
            ruler.Field("min_angle", &native.min_angle, 320, 16);
            ruler.Field("max_angle", &native.max_angle, 336, 16);
            ruler.Field("swing_y", &native.swing_y, 352, 16);
            ruler.Field("swing_z", &native.swing_z, 368, 16);
            ruler.Field("muscle", &native.muscle, 384, 80);
            ruler.Field("user_data", &native.user_data, 464, 8);

            BoneDef value = default;
            ruler.Struct(&value, 472);
            ruler.Field("Native", &value.Native, 0, 472);
        }

        private static void MeasureSkeleton(Ruler ruler)
        {
            DetentSkeleton native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureRagdoll(Ruler ruler)
        {
            DetentRagdoll native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            RagdollHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureRagdollDef(Ruler ruler)
        {
            DetentRagdollDef native = default;
            ruler.Struct(&native, 176);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("root_type", &native.root_type, 4, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("rotation", &native.rotation, 56, 64);
            ruler.Field("velocity", &native.velocity, 120, 48);
            ruler.Field("user_data", &native.user_data, 168, 8);

            RagdollDef value = default;
            ruler.Struct(&value, 176);
            ruler.Field("Native", &value.Native, 0, 176);
        }

        private static void MeasureRagdollBone(Ruler ruler)
        {
            DetentRagdollBone native = default;
            ruler.Struct(&native, 136);
            ruler.Field("parent", &native.parent, 0, 4);
            ruler.Field("has_parent", &native.has_parent, 4, 1);
            ruler.Field("attached", &native.attached, 5, 1);
            ruler.Buffer("padding", native.padding, 6);
            ruler.Field("rest", &native.rest, 8, 112);
            ruler.Field("body", &native.body, 120, 8);
            ruler.Field("joint", &native.joint, 128, 8);

            RagdollBone value = default;
            ruler.Struct(&value, 136);
            ruler.Field("Parent", &value.Parent, 0, 4);
            ruler.Field("HasParent", &value.HasParent, 4, 1);
            ruler.Field("Attached", &value.Attached, 5, 1);
            ruler.Field("Rest", &value.Rest, 8, 112);
            ruler.Field("Body", &value.Body, 120, 8);
            ruler.Field("Joint", &value.Joint, 128, 8);
        }

        private static void MeasureRagdollDrive(Ruler ruler)
        {
            DetentRagdollDrive native = default;
            ruler.Struct(&native, 152);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("anchored", &native.anchored, 4, 1);
            ruler.Buffer("padding", native.padding, 5);
            ruler.Field("blend", &native.blend, 8, 16);
            ruler.Field("blend_rate", &native.blend_rate, 24, 16);
            ruler.Field("position", &native.position, 40, 48);
            ruler.Field("rotation", &native.rotation, 88, 64);

            RagdollDrive value = default;
            ruler.Struct(&value, 152);
            ruler.Field("Native", &value.Native, 0, 152);
        }

        private static void MeasureClip(Ruler ruler)
        {
            DetentClip native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);

            ClipHandle value = default;
            ruler.Struct(&value, 8);
            ruler.Field("Bits", &value.Bits, 0, 8);
        }

        private static void MeasureKeyframe(Ruler ruler)
        {
            DetentKeyframe native = default;
            ruler.Struct(&native, 136);
            ruler.Field("bone", &native.bone, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("time", &native.time, 8, 16);
            ruler.Field("position", &native.position, 24, 48);
            ruler.Field("rotation", &native.rotation, 72, 64);

            Keyframe value = default;
            ruler.Struct(&value, 136);
            ruler.Field("Bone", &value.Bone, 0, 4);
            ruler.Field("Time", &value.Time, 8, 16);
            ruler.Field("Position", &value.Position, 24, 48);
            ruler.Field("Rotation", &value.Rotation, 72, 64);
        }

        private static void MeasureClipDef(Ruler ruler)
        {
            DetentClipDef native = default;
            ruler.Struct(&native, 32);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("looping", &native.looping, 4, 1);
            ruler.Buffer("padding", native.padding, 5);
            ruler.Field("duration", &native.duration, 8, 16);
            ruler.Field("user_data", &native.user_data, 24, 8);

            ClipDef value = default;
            ruler.Struct(&value, 32);
            ruler.Field("Native", &value.Native, 0, 32);
        }

        private static void MeasureClipLayer(Ruler ruler)
        {
            DetentClipLayer native = default;
            ruler.Struct(&native, 88);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("first_bone", &native.first_bone, 4, 4);
            ruler.Field("additive", &native.additive, 8, 1);
            ruler.Buffer("padding", native.padding, 9);
            ruler.Field("clip", &native.clip, 16, 8);
            ruler.Field("time", &native.time, 24, 16);
            ruler.Field("speed", &native.speed, 40, 16);
            ruler.Field("weight", &native.weight, 56, 16);
            ruler.Field("weight_rate", &native.weight_rate, 72, 16);

            ClipLayer value = default;
            ruler.Struct(&value, 88);
            ruler.Field("Native", &value.Native, 0, 88);
        }

        private static void MeasureIkGoal(Ruler ruler)
        {
            DetentIkGoal native = default;
            ruler.Struct(&native, 192);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("first_bone", &native.first_bone, 4, 4);
            ruler.Field("last_bone", &native.last_bone, 8, 4);
            ruler.Field("has_rotation", &native.has_rotation, 12, 1);
            ruler.Buffer("padding", native.padding, 13);
            ruler.Field("point", &native.point, 16, 48);
            ruler.Field("target", &native.target, 64, 48);
            ruler.Field("rotation", &native.rotation, 112, 64);
            ruler.Field("weight", &native.weight, 176, 16);

            IkGoal value = default;
            ruler.Struct(&value, 192);
            ruler.Field("Native", &value.Native, 0, 192);
        }

        private static void MeasureRay(Ruler ruler)
        {
            DetentRay native = default;
            ruler.Struct(&native, 112);
            ruler.Field("origin", &native.origin, 0, 48);
            ruler.Field("direction", &native.direction, 48, 48);
            ruler.Field("max_distance", &native.max_distance, 96, 16);

            Ray value = default;
            ruler.Struct(&value, 112);
            ruler.Field("Origin", &value.Origin, 0, 48);
            ruler.Field("Direction", &value.Direction, 48, 48);
            ruler.Field("MaxDistance", &value.MaxDistance, 96, 16);
        }

        private static void MeasureQueryFilter(Ruler ruler)
        {
            DetentQueryFilter native = default;
            ruler.Struct(&native, 24);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("static_bodies", &native.static_bodies, 4, 1);
            ruler.Field("kinematic_bodies", &native.kinematic_bodies, 5, 1);
            ruler.Field("dynamic_bodies", &native.dynamic_bodies, 6, 1);
            ruler.Field("sensors", &native.sensors, 7, 1);
            ruler.Field("mask", &native.mask, 8, 8);
            ruler.Field("back_faces", &native.back_faces, 16, 1);
            ruler.Buffer("padding", native.padding, 17);

            QueryFilter value = default;
            ruler.Struct(&value, 24);
            ruler.Field("Native", &value.Native, 0, 24);
        }

        private static void MeasureHit(Ruler ruler)
        {
            DetentHit native = default;
            ruler.Struct(&native, 160);
            ruler.Field("is_hit", &native.is_hit, 0, 1);
            ruler.Buffer("padding", native.padding, 1);
            ruler.Field("kind", &native.kind, 4, 4);
            ruler.Field("collider", &native.collider, 8, 8);
            ruler.Field("body", &native.body, 16, 8);
            ruler.Field("part", &native.part, 24, 4);
            ruler.Field("material", &native.material, 28, 4);
            ruler.Field("point", &native.point, 32, 48);
            ruler.Field("normal", &native.normal, 80, 48);
            ruler.Field("distance", &native.distance, 128, 16);
            ruler.Field("depth", &native.depth, 144, 16);

            Hit value = default;
            ruler.Struct(&value, 160);
            ruler.Field("IsHit", &value.IsHit, 0, 1);
            ruler.Field("Kind", &value.Kind, 4, 4);
            ruler.Field("Collider", &value.Collider, 8, 8);
            ruler.Field("Body", &value.Body, 16, 8);
            ruler.Field("Part", &value.Part, 24, 4);
            ruler.Field("Material", &value.Material, 28, 4);
            ruler.Field("Point", &value.Point, 32, 48);
            ruler.Field("Normal", &value.Normal, 80, 48);
            ruler.Field("Distance", &value.Distance, 128, 16);
            ruler.Field("Depth", &value.Depth, 144, 16);
        }

        private static void MeasureOverlap(Ruler ruler)
        {
            DetentOverlap native = default;
            ruler.Struct(&native, 24);
            ruler.Field("kind", &native.kind, 0, 4);
            ruler.Field("part", &native.part, 4, 4);
            ruler.Field("collider", &native.collider, 8, 8);
            ruler.Field("body", &native.body, 16, 8);

            Overlap value = default;
            ruler.Struct(&value, 24);
            ruler.Field("Kind", &value.Kind, 0, 4);
            ruler.Field("Part", &value.Part, 4, 4);
            ruler.Field("Collider", &value.Collider, 8, 8);
            ruler.Field("Body", &value.Body, 16, 8);
        }

        private static void MeasureClosestPoints(Ruler ruler)
        {
            DetentClosestPoints native = default;
            ruler.Struct(&native, 168);
            ruler.Field("distance", &native.distance, 0, 16);
            ruler.Field("normal", &native.normal, 16, 48);
            ruler.Field("point_a", &native.point_a, 64, 48);
            ruler.Field("point_b", &native.point_b, 112, 48);
            ruler.Field("part_a", &native.part_a, 160, 4);
            ruler.Field("part_b", &native.part_b, 164, 4);

            ClosestPoints value = default;
            ruler.Struct(&value, 168);
            ruler.Field("Distance", &value.Distance, 0, 16);
            ruler.Field("Normal", &value.Normal, 16, 48);
            ruler.Field("PointA", &value.PointA, 64, 48);
            ruler.Field("PointB", &value.PointB, 112, 48);
            ruler.Field("PartA", &value.PartA, 160, 4);
            ruler.Field("PartB", &value.PartB, 164, 4);
        }

        private static void MeasureImpact(Ruler ruler)
        {
            DetentImpact native = default;
            ruler.Struct(&native, 136);
            ruler.Field("time", &native.time, 0, 16);
            ruler.Field("point", &native.point, 16, 48);
            ruler.Field("normal", &native.normal, 64, 48);
            ruler.Field("collider_a", &native.collider_a, 112, 8);
            ruler.Field("collider_b", &native.collider_b, 120, 8);
            ruler.Field("part_a", &native.part_a, 128, 4);
            ruler.Field("part_b", &native.part_b, 132, 4);

            Impact value = default;
            ruler.Struct(&value, 136);
            ruler.Field("Time", &value.Time, 0, 16);
            ruler.Field("Point", &value.Point, 16, 48);
            ruler.Field("Normal", &value.Normal, 64, 48);
            ruler.Field("ColliderA", &value.ColliderA, 112, 8);
            ruler.Field("ColliderB", &value.ColliderB, 120, 8);
            ruler.Field("PartA", &value.PartA, 128, 4);
            ruler.Field("PartB", &value.PartB, 132, 4);
        }

        private static void MeasureShapeMotion(Ruler ruler)
        {
            DetentShapeMotion native = default;
            ruler.Struct(&native, 216);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("rotation", &native.rotation, 56, 64);
            ruler.Field("velocity", &native.velocity, 120, 48);
            ruler.Field("angular_velocity", &native.angular_velocity, 168, 48);

            ShapeMotion value = default;
            ruler.Struct(&value, 216);
            ruler.Field("Native", &value.Native, 0, 216);
        }

        private static void MeasureLidar(Ruler ruler)
        {
            DetentLidar native = default;
            ruler.Struct(&native, 208);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("position", &native.position, 8, 48);
            ruler.Field("rotation", &native.rotation, 56, 64);
            ruler.Field("columns", &native.columns, 120, 4);
            ruler.Field("rows", &native.rows, 124, 4);
            ruler.Field("min_azimuth", &native.min_azimuth, 128, 16);
            ruler.Field("max_azimuth", &native.max_azimuth, 144, 16);
            ruler.Field("min_elevation", &native.min_elevation, 160, 16);
            ruler.Field("max_elevation", &native.max_elevation, 176, 16);
            ruler.Field("range", &native.range, 192, 16);

            Lidar value = default;
            ruler.Struct(&value, 208);
            ruler.Field("Native", &value.Native, 0, 208);
        }

        private static void MeasureImuSample(Ruler ruler)
        {
            DetentImuSample native = default;
            ruler.Struct(&native, 104);
            ruler.Field("tick", &native.tick, 0, 8);
            ruler.Field("velocity", &native.velocity, 8, 48);
            ruler.Field("angular_velocity", &native.angular_velocity, 56, 48);

            ImuSample value = default;
            ruler.Struct(&value, 104);
            ruler.Field("Tick", &value.Tick, 0, 8);
            ruler.Field("Velocity", &value.Velocity, 8, 48);
            ruler.Field("AngularVelocity", &value.AngularVelocity, 56, 48);
        }

        private static void MeasureImuReading(Ruler ruler)
        {
            DetentImuReading native = default;
            ruler.Struct(&native, 96);
            ruler.Field("specific_force", &native.specific_force, 0, 48);
            ruler.Field("angular_velocity", &native.angular_velocity, 48, 48);

            ImuReading value = default;
            ruler.Struct(&value, 96);
            ruler.Field("SpecificForce", &value.SpecificForce, 0, 48);
            ruler.Field("AngularVelocity", &value.AngularVelocity, 48, 48);
        }

        private static void MeasureContactReading(Ruler ruler)
        {
            DetentContactReading native = default;
            ruler.Struct(&native, 56);
            ruler.Field("touching", &native.touching, 0, 1);
            ruler.Buffer("padding", native.padding, 1);
            ruler.Field("count", &native.count, 4, 4);
            ruler.Field("force", &native.force, 8, 48);

            ContactReading value = default;
            ruler.Struct(&value, 56);
            ruler.Field("Touching", &value.Touching, 0, 1);
            ruler.Field("Count", &value.Count, 4, 4);
            ruler.Field("Force", &value.Force, 8, 48);
        }

        private static void MeasureCheckpoint(Ruler ruler)
        {
            DetentCheckpoint native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureAttachments(Ruler ruler)
        {
            DetentAttachments native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureCheckpointRing(Ruler ruler)
        {
            DetentCheckpointRing native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureGeometryLibrary(Ruler ruler)
        {
            DetentGeometryLibrary native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureLoadOptions(Ruler ruler)
        {
            DetentLoadOptions native = default;
            ruler.Struct(&native, 16);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("axes", &native.axes, 4, 4);
            ruler.Field("static_level", &native.static_level, 8, 1);
            ruler.Buffer("padding", native.padding, 9);

            LoadOptions value = default;
            ruler.Struct(&value, 16);
            ruler.Field("Native", &value.Native, 0, 16);
        }

        private static void MeasureSceneFile(Ruler ruler)
        {
            DetentSceneFile native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureSceneBody(Ruler ruler)
        {
            DetentSceneBody native = default;
            ruler.Struct(&native, 16);
            ruler.Field("body", &native.body, 0, 8);
            ruler.Field("node", &native.node, 8, 4);
            ruler.Field("has_node", &native.has_node, 12, 1);
            ruler.Buffer("padding", native.padding, 13);

            SceneBody value = default;
            ruler.Struct(&value, 16);
            ruler.Field("Body", &value.Body, 0, 8);
            ruler.Field("Node", &value.Node, 8, 4);
            ruler.Field("HasNode", &value.HasNode, 12, 1);
        }

        private static void MeasurePrefab(Ruler ruler)
        {
            DetentPrefab native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureStandardInput(Ruler ruler)
        {
            DetentStandardInput native = default;
            ruler.Struct(&native, 72);
            ruler.Field("move_x", &native.move_x, 0, 16);
            ruler.Field("move_y", &native.move_y, 16, 16);
            ruler.Field("yaw", &native.yaw, 32, 16);
            ruler.Field("pitch", &native.pitch, 48, 16);
            ruler.Field("buttons", &native.buttons, 64, 8);

            StandardInput value = default;
            ruler.Struct(&value, 72);
            ruler.Field("MoveX", &value.MoveX, 0, 16);
            ruler.Field("MoveY", &value.MoveY, 16, 16);
            ruler.Field("Yaw", &value.Yaw, 32, 16);
            ruler.Field("Pitch", &value.Pitch, 48, 16);
            ruler.Field("Buttons", &value.Buttons, 64, 8);
        }

        private static void MeasureTick(Ruler ruler)
        {
            DetentTick native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureDrawPose(Ruler ruler)
        {
            DetentDrawPose native = default;
            ruler.Struct(&native, 72);
            ruler.Field("body", &native.body, 0, 8);
            ruler.Field("user_data", &native.user_data, 8, 8);
            ruler.Field("position_x", &native.position_x, 16, 8);
            ruler.Field("position_y", &native.position_y, 24, 8);
            ruler.Field("position_z", &native.position_z, 32, 8);
            ruler.Field("rotation_x", &native.rotation_x, 40, 8);
            ruler.Field("rotation_y", &native.rotation_y, 48, 8);
            ruler.Field("rotation_z", &native.rotation_z, 56, 8);
            ruler.Field("rotation_w", &native.rotation_w, 64, 8);

            DrawPose value = default;
            ruler.Struct(&value, 72);
            ruler.Field("Body", &value.Body, 0, 8);
            ruler.Field("UserData", &value.UserData, 8, 8);
            ruler.Field("PositionX", &value.PositionX, 16, 8);
            ruler.Field("PositionY", &value.PositionY, 24, 8);
            ruler.Field("PositionZ", &value.PositionZ, 32, 8);
            ruler.Field("RotationX", &value.RotationX, 40, 8);
            ruler.Field("RotationY", &value.RotationY, 48, 8);
            ruler.Field("RotationZ", &value.RotationZ, 56, 8);
            ruler.Field("RotationW", &value.RotationW, 64, 8);
        }

        private static void MeasureDebugDrawSettings(Ruler ruler)
        {
            DetentDebugDrawSettings native = default;
            ruler.Struct(&native, 168);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("layers", &native.layers, 4, 4);
            ruler.Field("force_scale", &native.force_scale, 8, 16);
            ruler.Field("marker_size", &native.marker_size, 24, 16);
            ruler.Field("bounds", &native.bounds, 40, 96);
            ruler.Field("body", &native.body, 136, 8);
            ruler.Field("max_lines", &native.max_lines, 144, 4);
            ruler.Field("has_bounds", &native.has_bounds, 148, 1);
            ruler.Buffer("padding", native.padding, 149);
            ruler.Field("max_load", &native.max_load, 152, 16);

            DebugDrawSettings value = default;
            ruler.Struct(&value, 168);
            ruler.Field("Native", &value.Native, 0, 168);
        }

        private static void MeasureDebugLine(Ruler ruler)
        {
            DetentDebugLine native = default;
            ruler.Struct(&native, 64);
            ruler.Field("start_x", &native.start_x, 0, 8);
            ruler.Field("start_y", &native.start_y, 8, 8);
            ruler.Field("start_z", &native.start_z, 16, 8);
            ruler.Field("end_x", &native.end_x, 24, 8);
            ruler.Field("end_y", &native.end_y, 32, 8);
            ruler.Field("end_z", &native.end_z, 40, 8);
            ruler.Field("body", &native.body, 48, 8);
            ruler.Field("color", &native.color, 56, 4);
            ruler.Field("layer", &native.layer, 60, 4);

            DebugLine value = default;
            ruler.Struct(&value, 64);
            ruler.Field("StartX", &value.StartX, 0, 8);
            ruler.Field("StartY", &value.StartY, 8, 8);
            ruler.Field("StartZ", &value.StartZ, 16, 8);
            ruler.Field("EndX", &value.EndX, 24, 8);
            ruler.Field("EndY", &value.EndY, 32, 8);
            ruler.Field("EndZ", &value.EndZ, 40, 8);
            ruler.Field("Body", &value.Body, 48, 8);
            ruler.Field("Color", &value.Color, 56, 4);
            ruler.Field("Layer", &value.Layer, 60, 4);
        }

        private static void MeasureDebugPoint(Ruler ruler)
        {
            DetentDebugPoint native = default;
            ruler.Struct(&native, 40);
            ruler.Field("position_x", &native.position_x, 0, 8);
            ruler.Field("position_y", &native.position_y, 8, 8);
            ruler.Field("position_z", &native.position_z, 16, 8);
            ruler.Field("body", &native.body, 24, 8);
            ruler.Field("color", &native.color, 32, 4);
            ruler.Field("layer", &native.layer, 36, 4);

            DebugPoint value = default;
            ruler.Struct(&value, 40);
            ruler.Field("PositionX", &value.PositionX, 0, 8);
            ruler.Field("PositionY", &value.PositionY, 8, 8);
            ruler.Field("PositionZ", &value.PositionZ, 16, 8);
            ruler.Field("Body", &value.Body, 24, 8);
            ruler.Field("Color", &value.Color, 32, 4);
            ruler.Field("Layer", &value.Layer, 36, 4);
        }

        private static void MeasureBodyLoad(Ruler ruler)
        {
            DetentBodyLoad native = default;
            ruler.Struct(&native, 24);
            ruler.Field("body", &native.body, 0, 8);
            ruler.Field("load", &native.load, 8, 16);

            BodyLoad value = default;
            ruler.Struct(&value, 24);
            ruler.Field("Body", &value.Body, 0, 8);
            ruler.Field("Load", &value.Load, 8, 16);
        }

        private static void MeasureEnergy(Ruler ruler)
        {
            DetentEnergy native = default;
            ruler.Struct(&native, 64);
            ruler.Field("linear", &native.linear, 0, 16);
            ruler.Field("rotational", &native.rotational, 16, 16);
            ruler.Field("potential", &native.potential, 32, 16);
            ruler.Field("total", &native.total, 48, 16);

            Energy value = default;
            ruler.Struct(&value, 64);
            ruler.Field("Linear", &value.Linear, 0, 16);
            ruler.Field("Rotational", &value.Rotational, 16, 16);
            ruler.Field("Potential", &value.Potential, 32, 16);
            ruler.Field("Total", &value.Total, 48, 16);
        }

        private static void MeasureCounters(Ruler ruler)
        {
            DetentCounters native = default;
            ruler.Struct(&native, 80);
            ruler.Field("bodies", &native.bodies, 0, 8);
            ruler.Field("awake_bodies", &native.awake_bodies, 8, 8);
            ruler.Field("colliders", &native.colliders, 16, 8);
            ruler.Field("joints", &native.joints, 24, 8);
            ruler.Field("pairs", &native.pairs, 32, 8);
            ruler.Field("contacts", &native.contacts, 40, 8);
            ruler.Field("awake_contacts", &native.awake_contacts, 48, 8);
            ruler.Field("contact_points", &native.contact_points, 56, 8);
            ruler.Field("awake_islands", &native.awake_islands, 64, 8);
            ruler.Field("sleeping_islands", &native.sleeping_islands, 72, 8);

            Counters value = default;
            ruler.Struct(&value, 80);
            ruler.Field("Bodies", &value.Bodies, 0, 8);
            ruler.Field("AwakeBodies", &value.AwakeBodies, 8, 8);
            ruler.Field("Colliders", &value.Colliders, 16, 8);
            ruler.Field("Joints", &value.Joints, 24, 8);
            ruler.Field("Pairs", &value.Pairs, 32, 8);
            ruler.Field("Contacts", &value.Contacts, 40, 8);
            ruler.Field("AwakeContacts", &value.AwakeContacts, 48, 8);
            ruler.Field("ContactPoints", &value.ContactPoints, 56, 8);
            ruler.Field("AwakeIslands", &value.AwakeIslands, 64, 8);
            ruler.Field("SleepingIslands", &value.SleepingIslands, 72, 8);
        }

        private static void MeasureMemoryUsage(Ruler ruler)
        {
            DetentMemoryUsage native = default;
            ruler.Struct(&native, 32);
            ruler.Field("total", &native.total, 0, 8);
            ruler.Field("state", &native.state, 8, 8);
            ruler.Field("scratch", &native.scratch, 16, 8);
            ruler.Field("geometry", &native.geometry, 24, 8);

            MemoryUsage value = default;
            ruler.Struct(&value, 32);
            ruler.Field("Total", &value.Total, 0, 8);
            ruler.Field("State", &value.State, 8, 8);
            ruler.Field("Scratch", &value.Scratch, 16, 8);
            ruler.Field("Geometry", &value.Geometry, 24, 8);
        }

        private static void MeasureProfile(Ruler ruler)
        {
            DetentProfile native = default;
            ruler.Struct(&native, 24);
            ruler.Field("steps", &native.steps, 0, 8);
            ruler.Field("total_seconds", &native.total_seconds, 8, 8);
            ruler.Field("slowest_step_seconds", &native.slowest_step_seconds, 16, 8);

            Profile value = default;
            ruler.Struct(&value, 24);
            ruler.Field("Steps", &value.Steps, 0, 8);
            ruler.Field("TotalSeconds", &value.TotalSeconds, 8, 8);
            ruler.Field("SlowestStepSeconds", &value.SlowestStepSeconds, 16, 8);
        }

        private static void MeasurePhaseTime(Ruler ruler)
        {
            DetentPhaseTime native = default;
            ruler.Struct(&native, 16);
            ruler.Field("phase", &native.phase, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("seconds", &native.seconds, 8, 8);

            PhaseTime value = default;
            ruler.Struct(&value, 16);
            ruler.Field("Phase", &value.Phase, 0, 4);
            ruler.Field("Seconds", &value.Seconds, 8, 8);
        }

        private static void MeasureSessionSettings(Ruler ruler)
        {
            DetentSessionSettings native = default;
            ruler.Struct(&native, 112);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("local_peer", &native.local_peer, 4, 4);
            ruler.Field("input_size", &native.input_size, 8, 4);
            ruler.Field("input_delay", &native.input_delay, 12, 4);
            ruler.Field("max_prediction", &native.max_prediction, 16, 4);
            ruler.Field("spectator_delay", &native.spectator_delay, 20, 4);
            ruler.Field("sync_test", &native.sync_test, 24, 4);
            ruler.Field("snapshot_interval", &native.snapshot_interval, 28, 4);
            ruler.Field("download_rate", &native.download_rate, 32, 4);
            ruler.Buffer("padding", native.padding, 36);
            ruler.Field("late_peers", &native.late_peers, 40, 8);
            ruler.Field("game_hash", &native.game_hash, 48, 8);
            ruler.Field("match_id", &native.match_id, 56, 8);
            ruler.Field("connect_timeout", &native.connect_timeout, 64, 8);
            ruler.Field("interrupt_timeout", &native.interrupt_timeout, 72, 8);
            ruler.Field("disconnect_timeout", &native.disconnect_timeout, 80, 8);
            ruler.Field("correction_half_life", &native.correction_half_life, 88, 8);
            ruler.Field("teleport_distance", &native.teleport_distance, 96, 8);
            ruler.Field("max_effect_shift", &native.max_effect_shift, 104, 4);
            ruler.Buffer("padding_2", native.padding_2, 108);

            SessionSettings value = default;
            ruler.Struct(&value, 112);
            ruler.Field("Native", &value.Native, 0, 112);
        }

        private static void MeasureSession(Ruler ruler)
        {
            DetentSession native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasurePlayerInfo(Ruler ruler)
        {
            DetentPlayerInfo native = default;
            ruler.Struct(&native, 40);
            ruler.Field("peer", &native.peer, 0, 4);
            ruler.Field("state", &native.state, 4, 4);
            ruler.Field("ping", &native.ping, 8, 8);
            ruler.Field("ticks_ahead", &native.ticks_ahead, 16, 8);
            ruler.Field("known_until", &native.known_until, 24, 8);
            ruler.Field("is_local", &native.is_local, 32, 1);
            ruler.Buffer("padding", native.padding, 33);

            PlayerInfo value = default;
            ruler.Struct(&value, 40);
            ruler.Field("Peer", &value.Peer, 0, 4);
            ruler.Field("State", &value.State, 4, 4);
            ruler.Field("Ping", &value.Ping, 8, 8);
            ruler.Field("TicksAhead", &value.TicksAhead, 16, 8);
            ruler.Field("KnownUntil", &value.KnownUntil, 24, 8);
            ruler.Field("IsLocal", &value.IsLocal, 32, 1);
        }

        private static void MeasureSessionStatistics(Ruler ruler)
        {
            DetentSessionStatistics native = default;
            ruler.Struct(&native, 88);
            ruler.Field("packets_sent", &native.packets_sent, 0, 8);
            ruler.Field("bytes_sent", &native.bytes_sent, 8, 8);
            ruler.Field("packets_received", &native.packets_received, 16, 8);
            ruler.Field("malformed_packets", &native.malformed_packets, 24, 8);
            ruler.Field("oversized_packets", &native.oversized_packets, 32, 8);
            ruler.Field("foreign_packets", &native.foreign_packets, 40, 8);
            ruler.Field("stale_packets", &native.stale_packets, 48, 8);
            ruler.Field("refusals", &native.refusals, 56, 8);
            ruler.Field("rollbacks", &native.rollbacks, 64, 8);
            ruler.Field("repeated_ticks", &native.repeated_ticks, 72, 8);
            ruler.Field("waits", &native.waits, 80, 8);

            SessionStatistics value = default;
            ruler.Struct(&value, 88);
            ruler.Field("PacketsSent", &value.PacketsSent, 0, 8);
            ruler.Field("BytesSent", &value.BytesSent, 8, 8);
            ruler.Field("PacketsReceived", &value.PacketsReceived, 16, 8);
            ruler.Field("MalformedPackets", &value.MalformedPackets, 24, 8);
            ruler.Field("OversizedPackets", &value.OversizedPackets, 32, 8);
            ruler.Field("ForeignPackets", &value.ForeignPackets, 40, 8);
            ruler.Field("StalePackets", &value.StalePackets, 48, 8);
            ruler.Field("Refusals", &value.Refusals, 56, 8);
            ruler.Field("Rollbacks", &value.Rollbacks, 64, 8);
            ruler.Field("RepeatedTicks", &value.RepeatedTicks, 72, 8);
            ruler.Field("Waits", &value.Waits, 80, 8);
        }

        private static void MeasureDesync(Ruler ruler)
        {
            DetentDesync native = default;
            ruler.Struct(&native, 32);
            ruler.Field("tick", &native.tick, 0, 8);
            ruler.Field("checksum", &native.checksum, 8, 8);
            ruler.Field("other_checksum", &native.other_checksum, 16, 8);
            ruler.Field("peer", &native.peer, 24, 4);
            ruler.Buffer("padding", native.padding, 28);

            Desync value = default;
            ruler.Struct(&value, 32);
            ruler.Field("Tick", &value.Tick, 0, 8);
            ruler.Field("Checksum", &value.Checksum, 8, 8);
            ruler.Field("OtherChecksum", &value.OtherChecksum, 16, 8);
            ruler.Field("Peer", &value.Peer, 24, 4);
        }

        private static void MeasureReplay(Ruler ruler)
        {
            DetentReplay native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureReplayInfo(Ruler ruler)
        {
            DetentReplayInfo native = default;
            ruler.Struct(&native, 40);
            ruler.Field("first_tick", &native.first_tick, 0, 8);
            ruler.Field("last_tick", &native.last_tick, 8, 8);
            ruler.Field("game_hash", &native.game_hash, 16, 8);
            ruler.Field("semantics_id", &native.semantics_id, 24, 4);
            ruler.Field("player_count", &native.player_count, 28, 4);
            ruler.Field("input_size", &native.input_size, 32, 4);
            ruler.Field("is_complete", &native.is_complete, 36, 1);
            ruler.Field("is_playable", &native.is_playable, 37, 1);
            ruler.Buffer("padding", native.padding, 38);

            ReplayInfo value = default;
            ruler.Struct(&value, 40);
            ruler.Field("FirstTick", &value.FirstTick, 0, 8);
            ruler.Field("LastTick", &value.LastTick, 8, 8);
            ruler.Field("GameHash", &value.GameHash, 16, 8);
            ruler.Field("SemanticsId", &value.SemanticsId, 24, 4);
            ruler.Field("PlayerCount", &value.PlayerCount, 28, 4);
            ruler.Field("InputSize", &value.InputSize, 32, 4);
            ruler.Field("IsComplete", &value.IsComplete, 36, 1);
            ruler.Field("IsPlayable", &value.IsPlayable, 37, 1);
        }

        private static void MeasureStint(Ruler ruler)
        {
            DetentStint native = default;
            ruler.Struct(&native, 24);
            ruler.Field("first_tick", &native.first_tick, 0, 8);
            ruler.Field("end_tick", &native.end_tick, 8, 8);
            ruler.Field("player", &native.player, 16, 4);
            ruler.Buffer("padding", native.padding, 20);

            Stint value = default;
            ruler.Struct(&value, 24);
            ruler.Field("FirstTick", &value.FirstTick, 0, 8);
            ruler.Field("EndTick", &value.EndTick, 8, 8);
            ruler.Field("Player", &value.Player, 16, 4);
        }

        private static void MeasureEffect(Ruler ruler)
        {
            DetentEffect native = default;
            ruler.Struct(&native, 328);
            ruler.Field("id", &native.id, 0, 8);
            ruler.Field("tick", &native.tick, 8, 8);
            ruler.Field("status", &native.status, 16, 4);
            ruler.Buffer("padding", native.padding, 20);
            ruler.Field("game_event_type", &native.game_event_type, 24, 4);
            ruler.Field("data_size", &native.data_size, 28, 4);
            ruler.Buffer("data", native.data, 32);
            ruler.Field("event_type", &native.event_type, 96, 4);
            ruler.Buffer("padding_2", native.padding_2, 100);
            ruler.Field("kind_a", &native.kind_a, 104, 4);
            ruler.Field("kind_b", &native.kind_b, 108, 4);
            ruler.Field("body_a", &native.body_a, 112, 8);
            ruler.Field("body_b", &native.body_b, 120, 8);
            ruler.Field("collider_a", &native.collider_a, 128, 8);
            ruler.Field("collider_b", &native.collider_b, 136, 8);
            ruler.Field("part_a", &native.part_a, 144, 4);
            ruler.Field("part_b", &native.part_b, 148, 4);
            ruler.Field("material_a", &native.material_a, 152, 4);
            ruler.Field("material_b", &native.material_b, 156, 4);
            ruler.Field("point", &native.point, 160, 48);
            ruler.Field("normal", &native.normal, 208, 48);
            ruler.Field("impulse", &native.impulse, 256, 16);
            ruler.Field("closing_speed", &native.closing_speed, 272, 16);
            ruler.Field("sliding_speed", &native.sliding_speed, 288, 16);
            ruler.Field("joint", &native.joint, 304, 8);
            ruler.Field("user_data_a", &native.user_data_a, 312, 8);
            ruler.Field("user_data_b", &native.user_data_b, 320, 8);

            Effect value = default;
            ruler.Struct(&value, 328);
            ruler.Field("Id", &value.Id, 0, 8);
            ruler.Field("Tick", &value.Tick, 8, 8);
            ruler.Field("Status", &value.Status, 16, 4);
            ruler.Field("GameEventType", &value.GameEventType, 24, 4);
            ruler.Field("DataSize", &value.DataSize, 28, 4);
            ruler.Field("Data", &value.Data, 32, 64);
            ruler.Field("EventType", &value.EventType, 96, 4);
            ruler.Field("KindA", &value.KindA, 104, 4);
            ruler.Field("KindB", &value.KindB, 108, 4);
            ruler.Field("BodyA", &value.BodyA, 112, 8);
            ruler.Field("BodyB", &value.BodyB, 120, 8);
            ruler.Field("ColliderA", &value.ColliderA, 128, 8);
            ruler.Field("ColliderB", &value.ColliderB, 136, 8);
            ruler.Field("PartA", &value.PartA, 144, 4);
            ruler.Field("PartB", &value.PartB, 148, 4);
            ruler.Field("MaterialA", &value.MaterialA, 152, 4);
            ruler.Field("MaterialB", &value.MaterialB, 156, 4);
            ruler.Field("Point", &value.Point, 160, 48);
            ruler.Field("Normal", &value.Normal, 208, 48);
            ruler.Field("Impulse", &value.Impulse, 256, 16);
            ruler.Field("ClosingSpeed", &value.ClosingSpeed, 272, 16);
            ruler.Field("SlidingSpeed", &value.SlidingSpeed, 288, 16);
            ruler.Field("Joint", &value.Joint, 304, 8);
            ruler.Field("UserDataA", &value.UserDataA, 312, 8);
            ruler.Field("UserDataB", &value.UserDataB, 320, 8);
        }

        private static void MeasureGameEvent(Ruler ruler)
        {
            DetentGameEvent native = default;
            ruler.Struct(&native, 16);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Field("event_type", &native.event_type, 4, 4);
            ruler.Field("body", &native.body, 8, 8);

            GameEvent value = default;
            ruler.Struct(&value, 16);
            ruler.Field("Native", &value.Native, 0, 16);
        }

        private static void MeasurePacket(Ruler ruler)
        {
            DetentPacket native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureLinkConditions(Ruler ruler)
        {
            DetentLinkConditions native = default;
            ruler.Struct(&native, 56);
            ruler.Field("size", &native.size, 0, 4);
            ruler.Buffer("padding", native.padding, 4);
            ruler.Field("latency", &native.latency, 8, 8);
            ruler.Field("jitter", &native.jitter, 16, 8);
            ruler.Field("loss", &native.loss, 24, 8);
            ruler.Field("reordering", &native.reordering, 32, 8);
            ruler.Field("duplication", &native.duplication, 40, 8);
            ruler.Field("seed", &native.seed, 48, 8);

            LinkConditions value = default;
            ruler.Struct(&value, 56);
            ruler.Field("Native", &value.Native, 0, 56);
        }

        private static void MeasureUdpTransport(Ruler ruler)
        {
            DetentUdpTransport native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }

        private static void MeasureSimulatedLink(Ruler ruler)
        {
            DetentSimulatedLink native = default;
            ruler.Struct(&native, 8);
            ruler.Field("bits", &native.bits, 0, 8);
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it
    /// and raises a warning. A limit on a vector holds for each component.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Limits : IEquatable<Limits>
    {
        /// <summary>The smallest radius or half extent, in m.</summary>
        public Fix128 MinSize;

        /// <summary>
        /// The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given
        /// centre of mass may be from its body's origin, in m.
        /// </summary>
        public Fix128 MaxSize;

        /// <summary>How far a body may be from the world's origin, in m.</summary>
        public Fix128 MaxPosition;

        /// <summary>The largest velocity, in m/s.</summary>
        public Fix128 MaxSpeed;

        /// <summary>The largest angular velocity, in rad/s.</summary>
        public Fix128 MaxAngularSpeed;

        /// <summary>The smallest mass of a dynamic body, in kg.</summary>
        public Fix128 MinMass;

        /// <summary>The largest mass of a dynamic body, in kg.</summary>
        public Fix128 MaxMass;

        /// <summary>The largest density, in kg/m^3.</summary>
        public Fix128 MaxDensity;

        /// <summary>The smallest radius of gyration, <c>sqrt(inertia / mass)</c>, in m.</summary>
        public Fix128 MinGyrationRadius;

        /// <summary>The largest radius of gyration, in m.</summary>
        public Fix128 MaxGyrationRadius;

        /// <summary>The largest sum of forces on a body, in N.</summary>
        public Fix128 MaxForce;

        /// <summary>The largest impulse, in N s.</summary>
        public Fix128 MaxImpulse;

        /// <summary>The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s.</summary>
        public Fix128 MaxTorque;

        /// <summary>How far from a body's centre of mass a force may act or a velocity be read, in m.</summary>
        public Fix128 MaxLever;

        /// <summary>The largest gravity, in m/s^2.</summary>
        public Fix128 MaxGravity;

        /// <summary>The largest gravity scale, either way.</summary>
        public Fix128 MaxGravityScale;

        /// <summary>The largest damping, in 1/s.</summary>
        public Fix128 MaxDamping;

        /// <summary>The largest coefficient of friction.</summary>
        public Fix128 MaxFriction;

        /// <summary>The most ticks a second.</summary>
        public uint MaxTickRate;

        /// <summary>The most substeps a tick.</summary>
        public uint MaxSubsteps;

        /// <summary>
        /// The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit.
        /// </summary>
        public uint MaxObjects;

        /// <summary>The most triangles in a mesh, and the most vertices.</summary>
        public uint MaxMeshSize;

        /// <summary>The most threads for one world.</summary>
        public uint MaxThreads;

        /// <summary>The largest snapshot that a late joiner downloads, in bytes.</summary>
        public uint MaxDownloadBytes;

        /// <summary>The largest snapshot, in bytes.</summary>
        public ulong MaxSnapshotBytes;

        /// <summary>The largest replay, in bytes.</summary>
        public ulong MaxReplayBytes;

        /// <summary>The most bytes of the game's own on a world.</summary>
        public uint MaxWorldDataBytes;

        /// <summary>The most bytes of the game's own on a body.</summary>
        public uint MaxBodyDataBytes;

        /// <summary>The most ticks in a ring of checkpoints.</summary>
        public uint MaxRingCapacity;

        /// <summary>The most players in a match.</summary>
        public uint MaxPlayers;

        /// <summary>The most machines in a match, spectators included. Their numbers are below this.</summary>
        public uint MaxPeers;

        /// <summary>The largest input of one player for one tick, in bytes.</summary>
        public uint MaxInputSize;

        /// <summary>
        /// The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's
        /// shift.
        /// </summary>
        public uint MaxWindow;

        /// <summary>The largest packet, in bytes.</summary>
        public uint MaxPacketSize;

        /// <summary>The largest coefficient of rolling resistance.</summary>
        public Fix128 MaxRollingResistance;

        /// <summary>The longest wait for sleep, in s.</summary>
        public Fix128 MaxSleepTime;

        /// <summary>How thick a mesh that encloses nothing is taken to be for its mass, in m.</summary>
        public Fix128 MeshShellThickness;

        /// <summary>The largest radius or half extent of a force field or of its region, in m.</summary>
        public Fix128 MaxFieldSize;

        /// <summary>The largest force, acceleration or impulse of a force field, in its own unit.</summary>
        public Fix128 MaxFieldStrength;

        /// <summary>The largest coefficient of drag of any kind, in its own unit.</summary>
        public Fix128 MaxDrag;

        /// <summary>The most gusts a second.</summary>
        public Fix128 MaxGustFrequency;

        /// <summary>The largest magnetic moment, in A m^2.</summary>
        public Fix128 MaxMagneticMoment;

        /// <summary>The largest mass susceptibility, either way, in m^3/kg.</summary>
        public Fix128 MaxSusceptibility;

        /// <summary>The most bodies in a force field's list.</summary>
        public uint MaxFieldBodies;

        /// <summary>The most points from which a hull is built.</summary>
        public uint MaxHullPoints;

        /// <summary>The most of those points that a hull keeps.</summary>
        public uint MaxHullVertices;

        /// <summary>The most cells in a height field.</summary>
        public uint MaxHeightFieldCells;

        /// <summary>The most materials in a world. Overrides for pairs of them have the same limit.</summary>
        public uint MaxMaterials;

        /// <summary>The most ignored pairs that one body, or one collider, is in.</summary>
        public uint MaxIgnoredPairs;

        /// <summary>How far ahead a time of impact is looked for, in s.</summary>
        public Fix128 MaxImpactTime;

        /// <summary>The most that a shape turns while a time of impact is looked for, in rad.</summary>
        public Fix128 MaxImpactTurn;

        /// <summary>The most bodies that one query ignores.</summary>
        public uint MaxIgnoredBodies;

        /// <summary>The most rays in a batch, or in a lidar's scan.</summary>
        public uint MaxRays;

        /// <summary>The most ticks between two samples of an inertial sensor.</summary>
        public uint MaxImuTicks;

        /// <summary>The most data in an event of the game's own, in bytes.</summary>
        public uint MaxEventDataSize;

        /// <summary>However far one call has a replay play, only this many ticks at the end give effects.</summary>
        public uint MaxReplayEffectTicks;

        /// <summary>
        /// Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
        /// unless many of those are near as many: a step then leaves some out, and warns.
        /// </summary>
        public uint MaxNearbyColliders;

        /// <summary>The furthest that a joint's limit, length or target may be from zero, in m or radians.</summary>
        public Fix128 MaxJointPosition;

        /// <summary>
        /// The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m.
        /// </summary>
        public Fix128 MaxJointForce;

        /// <summary>The largest stiffness of a joint's spring, and its largest damping.</summary>
        public Fix128 MaxJointStiffness;

        /// <summary>
        /// The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this.
        /// </summary>
        public Fix128 MaxJointRatio;

        /// <summary>The smallest radius of a character, in m.</summary>
        public Fix128 MinCharacterRadius;

        /// <summary>The largest height of a character, and its largest step and snap, in m.</summary>
        public Fix128 MaxCharacterHeight;

        /// <summary>
        /// The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees.
        /// </summary>
        public Fix128 MaxCharacterSlope;

        /// <summary>The furthest that one call moves a character, in m.</summary>
        public Fix128 MaxCharacterMove;

        /// <summary>The largest acceleration of a character, in m/s^2.</summary>
        public Fix128 MaxCharacterAcceleration;

        /// <summary>The longest coyote time and jump buffer, in s.</summary>
        public Fix128 MaxJumpGrace;

        /// <summary>The largest ratio of a gear, or of the final drive.</summary>
        public Fix128 MaxDriveRatio;

        /// <summary>The largest speed of an engine, in rad/s.</summary>
        public Fix128 MaxEngineSpeed;

        /// <summary>The largest angle that a wheel steers by, either way, in rad.</summary>
        public Fix128 MaxSteerAngle;

        /// <summary>
        /// The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit.
        /// </summary>
        public Fix128 MaxVehicleSetting;

        /// <summary>The shortest clip, in s.</summary>
        public Fix128 MinClipDuration;

        /// <summary>The longest clip, and the furthest from zero that a time in one may be given, in s.</summary>
        public Fix128 MaxClipDuration;

        /// <summary>The fastest that a clip plays or a weight fades, either way, in 1/s.</summary>
        public Fix128 MaxAnimationRate;

        /// <summary>The smallest height of the humanoid preset, in m.</summary>
        public Fix128 MinHumanoidHeight;

        /// <summary>The largest height of the humanoid preset, in m.</summary>
        public Fix128 MaxHumanoidHeight;

        /// <summary>The smallest mass of the humanoid preset, in kg.</summary>
        public Fix128 MinHumanoidMass;

        /// <summary>The most inertia that is added to a bone, in kg m^2.</summary>
        public Fix128 MaxAddedInertia;

        /// <summary>The most hits that a character keeps from one step to the next.</summary>
        public uint MaxCharacterHits;

        /// <summary>The most wheels of one vehicle. Its axles have the same limit.</summary>
        public uint MaxWheels;

        /// <summary>The most forward gears.</summary>
        public uint MaxGears;

        /// <summary>The most points in an engine's torque curve.</summary>
        public uint MaxTorquePoints;

        /// <summary>The most bones in a ragdoll.</summary>
        public uint MaxBones;

        /// <summary>The most layers of clips on a ragdoll.</summary>
        public uint MaxClipLayers;

        /// <summary>The most goals of inverse kinematics on a ragdoll.</summary>
        public uint MaxIkGoals;

        /// <summary>The most keyframes in a clip.</summary>
        public uint MaxKeyframes;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Limits left, Limits right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Limits left, Limits right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Limits other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Limits other) =>
            MinSize == other.MinSize &&
            MaxSize == other.MaxSize &&
            MaxPosition == other.MaxPosition &&
            MaxSpeed == other.MaxSpeed &&
            MaxAngularSpeed == other.MaxAngularSpeed &&
            MinMass == other.MinMass &&
            MaxMass == other.MaxMass &&
            MaxDensity == other.MaxDensity &&
            MinGyrationRadius == other.MinGyrationRadius &&
            MaxGyrationRadius == other.MaxGyrationRadius &&
            MaxForce == other.MaxForce &&
            MaxImpulse == other.MaxImpulse &&
            MaxTorque == other.MaxTorque &&
            MaxLever == other.MaxLever &&
            MaxGravity == other.MaxGravity &&
            MaxGravityScale == other.MaxGravityScale &&
            MaxDamping == other.MaxDamping &&
            MaxFriction == other.MaxFriction &&
            MaxTickRate == other.MaxTickRate &&
            MaxSubsteps == other.MaxSubsteps &&
            MaxObjects == other.MaxObjects &&
            MaxMeshSize == other.MaxMeshSize &&
            MaxThreads == other.MaxThreads &&
            MaxDownloadBytes == other.MaxDownloadBytes &&
            MaxSnapshotBytes == other.MaxSnapshotBytes &&
            MaxReplayBytes == other.MaxReplayBytes &&
            MaxWorldDataBytes == other.MaxWorldDataBytes &&
            MaxBodyDataBytes == other.MaxBodyDataBytes &&
            MaxRingCapacity == other.MaxRingCapacity &&
            MaxPlayers == other.MaxPlayers &&
            MaxPeers == other.MaxPeers &&
            MaxInputSize == other.MaxInputSize &&
            MaxWindow == other.MaxWindow &&
            MaxPacketSize == other.MaxPacketSize &&
            MaxRollingResistance == other.MaxRollingResistance &&
            MaxSleepTime == other.MaxSleepTime &&
            MeshShellThickness == other.MeshShellThickness &&
            MaxFieldSize == other.MaxFieldSize &&
            MaxFieldStrength == other.MaxFieldStrength &&
            MaxDrag == other.MaxDrag &&
            MaxGustFrequency == other.MaxGustFrequency &&
            MaxMagneticMoment == other.MaxMagneticMoment &&
            MaxSusceptibility == other.MaxSusceptibility &&
            MaxFieldBodies == other.MaxFieldBodies &&
            MaxHullPoints == other.MaxHullPoints &&
            MaxHullVertices == other.MaxHullVertices &&
            MaxHeightFieldCells == other.MaxHeightFieldCells &&
            MaxMaterials == other.MaxMaterials &&
            MaxIgnoredPairs == other.MaxIgnoredPairs &&
            MaxImpactTime == other.MaxImpactTime &&
            MaxImpactTurn == other.MaxImpactTurn &&
            MaxIgnoredBodies == other.MaxIgnoredBodies &&
            MaxRays == other.MaxRays &&
            MaxImuTicks == other.MaxImuTicks &&
            MaxEventDataSize == other.MaxEventDataSize &&
            MaxReplayEffectTicks == other.MaxReplayEffectTicks &&
            MaxNearbyColliders == other.MaxNearbyColliders &&
            MaxJointPosition == other.MaxJointPosition &&
            MaxJointForce == other.MaxJointForce &&
            MaxJointStiffness == other.MaxJointStiffness &&
            MaxJointRatio == other.MaxJointRatio &&
            MinCharacterRadius == other.MinCharacterRadius &&
            MaxCharacterHeight == other.MaxCharacterHeight &&
            MaxCharacterSlope == other.MaxCharacterSlope &&
            MaxCharacterMove == other.MaxCharacterMove &&
            MaxCharacterAcceleration == other.MaxCharacterAcceleration &&
            MaxJumpGrace == other.MaxJumpGrace &&
            MaxDriveRatio == other.MaxDriveRatio &&
            MaxEngineSpeed == other.MaxEngineSpeed &&
            MaxSteerAngle == other.MaxSteerAngle &&
            MaxVehicleSetting == other.MaxVehicleSetting &&
            MinClipDuration == other.MinClipDuration &&
            MaxClipDuration == other.MaxClipDuration &&
            MaxAnimationRate == other.MaxAnimationRate &&
            MinHumanoidHeight == other.MinHumanoidHeight &&
            MaxHumanoidHeight == other.MaxHumanoidHeight &&
            MinHumanoidMass == other.MinHumanoidMass &&
            MaxAddedInertia == other.MaxAddedInertia &&
            MaxCharacterHits == other.MaxCharacterHits &&
            MaxWheels == other.MaxWheels &&
            MaxGears == other.MaxGears &&
            MaxTorquePoints == other.MaxTorquePoints &&
            MaxBones == other.MaxBones &&
            MaxClipLayers == other.MaxClipLayers &&
            MaxIkGoals == other.MaxIkGoals &&
            MaxKeyframes == other.MaxKeyframes;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, MinSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxPosition.GetHashCode());
            hash = Hashing.Combine(hash, MaxSpeed.GetHashCode());
            hash = Hashing.Combine(hash, MaxAngularSpeed.GetHashCode());
            hash = Hashing.Combine(hash, MinMass.GetHashCode());
            hash = Hashing.Combine(hash, MaxMass.GetHashCode());
            hash = Hashing.Combine(hash, MaxDensity.GetHashCode());
            hash = Hashing.Combine(hash, MinGyrationRadius.GetHashCode());
            hash = Hashing.Combine(hash, MaxGyrationRadius.GetHashCode());
            hash = Hashing.Combine(hash, MaxForce.GetHashCode());
            hash = Hashing.Combine(hash, MaxImpulse.GetHashCode());
            hash = Hashing.Combine(hash, MaxTorque.GetHashCode());
            hash = Hashing.Combine(hash, MaxLever.GetHashCode());
            hash = Hashing.Combine(hash, MaxGravity.GetHashCode());
            hash = Hashing.Combine(hash, MaxGravityScale.GetHashCode());
            hash = Hashing.Combine(hash, MaxDamping.GetHashCode());
            hash = Hashing.Combine(hash, MaxFriction.GetHashCode());
            hash = Hashing.Combine(hash, MaxTickRate.GetHashCode());
            hash = Hashing.Combine(hash, MaxSubsteps.GetHashCode());
            hash = Hashing.Combine(hash, MaxObjects.GetHashCode());
            hash = Hashing.Combine(hash, MaxMeshSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxThreads.GetHashCode());
            hash = Hashing.Combine(hash, MaxDownloadBytes.GetHashCode());
            hash = Hashing.Combine(hash, MaxSnapshotBytes.GetHashCode());
            hash = Hashing.Combine(hash, MaxReplayBytes.GetHashCode());
            hash = Hashing.Combine(hash, MaxWorldDataBytes.GetHashCode());
            hash = Hashing.Combine(hash, MaxBodyDataBytes.GetHashCode());
            hash = Hashing.Combine(hash, MaxRingCapacity.GetHashCode());
            hash = Hashing.Combine(hash, MaxPlayers.GetHashCode());
            hash = Hashing.Combine(hash, MaxPeers.GetHashCode());
            hash = Hashing.Combine(hash, MaxInputSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxWindow.GetHashCode());
            hash = Hashing.Combine(hash, MaxPacketSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxRollingResistance.GetHashCode());
            hash = Hashing.Combine(hash, MaxSleepTime.GetHashCode());
            hash = Hashing.Combine(hash, MeshShellThickness.GetHashCode());
            hash = Hashing.Combine(hash, MaxFieldSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxFieldStrength.GetHashCode());
            hash = Hashing.Combine(hash, MaxDrag.GetHashCode());
            hash = Hashing.Combine(hash, MaxGustFrequency.GetHashCode());
            hash = Hashing.Combine(hash, MaxMagneticMoment.GetHashCode());
            hash = Hashing.Combine(hash, MaxSusceptibility.GetHashCode());
            hash = Hashing.Combine(hash, MaxFieldBodies.GetHashCode());
            hash = Hashing.Combine(hash, MaxHullPoints.GetHashCode());
            hash = Hashing.Combine(hash, MaxHullVertices.GetHashCode());
            hash = Hashing.Combine(hash, MaxHeightFieldCells.GetHashCode());
            hash = Hashing.Combine(hash, MaxMaterials.GetHashCode());
            hash = Hashing.Combine(hash, MaxIgnoredPairs.GetHashCode());
            hash = Hashing.Combine(hash, MaxImpactTime.GetHashCode());
            hash = Hashing.Combine(hash, MaxImpactTurn.GetHashCode());
            hash = Hashing.Combine(hash, MaxIgnoredBodies.GetHashCode());
            hash = Hashing.Combine(hash, MaxRays.GetHashCode());
            hash = Hashing.Combine(hash, MaxImuTicks.GetHashCode());
            hash = Hashing.Combine(hash, MaxEventDataSize.GetHashCode());
            hash = Hashing.Combine(hash, MaxReplayEffectTicks.GetHashCode());
            hash = Hashing.Combine(hash, MaxNearbyColliders.GetHashCode());
            hash = Hashing.Combine(hash, MaxJointPosition.GetHashCode());
            hash = Hashing.Combine(hash, MaxJointForce.GetHashCode());
            hash = Hashing.Combine(hash, MaxJointStiffness.GetHashCode());
            hash = Hashing.Combine(hash, MaxJointRatio.GetHashCode());
            hash = Hashing.Combine(hash, MinCharacterRadius.GetHashCode());
            hash = Hashing.Combine(hash, MaxCharacterHeight.GetHashCode());
            hash = Hashing.Combine(hash, MaxCharacterSlope.GetHashCode());
            hash = Hashing.Combine(hash, MaxCharacterMove.GetHashCode());
            hash = Hashing.Combine(hash, MaxCharacterAcceleration.GetHashCode());
            hash = Hashing.Combine(hash, MaxJumpGrace.GetHashCode());
            hash = Hashing.Combine(hash, MaxDriveRatio.GetHashCode());
            hash = Hashing.Combine(hash, MaxEngineSpeed.GetHashCode());
            hash = Hashing.Combine(hash, MaxSteerAngle.GetHashCode());
            hash = Hashing.Combine(hash, MaxVehicleSetting.GetHashCode());
            hash = Hashing.Combine(hash, MinClipDuration.GetHashCode());
            hash = Hashing.Combine(hash, MaxClipDuration.GetHashCode());
            hash = Hashing.Combine(hash, MaxAnimationRate.GetHashCode());
            hash = Hashing.Combine(hash, MinHumanoidHeight.GetHashCode());
            hash = Hashing.Combine(hash, MaxHumanoidHeight.GetHashCode());
            hash = Hashing.Combine(hash, MinHumanoidMass.GetHashCode());
            hash = Hashing.Combine(hash, MaxAddedInertia.GetHashCode());
            hash = Hashing.Combine(hash, MaxCharacterHits.GetHashCode());
            hash = Hashing.Combine(hash, MaxWheels.GetHashCode());
            hash = Hashing.Combine(hash, MaxGears.GetHashCode());
            hash = Hashing.Combine(hash, MaxTorquePoints.GetHashCode());
            hash = Hashing.Combine(hash, MaxBones.GetHashCode());
            hash = Hashing.Combine(hash, MaxClipLayers.GetHashCode());
            hash = Hashing.Combine(hash, MaxIkGoals.GetHashCode());
            hash = Hashing.Combine(hash, MaxKeyframes.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(MinSize), MinSize),
            (nameof(MaxSize), MaxSize),
            (nameof(MaxPosition), MaxPosition),
            (nameof(MaxSpeed), MaxSpeed),
            (nameof(MaxAngularSpeed), MaxAngularSpeed),
            (nameof(MinMass), MinMass),
            (nameof(MaxMass), MaxMass),
            (nameof(MaxDensity), MaxDensity),
            (nameof(MinGyrationRadius), MinGyrationRadius),
            (nameof(MaxGyrationRadius), MaxGyrationRadius),
            (nameof(MaxForce), MaxForce),
            (nameof(MaxImpulse), MaxImpulse),
            (nameof(MaxTorque), MaxTorque),
            (nameof(MaxLever), MaxLever),
            (nameof(MaxGravity), MaxGravity),
            (nameof(MaxGravityScale), MaxGravityScale),
            (nameof(MaxDamping), MaxDamping),
            (nameof(MaxFriction), MaxFriction),
            (nameof(MaxTickRate), MaxTickRate),
            (nameof(MaxSubsteps), MaxSubsteps),
            (nameof(MaxObjects), MaxObjects),
            (nameof(MaxMeshSize), MaxMeshSize),
            (nameof(MaxThreads), MaxThreads),
            (nameof(MaxDownloadBytes), MaxDownloadBytes),
            (nameof(MaxSnapshotBytes), MaxSnapshotBytes),
            (nameof(MaxReplayBytes), MaxReplayBytes),
            (nameof(MaxWorldDataBytes), MaxWorldDataBytes),
            (nameof(MaxBodyDataBytes), MaxBodyDataBytes),
            (nameof(MaxRingCapacity), MaxRingCapacity),
            (nameof(MaxPlayers), MaxPlayers),
            (nameof(MaxPeers), MaxPeers),
            (nameof(MaxInputSize), MaxInputSize),
            (nameof(MaxWindow), MaxWindow),
            (nameof(MaxPacketSize), MaxPacketSize),
            (nameof(MaxRollingResistance), MaxRollingResistance),
            (nameof(MaxSleepTime), MaxSleepTime),
            (nameof(MeshShellThickness), MeshShellThickness),
            (nameof(MaxFieldSize), MaxFieldSize),
            (nameof(MaxFieldStrength), MaxFieldStrength),
            (nameof(MaxDrag), MaxDrag),
            (nameof(MaxGustFrequency), MaxGustFrequency),
            (nameof(MaxMagneticMoment), MaxMagneticMoment),
            (nameof(MaxSusceptibility), MaxSusceptibility),
            (nameof(MaxFieldBodies), MaxFieldBodies),
            (nameof(MaxHullPoints), MaxHullPoints),
            (nameof(MaxHullVertices), MaxHullVertices),
            (nameof(MaxHeightFieldCells), MaxHeightFieldCells),
            (nameof(MaxMaterials), MaxMaterials),
            (nameof(MaxIgnoredPairs), MaxIgnoredPairs),
            (nameof(MaxImpactTime), MaxImpactTime),
            (nameof(MaxImpactTurn), MaxImpactTurn),
            (nameof(MaxIgnoredBodies), MaxIgnoredBodies),
            (nameof(MaxRays), MaxRays),
            (nameof(MaxImuTicks), MaxImuTicks),
            (nameof(MaxEventDataSize), MaxEventDataSize),
            (nameof(MaxReplayEffectTicks), MaxReplayEffectTicks),
            (nameof(MaxNearbyColliders), MaxNearbyColliders),
            (nameof(MaxJointPosition), MaxJointPosition),
            (nameof(MaxJointForce), MaxJointForce),
            (nameof(MaxJointStiffness), MaxJointStiffness),
            (nameof(MaxJointRatio), MaxJointRatio),
            (nameof(MinCharacterRadius), MinCharacterRadius),
            (nameof(MaxCharacterHeight), MaxCharacterHeight),
            (nameof(MaxCharacterSlope), MaxCharacterSlope),
            (nameof(MaxCharacterMove), MaxCharacterMove),
            (nameof(MaxCharacterAcceleration), MaxCharacterAcceleration),
            (nameof(MaxJumpGrace), MaxJumpGrace),
            (nameof(MaxDriveRatio), MaxDriveRatio),
            (nameof(MaxEngineSpeed), MaxEngineSpeed),
            (nameof(MaxSteerAngle), MaxSteerAngle),
            (nameof(MaxVehicleSetting), MaxVehicleSetting),
            (nameof(MinClipDuration), MinClipDuration),
            (nameof(MaxClipDuration), MaxClipDuration),
            (nameof(MaxAnimationRate), MaxAnimationRate),
            (nameof(MinHumanoidHeight), MinHumanoidHeight),
            (nameof(MaxHumanoidHeight), MaxHumanoidHeight),
            (nameof(MinHumanoidMass), MinHumanoidMass),
            (nameof(MaxAddedInertia), MaxAddedInertia),
            (nameof(MaxCharacterHits), MaxCharacterHits),
            (nameof(MaxWheels), MaxWheels),
            (nameof(MaxGears), MaxGears),
            (nameof(MaxTorquePoints), MaxTorquePoints),
            (nameof(MaxBones), MaxBones),
            (nameof(MaxClipLayers), MaxClipLayers),
            (nameof(MaxIkGoals), MaxIkGoals),
            (nameof(MaxKeyframes), MaxKeyframes));

        internal static Limits FromNative(DetentLimits native) => *(Limits*)&native;

        internal readonly DetentLimits ToNative()
        {
            Limits self = this;
            return *(DetentLimits*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
//
// Each struct is made from its C twin by a constructor, and gives that back by ToNative(), which only casts.
// CheckRanges() refuses, for a pin of that name, what the twin cannot hold.

#pragma once

#include "CoreMinimal.h"
#include "Generated/DetentEnums.h"

#include <detent.h>

#include "DetentTypes.generated.h"

class FDetentNodeCall;

/** What this build can do on this CPU. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCapabilities
{
	GENERATED_BODY()

	/** The best lanes, which a new world runs on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentLanes Lanes = EDetentLanes::Portable;

	/** Whether a world can step on several threads. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasThreads = false;

	FDetentCapabilities() = default;
	explicit FDetentCapabilities(const DetentCapabilities& Native);
	DetentCapabilities ToNative() const;
};

/** A SHA-256 hash. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSha256
{
	GENERATED_BODY()

	/** Its bytes, in the order in which a hash is printed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	TArray<uint8> Bytes = TArray<uint8>();

	FDetentSha256() = default;
	explicit FDetentSha256(const DetentSha256& Native);
	DetentSha256 ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * A signed Q64.64 fixed-point number, hi + lo / 2^64. It spans about 9.2e18 either way, in steps of 2^-64: one
 * ulp.
 *
 * Results round to nearest, ties away from zero. Nothing wraps: a result out of range is an error.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentFix128
{
	GENERATED_BODY()

	/** The value rounded down to an integer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Hi = 0;

	/** What the value has above Hi, in ulp. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Lo = 0;

	FDetentFix128() = default;
	FDetentFix128(int64 InHi, int64 InLo) : Hi(InHi), Lo(InLo) {}
	explicit FDetentFix128(const DetentFix128& Native);
	DetentFix128 ToNative() const;

	bool operator==(const FDetentFix128& Other) const;
	bool operator!=(const FDetentFix128& Other) const { return !(*this == Other); }
};

/**
 * What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it
 * and raises a warning. A limit on a vector holds for each component.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentLimits
{
	GENERATED_BODY()

	/** The smallest radius or half extent, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinSize = FDetentFix128();

	/**
	 * The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given
	 * centre of mass may be from its body's origin, in m.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSize = FDetentFix128();

	/** How far a body may be from the world's origin, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxPosition = FDetentFix128();

	/** The largest velocity, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSpeed = FDetentFix128();

	/** The largest angular velocity, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxAngularSpeed = FDetentFix128();

	/** The smallest mass of a dynamic body, in kg. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinMass = FDetentFix128();

	/** The largest mass of a dynamic body, in kg. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxMass = FDetentFix128();

	/** The largest density, in kg/m^3. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxDensity = FDetentFix128();

	/** The smallest radius of gyration, sqrt(inertia / mass), in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinGyrationRadius = FDetentFix128();

	/** The largest radius of gyration, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxGyrationRadius = FDetentFix128();

	/** The largest sum of forces on a body, in N. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxForce = FDetentFix128();

	/** The largest impulse, in N s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxImpulse = FDetentFix128();

	/** The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxTorque = FDetentFix128();

	/** How far from a body's centre of mass a force may act or a velocity be read, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxLever = FDetentFix128();

	/** The largest gravity, in m/s^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxGravity = FDetentFix128();

	/** The largest gravity scale, either way. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxGravityScale = FDetentFix128();

	/** The largest damping, in 1/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxDamping = FDetentFix128();

	/** The largest coefficient of friction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxFriction = FDetentFix128();

	/** The most ticks a second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxTickRate = 0;

	/** The most substeps a tick. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxSubsteps = 0;

	/** The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxObjects = 0;

	/** The most triangles in a mesh, and the most vertices. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxMeshSize = 0;

	/** The most threads for one world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxThreads = 0;

	/** The largest snapshot that a late joiner downloads, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxDownloadBytes = 0;

	/** The largest snapshot, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 MaxSnapshotBytes = 0;

	/** The largest replay, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 MaxReplayBytes = 0;

	/** The most bytes of the game's own on a world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxWorldDataBytes = 0;

	/** The most bytes of the game's own on a body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxBodyDataBytes = 0;

	/** The most ticks in a ring of checkpoints. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxRingCapacity = 0;

	/** The most players in a match. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxPlayers = 0;

	/** The most machines in a match, spectators included. Their numbers are below this. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxPeers = 0;

	/** The largest input of one player for one tick, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxInputSize = 0;

	/** The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxWindow = 0;

	/** The largest packet, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxPacketSize = 0;

	/** The largest coefficient of rolling resistance. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxRollingResistance = FDetentFix128();

	/** The longest wait for sleep, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSleepTime = FDetentFix128();

	/** How thick a mesh that encloses nothing is taken to be for its mass, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MeshShellThickness = FDetentFix128();

	/** The largest radius or half extent of a force field or of its region, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxFieldSize = FDetentFix128();

	/** The largest force, acceleration or impulse of a force field, in its own unit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxFieldStrength = FDetentFix128();

	/** The largest coefficient of drag of any kind, in its own unit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxDrag = FDetentFix128();

	/** The most gusts a second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxGustFrequency = FDetentFix128();

	/** The largest magnetic moment, in A m^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxMagneticMoment = FDetentFix128();

	/** The largest mass susceptibility, either way, in m^3/kg. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSusceptibility = FDetentFix128();

	/** The most bodies in a force field's list. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxFieldBodies = 0;

	/** The most points from which a hull is built. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxHullPoints = 0;

	/** The most of those points that a hull keeps. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxHullVertices = 0;

	/** The most cells in a height field. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxHeightFieldCells = 0;

	/** The most materials in a world. Overrides for pairs of them have the same limit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxMaterials = 0;

	/** The most ignored pairs that one body, or one collider, is in. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxIgnoredPairs = 0;

	/** How far ahead a time of impact is looked for, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxImpactTime = FDetentFix128();

	/** The most that a shape turns while a time of impact is looked for, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxImpactTurn = FDetentFix128();

	/** The most bodies that one query ignores. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxIgnoredBodies = 0;

	/** The most rays in a batch, or in a lidar's scan. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxRays = 0;

	/** The most ticks between two samples of an inertial sensor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxImuTicks = 0;

	/** The most data in an event of the game's own, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxEventDataSize = 0;

	/** However far one call has a replay play, only this many ticks at the end give effects. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxReplayEffectTicks = 0;

	/**
	 * Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
	 * unless many of those are near as many: a step then leaves some out, and warns.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxNearbyColliders = 0;

	/** The furthest that a joint's limit, length or target may be from zero, in m or radians. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxJointPosition = FDetentFix128();

	/** The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxJointForce = FDetentFix128();

	/** The largest stiffness of a joint's spring, and its largest damping. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxJointStiffness = FDetentFix128();

	/** The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxJointRatio = FDetentFix128();

	/** The smallest radius of a character, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinCharacterRadius = FDetentFix128();

	/** The largest height of a character, and its largest step and snap, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxCharacterHeight = FDetentFix128();

	/** The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxCharacterSlope = FDetentFix128();

	/** The furthest that one call moves a character, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxCharacterMove = FDetentFix128();

	/** The largest acceleration of a character, in m/s^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxCharacterAcceleration = FDetentFix128();

	/** The longest coyote time and jump buffer, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxJumpGrace = FDetentFix128();

	/** The largest ratio of a gear, or of the final drive. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxDriveRatio = FDetentFix128();

	/** The largest speed of an engine, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxEngineSpeed = FDetentFix128();

	/** The largest angle that a wheel steers by, either way, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSteerAngle = FDetentFix128();

	/** The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxVehicleSetting = FDetentFix128();

	/** The shortest clip, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinClipDuration = FDetentFix128();

	/** The longest clip, and the furthest from zero that a time in one may be given, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxClipDuration = FDetentFix128();

	/** The fastest that a clip plays or a weight fades, either way, in 1/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxAnimationRate = FDetentFix128();

	/** The smallest height of the humanoid preset, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinHumanoidHeight = FDetentFix128();

	/** The largest height of the humanoid preset, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxHumanoidHeight = FDetentFix128();

	/** The smallest mass of the humanoid preset, in kg. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinHumanoidMass = FDetentFix128();

	/** The most inertia that is added to a bone, in kg m^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxAddedInertia = FDetentFix128();

	/** The most hits that a character keeps from one step to the next. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxCharacterHits = 0;

	/** The most wheels of one vehicle. Its axles have the same limit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxWheels = 0;

	/** The most forward gears. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxGears = 0;

	/** The most points in an engine's torque curve. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxTorquePoints = 0;

	/** The most bones in a ragdoll. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxBones = 0;

	/** The most layers of clips on a ragdoll. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxClipLayers = 0;

	/** The most goals of inverse kinematics on a ragdoll. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxIkGoals = 0;

	/** The most keyframes in a clip. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxKeyframes = 0;

	FDetentLimits() = default;
	explicit FDetentLimits(const DetentLimits& Native);
	DetentLimits ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** The sine and the cosine of one angle. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSinCos
{
	GENERATED_BODY()

	/** The sine. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Sin = FDetentFix128();

	/** The cosine. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Cos = FDetentFix128();

	FDetentSinCos() = default;
	FDetentSinCos(FDetentFix128 InSin, FDetentFix128 InCos)
		: Sin(InSin), Cos(InCos) {}
	explicit FDetentSinCos(const DetentSinCos& Native);
	DetentSinCos ToNative() const;

	bool operator==(const FDetentSinCos& Other) const;
	bool operator!=(const FDetentSinCos& Other) const { return !(*this == Other); }
};

/** A vector or a point. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentVec3
{
	GENERATED_BODY()

	/** The component along the X axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 X = FDetentFix128();

	/** The component along the Y axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Y = FDetentFix128();

	/** The component along the Z axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Z = FDetentFix128();

	FDetentVec3() = default;
	FDetentVec3(FDetentFix128 InX, FDetentFix128 InY, FDetentFix128 InZ)
		: X(InX), Y(InY), Z(InZ) {}
	explicit FDetentVec3(const DetentVec3& Native);
	DetentVec3 ToNative() const;

	bool operator==(const FDetentVec3& Other) const;
	bool operator!=(const FDetentVec3& Other) const { return !(*this == Other); }
};

/** The quaternion w + xi + yj + zk. One of unit length is a rotation, by the right-hand rule. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentQuat
{
	GENERATED_BODY()

	/** The axis's X component times the sine of half the angle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 X = FDetentFix128();

	/** The axis's Y component times the sine of half the angle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Y = FDetentFix128();

	/** The axis's Z component times the sine of half the angle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Z = FDetentFix128();

	/** The cosine of half the angle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 W = FDetentFix128(1, 0);

	FDetentQuat() = default;
	FDetentQuat(FDetentFix128 InX, FDetentFix128 InY, FDetentFix128 InZ, FDetentFix128 InW)
		: X(InX), Y(InY), Z(InZ), W(InW) {}
	explicit FDetentQuat(const DetentQuat& Native);
	DetentQuat ToNative() const;

	bool operator==(const FDetentQuat& Other) const;
	bool operator!=(const FDetentQuat& Other) const { return !(*this == Other); }
};

/** A 3 by 3 matrix that acts on column vectors. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMat3
{
	GENERATED_BODY()

	/** The top row. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 RowX = FDetentVec3();

	/** The middle row. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 RowY = FDetentVec3();

	/** The bottom row. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 RowZ = FDetentVec3();

	FDetentMat3() = default;
	FDetentMat3(FDetentVec3 InRowX, FDetentVec3 InRowY, FDetentVec3 InRowZ)
		: RowX(InRowX), RowY(InRowY), RowZ(InRowZ) {}
	explicit FDetentMat3(const DetentMat3& Native);
	DetentMat3 ToNative() const;

	bool operator==(const FDetentMat3& Other) const;
	bool operator!=(const FDetentMat3& Other) const { return !(*this == Other); }
};

/** A rotation followed by a translation: where a local frame lies in its parent. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentPose
{
	GENERATED_BODY()

	/** The local origin, in the parent's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** The unit quaternion that turns local directions into the parent's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	FDetentPose() = default;
	FDetentPose(FDetentVec3 InPosition, FDetentQuat InRotation)
		: Position(InPosition), Rotation(InRotation) {}
	explicit FDetentPose(const DetentPose& Native);
	DetentPose ToNative() const;

	bool operator==(const FDetentPose& Other) const;
	bool operator!=(const FDetentPose& Other) const { return !(*this == Other); }
};

/**
 * A generator of random numbers, Melissa O'Neill's PCG32. It is not for cryptography.
 *
 * Any bytes are a valid generator, and a copy repeats the sequence.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRng
{
	GENERATED_BODY()

	/** The position in the sequence. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 State = 0;

	/** Selects the sequence. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Increment = 0;

	FDetentRng() = default;
	FDetentRng(int64 InState, int64 InIncrement)
		: State(InState), Increment(InIncrement) {}
	explicit FDetentRng(const DetentRng& Native);
	DetentRng ToNative() const;

	bool operator==(const FDetentRng& Other) const;
	bool operator!=(const FDetentRng& Other) const { return !(*this == Other); }
};

/** The settings of a world. Peers must agree on all of them. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSettings
{
	GENERATED_BODY()

	/** Ticks a second. 60 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 TickRate = 0;

	/** In m/s^2. 9.81 down the Y axis by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Gravity = FDetentVec3();

	/** Where the world's generator of random numbers starts, when the world is created or reset. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Seed = 0;

	/** How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Substeps = 0;

	/** Whether resting bodies fall asleep. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bSleep = false;

	/** A body rests while no point of it is faster than about this, in m/s. 0.05 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SleepSpeed = FDetentFix128();

	/** For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SleepTime = FDetentFix128();

	/** How contacts and joints are solved. SolverType.Tgs by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentSolverType Solver = EDetentSolverType::Tgs;

	/** Starts with the library's defaults. */
	FDetentSettings();
	explicit FDetentSettings(const DetentSettings& Native);
	DetentSettings ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentWorld
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentWorld() = default;
	explicit FDetentWorld(const DetentWorld& Native);
	DetentWorld ToNative() const;

	bool operator==(const FDetentWorld& Other) const;
	bool operator!=(const FDetentWorld& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentWorld& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/**
 * A shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
 *
 * A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height field
 * share its memory.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentShape
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentShape() = default;
	explicit FDetentShape(const DetentShape& Native);
	DetentShape ToNative() const;

	bool operator==(const FDetentShape& Other) const;
	bool operator!=(const FDetentShape& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentShape& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentTriangle
{
	GENERATED_BODY()

	/** The first corner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 A = 0;

	/** The second corner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 B = 0;

	/** The third corner. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 C = 0;

	FDetentTriangle() = default;
	explicit FDetentTriangle(const DetentTriangle& Native);
	DetentTriangle ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A box along the axes, by two of its corners. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBounds
{
	GENERATED_BODY()

	/** The lowest corner, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Min = FDetentVec3();

	/** The highest corner, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Max = FDetentVec3();

	FDetentBounds() = default;
	explicit FDetentBounds(const DetentBounds& Native);
	DetentBounds ToNative() const;
};

/** Describes a body. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBodyDef
{
	GENERATED_BODY()

	/** What moves it. Dynamic by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentBodyType BodyType = EDetentBodyType::Dynamic;

	/** Where its origin is, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned. It is normalised, and kept to 2^-32. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** The velocity of its centre of mass, in m/s. A static body ignores it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** In rad/s, about the world's axes. A static body ignores it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AngularVelocity = FDetentVec3();

	/** How much of the world's gravity it feels. 1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 GravityScale = FDetentFix128();

	/** Its velocity decays as exp(-LinearDamping * time). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 LinearDamping = FDetentFix128();

	/** Its angular velocity decays as exp(-AngularDamping * time). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AngularDamping = FDetentFix128();

	/** Whether Mass counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasMass = false;

	/** With HasMass: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Mass = FDetentFix128();

	/** Whether CenterOfMass counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasCenterOfMass = false;

	/** With HasCenterOfMass: its centre of mass in its own frame, in m, in place of the colliders'. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 CenterOfMass = FDetentVec3();

	/** Whether Inertia counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasInertia = false;

	/**
	 * With HasInertia: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'. It
	 * needs Mass too.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentMat3 Inertia = FDetentMat3();

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** The axes along or about which it cannot move. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent", meta = (Bitmask, BitmaskEnum = "/Script/Detent.EDetentAxisLocks"))
	int32 Locks = 0;

	/** Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bGyroscopic = false;

	/** Whether SleepSpeed counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasSleepSpeed = false;

	/** With HasSleepSpeed: the speed under which it may sleep, in m/s, in place of the world's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SleepSpeed = FDetentFix128();

	/** Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bCanSleep = false;

	/**
	 * Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
	 * ones.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bContinuous = false;

	/** Starts with the library's defaults. */
	FDetentBodyDef();
	explicit FDetentBodyDef(const DetentBodyDef& Native);
	DetentBodyDef ToNative() const;
};

/**
 * A body within its world, until the body is removed.
 *
 * The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
 * world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and
 * force fields.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBody
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentBody() = default;
	explicit FDetentBody(const DetentBody& Native);
	DetentBody ToNative() const;

	bool operator==(const FDetentBody& Other) const;
	bool operator!=(const FDetentBody& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentBody& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** Where a body is and how it moves. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBodyState
{
	GENERATED_BODY()

	/** Where its origin is, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** The velocity of its centre of mass, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** In rad/s, about the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AngularVelocity = FDetentVec3();

	FDetentBodyState() = default;
	explicit FDetentBodyState(const DetentBodyState& Native);
	DetentBodyState ToNative() const;
};

/** How a dynamic body's mass is spread. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMassProperties
{
	GENERATED_BODY()

	/** In kg. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Mass = FDetentFix128();

	/** In the body's frame, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 CenterOfMass = FDetentVec3();

	/** About the centre of mass, in the body's axes, in kg m^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentMat3 Inertia = FDetentMat3();

	FDetentMassProperties() = default;
	explicit FDetentMassProperties(const DetentMassProperties& Native);
	DetentMassProperties ToNative() const;
};

/** A collider, which is a shape fixed to a body, within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCollider
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentCollider() = default;
	explicit FDetentCollider(const DetentCollider& Native);
	DetentCollider ToNative() const;

	bool operator==(const FDetentCollider& Other) const;
	bool operator!=(const FDetentCollider& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentCollider& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** Describes all of a collider but its shape. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentColliderDef
{
	GENERATED_BODY()

	/** Where it is in its body's frame, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned in its body's frame. It is normalised, and kept to 2^-32. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** In kg/m^3. 1000 by default; 0 adds no mass. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Density = FDetentFix128();

	/** Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Friction = FDetentFix128();

	/** The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Restitution = FDetentFix128();

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** A bit for each layer that it is on. Only the lowest is set by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Layers = 0;

	/**
	 * A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's
	 * mask.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Mask = 0;

	/** Two colliders of one positive group always meet, and two of one negative group never do. 0 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Group = 0;

	/**
	 * The number of its material, or 0, the default, for none. While World.SetMaterial has defined that material, it
	 * takes the place of Friction and Restitution.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Material = 0;

	/** Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bSensor = false;

	/** Whether it holds only what comes from the side of its Y axis, and lets all else through. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bOneWay = false;

	/** Whether its contacts are reported in every step, and not only when they begin and end. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bPersistEvents = false;

	/** Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIgnoresStatic = false;

	/** Starts with the library's defaults. */
	FDetentColliderDef();
	explicit FDetentColliderDef(const DetentColliderDef& Native);
	DetentColliderDef ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** How a surface rubs and bounces. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMaterial
{
	GENERATED_BODY()

	/** The rule for every kind of friction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentCombineRule FrictionCombine = EDetentCombineRule::Default;

	/** Its coefficient of friction while it slides. 0.6 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Friction = FDetentFix128();

	/** Whether StaticFriction counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasStaticFriction = false;

	/** With HasStaticFriction: its coefficient of friction while it sticks, if that is larger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 StaticFriction = FDetentFix128();

	/** The share of an impact's speed that comes back, from 0 (the default) to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Restitution = FDetentFix128();

	/** The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RollingResistance = FDetentFix128();

	/** Whether FrictionDirection counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasFrictionDirection = false;

	/**
	 * With HasFrictionDirection: a direction in the collider's frame, of any length, along which it has
	 * DirectionalFriction.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 FrictionDirection = FDetentVec3();

	/** What takes the place of Friction along FrictionDirection. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 DirectionalFriction = FDetentFix128();

	/** How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 SurfaceVelocity = FDetentVec3();

	/** The rule for restitution. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentCombineRule RestitutionCombine = EDetentCombineRule::Default;

	/** Starts with the library's defaults. */
	FDetentMaterial();
	explicit FDetentMaterial(const DetentMaterial& Native);
	DetentMaterial ToNative() const;
};

/** What a contact between two particular materials has, in place of their combined values. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMaterialPair
{
	GENERATED_BODY()

	/** The coefficient of friction while they slide, in every direction. 0.6 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Friction = FDetentFix128();

	/** Whether StaticFriction counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasStaticFriction = false;

	/** With HasStaticFriction: the coefficient of friction while they stick, if that is larger. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 StaticFriction = FDetentFix128();

	/** From 0, the default, to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Restitution = FDetentFix128();

	/** As that of a Material. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RollingResistance = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentMaterialPair();
	explicit FDetentMaterialPair(const DetentMaterialPair& Native);
	DetentMaterialPair ToNative() const;
};

/** The numbers of two materials. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMaterialNumbers
{
	GENERATED_BODY()

	/** The lower. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 First = 0;

	/** The higher, or the same. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Second = 0;

	FDetentMaterialNumbers() = default;
	explicit FDetentMaterialNumbers(const DetentMaterialNumbers& Native);
	DetentMaterialNumbers ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A joint within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentJoint
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentJoint() = default;
	explicit FDetentJoint(const DetentJoint& Native);
	DetentJoint ToNative() const;

	bool operator==(const FDetentJoint& Other) const;
	bool operator!=(const FDetentJoint& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentJoint& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/**
 * Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
 * removed are stale, but still equal those that it had.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentEvent
{
	GENERATED_BODY()

	/** What happened. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentEventType EventType = EDetentEventType::ContactBegin;

	/** What sort of thing the first is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindA = EDetentObjectKind::Collider;

	/** What sort of thing the second is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindB = EDetentObjectKind::Collider;

	/** The body that it happened to. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyA = FDetentBody();

	/** The other body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyB = FDetentBody();

	/** The collider of BodyA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderA = FDetentCollider();

	/** The collider of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderB = FDetentCollider();

	/** The triangle of ColliderA, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartA = 0;

	/** The triangle of ColliderB, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartB = 0;

	/** The number of the material of ColliderA there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialA = 0;

	/** The number of the material of ColliderB there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialB = 0;

	/** Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** From ColliderA to ColliderB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** How hard they pushed each other apart over the step, in N s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Impulse = FDetentFix128();

	/** How fast they approached at the point before the step, in m/s; negative if they were parting. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ClosingSpeed = FDetentFix128();

	/** How fast their surfaces slid past each other there, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SlidingSpeed = FDetentFix128();

	/** The joint that broke. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJoint Joint = FDetentJoint();

	/** The UserData of BodyA as of the step, or as of its removal. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserDataA = 0;

	/** The same of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserDataB = 0;

	FDetentEvent() = default;
	explicit FDetentEvent(const DetentEvent& Native);
	DetentEvent ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
 * several.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentContact
{
	GENERATED_BODY()

	/** What sort of thing the first is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindA = EDetentObjectKind::Collider;

	/** What sort of thing the second is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindB = EDetentObjectKind::Collider;

	/** The body that was asked about. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyA = FDetentBody();

	/** The other body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyB = FDetentBody();

	/** The collider of BodyA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderA = FDetentCollider();

	/** The collider of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderB = FDetentCollider();

	/** The triangle of ColliderA, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartA = 0;

	/** The triangle of ColliderB, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartB = 0;

	/** The number of the material of ColliderA there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialA = 0;

	/** The number of the material of ColliderB there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialB = 0;

	/** The middle of the patch, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** From ColliderA to ColliderB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** The smallest gap, in m; negative where they overlap. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Separation = FDetentFix128();

	/** The mean force on BodyA over the step, with friction, in N. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Force = FDetentVec3();

	/** How many corners the patch has, from 1 to 4. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PointCount = 0;

	/** The first corner, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point0 = FDetentVec3();

	/** The second corner, if there is one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point1 = FDetentVec3();

	/** The third corner, if there is one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point2 = FDetentVec3();

	/** The fourth corner, if there is one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point3 = FDetentVec3();

	FDetentContact() = default;
	explicit FDetentContact(const DetentContact& Native);
	DetentContact ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** How far a split step has come. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentStepPause
{
	GENERATED_BODY()

	/** Where it has paused. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentStepPhase Phase = EDetentStepPhase::Contacts;

	/** How many substeps it has done. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Substep = 0;

	FDetentStepPause() = default;
	explicit FDetentStepPause(const DetentStepPause& Native);
	DetentStepPause ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A contact that is about to be solved. The fields from Enabled on can be changed, for this step only. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentStepContact
{
	GENERATED_BODY()

	/** What sort of thing the first is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindA = EDetentObjectKind::Collider;

	/** What sort of thing the second is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindB = EDetentObjectKind::Collider;

	/** One of the bodies. Their shapes decide which. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyA = FDetentBody();

	/** The other body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyB = FDetentBody();

	/** The collider of BodyA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderA = FDetentCollider();

	/** The collider of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderB = FDetentCollider();

	/** The triangle of ColliderA, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartA = 0;

	/** The triangle of ColliderB, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartB = 0;

	/** The number of the material of ColliderA there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialA = 0;

	/** The number of the material of ColliderB there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialB = 0;

	/** The middle of the patch, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** From ColliderA to ColliderB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Separation = FDetentFix128();

	/** The velocity of BodyB against BodyA at the point, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 RelativeVelocity = FDetentVec3();

	/** Which of the contacts between these colliders it is. With them, it names the contact. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Patch = 0;

	/** Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bEnabled = false;

	/** The coefficient of friction while they slide. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Friction = FDetentFix128();

	/** The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed Friction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 StaticFriction = FDetentFix128();

	/** From 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Restitution = FDetentFix128();

	/** As that of a Material. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RollingResistance = FDetentFix128();

	/** The velocity of BodyB against BodyA at which nothing slips, in m/s in the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 SurfaceVelocity = FDetentVec3();

	FDetentStepContact() = default;
	explicit FDetentStepContact(const DetentStepContact& Native);
	DetentStepContact ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read
 * back as their defaults, which are 0 unless stated. Vectors are in its own frame.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentFieldDef
{
	GENERATED_BODY()

	/** What it does. Directional by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentFieldType FieldType = EDetentFieldType::Directional;

	/** The origin of its frame, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How its frame is turned. It is normalised, and kept to 2^-32. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** Whether strengths and drags give accelerations, the default, or forces. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentFieldMode Mode = EDetentFieldMode::Acceleration;

	/** How a point, a vortex or an explosion weakens with distance. By default it does not. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentFalloff Falloff = EDetentFalloff::Constant;

	/** The push of a directional field. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Vector = FDetentVec3();

	/**
	 * A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A negative
	 * one acts the other way.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Strength = FDetentFix128();

	/** How far a point, a vortex or an explosion reaches, in m. MaxFieldSize by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Radius = FDetentFix128();

	/**
	 * Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an
	 * inverse square need one above 0.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 CoreRadius = FDetentFix128();

	/** A vortex's push towards its axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Pull = FDetentFix128();

	/** A vortex's push along its axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Lift = FDetentFix128();

	/** The drag for each m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 LinearDrag = FDetentFix128();

	/** The drag for each (m/s)^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 QuadraticDrag = FDetentFix128();

	/** How fast a drag field makes spin decay, in 1/s in either mode. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AngularDrag = FDetentFix128();

	/** The mean velocity of the air, or that of the fluid, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** In kg/m^3. 1.225 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AirDensity = FDetentFix128();

	/** That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 DragCoefficient = FDetentFix128();

	/** The largest share by which gusts raise or lower the air's speed, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Gust = FDetentFix128();

	/** How many times a second the gusts take a new strength. 1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 GustFrequency = FDetentFix128();

	/** How far the fluid's surface is above the field's position, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SurfaceHeight = FDetentFix128();

	/** In kg/m^3. 1000 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 FluidDensity = FDetentFix128();

	/** How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced mass. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 FluidLinearDrag = FDetentFix128();

	/** How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 FluidAngularDrag = FDetentFix128();

	/** The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Moment = FDetentVec3();

	/** The permanent magnetic moment of each body, in the body's frame, in A m^2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 BodyMoment = FDetentVec3();

	/** The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Susceptibility = FDetentFix128();

	/** Where it acts. Everywhere by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentFieldRegion Region = EDetentFieldRegion::Everywhere;

	/** Whether it acts at all. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bEnabled = false;

	/** The radius of a region that is a ball or a cylinder, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RegionRadius = FDetentFix128();

	/** Half the height of a region that is a cylinder, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RegionHalfHeight = FDetentFix128();

	/** Half the size of a region that is a box along each axis, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 RegionHalfExtents = FDetentVec3();

	/**
	 * A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
	 * lowest if it has none.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Mask = 0;

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentFieldDef();
	explicit FDetentFieldDef(const DetentFieldDef& Native);
	DetentFieldDef ToNative() const;
};

/** A force field within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentField
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentField() = default;
	explicit FDetentField(const DetentField& Native);
	DetentField ToNative() const;

	bool operator==(const FDetentField& Other) const;
	bool operator!=(const FDetentField& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentField& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A damped spring. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSpring
{
	GENERATED_BODY()

	/** In N/m, or N m/rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Stiffness = FDetentFix128();

	/** In N s/m, or N m s/rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Damping = FDetentFix128();

	/**
	 * Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s^2
	 * and 1/s, and the spring feels the same on any bodies.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bPerMass = false;

	FDetentSpring() = default;
	explicit FDetentSpring(const DetentSpring& Native);
	DetentSpring ToNative() const;
};

/** The range of an angle, a travel or a length. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentJointLimits
{
	GENERATED_BODY()

	/** In radians or m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Low = FDetentFix128();

	/** It is not under Low. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 High = FDetentFix128();

	/** What pushes back beyond them, if they are soft. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSpring Spring = FDetentSpring();

	/** Whether they give way, as Spring says. Otherwise they are hard. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsSoft = false;

	FDetentJointLimits() = default;
	explicit FDetentJointLimits(const DetentJointLimits& Native);
	DetentJointLimits ToNative() const;
};

/** The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSwingLimits
{
	GENERATED_BODY()

	/** How far it may turn either way about the joint's Y, in radians from 0 to pi. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AngleY = FDetentFix128();

	/** The same about the joint's Z. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AngleZ = FDetentFix128();

	/** What pushes back beyond them, if they are soft. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSpring Spring = FDetentSpring();

	/** Whether they give way, as Spring says. Otherwise they are hard. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsSoft = false;

	FDetentSwingLimits() = default;
	explicit FDetentSwingLimits(const DetentSwingLimits& Native);
	DetentSwingLimits ToNative() const;
};

/** Drives the second body against the first along one axis, or about it. Forces are then torques. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMotor
{
	GENERATED_BODY()

	/** Which of the other fields count. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentMotorMode Mode = EDetentMotorMode::Off;

	/** In N or N m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Force = FDetentFix128();

	/** In m/s or rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Velocity = FDetentFix128();

	/** In m or radians. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Position = FDetentFix128();

	/** How it pulls toward Position. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSpring Spring = FDetentSpring();

	/** The most that it gives in any mode, in N or N m. With 0 it does nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxForce = FDetentFix128();

	FDetentMotor() = default;
	explicit FDetentMotor(const DetentMotor& Native);
	DetentMotor ToNative() const;
};

/**
 * Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's
 * frame.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRotationMotor
{
	GENERATED_BODY()

	/** Which of the other fields count. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentMotorMode Mode = EDetentMotorMode::Off;

	/** In N m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Torque = FDetentVec3();

	/** In rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** The turn from the pose of rest. It is normalised. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** How it pulls toward Rotation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSpring Spring = FDetentSpring();

	/** The largest torque that it gives in any mode, in N m. With 0 it does nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxTorque = FDetentFix128();

	FDetentRotationMotor() = default;
	explicit FDetentRotationMotor(const DetentRotationMotor& Native);
	DetentRotationMotor ToNative() const;
};

/** One axis of a six-axis joint. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentJointAxis
{
	GENERATED_BODY()

	/** How far it may move, if it is limited. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointLimits Limits = FDetentJointLimits();

	/** What drives it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentMotor Motor = FDetentMotor();

	/** Whether it is held. Its limits and its motor then do nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsLocked = false;

	/** Whether Limits count. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsLimited = false;

	FDetentJointAxis() = default;
	explicit FDetentJointAxis(const DetentJointAxis& Native);
	DetentJointAxis ToNative() const;
};

/**
 * Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
 * fields that it does not use are kept. JointDef.FromType and World.GetJointDefAt give the defaults of any type.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentJointDef
{
	GENERATED_BODY()

	/** What it allows. A ball joint by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentJointType JointType = EDetentJointType::Ball;

	/** Whether it acts at all. On by default; breaking turns it off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bEnabled = false;

	/** Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bCollideConnected = false;

	/** One of the bodies that it joins. It does nothing while neither is dynamic. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyA = FDetentBody();

	/** The other body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyB = FDetentBody();

	/** A point in the frame of BodyA, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AnchorA = FDetentVec3();

	/** A point in the frame of BodyB, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AnchorB = FDetentVec3();

	/** The joint's X in the frame of BodyA, of any length but zero. X by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AxisA = FDetentVec3();

	/** The same in the frame of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AxisB = FDetentVec3();

	/**
	 * The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the body's Y
	 * is turned as its X would be onto the joint's.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 SecondaryAxis = FDetentVec3();

	/** Whether Rest counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasRest = false;

	/**
	 * With HasRest: the second body's pose in the first's frame, from which angles and travel count. Otherwise it is
	 * the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its ratio
	 * changes.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentPose Rest = FDetentPose();

	/** Whether Length counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasLength = false;

	/**
	 * With HasLength: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the
	 * joint is created or set.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Length = FDetentFix128();

	/**
	 * That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn opposite
	 * ways.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Ratio = FDetentFix128();

	/** Where a pulley's rope to AnchorA hangs from, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 GroundAnchorA = FDetentVec3();

	/** The same for AnchorB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 GroundAnchorB = FDetentVec3();

	/** Whether Limits counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasLimits = false;

	/** With HasLimits: the range of its position. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointLimits Limits = FDetentJointLimits();

	/** Whether SwingLimits counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasSwingLimits = false;

	/** With HasSwingLimits: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSwingLimits SwingLimits = FDetentSwingLimits();

	/** What drives its position. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentMotor Motor = FDetentMotor();

	/** What drives its whole rotation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentRotationMotor RotationMotor = FDetentRotationMotor();

	/** That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSpring Spring = FDetentSpring();

	/** The most that this spring gives, in N. MaxJointForce by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxForce = FDetentFix128();

	/** A six-axis joint's travel along its X. Free by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointAxis LinearX = FDetentJointAxis();

	/** A six-axis joint's travel along its Y. Free by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointAxis LinearY = FDetentJointAxis();

	/** A six-axis joint's travel along its Z. Free by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointAxis LinearZ = FDetentJointAxis();

	/** A six-axis joint's twist about its X. Free by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointAxis AngularX = FDetentJointAxis();

	/** A six-axis joint's swing about its Y. Free by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointAxis AngularY = FDetentJointAxis();

	/** A six-axis joint's swing about its Z. Free by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJointAxis AngularZ = FDetentJointAxis();

	/** Whether BreakForce counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasBreakForce = false;

	/** With HasBreakForce: it breaks when its mean force over a tick is more than this, in N. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 BreakForce = FDetentFix128();

	/** Whether BreakTorque counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasBreakTorque = false;

	/** With HasBreakTorque: it breaks when its mean torque over a tick is more than this, in N m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 BreakTorque = FDetentFix128();

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentJointDef();
	explicit FDetentJointDef(const DetentJointDef& Native);
	DetentJointDef ToNative() const;
};

/** How a joint stands, and what it carried in the last step. All is of the second body against the first. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentJointState
{
	GENERATED_BODY()

	/**
	 * In radians or m: a hinge's angle, whole turns included; a slider's or a rack's travel; the twist of a ball,
	 * fixed, cone-twist or six-axis joint; the second wheel's angle in a gear; the first rope's length in a pulley;
	 * and otherwise the distance between the anchors.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Position = FDetentFix128();

	/** How fast that grows, in rad/s or m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Speed = FDetentFix128();

	/** The second anchor's travel along the joint's X, Y and Z, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Travel = FDetentVec3();

	/** How fast that grows, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** The twist about the joint's X, and the swing about its Y and Z, in radians. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Angles = FDetentVec3();

	/** About the joint's X, Y and Z, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AngularVelocity = FDetentVec3();

	/** The turn from the pose of rest, in the first body's frame, as a RotationMotor takes it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** The mean force on the second body, its limits' and motors' included, in N and the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Force = FDetentVec3();

	/** The mean torque on the second body about its anchor, in N m and the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Torque = FDetentVec3();

	/** What its Motor gave, in N or N m; or the size of what its RotationMotor gave. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MotorForce = FDetentFix128();

	FDetentJointState() = default;
	explicit FDetentJointState(const DetentJointState& Native);
	DetentJointState ToNative() const;
};

/** Describes a character: an upright capsule that is moved by sweeps, and not by forces. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCharacterDef
{
	GENERATED_BODY()

	/** What moves it. The fields from Speed to JumpBufferTime are for CharacterControl.Input, the default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentCharacterControl Control = EDetentCharacterControl::Input;

	/** Its group, as for a collider. 0 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Group = 0;

	/** Where its feet are, in m: the lowest point of its capsule. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned. Its Y axis is its way up. A platform that turns turns it about that axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** In m/s, with that of what carries it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** The radius of its capsule, in m. 0.3 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Radius = FDetentFix128();

	/** From its feet to the top of its head, in m, and at least twice its radius. 1.8 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Height = FDetentFix128();

	/** Its height while it crouches, in m. 1.2 by default. In use it is held between twice Radius and Height. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 CrouchHeight = FDetentFix128();

	/** The highest step that it walks up, in m. 0.35 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 StepHeight = FDetentFix128();

	/** The deepest drop that it walks down without leaving the ground, in m. 0.5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SnapDistance = FDetentFix128();

	/** The steepest slope that it stands and walks on, in rad. pi/4 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSlope = FDetentFix128();

	/** In kg. It weighs on dynamic bodies, and resists those that run into it. 70 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Mass = FDetentFix128();

	/** The largest force with which it pushes dynamic bodies, in N. 500 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxPushForce = FDetentFix128();

	/** How fast it walks, in m/s at right angles to its way up. 5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Speed = FDetentFix128();

	/** How fast it walks while it crouches, in m/s. 2.5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 CrouchSpeed = FDetentFix128();

	/** How fast it starts, turns and stops on the ground, in m/s^2. 40 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Acceleration = FDetentFix128();

	/** How fast it steers in the air, in m/s^2. 10 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AirAcceleration = FDetentFix128();

	/** How fast it leaves the ground in a jump, in m/s. 5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 JumpSpeed = FDetentFix128();

	/** Whether Gravity counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasGravity = false;

	/**
	 * With HasGravity: its gravity in m/s^2, in place of the strength of the world's. Either pulls against its own way
	 * up.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Gravity = FDetentFix128();

	/** The fastest that gravity makes it fall, in m/s. 55 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxFallSpeed = FDetentFix128();

	/** For how long it can still jump after it has walked off an edge, in s. 0.1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 CoyoteTime = FDetentFix128();

	/** For how long a jump that was asked for in the air waits for the ground, in s. 0.1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 JumpBufferTime = FDetentFix128();

	/** A bit for each layer that it is on, as for a collider. Only the lowest by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Layers = 0;

	/** A bit for each layer that it meets. All by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Mask = 0;

	/** The game's own. It is the UserData of the character's body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentCharacterDef();
	explicit FDetentCharacterDef(const DetentCharacterDef& Native);
	DetentCharacterDef ToNative() const;
};

/** What a player holds down. It stays as it is until it is set again. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCharacterInput
{
	GENERATED_BODY()

	/** The jump button. The character jumps once for each step in which this is on and was off in the step before. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bJump = false;

	/** The crouch button. Once it is off, the character stands up as soon as there is room. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bCrouch = false;

	/** Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Movement = FDetentVec3();

	/** Starts with the library's defaults. */
	FDetentCharacterInput();
	explicit FDetentCharacterInput(const DetentCharacterInput& Native);
	DetentCharacterInput ToNative() const;
};

/**
 * Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name
 * nothing and its numbers are zero.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCharacterState
{
	GENERATED_BODY()

	/** Whether it stands, slides or flies. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentGroundState GroundState = EDetentGroundState::Airborne;

	/** The triangle of GroundCollider, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 GroundPart = 0;

	/** The number of the ground's material. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 GroundMaterial = 0;

	/** Whether it crouches. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bCrouching = false;

	/** Whether it jumped in the last step. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bJumped = false;

	/** Whether a wall or a steep slope has stopped it since the last step began. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHitWall = false;

	/** Whether a ceiling has stopped it since the last step began. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHitCeiling = false;

	/** Whether it overlaps something and has no room to get out, as between a lift and a ceiling. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bCrushed = false;

	/** Where its feet are, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** The body that it stands or slides on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody GroundBody = FDetentBody();

	/** The collider that it stands or slides on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider GroundCollider = FDetentCollider();

	/** Where it touches the ground, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 GroundPoint = FDetentVec3();

	/** A unit vector out of the ground. On the edge of a step it is that of the tread. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 GroundNormal = FDetentVec3();

	/** How fast the ground carries it, in m/s. It is zero unless it is grounded. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 GroundVelocity = FDetentVec3();

	/** How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 GroundTurn = FDetentFix128();

	FDetentCharacterState() = default;
	explicit FDetentCharacterState(const DetentCharacterState& Native);
	DetentCharacterState ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** What happened in one Character.Move. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCharacterMove
{
	GENERATED_BODY()

	/** What is under it now. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentGroundState GroundState = EDetentGroundState::Airborne;

	/** Whether a wall or a steep slope stopped it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHitWall = false;

	/** Whether a ceiling stopped it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHitCeiling = false;

	/** How far it really went, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Displacement = FDetentVec3();

	FDetentCharacterMove() = default;
	explicit FDetentCharacterMove(const DetentCharacterMove& Native);
	DetentCharacterMove ToNative() const;
};

/** A character within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCharacter
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentCharacter() = default;
	explicit FDetentCharacter(const DetentCharacter& Native);
	DetentCharacter ToNative() const;

	bool operator==(const FDetentCharacter& Other) const;
	bool operator!=(const FDetentCharacter& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentCharacter& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentWheelDef
{
	GENERATED_BODY()

	/** Where its centre is when the suspension is fully compressed, in the chassis's frame, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** In m. 0.33 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Radius = FDetentFix128();

	/** How far below Position its centre hangs when the spring is slack, in m. 0.25 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Travel = FDetentFix128();

	/** Of its spring, in N/m. 30,000 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Stiffness = FDetentFix128();

	/** Of its damper, in N s/m. 3,000 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Damping = FDetentFix128();

	/** About its axle, in kg m^2. 1.2 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Inertia = FDetentFix128();

	/**
	 * The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
	 * other way, as a rear wheel does.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSteerAngle = FDetentFix128();

	/** At full brake, in N m. 1,500 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 BrakeTorque = FDetentFix128();

	/** At full handbrake, in N m. 0 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 HandbrakeTorque = FDetentFix128();

	/** Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Grip = FDetentFix128();

	/** The share of that which is left in a full skid, from 0 to 1. 0.92 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SlidingGrip = FDetentFix128();

	/** The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 PeakSlip = FDetentFix128();

	/** The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RollingResistance = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentWheelDef();
	explicit FDetentWheelDef(const DetentWheelDef& Native);
	DetentWheelDef ToNative() const;
};

/** Two wheels that share an anti-roll bar and a differential. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentAxleDef
{
	GENERATED_BODY()

	/** The index of one of them. 0 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 WheelA = 0;

	/** That of the other. 1 by default. To drive a single wheel, name it twice. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 WheelB = 0;

	/** The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AntiRoll = FDetentFix128();

	/** Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Drive = FDetentFix128();

	/** The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 LimitedSlip = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentAxleDef();
	explicit FDetentAxleDef(const DetentAxleDef& Native);
	DetentAxleDef ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A point of an engine's torque curve. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentTorquePoint
{
	GENERATED_BODY()

	/** The engine's speed, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Speed = FDetentFix128();

	/** Its torque there at full throttle, in N m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Torque = FDetentFix128();

	FDetentTorquePoint() = default;
	explicit FDetentTorquePoint(const DetentTorquePoint& Native);
	DetentTorquePoint ToNative() const;
};

/**
 * Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must
 * be set. The defaults suit a car of 1,200 kg.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentVehicleDef
{
	GENERATED_BODY()

	/** How the wheels find the ground. By rays, by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentWheelCast Cast = EDetentWheelCast::Ray;

	/** Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bAntiLock = false;

	/** Whether the drive eases off to keep each tyre at its best grip. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bTractionControl = false;

	/**
	 * Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
	 * is pulled.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bStabilityControl = false;

	/** Whether it picks its gears itself. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bAutomatic = false;

	/** The dynamic body that the wheels carry. Its mass is the whole vehicle's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Chassis = FDetentBody();

	/** Where it drives, in the chassis's frame, of any length. -Z by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Forward = FDetentVec3();

	/**
	 * Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
	 * Forward and Up.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Up = FDetentVec3();

	/** A bit for each layer that the wheels stand on. All by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Mask = 0;

	/** The wheels pass through a surface that leans further than this from Up, in rad. 1.25 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxSlope = FDetentFix128();

	/** The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinGroundMass = FDetentFix128();

	/** From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Ackermann = FDetentFix128();

	/** How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SteeringRate = FDetentFix128();

	/** The steering is divided by 1 + (speed / SteeringFadeSpeed)^2, in m/s. 16 by default. 0 turns that off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SteeringFadeSpeed = FDetentFix128();

	/**
	 * From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and so
	 * cannot tip the vehicle.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 WeightTransfer = FDetentFix128();

	/** The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Drag = FDetentFix128();

	/** The air's force against Up while a wheel is on the ground, over the square of its speed, in kg/m. 0 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Downforce = FDetentFix128();

	/** The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 IdleSpeed = FDetentFix128();

	/** The engine drives up to this speed, in rad/s. 680 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxEngineSpeed = FDetentFix128();

	/** In kg m^2. 0.15 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 EngineInertia = FDetentFix128();

	/** The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 EngineBraking = FDetentFix128();

	/**
	 * Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there is no
	 * reverse.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ReverseRatio = FDetentFix128();

	/** Turns of the gearbox for each of the wheels. 3.7 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 FinalDrive = FDetentFix128();

	/** The engine's speed at which automatic gears shift up, in rad/s. 640 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ShiftUpSpeed = FDetentFix128();

	/** The engine's speed at which they shift down, in rad/s. 320 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ShiftDownSpeed = FDetentFix128();

	/** For how long a shift cuts the drive, in s. 0.2 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ShiftTime = FDetentFix128();

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentVehicleDef();
	explicit FDetentVehicleDef(const DetentVehicleDef& Native);
	DetentVehicleDef ToNative() const;
};

/** What the driver does. It holds until it is set again. All is 0 by default. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentVehicleInput
{
	GENERATED_BODY()

	/**
	 * From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
	 * changes between forward and reverse. With manual gears only its size counts.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Throttle = FDetentFix128();

	/** From 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Brake = FDetentFix128();

	/** From -1, full left, to 1, full right. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Steering = FDetentFix128();

	/** From 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Handbrake = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentVehicleInput();
	explicit FDetentVehicleInput(const DetentVehicleInput& Native);
	DetentVehicleInput ToNative() const;
};

/** What a vehicle's dashboard shows. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentVehicleState
{
	GENERATED_BODY()

	/** -1 is reverse, 0 is neutral, and 1 is first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Gear = 0;

	/** How many wheels reach the ground. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 WheelsOnGround = 0;

	/** Whether a shift into that gear still cuts the drive. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bShifting = false;

	/** Along Forward and against the ground that it stands on, in m/s. It is negative in reverse. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Speed = FDetentFix128();

	/** In rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 EngineSpeed = FDetentFix128();

	/** How far the steering has followed its input, from -1 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Steering = FDetentFix128();

	FDetentVehicleState() = default;
	explicit FDetentVehicleState(const DetentVehicleState& Native);
	DetentVehicleState ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentWheelState
{
	GENERATED_BODY()

	/** The number of the material that it stands on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Material = 0;

	/** Whether it reaches the ground. If not, Collider, Body, Material, Point and Normal are zero. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bOnGround = false;

	/** Whether it slips by over one and a half times its PeakSlip: the time for marks and squeals. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bSkidding = false;

	/** Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentPose Pose = FDetentPose();

	/** How far its suspension is compressed, from 0 to its Travel, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Compression = FDetentFix128();

	/** How far it is steered to the right, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SteerAngle = FDetentFix128();

	/** How far it has rolled forward, from 0 to 2 pi, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 RollAngle = FDetentFix128();

	/** How fast it rolls forward, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Spin = FDetentFix128();

	/** The collider that it stands on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider Collider = FDetentCollider();

	/** That collider's body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** Where it touches, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** A unit vector out of the ground there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** The ground's force on it along the normal, in N. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Load = FDetentFix128();

	/**
	 * How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
	 * the spot. Below 1 m/s it fades to 0, as SlipAngle does.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SlipRatio = FDetentFix128();

	/** How far to the right of its heading it moves, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SlipAngle = FDetentFix128();

	FDetentWheelState() = default;
	explicit FDetentWheelState(const DetentWheelState& Native);
	DetentWheelState ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A vehicle, which is wheels under a dynamic body, within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentVehicle
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentVehicle() = default;
	explicit FDetentVehicle(const DetentVehicle& Native);
	DetentVehicle ToNative() const;

	bool operator==(const FDetentVehicle& Other) const;
	bool operator!=(const FDetentVehicle& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentVehicle& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** What turns a bone against its parent. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMuscle
{
	GENERATED_BODY()

	/** In N m/rad, at a blend of 1. It scales with the square of the blend. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Stiffness = FDetentFix128();

	/** In N m s/rad, at a blend of 1. It scales with the blend. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Damping = FDetentFix128();

	/** The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to Friction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxTorque = FDetentFix128();

	/** The torque that resists turning while the bone is limp, in N m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Friction = FDetentFix128();

	/** The bone's share of the ragdoll's blend, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Weight = FDetentFix128();

	FDetentMuscle() = default;
	explicit FDetentMuscle(const DetentMuscle& Native);
	DetentMuscle ToNative() const;
};

/** Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBoneDef
{
	GENERATED_BODY()

	/** Whether Parent counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasParent = false;

	/** With HasParent: the index of an earlier bone. The first bone is the root, and only that has none. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Parent = 0;

	/** How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentBoneJointType JointType = EDetentBoneJointType::ConeTwist;

	/** Where it is at rest in its parent's frame, or the root in the ragdoll's, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** Whether Mass counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasMass = false;

	/** With HasMass: its mass in kg, in place of the collider's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Mass = FDetentFix128();

	/**
	 * Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn, so a
	 * thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 AddedInertia = FDetentFix128();

	/** What it hinges or twists about, in its own frame, of any length but zero. X by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Axis = FDetentVec3();

	/**
	 * The joint's Y, once it is made square to Axis. If it is zero, as by default, Y is turned as X would be onto
	 * Axis.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 SecondaryAxis = FDetentVec3();

	/** The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat LimitCenter = FDetentQuat();

	/** The least angle about Axis, in radians from -pi. It is -45 degrees by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinAngle = FDetentFix128();

	/** The greatest, up to pi. It is 45 degrees by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxAngle = FDetentFix128();

	/** How far it swings either way about SecondaryAxis, in radians up to pi. It is 45 degrees by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SwingY = FDetentFix128();

	/** The same about the third axis. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SwingZ = FDetentFix128();

	/** Whether Muscle counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasMuscle = false;

	/** With HasMuscle: what turns it. Otherwise it gets a muscle that suits the bones which it carries. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentMuscle Muscle = FDetentMuscle();

	/** The UserData of its body and its joint. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentBoneDef();
	explicit FDetentBoneDef(const DetentBoneDef& Native);
	DetentBoneDef ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * A skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so
 * the skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSkeleton
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentSkeleton() = default;
	explicit FDetentSkeleton(const DetentSkeleton& Native);
	DetentSkeleton ToNative() const;

	bool operator==(const FDetentSkeleton& Other) const;
	bool operator!=(const FDetentSkeleton& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentSkeleton& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A ragdoll, or any other tree of jointed bodies, within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRagdoll
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentRagdoll() = default;
	explicit FDetentRagdoll(const DetentRagdoll& Native);
	DetentRagdoll ToNative() const;

	bool operator==(const FDetentRagdoll& Other) const;
	bool operator!=(const FDetentRagdoll& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentRagdoll& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** Describes all of a ragdoll but its skeleton. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRagdollDef
{
	GENERATED_BODY()

	/** What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentBodyType RootType = EDetentBodyType::Dynamic;

	/** Where its frame is in the world, in m. It starts there, in its pose of rest. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How that frame is turned. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** That of every bone, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentRagdollDef();
	explicit FDetentRagdollDef(const DetentRagdollDef& Native);
	DetentRagdollDef ToNative() const;
};

/** What a bone became. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRagdollBone
{
	GENERATED_BODY()

	/** The index of its parent, if it has one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Parent = 0;

	/** Whether it has a parent, as all but the root do. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasParent = false;

	/** Whether joints that are enabled still lead from it to the root. If not, it is limp. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bAttached = false;

	/** Its pose of rest in its parent's frame, or the root's in the ragdoll's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentPose Rest = FDetentPose();

	/** Its body, or zero if that was removed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** The joint with its parent, or zero if it is the root or that was removed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJoint Joint = FDetentJoint();

	FDetentRagdollBone() = default;
	explicit FDetentRagdollBone(const DetentRagdollBone& Native);
	DetentRagdollBone ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * How strongly a ragdoll follows its target, and where that is. Read it with Ragdoll.GetDrive, and set the fields
 * that differ.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRagdollDrive
{
	GENERATED_BODY()

	/**
	 * Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
	 * act, so it keeps its momentum and can fall over.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bAnchored = false;

	/** From 0, which is limp and how a ragdoll starts, to 1, which is fully animated. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Blend = FDetentFix128();

	/** What Blend gains in a second, until it reaches 0 or 1. It may be negative. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 BlendRate = FDetentFix128();

	/** Where its frame is in the world, in m. The target's root counts from there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How that frame is turned. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** Starts with the library's defaults. */
	FDetentRagdollDrive();
	explicit FDetentRagdollDrive(const DetentRagdollDrive& Native);
	DetentRagdollDrive ToNative() const;
};

/** A clip of animation within its world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentClip
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentClip() = default;
	explicit FDetentClip(const DetentClip& Native);
	DetentClip ToNative() const;

	bool operator==(const FDetentClip& Other) const;
	bool operator!=(const FDetentClip& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentClip& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A bone's pose at one time of a clip. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentKeyframe
{
	GENERATED_BODY()

	/** The index of the bone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Bone = 0;

	/** From 0 to the clip's duration, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Time = FDetentFix128();

	/** Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How the bone is turned in its parent's frame, or the root in the ragdoll's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	FDetentKeyframe() = default;
	explicit FDetentKeyframe(const DetentKeyframe& Native);
	DetentKeyframe ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** Describes all of a clip but its keyframes. Its numbers are kept to 2^-32. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentClipDef
{
	GENERATED_BODY()

	/** Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bLooping = false;

	/** In s. 1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Duration = FDetentFix128();

	/** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** Starts with the library's defaults. */
	FDetentClipDef();
	explicit FDetentClipDef(const DetentClipDef& Native);
	DetentClipDef ToNative() const;
};

/** A clip that plays on a ragdoll, over the layers before it. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentClipLayer
{
	GENERATED_BODY()

	/** It moves only this bone and its descendants. 0, the root, by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 FirstBone = 0;

	/** Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bAdditive = false;

	/** With a zero handle, the default, the layer is empty, as it becomes when its clip is removed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentClip Clip = FDetentClip();

	/** Where it is in the clip, in s. It is brought within the clip, and each step advances it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Time = FDetentFix128();

	/** What Time gains in a second. 1 by default; it may be 0 or negative. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Speed = FDetentFix128();

	/** How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Weight = FDetentFix128();

	/** What Weight gains in a second, until it reaches 0 or 1. It may be negative. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 WeightRate = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentClipLayer();
	explicit FDetentClipLayer(const DetentClipLayer& Native);
	DetentClipLayer ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentIkGoal
{
	GENERATED_BODY()

	/** The first bone that turns. It cannot be the root. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 FirstBone = 0;

	/** The last, which is that bone or a descendant of it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 LastBone = 0;

	/** The point, in the last bone's frame, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** Where it should be in the world, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Target = FDetentVec3();

	/** Whether Rotation counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasRotation = false;

	/**
	 * With HasRotation: how the last bone should be turned in the world, such as a foot on a slope. The others then do
	 * the reaching.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** How far it takes the chain from the pose that it had, from 0 to 1, the default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Weight = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentIkGoal();
	explicit FDetentIkGoal(const DetentIkGoal& Native);
	DetentIkGoal ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A ray, or the path of a shape that is cast. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentRay
{
	GENERATED_BODY()

	/** Where it starts, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Origin = FDetentVec3();

	/** Where it goes, of any length but 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Direction = FDetentVec3();

	/** How far it goes, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxDistance = FDetentFix128();

	FDetentRay() = default;
	explicit FDetentRay(const DetentRay& Native);
	DetentRay ToNative() const;
};

/**
 * Which colliders a query sees. The default sees all but sensors.
 *
 * Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty,
 * and a stale handle does no harm.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentQueryFilter
{
	GENERATED_BODY()

	/** Whether it sees static bodies. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bStaticBodies = false;

	/** Whether it sees kinematic bodies. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bKinematicBodies = false;

	/** Whether it sees dynamic bodies, asleep or awake. On by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bDynamicBodies = false;

	/** Whether it sees sensors. Off by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bSensors = false;

	/** A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Mask = 0;

	/** Whether rays and casts also hit triangles from behind. Off by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bBackFaces = false;

	/** Starts with the library's defaults. */
	FDetentQueryFilter();
	explicit FDetentQueryFilter(const DetentQueryFilter& Native);
	DetentQueryFilter ToNative() const;
};

/** A place on an object that a ray or a cast reached, or that is the closest to something. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentHit
{
	GENERATED_BODY()

	/** Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsHit = false;

	/** What sort of thing it is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind Kind = EDetentObjectKind::Collider;

	/** The collider. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider Collider = FDetentCollider();

	/** Its body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** The triangle of a mesh or a height field. Otherwise it is 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Part = 0;

	/** The number of the triangle's material, or else of the collider's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Material = 0;

	/** On the object's surface, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** A unit vector that points out of the object, towards what was asked about. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Distance = FDetentFix128();

	/** In an overlap, how far the shape or the point must move along Normal to get out, in m. Otherwise it is 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Depth = FDetentFix128();

	FDetentHit() = default;
	explicit FDetentHit(const DetentHit& Native);
	DetentHit ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** An object that overlaps a point, a box or a shape. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentOverlap
{
	GENERATED_BODY()

	/** What sort of thing it is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind Kind = EDetentObjectKind::Collider;

	/** The first triangle that is touched, if any is. Otherwise it is 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Part = 0;

	/** The collider. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider Collider = FDetentCollider();

	/** Its body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	FDetentOverlap() = default;
	explicit FDetentOverlap(const DetentOverlap& Native);
	DetentOverlap ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** Where two shapes are nearest to each other. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentClosestPoints
{
	GENERATED_BODY()

	/** In m. In an overlap it is negative, and tells how far they must move apart. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Distance = FDetentFix128();

	/** A unit vector. PointB is Distance along it from PointA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** On the first one's surface, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 PointA = FDetentVec3();

	/** On the second one's surface, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 PointB = FDetentVec3();

	/** The triangle of the first, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartA = 0;

	/** The triangle of the second, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartB = 0;

	FDetentClosestPoints() = default;
	explicit FDetentClosestPoints(const DetentClosestPoints& Native);
	DetentClosestPoints ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** When and where two moving shapes first touch. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentImpact
{
	GENERATED_BODY()

	/** From now, in s. It is 0 if they touch already. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Time = FDetentFix128();

	/** On the first one's surface at that time, in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** A unit vector from the first to the second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** The first collider. For a shape that is in no world it names nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderA = FDetentCollider();

	/** The second collider, likewise. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderB = FDetentCollider();

	/** The triangle of the first, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartA = 0;

	/** The triangle of the second, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartB = 0;

	FDetentImpact() = default;
	explicit FDetentImpact(const DetentImpact& Native);
	DetentImpact ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** Where a shape that is in no world is, and how it steadily moves. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentShapeMotion
{
	GENERATED_BODY()

	/** Where its origin is now, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned now. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** That of its origin, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** About its origin and the world's axes, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AngularVelocity = FDetentVec3();

	/** Starts with the library's defaults. */
	FDetentShapeMotion();
	explicit FDetentShapeMotion(const DetentShapeMotion& Native);
	DetentShapeMotion ToNative() const;
};

/**
 * A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
 *
 * Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway
 * between.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentLidar
{
	GENERATED_BODY()

	/** Where it is in its body's frame, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Position = FDetentVec3();

	/** How it is turned in its body's frame. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentQuat Rotation = FDetentQuat();

	/** How many beams a row has. 1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Columns = 0;

	/** How many rows it has. 1 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Rows = 0;

	/** The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinAzimuth = FDetentFix128();

	/** The last column's angle, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxAzimuth = FDetentFix128();

	/** The first row's angle, in rad. Positive is up. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MinElevation = FDetentFix128();

	/** The last row's angle, in rad. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxElevation = FDetentFix128();

	/** How far it sees, in m. 100 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Range = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentLidar();
	explicit FDetentLidar(const DetentLidar& Native);
	DetentLidar ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentImuSample
{
	GENERATED_BODY()

	/** The world's tick. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Tick = 0;

	/** The velocity of the body's centre of mass, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Velocity = FDetentVec3();

	/** In rad/s, about the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AngularVelocity = FDetentVec3();

	FDetentImuSample() = default;
	explicit FDetentImuSample(const DetentImuSample& Native);
	DetentImuSample ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** What an inertial sensor feels, along its own axes. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentImuReading
{
	GENERATED_BODY()

	/** Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 SpecificForce = FDetentVec3();

	/** As it is now, in rad/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 AngularVelocity = FDetentVec3();

	FDetentImuReading() = default;
	explicit FDetentImuReading(const DetentImuReading& Native);
	DetentImuReading ToNative() const;
};

/** What touched a body or a collider in the last step. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentContactReading
{
	GENERATED_BODY()

	/** Whether anything did. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bTouching = false;

	/** How many other colliders did. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Count = 0;

	/** The sum of their forces on it, with friction, in N along the world's axes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Force = FDetentVec3();

	FDetentContactReading() = default;
	explicit FDetentContactReading(const DetentContactReading& Native);
	DetentContactReading ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * A world's whole state at one moment, in memory. It can be restored any number of times, into any world, and
 * outlives the world that it came from.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCheckpoint
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentCheckpoint() = default;
	explicit FDetentCheckpoint(const DetentCheckpoint& Native);
	DetentCheckpoint ToNative() const;

	bool operator==(const FDetentCheckpoint& Other) const;
	bool operator!=(const FDetentCheckpoint& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentCheckpoint& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A list of the game's own named bytes, to be carried in a snapshot. They are no part of a world or its checksum. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentAttachments
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentAttachments() = default;
	explicit FDetentAttachments(const DetentAttachments& Native);
	DetentAttachments ToNative() const;

	bool operator==(const FDetentAttachments& Other) const;
	bool operator!=(const FDetentAttachments& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentAttachments& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCheckpointRing
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentCheckpointRing() = default;
	explicit FDetentCheckpointRing(const DetentCheckpointRing& Native);
	DetentCheckpointRing ToNative() const;

	bool operator==(const FDetentCheckpointRing& Other) const;
	bool operator!=(const FDetentCheckpointRing& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentCheckpointRing& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentGeometryLibrary
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentGeometryLibrary() = default;
	explicit FDetentGeometryLibrary(const DetentGeometryLibrary& Native);
	DetentGeometryLibrary ToNative() const;

	bool operator==(const FDetentGeometryLibrary& Other) const;
	bool operator!=(const FDetentGeometryLibrary& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentGeometryLibrary& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** How to read a glTF file. Scene files and snapshots ignore it. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentLoadOptions
{
	GENERATED_BODY()

	/** The axes of the world. By default they are the file's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentGltfAxes Axes = EDetentGltfAxes::Gltf;

	/**
	 * Whether a file without physics loads as a level, with a static body for each node that has a mesh. By default
	 * such a file is an error.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bStaticLevel = false;

	/** Starts with the library's defaults. */
	FDetentLoadOptions();
	explicit FDetentLoadOptions(const DetentLoadOptions& Native);
	DetentLoadOptions ToNative() const;
};

/** A scene file that has been read. It creates any number of worlds, which all have the same handles. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSceneFile
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentSceneFile() = default;
	explicit FDetentSceneFile(const DetentSceneFile& Native);
	DetentSceneFile ToNative() const;

	bool operator==(const FDetentSceneFile& Other) const;
	bool operator!=(const FDetentSceneFile& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentSceneFile& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** One of a file's bodies. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSceneBody
{
	GENERATED_BODY()

	/** It names nothing once the body is removed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** The index of the glTF node that it was made from, or 0 if there is none. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Node = 0;

	/** Whether it was made from a node. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasNode = false;

	FDetentSceneBody() = default;
	explicit FDetentSceneBody(const DetentSceneBody& Native);
	DetentSceneBody ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * A scene file whose contents can be added to any world, any number of times. The UserData of a part in the file
 * is its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentPrefab
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentPrefab() = default;
	explicit FDetentPrefab(const DetentPrefab& Native);
	DetentPrefab ToNative() const;

	bool operator==(const FDetentPrefab& Other) const;
	bool operator!=(const FDetentPrefab& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentPrefab& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/**
 * Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
 * values, so it is safe to fill from floats.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentStandardInput
{
	GENERATED_BODY()

	/** To the right, clamped to -1 to 1, in steps of 1/127. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MoveX = FDetentFix128();

	/** Forward, likewise. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MoveY = FDetentFix128();

	/** The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Yaw = FDetentFix128();

	/** The aim's rise from level, in radians, clamped to -pi/2 to pi/2. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Pitch = FDetentFix128();

	/** A bit for each button that is down. Only the low 16 may be set. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Buttons = 0;

	FDetentStandardInput() = default;
	explicit FDetentStandardInput(const DetentStandardInput& Native);
	DetentStandardInput ToNative() const;
};

/**
 * A tick to simulate: apply its inputs to the world, and step that once. Create one, and have Session.NextTick or
 * Replay.NextTick fill it again and again.
 *
 * Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is
 * for sounds and effects.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentTick
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentTick() = default;
	explicit FDetentTick(const DetentTick& Native);
	DetentTick ToNative() const;

	bool operator==(const FDetentTick& Other) const;
	bool operator!=(const FDetentTick& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentTick& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** Where to draw a body. It is in floats, since it must never go back into the world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentDrawPose
{
	GENERATED_BODY()

	/** The body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** Its UserData. After a rollback a handle may name another body, so bind views through this. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserData = 0;

	/** The x of its origin, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double PositionX = 0;

	/** The y of its origin, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double PositionY = 0;

	/** The z of its origin, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double PositionZ = 0;

	/** The x of its rotation, a unit quaternion. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double RotationX = 0;

	/** The y of its rotation, a unit quaternion. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double RotationY = 0;

	/** The z of its rotation, a unit quaternion. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double RotationZ = 0;

	/** The w of its rotation, a unit quaternion. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double RotationW = 0;

	FDetentDrawPose() = default;
	explicit FDetentDrawPose(const DetentDrawPose& Native);
	DetentDrawPose ToNative() const;
};

/** What a debug drawing shows. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentDebugDrawSettings
{
	GENERATED_BODY()

	/** By default all but friction cones, bounds, centres of mass, islands and load. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent", meta = (Bitmask, BitmaskEnum = "/Script/Detent.EDetentDebugLayers"))
	int32 Layers = 0;

	/** The length of a force's arrow, in m for each N. 0.001 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ForceScale = FDetentFix128();

	/** The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MarkerSize = FDetentFix128();

	/** Whether Bounds counts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bHasBounds = false;

	/**
	 * With HasBounds: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid
	 * covers it.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBounds Bounds = FDetentBounds();

	/** The only body to draw, with its contacts, its joints and its island. The default handle asks for all. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxLines = 0;

	/**
	 * The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load stay
	 * within.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 MaxLoad = FDetentFix128();

	/** Starts with the library's defaults. */
	FDetentDebugDrawSettings();
	explicit FDetentDebugDrawSettings(const DetentDebugDrawSettings& Native);
	DetentDebugDrawSettings ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A line of a debug drawing. It is in floats, since it must never go back into the world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentDebugLine
{
	GENERATED_BODY()

	/** The x of its start, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double StartX = 0;

	/** The y of its start, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double StartY = 0;

	/** The z of its start, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double StartZ = 0;

	/** The x of its end, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double EndX = 0;

	/** The y of its end, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double EndY = 0;

	/** The z of its end, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double EndZ = 0;

	/** The body that it belongs to. That of a force field's line names nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** In sRGB, as 0xRRGGBBAA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Color = 0;

	/** The one layer that it is on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent", meta = (Bitmask, BitmaskEnum = "/Script/Detent.EDetentDebugLayers"))
	int32 Layer = 0;

	FDetentDebugLine() = default;
	explicit FDetentDebugLine(const DetentDebugLine& Native);
	DetentDebugLine ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A point of a debug drawing. It is in floats, since it must never go back into the world. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentDebugPoint
{
	GENERATED_BODY()

	/** Its x, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double PositionX = 0;

	/** Its y, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double PositionY = 0;

	/** Its z, in m. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double PositionZ = 0;

	/** The body that it belongs to. That of a force field's point names nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** In sRGB, as 0xRRGGBBAA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Color = 0;

	/** The one layer that it is on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent", meta = (Bitmask, BitmaskEnum = "/Script/Detent.EDetentDebugLayers"))
	int32 Layer = 0;

	FDetentDebugPoint() = default;
	explicit FDetentDebugPoint(const DetentDebugPoint& Native);
	DetentDebugPoint ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** What a dynamic body carries. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentBodyLoad
{
	GENERATED_BODY()

	/** The body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/**
	 * The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
	 * so a box under another carries three times the weight of one.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Load = FDetentFix128();

	FDetentBodyLoad() = default;
	explicit FDetentBodyLoad(const DetentBodyLoad& Native);
	DetentBodyLoad ToNative() const;
};

/**
 * The energy of all dynamic bodies, in J. A sum past the range of Fix128, 9.2e18, is its largest or smallest
 * value.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentEnergy
{
	GENERATED_BODY()

	/** The kinetic energy of the motion of their centres of mass. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Linear = FDetentFix128();

	/** The kinetic energy of their spin. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Rotational = FDetentFix128();

	/** What gravity would give them on the way to the world's origin, with each body's gravity scale. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Potential = FDetentFix128();

	/** The sum of the three. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Total = FDetentFix128();

	FDetentEnergy() = default;
	explicit FDetentEnergy(const DetentEnergy& Native);
	DetentEnergy ToNative() const;
};

/** The size of a world. It follows from the state, so it is the same on every peer. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentCounters
{
	GENERATED_BODY()

	/** Bodies of every type. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Bodies = 0;

	/** The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 AwakeBodies = 0;

	/** Colliders, triggers among them. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Colliders = 0;

	/** Joints, enabled or not. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Joints = 0;

	/** The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Pairs = 0;

	/** The patches in which colliders touch, awake or asleep. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Contacts = 0;

	/** Those of them without a sleeping body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 AwakeContacts = 0;

	/** The corners of all the patches, of which each has from 1 to 4. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 ContactPoints = 0;

	/** The groups of awake dynamic bodies that touch or are joined. A body by itself is one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 AwakeIslands = 0;

	/** The groups of sleeping bodies. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 SleepingIslands = 0;

	FDetentCounters() = default;
	explicit FDetentCounters(const DetentCounters& Native);
	DetentCounters ToNative() const;
};

/**
 * The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so
 * they differ between peers. What it shares with checkpoints or with other worlds counts in full.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentMemoryUsage
{
	GENERATED_BODY()

	/** The sum of all the parts. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Total = 0;

	/** All that a checkpoint saves, and the trees that search it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 State = 0;

	/** What steps work in. It is kept so that they need not allocate. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Scratch = 0;

	/** The meshes, hulls and height fields of its colliders, each once. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Geometry = 0;

	FDetentMemoryUsage() = default;
	explicit FDetentMemoryUsage(const DetentMemoryUsage& Native);
	DetentMemoryUsage ToNative() const;
};

/** The wall time of some steps. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentProfile
{
	GENERATED_BODY()

	/** How many steps were finished. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Steps = 0;

	/** The time of all the steps, which is the sum over the phases, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double TotalSeconds = 0;

	/** The time of the step that took longest, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double SlowestStepSeconds = 0;

	FDetentProfile() = default;
	explicit FDetentProfile(const DetentProfile& Native);
	DetentProfile ToNative() const;
};

/** The wall time of one phase in some steps. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentPhaseTime
{
	GENERATED_BODY()

	/** The phase. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentProfilePhase Phase = EDetentProfilePhase::Controllers;

	/** Its time in all the steps, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Seconds = 0;

	FDetentPhaseTime() = default;
	explicit FDetentPhaseTime(const DetentPhaseTime& Native);
	DetentPhaseTime ToNative() const;
};

/**
 * How a session is set up. All peers must agree on InputSize, GameHash and MatchId; the rest is each one's own
 * choice.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSessionSettings
{
	GENERATED_BODY()

	/** The number of this peer. If no player is on it, it is a spectator. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 LocalPeer = 0;

	/** The size of an input, in bytes. 8 by default, which is that of a StandardInput. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 InputSize = 0;

	/** How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 InputDelay = 0;

	/** How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxPrediction = 0;

	/** How many ticks a spectator keeps in hand against jitter. 12 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 SpectatorDelay = 0;

	/**
	 * After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
	 * offline. 0, the default, is off.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 SyncTest = 0;

	/** Ticks between the snapshots of a recording. 600 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 SnapshotInterval = 0;

	/** How fast a late joiner asks for its snapshot, in bytes a second. A million by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 DownloadRate = 0;

	/** A bit for each peer that the match does not wait for, and which may join at any time. None by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 LatePeers = 0;

	/** A hash of the game's own, such as of its version and its assets. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 GameHash = 0;

	/** Tells this match's packets from those of others. It is no secret and no password. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 MatchId = 0;

	/** How long it looks for the others before it gives up, in s. 30 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double ConnectTimeout = 0;

	/** How long a peer may be silent before it shows as interrupted, in s. 0.5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double InterruptTimeout = 0;

	/** How long a peer may be silent before the match goes on without it, in s. 5 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double DisconnectTimeout = 0;

	/**
	 * The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
	 * off.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double CorrectionHalfLife = 0;

	/** A correction or a teleport of more than this is drawn at once, in m. 3 by default. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double TeleportDistance = 0;

	/**
	 * By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
	 * cancellations.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaxEffectShift = 0;

	/** Starts with the library's defaults. */
	FDetentSessionSettings();
	explicit FDetentSessionSettings(const DetentSessionSettings& Native);
	DetentSessionSettings ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it
 * packets, time and inputs, and takes packets and ticks from it.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSession
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentSession() = default;
	explicit FDetentSession(const DetentSession& Native);
	DetentSession ToNative() const;

	bool operator==(const FDetentSession& Other) const;
	bool operator!=(const FDetentSession& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentSession& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** A player, as this peer sees them. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentPlayerInfo
{
	GENERATED_BODY()

	/** The peer that they play on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Peer = 0;

	/** Whether they are in the match. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentPlayerState State = EDetentPlayerState::Absent;

	/** The smoothed time to their peer and back, in s, or 0 if no packet has made that trip. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Ping = 0;

	/** How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double TicksAhead = 0;

	/** Their inputs are known for the ticks before this one, and guessed from it on. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 KnownUntil = 0;

	/** Whether they play on this peer. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsLocal = false;

	FDetentPlayerInfo() = default;
	explicit FDetentPlayerInfo(const DetentPlayerInfo& Native);
	DetentPlayerInfo ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** What a session has done so far. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSessionStatistics
{
	GENERATED_BODY()

	/** Packets that it gave the game to send. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 PacketsSent = 0;

	/** Their bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 BytesSent = 0;

	/** Packets that it was given, sound or not. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 PacketsReceived = 0;

	/** Of those, the ones that were damaged or made no sense. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 MalformedPackets = 0;

	/** The ones larger than 1,200 bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 OversizedPackets = 0;

	/** The ones of another program, protocol version or match, for another peer, or not from the peer that they name. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 ForeignPackets = 0;

	/** The ones from or for a session that is not in the match. A few are normal when a peer comes or goes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 StalePackets = 0;

	/** The greetings that it refused, from peers that disagree with it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Refusals = 0;

	/** How often a guess was wrong. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Rollbacks = 0;

	/** The ticks that those simulated again. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 RepeatedTicks = 0;

	/** The updates in which it had to wait for inputs. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Waits = 0;

	FDetentSessionStatistics() = default;
	explicit FDetentSessionStatistics(const DetentSessionStatistics& Native);
	DetentSessionStatistics ToNative() const;
};

/** The first confirmed tick at which two runs differ. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentDesync
{
	GENERATED_BODY()

	/** The world's tick at the first state that differs. The cause is in the step that led to it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Tick = 0;

	/** The checksum here; in a sync test, that of the first simulation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Checksum = 0;

	/** The other peer's checksum; in a sync test, that of the repeat. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 OtherChecksum = 0;

	/** The peer that differs from this one. For a sync test it is this one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Peer = 0;

	FDetentDesync() = default;
	explicit FDetentDesync(const DetentDesync& Native);
	DetentDesync ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentReplay
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentReplay() = default;
	explicit FDetentReplay(const DetentReplay& Native);
	DetentReplay ToNative() const;

	bool operator==(const FDetentReplay& Other) const;
	bool operator!=(const FDetentReplay& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentReplay& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** What a replay holds. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentReplayInfo
{
	GENERATED_BODY()

	/** The world's tick at its start. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 FirstTick = 0;

	/** The world's tick at its end. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 LastTick = 0;

	/** The game's own hash, which tells whether its code can play the replay. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 GameHash = 0;

	/** That of the build that recorded it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 SemanticsId = 0;

	/** How many players the match has room for. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PlayerCount = 0;

	/** The size of an input, in bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 InputSize = 0;

	/** Whether its recording was finished, and not cut off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsComplete = false;

	/** Whether this build can play and verify it. If not, Replay.PlayTo says why, and its snapshots still load. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bIsPlayable = false;

	FDetentReplayInfo() = default;
	explicit FDetentReplayInfo(const DetentReplayInfo& Native);
	DetentReplayInfo ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** A stretch of ticks for which a player was in the game. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentStint
{
	GENERATED_BODY()

	/** The first tick with an input of theirs. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 FirstTick = 0;

	/** The tick after the last with one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 EndTick = 0;

	/** The player. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 Player = 0;

	FDetentStint() = default;
	explicit FDetentStint(const DetentStint& Native);
	DetentStint ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled. A confirmation has
 * the final tick and numbers, and a cancellation has the predicted ones. One of EventType.Game has GameEventType,
 * BodyA, Data and DataSize, and any other has the fields of a Event. The rest are zero.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentEffect
{
	GENERATED_BODY()

	/** Counts from 1 in each session or replay, so it differs between peers. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Id = 0;

	/** The number of the tick in which it happens. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Tick = 0;

	/** What is known of it now. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentEffectStatus Status = EDetentEffectStatus::Predicted;

	/** What happened, by a number of the game's choice, if the event is the game's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 GameEventType = 0;

	/** The bytes that came with it, at most 64. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	TArray<uint8> Data = TArray<uint8>();

	/** What happened. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentEventType EventType = EDetentEventType::ContactBegin;

	/** What sort of thing the first is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindA = EDetentObjectKind::Collider;

	/** What sort of thing the second is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentObjectKind KindB = EDetentObjectKind::Collider;

	/** The body that it happened to. That of a game's event may name nothing. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyA = FDetentBody();

	/** The other body. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody BodyB = FDetentBody();

	/** The collider of BodyA. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderA = FDetentCollider();

	/** The collider of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentCollider ColliderB = FDetentCollider();

	/** The triangle of ColliderA, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartA = 0;

	/** The triangle of ColliderB, if it has any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 PartB = 0;

	/** The number of the material of ColliderA there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialA = 0;

	/** The number of the material of ColliderB there. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 MaterialB = 0;

	/** Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Point = FDetentVec3();

	/** From ColliderA to ColliderB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentVec3 Normal = FDetentVec3();

	/** How hard they pushed each other apart over the step, in N s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 Impulse = FDetentFix128();

	/** How fast they approached at the point before the step, in m/s; negative if they were parting. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 ClosingSpeed = FDetentFix128();

	/** How fast their surfaces slid past each other there, in m/s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentFix128 SlidingSpeed = FDetentFix128();

	/** The joint that broke. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentJoint Joint = FDetentJoint();

	/** The UserData of BodyA as of the step, or as of its removal. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserDataA = 0;

	/** The same of BodyB. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 UserDataB = 0;

	FDetentEffect() = default;
	explicit FDetentEffect(const DetentEffect& Native);
	DetentEffect ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/** What tells an event of the game's own from others after a rollback. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentGameEvent
{
	GENERATED_BODY()

	/** What happened, by a number of the game's choice. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int32 EventType = 0;

	/** To whom: by default, to no body. It may have been removed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentBody Body = FDetentBody();

	/** Starts with the library's defaults. */
	FDetentGameEvent();
	explicit FDetentGameEvent(const DetentGameEvent& Native);
	DetentGameEvent ToNative() const;
	void CheckRanges(FDetentNodeCall& Call, const TCHAR* Pin) const;
};

/**
 * Names bytes for the game to send to a peer. Create one, and have Session.PollPacket fill it again and again. The
 * bytes may be lost, repeated or reordered on the way. Authentication and encryption are the transport's job.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentPacket
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentPacket() = default;
	explicit FDetentPacket(const DetentPacket& Native);
	DetentPacket ToNative() const;

	bool operator==(const FDetentPacket& Other) const;
	bool operator!=(const FDetentPacket& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentPacket& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/** How a simulated link treats each packet. The default is a perfect link. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentLinkConditions
{
	GENERATED_BODY()

	/** The mean time on the way, in one direction, in s. The ping is twice that. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Latency = 0;

	/** A packet takes up to this much more or less, in s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Jitter = 0;

	/** The share of packets that are lost, from 0 to 1. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Loss = 0;

	/** The share that take up to 80 ms longer still, and so are overtaken. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Reordering = 0;

	/** The share that arrive twice. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	double Duplication = 0;

	/** The same seed and the same traffic give the same fates. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	int64 Seed = 0;

	/** Starts with the library's defaults. */
	FDetentLinkConditions();
	explicit FDetentLinkConditions(const DetentLinkConditions& Native);
	DetentLinkConditions ToNative() const;
};

/**
 * A UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse
 * NATs.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentUdpTransport
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentUdpTransport() = default;
	explicit FDetentUdpTransport(const DetentUdpTransport& Native);
	DetentUdpTransport ToNative() const;

	bool operator==(const FDetentUdpTransport& Other) const;
	bool operator!=(const FDetentUdpTransport& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentUdpTransport& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

/**
 * A bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it can
 * compute, and the same way each time.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentSimulatedLink
{
	GENERATED_BODY()

	/** Zero names nothing. */
	UPROPERTY(Transient, VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	int64 Bits = 0;

	FDetentSimulatedLink() = default;
	explicit FDetentSimulatedLink(const DetentSimulatedLink& Native);
	DetentSimulatedLink ToNative() const;

	bool operator==(const FDetentSimulatedLink& Other) const;
	bool operator!=(const FDetentSimulatedLink& Other) const { return !(*this == Other); }
	friend uint32 GetTypeHash(const FDetentSimulatedLink& Value) { return static_cast<uint32>(Value.Bits ^ (Value.Bits >> 32)); }
};

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * What the engine accepts. A call refuses a value outside these limits, and a step that reaches one clamps to it and
 * raises a warning. A limit on a vector holds for each component.
 */
data class Limits(
    /** The smallest radius or half extent, in m. */
    val minSize: Fix128,
    /**
     * The largest radius, half extent or mesh coordinate, and the furthest that a collider, an anchor or a given centre
     * of mass may be from its body's origin, in m.
     */
    val maxSize: Fix128,
    /** How far a body may be from the world's origin, in m. */
    val maxPosition: Fix128,
    /** The largest velocity, in m/s. */
    val maxSpeed: Fix128,
    /** The largest angular velocity, in rad/s. */
    val maxAngularSpeed: Fix128,
    /** The smallest mass of a dynamic body, in kg. */
    val minMass: Fix128,
    /** The largest mass of a dynamic body, in kg. */
    val maxMass: Fix128,
    /** The largest density, in kg/m^3. */
    val maxDensity: Fix128,
    /** The smallest radius of gyration, `sqrt(inertia / mass)`, in m. */
    val minGyrationRadius: Fix128,
    /** The largest radius of gyration, in m. */
    val maxGyrationRadius: Fix128,
    /** The largest sum of forces on a body, in N. */
    val maxForce: Fix128,
    /** The largest impulse, in N s. */
    val maxImpulse: Fix128,
    /** The largest sum of torques on a body, in N m, and the largest angular impulse, in N m s. */
    val maxTorque: Fix128,
    /** How far from a body's centre of mass a force may act or a velocity be read, in m. */
    val maxLever: Fix128,
    /** The largest gravity, in m/s^2. */
    val maxGravity: Fix128,
    /** The largest gravity scale, either way. */
    val maxGravityScale: Fix128,
    /** The largest damping, in 1/s. */
    val maxDamping: Fix128,
    /** The largest coefficient of friction. */
    val maxFriction: Fix128,
    /** The most ticks a second. */
    val maxTickRate: Int,
    /** The most substeps a tick. */
    val maxSubsteps: Int,
    /** The most bodies in a world. Each other kind of object, such as colliders or joints, has the same limit. */
    val maxObjects: Int,
    /** The most triangles in a mesh, and the most vertices. */
    val maxMeshSize: Int,
    /** The most threads for one world. */
    val maxThreads: Int,
    /** The largest snapshot that a late joiner downloads, in bytes. */
    val maxDownloadBytes: Int,
    /** The largest snapshot, in bytes. */
    val maxSnapshotBytes: Long,
    /** The largest replay, in bytes. */
    val maxReplayBytes: Long,
    /** The most bytes of the game's own on a world. */
    val maxWorldDataBytes: Int,
    /** The most bytes of the game's own on a body. */
    val maxBodyDataBytes: Int,
    /** The most ticks in a ring of checkpoints. */
    val maxRingCapacity: Int,
    /** The most players in a match. */
    val maxPlayers: Int,
    /** The most machines in a match, spectators included. Their numbers are below this. */
    val maxPeers: Int,
    /** The largest input of one player for one tick, in bytes. */
    val maxInputSize: Int,
    /**
     * The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift.
     */
    val maxWindow: Int,
    /** The largest packet, in bytes. */
    val maxPacketSize: Int,
    /** The largest coefficient of rolling resistance. */
    val maxRollingResistance: Fix128,
    /** The longest wait for sleep, in s. */
    val maxSleepTime: Fix128,
    /** How thick a mesh that encloses nothing is taken to be for its mass, in m. */
    val meshShellThickness: Fix128,
    /** The largest radius or half extent of a force field or of its region, in m. */
    val maxFieldSize: Fix128,
    /** The largest force, acceleration or impulse of a force field, in its own unit. */
    val maxFieldStrength: Fix128,
    /** The largest coefficient of drag of any kind, in its own unit. */
    val maxDrag: Fix128,
    /** The most gusts a second. */
    val maxGustFrequency: Fix128,
    /** The largest magnetic moment, in A m^2. */
    val maxMagneticMoment: Fix128,
    /** The largest mass susceptibility, either way, in m^3/kg. */
    val maxSusceptibility: Fix128,
    /** The most bodies in a force field's list. */
    val maxFieldBodies: Int,
    /** The most points from which a hull is built. */
    val maxHullPoints: Int,
    /** The most of those points that a hull keeps. */
    val maxHullVertices: Int,
    /** The most cells in a height field. */
    val maxHeightFieldCells: Int,
    /** The most materials in a world. Overrides for pairs of them have the same limit. */
    val maxMaterials: Int,
    /** The most ignored pairs that one body, or one collider, is in. */
    val maxIgnoredPairs: Int,
    /** How far ahead a time of impact is looked for, in s. */
    val maxImpactTime: Fix128,
    /** The most that a shape turns while a time of impact is looked for, in rad. */
    val maxImpactTurn: Fix128,
    /** The most bodies that one query ignores. */
    val maxIgnoredBodies: Int,
    /** The most rays in a batch, or in a lidar's scan. */
    val maxRays: Int,
    /** The most ticks between two samples of an inertial sensor. */
    val maxImuTicks: Int,
    /** The most data in an event of the game's own, in bytes. */
    val maxEventDataSize: Int,
    /** However far one call has a replay play, only this many ticks at the end give effects. */
    val maxReplayEffectTicks: Int,
    /**
     * Any collider can be near this many others, and keep all its contacts and overlaps. It can be near any number
     * unless many of those are near as many: a step then leaves some out, and warns.
     */
    val maxNearbyColliders: Int,
    /** The furthest that a joint's limit, length or target may be from zero, in m or radians. */
    val maxJointPosition: Fix128,
    /** The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N m. */
    val maxJointForce: Fix128,
    /** The largest stiffness of a joint's spring, and its largest damping. */
    val maxJointStiffness: Fix128,
    /** The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this. */
    val maxJointRatio: Fix128,
    /** The smallest radius of a character, in m. */
    val minCharacterRadius: Fix128,
    /** The largest height of a character, and its largest step and snap, in m. */
    val maxCharacterHeight: Fix128,
    /** The steepest slope that a character may be allowed to walk on, in rad. It is just over 89 degrees. */
    val maxCharacterSlope: Fix128,
    /** The furthest that one call moves a character, in m. */
    val maxCharacterMove: Fix128,
    /** The largest acceleration of a character, in m/s^2. */
    val maxCharacterAcceleration: Fix128,
    /** The longest coyote time and jump buffer, in s. */
    val maxJumpGrace: Fix128,
    /** The largest ratio of a gear, or of the final drive. */
    val maxDriveRatio: Fix128,
    /** The largest speed of an engine, in rad/s. */
    val maxEngineSpeed: Fix128,
    /** The largest angle that a wheel steers by, either way, in rad. */
    val maxSteerAngle: Fix128,
    /** The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit. */
    val maxVehicleSetting: Fix128,
    /** The shortest clip, in s. */
    val minClipDuration: Fix128,
    /** The longest clip, and the furthest from zero that a time in one may be given, in s. */
    val maxClipDuration: Fix128,
    /** The fastest that a clip plays or a weight fades, either way, in 1/s. */
    val maxAnimationRate: Fix128,
    /** The smallest height of the humanoid preset, in m. */
    val minHumanoidHeight: Fix128,
    /** The largest height of the humanoid preset, in m. */
    val maxHumanoidHeight: Fix128,
    /** The smallest mass of the humanoid preset, in kg. */
    val minHumanoidMass: Fix128,
    /** The most inertia that is added to a bone, in kg m^2. */
    val maxAddedInertia: Fix128,
    /** The most hits that a character keeps from one step to the next. */
    val maxCharacterHits: Int,
    /** The most wheels of one vehicle. Its axles have the same limit. */
    val maxWheels: Int,
    /** The most forward gears. */
    val maxGears: Int,
    /** The most points in an engine's torque curve. */
    val maxTorquePoints: Int,
    /** The most bones in a ragdoll. */
    val maxBones: Int,
    /** The most layers of clips on a ragdoll. */
    val maxClipLayers: Int,
    /** The most goals of inverse kinematics on a ragdoll. */
    val maxIkGoals: Int,
    /** The most keyframes in a clip. */
    val maxKeyframes: Int,
)

internal fun Call.put(value: Limits): Call {
    put(value.minSize)
    put(value.maxSize)
    put(value.maxPosition)
    put(value.maxSpeed)
    put(value.maxAngularSpeed)
    put(value.minMass)
    put(value.maxMass)
    put(value.maxDensity)
    put(value.minGyrationRadius)
    put(value.maxGyrationRadius)
    put(value.maxForce)
    put(value.maxImpulse)
    put(value.maxTorque)
    put(value.maxLever)
    put(value.maxGravity)
    put(value.maxGravityScale)
    put(value.maxDamping)
    put(value.maxFriction)
    put(value.maxTickRate)
    put(value.maxSubsteps)
    put(value.maxObjects)
    put(value.maxMeshSize)
    put(value.maxThreads)
    put(value.maxDownloadBytes)
    put(value.maxSnapshotBytes)
    put(value.maxReplayBytes)
    put(value.maxWorldDataBytes)
    put(value.maxBodyDataBytes)
    put(value.maxRingCapacity)
    put(value.maxPlayers)
    put(value.maxPeers)
    put(value.maxInputSize)
    put(value.maxWindow)
    put(value.maxPacketSize)
    put(value.maxRollingResistance)
    put(value.maxSleepTime)
    put(value.meshShellThickness)
    put(value.maxFieldSize)
    put(value.maxFieldStrength)
    put(value.maxDrag)
    put(value.maxGustFrequency)
    put(value.maxMagneticMoment)
    put(value.maxSusceptibility)
    put(value.maxFieldBodies)
    put(value.maxHullPoints)
    put(value.maxHullVertices)
    put(value.maxHeightFieldCells)
    put(value.maxMaterials)
    put(value.maxIgnoredPairs)
    put(value.maxImpactTime)
    put(value.maxImpactTurn)
    put(value.maxIgnoredBodies)
    put(value.maxRays)
    put(value.maxImuTicks)
    put(value.maxEventDataSize)
    put(value.maxReplayEffectTicks)
    put(value.maxNearbyColliders)
    put(value.maxJointPosition)
    put(value.maxJointForce)
    put(value.maxJointStiffness)
    put(value.maxJointRatio)
    put(value.minCharacterRadius)
    put(value.maxCharacterHeight)
    put(value.maxCharacterSlope)
    put(value.maxCharacterMove)
    put(value.maxCharacterAcceleration)
    put(value.maxJumpGrace)
    put(value.maxDriveRatio)
    put(value.maxEngineSpeed)
    put(value.maxSteerAngle)
    put(value.maxVehicleSetting)
    put(value.minClipDuration)
    put(value.maxClipDuration)
    put(value.maxAnimationRate)
    put(value.minHumanoidHeight)
    put(value.maxHumanoidHeight)
    put(value.minHumanoidMass)
    put(value.maxAddedInertia)
    put(value.maxCharacterHits)
    put(value.maxWheels)
    put(value.maxGears)
    put(value.maxTorquePoints)
    put(value.maxBones)
    put(value.maxClipLayers)
    put(value.maxIkGoals)
    put(value.maxKeyframes)
    return this
}

internal fun Results.getLimits(): Limits = Limits(
    minSize = getFix128(),
    maxSize = getFix128(),
    maxPosition = getFix128(),
    maxSpeed = getFix128(),
    maxAngularSpeed = getFix128(),
    minMass = getFix128(),
    maxMass = getFix128(),
    maxDensity = getFix128(),
    minGyrationRadius = getFix128(),
    maxGyrationRadius = getFix128(),
    maxForce = getFix128(),
    maxImpulse = getFix128(),
    maxTorque = getFix128(),
    maxLever = getFix128(),
    maxGravity = getFix128(),
    maxGravityScale = getFix128(),
    maxDamping = getFix128(),
    maxFriction = getFix128(),
    maxTickRate = getInt(),
    maxSubsteps = getInt(),
    maxObjects = getInt(),
    maxMeshSize = getInt(),
    maxThreads = getInt(),
    maxDownloadBytes = getInt(),
    maxSnapshotBytes = getLong(),
    maxReplayBytes = getLong(),
    maxWorldDataBytes = getInt(),
    maxBodyDataBytes = getInt(),
    maxRingCapacity = getInt(),
    maxPlayers = getInt(),
    maxPeers = getInt(),
    maxInputSize = getInt(),
    maxWindow = getInt(),
    maxPacketSize = getInt(),
    maxRollingResistance = getFix128(),
    maxSleepTime = getFix128(),
    meshShellThickness = getFix128(),
    maxFieldSize = getFix128(),
    maxFieldStrength = getFix128(),
    maxDrag = getFix128(),
    maxGustFrequency = getFix128(),
    maxMagneticMoment = getFix128(),
    maxSusceptibility = getFix128(),
    maxFieldBodies = getInt(),
    maxHullPoints = getInt(),
    maxHullVertices = getInt(),
    maxHeightFieldCells = getInt(),
    maxMaterials = getInt(),
    maxIgnoredPairs = getInt(),
    maxImpactTime = getFix128(),
    maxImpactTurn = getFix128(),
    maxIgnoredBodies = getInt(),
    maxRays = getInt(),
    maxImuTicks = getInt(),
    maxEventDataSize = getInt(),
    maxReplayEffectTicks = getInt(),
    maxNearbyColliders = getInt(),
    maxJointPosition = getFix128(),
    maxJointForce = getFix128(),
    maxJointStiffness = getFix128(),
    maxJointRatio = getFix128(),
    minCharacterRadius = getFix128(),
    maxCharacterHeight = getFix128(),
    maxCharacterSlope = getFix128(),
    maxCharacterMove = getFix128(),
    maxCharacterAcceleration = getFix128(),
    maxJumpGrace = getFix128(),
    maxDriveRatio = getFix128(),
    maxEngineSpeed = getFix128(),
    maxSteerAngle = getFix128(),
    maxVehicleSetting = getFix128(),
    minClipDuration = getFix128(),
    maxClipDuration = getFix128(),
    maxAnimationRate = getFix128(),
    minHumanoidHeight = getFix128(),
    maxHumanoidHeight = getFix128(),
    minHumanoidMass = getFix128(),
    maxAddedInertia = getFix128(),
    maxCharacterHits = getInt(),
    maxWheels = getInt(),
    maxGears = getInt(),
    maxTorquePoints = getInt(),
    maxBones = getInt(),
    maxClipLayers = getInt(),
    maxIkGoals = getInt(),
    maxKeyframes = getInt(),
)

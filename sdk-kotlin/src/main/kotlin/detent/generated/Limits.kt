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
    putZeros(4)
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

internal fun Results.getLimits(): Limits = getStruct(952) { start ->
    Limits(
        minSize = at(start + 0).getFix128(),
        maxSize = at(start + 16).getFix128(),
        maxPosition = at(start + 32).getFix128(),
        maxSpeed = at(start + 48).getFix128(),
        maxAngularSpeed = at(start + 64).getFix128(),
        minMass = at(start + 80).getFix128(),
        maxMass = at(start + 96).getFix128(),
        maxDensity = at(start + 112).getFix128(),
        minGyrationRadius = at(start + 128).getFix128(),
        maxGyrationRadius = at(start + 144).getFix128(),
        maxForce = at(start + 160).getFix128(),
        maxImpulse = at(start + 176).getFix128(),
        maxTorque = at(start + 192).getFix128(),
        maxLever = at(start + 208).getFix128(),
        maxGravity = at(start + 224).getFix128(),
        maxGravityScale = at(start + 240).getFix128(),
        maxDamping = at(start + 256).getFix128(),
        maxFriction = at(start + 272).getFix128(),
        maxTickRate = at(start + 288).getInt(),
        maxSubsteps = at(start + 292).getInt(),
        maxObjects = at(start + 296).getInt(),
        maxMeshSize = at(start + 300).getInt(),
        maxThreads = at(start + 304).getInt(),
        maxDownloadBytes = at(start + 308).getInt(),
        maxSnapshotBytes = at(start + 312).getLong(),
        maxReplayBytes = at(start + 320).getLong(),
        maxWorldDataBytes = at(start + 328).getInt(),
        maxBodyDataBytes = at(start + 332).getInt(),
        maxRingCapacity = at(start + 336).getInt(),
        maxPlayers = at(start + 340).getInt(),
        maxPeers = at(start + 344).getInt(),
        maxInputSize = at(start + 348).getInt(),
        maxWindow = at(start + 352).getInt(),
        maxPacketSize = at(start + 356).getInt(),
        maxRollingResistance = at(start + 360).getFix128(),
        maxSleepTime = at(start + 376).getFix128(),
        meshShellThickness = at(start + 392).getFix128(),
        maxFieldSize = at(start + 408).getFix128(),
        maxFieldStrength = at(start + 424).getFix128(),
        maxDrag = at(start + 440).getFix128(),
        maxGustFrequency = at(start + 456).getFix128(),
        maxMagneticMoment = at(start + 472).getFix128(),
        maxSusceptibility = at(start + 488).getFix128(),
        maxFieldBodies = at(start + 504).getInt(),
        maxHullPoints = at(start + 508).getInt(),
        maxHullVertices = at(start + 512).getInt(),
        maxHeightFieldCells = at(start + 516).getInt(),
        maxMaterials = at(start + 520).getInt(),
        maxIgnoredPairs = at(start + 524).getInt(),
        maxImpactTime = at(start + 528).getFix128(),
        maxImpactTurn = at(start + 544).getFix128(),
        maxIgnoredBodies = at(start + 560).getInt(),
        maxRays = at(start + 564).getInt(),
        maxImuTicks = at(start + 568).getInt(),
        maxEventDataSize = at(start + 572).getInt(),
        maxReplayEffectTicks = at(start + 576).getInt(),
        maxJointPosition = at(start + 584).getFix128(),
        maxJointForce = at(start + 600).getFix128(),
        maxJointStiffness = at(start + 616).getFix128(),
        maxJointRatio = at(start + 632).getFix128(),
        minCharacterRadius = at(start + 648).getFix128(),
        maxCharacterHeight = at(start + 664).getFix128(),
        maxCharacterSlope = at(start + 680).getFix128(),
        maxCharacterMove = at(start + 696).getFix128(),
        maxCharacterAcceleration = at(start + 712).getFix128(),
        maxJumpGrace = at(start + 728).getFix128(),
        maxDriveRatio = at(start + 744).getFix128(),
        maxEngineSpeed = at(start + 760).getFix128(),
        maxSteerAngle = at(start + 776).getFix128(),
        maxVehicleSetting = at(start + 792).getFix128(),
        minClipDuration = at(start + 808).getFix128(),
        maxClipDuration = at(start + 824).getFix128(),
        maxAnimationRate = at(start + 840).getFix128(),
        minHumanoidHeight = at(start + 856).getFix128(),
        maxHumanoidHeight = at(start + 872).getFix128(),
        minHumanoidMass = at(start + 888).getFix128(),
        maxAddedInertia = at(start + 904).getFix128(),
        maxCharacterHits = at(start + 920).getInt(),
        maxWheels = at(start + 924).getInt(),
        maxGears = at(start + 928).getInt(),
        maxTorquePoints = at(start + 932).getInt(),
        maxBones = at(start + 936).getInt(),
        maxClipLayers = at(start + 940).getInt(),
        maxIkGoals = at(start + 944).getInt(),
        maxKeyframes = at(start + 948).getInt(),
    )
}

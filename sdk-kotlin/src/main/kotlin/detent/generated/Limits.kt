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
    /** The most bodies in a world. Colliders and joints each have the same limit. */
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
    /** The most ticks of input delay, of prediction, of a spectator's delay, and of a sync test. */
    val maxWindow: Int,
    /** The largest packet, in bytes. */
    val maxPacketSize: Int,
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
)

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentWorldBeginStep
import uniffi.detent.detentWorldCastRay
import uniffi.detent.detentWorldCastRayAll
import uniffi.detent.detentWorldCastRayAny
import uniffi.detent.detentWorldCastRays
import uniffi.detent.detentWorldCastShape
import uniffi.detent.detentWorldCastShapeAll
import uniffi.detent.detentWorldCreate
import uniffi.detent.detentWorldCreateBody
import uniffi.detent.detentWorldCreateCar
import uniffi.detent.detentWorldCreateCharacter
import uniffi.detent.detentWorldCreateCheckpoint
import uniffi.detent.detentWorldCreateClip
import uniffi.detent.detentWorldCreateField
import uniffi.detent.detentWorldCreateFieldForBodies
import uniffi.detent.detentWorldCreateGeometryLibrary
import uniffi.detent.detentWorldCreateJoint
import uniffi.detent.detentWorldCreateRagdoll
import uniffi.detent.detentWorldCreateVehicle
import uniffi.detent.detentWorldDescribeDifferences
import uniffi.detent.detentWorldDespawn
import uniffi.detent.detentWorldDestroy
import uniffi.detent.detentWorldFindBody
import uniffi.detent.detentWorldFindCharacter
import uniffi.detent.detentWorldFindClip
import uniffi.detent.detentWorldFindCollider
import uniffi.detent.detentWorldFindField
import uniffi.detent.detentWorldFindJoint
import uniffi.detent.detentWorldFindRagdoll
import uniffi.detent.detentWorldFindVehicle
import uniffi.detent.detentWorldGetAwakeBodyCount
import uniffi.detent.detentWorldGetBodies
import uniffi.detent.detentWorldGetBodyCount
import uniffi.detent.detentWorldGetBodyLoads
import uniffi.detent.detentWorldGetBodyPoses
import uniffi.detent.detentWorldGetBodyStates
import uniffi.detent.detentWorldGetBodyUserData
import uniffi.detent.detentWorldGetCharacterCount
import uniffi.detent.detentWorldGetCharacters
import uniffi.detent.detentWorldGetChecksum
import uniffi.detent.detentWorldGetClipCount
import uniffi.detent.detentWorldGetClips
import uniffi.detent.detentWorldGetClosestPoint
import uniffi.detent.detentWorldGetClosestToShape
import uniffi.detent.detentWorldGetColliderCount
import uniffi.detent.detentWorldGetColliders
import uniffi.detent.detentWorldGetCounters
import uniffi.detent.detentWorldGetDebugLines
import uniffi.detent.detentWorldGetDebugPoints
import uniffi.detent.detentWorldGetEnergy
import uniffi.detent.detentWorldGetEvents
import uniffi.detent.detentWorldGetFieldCount
import uniffi.detent.detentWorldGetFields
import uniffi.detent.detentWorldGetGameData
import uniffi.detent.detentWorldGetInstances
import uniffi.detent.detentWorldGetJointCount
import uniffi.detent.detentWorldGetJointDefAt
import uniffi.detent.detentWorldGetJoints
import uniffi.detent.detentWorldGetLanes
import uniffi.detent.detentWorldGetLawId
import uniffi.detent.detentWorldGetMaterial
import uniffi.detent.detentWorldGetMaterialPair
import uniffi.detent.detentWorldGetMaterialPairs
import uniffi.detent.detentWorldGetMaterials
import uniffi.detent.detentWorldGetMemoryUsage
import uniffi.detent.detentWorldGetMovingBodies
import uniffi.detent.detentWorldGetPhaseTimes
import uniffi.detent.detentWorldGetProfile
import uniffi.detent.detentWorldGetRagdollCount
import uniffi.detent.detentWorldGetRagdolls
import uniffi.detent.detentWorldGetRng
import uniffi.detent.detentWorldGetSettings
import uniffi.detent.detentWorldGetStepContacts
import uniffi.detent.detentWorldGetThreadCount
import uniffi.detent.detentWorldGetTick
import uniffi.detent.detentWorldGetVehicleCount
import uniffi.detent.detentWorldGetVehicles
import uniffi.detent.detentWorldGetWarnings
import uniffi.detent.detentWorldHasMaterial
import uniffi.detent.detentWorldHasMaterialPair
import uniffi.detent.detentWorldIsProfiling
import uniffi.detent.detentWorldIsValid
import uniffi.detent.detentWorldLoadSnapshot
import uniffi.detent.detentWorldLoadSnapshotWithGeometry
import uniffi.detent.detentWorldOverlapBox
import uniffi.detent.detentWorldOverlapPoint
import uniffi.detent.detentWorldOverlapShape
import uniffi.detent.detentWorldRandomBelow
import uniffi.detent.detentWorldRandomFix128
import uniffi.detent.detentWorldRandomFix128Range
import uniffi.detent.detentWorldRandomIntRange
import uniffi.detent.detentWorldRandomRotation
import uniffi.detent.detentWorldRandomU32
import uniffi.detent.detentWorldRandomU64
import uniffi.detent.detentWorldRandomUnitVector
import uniffi.detent.detentWorldRemoveMaterial
import uniffi.detent.detentWorldRemoveMaterialPair
import uniffi.detent.detentWorldReset
import uniffi.detent.detentWorldResetProfile
import uniffi.detent.detentWorldRestoreCheckpoint
import uniffi.detent.detentWorldSaveCheckpoint
import uniffi.detent.detentWorldSaveSnapshot
import uniffi.detent.detentWorldSaveSnapshotWithAttachments
import uniffi.detent.detentWorldSaveSnapshotWithout
import uniffi.detent.detentWorldSaveSnapshotWithoutGeometry
import uniffi.detent.detentWorldSetBodyPoses
import uniffi.detent.detentWorldSetBodyStates
import uniffi.detent.detentWorldSetGameData
import uniffi.detent.detentWorldSetKinematicTargets
import uniffi.detent.detentWorldSetMaterial
import uniffi.detent.detentWorldSetMaterialPair
import uniffi.detent.detentWorldSetProfiling
import uniffi.detent.detentWorldSetRng
import uniffi.detent.detentWorldSetSettings
import uniffi.detent.detentWorldSetSimd
import uniffi.detent.detentWorldSetStepContacts
import uniffi.detent.detentWorldSetThreadCount
import uniffi.detent.detentWorldSpawn
import uniffi.detent.detentWorldStep
import uniffi.detent.detentWorldStepMany

/**
 * A simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
 *
 * When it is closed: Destroys a world and all that is in it, from any thread. A call that is still using it finishes
 * first, undisturbed, and this one does not wait for it.
 */
class World internal constructor(handle: ResourceHandle) : Resource(handle, ::detentWorldDestroy) {
    /** Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has. */
    constructor(settings: Settings = Settings()) : this(create(settings))

    /** Whether the world exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentWorldIsValid)
            return result.getBoolean()
        }

    /** How many ticks the world has advanced. */
    val tick: Long
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetTick)
            return result.getLong()
        }

    /** Every limit that the world has reached since tick 0. They rewind with the rest of the state. */
    val warnings: Warnings
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetWarnings)
            return result.getWarnings()
        }

    /**
     * How many threads a step uses.
     *
     * When it is set: Starts that many threads for this world's steps. With 1, the default, it has none, and steps on
     * the calling thread.
     */
    var threadCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetThreadCount)
            return result.getInt()
        }
        set(threads) {
            Call.start().put(this).putCount(threads, "threads").send(::detentWorldSetThreadCount)
        }

    /** The lanes that the world runs on. */
    val lanes: Lanes
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetLanes)
            return result.getLanes()
        }

    /** A hash of the whole state, the same on every target. Peers compare it to spot a desync. */
    val checksum: Long
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetChecksum)
            return result.getLong()
        }

    /** A hash of the semantics id and the settings. Peers compare it before they play. */
    val lawId: Sha256
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetLawId)
            return result.getSha256()
        }

    /** How many bodies the world has. */
    val bodyCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetBodyCount)
            return result.getInt()
        }

    /** How many colliders the world has. */
    val colliderCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetColliderCount)
            return result.getInt()
        }

    /** How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep. */
    val awakeBodyCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetAwakeBodyCount)
            return result.getInt()
        }

    /** How many force fields the world has. */
    val fieldCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetFieldCount)
            return result.getInt()
        }

    /** How many joints the world has. */
    val jointCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetJointCount)
            return result.getInt()
        }

    /** How many characters the world has. */
    val characterCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetCharacterCount)
            return result.getInt()
        }

    /** How many vehicles the world has. */
    val vehicleCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetVehicleCount)
            return result.getInt()
        }

    /** How many ragdolls the world has. */
    val ragdollCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetRagdollCount)
            return result.getInt()
        }

    /** How many clips the world has. */
    val clipCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetClipCount)
            return result.getInt()
        }

    /** The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count. */
    val energy: Energy
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetEnergy)
            return result.getEnergy()
        }

    /** Counts what the world holds, in one pass over its bodies, pairs and joints. */
    val counters: Counters
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetCounters)
            return result.getCounters()
        }

    /** Measures the world's memory, in one pass over all that it holds. */
    val memoryUsage: MemoryUsage
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetMemoryUsage)
            return result.getMemoryUsage()
        }

    /** Whether the world's steps are being timed. */
    val isProfiling: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentWorldIsProfiling)
            return result.getBoolean()
        }

    /** The time of all the steps that were timed since the last `World.resetProfile`, repeats after a restore too. */
    val profile: Profile
        get() {
            val result = Call.start().put(this).ask(::detentWorldGetProfile)
            return result.getProfile()
        }

    /**
     * Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
     * colliders, joints and force fields start again too, so drop the old ones.
     */
    fun reset() {
        Call.start().put(this).send(::detentWorldReset)
    }

    /** The world's settings. */
    fun getSettings(): Settings {
        val result = Call.start().put(this).ask(::detentWorldGetSettings)
        return result.getSettings()
    }

    /** Changes the world's settings, from the next step on. */
    fun setSettings(settings: Settings) {
        Call.start().put(this).put(settings).send(::detentWorldSetSettings)
    }

    /** Advances one tick, and gives the limits that it reached. After `World.beginStep`, it finishes that step. */
    fun step(): Warnings {
        val result = Call.start().put(this).ask(::detentWorldStep)
        return result.getWarnings()
    }

    /**
     * Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
     */
    fun stepMany(ticks: Int): Warnings {
        val result = Call.start().put(this).putCount(ticks, "ticks").ask(::detentWorldStepMany)
        return result.getWarnings()
    }

    /** Chooses between the CPU's best lanes, the default, and the portable ones. */
    fun setSimd(enabled: Boolean) {
        Call.start().put(this).put(enabled).send(::detentWorldSetSimd)
    }

    /**
     * A line for each field in which another world differs, with the body's handle and both values. It is empty only if
     * their checksums agree.
     */
    fun describeDifferences(other: World): String {
        val result = Call.start().put(this).put(other).ask(::detentWorldDescribeDifferences)
        return result.getString()
    }

    /**
     * A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of
     * the state, and the engine never draws on it.
     */
    fun getRng(): Rng {
        val result = Call.start().put(this).ask(::detentWorldGetRng)
        return result.getRng()
    }

    /** Replaces the world's generator. */
    fun setRng(rng: Rng) {
        Call.start().put(this).put(rng).send(::detentWorldSetRng)
    }

    /** `Rng.nextU32` on the world's generator. */
    fun randomU32(): UInt {
        val result = Call.start().put(this).ask(::detentWorldRandomU32)
        return result.getInt().toUInt()
    }

    /** `Rng.nextU64` on the world's generator. */
    fun randomU64(): ULong {
        val result = Call.start().put(this).ask(::detentWorldRandomU64)
        return result.getLong().toULong()
    }

    /** `Rng.nextBelow` on the world's generator. */
    fun randomBelow(bound: ULong): ULong {
        val result = Call.start().put(this).put(bound.toLong()).ask(::detentWorldRandomBelow)
        return result.getLong().toULong()
    }

    /** `Rng.nextIntRange` on the world's generator. */
    fun randomIntRange(low: Long, high: Long): Long {
        val result = Call.start().put(this).put(low).put(high).ask(::detentWorldRandomIntRange)
        return result.getLong()
    }

    /** `Rng.nextFix128` on the world's generator. */
    fun randomFix128(): Fix128 {
        val result = Call.start().put(this).ask(::detentWorldRandomFix128)
        return result.getFix128()
    }

    /** `Rng.nextFix128Range` on the world's generator. */
    fun randomFix128Range(low: Fix128, high: Fix128): Fix128 {
        val result = Call.start().put(this).put(low).put(high).ask(::detentWorldRandomFix128Range)
        return result.getFix128()
    }

    /** `Rng.nextUnitVector` on the world's generator. */
    fun randomUnitVector(): Vec3 {
        val result = Call.start().put(this).ask(::detentWorldRandomUnitVector)
        return result.getVec3()
    }

    /** `Rng.nextRotation` on the world's generator. */
    fun randomRotation(): Quat {
        val result = Call.start().put(this).ask(::detentWorldRandomRotation)
        return result.getQuat()
    }

    /** Adds a body. It collides once it has colliders. */
    fun createBody(def: BodyDef = BodyDef()): Body {
        val result = Call.start().put(this).put(def).ask(::detentWorldCreateBody)
        return Body(this, result.getBodyHandle())
    }

    /** Every body, in an order that is the same on every peer. */
    fun getBodies(): List<Body> {
        val result = Call.start().put(this).ask(::detentWorldGetBodies)
        return result.getAll { Body(this, result.getBodyHandle()) }
    }

    /**
     * Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its
     * cost.
     */
    fun getMovingBodies(): List<Body> {
        val result = Call.start().put(this).ask(::detentWorldGetMovingBodies)
        return result.getAll { Body(this, result.getBodyHandle()) }
    }

    /** The state of each of these bodies. */
    fun getBodyStates(bodies: List<Body>): List<BodyState> {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldGetBodyStates)
        return result.getAll { result.getBodyState() }
    }

    /** The state of each of these bodies. */
    @JvmName("getBodyStatesByHandle")
    fun getBodyStates(bodies: List<BodyHandle>): List<BodyState> {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .ask(::detentWorldGetBodyStates)
        return result.getAll { result.getBodyState() }
    }

    /** The pose of each of these bodies. */
    fun getBodyPoses(bodies: List<Body>): List<Pose> {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldGetBodyPoses)
        return result.getAll { result.getPose() }
    }

    /** The pose of each of these bodies. */
    @JvmName("getBodyPosesByHandle")
    fun getBodyPoses(bodies: List<BodyHandle>): List<Pose> {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .ask(::detentWorldGetBodyPoses)
        return result.getAll { result.getPose() }
    }

    /** The `userData` of each of these bodies. */
    fun getBodyUserData(bodies: List<Body>): List<Long> {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldGetBodyUserData)
        return result.getAll { result.getLong() }
    }

    /** The `userData` of each of these bodies. */
    @JvmName("getBodyUserDataByHandle")
    fun getBodyUserData(bodies: List<BodyHandle>): List<Long> {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .ask(::detentWorldGetBodyUserData)
        return result.getAll { result.getLong() }
    }

    /**
     * Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
     * set. A sleeper that is given the state that it has sleeps on.
     */
    fun setBodyStates(bodies: List<Body>, states: List<BodyState>) {
        Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .putList(states) { call, element -> call.put(element) }
            .send(::detentWorldSetBodyStates)
    }

    /**
     * Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
     * set. A sleeper that is given the state that it has sleeps on.
     */
    @JvmName("setBodyStatesByHandle")
    fun setBodyStates(bodies: List<BodyHandle>, states: List<BodyState>) {
        Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .putList(states) { call, element -> call.put(element) }
            .send(::detentWorldSetBodyStates)
    }

    /** `Body.pose` for each body, in order. If any is refused, none is set. */
    fun setBodyPoses(bodies: List<Body>, poses: List<Pose>) {
        Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .putList(poses) { call, element -> call.put(element) }
            .send(::detentWorldSetBodyPoses)
    }

    /** `Body.pose` for each body, in order. If any is refused, none is set. */
    @JvmName("setBodyPosesByHandle")
    fun setBodyPoses(bodies: List<BodyHandle>, poses: List<Pose>) {
        Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .putList(poses) { call, element -> call.put(element) }
            .send(::detentWorldSetBodyPoses)
    }

    /** `Body.setKinematicTarget` for each body, in order. If any is refused, none is set. */
    fun setKinematicTargets(bodies: List<Body>, targets: List<Pose>) {
        Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .putList(targets) { call, element -> call.put(element) }
            .send(::detentWorldSetKinematicTargets)
    }

    /** `Body.setKinematicTarget` for each body, in order. If any is refused, none is set. */
    @JvmName("setKinematicTargetsByHandle")
    fun setKinematicTargets(bodies: List<BodyHandle>, targets: List<Pose>) {
        Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .putList(targets) { call, element -> call.put(element) }
            .send(::detentWorldSetKinematicTargets)
    }

    /** Every collider, body by body, in an order that is the same on every peer. */
    fun getColliders(): List<Collider> {
        val result = Call.start().put(this).ask(::detentWorldGetColliders)
        return result.getAll { Collider(this, result.getColliderHandle()) }
    }

    /** Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material. */
    fun setMaterial(number: Int, material: Material) {
        Call.start().put(this).putCount(number, "number").put(material).send(::detentWorldSetMaterial)
    }

    /** Whether the material with a number is defined. */
    fun hasMaterial(number: Int): Boolean {
        val result = Call.start().put(this).putCount(number, "number").ask(::detentWorldHasMaterial)
        return result.getBoolean()
    }

    /** The material with a number, or `Status.NOT_FOUND`. */
    fun getMaterial(number: Int): Material {
        val result = Call.start().put(this).putCount(number, "number").ask(::detentWorldGetMaterial)
        return result.getMaterial()
    }

    /** Forgets a material, if it is defined. Its colliders go back to their own friction and restitution. */
    fun removeMaterial(number: Int) {
        Call.start().put(this).putCount(number, "number").send(::detentWorldRemoveMaterial)
    }

    /** The numbers of the defined materials, in order. */
    fun getMaterials(): List<Int> {
        val result = Call.start().put(this).ask(::detentWorldGetMaterials)
        return result.getAll { result.getInt() }
    }

    /**
     * Sets what contacts between two material numbers have, in either order and whether those are defined or not. One
     * of them may be 0, for colliders without a material.
     */
    fun setMaterialPair(first: Int, second: Int, pair: MaterialPair) {
        Call.start()
            .put(this)
            .putCount(first, "first")
            .putCount(second, "second")
            .put(pair)
            .send(::detentWorldSetMaterialPair)
    }

    /** Whether anything has been set for two material numbers. */
    fun hasMaterialPair(first: Int, second: Int): Boolean {
        val result = Call.start()
            .put(this)
            .putCount(first, "first")
            .putCount(second, "second")
            .ask(::detentWorldHasMaterialPair)
        return result.getBoolean()
    }

    /** What has been set for two material numbers, or `Status.NOT_FOUND`. */
    fun getMaterialPair(first: Int, second: Int): MaterialPair {
        val result = Call.start()
            .put(this)
            .putCount(first, "first")
            .putCount(second, "second")
            .ask(::detentWorldGetMaterialPair)
        return result.getMaterialPair()
    }

    /** Lets two materials combine by their rules again. */
    fun removeMaterialPair(first: Int, second: Int) {
        Call.start()
            .put(this)
            .putCount(first, "first")
            .putCount(second, "second")
            .send(::detentWorldRemoveMaterialPair)
    }

    /** The pairs of numbers that have values of their own, in order. */
    fun getMaterialPairs(): List<MaterialNumbers> {
        val result = Call.start().put(this).ask(::detentWorldGetMaterialPairs)
        return result.getAll { result.getMaterialNumbers() }
    }

    /**
     * What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
     * come back with a restore.
     */
    fun getEvents(): List<Event> {
        val result = Call.start().put(this).ask(::detentWorldGetEvents)
        return result.getAll { result.getEvent() }
    }

    /**
     * Finds the contacts of the next step, and pauses. `World.step` finishes it; a restore, a load or another call of
     * this one abandons it.
     *
     * Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
     * that still exist keep what was set for them.
     */
    fun beginStep(): StepPause {
        val result = Call.start().put(this).ask(::detentWorldBeginStep)
        return result.getStepPause()
    }

    /**
     * The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
     * `Status.WRONG_STATE`.
     */
    fun getStepContacts(): List<StepContact> {
        val result = Call.start().put(this).ask(::detentWorldGetStepContacts)
        return result.getAll { result.getStepContact() }
    }

    /**
     * Writes back any of the contacts that `World.getStepContacts` gave, in any order. If any is refused, none is set.
     */
    fun setStepContacts(contacts: List<StepContact>) {
        Call.start()
            .put(this)
            .putList(contacts) { call, element -> call.put(element) }
            .send(::detentWorldSetStepContacts)
    }

    /** Adds a force field, and wakes the bodies that it reaches. */
    fun createField(def: FieldDef = FieldDef()): Field {
        val result = Call.start().put(this).put(def).ask(::detentWorldCreateField)
        return Field(this, result.getFieldHandle())
    }

    /**
     * Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
     * ignored.
     */
    fun createFieldForBodies(bodies: List<Body>, def: FieldDef = FieldDef()): Field {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element.handleIn(this)) }
            .put(def)
            .ask(::detentWorldCreateFieldForBodies)
        return Field(this, result.getFieldHandle())
    }

    /**
     * Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
     * ignored.
     */
    @JvmName("createFieldForBodiesByHandle")
    fun createFieldForBodies(bodies: List<BodyHandle>, def: FieldDef = FieldDef()): Field {
        val result = Call.start()
            .put(this)
            .putList(bodies) { call, element -> call.put(element) }
            .put(def)
            .ask(::detentWorldCreateFieldForBodies)
        return Field(this, result.getFieldHandle())
    }

    /** Every force field, in an order that is the same on every peer. */
    fun getFields(): List<Field> {
        val result = Call.start().put(this).ask(::detentWorldGetFields)
        return result.getAll { Field(this, result.getFieldHandle()) }
    }

    /**
     * Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
     * else has the type's defaults.
     */
    fun getJointDefAt(jointType: JointType, bodyA: Body, bodyB: Body, point: Vec3, axis: Vec3): JointDef {
        val result = Call.start()
            .put(this)
            .put(jointType)
            .put(bodyA.handleIn(this))
            .put(bodyB.handleIn(this))
            .put(point)
            .put(axis)
            .ask(::detentWorldGetJointDefAt)
        return result.getJointDef()
    }

    /**
     * Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
     * else has the type's defaults.
     */
    @JvmName("getJointDefAtByHandle")
    fun getJointDefAt(jointType: JointType, bodyA: BodyHandle, bodyB: BodyHandle, point: Vec3, axis: Vec3): JointDef {
        val result = Call.start()
            .put(this)
            .put(jointType)
            .put(bodyA)
            .put(bodyB)
            .put(point)
            .put(axis)
            .ask(::detentWorldGetJointDefAt)
        return result.getJointDef()
    }

    /** Joins two bodies. */
    fun createJoint(def: JointDef): Joint {
        val result = Call.start().put(this).put(def).ask(::detentWorldCreateJoint)
        return Joint(this, result.getJointHandle())
    }

    /** Every joint, in an order that is the same on every peer. */
    fun getJoints(): List<Joint> {
        val result = Call.start().put(this).ask(::detentWorldGetJoints)
        return result.getAll { Joint(this, result.getJointHandle()) }
    }

    /**
     * Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next
     * step or move gets it out.
     */
    fun createCharacter(def: CharacterDef = CharacterDef()): Character {
        val result = Call.start().put(this).put(def).ask(::detentWorldCreateCharacter)
        return Character(this, result.getCharacterHandle())
    }

    /** Every character, in an order that is the same on every peer. */
    fun getCharacters(): List<Character> {
        val result = Call.start().put(this).ask(::detentWorldGetCharacters)
        return result.getAll { Character(this, result.getCharacterHandle()) }
    }

    /**
     * Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
     * starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
     */
    fun createVehicle(wheels: List<WheelDef>, axles: List<AxleDef>, def: VehicleDef): Vehicle {
        val result = Call.start()
            .put(this)
            .putList(wheels) { call, element -> call.put(element) }
            .putList(axles) { call, element -> call.put(element) }
            .put(def)
            .ask(::detentWorldCreateVehicle)
        return Vehicle(this, result.getVehicleHandle())
    }

    /**
     * Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box
     * around them, tuned to the body's mass and size and to the world's gravity.
     *
     * `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
     * rear left and rear right.
     */
    fun createCar(chassis: Body, forward: Vec3, up: Vec3): Vehicle {
        val result = Call.start()
            .put(this)
            .put(chassis.handleIn(this))
            .put(forward)
            .put(up)
            .ask(::detentWorldCreateCar)
        return Vehicle(this, result.getVehicleHandle())
    }

    /**
     * Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box
     * around them, tuned to the body's mass and size and to the world's gravity.
     *
     * `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
     * rear left and rear right.
     */
    @JvmName("createCarByHandle")
    fun createCar(chassis: BodyHandle, forward: Vec3, up: Vec3): Vehicle {
        val result = Call.start().put(this).put(chassis).put(forward).put(up).ask(::detentWorldCreateCar)
        return Vehicle(this, result.getVehicleHandle())
    }

    /** Every vehicle, in an order that is the same on every peer. */
    fun getVehicles(): List<Vehicle> {
        val result = Call.start().put(this).ask(::detentWorldGetVehicles)
        return result.getAll { Vehicle(this, result.getVehicleHandle()) }
    }

    /**
     * Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
     *
     * Its bones collide with each other, apart from those that are joined or that overlap at rest.
     */
    fun createRagdoll(skeleton: Skeleton, def: RagdollDef = RagdollDef()): Ragdoll {
        val result = Call.start().put(this).put(skeleton).put(def).ask(::detentWorldCreateRagdoll)
        return Ragdoll(this, result.getRagdollHandle())
    }

    /** Every ragdoll, in an order that is the same on every peer. */
    fun getRagdolls(): List<Ragdoll> {
        val result = Call.start().put(this).ask(::detentWorldGetRagdolls)
        return result.getAll { Ragdoll(this, result.getRagdollHandle()) }
    }

    /**
     * Adds a clip, which any number of ragdolls can play with `Ragdoll.setLayers`. The keyframes may be in any order. A
     * bone without any is left as it is.
     */
    fun createClip(keyframes: List<Keyframe>, def: ClipDef = ClipDef()): Clip {
        val result = Call.start()
            .put(this)
            .putList(keyframes) { call, element -> call.put(element) }
            .put(def)
            .ask(::detentWorldCreateClip)
        return Clip(this, result.getClipHandle())
    }

    /** Every clip, in an order that is the same on every peer. */
    fun getClips(): List<Clip> {
        val result = Call.start().put(this).ask(::detentWorldGetClips)
        return result.getAll { Clip(this, result.getClipHandle()) }
    }

    /**
     * The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on
     * its way out.
     */
    fun castRay(ray: Ray, filter: QueryFilter = QueryFilter(), ignoredBodies: List<Body> = emptyList()): Hit? {
        val result = Call.start()
            .put(this)
            .put(ray)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldCastRay)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /**
     * The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on
     * its way out.
     */
    @JvmName("castRayByHandle")
    fun castRay(ray: Ray, filter: QueryFilter = QueryFilter(), ignoredBodies: List<BodyHandle>): Hit? {
        val result = Call.start()
            .put(this)
            .put(ray)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldCastRay)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /** Whether `World.castRay` would hit anything. It is quicker, since it stops at whatever it finds first. */
    fun castRayAny(ray: Ray, filter: QueryFilter = QueryFilter(), ignoredBodies: List<Body> = emptyList()): Boolean {
        val result = Call.start()
            .put(this)
            .put(ray)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldCastRayAny)
        return result.getBoolean()
    }

    /** Whether `World.castRay` would hit anything. It is quicker, since it stops at whatever it finds first. */
    @JvmName("castRayAnyByHandle")
    fun castRayAny(ray: Ray, filter: QueryFilter = QueryFilter(), ignoredBodies: List<BodyHandle>): Boolean {
        val result = Call.start()
            .put(this)
            .put(ray)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldCastRayAny)
        return result.getBoolean()
    }

    /**
     * Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
     * part.
     */
    fun castRayAll(ray: Ray, filter: QueryFilter = QueryFilter(), ignoredBodies: List<Body> = emptyList()): List<Hit> {
        val result = Call.start()
            .put(this)
            .put(ray)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldCastRayAll)
        return result.getAll { result.getHit() }
    }

    /**
     * Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
     * part.
     */
    @JvmName("castRayAllByHandle")
    fun castRayAll(ray: Ray, filter: QueryFilter = QueryFilter(), ignoredBodies: List<BodyHandle>): List<Hit> {
        val result = Call.start()
            .put(this)
            .put(ray)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldCastRayAll)
        return result.getAll { result.getHit() }
    }

    /** The first hit of each ray. That of one which misses has `isHit` off. */
    fun castRays(
        rays: List<Ray>,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): List<Hit> {
        val result = Call.start()
            .put(this)
            .putList(rays) { call, element -> call.put(element) }
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldCastRays)
        return result.getAll { result.getHit() }
    }

    /** The first hit of each ray. That of one which misses has `isHit` off. */
    @JvmName("castRaysByHandle")
    fun castRays(rays: List<Ray>, filter: QueryFilter = QueryFilter(), ignoredBodies: List<BodyHandle>): List<Hit> {
        val result = Call.start()
            .put(this)
            .putList(rays) { call, element -> call.put(element) }
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldCastRays)
        return result.getAll { result.getHit() }
    }

    /**
     * What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape
     * but a plane.
     *
     * An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits it
     * if it moves towards it.
     */
    fun castShape(
        shape: Shape,
        rotation: Quat,
        path: Ray,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): Hit? {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(rotation)
            .put(path)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldCastShape)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /**
     * What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape
     * but a plane.
     *
     * An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits it
     * if it moves towards it.
     */
    @JvmName("castShapeByHandle")
    fun castShape(
        shape: Shape,
        rotation: Quat,
        path: Ray,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<BodyHandle>,
    ): Hit? {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(rotation)
            .put(path)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldCastShape)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /** As `World.castShape`, with the first touch of every collider on the path: by depth, distance and collider. */
    fun castShapeAll(
        shape: Shape,
        rotation: Quat,
        path: Ray,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): List<Hit> {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(rotation)
            .put(path)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldCastShapeAll)
        return result.getAll { result.getHit() }
    }

    /** As `World.castShape`, with the first touch of every collider on the path: by depth, distance and collider. */
    @JvmName("castShapeAllByHandle")
    fun castShapeAll(
        shape: Shape,
        rotation: Quat,
        path: Ray,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<BodyHandle>,
    ): List<Hit> {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(rotation)
            .put(path)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldCastShapeAll)
        return result.getAll { result.getHit() }
    }

    /** The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight. */
    fun overlapPoint(
        point: Vec3,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): List<Overlap> {
        val result = Call.start()
            .put(this)
            .put(point)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldOverlapPoint)
        return result.getAll { result.getOverlap() }
    }

    /** The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight. */
    @JvmName("overlapPointByHandle")
    fun overlapPoint(point: Vec3, filter: QueryFilter = QueryFilter(), ignoredBodies: List<BodyHandle>): List<Overlap> {
        val result = Call.start()
            .put(this)
            .put(point)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldOverlapPoint)
        return result.getAll { result.getOverlap() }
    }

    /** As `World.overlapShape`, for a box of any size along the world's axes. */
    fun overlapBox(
        min: Vec3,
        max: Vec3,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): List<Overlap> {
        val result = Call.start()
            .put(this)
            .put(min)
            .put(max)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldOverlapBox)
        return result.getAll { result.getOverlap() }
    }

    /** As `World.overlapShape`, for a box of any size along the world's axes. */
    @JvmName("overlapBoxByHandle")
    fun overlapBox(
        min: Vec3,
        max: Vec3,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<BodyHandle>,
    ): List<Overlap> {
        val result = Call.start()
            .put(this)
            .put(min)
            .put(max)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldOverlapBox)
        return result.getAll { result.getOverlap() }
    }

    /**
     * The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
     */
    fun overlapShape(
        shape: Shape,
        pose: Pose,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): List<Overlap> {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(pose)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldOverlapShape)
        return result.getAll { result.getOverlap() }
    }

    /**
     * The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
     */
    @JvmName("overlapShapeByHandle")
    fun overlapShape(
        shape: Shape,
        pose: Pose,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<BodyHandle>,
    ): List<Overlap> {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(pose)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldOverlapShape)
        return result.getAll { result.getOverlap() }
    }

    /**
     * The nearest point of any collider's surface, if one is within `maxDistance`. From inside a solid it has a
     * `depth`.
     */
    fun getClosestPoint(
        point: Vec3,
        maxDistance: Fix128,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): Hit? {
        val result = Call.start()
            .put(this)
            .put(point)
            .put(maxDistance)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldGetClosestPoint)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /**
     * The nearest point of any collider's surface, if one is within `maxDistance`. From inside a solid it has a
     * `depth`.
     */
    @JvmName("getClosestPointByHandle")
    fun getClosestPoint(
        point: Vec3,
        maxDistance: Fix128,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<BodyHandle>,
    ): Hit? {
        val result = Call.start()
            .put(this)
            .put(point)
            .put(maxDistance)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldGetClosestPoint)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /**
     * As `World.getClosestPoint`, from a shape. Its own nearest point is along the hit's normal, by the distance less
     * the depth.
     */
    fun getClosestToShape(
        shape: Shape,
        pose: Pose,
        maxDistance: Fix128,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<Body> = emptyList(),
    ): Hit? {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(pose)
            .put(maxDistance)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element.handleIn(this)) }
            .ask(::detentWorldGetClosestToShape)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /**
     * As `World.getClosestPoint`, from a shape. Its own nearest point is along the hit's normal, by the distance less
     * the depth.
     */
    @JvmName("getClosestToShapeByHandle")
    fun getClosestToShape(
        shape: Shape,
        pose: Pose,
        maxDistance: Fix128,
        filter: QueryFilter = QueryFilter(),
        ignoredBodies: List<BodyHandle>,
    ): Hit? {
        val result = Call.start()
            .put(this)
            .put(shape)
            .put(pose)
            .put(maxDistance)
            .put(filter)
            .putList(ignoredBodies) { call, element -> call.put(element) }
            .ask(::detentWorldGetClosestToShape)
        return if (result.buffer.hasRemaining()) result.getHit() else null
    }

    /** Saves the world's state in a new checkpoint. */
    fun createCheckpoint(): Checkpoint {
        val result = Call.start().put(this).ask(::detentWorldCreateCheckpoint)
        return Checkpoint(result.getResourceHandle())
    }

    /** Saves the world's state over an old checkpoint, and reuses its memory. */
    fun saveCheckpoint(checkpoint: Checkpoint) {
        Call.start().put(this).put(checkpoint).send(::detentWorldSaveCheckpoint)
    }

    /**
     * Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and
     * lanes stay as set.
     */
    fun restoreCheckpoint(checkpoint: Checkpoint) {
        Call.start().put(this).put(checkpoint).send(::detentWorldRestoreCheckpoint)
    }

    /** The world's whole state as bytes, meshes included. */
    fun saveSnapshot(): ByteArray {
        val result = Call.start().put(this).ask(::detentWorldSaveSnapshot)
        return result.getBytes()
    }

    /** A snapshot that also carries attachments, which `Snapshot.getAttachment` reads back. */
    fun saveSnapshotWithAttachments(attachments: Attachments): ByteArray {
        val result = Call.start().put(this).put(attachments).ask(::detentWorldSaveSnapshotWithAttachments)
        return result.getBytes()
    }

    /** A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand. */
    fun saveSnapshotWithoutGeometry(): ByteArray {
        val result = Call.start().put(this).ask(::detentWorldSaveSnapshotWithoutGeometry)
        return result.getBytes()
    }

    /** A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest. */
    fun saveSnapshotWithout(known: GeometryLibrary, attachments: Attachments): ByteArray {
        val result = Call.start().put(this).put(known).put(attachments).ask(::detentWorldSaveSnapshotWithout)
        return result.getBytes()
    }

    /**
     * Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
     *
     * A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly, but
     * not with the bits that it would have had.
     *
     * Geometry that the snapshot leaves out is taken from the world as it is now.
     */
    fun loadSnapshot(snapshot: ByteArray) {
        Call.start().put(this).put(snapshot).send(::detentWorldLoadSnapshot)
    }

    /** As `World.loadSnapshot`, but it also takes geometry from a library. */
    fun loadSnapshotWithGeometry(snapshot: ByteArray, library: GeometryLibrary) {
        Call.start().put(this).put(snapshot).put(library).send(::detentWorldLoadSnapshotWithGeometry)
    }

    /** The game's own bytes, such as scores. A new world has none. */
    fun getGameData(): ByteArray {
        val result = Call.start().put(this).ask(::detentWorldGetGameData)
        return result.getBytes()
    }

    /**
     * Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
     * uninitialised padding, and nothing else that differs between peers.
     */
    fun setGameData(bytes: ByteArray) {
        Call.start().put(this).put(bytes).send(::detentWorldSetGameData)
    }

    /** Creates a library of the geometry that the world's colliders use. It is shared, not copied. */
    fun createGeometryLibrary(): GeometryLibrary {
        val result = Call.start().put(this).ask(::detentWorldCreateGeometryLibrary)
        return GeometryLibrary(result.getResourceHandle())
    }

    /**
     * The first body with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
     * them all, so keep the handle.
     */
    fun findBody(userData: Long): Body {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindBody)
        return Body(this, result.getBodyHandle())
    }

    /**
     * The first collider with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
     * them all, so keep the handle.
     */
    fun findCollider(userData: Long): Collider {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindCollider)
        return Collider(this, result.getColliderHandle())
    }

    /**
     * The first joint with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
     * them all, so keep the handle.
     */
    fun findJoint(userData: Long): Joint {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindJoint)
        return Joint(this, result.getJointHandle())
    }

    /**
     * The first force field with this `userData`. If there is none, the handle is zero, and so not valid. It looks
     * through them all, so keep the handle.
     */
    fun findField(userData: Long): Field {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindField)
        return Field(this, result.getFieldHandle())
    }

    /**
     * The first character with this `userData`. If there is none, the handle is zero, and so not valid. It looks
     * through them all, so keep the handle.
     */
    fun findCharacter(userData: Long): Character {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindCharacter)
        return Character(this, result.getCharacterHandle())
    }

    /**
     * The first vehicle with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
     * them all, so keep the handle.
     */
    fun findVehicle(userData: Long): Vehicle {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindVehicle)
        return Vehicle(this, result.getVehicleHandle())
    }

    /**
     * The first ragdoll with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
     * them all, so keep the handle.
     */
    fun findRagdoll(userData: Long): Ragdoll {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindRagdoll)
        return Ragdoll(this, result.getRagdollHandle())
    }

    /**
     * The first clip with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
     * them all, so keep the handle.
     */
    fun findClip(userData: Long): Clip {
        val result = Call.start().put(this).put(userData).ask(::detentWorldFindClip)
        return Clip(this, result.getClipHandle())
    }

    /**
     * Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. `cause` says
     * who spawns it, such as a player's number or another key. One cause can spawn several in a tick.
     */
    fun spawn(prefab: Prefab, pose: Pose, cause: Long): Long {
        val result = Call.start().put(this).put(prefab).put(pose).put(cause).ask(::detentWorldSpawn)
        return result.getLong()
    }

    /** Removes all that is left of the instance that a key belongs to, and tells whether there was anything. */
    fun despawn(key: Long): Boolean {
        val result = Call.start().put(this).put(key).ask(::detentWorldDespawn)
        return result.getBoolean()
    }

    /**
     * The instances that have a body or a force field in the world, in rising order. Make and destroy views by this
     * list, since a rollback or a snapshot may change it.
     */
    fun getInstances(): List<Long> {
        val result = Call.start().put(this).ask(::detentWorldGetInstances)
        return result.getAll { result.getLong() }
    }

    /** The lines that show a world as it is now. Equal worlds give equal lines. */
    fun getDebugLines(settings: DebugDrawSettings): List<DebugLine> {
        val result = Call.start().put(this).put(settings).ask(::detentWorldGetDebugLines)
        return result.getAll { result.getDebugLine() }
    }

    /** The points that go with those lines, such as contacts, anchors and centres of mass. */
    fun getDebugPoints(settings: DebugDrawSettings): List<DebugPoint> {
        val result = Call.start().put(this).put(settings).ask(::detentWorldGetDebugPoints)
        return result.getAll { result.getDebugPoint() }
    }

    /**
     * The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every
     * peer.
     */
    fun getBodyLoads(): List<BodyLoad> {
        val result = Call.start().put(this).ask(::detentWorldGetBodyLoads)
        return result.getAll { result.getBodyLoad() }
    }

    /**
     * Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping keeps
     * the profile.
     */
    fun setProfiling(enabled: Boolean) {
        Call.start().put(this).put(enabled).send(::detentWorldSetProfiling)
    }

    /** The time of each phase in those steps, roughly in the order in which a step takes them. */
    fun getPhaseTimes(): List<PhaseTime> {
        val result = Call.start().put(this).ask(::detentWorldGetPhaseTimes)
        return result.getAll { result.getPhaseTime() }
    }

    /** Sets the profile back to zero. */
    fun resetProfile() {
        Call.start().put(this).send(::detentWorldResetProfile)
    }

    /** Draws a uniform integer that is at least 0, and below `bound`, which must be above 0. */
    fun randomBelow(bound: Int): Int = randomBelow(notNegative(bound, "bound").toULong()).toInt()

    /** Draws a uniform integer that is at least `low`, and below `high`. */
    fun randomIntRange(low: Int, high: Int): Int = randomIntRange(low.toLong(), high.toLong()).toInt()

    /** The game's own bytes as a value. No bytes read as zeros, and any other size than the codec's is refused. */
    fun <T> getGameData(codec: PackedCodec<T>): T = codec.unpack(getGameData(), "gameData")

    /** Replaces the game's own bytes with those of a value. */
    fun <T> setGameData(codec: PackedCodec<T>, value: T): Unit = setGameData(codec.pack(value, "gameData"))

    companion object {
        private fun create(settings: Settings = Settings()): ResourceHandle {
            val result = Call.start().put(settings).ask(::detentWorldCreate)
            return result.getResourceHandle()
        }
    }
}

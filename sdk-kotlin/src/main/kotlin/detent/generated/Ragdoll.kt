// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentRagdollGetBasePose
import uniffi.detent.detentRagdollGetBlend
import uniffi.detent.detentRagdollGetBones
import uniffi.detent.detentRagdollGetDrive
import uniffi.detent.detentRagdollGetIkGoal
import uniffi.detent.detentRagdollGetIkGoalCount
import uniffi.detent.detentRagdollGetLayer
import uniffi.detent.detentRagdollGetLayerCount
import uniffi.detent.detentRagdollGetMuscle
import uniffi.detent.detentRagdollGetPose
import uniffi.detent.detentRagdollGetTarget
import uniffi.detent.detentRagdollGetUserData
import uniffi.detent.detentRagdollIsValid
import uniffi.detent.detentRagdollRemove
import uniffi.detent.detentRagdollSetBasePose
import uniffi.detent.detentRagdollSetBlend
import uniffi.detent.detentRagdollSetDrive
import uniffi.detent.detentRagdollSetIkGoals
import uniffi.detent.detentRagdollSetLayer
import uniffi.detent.detentRagdollSetLayers
import uniffi.detent.detentRagdollSetMuscle
import uniffi.detent.detentRagdollSetPose
import uniffi.detent.detentRagdollSetUserData
import uniffi.detent.detentRagdollSetVelocity
import uniffi.detent.detentRagdollSolveIk

/**
 * A ragdoll, or any other tree of jointed bodies, within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Ragdoll(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: RagdollHandle,
) {
    /** Whether the ragdoll exists in its world: it was created, and has not been removed. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentRagdollIsValid)
            return result.getBoolean()
        }

    /**
     * A ragdoll's `userData`.
     *
     * When it is set: Changes a ragdoll's `userData`.
     */
    var userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentRagdollGetUserData)
            return result.getLong()
        }
        set(userData) {
            Call.start().put(world).put(handle).put(userData).send(::detentRagdollSetUserData)
        }

    /**
     * A ragdoll's blend, from 0 for limp to 1 for fully animated.
     *
     * When it is set: Sets a ragdoll's blend, and stops it fading.
     */
    var blend: Fix128
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentRagdollGetBlend)
            return result.getFix128()
        }
        set(blend) {
            Call.start().put(world).put(handle).put(blend).send(::detentRagdollSetBlend)
        }

    /** How many layers a ragdoll has. */
    val layerCount: Int
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentRagdollGetLayerCount)
            return result.getInt()
        }

    /** How many goals of inverse kinematics a ragdoll has. */
    val ikGoalCount: Int
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentRagdollGetIkGoalCount)
            return result.getInt()
        }

    /**
     * Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the
     * same.
     */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentRagdollRemove)
    }

    /** A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed. */
    fun getBones(): List<RagdollBone> {
        val result = Call.start().put(world).put(handle).ask(::detentRagdollGetBones)
        return result.getAll { result.getRagdollBone() }
    }

    /** Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent. */
    fun getPose(space: PoseSpace): List<Pose> {
        val result = Call.start().put(world).put(handle).put(space).ask(::detentRagdollGetPose)
        return result.getAll { result.getPose() }
    }

    /**
     * Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
     * rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
     */
    fun setPose(space: PoseSpace, pose: List<Pose>) {
        Call.start()
            .put(world)
            .put(handle)
            .put(space)
            .putList(pose) { call, element -> call.put(element) }
            .send(::detentRagdollSetPose)
    }

    /** Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still. */
    fun setVelocity(velocity: Vec3) {
        Call.start().put(world).put(handle).put(velocity).send(::detentRagdollSetVelocity)
    }

    /** How strongly a ragdoll follows its target now, and where its frame is. */
    fun getDrive(): RagdollDrive {
        val result = Call.start().put(world).put(handle).ask(::detentRagdollGetDrive)
        return result.getRagdollDrive()
    }

    /** Changes how strongly a ragdoll follows its target, and where its frame is. */
    fun setDrive(drive: RagdollDrive) {
        Call.start().put(world).put(handle).put(drive).send(::detentRagdollSetDrive)
    }

    /** A bone's muscle. Of the root's, only the `weight` counts. */
    fun getMuscle(bone: Int): Muscle {
        val result = Call.start().put(world).put(handle).putCount(bone, "bone").ask(::detentRagdollGetMuscle)
        return result.getMuscle()
    }

    /** Changes a bone's muscle. A `weight` of 0 lets that bone alone go limp. */
    fun setMuscle(bone: Int, muscle: Muscle) {
        Call.start().put(world).put(handle).putCount(bone, "bone").put(muscle).send(::detentRagdollSetMuscle)
    }

    /**
     * The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
     * goals. Unless it is anchored by a root that can move, the root is where its body is.
     */
    fun getTarget(space: PoseSpace): List<Pose> {
        val result = Call.start().put(world).put(handle).put(space).ask(::detentRagdollGetTarget)
        return result.getAll { result.getPose() }
    }

    /** The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest. */
    fun getBasePose(space: PoseSpace): List<Pose> {
        val result = Call.start().put(world).put(handle).put(space).ask(::detentRagdollGetBasePose)
        return result.getAll { result.getPose() }
    }

    /** Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts. */
    fun setBasePose(space: PoseSpace, pose: List<Pose>) {
        Call.start()
            .put(world)
            .put(handle)
            .put(space)
            .putList(pose) { call, element -> call.put(element) }
            .send(::detentRagdollSetBasePose)
    }

    /** One of a ragdoll's layers, with its time and weight as they are now. */
    fun getLayer(index: Int): ClipLayer {
        val result = Call.start().put(world).put(handle).putCount(index, "index").ask(::detentRagdollGetLayer)
        return result.getClipLayer()
    }

    /** Changes one of a ragdoll's layers, and leaves the others playing. */
    fun setLayer(index: Int, layer: ClipLayer) {
        Call.start().put(world).put(handle).putCount(index, "index").put(layer).send(::detentRagdollSetLayer)
    }

    /** Replaces the clips that a ragdoll plays. Each layer lies over those before it. */
    fun setLayers(layers: List<ClipLayer>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(layers) { call, element -> call.put(element) }
            .send(::detentRagdollSetLayers)
    }

    /** One of a ragdoll's goals. */
    fun getIkGoal(index: Int): IkGoal {
        val result = Call.start().put(world).put(handle).putCount(index, "index").ask(::detentRagdollGetIkGoal)
        return result.getIkGoal()
    }

    /** Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers. */
    fun setIkGoals(goals: List<IkGoal>) {
        Call.start()
            .put(world)
            .put(handle)
            .putList(goals) { call, element -> call.put(element) }
            .send(::detentRagdollSetIkGoals)
    }

    /**
     * A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow. It
     * changes nothing in the world.
     */
    fun solveIk(space: PoseSpace, pose: List<Pose>, goal: IkGoal): List<Pose> {
        val result = Call.start()
            .put(world)
            .put(handle)
            .put(space)
            .putList(pose) { call, element -> call.put(element) }
            .put(goal)
            .ask(::detentRagdollSolveIk)
        return result.getAll { result.getPose() }
    }
}

/** What names a [Ragdoll] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class RagdollHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: RagdollHandle = RagdollHandle(0)
    }
}

internal fun Ragdoll.handleIn(expected: World): RagdollHandle =
    if (world === expected) handle else throw ofAnotherWorld("ragdoll")

internal fun Call.put(value: RagdollHandle): Call = put(value.bits)

internal fun Results.getRagdollHandle(): RagdollHandle = RagdollHandle(getLong())

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSkeletonAddBone
import uniffi.detent.detentSkeletonBlendPoses
import uniffi.detent.detentSkeletonCopyBoneShape
import uniffi.detent.detentSkeletonCreate
import uniffi.detent.detentSkeletonCreateHumanoid
import uniffi.detent.detentSkeletonDestroy
import uniffi.detent.detentSkeletonGetBoneColliderDef
import uniffi.detent.detentSkeletonGetBoneCount
import uniffi.detent.detentSkeletonGetBoneDef
import uniffi.detent.detentSkeletonIsValid
import uniffi.detent.detentSkeletonSetBoneCollider
import uniffi.detent.detentSkeletonSetBoneDef

/**
 * A skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so the
 * skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
 *
 * When it is closed: Destroys a skeleton. The ragdolls that were made from it stay.
 */
class Skeleton internal constructor(handle: ResourceHandle) : Resource(handle, ::detentSkeletonDestroy) {
    /** Creates a skeleton without bones. */
    constructor() : this(create())

    /** Whether the skeleton exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSkeletonIsValid)
            return result.getBoolean()
        }

    /** How many bones a skeleton has. */
    val boneCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentSkeletonGetBoneCount)
            return result.getInt()
        }

    /**
     * Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
     * children.
     */
    fun addBone(def: BoneDef, shape: Shape, colliderDef: ColliderDef): Int {
        val result = Call.start().put(this).put(def).put(shape).put(colliderDef).ask(::detentSkeletonAddBone)
        return result.getInt()
    }

    /** All of a bone but its collider. Change fields and pass it to `Skeleton.setBoneDef`. */
    fun getBoneDef(bone: Int): BoneDef {
        val result = Call.start().put(this).putCount(bone, "bone").ask(::detentSkeletonGetBoneDef)
        return result.getBoneDef()
    }

    /** Changes anything about a bone but its collider. */
    fun setBoneDef(bone: Int, def: BoneDef) {
        Call.start().put(this).putCount(bone, "bone").put(def).send(::detentSkeletonSetBoneDef)
    }

    /** All of a bone's collider but its shape. */
    fun getBoneColliderDef(bone: Int): ColliderDef {
        val result = Call.start().put(this).putCount(bone, "bone").ask(::detentSkeletonGetBoneColliderDef)
        return result.getColliderDef()
    }

    /** Creates a copy of the shape of a bone's collider. */
    fun copyBoneShape(bone: Int): Shape {
        val result = Call.start().put(this).putCount(bone, "bone").ask(::detentSkeletonCopyBoneShape)
        return Shape(result.getResourceHandle())
    }

    /** Replaces a bone's collider. */
    fun setBoneCollider(bone: Int, shape: Shape, def: ColliderDef) {
        Call.start().put(this).putCount(bone, "bone").put(shape).put(def).send(::detentSkeletonSetBoneCollider)
    }

    companion object {
        private fun create(): ResourceHandle {
            val result = Call.start().ask(::detentSkeletonCreate)
            return result.getResourceHandle()
        }

        /**
         * Creates a human of a height in m and a mass in kg, with the bones of `HumanoidBone`. It stands on its frame's
         * origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
         */
        fun createHumanoid(height: Fix128, mass: Fix128): Skeleton {
            val result = Call.start().put(height).put(mass).ask(::detentSkeletonCreateHumanoid)
            return Skeleton(result.getResourceHandle())
        }

        /**
         * The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a
         * steady rate, the short way round. Blend poses in `PoseSpace.LOCAL`, so that bones keep their lengths.
         */
        fun blendPoses(from: List<Pose>, to: List<Pose>, fraction: Fix128): List<Pose> {
            val result = Call.start()
                .putList(from) { call, element -> call.put(element) }
                .putList(to) { call, element -> call.put(element) }
                .put(fraction)
                .ask(::detentSkeletonBlendPoses)
            return result.getAll { result.getPose() }
        }
    }
}

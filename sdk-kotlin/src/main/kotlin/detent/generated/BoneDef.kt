// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentBoneDefDefault

/** Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent. */
data class BoneDef(
    /** If it is set: the index of an earlier bone. The first bone is the root, and only that has none. */
    val parent: Int? = DEFAULTS.parent,
    /** How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle. */
    val jointType: BoneJointType = DEFAULTS.jointType,
    /** Where it is at rest in its parent's frame, or the root in the ragdoll's, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** How it is turned there. */
    val rotation: Quat = DEFAULTS.rotation,
    /** If it is set: its mass in kg, in place of the collider's. */
    val mass: Fix128? = DEFAULTS.mass,
    /**
     * Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn, so a
     * thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
     */
    val addedInertia: Fix128 = DEFAULTS.addedInertia,
    /** What it hinges or twists about, in its own frame, of any length but zero. X by default. */
    val axis: Vec3 = DEFAULTS.axis,
    /**
     * The joint's Y, once it is made square to `axis`. If it is zero, as by default, Y is turned as X would be onto
     * `axis`.
     */
    val secondaryAxis: Vec3 = DEFAULTS.secondaryAxis,
    /** The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans. */
    val limitCenter: Quat = DEFAULTS.limitCenter,
    /** The least angle about `axis`, in radians from -pi. It is -45 degrees by default. */
    val minAngle: Fix128 = DEFAULTS.minAngle,
    /** The greatest, up to pi. It is 45 degrees by default. */
    val maxAngle: Fix128 = DEFAULTS.maxAngle,
    /** How far it swings either way about `secondaryAxis`, in radians up to pi. It is 45 degrees by default. */
    val swingY: Fix128 = DEFAULTS.swingY,
    /** The same about the third axis. */
    val swingZ: Fix128 = DEFAULTS.swingZ,
    /** If it is set: what turns it. Otherwise it gets a muscle that suits the bones which it carries. */
    val muscle: Muscle? = DEFAULTS.muscle,
    /** The `userData` of its body and its joint. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: BoneDef by lazy {
            val result = Call.start().ask(::detentBoneDefDefault)
            result.getBoneDef()
        }
    }
}

internal fun Call.put(value: BoneDef): Call {
    put(472)
    if (value.parent == null) putZeros(4) else put(value.parent)
    put(value.jointType)
    put(value.parent != null)
    put(value.mass != null)
    put(value.muscle != null)
    putZeros(1)
    put(value.position)
    put(value.rotation)
    if (value.mass == null) putZeros(16) else put(value.mass)
    put(value.addedInertia)
    put(value.axis)
    put(value.secondaryAxis)
    put(value.limitCenter)
    put(value.minAngle)
    put(value.maxAngle)
    put(value.swingY)
    put(value.swingZ)
    if (value.muscle == null) putZeros(80) else put(value.muscle)
    put(value.userData)
    return this
}

internal fun Results.getBoneDef(): BoneDef = getStruct(472) { start ->
    BoneDef(
        parent = if (at(start + 12).getBoolean()) at(start + 4).getInt() else null,
        jointType = at(start + 8).getBoneJointType(),
        position = at(start + 16).getVec3(),
        rotation = at(start + 64).getQuat(),
        mass = if (at(start + 13).getBoolean()) at(start + 128).getFix128() else null,
        addedInertia = at(start + 144).getFix128(),
        axis = at(start + 160).getVec3(),
        secondaryAxis = at(start + 208).getVec3(),
        limitCenter = at(start + 256).getQuat(),
        minAngle = at(start + 320).getFix128(),
        maxAngle = at(start + 336).getFix128(),
        swingY = at(start + 352).getFix128(),
        swingZ = at(start + 368).getFix128(),
        muscle = if (at(start + 14).getBoolean()) at(start + 384).getMuscle() else null,
        userData = at(start + 464).getLong(),
    )
}

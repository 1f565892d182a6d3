// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a bone became. */
data class RagdollBone(
    /** The index of its parent, if it has one. */
    val parent: Int,
    /** Whether it has a parent, as all but the root do. */
    val hasParent: Boolean,
    /** Whether joints that are enabled still lead from it to the root. If not, it is limp. */
    val attached: Boolean,
    /** Its pose of rest in its parent's frame, or the root's in the ragdoll's. */
    val rest: Pose,
    /** Its body, or zero if that was removed. */
    val body: BodyHandle,
    /** The joint with its parent, or zero if it is the root or that was removed. */
    val joint: JointHandle,
)

internal fun Call.put(value: RagdollBone): Call {
    put(value.parent)
    put(value.hasParent)
    put(value.attached)
    putZeros(2)
    put(value.rest)
    put(value.body)
    put(value.joint)
    return this
}

internal fun Results.getRagdollBone(): RagdollBone = getStruct(136) { start ->
    RagdollBone(
        parent = at(start + 0).getInt(),
        hasParent = at(start + 4).getBoolean(),
        attached = at(start + 5).getBoolean(),
        rest = at(start + 8).getPose(),
        body = at(start + 120).getBodyHandle(),
        joint = at(start + 128).getJointHandle(),
    )
}

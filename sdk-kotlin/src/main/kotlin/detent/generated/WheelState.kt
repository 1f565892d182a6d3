// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step. */
data class WheelState(
    /** The number of the material that it stands on. */
    val material: Int,
    /** Whether it reaches the ground. If not, `collider`, `body`, `material`, `point` and `normal` are zero. */
    val onGround: Boolean,
    /** Whether it slips by over one and a half times its `peakSlip`: the time for marks and squeals. */
    val skidding: Boolean,
    /** Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation. */
    val pose: Pose,
    /** How far its suspension is compressed, from 0 to its `travel`, in m. */
    val compression: Fix128,
    /** How far it is steered to the right, in rad. */
    val steerAngle: Fix128,
    /** How far it has rolled forward, from 0 to 2 pi, in rad. */
    val rollAngle: Fix128,
    /** How fast it rolls forward, in rad/s. */
    val spin: Fix128,
    /** The collider that it stands on. */
    val collider: ColliderHandle,
    /** That collider's body. */
    val body: BodyHandle,
    /** Where it touches, in the world. */
    val point: Vec3,
    /** A unit vector out of the ground there. */
    val normal: Vec3,
    /** The ground's force on it along the normal, in N. */
    val load: Fix128,
    /**
     * How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
     * the spot. Below 1 m/s it fades to 0, as `slipAngle` does.
     */
    val slipRatio: Fix128,
    /** How far to the right of its heading it moves, in rad. */
    val slipAngle: Fix128,
)

internal fun Call.put(value: WheelState): Call {
    put(value.material)
    put(value.onGround)
    put(value.skidding)
    putZeros(2)
    put(value.pose)
    put(value.compression)
    put(value.steerAngle)
    put(value.rollAngle)
    put(value.spin)
    put(value.collider)
    put(value.body)
    put(value.point)
    put(value.normal)
    put(value.load)
    put(value.slipRatio)
    put(value.slipAngle)
    return this
}

internal fun Results.getWheelState(): WheelState = getStruct(344) { start ->
    WheelState(
        material = at(start + 0).getInt(),
        onGround = at(start + 4).getBoolean(),
        skidding = at(start + 5).getBoolean(),
        pose = at(start + 8).getPose(),
        compression = at(start + 120).getFix128(),
        steerAngle = at(start + 136).getFix128(),
        rollAngle = at(start + 152).getFix128(),
        spin = at(start + 168).getFix128(),
        collider = at(start + 184).getColliderHandle(),
        body = at(start + 192).getBodyHandle(),
        point = at(start + 200).getVec3(),
        normal = at(start + 248).getVec3(),
        load = at(start + 296).getFix128(),
        slipRatio = at(start + 312).getFix128(),
        slipAngle = at(start + 328).getFix128(),
    )
}

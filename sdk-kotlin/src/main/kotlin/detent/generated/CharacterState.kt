// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name nothing and
 * its numbers are zero.
 */
data class CharacterState(
    /** Whether it stands, slides or flies. */
    val groundState: GroundState,
    /** The triangle of `groundCollider`, if it has any. */
    val groundPart: Int,
    /** The number of the ground's material. */
    val groundMaterial: Int,
    /** Whether it crouches. */
    val crouching: Boolean,
    /** Whether it jumped in the last step. */
    val jumped: Boolean,
    /** Whether a wall or a steep slope has stopped it since the last step began. */
    val hitWall: Boolean,
    /** Whether a ceiling has stopped it since the last step began. */
    val hitCeiling: Boolean,
    /** Whether it overlaps something and has no room to get out, as between a lift and a ceiling. */
    val crushed: Boolean,
    /** Where its feet are, in m. */
    val position: Vec3,
    /** How it is turned. */
    val rotation: Quat,
    /**
     * In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on.
     */
    val velocity: Vec3,
    /** The body that it stands or slides on. */
    val groundBody: BodyHandle,
    /** The collider that it stands or slides on. */
    val groundCollider: ColliderHandle,
    /** Where it touches the ground, in the world. */
    val groundPoint: Vec3,
    /** A unit vector out of the ground. On the edge of a step it is that of the tread. */
    val groundNormal: Vec3,
    /** How fast the ground carries it, in m/s. It is zero unless it is grounded. */
    val groundVelocity: Vec3,
    /** How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading. */
    val groundTurn: Fix128,
)

internal fun Call.put(value: CharacterState): Call {
    put(value.groundState)
    put(value.groundPart)
    put(value.groundMaterial)
    put(value.crouching)
    put(value.jumped)
    put(value.hitWall)
    put(value.hitCeiling)
    put(value.crushed)
    putZeros(7)
    put(value.position)
    put(value.rotation)
    put(value.velocity)
    put(value.groundBody)
    put(value.groundCollider)
    put(value.groundPoint)
    put(value.groundNormal)
    put(value.groundVelocity)
    put(value.groundTurn)
    return this
}

internal fun Results.getCharacterState(): CharacterState = getStruct(360) { start ->
    CharacterState(
        groundState = at(start + 0).getGroundState(),
        groundPart = at(start + 4).getInt(),
        groundMaterial = at(start + 8).getInt(),
        crouching = at(start + 12).getBoolean(),
        jumped = at(start + 13).getBoolean(),
        hitWall = at(start + 14).getBoolean(),
        hitCeiling = at(start + 15).getBoolean(),
        crushed = at(start + 16).getBoolean(),
        position = at(start + 24).getVec3(),
        rotation = at(start + 72).getQuat(),
        velocity = at(start + 136).getVec3(),
        groundBody = at(start + 184).getBodyHandle(),
        groundCollider = at(start + 192).getColliderHandle(),
        groundPoint = at(start + 200).getVec3(),
        groundNormal = at(start + 248).getVec3(),
        groundVelocity = at(start + 296).getVec3(),
        groundTurn = at(start + 344).getFix128(),
    )
}

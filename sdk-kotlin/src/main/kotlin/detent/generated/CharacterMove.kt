// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What happened in one `Character.move`. */
data class CharacterMove(
    /** What is under it now. */
    val groundState: GroundState,
    /** Whether a wall or a steep slope stopped it. */
    val hitWall: Boolean,
    /** Whether a ceiling stopped it. */
    val hitCeiling: Boolean,
    /** How far it really went, in m. */
    val displacement: Vec3,
)

internal fun Call.put(value: CharacterMove): Call {
    put(value.groundState)
    put(value.hitWall)
    put(value.hitCeiling)
    putZeros(2)
    put(value.displacement)
    return this
}

internal fun Results.getCharacterMove(): CharacterMove = getStruct(56) { start ->
    CharacterMove(
        groundState = at(start + 0).getGroundState(),
        hitWall = at(start + 4).getBoolean(),
        hitCeiling = at(start + 5).getBoolean(),
        displacement = at(start + 8).getVec3(),
    )
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentCharacterInputDefault

/** What a player holds down. It stays as it is until it is set again. */
data class CharacterInput(
    /** The jump button. The character jumps once for each step in which this is on and was off in the step before. */
    val jump: Boolean = DEFAULTS.jump,
    /** The crouch button. Once it is off, the character stands up as soon as there is room. */
    val crouch: Boolean = DEFAULTS.crouch,
    /**
     * Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored.
     */
    val movement: Vec3 = DEFAULTS.movement,
) {
    companion object {
        private val DEFAULTS: CharacterInput by lazy {
            val result = Call.start().ask(::detentCharacterInputDefault)
            result.getCharacterInput()
        }
    }
}

internal fun Call.put(value: CharacterInput): Call {
    put(56)
    put(value.jump)
    put(value.crouch)
    putZeros(2)
    put(value.movement)
    return this
}

internal fun Results.getCharacterInput(): CharacterInput = getStruct(56) { start ->
    CharacterInput(
        jump = at(start + 4).getBoolean(),
        crouch = at(start + 5).getBoolean(),
        movement = at(start + 8).getVec3(),
    )
}

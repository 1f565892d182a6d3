// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls. */
@JvmInline
value class CharacterControl(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "CharacterControl($value)"

    companion object {
        /** Each step walks, jumps and drops it as its input says. */
        val INPUT: CharacterControl = CharacterControl(0)

        /** The game moves it with `Character.move`, and adds gravity itself. */
        val MANUAL: CharacterControl = CharacterControl(1)

        private val NAMES = mapOf(
            INPUT.value to "INPUT",
            MANUAL.value to "MANUAL",
        )
    }
}

internal fun Call.put(value: CharacterControl): Call = put(value.value)

internal fun Results.getCharacterControl(): CharacterControl = CharacterControl(getInt())

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What sort of thing an event or a query names. Later versions may add more. */
@JvmInline
value class ObjectKind(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "ObjectKind($value)"

    companion object {
        /** A collider of a body. */
        val COLLIDER: ObjectKind = ObjectKind(0)

        private val NAMES = mapOf(
            COLLIDER.value to "COLLIDER",
        )
    }
}

internal fun Call.put(value: ObjectKind): Call = put(value.value)

internal fun Results.getObjectKind(): ObjectKind = ObjectKind(getInt())

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The numbers of two materials. */
data class MaterialNumbers(
    /** The lower. */
    val first: Int,
    /** The higher, or the same. */
    val second: Int,
)

internal fun Call.put(value: MaterialNumbers): Call {
    put(value.first)
    put(value.second)
    return this
}

internal fun Results.getMaterialNumbers(): MaterialNumbers = MaterialNumbers(
    first = getInt(),
    second = getInt(),
)

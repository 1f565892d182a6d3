// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a dynamic body carries. */
data class BodyLoad(
    /** The body. */
    val body: BodyHandle,
    /**
     * The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add up,
     * so a box under another carries three times the weight of one.
     */
    val load: Fix128,
)

internal fun Call.put(value: BodyLoad): Call {
    put(value.body)
    put(value.load)
    return this
}

internal fun Results.getBodyLoad(): BodyLoad = BodyLoad(
    body = getBodyHandle(),
    load = getFix128(),
)

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** One of a file's bodies. */
data class SceneBody(
    /** It names nothing once the body is removed. */
    val body: BodyHandle,
    /** The index of the glTF node that it was made from, or 0 if there is none. */
    val node: Int,
    /** Whether it was made from a node. */
    val hasNode: Boolean,
)

internal fun Call.put(value: SceneBody): Call {
    put(value.body)
    put(value.node)
    put(value.hasNode)
    putZeros(3)
    return this
}

internal fun Results.getSceneBody(): SceneBody = getStruct(16) { start ->
    SceneBody(
        body = at(start + 0).getBodyHandle(),
        node = at(start + 8).getInt(),
        hasNode = at(start + 12).getBoolean(),
    )
}

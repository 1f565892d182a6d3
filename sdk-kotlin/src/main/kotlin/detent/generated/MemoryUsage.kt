// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so they
 * differ between peers. What it shares with checkpoints or with other worlds counts in full.
 */
data class MemoryUsage(
    /** The sum of all the parts. */
    val total: Long,
    /** All that a checkpoint saves, and the trees that search it. */
    val state: Long,
    /** What steps work in. It is kept so that they need not allocate. */
    val scratch: Long,
    /** The meshes, hulls and height fields of its colliders, each once. */
    val geometry: Long,
)

internal fun Call.put(value: MemoryUsage): Call {
    put(value.total)
    put(value.state)
    put(value.scratch)
    put(value.geometry)
    return this
}

internal fun Results.getMemoryUsage(): MemoryUsage = MemoryUsage(
    total = getLong(),
    state = getLong(),
    scratch = getLong(),
    geometry = getLong(),
)

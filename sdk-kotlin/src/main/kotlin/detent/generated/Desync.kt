// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The first confirmed tick at which two runs differ. */
data class Desync(
    /** The world's tick at the first state that differs. The cause is in the step that led to it. */
    val tick: Long,
    /** The checksum here; in a sync test, that of the first simulation. */
    val checksum: Long,
    /** The other peer's checksum; in a sync test, that of the repeat. */
    val otherChecksum: Long,
    /** The peer that differs from this one. For a sync test it is this one. */
    val peer: Int,
)

internal fun Call.put(value: Desync): Call {
    put(value.tick)
    put(value.checksum)
    put(value.otherChecksum)
    put(value.peer)
    putZeros(4)
    return this
}

internal fun Results.getDesync(): Desync = getStruct(32) { start ->
    Desync(
        tick = at(start + 0).getLong(),
        checksum = at(start + 8).getLong(),
        otherChecksum = at(start + 16).getLong(),
        peer = at(start + 24).getInt(),
    )
}

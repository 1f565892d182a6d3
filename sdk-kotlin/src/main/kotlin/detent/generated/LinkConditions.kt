// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentLinkConditionsDefault

/** How a simulated link treats each packet. The default is a perfect link. */
data class LinkConditions(
    /** The mean time on the way, in one direction, in s. The ping is twice that. */
    val latency: Double = DEFAULTS.latency,
    /** A packet takes up to this much more or less, in s. */
    val jitter: Double = DEFAULTS.jitter,
    /** The share of packets that are lost, from 0 to 1. */
    val loss: Double = DEFAULTS.loss,
    /** The share that take up to 80 ms longer still, and so are overtaken. */
    val reordering: Double = DEFAULTS.reordering,
    /** The share that arrive twice. */
    val duplication: Double = DEFAULTS.duplication,
    /** The same seed and the same traffic give the same fates. */
    val seed: Long = DEFAULTS.seed,
) {
    companion object {
        private val DEFAULTS: LinkConditions by lazy {
            val result = Call.start().ask(::detentLinkConditionsDefault)
            result.getLinkConditions()
        }
    }
}

internal fun Call.put(value: LinkConditions): Call {
    put(56)
    putZeros(4)
    put(value.latency)
    put(value.jitter)
    put(value.loss)
    put(value.reordering)
    put(value.duplication)
    put(value.seed)
    return this
}

internal fun Results.getLinkConditions(): LinkConditions = getStruct(56) { start ->
    LinkConditions(
        latency = at(start + 8).getDouble(),
        jitter = at(start + 16).getDouble(),
        loss = at(start + 24).getDouble(),
        reordering = at(start + 32).getDouble(),
        duplication = at(start + 40).getDouble(),
        seed = at(start + 48).getLong(),
    )
}

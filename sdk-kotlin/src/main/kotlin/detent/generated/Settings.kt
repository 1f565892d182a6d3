// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSettingsDefault

/** The settings of a world. Peers must agree on all of them. */
data class Settings(
    /** Ticks a second. 60 by default. */
    val tickRate: Int = DEFAULTS.tickRate,
    /** In m/s^2. 9.81 down the Y axis by default. */
    val gravity: Vec3 = DEFAULTS.gravity,
    /** Where the world's generator of random numbers starts, when the world is created or reset. */
    val seed: Long = DEFAULTS.seed,
    /** How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer. */
    val substeps: Int = DEFAULTS.substeps,
    /** Whether resting bodies fall asleep. On by default. */
    val sleep: Boolean = DEFAULTS.sleep,
    /** A body rests while no point of it is faster than about this, in m/s. 0.05 by default. */
    val sleepSpeed: Fix128 = DEFAULTS.sleepSpeed,
    /** For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default. */
    val sleepTime: Fix128 = DEFAULTS.sleepTime,
    /** How contacts and joints are solved. `SolverType.TGS` by default. */
    val solver: SolverType = DEFAULTS.solver,
) {
    companion object {
        private val DEFAULTS: Settings by lazy {
            val result = Call.start().ask(::detentSettingsDefault)
            result.getSettings()
        }
    }
}

internal fun Call.put(value: Settings): Call {
    put(112)
    put(value.tickRate)
    put(value.gravity)
    put(value.seed)
    put(value.substeps)
    put(value.sleep)
    putZeros(3)
    put(value.sleepSpeed)
    put(value.sleepTime)
    put(value.solver)
    putZeros(4)
    return this
}

internal fun Results.getSettings(): Settings = getStruct(112) { start ->
    Settings(
        tickRate = at(start + 4).getInt(),
        gravity = at(start + 8).getVec3(),
        seed = at(start + 56).getLong(),
        substeps = at(start + 64).getInt(),
        sleep = at(start + 68).getBoolean(),
        sleepSpeed = at(start + 72).getFix128(),
        sleepTime = at(start + 88).getFix128(),
        solver = at(start + 104).getSolverType(),
    )
}

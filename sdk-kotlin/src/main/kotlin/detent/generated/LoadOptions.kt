// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentLoadOptionsDefault

/** How to read a glTF file. Scene files and snapshots ignore it. */
data class LoadOptions(
    /** The axes of the world. By default they are the file's. */
    val axes: GltfAxes = DEFAULTS.axes,
    /**
     * Whether a file without physics loads as a level, with a static body for each node that has a mesh. By default
     * such a file is an error.
     */
    val staticLevel: Boolean = DEFAULTS.staticLevel,
) {
    companion object {
        private val DEFAULTS: LoadOptions by lazy {
            val result = Call.start().ask(::detentLoadOptionsDefault)
            result.getLoadOptions()
        }
    }
}

internal fun Call.put(value: LoadOptions): Call {
    put(16)
    put(value.axes)
    put(value.staticLevel)
    putZeros(7)
    return this
}

internal fun Results.getLoadOptions(): LoadOptions = getStruct(16) { start ->
    LoadOptions(
        axes = at(start + 4).getGltfAxes(),
        staticLevel = at(start + 8).getBoolean(),
    )
}

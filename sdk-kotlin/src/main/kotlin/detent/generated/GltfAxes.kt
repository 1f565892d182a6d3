// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art. Lengths
 * stay in metres.
 */
@JvmInline
value class GltfAxes(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "GltfAxes($value)"

    companion object {
        /** The file's own: right-handed, with Y up. */
        val GLTF: GltfAxes = GltfAxes(0)

        /** X is mirrored. */
        val UNITY: GltfAxes = GltfAxes(1)

        /** Y and Z change places, so gravity is along -Z. */
        val UNREAL: GltfAxes = GltfAxes(2)

        private val NAMES = mapOf(
            GLTF.value to "GLTF",
            UNITY.value to "UNITY",
            UNREAL.value to "UNREAL",
        )
    }
}

internal fun Call.put(value: GltfAxes): Call = put(value.value)

internal fun Results.getGltfAxes(): GltfAxes = GltfAxes(getInt())

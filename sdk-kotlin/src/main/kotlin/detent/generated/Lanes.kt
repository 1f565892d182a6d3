// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The vector instructions that the solver runs on. All of them give the same bits. */
@JvmInline
value class Lanes(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "Lanes($value)"

    companion object {
        /** Plain integers, on any CPU. */
        val PORTABLE: Lanes = Lanes(0)

        /** AVX2, on x86. */
        val AVX2: Lanes = Lanes(1)

        /** NEON, on AArch64. */
        val NEON: Lanes = Lanes(2)

        /** AVX-512, on x86-64. */
        val AVX512: Lanes = Lanes(3)

        /** The vectors of WebAssembly. */
        val SIMD128: Lanes = Lanes(4)

        private val NAMES = mapOf(
            PORTABLE.value to "PORTABLE",
            AVX2.value to "AVX2",
            NEON.value to "NEON",
            AVX512.value to "AVX512",
            SIMD128.value to "SIMD128",
        )
    }
}

internal fun Call.put(value: Lanes): Call = put(value.value)

internal fun Results.getLanes(): Lanes = Lanes(getInt())

package detent

/**
 * Turns game data or an input into the bytes of a packed little-endian struct, and back. Peers in other languages get
 * the same bytes from a struct with the same fields.
 *
 * Every value has the same size, which is found by reading one from zeros. So [read] must accept zeros, and must have
 * no other effect.
 */
interface PackedCodec<T> {
    /** Reads each field, in order. */
    fun read(reader: PackedReader): T

    /** Writes each field, in the same order. */
    fun write(writer: PackedWriter, value: T)
}

/** The bytes of a value. They must have the size that is read, or the mistake would show only on a later tick. */
internal fun <T> PackedCodec<T>.pack(value: T, name: String): ByteArray {
    val bytes = PackedWriter().also { write(it, value) }.toByteArray()
    val size = packedSize()
    if (bytes.size != size) throw invalid(name, "the codec writes ${bytes.size} bytes, but reads $size")
    return bytes
}

/** The size is checked first, so that the codec never sees the bytes of another type. */
internal fun <T> PackedCodec<T>.unpack(bytes: ByteArray, name: String): T {
    val reader = PackedReader(bytes)
    if (bytes.isEmpty()) return read(reader)
    val requireSize = { size: Int ->
        if (size != bytes.size) throw invalid(name, "holds ${bytes.size} bytes, but the codec reads $size")
    }
    requireSize(packedSize())
    return read(reader).also { requireSize(reader.position) }
}

private fun PackedCodec<*>.packedSize(): Int = PackedReader(ByteArray(0)).also { read(it) }.position

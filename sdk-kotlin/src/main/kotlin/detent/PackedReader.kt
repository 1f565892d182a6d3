package detent

/** Gives a [PackedCodec] its fields: little-endian, with no gaps. An unsigned integer has the signed one's bits. */
class PackedReader internal constructor(private val bytes: ByteArray) {
    /** In bytes. It goes on past the end, where all are zero, so that it measures the codec. */
    internal var position = 0
        private set

    /** 1 byte. */
    fun readByte(): Byte = readInteger(Byte.SIZE_BYTES).toByte()

    /** 2 bytes. */
    fun readShort(): Short = readInteger(Short.SIZE_BYTES).toShort()

    /** 4 bytes. */
    fun readInt(): Int = readInteger(Int.SIZE_BYTES).toInt()

    /** 8 bytes. */
    fun readLong(): Long = readInteger(Long.SIZE_BYTES)

    /** 1 byte, which is true unless it is 0. */
    fun readBoolean(): Boolean = readByte().toInt() != 0

    /** 16 bytes: `hi`, and then `lo`. */
    fun readFix128(): Fix128 = Fix128(hi = readLong(), lo = readLong())

    /** 48 bytes: x, y and z. */
    fun readVec3(): Vec3 = Vec3(readFix128(), readFix128(), readFix128())

    /** 64 bytes: x, y, z and w. */
    fun readQuat(): Quat = Quat(readFix128(), readFix128(), readFix128(), readFix128())

    /** 8 bytes. */
    fun readBodyHandle(): BodyHandle = BodyHandle(readLong())

    /** 8 bytes. */
    fun readColliderHandle(): ColliderHandle = ColliderHandle(readLong())

    /** 8 bytes. */
    fun readJointHandle(): JointHandle = JointHandle(readLong())

    /** 8 bytes. */
    fun readFieldHandle(): FieldHandle = FieldHandle(readLong())

    /** 8 bytes. */
    fun readCharacterHandle(): CharacterHandle = CharacterHandle(readLong())

    /** 8 bytes. */
    fun readVehicleHandle(): VehicleHandle = VehicleHandle(readLong())

    /** 8 bytes. */
    fun readRagdollHandle(): RagdollHandle = RagdollHandle(readLong())

    /** 8 bytes. */
    fun readClipHandle(): ClipHandle = ClipHandle(readLong())

    private fun readInteger(size: Int): Long {
        var bits = 0L
        repeat(size) { index ->
            bits = bits or (bytes.getOrElse(position++) { 0 }.toUByte().toLong() shl index * Byte.SIZE_BITS)
        }
        return bits
    }
}

package detent

import java.io.ByteArrayOutputStream

/** Takes the fields of a [PackedCodec], in the forms that [PackedReader] reads. */
class PackedWriter internal constructor() {
    private val bytes = ByteArrayOutputStream()

    /** 1 byte. */
    fun writeByte(value: Byte): Unit = writeInteger(value.toLong(), Byte.SIZE_BYTES)

    /** 2 bytes. */
    fun writeShort(value: Short): Unit = writeInteger(value.toLong(), Short.SIZE_BYTES)

    /** 4 bytes. */
    fun writeInt(value: Int): Unit = writeInteger(value.toLong(), Int.SIZE_BYTES)

    /** 8 bytes. */
    fun writeLong(value: Long): Unit = writeInteger(value, Long.SIZE_BYTES)

    /** 1 byte: 0 or 1. */
    fun writeBoolean(value: Boolean): Unit = writeByte(if (value) 1 else 0)

    /** 16 bytes: `hi`, and then `lo`. */
    fun writeFix128(value: Fix128) {
        writeLong(value.hi)
        writeLong(value.lo)
    }

    /** 48 bytes: x, y and z. */
    fun writeVec3(value: Vec3): Unit = listOf(value.x, value.y, value.z).forEach { writeFix128(it) }

    /** 64 bytes: x, y, z and w. */
    fun writeQuat(value: Quat): Unit = listOf(value.x, value.y, value.z, value.w).forEach { writeFix128(it) }

    /** 8 bytes. */
    fun writeBodyHandle(value: BodyHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeColliderHandle(value: ColliderHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeJointHandle(value: JointHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeFieldHandle(value: FieldHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeCharacterHandle(value: CharacterHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeVehicleHandle(value: VehicleHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeRagdollHandle(value: RagdollHandle): Unit = writeLong(value.bits)

    /** 8 bytes. */
    fun writeClipHandle(value: ClipHandle): Unit = writeLong(value.bits)

    internal fun toByteArray(): ByteArray = bytes.toByteArray()

    private fun writeInteger(bits: Long, size: Int) {
        repeat(size) { index -> bytes.write((bits shr index * Byte.SIZE_BITS).toInt()) }
    }
}

package detent.tests

import detent.PackedCodec
import detent.PackedReader
import detent.PackedWriter

val SHORTS = codec(PackedReader::readShort, PackedWriter::writeShort)
val LONGS = codec(PackedReader::readLong, PackedWriter::writeLong)

fun <T> codec(readValue: PackedReader.() -> T, writeValue: PackedWriter.(T) -> Unit) = object : PackedCodec<T> {
    override fun read(reader: PackedReader) = reader.readValue()

    override fun write(writer: PackedWriter, value: T) = writer.writeValue(value)
}

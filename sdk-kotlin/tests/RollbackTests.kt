package detent.tests

import detent.BodyDef
import detent.BodyHandle
import detent.BodyType
import detent.Call
import detent.CheckpointRing
import detent.Fix128
import detent.GeometryLibrary
import detent.PackedCodec
import detent.PackedReader
import detent.PackedWriter
import detent.Quat
import detent.Shape
import detent.Snapshot
import detent.Status
import detent.Triangle
import detent.Vec3
import detent.World
import detent.put
import java.nio.ByteBuffer

/** In C it would have padding after `isOver` and after `lives`, unless it were packed. */
private data class Score(
    val isOver: Boolean = false,
    val points: Int = 0,
    val lives: Short = 0,
    val time: Fix128 = Fix128.ZERO,
    val leader: BodyHandle = BodyHandle.NONE,
) {
    companion object : PackedCodec<Score> {
        override fun read(reader: PackedReader) =
            with(reader) { Score(readBoolean(), readInt(), readShort(), readFix128(), readBodyHandle()) }

        override fun write(writer: PackedWriter, value: Score) = with(writer) {
            writeBoolean(value.isOver)
            writeInt(value.points)
            writeShort(value.lives)
            writeFix128(value.time)
            writeBodyHandle(value.leader)
        }
    }
}

object RollbackTests {
    private val score = Score(true, -2, 0x0384, Fix128.HALF + 5, BodyHandle(7))
    private val vectors = codec(PackedReader::readVec3, PackedWriter::writeVec3)

    fun aValueHasTheBytesOfAPackedStruct() = World().use { world ->
        world.setGameData(Score, score)
        val fields = listOf("01", "feffffff", "8403", "0500000000000000", "0000000000000080", "0700000000000000")
        assertEquals(fields.joinToString(""), world.getGameData().joinToString("") { "%02x".format(it) })
        assertEquals(score, world.getGameData(Score))
    }

    fun vectorsAndRotationsHaveTheBytesOfC() = World().use { world ->
        val (vector, rotation) = Vec3(1, -2, 3) to Quat(Fix128.ONE, -Fix128.TWO, Fix128.PI, Fix128.HALF)
        val rotations = codec(PackedReader::readQuat, PackedWriter::writeQuat)
        world.setGameData(vectors, vector)
        Call.start().put(vector).send({ assertEquals(it, ByteBuffer.wrap(world.getGameData())) })
        assertEquals(vector, world.getGameData(vectors))
        world.setGameData(rotations, rotation)
        Call.start().put(rotation).send({ assertEquals(it, ByteBuffer.wrap(world.getGameData())) })
        assertEquals(rotation, world.getGameData(rotations))
    }

    fun anotherSizeIsRefusedAndChangesNothing() = World().use { world ->
        val uneven = codec({ if (readBoolean()) readByte() else 0 }, { writeShort(it.toShort()) })
        world.setGameData(Score, score)
        assertRefused(Status.INVALID_VALUE, "holds 31 bytes, but the codec reads 8") { world.getGameData(LONGS) }
        assertRefused(Status.INVALID_VALUE, "holds 31 bytes, but the codec reads 48") { world.getGameData(vectors) }
        assertRefused(Status.INVALID_VALUE, "writes 2 bytes, but reads 1") { world.setGameData(uneven, 1) }
        assertEquals(score, world.getGameData(Score))
        world.setGameData(byteArrayOf(1))
        assertRefused(Status.INVALID_VALUE, "holds 1 bytes, but the codec reads 2") { world.getGameData(uneven) }
    }

    fun gameDataRewindsThroughARing() = World().use { world ->
        val (body, ring) = world.createBody() to CheckpointRing(3)
        assertEquals(listOf(Score(), Score()), listOf(world.getGameData(Score), body.getGameData(Score)))
        repeat(5) { points ->
            world.setGameData(Score, Score(points = points, leader = body.handle))
            body.setGameData(LONGS, -points.toLong())
            ring.save(world)
            world.step()
        }
        assertEquals(listOf(2L, 3L, 4L), ring.getTicks())
        ring.restore(world, 2)
        assertEquals(Score(points = 2, leader = body.handle), world.getGameData(Score))
        assertEquals(-2L, body.getGameData(LONGS))
        ring.forgetBefore(3)
        check(3 in ring && 2 !in ring)
    }

    fun aSnapshotWithoutGeometryLoadsWithALibrary() = World().use { world ->
        val mesh = Shape.createMesh(listOf(Vec3.ZERO, Vec3.UNIT_Z, Vec3.UNIT_X), listOf(Triangle(0, 1, 2)))
        world.createBody(BodyDef(BodyType.STATIC)).createCollider(mesh)
        val (snapshot, other) = world.saveSnapshotWithoutGeometry() to World()
        assertEquals(listOf(mesh.meshHash), Snapshot.getOmittedGeometry(snapshot))
        assertRefused(Status.MISSING_GEOMETRY, "${mesh.meshHash}") { other.loadSnapshot(snapshot) }
        other.loadSnapshotWithGeometry(snapshot, GeometryLibrary().apply { insert(mesh) })
        assertEquals(world.checksum, other.checksum)
    }
}

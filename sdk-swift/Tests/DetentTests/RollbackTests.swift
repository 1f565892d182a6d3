import Detent
import XCTest

/// In memory it has padding after `isOver` and after `lives`.
private struct Score: Equatable {
    var isOver = false
    var points: Int32 = 0
    var lives: UInt16 = 0
    var time: Fix128 = 0
    var leader = BodyHandle()
}

extension Score: Packable {
    init(unpacking reader: inout PackedReader) throws {
        try self.init(
            isOver: reader.read(), points: reader.read(), lives: reader.read(), time: reader.read(),
            leader: reader.read())
    }

    func pack(into writer: inout PackedWriter) {
        writer.write(isOver)
        writer.write(points)
        writer.write(lives)
        writer.write(time)
        writer.write(leader)
    }
}

/// It has no one size: it reads a second byte after any but 0, and always writes two.
private struct Uneven: Packable {
    init() {}

    init(unpacking reader: inout PackedReader) throws {
        if try reader.read() { _ = try reader.read(UInt8.self) }
    }

    func pack(into writer: inout PackedWriter) {
        writer.write(UInt16.max)
    }
}

final class RollbackTests: XCTestCase {
    private let score = Score(isOver: true, points: -2, lives: 0x0384, time: 5 + .half, leader: BodyHandle(bits: 7))

    func testAValueHasTheBytesOfAPackedStruct() throws {
        let world = try World()
        try world.setGameData(score)
        let fields: [[UInt8]] = [
            [1], [0xfe, 0xff, 0xff, 0xff], [0x84, 3], [5, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0x80],
            [7, 0, 0, 0, 0, 0, 0, 0],
        ]
        XCTAssertEqual(try world.gameData(), fields.flatMap { $0 })
        XCTAssertEqual(try world.gameData(as: Score.self), score)
    }

    func testVectorsAndRotationsHaveTheBytesOfC() throws {
        let (world, vector) = (try World(), Vec3(1, -2, .pi))
        try world.setGameData(vector)
        XCTAssertEqual(try world.gameData(), withUnsafeBytes(of: vector, Array.init))
        XCTAssertEqual(try world.gameData(as: Vec3.self), vector)
        let rotation = Quat(x: 1, y: -2, z: .pi, w: .half)
        try world.setGameData(rotation)
        XCTAssertEqual(try world.gameData(), withUnsafeBytes(of: rotation, Array.init))
        XCTAssertEqual(try world.gameData(as: Quat.self), rotation)
    }

    func testAnotherSizeIsRefusedAndChangesNothing() throws {
        let world = try World()
        try world.setGameData(score)
        assertRefused(try world.gameData(as: Int32.self), .invalidValue, mentioning: "31 bytes, but Int32 reads 4")
        assertRefused(try world.gameData(as: Vec3.self), .invalidValue, mentioning: "31 bytes, but Vec3 reads 48")
        assertRefused(try world.setGameData(Uneven()), .invalidValue, mentioning: "writes 2 bytes, but reads 1")
        XCTAssertEqual(try world.gameData(as: Score.self), score)
        try world.setGameData(true)
        assertRefused(try world.gameData(as: Uneven.self), .invalidValue, mentioning: "1 bytes, but Uneven reads 2")
    }

    func testGameDataRewindsThroughARing() throws {
        let (world, ring) = (try World(), try CheckpointRing(capacity: 3))
        let body = try world.createBody()
        XCTAssertEqual(try world.gameData(as: Score.self), Score())
        XCTAssertEqual(try body.gameData(as: Score.self), Score())
        for points: Int32 in 0..<5 {
            try world.setGameData(Score(points: points, leader: body.handle))
            try body.setGameData(-points)
            try ring.save(world)
            try world.step()
        }
        XCTAssertEqual(try ring.ticks(), [2, 3, 4])
        try ring.restore(world, to: 2)
        XCTAssertEqual(try world.gameData(as: Score.self), Score(points: 2, leader: body.handle))
        XCTAssertEqual(try body.gameData(as: Int32.self), -2)
        try ring.forget(before: 3)
        assertRefused(try ring.restore(world, to: 2), .notFound)
    }

    func testASnapshotWithoutGeometryLoadsWithALibrary() throws {
        let (world, other, library) = (try World(), try World(), GeometryLibrary())
        let mesh = try Shape.mesh(vertices: [Vec3.zero, .unitZ, .unitX], triangles: [Triangle(a: 0, b: 1, c: 2)])
        try world.createBody(BodyDef(bodyType: .static)).createCollider(mesh)
        let snapshot = try world.saveSnapshotWithoutGeometry()
        XCTAssertEqual(try Snapshot.omittedGeometry(in: snapshot), [try mesh.meshHash])
        assertRefused(try other.loadSnapshot(snapshot), .missingGeometry, mentioning: "\(try mesh.meshHash)")
        try library.insert(mesh)
        XCTAssertEqual(try world.saveSnapshot(without: library, attachments: Attachments()), snapshot)
        try other.loadSnapshot(snapshot, geometry: library)
        XCTAssertEqual(try other.checksum, try world.checksum)
    }
}

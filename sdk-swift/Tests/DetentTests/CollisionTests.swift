import Detent
import XCTest

/// A ball of 2 kg and radius 0.5, whose centre is 2 m above a floor.
private struct Scene {
    let world: World
    let ground: Body
    let ball: Body
    let floor: Collider
    let sphere: Collider

    init() throws {
        world = try World(settings: Settings(gravity: Vec3(0, -10, 0)))
        ground = try world.createBody(BodyDef(bodyType: .static))
        ball = try world.createBody(BodyDef(position: Vec3(0, 2, 0), mass: 2))
        floor = try ground.createCollider(.plane(normal: .unitY))
        sphere = try ball.createCollider(.sphere(radius: .half), def: ColliderDef(layers: 2, material: 3))
    }

    func events(ticks: Int) throws -> [Event] {
        try (0..<ticks).flatMap { _ in
            try world.step()
            return try world.events()
        }
    }
}

private func assertNear(_ actual: Fix128?, _ expected: Double, within tolerance: Double = 0.01, line: UInt = #line) {
    XCTAssertEqual(actual.map { Double($0) } ?? .infinity, expected, accuracy: tolerance, line: line)
}

private func down(x: Fix128, z: Fix128 = 0) -> Ray {
    Ray(origin: Vec3(x, 10, z), direction: Vec3(0, -1, 0))
}

final class CollisionTests: XCTestCase {
    func testShapesAreBuiltFromArrays() throws {
        let corners = [Vec3.zero, Vec3(0, 0, 3), Vec3(2, 0, 0), Vec3(0, 4, 0)]
        let hull = try Shape.hull(points: corners + corners)
        assertNear(try hull.volume, 4)
        XCTAssertEqual(try hull.faceSizes(), [3, 3, 3, 3])

        let world = try World()
        let ground = try world.createBody(BodyDef(bodyType: .static))
        let mesh = try Shape.mesh(vertices: corners[..<3], triangles: [Triangle(a: 0, b: 1, c: 2)], materials: [7])
        let collider = try ground.createCollider(mesh.scaled(by: Vec3(-5, 1, 1)))
        XCTAssertEqual(try world.castRay(down(x: -4, z: 1))?.material, 7)

        let heights = [Fix128](repeating: 1, count: 6)
        try collider.setShape(
            .heightField(columns: 3, rows: 2, heights: heights, spacingX: 2, spacingZ: 2, holes: [1, 0], materials: [])
        )
        XCTAssertEqual(try collider.copyShape().holes(), [1, 0])
        XCTAssertNil(try world.castRay(down(x: -1)))
        assertNear(try world.castRay(down(x: 1))?.distance, 9)
    }

    func testABallPassesATriggerLandsAndSleeps() throws {
        let scene = try Scene()
        let gate = ColliderDef(position: Vec3(0, 5 / 4, 0), sensor: true)
        let trigger = try scene.ground.createCollider(.sphere(radius: 1 / 10), def: gate)
        let events = try scene.events(ticks: 120)
        XCTAssertEqual(events.map(\.eventType), [.triggerEnter, .triggerExit, .contactBegin, .sleep])
        XCTAssertEqual(events.first?.colliderA, trigger.handle)
        assertNear(events.first { $0.eventType == .contactBegin }?.closingSpeed, 30.0.squareRoot(), within: 0.3)
        XCTAssertEqual(try scene.ball.contacts().map(\.colliderB), [scene.floor.handle])
        assertNear(try scene.ball.contactForce.y, 20, within: 0.2)
        assertNear(try scene.sphere.readContactSensor().force.y, 20, within: 0.2)
        XCTAssertTrue(try scene.ball.isSleeping)
        try scene.ball.wake()
        XCTAssertEqual(try scene.events(ticks: 1).map(\.eventType), [.wake])
    }

    func testAMaskOrAnIgnoredPairEndsAContact() throws {
        let (masked, ignored) = (try Scene(), try Scene())
        for scene in [masked, ignored] { try scene.world.step(ticks: 45) }
        try masked.floor.setDef(ColliderDef(mask: 1))
        try ignored.ball.setIgnoring(ignored.ground, to: true)
        XCTAssertTrue(try ignored.ground.isIgnoring(ignored.ball))
        for scene in [masked, ignored] { XCTAssertEqual(try scene.events(ticks: 1).map(\.eventType), [.contactEnd]) }
    }

    func testASplitStepShowsAMaterialAndDropsAContact() throws {
        let scene = try Scene()
        let ice = Material(frictionCombine: .min, friction: 1 / 8, staticFriction: 1 / 4)
        try scene.world.setMaterial(3, to: ice)
        XCTAssertEqual(try scene.world.material(3), ice)
        try scene.world.step(ticks: 45)
        XCTAssertEqual(try scene.world.beginStep().phase, .contacts)
        var contact = try XCTUnwrap(scene.world.stepContacts().first)
        assertNear(contact.friction, 0.125)
        contact.enabled = false
        try scene.world.setStepContacts([contact])
        try scene.world.step()
        assertNear(try scene.ball.velocity.y, -10.0 / 60)
    }

    func testAFieldActsOnItsBodiesAlone() throws {
        let world = try World(settings: Settings(gravity: .zero))
        let balls = try world.addBalls(count: 2)
        let field = try world.createField(for: [balls[0]], def: FieldDef(vector: Vec3(0, 3, 0)))
        XCTAssertEqual(try field.bodies(), [balls[0]])
        try world.step(ticks: 60)
        assertNear(try balls[0].velocity.y, 3)
        XCTAssertEqual(try balls[1].velocity, .zero)
    }

    func testQueriesFindTheBallAndTheFloor() throws {
        let scene = try Scene()
        let (world, ball, probe) = (scene.world, scene.ball, try Shape.sphere(radius: 1))
        let short = Ray(from: Vec3(0, 10, 0), to: Vec3(0, 3, 0))
        XCTAssertEqual(try world.castRay(down(x: 0))?.body, ball.handle)
        XCTAssertNil(try world.castRay(short))
        assertNear(try world.castRay(down(x: 0), filter: QueryFilter(mask: 1))?.distance, 10)

        var hits: [Hit] = []
        try world.castRays([short] + [Ray](repeating: down(x: 0), count: 40), into: &hits)
        XCTAssertEqual(hits.filter(\.isHit).count, 40)
        assertNear(hits.last?.distance, 7.5)
        assertNear(try world.castShape(probe, rotation: .identity, along: down(x: 0))?.distance, 6.5)

        let low = Pose(position: Vec3(0, 3 / 4, 0), rotation: .identity)
        XCTAssertEqual(try world.overlapShape(probe, at: low).count, 2)
        XCTAssertEqual(try world.overlapShape(probe, at: low, ignoring: [ball]).map(\.body), [scene.ground.handle])
        assertNear(try world.closestPoint(to: Vec3(0, 5, 0), within: 3)?.distance, 2.5)
        assertNear(try scene.sphere.closestPoints(to: scene.floor).distance, 1.5)

        // Its rows look 30 degrees down, and level.
        let scan = try ball.scanLidar(Lidar(rows: 2, minElevation: -Fix128.pi / 6))
        XCTAssertEqual(scan.map(\.isHit), [true, false])
        assertNear(scan.first?.distance, 4)
    }

    func testAnEffectIsPredictedAndThenConfirmed() throws {
        let scene = try Scene()
        let (session, tick) = (try Session(world: scene.world, playerPeers: [0]), Tick())
        try session.setEffectEventTypes([])
        let shout = GameEvent(eventType: 7, body: scene.ball.handle)
        var effects: [Effect] = []
        for _ in 0..<60 {
            try session.update(seconds: 1 / 60)
            while try session.nextTick(for: scene.world, into: tick) {
                if try tick.number == 5 { try tick.emit(shout, data: [4, 2]) }
                try scene.world.step()
            }
            effects += try session.effects()
        }
        XCTAssertEqual(effects.map(\.status), [.predicted, .confirmed])
        let effect = try XCTUnwrap(effects.last)
        XCTAssertEqual([effect.id, effect.tick, UInt64(effect.gameEventType)], [1, 5, 7])
        XCTAssertEqual(effect.bodyA, scene.ball.handle)
        XCTAssertEqual(effect.data.prefix(Int(effect.dataSize)), [4, 2])
    }
}

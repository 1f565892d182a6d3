import Detent
import XCTest

final class SessionTests: XCTestCase {
    func testPacketsCarriedByHand() throws {
        try assertAgreement(carrying: carryByHand)
    }

    func testASimulatedLink() throws {
        let link = try SimulatedLink(conditions: LinkConditions(latency: 0.06, jitter: 0.01, loss: 0.1, seed: 1))
        let peers = try assertAgreement { peers in
            try link.update(seconds: frameTime)
            for peer in peers {
                try link.send(from: peer.session)
                try link.receive(into: peer.session)
            }
        }
        XCTAssertGreaterThan(try peers[0].session.statistics.rollbacks, 0)
        XCTAssertEqual(try peers[0].session.player(1).ping, 0.15, accuracy: 0.1)
    }

    func testUdpOnLoopback() throws {
        let transports = try [UdpTransport(address: "127.0.0.1:0"), UdpTransport(address: "127.0.0.1:0")]
        try transports[0].setPeerAddress(peer: 1, to: transports[1].localAddress)
        try transports[1].setPeerAddress(peer: 0, to: transports[0].localAddress)
        try assertAgreement { peers in
            for (peer, transport) in zip(peers, transports) {
                try transport.send(from: peer.session)
                try transport.receive(into: peer.session)
            }
        }
    }

    func testARefusalHasAReasonAndAMessage() throws {
        let peers = try [Peer(0, gameHash: 0xabc), Peer(1, gameHash: 0xdef)]
        try play(peers, carrying: carryByHand) { try $0.state == .ended }
        XCTAssertEqual(try peers.map { try $0.session.endReason }, [.otherGame, .otherGame])
        let message = try peers[0].session.endMessage
        XCTAssert(message.contains("0xabc") && message.contains("0xdef"), message)
    }

    func testAnInputMustHaveItsSizeAndItsPlayer() throws {
        let peer = try Peer(0, playerPeers: [0])
        try play([peer]) { try $0.confirmedTick > 0 }
        assertRefused(try peer.session.setInput(player: 0, to: Int32(1)), .invalidValue, mentioning: "2, but has 4")
        assertRefused(try peer.tick.input(player: 0, as: Bool.self), .invalidValue, mentioning: "2 bytes, but Bool")
        assertRefused(try peer.tick.input(player: 1, as: Int16.self), .notFound, mentioning: "player 1")
    }

    func testAStandardInputReachesItsTick() throws {
        let (world, tick, input) = (try World(), Tick(), StandardInput(moveY: -1, buttons: 5))
        let session = try Session(world: world, playerPeers: [0], settings: SessionSettings(inputDelay: 0))
        try session.setStandardInput(player: 0, to: input)
        XCTAssertEqual(try session.update(seconds: 1.5 * frameTime), 1)
        XCTAssertTrue(try session.nextTick(for: world, into: tick))
        XCTAssertEqual(try tick.standardInput(player: 0), input)
    }

    func testTheSyncTestCatchesStateOutsideTheWorld() throws {
        let (sound, leaky) = (try Peer(0, playerPeers: [0], syncTest: 2), try Peer(0, playerPeers: [0], syncTest: 2))
        var calls: Int64 = 0
        for _ in 0..<10 {
            try sound.frame()
            try leaky.frame { world, tick in
                calls += 1
                try world.setGameData(calls)
                try simulate(world, tick)
            }
        }
        XCTAssertEqual([try sound.session.isDesynced, try leaky.session.isDesynced], [false, true])
        let repeated = try World()
        try repeated.loadSnapshot(leaky.session.saveRepeatedSnapshot())
        XCTAssertEqual(try repeated.checksum, try leaky.session.describeDesync().otherChecksum)
    }

    func testARecordingVerifiesAndSeeks() throws {
        let (peer, world, tick) = (try Peer(0, playerPeers: [0]), try World(), Tick())
        try peer.session.startRecordingInMemory()
        try play([peer]) { try $0.confirmedTick >= 30 }
        try peer.session.stopRecording()
        let replay = try Replay(bytes: peer.session.recording())
        func assertReaches(_ number: UInt64) throws {
            while try replay.nextTick(for: world, into: tick) { try simulate(world, tick) }
            XCTAssertEqual(try world.checksum, try peer.session.checksum(at: number))
        }
        try replay.seek(world, to: replay.info.firstTick)
        try replay.play(to: replay.info.lastTick)
        try assertReaches(peer.session.confirmedTick)
        try replay.seek(world, to: 12)
        try assertReaches(12)
        XCTAssertEqual(try replay.drawPoses(in: world).map(\.userData), [0, 1])

        try replay.play(to: 13)
        XCTAssertTrue(try replay.nextTick(for: world, into: tick))
        try world.step()
        assertRefused(try replay.nextTick(for: world, into: tick), .desync, mentioning: "13")
        assertRefused(try Replay(path: "absent.replay"), .ioError, mentioning: "absent.replay")
    }

    func testDrawPosesLieBetweenTheLastTwoTicks() throws {
        let peer = try Peer(0, playerPeers: [0])
        try play([peer]) { try $0.confirmedTick >= 10 }
        try peer.session.update(seconds: frameTime / 2)
        let (balls, poses) = (try peer.world.bodies(), try peer.session.drawPoses(in: peer.world))
        XCTAssertEqual(poses.map(\.body), balls.map(\.handle))
        XCTAssertEqual([poses[1].positionX, poses[1].rotationW], [2, 1])
        let state = try balls[1].state
        let halfway = Double(state.position.y) - Double(state.velocity.y) * frameTime / 2
        XCTAssertEqual(poses[1].positionY, halfway, accuracy: 0.002)
    }

    @discardableResult
    private func assertAgreement(carrying carry: ([Peer]) throws -> Void) throws -> [Peer] {
        let peers = try [Peer(0), Peer(1)]
        try play(peers, carrying: carry) { try $0.confirmedTick >= 40 }
        XCTAssertEqual(try peers[0].session.checksum(at: 40), try peers[1].session.checksum(at: 40))
        XCTAssertGreaterThan(try peers[0].world.gameData(as: Int64.self), 0)
        return peers
    }

    private func play(
        _ peers: [Peer], carrying carry: ([Peer]) throws -> Void = { _ in }, until isDone: (Session) throws -> Bool
    ) throws {
        for _ in 0..<Int(patience / frameTime) {
            for peer in peers { try peer.frame() }
            try carry(peers)
            if try peers.map(\.session).allSatisfy(isDone) { return }
        }
        XCTFail("the match never got there")
    }

    private func carryByHand(_ peers: [Peer]) throws {
        let packet = Packet()
        for sender in peers {
            while try sender.session.pollPacket(into: packet) {
                try peers[Int(packet.peer)].session.pushPacket(from: sender.number, bytes: packet.bytes())
            }
        }
    }
}

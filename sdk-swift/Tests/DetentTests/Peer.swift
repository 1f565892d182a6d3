import Detent

/// In seconds.
let frameTime = 1.0 / 60

/// In seconds of a session's clock. That runs as fast as it can, while a datagram takes real time.
let patience = 600.0

/// One machine of a game for two, in which each player's input pushes a ball and adds to a total.
struct Peer {
    let world: World
    let session: Session
    let tick = Tick()
    let number: UInt32

    init(_ number: UInt32, playerPeers: [UInt32] = [0, 1], gameHash: UInt64 = 0, syncTest: UInt32 = 0) throws {
        self.number = number
        world = try World()
        _ = try world.addBalls(count: 2)
        var settings = SessionSettings(localPeer: number, inputSize: 2, syncTest: syncTest, gameHash: gameHash)
        (settings.connectTimeout, settings.disconnectTimeout) = (patience, patience)
        session = try Session(world: world, playerPeers: playerPeers, settings: settings)
    }

    /// The input keeps changing, so that the other peer guesses wrong.
    func frame(simulating step: (World, Tick) throws -> Void = simulate) throws {
        try session.setInput(player: number, to: Int16(world.tick % 7) + Int16(number))
        try session.update(seconds: frameTime)
        while try session.nextTick(for: world, into: tick) {
            try step(world, tick)
        }
    }
}

func simulate(_ world: World, _ tick: Tick) throws {
    for (player, ball) in zip(UInt32(0)..., try world.bodies()) where try tick.isPresent(player: player) {
        let push = Int64(try tick.input(player: player, as: Int16.self))
        try ball.applyImpulse(Vec3(0, 0, Fix128(push)))
        try world.setGameData(world.gameData(as: Int64.self) + push)
    }
    try world.step()
}

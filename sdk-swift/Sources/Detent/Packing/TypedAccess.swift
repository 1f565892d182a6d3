extension World {
    /// The game's own bytes as a value. No bytes read as zeros, and any other size than the type's is refused.
    public func gameData<Value: Packable>(as _: Value.Type) throws -> Value {
        try Value.unpacked(from: gameData(), named: "gameData")
    }

    /// Replaces the game's own bytes with those of a value.
    public func setGameData(_ value: some Packable) throws {
        try setGameData(bytes: value.packed(named: "gameData"))
    }
}

extension Body {
    /// The game's own bytes as a value. No bytes read as zeros, and any other size than the type's is refused.
    public func gameData<Value: Packable>(as _: Value.Type) throws -> Value {
        try Value.unpacked(from: gameData(), named: "gameData")
    }

    /// Replaces the game's own bytes with those of a value.
    public func setGameData(_ value: some Packable) throws {
        try setGameData(bytes: value.packed(named: "gameData"))
    }
}

extension Session {
    /// Sets a local player's input to the bytes of a value, of which there must be `inputSize`.
    public func setInput(player: UInt32, to input: some Packable) throws {
        try setInput(player: player, bytes: input.packed(named: "input"))
    }

    /// The world's game data at the confirmed tick as a value of its size, or all zeros if there is none.
    public func confirmedGameData<Value: Packable>(as _: Value.Type) throws -> Value {
        try Value.unpacked(from: confirmedGameData(), named: "gameData")
    }
}

extension Tick {
    /// The input of a player who is present, as a value of its size. For any other it throws `Status.notFound`.
    public func input<Value: Packable>(player: UInt32, as _: Value.Type) throws -> Value {
        try Value.unpacked(from: input(player: player), named: "input")
    }
}

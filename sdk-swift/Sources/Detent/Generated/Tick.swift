// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A tick to simulate: apply its inputs to the world, and step that once. Create one, and have
/// `Session.nextTick(for:into:)` or `Replay.nextTick(for:into:)` fill it again and again.
///
/// Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is for
/// sounds and effects.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Tick: Sendable {
    let raw: DetentTick

    /// Takes ownership of a handle.
    init(raw: DetentTick) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a tick.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_tick_destroy(raw)
    }

    /// Creates a tick without players, to be filled.
    public convenience init() {
        var out = DetentTick()
        let result = detent_tick_create(&out)
        Native.require(result)
        self.init(raw: out)
    }

    /// Whether the tick exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_tick_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// The world's tick before the step.
    public var number: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_tick_get_number(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Whether this tick has been simulated before, and is repeated after a rollback.
    public var isRepeat: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_tick_is_repeat(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not
    /// simulated again, so watch `Session.confirmedTick` for that.
    public var isConfirmed: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_tick_is_confirmed(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// How many players the match has room for.
    public var playerCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_tick_get_player_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Whether a player is in the game at this tick, and so has an input.
    public func isPresent(player: UInt32) throws -> Bool {
        var out = DetentBool()
        let result = detent_tick_is_present(self.raw, player, &out)
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// Whether a player's input, and whether the player is present at all, is a guess.
    public func isGuessed(player: UInt32) throws -> Bool {
        var out = DetentBool()
        let result = detent_tick_is_guessed(self.raw, player, &out)
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// The input of a player who is present. For any other it fails with `Status.notFound`.
    public func input(player: UInt32) throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getInput(player: player, into: &out)
        return out
    }

    /// The input of a player who is present. For any other it fails with `Status.notFound`.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getInput(player: UInt32, into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_tick_get_input(self.raw, player, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The input of a player who is present, in a game that uses `StandardInput`.
    public func standardInput(player: UInt32) throws -> StandardInput {
        var out = DetentStandardInput()
        let result = detent_tick_get_standard_input(self.raw, player, &out)
        try Native.check(result, keeping: self)
        return StandardInput(raw: out)
    }

    /// Adds an event of the game's own to the effects, with at most `maxEventDataSize` bytes of data. Call it in every
    /// simulation of the tick, repeats too, before the step or after it. It never reaches the world.
    ///
    /// Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
    public func emit(_ gameEvent: GameEvent, data: some Collection<UInt8> = [UInt8]()) throws {
        var gameEvent = gameEvent.raw
        let result = Native.lend(data, as: UInt8.self) { data in
            detent_tick_emit(self.raw, &gameEvent, data.baseAddress, data.count)
        }
        try Native.check(result, keeping: self)
    }
}

extension Tick: Hashable {
    /// Whether both are the same object.
    public static func == (left: Tick, right: Tick) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

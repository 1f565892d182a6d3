// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a replay holds.
public struct ReplayInfo: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentReplayInfo

    @inlinable
    init(raw: DetentReplayInfo) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        firstTick: UInt64,
        lastTick: UInt64,
        gameHash: UInt64,
        semanticsID: UInt32,
        playerCount: UInt32,
        inputSize: UInt32,
        isComplete: Bool,
        isPlayable: Bool
    ) {
        self.raw = DetentReplayInfo()
        self.firstTick = firstTick
        self.lastTick = lastTick
        self.gameHash = gameHash
        self.semanticsID = semanticsID
        self.playerCount = playerCount
        self.inputSize = inputSize
        self.isComplete = isComplete
        self.isPlayable = isPlayable
    }

    /// The world's tick at its start.
    @inlinable public var firstTick: UInt64 {
        get { self.raw.first_tick }
        set { self.raw.first_tick = newValue }
    }

    /// The world's tick at its end.
    @inlinable public var lastTick: UInt64 {
        get { self.raw.last_tick }
        set { self.raw.last_tick = newValue }
    }

    /// The game's own hash, which tells whether its code can play the replay.
    @inlinable public var gameHash: UInt64 {
        get { self.raw.game_hash }
        set { self.raw.game_hash = newValue }
    }

    /// That of the build that recorded it.
    @inlinable public var semanticsID: UInt32 {
        get { self.raw.semantics_id }
        set { self.raw.semantics_id = newValue }
    }

    /// How many players the match has room for.
    @inlinable public var playerCount: UInt32 {
        get { self.raw.player_count }
        set { self.raw.player_count = newValue }
    }

    /// The size of an input, in bytes.
    @inlinable public var inputSize: UInt32 {
        get { self.raw.input_size }
        set { self.raw.input_size = newValue }
    }

    /// Whether its recording was finished, and not cut off.
    @inlinable public var isComplete: Bool {
        get { self.raw.is_complete != 0 }
        set { self.raw.is_complete = newValue ? 1 : 0 }
    }

    /// Whether this build can play and verify it. If not, `Replay.play(to:)` says why, and its snapshots still load.
    @inlinable public var isPlayable: Bool {
        get { self.raw.is_playable != 0 }
        set { self.raw.is_playable = newValue ? 1 : 0 }
    }
}

extension ReplayInfo: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ReplayInfo, right: ReplayInfo) -> Bool {
        left.firstTick == right.firstTick
            && left.lastTick == right.lastTick
            && left.gameHash == right.gameHash
            && left.semanticsID == right.semanticsID
            && left.playerCount == right.playerCount
            && left.inputSize == right.inputSize
            && left.isComplete == right.isComplete
            && left.isPlayable == right.isPlayable
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.firstTick)
        hasher.combine(self.lastTick)
        hasher.combine(self.gameHash)
        hasher.combine(self.semanticsID)
        hasher.combine(self.playerCount)
        hasher.combine(self.inputSize)
        hasher.combine(self.isComplete)
        hasher.combine(self.isPlayable)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "firstTick": self.firstTick,
            "lastTick": self.lastTick,
            "gameHash": self.gameHash,
            "semanticsID": self.semanticsID,
            "playerCount": self.playerCount,
            "inputSize": self.inputSize,
            "isComplete": self.isComplete,
            "isPlayable": self.isPlayable,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

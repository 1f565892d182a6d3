// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A stretch of ticks for which a player was in the game.
public struct Stint: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentStint

    @inlinable
    init(raw: DetentStint) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(firstTick: UInt64, endTick: UInt64, player: UInt32) {
        self.raw = DetentStint()
        self.firstTick = firstTick
        self.endTick = endTick
        self.player = player
    }

    /// The first tick with an input of theirs.
    @inlinable public var firstTick: UInt64 {
        get { self.raw.first_tick }
        set { self.raw.first_tick = newValue }
    }

    /// The tick after the last with one.
    @inlinable public var endTick: UInt64 {
        get { self.raw.end_tick }
        set { self.raw.end_tick = newValue }
    }

    /// The player.
    @inlinable public var player: UInt32 {
        get { self.raw.player }
        set { self.raw.player = newValue }
    }
}

extension Stint: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Stint, right: Stint) -> Bool {
        left.firstTick == right.firstTick
            && left.endTick == right.endTick
            && left.player == right.player
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.firstTick)
        hasher.combine(self.endTick)
        hasher.combine(self.player)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "firstTick": self.firstTick,
            "endTick": self.endTick,
            "player": self.player,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

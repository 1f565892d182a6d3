// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A player, as this peer sees them.
public struct PlayerInfo: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentPlayerInfo

    @inlinable
    init(raw: DetentPlayerInfo) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(peer: UInt32, state: PlayerState, ping: Double, ticksAhead: Double, knownUntil: UInt64, isLocal: Bool) {
        self.raw = DetentPlayerInfo()
        self.peer = peer
        self.state = state
        self.ping = ping
        self.ticksAhead = ticksAhead
        self.knownUntil = knownUntil
        self.isLocal = isLocal
    }

    /// The peer that they play on.
    @inlinable public var peer: UInt32 {
        get { self.raw.peer }
        set { self.raw.peer = newValue }
    }

    /// Whether they are in the match.
    @inlinable public var state: PlayerState {
        get { PlayerState(rawValue: self.raw.state) }
        set { self.raw.state = newValue.rawValue }
    }

    /// The smoothed time to their peer and back, in s, or 0 if no packet has made that trip.
    @inlinable public var ping: Double {
        get { self.raw.ping }
        set { self.raw.ping = newValue }
    }

    /// How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0.
    @inlinable public var ticksAhead: Double {
        get { self.raw.ticks_ahead }
        set { self.raw.ticks_ahead = newValue }
    }

    /// Their inputs are known for the ticks before this one, and guessed from it on.
    @inlinable public var knownUntil: UInt64 {
        get { self.raw.known_until }
        set { self.raw.known_until = newValue }
    }

    /// Whether they play on this peer.
    @inlinable public var isLocal: Bool {
        get { self.raw.is_local != 0 }
        set { self.raw.is_local = newValue ? 1 : 0 }
    }
}

extension PlayerInfo: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: PlayerInfo, right: PlayerInfo) -> Bool {
        left.peer == right.peer
            && left.state == right.state
            && left.ping == right.ping
            && left.ticksAhead == right.ticksAhead
            && left.knownUntil == right.knownUntil
            && left.isLocal == right.isLocal
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.peer)
        hasher.combine(self.state)
        hasher.combine(self.ping)
        hasher.combine(self.ticksAhead)
        hasher.combine(self.knownUntil)
        hasher.combine(self.isLocal)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "peer": self.peer,
            "state": self.state,
            "ping": self.ping,
            "ticksAhead": self.ticksAhead,
            "knownUntil": self.knownUntil,
            "isLocal": self.isLocal,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

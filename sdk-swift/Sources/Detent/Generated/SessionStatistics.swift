// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a session has done so far.
public struct SessionStatistics: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentSessionStatistics

    @inlinable
    init(raw: DetentSessionStatistics) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        packetsSent: UInt64,
        bytesSent: UInt64,
        packetsReceived: UInt64,
        malformedPackets: UInt64,
        oversizedPackets: UInt64,
        foreignPackets: UInt64,
        stalePackets: UInt64,
        refusals: UInt64,
        rollbacks: UInt64,
        repeatedTicks: UInt64,
        waits: UInt64
    ) {
        self.raw = DetentSessionStatistics()
        self.packetsSent = packetsSent
        self.bytesSent = bytesSent
        self.packetsReceived = packetsReceived
        self.malformedPackets = malformedPackets
        self.oversizedPackets = oversizedPackets
        self.foreignPackets = foreignPackets
        self.stalePackets = stalePackets
        self.refusals = refusals
        self.rollbacks = rollbacks
        self.repeatedTicks = repeatedTicks
        self.waits = waits
    }

    /// Packets that it gave the game to send.
    @inlinable public var packetsSent: UInt64 {
        get { self.raw.packets_sent }
        set { self.raw.packets_sent = newValue }
    }

    /// Their bytes.
    @inlinable public var bytesSent: UInt64 {
        get { self.raw.bytes_sent }
        set { self.raw.bytes_sent = newValue }
    }

    /// Packets that it was given, sound or not.
    @inlinable public var packetsReceived: UInt64 {
        get { self.raw.packets_received }
        set { self.raw.packets_received = newValue }
    }

    /// Of those, the ones that were damaged or made no sense.
    @inlinable public var malformedPackets: UInt64 {
        get { self.raw.malformed_packets }
        set { self.raw.malformed_packets = newValue }
    }

    /// The ones larger than 1,200 bytes.
    @inlinable public var oversizedPackets: UInt64 {
        get { self.raw.oversized_packets }
        set { self.raw.oversized_packets = newValue }
    }

    /// The ones of another program, protocol version or match, for another peer, or not from the peer that they name.
    @inlinable public var foreignPackets: UInt64 {
        get { self.raw.foreign_packets }
        set { self.raw.foreign_packets = newValue }
    }

    /// The ones from or for a session that is not in the match. A few are normal when a peer comes or goes.
    @inlinable public var stalePackets: UInt64 {
        get { self.raw.stale_packets }
        set { self.raw.stale_packets = newValue }
    }

    /// The greetings that it refused, from peers that disagree with it.
    @inlinable public var refusals: UInt64 {
        get { self.raw.refusals }
        set { self.raw.refusals = newValue }
    }

    /// How often a guess was wrong.
    @inlinable public var rollbacks: UInt64 {
        get { self.raw.rollbacks }
        set { self.raw.rollbacks = newValue }
    }

    /// The ticks that those simulated again.
    @inlinable public var repeatedTicks: UInt64 {
        get { self.raw.repeated_ticks }
        set { self.raw.repeated_ticks = newValue }
    }

    /// The updates in which it had to wait for inputs.
    @inlinable public var waits: UInt64 {
        get { self.raw.waits }
        set { self.raw.waits = newValue }
    }
}

extension SessionStatistics: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: SessionStatistics, right: SessionStatistics) -> Bool {
        left.packetsSent == right.packetsSent
            && left.bytesSent == right.bytesSent
            && left.packetsReceived == right.packetsReceived
            && left.malformedPackets == right.malformedPackets
            && left.oversizedPackets == right.oversizedPackets
            && left.foreignPackets == right.foreignPackets
            && left.stalePackets == right.stalePackets
            && left.refusals == right.refusals
            && left.rollbacks == right.rollbacks
            && left.repeatedTicks == right.repeatedTicks
            && left.waits == right.waits
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.packetsSent)
        hasher.combine(self.bytesSent)
        hasher.combine(self.packetsReceived)
        hasher.combine(self.malformedPackets)
        hasher.combine(self.oversizedPackets)
        hasher.combine(self.foreignPackets)
        hasher.combine(self.stalePackets)
        hasher.combine(self.refusals)
        hasher.combine(self.rollbacks)
        hasher.combine(self.repeatedTicks)
        hasher.combine(self.waits)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "packetsSent": self.packetsSent,
            "bytesSent": self.bytesSent,
            "packetsReceived": self.packetsReceived,
            "malformedPackets": self.malformedPackets,
            "oversizedPackets": self.oversizedPackets,
            "foreignPackets": self.foreignPackets,
            "stalePackets": self.stalePackets,
            "refusals": self.refusals,
            "rollbacks": self.rollbacks,
            "repeatedTicks": self.repeatedTicks,
            "waits": self.waits,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

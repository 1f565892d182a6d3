// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Names bytes for the game to send to a peer. Create one, and have `Session.pollPacket(into:)` fill it again and
/// again. The bytes may be lost, repeated or reordered on the way. Authentication and encryption are the transport's
/// job.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Packet: Sendable {
    let raw: DetentPacket

    /// Takes ownership of a handle.
    init(raw: DetentPacket) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a packet.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_packet_destroy(raw)
    }

    /// Creates an empty packet, to be filled.
    public convenience init() {
        var out = DetentPacket()
        let result = detent_packet_create(&out)
        Native.require(result)
        self.init(raw: out)
    }

    /// Whether the packet exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_packet_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// The peer to send a packet to.
    public var peer: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_packet_get_peer(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// A packet's bytes: at most 1,200.
    public func bytes() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getBytes(into: &out)
        return out
    }

    /// A packet's bytes: at most 1,200.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBytes(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_packet_get_bytes(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }
}

extension Packet: Hashable {
    /// Whether both are the same object.
    public static func == (left: Packet, right: Packet) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse NATs.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class UdpTransport: Sendable {
    let raw: DetentUdpTransport

    /// Takes ownership of a handle.
    init(raw: DetentUdpTransport) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Closes the socket, and destroys the transport.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_udp_transport_destroy(raw)
    }

    /// Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.
    public convenience init(address: String) throws {
        try Library.checkABIVersion()
        try Native.refuseNul(in: address, named: "address")
        var out = DetentUdpTransport()
        let result = detent_udp_transport_create(address, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Whether the transport exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_udp_transport_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// The address that a transport listens at.
    public var localAddress: String {
        get throws {
            var out = Native.textBuffer()
            let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
                detent_udp_transport_get_local_address(self.raw, out, outCapacity, outCount)
            }
            try Native.check(result, keeping: self)
            return Native.string(from: out)
        }
    }

    /// Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
    ///
    /// A peer without an address, such as a spectator, is answered wherever it connects from.
    public func setPeerAddress(peer: UInt32, to address: String) throws {
        try Native.refuseNul(in: address, named: "address")
        let result = detent_udp_transport_set_peer_address(self.raw, peer, address)
        try Native.check(result, keeping: self)
    }

    /// Makes what a transport sends suffer a bad link too, for testing.
    public func setConditions(_ conditions: LinkConditions) throws {
        var conditions = conditions.raw
        let result = detent_udp_transport_set_conditions(self.raw, &conditions)
        try Native.check(result, keeping: self)
    }

    /// Gives a session the packets that have come. It never blocks.
    public func receive(into session: Session) throws {
        let result = detent_udp_transport_receive(self.raw, session.raw)
        try Native.check(result, keeping: (self, session))
    }

    /// Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
    public func send(from session: Session) throws {
        let result = detent_udp_transport_send(self.raw, session.raw)
        try Native.check(result, keeping: (self, session))
    }

    /// Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone
    /// denies the game its network.
    public var lastSendError: String {
        get throws {
            var out = Native.textBuffer()
            let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
                detent_udp_transport_get_last_send_error(self.raw, out, outCapacity, outCount)
            }
            try Native.check(result, keeping: self)
            return Native.string(from: out)
        }
    }
}

extension UdpTransport: Hashable {
    /// Whether both are the same object.
    public static func == (left: UdpTransport, right: UdpTransport) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

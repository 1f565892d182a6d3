// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it can
/// compute, and the same way each time.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class SimulatedLink: Sendable {
    let raw: DetentSimulatedLink

    /// Takes ownership of a handle.
    init(raw: DetentSimulatedLink) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a link.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_simulated_link_destroy(raw)
    }

    /// Creates a link between any peers.
    public convenience init(conditions: LinkConditions = .default) throws {
        try Library.checkABIVersion()
        var conditions = conditions.raw
        var out = DetentSimulatedLink()
        let result = detent_simulated_link_create(&conditions, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Whether the link exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_simulated_link_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Changes how a link treats packets from now on.
    public func setConditions(_ conditions: LinkConditions) throws {
        var conditions = conditions.raw
        let result = detent_simulated_link_set_conditions(self.raw, &conditions)
        try Native.check(result, keeping: self)
    }

    /// Loses all that a peer sends or is sent, for some seconds from now.
    public func stall(peer: UInt32, seconds: Double) throws {
        let result = detent_simulated_link_stall(self.raw, peer, seconds)
        try Native.check(result, keeping: self)
    }

    /// Lets some seconds pass. Call it once a frame, however many sessions there are.
    public func update(seconds: Double) throws {
        let result = detent_simulated_link_update(self.raw, seconds)
        try Native.check(result, keeping: self)
    }

    /// Gives a session the packets that have reached its peer.
    public func receive(into session: Session) throws {
        let result = detent_simulated_link_receive(self.raw, session.raw)
        try Native.check(result, keeping: (self, session))
    }

    /// Takes a session's packets, and puts them on their way.
    public func send(from session: Session) throws {
        let result = detent_simulated_link_send(self.raw, session.raw)
        try Native.check(result, keeping: (self, session))
    }
}

extension SimulatedLink: Hashable {
    /// Whether both are the same object.
    public static func == (left: SimulatedLink, right: SimulatedLink) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

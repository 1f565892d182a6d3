// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How far a session has come.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct SessionState: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// It is looking for the other peers.
    public static let connecting = SessionState(rawValue: 0)

    /// The match is under way, and this peer is downloading its state or catching up with it.
    public static let joining = SessionState(rawValue: 1)

    /// It is playing or spectating.
    public static let running = SessionState(rawValue: 2)

    /// It is over for this peer. To rejoin, create a new session.
    public static let ended = SessionState(rawValue: 3)
}

extension SessionState: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .connecting: "connecting"
        case .joining: "joining"
        case .running: "running"
        case .ended: "ended"
        default: "SessionState(rawValue: \(rawValue))"
        }
    }
}

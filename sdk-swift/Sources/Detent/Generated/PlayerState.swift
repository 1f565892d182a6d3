// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Whether a player is in the match, as far as this peer knows now. Tick code must ask `Tick.isPresent(player:)`.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct PlayerState: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// They have not joined yet.
    public static let absent = PlayerState(rawValue: 0)

    /// They are in the match.
    public static let playing = PlayerState(rawValue: 1)

    /// They are in the match, but have been silent for `interruptTimeout`.
    public static let interrupted = PlayerState(rawValue: 2)

    /// They left, and may come back.
    public static let left = PlayerState(rawValue: 3)

    /// They were silent for `disconnectTimeout`, and may come back.
    public static let timedOut = PlayerState(rawValue: 4)
}

extension PlayerState: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .absent: "absent"
        case .playing: "playing"
        case .interrupted: "interrupted"
        case .left: "left"
        case .timedOut: "timedOut"
        default: "PlayerState(rawValue: \(rawValue))"
        }
    }
}

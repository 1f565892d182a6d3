// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Why a session ended.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct EndReason: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// It has not.
    public static let notEnded = EndReason(rawValue: 0)

    /// This peer left.
    public static let left = EndReason(rawValue: 1)

    /// The match did not start, or was not found, within `connectTimeout`.
    public static let connectTimeout = EndReason(rawValue: 2)

    /// The match went on without this peer, which had been silent or behind for too long.
    public static let dropped = EndReason(rawValue: 3)

    /// Every player left, and this peer was only watching or joining.
    public static let deserted = EndReason(rawValue: 4)

    /// The snapshot that it downloaded was unsound.
    public static let invalidSnapshot = EndReason(rawValue: 5)

    /// Refused: another peer has another law id, that is, another semantics id or other settings of the world.
    public static let otherLaw = EndReason(rawValue: 6)

    /// Refused: another peer's world starts with another checksum.
    public static let otherWorld = EndReason(rawValue: 7)

    /// Refused: another peer's inputs have another size.
    public static let otherInputSize = EndReason(rawValue: 8)

    /// Refused: another peer has another `gameHash`.
    public static let otherGame = EndReason(rawValue: 9)

    /// Refused: another peer has other `player_peers`.
    public static let otherPlayers = EndReason(rawValue: 10)
}

extension EndReason: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .notEnded: "notEnded"
        case .left: "left"
        case .connectTimeout: "connectTimeout"
        case .dropped: "dropped"
        case .deserted: "deserted"
        case .invalidSnapshot: "invalidSnapshot"
        case .otherLaw: "otherLaw"
        case .otherWorld: "otherWorld"
        case .otherInputSize: "otherInputSize"
        case .otherGame: "otherGame"
        case .otherPlayers: "otherPlayers"
        default: "EndReason(rawValue: \(rawValue))"
        }
    }
}

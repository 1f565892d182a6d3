// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What is known of an effect.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct EffectStatus: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// It has been simulated for the first time, perhaps on a guess.
    public static let predicted = EffectStatus(rawValue: 0)

    /// It happened, on every peer.
    public static let confirmed = EffectStatus(rawValue: 1)

    /// It came of a wrong guess, and never happened.
    public static let cancelled = EffectStatus(rawValue: 2)
}

extension EffectStatus: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .predicted: "predicted"
        case .confirmed: "confirmed"
        case .cancelled: "cancelled"
        default: "EffectStatus(rawValue: \(rawValue))"
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Whose event an effect tells of.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct EffectSource: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The world's. The effect has the fields of a `Event`.
    public static let engine = EffectSource(rawValue: 0)

    /// One from `Tick.emit(_:data:)`. The effect has `gameEventType`, `bodyA`, `data` and `dataSize`.
    public static let game = EffectSource(rawValue: 1)
}

extension EffectSource: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .engine: "engine"
        case .game: "game"
        default: "EffectSource(rawValue: \(rawValue))"
        }
    }
}

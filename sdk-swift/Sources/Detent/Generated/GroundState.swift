// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What is under a character.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct GroundState: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Nothing.
    public static let airborne = GroundState(rawValue: 0)

    /// Ground that it can stand on.
    public static let grounded = GroundState(rawValue: 1)

    /// A slope that is too steep to stand on.
    public static let sliding = GroundState(rawValue: 2)
}

extension GroundState: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .airborne: "airborne"
        case .grounded: "grounded"
        case .sliding: "sliding"
        default: "GroundState(rawValue: \(rawValue))"
        }
    }
}

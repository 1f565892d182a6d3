// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The share of a force field's strength that is left at a distance `r`. None is left beyond its `radius`.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct Falloff: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// All of it.
    public static let constant = Falloff(rawValue: 0)

    /// `1 - r / radius`.
    public static let linear = Falloff(rawValue: 1)

    /// `(coreRadius / r)^2`, and all of it within the core.
    public static let inverseSquare = Falloff(rawValue: 2)
}

extension Falloff: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .constant: "constant"
        case .linear: "linear"
        case .inverseSquare: "inverseSquare"
        default: "Falloff(rawValue: \(rawValue))"
        }
    }
}

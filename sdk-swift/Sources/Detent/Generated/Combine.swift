// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a contact gets one value from two materials. If their rules differ, the later of this list is used.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct Combine: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The average for friction, and the larger for restitution. A collider without a material has this rule.
    public static let `default` = Combine(rawValue: 0)

    /// The mean of the two.
    public static let average = Combine(rawValue: 1)

    /// The smaller.
    public static let min = Combine(rawValue: 2)

    /// Their product.
    public static let multiply = Combine(rawValue: 3)

    /// The larger.
    public static let max = Combine(rawValue: 4)
}

extension Combine: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .default: "default"
        case .average: "average"
        case .min: "min"
        case .multiply: "multiply"
        case .max: "max"
        default: "Combine(rawValue: \(rawValue))"
        }
    }
}

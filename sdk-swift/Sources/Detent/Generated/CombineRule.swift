// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a contact gets one value from two materials. If their rules differ, the later of this list is used.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct CombineRule: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The average for friction, and the larger for restitution. A collider without a material has this rule.
    public static let `default` = CombineRule(rawValue: 0)

    /// The mean of the two.
    public static let average = CombineRule(rawValue: 1)

    /// The smaller.
    public static let min = CombineRule(rawValue: 2)

    /// Their product.
    public static let multiply = CombineRule(rawValue: 3)

    /// The larger.
    public static let max = CombineRule(rawValue: 4)
}

extension CombineRule: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .default: "default"
        case .average: "average"
        case .min: "min"
        case .multiply: "multiply"
        case .max: "max"
        default: "CombineRule(rawValue: \(rawValue))"
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Whether a force field moves light and heavy bodies alike.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct FieldMode: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// It does, as gravity does: a strength is in m/s^2, and an impulse in m/s.
    public static let acceleration = FieldMode(rawValue: 0)

    /// It moves heavy ones less: a strength is in N, and an impulse in N s.
    public static let force = FieldMode(rawValue: 1)
}

extension FieldMode: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .acceleration: "acceleration"
        case .force: "force"
        default: "FieldMode(rawValue: \(rawValue))"
        }
    }
}

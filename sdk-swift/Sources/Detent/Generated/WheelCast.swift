// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How wheels find the ground.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct WheelCast: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once.
    public static let ray = WheelCast(rawValue: 0)

    /// A ball of the wheel's radius, which rolls over gaps and kerbs.
    public static let sphere = WheelCast(rawValue: 1)
}

extension WheelCast: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .ray: "ray"
        case .sphere: "sphere"
        default: "WheelCast(rawValue: \(rawValue))"
        }
    }
}

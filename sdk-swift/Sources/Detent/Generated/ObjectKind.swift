// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What sort of thing an event or a query names. Later versions may add more.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct ObjectKind: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// A collider of a body.
    public static let collider = ObjectKind(rawValue: 0)
}

extension ObjectKind: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .collider: "collider"
        default: "ObjectKind(rawValue: \(rawValue))"
        }
    }
}

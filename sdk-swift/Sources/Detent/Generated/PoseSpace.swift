// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What the poses of a list of bones count from.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct PoseSpace: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Each is in its parent's frame, and the root's in the ragdoll's.
    public static let local = PoseSpace(rawValue: 0)

    /// Each is in the world.
    public static let world = PoseSpace(rawValue: 1)
}

extension PoseSpace: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .local: "local"
        case .world: "world"
        default: "PoseSpace(rawValue: \(rawValue))"
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a bone turns against its parent.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct BoneJointType: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Its axis stays within `swingY` and `swingZ`, and it twists about that from `minAngle` to `maxAngle`.
    public static let coneTwist = BoneJointType(rawValue: 0)

    /// It turns about its axis, from `minAngle` to `maxAngle`.
    public static let hinge = BoneJointType(rawValue: 1)

    /// It turns freely.
    public static let ball = BoneJointType(rawValue: 2)

    /// It does not turn.
    public static let fixed = BoneJointType(rawValue: 3)
}

extension BoneJointType: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .coneTwist: "coneTwist"
        case .hinge: "hinge"
        case .ball: "ball"
        case .fixed: "fixed"
        default: "BoneJointType(rawValue: \(rawValue))"
        }
    }
}

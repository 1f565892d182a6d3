// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The bones of `Skeleton.humanoid(height:mass:)`. Each one's number is its index.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct HumanoidBone: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The root.
    public static let pelvis = HumanoidBone(rawValue: 0)

    /// From the waist.
    public static let abdomen = HumanoidBone(rawValue: 1)

    /// From the lowest ribs.
    public static let chest = HumanoidBone(rawValue: 2)

    /// From the neck.
    public static let head = HumanoidBone(rawValue: 3)

    /// From the left shoulder.
    public static let leftUpperArm = HumanoidBone(rawValue: 4)

    /// From the left elbow, with the hand.
    public static let leftForearm = HumanoidBone(rawValue: 5)

    /// From the right shoulder.
    public static let rightUpperArm = HumanoidBone(rawValue: 6)

    /// From the right elbow, with the hand.
    public static let rightForearm = HumanoidBone(rawValue: 7)

    /// From the left hip.
    public static let leftThigh = HumanoidBone(rawValue: 8)

    /// From the left knee.
    public static let leftShin = HumanoidBone(rawValue: 9)

    /// From the left ankle.
    public static let leftFoot = HumanoidBone(rawValue: 10)

    /// From the right hip.
    public static let rightThigh = HumanoidBone(rawValue: 11)

    /// From the right knee.
    public static let rightShin = HumanoidBone(rawValue: 12)

    /// From the right ankle.
    public static let rightFoot = HumanoidBone(rawValue: 13)
}

extension HumanoidBone: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .pelvis: "pelvis"
        case .abdomen: "abdomen"
        case .chest: "chest"
        case .head: "head"
        case .leftUpperArm: "leftUpperArm"
        case .leftForearm: "leftForearm"
        case .rightUpperArm: "rightUpperArm"
        case .rightForearm: "rightForearm"
        case .leftThigh: "leftThigh"
        case .leftShin: "leftShin"
        case .leftFoot: "leftFoot"
        case .rightThigh: "rightThigh"
        case .rightShin: "rightShin"
        case .rightFoot: "rightFoot"
        default: "HumanoidBone(rawValue: \(rawValue))"
        }
    }
}

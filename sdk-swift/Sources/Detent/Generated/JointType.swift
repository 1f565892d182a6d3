// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a joint allows.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct JointType: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The anchors stay together, and the bodies turn freely about them. It takes a `rotationMotor`.
    public static let ball = JointType(rawValue: 0)

    /// The anchors stay together, and the bodies do not turn against each other.
    public static let fixed = JointType(rawValue: 1)

    /// The anchors and the axes stay together. It takes `limits` and a `motor` on its angle.
    public static let hinge = JointType(rawValue: 2)

    /// The second anchor moves along the first body's axis, and nothing turns. It takes `limits` and a `motor` on its
    /// travel.
    public static let slider = JointType(rawValue: 3)

    /// The anchors stay `length` apart. With `limits` it is a rope, and with a `motor` a winch or a ram; `length` then
    /// does not count.
    public static let distance = JointType(rawValue: 4)

    /// A `spring` pulls the anchors to `length` apart. It takes `limits` and a `motor` on the distance.
    public static let spring = JointType(rawValue: 5)

    /// A ball joint with `swingLimits` between the axes, `limits` on the twist about them, and a `rotationMotor`.
    public static let coneTwist = JointType(rawValue: 6)

    /// Each axis from `linearX` to `angularZ` is free, locked, limited or driven. It also takes `swingLimits` and a
    /// `rotationMotor`.
    public static let sixAxis = JointType(rawValue: 7)

    /// A rope from each anchor to its ground anchor. The first, plus `ratio` times the second, is at most `length`.
    public static let pulley = JointType(rawValue: 8)

    /// The second body turns about its axis `ratio` times as far as the first about its own. Each anchor is on its
    /// wheel's axle, and other joints hold the wheels.
    public static let gear = JointType(rawValue: 9)

    /// The second body moves `ratio` metres along its axis for each radian that the first turns about its own. Other
    /// joints hold both.
    public static let rackAndPinion = JointType(rawValue: 10)

    /// A `spring` pulls the second anchor to the first, which `Joint.setTarget(_:)` moves. The first body is usually
    /// static. It takes a `rotationMotor`.
    public static let mouse = JointType(rawValue: 11)
}

extension JointType: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .ball: "ball"
        case .fixed: "fixed"
        case .hinge: "hinge"
        case .slider: "slider"
        case .distance: "distance"
        case .spring: "spring"
        case .coneTwist: "coneTwist"
        case .sixAxis: "sixAxis"
        case .pulley: "pulley"
        case .gear: "gear"
        case .rackAndPinion: "rackAndPinion"
        case .mouse: "mouse"
        default: "JointType(rawValue: \(rawValue))"
        }
    }
}

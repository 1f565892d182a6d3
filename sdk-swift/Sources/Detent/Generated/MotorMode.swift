// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a motor aims at.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct MotorMode: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Nothing.
    public static let off = MotorMode(rawValue: 0)

    /// It gives a steady force or torque.
    public static let force = MotorMode(rawValue: 1)

    /// It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction.
    public static let velocity = MotorMode(rawValue: 2)

    /// It pulls toward a position or rotation with its spring, which damps toward its velocity.
    public static let position = MotorMode(rawValue: 3)
}

extension MotorMode: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .off: "off"
        case .force: "force"
        case .velocity: "velocity"
        case .position: "position"
        default: "MotorMode(rawValue: \(rawValue))"
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What kind of shape it is.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct ShapeType: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// A ball.
    public static let sphere = ShapeType(rawValue: 0)

    /// All points within a radius of a segment.
    public static let capsule = ShapeType(rawValue: 1)

    /// A box.
    public static let box = ShapeType(rawValue: 2)

    /// All the space behind a plane.
    public static let plane = ShapeType(rawValue: 3)

    /// Triangles.
    public static let mesh = ShapeType(rawValue: 4)

    /// The hull of two balls.
    public static let taperedCapsule = ShapeType(rawValue: 5)

    /// A cylinder.
    public static let cylinder = ShapeType(rawValue: 6)

    /// A cylinder whose ends differ.
    public static let taperedCylinder = ShapeType(rawValue: 7)

    /// A cone.
    public static let cone = ShapeType(rawValue: 8)

    /// A stretched ball.
    public static let ellipsoid = ShapeType(rawValue: 9)

    /// A ramp.
    public static let wedge = ShapeType(rawValue: 10)

    /// A ring with a hole.
    public static let torus = ShapeType(rawValue: 11)

    /// The convex hull of some points.
    public static let hull = ShapeType(rawValue: 12)

    /// A grid of heights.
    public static let heightField = ShapeType(rawValue: 13)
}

extension ShapeType: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .sphere: "sphere"
        case .capsule: "capsule"
        case .box: "box"
        case .plane: "plane"
        case .mesh: "mesh"
        case .taperedCapsule: "taperedCapsule"
        case .cylinder: "cylinder"
        case .taperedCylinder: "taperedCylinder"
        case .cone: "cone"
        case .ellipsoid: "ellipsoid"
        case .wedge: "wedge"
        case .torus: "torus"
        case .hull: "hull"
        case .heightField: "heightField"
        default: "ShapeType(rawValue: \(rawValue))"
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a force field does. Each type names the fields of `FieldDef` that it reads.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct FieldType: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The same push everywhere: `vector` and `mode`.
    public static let directional = FieldType(rawValue: 0)

    /// A pull towards its position: `strength`, `mode`, `falloff`, `radius` and `coreRadius`.
    public static let point = FieldType(rawValue: 1)

    /// A whirl about its Y axis, with distances from that axis: what a point reads, `pull` and `lift`.
    public static let vortex = FieldType(rawValue: 2)

    /// Resistance to motion, whatever a body's shape: `linearDrag`, `quadraticDrag`, `angularDrag` and `mode`.
    public static let drag = FieldType(rawValue: 3)

    /// Air, which pushes each collider by the area that it shows: `velocity`, `airDensity`, `dragCoefficient`, `gust`
    /// and `gustFrequency`.
    public static let wind = FieldType(rawValue: 4)

    /// A fluid below a plane that faces along its Y axis, which lifts each collider by the weight that it displaces:
    /// `surfaceHeight`, `fluidDensity`, `fluidLinearDrag`, `fluidAngularDrag` and `velocity`.
    public static let buoyancy = FieldType(rawValue: 5)

    /// One impulse away from its position, with what a point reads. The first step in which it is enabled applies it
    /// and removes the field.
    public static let explosion = FieldType(rawValue: 6)

    /// A magnet at its position, which pulls and turns each body as a point dipole at its centre of mass: `moment`,
    /// `bodyMoment`, `susceptibility` and `coreRadius`.
    public static let magneticDipole = FieldType(rawValue: 7)
}

extension FieldType: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .directional: "directional"
        case .point: "point"
        case .vortex: "vortex"
        case .drag: "drag"
        case .wind: "wind"
        case .buoyancy: "buoyancy"
        case .explosion: "explosion"
        case .magneticDipole: "magneticDipole"
        default: "FieldType(rawValue: \(rawValue))"
        }
    }
}

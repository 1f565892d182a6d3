// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Where a force field acts, around the origin of its own frame.
///
/// What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
/// collider's submerged part.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct FieldRegion: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The whole world.
    public static let everywhere = FieldRegion(rawValue: 0)

    /// A ball of `regionRadius`.
    public static let sphere = FieldRegion(rawValue: 1)

    /// A box of `regionHalfExtents`.
    public static let box = FieldRegion(rawValue: 2)

    /// A cylinder along Y, of `regionHalfHeight` and `regionRadius`.
    public static let cylinder = FieldRegion(rawValue: 3)
}

extension FieldRegion: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .everywhere: "everywhere"
        case .sphere: "sphere"
        case .box: "box"
        case .cylinder: "cylinder"
        default: "FieldRegion(rawValue: \(rawValue))"
        }
    }
}

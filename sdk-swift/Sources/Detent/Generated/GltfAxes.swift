// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art. Lengths
/// stay in metres.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct GltfAxes: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The file's own: right-handed, with Y up.
    public static let gltf = GltfAxes(rawValue: 0)

    /// X is mirrored.
    public static let unity = GltfAxes(rawValue: 1)

    /// Y and Z change places, so gravity is along -Z.
    public static let unreal = GltfAxes(rawValue: 2)
}

extension GltfAxes: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .gltf: "gltf"
        case .unity: "unity"
        case .unreal: "unreal"
        default: "GltfAxes(rawValue: \(rawValue))"
        }
    }
}

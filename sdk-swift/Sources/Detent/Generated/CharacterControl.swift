// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct CharacterControl: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Each step walks, jumps and drops it as its input says.
    public static let input = CharacterControl(rawValue: 0)

    /// The game moves it with `CharacterController.move(by:)`, and adds gravity itself.
    public static let manual = CharacterControl(rawValue: 1)
}

extension CharacterControl: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .input: "input"
        case .manual: "manual"
        default: "CharacterControl(rawValue: \(rawValue))"
        }
    }
}

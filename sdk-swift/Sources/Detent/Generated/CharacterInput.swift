// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a player holds down. It stays as it is until it is set again.
public struct CharacterInput: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentCharacterInput

    @inlinable
    init(raw: DetentCharacterInput) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        jump: Bool = CharacterInput.default.jump,
        crouch: Bool = CharacterInput.default.crouch,
        movement: Vec3 = CharacterInput.default.movement
    ) {
        self.raw = CharacterInput.default.raw
        self.jump = jump
        self.crouch = crouch
        self.movement = movement
    }

    /// Standing still, with no button held.
    public static let `default` = CharacterInput(
        raw: Native.defaults(from: detent_character_input_default, size: \.size)
    )

    /// The jump button. The character jumps once for each step in which this is on and was off in the step before.
    @inlinable public var jump: Bool {
        get { self.raw.jump != 0 }
        set { self.raw.jump = newValue ? 1 : 0 }
    }

    /// The crouch button. Once it is off, the character stands up as soon as there is room.
    @inlinable public var crouch: Bool {
        get { self.raw.crouch != 0 }
        set { self.raw.crouch = newValue ? 1 : 0 }
    }

    /// Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is ignored.
    @inlinable public var movement: Vec3 {
        get { Vec3(raw: self.raw.movement) }
        set { self.raw.movement = newValue.raw }
    }
}

extension CharacterInput: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: CharacterInput, right: CharacterInput) -> Bool {
        left.jump == right.jump
            && left.crouch == right.crouch
            && left.movement == right.movement
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.jump)
        hasher.combine(self.crouch)
        hasher.combine(self.movement)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "jump": self.jump,
            "crouch": self.crouch,
            "movement": self.movement,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

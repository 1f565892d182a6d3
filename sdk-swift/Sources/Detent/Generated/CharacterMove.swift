// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What happened in one `CharacterController.move(by:)`.
public struct CharacterMove: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentCharacterMove

    @inlinable
    init(raw: DetentCharacterMove) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(groundState: GroundState, hitWall: Bool, hitCeiling: Bool, displacement: Vec3) {
        self.raw = DetentCharacterMove()
        self.groundState = groundState
        self.hitWall = hitWall
        self.hitCeiling = hitCeiling
        self.displacement = displacement
    }

    /// What is under it now.
    @inlinable public var groundState: GroundState {
        get { GroundState(rawValue: self.raw.ground_state) }
        set { self.raw.ground_state = newValue.rawValue }
    }

    /// Whether a wall or a steep slope stopped it.
    @inlinable public var hitWall: Bool {
        get { self.raw.hit_wall != 0 }
        set { self.raw.hit_wall = newValue ? 1 : 0 }
    }

    /// Whether a ceiling stopped it.
    @inlinable public var hitCeiling: Bool {
        get { self.raw.hit_ceiling != 0 }
        set { self.raw.hit_ceiling = newValue ? 1 : 0 }
    }

    /// How far it really went, in m.
    @inlinable public var displacement: Vec3 {
        get { Vec3(raw: self.raw.displacement) }
        set { self.raw.displacement = newValue.raw }
    }
}

extension CharacterMove: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: CharacterMove, right: CharacterMove) -> Bool {
        left.groundState == right.groundState
            && left.hitWall == right.hitWall
            && left.hitCeiling == right.hitCeiling
            && left.displacement == right.displacement
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.groundState)
        hasher.combine(self.hitWall)
        hasher.combine(self.hitCeiling)
        hasher.combine(self.displacement)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "groundState": self.groundState,
            "hitWall": self.hitWall,
            "hitCeiling": self.hitCeiling,
            "displacement": self.displacement,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

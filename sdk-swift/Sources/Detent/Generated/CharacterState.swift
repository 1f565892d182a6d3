// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Where a character is, how it moves and what it stands on. While it is airborne, the ground's handles name nothing
/// and its numbers are zero.
public struct CharacterState: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentCharacterState

    @inlinable
    init(raw: DetentCharacterState) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        groundState: GroundState,
        groundPart: UInt32,
        groundMaterial: UInt32,
        crouching: Bool,
        jumped: Bool,
        hitWall: Bool,
        hitCeiling: Bool,
        crushed: Bool,
        position: Vec3,
        rotation: Quat,
        velocity: Vec3,
        groundBody: BodyHandle,
        groundCollider: ColliderHandle,
        groundPoint: Vec3,
        groundNormal: Vec3,
        groundVelocity: Vec3,
        groundTurn: Fix128
    ) {
        self.raw = DetentCharacterState()
        self.groundState = groundState
        self.groundPart = groundPart
        self.groundMaterial = groundMaterial
        self.crouching = crouching
        self.jumped = jumped
        self.hitWall = hitWall
        self.hitCeiling = hitCeiling
        self.crushed = crushed
        self.position = position
        self.rotation = rotation
        self.velocity = velocity
        self.groundBody = groundBody
        self.groundCollider = groundCollider
        self.groundPoint = groundPoint
        self.groundNormal = groundNormal
        self.groundVelocity = groundVelocity
        self.groundTurn = groundTurn
    }

    /// Whether it stands, slides or flies.
    @inlinable public var groundState: GroundState {
        get { GroundState(rawValue: self.raw.ground_state) }
        set { self.raw.ground_state = newValue.rawValue }
    }

    /// The triangle of `groundCollider`, if it has any.
    @inlinable public var groundPart: UInt32 {
        get { self.raw.ground_part }
        set { self.raw.ground_part = newValue }
    }

    /// The number of the ground's material.
    @inlinable public var groundMaterial: UInt32 {
        get { self.raw.ground_material }
        set { self.raw.ground_material = newValue }
    }

    /// Whether it crouches.
    @inlinable public var crouching: Bool {
        get { self.raw.crouching != 0 }
        set { self.raw.crouching = newValue ? 1 : 0 }
    }

    /// Whether it jumped in the last step.
    @inlinable public var jumped: Bool {
        get { self.raw.jumped != 0 }
        set { self.raw.jumped = newValue ? 1 : 0 }
    }

    /// Whether a wall or a steep slope has stopped it since the last step began.
    @inlinable public var hitWall: Bool {
        get { self.raw.hit_wall != 0 }
        set { self.raw.hit_wall = newValue ? 1 : 0 }
    }

    /// Whether a ceiling has stopped it since the last step began.
    @inlinable public var hitCeiling: Bool {
        get { self.raw.hit_ceiling != 0 }
        set { self.raw.hit_ceiling = newValue ? 1 : 0 }
    }

    /// Whether it overlaps something and has no room to get out, as between a lift and a ceiling.
    @inlinable public var crushed: Bool {
        get { self.raw.crushed != 0 }
        set { self.raw.crushed = newValue ? 1 : 0 }
    }

    /// Where its feet are, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// In m/s, with that of what carries it. It leaves out the rise and fall of the slopes and steps that it walks on.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// The body that it stands or slides on.
    @inlinable public var groundBody: BodyHandle {
        get { BodyHandle(raw: self.raw.ground_body) }
        set { self.raw.ground_body = newValue.raw }
    }

    /// The collider that it stands or slides on.
    @inlinable public var groundCollider: ColliderHandle {
        get { ColliderHandle(raw: self.raw.ground_collider) }
        set { self.raw.ground_collider = newValue.raw }
    }

    /// Where it touches the ground, in the world.
    @inlinable public var groundPoint: Vec3 {
        get { Vec3(raw: self.raw.ground_point) }
        set { self.raw.ground_point = newValue.raw }
    }

    /// A unit vector out of the ground. On the edge of a step it is that of the tread.
    @inlinable public var groundNormal: Vec3 {
        get { Vec3(raw: self.raw.ground_normal) }
        set { self.raw.ground_normal = newValue.raw }
    }

    /// How fast the ground carries it, in m/s. It is zero unless it is grounded.
    @inlinable public var groundVelocity: Vec3 {
        get { Vec3(raw: self.raw.ground_velocity) }
        set { self.raw.ground_velocity = newValue.raw }
    }

    /// How far the ground turned it about its way up in the last step, in rad. Add it to a camera's heading.
    @inlinable public var groundTurn: Fix128 {
        get { Fix128(raw: self.raw.ground_turn) }
        set { self.raw.ground_turn = newValue.raw }
    }
}

extension CharacterState: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: CharacterState, right: CharacterState) -> Bool {
        left.groundState == right.groundState
            && left.groundPart == right.groundPart
            && left.groundMaterial == right.groundMaterial
            && left.crouching == right.crouching
            && left.jumped == right.jumped
            && left.hitWall == right.hitWall
            && left.hitCeiling == right.hitCeiling
            && left.crushed == right.crushed
            && left.position == right.position
            && left.rotation == right.rotation
            && left.velocity == right.velocity
            && left.groundBody == right.groundBody
            && left.groundCollider == right.groundCollider
            && left.groundPoint == right.groundPoint
            && left.groundNormal == right.groundNormal
            && left.groundVelocity == right.groundVelocity
            && left.groundTurn == right.groundTurn
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.groundState)
        hasher.combine(self.groundPart)
        hasher.combine(self.groundMaterial)
        hasher.combine(self.crouching)
        hasher.combine(self.jumped)
        hasher.combine(self.hitWall)
        hasher.combine(self.hitCeiling)
        hasher.combine(self.crushed)
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.velocity)
        hasher.combine(self.groundBody)
        hasher.combine(self.groundCollider)
        hasher.combine(self.groundPoint)
        hasher.combine(self.groundNormal)
        hasher.combine(self.groundVelocity)
        hasher.combine(self.groundTurn)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "groundState": self.groundState,
            "groundPart": self.groundPart,
            "groundMaterial": self.groundMaterial,
            "crouching": self.crouching,
            "jumped": self.jumped,
            "hitWall": self.hitWall,
            "hitCeiling": self.hitCeiling,
            "crushed": self.crushed,
            "position": self.position,
            "rotation": self.rotation,
            "velocity": self.velocity,
            "groundBody": self.groundBody,
            "groundCollider": self.groundCollider,
            "groundPoint": self.groundPoint,
            "groundNormal": self.groundNormal,
            "groundVelocity": self.groundVelocity,
            "groundTurn": self.groundTurn,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

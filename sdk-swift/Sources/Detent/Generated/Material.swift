// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a surface rubs and bounces.
public struct Material: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentMaterial

    @inlinable
    init(raw: DetentMaterial) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        frictionCombine: CombineRule = Material.default.frictionCombine,
        friction: Fix128 = Material.default.friction,
        staticFriction: Fix128? = Material.default.staticFriction,
        restitution: Fix128 = Material.default.restitution,
        rollingResistance: Fix128 = Material.default.rollingResistance,
        frictionDirection: Vec3? = Material.default.frictionDirection,
        directionalFriction: Fix128 = Material.default.directionalFriction,
        surfaceVelocity: Vec3 = Material.default.surfaceVelocity,
        restitutionCombine: CombineRule = Material.default.restitutionCombine
    ) {
        self.raw = Material.default.raw
        self.frictionCombine = frictionCombine
        self.friction = friction
        self.staticFriction = staticFriction
        self.restitution = restitution
        self.rollingResistance = rollingResistance
        self.frictionDirection = frictionDirection
        self.directionalFriction = directionalFriction
        self.surfaceVelocity = surfaceVelocity
        self.restitutionCombine = restitutionCombine
    }

    /// A material with a friction of 0.6 that does not bounce.
    public static let `default` = Material(
        raw: Native.defaults(from: detent_material_default, size: \.size)
    )

    /// The rule for every kind of friction.
    @inlinable public var frictionCombine: CombineRule {
        get { CombineRule(rawValue: self.raw.friction_combine) }
        set { self.raw.friction_combine = newValue.rawValue }
    }

    /// Its coefficient of friction while it slides. 0.6 by default.
    @inlinable public var friction: Fix128 {
        get { Fix128(raw: self.raw.friction) }
        set { self.raw.friction = newValue.raw }
    }

    /// If it is set: its coefficient of friction while it sticks, if that is larger.
    @inlinable public var staticFriction: Fix128? {
        get { self.raw.has_static_friction == 0 ? nil : Fix128(raw: self.raw.static_friction) }
        set {
            self.raw.has_static_friction = newValue == nil ? 0 : 1
            if let newValue { self.raw.static_friction = newValue.raw }
        }
    }

    /// The share of an impact's speed that comes back, from 0 (the default) to 1.
    @inlinable public var restitution: Fix128 {
        get { Fix128(raw: self.raw.restitution) }
        set { self.raw.restitution = newValue.raw }
    }

    /// The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger.
    @inlinable public var rollingResistance: Fix128 {
        get { Fix128(raw: self.raw.rolling_resistance) }
        set { self.raw.rolling_resistance = newValue.raw }
    }

    /// If it is set: a direction in the collider's frame, of any length, along which it has `directionalFriction`.
    @inlinable public var frictionDirection: Vec3? {
        get { self.raw.has_friction_direction == 0 ? nil : Vec3(raw: self.raw.friction_direction) }
        set {
            self.raw.has_friction_direction = newValue == nil ? 0 : 1
            if let newValue { self.raw.friction_direction = newValue.raw }
        }
    }

    /// What takes the place of `friction` along `frictionDirection`.
    @inlinable public var directionalFriction: Fix128 {
        get { Fix128(raw: self.raw.directional_friction) }
        set { self.raw.directional_friction = newValue.raw }
    }

    /// How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame.
    @inlinable public var surfaceVelocity: Vec3 {
        get { Vec3(raw: self.raw.surface_velocity) }
        set { self.raw.surface_velocity = newValue.raw }
    }

    /// The rule for restitution.
    @inlinable public var restitutionCombine: CombineRule {
        get { CombineRule(rawValue: self.raw.restitution_combine) }
        set { self.raw.restitution_combine = newValue.rawValue }
    }
}

extension Material: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Material, right: Material) -> Bool {
        left.frictionCombine == right.frictionCombine
            && left.friction == right.friction
            && left.staticFriction == right.staticFriction
            && left.restitution == right.restitution
            && left.rollingResistance == right.rollingResistance
            && left.frictionDirection == right.frictionDirection
            && left.directionalFriction == right.directionalFriction
            && left.surfaceVelocity == right.surfaceVelocity
            && left.restitutionCombine == right.restitutionCombine
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.frictionCombine)
        hasher.combine(self.friction)
        hasher.combine(self.staticFriction)
        hasher.combine(self.restitution)
        hasher.combine(self.rollingResistance)
        hasher.combine(self.frictionDirection)
        hasher.combine(self.directionalFriction)
        hasher.combine(self.surfaceVelocity)
        hasher.combine(self.restitutionCombine)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "frictionCombine": self.frictionCombine,
            "friction": self.friction,
            "staticFriction": self.staticFriction as Any,
            "restitution": self.restitution,
            "rollingResistance": self.rollingResistance,
            "frictionDirection": self.frictionDirection as Any,
            "directionalFriction": self.directionalFriction,
            "surfaceVelocity": self.surfaceVelocity,
            "restitutionCombine": self.restitutionCombine,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

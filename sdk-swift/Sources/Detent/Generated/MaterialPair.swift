// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a contact between two particular materials has, in place of their combined values.
public struct MaterialPair: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentMaterialPair

    @inlinable
    init(raw: DetentMaterialPair) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        friction: Fix128 = MaterialPair.default.friction,
        staticFriction: Fix128? = MaterialPair.default.staticFriction,
        restitution: Fix128 = MaterialPair.default.restitution,
        rollingResistance: Fix128 = MaterialPair.default.rollingResistance
    ) {
        self.raw = MaterialPair.default.raw
        self.friction = friction
        self.staticFriction = staticFriction
        self.restitution = restitution
        self.rollingResistance = rollingResistance
    }

    /// A pair with a friction of 0.6 that does not bounce.
    public static let `default` = MaterialPair(
        raw: Native.defaults(from: detent_material_pair_default, size: \.size)
    )

    /// The coefficient of friction while they slide, in every direction. 0.6 by default.
    @inlinable public var friction: Fix128 {
        get { Fix128(raw: self.raw.friction) }
        set { self.raw.friction = newValue.raw }
    }

    /// If it is set: the coefficient of friction while they stick, if that is larger.
    @inlinable public var staticFriction: Fix128? {
        get { self.raw.has_static_friction == 0 ? nil : Fix128(raw: self.raw.static_friction) }
        set {
            self.raw.has_static_friction = newValue == nil ? 0 : 1
            if let newValue { self.raw.static_friction = newValue.raw }
        }
    }

    /// From 0, the default, to 1.
    @inlinable public var restitution: Fix128 {
        get { Fix128(raw: self.raw.restitution) }
        set { self.raw.restitution = newValue.raw }
    }

    /// As that of a `Material`.
    @inlinable public var rollingResistance: Fix128 {
        get { Fix128(raw: self.raw.rolling_resistance) }
        set { self.raw.rolling_resistance = newValue.raw }
    }
}

extension MaterialPair: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: MaterialPair, right: MaterialPair) -> Bool {
        left.friction == right.friction
            && left.staticFriction == right.staticFriction
            && left.restitution == right.restitution
            && left.rollingResistance == right.rollingResistance
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.friction)
        hasher.combine(self.staticFriction)
        hasher.combine(self.restitution)
        hasher.combine(self.rollingResistance)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "friction": self.friction,
            "staticFriction": self.staticFriction as Any,
            "restitution": self.restitution,
            "rollingResistance": self.rollingResistance,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

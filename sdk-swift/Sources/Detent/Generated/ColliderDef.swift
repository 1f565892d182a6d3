// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes all of a collider but its shape.
public struct ColliderDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentColliderDef

    @inlinable
    init(raw: DetentColliderDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        position: Vec3 = ColliderDef.default.position,
        rotation: Quat = ColliderDef.default.rotation,
        density: Fix128 = ColliderDef.default.density,
        friction: Fix128 = ColliderDef.default.friction,
        restitution: Fix128 = ColliderDef.default.restitution,
        userData: UInt64 = ColliderDef.default.userData,
        layers: UInt64 = ColliderDef.default.layers,
        mask: UInt64 = ColliderDef.default.mask,
        group: Int32 = ColliderDef.default.group,
        material: UInt32 = ColliderDef.default.material,
        sensor: Bool = ColliderDef.default.sensor,
        oneWay: Bool = ColliderDef.default.oneWay,
        persistEvents: Bool = ColliderDef.default.persistEvents,
        ignoresStatic: Bool = ColliderDef.default.ignoresStatic
    ) {
        self.raw = ColliderDef.default.raw
        self.position = position
        self.rotation = rotation
        self.density = density
        self.friction = friction
        self.restitution = restitution
        self.userData = userData
        self.layers = layers
        self.mask = mask
        self.group = group
        self.material = material
        self.sensor = sensor
        self.oneWay = oneWay
        self.persistEvents = persistEvents
        self.ignoresStatic = ignoresStatic
    }

    /// Describes a collider at its body's origin, as dense as water.
    public static let `default` = ColliderDef(
        raw: Native.defaults(from: detent_collider_def_default, size: \.size)
    )

    /// Where it is in its body's frame, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned in its body's frame. It is normalised, and kept to 2^-32.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// In kg/m^3. 1000 by default; 0 adds no mass.
    @inlinable public var density: Fix128 {
        get { Fix128(raw: self.raw.density) }
        set { self.raw.density = newValue.raw }
    }

    /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
    @inlinable public var friction: Fix128 {
        get { Fix128(raw: self.raw.friction) }
        set { self.raw.friction = newValue.raw }
    }

    /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
    @inlinable public var restitution: Fix128 {
        get { Fix128(raw: self.raw.restitution) }
        set { self.raw.restitution = newValue.raw }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }

    /// A bit for each layer that it is on. Only the lowest is set by default.
    @inlinable public var layers: UInt64 {
        get { self.raw.layers }
        set { self.raw.layers = newValue }
    }

    /// A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's
    /// mask.
    @inlinable public var mask: UInt64 {
        get { self.raw.mask }
        set { self.raw.mask = newValue }
    }

    /// Two colliders of one positive group always meet, and two of one negative group never do. 0 by default.
    @inlinable public var group: Int32 {
        get { self.raw.group }
        set { self.raw.group = newValue }
    }

    /// The number of its material, or 0, the default, for none. While `World.setMaterial(_:to:)` has defined that
    /// material, it takes the place of `friction` and `restitution`.
    @inlinable public var material: UInt32 {
        get { self.raw.material }
        set { self.raw.material = newValue }
    }

    /// Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it.
    @inlinable public var sensor: Bool {
        get { self.raw.sensor != 0 }
        set { self.raw.sensor = newValue ? 1 : 0 }
    }

    /// Whether it holds only what comes from the side of its Y axis, and lets all else through.
    @inlinable public var oneWay: Bool {
        get { self.raw.one_way != 0 }
        set { self.raw.one_way = newValue ? 1 : 0 }
    }

    /// Whether its contacts are reported in every step, and not only when they begin and end.
    @inlinable public var persistEvents: Bool {
        get { self.raw.persist_events != 0 }
        set { self.raw.persist_events = newValue ? 1 : 0 }
    }

    /// Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on.
    @inlinable public var ignoresStatic: Bool {
        get { self.raw.ignores_static != 0 }
        set { self.raw.ignores_static = newValue ? 1 : 0 }
    }
}

extension ColliderDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ColliderDef, right: ColliderDef) -> Bool {
        left.position == right.position
            && left.rotation == right.rotation
            && left.density == right.density
            && left.friction == right.friction
            && left.restitution == right.restitution
            && left.userData == right.userData
            && left.layers == right.layers
            && left.mask == right.mask
            && left.group == right.group
            && left.material == right.material
            && left.sensor == right.sensor
            && left.oneWay == right.oneWay
            && left.persistEvents == right.persistEvents
            && left.ignoresStatic == right.ignoresStatic
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.density)
        hasher.combine(self.friction)
        hasher.combine(self.restitution)
        hasher.combine(self.userData)
        hasher.combine(self.layers)
        hasher.combine(self.mask)
        hasher.combine(self.group)
        hasher.combine(self.material)
        hasher.combine(self.sensor)
        hasher.combine(self.oneWay)
        hasher.combine(self.persistEvents)
        hasher.combine(self.ignoresStatic)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "position": self.position,
            "rotation": self.rotation,
            "density": self.density,
            "friction": self.friction,
            "restitution": self.restitution,
            "userData": self.userData,
            "layers": self.layers,
            "mask": self.mask,
            "group": self.group,
            "material": self.material,
            "sensor": self.sensor,
            "oneWay": self.oneWay,
            "persistEvents": self.persistEvents,
            "ignoresStatic": self.ignoresStatic,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Where a shape that is in no world is, and how it steadily moves.
public struct ShapeMotion: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentShapeMotion

    @inlinable
    init(raw: DetentShapeMotion) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        position: Vec3 = ShapeMotion.default.position,
        rotation: Quat = ShapeMotion.default.rotation,
        velocity: Vec3 = ShapeMotion.default.velocity,
        angularVelocity: Vec3 = ShapeMotion.default.angularVelocity
    ) {
        self.raw = ShapeMotion.default.raw
        self.position = position
        self.rotation = rotation
        self.velocity = velocity
        self.angularVelocity = angularVelocity
    }

    /// Rest at the origin.
    public static let `default` = ShapeMotion(
        raw: Native.defaults(from: detent_shape_motion_default, size: \.size)
    )

    /// Where its origin is now, in m.
    @inlinable public var position: Vec3 {
        get { Vec3(raw: self.raw.position) }
        set { self.raw.position = newValue.raw }
    }

    /// How it is turned now.
    @inlinable public var rotation: Quat {
        get { Quat(raw: self.raw.rotation) }
        set { self.raw.rotation = newValue.raw }
    }

    /// That of its origin, in m/s.
    @inlinable public var velocity: Vec3 {
        get { Vec3(raw: self.raw.velocity) }
        set { self.raw.velocity = newValue.raw }
    }

    /// About its origin and the world's axes, in rad/s.
    @inlinable public var angularVelocity: Vec3 {
        get { Vec3(raw: self.raw.angular_velocity) }
        set { self.raw.angular_velocity = newValue.raw }
    }
}

extension ShapeMotion: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ShapeMotion, right: ShapeMotion) -> Bool {
        left.position == right.position
            && left.rotation == right.rotation
            && left.velocity == right.velocity
            && left.angularVelocity == right.angularVelocity
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.position)
        hasher.combine(self.rotation)
        hasher.combine(self.velocity)
        hasher.combine(self.angularVelocity)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "position": self.position,
            "rotation": self.rotation,
            "velocity": self.velocity,
            "angularVelocity": self.angularVelocity,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

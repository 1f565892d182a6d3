// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Where to draw a body. It is in floats, since it must never go back into the world.
public struct DrawPose: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentDrawPose

    @inlinable
    init(raw: DetentDrawPose) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        body: BodyHandle,
        userData: UInt64,
        positionX: Double,
        positionY: Double,
        positionZ: Double,
        rotationX: Double,
        rotationY: Double,
        rotationZ: Double,
        rotationW: Double
    ) {
        self.raw = DetentDrawPose()
        self.body = body
        self.userData = userData
        self.positionX = positionX
        self.positionY = positionY
        self.positionZ = positionZ
        self.rotationX = rotationX
        self.rotationY = rotationY
        self.rotationZ = rotationZ
        self.rotationW = rotationW
    }

    /// The body.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// Its `userData`. After a rollback a handle may name another body, so bind views through this.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }

    /// The x of its origin, in m.
    @inlinable public var positionX: Double {
        get { self.raw.position_x }
        set { self.raw.position_x = newValue }
    }

    /// The y of its origin, in m.
    @inlinable public var positionY: Double {
        get { self.raw.position_y }
        set { self.raw.position_y = newValue }
    }

    /// The z of its origin, in m.
    @inlinable public var positionZ: Double {
        get { self.raw.position_z }
        set { self.raw.position_z = newValue }
    }

    /// The x of its rotation, a unit quaternion.
    @inlinable public var rotationX: Double {
        get { self.raw.rotation_x }
        set { self.raw.rotation_x = newValue }
    }

    /// The y of its rotation, a unit quaternion.
    @inlinable public var rotationY: Double {
        get { self.raw.rotation_y }
        set { self.raw.rotation_y = newValue }
    }

    /// The z of its rotation, a unit quaternion.
    @inlinable public var rotationZ: Double {
        get { self.raw.rotation_z }
        set { self.raw.rotation_z = newValue }
    }

    /// The w of its rotation, a unit quaternion.
    @inlinable public var rotationW: Double {
        get { self.raw.rotation_w }
        set { self.raw.rotation_w = newValue }
    }
}

extension DrawPose: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: DrawPose, right: DrawPose) -> Bool {
        left.body == right.body
            && left.userData == right.userData
            && left.positionX == right.positionX
            && left.positionY == right.positionY
            && left.positionZ == right.positionZ
            && left.rotationX == right.rotationX
            && left.rotationY == right.rotationY
            && left.rotationZ == right.rotationZ
            && left.rotationW == right.rotationW
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.body)
        hasher.combine(self.userData)
        hasher.combine(self.positionX)
        hasher.combine(self.positionY)
        hasher.combine(self.positionZ)
        hasher.combine(self.rotationX)
        hasher.combine(self.rotationY)
        hasher.combine(self.rotationZ)
        hasher.combine(self.rotationW)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "body": self.body,
            "userData": self.userData,
            "positionX": self.positionX,
            "positionY": self.positionY,
            "positionZ": self.positionZ,
            "rotationX": self.rotationX,
            "rotationY": self.rotationY,
            "rotationZ": self.rotationZ,
            "rotationW": self.rotationW,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

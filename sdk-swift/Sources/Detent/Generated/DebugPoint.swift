// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A point of a debug drawing. It is in floats, since it must never go back into the world.
public struct DebugPoint: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentDebugPoint

    @inlinable
    init(raw: DetentDebugPoint) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        positionX: Double,
        positionY: Double,
        positionZ: Double,
        body: BodyHandle,
        color: UInt32,
        layer: DebugLayers
    ) {
        self.raw = DetentDebugPoint()
        self.positionX = positionX
        self.positionY = positionY
        self.positionZ = positionZ
        self.body = body
        self.color = color
        self.layer = layer
    }

    /// Its x, in m.
    @inlinable public var positionX: Double {
        get { self.raw.position_x }
        set { self.raw.position_x = newValue }
    }

    /// Its y, in m.
    @inlinable public var positionY: Double {
        get { self.raw.position_y }
        set { self.raw.position_y = newValue }
    }

    /// Its z, in m.
    @inlinable public var positionZ: Double {
        get { self.raw.position_z }
        set { self.raw.position_z = newValue }
    }

    /// The body that it belongs to. That of a force field's point names nothing.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }

    /// In sRGB, as 0xRRGGBBAA.
    @inlinable public var color: UInt32 {
        get { self.raw.color }
        set { self.raw.color = newValue }
    }

    /// The one layer that it is on.
    @inlinable public var layer: DebugLayers {
        get { DebugLayers(rawValue: self.raw.layer) }
        set { self.raw.layer = newValue.rawValue }
    }
}

extension DebugPoint: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: DebugPoint, right: DebugPoint) -> Bool {
        left.positionX == right.positionX
            && left.positionY == right.positionY
            && left.positionZ == right.positionZ
            && left.body == right.body
            && left.color == right.color
            && left.layer == right.layer
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.positionX)
        hasher.combine(self.positionY)
        hasher.combine(self.positionZ)
        hasher.combine(self.body)
        hasher.combine(self.color)
        hasher.combine(self.layer)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "positionX": self.positionX,
            "positionY": self.positionY,
            "positionZ": self.positionZ,
            "body": self.body,
            "color": self.color,
            "layer": self.layer,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

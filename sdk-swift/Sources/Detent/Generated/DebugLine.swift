// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A line of a debug drawing. It is in floats, since it must never go back into the world.
public struct DebugLine: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentDebugLine

    @inlinable
    init(raw: DetentDebugLine) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        startX: Double,
        startY: Double,
        startZ: Double,
        endX: Double,
        endY: Double,
        endZ: Double,
        body: BodyHandle,
        color: UInt32,
        layer: DebugLayers
    ) {
        self.raw = DetentDebugLine()
        self.startX = startX
        self.startY = startY
        self.startZ = startZ
        self.endX = endX
        self.endY = endY
        self.endZ = endZ
        self.body = body
        self.color = color
        self.layer = layer
    }

    /// The x of its start, in m.
    @inlinable public var startX: Double {
        get { self.raw.start_x }
        set { self.raw.start_x = newValue }
    }

    /// The y of its start, in m.
    @inlinable public var startY: Double {
        get { self.raw.start_y }
        set { self.raw.start_y = newValue }
    }

    /// The z of its start, in m.
    @inlinable public var startZ: Double {
        get { self.raw.start_z }
        set { self.raw.start_z = newValue }
    }

    /// The x of its end, in m.
    @inlinable public var endX: Double {
        get { self.raw.end_x }
        set { self.raw.end_x = newValue }
    }

    /// The y of its end, in m.
    @inlinable public var endY: Double {
        get { self.raw.end_y }
        set { self.raw.end_y = newValue }
    }

    /// The z of its end, in m.
    @inlinable public var endZ: Double {
        get { self.raw.end_z }
        set { self.raw.end_z = newValue }
    }

    /// The body that it belongs to. That of a force field's line names nothing.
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

extension DebugLine: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: DebugLine, right: DebugLine) -> Bool {
        left.startX == right.startX
            && left.startY == right.startY
            && left.startZ == right.startZ
            && left.endX == right.endX
            && left.endY == right.endY
            && left.endZ == right.endZ
            && left.body == right.body
            && left.color == right.color
            && left.layer == right.layer
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.startX)
        hasher.combine(self.startY)
        hasher.combine(self.startZ)
        hasher.combine(self.endX)
        hasher.combine(self.endY)
        hasher.combine(self.endZ)
        hasher.combine(self.body)
        hasher.combine(self.color)
        hasher.combine(self.layer)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "startX": self.startX,
            "startY": self.startY,
            "startZ": self.startZ,
            "endX": self.endX,
            "endY": self.endY,
            "endZ": self.endZ,
            "body": self.body,
            "color": self.color,
            "layer": self.layer,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

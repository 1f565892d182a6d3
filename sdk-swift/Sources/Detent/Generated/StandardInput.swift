// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Movement, aim and 16 buttons, which travel in 8 bytes. That rounds them, and every peer reads the same rounded
/// values, so it is safe to fill from floats.
public struct StandardInput: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentStandardInput

    @inlinable
    init(raw: DetentStandardInput) {
        self.raw = raw
    }

    /// Takes 0 for each field that is left out.
    @inlinable
    public init(moveX: Fix128 = 0, moveY: Fix128 = 0, yaw: Fix128 = 0, pitch: Fix128 = 0, buttons: UInt64 = 0) {
        self.raw = DetentStandardInput()
        self.moveX = moveX
        self.moveY = moveY
        self.yaw = yaw
        self.pitch = pitch
        self.buttons = buttons
    }

    /// To the right, clamped to -1 to 1, in steps of 1/127.
    @inlinable public var moveX: Fix128 {
        get { Fix128(raw: self.raw.move_x) }
        set { self.raw.move_x = newValue.raw }
    }

    /// Forward, likewise.
    @inlinable public var moveY: Fix128 {
        get { Fix128(raw: self.raw.move_y) }
        set { self.raw.move_y = newValue.raw }
    }

    /// The aim's turn about Y from -Z, in radians, wrapped to -pi to pi, in steps of about 0.0001.
    @inlinable public var yaw: Fix128 {
        get { Fix128(raw: self.raw.yaw) }
        set { self.raw.yaw = newValue.raw }
    }

    /// The aim's rise from level, in radians, clamped to -pi/2 to pi/2.
    @inlinable public var pitch: Fix128 {
        get { Fix128(raw: self.raw.pitch) }
        set { self.raw.pitch = newValue.raw }
    }

    /// A bit for each button that is down. Only the low 16 may be set.
    @inlinable public var buttons: UInt64 {
        get { self.raw.buttons }
        set { self.raw.buttons = newValue }
    }

    /// The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.
    public func aim() -> Vec3 {
        var input = self.raw
        var out = DetentVec3()
        let result = detent_standard_input_aim(&input, &out)
        Native.require(result)
        return Vec3(raw: out)
    }
}

extension StandardInput: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: StandardInput, right: StandardInput) -> Bool {
        left.moveX == right.moveX
            && left.moveY == right.moveY
            && left.yaw == right.yaw
            && left.pitch == right.pitch
            && left.buttons == right.buttons
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.moveX)
        hasher.combine(self.moveY)
        hasher.combine(self.yaw)
        hasher.combine(self.pitch)
        hasher.combine(self.buttons)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "moveX": self.moveX,
            "moveY": self.moveY,
            "yaw": self.yaw,
            "pitch": self.pitch,
            "buttons": self.buttons,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Two wheels that share an anti-roll bar and a differential.
public struct AxleDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentAxleDef

    @inlinable
    init(raw: DetentAxleDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        wheelA: UInt32 = AxleDef.default.wheelA,
        wheelB: UInt32 = AxleDef.default.wheelB,
        antiRoll: Fix128 = AxleDef.default.antiRoll,
        drive: Fix128 = AxleDef.default.drive,
        limitedSlip: Fix128 = AxleDef.default.limitedSlip
    ) {
        self.raw = AxleDef.default.raw
        self.wheelA = wheelA
        self.wheelB = wheelB
        self.antiRoll = antiRoll
        self.drive = drive
        self.limitedSlip = limitedSlip
    }

    /// Describes an axle between the first two wheels, with no bar and no drive.
    public static let `default` = AxleDef(
        raw: Native.defaults(from: detent_axle_def_default, size: \.size)
    )

    /// The index of one of them. 0 by default.
    @inlinable public var wheelA: UInt32 {
        get { self.raw.wheel_a }
        set { self.raw.wheel_a = newValue }
    }

    /// That of the other. 1 by default. To drive a single wheel, name it twice.
    @inlinable public var wheelB: UInt32 {
        get { self.raw.wheel_b }
        set { self.raw.wheel_b = newValue }
    }

    /// The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default.
    @inlinable public var antiRoll: Fix128 {
        get { Fix128(raw: self.raw.anti_roll) }
        set { self.raw.anti_roll = newValue.raw }
    }

    /// Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1.
    @inlinable public var drive: Fix128 {
        get { Fix128(raw: self.raw.drive) }
        set { self.raw.drive = newValue.raw }
    }

    /// The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1.
    @inlinable public var limitedSlip: Fix128 {
        get { Fix128(raw: self.raw.limited_slip) }
        set { self.raw.limited_slip = newValue.raw }
    }
}

extension AxleDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: AxleDef, right: AxleDef) -> Bool {
        left.wheelA == right.wheelA
            && left.wheelB == right.wheelB
            && left.antiRoll == right.antiRoll
            && left.drive == right.drive
            && left.limitedSlip == right.limitedSlip
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.wheelA)
        hasher.combine(self.wheelB)
        hasher.combine(self.antiRoll)
        hasher.combine(self.drive)
        hasher.combine(self.limitedSlip)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "wheelA": self.wheelA,
            "wheelB": self.wheelB,
            "antiRoll": self.antiRoll,
            "drive": self.drive,
            "limitedSlip": self.limitedSlip,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

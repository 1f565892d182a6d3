// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What the driver does. It holds until it is set again. All is 0 by default.
public struct VehicleInput: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentVehicleInput

    @inlinable
    init(raw: DetentVehicleInput) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        throttle: Fix128 = VehicleInput.default.throttle,
        brake: Fix128 = VehicleInput.default.brake,
        steering: Fix128 = VehicleInput.default.steering,
        handbrake: Fix128 = VehicleInput.default.handbrake
    ) {
        self.raw = VehicleInput.default.raw
        self.throttle = throttle
        self.brake = brake
        self.steering = steering
        self.handbrake = handbrake
    }

    /// No pedal, and the steering straight.
    public static let `default` = VehicleInput(
        raw: Native.defaults(from: detent_vehicle_input_default, size: \.size)
    )

    /// From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
    /// changes between forward and reverse. With manual gears only its size counts.
    @inlinable public var throttle: Fix128 {
        get { Fix128(raw: self.raw.throttle) }
        set { self.raw.throttle = newValue.raw }
    }

    /// From 0 to 1.
    @inlinable public var brake: Fix128 {
        get { Fix128(raw: self.raw.brake) }
        set { self.raw.brake = newValue.raw }
    }

    /// From -1, full left, to 1, full right.
    @inlinable public var steering: Fix128 {
        get { Fix128(raw: self.raw.steering) }
        set { self.raw.steering = newValue.raw }
    }

    /// From 0 to 1.
    @inlinable public var handbrake: Fix128 {
        get { Fix128(raw: self.raw.handbrake) }
        set { self.raw.handbrake = newValue.raw }
    }
}

extension VehicleInput: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: VehicleInput, right: VehicleInput) -> Bool {
        left.throttle == right.throttle
            && left.brake == right.brake
            && left.steering == right.steering
            && left.handbrake == right.handbrake
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.throttle)
        hasher.combine(self.brake)
        hasher.combine(self.steering)
        hasher.combine(self.handbrake)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "throttle": self.throttle,
            "brake": self.brake,
            "steering": self.steering,
            "handbrake": self.handbrake,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

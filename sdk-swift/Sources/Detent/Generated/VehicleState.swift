// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What a vehicle's dashboard shows.
public struct VehicleState: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentVehicleState

    @inlinable
    init(raw: DetentVehicleState) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        gear: Int32,
        wheelsOnGround: UInt32,
        shifting: Bool,
        speed: Fix128,
        engineSpeed: Fix128,
        steering: Fix128
    ) {
        self.raw = DetentVehicleState()
        self.gear = gear
        self.wheelsOnGround = wheelsOnGround
        self.shifting = shifting
        self.speed = speed
        self.engineSpeed = engineSpeed
        self.steering = steering
    }

    /// -1 is reverse, 0 is neutral, and 1 is first.
    @inlinable public var gear: Int32 {
        get { self.raw.gear }
        set { self.raw.gear = newValue }
    }

    /// How many wheels reach the ground.
    @inlinable public var wheelsOnGround: UInt32 {
        get { self.raw.wheels_on_ground }
        set { self.raw.wheels_on_ground = newValue }
    }

    /// Whether a shift into that gear still cuts the drive.
    @inlinable public var shifting: Bool {
        get { self.raw.shifting != 0 }
        set { self.raw.shifting = newValue ? 1 : 0 }
    }

    /// Along `forward` and against the ground that it stands on, in m/s. It is negative in reverse.
    @inlinable public var speed: Fix128 {
        get { Fix128(raw: self.raw.speed) }
        set { self.raw.speed = newValue.raw }
    }

    /// In rad/s.
    @inlinable public var engineSpeed: Fix128 {
        get { Fix128(raw: self.raw.engine_speed) }
        set { self.raw.engine_speed = newValue.raw }
    }

    /// How far the steering has followed its input, from -1 to 1.
    @inlinable public var steering: Fix128 {
        get { Fix128(raw: self.raw.steering) }
        set { self.raw.steering = newValue.raw }
    }
}

extension VehicleState: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: VehicleState, right: VehicleState) -> Bool {
        left.gear == right.gear
            && left.wheelsOnGround == right.wheelsOnGround
            && left.shifting == right.shifting
            && left.speed == right.speed
            && left.engineSpeed == right.engineSpeed
            && left.steering == right.steering
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.gear)
        hasher.combine(self.wheelsOnGround)
        hasher.combine(self.shifting)
        hasher.combine(self.speed)
        hasher.combine(self.engineSpeed)
        hasher.combine(self.steering)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "gear": self.gear,
            "wheelsOnGround": self.wheelsOnGround,
            "shifting": self.shifting,
            "speed": self.speed,
            "engineSpeed": self.engineSpeed,
            "steering": self.steering,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

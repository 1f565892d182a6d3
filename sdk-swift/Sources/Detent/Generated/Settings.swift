// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The settings of a world. Peers must agree on all of them.
public struct Settings: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentSettings

    @inlinable
    init(raw: DetentSettings) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        tickRate: UInt32 = Settings.default.tickRate,
        gravity: Vec3 = Settings.default.gravity,
        seed: UInt64 = Settings.default.seed,
        substeps: UInt32 = Settings.default.substeps,
        sleep: Bool = Settings.default.sleep,
        sleepSpeed: Fix128 = Settings.default.sleepSpeed,
        sleepTime: Fix128 = Settings.default.sleepTime,
        solver: SolverType = Settings.default.solver
    ) {
        self.raw = Settings.default.raw
        self.tickRate = tickRate
        self.gravity = gravity
        self.seed = seed
        self.substeps = substeps
        self.sleep = sleep
        self.sleepSpeed = sleepSpeed
        self.sleepTime = sleepTime
        self.solver = solver
    }

    /// The default settings.
    public static let `default` = Settings(
        raw: Native.defaults(from: detent_settings_default, size: \.size)
    )

    /// Ticks a second. 60 by default.
    @inlinable public var tickRate: UInt32 {
        get { self.raw.tick_rate }
        set { self.raw.tick_rate = newValue }
    }

    /// In m/s^2. 9.81 down the Y axis by default.
    @inlinable public var gravity: Vec3 {
        get { Vec3(raw: self.raw.gravity) }
        set { self.raw.gravity = newValue.raw }
    }

    /// Where the world's generator of random numbers starts, when the world is created or reset.
    @inlinable public var seed: UInt64 {
        get { self.raw.seed }
        set { self.raw.seed = newValue }
    }

    /// How many times the solver runs in a tick. 4 by default; more make stacks and chains stiffer.
    @inlinable public var substeps: UInt32 {
        get { self.raw.substeps }
        set { self.raw.substeps = newValue }
    }

    /// Whether resting bodies fall asleep. On by default.
    @inlinable public var sleep: Bool {
        get { self.raw.sleep != 0 }
        set { self.raw.sleep = newValue ? 1 : 0 }
    }

    /// A body rests while no point of it is faster than about this, in m/s. 0.05 by default.
    @inlinable public var sleepSpeed: Fix128 {
        get { Fix128(raw: self.raw.sleep_speed) }
        set { self.raw.sleep_speed = newValue.raw }
    }

    /// For how long all the bodies of an island must rest before it falls asleep, in s. 0.5 by default.
    @inlinable public var sleepTime: Fix128 {
        get { Fix128(raw: self.raw.sleep_time) }
        set { self.raw.sleep_time = newValue.raw }
    }

    /// How contacts and joints are solved. `SolverType.tgs` by default.
    @inlinable public var solver: SolverType {
        get { SolverType(rawValue: self.raw.solver) }
        set { self.raw.solver = newValue.rawValue }
    }
}

extension Settings: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Settings, right: Settings) -> Bool {
        left.tickRate == right.tickRate
            && left.gravity == right.gravity
            && left.seed == right.seed
            && left.substeps == right.substeps
            && left.sleep == right.sleep
            && left.sleepSpeed == right.sleepSpeed
            && left.sleepTime == right.sleepTime
            && left.solver == right.solver
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.tickRate)
        hasher.combine(self.gravity)
        hasher.combine(self.seed)
        hasher.combine(self.substeps)
        hasher.combine(self.sleep)
        hasher.combine(self.sleepSpeed)
        hasher.combine(self.sleepTime)
        hasher.combine(self.solver)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "tickRate": self.tickRate,
            "gravity": self.gravity,
            "seed": self.seed,
            "substeps": self.substeps,
            "sleep": self.sleep,
            "sleepSpeed": self.sleepSpeed,
            "sleepTime": self.sleepTime,
            "solver": self.solver,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The wall time of some steps.
public struct Profile: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentProfile

    @inlinable
    init(raw: DetentProfile) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(steps: UInt64, totalSeconds: Double, slowestStepSeconds: Double) {
        self.raw = DetentProfile()
        self.steps = steps
        self.totalSeconds = totalSeconds
        self.slowestStepSeconds = slowestStepSeconds
    }

    /// How many steps were finished.
    @inlinable public var steps: UInt64 {
        get { self.raw.steps }
        set { self.raw.steps = newValue }
    }

    /// The time of all the steps, which is the sum over the phases, in s.
    @inlinable public var totalSeconds: Double {
        get { self.raw.total_seconds }
        set { self.raw.total_seconds = newValue }
    }

    /// The time of the step that took longest, in s.
    @inlinable public var slowestStepSeconds: Double {
        get { self.raw.slowest_step_seconds }
        set { self.raw.slowest_step_seconds = newValue }
    }
}

extension Profile: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Profile, right: Profile) -> Bool {
        left.steps == right.steps
            && left.totalSeconds == right.totalSeconds
            && left.slowestStepSeconds == right.slowestStepSeconds
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.steps)
        hasher.combine(self.totalSeconds)
        hasher.combine(self.slowestStepSeconds)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "steps": self.steps,
            "totalSeconds": self.totalSeconds,
            "slowestStepSeconds": self.slowestStepSeconds,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The wall time of one phase in some steps.
public struct PhaseTime: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentPhaseTime

    @inlinable
    init(raw: DetentPhaseTime) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(phase: ProfilePhase, seconds: Double) {
        self.raw = DetentPhaseTime()
        self.phase = phase
        self.seconds = seconds
    }

    /// The phase.
    @inlinable public var phase: ProfilePhase {
        get { ProfilePhase(rawValue: self.raw.phase) }
        set { self.raw.phase = newValue.rawValue }
    }

    /// Its time in all the steps, in s.
    @inlinable public var seconds: Double {
        get { self.raw.seconds }
        set { self.raw.seconds = newValue }
    }
}

extension PhaseTime: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: PhaseTime, right: PhaseTime) -> Bool {
        left.phase == right.phase
            && left.seconds == right.seconds
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.phase)
        hasher.combine(self.seconds)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "phase": self.phase,
            "seconds": self.seconds,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

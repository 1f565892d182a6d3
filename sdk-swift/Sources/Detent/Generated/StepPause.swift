// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How far a split step has come.
public struct StepPause: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentStepPause

    @inlinable
    init(raw: DetentStepPause) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(phase: StepPhase, substep: UInt32) {
        self.raw = DetentStepPause()
        self.phase = phase
        self.substep = substep
    }

    /// Where it has paused.
    @inlinable public var phase: StepPhase {
        get { StepPhase(rawValue: self.raw.phase) }
        set { self.raw.phase = newValue.rawValue }
    }

    /// How many substeps it has done.
    @inlinable public var substep: UInt32 {
        get { self.raw.substep }
        set { self.raw.substep = newValue }
    }
}

extension StepPause: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: StepPause, right: StepPause) -> Bool {
        left.phase == right.phase
            && left.substep == right.substep
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.phase)
        hasher.combine(self.substep)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "phase": self.phase,
            "substep": self.substep,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

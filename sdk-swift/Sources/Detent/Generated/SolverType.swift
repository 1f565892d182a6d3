// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How contacts and joints are solved.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct SolverType: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Soft impulses in substeps, which start from those of the last step.
    public static let tgs = SolverType(rawValue: 0)

    /// Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
    /// needs about 8 substeps, and stacks then sag less than with the default.
    public static let xpbd = SolverType(rawValue: 1)
}

extension SolverType: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .tgs: "tgs"
        case .xpbd: "xpbd"
        default: "SolverType(rawValue: \(rawValue))"
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Where a split step has paused.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct StepPhase: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The contacts have been found, and nothing has been solved.
    public static let contacts = StepPhase(rawValue: 0)
}

extension StepPhase: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .contacts: "contacts"
        default: "StepPhase(rawValue: \(rawValue))"
        }
    }
}

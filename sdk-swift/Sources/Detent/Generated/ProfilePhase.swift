// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A part of a step. Later versions may add more, and move work between them.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct ProfilePhase: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Characters, vehicles and ragdolls, before and after the rest of the step.
    public static let controllers = ProfilePhase(rawValue: 0)

    /// Placing each awake collider, and finding its box.
    public static let bounds = ProfilePhase(rawValue: 1)

    /// Weighing the force fields on each body.
    public static let fields = ProfilePhase(rawValue: 2)

    /// Taking in the game's edits, updating the trees, and finding new pairs.
    public static let broadPhase = ProfilePhase(rawValue: 3)

    /// Finding the contacts of each pair.
    public static let narrowPhase = ProfilePhase(rawValue: 4)

    /// Preparing bodies and joints, finding islands, and cutting them into jobs.
    public static let solverSetup = ProfilePhase(rawValue: 5)

    /// Building the rows of contacts and joints, and solving every substep.
    public static let solver = ProfilePhase(rawValue: 6)

    /// Moving the bodies, and keeping contacts and impulses for the next step.
    public static let integration = ProfilePhase(rawValue: 7)

    /// Reporting contacts, and breaking joints.
    public static let events = ProfilePhase(rawValue: 8)

    /// Sweeping fast bodies.
    public static let continuous = ProfilePhase(rawValue: 9)

    /// Finding what is in each trigger.
    public static let triggers = ProfilePhase(rawValue: 10)

    /// Waking islands, and putting them to sleep.
    public static let sleep = ProfilePhase(rawValue: 11)

    /// Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
    /// out.
    public static let hooks = ProfilePhase(rawValue: 12)

    /// Hashing the records that changed, so that checksums need not.
    public static let hashing = ProfilePhase(rawValue: 13)
}

extension ProfilePhase: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .controllers: "controllers"
        case .bounds: "bounds"
        case .fields: "fields"
        case .broadPhase: "broadPhase"
        case .narrowPhase: "narrowPhase"
        case .solverSetup: "solverSetup"
        case .solver: "solver"
        case .integration: "integration"
        case .events: "events"
        case .continuous: "continuous"
        case .triggers: "triggers"
        case .sleep: "sleep"
        case .hooks: "hooks"
        case .hashing: "hashing"
        default: "ProfilePhase(rawValue: \(rawValue))"
        }
    }
}

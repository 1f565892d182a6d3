// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What an event tells.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct EventType: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// Two colliders began to touch.
    public static let contactBegin = EventType(rawValue: 0)

    /// They still touch, they are awake, and one has `persistEvents`.
    public static let contactPersist = EventType(rawValue: 1)

    /// They parted, or one was removed, reshaped or filtered out.
    public static let contactEnd = EventType(rawValue: 2)

    /// A collider entered a trigger. The trigger is `colliderA`.
    public static let triggerEnter = EventType(rawValue: 3)

    /// It left, or one was removed or filtered out.
    public static let triggerExit = EventType(rawValue: 4)

    /// `bodyA` fell asleep.
    public static let sleep = EventType(rawValue: 5)

    /// `bodyA` woke.
    public static let wake = EventType(rawValue: 6)

    /// `joint` broke. `point` is its second anchor, and `normal` and `impulse` are what it gave `bodyB`.
    public static let jointBreak = EventType(rawValue: 7)

    /// The game's own event, from `Tick.emit(_:data:)`. Only an effect has this type.
    public static let game = EventType(rawValue: 8)
}

extension EventType: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .contactBegin: "contactBegin"
        case .contactPersist: "contactPersist"
        case .contactEnd: "contactEnd"
        case .triggerEnter: "triggerEnter"
        case .triggerExit: "triggerExit"
        case .sleep: "sleep"
        case .wake: "wake"
        case .jointBreak: "jointBreak"
        case .game: "game"
        default: "EventType(rawValue: \(rawValue))"
        }
    }
}

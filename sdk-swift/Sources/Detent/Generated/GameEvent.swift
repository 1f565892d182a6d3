// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// What tells an event of the game's own from others after a rollback.
public struct GameEvent: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentGameEvent

    @inlinable
    init(raw: DetentGameEvent) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(eventType: UInt32 = GameEvent.default.eventType, body: BodyHandle = GameEvent.default.body) {
        self.raw = GameEvent.default.raw
        self.eventType = eventType
        self.body = body
    }

    /// An event of type 0, without a body.
    public static let `default` = GameEvent(
        raw: Native.defaults(from: detent_game_event_default, size: \.size)
    )

    /// What happened, by a number of the game's choice.
    @inlinable public var eventType: UInt32 {
        get { self.raw.event_type }
        set { self.raw.event_type = newValue }
    }

    /// To whom: by default, to no body. It may have been removed.
    @inlinable public var body: BodyHandle {
        get { BodyHandle(raw: self.raw.body) }
        set { self.raw.body = newValue.raw }
    }
}

extension GameEvent: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: GameEvent, right: GameEvent) -> Bool {
        left.eventType == right.eventType
            && left.body == right.body
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.eventType)
        hasher.combine(self.body)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "eventType": self.eventType,
            "body": self.body,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

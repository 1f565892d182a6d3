// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// The size of a world. It follows from the state, so it is the same on every peer.
public struct Counters: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentCounters

    @inlinable
    init(raw: DetentCounters) {
        self.raw = raw
    }

    /// Takes every field.
    @inlinable
    public init(
        bodies: UInt64,
        awakeBodies: UInt64,
        colliders: UInt64,
        joints: UInt64,
        pairs: UInt64,
        contacts: UInt64,
        awakeContacts: UInt64,
        contactPoints: UInt64,
        awakeIslands: UInt64,
        sleepingIslands: UInt64
    ) {
        self.raw = DetentCounters()
        self.bodies = bodies
        self.awakeBodies = awakeBodies
        self.colliders = colliders
        self.joints = joints
        self.pairs = pairs
        self.contacts = contacts
        self.awakeContacts = awakeContacts
        self.contactPoints = contactPoints
        self.awakeIslands = awakeIslands
        self.sleepingIslands = sleepingIslands
    }

    /// Bodies of every type.
    @inlinable public var bodies: UInt64 {
        get { self.raw.bodies }
        set { self.raw.bodies = newValue }
    }

    /// The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    @inlinable public var awakeBodies: UInt64 {
        get { self.raw.awake_bodies }
        set { self.raw.awake_bodies = newValue }
    }

    /// Colliders, triggers among them.
    @inlinable public var colliders: UInt64 {
        get { self.raw.colliders }
        set { self.raw.colliders = newValue }
    }

    /// Joints, enabled or not.
    @inlinable public var joints: UInt64 {
        get { self.raw.joints }
        set { self.raw.joints = newValue }
    }

    /// The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none.
    @inlinable public var pairs: UInt64 {
        get { self.raw.pairs }
        set { self.raw.pairs = newValue }
    }

    /// The patches in which colliders touch, awake or asleep.
    @inlinable public var contacts: UInt64 {
        get { self.raw.contacts }
        set { self.raw.contacts = newValue }
    }

    /// Those of them without a sleeping body.
    @inlinable public var awakeContacts: UInt64 {
        get { self.raw.awake_contacts }
        set { self.raw.awake_contacts = newValue }
    }

    /// The corners of all the patches, of which each has from 1 to 4.
    @inlinable public var contactPoints: UInt64 {
        get { self.raw.contact_points }
        set { self.raw.contact_points = newValue }
    }

    /// The groups of awake dynamic bodies that touch or are joined. A body by itself is one.
    @inlinable public var awakeIslands: UInt64 {
        get { self.raw.awake_islands }
        set { self.raw.awake_islands = newValue }
    }

    /// The groups of sleeping bodies.
    @inlinable public var sleepingIslands: UInt64 {
        get { self.raw.sleeping_islands }
        set { self.raw.sleeping_islands = newValue }
    }
}

extension Counters: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: Counters, right: Counters) -> Bool {
        left.bodies == right.bodies
            && left.awakeBodies == right.awakeBodies
            && left.colliders == right.colliders
            && left.joints == right.joints
            && left.pairs == right.pairs
            && left.contacts == right.contacts
            && left.awakeContacts == right.awakeContacts
            && left.contactPoints == right.contactPoints
            && left.awakeIslands == right.awakeIslands
            && left.sleepingIslands == right.sleepingIslands
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.bodies)
        hasher.combine(self.awakeBodies)
        hasher.combine(self.colliders)
        hasher.combine(self.joints)
        hasher.combine(self.pairs)
        hasher.combine(self.contacts)
        hasher.combine(self.awakeContacts)
        hasher.combine(self.contactPoints)
        hasher.combine(self.awakeIslands)
        hasher.combine(self.sleepingIslands)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "bodies": self.bodies,
            "awakeBodies": self.awakeBodies,
            "colliders": self.colliders,
            "joints": self.joints,
            "pairs": self.pairs,
            "contacts": self.contacts,
            "awakeContacts": self.awakeContacts,
            "contactPoints": self.contactPoints,
            "awakeIslands": self.awakeIslands,
            "sleepingIslands": self.sleepingIslands,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

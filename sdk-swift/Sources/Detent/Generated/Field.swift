// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A force field within its world.
public struct Field: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: FieldHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: FieldHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a force field, and wakes the bodies that it reached.
    public func remove() throws {
        let result = detent_field_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_field_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// All of a force field but its list of bodies. Change fields and pass it to `Field.setDef(_:)`.
    public func def() throws -> FieldDef {
        var out = DetentFieldDef()
        let result = detent_field_get_def(self.world.raw, self.handle.raw, &out, MemoryLayout<DetentFieldDef>.stride)
        try Native.check(result, keeping: self.world)
        return FieldDef(raw: out)
    }

    /// Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
    /// bodies that the field reached before or reaches now.
    public func setDef(_ def: FieldDef) throws {
        var def = def.raw
        let result = detent_field_set_def(self.world.raw, self.handle.raw, &def)
        try Native.check(result, keeping: self.world)
    }

    /// Whether a force field acts only on a list of bodies.
    public var isLimitedToBodies: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_field_is_limited_to_bodies(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// The bodies that a force field is limited to. It is also empty for one without a list.
    public func bodies() throws -> [Body] {
        var out: [BodyHandle] = []
        try self.getBodies(into: &out)
        return out.map { Body(world: self.world, handle: $0) }
    }

    /// The bodies that a force field is limited to. It is also empty for one without a list.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodies(into out: inout [BodyHandle]) throws {
        let result = Native.fill(&out, as: DetentBody.self) { out, outCapacity, outCount in
            detent_field_get_bodies(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentBody>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Makes a force field act on no other bodies than these. Stale handles are ignored.
    public func limit(to bodies: some Collection<BodyHandle>) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            detent_field_limit_to_bodies(self.world.raw, self.handle.raw, bodies.baseAddress, bodies.count)
        }
        try Native.check(result, keeping: self.world)
    }

    /// Makes a force field act on no other bodies than these. Stale handles are ignored.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func limit(to bodies: some Collection<Body>) throws {
        try self.limit(to: self.world.handles(of: bodies, named: "bodies"))
    }

    /// Drops a force field's list of bodies, so that only its region and its mask limit it.
    public func allowAllBodies() throws {
        let result = detent_field_allow_all_bodies(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// A force field's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_field_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }
}

/// Names a `Field` without its world: for fields, bulk calls and the game's own state.
public struct FieldHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentField) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentField { DetentField(bits: bits) }
}

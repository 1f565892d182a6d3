// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A collider, which is a shape fixed to a body, within its world.
public struct Collider: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: ColliderHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: ColliderHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a collider from its body.
    public func remove() throws {
        let result = detent_collider_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the collider exists in its world: it was created, and has not been removed.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_collider_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// The body that a collider is fixed to.
    public var body: Body {
        get throws {
            var out = DetentBody()
            let result = detent_collider_get_body(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Body(world: self.world, handle: BodyHandle(raw: out))
        }
    }

    /// All of a collider but its shape. Change fields and pass it to `Collider.setDef(_:)`.
    public func def() throws -> ColliderDef {
        var out = DetentColliderDef()
        let result = detent_collider_get_def(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentColliderDef>.stride
        )
        try Native.check(result, keeping: self.world)
        return ColliderDef(raw: out)
    }

    /// Changes anything about a collider but its shape.
    public func setDef(_ def: ColliderDef) throws {
        var def = def.raw
        let result = detent_collider_set_def(self.world.raw, self.handle.raw, &def)
        try Native.check(result, keeping: self.world)
    }

    /// Creates a copy of a collider's shape.
    public func copyShape() throws -> Shape {
        var out = DetentShape()
        let result = detent_collider_copy_shape(self.world.raw, self.handle.raw, &out)
        try Native.check(result, keeping: self.world)
        return Shape(raw: out)
    }

    /// Gives a collider a copy of another shape.
    public func setShape(_ shape: Shape) throws {
        let result = detent_collider_set_shape(self.world.raw, self.handle.raw, shape.raw)
        try Native.check(result, keeping: (self.world, shape))
    }

    /// A collider's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_collider_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
    public func setIgnoring(_ other: Collider, to ignoring: Bool) throws {
        try self.world.refuseForeign(other, named: "other")
        let result = detent_collider_set_ignoring(self.world.raw, self.handle.raw, other.handle.raw, ignoring ? 1 : 0)
        try Native.check(result, keeping: self.world)
    }

    /// Whether two colliders have been set to ignore each other.
    public func isIgnoring(_ other: Collider) throws -> Bool {
        try self.world.refuseForeign(other, named: "other")
        var out = DetentBool()
        let result = detent_collider_is_ignoring(self.world.raw, self.handle.raw, other.handle.raw, &out)
        try Native.check(result, keeping: self.world)
        return out != 0
    }

    /// The colliders that were in a trigger after the last step and still exist, in order.
    public func triggerOverlaps() throws -> [Collider] {
        var out: [ColliderHandle] = []
        try self.getTriggerOverlaps(into: &out)
        return out.map { Collider(world: self.world, handle: $0) }
    }

    /// The colliders that were in a trigger after the last step and still exist, in order.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getTriggerOverlaps(into out: inout [ColliderHandle]) throws {
        let result = Native.fill(&out, as: DetentCollider.self) { out, outCapacity, outCount in
            detent_collider_get_trigger_overlaps(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentCollider>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Where two colliders are nearest to each other, whatever their layers.
    public func closestPoints(to second: Collider) throws -> ClosestPoints {
        try self.world.refuseForeign(second, named: "second")
        var out = DetentClosestPoints()
        let result = detent_collider_get_closest_points(
            self.world.raw,
            self.handle.raw,
            second.handle.raw,
            &out,
            MemoryLayout<DetentClosestPoints>.stride
        )
        try Native.check(result, keeping: self.world)
        return ClosestPoints(raw: out)
    }

    /// Where a collider and a shape are nearest to each other. The collider is the first of the two.
    public func closestPoints(to shape: Shape, at pose: Pose) throws -> ClosestPoints {
        var pose = pose.raw
        var out = DetentClosestPoints()
        let result = detent_collider_get_closest_points_to_shape(
            self.world.raw,
            self.handle.raw,
            shape.raw,
            &pose,
            &out,
            MemoryLayout<DetentClosestPoints>.stride
        )
        try Native.check(result, keeping: (self.world, shape))
        return ClosestPoints(raw: out)
    }

    /// When two colliders first touch within `maxTime` seconds, if they do while their bodies keep their velocities.
    public func timeOfImpact(with second: Collider, within maxTime: Fix128) throws -> Impact? {
        try self.world.refuseForeign(second, named: "second")
        var out = DetentImpact()
        var outFound: DetentBool = 0
        let result = detent_collider_get_time_of_impact(
            self.world.raw,
            self.handle.raw,
            second.handle.raw,
            maxTime.raw,
            &out,
            MemoryLayout<DetentImpact>.stride,
            &outFound
        )
        try Native.check(result, keeping: self.world)
        return outFound == 0 ? nil : Impact(raw: out)
    }

    /// What touched one collider, such as a foot, in the last step or when its body fell asleep.
    public func readContactSensor() throws -> ContactReading {
        var out = DetentContactReading()
        let result = detent_collider_read_contact_sensor(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentContactReading>.stride
        )
        try Native.check(result, keeping: self.world)
        return ContactReading(raw: out)
    }
}

/// Names a `Collider` without its world: for fields, bulk calls and the game's own state.
public struct ColliderHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentCollider) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentCollider { DetentCollider(bits: bits) }
}

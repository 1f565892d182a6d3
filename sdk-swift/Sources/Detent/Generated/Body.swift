// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A body within its world, until the body is removed.
///
/// The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
/// world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and force
/// fields.
public struct Body: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: BodyHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: BodyHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a body, with its colliders and its joints.
    public func remove() throws {
        let result = detent_body_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the body exists in its world: it was created, and has not been removed.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_body_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// All of a body as it is now. Change fields and pass it to `Body.setDef(_:)`.
    public func def() throws -> BodyDef {
        var out = DetentBodyDef()
        let result = detent_body_get_def(self.world.raw, self.handle.raw, &out, MemoryLayout<DetentBodyDef>.stride)
        try Native.check(result, keeping: self.world)
        return BodyDef(raw: out)
    }

    /// Changes anything about a body, even its type. A change of type drops its pending forces or target.
    public func setDef(_ def: BodyDef) throws {
        var def = def.raw
        let result = detent_body_set_def(self.world.raw, self.handle.raw, &def)
        try Native.check(result, keeping: self.world)
    }

    /// Where a body is and how it moves.
    public var state: BodyState {
        get throws {
            var out = DetentBodyState()
            let result = detent_body_get_state(
                self.world.raw,
                self.handle.raw,
                &out,
                MemoryLayout<DetentBodyState>.stride
            )
            try Native.check(result, keeping: self.world)
            return BodyState(raw: out)
        }
    }

    /// Where a body's origin is, and how it is turned.
    public var pose: Pose {
        get throws {
            var out = DetentPose()
            let result = detent_body_get_pose(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Pose(raw: out)
        }
    }

    /// Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
    public func setPose(_ pose: Pose) throws {
        var pose = pose.raw
        let result = detent_body_set_pose(self.world.raw, self.handle.raw, &pose)
        try Native.check(result, keeping: self.world)
    }

    /// The velocity of a body's centre of mass, in m/s.
    public var velocity: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_body_get_velocity(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Vec3(raw: out)
        }
    }

    /// Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
    public func setVelocity(_ velocity: Vec3) throws {
        var velocity = velocity.raw
        let result = detent_body_set_velocity(self.world.raw, self.handle.raw, &velocity)
        try Native.check(result, keeping: self.world)
    }

    /// A body's angular velocity, in rad/s about the world's axes.
    public var angularVelocity: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_body_get_angular_velocity(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Vec3(raw: out)
        }
    }

    /// Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
    public func setAngularVelocity(_ angularVelocity: Vec3) throws {
        var angularVelocity = angularVelocity.raw
        let result = detent_body_set_angular_velocity(self.world.raw, self.handle.raw, &angularVelocity)
        try Native.check(result, keeping: self.world)
    }

    /// A body's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_body_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
    public var massProperties: MassProperties {
        get throws {
            var out = DetentMassProperties()
            let result = detent_body_get_mass_properties(
                self.world.raw,
                self.handle.raw,
                &out,
                MemoryLayout<DetentMassProperties>.stride
            )
            try Native.check(result, keeping: self.world)
            return MassProperties(raw: out)
        }
    }

    /// A body's colliders, in an order that is the same on every peer.
    public func colliders() throws -> [Collider] {
        var out: [ColliderHandle] = []
        try self.getColliders(into: &out)
        return out.map { Collider(world: self.world, handle: $0) }
    }

    /// A body's colliders, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getColliders(into out: inout [ColliderHandle]) throws {
        let result = Native.fill(&out, as: DetentCollider.self) { out, outCapacity, outCount in
            detent_body_get_colliders(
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

    /// A body's joints, in an order that is the same on every peer.
    public func joints() throws -> [Joint] {
        var out: [JointHandle] = []
        try self.getJoints(into: &out)
        return out.map { Joint(world: self.world, handle: $0) }
    }

    /// A body's joints, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getJoints(into out: inout [JointHandle]) throws {
        let result = Native.fill(&out, as: DetentJoint.self) { out, outCapacity, outCount in
            detent_body_get_joints(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentJoint>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add
    /// up.
    public func applyForce(_ force: Vec3) throws {
        var force = force.raw
        let result = detent_body_apply_force(self.world.raw, self.handle.raw, &force)
        try Native.check(result, keeping: self.world)
    }

    /// Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
    public func applyForce(_ force: Vec3, at point: Vec3) throws {
        var force = force.raw
        var point = point.raw
        let result = detent_body_apply_force_at_point(self.world.raw, self.handle.raw, &force, &point)
        try Native.check(result, keeping: self.world)
    }

    /// Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
    public func applyTorque(_ torque: Vec3) throws {
        var torque = torque.raw
        let result = detent_body_apply_torque(self.world.raw, self.handle.raw, &torque)
        try Native.check(result, keeping: self.world)
    }

    /// Changes a dynamic body's momentum at once, in N s along the world's axes.
    public func applyImpulse(_ impulse: Vec3) throws {
        var impulse = impulse.raw
        let result = detent_body_apply_impulse(self.world.raw, self.handle.raw, &impulse)
        try Native.check(result, keeping: self.world)
    }

    /// Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.
    public func applyImpulse(_ impulse: Vec3, at point: Vec3) throws {
        var impulse = impulse.raw
        var point = point.raw
        let result = detent_body_apply_impulse_at_point(self.world.raw, self.handle.raw, &impulse, &point)
        try Native.check(result, keeping: self.world)
    }

    /// Changes a dynamic body's angular momentum at once, in N m s about the world's axes.
    public func applyAngularImpulse(_ impulse: Vec3) throws {
        var impulse = impulse.raw
        let result = detent_body_apply_angular_impulse(self.world.raw, self.handle.raw, &impulse)
        try Native.check(result, keeping: self.world)
    }

    /// How fast a point in the world's frame moves if it is fixed to a body, in m/s.
    public func velocity(at point: Vec3) throws -> Vec3 {
        var point = point.raw
        var out = DetentVec3()
        let result = detent_body_get_velocity_at_point(self.world.raw, self.handle.raw, &point, &out)
        try Native.check(result, keeping: self.world)
        return Vec3(raw: out)
    }

    /// Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
    ///
    /// It arrives exactly, and stays there until it is given another target or a velocity.
    public func setKinematicTarget(_ target: Pose) throws {
        var target = target.raw
        let result = detent_body_set_kinematic_target(self.world.raw, self.handle.raw, &target)
        try Native.check(result, keeping: self.world)
    }

    /// Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
    /// are.
    @discardableResult
    public func createCollider(_ shape: Shape, def: ColliderDef = .default) throws -> Collider {
        var def = def.raw
        var out = DetentCollider()
        let result = detent_body_create_collider(self.world.raw, self.handle.raw, shape.raw, &def, &out)
        try Native.check(result, keeping: (self.world, shape))
        return Collider(world: self.world, handle: ColliderHandle(raw: out))
    }

    /// Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
    public func setIgnoring(_ other: Body, to ignoring: Bool) throws {
        try self.world.refuseForeign(other, named: "other")
        let result = detent_body_set_ignoring(self.world.raw, self.handle.raw, other.handle.raw, ignoring ? 1 : 0)
        try Native.check(result, keeping: self.world)
    }

    /// Whether two bodies have been set to ignore each other.
    public func isIgnoring(_ other: Body) throws -> Bool {
        try self.world.refuseForeign(other, named: "other")
        var out = DetentBool()
        let result = detent_body_is_ignoring(self.world.raw, self.handle.raw, other.handle.raw, &out)
        try Native.check(result, keeping: self.world)
        return out != 0
    }

    /// Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
    public var isSleeping: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_body_is_sleeping(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
    public func wake() throws {
        let result = detent_body_wake(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep
    /// with all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
    ///
    /// Changing the body wakes it, so call this last.
    public func putToSleep() throws {
        let result = detent_body_put_to_sleep(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
    public func contacts() throws -> [Contact] {
        var out: [Contact] = []
        try self.getContacts(into: &out)
        return out
    }

    /// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getContacts(into out: inout [Contact]) throws {
        let result = Native.fill(&out, as: DetentContact.self, expecting: 32) { out, outCapacity, outCount in
            detent_body_get_contacts(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentContact>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// The sum of the forces of a body's contacts on it, in N.
    public var contactForce: Vec3 {
        get throws {
            var out = DetentVec3()
            let result = detent_body_get_contact_force(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Vec3(raw: out)
        }
    }

    /// The character that a body belongs to. If there is none, the handle is zero, and so not valid.
    public var character: CharacterController {
        get throws {
            var out = DetentCharacter()
            let result = detent_body_get_character(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return CharacterController(world: self.world, handle: CharacterHandle(raw: out))
        }
    }

    /// The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
    public var ragdoll: Ragdoll {
        get throws {
            var out = DetentRagdoll()
            let result = detent_body_get_ragdoll(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Ragdoll(world: self.world, handle: RagdollHandle(raw: out))
        }
    }

    /// The index of a body's bone in its ragdoll. If it belongs to none, that is `Status.notFound`.
    public func findBone() throws -> UInt32 {
        var out = UInt32()
        let result = detent_body_find_bone(self.world.raw, self.handle.raw, &out)
        try Native.check(result, keeping: self.world)
        return out
    }

    /// The earliest `Collider.timeOfImpact(with:within:)` between the colliders of two bodies, without their sensors.
    public func timeOfImpact(with second: Body, within maxTime: Fix128) throws -> Impact? {
        try self.world.refuseForeign(second, named: "second")
        var out = DetentImpact()
        var outFound: DetentBool = 0
        let result = detent_body_get_time_of_impact(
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

    /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `isHit` off. It does
    /// not see that body.
    public func scanLidar(
        _ lidar: Lidar,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Hit] {
        var out: [Hit] = []
        try self.scanLidar(lidar, filter: filter, ignoring: ignoredBodies, into: &out)
        return out
    }

    /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `isHit` off. It does
    /// not see that body.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func scanLidar(
        _ lidar: Lidar,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Hit]
    ) throws {
        var lidar = lidar.raw
        var filter = filter.raw
        let outRoom = Int(Lidar(raw: lidar).count)
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            Native.fill(&out, as: DetentHit.self, expecting: outRoom) { out, outCapacity, outCount in
                detent_body_scan_lidar(
                    self.world.raw,
                    self.handle.raw,
                    &lidar,
                    &filter,
                    ignoredBodies.baseAddress,
                    ignoredBodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentHit>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self.world)
    }

    /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `isHit` off. It does
    /// not see that body.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func scanLidar(
        _ lidar: Lidar,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Hit] {
        try self.scanLidar(
            lidar,
            filter: filter,
            ignoring: self.world.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `isHit` off. It does
    /// not see that body.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func scanLidar(
        _ lidar: Lidar,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Hit]
    ) throws {
        try self.scanLidar(
            lidar,
            filter: filter,
            ignoring: self.world.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// What `Body.readIMU(at:since:)` will need to know of this tick.
    public var imuSample: ImuSample {
        get throws {
            var out = DetentImuSample()
            let result = detent_body_get_imu_sample(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return ImuSample(raw: out)
        }
    }

    /// What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
    ///
    /// It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
    public func readIMU(at mount: Pose, since previous: ImuSample) throws -> ImuReading {
        var mount = mount.raw
        var previous = previous.raw
        var out = DetentImuReading()
        let result = detent_body_read_imu(
            self.world.raw,
            self.handle.raw,
            &mount,
            &previous,
            &out,
            MemoryLayout<DetentImuReading>.stride
        )
        try Native.check(result, keeping: self.world)
        return ImuReading(raw: out)
    }

    /// What touched a body in the last step, or when it fell asleep.
    public func readContactSensor() throws -> ContactReading {
        var out = DetentContactReading()
        let result = detent_body_read_contact_sensor(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentContactReading>.stride
        )
        try Native.check(result, keeping: self.world)
        return ContactReading(raw: out)
    }

    /// The game's own bytes on a body, such as its health. A new body has none.
    public func gameData() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getGameData(into: &out)
        return out
    }

    /// The game's own bytes on a body, such as its health. A new body has none.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getGameData(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_body_get_game_data(self.world.raw, self.handle.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self.world)
    }

    /// Replaces the game's own bytes on a body, by the rules of `World.setGameData(bytes:)`. They go when the body
    /// does.
    public func setGameData(bytes: some Collection<UInt8>) throws {
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_body_set_game_data(self.world.raw, self.handle.raw, bytes.baseAddress, bytes.count)
        }
        try Native.check(result, keeping: self.world)
    }
}

/// Names a `Body` without its world: for fields, bulk calls and the game's own state.
public struct BodyHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentBody) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentBody { DetentBody(bits: bits) }
}

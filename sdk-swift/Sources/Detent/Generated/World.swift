// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class World: Sendable {
    let raw: DetentWorld

    /// Takes ownership of a handle.
    init(raw: DetentWorld) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a world and all that is in it, from any thread. A call that is still using it finishes first,
    /// undisturbed, and this one does not wait for it.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_world_destroy(raw)
    }

    /// Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
    public convenience init(settings: Settings = .default) throws {
        try Library.checkABIVersion()
        var settings = settings.raw
        var out = DetentWorld()
        let result = detent_world_create(&settings, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Whether the world exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_world_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
    /// colliders, joints and force fields start again too, so drop the old ones.
    public func reset() throws {
        let result = detent_world_reset(self.raw)
        try Native.check(result, keeping: self)
    }

    /// The world's settings.
    public func settings() throws -> Settings {
        var out = DetentSettings()
        let result = detent_world_get_settings(self.raw, &out, MemoryLayout<DetentSettings>.stride)
        try Native.check(result, keeping: self)
        return Settings(raw: out)
    }

    /// Changes the world's settings, from the next step on.
    public func setSettings(_ settings: Settings) throws {
        var settings = settings.raw
        let result = detent_world_set_settings(self.raw, &settings)
        try Native.check(result, keeping: self)
    }

    /// Advances one tick, and gives the limits that it reached. After `World.beginStep()`, it finishes that step.
    @discardableResult
    public func step() throws -> Warnings {
        var out = DetentWarnings()
        let result = detent_world_step(self.raw, &out)
        try Native.check(result, keeping: self)
        return Warnings(rawValue: out)
    }

    /// Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
    @discardableResult
    public func step(ticks: UInt32) throws -> Warnings {
        var out = DetentWarnings()
        let result = detent_world_step_many(self.raw, ticks, &out)
        try Native.check(result, keeping: self)
        return Warnings(rawValue: out)
    }

    /// How many ticks the world has advanced.
    public var tick: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_world_get_tick(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every limit that the world has reached since tick 0. They rewind with the rest of the state.
    public var warnings: Warnings {
        get throws {
            var out = DetentWarnings()
            let result = detent_world_get_warnings(self.raw, &out)
            try Native.check(result, keeping: self)
            return Warnings(rawValue: out)
        }
    }

    /// How many threads a step uses.
    public var threadCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_thread_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Starts that many threads for this world's steps. With 1, the default, it has none, and steps on the calling
    /// thread.
    public func setThreadCount(_ threads: UInt32) throws {
        let result = detent_world_set_thread_count(self.raw, threads)
        try Native.check(result, keeping: self)
    }

    /// The lanes that the world runs on.
    public var lanes: Lanes {
        get throws {
            var out = DetentLanes()
            let result = detent_world_get_lanes(self.raw, &out)
            try Native.check(result, keeping: self)
            return Lanes(rawValue: out)
        }
    }

    /// Chooses between the CPU's best lanes, the default, and the portable ones.
    public func setSIMD(enabled: Bool) throws {
        let result = detent_world_set_simd(self.raw, enabled ? 1 : 0)
        try Native.check(result, keeping: self)
    }

    /// A hash of the whole state, the same on every target. Peers compare it to spot a desync.
    public var checksum: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_world_get_checksum(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// A hash of the semantics id and the settings. Peers compare it before they play.
    public var lawID: Sha256 {
        get throws {
            var out = DetentSha256()
            let result = detent_world_get_law_id(self.raw, &out)
            try Native.check(result, keeping: self)
            return Sha256(raw: out)
        }
    }

    /// A line for each field in which another world differs, with the body's handle and both values. It is empty only
    /// if their checksums agree.
    public func describeDifferences(_ other: World) throws -> String {
        var out = Native.textBuffer()
        let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
            detent_world_describe_differences(self.raw, other.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: (self, other))
        return Native.string(from: out)
    }

    /// A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of
    /// the state, and the engine never draws on it.
    public func rng() throws -> Rng {
        var out = DetentRng()
        let result = detent_world_get_rng(self.raw, &out)
        try Native.check(result, keeping: self)
        return Rng(raw: out)
    }

    /// Replaces the world's generator.
    public func setRng(_ rng: Rng) throws {
        var rng = rng.raw
        let result = detent_world_set_rng(self.raw, &rng)
        try Native.check(result, keeping: self)
    }

    /// `Rng.nextUInt32()` on the world's generator.
    public func randomUInt32() throws -> UInt32 {
        var out = UInt32()
        let result = detent_world_random_u32(self.raw, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// `Rng.nextUInt64()` on the world's generator.
    public func randomUInt64() throws -> UInt64 {
        var out = UInt64()
        let result = detent_world_random_u64(self.raw, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// `Rng.next(below:)` on the world's generator.
    public func random(below bound: UInt64) throws -> UInt64 {
        var out = UInt64()
        let result = detent_world_random_below(self.raw, bound, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// `Rng.nextInt(low:high:)` on the world's generator.
    public func randomInt(low: Int64, high: Int64) throws -> Int64 {
        var out = Int64()
        let result = detent_world_random_int_range(self.raw, low, high, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// `Rng.nextFix128()` on the world's generator.
    public func randomFix128() throws -> Fix128 {
        var out = DetentFix128()
        let result = detent_world_random_fix128(self.raw, &out)
        try Native.check(result, keeping: self)
        return Fix128(raw: out)
    }

    /// `Rng.nextFix128(low:high:)` on the world's generator.
    public func randomFix128(low: Fix128, high: Fix128) throws -> Fix128 {
        var out = DetentFix128()
        let result = detent_world_random_fix128_range(self.raw, low.raw, high.raw, &out)
        try Native.check(result, keeping: self)
        return Fix128(raw: out)
    }

    /// `Rng.nextUnitVector()` on the world's generator.
    public func randomUnitVector() throws -> Vec3 {
        var out = DetentVec3()
        let result = detent_world_random_unit_vector(self.raw, &out)
        try Native.check(result, keeping: self)
        return Vec3(raw: out)
    }

    /// `Rng.nextRotation()` on the world's generator.
    public func randomRotation() throws -> Quat {
        var out = DetentQuat()
        let result = detent_world_random_rotation(self.raw, &out)
        try Native.check(result, keeping: self)
        return Quat(raw: out)
    }

    /// Adds a body. It collides once it has colliders.
    @discardableResult
    public func createBody(_ def: BodyDef = .default) throws -> Body {
        var def = def.raw
        var out = DetentBody()
        let result = detent_world_create_body(self.raw, &def, &out)
        try Native.check(result, keeping: self)
        return Body(world: self, handle: BodyHandle(raw: out))
    }

    /// How many bodies the world has.
    public var bodyCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_body_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every body, in an order that is the same on every peer.
    public func bodies() throws -> [Body] {
        var out: [BodyHandle] = []
        try self.getBodies(into: &out)
        return out.map { Body(world: self, handle: $0) }
    }

    /// Every body, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodies(into out: inout [BodyHandle]) throws {
        let result = Native.fill(&out, as: DetentBody.self) { out, outCapacity, outCount in
            detent_world_get_bodies(self.raw, out, outCapacity, MemoryLayout<DetentBody>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its
    /// cost.
    public func movingBodies() throws -> [Body] {
        var out: [BodyHandle] = []
        try self.getMovingBodies(into: &out)
        return out.map { Body(world: self, handle: $0) }
    }

    /// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its
    /// cost.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getMovingBodies(into out: inout [BodyHandle]) throws {
        let result = Native.fill(&out, as: DetentBody.self) { out, outCapacity, outCount in
            detent_world_get_moving_bodies(self.raw, out, outCapacity, MemoryLayout<DetentBody>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The state of each of these bodies.
    public func bodyStates(of bodies: some Collection<BodyHandle>) throws -> [BodyState] {
        var out: [BodyState] = []
        try self.getBodyStates(of: bodies, into: &out)
        return out
    }

    /// The state of each of these bodies.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodyStates(of bodies: some Collection<BodyHandle>, into out: inout [BodyState]) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            Native.fill(&out, as: DetentBodyState.self, expecting: bodies.count) { out, outCapacity, outCount in
                detent_world_get_body_states(
                    self.raw,
                    bodies.baseAddress,
                    bodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentBodyState>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// The state of each of these bodies.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func bodyStates(of bodies: some Collection<Body>) throws -> [BodyState] {
        try self.bodyStates(of: self.handles(of: bodies, named: "bodies"))
    }

    /// The state of each of these bodies.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func getBodyStates(of bodies: some Collection<Body>, into out: inout [BodyState]) throws {
        try self.getBodyStates(of: self.handles(of: bodies, named: "bodies"), into: &out)
    }

    /// The pose of each of these bodies.
    public func bodyPoses(of bodies: some Collection<BodyHandle>) throws -> [Pose] {
        var out: [Pose] = []
        try self.getBodyPoses(of: bodies, into: &out)
        return out
    }

    /// The pose of each of these bodies.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodyPoses(of bodies: some Collection<BodyHandle>, into out: inout [Pose]) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            Native.fill(&out, as: DetentPose.self, expecting: bodies.count) { out, outCapacity, outCount in
                detent_world_get_body_poses(
                    self.raw,
                    bodies.baseAddress,
                    bodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentPose>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// The pose of each of these bodies.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func bodyPoses(of bodies: some Collection<Body>) throws -> [Pose] {
        try self.bodyPoses(of: self.handles(of: bodies, named: "bodies"))
    }

    /// The pose of each of these bodies.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func getBodyPoses(of bodies: some Collection<Body>, into out: inout [Pose]) throws {
        try self.getBodyPoses(of: self.handles(of: bodies, named: "bodies"), into: &out)
    }

    /// The `userData` of each of these bodies.
    public func bodyUserData(of bodies: some Collection<BodyHandle>) throws -> [UInt64] {
        var out: [UInt64] = []
        try self.getBodyUserData(of: bodies, into: &out)
        return out
    }

    /// The `userData` of each of these bodies.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodyUserData(of bodies: some Collection<BodyHandle>, into out: inout [UInt64]) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            Native.fill(&out, as: UInt64.self, expecting: bodies.count) { out, outCapacity, outCount in
                detent_world_get_body_user_data(
                    self.raw,
                    bodies.baseAddress,
                    bodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<UInt64>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// The `userData` of each of these bodies.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func bodyUserData(of bodies: some Collection<Body>) throws -> [UInt64] {
        try self.bodyUserData(of: self.handles(of: bodies, named: "bodies"))
    }

    /// The `userData` of each of these bodies.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func getBodyUserData(of bodies: some Collection<Body>, into out: inout [UInt64]) throws {
        try self.getBodyUserData(of: self.handles(of: bodies, named: "bodies"), into: &out)
    }

    /// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
    /// set. A sleeper that is given the state that it has sleeps on.
    public func setBodyStates(of bodies: some Collection<BodyHandle>, to states: some Collection<BodyState>) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            Native.lend(states, as: DetentBodyState.self) { states in
                detent_world_set_body_states(
                    self.raw,
                    bodies.baseAddress,
                    bodies.count,
                    states.baseAddress,
                    states.count,
                    MemoryLayout<DetentBodyState>.stride
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
    /// set. A sleeper that is given the state that it has sleeps on.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func setBodyStates(of bodies: some Collection<Body>, to states: some Collection<BodyState>) throws {
        try self.setBodyStates(of: self.handles(of: bodies, named: "bodies"), to: states)
    }

    /// `Body.setPose(_:)` for each body, in order. If any is refused, none is set.
    public func setBodyPoses(of bodies: some Collection<BodyHandle>, to poses: some Collection<Pose>) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            Native.lend(poses, as: DetentPose.self) { poses in
                detent_world_set_body_poses(self.raw, bodies.baseAddress, bodies.count, poses.baseAddress, poses.count)
            }
        }
        try Native.check(result, keeping: self)
    }

    /// `Body.setPose(_:)` for each body, in order. If any is refused, none is set.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func setBodyPoses(of bodies: some Collection<Body>, to poses: some Collection<Pose>) throws {
        try self.setBodyPoses(of: self.handles(of: bodies, named: "bodies"), to: poses)
    }

    /// `Body.setKinematicTarget(_:)` for each body, in order. If any is refused, none is set.
    public func setKinematicTargets(of bodies: some Collection<BodyHandle>, to targets: some Collection<Pose>) throws {
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            Native.lend(targets, as: DetentPose.self) { targets in
                detent_world_set_kinematic_targets(
                    self.raw,
                    bodies.baseAddress,
                    bodies.count,
                    targets.baseAddress,
                    targets.count
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// `Body.setKinematicTarget(_:)` for each body, in order. If any is refused, none is set.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func setKinematicTargets(of bodies: some Collection<Body>, to targets: some Collection<Pose>) throws {
        try self.setKinematicTargets(of: self.handles(of: bodies, named: "bodies"), to: targets)
    }

    /// How many colliders the world has.
    public var colliderCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_collider_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every collider, body by body, in an order that is the same on every peer.
    public func colliders() throws -> [Collider] {
        var out: [ColliderHandle] = []
        try self.getColliders(into: &out)
        return out.map { Collider(world: self, handle: $0) }
    }

    /// Every collider, body by body, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getColliders(into out: inout [ColliderHandle]) throws {
        let result = Native.fill(&out, as: DetentCollider.self) { out, outCapacity, outCount in
            detent_world_get_colliders(self.raw, out, outCapacity, MemoryLayout<DetentCollider>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
    public func setMaterial(_ number: UInt32, to material: Material) throws {
        var material = material.raw
        let result = detent_world_set_material(self.raw, number, &material)
        try Native.check(result, keeping: self)
    }

    /// Whether the material with a number is defined.
    public func hasMaterial(_ number: UInt32) throws -> Bool {
        var out = DetentBool()
        let result = detent_world_has_material(self.raw, number, &out)
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// The material with a number, or `Status.notFound`.
    public func material(_ number: UInt32) throws -> Material {
        var out = DetentMaterial()
        let result = detent_world_get_material(self.raw, number, &out, MemoryLayout<DetentMaterial>.stride)
        try Native.check(result, keeping: self)
        return Material(raw: out)
    }

    /// Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
    public func removeMaterial(_ number: UInt32) throws {
        let result = detent_world_remove_material(self.raw, number)
        try Native.check(result, keeping: self)
    }

    /// The numbers of the defined materials, in order.
    public func materials() throws -> [UInt32] {
        var out: [UInt32] = []
        try self.getMaterials(into: &out)
        return out
    }

    /// The numbers of the defined materials, in order.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getMaterials(into out: inout [UInt32]) throws {
        let result = Native.fill(&out, as: UInt32.self) { out, outCapacity, outCount in
            detent_world_get_materials(self.raw, out, outCapacity, MemoryLayout<UInt32>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Sets what contacts between two material numbers have, in either order and whether those are defined or not. One
    /// of them may be 0, for colliders without a material.
    public func setMaterialPair(_ first: UInt32, _ second: UInt32, to pair: MaterialPair) throws {
        var pair = pair.raw
        let result = detent_world_set_material_pair(self.raw, first, second, &pair)
        try Native.check(result, keeping: self)
    }

    /// Whether anything has been set for two material numbers.
    public func hasMaterialPair(_ first: UInt32, _ second: UInt32) throws -> Bool {
        var out = DetentBool()
        let result = detent_world_has_material_pair(self.raw, first, second, &out)
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// What has been set for two material numbers, or `Status.notFound`.
    public func materialPair(_ first: UInt32, _ second: UInt32) throws -> MaterialPair {
        var out = DetentMaterialPair()
        let result = detent_world_get_material_pair(
            self.raw,
            first,
            second,
            &out,
            MemoryLayout<DetentMaterialPair>.stride
        )
        try Native.check(result, keeping: self)
        return MaterialPair(raw: out)
    }

    /// Lets two materials combine by their rules again.
    public func removeMaterialPair(_ first: UInt32, _ second: UInt32) throws {
        let result = detent_world_remove_material_pair(self.raw, first, second)
        try Native.check(result, keeping: self)
    }

    /// The pairs of numbers that have values of their own, in order.
    public func materialPairs() throws -> [MaterialNumbers] {
        var out: [MaterialNumbers] = []
        try self.getMaterialPairs(into: &out)
        return out
    }

    /// The pairs of numbers that have values of their own, in order.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getMaterialPairs(into out: inout [MaterialNumbers]) throws {
        let result = Native.fill(&out, as: DetentMaterialNumbers.self) { out, outCapacity, outCount in
            detent_world_get_material_pairs(
                self.raw,
                out,
                outCapacity,
                MemoryLayout<DetentMaterialNumbers>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self)
    }

    /// How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    public var awakeBodyCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_awake_body_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
    /// come back with a restore.
    public func events() throws -> [Event] {
        var out: [Event] = []
        try self.getEvents(into: &out)
        return out
    }

    /// What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
    /// come back with a restore.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getEvents(into out: inout [Event]) throws {
        let result = Native.fill(&out, as: DetentEvent.self) { out, outCapacity, outCount in
            detent_world_get_events(self.raw, out, outCapacity, MemoryLayout<DetentEvent>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Finds the contacts of the next step, and pauses. `World.step()` finishes it; a restore, a load or another call
    /// of this one abandons it.
    ///
    /// Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
    /// that still exist keep what was set for them.
    @discardableResult
    public func beginStep() throws -> StepPause {
        var out = DetentStepPause()
        let result = detent_world_begin_step(self.raw, &out, MemoryLayout<DetentStepPause>.stride)
        try Native.check(result, keeping: self)
        return StepPause(raw: out)
    }

    /// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
    /// `Status.wrongState`.
    public func stepContacts() throws -> [StepContact] {
        var out: [StepContact] = []
        try self.getStepContacts(into: &out)
        return out
    }

    /// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
    /// `Status.wrongState`.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getStepContacts(into out: inout [StepContact]) throws {
        let result = Native.fill(&out, as: DetentStepContact.self) { out, outCapacity, outCount in
            detent_world_get_step_contacts(self.raw, out, outCapacity, MemoryLayout<DetentStepContact>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Writes back any of the contacts that `World.stepContacts()` gave, in any order. If any is refused, none is set.
    public func setStepContacts(_ contacts: some Collection<StepContact>) throws {
        let result = Native.lend(contacts, as: DetentStepContact.self) { contacts in
            detent_world_set_step_contacts(
                self.raw,
                contacts.baseAddress,
                contacts.count,
                MemoryLayout<DetentStepContact>.stride
            )
        }
        try Native.check(result, keeping: self)
    }

    /// Adds a force field, and wakes the bodies that it reaches.
    @discardableResult
    public func createField(_ def: FieldDef = .default) throws -> Field {
        var def = def.raw
        var out = DetentField()
        let result = detent_world_create_field(self.raw, &def, &out)
        try Native.check(result, keeping: self)
        return Field(world: self, handle: FieldHandle(raw: out))
    }

    /// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
    /// ignored.
    @discardableResult
    public func createField(for bodies: some Collection<BodyHandle>, def: FieldDef = .default) throws -> Field {
        var def = def.raw
        var out = DetentField()
        let result = Native.lend(bodies, as: DetentBody.self) { bodies in
            detent_world_create_field_for_bodies(self.raw, bodies.baseAddress, bodies.count, &def, &out)
        }
        try Native.check(result, keeping: self)
        return Field(world: self, handle: FieldHandle(raw: out))
    }

    /// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
    /// ignored.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    @discardableResult
    public func createField(for bodies: some Collection<Body>, def: FieldDef = .default) throws -> Field {
        try self.createField(for: self.handles(of: bodies, named: "bodies"), def: def)
    }

    /// How many force fields the world has.
    public var fieldCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_field_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every force field, in an order that is the same on every peer.
    public func fields() throws -> [Field] {
        var out: [FieldHandle] = []
        try self.getFields(into: &out)
        return out.map { Field(world: self, handle: $0) }
    }

    /// Every force field, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getFields(into out: inout [FieldHandle]) throws {
        let result = Native.fill(&out, as: DetentField.self) { out, outCapacity, outCount in
            detent_world_get_fields(self.raw, out, outCapacity, MemoryLayout<DetentField>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
    /// else has the type's defaults.
    public func jointDef(
        _ jointType: JointType,
        between bodyA: Body,
        and bodyB: Body,
        at point: Vec3,
        axis: Vec3
    ) throws -> JointDef {
        try self.refuseForeign(bodyA, named: "bodyA")
        try self.refuseForeign(bodyB, named: "bodyB")
        var point = point.raw
        var axis = axis.raw
        var out = DetentJointDef()
        let result = detent_world_get_joint_def_at(
            self.raw,
            jointType.rawValue,
            bodyA.handle.raw,
            bodyB.handle.raw,
            &point,
            &axis,
            &out,
            MemoryLayout<DetentJointDef>.stride
        )
        try Native.check(result, keeping: self)
        return JointDef(raw: out)
    }

    /// Joins two bodies.
    @discardableResult
    public func createJoint(_ def: JointDef) throws -> Joint {
        var def = def.raw
        var out = DetentJoint()
        let result = detent_world_create_joint(self.raw, &def, &out)
        try Native.check(result, keeping: self)
        return Joint(world: self, handle: JointHandle(raw: out))
    }

    /// How many joints the world has.
    public var jointCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_joint_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every joint, in an order that is the same on every peer.
    public func joints() throws -> [Joint] {
        var out: [JointHandle] = []
        try self.getJoints(into: &out)
        return out.map { Joint(world: self, handle: $0) }
    }

    /// Every joint, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getJoints(into out: inout [JointHandle]) throws {
        let result = Native.fill(&out, as: DetentJoint.self) { out, outCapacity, outCount in
            detent_world_get_joints(self.raw, out, outCapacity, MemoryLayout<DetentJoint>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next
    /// step or move gets it out.
    @discardableResult
    public func createCharacter(_ def: CharacterDef = .default) throws -> CharacterController {
        var def = def.raw
        var out = DetentCharacter()
        let result = detent_world_create_character(self.raw, &def, &out)
        try Native.check(result, keeping: self)
        return CharacterController(world: self, handle: CharacterHandle(raw: out))
    }

    /// How many characters the world has.
    public var characterCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_character_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every character, in an order that is the same on every peer.
    public func characters() throws -> [CharacterController] {
        var out: [CharacterHandle] = []
        try self.getCharacters(into: &out)
        return out.map { CharacterController(world: self, handle: $0) }
    }

    /// Every character, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getCharacters(into out: inout [CharacterHandle]) throws {
        let result = Native.fill(&out, as: DetentCharacter.self) { out, outCapacity, outCount in
            detent_world_get_characters(self.raw, out, outCapacity, MemoryLayout<DetentCharacter>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
    /// starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
    @discardableResult
    public func createVehicle(
        wheels: some Collection<WheelDef>,
        axles: some Collection<AxleDef>,
        def: VehicleDef
    ) throws -> Vehicle {
        var def = def.raw
        var out = DetentVehicle()
        let result = Native.lend(wheels, as: DetentWheelDef.self) { wheels in
            Native.lend(axles, as: DetentAxleDef.self) { axles in
                detent_world_create_vehicle(
                    self.raw,
                    wheels.baseAddress,
                    wheels.count,
                    MemoryLayout<DetentWheelDef>.stride,
                    axles.baseAddress,
                    axles.count,
                    MemoryLayout<DetentAxleDef>.stride,
                    &def,
                    &out
                )
            }
        }
        try Native.check(result, keeping: self)
        return Vehicle(world: self, handle: VehicleHandle(raw: out))
    }

    /// Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box
    /// around them, tuned to the body's mass and size and to the world's gravity.
    ///
    /// `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
    /// rear left and rear right.
    @discardableResult
    public func createCar(chassis: Body, forward: Vec3, up: Vec3) throws -> Vehicle {
        try self.refuseForeign(chassis, named: "chassis")
        var forward = forward.raw
        var up = up.raw
        var out = DetentVehicle()
        let result = detent_world_create_car(self.raw, chassis.handle.raw, &forward, &up, &out)
        try Native.check(result, keeping: self)
        return Vehicle(world: self, handle: VehicleHandle(raw: out))
    }

    /// How many vehicles the world has.
    public var vehicleCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_vehicle_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every vehicle, in an order that is the same on every peer.
    public func vehicles() throws -> [Vehicle] {
        var out: [VehicleHandle] = []
        try self.getVehicles(into: &out)
        return out.map { Vehicle(world: self, handle: $0) }
    }

    /// Every vehicle, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getVehicles(into out: inout [VehicleHandle]) throws {
        let result = Native.fill(&out, as: DetentVehicle.self) { out, outCapacity, outCount in
            detent_world_get_vehicles(self.raw, out, outCapacity, MemoryLayout<DetentVehicle>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
    ///
    /// Its bones collide with each other, apart from those that are joined or that overlap at rest.
    @discardableResult
    public func createRagdoll(_ skeleton: Skeleton, def: RagdollDef = .default) throws -> Ragdoll {
        var def = def.raw
        var out = DetentRagdoll()
        let result = detent_world_create_ragdoll(self.raw, skeleton.raw, &def, &out)
        try Native.check(result, keeping: (self, skeleton))
        return Ragdoll(world: self, handle: RagdollHandle(raw: out))
    }

    /// How many ragdolls the world has.
    public var ragdollCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_ragdoll_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every ragdoll, in an order that is the same on every peer.
    public func ragdolls() throws -> [Ragdoll] {
        var out: [RagdollHandle] = []
        try self.getRagdolls(into: &out)
        return out.map { Ragdoll(world: self, handle: $0) }
    }

    /// Every ragdoll, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getRagdolls(into out: inout [RagdollHandle]) throws {
        let result = Native.fill(&out, as: DetentRagdoll.self) { out, outCapacity, outCount in
            detent_world_get_ragdolls(self.raw, out, outCapacity, MemoryLayout<DetentRagdoll>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Adds a clip, which any number of ragdolls can play with `Ragdoll.setLayers(_:)`. The keyframes may be in any
    /// order. A bone without any is left as it is.
    @discardableResult
    public func createClip(keyframes: some Collection<Keyframe>, def: ClipDef = .default) throws -> Clip {
        var def = def.raw
        var out = DetentClip()
        let result = Native.lend(keyframes, as: DetentKeyframe.self) { keyframes in
            detent_world_create_clip(
                self.raw,
                keyframes.baseAddress,
                keyframes.count,
                MemoryLayout<DetentKeyframe>.stride,
                &def,
                &out
            )
        }
        try Native.check(result, keeping: self)
        return Clip(world: self, handle: ClipHandle(raw: out))
    }

    /// How many clips the world has.
    public var clipCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_world_get_clip_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Every clip, in an order that is the same on every peer.
    public func clips() throws -> [Clip] {
        var out: [ClipHandle] = []
        try self.getClips(into: &out)
        return out.map { Clip(world: self, handle: $0) }
    }

    /// Every clip, in an order that is the same on every peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getClips(into out: inout [ClipHandle]) throws {
        let result = Native.fill(&out, as: DetentClip.self) { out, outCapacity, outCount in
            detent_world_get_clips(self.raw, out, outCapacity, MemoryLayout<DetentClip>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on
    /// its way out.
    public func castRay(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> Hit? {
        var ray = ray.raw
        var filter = filter.raw
        var out = DetentHit()
        var outFound: DetentBool = 0
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            detent_world_cast_ray(
                self.raw,
                &ray,
                &filter,
                ignoredBodies.baseAddress,
                ignoredBodies.count,
                &out,
                MemoryLayout<DetentHit>.stride,
                &outFound
            )
        }
        try Native.check(result, keeping: self)
        return outFound == 0 ? nil : Hit(raw: out)
    }

    /// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on
    /// its way out.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castRay(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> Hit? {
        try self.castRay(ray, filter: filter, ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"))
    }

    /// Whether `World.castRay(_:filter:ignoring:)` would hit anything. It is quicker, since it stops at whatever it
    /// finds first.
    public func castRayAny(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> Bool {
        var ray = ray.raw
        var filter = filter.raw
        var out = DetentBool()
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            detent_world_cast_ray_any(self.raw, &ray, &filter, ignoredBodies.baseAddress, ignoredBodies.count, &out)
        }
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// Whether `World.castRay(_:filter:ignoring:)` would hit anything. It is quicker, since it stops at whatever it
    /// finds first.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castRayAny(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> Bool {
        try self.castRayAny(ray, filter: filter, ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"))
    }

    /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
    /// part.
    public func castRayAll(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Hit] {
        var out: [Hit] = []
        try self.castRayAll(ray, filter: filter, ignoring: ignoredBodies, into: &out)
        return out
    }

    /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
    /// part.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func castRayAll(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Hit]
    ) throws {
        var ray = ray.raw
        var filter = filter.raw
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            Native.fill(&out, as: DetentHit.self, expecting: 32) { out, outCapacity, outCount in
                detent_world_cast_ray_all(
                    self.raw,
                    &ray,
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
        try Native.check(result, keeping: self)
    }

    /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
    /// part.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castRayAll(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Hit] {
        try self.castRayAll(ray, filter: filter, ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"))
    }

    /// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and
    /// part.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castRayAll(
        _ ray: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Hit]
    ) throws {
        try self.castRayAll(
            ray,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// The first hit of each ray. That of one which misses has `isHit` off.
    public func castRays(
        _ rays: some Collection<Ray>,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Hit] {
        var out: [Hit] = []
        try self.castRays(rays, filter: filter, ignoring: ignoredBodies, into: &out)
        return out
    }

    /// The first hit of each ray. That of one which misses has `isHit` off.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func castRays(
        _ rays: some Collection<Ray>,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Hit]
    ) throws {
        var filter = filter.raw
        let result = Native.lend(rays, as: DetentRay.self) { rays in
            Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
                Native.fill(&out, as: DetentHit.self, expecting: rays.count) { out, outCapacity, outCount in
                    detent_world_cast_rays(
                        self.raw,
                        rays.baseAddress,
                        rays.count,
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
        }
        try Native.check(result, keeping: self)
    }

    /// The first hit of each ray. That of one which misses has `isHit` off.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castRays(
        _ rays: some Collection<Ray>,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Hit] {
        try self.castRays(rays, filter: filter, ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"))
    }

    /// The first hit of each ray. That of one which misses has `isHit` off.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castRays(
        _ rays: some Collection<Ray>,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Hit]
    ) throws {
        try self.castRays(
            rays,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape
    /// but a plane.
    ///
    /// An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits
    /// it if it moves towards it.
    public func castShape(
        _ shape: Shape,
        rotation: Quat,
        along path: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> Hit? {
        var rotation = rotation.raw
        var path = path.raw
        var filter = filter.raw
        var out = DetentHit()
        var outFound: DetentBool = 0
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            detent_world_cast_shape(
                self.raw,
                shape.raw,
                &rotation,
                &path,
                &filter,
                ignoredBodies.baseAddress,
                ignoredBodies.count,
                &out,
                MemoryLayout<DetentHit>.stride,
                &outFound
            )
        }
        try Native.check(result, keeping: (self, shape))
        return outFound == 0 ? nil : Hit(raw: out)
    }

    /// What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape
    /// but a plane.
    ///
    /// An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits
    /// it if it moves towards it.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castShape(
        _ shape: Shape,
        rotation: Quat,
        along path: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> Hit? {
        try self.castShape(
            shape,
            rotation: rotation,
            along: path,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// As `World.castShape(_:rotation:along:filter:ignoring:)`, with the first touch of every collider on the path: by
    /// depth, distance and collider.
    public func castShapeAll(
        _ shape: Shape,
        rotation: Quat,
        along path: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Hit] {
        var out: [Hit] = []
        try self.castShapeAll(
            shape,
            rotation: rotation,
            along: path,
            filter: filter,
            ignoring: ignoredBodies,
            into: &out
        )
        return out
    }

    /// As `World.castShape(_:rotation:along:filter:ignoring:)`, with the first touch of every collider on the path: by
    /// depth, distance and collider.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func castShapeAll(
        _ shape: Shape,
        rotation: Quat,
        along path: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Hit]
    ) throws {
        var rotation = rotation.raw
        var path = path.raw
        var filter = filter.raw
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            Native.fill(&out, as: DetentHit.self, expecting: 32) { out, outCapacity, outCount in
                detent_world_cast_shape_all(
                    self.raw,
                    shape.raw,
                    &rotation,
                    &path,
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
        try Native.check(result, keeping: (self, shape))
    }

    /// As `World.castShape(_:rotation:along:filter:ignoring:)`, with the first touch of every collider on the path: by
    /// depth, distance and collider.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castShapeAll(
        _ shape: Shape,
        rotation: Quat,
        along path: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Hit] {
        try self.castShapeAll(
            shape,
            rotation: rotation,
            along: path,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// As `World.castShape(_:rotation:along:filter:ignoring:)`, with the first touch of every collider on the path: by
    /// depth, distance and collider.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func castShapeAll(
        _ shape: Shape,
        rotation: Quat,
        along path: Ray,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Hit]
    ) throws {
        try self.castShapeAll(
            shape,
            rotation: rotation,
            along: path,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
    public func overlapPoint(
        _ point: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Overlap] {
        var out: [Overlap] = []
        try self.overlapPoint(point, filter: filter, ignoring: ignoredBodies, into: &out)
        return out
    }

    /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func overlapPoint(
        _ point: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Overlap]
    ) throws {
        var point = point.raw
        var filter = filter.raw
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            Native.fill(&out, as: DetentOverlap.self, expecting: 32) { out, outCapacity, outCount in
                detent_world_overlap_point(
                    self.raw,
                    &point,
                    &filter,
                    ignoredBodies.baseAddress,
                    ignoredBodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentOverlap>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func overlapPoint(
        _ point: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Overlap] {
        try self.overlapPoint(point, filter: filter, ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"))
    }

    /// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func overlapPoint(
        _ point: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Overlap]
    ) throws {
        try self.overlapPoint(
            point,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// As `World.overlapShape(_:at:filter:ignoring:)`, for a box of any size along the world's axes.
    public func overlapBox(
        min: Vec3,
        max: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Overlap] {
        var out: [Overlap] = []
        try self.overlapBox(min: min, max: max, filter: filter, ignoring: ignoredBodies, into: &out)
        return out
    }

    /// As `World.overlapShape(_:at:filter:ignoring:)`, for a box of any size along the world's axes.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func overlapBox(
        min: Vec3,
        max: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Overlap]
    ) throws {
        var min = min.raw
        var max = max.raw
        var filter = filter.raw
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            Native.fill(&out, as: DetentOverlap.self, expecting: 32) { out, outCapacity, outCount in
                detent_world_overlap_box(
                    self.raw,
                    &min,
                    &max,
                    &filter,
                    ignoredBodies.baseAddress,
                    ignoredBodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentOverlap>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self)
    }

    /// As `World.overlapShape(_:at:filter:ignoring:)`, for a box of any size along the world's axes.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func overlapBox(
        min: Vec3,
        max: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Overlap] {
        try self.overlapBox(
            min: min,
            max: max,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// As `World.overlapShape(_:at:filter:ignoring:)`, for a box of any size along the world's axes.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func overlapBox(
        min: Vec3,
        max: Vec3,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Overlap]
    ) throws {
        try self.overlapBox(
            min: min,
            max: max,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
    public func overlapShape(
        _ shape: Shape,
        at pose: Pose,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> [Overlap] {
        var out: [Overlap] = []
        try self.overlapShape(shape, at: pose, filter: filter, ignoring: ignoredBodies, into: &out)
        return out
    }

    /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func overlapShape(
        _ shape: Shape,
        at pose: Pose,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle](),
        into out: inout [Overlap]
    ) throws {
        var pose = pose.raw
        var filter = filter.raw
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            Native.fill(&out, as: DetentOverlap.self, expecting: 32) { out, outCapacity, outCount in
                detent_world_overlap_shape(
                    self.raw,
                    shape.raw,
                    &pose,
                    &filter,
                    ignoredBodies.baseAddress,
                    ignoredBodies.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentOverlap>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: (self, shape))
    }

    /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func overlapShape(
        _ shape: Shape,
        at pose: Pose,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> [Overlap] {
        try self.overlapShape(
            shape,
            at: pose,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func overlapShape(
        _ shape: Shape,
        at pose: Pose,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>,
        into out: inout [Overlap]
    ) throws {
        try self.overlapShape(
            shape,
            at: pose,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies"),
            into: &out
        )
    }

    /// The nearest point of any collider's surface, if one is within `maxDistance`. From inside a solid it has a
    /// `depth`.
    public func closestPoint(
        to point: Vec3,
        within maxDistance: Fix128,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> Hit? {
        var point = point.raw
        var filter = filter.raw
        var out = DetentHit()
        var outFound: DetentBool = 0
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            detent_world_get_closest_point(
                self.raw,
                &point,
                maxDistance.raw,
                &filter,
                ignoredBodies.baseAddress,
                ignoredBodies.count,
                &out,
                MemoryLayout<DetentHit>.stride,
                &outFound
            )
        }
        try Native.check(result, keeping: self)
        return outFound == 0 ? nil : Hit(raw: out)
    }

    /// The nearest point of any collider's surface, if one is within `maxDistance`. From inside a solid it has a
    /// `depth`.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func closestPoint(
        to point: Vec3,
        within maxDistance: Fix128,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> Hit? {
        try self.closestPoint(
            to: point,
            within: maxDistance,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// As `World.closestPoint(to:within:filter:ignoring:)`, from a shape. Its own nearest point is along the hit's
    /// normal, by the distance less the depth.
    public func closestPoint(
        to shape: Shape,
        at pose: Pose,
        within maxDistance: Fix128,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<BodyHandle> = [BodyHandle]()
    ) throws -> Hit? {
        var pose = pose.raw
        var filter = filter.raw
        var out = DetentHit()
        var outFound: DetentBool = 0
        let result = Native.lend(ignoredBodies, as: DetentBody.self) { ignoredBodies in
            detent_world_get_closest_to_shape(
                self.raw,
                shape.raw,
                &pose,
                maxDistance.raw,
                &filter,
                ignoredBodies.baseAddress,
                ignoredBodies.count,
                &out,
                MemoryLayout<DetentHit>.stride,
                &outFound
            )
        }
        try Native.check(result, keeping: (self, shape))
        return outFound == 0 ? nil : Hit(raw: out)
    }

    /// As `World.closestPoint(to:within:filter:ignoring:)`, from a shape. Its own nearest point is along the hit's
    /// normal, by the distance less the depth.
    ///
    /// This form copies the handles into an array, and refuses a part of another world.
    public func closestPoint(
        to shape: Shape,
        at pose: Pose,
        within maxDistance: Fix128,
        filter: QueryFilter = .default,
        ignoring ignoredBodies: some Collection<Body>
    ) throws -> Hit? {
        try self.closestPoint(
            to: shape,
            at: pose,
            within: maxDistance,
            filter: filter,
            ignoring: self.handles(of: ignoredBodies, named: "ignoredBodies")
        )
    }

    /// Saves the world's state in a new checkpoint.
    public func createCheckpoint() throws -> Checkpoint {
        var out = DetentCheckpoint()
        let result = detent_world_create_checkpoint(self.raw, &out)
        try Native.check(result, keeping: self)
        return Checkpoint(raw: out)
    }

    /// Saves the world's state over an old checkpoint, and reuses its memory.
    public func saveCheckpoint(over checkpoint: Checkpoint) throws {
        let result = detent_world_save_checkpoint(self.raw, checkpoint.raw)
        try Native.check(result, keeping: (self, checkpoint))
    }

    /// Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and
    /// lanes stay as set.
    public func restoreCheckpoint(_ checkpoint: Checkpoint) throws {
        let result = detent_world_restore_checkpoint(self.raw, checkpoint.raw)
        try Native.check(result, keeping: (self, checkpoint))
    }

    /// The world's whole state as bytes, meshes included.
    public func saveSnapshot() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.saveSnapshot(into: &out)
        return out
    }

    /// The world's whole state as bytes, meshes included.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func saveSnapshot(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_world_save_snapshot(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// A snapshot that also carries attachments, which `Snapshot.attachment(in:named:)` reads back.
    public func saveSnapshot(with attachments: Attachments) throws -> [UInt8] {
        var out: [UInt8] = []
        try self.saveSnapshot(with: attachments, into: &out)
        return out
    }

    /// A snapshot that also carries attachments, which `Snapshot.attachment(in:named:)` reads back.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func saveSnapshot(with attachments: Attachments, into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_world_save_snapshot_with_attachments(self.raw, attachments.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: (self, attachments))
    }

    /// A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
    public func saveSnapshotWithoutGeometry() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.saveSnapshotWithoutGeometry(into: &out)
        return out
    }

    /// A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func saveSnapshotWithoutGeometry(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_world_save_snapshot_without_geometry(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
    public func saveSnapshot(without known: GeometryLibrary, attachments: Attachments) throws -> [UInt8] {
        var out: [UInt8] = []
        try self.saveSnapshot(without: known, attachments: attachments, into: &out)
        return out
    }

    /// A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func saveSnapshot(without known: GeometryLibrary, attachments: Attachments, into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_world_save_snapshot_without(self.raw, known.raw, attachments.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: (self, known, attachments))
    }

    /// Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
    ///
    /// A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly,
    /// but not with the bits that it would have had.
    ///
    /// Geometry that the snapshot leaves out is taken from the world as it is now.
    public func loadSnapshot(_ snapshot: some Collection<UInt8>) throws {
        let result = Native.lend(snapshot, as: UInt8.self) { snapshot in
            detent_world_load_snapshot(self.raw, snapshot.baseAddress, snapshot.count)
        }
        try Native.check(result, keeping: self)
    }

    /// As `World.loadSnapshot(_:)`, but it also takes geometry from a library.
    public func loadSnapshot(_ snapshot: some Collection<UInt8>, geometry library: GeometryLibrary) throws {
        let result = Native.lend(snapshot, as: UInt8.self) { snapshot in
            detent_world_load_snapshot_with_geometry(self.raw, snapshot.baseAddress, snapshot.count, library.raw)
        }
        try Native.check(result, keeping: (self, library))
    }

    /// The game's own bytes, such as scores. A new world has none.
    public func gameData() throws -> [UInt8] {
        var out: [UInt8] = []
        try self.getGameData(into: &out)
        return out
    }

    /// The game's own bytes, such as scores. A new world has none.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getGameData(into out: inout [UInt8]) throws {
        let result = Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
            detent_world_get_game_data(self.raw, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
    /// uninitialised padding, and nothing else that differs between peers.
    public func setGameData(bytes: some Collection<UInt8>) throws {
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_world_set_game_data(self.raw, bytes.baseAddress, bytes.count)
        }
        try Native.check(result, keeping: self)
    }

    /// Creates a library of the geometry that the world's colliders use. It is shared, not copied.
    public func createGeometryLibrary() throws -> GeometryLibrary {
        var out = DetentGeometryLibrary()
        let result = detent_world_create_geometry_library(self.raw, &out)
        try Native.check(result, keeping: self)
        return GeometryLibrary(raw: out)
    }

    /// The first body with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    public func findBody(userData: UInt64) throws -> Body {
        var out = DetentBody()
        let result = detent_world_find_body(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Body(world: self, handle: BodyHandle(raw: out))
    }

    /// The first collider with this `userData`. If there is none, the handle is zero, and so not valid. It looks
    /// through them all, so keep the handle.
    public func findCollider(userData: UInt64) throws -> Collider {
        var out = DetentCollider()
        let result = detent_world_find_collider(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Collider(world: self, handle: ColliderHandle(raw: out))
    }

    /// The first joint with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    public func findJoint(userData: UInt64) throws -> Joint {
        var out = DetentJoint()
        let result = detent_world_find_joint(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Joint(world: self, handle: JointHandle(raw: out))
    }

    /// The first force field with this `userData`. If there is none, the handle is zero, and so not valid. It looks
    /// through them all, so keep the handle.
    public func findField(userData: UInt64) throws -> Field {
        var out = DetentField()
        let result = detent_world_find_field(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Field(world: self, handle: FieldHandle(raw: out))
    }

    /// The first character with this `userData`. If there is none, the handle is zero, and so not valid. It looks
    /// through them all, so keep the handle.
    public func findCharacter(userData: UInt64) throws -> CharacterController {
        var out = DetentCharacter()
        let result = detent_world_find_character(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return CharacterController(world: self, handle: CharacterHandle(raw: out))
    }

    /// The first vehicle with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    public func findVehicle(userData: UInt64) throws -> Vehicle {
        var out = DetentVehicle()
        let result = detent_world_find_vehicle(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Vehicle(world: self, handle: VehicleHandle(raw: out))
    }

    /// The first ragdoll with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    public func findRagdoll(userData: UInt64) throws -> Ragdoll {
        var out = DetentRagdoll()
        let result = detent_world_find_ragdoll(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Ragdoll(world: self, handle: RagdollHandle(raw: out))
    }

    /// The first clip with this `userData`. If there is none, the handle is zero, and so not valid. It looks through
    /// them all, so keep the handle.
    public func findClip(userData: UInt64) throws -> Clip {
        var out = DetentClip()
        let result = detent_world_find_clip(self.raw, userData, &out)
        try Native.check(result, keeping: self)
        return Clip(world: self, handle: ClipHandle(raw: out))
    }

    /// Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. `cause` says
    /// who spawns it, such as a player's number or another key. One cause can spawn several in a tick.
    public func spawn(_ prefab: Prefab, pose: Pose, cause: UInt64) throws -> UInt64 {
        var pose = pose.raw
        var out = UInt64()
        let result = detent_world_spawn(self.raw, prefab.raw, &pose, cause, &out)
        try Native.check(result, keeping: (self, prefab))
        return out
    }

    /// Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
    public func despawn(key: UInt64) throws -> Bool {
        var out = DetentBool()
        let result = detent_world_despawn(self.raw, key, &out)
        try Native.check(result, keeping: self)
        return out != 0
    }

    /// The instances that have a body or a force field in the world, in rising order. Make and destroy views by this
    /// list, since a rollback or a snapshot may change it.
    public func instances() throws -> [UInt64] {
        var out: [UInt64] = []
        try self.getInstances(into: &out)
        return out
    }

    /// The instances that have a body or a force field in the world, in rising order. Make and destroy views by this
    /// list, since a rollback or a snapshot may change it.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getInstances(into out: inout [UInt64]) throws {
        let result = Native.fill(&out, as: UInt64.self) { out, outCapacity, outCount in
            detent_world_get_instances(self.raw, out, outCapacity, MemoryLayout<UInt64>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The lines that show a world as it is now. Equal worlds give equal lines.
    public func debugLines(_ settings: DebugDrawSettings) throws -> [DebugLine] {
        var out: [DebugLine] = []
        try self.getDebugLines(settings, into: &out)
        return out
    }

    /// The lines that show a world as it is now. Equal worlds give equal lines.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getDebugLines(_ settings: DebugDrawSettings, into out: inout [DebugLine]) throws {
        var settings = settings.raw
        let result = Native.fill(&out, as: DetentDebugLine.self) { out, outCapacity, outCount in
            detent_world_get_debug_lines(
                self.raw,
                &settings,
                out,
                outCapacity,
                MemoryLayout<DetentDebugLine>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self)
    }

    /// The points that go with those lines, such as contacts, anchors and centres of mass.
    public func debugPoints(_ settings: DebugDrawSettings) throws -> [DebugPoint] {
        var out: [DebugPoint] = []
        try self.getDebugPoints(settings, into: &out)
        return out
    }

    /// The points that go with those lines, such as contacts, anchors and centres of mass.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getDebugPoints(_ settings: DebugDrawSettings, into out: inout [DebugPoint]) throws {
        var settings = settings.raw
        let result = Native.fill(&out, as: DetentDebugPoint.self) { out, outCapacity, outCount in
            detent_world_get_debug_points(
                self.raw,
                &settings,
                out,
                outCapacity,
                MemoryLayout<DetentDebugPoint>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self)
    }

    /// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every
    /// peer.
    public func bodyLoads() throws -> [BodyLoad] {
        var out: [BodyLoad] = []
        try self.getBodyLoads(into: &out)
        return out
    }

    /// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every
    /// peer.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodyLoads(into out: inout [BodyLoad]) throws {
        let result = Native.fill(&out, as: DetentBodyLoad.self) { out, outCapacity, outCount in
            detent_world_get_body_loads(self.raw, out, outCapacity, MemoryLayout<DetentBodyLoad>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
    public var energy: Energy {
        get throws {
            var out = DetentEnergy()
            let result = detent_world_get_energy(self.raw, &out, MemoryLayout<DetentEnergy>.stride)
            try Native.check(result, keeping: self)
            return Energy(raw: out)
        }
    }

    /// Counts what the world holds, in one pass over its bodies, pairs and joints.
    public var counters: Counters {
        get throws {
            var out = DetentCounters()
            let result = detent_world_get_counters(self.raw, &out, MemoryLayout<DetentCounters>.stride)
            try Native.check(result, keeping: self)
            return Counters(raw: out)
        }
    }

    /// Measures the world's memory, in one pass over all that it holds.
    public var memoryUsage: MemoryUsage {
        get throws {
            var out = DetentMemoryUsage()
            let result = detent_world_get_memory_usage(self.raw, &out, MemoryLayout<DetentMemoryUsage>.stride)
            try Native.check(result, keeping: self)
            return MemoryUsage(raw: out)
        }
    }

    /// Whether the world's steps are being timed.
    public var isProfiling: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_world_is_profiling(self.raw, &out)
            try Native.check(result, keeping: self)
            return out != 0
        }
    }

    /// Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping
    /// keeps the profile.
    public func setProfiling(enabled: Bool) throws {
        let result = detent_world_set_profiling(self.raw, enabled ? 1 : 0)
        try Native.check(result, keeping: self)
    }

    /// The time of all the steps that were timed since the last `World.resetProfile()`, repeats after a restore too.
    public var profile: Profile {
        get throws {
            var out = DetentProfile()
            let result = detent_world_get_profile(self.raw, &out, MemoryLayout<DetentProfile>.stride)
            try Native.check(result, keeping: self)
            return Profile(raw: out)
        }
    }

    /// The time of each phase in those steps, roughly in the order in which a step takes them.
    public func phaseTimes() throws -> [PhaseTime] {
        var out: [PhaseTime] = []
        try self.getPhaseTimes(into: &out)
        return out
    }

    /// The time of each phase in those steps, roughly in the order in which a step takes them.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getPhaseTimes(into out: inout [PhaseTime]) throws {
        let result = Native.fill(&out, as: DetentPhaseTime.self, expecting: 32) { out, outCapacity, outCount in
            detent_world_get_phase_times(self.raw, out, outCapacity, MemoryLayout<DetentPhaseTime>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }

    /// Sets the profile back to zero.
    public func resetProfile() throws {
        let result = detent_world_reset_profile(self.raw)
        try Native.check(result, keeping: self)
    }
}

extension World: Hashable {
    /// Whether both are the same object.
    public static func == (left: World, right: World) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A ragdoll, or any other tree of jointed bodies, within its world.
public struct Ragdoll: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: RagdollHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: RagdollHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the
    /// same.
    public func remove() throws {
        let result = detent_ragdoll_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the ragdoll exists in its world: it was created, and has not been removed.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_ragdoll_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
    public func bones() throws -> [RagdollBone] {
        var out: [RagdollBone] = []
        try self.getBones(into: &out)
        return out
    }

    /// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBones(into out: inout [RagdollBone]) throws {
        let result = Native.fill(&out, as: DetentRagdollBone.self) { out, outCapacity, outCount in
            detent_ragdoll_get_bones(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentRagdollBone>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
    public func pose(in space: PoseSpace) throws -> [Pose] {
        var out: [Pose] = []
        try self.getPose(in: space, into: &out)
        return out
    }

    /// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getPose(in space: PoseSpace, into out: inout [Pose]) throws {
        let result = Native.fill(&out, as: DetentPose.self) { out, outCapacity, outCount in
            detent_ragdoll_get_pose(
                self.world.raw,
                self.handle.raw,
                space.rawValue,
                out,
                outCapacity,
                MemoryLayout<DetentPose>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
    /// rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
    public func setPose(in space: PoseSpace, to pose: some Collection<Pose>) throws {
        let result = Native.lend(pose, as: DetentPose.self) { pose in
            detent_ragdoll_set_pose(self.world.raw, self.handle.raw, space.rawValue, pose.baseAddress, pose.count)
        }
        try Native.check(result, keeping: self.world)
    }

    /// Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
    public func setVelocity(_ velocity: Vec3) throws {
        var velocity = velocity.raw
        let result = detent_ragdoll_set_velocity(self.world.raw, self.handle.raw, &velocity)
        try Native.check(result, keeping: self.world)
    }

    /// A ragdoll's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_ragdoll_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// Changes a ragdoll's `userData`.
    public func setUserData(_ userData: UInt64) throws {
        let result = detent_ragdoll_set_user_data(self.world.raw, self.handle.raw, userData)
        try Native.check(result, keeping: self.world)
    }

    /// How strongly a ragdoll follows its target now, and where its frame is.
    public func drive() throws -> RagdollDrive {
        var out = DetentRagdollDrive()
        let result = detent_ragdoll_get_drive(
            self.world.raw,
            self.handle.raw,
            &out,
            MemoryLayout<DetentRagdollDrive>.stride
        )
        try Native.check(result, keeping: self.world)
        return RagdollDrive(raw: out)
    }

    /// Changes how strongly a ragdoll follows its target, and where its frame is.
    public func setDrive(_ drive: RagdollDrive) throws {
        var drive = drive.raw
        let result = detent_ragdoll_set_drive(self.world.raw, self.handle.raw, &drive)
        try Native.check(result, keeping: self.world)
    }

    /// A ragdoll's blend, from 0 for limp to 1 for fully animated.
    public var blend: Fix128 {
        get throws {
            var out = DetentFix128()
            let result = detent_ragdoll_get_blend(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return Fix128(raw: out)
        }
    }

    /// Sets a ragdoll's blend, and stops it fading.
    public func setBlend(_ blend: Fix128) throws {
        let result = detent_ragdoll_set_blend(self.world.raw, self.handle.raw, blend.raw)
        try Native.check(result, keeping: self.world)
    }

    /// A bone's muscle. Of the root's, only the `weight` counts.
    public func muscle(bone: UInt32) throws -> Muscle {
        var out = DetentMuscle()
        let result = detent_ragdoll_get_muscle(self.world.raw, self.handle.raw, bone, &out)
        try Native.check(result, keeping: self.world)
        return Muscle(raw: out)
    }

    /// Changes a bone's muscle. A `weight` of 0 lets that bone alone go limp.
    public func setMuscle(bone: UInt32, to muscle: Muscle) throws {
        var muscle = muscle.raw
        let result = detent_ragdoll_set_muscle(self.world.raw, self.handle.raw, bone, &muscle)
        try Native.check(result, keeping: self.world)
    }

    /// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
    /// goals. Unless it is anchored by a root that can move, the root is where its body is.
    public func target(in space: PoseSpace) throws -> [Pose] {
        var out: [Pose] = []
        try self.getTarget(in: space, into: &out)
        return out
    }

    /// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
    /// goals. Unless it is anchored by a root that can move, the root is where its body is.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getTarget(in space: PoseSpace, into out: inout [Pose]) throws {
        let result = Native.fill(&out, as: DetentPose.self) { out, outCapacity, outCount in
            detent_ragdoll_get_target(
                self.world.raw,
                self.handle.raw,
                space.rawValue,
                out,
                outCapacity,
                MemoryLayout<DetentPose>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
    public func basePose(in space: PoseSpace) throws -> [Pose] {
        var out: [Pose] = []
        try self.getBasePose(in: space, into: &out)
        return out
    }

    /// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBasePose(in space: PoseSpace, into out: inout [Pose]) throws {
        let result = Native.fill(&out, as: DetentPose.self) { out, outCapacity, outCount in
            detent_ragdoll_get_base_pose(
                self.world.raw,
                self.handle.raw,
                space.rawValue,
                out,
                outCapacity,
                MemoryLayout<DetentPose>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
    public func setBasePose(in space: PoseSpace, to pose: some Collection<Pose>) throws {
        let result = Native.lend(pose, as: DetentPose.self) { pose in
            detent_ragdoll_set_base_pose(self.world.raw, self.handle.raw, space.rawValue, pose.baseAddress, pose.count)
        }
        try Native.check(result, keeping: self.world)
    }

    /// How many layers a ragdoll has.
    public var layerCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_ragdoll_get_layer_count(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// One of a ragdoll's layers, with its time and weight as they are now.
    public func layer(at index: UInt32) throws -> ClipLayer {
        var out = DetentClipLayer()
        let result = detent_ragdoll_get_layer(
            self.world.raw,
            self.handle.raw,
            index,
            &out,
            MemoryLayout<DetentClipLayer>.stride
        )
        try Native.check(result, keeping: self.world)
        return ClipLayer(raw: out)
    }

    /// Changes one of a ragdoll's layers, and leaves the others playing.
    public func setLayer(at index: UInt32, to layer: ClipLayer) throws {
        var layer = layer.raw
        let result = detent_ragdoll_set_layer(self.world.raw, self.handle.raw, index, &layer)
        try Native.check(result, keeping: self.world)
    }

    /// Replaces the clips that a ragdoll plays. Each layer lies over those before it.
    public func setLayers(_ layers: some Collection<ClipLayer>) throws {
        let result = Native.lend(layers, as: DetentClipLayer.self) { layers in
            detent_ragdoll_set_layers(
                self.world.raw,
                self.handle.raw,
                layers.baseAddress,
                layers.count,
                MemoryLayout<DetentClipLayer>.stride
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// How many goals of inverse kinematics a ragdoll has.
    public var ikGoalCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_ragdoll_get_ik_goal_count(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }

    /// One of a ragdoll's goals.
    public func ikGoal(at index: UInt32) throws -> IkGoal {
        var out = DetentIkGoal()
        let result = detent_ragdoll_get_ik_goal(
            self.world.raw,
            self.handle.raw,
            index,
            &out,
            MemoryLayout<DetentIkGoal>.stride
        )
        try Native.check(result, keeping: self.world)
        return IkGoal(raw: out)
    }

    /// Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
    public func setIKGoals(_ goals: some Collection<IkGoal>) throws {
        let result = Native.lend(goals, as: DetentIkGoal.self) { goals in
            detent_ragdoll_set_ik_goals(
                self.world.raw,
                self.handle.raw,
                goals.baseAddress,
                goals.count,
                MemoryLayout<DetentIkGoal>.stride
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow.
    /// It changes nothing in the world.
    public func solveIK(in space: PoseSpace, pose: some Collection<Pose>, goal: IkGoal) throws -> [Pose] {
        var out: [Pose] = []
        try self.solveIK(in: space, pose: pose, goal: goal, into: &out)
        return out
    }

    /// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow.
    /// It changes nothing in the world.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func solveIK(in space: PoseSpace, pose: some Collection<Pose>, goal: IkGoal, into out: inout [Pose]) throws {
        var goal = goal.raw
        let result = Native.lend(pose, as: DetentPose.self) { pose in
            Native.fill(&out, as: DetentPose.self, expecting: pose.count) { out, outCapacity, outCount in
                detent_ragdoll_solve_ik(
                    self.world.raw,
                    self.handle.raw,
                    space.rawValue,
                    pose.baseAddress,
                    pose.count,
                    &goal,
                    out,
                    outCapacity,
                    MemoryLayout<DetentPose>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self.world)
    }
}

/// Names a `Ragdoll` without its world: for fields, bulk calls and the game's own state.
public struct RagdollHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentRagdoll) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentRagdoll { DetentRagdoll(bits: bits) }
}

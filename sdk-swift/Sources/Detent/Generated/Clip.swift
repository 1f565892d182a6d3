// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A clip of animation within its world.
public struct Clip: WorldPart, Hashable, Sendable {
    /// The world that it is in, which it keeps alive.
    public let world: World

    /// What names it within that world.
    public let handle: ClipHandle

    /// Binds a handle to a world. Its members throw `Status.staleHandle` while the handle names nothing there.
    public init(world: World, handle: ClipHandle) {
        self.world = world
        self.handle = handle
    }

    /// Removes a clip. The layers that play it become empty.
    public func remove() throws {
        let result = detent_clip_remove(self.world.raw, self.handle.raw)
        try Native.check(result, keeping: self.world)
    }

    /// Whether the clip exists in its world: it was created, and has not been removed.
    public var isValid: Bool {
        get throws {
            var out = DetentBool()
            let result = detent_clip_is_valid(self.world.raw, self.handle.raw, &out)
            if Status(rawValue: result) == .staleHandle { return false }
            try Native.check(result, keeping: self.world)
            return out != 0
        }
    }

    /// All of a clip but its keyframes.
    public func def() throws -> ClipDef {
        var out = DetentClipDef()
        let result = detent_clip_get_def(self.world.raw, self.handle.raw, &out, MemoryLayout<DetentClipDef>.stride)
        try Native.check(result, keeping: self.world)
        return ClipDef(raw: out)
    }

    /// A clip's keyframes, in order of bone and then of time.
    public func keyframes() throws -> [Keyframe] {
        var out: [Keyframe] = []
        try self.getKeyframes(into: &out)
        return out
    }

    /// A clip's keyframes, in order of bone and then of time.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getKeyframes(into out: inout [Keyframe]) throws {
        let result = Native.fill(&out, as: DetentKeyframe.self) { out, outCapacity, outCount in
            detent_clip_get_keyframes(
                self.world.raw,
                self.handle.raw,
                out,
                outCapacity,
                MemoryLayout<DetentKeyframe>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: self.world)
    }

    /// A pose in `PoseSpace.local`, with the bones that a clip moves as it has them at a time in s.
    public func sample(at time: Fix128, over pose: some Collection<Pose>) throws -> [Pose] {
        var out: [Pose] = []
        try self.sample(at: time, over: pose, into: &out)
        return out
    }

    /// A pose in `PoseSpace.local`, with the bones that a clip moves as it has them at a time in s.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func sample(at time: Fix128, over pose: some Collection<Pose>, into out: inout [Pose]) throws {
        let result = Native.lend(pose, as: DetentPose.self) { pose in
            Native.fill(&out, as: DetentPose.self, expecting: pose.count) { out, outCapacity, outCount in
                detent_clip_sample(
                    self.world.raw,
                    self.handle.raw,
                    time.raw,
                    pose.baseAddress,
                    pose.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentPose>.stride,
                    outCount
                )
            }
        }
        try Native.check(result, keeping: self.world)
    }

    /// A clip's `userData`.
    public var userData: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_clip_get_user_data(self.world.raw, self.handle.raw, &out)
            try Native.check(result, keeping: self.world)
            return out
        }
    }
}

/// Names a `Clip` without its world: for fields, bulk calls and the game's own state.
public struct ClipHandle: Hashable, Sendable, BitwiseCopyable {
    /// Zero names nothing.
    public var bits: UInt64

    /// The handle with these bits.
    public init(bits: UInt64 = 0) {
        self.bits = bits
    }

    @usableFromInline
    init(raw: DetentClip) {
        bits = raw.bits
    }

    @usableFromInline var raw: DetentClip { DetentClip(bits: bits) }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so the
/// skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Skeleton: Sendable {
    let raw: DetentSkeleton

    /// Takes ownership of a handle.
    init(raw: DetentSkeleton) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a skeleton. The ragdolls that were made from it stay.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_skeleton_destroy(raw)
    }

    /// Creates a skeleton without bones.
    public convenience init() {
        var out = DetentSkeleton()
        let result = detent_skeleton_create(&out)
        Native.require(result)
        self.init(raw: out)
    }

    /// Creates a human of a height in m and a mass in kg, with the bones of `HumanoidBone`. It stands on its frame's
    /// origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
    public static func humanoid(height: Fix128, mass: Fix128) throws -> Skeleton {
        try Library.checkABIVersion()
        var out = DetentSkeleton()
        let result = detent_skeleton_create_humanoid(height.raw, mass.raw, &out)
        try Native.check(result)
        return Skeleton(raw: out)
    }

    /// Whether the skeleton exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_skeleton_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
    /// children.
    public func addBone(_ def: BoneDef, shape: Shape, colliderDef: ColliderDef) throws -> UInt32 {
        var def = def.raw
        var colliderDef = colliderDef.raw
        var out = UInt32()
        let result = detent_skeleton_add_bone(self.raw, &def, shape.raw, &colliderDef, &out)
        try Native.check(result, keeping: (self, shape))
        return out
    }

    /// How many bones a skeleton has.
    public var boneCount: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_skeleton_get_bone_count(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// All of a bone but its collider. Change fields and pass it to `Skeleton.setBoneDef(_:to:)`.
    public func boneDef(_ bone: UInt32) throws -> BoneDef {
        var out = DetentBoneDef()
        let result = detent_skeleton_get_bone_def(self.raw, bone, &out, MemoryLayout<DetentBoneDef>.stride)
        try Native.check(result, keeping: self)
        return BoneDef(raw: out)
    }

    /// Changes anything about a bone but its collider.
    public func setBoneDef(_ bone: UInt32, to def: BoneDef) throws {
        var def = def.raw
        let result = detent_skeleton_set_bone_def(self.raw, bone, &def)
        try Native.check(result, keeping: self)
    }

    /// All of a bone's collider but its shape.
    public func boneColliderDef(_ bone: UInt32) throws -> ColliderDef {
        var out = DetentColliderDef()
        let result = detent_skeleton_get_bone_collider_def(self.raw, bone, &out, MemoryLayout<DetentColliderDef>.stride)
        try Native.check(result, keeping: self)
        return ColliderDef(raw: out)
    }

    /// Creates a copy of the shape of a bone's collider.
    public func copyBoneShape(_ bone: UInt32) throws -> Shape {
        var out = DetentShape()
        let result = detent_skeleton_copy_bone_shape(self.raw, bone, &out)
        try Native.check(result, keeping: self)
        return Shape(raw: out)
    }

    /// Replaces a bone's collider.
    public func setBoneCollider(_ bone: UInt32, shape: Shape, def: ColliderDef) throws {
        var def = def.raw
        let result = detent_skeleton_set_bone_collider(self.raw, bone, shape.raw, &def)
        try Native.check(result, keeping: (self, shape))
    }

    /// The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a
    /// steady rate, the short way round. Blend poses in `PoseSpace.local`, so that bones keep their lengths.
    public static func blendPoses(
        from: some Collection<Pose>,
        to: some Collection<Pose>,
        fraction: Fix128
    ) throws -> [Pose] {
        var out: [Pose] = []
        try Self.blendPoses(from: from, to: to, fraction: fraction, into: &out)
        return out
    }

    /// The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a
    /// steady rate, the short way round. Blend poses in `PoseSpace.local`, so that bones keep their lengths.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public static func blendPoses(
        from: some Collection<Pose>,
        to: some Collection<Pose>,
        fraction: Fix128,
        into out: inout [Pose]
    ) throws {
        let result = Native.lend(from, as: DetentPose.self) { from in
            Native.lend(to, as: DetentPose.self) { to in
                Native.fill(&out, as: DetentPose.self, expecting: from.count) { out, outCapacity, outCount in
                    detent_skeleton_blend_poses(
                        from.baseAddress,
                        from.count,
                        to.baseAddress,
                        to.count,
                        fraction.raw,
                        out,
                        outCapacity,
                        MemoryLayout<DetentPose>.stride,
                        outCount
                    )
                }
            }
        }
        try Native.check(result)
    }
}

extension Skeleton: Hashable {
    /// Whether both are the same object.
    public static func == (left: Skeleton, right: Skeleton) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

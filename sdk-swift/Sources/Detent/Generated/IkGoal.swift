// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set.
public struct IkGoal: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentIkGoal

    @inlinable
    init(raw: DetentIkGoal) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        firstBone: UInt32 = IkGoal.default.firstBone,
        lastBone: UInt32 = IkGoal.default.lastBone,
        point: Vec3 = IkGoal.default.point,
        target: Vec3 = IkGoal.default.target,
        rotation: Quat? = IkGoal.default.rotation,
        weight: Fix128 = IkGoal.default.weight
    ) {
        self.raw = IkGoal.default.raw
        self.firstBone = firstBone
        self.lastBone = lastBone
        self.point = point
        self.target = target
        self.rotation = rotation
        self.weight = weight
    }

    /// A goal that leaves the last bone's rotation free.
    public static let `default` = IkGoal(
        raw: Native.defaults(from: detent_ik_goal_default, size: \.size)
    )

    /// The first bone that turns. It cannot be the root.
    @inlinable public var firstBone: UInt32 {
        get { self.raw.first_bone }
        set { self.raw.first_bone = newValue }
    }

    /// The last, which is that bone or a descendant of it.
    @inlinable public var lastBone: UInt32 {
        get { self.raw.last_bone }
        set { self.raw.last_bone = newValue }
    }

    /// The point, in the last bone's frame, in m.
    @inlinable public var point: Vec3 {
        get { Vec3(raw: self.raw.point) }
        set { self.raw.point = newValue.raw }
    }

    /// Where it should be in the world, in m.
    @inlinable public var target: Vec3 {
        get { Vec3(raw: self.raw.target) }
        set { self.raw.target = newValue.raw }
    }

    /// If it is set: how the last bone should be turned in the world, such as a foot on a slope. The others then do the
    /// reaching.
    @inlinable public var rotation: Quat? {
        get { self.raw.has_rotation == 0 ? nil : Quat(raw: self.raw.rotation) }
        set {
            self.raw.has_rotation = newValue == nil ? 0 : 1
            if let newValue { self.raw.rotation = newValue.raw }
        }
    }

    /// How far it takes the chain from the pose that it had, from 0 to 1, the default.
    @inlinable public var weight: Fix128 {
        get { Fix128(raw: self.raw.weight) }
        set { self.raw.weight = newValue.raw }
    }
}

extension IkGoal: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: IkGoal, right: IkGoal) -> Bool {
        left.firstBone == right.firstBone
            && left.lastBone == right.lastBone
            && left.point == right.point
            && left.target == right.target
            && left.rotation == right.rotation
            && left.weight == right.weight
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.firstBone)
        hasher.combine(self.lastBone)
        hasher.combine(self.point)
        hasher.combine(self.target)
        hasher.combine(self.rotation)
        hasher.combine(self.weight)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "firstBone": self.firstBone,
            "lastBone": self.lastBone,
            "point": self.point,
            "target": self.target,
            "rotation": self.rotation as Any,
            "weight": self.weight,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A clip that plays on a ragdoll, over the layers before it.
public struct ClipLayer: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentClipLayer

    @inlinable
    init(raw: DetentClipLayer) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        firstBone: UInt32 = ClipLayer.default.firstBone,
        additive: Bool = ClipLayer.default.additive,
        clip: ClipHandle = ClipLayer.default.clip,
        time: Fix128 = ClipLayer.default.time,
        speed: Fix128 = ClipLayer.default.speed,
        weight: Fix128 = ClipLayer.default.weight,
        weightRate: Fix128 = ClipLayer.default.weightRate
    ) {
        self.raw = ClipLayer.default.raw
        self.firstBone = firstBone
        self.additive = additive
        self.clip = clip
        self.time = time
        self.speed = speed
        self.weight = weight
        self.weightRate = weightRate
    }

    /// Plays a clip, which is still to be set, from its start on the whole skeleton.
    public static let `default` = ClipLayer(
        raw: Native.defaults(from: detent_clip_layer_default, size: \.size)
    )

    /// It moves only this bone and its descendants. 0, the root, by default.
    @inlinable public var firstBone: UInt32 {
        get { self.raw.first_bone }
        set { self.raw.first_bone = newValue }
    }

    /// Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them.
    @inlinable public var additive: Bool {
        get { self.raw.additive != 0 }
        set { self.raw.additive = newValue ? 1 : 0 }
    }

    /// With a zero handle, the default, the layer is empty, as it becomes when its clip is removed.
    @inlinable public var clip: ClipHandle {
        get { ClipHandle(raw: self.raw.clip) }
        set { self.raw.clip = newValue.raw }
    }

    /// Where it is in the clip, in s. It is brought within the clip, and each step advances it.
    @inlinable public var time: Fix128 {
        get { Fix128(raw: self.raw.time) }
        set { self.raw.time = newValue.raw }
    }

    /// What `time` gains in a second. 1 by default; it may be 0 or negative.
    @inlinable public var speed: Fix128 {
        get { Fix128(raw: self.raw.speed) }
        set { self.raw.speed = newValue.raw }
    }

    /// How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default.
    @inlinable public var weight: Fix128 {
        get { Fix128(raw: self.raw.weight) }
        set { self.raw.weight = newValue.raw }
    }

    /// What `weight` gains in a second, until it reaches 0 or 1. It may be negative.
    @inlinable public var weightRate: Fix128 {
        get { Fix128(raw: self.raw.weight_rate) }
        set { self.raw.weight_rate = newValue.raw }
    }
}

extension ClipLayer: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ClipLayer, right: ClipLayer) -> Bool {
        left.firstBone == right.firstBone
            && left.additive == right.additive
            && left.clip == right.clip
            && left.time == right.time
            && left.speed == right.speed
            && left.weight == right.weight
            && left.weightRate == right.weightRate
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.firstBone)
        hasher.combine(self.additive)
        hasher.combine(self.clip)
        hasher.combine(self.time)
        hasher.combine(self.speed)
        hasher.combine(self.weight)
        hasher.combine(self.weightRate)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "firstBone": self.firstBone,
            "additive": self.additive,
            "clip": self.clip,
            "time": self.time,
            "speed": self.speed,
            "weight": self.weight,
            "weightRate": self.weightRate,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

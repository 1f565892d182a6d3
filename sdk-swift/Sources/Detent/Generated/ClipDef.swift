// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Describes all of a clip but its keyframes. Its numbers are kept to 2^-32.
public struct ClipDef: Sendable, BitwiseCopyable {
    @usableFromInline var raw: DetentClipDef

    @inlinable
    init(raw: DetentClipDef) {
        self.raw = raw
    }

    /// Takes the library's default for each field that is left out.
    @inlinable
    public init(
        looping: Bool = ClipDef.default.looping,
        duration: Fix128 = ClipDef.default.duration,
        userData: UInt64 = ClipDef.default.userData
    ) {
        self.raw = ClipDef.default.raw
        self.looping = looping
        self.duration = duration
        self.userData = userData
    }

    /// Describes a clip that plays once, for a second.
    public static let `default` = ClipDef(
        raw: Native.defaults(from: detent_clip_def_default, size: \.size)
    )

    /// Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends.
    @inlinable public var looping: Bool {
        get { self.raw.looping != 0 }
        set { self.raw.looping = newValue ? 1 : 0 }
    }

    /// In s. 1 by default.
    @inlinable public var duration: Fix128 {
        get { Fix128(raw: self.raw.duration) }
        set { self.raw.duration = newValue.raw }
    }

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    @inlinable public var userData: UInt64 {
        get { self.raw.user_data }
        set { self.raw.user_data = newValue }
    }
}

extension ClipDef: Hashable, CustomReflectable {
    /// Whether all of their fields are equal.
    public static func == (left: ClipDef, right: ClipDef) -> Bool {
        left.looping == right.looping
            && left.duration == right.duration
            && left.userData == right.userData
    }

    /// Hashes its fields.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(self.looping)
        hasher.combine(self.duration)
        hasher.combine(self.userData)
    }

    /// Its fields, for `print` and `dump`.
    public var customMirror: Mirror {
        let fields: KeyValuePairs<String, Any> = [
            "looping": self.looping,
            "duration": self.duration,
            "userData": self.userData,
        ]
        return Mirror(self, children: fields, displayStyle: .struct)
    }
}

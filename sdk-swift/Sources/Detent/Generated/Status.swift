// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// How a call ended.
///
/// A later library may add values, so a `switch` needs a `default`.
public struct Status: RawRepresentable, Hashable, Sendable, BitwiseCopyable {
    /// Its number in C.
    public var rawValue: UInt32

    /// Takes any number, even one that has no name here.
    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }

    /// The call succeeded.
    public static let ok = Status(rawValue: 0)

    /// A pointer is null or misaligned.
    public static let invalidPointer = Status(rawValue: 1)

    /// A handle is zero, or names something that no longer exists.
    public static let staleHandle = Status(rawValue: 2)

    /// A value is impossible, or outside the limits.
    public static let invalidValue = Status(rawValue: 3)

    /// A result is outside the range of `Fix128`.
    public static let overflow = Status(rawValue: 4)

    /// An output array is too short.
    public static let bufferTooSmall = Status(rawValue: 5)

    /// The call does not apply to a body or a shape of this type.
    public static let wrongType = Status(rawValue: 6)

    /// The world holds as many objects of this kind as it can, or a skeleton as many bones.
    public static let full = Status(rawValue: 7)

    /// The bytes are not a whole, sound snapshot.
    public static let invalidSnapshot = Status(rawValue: 8)

    /// What was asked for is not there, such as an attachment, or a tick that is no longer kept.
    public static let notFound = Status(rawValue: 9)

    /// This build or this system cannot do it.
    public static let unsupported = Status(rawValue: 10)

    /// Another thread is in a call on the same object, and one of the two calls changes it.
    public static let busy = Status(rawValue: 11)

    /// Detent has a bug. Every object that the call used is now poisoned.
    public static let internalError = Status(rawValue: 12)

    /// An earlier call on this object hit an internal error, so it can only be destroyed.
    public static let poisoned = Status(rawValue: 13)

    /// A snapshot leaves geometry to hashes, and that geometry is not at hand.
    public static let missingGeometry = Status(rawValue: 14)

    /// The call does not suit the moment, such as one for the next tick before the last has been stepped.
    public static let wrongState = Status(rawValue: 15)

    /// The bytes are not a sound replay.
    public static let invalidReplay = Status(rawValue: 16)

    /// A build with another semantics id recorded the replay, so this one can show only its snapshots.
    public static let otherSemantics = Status(rawValue: 17)

    /// Playing a replay gave another state than was recorded.
    public static let desync = Status(rawValue: 18)

    /// A file or a socket failed.
    public static let ioError = Status(rawValue: 19)

    /// The bytes are not a sound scene file, or the world refused an entry of its timeline.
    public static let invalidScene = Status(rawValue: 20)
}

extension Status: CustomStringConvertible {
    /// Its name, or its number if it has none.
    public var description: String {
        switch self {
        case .ok: "ok"
        case .invalidPointer: "invalidPointer"
        case .staleHandle: "staleHandle"
        case .invalidValue: "invalidValue"
        case .overflow: "overflow"
        case .bufferTooSmall: "bufferTooSmall"
        case .wrongType: "wrongType"
        case .full: "full"
        case .invalidSnapshot: "invalidSnapshot"
        case .notFound: "notFound"
        case .unsupported: "unsupported"
        case .busy: "busy"
        case .internalError: "internalError"
        case .poisoned: "poisoned"
        case .missingGeometry: "missingGeometry"
        case .wrongState: "wrongState"
        case .invalidReplay: "invalidReplay"
        case .otherSemantics: "otherSemantics"
        case .desync: "desync"
        case .ioError: "ioError"
        case .invalidScene: "invalidScene"
        default: "Status(rawValue: \(rawValue))"
        }
    }
}

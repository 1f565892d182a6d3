// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Tells about this build of Detent.
public enum Library {
    /// The version of the ABI that a program is compiled for. It changes only when programs must be compiled again.
    public static let compiledABIVersion: UInt32 = 1

    /// The library's release, such as "0.1.0".
    public static var version: String {
        var out = Native.textBuffer()
        let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
            detent_get_version(out, outCapacity, outCount)
        }
        Native.require(result)
        return Native.string(from: out)
    }

    /// The version of the library's ABI.
    public static var abiVersion: UInt32 {
        var out = UInt32()
        let result = detent_get_abi_version(&out)
        Native.require(result)
        return out
    }

    /// A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
    /// results.
    public static var semanticsID: UInt32 {
        var out = UInt32()
        let result = detent_get_semantics_id(&out)
        Native.require(result)
        return out
    }

    /// The version of the snapshot format that this build writes.
    public static var snapshotVersion: UInt32 {
        var out = UInt32()
        let result = detent_get_snapshot_version(&out)
        Native.require(result)
        return out
    }

    /// The version of the replay format that this build writes.
    public static var replayVersion: UInt32 {
        var out = UInt32()
        let result = detent_get_replay_version(&out)
        Native.require(result)
        return out
    }

    /// What this build can do on this CPU.
    public static var capabilities: Capabilities {
        get throws {
            var out = DetentCapabilities()
            let result = detent_get_capabilities(&out, MemoryLayout<DetentCapabilities>.stride)
            try Native.check(result)
            return Capabilities(raw: out)
        }
    }

    /// The limits of this build.
    public static var limits: Limits {
        var out = DetentLimits()
        let result = detent_get_limits(&out, MemoryLayout<DetentLimits>.stride)
        Native.require(result)
        return Limits(raw: out)
    }

    /// Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the
    /// earlier file as it was.
    public static func saveFile(path: String, bytes: some Collection<UInt8>) throws {
        try Native.refuseNul(in: path, named: "path")
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_save_file(path, bytes.baseAddress, bytes.count)
        }
        try Native.check(result)
    }

    /// One hash for two, in which their order counts. Use it to make a `gameHash` of a level's and its prefabs'.
    public static func combineHashes(first: UInt64, second: UInt64) -> UInt64 {
        var out = UInt64()
        let result = detent_combine_hashes(first, second, &out)
        Native.require(result)
        return out
    }

    /// A phase's name in snake case, such as "broad_phase". It names the phases of later versions too.
    public static func describeProfilePhase(_ phase: ProfilePhase) throws -> String {
        var out = Native.textBuffer()
        let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
            detent_describe_profile_phase(phase.rawValue, out, outCapacity, outCount)
        }
        try Native.check(result)
        return Native.string(from: out)
    }
}

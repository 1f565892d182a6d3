// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Tells about a snapshot.
public enum Snapshot {
    /// Whether bytes start as a snapshot does. It says nothing of the rest.
    public static func hasSignature(_ bytes: some Collection<UInt8>) -> Bool {
        var out = DetentBool()
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_snapshot_has_signature(bytes.baseAddress, bytes.count, &out)
        }
        Native.require(result)
        return out != 0
    }

    /// The bytes that a snapshot carries under a name, or `Status.notFound`.
    public static func attachment(in snapshot: some Collection<UInt8>, named name: String) throws -> [UInt8] {
        var out: [UInt8] = []
        try Self.getAttachment(in: snapshot, named: name, into: &out)
        return out
    }

    /// The bytes that a snapshot carries under a name, or `Status.notFound`.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public static func getAttachment(
        in snapshot: some Collection<UInt8>,
        named name: String,
        into out: inout [UInt8]
    ) throws {
        try Native.refuseNul(in: name, named: "name")
        let result = Native.lend(snapshot, as: UInt8.self) { snapshot in
            Native.fill(&out, as: UInt8.self) { out, outCapacity, outCount in
                detent_snapshot_get_attachment(snapshot.baseAddress, snapshot.count, name, out, outCapacity, outCount)
            }
        }
        try Native.check(result)
    }

    /// The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
    public static func omittedGeometry(in snapshot: some Collection<UInt8>) throws -> [Sha256] {
        var out: [Sha256] = []
        try Self.getOmittedGeometry(in: snapshot, into: &out)
        return out
    }

    /// The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public static func getOmittedGeometry(in snapshot: some Collection<UInt8>, into out: inout [Sha256]) throws {
        let result = Native.lend(snapshot, as: UInt8.self) { snapshot in
            Native.fill(&out, as: DetentSha256.self) { out, outCapacity, outCount in
                detent_snapshot_get_omitted_geometry(
                    snapshot.baseAddress,
                    snapshot.count,
                    out,
                    outCapacity,
                    MemoryLayout<DetentSha256>.stride,
                    outCount
                )
            }
        }
        try Native.check(result)
    }
}

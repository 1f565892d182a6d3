// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class GeometryLibrary: Sendable {
    let raw: DetentGeometryLibrary

    /// Takes ownership of a handle.
    init(raw: DetentGeometryLibrary) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a library.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_geometry_library_destroy(raw)
    }

    /// Creates an empty library.
    public convenience init() {
        var out = DetentGeometryLibrary()
        let result = detent_geometry_library_create(&out)
        Native.require(result)
        self.init(raw: out)
    }

    /// Whether the library exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_geometry_library_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
    public func insert(_ shape: Shape) throws {
        let result = detent_geometry_library_insert(self.raw, shape.raw)
        try Native.check(result, keeping: (self, shape))
    }

    /// The hashes of all that a library holds, in order.
    public func hashes() throws -> [Sha256] {
        var out: [Sha256] = []
        try self.getHashes(into: &out)
        return out
    }

    /// The hashes of all that a library holds, in order.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getHashes(into out: inout [Sha256]) throws {
        let result = Native.fill(&out, as: DetentSha256.self) { out, outCapacity, outCount in
            detent_geometry_library_get_hashes(self.raw, out, outCapacity, MemoryLayout<DetentSha256>.stride, outCount)
        }
        try Native.check(result, keeping: self)
    }
}

extension GeometryLibrary: Hashable {
    /// Whether both are the same object.
    public static func == (left: GeometryLibrary, right: GeometryLibrary) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

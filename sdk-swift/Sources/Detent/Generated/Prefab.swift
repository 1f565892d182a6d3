// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A scene file whose contents can be added to any world, any number of times. The `userData` of a part in the file is
/// its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class Prefab: Sendable {
    let raw: DetentPrefab

    /// Takes ownership of a handle.
    init(raw: DetentPrefab) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a prefab. What it has spawned stays.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_prefab_destroy(raw)
    }

    /// Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
    public convenience init(bytes: some Collection<UInt8>, number: UInt32) throws {
        try Library.checkABIVersion()
        var out = DetentPrefab()
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_prefab_create(bytes.baseAddress, bytes.count, number, &out)
        }
        try Native.check(result)
        self.init(raw: out)
    }

    /// Reads a prefab from a path, as `Prefab` does from bytes.
    public convenience init(path: String, number: UInt32) throws {
        try Library.checkABIVersion()
        try Native.refuseNul(in: path, named: "path")
        var out = DetentPrefab()
        let result = detent_prefab_open(path, number, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Whether the prefab exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_prefab_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// The number that it was created with.
    public var number: UInt32 {
        get throws {
            var out = UInt32()
            let result = detent_prefab_get_number(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// A hash of its contents and its number, for peers to compare as part of their game's hash.
    public var hash: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_prefab_get_hash(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// The key of the part with an id, in an instance of this prefab. It fails with `Status.notFound` if the file has
    /// no such id.
    public func key(instance: UInt64, id: UInt64) throws -> UInt64 {
        var out = UInt64()
        let result = detent_prefab_get_key(self.raw, instance, id, &out)
        try Native.check(result, keeping: self)
        return out
    }

    /// The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid.
    /// It fails as `Prefab.key(instance:id:)` does.
    public func findBody(_ world: World, instance: UInt64, id: UInt64) throws -> Body {
        var out = DetentBody()
        let result = detent_prefab_find_body(self.raw, world.raw, instance, id, &out)
        try Native.check(result, keeping: (self, world))
        return Body(world: world, handle: BodyHandle(raw: out))
    }

    /// The number that the material with this `name` has in a world, or `Status.notFound`.
    public func findMaterial(name: String) throws -> UInt32 {
        try Native.refuseNul(in: name, named: "name")
        var out = UInt32()
        let result = detent_prefab_find_material(self.raw, name, &out)
        try Native.check(result, keeping: self)
        return out
    }
}

extension Prefab: Hashable {
    /// Whether both are the same object.
    public static func == (left: Prefab, right: Prefab) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

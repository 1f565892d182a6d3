// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// A scene file that has been read. It creates any number of worlds, which all have the same handles.
///
/// Its memory is freed with its last reference, or sooner by `close()`.
public final class SceneFile: Sendable {
    let raw: DetentSceneFile

    /// Takes ownership of a handle.
    init(raw: DetentSceneFile) {
        self.raw = raw
    }

    deinit {
        close()
    }

    /// Destroys a scene file. The worlds that it has created stay.
    ///
    /// Any later use throws `Status.staleHandle`. Closing it again does nothing.
    public func close() {
        // The library never reuses a handle, so it just refuses a second call.
        _ = detent_scene_file_destroy(raw)
    }

    /// Reads a scene file, or a snapshot, from its bytes. An error names the place, such as `bodies[3].mass`.
    public convenience init(bytes: some Collection<UInt8>) throws {
        try Library.checkABIVersion()
        var out = DetentSceneFile()
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_scene_file_create(bytes.baseAddress, bytes.count, &out)
        }
        try Native.check(result)
        self.init(raw: out)
    }

    /// Reads a scene file, or a snapshot, from a path.
    public static func open(path: String) throws -> SceneFile {
        try Library.checkABIVersion()
        try Native.refuseNul(in: path, named: "path")
        var out = DetentSceneFile()
        let result = detent_scene_file_open(path, &out)
        try Native.check(result)
        return SceneFile(raw: out)
    }

    /// Whether the scene file exists: it was created, and has not been destroyed.
    public var isValid: Bool {
        var out = DetentBool()
        let result = detent_scene_file_is_valid(self.raw, &out)
        Native.require(result, keeping: self)
        return out != 0
    }

    /// Creates a world as the file describes it.
    public func createWorld() throws -> World {
        var out = DetentWorld()
        let result = detent_scene_file_create_world(self.raw, &out)
        try Native.check(result, keeping: self)
        return World(raw: out)
    }

    /// The level's hash: the checksum of a world that it has just created. Names and the timeline do not count.
    public var hash: UInt64 {
        get throws {
            var out = UInt64()
            let result = detent_scene_file_get_hash(self.raw, &out)
            try Native.check(result, keeping: self)
            return out
        }
    }

    /// Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
    /// that it has created.
    public func applyTimeline(_ world: World) throws {
        let result = detent_scene_file_apply_timeline(self.raw, world.raw)
        try Native.check(result, keeping: (self, world))
    }

    /// The first body with this `name` that is still in a world which the file has created, or `Status.notFound`. Those
    /// that the timeline adds are left out.
    public func findBody(_ world: World, name: String) throws -> Body {
        try Native.refuseNul(in: name, named: "name")
        var out = DetentBody()
        let result = detent_scene_file_find_body(self.raw, world.raw, name, &out)
        try Native.check(result, keeping: (self, world))
        return Body(world: world, handle: BodyHandle(raw: out))
    }

    /// The number of the material with this `name`, or `Status.notFound`.
    public func findMaterial(name: String) throws -> UInt32 {
        try Native.refuseNul(in: name, named: "name")
        var out = UInt32()
        let result = detent_scene_file_find_material(self.raw, name, &out)
        try Native.check(result, keeping: self)
        return out
    }
}

extension SceneFile: Hashable {
    /// Whether both are the same object.
    public static func == (left: SceneFile, right: SceneFile) -> Bool {
        left === right
    }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

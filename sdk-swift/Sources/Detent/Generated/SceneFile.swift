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

    /// Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the
    /// place, such as `bodies[3].mass`.
    public convenience init(bytes: some Collection<UInt8>) throws {
        try Library.checkABIVersion()
        var out = DetentSceneFile()
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_scene_file_create(bytes.baseAddress, bytes.count, &out)
        }
        try Native.check(result)
        self.init(raw: out)
    }

    /// Reads a file from its bytes, with options for glTF. Its buffers are in `folder` or below it. Where that is
    /// empty, the file must hold them.
    public convenience init(bytes: some Collection<UInt8>, folder: String, options: LoadOptions = .default) throws {
        try Library.checkABIVersion()
        try Native.refuseNul(in: folder, named: "folder")
        var options = options.raw
        var out = DetentSceneFile()
        let result = Native.lend(bytes, as: UInt8.self) { bytes in
            detent_scene_file_create_with(bytes.baseAddress, bytes.count, folder, &options, &out)
        }
        try Native.check(result)
        self.init(raw: out)
    }

    /// Reads a scene file, a snapshot or a glTF file from a path.
    public convenience init(path: String) throws {
        try Library.checkABIVersion()
        try Native.refuseNul(in: path, named: "path")
        var out = DetentSceneFile()
        let result = detent_scene_file_open(path, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// Reads a file from a path, with options for glTF.
    public convenience init(path: String, options: LoadOptions) throws {
        try Library.checkABIVersion()
        try Native.refuseNul(in: path, named: "path")
        var options = options.raw
        var out = DetentSceneFile()
        let result = detent_scene_file_open_with(path, &options, &out)
        try Native.check(result)
        self.init(raw: out)
    }

    /// The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a
    /// prefab.
    public static func convert(path: String, options: LoadOptions) throws -> String {
        try Native.refuseNul(in: path, named: "path")
        var options = options.raw
        var out = Native.textBuffer()
        let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
            detent_scene_file_convert(path, &options, out, outCapacity, outCount)
        }
        try Native.check(result)
        return Native.string(from: out)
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

    /// What a glTF file has that Detent left out, or only comes near: a line for each, or no text.
    public var notes: String {
        get throws {
            var out = Native.textBuffer()
            let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
                detent_scene_file_get_notes(self.raw, out, outCapacity, outCount)
            }
            try Native.check(result, keeping: self)
            return Native.string(from: out)
        }
    }

    /// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left
    /// out.
    public func bodies(in world: World) throws -> [SceneBody] {
        var out: [SceneBody] = []
        try self.getBodies(in: world, into: &out)
        return out
    }

    /// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left
    /// out.
    ///
    /// It replaces the contents of `out`, and reuses its memory.
    public func getBodies(in world: World, into out: inout [SceneBody]) throws {
        let result = Native.fill(&out, as: DetentSceneBody.self) { out, outCapacity, outCount in
            detent_scene_file_get_bodies(
                self.raw,
                world.raw,
                out,
                outCapacity,
                MemoryLayout<DetentSceneBody>.stride,
                outCount
            )
        }
        try Native.check(result, keeping: (self, world))
    }

    /// The `name` of the body with this index, or no text if it has none.
    public func bodyName(at index: UInt32) throws -> String {
        var out = Native.textBuffer()
        let result = Native.fill(&out, as: CChar.self) { out, outCapacity, outCount in
            detent_scene_file_get_body_name(self.raw, index, out, outCapacity, outCount)
        }
        try Native.check(result, keeping: self)
        return Native.string(from: out)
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

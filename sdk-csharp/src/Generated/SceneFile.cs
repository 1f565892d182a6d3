// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A scene file that has been read. It creates any number of worlds, which all have the same handles.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a scene file. The worlds that it has created stay.</remarks>
    public sealed unsafe partial class SceneFile : NativeResource
    {
        internal SceneFile(DetentSceneFile native) => Adopt(native.bits);

        /// <summary>
        /// Reads a scene file, or a snapshot, from its bytes. An error names the place, such as <c>bodies[3].mass</c>.
        /// </summary>
        public SceneFile(ReadOnlySpan<byte> bytes)
        {
            Abi.Check();
            DetentSceneFile result = default;
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_scene_file_create(bytesPointer, (nuint)bytes.Length, &result));
            }
            Adopt(result.bits);
        }

        /// <summary>Reads a scene file, or a snapshot, from a path.</summary>
        public static SceneFile Open(string path)
        {
            Abi.Check();
            DetentSceneFile result = default;
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(Imports.detent_scene_file_open(pathPointer, &result));
            }
            return new SceneFile(result);
        }

        /// <summary>Whether the scene file exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_scene_file_is_valid(
                    new DetentSceneFile { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Creates a world as the file describes it.</summary>
        public World CreateWorld()
        {
            DetentWorld result = default;
            Errors.Check(Imports.detent_scene_file_create_world(ToNative(), &result));
            GC.KeepAlive(this);
            return new World(result);
        }

        /// <summary>
        /// The level's hash: the checksum of a world that it has just created. Names and the timeline do not count.
        /// </summary>
        public ulong Hash
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_scene_file_get_hash(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a
        /// world that it has created.
        /// </summary>
        public void ApplyTimeline(World world)
        {
            Errors.ThrowIfNull(world, nameof(world));
            Errors.Check(Imports.detent_scene_file_apply_timeline(ToNative(), world.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
        }

        /// <summary>
        /// The first body with this <c>name</c> that is still in a world which the file has created, or
        /// <c>Status.NotFound</c>. Those that the timeline adds are left out.
        /// </summary>
        public Body FindBody(World world, string name)
        {
            Errors.ThrowIfNull(world, nameof(world));
            BodyHandle result = default;
            fixed (byte* namePointer = Utf8.Encode(name, nameof(name)))
            {
                Errors.Check(Imports.detent_scene_file_find_body(
                    ToNative(), world.ToNative(), namePointer, (DetentBody*)&result));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            return new Body(world, result);
        }

        /// <summary>The number of the material with this <c>name</c>, or <c>Status.NotFound</c>.</summary>
        public uint FindMaterial(string name)
        {
            uint result = default;
            fixed (byte* namePointer = Utf8.Encode(name, nameof(name)))
            {
                Errors.Check(Imports.detent_scene_file_find_material(ToNative(), namePointer, &result));
            }
            GC.KeepAlive(this);
            return result;
        }

        internal DetentSceneFile ToNative() => new DetentSceneFile { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_scene_file_destroy(new DetentSceneFile { bits = bits });
    }
}

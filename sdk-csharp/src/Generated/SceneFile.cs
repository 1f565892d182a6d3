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
        /// Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names
        /// the place, such as <c>bodies[3].mass</c>.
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

        /// <summary>
        /// Reads a file from its bytes, with options for glTF. Its buffers are in <c>folder</c> or below it. Where that
        /// is empty, the file must hold them.
        /// </summary>
        public static SceneFile CreateWith(ReadOnlySpan<byte> bytes, string folder, LoadOptions options = default)
        {
            Abi.Check();
            options.FillInDefaults();
            DetentSceneFile result = default;
            fixed (byte* bytesPointer = Spans.Of(bytes))
            fixed (byte* folderPointer = Utf8.Encode(folder, nameof(folder)))
            {
                Errors.Check(Imports.detent_scene_file_create_with(
                    bytesPointer, (nuint)bytes.Length, folderPointer, (DetentLoadOptions*)&options, &result));
            }
            return new SceneFile(result);
        }

        /// <summary>Reads a scene file, a snapshot or a glTF file from a path.</summary>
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

        /// <summary>Reads a file from a path, with options for glTF.</summary>
        public static SceneFile OpenWith(string path, LoadOptions options)
        {
            Abi.Check();
            options.FillInDefaults();
            DetentSceneFile result = default;
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(Imports.detent_scene_file_open_with(pathPointer, (DetentLoadOptions*)&options, &result));
            }
            return new SceneFile(result);
        }

        /// <summary>
        /// The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a
        /// prefab.
        /// </summary>
        public static string Convert(string path, LoadOptions options)
        {
            Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
            int resultCount;
            while ((resultCount = ConvertCore(path, options, result)) > result.Length)
            {
                result = new byte[resultCount];
            }
            return Utf8.Decode(result.Slice(0, resultCount));
        }

        private static int ConvertCore(string path, LoadOptions options, Span<byte> result)
        {
            options.FillInDefaults();
            nuint resultCount = 0;
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_scene_file_convert(
                    pathPointer, (DetentLoadOptions*)&options, resultPointer, (nuint)result.Length, &resultCount));
            }
            return checked((int)resultCount);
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
        /// What a glTF file has that Detent left out, or only comes near: a line for each, or no text.
        /// </summary>
        public string Notes
        {
            get
            {
                Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
                int resultCount;
                while ((resultCount = GetNotesCore(result)) > result.Length)
                {
                    result = new byte[resultCount];
                }
                return Utf8.Decode(result.Slice(0, resultCount));
            }
        }

        private int GetNotesCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_scene_file_get_notes(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are
        /// left out.
        /// </summary>
        public SceneBody[] GetBodies(World world)
        {
            SceneBody[] result = Array.Empty<SceneBody>();
            int resultCount;
            while ((resultCount = GetBodiesCore(world, result)) != result.Length)
            {
                result = new SceneBody[resultCount];
            }
            return result;
        }

        /// <summary>
        /// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are
        /// left out.
        /// </summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBodies(World world, Span<SceneBody> result)
        {
            return Errors.CheckRoom(result.Length, GetBodiesCore(world, result));
        }

        private int GetBodiesCore(World world, Span<SceneBody> result)
        {
            Errors.ThrowIfNull(world, nameof(world));
            nuint resultCount = 0;
            fixed (SceneBody* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_scene_file_get_bodies(
                    ToNative(),
                    world.ToNative(),
                    (DetentSceneBody*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(SceneBody),
                    &resultCount));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            return checked((int)resultCount);
        }

        /// <summary>The <c>name</c> of the body with this index, or no text if it has none.</summary>
        public string GetBodyName(uint index)
        {
            Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
            int resultCount;
            while ((resultCount = GetBodyNameCore(index, result)) > result.Length)
            {
                result = new byte[resultCount];
            }
            return Utf8.Decode(result.Slice(0, resultCount));
        }

        private int GetBodyNameCore(uint index, Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_scene_file_get_body_name(
                    ToNative(), index, resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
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

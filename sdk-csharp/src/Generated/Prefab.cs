// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A scene file whose contents can be added to any world, any number of times. The <c>UserData</c> of a part in the
    /// file is its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a prefab. What it has spawned stays.</remarks>
    public sealed unsafe partial class Prefab : NativeResource
    {
        internal Prefab(DetentPrefab native) => Adopt(native.bits);

        /// <summary>
        /// Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
        /// </summary>
        public Prefab(ReadOnlySpan<byte> bytes, uint number)
        {
            Abi.Check();
            DetentPrefab result = default;
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_prefab_create(bytesPointer, (nuint)bytes.Length, number, &result));
            }
            Adopt(result.bits);
        }

        /// <summary>Reads a prefab from a path, as <c>Prefab</c> does from bytes.</summary>
        public static Prefab Open(string path, uint number)
        {
            Abi.Check();
            DetentPrefab result = default;
            fixed (byte* pathPointer = Utf8.Encode(path, nameof(path)))
            {
                Errors.Check(Imports.detent_prefab_open(pathPointer, number, &result));
            }
            return new Prefab(result);
        }

        /// <summary>Whether the prefab exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_prefab_is_valid(
                    new DetentPrefab { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The number that it was created with.</summary>
        public uint Number
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_prefab_get_number(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>A hash of its contents and its number, for peers to compare as part of their game's hash.</summary>
        public ulong Hash
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_prefab_get_hash(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// The key of the part with an id, in an instance of this prefab. It fails with <c>Status.NotFound</c> if the
        /// file has no such id.
        /// </summary>
        public ulong GetKey(ulong instance, ulong id)
        {
            ulong result = default;
            Errors.Check(Imports.detent_prefab_get_key(ToNative(), instance, id, &result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>
        /// The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not
        /// valid. It fails as <c>Prefab.GetKey</c> does.
        /// </summary>
        public Body FindBody(World world, ulong instance, ulong id)
        {
            Errors.ThrowIfNull(world, nameof(world));
            BodyHandle result = default;
            Errors.Check(Imports.detent_prefab_find_body(
                ToNative(), world.ToNative(), instance, id, (DetentBody*)&result));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
            return new Body(world, result);
        }

        /// <summary>
        /// The number that the material with this <c>name</c> has in a world, or <c>Status.NotFound</c>.
        /// </summary>
        public uint FindMaterial(string name)
        {
            uint result = default;
            fixed (byte* namePointer = Utf8.Encode(name, nameof(name)))
            {
                Errors.Check(Imports.detent_prefab_find_material(ToNative(), namePointer, &result));
            }
            GC.KeepAlive(this);
            return result;
        }

        internal DetentPrefab ToNative() => new DetentPrefab { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_prefab_destroy(new DetentPrefab { bits = bits });
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a library.</remarks>
    public sealed unsafe partial class GeometryLibrary : NativeResource
    {
        internal GeometryLibrary(DetentGeometryLibrary native) => Adopt(native.bits);

        /// <summary>Creates an empty library.</summary>
        public GeometryLibrary()
        {
            Abi.Check();
            DetentGeometryLibrary result = default;
            Errors.Check(Imports.detent_geometry_library_create(&result));
            Adopt(result.bits);
        }

        /// <summary>Whether the library exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_geometry_library_is_valid(
                    new DetentGeometryLibrary { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.</summary>
        public void Insert(Shape shape)
        {
            Errors.ThrowIfNull(shape, nameof(shape));
            Errors.Check(Imports.detent_geometry_library_insert(ToNative(), shape.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(shape);
        }

        /// <summary>The hashes of all that a library holds, in order.</summary>
        public Sha256[] GetHashes()
        {
            Sha256[] result = Array.Empty<Sha256>();
            int resultCount;
            while ((resultCount = GetHashesCore(result)) != result.Length)
            {
                result = new Sha256[resultCount];
            }
            return result;
        }

        /// <summary>The hashes of all that a library holds, in order.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetHashes(Span<Sha256> result)
        {
            return Errors.CheckRoom(result.Length, GetHashesCore(result));
        }

        private int GetHashesCore(Span<Sha256> result)
        {
            nuint resultCount = 0;
            fixed (Sha256* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_geometry_library_get_hashes(
                    ToNative(),
                    (DetentSha256*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Sha256),
                    &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        internal DetentGeometryLibrary ToNative() => new DetentGeometryLibrary { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_geometry_library_destroy(new DetentGeometryLibrary { bits = bits });
    }
}

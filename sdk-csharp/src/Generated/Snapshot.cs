// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Tells about a snapshot.</summary>
    public static unsafe partial class Snapshot
    {
        /// <summary>Whether bytes start as a snapshot does. It says nothing of the rest.</summary>
        public static bool HasSignature(ReadOnlySpan<byte> bytes)
        {
            bool result = default;
            fixed (byte* bytesPointer = Spans.Of(bytes))
            {
                Errors.Check(Imports.detent_snapshot_has_signature(bytesPointer, (nuint)bytes.Length, (byte*)&result));
            }
            return result;
        }

        /// <summary>The bytes that a snapshot carries under a name, or <c>Status.NotFound</c>.</summary>
        public static byte[] GetAttachment(ReadOnlySpan<byte> snapshot, string name)
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetAttachmentCore(snapshot, name, result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>The bytes that a snapshot carries under a name, or <c>Status.NotFound</c>.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public static int GetAttachment(ReadOnlySpan<byte> snapshot, string name, Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetAttachmentCore(snapshot, name, result));
        }

        private static int GetAttachmentCore(ReadOnlySpan<byte> snapshot, string name, Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* snapshotPointer = Spans.Of(snapshot))
            fixed (byte* namePointer = Utf8.Encode(name, nameof(name)))
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_snapshot_get_attachment(
                    snapshotPointer,
                    (nuint)snapshot.Length,
                    namePointer,
                    resultPointer,
                    (nuint)result.Length,
                    &resultCount));
            }
            return checked((int)resultCount);
        }

        /// <summary>The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.</summary>
        public static Sha256[] GetOmittedGeometry(ReadOnlySpan<byte> snapshot)
        {
            Sha256[] result = Array.Empty<Sha256>();
            int resultCount;
            while ((resultCount = GetOmittedGeometryCore(snapshot, result)) != result.Length)
            {
                result = new Sha256[resultCount];
            }
            return result;
        }

        /// <summary>The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public static int GetOmittedGeometry(ReadOnlySpan<byte> snapshot, Span<Sha256> result)
        {
            return Errors.CheckRoom(result.Length, GetOmittedGeometryCore(snapshot, result));
        }

        private static int GetOmittedGeometryCore(ReadOnlySpan<byte> snapshot, Span<Sha256> result)
        {
            nuint resultCount = 0;
            fixed (byte* snapshotPointer = Spans.Of(snapshot))
            fixed (Sha256* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_snapshot_get_omitted_geometry(
                    snapshotPointer,
                    (nuint)snapshot.Length,
                    (DetentSha256*)resultPointer,
                    (nuint)result.Length,
                    (nuint)sizeof(Sha256),
                    &resultCount));
            }
            return checked((int)resultCount);
        }
    }
}

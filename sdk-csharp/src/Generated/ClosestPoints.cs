// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>Where two shapes are nearest to each other.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ClosestPoints : IEquatable<ClosestPoints>
    {
        /// <summary>In m. In an overlap it is negative, and tells how far they must move apart.</summary>
        public Fix128 Distance;

        /// <summary>A unit vector. <c>PointB</c> is <c>Distance</c> along it from <c>PointA</c>.</summary>
        public Vec3 Normal;

        /// <summary>On the first one's surface, in the world.</summary>
        public Vec3 PointA;

        /// <summary>On the second one's surface, in the world.</summary>
        public Vec3 PointB;

        /// <summary>The triangle of the first, if it has any.</summary>
        public uint PartA;

        /// <summary>The triangle of the second, if it has any.</summary>
        public uint PartB;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ClosestPoints left, ClosestPoints right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ClosestPoints left, ClosestPoints right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ClosestPoints other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ClosestPoints other) =>
            Distance == other.Distance &&
            Normal == other.Normal &&
            PointA == other.PointA &&
            PointB == other.PointB &&
            PartA == other.PartA &&
            PartB == other.PartB;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Distance.GetHashCode());
            hash = Hashing.Combine(hash, Normal.GetHashCode());
            hash = Hashing.Combine(hash, PointA.GetHashCode());
            hash = Hashing.Combine(hash, PointB.GetHashCode());
            hash = Hashing.Combine(hash, PartA.GetHashCode());
            hash = Hashing.Combine(hash, PartB.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Distance), Distance),
            (nameof(Normal), Normal),
            (nameof(PointA), PointA),
            (nameof(PointB), PointB),
            (nameof(PartA), PartA),
            (nameof(PartB), PartB));

        internal static ClosestPoints FromNative(DetentClosestPoints native) => *(ClosestPoints*)&native;

        internal readonly DetentClosestPoints ToNative()
        {
            ClosestPoints self = this;
            return *(DetentClosestPoints*)&self;
        }
    }
}

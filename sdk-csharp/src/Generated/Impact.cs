// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>When and where two moving shapes first touch.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Impact : IEquatable<Impact>
    {
        /// <summary>From now, in s. It is 0 if they touch already.</summary>
        public Fix128 Time;

        /// <summary>On the first one's surface at that time, in the world.</summary>
        public Vec3 Point;

        /// <summary>A unit vector from the first to the second.</summary>
        public Vec3 Normal;

        /// <summary>The first collider. For a shape that is in no world it names nothing.</summary>
        public ColliderHandle ColliderA;

        /// <summary>The second collider, likewise.</summary>
        public ColliderHandle ColliderB;

        /// <summary>The triangle of the first, if it has any.</summary>
        public uint PartA;

        /// <summary>The triangle of the second, if it has any.</summary>
        public uint PartB;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Impact left, Impact right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Impact left, Impact right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Impact other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Impact other) =>
            Time == other.Time &&
            Point == other.Point &&
            Normal == other.Normal &&
            ColliderA == other.ColliderA &&
            ColliderB == other.ColliderB &&
            PartA == other.PartA &&
            PartB == other.PartB;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Time.GetHashCode());
            hash = Hashing.Combine(hash, Point.GetHashCode());
            hash = Hashing.Combine(hash, Normal.GetHashCode());
            hash = Hashing.Combine(hash, ColliderA.GetHashCode());
            hash = Hashing.Combine(hash, ColliderB.GetHashCode());
            hash = Hashing.Combine(hash, PartA.GetHashCode());
            hash = Hashing.Combine(hash, PartB.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Time), Time),
            (nameof(Point), Point),
            (nameof(Normal), Normal),
            (nameof(ColliderA), ColliderA),
            (nameof(ColliderB), ColliderB),
            (nameof(PartA), PartA),
            (nameof(PartB), PartB));

        internal static Impact FromNative(DetentImpact native) => *(Impact*)&native;

        internal readonly DetentImpact ToNative()
        {
            Impact self = this;
            return *(DetentImpact*)&self;
        }
    }
}

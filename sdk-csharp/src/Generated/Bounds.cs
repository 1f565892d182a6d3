// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A box along the axes, by two of its corners.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Bounds : IEquatable<Bounds>
    {
        /// <summary>The lowest corner, in m.</summary>
        public Vec3 Min;

        /// <summary>The highest corner, in m.</summary>
        public Vec3 Max;

        /// <summary>The value with these fields.</summary>
        public Bounds(Vec3 min, Vec3 max)
        {
            Min = min;
            Max = max;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Bounds left, Bounds right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Bounds left, Bounds right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Bounds other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Bounds other) => Min == other.Min && Max == other.Max;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Min.GetHashCode());
            hash = Hashing.Combine(hash, Max.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(Min), Min), (nameof(Max), Max));

        internal static Bounds FromNative(DetentBounds native) => *(Bounds*)&native;

        internal readonly DetentBounds ToNative()
        {
            Bounds self = this;
            return *(DetentBounds*)&self;
        }
    }
}

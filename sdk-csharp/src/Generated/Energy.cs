// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// The energy of all dynamic bodies, in J. A sum past the range of <c>Fix128</c>, 9.2e18, is its largest or
    /// smallest value.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Energy : IEquatable<Energy>
    {
        /// <summary>The kinetic energy of the motion of their centres of mass.</summary>
        public Fix128 Linear;

        /// <summary>The kinetic energy of their spin.</summary>
        public Fix128 Rotational;

        /// <summary>
        /// What gravity would give them on the way to the world's origin, with each body's gravity scale.
        /// </summary>
        public Fix128 Potential;

        /// <summary>The sum of the three.</summary>
        public Fix128 Total;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Energy left, Energy right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Energy left, Energy right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Energy other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Energy other) =>
            Linear == other.Linear &&
            Rotational == other.Rotational &&
            Potential == other.Potential &&
            Total == other.Total;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Linear.GetHashCode());
            hash = Hashing.Combine(hash, Rotational.GetHashCode());
            hash = Hashing.Combine(hash, Potential.GetHashCode());
            hash = Hashing.Combine(hash, Total.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Linear), Linear),
            (nameof(Rotational), Rotational),
            (nameof(Potential), Potential),
            (nameof(Total), Total));

        internal static Energy FromNative(DetentEnergy native) => *(Energy*)&native;

        internal readonly DetentEnergy ToNative()
        {
            Energy self = this;
            return *(DetentEnergy*)&self;
        }
    }
}

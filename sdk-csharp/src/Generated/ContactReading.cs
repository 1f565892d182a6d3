// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What touched a body or a collider in the last step.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ContactReading : IEquatable<ContactReading>
    {
        /// <summary>Whether anything did.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Touching;

        private fixed byte _padding[3];

        /// <summary>How many other colliders did.</summary>
        public uint Count;

        /// <summary>The sum of their forces on it, with friction, in N along the world's axes.</summary>
        public Vec3 Force;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ContactReading left, ContactReading right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ContactReading left, ContactReading right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ContactReading other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ContactReading other) =>
            Touching == other.Touching && Count == other.Count && Force == other.Force;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Touching.GetHashCode());
            hash = Hashing.Combine(hash, Count.GetHashCode());
            hash = Hashing.Combine(hash, Force.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Touching), Touching), (nameof(Count), Count), (nameof(Force), Force));

        internal static ContactReading FromNative(DetentContactReading native) => *(ContactReading*)&native;

        internal readonly DetentContactReading ToNative()
        {
            ContactReading self = this;
            return *(DetentContactReading*)&self;
        }
    }
}

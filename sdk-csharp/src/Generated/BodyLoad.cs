// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a dynamic body carries.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct BodyLoad : IEquatable<BodyLoad>
    {
        /// <summary>The body.</summary>
        public BodyHandle Body;

        /// <summary>
        /// The sum of the sizes of the forces that its contacts, joints and wheels put on it, in N. Opposite forces add
        /// up, so a box under another carries three times the weight of one.
        /// </summary>
        public Fix128 Load;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(BodyLoad left, BodyLoad right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(BodyLoad left, BodyLoad right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is BodyLoad other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(BodyLoad other) => Body == other.Body && Load == other.Load;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Load.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(Body), Body), (nameof(Load), Load));

        internal static BodyLoad FromNative(DetentBodyLoad native) => *(BodyLoad*)&native;

        internal readonly DetentBodyLoad ToNative()
        {
            BodyLoad self = this;
            return *(DetentBodyLoad*)&self;
        }
    }
}

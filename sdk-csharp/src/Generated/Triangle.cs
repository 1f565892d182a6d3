// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Triangle : IEquatable<Triangle>
    {
        /// <summary>The first corner.</summary>
        public uint A;

        /// <summary>The second corner.</summary>
        public uint B;

        /// <summary>The third corner.</summary>
        public uint C;

        /// <summary>The value with these fields.</summary>
        public Triangle(uint a, uint b, uint c)
        {
            A = a;
            B = b;
            C = c;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Triangle left, Triangle right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Triangle left, Triangle right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Triangle other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Triangle other) => A == other.A && B == other.B && C == other.C;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, A.GetHashCode());
            hash = Hashing.Combine(hash, B.GetHashCode());
            hash = Hashing.Combine(hash, C.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(A), A), (nameof(B), B), (nameof(C), C));

        internal static Triangle FromNative(DetentTriangle native) => *(Triangle*)&native;

        internal readonly DetentTriangle ToNative()
        {
            Triangle self = this;
            return *(DetentTriangle*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>The numbers of two materials.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MaterialNumbers : IEquatable<MaterialNumbers>
    {
        /// <summary>The lower.</summary>
        public uint First;

        /// <summary>The higher, or the same.</summary>
        public uint Second;

        /// <summary>The value with these fields.</summary>
        public MaterialNumbers(uint first, uint second)
        {
            First = first;
            Second = second;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(MaterialNumbers left, MaterialNumbers right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(MaterialNumbers left, MaterialNumbers right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is MaterialNumbers other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(MaterialNumbers other) => First == other.First && Second == other.Second;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, First.GetHashCode());
            hash = Hashing.Combine(hash, Second.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(First), First), (nameof(Second), Second));

        internal static MaterialNumbers FromNative(DetentMaterialNumbers native) => *(MaterialNumbers*)&native;

        internal readonly DetentMaterialNumbers ToNative()
        {
            MaterialNumbers self = this;
            return *(DetentMaterialNumbers*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so
    /// they differ between peers. What it shares with checkpoints or with other worlds counts in full.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct MemoryUsage : IEquatable<MemoryUsage>
    {
        /// <summary>The sum of all the parts.</summary>
        public ulong Total;

        /// <summary>All that a checkpoint saves, and the trees that search it.</summary>
        public ulong State;

        /// <summary>What steps work in. It is kept so that they need not allocate.</summary>
        public ulong Scratch;

        /// <summary>The meshes, hulls and height fields of its colliders, each once.</summary>
        public ulong Geometry;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(MemoryUsage left, MemoryUsage right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(MemoryUsage left, MemoryUsage right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is MemoryUsage other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(MemoryUsage other) =>
            Total == other.Total && State == other.State && Scratch == other.Scratch && Geometry == other.Geometry;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Total.GetHashCode());
            hash = Hashing.Combine(hash, State.GetHashCode());
            hash = Hashing.Combine(hash, Scratch.GetHashCode());
            hash = Hashing.Combine(hash, Geometry.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Total), Total), (nameof(State), State), (nameof(Scratch), Scratch), (nameof(Geometry), Geometry));

        internal static MemoryUsage FromNative(DetentMemoryUsage native) => *(MemoryUsage*)&native;

        internal readonly DetentMemoryUsage ToNative()
        {
            MemoryUsage self = this;
            return *(DetentMemoryUsage*)&self;
        }
    }
}

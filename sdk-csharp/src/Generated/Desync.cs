// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>The first confirmed tick at which two runs differ.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Desync : IEquatable<Desync>
    {
        /// <summary>
        /// The world's tick at the first state that differs. The cause is in the step that led to it.
        /// </summary>
        public ulong Tick;

        /// <summary>The checksum here; in a sync test, that of the first simulation.</summary>
        public ulong Checksum;

        /// <summary>The other peer's checksum; in a sync test, that of the repeat.</summary>
        public ulong OtherChecksum;

        /// <summary>The peer that differs from this one. For a sync test it is this one.</summary>
        public uint Peer;

        private fixed byte _padding[4];

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Desync left, Desync right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Desync left, Desync right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Desync other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Desync other) =>
            Tick == other.Tick &&
            Checksum == other.Checksum &&
            OtherChecksum == other.OtherChecksum &&
            Peer == other.Peer;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Tick.GetHashCode());
            hash = Hashing.Combine(hash, Checksum.GetHashCode());
            hash = Hashing.Combine(hash, OtherChecksum.GetHashCode());
            hash = Hashing.Combine(hash, Peer.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Tick), Tick),
            (nameof(Checksum), Checksum),
            (nameof(OtherChecksum), OtherChecksum),
            (nameof(Peer), Peer));

        internal static Desync FromNative(DetentDesync native) => *(Desync*)&native;

        internal readonly DetentDesync ToNative()
        {
            Desync self = this;
            return *(DetentDesync*)&self;
        }
    }
}

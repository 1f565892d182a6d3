// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A stretch of ticks for which a player was in the game.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Stint : IEquatable<Stint>
    {
        /// <summary>The first tick with an input of theirs.</summary>
        public ulong FirstTick;

        /// <summary>The tick after the last with one.</summary>
        public ulong EndTick;

        /// <summary>The player.</summary>
        public uint Player;

        private fixed byte _padding[4];

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Stint left, Stint right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Stint left, Stint right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Stint other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Stint other) =>
            FirstTick == other.FirstTick && EndTick == other.EndTick && Player == other.Player;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, FirstTick.GetHashCode());
            hash = Hashing.Combine(hash, EndTick.GetHashCode());
            hash = Hashing.Combine(hash, Player.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(FirstTick), FirstTick), (nameof(EndTick), EndTick), (nameof(Player), Player));

        internal static Stint FromNative(DetentStint native) => *(Stint*)&native;

        internal readonly DetentStint ToNative()
        {
            Stint self = this;
            return *(DetentStint*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a replay holds.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ReplayInfo : IEquatable<ReplayInfo>
    {
        /// <summary>The world's tick at its start.</summary>
        public ulong FirstTick;

        /// <summary>The world's tick at its end.</summary>
        public ulong LastTick;

        /// <summary>The game's own hash, which tells whether its code can play the replay.</summary>
        public ulong GameHash;

        /// <summary>That of the build that recorded it.</summary>
        public uint SemanticsId;

        /// <summary>How many players the match has room for.</summary>
        public uint PlayerCount;

        /// <summary>The size of an input, in bytes.</summary>
        public uint InputSize;

        /// <summary>Whether its recording was finished, and not cut off.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsComplete;

        /// <summary>
        /// Whether this build can play and verify it. If not, <c>Replay.PlayTo</c> says why, and its snapshots still
        /// load.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsPlayable;

        private fixed byte _padding[2];

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ReplayInfo left, ReplayInfo right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ReplayInfo left, ReplayInfo right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ReplayInfo other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ReplayInfo other) =>
            FirstTick == other.FirstTick &&
            LastTick == other.LastTick &&
            GameHash == other.GameHash &&
            SemanticsId == other.SemanticsId &&
            PlayerCount == other.PlayerCount &&
            InputSize == other.InputSize &&
            IsComplete == other.IsComplete &&
            IsPlayable == other.IsPlayable;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, FirstTick.GetHashCode());
            hash = Hashing.Combine(hash, LastTick.GetHashCode());
            hash = Hashing.Combine(hash, GameHash.GetHashCode());
            hash = Hashing.Combine(hash, SemanticsId.GetHashCode());
            hash = Hashing.Combine(hash, PlayerCount.GetHashCode());
            hash = Hashing.Combine(hash, InputSize.GetHashCode());
            hash = Hashing.Combine(hash, IsComplete.GetHashCode());
            hash = Hashing.Combine(hash, IsPlayable.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(FirstTick), FirstTick),
            (nameof(LastTick), LastTick),
            (nameof(GameHash), GameHash),
            (nameof(SemanticsId), SemanticsId),
            (nameof(PlayerCount), PlayerCount),
            (nameof(InputSize), InputSize),
            (nameof(IsComplete), IsComplete),
            (nameof(IsPlayable), IsPlayable));

        internal static ReplayInfo FromNative(DetentReplayInfo native) => *(ReplayInfo*)&native;

        internal readonly DetentReplayInfo ToNative()
        {
            ReplayInfo self = this;
            return *(DetentReplayInfo*)&self;
        }
    }
}

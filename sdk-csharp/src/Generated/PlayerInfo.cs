// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A player, as this peer sees them.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PlayerInfo : IEquatable<PlayerInfo>
    {
        /// <summary>The peer that they play on.</summary>
        public uint Peer;

        /// <summary>Whether they are in the match.</summary>
        public PlayerState State;

        /// <summary>The smoothed time to their peer and back, in s, or 0 if no packet has made that trip.</summary>
        public double Ping;

        /// <summary>How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0.</summary>
        public double TicksAhead;

        /// <summary>Their inputs are known for the ticks before this one, and guessed from it on.</summary>
        public ulong KnownUntil;

        /// <summary>Whether they play on this peer.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsLocal;

        private fixed byte _padding[7];

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(PlayerInfo left, PlayerInfo right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(PlayerInfo left, PlayerInfo right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is PlayerInfo other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(PlayerInfo other) =>
            Peer == other.Peer &&
            State == other.State &&
            Ping.Equals(other.Ping) &&
            TicksAhead.Equals(other.TicksAhead) &&
            KnownUntil == other.KnownUntil &&
            IsLocal == other.IsLocal;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Peer.GetHashCode());
            hash = Hashing.Combine(hash, State.GetHashCode());
            hash = Hashing.Combine(hash, Ping.GetHashCode());
            hash = Hashing.Combine(hash, TicksAhead.GetHashCode());
            hash = Hashing.Combine(hash, KnownUntil.GetHashCode());
            hash = Hashing.Combine(hash, IsLocal.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Peer), Peer),
            (nameof(State), State),
            (nameof(Ping), Ping),
            (nameof(TicksAhead), TicksAhead),
            (nameof(KnownUntil), KnownUntil),
            (nameof(IsLocal), IsLocal));

        internal static PlayerInfo FromNative(DetentPlayerInfo native) => *(PlayerInfo*)&native;

        internal readonly DetentPlayerInfo ToNative()
        {
            PlayerInfo self = this;
            return *(DetentPlayerInfo*)&self;
        }
    }
}

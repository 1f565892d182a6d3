// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a session has done so far.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SessionStatistics : IEquatable<SessionStatistics>
    {
        /// <summary>Packets that it gave the game to send.</summary>
        public ulong PacketsSent;

        /// <summary>Their bytes.</summary>
        public ulong BytesSent;

        /// <summary>Packets that it was given, sound or not.</summary>
        public ulong PacketsReceived;

        /// <summary>Of those, the ones that were damaged or made no sense.</summary>
        public ulong MalformedPackets;

        /// <summary>The ones larger than 1,200 bytes.</summary>
        public ulong OversizedPackets;

        /// <summary>
        /// The ones of another program, protocol version or match, for another peer, or not from the peer that they
        /// name.
        /// </summary>
        public ulong ForeignPackets;

        /// <summary>
        /// The ones from or for a session that is not in the match. A few are normal when a peer comes or goes.
        /// </summary>
        public ulong StalePackets;

        /// <summary>The greetings that it refused, from peers that disagree with it.</summary>
        public ulong Refusals;

        /// <summary>How often a guess was wrong.</summary>
        public ulong Rollbacks;

        /// <summary>The ticks that those simulated again.</summary>
        public ulong RepeatedTicks;

        /// <summary>The updates in which it had to wait for inputs.</summary>
        public ulong Waits;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(SessionStatistics left, SessionStatistics right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(SessionStatistics left, SessionStatistics right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is SessionStatistics other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(SessionStatistics other) =>
            PacketsSent == other.PacketsSent &&
            BytesSent == other.BytesSent &&
            PacketsReceived == other.PacketsReceived &&
            MalformedPackets == other.MalformedPackets &&
            OversizedPackets == other.OversizedPackets &&
            ForeignPackets == other.ForeignPackets &&
            StalePackets == other.StalePackets &&
            Refusals == other.Refusals &&
            Rollbacks == other.Rollbacks &&
            RepeatedTicks == other.RepeatedTicks &&
            Waits == other.Waits;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, PacketsSent.GetHashCode());
            hash = Hashing.Combine(hash, BytesSent.GetHashCode());
            hash = Hashing.Combine(hash, PacketsReceived.GetHashCode());
            hash = Hashing.Combine(hash, MalformedPackets.GetHashCode());
            hash = Hashing.Combine(hash, OversizedPackets.GetHashCode());
            hash = Hashing.Combine(hash, ForeignPackets.GetHashCode());
            hash = Hashing.Combine(hash, StalePackets.GetHashCode());
            hash = Hashing.Combine(hash, Refusals.GetHashCode());
            hash = Hashing.Combine(hash, Rollbacks.GetHashCode());
            hash = Hashing.Combine(hash, RepeatedTicks.GetHashCode());
            hash = Hashing.Combine(hash, Waits.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(PacketsSent), PacketsSent),
            (nameof(BytesSent), BytesSent),
            (nameof(PacketsReceived), PacketsReceived),
            (nameof(MalformedPackets), MalformedPackets),
            (nameof(OversizedPackets), OversizedPackets),
            (nameof(ForeignPackets), ForeignPackets),
            (nameof(StalePackets), StalePackets),
            (nameof(Refusals), Refusals),
            (nameof(Rollbacks), Rollbacks),
            (nameof(RepeatedTicks), RepeatedTicks),
            (nameof(Waits), Waits));

        internal static SessionStatistics FromNative(DetentSessionStatistics native) => *(SessionStatistics*)&native;

        internal readonly DetentSessionStatistics ToNative()
        {
            SessionStatistics self = this;
            return *(DetentSessionStatistics*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// How a session is set up. All peers must agree on <c>InputSize</c>, <c>GameHash</c> and <c>MatchId</c>; the rest
    /// is each one's own choice.
    /// </summary>
    /// <remarks><c>new SessionSettings()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct SessionSettings : IEquatable<SessionSettings>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentSessionSettings Native;

        /// <summary>The number of this peer. If no player is on it, it is a spectator.</summary>
        public uint LocalPeer
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.local_peer;
            }
            set
            {
                FillInDefaults();
                Native.local_peer = value;
            }
        }

        /// <summary>The size of an input, in bytes. 8 by default, which is that of a <c>StandardInput</c>.</summary>
        public uint InputSize
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.input_size;
            }
            set
            {
                FillInDefaults();
                Native.input_size = value;
            }
        }

        /// <summary>
        /// How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
        /// </summary>
        public uint InputDelay
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.input_delay;
            }
            set
            {
                FillInDefaults();
                Native.input_delay = value;
            }
        }

        /// <summary>How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.</summary>
        public uint MaxPrediction
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.max_prediction;
            }
            set
            {
                FillInDefaults();
                Native.max_prediction = value;
            }
        }

        /// <summary>How many ticks a spectator keeps in hand against jitter. 12 by default.</summary>
        public uint SpectatorDelay
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.spectator_delay;
            }
            set
            {
                FillInDefaults();
                Native.spectator_delay = value;
            }
        }

        /// <summary>
        /// After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
        /// offline. 0, the default, is off.
        /// </summary>
        public uint SyncTest
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.sync_test;
            }
            set
            {
                FillInDefaults();
                Native.sync_test = value;
            }
        }

        /// <summary>Ticks between the snapshots of a recording. 600 by default.</summary>
        public uint SnapshotInterval
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.snapshot_interval;
            }
            set
            {
                FillInDefaults();
                Native.snapshot_interval = value;
            }
        }

        /// <summary>How fast a late joiner asks for its snapshot, in bytes a second. A million by default.</summary>
        public uint DownloadRate
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.download_rate;
            }
            set
            {
                FillInDefaults();
                Native.download_rate = value;
            }
        }

        /// <summary>
        /// A bit for each peer that the match does not wait for, and which may join at any time. None by default.
        /// </summary>
        public ulong LatePeers
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.late_peers;
            }
            set
            {
                FillInDefaults();
                Native.late_peers = value;
            }
        }

        /// <summary>A hash of the game's own, such as of its version and its assets.</summary>
        public ulong GameHash
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.game_hash;
            }
            set
            {
                FillInDefaults();
                Native.game_hash = value;
            }
        }

        /// <summary>Tells this match's packets from those of others. It is no secret and no password.</summary>
        public ulong MatchId
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.match_id;
            }
            set
            {
                FillInDefaults();
                Native.match_id = value;
            }
        }

        /// <summary>How long it looks for the others before it gives up, in s. 30 by default.</summary>
        public double ConnectTimeout
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.connect_timeout;
            }
            set
            {
                FillInDefaults();
                Native.connect_timeout = value;
            }
        }

        /// <summary>How long a peer may be silent before it shows as interrupted, in s. 0.5 by default.</summary>
        public double InterruptTimeout
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.interrupt_timeout;
            }
            set
            {
                FillInDefaults();
                Native.interrupt_timeout = value;
            }
        }

        /// <summary>How long a peer may be silent before the match goes on without it, in s. 5 by default.</summary>
        public double DisconnectTimeout
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.disconnect_timeout;
            }
            set
            {
                FillInDefaults();
                Native.disconnect_timeout = value;
            }
        }

        /// <summary>
        /// The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
        /// off.
        /// </summary>
        public double CorrectionHalfLife
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.correction_half_life;
            }
            set
            {
                FillInDefaults();
                Native.correction_half_life = value;
            }
        }

        /// <summary>A correction or a teleport of more than this is drawn at once, in m. 3 by default.</summary>
        public double TeleportDistance
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.teleport_distance;
            }
            set
            {
                FillInDefaults();
                Native.teleport_distance = value;
            }
        }

        /// <summary>
        /// By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
        /// cancellations.
        /// </summary>
        public uint MaxEffectShift
        {
            readonly get
            {
                DetentSessionSettings native = ToNative();
                return native.max_effect_shift;
            }
            set
            {
                FillInDefaults();
                Native.max_effect_shift = value;
            }
        }

        /// <summary>The defaults without input delay, for players who are all on this machine.</summary>
        public static SessionSettings Offline
        {
            get
            {
                SessionSettings result = default;
                Errors.Check(Imports.detent_session_settings_offline(
                    (DetentSessionSettings*)&result, (nuint)sizeof(SessionSettings)));
                return result;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(SessionSettings left, SessionSettings right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(SessionSettings left, SessionSettings right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is SessionSettings other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(SessionSettings other) =>
            LocalPeer == other.LocalPeer &&
            InputSize == other.InputSize &&
            InputDelay == other.InputDelay &&
            MaxPrediction == other.MaxPrediction &&
            SpectatorDelay == other.SpectatorDelay &&
            SyncTest == other.SyncTest &&
            SnapshotInterval == other.SnapshotInterval &&
            DownloadRate == other.DownloadRate &&
            LatePeers == other.LatePeers &&
            GameHash == other.GameHash &&
            MatchId == other.MatchId &&
            ConnectTimeout.Equals(other.ConnectTimeout) &&
            InterruptTimeout.Equals(other.InterruptTimeout) &&
            DisconnectTimeout.Equals(other.DisconnectTimeout) &&
            CorrectionHalfLife.Equals(other.CorrectionHalfLife) &&
            TeleportDistance.Equals(other.TeleportDistance) &&
            MaxEffectShift == other.MaxEffectShift;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, LocalPeer.GetHashCode());
            hash = Hashing.Combine(hash, InputSize.GetHashCode());
            hash = Hashing.Combine(hash, InputDelay.GetHashCode());
            hash = Hashing.Combine(hash, MaxPrediction.GetHashCode());
            hash = Hashing.Combine(hash, SpectatorDelay.GetHashCode());
            hash = Hashing.Combine(hash, SyncTest.GetHashCode());
            hash = Hashing.Combine(hash, SnapshotInterval.GetHashCode());
            hash = Hashing.Combine(hash, DownloadRate.GetHashCode());
            hash = Hashing.Combine(hash, LatePeers.GetHashCode());
            hash = Hashing.Combine(hash, GameHash.GetHashCode());
            hash = Hashing.Combine(hash, MatchId.GetHashCode());
            hash = Hashing.Combine(hash, ConnectTimeout.GetHashCode());
            hash = Hashing.Combine(hash, InterruptTimeout.GetHashCode());
            hash = Hashing.Combine(hash, DisconnectTimeout.GetHashCode());
            hash = Hashing.Combine(hash, CorrectionHalfLife.GetHashCode());
            hash = Hashing.Combine(hash, TeleportDistance.GetHashCode());
            hash = Hashing.Combine(hash, MaxEffectShift.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(LocalPeer), LocalPeer),
            (nameof(InputSize), InputSize),
            (nameof(InputDelay), InputDelay),
            (nameof(MaxPrediction), MaxPrediction),
            (nameof(SpectatorDelay), SpectatorDelay),
            (nameof(SyncTest), SyncTest),
            (nameof(SnapshotInterval), SnapshotInterval),
            (nameof(DownloadRate), DownloadRate),
            (nameof(LatePeers), LatePeers),
            (nameof(GameHash), GameHash),
            (nameof(MatchId), MatchId),
            (nameof(ConnectTimeout), ConnectTimeout),
            (nameof(InterruptTimeout), InterruptTimeout),
            (nameof(DisconnectTimeout), DisconnectTimeout),
            (nameof(CorrectionHalfLife), CorrectionHalfLife),
            (nameof(TeleportDistance), TeleportDistance),
            (nameof(MaxEffectShift), MaxEffectShift));

        internal static PooledSpan<SessionSettings> WithDefaults(ReadOnlySpan<SessionSettings> values)
        {
            var copies = new PooledSpan<SessionSettings>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                copies.Span[index].Native = Spans.Of(values)[index].ToNative();
            }
            return copies;
        }

        internal void FillInDefaults()
        {
            if (Native.size == 0)
            {
                Native = Defaults();
            }
        }

        private readonly DetentSessionSettings ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentSessionSettings Defaults()
        {
            Abi.Check();
            DetentSessionSettings result = default;
            Errors.Check(Imports.detent_session_settings_default(&result, (nuint)sizeof(DetentSessionSettings)));
            return result;
        }
    }
}

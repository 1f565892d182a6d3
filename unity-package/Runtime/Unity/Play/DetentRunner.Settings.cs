using System;
using System.IO;
using System.Linq;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    // What the inspector shows. A change takes effect at the next StartMatch.
    public partial class DetentRunner
    {
        private const int MaxPlayers = 8;
        private const int MaxPeers = 64;
        private const double Millisecond = 0.001;

        [Tooltip("How it plays. The tick function is the same in each mode.")]
        public DetentRunMode mode;

        [Tooltip("Whether the match starts in the first frame. If not, a lobby calls StartMatch.")]
        public bool startOnPlay = true;

        [Tooltip("How many players the match has."), Range(1, MaxPlayers)]
        public int playerCount = 1;

        [Tooltip("Raise it whenever the tick function changes. Peers and replays with another are refused.")]
        public ulong gameVersion;

        [Header("Peers")]
        [Tooltip("The number of this machine. One without a player is a spectator."), Range(0, MaxPeers - 1)]
        public int localPeer;

        [Tooltip("The peer of each player. If it is empty, player 0 is on peer 0, and so on.")]
        public int[] playerPeers = Array.Empty<int>();

        [Tooltip("Peers that the start does not wait for, and that may join later.")]
        public int[] latePeers = Array.Empty<int>();

        [Tooltip("Ticks before a local input takes effect. More means fewer rollbacks."), Min(0)]
        public int inputDelay = 2;

        [Tooltip("Ticks that it may run on guesses before it waits. 0 is lockstep."), Min(0)]
        public int maxPrediction = 12;

        [Header("UDP")]
        [Tooltip("Where this machine listens.")]
        public string listenAddress = "0.0.0.0:7000";

        [Tooltip("Where each peer is, by its number, as host:port. Empty ones and this machine's own are skipped.")]
        public string[] peerAddresses = Array.Empty<string>();

        [Header("Simulated link")]
        [Tooltip("The delay in one direction, in ms."), Min(0)]
        public float latency = 60;

        [Tooltip("By how much the delay varies, in ms."), Min(0)]
        public float jitter = 20;

        [Tooltip("The share of packets that are lost."), Range(0, 1)]
        public float packetLoss = 0.05f;

        [Header("Sync test")]
        [Tooltip("How many ticks it goes back after each one."), Range(1, 120)]
        public int syncTestTicks = 4;

        [Header("Replay")]
        [Tooltip("Whether a match is recorded into the replay file, which it replaces.")]
        public bool record;

        [Tooltip("What is recorded, or played. A relative path is under Application.persistentDataPath.")]
        public string replayFile = "match.replay";

        [Header("Smoothing")]
        [Tooltip("The time, in ms, in which what is left of a rollback's correction halves."), Min(0)]
        public float correctionHalfLife = 40;

        [Tooltip("A correction or a teleport of more than this, in m, is drawn at once."), Min(0)]
        public float teleportDistance = 3;

        /// <summary>The full path of <see cref="replayFile"/>.</summary>
        public string ReplayPath => Path.Combine(Application.persistentDataPath, replayFile);

        private LinkConditions Conditions =>
            new LinkConditions { Latency = latency * Millisecond, Jitter = jitter * Millisecond, Loss = packetLoss };

        private MatchSettings ReadSettings()
        {
            int players = InRange(playerCount, 1, MaxPlayers, nameof(playerCount));
            if (playerPeers.Length != 0 && playerPeers.Length != players)
            {
                throw BadSetting($"playerPeers must be empty or list {players} peers, but has {playerPeers.Length}");
            }
            var session = new SessionSettings
            {
                LocalPeer = Peer(localPeer, nameof(localPeer)),
                LatePeers = latePeers.Aggregate(
                    0UL, (bits, peer) => bits | (1UL << (int)Peer(peer, nameof(latePeers)))),
                InputDelay = Ticks(inputDelay, 0, nameof(inputDelay)),
                MaxPrediction = Ticks(maxPrediction, 0, nameof(maxPrediction)),
                SyncTest = mode == DetentRunMode.SyncTest ? Ticks(syncTestTicks, 1, nameof(syncTestTicks)) : 0,
                CorrectionHalfLife = correctionHalfLife * Millisecond,
                TeleportDistance = teleportDistance,
            };
            Configure(ref session);
            int[] peers = playerPeers.Length == 0 ? Enumerable.Range(0, players).ToArray() : playerPeers;
            return new MatchSettings
            {
                Session = session,
                PlayerPeers = Array.ConvertAll(peers, peer => Peer(peer, nameof(playerPeers))),
                GameVersion = gameVersion,
            };
        }

        private uint Peer(int value, string field) => (uint)InRange(value, 0, MaxPeers - 1, field);

        private uint Ticks(int value, int least, string field) =>
            (uint)InRange(value, least, (int)Library.Limits.MaxWindow, field);

        private int InRange(int value, int least, int most, string field) =>
            value >= least && value <= most
                ? value
                : throw BadSetting($"{field} must be from {least} to {most}, but is {value}");

        private InvalidOperationException BadSetting(FormattableString problem) =>
            new InvalidOperationException(
                $"The runner of '{name}' cannot start: {FormattableString.Invariant(problem)}.");
    }
}

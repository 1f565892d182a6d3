using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// Runs matches in the world beside it. Derive from it, and override <see cref="ReadInput"/> and
    /// <see cref="Simulate"/>. It uses none of Unity's messages, so a subclass is free to.
    /// </summary>
    [AddComponentMenu("Detent/Detent Runner")]
    [DisallowMultipleComponent]
    [RequireComponent(typeof(DetentWorld))]
    public partial class DetentRunner : MonoBehaviour
    {
        [NonSerialized] private Runner _reportedDesync;
        [NonSerialized] private Runner _reportedEnd;

        /// <summary>The world that it runs.</summary>
        public DetentWorld World => GetComponent<DetentWorld>();

        /// <summary>Set it before a networked match to use it in place of UDP.</summary>
        public IPacketTransport Transport { get; set; }

        /// <summary>The match under way, with its session and its socket; null in a replay, or with no match.</summary>
        public SessionRunner Match => World.IsInMatch ? World.Runner as SessionRunner : null;

        /// <summary>The replay that is playing, in which to seek, or null.</summary>
        public ReplayRunner Playback => World.Runner as ReplayRunner;

        /// <summary>
        /// Starts a match from the level as it was baked, with the settings as they are now, after ending any other.
        /// From a message of the world's, such as a collision, that waits until the world's frame is over.
        /// </summary>
        public void StartMatch()
        {
            if (mode == DetentRunMode.Replay)
            {
                World.Restart(level => OpenReplay(level, File.ReadAllBytes(ReplayPath)));
                return;
            }
            MatchSettings settings = ReadSettings();
            World.Restart(level => Prepare(OpenSession(level, settings)));
        }

        /// <summary>Plays a recording that is in memory, whatever the mode.</summary>
        public void StartReplay(byte[] recording) => World.Restart(level => OpenReplay(level, recording));

        /// <summary>Leaves the match, finishes its recording, and shows the level as it was baked.</summary>
        public void StopMatch() => World.Restart(null);

        /// <summary>Tells the game of what a frame has brought.</summary>
        internal void Report(Runner runner)
        {
            foreach (ref Effect effect in runner.Effects)
            {
                Guard((self: this, effect), static it => it.self.OnEffect(it.effect));
            }
            var match = runner as SessionRunner;
            if (match?.Desync != null && _reportedDesync != runner)
            {
                _reportedDesync = runner;
                OnDesync(match.Desync);
            }
            if ((runner.Failure != null || match?.Session.State == SessionState.Ended) && _reportedEnd != runner)
            {
                _reportedEnd = runner;
                OnMatchEnded(runner.Failure?.Message ?? match.Session.EndMessage);
            }
        }

        /// <summary>Reads the controls of a player on this machine, once in each frame. Floats are safe here.</summary>
        protected virtual void ReadInput(LocalInput input)
        {
        }

        /// <summary>
        /// Applies a tick's inputs to the world, which is then stepped. A tick may be simulated many times, so keep all
        /// state in the world's game data, and use no floats, views or fields that change.
        /// </summary>
        protected virtual void Simulate(GameTick tick)
        {
        }

        /// <summary>
        /// Changes what the inspector does not show, such as <c>InputSize</c>, <c>MatchId</c> and the timeouts.
        /// </summary>
        protected virtual void Configure(ref SessionSettings settings)
        {
        }

        /// <summary>
        /// Hears of each of the engine's and the game's events twice: predicted, and then confirmed or cancelled.
        /// </summary>
        protected virtual void OnEffect(in Effect effect)
        {
        }

        /// <summary>
        /// Hears of a match's first desync. By default it logs an error, and saves the state unless it has the diff.
        /// </summary>
        protected virtual void OnDesync(DesyncReport report)
        {
            Debug.LogError(report.Message + string.Concat(report.BodyKeys.Select(NameBody)), this);
            if (report.Differences == null && report.Snapshot != null)
            {
                string file = FormattableString.Invariant($"desync-tick-{report.Tick}-peer-{localPeer}.snapshot");
                string path = Path.Combine(Application.persistentDataPath, file);
                Library.SaveFile(path, report.Snapshot);
                Debug.LogWarning(
                    $"This peer's state is in {path}. Give that and the other peer's to `detent diff`.", this);
            }
        }

        /// <summary>
        /// Hears that the match is over for this peer, as after a timeout or a refusal. By default it logs a warning.
        /// </summary>
        protected virtual void OnMatchEnded(string reason) => Debug.LogWarning($"The match has ended: {reason}", this);

        private string NameBody(KeyValuePair<ulong, ulong> numberAndKey)
        {
            DetentComponent view = World.Find(numberAndKey.Value);
            return view != null ? FormattableString.Invariant($"Body {numberAndKey.Key} is {view.name}.\n") : "";
        }

        private ReplayRunner OpenReplay(Level level, byte[] recording) =>
            new ReplayRunner(level, new Game(this), recording, gameVersion);

        private SessionRunner OpenSession(Level level, MatchSettings settings) => mode switch
        {
            DetentRunMode.Offline or DetentRunMode.SyncTest => SessionRunner.Offline(level, new Game(this), settings),
            DetentRunMode.SimulatedLink => SessionRunner.OverSimulatedLink(level, new Game(this), settings, Conditions),
            DetentRunMode.Networked when Transport != null =>
                SessionRunner.OverTransport(level, new Game(this), settings, Transport),
            DetentRunMode.Networked => SessionRunner.OverUdp(level, new Game(this), settings, listenAddress),
            _ => throw BadSetting($"there is no mode {mode}"),
        };

        private SessionRunner Prepare(SessionRunner match)
        {
            try
            {
                for (int peer = 0; match.Udp != null && peer < peerAddresses.Length; peer++)
                {
                    if (peer != localPeer && !string.IsNullOrEmpty(peerAddresses[peer]))
                    {
                        match.Udp.SetPeerAddress((uint)peer, peerAddresses[peer]);
                    }
                }
                if (record)
                {
                    match.Session.StartRecordingToFile(ReplayPath);
                }
            }
            catch
            {
                match.Dispose();
                throw;
            }
            // A window that loses the focus would otherwise stop, and hold up the other peers.
            Application.runInBackground |= match.IsNetworked;
            return match;
        }

        /// <summary>As with Unity's own messages, what a script throws is logged, and the frame goes on.</summary>
        private void Guard<TState>(TState state, Action<TState> call)
        {
            try
            {
                call(state);
            }
            catch (Exception exception)
            {
                Debug.LogException(exception, this);
            }
        }

        private sealed class Game : IGame
        {
            private readonly DetentRunner _runner;
            private readonly DetentWorld _world;

            public Game(DetentRunner runner) => (_runner, _world) = (runner, runner.World);

            public void ReadInput(LocalInput input) =>
                _runner.Guard((_runner, input), static it => it._runner.ReadInput(it.input));

            public void Simulate(GameTick tick)
            {
                _world.TickCallCount++;
                _runner.Simulate(tick);
            }
        }
    }
}

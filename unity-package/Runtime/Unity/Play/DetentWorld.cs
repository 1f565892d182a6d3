using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>
    /// A level's simulation. Alone, it plays offline; a <see cref="DetentRunner"/> beside it adds inputs, a tick
    /// function and the network. It is loaded when it is enabled, and freed when it is disabled, which Unity does
    /// before a reload.
    /// </summary>
    [AddComponentMenu("Detent/Detent World")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-1000)] // So that the game's scripts find it loaded in Awake, and drawn in Update.
    public sealed partial class DetentWorld : MonoBehaviour
    {
        // Each leaves the list as it is disabled, so it is empty between plays even if the domain is not reloaded.
        private static readonly List<DetentWorld> s_playing = new List<DetentWorld>();

        private readonly Queue<Action> _afterFrame = new Queue<Action>();

        [NonSerialized] private Stage _stage;
        [NonSerialized] private bool _hasBegun;
        [NonSerialized] private bool _isInFrame;

        /// <summary>Whether its level is loaded.</summary>
        public bool IsRunning => Runner != null;

        /// <summary>Whether tick code is running, which alone may change the simulation.</summary>
        public bool IsInTick => Runner?.CurrentTick != null;

        /// <summary>Stops time, as a <c>Time.timeScale</c> of 0 does. A networked match heeds neither.</summary>
        [field: NonSerialized]
        public bool IsPaused { get; set; }

        /// <summary>
        /// The SDK's world: in a tick the one being simulated, and otherwise the one drawn, which must only be read.
        /// </summary>
        public World Simulation => IsRunning ? Runner.CurrentWorld : throw NotRunning();

        /// <summary>
        /// This frame's news of events, for sounds and sparks. Read it in <c>Update</c> or <c>LateUpdate</c>.
        /// </summary>
        public Span<Effect> Effects => IsRunning ? Runner.Effects : default;

        /// <summary>The loaded level and its prefabs, or null.</summary>
        [field: NonSerialized]
        public Level Level { get; private set; }

        /// <summary>The world that queries ask between ticks, or null if none is loaded.</summary>
        internal static DetentWorld Foremost
        {
            get => s_playing.Count > 0 ? s_playing[0] : null;
            set => s_playing.Insert(0, s_playing.Remove(value)
                ? value
                : throw new ArgumentException("That world is not playing.", nameof(value)));
        }

        /// <summary>The world whose tick code is running, or null.</summary>
        internal static DetentWorld Ticking => s_playing.Find(static world => world.IsInTick);

        [field: NonSerialized]
        internal Runner Runner { get; private set; }

        [field: NonSerialized]
        internal Queries Queries { get; private set; }

        /// <summary>Differs for each call of the tick function, also for a tick that is simulated again.</summary>
        [field: NonSerialized]
        internal ulong TickCallCount { get; set; }

        internal Contents Contents => _stage.Contents;

        /// <summary>Whether time passes. Before a match, the level only stands there to be seen and queried.</summary>
        [field: NonSerialized]
        internal bool IsInMatch { get; private set; }

        /// <summary>
        /// The component with a key, or null. A spawned one is a view, which tick code must not ask for.
        /// </summary>
        public DetentComponent Find(ulong key) => IsRunning ? _stage.Find(CheckNoViewInTick(key)) : null;

        /// <summary>
        /// The root of the view of the instance that a key belongs to, or null. Tick code must not ask for one.
        /// </summary>
        public DetentView FindView(ulong key) => IsRunning ? _stage.FindView(CheckNoViewInTick(key)) : null;

        /// <summary>The world of an object: the nearest at or above it, or else the first in its scene.</summary>
        internal static DetentWorld Of(GameObject target)
        {
            DetentWorld above = target.GetComponentInParent<DetentWorld>(true);
            if (above != null || !target.scene.IsValid())
            {
                return above;
            }
            return FirstIn(target.scene.GetRootGameObjects());
        }

        /// <summary>Adds the components of its level, inactive ones too, parents first.</summary>
        internal void CollectComponents(List<DetentComponent> components)
        {
            GameObject[] roots = gameObject.scene.IsValid()
                ? gameObject.scene.GetRootGameObjects()
                : Array.Empty<GameObject>();
            foreach (GameObject root in FirstIn(roots) == this ? roots : new[] { gameObject })
            {
                Collect(root.transform, components);
            }
        }

        /// <summary>
        /// Ends the match, and goes back to the level as it was baked. Then it starts another, if it is given one.
        /// </summary>
        internal void Restart(Func<Level, Runner> startMatch)
        {
            (Runner ?? throw NotRunning()).CheckBetweenTicks();
            _hasBegun = true;
            BetweenFrames(() =>
            {
                // A script may have disabled the world earlier in the same frame.
                if (!IsRunning)
                {
                    return;
                }
                // The old match goes first, since it may hold the port or the file that the new one wants.
                Replace(Alone(Level), isMatch: false);
                if (startMatch != null)
                {
                    Replace(startMatch(Level), isMatch: true);
                }
            });
        }

        private static DetentWorld FirstIn(GameObject[] roots) =>
            roots.SelectMany(root => root.GetComponentsInChildren<DetentWorld>(true)).FirstOrDefault();

        private static SessionRunner Alone(Level level) => SessionRunner.Offline(level, null, new MatchSettings());

        private void Collect(Transform at, List<DetentComponent> components)
        {
            if (at.TryGetComponent(out DetentView _) || (at.TryGetComponent(out DetentWorld other) && other != this))
            {
                return;
            }
            components.AddRange(at.GetComponents<DetentComponent>());
            for (int index = 0; index < at.childCount; index++)
            {
                Collect(at.GetChild(index), components);
            }
        }

        private void OnEnable() => BetweenFrames(Load);

        private void OnDisable() => BetweenFrames(Free);

        private void Update()
        {
            if (IsRunning && !_hasBegun)
            {
                Begin();
            }
            if (!IsRunning)
            {
                return;
            }
            _isInFrame = true;
            try
            {
                Advance();
            }
            finally
            {
                _isInFrame = false;
                RunDeferred();
            }
        }

        /// <summary>One failure must not strand the rest: a disabled world gets no later frame to free it in.</summary>
        private void RunDeferred()
        {
            while (_afterFrame.TryDequeue(out Action action))
            {
                try
                {
                    action();
                }
                catch (Exception failure)
                {
                    Debug.LogException(failure, this);
                }
            }
        }

        /// <summary>The game's scripts run within a frame, and must not free what the rest of it uses.</summary>
        private void BetweenFrames(Action action)
        {
            if (_isInFrame)
            {
                _afterFrame.Enqueue(action);
            }
            else
            {
                action();
            }
        }

        private void Load()
        {
            LibraryCheck.Run();
            Level = new Level(GetBakedScene(), Prefabs.Select(prefab => prefab.GetBakedScene()));
            (Runner, Queries) = (Alone(Level), new Queries());
            _stage = new Stage(this);
            s_playing.Add(this);
        }

        private void Free()
        {
            // These go last, since leaving a match calls the game's transport, which may throw.
            using Level level = Level;
            using Runner runner = Runner;
            s_playing.RemoveAll(world => ReferenceEquals(world, this));
            _stage?.Clear();
            Queries?.Dispose();
            (Level, Runner, Queries, _stage, _hasBegun, IsInMatch) = (null, null, null, null, false, false);
        }

        /// <summary>
        /// This waits for the first frame, so that the game can change its runner's settings in Awake or Start.
        /// </summary>
        private void Begin()
        {
            _hasBegun = true;
            if (!TryGetComponent(out DetentRunner game))
            {
                IsInMatch = true;
            }
            else if (game.startOnPlay)
            {
                game.StartMatch();
            }
        }

        private void Advance()
        {
            bool isRealTime = Runner is SessionRunner { IsNetworked: true };
            try
            {
                Runner.Frame(isRealTime ? Time.unscaledDeltaTime : IsPaused || !IsInMatch ? 0 : Time.deltaTime);
            }
            catch (Exception failure) when (failure == Runner.Failure)
            {
                Debug.LogException(failure, this);
            }
            _stage.Draw(Runner);
            if (this != null && TryGetComponent(out DetentRunner game))
            {
                game.Report(Runner);
            }
        }

        private void Replace(Runner runner, bool isMatch)
        {
            using Runner old = Runner;
            (Runner, IsInMatch) = (runner, isMatch);
        }

        private ulong CheckNoViewInTick(ulong key) =>
            !IsInTick || Keys.GetInstance(key) == 0 ? key : throw new InvalidOperationException(
            "Tick code asked for the view of something spawned, which other peers may not have yet. " +
            "Use its key or its Body.");

        private InvalidOperationException NotRunning() => new InvalidOperationException(
            $"The DetentWorld of '{name}' is not playing. It must be enabled, in play mode; " +
            "if it failed to load, the console says why.");
    }
}

using System.Collections.Generic;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    public partial class DetentWorld : IBakeable
    {
        [Tooltip("In m/s².")]
        public FixedVector3 gravity = new(0, -9.81m, 0);

        [Tooltip("Ticks a second."), Min(1)]
        public int tickRate = 60;

        [Tooltip("Solver runs a tick. More make stacks and chains stiffer."), Range(1, 64)]
        public int substeps = 4;

        [Tooltip("TGS suits most games. XPBD holds long chains of joints better.")]
        public SolverType solver = SolverType.Tgs;

        [Tooltip("Whether bodies at rest fall asleep.")]
        public bool allowSleep = true;

        [Tooltip("A body rests while it is slower than this, in m/s.")]
        public FixedNumber sleepSpeed = 0.05m;

        [Tooltip("How long bodies must rest before they sleep, in s.")]
        public FixedNumber sleepTime = 0.5m;

        [Tooltip("Starts the world's random numbers.")]
        public ulong seed;

        [Tooltip("The prefabs that tick code can spawn. Their order is part of the game: peers must agree on it.")]
        public List<DetentPrefab> prefabs = new();

        [SerializeField, HideInInspector] private StoredBake bake = new();

        /// <summary>The prefabs that tick code can spawn. Each one's index is its number.</summary>
        public IReadOnlyList<DetentPrefab> Prefabs => prefabs;

        /// <summary>
        /// The hash of the baked level, as <see cref="SceneFile.Hash"/> gives it, or 0 if there is no bake.
        /// </summary>
        public ulong LevelHash => bake.Hash;

        StoredBake IBakeable.Stored => bake;

        /// <summary>The baked level, as a scene file.</summary>
        /// <exception cref="System.InvalidOperationException">It has not been baked, or the last bake
        /// failed.</exception>
        public byte[] GetBakedScene() => bake.Read(this);

        /// <summary>
        /// Bakes the level as its objects stand, and says whether the result is new. The editor does this by itself.
        /// </summary>
        /// <remarks>
        /// It reads floats. Peers that bake in a player agree only if their transforms have the same bits.
        /// </remarks>
        /// <exception cref="BakeException">A component is at fault.</exception>
        public bool Bake() =>
            bake.Update(this, () => prefabs.FindIndex(prefab => prefab == null) is int missing and >= 0
            ? throw new System.FormatException($"prefab {missing} of its list is missing")
            : new Baker(this, DescribeConfig(), null));

        IReadOnlyList<DetentComponent> IBakeable.Components()
        {
            var components = new List<DetentComponent>();
            CollectComponents(components);
            return components;
        }

        private JsonObject DescribeConfig() => new()
        {
            { "gravity", gravity.Value },
            { "tick_rate", tickRate },
            { "substeps", substeps },
            { "solver", Words.Of(solver) },
            { "sleep", allowSleep },
            { "sleep_speed", sleepSpeed.Value },
            { "sleep_time", sleepTime.Value },
            { "seed", seed },
        };
    }
}

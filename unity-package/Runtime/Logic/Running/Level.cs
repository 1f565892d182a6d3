#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>A baked level, and the prefabs that can be spawned in it.</summary>
    public sealed class Level : IDisposable
    {
        private readonly SceneFile _scene;
        private readonly List<Prefab> _prefabs = new List<Prefab>();
        private readonly List<Layout> _prefabLayouts = new List<Layout>();

        /// <summary>
        /// Loads scene files. A prefab's number is its index, so every peer must list them in the same order.
        /// </summary>
        public Level(byte[] scene, IEnumerable<byte[]> prefabs)
        {
            LibraryCheck.Run();
            _scene = new SceneFile(scene);
            try
            {
                Layout = new Layout(_scene);
                foreach (byte[] prefab in prefabs)
                {
                    _prefabs.Add(new Prefab(prefab, (uint)_prefabs.Count));
                    using var alone = new SceneFile(prefab);
                    _prefabLayouts.Add(new Layout(alone));
                }
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        /// <summary>The hash of the level alone, which is the checksum of its world before the first tick.</summary>
        public ulong Hash => _scene.Hash;

        /// <summary>The prefabs, by number.</summary>
        public IReadOnlyList<Prefab> Prefabs => _prefabs;

        internal Layout Layout { get; }

        /// <summary>
        /// What peers and replays must share: the level's hash, each prefab's, and the game's version.
        /// </summary>
        public ulong GetGameHash(ulong gameVersion)
        {
            ulong hash = Hash;
            foreach (Prefab prefab in _prefabs)
            {
                hash = Library.CombineHashes(hash, prefab.Hash);
            }
            return Library.CombineHashes(hash, gameVersion);
        }

        /// <summary>A new world, as it is before the first tick.</summary>
        public World CreateWorld() => _scene.CreateWorld();

        /// <summary>The prefab that a spawned key comes from.</summary>
        public Prefab GetPrefabOf(ulong key) => GetPrefab((int)Keys.GetPrefabNumber(key));

        /// <summary>Frees the files. The worlds that they made stay.</summary>
        public void Dispose()
        {
            _scene.Dispose();
            _prefabs.ForEach(prefab => prefab.Dispose());
        }

        internal Prefab GetPrefab(int number) => number >= 0 && number < _prefabs.Count
            ? _prefabs[number]
            : throw new ArgumentOutOfRangeException(
                nameof(number), number, "The level has no prefab with this number.");

        internal Layout GetLayoutOf(Prefab prefab) => _prefabLayouts[(int)prefab.Number];
    }
}

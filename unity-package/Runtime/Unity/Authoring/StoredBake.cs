using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>The scene file that is saved with a level or a prefab, or else why there is none.</summary>
    [Serializable]
    internal sealed class StoredBake
    {
        // Deflated, since Unity saves two hex digits for each byte, and a terrain's text has millions.
        [SerializeField] private byte[] packed = Array.Empty<byte>();
        [SerializeField] private ulong hash;
        [SerializeField] private string problem = "";

        public ulong Hash => hash;

        /// <summary>Why the last bake failed, or nothing.</summary>
        public string Problem => problem;

        public bool HasScene => packed.Length > 0;

        /// <summary>Whether anything has taken the scene since it was loaded.</summary>
        [field: NonSerialized]
        public bool WasRead { get; private set; }

        public byte[] Read(Component owner)
        {
            if (!HasScene)
            {
                throw new InvalidOperationException(problem.Length > 0
                    ? $"\"{owner.name}\" could not be baked. {problem}"
                    : $"\"{owner.name}\" has not been baked. Save it in the editor, or call Bake().");
            }
            WasRead = true;
            return Inflate();
        }

        /// <summary>
        /// Replaces the bake, and says whether it differs. A failure removes the old one, which is stale.
        /// </summary>
        public bool Update<T>(T owner, Func<Baker> createBaker)
            where T : Component, IBakeable
        {
            IReadOnlyList<DetentComponent> components = owner.Components();
            ComponentIds.Assign(components, _ => 0);
            try
            {
                using BakedScene scene = Baker.Blaming(owner, () => createBaker().Bake(components));
                if (HasScene && hash == scene.File.Hash && scene.Text.AsSpan().SequenceEqual(Inflate()))
                {
                    return false;
                }
                if (owner is DetentPrefab)
                {
                    // A prefab has limits that a level lacks.
                    Baker.Blaming(owner, () => new Prefab(scene.Text, 0)).Dispose();
                }
                (packed, hash, problem) = (Deflate(scene.Text), scene.File.Hash, "");
                return true;
            }
            catch (BakeException error)
            {
                (packed, hash, problem) = (Array.Empty<byte>(), 0, error.Message);
                throw;
            }
        }

        private static byte[] Deflate(byte[] text)
        {
            using var result = new MemoryStream();
            using (var deflater = new DeflateStream(result, CompressionMode.Compress))
            {
                deflater.Write(text, 0, text.Length);
            }
            return result.ToArray();
        }

        private byte[] Inflate()
        {
            using var text = new MemoryStream();
            using var inflater = new DeflateStream(new MemoryStream(packed), CompressionMode.Decompress);
            inflater.CopyTo(text);
            return text.ToArray();
        }
    }
}

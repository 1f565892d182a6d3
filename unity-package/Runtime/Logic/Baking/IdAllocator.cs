#nullable enable

using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

namespace Detent.Baking
{
    /// <summary>Makes the ids of a level or a prefab unique, and changes as few as it can.</summary>
    public static class IdAllocator
    {
        /// <summary>The largest id. Any JSON reader holds it exactly.</summary>
        public const ulong MaxId = (1UL << 53) - 1;

        /// <summary>Gives the id that each component should have.</summary>
        /// <param name="components">
        /// For each, the id that it holds, and the id that it was last seen to own, or 0.
        /// </param>
        /// <param name="placeOf">Text that says where the component with an index is.</param>
        /// <remarks>
        /// Owners keep their ids, even if something has overwritten them. Then the first holder of an id keeps it. New
        /// ids come from the places and not from chance, so two machines that build one project agree.
        /// </remarks>
        public static ulong[] Allocate(IReadOnlyList<(ulong Held, ulong Owned)> components, Func<int, string> placeOf)
        {
            var taken = new HashSet<ulong>();
            ulong Claim(ulong id) => id is > 0 and <= MaxId && taken.Add(id) ? id : 0;

            ulong[] ids = components.Select(component => Claim(component.Owned)).ToArray();
            ids = ids.Select((id, index) => id != 0 ? id : Claim(components[index].Held)).ToArray();
            for (int index = 0; index < ids.Length; index++)
            {
                for (ulong attempt = components[index].Held; ids[index] == 0; attempt++)
                {
                    ids[index] = Claim(Hash(FormattableString.Invariant($"{attempt} {placeOf(index)}")) & MaxId);
                }
            }
            return ids;
        }

        // Not the native library's: editing a scene must work in a checkout that lacks it.
        private static ulong Hash(string text)
        {
            using var hasher = SHA256.Create();
            return BinaryPrimitives.ReadUInt64LittleEndian(hasher.ComputeHash(Encoding.UTF8.GetBytes(text)));
        }
    }
}

using System.Collections.Generic;

namespace Detent.Unity
{
    /// <summary>A level or a prefab: what has a bake, and within which ids are unique.</summary>
    internal interface IBakeable
    {
        StoredBake Stored { get; }

        /// <summary>In the hierarchy's order, with the inactive ones.</summary>
        IReadOnlyList<DetentComponent> Components();

        bool Bake();
    }
}

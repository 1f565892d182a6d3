#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Detent.Baking
{
    /// <summary>Two bodies, or a collider of each, that never meet.</summary>
    internal sealed class IgnoredPair
    {
        private readonly Origin origin;
        private readonly (BodyPart Body, int? Collider) first;
        private readonly (BodyPart Body, int? Collider) second;

        /// <summary>A side without the index of a collider is its whole body.</summary>
        public IgnoredPair(Origin origin, (BodyPart, int?) first, (BodyPart, int?) second) =>
            (this.origin, this.first, this.second) = (origin, first, second);

        /// <summary>Its items of the scene's list. The bodies must have their indices.</summary>
        public IEnumerable<JsonObject> Describe()
        {
            if (first.Body == second.Body)
            {
                return Array.Empty<JsonObject>();
            }
            // A scene has no pair of a body and a collider, so that becomes a pair for each of the body's colliders.
            return first.Collider == null && second.Collider == null
                ? new[] { Item(null) }
                : CollidersOf(first).SelectMany(_ => CollidersOf(second), (one, other) => Item(new[] { one, other }));
        }

        private static IEnumerable<int> CollidersOf((BodyPart Body, int? Collider) side) =>
            side.Collider is int only ? new[] { only } : Enumerable.Range(0, side.Body.ColliderCount);

        private JsonObject Item(int[]? colliders) => new(origin)
        {
            { "bodies", new[] { first.Body.Index, second.Body.Index } },
            { "colliders", colliders },
        };
    }
}

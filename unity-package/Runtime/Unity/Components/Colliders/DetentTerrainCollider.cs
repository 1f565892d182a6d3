using System;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A terrain's heights and holes, without its trees. It must be static.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Terrain Collider")]
    public sealed class DetentTerrainCollider : DetentCollider
    {
        public TerrainData terrainData;

        internal override PlacedShape DescribeShape(Frame frame)
        {
            TerrainData data = terrainData != null ? terrainData : throw new FormatException("it has no terrain data");
            (int points, int cells) = (data.heightmapResolution, data.holesResolution);
            return Geometry.Terrain(frame, Authored.Vector(data.size), data.GetHeights(0, 0, points, points),
                data.GetHoles(0, 0, cells, cells));
        }

        private protected override void Reset() =>
            terrainData = TryGetComponent(out Terrain terrain) ? terrain.terrainData : null;
    }
}

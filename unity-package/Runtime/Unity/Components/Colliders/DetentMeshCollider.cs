using System;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A mesh, or its convex hull. Unlike Unity's, one that is not convex can be on a dynamic body.</summary>
    [AddComponentMenu("Detent/Colliders/Detent Mesh Collider")]
    public sealed class DetentMeshCollider : DetentCollider
    {
        public Mesh sharedMesh;

        [Tooltip("Collides as the mesh's convex hull, which is faster and solid.")]
        public bool convex;

        internal override PlacedShape DescribeShape(Frame frame)
        {
            (Vector3[] vertices, int[] indices) =
                Baker.ReadMesh(sharedMesh != null ? sharedMesh : throw new FormatException("it has no mesh"));
            return convex
                ? Geometry.Hull(frame, vertices.Select(Authored.Vector))
                : Geometry.Mesh(frame, vertices.Select(Authored.Vector), indices);
        }

        private protected override void Reset() =>
            sharedMesh = TryGetComponent(out MeshFilter filter) ? filter.sharedMesh : null;
    }
}

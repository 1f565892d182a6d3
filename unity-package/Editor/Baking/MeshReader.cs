using System.Collections.Generic;
using System.Linq;
using Unity.Collections;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Reads a mesh even if it is not marked as readable, which <c>Mesh.vertices</c> refuses in play mode.
    /// </summary>
    internal static class MeshReader
    {
        private static readonly int[] QuadCorners = { 0, 1, 2, 0, 2, 3 };

        public static (Vector3[] Vertices, int[] Indices) Read(Mesh mesh)
        {
            using Mesh.MeshDataArray meshes = MeshUtility.AcquireReadOnlyMeshData(mesh);
            Mesh.MeshData data = meshes[0];
            using var vertices = new NativeArray<Vector3>(data.vertexCount, Allocator.Temp);
            data.GetVertices(vertices);
            int[] indices = Enumerable.Range(0, data.subMeshCount).SelectMany(part => Triangles(data, part)).ToArray();
            return (vertices.ToArray(), indices);
        }

        private static IEnumerable<int> Triangles(Mesh.MeshData data, int submesh)
        {
            using var buffer = new NativeArray<int>(data.GetSubMesh(submesh).indexCount, Allocator.Temp);
            data.GetIndices(buffer, submesh);
            int[] indices = buffer.ToArray();
            return data.GetSubMesh(submesh).topology switch
            {
                MeshTopology.Triangles => indices,
                MeshTopology.Quads => Enumerable.Range(0, indices.Length / 4)
                    .SelectMany(quad => QuadCorners.Select(corner => indices[(4 * quad) + corner])),
                _ => Enumerable.Empty<int>(),
            };
        }
    }
}

using System;
using System.Linq;
using Unity.Collections;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum MeshTopology { Triangles = 0, Quads = 2, Lines = 3, LineStrip = 4, Points = 5 }

    /// <summary>It has one submesh.</summary>
    public sealed partial class Mesh : Object
    {
        private Vector3[] _vertices = Array.Empty<Vector3>();
        private int[] _indices = Array.Empty<int>();
        private MeshTopology _topology;

        public bool isReadable { get; private set; } = true;

        public Vector3[] vertices { get => Read(_vertices); set => _vertices = value; }

        public Vector3[] normals { get; private set; }

        public int[] triangles { get => Read(_indices); set => SetIndices(value, MeshTopology.Triangles, 0); }

        public Bounds bounds => _vertices.Length == 0
            ? default
            : new Bounds((Corner(Math.Min) + Corner(Math.Max)) / 2, Corner(Math.Max) - Corner(Math.Min));

        public void SetIndices(int[] indices, MeshTopology topology, int submesh) =>
            (_indices, _topology) = submesh == 0
                ? (indices, topology)
                : throw new NotSupportedException("The stand-in has one submesh.");

        public void RecalculateNormals()
        {
            normals = new Vector3[_vertices.Length];
            for (int corner = 0; corner < _indices.Length; corner++)
            {
                Vector3 Vertex(int index) => _vertices[_indices[(corner / 3 * 3) + index]];

                normals[_indices[corner]] = Vector3.Cross(Vertex(1) - Vertex(0), Vertex(2) - Vertex(0)).normalized;
            }
        }

        public void UploadMeshData(bool markNoLongerReadable) => isReadable &= !markNoLongerReadable;

        private Vector3 Corner(Func<float, float, float> pick) =>
            _vertices.Aggregate((a, b) => new Vector3(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z)));

        private T[] Read<T>(T[] data)
        {
            if (isReadable || !Application.isPlaying)
            {
                return (T[])data.Clone();
            }
            Debug.LogError($"Not allowed to access data of mesh '{name}' (isReadable is false)");
            return Array.Empty<T>();
        }

        public readonly struct MeshData
        {
            private readonly Mesh _mesh;

            internal MeshData(Mesh mesh) => _mesh = mesh;

            public int vertexCount => _mesh._vertices.Length;

            public int subMeshCount => 1;

            public void GetVertices(NativeArray<Vector3> outVertices) => _mesh._vertices.CopyTo(outVertices.Items, 0);

            public void GetIndices(NativeArray<int> outIndices, int submesh, bool applyBaseVertex = true) =>
                _mesh._indices.CopyTo(outIndices.Items, 0);

            public SubMeshDescriptor GetSubMesh(int index) =>
                new() { indexCount = _mesh._indices.Length, topology = _mesh._topology };
        }

        public readonly struct MeshDataArray : IDisposable
        {
            private readonly Mesh[] _meshes;

            internal MeshDataArray(params Mesh[] meshes) => _meshes = meshes;

            public MeshData this[int index] => new(_meshes[index]);

            public void Dispose() => Array.Clear(_meshes, 0, _meshes.Length);
        }
    }

    public partial struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);

        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
    }

    public sealed partial class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }
}

namespace UnityEngine.Rendering
{
    public struct SubMeshDescriptor
    {
        public int indexCount { get; set; }
        public MeshTopology topology { get; set; }
    }
}

namespace Unity.Collections
{
    public enum Allocator { Temp = 2 }

    public enum NativeArrayOptions { ClearMemory = 1 }

    public readonly struct NativeArray<T> : IDisposable
        where T : struct
    {
        public NativeArray(
            int length, Allocator allocator, NativeArrayOptions options = NativeArrayOptions.ClearMemory) =>
            Items = new T[length];

        internal T[] Items { get; }

        public T[] ToArray() => (T[])Items.Clone();

        public void Dispose() => Array.Clear(Items, 0, Items.Length);
    }
}

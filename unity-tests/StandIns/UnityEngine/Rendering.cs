using System;
using System.Collections.Generic;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public partial struct Color32
    {
        public byte r;
        public byte g;
        public byte b;
        public byte a;

        public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
    }

    public sealed partial class Shader : Object
    {
        public static Shader Find(string name) => new Shader { name = name };
    }

    public partial class Material : Object
    {
        public Material(Shader shader) => this.shader = shader ?? throw new ArgumentNullException(nameof(shader));

        public Shader shader { get; set; }

        public Color color { get; set; }

        internal Dictionary<string, int> Ints { get; } = new Dictionary<string, int>();

        public void SetInt(string name, int value) => Ints[name] = value;
    }

    public partial class Renderer : Component
    {
        /// <summary>Each renderer has its own, a copy's too.</summary>
        [field: NonSerialized]
        public Material material { get; } = new Material(Shader.Find("Standard"));
    }

    public partial class MeshRenderer : Renderer
    {
    }

    public sealed partial class Mesh
    {
        public IndexFormat indexFormat { get; set; }

        /// <summary>What was given as lists, which it copies without allocating, as Unity does.</summary>
        internal List<Vector3> ListedVertices { get; } = new List<Vector3>();

        internal List<Color32> ListedColors { get; } = new List<Color32>();

        internal List<int> ListedIndices { get; } = new List<int>();

        public void Clear()
        {
            ListedVertices.Clear();
            ListedColors.Clear();
            ListedIndices.Clear();
        }

        public void SetVertices(List<Vector3> inVertices) => Copy(inVertices, ListedVertices);

        public void SetColors(List<Color32> inColors) => Copy(inColors, ListedColors);

        public void SetIndices(
            List<int> indices, MeshTopology topology, int submesh, bool calculateBounds = true, int baseVertex = 0)
        {
            Copy(indices, ListedIndices);
            _topology = topology;
        }

        private static void Copy<T>(List<T> source, List<T> target)
        {
            target.Clear();
            foreach (T item in source)
            {
                target.Add(item);
            }
        }
    }

    public partial class Graphics
    {
        internal static Mesh LastDrawn { get; set; }

        public static void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int layer) =>
            LastDrawn = Object.Alive(mesh);
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat
    {
        UInt16 = 0,
        UInt32 = 1,
    }

    public enum CompareFunction
    {
        Always = 8,
    }
}

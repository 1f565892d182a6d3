using System;
using System.Collections.Generic;
using Detent.Running;
using UnityEngine;
using UnityEngine.Rendering;

namespace Detent.Unity
{
    /// <summary>
    /// Draws what the simulation beside it holds, in play and in builds. It shows the latest tick, so it runs a little
    /// ahead of the smoothed objects.
    /// </summary>
    [AddComponentMenu("Detent/Detent Debug Draw")]
    [RequireComponent(typeof(DetentWorld))]
    public sealed class DetentDebugDraw : MonoBehaviour
    {
        [Tooltip("What is drawn.")]
        public DebugLayers layers = DebugLayers.Shapes | DebugLayers.Contacts | DebugLayers.ContactForces
            | DebugLayers.Joints | DebugLayers.JointLimits | DebugLayers.Sleep | DebugLayers.Fields
            | DebugLayers.Characters | DebugLayers.Vehicles;

        [Tooltip("The length of a force's arrow, in m for each N."), Min(0)]
        public float forceScale = 0.001f;

        [Tooltip("The size of normals and of joints' axes, in m."), Min(0.01f)]
        public float markerSize = 0.25f;

        [Tooltip("The load that is drawn red, in N. With 0, it is fitted to the world."), Min(0)]
        public float maxLoad;

        [Tooltip("Lines past this many are left out. Meshes and terrains come last."), Min(0)]
        public int maxLines = 100_000;

        // The size of a point's cross, as a share of a marker's.
        private const float PointSize = 0.15f;

        private readonly ListBuffer<DebugLine> _lines = new ListBuffer<DebugLine>();
        private readonly ListBuffer<DebugPoint> _points = new ListBuffer<DebugPoint>();
        private readonly List<Vector3> _vertices = new List<Vector3>();
        private readonly List<Color32> _colors = new List<Color32>();
        private readonly List<int> _indices = new List<int>();

        [NonSerialized] private Mesh _mesh;
        [NonSerialized] private UnityEngine.Material _material;

        private void OnEnable()
        {
            _mesh = new Mesh { indexFormat = IndexFormat.UInt32 };
            // Unity's own shader for coloured lines. Testing no depth shows contacts and joints inside solid objects.
            _material = new UnityEngine.Material(Shader.Find("Hidden/Internal-Colored"));
            _material.SetInt("_ZTest", (int)CompareFunction.Always);
        }

        private void OnDisable()
        {
            Destroy(_mesh);
            Destroy(_material);
        }

        private void LateUpdate()
        {
            if (!TryGetComponent(out DetentWorld world) || !world.IsRunning)
            {
                return;
            }
            Gather(world.Simulation);
            _mesh.Clear();
            _mesh.SetVertices(_vertices);
            _mesh.SetColors(_colors);
            _mesh.SetIndices(_indices, MeshTopology.Lines, 0);
            Graphics.DrawMesh(_mesh, Matrix4x4.identity, _material, gameObject.layer);
        }

        private void Gather(World world)
        {
            _vertices.Clear();
            _colors.Clear();
            _indices.Clear();
            var settings = new DebugDrawSettings
            {
                Layers = layers,
                ForceScale = (Fix128)forceScale,
                MarkerSize = (Fix128)markerSize,
                MaxLoad = (Fix128)maxLoad,
                MaxLines = (uint)Math.Max(maxLines, 0),
            };
            foreach (ref DebugLine line
                in _lines.Fill((world, settings), static (it, result) => it.world.GetDebugLines(it.settings, result)))
            {
                AddLine(line.GetStart(), line.GetEnd(), line.Color);
            }
            foreach (ref DebugPoint point
                in _points.Fill((world, settings), static (it, result) => it.world.GetDebugPoints(it.settings, result)))
            {
                var center = new Vector3((float)point.PositionX, (float)point.PositionY, (float)point.PositionZ);
                AddArm(center, Vector3.right, point.Color);
                AddArm(center, Vector3.up, point.Color);
                AddArm(center, Vector3.forward, point.Color);
            }
        }

        private void AddArm(Vector3 center, Vector3 axis, uint rgba) =>
            AddLine(center - (axis * (PointSize * markerSize)), center + (axis * (PointSize * markerSize)), rgba);

        private void AddLine(Vector3 start, Vector3 end, uint rgba)
        {
            AddVertex(start, rgba);
            AddVertex(end, rgba);
        }

        private void AddVertex(Vector3 position, uint rgba)
        {
            _indices.Add(_vertices.Count);
            _vertices.Add(position);
            _colors.Add(DetentConvert.ToColor(rgba));
        }
    }
}

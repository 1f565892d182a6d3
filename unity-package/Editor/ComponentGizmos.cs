using System;
using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEditor;
using UnityEngine;

namespace Detent.Unity.Editor
{
    /// <summary>
    /// Draws what is selected. It bakes that into a scratch world, so the lines are those of the simulation.
    /// </summary>
    [InitializeOnLoad]
    internal static class ComponentGizmos
    {
        private const uint MostLines = 30000;
        private const DebugLayers JointLayers = DebugLayers.Joints | DebugLayers.JointLimits;

        private static readonly Color ColliderGreen = new(0.57f, 0.96f, 0.55f, 0.82f);

        // In each collider's own frame, so that moving it does not bake it again.
        private static readonly Dictionary<DetentComponent, (int Edits, Vector3 Scale, DebugLine[] Lines)> Outlines =
            new();

        static ComponentGizmos() => Selection.selectionChanged += Outlines.Clear;

        [DrawGizmo(GizmoType.InSelectionHierarchy | GizmoType.Selected)]
        private static void DrawComponent(DetentComponent component, GizmoType _)
        {
            Transform transform = component.transform;
            switch (component)
            {
                case DetentTerrainCollider:
                    break;
                case DetentCollider or DetentCharacterController:
                    Draw(OutlineOf(component), transform, ColliderGreen);
                    break;
                case DetentForceField field:
                    DrawParts(field, field.affectedBodies.SelectMany(PartsOf), DebugLayers.Fields, transform);
                    break;
                case DetentJoint or DetentVehicle or DetentRagdoll when EditorApplication.isPlaying:
                    // They count from the pose that was baked. The world's debug drawing shows them in play.
                    break;
                case DetentJoint joint:
                    DetentBody[] bodies = { joint.GetComponent<DetentBody>(), joint.connectedBody };
                    DrawParts(joint, bodies.SelectMany(PartsOf), JointLayers, null);
                    break;
                case DetentVehicle:
                    DetentBody chassis = component.GetComponent<DetentBody>();
                    DrawParts(component, PartsOf(chassis), DebugLayers.Vehicles, transform);
                    break;
                case DetentRagdoll ragdoll:
                    DrawParts(ragdoll, SkeletonOf(ragdoll), JointLayers, transform);
                    break;
            }
        }

        [DrawGizmo(GizmoType.Selected)]
        private static void DrawWheel(DetentWheelCollider wheel, GizmoType type) =>
            DrawOwner(wheel.GetComponentInParent<DetentVehicle>(), type);

        [DrawGizmo(GizmoType.Selected)]
        private static void DrawBone(DetentRagdollBone bone, GizmoType type) =>
            DrawOwner(bone.GetComponentInParent<DetentRagdoll>(), type);

        private static void DrawOwner(DetentComponent owner, GizmoType type)
        {
            if (owner != null)
            {
                DrawComponent(owner, type);
            }
        }

        private static void DrawParts(
            DetentComponent component, IEnumerable<DetentComponent> needed, DebugLayers layers, Transform root) =>
            Draw(Lines(layers, root, needed.Prepend(component)), root);

        /// <summary>What must be baked for a body to exist.</summary>
        private static IEnumerable<DetentComponent> PartsOf(DetentBody body)
        {
            if (body == null)
            {
                return Array.Empty<DetentComponent>();
            }
            DetentRagdoll ragdoll = body is DetentRagdollBone ? body.GetComponentInParent<DetentRagdoll>(true) : null;
            return ragdoll != null ? SkeletonOf(ragdoll) : new DetentComponent[] { body };
        }

        private static IEnumerable<DetentComponent> SkeletonOf(DetentRagdoll ragdoll) =>
            ragdoll.GetComponentsInChildren<DetentComponent>(true).Where(part => part is DetentBody or DetentCollider)
                .Prepend(ragdoll);

        private static DebugLine[] OutlineOf(DetentComponent component)
        {
            (int edits, Vector3 scale) = (EditorUtility.GetDirtyCount(component), component.transform.lossyScale);
            if (!Outlines.TryGetValue(component, out var outline) || outline.Edits != edits || outline.Scale != scale)
            {
                outline = Outlines[component] =
                    (edits, scale, Lines(DebugLayers.Shapes, component.transform, new[] { component }));
            }
            return outline.Lines;
        }

        private static DebugLine[] Lines(DebugLayers layers, Transform root, IEnumerable<DetentComponent> parts)
        {
            try
            {
                using World world = Preview.Build(parts, root);
                return world.GetDebugLines(new DebugDrawSettings { Layers = layers, MaxLines = MostLines });
            }
            catch (BakeException)
            {
                // A bake reports it once, where this would in every repaint.
                return Array.Empty<DebugLine>();
            }
        }

        private static void Draw(DebugLine[] lines, Transform root, Color? color = null)
        {
            Gizmos.matrix = root == null
                ? Matrix4x4.identity
                : Matrix4x4.TRS(root.position, root.rotation, Vector3.one);
            foreach (DebugLine line in lines)
            {
                Gizmos.color = color ?? DetentConvert.ToColor(line.Color);
                Gizmos.DrawLine(line.GetStart(), line.GetEnd());
            }
            Gizmos.matrix = Matrix4x4.identity;
        }
    }
}

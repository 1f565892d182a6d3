using System;
using System.Linq;
using Detent.StandIns;
using Detent.Unity;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Detent.Tests.Play
{
    internal static class DebugDrawTests
    {
        public static void ABoxIsDrawnAsItsEdgesWhereItIs()
        {
            var yard = new Yard(hasRunner: false);
            Object.DestroyImmediate(yard.Floor);
            yard.Block(3, 4, 5);
            yard.World.gameObject.AddComponent<DetentDebugDraw>().layers = DebugLayers.Shapes;
            Yard.Play(yard);
            Engine.Frames(2);
            Mesh mesh = Graphics.LastDrawn;
            Assert.Sequence(Enumerable.Range(0, 24), mesh.ListedIndices);
            mesh.ListedVertices.ForEach(
                corner => Check.Near(Math.Sqrt(0.75), Vector3.Distance(corner, new Vector3(3, 4, 5)), 1e-4));
            Color32 color = mesh.ListedColors[23];
            uint rgba = (uint)((color.r << 24) | (color.g << 16) | (color.b << 8) | color.a);
            Assert.Equal(
                yard.World.Simulation.GetDebugLines(new DebugDrawSettings { Layers = DebugLayers.Shapes })[11].Color,
                rgba);
            yard.World.gameObject.SetActive(false);
            Engine.Frame();
            Assert.True(mesh == null);
        }

        public static void TheHeatMapTakesItsScaleFromTheComponent()
        {
            var yard = new Yard();
            yard.Ball(0, 0.5f, 0);
            DetentDebugDraw drawer = yard.World.gameObject.AddComponent<DetentDebugDraw>();
            drawer.layers = DebugLayers.Load;
            Yard.Play(yard);
            Engine.Frames(30);
            Assert.True(Graphics.LastDrawn.ListedColors[0].r == 255);
            drawer.maxLoad = 1e12f;
            Engine.Frame();
            Assert.True(Graphics.LastDrawn.ListedColors[0].b == 255);
        }

        public static void APointIsDrawnAsACross()
        {
            var yard = new Yard(hasRunner: false);
            yard.Ball(1, 0.5f, 2);
            yard.World.gameObject.AddComponent<DetentDebugDraw>().layers = DebugLayers.Sleep;
            Yard.Play(yard);
            Engine.Frames(2);
            Assert.Equal(6, Graphics.LastDrawn.ListedVertices.Count);
            Check.Near(
                new Vector3(1, 0.5f, 2), Graphics.LastDrawn.ListedVertices.Aggregate((sum, it) => sum + it) / 6, 0.01);
        }
    }
}

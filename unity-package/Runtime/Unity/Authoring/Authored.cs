using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Converts what an author sees in Unity to what a scene file holds.</summary>
    internal static class Authored
    {
        private const int LayerCount = 32;

        public static Vec3 Vector(Vector3 value) =>
            new(Decimals.FromFloat(value.x), Decimals.FromFloat(value.y), Decimals.FromFloat(value.z));

        /// <summary>
        /// Unity takes a negative size as positive, and lets a box be flat. The core's needs a thickness.
        /// </summary>
        public static Vec3 BoxSize(Vector3 size) => Vec3.Max(Vector(size).Abs(), new Vec3(Decimals.FromDecimal(0.01m)));

        public static Quat Rotation(Quaternion value) =>
            new(Decimals.FromFloat(value.x), Decimals.FromFloat(value.y), Decimals.FromFloat(value.z),
                Decimals.FromFloat(value.w));

        /// <summary>As <c>Quaternion.Euler</c>: degrees about Z, then X, then Y.</summary>
        public static Quat Euler(Vec3 degrees) => Quat.FromAxisAngle(Vec3.UnitY, degrees.Y.ToRadians())
            * Quat.FromAxisAngle(Vec3.UnitX, degrees.X.ToRadians())
            * Quat.FromAxisAngle(Vec3.UnitZ, degrees.Z.ToRadians());

        public static Fix128 Radians(FixedNumber degrees) => degrees.Value.ToRadians();

        public static Frame Child(Frame parent, Transform child) =>
            parent.Child(Vector(child.localPosition), Rotation(child.localRotation), Vector(child.localScale));

        /// <summary>A mask of all but these layers, or null for all.</summary>
        public static JsonObject AllBut(int layers)
        {
            int[] numbers = Enumerable.Range(0, LayerCount).Where(layer => (layers & (1 << layer)) != 0).ToArray();
            return layers == 0 ? null : new JsonObject { { "except", numbers } };
        }

        /// <summary>The layers that the project's collision matrix keeps from an object.</summary>
        public static int IgnoredLayers(GameObject owner) => Enumerable.Range(0, LayerCount)
            .Where(layer => Physics.GetIgnoreLayerCollision(owner.layer, layer))
            .Aggregate(0, (mask, layer) => mask | (1 << layer));

        /// <summary>The members that say what a collider or a character meets.</summary>
        public static JsonObject Filter(GameObject owner, LayerMask excluded, int group) => new()
        {
            { "layers", owner.layer == 0 ? null : new[] { owner.layer } },
            { "mask", AllBut(IgnoredLayers(owner) | excluded.value) },
            { "group", group == 0 ? null : group },
        };
    }
}

using System;
using Detent.Running;
using UnityEngine;
using static UnityEngine.QueryTriggerInteraction;

namespace Detent.Unity
{
    public static partial class DetentPhysics
    {
        /// <summary>Whether anything is in a sphere.</summary>
        public static bool CheckSphere(
            Vec3 position, Fix128 radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            !Overlaps(Probe.Sphere(position, radius), layerMask, queryTriggerInteraction).IsEmpty;

        /// <summary>The colliders in a sphere, in the same order on every peer.</summary>
        public static DetentOverlap[] OverlapSphere(
            Vec3 position, Fix128 radius,
            int layerMask = AllLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(Overlaps(Probe.Sphere(position, radius), layerMask, queryTriggerInteraction));

        /// <summary>As many of the colliders in a sphere as fit, and how many those are.</summary>
        public static int OverlapSphereNonAlloc(
            Vec3 position, Fix128 radius, Span<DetentOverlap> results,
            int layerMask = AllLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(Overlaps(Probe.Sphere(position, radius), layerMask, queryTriggerInteraction), results);

        /// <summary>Whether anything is in a box.</summary>
        public static bool CheckBox(
            Vec3 center, Vec3 halfExtents, Quat? orientation = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            !Overlaps(Probe.Box(center, halfExtents, orientation), layerMask, queryTriggerInteraction).IsEmpty;

        /// <summary>The colliders in a box, in the same order on every peer.</summary>
        public static DetentOverlap[] OverlapBox(
            Vec3 center, Vec3 halfExtents, Quat? orientation = null,
            int layerMask = AllLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(Overlaps(Probe.Box(center, halfExtents, orientation), layerMask, queryTriggerInteraction));

        /// <summary>As many of the colliders in a box as fit, and how many those are.</summary>
        public static int OverlapBoxNonAlloc(
            Vec3 center, Vec3 halfExtents, Span<DetentOverlap> results, Quat? orientation = null,
            int layerMask = AllLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(Overlaps(Probe.Box(center, halfExtents, orientation), layerMask, queryTriggerInteraction), results);

        /// <summary>Whether anything is in a capsule.</summary>
        public static bool CheckCapsule(
            Vec3 point1, Vec3 point2, Fix128 radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            !Overlaps(Probe.Capsule(point1, point2, radius), layerMask, queryTriggerInteraction).IsEmpty;

        /// <summary>The colliders in a capsule, in the same order on every peer.</summary>
        public static DetentOverlap[] OverlapCapsule(
            Vec3 point1, Vec3 point2, Fix128 radius,
            int layerMask = AllLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(Overlaps(Probe.Capsule(point1, point2, radius), layerMask, queryTriggerInteraction));

        /// <summary>As many of the colliders in a capsule as fit, and how many those are.</summary>
        public static int OverlapCapsuleNonAlloc(
            Vec3 point1, Vec3 point2, Fix128 radius, Span<DetentOverlap> results,
            int layerMask = AllLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(Overlaps(Probe.Capsule(point1, point2, radius), layerMask, queryTriggerInteraction), results);

        private static Span<Overlap> Overlaps(Probe probe, int layerMask, QueryTriggerInteraction triggers) =>
            World.Queries.Overlap(World.Simulation, probe, Filter(layerMask, triggers));

        private static DetentOverlap[] All(Span<Overlap> overlaps) =>
            Array.ConvertAll(overlaps.ToArray(), it => new DetentOverlap(World, it.Collider, it.Body));

        private static int Copy(Span<Overlap> overlaps, Span<DetentOverlap> results)
        {
            int count = Math.Min(overlaps.Length, results.Length);
            for (int index = 0; index < count; index++)
            {
                results[index] = new DetentOverlap(World, overlaps[index].Collider, overlaps[index].Body);
            }
            return count;
        }
    }
}

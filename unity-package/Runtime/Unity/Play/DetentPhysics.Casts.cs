using System;
using Detent.Running;
using UnityEngine;
using static UnityEngine.QueryTriggerInteraction;

namespace Detent.Unity
{
    public static partial class DetentPhysics
    {
        /// <summary>The first thing that a moving sphere touches. It does not see what it starts in.</summary>
        public static bool SphereCast(
            Vec3 origin, Fix128 radius, Vec3 direction, out DetentRaycastHit hitInfo,
            Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            First(Cast(
                Probe.Sphere(origin, radius), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)), out hitInfo);

        /// <summary>All that a moving sphere touches, nearest first. What it starts in has distance 0.</summary>
        public static DetentRaycastHit[] SphereCastAll(
            Vec3 origin, Fix128 radius, Vec3 direction, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(CastAll(
                Probe.Sphere(origin, radius), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)));

        /// <summary>The nearest hits of a moving sphere that fit, and how many those are.</summary>
        public static int SphereCastNonAlloc(
            Vec3 origin, Fix128 radius, Vec3 direction, Span<DetentRaycastHit> results,
            Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(CastAll(
                Probe.Sphere(origin, radius), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)), results);

        /// <summary>The first thing that a moving box touches. It does not see what it starts in.</summary>
        public static bool BoxCast(
            Vec3 center, Vec3 halfExtents, Vec3 direction, out DetentRaycastHit hitInfo,
            Quat? orientation = null, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            First(Cast(
                Probe.Box(center, halfExtents, orientation), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)), out hitInfo);

        /// <summary>All that a moving box touches, nearest first. What it starts in has distance 0.</summary>
        public static DetentRaycastHit[] BoxCastAll(
            Vec3 center, Vec3 halfExtents, Vec3 direction, Quat? orientation = null, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(CastAll(
                Probe.Box(center, halfExtents, orientation), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)));

        /// <summary>The nearest hits of a moving box that fit, and how many those are.</summary>
        public static int BoxCastNonAlloc(
            Vec3 center, Vec3 halfExtents, Vec3 direction, Span<DetentRaycastHit> results,
            Quat? orientation = null, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(CastAll(
                Probe.Box(center, halfExtents, orientation), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)), results);

        /// <summary>The first thing that a moving capsule touches. It does not see what it starts in.</summary>
        public static bool CapsuleCast(
            Vec3 point1, Vec3 point2, Fix128 radius, Vec3 direction, out DetentRaycastHit hitInfo,
            Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            First(Cast(
                Probe.Capsule(point1, point2, radius), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)), out hitInfo);

        /// <summary>All that a moving capsule touches, nearest first. What it starts in has distance 0.</summary>
        public static DetentRaycastHit[] CapsuleCastAll(
            Vec3 point1, Vec3 point2, Fix128 radius, Vec3 direction, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(CastAll(
                Probe.Capsule(point1, point2, radius), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)));

        /// <summary>The nearest hits of a moving capsule that fit, and how many those are.</summary>
        public static int CapsuleCastNonAlloc(
            Vec3 point1, Vec3 point2, Fix128 radius, Vec3 direction, Span<DetentRaycastHit> results,
            Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(CastAll(
                Probe.Capsule(point1, point2, radius), direction, maxDistance,
                Filter(layerMask, queryTriggerInteraction)), results);

        private static Hit? Cast(Probe probe, Vec3 direction, Fix128? maxDistance, QueryFilter filter) =>
            World.Queries.Cast(World.Simulation, probe, direction, maxDistance, filter);

        private static Span<Hit> CastAll(Probe probe, Vec3 direction, Fix128? maxDistance, QueryFilter filter) =>
            World.Queries.CastAll(World.Simulation, probe, direction, maxDistance, filter);
    }
}

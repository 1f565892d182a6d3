using System;
using Detent.Running;
using UnityEngine;
using static UnityEngine.QueryTriggerInteraction;

namespace Detent.Unity
{
    /// <summary>
    /// Queries as in Unity's <c>Physics</c>, in fixed point. In a tick they ask the world being simulated, and every
    /// peer gets the same answers. Triggers are hit unless they are ignored.
    /// </summary>
    public static partial class DetentPhysics
    {
        /// <summary>Every layer.</summary>
        public const int AllLayers = ~0;

        /// <summary>Every layer but Ignore Raycast.</summary>
        public const int DefaultRaycastLayers = ~(1 << 2);

        // In m. A longer ray, such as one of float.MaxValue, has no end.
        private const float FarAway = 1e9f;

        /// <summary>
        /// The world that is asked: in a tick its own, and otherwise the chosen one, or the first that loaded.
        /// </summary>
        public static DetentWorld World
        {
            get => DetentWorld.Ticking ?? DetentWorld.Foremost
                ?? throw new InvalidOperationException("No DetentWorld is playing.");
            set => DetentWorld.Foremost = value;
        }

        /// <summary>Whether a ray hits anything.</summary>
        public static bool Raycast(
            Vec3 origin, Vec3 direction, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Raycast(origin, direction, out _, maxDistance, layerMask, queryTriggerInteraction);

        /// <summary>The first thing that a ray hits. It does not hit what it starts in.</summary>
        public static bool Raycast(
            Vec3 origin, Vec3 direction, out DetentRaycastHit hitInfo, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            First(Queries.CastRay(
                World.Simulation, Queries.Path(origin, direction, maxDistance),
                Filter(layerMask, queryTriggerInteraction)), out hitInfo);

        /// <summary>For views, such as to pick with the mouse. A tick must not use it, since it takes floats.</summary>
        public static bool Raycast(
            UnityEngine.Ray ray, out DetentRaycastHit hitInfo, float maxDistance = float.PositiveInfinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Raycast(
                FromFloats(ray.origin), FromFloats(ray.direction), out hitInfo,
                maxDistance < FarAway ? Fix128.FromFloat(maxDistance) : (Fix128?)null,
                layerMask, queryTriggerInteraction);

        /// <summary>The first thing between two points.</summary>
        public static bool Linecast(
            Vec3 start, Vec3 end, out DetentRaycastHit hitInfo,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            First(Queries.CastRay(
                World.Simulation, Ray.Between(start, end),
                Filter(layerMask, queryTriggerInteraction)), out hitInfo);

        /// <summary>All that a ray hits, nearest first.</summary>
        public static DetentRaycastHit[] RaycastAll(
            Vec3 origin, Vec3 direction, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            All(World.Queries.CastRayAll(
                World.Simulation, Queries.Path(origin, direction, maxDistance),
                Filter(layerMask, queryTriggerInteraction)));

        /// <summary>The nearest hits that fit, and how many those are.</summary>
        public static int RaycastNonAlloc(
            Vec3 origin, Vec3 direction, Span<DetentRaycastHit> results, Fix128? maxDistance = null,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = UseGlobal) =>
            Copy(World.Queries.CastRayAll(
                World.Simulation, Queries.Path(origin, direction, maxDistance),
                Filter(layerMask, queryTriggerInteraction)), results);

        // The sign bit carries on into the library's 32 further layers, so that AllLayers has those too.
        private static QueryFilter Filter(int layerMask, QueryTriggerInteraction triggers) =>
            new QueryFilter { Mask = unchecked((ulong)layerMask), Sensors = triggers != Ignore };

        private static Vec3 FromFloats(Vector3 vector) => DetentWorld.Ticking is null
            ? new Vec3((Fix128)vector.x, (Fix128)vector.y, (Fix128)vector.z)
            : throw new InvalidOperationException(
                "Tick code cast a ray of floats, which differ between peers. Use the overload with Vec3.");

        private static bool First(Hit? hit, out DetentRaycastHit hitInfo)
        {
            hitInfo = hit.HasValue ? new DetentRaycastHit(World, hit.Value) : default;
            return hit.HasValue;
        }

        private static DetentRaycastHit[] All(Span<Hit> hits) =>
            Array.ConvertAll(hits.ToArray(), hit => new DetentRaycastHit(World, hit));

        private static int Copy(Span<Hit> hits, Span<DetentRaycastHit> results)
        {
            int count = Math.Min(hits.Length, results.Length);
            for (int index = 0; index < count; index++)
            {
                results[index] = new DetentRaycastHit(World, hits[index]);
            }
            return count;
        }
    }
}

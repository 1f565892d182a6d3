using System;
using System.Collections.Generic;
using Detent.Running;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Lets tick code name things by prefab and component. None of it needs a view.</summary>
    public static class DetentTickExtensions
    {
        /// <summary>
        /// Adds a prefab of the world's list, and gives the instance's key. Its view is made after the frame's ticks.
        /// </summary>
        /// <param name="tick">The tick being simulated.</param>
        /// <param name="prefab">What to add.</param>
        /// <param name="pose">Where its root goes.</param>
        /// <param name="cause">Who spawns it, such as a player's number or another key.</param>
        public static ulong Spawn(this GameTick tick, DetentPrefab prefab, Pose pose, ulong cause) =>
            tick.Spawn(NumberOf(prefab), pose, cause);

        /// <summary>Whether a key is of an instance of a prefab.</summary>
        public static bool IsInstanceOf(this GameTick tick, ulong key, DetentPrefab prefab) =>
            Keys.GetInstance(key) != 0 && Keys.GetPrefabNumber(key) == NumberOf(prefab);

        /// <summary>The key, in an instance, of a component of the prefab's asset.</summary>
        public static ulong GetKey(this GameTick tick, ulong instance, DetentComponent part) =>
            tick.GetKey(instance, part.Id);

        /// <summary>The body of a component of the prefab's asset. It is not valid if the instance has gone.</summary>
        public static Body FindBody(this GameTick tick, ulong instance, DetentComponent part) =>
            tick.World.FindBody(tick.GetKey(instance, part));

        /// <summary>
        /// Sets the direction that <c>StandardInput.Aim</c> gives in the tick, such as a camera's forward.
        /// </summary>
        public static void SetAim(this LocalInput input, Vector3 direction) =>
            input.SetAim(direction.x, direction.y, direction.z);

        private static int NumberOf(DetentPrefab prefab)
        {
            DetentWorld world = DetentWorld.Ticking
                ?? throw new InvalidOperationException("A tick is good only within the tick function.");
            IReadOnlyList<DetentPrefab> prefabs = prefab != null
                ? world.Prefabs
                : throw new ArgumentNullException(nameof(prefab));
            for (int number = 0; number < prefabs.Count; number++)
            {
                if (prefabs[number] == prefab)
                {
                    return number;
                }
            }
            throw new ArgumentException(
                $"'{prefab.name}' is not among the prefabs of the DetentWorld of '{world.name}'. Add it there.",
                nameof(prefab));
        }
    }
}

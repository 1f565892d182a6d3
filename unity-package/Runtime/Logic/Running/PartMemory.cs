#nullable enable

using System;
using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>
    /// The keys of the colliders that met in this frame. Effects name them by handle and are read at its end, by when a
    /// later tick may have removed them, as it does a bullet that has hit.
    /// </summary>
    internal sealed class PartMemory
    {
        private readonly Dictionary<ulong, PartKeys> _keys = new Dictionary<ulong, PartKeys>(256);

        public void Clear() => _keys.Clear();

        public void Note(World world, Span<Event> events)
        {
            foreach (ref Event happened in events)
            {
                if (happened.EventType is EventType.ContactBegin or EventType.TriggerEnter)
                {
                    _keys[happened.ColliderA.Bits] = PartKeys.Of(world, happened.ColliderA, happened.BodyA);
                    _keys[happened.ColliderB.Bits] = PartKeys.Of(world, happened.ColliderB, happened.BodyB);
                }
            }
        }

        public PartKeys Find(World world, ColliderHandle collider, BodyHandle body) =>
            _keys.TryGetValue(collider.Bits, out PartKeys keys) ? keys : PartKeys.Of(world, collider, body);
    }
}

#nullable enable

namespace Detent.Running
{
    /// <summary>
    /// Something that happened in a step, with the keys of those it happened to. What has been removed has key 0.
    /// </summary>
    public readonly struct TickEvent
    {
        internal TickEvent(World world, in Event details)
        {
            Details = details;
            A = PartKeys.Of(world, details.ColliderA, details.BodyA);
            B = PartKeys.Of(world, details.ColliderB, details.BodyB);
            Joint = new Joint(world, details.Joint) is { IsValid: true } joint ? joint.UserData : 0;
        }

        /// <summary>What happened.</summary>
        public EventType Type => Details.EventType;

        /// <summary>
        /// The first of two that met, which is the trigger if there is one; or the body that slept or woke.
        /// </summary>
        public PartKeys A { get; }

        /// <summary>The second of two that met.</summary>
        public PartKeys B { get; }

        /// <summary>The key of the joint that broke.</summary>
        public ulong Joint { get; }

        /// <summary>The handles, point, normal, impulse and speeds.</summary>
        public Event Details { get; }

        /// <summary>Whether it happened to the body or collider with a key, or to any part of an instance.</summary>
        public bool Involves(ulong key, out PartKeys other)
        {
            other = A.Matches(key) ? B : A;
            return A.Matches(key) || B.Matches(key);
        }
    }
}

#nullable enable

namespace Detent.Running
{
    /// <summary>The keys of a collider and of its body, which are the same on every peer.</summary>
    public readonly struct PartKeys
    {
        private PartKeys(ulong collider, ulong body) => (Collider, Body) = (collider, body);

        /// <summary>The collider's key.</summary>
        public ulong Collider { get; }

        /// <summary>Its body's key.</summary>
        public ulong Body { get; }

        /// <summary>The spawned instance that the body is part of, or 0.</summary>
        public ulong Instance => Keys.GetInstance(Body);

        /// <summary>Whether a key is the collider's, the body's or the instance's.</summary>
        public bool Matches(ulong key) => key != 0 && (key == Collider || key == Body || key == Instance);

        internal static PartKeys Of(World world, ColliderHandle collider, BodyHandle body) => new PartKeys(
            new Collider(world, collider) is { IsValid: true } liveCollider ? liveCollider.UserData : 0,
            new Body(world, body) is { IsValid: true } liveBody ? liveBody.UserData : 0);
    }
}

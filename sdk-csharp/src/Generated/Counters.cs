// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>The size of a world. It follows from the state, so it is the same on every peer.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Counters : IEquatable<Counters>
    {
        /// <summary>Bodies of every type.</summary>
        public ulong Bodies;

        /// <summary>
        /// The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep.
        /// </summary>
        public ulong AwakeBodies;

        /// <summary>Colliders, triggers among them.</summary>
        public ulong Colliders;

        /// <summary>Joints, enabled or not.</summary>
        public ulong Joints;

        /// <summary>
        /// The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none.
        /// </summary>
        public ulong Pairs;

        /// <summary>The patches in which colliders touch, awake or asleep.</summary>
        public ulong Contacts;

        /// <summary>Those of them without a sleeping body.</summary>
        public ulong AwakeContacts;

        /// <summary>The corners of all the patches, of which each has from 1 to 4.</summary>
        public ulong ContactPoints;

        /// <summary>The groups of awake dynamic bodies that touch or are joined. A body by itself is one.</summary>
        public ulong AwakeIslands;

        /// <summary>The groups of sleeping bodies.</summary>
        public ulong SleepingIslands;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Counters left, Counters right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Counters left, Counters right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Counters other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Counters other) =>
            Bodies == other.Bodies &&
            AwakeBodies == other.AwakeBodies &&
            Colliders == other.Colliders &&
            Joints == other.Joints &&
            Pairs == other.Pairs &&
            Contacts == other.Contacts &&
            AwakeContacts == other.AwakeContacts &&
            ContactPoints == other.ContactPoints &&
            AwakeIslands == other.AwakeIslands &&
            SleepingIslands == other.SleepingIslands;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Bodies.GetHashCode());
            hash = Hashing.Combine(hash, AwakeBodies.GetHashCode());
            hash = Hashing.Combine(hash, Colliders.GetHashCode());
            hash = Hashing.Combine(hash, Joints.GetHashCode());
            hash = Hashing.Combine(hash, Pairs.GetHashCode());
            hash = Hashing.Combine(hash, Contacts.GetHashCode());
            hash = Hashing.Combine(hash, AwakeContacts.GetHashCode());
            hash = Hashing.Combine(hash, ContactPoints.GetHashCode());
            hash = Hashing.Combine(hash, AwakeIslands.GetHashCode());
            hash = Hashing.Combine(hash, SleepingIslands.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Bodies), Bodies),
            (nameof(AwakeBodies), AwakeBodies),
            (nameof(Colliders), Colliders),
            (nameof(Joints), Joints),
            (nameof(Pairs), Pairs),
            (nameof(Contacts), Contacts),
            (nameof(AwakeContacts), AwakeContacts),
            (nameof(ContactPoints), ContactPoints),
            (nameof(AwakeIslands), AwakeIslands),
            (nameof(SleepingIslands), SleepingIslands));

        internal static Counters FromNative(DetentCounters native) => *(Counters*)&native;

        internal readonly DetentCounters ToNative()
        {
            Counters self = this;
            return *(DetentCounters*)&self;
        }
    }
}

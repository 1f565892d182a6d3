// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

// It has the name that it has in every other SDK, although that is a keyword of Visual Basic.
#pragma warning disable CA1716

namespace Detent
{
    /// <summary>
    /// Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
    /// removed are stale, but still equal those that it had.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Event : IEquatable<Event>
    {
        /// <summary>What happened.</summary>
        public EventType EventType;

        private fixed byte _padding[4];

        /// <summary>What sort of thing the first is.</summary>
        public ObjectKind KindA;

        /// <summary>What sort of thing the second is.</summary>
        public ObjectKind KindB;

        /// <summary>The body that it happened to.</summary>
        public BodyHandle BodyA;

        /// <summary>The other body.</summary>
        public BodyHandle BodyB;

        /// <summary>The collider of <c>BodyA</c>.</summary>
        public ColliderHandle ColliderA;

        /// <summary>The collider of <c>BodyB</c>.</summary>
        public ColliderHandle ColliderB;

        /// <summary>The triangle of <c>ColliderA</c>, if it has any.</summary>
        public uint PartA;

        /// <summary>The triangle of <c>ColliderB</c>, if it has any.</summary>
        public uint PartB;

        /// <summary>The number of the material of <c>ColliderA</c> there.</summary>
        public uint MaterialA;

        /// <summary>The number of the material of <c>ColliderB</c> there.</summary>
        public uint MaterialB;

        /// <summary>
        /// Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
        /// </summary>
        public Vec3 Point;

        /// <summary>From <c>ColliderA</c> to <c>ColliderB</c>.</summary>
        public Vec3 Normal;

        /// <summary>How hard they pushed each other apart over the step, in N s.</summary>
        public Fix128 Impulse;

        /// <summary>
        /// How fast they approached at the point before the step, in m/s; negative if they were parting.
        /// </summary>
        public Fix128 ClosingSpeed;

        /// <summary>How fast their surfaces slid past each other there, in m/s.</summary>
        public Fix128 SlidingSpeed;

        /// <summary>The joint that broke.</summary>
        public JointHandle Joint;

        /// <summary>The <c>UserData</c> of <c>BodyA</c> as of the step, or as of its removal.</summary>
        public ulong UserDataA;

        /// <summary>The same of <c>BodyB</c>.</summary>
        public ulong UserDataB;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Event left, Event right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Event left, Event right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Event other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Event other) =>
            EventType == other.EventType &&
            KindA == other.KindA &&
            KindB == other.KindB &&
            BodyA == other.BodyA &&
            BodyB == other.BodyB &&
            ColliderA == other.ColliderA &&
            ColliderB == other.ColliderB &&
            PartA == other.PartA &&
            PartB == other.PartB &&
            MaterialA == other.MaterialA &&
            MaterialB == other.MaterialB &&
            Point == other.Point &&
            Normal == other.Normal &&
            Impulse == other.Impulse &&
            ClosingSpeed == other.ClosingSpeed &&
            SlidingSpeed == other.SlidingSpeed &&
            Joint == other.Joint &&
            UserDataA == other.UserDataA &&
            UserDataB == other.UserDataB;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, EventType.GetHashCode());
            hash = Hashing.Combine(hash, KindA.GetHashCode());
            hash = Hashing.Combine(hash, KindB.GetHashCode());
            hash = Hashing.Combine(hash, BodyA.GetHashCode());
            hash = Hashing.Combine(hash, BodyB.GetHashCode());
            hash = Hashing.Combine(hash, ColliderA.GetHashCode());
            hash = Hashing.Combine(hash, ColliderB.GetHashCode());
            hash = Hashing.Combine(hash, PartA.GetHashCode());
            hash = Hashing.Combine(hash, PartB.GetHashCode());
            hash = Hashing.Combine(hash, MaterialA.GetHashCode());
            hash = Hashing.Combine(hash, MaterialB.GetHashCode());
            hash = Hashing.Combine(hash, Point.GetHashCode());
            hash = Hashing.Combine(hash, Normal.GetHashCode());
            hash = Hashing.Combine(hash, Impulse.GetHashCode());
            hash = Hashing.Combine(hash, ClosingSpeed.GetHashCode());
            hash = Hashing.Combine(hash, SlidingSpeed.GetHashCode());
            hash = Hashing.Combine(hash, Joint.GetHashCode());
            hash = Hashing.Combine(hash, UserDataA.GetHashCode());
            hash = Hashing.Combine(hash, UserDataB.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(EventType), EventType),
            (nameof(KindA), KindA),
            (nameof(KindB), KindB),
            (nameof(BodyA), BodyA),
            (nameof(BodyB), BodyB),
            (nameof(ColliderA), ColliderA),
            (nameof(ColliderB), ColliderB),
            (nameof(PartA), PartA),
            (nameof(PartB), PartB),
            (nameof(MaterialA), MaterialA),
            (nameof(MaterialB), MaterialB),
            (nameof(Point), Point),
            (nameof(Normal), Normal),
            (nameof(Impulse), Impulse),
            (nameof(ClosingSpeed), ClosingSpeed),
            (nameof(SlidingSpeed), SlidingSpeed),
            (nameof(Joint), Joint),
            (nameof(UserDataA), UserDataA),
            (nameof(UserDataB), UserDataB));

        internal static Event FromNative(DetentEvent native) => *(Event*)&native;

        internal readonly DetentEvent ToNative()
        {
            Event self = this;
            return *(DetentEvent*)&self;
        }
    }
}

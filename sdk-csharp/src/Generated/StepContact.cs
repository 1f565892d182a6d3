// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A contact that is about to be solved. The fields from <c>Enabled</c> on can be changed, for this step only.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StepContact : IEquatable<StepContact>
    {
        /// <summary>What sort of thing the first is.</summary>
        public ObjectKind KindA;

        /// <summary>What sort of thing the second is.</summary>
        public ObjectKind KindB;

        /// <summary>One of the bodies. Their shapes decide which.</summary>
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

        /// <summary>The middle of the patch, in the world.</summary>
        public Vec3 Point;

        /// <summary>From <c>ColliderA</c> to <c>ColliderB</c>.</summary>
        public Vec3 Normal;

        /// <summary>
        /// The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch.
        /// </summary>
        public Fix128 Separation;

        /// <summary>The velocity of <c>BodyB</c> against <c>BodyA</c> at the point, in m/s.</summary>
        public Vec3 RelativeVelocity;

        /// <summary>Which of the contacts between these colliders it is. With them, it names the contact.</summary>
        public uint Patch;

        /// <summary>
        /// Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Enabled;

        private fixed byte _padding[3];

        /// <summary>The coefficient of friction while they slide.</summary>
        public Fix128 Friction;

        /// <summary>
        /// The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed <c>Friction</c>.
        /// </summary>
        public Fix128 StaticFriction;

        /// <summary>From 0 to 1.</summary>
        public Fix128 Restitution;

        /// <summary>As that of a <c>Material</c>.</summary>
        public Fix128 RollingResistance;

        /// <summary>
        /// The velocity of <c>BodyB</c> against <c>BodyA</c> at which nothing slips, in m/s in the world's axes.
        /// </summary>
        public Vec3 SurfaceVelocity;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(StepContact left, StepContact right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(StepContact left, StepContact right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is StepContact other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(StepContact other) =>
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
            Separation == other.Separation &&
            RelativeVelocity == other.RelativeVelocity &&
            Patch == other.Patch &&
            Enabled == other.Enabled &&
            Friction == other.Friction &&
            StaticFriction == other.StaticFriction &&
            Restitution == other.Restitution &&
            RollingResistance == other.RollingResistance &&
            SurfaceVelocity == other.SurfaceVelocity;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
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
            hash = Hashing.Combine(hash, Separation.GetHashCode());
            hash = Hashing.Combine(hash, RelativeVelocity.GetHashCode());
            hash = Hashing.Combine(hash, Patch.GetHashCode());
            hash = Hashing.Combine(hash, Enabled.GetHashCode());
            hash = Hashing.Combine(hash, Friction.GetHashCode());
            hash = Hashing.Combine(hash, StaticFriction.GetHashCode());
            hash = Hashing.Combine(hash, Restitution.GetHashCode());
            hash = Hashing.Combine(hash, RollingResistance.GetHashCode());
            hash = Hashing.Combine(hash, SurfaceVelocity.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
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
            (nameof(Separation), Separation),
            (nameof(RelativeVelocity), RelativeVelocity),
            (nameof(Patch), Patch),
            (nameof(Enabled), Enabled),
            (nameof(Friction), Friction),
            (nameof(StaticFriction), StaticFriction),
            (nameof(Restitution), Restitution),
            (nameof(RollingResistance), RollingResistance),
            (nameof(SurfaceVelocity), SurfaceVelocity));

        internal static StepContact FromNative(DetentStepContact native) => *(StepContact*)&native;

        internal readonly DetentStepContact ToNative()
        {
            StepContact self = this;
            return *(DetentStepContact*)&self;
        }
    }
}

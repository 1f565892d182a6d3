// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
    /// several.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Contact : IEquatable<Contact>
    {
        /// <summary>What sort of thing the first is.</summary>
        public ObjectKind KindA;

        /// <summary>What sort of thing the second is.</summary>
        public ObjectKind KindB;

        /// <summary>The body that was asked about.</summary>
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

        /// <summary>The smallest gap, in m; negative where they overlap.</summary>
        public Fix128 Separation;

        /// <summary>The mean force on <c>BodyA</c> over the step, with friction, in N.</summary>
        public Vec3 Force;

        /// <summary>How many corners the patch has, from 1 to 4.</summary>
        public uint PointCount;

        private fixed byte _padding[4];

        /// <summary>The first corner, in the world.</summary>
        public Vec3 Point0;

        /// <summary>The second corner, if there is one.</summary>
        public Vec3 Point1;

        /// <summary>The third corner, if there is one.</summary>
        public Vec3 Point2;

        /// <summary>The fourth corner, if there is one.</summary>
        public Vec3 Point3;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Contact left, Contact right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Contact left, Contact right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Contact other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Contact other) =>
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
            Force == other.Force &&
            PointCount == other.PointCount &&
            Point0 == other.Point0 &&
            Point1 == other.Point1 &&
            Point2 == other.Point2 &&
            Point3 == other.Point3;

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
            hash = Hashing.Combine(hash, Force.GetHashCode());
            hash = Hashing.Combine(hash, PointCount.GetHashCode());
            hash = Hashing.Combine(hash, Point0.GetHashCode());
            hash = Hashing.Combine(hash, Point1.GetHashCode());
            hash = Hashing.Combine(hash, Point2.GetHashCode());
            hash = Hashing.Combine(hash, Point3.GetHashCode());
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
            (nameof(Force), Force),
            (nameof(PointCount), PointCount),
            (nameof(Point0), Point0),
            (nameof(Point1), Point1),
            (nameof(Point2), Point2),
            (nameof(Point3), Point3));

        internal static Contact FromNative(DetentContact native) => *(Contact*)&native;

        internal readonly DetentContact ToNative()
        {
            Contact self = this;
            return *(DetentContact*)&self;
        }
    }
}

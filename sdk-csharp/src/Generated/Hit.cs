// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A place on an object that a ray or a cast reached, or that is the closest to something.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Hit : IEquatable<Hit>
    {
        /// <summary>
        /// Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsHit;

        private fixed byte _padding[3];

        /// <summary>What sort of thing it is.</summary>
        public ObjectKind Kind;

        /// <summary>The collider.</summary>
        public ColliderHandle Collider;

        /// <summary>Its body.</summary>
        public BodyHandle Body;

        /// <summary>The triangle of a mesh or a height field. Otherwise it is 0.</summary>
        public uint Part;

        /// <summary>The number of the triangle's material, or else of the collider's.</summary>
        public uint Material;

        /// <summary>On the object's surface, in the world.</summary>
        public Vec3 Point;

        /// <summary>A unit vector that points out of the object, towards what was asked about.</summary>
        public Vec3 Normal;

        /// <summary>
        /// How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap.
        /// </summary>
        public Fix128 Distance;

        /// <summary>
        /// In an overlap, how far the shape or the point must move along <c>Normal</c> to get out, in m. Otherwise it
        /// is 0.
        /// </summary>
        public Fix128 Depth;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Hit left, Hit right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Hit left, Hit right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Hit other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Hit other) =>
            IsHit == other.IsHit &&
            Kind == other.Kind &&
            Collider == other.Collider &&
            Body == other.Body &&
            Part == other.Part &&
            Material == other.Material &&
            Point == other.Point &&
            Normal == other.Normal &&
            Distance == other.Distance &&
            Depth == other.Depth;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, IsHit.GetHashCode());
            hash = Hashing.Combine(hash, Kind.GetHashCode());
            hash = Hashing.Combine(hash, Collider.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, Part.GetHashCode());
            hash = Hashing.Combine(hash, Material.GetHashCode());
            hash = Hashing.Combine(hash, Point.GetHashCode());
            hash = Hashing.Combine(hash, Normal.GetHashCode());
            hash = Hashing.Combine(hash, Distance.GetHashCode());
            hash = Hashing.Combine(hash, Depth.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(IsHit), IsHit),
            (nameof(Kind), Kind),
            (nameof(Collider), Collider),
            (nameof(Body), Body),
            (nameof(Part), Part),
            (nameof(Material), Material),
            (nameof(Point), Point),
            (nameof(Normal), Normal),
            (nameof(Distance), Distance),
            (nameof(Depth), Depth));

        internal static Hit FromNative(DetentHit native) => *(Hit*)&native;

        internal readonly DetentHit ToNative()
        {
            Hit self = this;
            return *(DetentHit*)&self;
        }
    }
}

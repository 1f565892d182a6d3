// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A ray, or the path of a shape that is cast.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Ray : IEquatable<Ray>
    {
        /// <summary>Where it starts, in m.</summary>
        public Vec3 Origin;

        /// <summary>Where it goes, of any length but 0.</summary>
        public Vec3 Direction;

        /// <summary>How far it goes, in m.</summary>
        public Fix128 MaxDistance;

        /// <summary>The value with these fields.</summary>
        public Ray(Vec3 origin, Vec3 direction, Fix128 maxDistance)
        {
            Origin = origin;
            Direction = direction;
            MaxDistance = maxDistance;
        }

        /// <summary>A ray without end.</summary>
        public static Ray FromDirection(Vec3 origin, Vec3 direction)
        {
            Ray result = default;
            Errors.Check(Imports.detent_ray_from_direction(
                (DetentVec3*)&origin, (DetentVec3*)&direction, (DetentRay*)&result));
            return result;
        }

        /// <summary>
        /// The ray from one point to another. Between equal points it has no length, and points down the Y axis.
        /// </summary>
        public static Ray Between(Vec3 from, Vec3 to)
        {
            Ray result = default;
            Errors.Check(Imports.detent_ray_between((DetentVec3*)&from, (DetentVec3*)&to, (DetentRay*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Ray left, Ray right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Ray left, Ray right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Ray other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Ray other) =>
            Origin == other.Origin && Direction == other.Direction && MaxDistance == other.MaxDistance;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Origin.GetHashCode());
            hash = Hashing.Combine(hash, Direction.GetHashCode());
            hash = Hashing.Combine(hash, MaxDistance.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Origin), Origin), (nameof(Direction), Direction), (nameof(MaxDistance), MaxDistance));

        internal static Ray FromNative(DetentRay native) => *(Ray*)&native;

        internal readonly DetentRay ToNative()
        {
            Ray self = this;
            return *(DetentRay*)&self;
        }
    }
}

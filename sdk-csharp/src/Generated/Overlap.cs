// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>An object that overlaps a point, a box or a shape.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Overlap : IEquatable<Overlap>
    {
        /// <summary>What sort of thing it is.</summary>
        public ObjectKind Kind;

        /// <summary>The first triangle that is touched, if any is. Otherwise it is 0.</summary>
        public uint Part;

        /// <summary>The collider.</summary>
        public ColliderHandle Collider;

        /// <summary>Its body.</summary>
        public BodyHandle Body;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Overlap left, Overlap right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Overlap left, Overlap right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Overlap other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Overlap other) =>
            Kind == other.Kind && Part == other.Part && Collider == other.Collider && Body == other.Body;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Kind.GetHashCode());
            hash = Hashing.Combine(hash, Part.GetHashCode());
            hash = Hashing.Combine(hash, Collider.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Kind), Kind), (nameof(Part), Part), (nameof(Collider), Collider), (nameof(Body), Body));

        internal static Overlap FromNative(DetentOverlap native) => *(Overlap*)&native;

        internal readonly DetentOverlap ToNative()
        {
            Overlap self = this;
            return *(DetentOverlap*)&self;
        }
    }
}

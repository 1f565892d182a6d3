// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>Where to draw a body. It is in floats, since it must never go back into the world.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct DrawPose : IEquatable<DrawPose>
    {
        /// <summary>The body.</summary>
        public BodyHandle Body;

        /// <summary>
        /// Its <c>UserData</c>. After a rollback a handle may name another body, so bind views through this.
        /// </summary>
        public ulong UserData;

        /// <summary>The x of its origin, in m.</summary>
        public double PositionX;

        /// <summary>The y of its origin, in m.</summary>
        public double PositionY;

        /// <summary>The z of its origin, in m.</summary>
        public double PositionZ;

        /// <summary>The x of its rotation, a unit quaternion.</summary>
        public double RotationX;

        /// <summary>The y of its rotation, a unit quaternion.</summary>
        public double RotationY;

        /// <summary>The z of its rotation, a unit quaternion.</summary>
        public double RotationZ;

        /// <summary>The w of its rotation, a unit quaternion.</summary>
        public double RotationW;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(DrawPose left, DrawPose right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(DrawPose left, DrawPose right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is DrawPose other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(DrawPose other) =>
            Body == other.Body &&
            UserData == other.UserData &&
            PositionX.Equals(other.PositionX) &&
            PositionY.Equals(other.PositionY) &&
            PositionZ.Equals(other.PositionZ) &&
            RotationX.Equals(other.RotationX) &&
            RotationY.Equals(other.RotationY) &&
            RotationZ.Equals(other.RotationZ) &&
            RotationW.Equals(other.RotationW);

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            hash = Hashing.Combine(hash, PositionX.GetHashCode());
            hash = Hashing.Combine(hash, PositionY.GetHashCode());
            hash = Hashing.Combine(hash, PositionZ.GetHashCode());
            hash = Hashing.Combine(hash, RotationX.GetHashCode());
            hash = Hashing.Combine(hash, RotationY.GetHashCode());
            hash = Hashing.Combine(hash, RotationZ.GetHashCode());
            hash = Hashing.Combine(hash, RotationW.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Body), Body),
            (nameof(UserData), UserData),
            (nameof(PositionX), PositionX),
            (nameof(PositionY), PositionY),
            (nameof(PositionZ), PositionZ),
            (nameof(RotationX), RotationX),
            (nameof(RotationY), RotationY),
            (nameof(RotationZ), RotationZ),
            (nameof(RotationW), RotationW));

        internal static DrawPose FromNative(DetentDrawPose native) => *(DrawPose*)&native;

        internal readonly DetentDrawPose ToNative()
        {
            DrawPose self = this;
            return *(DetentDrawPose*)&self;
        }
    }
}

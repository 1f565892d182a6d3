// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What an inertial sensor feels, along its own axes.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ImuReading : IEquatable<ImuReading>
    {
        /// <summary>
        /// Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall.
        /// </summary>
        public Vec3 SpecificForce;

        /// <summary>As it is now, in rad/s.</summary>
        public Vec3 AngularVelocity;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ImuReading left, ImuReading right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ImuReading left, ImuReading right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ImuReading other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ImuReading other) =>
            SpecificForce == other.SpecificForce && AngularVelocity == other.AngularVelocity;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, SpecificForce.GetHashCode());
            hash = Hashing.Combine(hash, AngularVelocity.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(SpecificForce), SpecificForce), (nameof(AngularVelocity), AngularVelocity));

        internal static ImuReading FromNative(DetentImuReading native) => *(ImuReading*)&native;

        internal readonly DetentImuReading ToNative()
        {
            ImuReading self = this;
            return *(DetentImuReading*)&self;
        }
    }
}

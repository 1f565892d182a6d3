// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ImuSample : IEquatable<ImuSample>
    {
        /// <summary>The world's tick.</summary>
        public ulong Tick;

        /// <summary>The velocity of the body's centre of mass, in m/s.</summary>
        public Vec3 Velocity;

        /// <summary>In rad/s, about the world's axes.</summary>
        public Vec3 AngularVelocity;

        /// <summary>The value with these fields.</summary>
        public ImuSample(ulong tick, Vec3 velocity, Vec3 angularVelocity)
        {
            Tick = tick;
            Velocity = velocity;
            AngularVelocity = angularVelocity;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ImuSample left, ImuSample right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ImuSample left, ImuSample right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ImuSample other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ImuSample other) =>
            Tick == other.Tick && Velocity == other.Velocity && AngularVelocity == other.AngularVelocity;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Tick.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, AngularVelocity.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Tick), Tick), (nameof(Velocity), Velocity), (nameof(AngularVelocity), AngularVelocity));

        internal static ImuSample FromNative(DetentImuSample native) => *(ImuSample*)&native;

        internal readonly DetentImuSample ToNative()
        {
            ImuSample self = this;
            return *(DetentImuSample*)&self;
        }
    }
}

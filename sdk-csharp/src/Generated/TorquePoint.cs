// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A point of an engine's torque curve.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct TorquePoint : IEquatable<TorquePoint>
    {
        /// <summary>The engine's speed, in rad/s.</summary>
        public Fix128 Speed;

        /// <summary>Its torque there at full throttle, in N m.</summary>
        public Fix128 Torque;

        /// <summary>The value with these fields.</summary>
        public TorquePoint(Fix128 speed, Fix128 torque)
        {
            Speed = speed;
            Torque = torque;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(TorquePoint left, TorquePoint right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(TorquePoint left, TorquePoint right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is TorquePoint other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(TorquePoint other) => Speed == other.Speed && Torque == other.Torque;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Speed.GetHashCode());
            hash = Hashing.Combine(hash, Torque.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(Speed), Speed), (nameof(Torque), Torque));

        internal static TorquePoint FromNative(DetentTorquePoint native) => *(TorquePoint*)&native;

        internal readonly DetentTorquePoint ToNative()
        {
            TorquePoint self = this;
            return *(DetentTorquePoint*)&self;
        }
    }
}

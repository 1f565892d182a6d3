// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a vehicle's dashboard shows.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct VehicleState : IEquatable<VehicleState>
    {
        /// <summary>-1 is reverse, 0 is neutral, and 1 is first.</summary>
        public int Gear;

        /// <summary>How many wheels reach the ground.</summary>
        public uint WheelsOnGround;

        /// <summary>Whether a shift into that gear still cuts the drive.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool Shifting;

        private fixed byte _padding[7];

        /// <summary>
        /// Along <c>Forward</c> and against the ground that it stands on, in m/s. It is negative in reverse.
        /// </summary>
        public Fix128 Speed;

        /// <summary>In rad/s.</summary>
        public Fix128 EngineSpeed;

        /// <summary>How far the steering has followed its input, from -1 to 1.</summary>
        public Fix128 Steering;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(VehicleState left, VehicleState right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(VehicleState left, VehicleState right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is VehicleState other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(VehicleState other) =>
            Gear == other.Gear &&
            WheelsOnGround == other.WheelsOnGround &&
            Shifting == other.Shifting &&
            Speed == other.Speed &&
            EngineSpeed == other.EngineSpeed &&
            Steering == other.Steering;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Gear.GetHashCode());
            hash = Hashing.Combine(hash, WheelsOnGround.GetHashCode());
            hash = Hashing.Combine(hash, Shifting.GetHashCode());
            hash = Hashing.Combine(hash, Speed.GetHashCode());
            hash = Hashing.Combine(hash, EngineSpeed.GetHashCode());
            hash = Hashing.Combine(hash, Steering.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Gear), Gear),
            (nameof(WheelsOnGround), WheelsOnGround),
            (nameof(Shifting), Shifting),
            (nameof(Speed), Speed),
            (nameof(EngineSpeed), EngineSpeed),
            (nameof(Steering), Steering));

        internal static VehicleState FromNative(DetentVehicleState native) => *(VehicleState*)&native;

        internal readonly DetentVehicleState ToNative()
        {
            VehicleState self = this;
            return *(DetentVehicleState*)&self;
        }
    }
}

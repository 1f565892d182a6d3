// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>What the driver does. It holds until it is set again. All is 0 by default.</summary>
    /// <remarks><c>new VehicleInput()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct VehicleInput : IEquatable<VehicleInput>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentVehicleInput Native;

        /// <summary>
        /// From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and
        /// then changes between forward and reverse. With manual gears only its size counts.
        /// </summary>
        public Fix128 Throttle
        {
            readonly get
            {
                DetentVehicleInput native = ToNative();
                return Fix128.FromNative(native.throttle);
            }
            set
            {
                FillInDefaults();
                Native.throttle = value.ToNative();
            }
        }

        /// <summary>From 0 to 1.</summary>
        public Fix128 Brake
        {
            readonly get
            {
                DetentVehicleInput native = ToNative();
                return Fix128.FromNative(native.brake);
            }
            set
            {
                FillInDefaults();
                Native.brake = value.ToNative();
            }
        }

        /// <summary>From -1, full left, to 1, full right.</summary>
        public Fix128 Steering
        {
            readonly get
            {
                DetentVehicleInput native = ToNative();
                return Fix128.FromNative(native.steering);
            }
            set
            {
                FillInDefaults();
                Native.steering = value.ToNative();
            }
        }

        /// <summary>From 0 to 1.</summary>
        public Fix128 Handbrake
        {
            readonly get
            {
                DetentVehicleInput native = ToNative();
                return Fix128.FromNative(native.handbrake);
            }
            set
            {
                FillInDefaults();
                Native.handbrake = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(VehicleInput left, VehicleInput right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(VehicleInput left, VehicleInput right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is VehicleInput other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(VehicleInput other) =>
            Throttle == other.Throttle &&
            Brake == other.Brake &&
            Steering == other.Steering &&
            Handbrake == other.Handbrake;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Throttle.GetHashCode());
            hash = Hashing.Combine(hash, Brake.GetHashCode());
            hash = Hashing.Combine(hash, Steering.GetHashCode());
            hash = Hashing.Combine(hash, Handbrake.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Throttle), Throttle),
            (nameof(Brake), Brake),
            (nameof(Steering), Steering),
            (nameof(Handbrake), Handbrake));

        internal static PooledSpan<VehicleInput> WithDefaults(ReadOnlySpan<VehicleInput> values)
        {
            var copies = new PooledSpan<VehicleInput>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                copies.Span[index].Native = Spans.Of(values)[index].ToNative();
            }
            return copies;
        }

        internal void FillInDefaults()
        {
            if (Native.size == 0)
            {
                Native = Defaults();
            }
        }

        private readonly DetentVehicleInput ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentVehicleInput Defaults()
        {
            Abi.Check();
            DetentVehicleInput result = default;
            Errors.Check(Imports.detent_vehicle_input_default(&result, (nuint)sizeof(DetentVehicleInput)));
            return result;
        }
    }
}

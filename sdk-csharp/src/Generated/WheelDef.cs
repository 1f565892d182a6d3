// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg.
    /// </summary>
    /// <remarks><c>new WheelDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct WheelDef : IEquatable<WheelDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentWheelDef Native;

        /// <summary>
        /// Where its centre is when the suspension is fully compressed, in the chassis's frame, in m.
        /// </summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>In m. 0.33 by default.</summary>
        public Fix128 Radius
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.radius);
            }
            set
            {
                FillInDefaults();
                Native.radius = value.ToNative();
            }
        }

        /// <summary>
        /// How far below <c>Position</c> its centre hangs when the spring is slack, in m. 0.25 by default.
        /// </summary>
        public Fix128 Travel
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.travel);
            }
            set
            {
                FillInDefaults();
                Native.travel = value.ToNative();
            }
        }

        /// <summary>Of its spring, in N/m. 30,000 by default.</summary>
        public Fix128 Stiffness
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.stiffness);
            }
            set
            {
                FillInDefaults();
                Native.stiffness = value.ToNative();
            }
        }

        /// <summary>Of its damper, in N s/m. 3,000 by default.</summary>
        public Fix128 Damping
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.damping);
            }
            set
            {
                FillInDefaults();
                Native.damping = value.ToNative();
            }
        }

        /// <summary>About its axle, in kg m^2. 1.2 by default.</summary>
        public Fix128 Inertia
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.inertia);
            }
            set
            {
                FillInDefaults();
                Native.inertia = value.ToNative();
            }
        }

        /// <summary>
        /// The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
        /// other way, as a rear wheel does.
        /// </summary>
        public Fix128 MaxSteerAngle
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.max_steer_angle);
            }
            set
            {
                FillInDefaults();
                Native.max_steer_angle = value.ToNative();
            }
        }

        /// <summary>At full brake, in N m. 1,500 by default.</summary>
        public Fix128 BrakeTorque
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.brake_torque);
            }
            set
            {
                FillInDefaults();
                Native.brake_torque = value.ToNative();
            }
        }

        /// <summary>At full handbrake, in N m. 0 by default.</summary>
        public Fix128 HandbrakeTorque
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.handbrake_torque);
            }
            set
            {
                FillInDefaults();
                Native.handbrake_torque = value.ToNative();
            }
        }

        /// <summary>
        /// Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider.
        /// </summary>
        public Fix128 Grip
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.grip);
            }
            set
            {
                FillInDefaults();
                Native.grip = value.ToNative();
            }
        }

        /// <summary>The share of that which is left in a full skid, from 0 to 1. 0.92 by default.</summary>
        public Fix128 SlidingGrip
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.sliding_grip);
            }
            set
            {
                FillInDefaults();
                Native.sliding_grip = value.ToNative();
            }
        }

        /// <summary>
        /// The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default.
        /// </summary>
        public Fix128 PeakSlip
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.peak_slip);
            }
            set
            {
                FillInDefaults();
                Native.peak_slip = value.ToNative();
            }
        }

        /// <summary>
        /// The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more.
        /// </summary>
        public Fix128 RollingResistance
        {
            readonly get
            {
                DetentWheelDef native = ToNative();
                return Fix128.FromNative(native.rolling_resistance);
            }
            set
            {
                FillInDefaults();
                Native.rolling_resistance = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(WheelDef left, WheelDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(WheelDef left, WheelDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is WheelDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(WheelDef other) =>
            Position == other.Position &&
            Radius == other.Radius &&
            Travel == other.Travel &&
            Stiffness == other.Stiffness &&
            Damping == other.Damping &&
            Inertia == other.Inertia &&
            MaxSteerAngle == other.MaxSteerAngle &&
            BrakeTorque == other.BrakeTorque &&
            HandbrakeTorque == other.HandbrakeTorque &&
            Grip == other.Grip &&
            SlidingGrip == other.SlidingGrip &&
            PeakSlip == other.PeakSlip &&
            RollingResistance == other.RollingResistance;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Radius.GetHashCode());
            hash = Hashing.Combine(hash, Travel.GetHashCode());
            hash = Hashing.Combine(hash, Stiffness.GetHashCode());
            hash = Hashing.Combine(hash, Damping.GetHashCode());
            hash = Hashing.Combine(hash, Inertia.GetHashCode());
            hash = Hashing.Combine(hash, MaxSteerAngle.GetHashCode());
            hash = Hashing.Combine(hash, BrakeTorque.GetHashCode());
            hash = Hashing.Combine(hash, HandbrakeTorque.GetHashCode());
            hash = Hashing.Combine(hash, Grip.GetHashCode());
            hash = Hashing.Combine(hash, SlidingGrip.GetHashCode());
            hash = Hashing.Combine(hash, PeakSlip.GetHashCode());
            hash = Hashing.Combine(hash, RollingResistance.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Position), Position),
            (nameof(Radius), Radius),
            (nameof(Travel), Travel),
            (nameof(Stiffness), Stiffness),
            (nameof(Damping), Damping),
            (nameof(Inertia), Inertia),
            (nameof(MaxSteerAngle), MaxSteerAngle),
            (nameof(BrakeTorque), BrakeTorque),
            (nameof(HandbrakeTorque), HandbrakeTorque),
            (nameof(Grip), Grip),
            (nameof(SlidingGrip), SlidingGrip),
            (nameof(PeakSlip), PeakSlip),
            (nameof(RollingResistance), RollingResistance));

        internal static PooledSpan<WheelDef> WithDefaults(ReadOnlySpan<WheelDef> values)
        {
            var copies = new PooledSpan<WheelDef>(values.Length);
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

        private readonly DetentWheelDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentWheelDef Defaults()
        {
            Abi.Check();
            DetentWheelDef result = default;
            Errors.Check(Imports.detent_wheel_def_default(&result, (nuint)sizeof(DetentWheelDef)));
            return result;
        }
    }
}

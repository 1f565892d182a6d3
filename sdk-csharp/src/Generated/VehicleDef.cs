// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must
    /// be set. The defaults suit a car of 1,200 kg.
    /// </summary>
    /// <remarks><c>new VehicleDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct VehicleDef : IEquatable<VehicleDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentVehicleDef Native;

        /// <summary>How the wheels find the ground. By rays, by default.</summary>
        public WheelCast Cast
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return (WheelCast)native.cast;
            }
            set
            {
                FillInDefaults();
                Native.cast = (uint)value;
            }
        }

        /// <summary>
        /// Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does.
        /// </summary>
        public bool AntiLock
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return native.anti_lock != 0;
            }
            set
            {
                FillInDefaults();
                Native.anti_lock = Convert.ToByte(value);
            }
        }

        /// <summary>Whether the drive eases off to keep each tyre at its best grip. On by default.</summary>
        public bool TractionControl
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return native.traction_control != 0;
            }
            set
            {
                FillInDefaults();
                Native.traction_control = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the
        /// handbrake is pulled.
        /// </summary>
        public bool StabilityControl
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return native.stability_control != 0;
            }
            set
            {
                FillInDefaults();
                Native.stability_control = Convert.ToByte(value);
            }
        }

        /// <summary>Whether it picks its gears itself. On by default.</summary>
        public bool Automatic
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return native.automatic != 0;
            }
            set
            {
                FillInDefaults();
                Native.automatic = Convert.ToByte(value);
            }
        }

        /// <summary>The dynamic body that the wheels carry. Its mass is the whole vehicle's.</summary>
        public BodyHandle Chassis
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return BodyHandle.FromNative(native.chassis);
            }
            set
            {
                FillInDefaults();
                Native.chassis = value.ToNative();
            }
        }

        /// <summary>Where it drives, in the chassis's frame, of any length. -Z by default.</summary>
        public Vec3 Forward
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Vec3.FromNative(native.forward);
            }
            set
            {
                FillInDefaults();
                Native.forward = value.ToNative();
            }
        }

        /// <summary>
        /// Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
        /// <c>Forward</c> and <c>Up</c>.
        /// </summary>
        public Vec3 Up
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Vec3.FromNative(native.up);
            }
            set
            {
                FillInDefaults();
                Native.up = value.ToNative();
            }
        }

        /// <summary>A bit for each layer that the wheels stand on. All by default.</summary>
        public ulong Mask
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return native.mask;
            }
            set
            {
                FillInDefaults();
                Native.mask = value;
            }
        }

        /// <summary>
        /// The wheels pass through a surface that leans further than this from <c>Up</c>, in rad. 1.25 by default.
        /// </summary>
        public Fix128 MaxSlope
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.max_slope);
            }
            set
            {
                FillInDefaults();
                Native.max_slope = value.ToNative();
            }
        }

        /// <summary>The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default.</summary>
        public Fix128 MinGroundMass
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.min_ground_mass);
            }
            set
            {
                FillInDefaults();
                Native.min_ground_mass = value.ToNative();
            }
        }

        /// <summary>
        /// From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point.
        /// </summary>
        public Fix128 Ackermann
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.ackermann);
            }
            set
            {
                FillInDefaults();
                Native.ackermann = value.ToNative();
            }
        }

        /// <summary>
        /// How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once.
        /// </summary>
        public Fix128 SteeringRate
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.steering_rate);
            }
            set
            {
                FillInDefaults();
                Native.steering_rate = value.ToNative();
            }
        }

        /// <summary>
        /// The steering is divided by <c>1 + (speed / SteeringFadeSpeed)^2</c>, in m/s. 16 by default. 0 turns that
        /// off.
        /// </summary>
        public Fix128 SteeringFadeSpeed
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.steering_fade_speed);
            }
            set
            {
                FillInDefaults();
                Native.steering_fade_speed = value.ToNative();
            }
        }

        /// <summary>
        /// From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass
        /// and so cannot tip the vehicle.
        /// </summary>
        public Fix128 WeightTransfer
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.weight_transfer);
            }
            set
            {
                FillInDefaults();
                Native.weight_transfer = value.ToNative();
            }
        }

        /// <summary>
        /// The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default.
        /// </summary>
        public Fix128 Drag
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.drag);
            }
            set
            {
                FillInDefaults();
                Native.drag = value.ToNative();
            }
        }

        /// <summary>
        /// The air's force against <c>Up</c> while a wheel is on the ground, over the square of its speed, in kg/m. 0
        /// by default.
        /// </summary>
        public Fix128 Downforce
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.downforce);
            }
            set
            {
                FillInDefaults();
                Native.downforce = value.ToNative();
            }
        }

        /// <summary>The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default.</summary>
        public Fix128 IdleSpeed
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.idle_speed);
            }
            set
            {
                FillInDefaults();
                Native.idle_speed = value.ToNative();
            }
        }

        /// <summary>The engine drives up to this speed, in rad/s. 680 by default.</summary>
        public Fix128 MaxEngineSpeed
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.max_engine_speed);
            }
            set
            {
                FillInDefaults();
                Native.max_engine_speed = value.ToNative();
            }
        }

        /// <summary>In kg m^2. 0.15 by default.</summary>
        public Fix128 EngineInertia
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.engine_inertia);
            }
            set
            {
                FillInDefaults();
                Native.engine_inertia = value.ToNative();
            }
        }

        /// <summary>
        /// The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default.
        /// </summary>
        public Fix128 EngineBraking
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.engine_braking);
            }
            set
            {
                FillInDefaults();
                Native.engine_braking = value.ToNative();
            }
        }

        /// <summary>
        /// Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there
        /// is no reverse.
        /// </summary>
        public Fix128 ReverseRatio
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.reverse_ratio);
            }
            set
            {
                FillInDefaults();
                Native.reverse_ratio = value.ToNative();
            }
        }

        /// <summary>Turns of the gearbox for each of the wheels. 3.7 by default.</summary>
        public Fix128 FinalDrive
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.final_drive);
            }
            set
            {
                FillInDefaults();
                Native.final_drive = value.ToNative();
            }
        }

        /// <summary>The engine's speed at which automatic gears shift up, in rad/s. 640 by default.</summary>
        public Fix128 ShiftUpSpeed
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.shift_up_speed);
            }
            set
            {
                FillInDefaults();
                Native.shift_up_speed = value.ToNative();
            }
        }

        /// <summary>The engine's speed at which they shift down, in rad/s. 320 by default.</summary>
        public Fix128 ShiftDownSpeed
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.shift_down_speed);
            }
            set
            {
                FillInDefaults();
                Native.shift_down_speed = value.ToNative();
            }
        }

        /// <summary>For how long a shift cuts the drive, in s. 0.2 by default.</summary>
        public Fix128 ShiftTime
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return Fix128.FromNative(native.shift_time);
            }
            set
            {
                FillInDefaults();
                Native.shift_time = value.ToNative();
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentVehicleDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(VehicleDef left, VehicleDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(VehicleDef left, VehicleDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is VehicleDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(VehicleDef other) =>
            Cast == other.Cast &&
            AntiLock == other.AntiLock &&
            TractionControl == other.TractionControl &&
            StabilityControl == other.StabilityControl &&
            Automatic == other.Automatic &&
            Chassis == other.Chassis &&
            Forward == other.Forward &&
            Up == other.Up &&
            Mask == other.Mask &&
            MaxSlope == other.MaxSlope &&
            MinGroundMass == other.MinGroundMass &&
            Ackermann == other.Ackermann &&
            SteeringRate == other.SteeringRate &&
            SteeringFadeSpeed == other.SteeringFadeSpeed &&
            WeightTransfer == other.WeightTransfer &&
            Drag == other.Drag &&
            Downforce == other.Downforce &&
            IdleSpeed == other.IdleSpeed &&
            MaxEngineSpeed == other.MaxEngineSpeed &&
            EngineInertia == other.EngineInertia &&
            EngineBraking == other.EngineBraking &&
            ReverseRatio == other.ReverseRatio &&
            FinalDrive == other.FinalDrive &&
            ShiftUpSpeed == other.ShiftUpSpeed &&
            ShiftDownSpeed == other.ShiftDownSpeed &&
            ShiftTime == other.ShiftTime &&
            UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Cast.GetHashCode());
            hash = Hashing.Combine(hash, AntiLock.GetHashCode());
            hash = Hashing.Combine(hash, TractionControl.GetHashCode());
            hash = Hashing.Combine(hash, StabilityControl.GetHashCode());
            hash = Hashing.Combine(hash, Automatic.GetHashCode());
            hash = Hashing.Combine(hash, Chassis.GetHashCode());
            hash = Hashing.Combine(hash, Forward.GetHashCode());
            hash = Hashing.Combine(hash, Up.GetHashCode());
            hash = Hashing.Combine(hash, Mask.GetHashCode());
            hash = Hashing.Combine(hash, MaxSlope.GetHashCode());
            hash = Hashing.Combine(hash, MinGroundMass.GetHashCode());
            hash = Hashing.Combine(hash, Ackermann.GetHashCode());
            hash = Hashing.Combine(hash, SteeringRate.GetHashCode());
            hash = Hashing.Combine(hash, SteeringFadeSpeed.GetHashCode());
            hash = Hashing.Combine(hash, WeightTransfer.GetHashCode());
            hash = Hashing.Combine(hash, Drag.GetHashCode());
            hash = Hashing.Combine(hash, Downforce.GetHashCode());
            hash = Hashing.Combine(hash, IdleSpeed.GetHashCode());
            hash = Hashing.Combine(hash, MaxEngineSpeed.GetHashCode());
            hash = Hashing.Combine(hash, EngineInertia.GetHashCode());
            hash = Hashing.Combine(hash, EngineBraking.GetHashCode());
            hash = Hashing.Combine(hash, ReverseRatio.GetHashCode());
            hash = Hashing.Combine(hash, FinalDrive.GetHashCode());
            hash = Hashing.Combine(hash, ShiftUpSpeed.GetHashCode());
            hash = Hashing.Combine(hash, ShiftDownSpeed.GetHashCode());
            hash = Hashing.Combine(hash, ShiftTime.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Cast), Cast),
            (nameof(AntiLock), AntiLock),
            (nameof(TractionControl), TractionControl),
            (nameof(StabilityControl), StabilityControl),
            (nameof(Automatic), Automatic),
            (nameof(Chassis), Chassis),
            (nameof(Forward), Forward),
            (nameof(Up), Up),
            (nameof(Mask), Mask),
            (nameof(MaxSlope), MaxSlope),
            (nameof(MinGroundMass), MinGroundMass),
            (nameof(Ackermann), Ackermann),
            (nameof(SteeringRate), SteeringRate),
            (nameof(SteeringFadeSpeed), SteeringFadeSpeed),
            (nameof(WeightTransfer), WeightTransfer),
            (nameof(Drag), Drag),
            (nameof(Downforce), Downforce),
            (nameof(IdleSpeed), IdleSpeed),
            (nameof(MaxEngineSpeed), MaxEngineSpeed),
            (nameof(EngineInertia), EngineInertia),
            (nameof(EngineBraking), EngineBraking),
            (nameof(ReverseRatio), ReverseRatio),
            (nameof(FinalDrive), FinalDrive),
            (nameof(ShiftUpSpeed), ShiftUpSpeed),
            (nameof(ShiftDownSpeed), ShiftDownSpeed),
            (nameof(ShiftTime), ShiftTime),
            (nameof(UserData), UserData));

        internal static PooledSpan<VehicleDef> WithDefaults(ReadOnlySpan<VehicleDef> values)
        {
            var copies = new PooledSpan<VehicleDef>(values.Length);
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

        private readonly DetentVehicleDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentVehicleDef Defaults()
        {
            Abi.Check();
            DetentVehicleDef result = default;
            Errors.Check(Imports.detent_vehicle_def_default(&result, (nuint)sizeof(DetentVehicleDef)));
            return result;
        }
    }
}

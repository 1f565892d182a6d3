// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Describes a body.</summary>
    /// <remarks><c>new BodyDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct BodyDef : IEquatable<BodyDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentBodyDef Native;

        /// <summary>What moves it. Dynamic by default.</summary>
        public BodyType BodyType
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return (BodyType)native.body_type;
            }
            set
            {
                FillInDefaults();
                Native.body_type = (uint)value;
            }
        }

        /// <summary>Where its origin is, in m.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How it is turned. It is normalised, and kept to 2^-32.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>The velocity of its centre of mass, in m/s. A static body ignores it.</summary>
        public Vec3 Velocity
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Vec3.FromNative(native.velocity);
            }
            set
            {
                FillInDefaults();
                Native.velocity = value.ToNative();
            }
        }

        /// <summary>In rad/s, about the world's axes. A static body ignores it.</summary>
        public Vec3 AngularVelocity
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Vec3.FromNative(native.angular_velocity);
            }
            set
            {
                FillInDefaults();
                Native.angular_velocity = value.ToNative();
            }
        }

        /// <summary>How much of the world's gravity it feels. 1 by default.</summary>
        public Fix128 GravityScale
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Fix128.FromNative(native.gravity_scale);
            }
            set
            {
                FillInDefaults();
                Native.gravity_scale = value.ToNative();
            }
        }

        /// <summary>Its velocity decays as <c>exp(-LinearDamping * time)</c>.</summary>
        public Fix128 LinearDamping
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Fix128.FromNative(native.linear_damping);
            }
            set
            {
                FillInDefaults();
                Native.linear_damping = value.ToNative();
            }
        }

        /// <summary>Its angular velocity decays as <c>exp(-AngularDamping * time)</c>.</summary>
        public Fix128 AngularDamping
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return Fix128.FromNative(native.angular_damping);
            }
            set
            {
                FillInDefaults();
                Native.angular_damping = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
        /// </summary>
        public Fix128? Mass
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.has_mass == 0 ? null : Fix128.FromNative(native.mass);
            }
            set
            {
                FillInDefaults();
                Native.mass = value.GetValueOrDefault().ToNative();
                Native.has_mass = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>If it is set: its centre of mass in its own frame, in m, in place of the colliders'.</summary>
        public Vec3? CenterOfMass
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.has_center_of_mass == 0 ? null : Vec3.FromNative(native.center_of_mass);
            }
            set
            {
                FillInDefaults();
                Native.center_of_mass = value.GetValueOrDefault().ToNative();
                Native.has_center_of_mass = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// If it is set: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'.
        /// It needs <c>Mass</c> too.
        /// </summary>
        public Mat3? Inertia
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.has_inertia == 0 ? null : Mat3.FromNative(native.inertia);
            }
            set
            {
                FillInDefaults();
                Native.inertia = value.GetValueOrDefault().ToNative();
                Native.has_inertia = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>The axes along or about which it cannot move.</summary>
        public AxisLocks Locks
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return (AxisLocks)native.locks;
            }
            set
            {
                FillInDefaults();
                Native.locks = (uint)value;
            }
        }

        /// <summary>
        /// Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
        /// </summary>
        public bool Gyroscopic
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.gyroscopic != 0;
            }
            set
            {
                FillInDefaults();
                Native.gyroscopic = Convert.ToByte(value);
            }
        }

        /// <summary>If it is set: the speed under which it may sleep, in m/s, in place of the world's.</summary>
        public Fix128? SleepSpeed
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.has_sleep_speed == 0 ? null : Fix128.FromNative(native.sleep_speed);
            }
            set
            {
                FillInDefaults();
                Native.sleep_speed = value.GetValueOrDefault().ToNative();
                Native.has_sleep_speed = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to.
        /// </summary>
        public bool CanSleep
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.can_sleep != 0;
            }
            set
            {
                FillInDefaults();
                Native.can_sleep = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
        /// ones.
        /// </summary>
        public bool Continuous
        {
            readonly get
            {
                DetentBodyDef native = ToNative();
                return native.continuous != 0;
            }
            set
            {
                FillInDefaults();
                Native.continuous = Convert.ToByte(value);
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(BodyDef left, BodyDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(BodyDef left, BodyDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is BodyDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(BodyDef other) =>
            BodyType == other.BodyType &&
            Position == other.Position &&
            Rotation == other.Rotation &&
            Velocity == other.Velocity &&
            AngularVelocity == other.AngularVelocity &&
            GravityScale == other.GravityScale &&
            LinearDamping == other.LinearDamping &&
            AngularDamping == other.AngularDamping &&
            Mass == other.Mass &&
            CenterOfMass == other.CenterOfMass &&
            Inertia == other.Inertia &&
            UserData == other.UserData &&
            Locks == other.Locks &&
            Gyroscopic == other.Gyroscopic &&
            SleepSpeed == other.SleepSpeed &&
            CanSleep == other.CanSleep &&
            Continuous == other.Continuous;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, BodyType.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, AngularVelocity.GetHashCode());
            hash = Hashing.Combine(hash, GravityScale.GetHashCode());
            hash = Hashing.Combine(hash, LinearDamping.GetHashCode());
            hash = Hashing.Combine(hash, AngularDamping.GetHashCode());
            hash = Hashing.Combine(hash, Mass.GetHashCode());
            hash = Hashing.Combine(hash, CenterOfMass.GetHashCode());
            hash = Hashing.Combine(hash, Inertia.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            hash = Hashing.Combine(hash, Locks.GetHashCode());
            hash = Hashing.Combine(hash, Gyroscopic.GetHashCode());
            hash = Hashing.Combine(hash, SleepSpeed.GetHashCode());
            hash = Hashing.Combine(hash, CanSleep.GetHashCode());
            hash = Hashing.Combine(hash, Continuous.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(BodyType), BodyType),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Velocity), Velocity),
            (nameof(AngularVelocity), AngularVelocity),
            (nameof(GravityScale), GravityScale),
            (nameof(LinearDamping), LinearDamping),
            (nameof(AngularDamping), AngularDamping),
            (nameof(Mass), Mass),
            (nameof(CenterOfMass), CenterOfMass),
            (nameof(Inertia), Inertia),
            (nameof(UserData), UserData),
            (nameof(Locks), Locks),
            (nameof(Gyroscopic), Gyroscopic),
            (nameof(SleepSpeed), SleepSpeed),
            (nameof(CanSleep), CanSleep),
            (nameof(Continuous), Continuous));

        internal static PooledSpan<BodyDef> WithDefaults(ReadOnlySpan<BodyDef> values)
        {
            var copies = new PooledSpan<BodyDef>(values.Length);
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

        private readonly DetentBodyDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentBodyDef Defaults()
        {
            Abi.Check();
            DetentBodyDef result = default;
            Errors.Check(Imports.detent_body_def_default(&result, (nuint)sizeof(DetentBodyDef)));
            return result;
        }
    }
}

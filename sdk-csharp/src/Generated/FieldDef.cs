// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read
    /// back as their defaults, which are 0 unless stated. Vectors are in its own frame.
    /// </summary>
    /// <remarks><c>new FieldDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct FieldDef : IEquatable<FieldDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentFieldDef Native;

        /// <summary>What it does. Directional by default.</summary>
        public FieldType FieldType
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return (FieldType)native.field_type;
            }
            set
            {
                FillInDefaults();
                Native.field_type = (uint)value;
            }
        }

        /// <summary>The origin of its frame, in m.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How its frame is turned. It is normalised, and kept to 2^-32.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>Whether strengths and drags give accelerations, the default, or forces.</summary>
        public FieldMode Mode
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return (FieldMode)native.mode;
            }
            set
            {
                FillInDefaults();
                Native.mode = (uint)value;
            }
        }

        /// <summary>How a point, a vortex or an explosion weakens with distance. By default it does not.</summary>
        public Falloff Falloff
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return (Falloff)native.falloff;
            }
            set
            {
                FillInDefaults();
                Native.falloff = (uint)value;
            }
        }

        /// <summary>The push of a directional field.</summary>
        public Vec3 Vector
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Vec3.FromNative(native.vector);
            }
            set
            {
                FillInDefaults();
                Native.vector = value.ToNative();
            }
        }

        /// <summary>
        /// A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A
        /// negative one acts the other way.
        /// </summary>
        public Fix128 Strength
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.strength);
            }
            set
            {
                FillInDefaults();
                Native.strength = value.ToNative();
            }
        }

        /// <summary>How far a point, a vortex or an explosion reaches, in m. <c>MaxFieldSize</c> by default.</summary>
        public Fix128 Radius
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.radius);
            }
            set
            {
                FillInDefaults();
                Native.radius = value.ToNative();
            }
        }

        /// <summary>
        /// Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an
        /// inverse square need one above 0.
        /// </summary>
        public Fix128 CoreRadius
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.core_radius);
            }
            set
            {
                FillInDefaults();
                Native.core_radius = value.ToNative();
            }
        }

        /// <summary>A vortex's push towards its axis.</summary>
        public Fix128 Pull
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.pull);
            }
            set
            {
                FillInDefaults();
                Native.pull = value.ToNative();
            }
        }

        /// <summary>A vortex's push along its axis.</summary>
        public Fix128 Lift
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.lift);
            }
            set
            {
                FillInDefaults();
                Native.lift = value.ToNative();
            }
        }

        /// <summary>The drag for each m/s.</summary>
        public Fix128 LinearDrag
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.linear_drag);
            }
            set
            {
                FillInDefaults();
                Native.linear_drag = value.ToNative();
            }
        }

        /// <summary>The drag for each (m/s)^2.</summary>
        public Fix128 QuadraticDrag
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.quadratic_drag);
            }
            set
            {
                FillInDefaults();
                Native.quadratic_drag = value.ToNative();
            }
        }

        /// <summary>How fast a drag field makes spin decay, in 1/s in either mode.</summary>
        public Fix128 AngularDrag
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.angular_drag);
            }
            set
            {
                FillInDefaults();
                Native.angular_drag = value.ToNative();
            }
        }

        /// <summary>The mean velocity of the air, or that of the fluid, in m/s.</summary>
        public Vec3 Velocity
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Vec3.FromNative(native.velocity);
            }
            set
            {
                FillInDefaults();
                Native.velocity = value.ToNative();
            }
        }

        /// <summary>In kg/m^3. 1.225 by default.</summary>
        public Fix128 AirDensity
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.air_density);
            }
            set
            {
                FillInDefaults();
                Native.air_density = value.ToNative();
            }
        }

        /// <summary>That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube.</summary>
        public Fix128 DragCoefficient
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.drag_coefficient);
            }
            set
            {
                FillInDefaults();
                Native.drag_coefficient = value.ToNative();
            }
        }

        /// <summary>The largest share by which gusts raise or lower the air's speed, from 0 to 1.</summary>
        public Fix128 Gust
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.gust);
            }
            set
            {
                FillInDefaults();
                Native.gust = value.ToNative();
            }
        }

        /// <summary>How many times a second the gusts take a new strength. 1 by default.</summary>
        public Fix128 GustFrequency
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.gust_frequency);
            }
            set
            {
                FillInDefaults();
                Native.gust_frequency = value.ToNative();
            }
        }

        /// <summary>How far the fluid's surface is above the field's position, in m.</summary>
        public Fix128 SurfaceHeight
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.surface_height);
            }
            set
            {
                FillInDefaults();
                Native.surface_height = value.ToNative();
            }
        }

        /// <summary>In kg/m^3. 1000 by default.</summary>
        public Fix128 FluidDensity
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.fluid_density);
            }
            set
            {
                FillInDefaults();
                Native.fluid_density = value.ToNative();
            }
        }

        /// <summary>
        /// How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced
        /// mass.
        /// </summary>
        public Fix128 FluidLinearDrag
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.fluid_linear_drag);
            }
            set
            {
                FillInDefaults();
                Native.fluid_linear_drag = value.ToNative();
            }
        }

        /// <summary>How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise.</summary>
        public Fix128 FluidAngularDrag
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.fluid_angular_drag);
            }
            set
            {
                FillInDefaults();
                Native.fluid_angular_drag = value.ToNative();
            }
        }

        /// <summary>The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1.</summary>
        public Vec3 Moment
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Vec3.FromNative(native.moment);
            }
            set
            {
                FillInDefaults();
                Native.moment = value.ToNative();
            }
        }

        /// <summary>The permanent magnetic moment of each body, in the body's frame, in A m^2.</summary>
        public Vec3 BodyMoment
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Vec3.FromNative(native.body_moment);
            }
            set
            {
                FillInDefaults();
                Native.body_moment = value.ToNative();
            }
        }

        /// <summary>
        /// The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004.
        /// </summary>
        public Fix128 Susceptibility
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.susceptibility);
            }
            set
            {
                FillInDefaults();
                Native.susceptibility = value.ToNative();
            }
        }

        /// <summary>Where it acts. Everywhere by default.</summary>
        public FieldRegion Region
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return (FieldRegion)native.region;
            }
            set
            {
                FillInDefaults();
                Native.region = (uint)value;
            }
        }

        /// <summary>Whether it acts at all. On by default.</summary>
        public bool Enabled
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return native.enabled != 0;
            }
            set
            {
                FillInDefaults();
                Native.enabled = Convert.ToByte(value);
            }
        }

        /// <summary>The radius of a region that is a ball or a cylinder, in m.</summary>
        public Fix128 RegionRadius
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.region_radius);
            }
            set
            {
                FillInDefaults();
                Native.region_radius = value.ToNative();
            }
        }

        /// <summary>Half the height of a region that is a cylinder, in m.</summary>
        public Fix128 RegionHalfHeight
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Fix128.FromNative(native.region_half_height);
            }
            set
            {
                FillInDefaults();
                Native.region_half_height = value.ToNative();
            }
        }

        /// <summary>Half the size of a region that is a box along each axis, in m.</summary>
        public Vec3 RegionHalfExtents
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return Vec3.FromNative(native.region_half_extents);
            }
            set
            {
                FillInDefaults();
                Native.region_half_extents = value.ToNative();
            }
        }

        /// <summary>
        /// A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on
        /// the lowest if it has none.
        /// </summary>
        public ulong Mask
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return native.mask;
            }
            set
            {
                FillInDefaults();
                Native.mask = value;
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentFieldDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(FieldDef left, FieldDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(FieldDef left, FieldDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is FieldDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(FieldDef other) =>
            FieldType == other.FieldType &&
            Position == other.Position &&
            Rotation == other.Rotation &&
            Mode == other.Mode &&
            Falloff == other.Falloff &&
            Vector == other.Vector &&
            Strength == other.Strength &&
            Radius == other.Radius &&
            CoreRadius == other.CoreRadius &&
            Pull == other.Pull &&
            Lift == other.Lift &&
            LinearDrag == other.LinearDrag &&
            QuadraticDrag == other.QuadraticDrag &&
            AngularDrag == other.AngularDrag &&
            Velocity == other.Velocity &&
            AirDensity == other.AirDensity &&
            DragCoefficient == other.DragCoefficient &&
            Gust == other.Gust &&
            GustFrequency == other.GustFrequency &&
            SurfaceHeight == other.SurfaceHeight &&
            FluidDensity == other.FluidDensity &&
            FluidLinearDrag == other.FluidLinearDrag &&
            FluidAngularDrag == other.FluidAngularDrag &&
            Moment == other.Moment &&
            BodyMoment == other.BodyMoment &&
            Susceptibility == other.Susceptibility &&
            Region == other.Region &&
            Enabled == other.Enabled &&
            RegionRadius == other.RegionRadius &&
            RegionHalfHeight == other.RegionHalfHeight &&
            RegionHalfExtents == other.RegionHalfExtents &&
            Mask == other.Mask &&
            UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, FieldType.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Mode.GetHashCode());
            hash = Hashing.Combine(hash, Falloff.GetHashCode());
            hash = Hashing.Combine(hash, Vector.GetHashCode());
            hash = Hashing.Combine(hash, Strength.GetHashCode());
            hash = Hashing.Combine(hash, Radius.GetHashCode());
            hash = Hashing.Combine(hash, CoreRadius.GetHashCode());
            hash = Hashing.Combine(hash, Pull.GetHashCode());
            hash = Hashing.Combine(hash, Lift.GetHashCode());
            hash = Hashing.Combine(hash, LinearDrag.GetHashCode());
            hash = Hashing.Combine(hash, QuadraticDrag.GetHashCode());
            hash = Hashing.Combine(hash, AngularDrag.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, AirDensity.GetHashCode());
            hash = Hashing.Combine(hash, DragCoefficient.GetHashCode());
            hash = Hashing.Combine(hash, Gust.GetHashCode());
            hash = Hashing.Combine(hash, GustFrequency.GetHashCode());
            hash = Hashing.Combine(hash, SurfaceHeight.GetHashCode());
            hash = Hashing.Combine(hash, FluidDensity.GetHashCode());
            hash = Hashing.Combine(hash, FluidLinearDrag.GetHashCode());
            hash = Hashing.Combine(hash, FluidAngularDrag.GetHashCode());
            hash = Hashing.Combine(hash, Moment.GetHashCode());
            hash = Hashing.Combine(hash, BodyMoment.GetHashCode());
            hash = Hashing.Combine(hash, Susceptibility.GetHashCode());
            hash = Hashing.Combine(hash, Region.GetHashCode());
            hash = Hashing.Combine(hash, Enabled.GetHashCode());
            hash = Hashing.Combine(hash, RegionRadius.GetHashCode());
            hash = Hashing.Combine(hash, RegionHalfHeight.GetHashCode());
            hash = Hashing.Combine(hash, RegionHalfExtents.GetHashCode());
            hash = Hashing.Combine(hash, Mask.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(FieldType), FieldType),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Mode), Mode),
            (nameof(Falloff), Falloff),
            (nameof(Vector), Vector),
            (nameof(Strength), Strength),
            (nameof(Radius), Radius),
            (nameof(CoreRadius), CoreRadius),
            (nameof(Pull), Pull),
            (nameof(Lift), Lift),
            (nameof(LinearDrag), LinearDrag),
            (nameof(QuadraticDrag), QuadraticDrag),
            (nameof(AngularDrag), AngularDrag),
            (nameof(Velocity), Velocity),
            (nameof(AirDensity), AirDensity),
            (nameof(DragCoefficient), DragCoefficient),
            (nameof(Gust), Gust),
            (nameof(GustFrequency), GustFrequency),
            (nameof(SurfaceHeight), SurfaceHeight),
            (nameof(FluidDensity), FluidDensity),
            (nameof(FluidLinearDrag), FluidLinearDrag),
            (nameof(FluidAngularDrag), FluidAngularDrag),
            (nameof(Moment), Moment),
            (nameof(BodyMoment), BodyMoment),
            (nameof(Susceptibility), Susceptibility),
            (nameof(Region), Region),
            (nameof(Enabled), Enabled),
            (nameof(RegionRadius), RegionRadius),
            (nameof(RegionHalfHeight), RegionHalfHeight),
            (nameof(RegionHalfExtents), RegionHalfExtents),
            (nameof(Mask), Mask),
            (nameof(UserData), UserData));

        internal static PooledSpan<FieldDef> WithDefaults(ReadOnlySpan<FieldDef> values)
        {
            var copies = new PooledSpan<FieldDef>(values.Length);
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

        private readonly DetentFieldDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentFieldDef Defaults()
        {
            Abi.Check();
            DetentFieldDef result = default;
            Errors.Check(Imports.detent_field_def_default(&result, (nuint)sizeof(DetentFieldDef)));
            return result;
        }
    }
}

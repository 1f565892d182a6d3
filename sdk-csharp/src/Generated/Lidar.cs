// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.</summary>
    /// <remarks>
    /// <para>
    /// Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway
    /// between.
    /// </para>
    /// <para><c>new Lidar()</c> and <c>default</c> have the library's defaults.</para>
    /// </remarks>
    public unsafe partial struct Lidar : IEquatable<Lidar>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentLidar Native;

        /// <summary>Where it is in its body's frame, in m.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How it is turned in its body's frame.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>How many beams a row has. 1 by default.</summary>
        public uint Columns
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return native.columns;
            }
            set
            {
                FillInDefaults();
                Native.columns = value;
            }
        }

        /// <summary>How many rows it has. 1 by default.</summary>
        public uint Rows
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return native.rows;
            }
            set
            {
                FillInDefaults();
                Native.rows = value;
            }
        }

        /// <summary>The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y.</summary>
        public Fix128 MinAzimuth
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Fix128.FromNative(native.min_azimuth);
            }
            set
            {
                FillInDefaults();
                Native.min_azimuth = value.ToNative();
            }
        }

        /// <summary>The last column's angle, in rad.</summary>
        public Fix128 MaxAzimuth
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Fix128.FromNative(native.max_azimuth);
            }
            set
            {
                FillInDefaults();
                Native.max_azimuth = value.ToNative();
            }
        }

        /// <summary>The first row's angle, in rad. Positive is up.</summary>
        public Fix128 MinElevation
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Fix128.FromNative(native.min_elevation);
            }
            set
            {
                FillInDefaults();
                Native.min_elevation = value.ToNative();
            }
        }

        /// <summary>The last row's angle, in rad.</summary>
        public Fix128 MaxElevation
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Fix128.FromNative(native.max_elevation);
            }
            set
            {
                FillInDefaults();
                Native.max_elevation = value.ToNative();
            }
        }

        /// <summary>How far it sees, in m. 100 by default.</summary>
        public Fix128 Range
        {
            readonly get
            {
                DetentLidar native = ToNative();
                return Fix128.FromNative(native.range);
            }
            set
            {
                FillInDefaults();
                Native.range = value.ToNative();
            }
        }

        /// <summary>One level row that spans an angle in radians, half of it to each side.</summary>
        public static Lidar Fan(uint columns, Fix128 angle)
        {
            Lidar result = default;
            Errors.Check(Imports.detent_lidar_fan(
                columns, angle.ToNative(), (DetentLidar*)&result, (nuint)sizeof(Lidar)));
            return result;
        }

        /// <summary>One level row all the way round, whose first beam points ahead.</summary>
        public static Lidar Ring(uint columns)
        {
            Lidar result = default;
            Errors.Check(Imports.detent_lidar_ring(columns, (DetentLidar*)&result, (nuint)sizeof(Lidar)));
            return result;
        }

        /// <summary>
        /// How many beams a lidar has, which is the length of a scan. It is 0 if they are more than <c>MaxRays</c>.
        /// </summary>
        public readonly uint Count
        {
            get
            {
                Lidar self = this;
                self.FillInDefaults();
                uint result = default;
                Errors.Check(Imports.detent_lidar_get_count((DetentLidar*)&self, &result));
                return result;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Lidar left, Lidar right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Lidar left, Lidar right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Lidar other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Lidar other) =>
            Position == other.Position &&
            Rotation == other.Rotation &&
            Columns == other.Columns &&
            Rows == other.Rows &&
            MinAzimuth == other.MinAzimuth &&
            MaxAzimuth == other.MaxAzimuth &&
            MinElevation == other.MinElevation &&
            MaxElevation == other.MaxElevation &&
            Range == other.Range;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Columns.GetHashCode());
            hash = Hashing.Combine(hash, Rows.GetHashCode());
            hash = Hashing.Combine(hash, MinAzimuth.GetHashCode());
            hash = Hashing.Combine(hash, MaxAzimuth.GetHashCode());
            hash = Hashing.Combine(hash, MinElevation.GetHashCode());
            hash = Hashing.Combine(hash, MaxElevation.GetHashCode());
            hash = Hashing.Combine(hash, Range.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Columns), Columns),
            (nameof(Rows), Rows),
            (nameof(MinAzimuth), MinAzimuth),
            (nameof(MaxAzimuth), MaxAzimuth),
            (nameof(MinElevation), MinElevation),
            (nameof(MaxElevation), MaxElevation),
            (nameof(Range), Range));

        internal static PooledSpan<Lidar> WithDefaults(ReadOnlySpan<Lidar> values)
        {
            var copies = new PooledSpan<Lidar>(values.Length);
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

        private readonly DetentLidar ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentLidar Defaults()
        {
            Abi.Check();
            DetentLidar result = default;
            Errors.Check(Imports.detent_lidar_default(&result, (nuint)sizeof(DetentLidar)));
            return result;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Which colliders a query sees. The default sees all but sensors.</summary>
    /// <remarks>
    /// <para>
    /// Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty,
    /// and a stale handle does no harm.
    /// </para>
    /// <para><c>new QueryFilter()</c> and <c>default</c> have the library's defaults.</para>
    /// </remarks>
    public unsafe partial struct QueryFilter : IEquatable<QueryFilter>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentQueryFilter Native;

        /// <summary>Whether it sees static bodies. On by default.</summary>
        public bool StaticBodies
        {
            readonly get
            {
                DetentQueryFilter native = ToNative();
                return native.static_bodies != 0;
            }
            set
            {
                FillInDefaults();
                Native.static_bodies = Convert.ToByte(value);
            }
        }

        /// <summary>Whether it sees kinematic bodies. On by default.</summary>
        public bool KinematicBodies
        {
            readonly get
            {
                DetentQueryFilter native = ToNative();
                return native.kinematic_bodies != 0;
            }
            set
            {
                FillInDefaults();
                Native.kinematic_bodies = Convert.ToByte(value);
            }
        }

        /// <summary>Whether it sees dynamic bodies, asleep or awake. On by default.</summary>
        public bool DynamicBodies
        {
            readonly get
            {
                DetentQueryFilter native = ToNative();
                return native.dynamic_bodies != 0;
            }
            set
            {
                FillInDefaults();
                Native.dynamic_bodies = Convert.ToByte(value);
            }
        }

        /// <summary>Whether it sees sensors. Off by default.</summary>
        public bool Sensors
        {
            readonly get
            {
                DetentQueryFilter native = ToNative();
                return native.sensors != 0;
            }
            set
            {
                FillInDefaults();
                Native.sensors = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part.
        /// </summary>
        public ulong Mask
        {
            readonly get
            {
                DetentQueryFilter native = ToNative();
                return native.mask;
            }
            set
            {
                FillInDefaults();
                Native.mask = value;
            }
        }

        /// <summary>Whether rays and casts also hit triangles from behind. Off by default.</summary>
        public bool BackFaces
        {
            readonly get
            {
                DetentQueryFilter native = ToNative();
                return native.back_faces != 0;
            }
            set
            {
                FillInDefaults();
                Native.back_faces = Convert.ToByte(value);
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(QueryFilter left, QueryFilter right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(QueryFilter left, QueryFilter right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is QueryFilter other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(QueryFilter other) =>
            StaticBodies == other.StaticBodies &&
            KinematicBodies == other.KinematicBodies &&
            DynamicBodies == other.DynamicBodies &&
            Sensors == other.Sensors &&
            Mask == other.Mask &&
            BackFaces == other.BackFaces;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, StaticBodies.GetHashCode());
            hash = Hashing.Combine(hash, KinematicBodies.GetHashCode());
            hash = Hashing.Combine(hash, DynamicBodies.GetHashCode());
            hash = Hashing.Combine(hash, Sensors.GetHashCode());
            hash = Hashing.Combine(hash, Mask.GetHashCode());
            hash = Hashing.Combine(hash, BackFaces.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(StaticBodies), StaticBodies),
            (nameof(KinematicBodies), KinematicBodies),
            (nameof(DynamicBodies), DynamicBodies),
            (nameof(Sensors), Sensors),
            (nameof(Mask), Mask),
            (nameof(BackFaces), BackFaces));

        internal static PooledSpan<QueryFilter> WithDefaults(ReadOnlySpan<QueryFilter> values)
        {
            var copies = new PooledSpan<QueryFilter>(values.Length);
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

        private readonly DetentQueryFilter ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentQueryFilter Defaults()
        {
            Abi.Check();
            DetentQueryFilter result = default;
            Errors.Check(Imports.detent_query_filter_default(&result, (nuint)sizeof(DetentQueryFilter)));
            return result;
        }
    }
}

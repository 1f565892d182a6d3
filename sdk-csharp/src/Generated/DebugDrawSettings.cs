// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a debug drawing shows.</summary>
    /// <remarks><c>new DebugDrawSettings()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct DebugDrawSettings : IEquatable<DebugDrawSettings>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentDebugDrawSettings Native;

        /// <summary>By default all but friction cones, bounds, centres of mass, islands and load.</summary>
        public DebugLayers Layers
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return (DebugLayers)native.layers;
            }
            set
            {
                FillInDefaults();
                Native.layers = (uint)value;
            }
        }

        /// <summary>The length of a force's arrow, in m for each N. 0.001 by default.</summary>
        public Fix128 ForceScale
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return Fix128.FromNative(native.force_scale);
            }
            set
            {
                FillInDefaults();
                Native.force_scale = value.ToNative();
            }
        }

        /// <summary>
        /// The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default.
        /// </summary>
        public Fix128 MarkerSize
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return Fix128.FromNative(native.marker_size);
            }
            set
            {
                FillInDefaults();
                Native.marker_size = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid
        /// covers it.
        /// </summary>
        public Bounds? Bounds
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return native.has_bounds == 0 ? null : Detent.Bounds.FromNative(native.bounds);
            }
            set
            {
                FillInDefaults();
                Native.bounds = value.GetValueOrDefault().ToNative();
                Native.has_bounds = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// The only body to draw, with its contacts, its joints and its island. The default handle asks for all.
        /// </summary>
        public BodyHandle Body
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return BodyHandle.FromNative(native.body);
            }
            set
            {
                FillInDefaults();
                Native.body = value.ToNative();
            }
        }

        /// <summary>
        /// Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default.
        /// </summary>
        public uint MaxLines
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return native.max_lines;
            }
            set
            {
                FillInDefaults();
                Native.max_lines = value;
            }
        }

        /// <summary>
        /// The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load
        /// stay within.
        /// </summary>
        public Fix128 MaxLoad
        {
            readonly get
            {
                DetentDebugDrawSettings native = ToNative();
                return Fix128.FromNative(native.max_load);
            }
            set
            {
                FillInDefaults();
                Native.max_load = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(DebugDrawSettings left, DebugDrawSettings right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(DebugDrawSettings left, DebugDrawSettings right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is DebugDrawSettings other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(DebugDrawSettings other) =>
            Layers == other.Layers &&
            ForceScale == other.ForceScale &&
            MarkerSize == other.MarkerSize &&
            Bounds == other.Bounds &&
            Body == other.Body &&
            MaxLines == other.MaxLines &&
            MaxLoad == other.MaxLoad;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Layers.GetHashCode());
            hash = Hashing.Combine(hash, ForceScale.GetHashCode());
            hash = Hashing.Combine(hash, MarkerSize.GetHashCode());
            hash = Hashing.Combine(hash, Bounds.GetHashCode());
            hash = Hashing.Combine(hash, Body.GetHashCode());
            hash = Hashing.Combine(hash, MaxLines.GetHashCode());
            hash = Hashing.Combine(hash, MaxLoad.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Layers), Layers),
            (nameof(ForceScale), ForceScale),
            (nameof(MarkerSize), MarkerSize),
            (nameof(Bounds), Bounds),
            (nameof(Body), Body),
            (nameof(MaxLines), MaxLines),
            (nameof(MaxLoad), MaxLoad));

        internal static PooledSpan<DebugDrawSettings> WithDefaults(ReadOnlySpan<DebugDrawSettings> values)
        {
            var copies = new PooledSpan<DebugDrawSettings>(values.Length);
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

        private readonly DetentDebugDrawSettings ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentDebugDrawSettings Defaults()
        {
            Abi.Check();
            DetentDebugDrawSettings result = default;
            Errors.Check(Imports.detent_debug_draw_settings_default(&result, (nuint)sizeof(DetentDebugDrawSettings)));
            return result;
        }
    }
}

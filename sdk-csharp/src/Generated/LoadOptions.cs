// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>How to read a glTF file. Scene files and snapshots ignore it.</summary>
    /// <remarks><c>new LoadOptions()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct LoadOptions : IEquatable<LoadOptions>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentLoadOptions Native;

        /// <summary>The axes of the world. By default they are the file's.</summary>
        public GltfAxes Axes
        {
            readonly get
            {
                DetentLoadOptions native = ToNative();
                return (GltfAxes)native.axes;
            }
            set
            {
                FillInDefaults();
                Native.axes = (uint)value;
            }
        }

        /// <summary>
        /// Whether a file without physics loads as a level, with a static body for each node that has a mesh. By
        /// default such a file is an error.
        /// </summary>
        public bool StaticLevel
        {
            readonly get
            {
                DetentLoadOptions native = ToNative();
                return native.static_level != 0;
            }
            set
            {
                FillInDefaults();
                Native.static_level = Convert.ToByte(value);
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(LoadOptions left, LoadOptions right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(LoadOptions left, LoadOptions right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is LoadOptions other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(LoadOptions other) => Axes == other.Axes && StaticLevel == other.StaticLevel;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Axes.GetHashCode());
            hash = Hashing.Combine(hash, StaticLevel.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Axes), Axes), (nameof(StaticLevel), StaticLevel));

        internal static PooledSpan<LoadOptions> WithDefaults(ReadOnlySpan<LoadOptions> values)
        {
            var copies = new PooledSpan<LoadOptions>(values.Length);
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

        private readonly DetentLoadOptions ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentLoadOptions Defaults()
        {
            Abi.Check();
            DetentLoadOptions result = default;
            Errors.Check(Imports.detent_load_options_default(&result, (nuint)sizeof(DetentLoadOptions)));
            return result;
        }
    }
}

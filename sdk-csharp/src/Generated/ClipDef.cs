// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Describes all of a clip but its keyframes. Its numbers are kept to 2^-32.</summary>
    /// <remarks><c>new ClipDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct ClipDef : IEquatable<ClipDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentClipDef Native;

        /// <summary>
        /// Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its
        /// ends.
        /// </summary>
        public bool Looping
        {
            readonly get
            {
                DetentClipDef native = ToNative();
                return native.looping != 0;
            }
            set
            {
                FillInDefaults();
                Native.looping = Convert.ToByte(value);
            }
        }

        /// <summary>In s. 1 by default.</summary>
        public Fix128 Duration
        {
            readonly get
            {
                DetentClipDef native = ToNative();
                return Fix128.FromNative(native.duration);
            }
            set
            {
                FillInDefaults();
                Native.duration = value.ToNative();
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentClipDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ClipDef left, ClipDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ClipDef left, ClipDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ClipDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ClipDef other) =>
            Looping == other.Looping && Duration == other.Duration && UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Looping.GetHashCode());
            hash = Hashing.Combine(hash, Duration.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Looping), Looping), (nameof(Duration), Duration), (nameof(UserData), UserData));

        internal static PooledSpan<ClipDef> WithDefaults(ReadOnlySpan<ClipDef> values)
        {
            var copies = new PooledSpan<ClipDef>(values.Length);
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

        private readonly DetentClipDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentClipDef Defaults()
        {
            Abi.Check();
            DetentClipDef result = default;
            Errors.Check(Imports.detent_clip_def_default(&result, (nuint)sizeof(DetentClipDef)));
            return result;
        }
    }
}

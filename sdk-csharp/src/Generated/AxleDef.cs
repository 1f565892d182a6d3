// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Two wheels that share an anti-roll bar and a differential.</summary>
    /// <remarks><c>new AxleDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct AxleDef : IEquatable<AxleDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentAxleDef Native;

        /// <summary>The index of one of them. 0 by default.</summary>
        public uint WheelA
        {
            readonly get
            {
                DetentAxleDef native = ToNative();
                return native.wheel_a;
            }
            set
            {
                FillInDefaults();
                Native.wheel_a = value;
            }
        }

        /// <summary>That of the other. 1 by default. To drive a single wheel, name it twice.</summary>
        public uint WheelB
        {
            readonly get
            {
                DetentAxleDef native = ToNative();
                return native.wheel_b;
            }
            set
            {
                FillInDefaults();
                Native.wheel_b = value;
            }
        }

        /// <summary>
        /// The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default.
        /// </summary>
        public Fix128 AntiRoll
        {
            readonly get
            {
                DetentAxleDef native = ToNative();
                return Fix128.FromNative(native.anti_roll);
            }
            set
            {
                FillInDefaults();
                Native.anti_roll = value.ToNative();
            }
        }

        /// <summary>
        /// Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1.
        /// </summary>
        public Fix128 Drive
        {
            readonly get
            {
                DetentAxleDef native = ToNative();
                return Fix128.FromNative(native.drive);
            }
            set
            {
                FillInDefaults();
                Native.drive = value.ToNative();
            }
        }

        /// <summary>
        /// The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1.
        /// </summary>
        public Fix128 LimitedSlip
        {
            readonly get
            {
                DetentAxleDef native = ToNative();
                return Fix128.FromNative(native.limited_slip);
            }
            set
            {
                FillInDefaults();
                Native.limited_slip = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(AxleDef left, AxleDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(AxleDef left, AxleDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is AxleDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(AxleDef other) =>
            WheelA == other.WheelA &&
            WheelB == other.WheelB &&
            AntiRoll == other.AntiRoll &&
            Drive == other.Drive &&
            LimitedSlip == other.LimitedSlip;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, WheelA.GetHashCode());
            hash = Hashing.Combine(hash, WheelB.GetHashCode());
            hash = Hashing.Combine(hash, AntiRoll.GetHashCode());
            hash = Hashing.Combine(hash, Drive.GetHashCode());
            hash = Hashing.Combine(hash, LimitedSlip.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(WheelA), WheelA),
            (nameof(WheelB), WheelB),
            (nameof(AntiRoll), AntiRoll),
            (nameof(Drive), Drive),
            (nameof(LimitedSlip), LimitedSlip));

        internal static PooledSpan<AxleDef> WithDefaults(ReadOnlySpan<AxleDef> values)
        {
            var copies = new PooledSpan<AxleDef>(values.Length);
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

        private readonly DetentAxleDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentAxleDef Defaults()
        {
            Abi.Check();
            DetentAxleDef result = default;
            Errors.Check(Imports.detent_axle_def_default(&result, (nuint)sizeof(DetentAxleDef)));
            return result;
        }
    }
}

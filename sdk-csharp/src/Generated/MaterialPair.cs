// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a contact between two particular materials has, in place of their combined values.</summary>
    /// <remarks><c>new MaterialPair()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct MaterialPair : IEquatable<MaterialPair>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentMaterialPair Native;

        /// <summary>The coefficient of friction while they slide, in every direction. 0.6 by default.</summary>
        public Fix128 Friction
        {
            readonly get
            {
                DetentMaterialPair native = ToNative();
                return Fix128.FromNative(native.friction);
            }
            set
            {
                FillInDefaults();
                Native.friction = value.ToNative();
            }
        }

        /// <summary>If it is set: the coefficient of friction while they stick, if that is larger.</summary>
        public Fix128? StaticFriction
        {
            readonly get
            {
                DetentMaterialPair native = ToNative();
                return native.has_static_friction == 0 ? null : Fix128.FromNative(native.static_friction);
            }
            set
            {
                FillInDefaults();
                Native.static_friction = value.GetValueOrDefault().ToNative();
                Native.has_static_friction = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>From 0, the default, to 1.</summary>
        public Fix128 Restitution
        {
            readonly get
            {
                DetentMaterialPair native = ToNative();
                return Fix128.FromNative(native.restitution);
            }
            set
            {
                FillInDefaults();
                Native.restitution = value.ToNative();
            }
        }

        /// <summary>As that of a <c>Material</c>.</summary>
        public Fix128 RollingResistance
        {
            readonly get
            {
                DetentMaterialPair native = ToNative();
                return Fix128.FromNative(native.rolling_resistance);
            }
            set
            {
                FillInDefaults();
                Native.rolling_resistance = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(MaterialPair left, MaterialPair right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(MaterialPair left, MaterialPair right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is MaterialPair other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(MaterialPair other) =>
            Friction == other.Friction &&
            StaticFriction == other.StaticFriction &&
            Restitution == other.Restitution &&
            RollingResistance == other.RollingResistance;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Friction.GetHashCode());
            hash = Hashing.Combine(hash, StaticFriction.GetHashCode());
            hash = Hashing.Combine(hash, Restitution.GetHashCode());
            hash = Hashing.Combine(hash, RollingResistance.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Friction), Friction),
            (nameof(StaticFriction), StaticFriction),
            (nameof(Restitution), Restitution),
            (nameof(RollingResistance), RollingResistance));

        internal static PooledSpan<MaterialPair> WithDefaults(ReadOnlySpan<MaterialPair> values)
        {
            var copies = new PooledSpan<MaterialPair>(values.Length);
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

        private readonly DetentMaterialPair ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentMaterialPair Defaults()
        {
            Abi.Check();
            DetentMaterialPair result = default;
            Errors.Check(Imports.detent_material_pair_default(&result, (nuint)sizeof(DetentMaterialPair)));
            return result;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>How a surface rubs and bounces.</summary>
    /// <remarks><c>new Material()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct Material : IEquatable<Material>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentMaterial Native;

        /// <summary>The rule for every kind of friction.</summary>
        public CombineRule FrictionCombine
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return (CombineRule)native.friction_combine;
            }
            set
            {
                FillInDefaults();
                Native.friction_combine = (uint)value;
            }
        }

        /// <summary>Its coefficient of friction while it slides. 0.6 by default.</summary>
        public Fix128 Friction
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return Fix128.FromNative(native.friction);
            }
            set
            {
                FillInDefaults();
                Native.friction = value.ToNative();
            }
        }

        /// <summary>If it is set: its coefficient of friction while it sticks, if that is larger.</summary>
        public Fix128? StaticFriction
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return native.has_static_friction == 0 ? null : Fix128.FromNative(native.static_friction);
            }
            set
            {
                FillInDefaults();
                Native.static_friction = value.GetValueOrDefault().ToNative();
                Native.has_static_friction = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>The share of an impact's speed that comes back, from 0 (the default) to 1.</summary>
        public Fix128 Restitution
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return Fix128.FromNative(native.restitution);
            }
            set
            {
                FillInDefaults();
                Native.restitution = value.ToNative();
            }
        }

        /// <summary>
        /// The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger.
        /// </summary>
        public Fix128 RollingResistance
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return Fix128.FromNative(native.rolling_resistance);
            }
            set
            {
                FillInDefaults();
                Native.rolling_resistance = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: a direction in the collider's frame, of any length, along which it has
        /// <c>DirectionalFriction</c>.
        /// </summary>
        public Vec3? FrictionDirection
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return native.has_friction_direction == 0 ? null : Vec3.FromNative(native.friction_direction);
            }
            set
            {
                FillInDefaults();
                Native.friction_direction = value.GetValueOrDefault().ToNative();
                Native.has_friction_direction = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>What takes the place of <c>Friction</c> along <c>FrictionDirection</c>.</summary>
        public Fix128 DirectionalFriction
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return Fix128.FromNative(native.directional_friction);
            }
            set
            {
                FillInDefaults();
                Native.directional_friction = value.ToNative();
            }
        }

        /// <summary>How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame.</summary>
        public Vec3 SurfaceVelocity
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return Vec3.FromNative(native.surface_velocity);
            }
            set
            {
                FillInDefaults();
                Native.surface_velocity = value.ToNative();
            }
        }

        /// <summary>The rule for restitution.</summary>
        public CombineRule RestitutionCombine
        {
            readonly get
            {
                DetentMaterial native = ToNative();
                return (CombineRule)native.restitution_combine;
            }
            set
            {
                FillInDefaults();
                Native.restitution_combine = (uint)value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Material left, Material right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Material left, Material right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Material other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Material other) =>
            FrictionCombine == other.FrictionCombine &&
            Friction == other.Friction &&
            StaticFriction == other.StaticFriction &&
            Restitution == other.Restitution &&
            RollingResistance == other.RollingResistance &&
            FrictionDirection == other.FrictionDirection &&
            DirectionalFriction == other.DirectionalFriction &&
            SurfaceVelocity == other.SurfaceVelocity &&
            RestitutionCombine == other.RestitutionCombine;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, FrictionCombine.GetHashCode());
            hash = Hashing.Combine(hash, Friction.GetHashCode());
            hash = Hashing.Combine(hash, StaticFriction.GetHashCode());
            hash = Hashing.Combine(hash, Restitution.GetHashCode());
            hash = Hashing.Combine(hash, RollingResistance.GetHashCode());
            hash = Hashing.Combine(hash, FrictionDirection.GetHashCode());
            hash = Hashing.Combine(hash, DirectionalFriction.GetHashCode());
            hash = Hashing.Combine(hash, SurfaceVelocity.GetHashCode());
            hash = Hashing.Combine(hash, RestitutionCombine.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(FrictionCombine), FrictionCombine),
            (nameof(Friction), Friction),
            (nameof(StaticFriction), StaticFriction),
            (nameof(Restitution), Restitution),
            (nameof(RollingResistance), RollingResistance),
            (nameof(FrictionDirection), FrictionDirection),
            (nameof(DirectionalFriction), DirectionalFriction),
            (nameof(SurfaceVelocity), SurfaceVelocity),
            (nameof(RestitutionCombine), RestitutionCombine));

        internal static PooledSpan<Material> WithDefaults(ReadOnlySpan<Material> values)
        {
            var copies = new PooledSpan<Material>(values.Length);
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

        private readonly DetentMaterial ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentMaterial Defaults()
        {
            Abi.Check();
            DetentMaterial result = default;
            Errors.Check(Imports.detent_material_default(&result, (nuint)sizeof(DetentMaterial)));
            return result;
        }
    }
}

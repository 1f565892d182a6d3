// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Describes all of a collider but its shape.</summary>
    /// <remarks><c>new ColliderDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct ColliderDef : IEquatable<ColliderDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentColliderDef Native;

        /// <summary>Where it is in its body's frame, in m.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How it is turned in its body's frame. It is normalised, and kept to 2^-32.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>In kg/m^3. 1000 by default; 0 adds no mass.</summary>
        public Fix128 Density
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return Fix128.FromNative(native.density);
            }
            set
            {
                FillInDefaults();
                Native.density = value.ToNative();
            }
        }

        /// <summary>
        /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
        /// </summary>
        public Fix128 Friction
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return Fix128.FromNative(native.friction);
            }
            set
            {
                FillInDefaults();
                Native.friction = value.ToNative();
            }
        }

        /// <summary>
        /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
        /// </summary>
        public Fix128 Restitution
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return Fix128.FromNative(native.restitution);
            }
            set
            {
                FillInDefaults();
                Native.restitution = value.ToNative();
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>A bit for each layer that it is on. Only the lowest is set by default.</summary>
        public ulong Layers
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.layers;
            }
            set
            {
                FillInDefaults();
                Native.layers = value;
            }
        }

        /// <summary>
        /// A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's
        /// mask.
        /// </summary>
        public ulong Mask
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.mask;
            }
            set
            {
                FillInDefaults();
                Native.mask = value;
            }
        }

        /// <summary>
        /// Two colliders of one positive group always meet, and two of one negative group never do. 0 by default.
        /// </summary>
        public int Group
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.group;
            }
            set
            {
                FillInDefaults();
                Native.group = value;
            }
        }

        /// <summary>
        /// The number of its material, or 0, the default, for none. While <c>World.SetMaterial</c> has defined that
        /// material, it takes the place of <c>Friction</c> and <c>Restitution</c>.
        /// </summary>
        public uint Material
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.material;
            }
            set
            {
                FillInDefaults();
                Native.material = value;
            }
        }

        /// <summary>
        /// Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it.
        /// </summary>
        public bool Sensor
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.sensor != 0;
            }
            set
            {
                FillInDefaults();
                Native.sensor = Convert.ToByte(value);
            }
        }

        /// <summary>Whether it holds only what comes from the side of its Y axis, and lets all else through.</summary>
        public bool OneWay
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.one_way != 0;
            }
            set
            {
                FillInDefaults();
                Native.one_way = Convert.ToByte(value);
            }
        }

        /// <summary>Whether its contacts are reported in every step, and not only when they begin and end.</summary>
        public bool PersistEvents
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.persist_events != 0;
            }
            set
            {
                FillInDefaults();
                Native.persist_events = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on.
        /// </summary>
        public bool IgnoresStatic
        {
            readonly get
            {
                DetentColliderDef native = ToNative();
                return native.ignores_static != 0;
            }
            set
            {
                FillInDefaults();
                Native.ignores_static = Convert.ToByte(value);
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ColliderDef left, ColliderDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ColliderDef left, ColliderDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ColliderDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ColliderDef other) =>
            Position == other.Position &&
            Rotation == other.Rotation &&
            Density == other.Density &&
            Friction == other.Friction &&
            Restitution == other.Restitution &&
            UserData == other.UserData &&
            Layers == other.Layers &&
            Mask == other.Mask &&
            Group == other.Group &&
            Material == other.Material &&
            Sensor == other.Sensor &&
            OneWay == other.OneWay &&
            PersistEvents == other.PersistEvents &&
            IgnoresStatic == other.IgnoresStatic;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Density.GetHashCode());
            hash = Hashing.Combine(hash, Friction.GetHashCode());
            hash = Hashing.Combine(hash, Restitution.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            hash = Hashing.Combine(hash, Layers.GetHashCode());
            hash = Hashing.Combine(hash, Mask.GetHashCode());
            hash = Hashing.Combine(hash, Group.GetHashCode());
            hash = Hashing.Combine(hash, Material.GetHashCode());
            hash = Hashing.Combine(hash, Sensor.GetHashCode());
            hash = Hashing.Combine(hash, OneWay.GetHashCode());
            hash = Hashing.Combine(hash, PersistEvents.GetHashCode());
            hash = Hashing.Combine(hash, IgnoresStatic.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Density), Density),
            (nameof(Friction), Friction),
            (nameof(Restitution), Restitution),
            (nameof(UserData), UserData),
            (nameof(Layers), Layers),
            (nameof(Mask), Mask),
            (nameof(Group), Group),
            (nameof(Material), Material),
            (nameof(Sensor), Sensor),
            (nameof(OneWay), OneWay),
            (nameof(PersistEvents), PersistEvents),
            (nameof(IgnoresStatic), IgnoresStatic));

        internal static PooledSpan<ColliderDef> WithDefaults(ReadOnlySpan<ColliderDef> values)
        {
            var copies = new PooledSpan<ColliderDef>(values.Length);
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

        private readonly DetentColliderDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentColliderDef Defaults()
        {
            Abi.Check();
            DetentColliderDef result = default;
            Errors.Check(Imports.detent_collider_def_default(&result, (nuint)sizeof(DetentColliderDef)));
            return result;
        }
    }
}

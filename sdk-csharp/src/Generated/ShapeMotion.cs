// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Where a shape that is in no world is, and how it steadily moves.</summary>
    /// <remarks><c>new ShapeMotion()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct ShapeMotion : IEquatable<ShapeMotion>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentShapeMotion Native;

        /// <summary>Where its origin is now, in m.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentShapeMotion native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How it is turned now.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentShapeMotion native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>That of its origin, in m/s.</summary>
        public Vec3 Velocity
        {
            readonly get
            {
                DetentShapeMotion native = ToNative();
                return Vec3.FromNative(native.velocity);
            }
            set
            {
                FillInDefaults();
                Native.velocity = value.ToNative();
            }
        }

        /// <summary>About its origin and the world's axes, in rad/s.</summary>
        public Vec3 AngularVelocity
        {
            readonly get
            {
                DetentShapeMotion native = ToNative();
                return Vec3.FromNative(native.angular_velocity);
            }
            set
            {
                FillInDefaults();
                Native.angular_velocity = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(ShapeMotion left, ShapeMotion right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(ShapeMotion left, ShapeMotion right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is ShapeMotion other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(ShapeMotion other) =>
            Position == other.Position &&
            Rotation == other.Rotation &&
            Velocity == other.Velocity &&
            AngularVelocity == other.AngularVelocity;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Velocity.GetHashCode());
            hash = Hashing.Combine(hash, AngularVelocity.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Velocity), Velocity),
            (nameof(AngularVelocity), AngularVelocity));

        internal static PooledSpan<ShapeMotion> WithDefaults(ReadOnlySpan<ShapeMotion> values)
        {
            var copies = new PooledSpan<ShapeMotion>(values.Length);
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

        private readonly DetentShapeMotion ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentShapeMotion Defaults()
        {
            Abi.Check();
            DetentShapeMotion result = default;
            Errors.Check(Imports.detent_shape_motion_default(&result, (nuint)sizeof(DetentShapeMotion)));
            return result;
        }
    }
}

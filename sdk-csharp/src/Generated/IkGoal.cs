// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set.</summary>
    /// <remarks><c>new IkGoal()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct IkGoal : IEquatable<IkGoal>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentIkGoal Native;

        /// <summary>The first bone that turns. It cannot be the root.</summary>
        public uint FirstBone
        {
            readonly get
            {
                DetentIkGoal native = ToNative();
                return native.first_bone;
            }
            set
            {
                FillInDefaults();
                Native.first_bone = value;
            }
        }

        /// <summary>The last, which is that bone or a descendant of it.</summary>
        public uint LastBone
        {
            readonly get
            {
                DetentIkGoal native = ToNative();
                return native.last_bone;
            }
            set
            {
                FillInDefaults();
                Native.last_bone = value;
            }
        }

        /// <summary>The point, in the last bone's frame, in m.</summary>
        public Vec3 Point
        {
            readonly get
            {
                DetentIkGoal native = ToNative();
                return Vec3.FromNative(native.point);
            }
            set
            {
                FillInDefaults();
                Native.point = value.ToNative();
            }
        }

        /// <summary>Where it should be in the world, in m.</summary>
        public Vec3 Target
        {
            readonly get
            {
                DetentIkGoal native = ToNative();
                return Vec3.FromNative(native.target);
            }
            set
            {
                FillInDefaults();
                Native.target = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: how the last bone should be turned in the world, such as a foot on a slope. The others then do
        /// the reaching.
        /// </summary>
        public Quat? Rotation
        {
            readonly get
            {
                DetentIkGoal native = ToNative();
                return native.has_rotation == 0 ? null : Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.GetValueOrDefault().ToNative();
                Native.has_rotation = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>How far it takes the chain from the pose that it had, from 0 to 1, the default.</summary>
        public Fix128 Weight
        {
            readonly get
            {
                DetentIkGoal native = ToNative();
                return Fix128.FromNative(native.weight);
            }
            set
            {
                FillInDefaults();
                Native.weight = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(IkGoal left, IkGoal right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(IkGoal left, IkGoal right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is IkGoal other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(IkGoal other) =>
            FirstBone == other.FirstBone &&
            LastBone == other.LastBone &&
            Point == other.Point &&
            Target == other.Target &&
            Rotation == other.Rotation &&
            Weight == other.Weight;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, FirstBone.GetHashCode());
            hash = Hashing.Combine(hash, LastBone.GetHashCode());
            hash = Hashing.Combine(hash, Point.GetHashCode());
            hash = Hashing.Combine(hash, Target.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Weight.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(FirstBone), FirstBone),
            (nameof(LastBone), LastBone),
            (nameof(Point), Point),
            (nameof(Target), Target),
            (nameof(Rotation), Rotation),
            (nameof(Weight), Weight));

        internal static PooledSpan<IkGoal> WithDefaults(ReadOnlySpan<IkGoal> values)
        {
            var copies = new PooledSpan<IkGoal>(values.Length);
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

        private readonly DetentIkGoal ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentIkGoal Defaults()
        {
            Abi.Check();
            DetentIkGoal result = default;
            Errors.Check(Imports.detent_ik_goal_default(&result, (nuint)sizeof(DetentIkGoal)));
            return result;
        }
    }
}

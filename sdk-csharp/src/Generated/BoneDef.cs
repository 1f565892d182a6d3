// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Describes all of a bone but its collider. A bone is a body whose origin is the joint with its parent.
    /// </summary>
    /// <remarks><c>new BoneDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct BoneDef : IEquatable<BoneDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentBoneDef Native;

        /// <summary>
        /// If it is set: the index of an earlier bone. The first bone is the root, and only that has none.
        /// </summary>
        public uint? Parent
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return native.has_parent == 0 ? null : native.parent;
            }
            set
            {
                FillInDefaults();
                Native.parent = value.GetValueOrDefault();
                Native.has_parent = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// How it turns. The root has no joint, so it makes no use of this, its axes, its limits or its muscle.
        /// </summary>
        public BoneJointType JointType
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return (BoneJointType)native.joint_type;
            }
            set
            {
                FillInDefaults();
                Native.joint_type = (uint)value;
            }
        }

        /// <summary>Where it is at rest in its parent's frame, or the root in the ragdoll's, in m.</summary>
        public Vec3 Position
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Vec3.FromNative(native.position);
            }
            set
            {
                FillInDefaults();
                Native.position = value.ToNative();
            }
        }

        /// <summary>How it is turned there.</summary>
        public Quat Rotation
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Quat.FromNative(native.rotation);
            }
            set
            {
                FillInDefaults();
                Native.rotation = value.ToNative();
            }
        }

        /// <summary>If it is set: its mass in kg, in place of the collider's.</summary>
        public Fix128? Mass
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return native.has_mass == 0 ? null : Fix128.FromNative(native.mass);
            }
            set
            {
                FillInDefaults();
                Native.mass = value.GetValueOrDefault().ToNative();
                Native.has_mass = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// Added to its inertia about every axis, in kg m^2. Joints are only as firm as their bodies are hard to turn,
        /// so a thin bone that bears weight needs some. With any, more colliders no longer add to its mass.
        /// </summary>
        public Fix128 AddedInertia
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Fix128.FromNative(native.added_inertia);
            }
            set
            {
                FillInDefaults();
                Native.added_inertia = value.ToNative();
            }
        }

        /// <summary>What it hinges or twists about, in its own frame, of any length but zero. X by default.</summary>
        public Vec3 Axis
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Vec3.FromNative(native.axis);
            }
            set
            {
                FillInDefaults();
                Native.axis = value.ToNative();
            }
        }

        /// <summary>
        /// The joint's Y, once it is made square to <c>Axis</c>. If it is zero, as by default, Y is turned as X would
        /// be onto <c>Axis</c>.
        /// </summary>
        public Vec3 SecondaryAxis
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Vec3.FromNative(native.secondary_axis);
            }
            set
            {
                FillInDefaults();
                Native.secondary_axis = value.ToNative();
            }
        }

        /// <summary>
        /// The turn from rest, in its own frame, to the pose from which its limits count. It is how a cone leans.
        /// </summary>
        public Quat LimitCenter
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Quat.FromNative(native.limit_center);
            }
            set
            {
                FillInDefaults();
                Native.limit_center = value.ToNative();
            }
        }

        /// <summary>The least angle about <c>Axis</c>, in radians from -pi. It is -45 degrees by default.</summary>
        public Fix128 MinAngle
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Fix128.FromNative(native.min_angle);
            }
            set
            {
                FillInDefaults();
                Native.min_angle = value.ToNative();
            }
        }

        /// <summary>The greatest, up to pi. It is 45 degrees by default.</summary>
        public Fix128 MaxAngle
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Fix128.FromNative(native.max_angle);
            }
            set
            {
                FillInDefaults();
                Native.max_angle = value.ToNative();
            }
        }

        /// <summary>
        /// How far it swings either way about <c>SecondaryAxis</c>, in radians up to pi. It is 45 degrees by default.
        /// </summary>
        public Fix128 SwingY
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Fix128.FromNative(native.swing_y);
            }
            set
            {
                FillInDefaults();
                Native.swing_y = value.ToNative();
            }
        }

        /// <summary>The same about the third axis.</summary>
        public Fix128 SwingZ
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return Fix128.FromNative(native.swing_z);
            }
            set
            {
                FillInDefaults();
                Native.swing_z = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: what turns it. Otherwise it gets a muscle that suits the bones which it carries.
        /// </summary>
        public Muscle? Muscle
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return native.has_muscle == 0 ? null : Detent.Muscle.FromNative(native.muscle);
            }
            set
            {
                FillInDefaults();
                Native.muscle = value.GetValueOrDefault().ToNative();
                Native.has_muscle = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>The <c>UserData</c> of its body and its joint.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentBoneDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(BoneDef left, BoneDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(BoneDef left, BoneDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is BoneDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(BoneDef other) =>
            Parent == other.Parent &&
            JointType == other.JointType &&
            Position == other.Position &&
            Rotation == other.Rotation &&
            Mass == other.Mass &&
            AddedInertia == other.AddedInertia &&
            Axis == other.Axis &&
            SecondaryAxis == other.SecondaryAxis &&
            LimitCenter == other.LimitCenter &&
            MinAngle == other.MinAngle &&
            MaxAngle == other.MaxAngle &&
            SwingY == other.SwingY &&
            SwingZ == other.SwingZ &&
            Muscle == other.Muscle &&
            UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Parent.GetHashCode());
            hash = Hashing.Combine(hash, JointType.GetHashCode());
            hash = Hashing.Combine(hash, Position.GetHashCode());
            hash = Hashing.Combine(hash, Rotation.GetHashCode());
            hash = Hashing.Combine(hash, Mass.GetHashCode());
            hash = Hashing.Combine(hash, AddedInertia.GetHashCode());
            hash = Hashing.Combine(hash, Axis.GetHashCode());
            hash = Hashing.Combine(hash, SecondaryAxis.GetHashCode());
            hash = Hashing.Combine(hash, LimitCenter.GetHashCode());
            hash = Hashing.Combine(hash, MinAngle.GetHashCode());
            hash = Hashing.Combine(hash, MaxAngle.GetHashCode());
            hash = Hashing.Combine(hash, SwingY.GetHashCode());
            hash = Hashing.Combine(hash, SwingZ.GetHashCode());
            hash = Hashing.Combine(hash, Muscle.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Parent), Parent),
            (nameof(JointType), JointType),
            (nameof(Position), Position),
            (nameof(Rotation), Rotation),
            (nameof(Mass), Mass),
            (nameof(AddedInertia), AddedInertia),
            (nameof(Axis), Axis),
            (nameof(SecondaryAxis), SecondaryAxis),
            (nameof(LimitCenter), LimitCenter),
            (nameof(MinAngle), MinAngle),
            (nameof(MaxAngle), MaxAngle),
            (nameof(SwingY), SwingY),
            (nameof(SwingZ), SwingZ),
            (nameof(Muscle), Muscle),
            (nameof(UserData), UserData));

        internal static PooledSpan<BoneDef> WithDefaults(ReadOnlySpan<BoneDef> values)
        {
            var copies = new PooledSpan<BoneDef>(values.Length);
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

        private readonly DetentBoneDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentBoneDef Defaults()
        {
            Abi.Check();
            DetentBoneDef result = default;
            Errors.Check(Imports.detent_bone_def_default(&result, (nuint)sizeof(DetentBoneDef)));
            return result;
        }
    }
}

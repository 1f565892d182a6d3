// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Describes a joint. Its bodies must be set. Limits and motors that its type does not take are refused, and other
    /// fields that it does not use are kept. <c>JointDef.FromType</c> and <c>World.GetJointDefAt</c> give the defaults
    /// of any type.
    /// </summary>
    /// <remarks><c>new JointDef()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct JointDef : IEquatable<JointDef>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentJointDef Native;

        /// <summary>What it allows. A ball joint by default.</summary>
        public JointType JointType
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return (JointType)native.joint_type;
            }
            set
            {
                FillInDefaults();
                Native.joint_type = (uint)value;
            }
        }

        /// <summary>Whether it acts at all. On by default; breaking turns it off.</summary>
        public bool Enabled
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.enabled != 0;
            }
            set
            {
                FillInDefaults();
                Native.enabled = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// Whether the two bodies still collide with each other. Off by default, but for a pulley or a mouse joint.
        /// </summary>
        public bool CollideConnected
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.collide_connected != 0;
            }
            set
            {
                FillInDefaults();
                Native.collide_connected = Convert.ToByte(value);
            }
        }

        /// <summary>One of the bodies that it joins. It does nothing while neither is dynamic.</summary>
        public BodyHandle BodyA
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return BodyHandle.FromNative(native.body_a);
            }
            set
            {
                FillInDefaults();
                Native.body_a = value.ToNative();
            }
        }

        /// <summary>The other body.</summary>
        public BodyHandle BodyB
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return BodyHandle.FromNative(native.body_b);
            }
            set
            {
                FillInDefaults();
                Native.body_b = value.ToNative();
            }
        }

        /// <summary>A point in the frame of <c>BodyA</c>, in m.</summary>
        public Vec3 AnchorA
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.anchor_a);
            }
            set
            {
                FillInDefaults();
                Native.anchor_a = value.ToNative();
            }
        }

        /// <summary>A point in the frame of <c>BodyB</c>, in m.</summary>
        public Vec3 AnchorB
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.anchor_b);
            }
            set
            {
                FillInDefaults();
                Native.anchor_b = value.ToNative();
            }
        }

        /// <summary>The joint's X in the frame of <c>BodyA</c>, of any length but zero. X by default.</summary>
        public Vec3 AxisA
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.axis_a);
            }
            set
            {
                FillInDefaults();
                Native.axis_a = value.ToNative();
            }
        }

        /// <summary>The same in the frame of <c>BodyB</c>.</summary>
        public Vec3 AxisB
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.axis_b);
            }
            set
            {
                FillInDefaults();
                Native.axis_b = value.ToNative();
            }
        }

        /// <summary>
        /// The joint's Y in the first body's frame, once it is made square to X. If it is zero, as by default, the
        /// body's Y is turned as its X would be onto the joint's.
        /// </summary>
        public Vec3 SecondaryAxis
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.secondary_axis);
            }
            set
            {
                FillInDefaults();
                Native.secondary_axis = value.ToNative();
            }
        }

        /// <summary>
        /// If it is set: the second body's pose in the first's frame, from which angles and travel count. Otherwise it
        /// is the pose when the joint is created or given other bodies. A gear or a rack measures it anew when its
        /// ratio changes.
        /// </summary>
        public Pose? Rest
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.has_rest == 0 ? null : Pose.FromNative(native.rest);
            }
            set
            {
                FillInDefaults();
                Native.rest = value.GetValueOrDefault().ToNative();
                Native.has_rest = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// If it is set: that of a rod, a spring at rest or a pulley's rope, in m. Otherwise it is measured when the
        /// joint is created or set.
        /// </summary>
        public Fix128? Length
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.has_length == 0 ? null : Fix128.FromNative(native.length);
            }
            set
            {
                FillInDefaults();
                Native.length = value.GetValueOrDefault().ToNative();
                Native.has_length = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// That of a pulley, a gear or a rack. It is 1 by default, and -1 for a gear, since wheels that mesh turn
        /// opposite ways.
        /// </summary>
        public Fix128 Ratio
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Fix128.FromNative(native.ratio);
            }
            set
            {
                FillInDefaults();
                Native.ratio = value.ToNative();
            }
        }

        /// <summary>Where a pulley's rope to <c>AnchorA</c> hangs from, in the world.</summary>
        public Vec3 GroundAnchorA
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.ground_anchor_a);
            }
            set
            {
                FillInDefaults();
                Native.ground_anchor_a = value.ToNative();
            }
        }

        /// <summary>The same for <c>AnchorB</c>.</summary>
        public Vec3 GroundAnchorB
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Vec3.FromNative(native.ground_anchor_b);
            }
            set
            {
                FillInDefaults();
                Native.ground_anchor_b = value.ToNative();
            }
        }

        /// <summary>If it is set: the range of its position.</summary>
        public JointLimits? Limits
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.has_limits == 0 ? null : JointLimits.FromNative(native.limits);
            }
            set
            {
                FillInDefaults();
                Native.limits = value.GetValueOrDefault().ToNative();
                Native.has_limits = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>
        /// If it is set: the cone of its swing. It is 45 degrees each way for a cone-twist joint by default.
        /// </summary>
        public SwingLimits? SwingLimits
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.has_swing_limits == 0 ? null : Detent.SwingLimits.FromNative(native.swing_limits);
            }
            set
            {
                FillInDefaults();
                Native.swing_limits = value.GetValueOrDefault().ToNative();
                Native.has_swing_limits = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>What drives its position.</summary>
        public Motor Motor
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Motor.FromNative(native.motor);
            }
            set
            {
                FillInDefaults();
                Native.motor = value.ToNative();
            }
        }

        /// <summary>What drives its whole rotation.</summary>
        public RotationMotor RotationMotor
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return RotationMotor.FromNative(native.rotation_motor);
            }
            set
            {
                FillInDefaults();
                Native.rotation_motor = value.ToNative();
            }
        }

        /// <summary>
        /// That of a spring joint or a mouse joint. It is 5 Hz with a damping ratio of 0.7 by default.
        /// </summary>
        public Spring Spring
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Spring.FromNative(native.spring);
            }
            set
            {
                FillInDefaults();
                Native.spring = value.ToNative();
            }
        }

        /// <summary>The most that this spring gives, in N. <c>MaxJointForce</c> by default.</summary>
        public Fix128 MaxForce
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return Fix128.FromNative(native.max_force);
            }
            set
            {
                FillInDefaults();
                Native.max_force = value.ToNative();
            }
        }

        /// <summary>A six-axis joint's travel along its X. Free by default.</summary>
        public JointAxis LinearX
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return JointAxis.FromNative(native.linear_x);
            }
            set
            {
                FillInDefaults();
                Native.linear_x = value.ToNative();
            }
        }

        /// <summary>A six-axis joint's travel along its Y. Free by default.</summary>
        public JointAxis LinearY
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return JointAxis.FromNative(native.linear_y);
            }
            set
            {
                FillInDefaults();
                Native.linear_y = value.ToNative();
            }
        }

        /// <summary>A six-axis joint's travel along its Z. Free by default.</summary>
        public JointAxis LinearZ
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return JointAxis.FromNative(native.linear_z);
            }
            set
            {
                FillInDefaults();
                Native.linear_z = value.ToNative();
            }
        }

        /// <summary>A six-axis joint's twist about its X. Free by default.</summary>
        public JointAxis AngularX
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return JointAxis.FromNative(native.angular_x);
            }
            set
            {
                FillInDefaults();
                Native.angular_x = value.ToNative();
            }
        }

        /// <summary>A six-axis joint's swing about its Y. Free by default.</summary>
        public JointAxis AngularY
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return JointAxis.FromNative(native.angular_y);
            }
            set
            {
                FillInDefaults();
                Native.angular_y = value.ToNative();
            }
        }

        /// <summary>A six-axis joint's swing about its Z. Free by default.</summary>
        public JointAxis AngularZ
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return JointAxis.FromNative(native.angular_z);
            }
            set
            {
                FillInDefaults();
                Native.angular_z = value.ToNative();
            }
        }

        /// <summary>If it is set: it breaks when its mean force over a tick is more than this, in N.</summary>
        public Fix128? BreakForce
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.has_break_force == 0 ? null : Fix128.FromNative(native.break_force);
            }
            set
            {
                FillInDefaults();
                Native.break_force = value.GetValueOrDefault().ToNative();
                Native.has_break_force = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>If it is set: it breaks when its mean torque over a tick is more than this, in N m.</summary>
        public Fix128? BreakTorque
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.has_break_torque == 0 ? null : Fix128.FromNative(native.break_torque);
            }
            set
            {
                FillInDefaults();
                Native.break_torque = value.GetValueOrDefault().ToNative();
                Native.has_break_torque = Convert.ToByte(value.HasValue);
            }
        }

        /// <summary>The game's own. It is saved, restored and checksummed, so it must not be a pointer.</summary>
        public ulong UserData
        {
            readonly get
            {
                DetentJointDef native = ToNative();
                return native.user_data;
            }
            set
            {
                FillInDefaults();
                Native.user_data = value;
            }
        }

        /// <summary>
        /// Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still
        /// to be set.
        /// </summary>
        public static JointDef FromType(JointType jointType)
        {
            JointDef result = default;
            Errors.Check(Imports.detent_joint_def_from_type(
                (uint)jointType, (DetentJointDef*)&result, (nuint)sizeof(JointDef)));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(JointDef left, JointDef right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(JointDef left, JointDef right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is JointDef other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(JointDef other) =>
            JointType == other.JointType &&
            Enabled == other.Enabled &&
            CollideConnected == other.CollideConnected &&
            BodyA == other.BodyA &&
            BodyB == other.BodyB &&
            AnchorA == other.AnchorA &&
            AnchorB == other.AnchorB &&
            AxisA == other.AxisA &&
            AxisB == other.AxisB &&
            SecondaryAxis == other.SecondaryAxis &&
            Rest == other.Rest &&
            Length == other.Length &&
            Ratio == other.Ratio &&
            GroundAnchorA == other.GroundAnchorA &&
            GroundAnchorB == other.GroundAnchorB &&
            Limits == other.Limits &&
            SwingLimits == other.SwingLimits &&
            Motor == other.Motor &&
            RotationMotor == other.RotationMotor &&
            Spring == other.Spring &&
            MaxForce == other.MaxForce &&
            LinearX == other.LinearX &&
            LinearY == other.LinearY &&
            LinearZ == other.LinearZ &&
            AngularX == other.AngularX &&
            AngularY == other.AngularY &&
            AngularZ == other.AngularZ &&
            BreakForce == other.BreakForce &&
            BreakTorque == other.BreakTorque &&
            UserData == other.UserData;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, JointType.GetHashCode());
            hash = Hashing.Combine(hash, Enabled.GetHashCode());
            hash = Hashing.Combine(hash, CollideConnected.GetHashCode());
            hash = Hashing.Combine(hash, BodyA.GetHashCode());
            hash = Hashing.Combine(hash, BodyB.GetHashCode());
            hash = Hashing.Combine(hash, AnchorA.GetHashCode());
            hash = Hashing.Combine(hash, AnchorB.GetHashCode());
            hash = Hashing.Combine(hash, AxisA.GetHashCode());
            hash = Hashing.Combine(hash, AxisB.GetHashCode());
            hash = Hashing.Combine(hash, SecondaryAxis.GetHashCode());
            hash = Hashing.Combine(hash, Rest.GetHashCode());
            hash = Hashing.Combine(hash, Length.GetHashCode());
            hash = Hashing.Combine(hash, Ratio.GetHashCode());
            hash = Hashing.Combine(hash, GroundAnchorA.GetHashCode());
            hash = Hashing.Combine(hash, GroundAnchorB.GetHashCode());
            hash = Hashing.Combine(hash, Limits.GetHashCode());
            hash = Hashing.Combine(hash, SwingLimits.GetHashCode());
            hash = Hashing.Combine(hash, Motor.GetHashCode());
            hash = Hashing.Combine(hash, RotationMotor.GetHashCode());
            hash = Hashing.Combine(hash, Spring.GetHashCode());
            hash = Hashing.Combine(hash, MaxForce.GetHashCode());
            hash = Hashing.Combine(hash, LinearX.GetHashCode());
            hash = Hashing.Combine(hash, LinearY.GetHashCode());
            hash = Hashing.Combine(hash, LinearZ.GetHashCode());
            hash = Hashing.Combine(hash, AngularX.GetHashCode());
            hash = Hashing.Combine(hash, AngularY.GetHashCode());
            hash = Hashing.Combine(hash, AngularZ.GetHashCode());
            hash = Hashing.Combine(hash, BreakForce.GetHashCode());
            hash = Hashing.Combine(hash, BreakTorque.GetHashCode());
            hash = Hashing.Combine(hash, UserData.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(JointType), JointType),
            (nameof(Enabled), Enabled),
            (nameof(CollideConnected), CollideConnected),
            (nameof(BodyA), BodyA),
            (nameof(BodyB), BodyB),
            (nameof(AnchorA), AnchorA),
            (nameof(AnchorB), AnchorB),
            (nameof(AxisA), AxisA),
            (nameof(AxisB), AxisB),
            (nameof(SecondaryAxis), SecondaryAxis),
            (nameof(Rest), Rest),
            (nameof(Length), Length),
            (nameof(Ratio), Ratio),
            (nameof(GroundAnchorA), GroundAnchorA),
            (nameof(GroundAnchorB), GroundAnchorB),
            (nameof(Limits), Limits),
            (nameof(SwingLimits), SwingLimits),
            (nameof(Motor), Motor),
            (nameof(RotationMotor), RotationMotor),
            (nameof(Spring), Spring),
            (nameof(MaxForce), MaxForce),
            (nameof(LinearX), LinearX),
            (nameof(LinearY), LinearY),
            (nameof(LinearZ), LinearZ),
            (nameof(AngularX), AngularX),
            (nameof(AngularY), AngularY),
            (nameof(AngularZ), AngularZ),
            (nameof(BreakForce), BreakForce),
            (nameof(BreakTorque), BreakTorque),
            (nameof(UserData), UserData));

        internal static PooledSpan<JointDef> WithDefaults(ReadOnlySpan<JointDef> values)
        {
            var copies = new PooledSpan<JointDef>(values.Length);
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

        private readonly DetentJointDef ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentJointDef Defaults()
        {
            Abi.Check();
            DetentJointDef result = default;
            Errors.Check(Imports.detent_joint_def_default(&result, (nuint)sizeof(DetentJointDef)));
            return result;
        }
    }
}

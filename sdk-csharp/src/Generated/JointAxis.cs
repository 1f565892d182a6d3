// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>One axis of a six-axis joint.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct JointAxis : IEquatable<JointAxis>
    {
        /// <summary>How far it may move, if it is limited.</summary>
        public JointLimits Limits;

        /// <summary>What drives it.</summary>
        public Motor Motor;

        /// <summary>Whether it is held. Its limits and its motor then do nothing.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsLocked;

        /// <summary>Whether <c>Limits</c> count.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsLimited;

        private fixed byte _padding[6];

        /// <summary>The value with these fields.</summary>
        public JointAxis(JointLimits limits, Motor motor, bool isLocked, bool isLimited)
            : this()
        {
            Limits = limits;
            Motor = motor;
            IsLocked = isLocked;
            IsLimited = isLimited;
        }

        /// <summary>An axis that moves without limit.</summary>
        public static JointAxis Free
        {
            get
            {
                JointAxis result = default;
                Errors.Check(Imports.detent_joint_axis_free((DetentJointAxis*)&result));
                return result;
            }
        }

        /// <summary>An axis that does not move.</summary>
        public static JointAxis Locked
        {
            get
            {
                JointAxis result = default;
                Errors.Check(Imports.detent_joint_axis_locked((DetentJointAxis*)&result));
                return result;
            }
        }

        /// <summary>An axis that moves between hard limits.</summary>
        public static JointAxis Limited(Fix128 low, Fix128 high)
        {
            JointAxis result = default;
            Errors.Check(Imports.detent_joint_axis_limited(low.ToNative(), high.ToNative(), (DetentJointAxis*)&result));
            return result;
        }

        /// <summary>An axis that is driven, without limit.</summary>
        public static JointAxis Driven(Motor motor)
        {
            JointAxis result = default;
            Errors.Check(Imports.detent_joint_axis_driven((DetentMotor*)&motor, (DetentJointAxis*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(JointAxis left, JointAxis right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(JointAxis left, JointAxis right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is JointAxis other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(JointAxis other) =>
            Limits == other.Limits &&
            Motor == other.Motor &&
            IsLocked == other.IsLocked &&
            IsLimited == other.IsLimited;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Limits.GetHashCode());
            hash = Hashing.Combine(hash, Motor.GetHashCode());
            hash = Hashing.Combine(hash, IsLocked.GetHashCode());
            hash = Hashing.Combine(hash, IsLimited.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Limits), Limits),
            (nameof(Motor), Motor),
            (nameof(IsLocked), IsLocked),
            (nameof(IsLimited), IsLimited));

        internal static JointAxis FromNative(DetentJointAxis native) => *(JointAxis*)&native;

        internal readonly DetentJointAxis ToNative()
        {
            JointAxis self = this;
            return *(DetentJointAxis*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>The range of an angle, a travel or a length.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct JointLimits : IEquatable<JointLimits>
    {
        /// <summary>In radians or m.</summary>
        public Fix128 Low;

        /// <summary>It is not under <c>Low</c>.</summary>
        public Fix128 High;

        /// <summary>What pushes back beyond them, if they are soft.</summary>
        public Spring Spring;

        /// <summary>Whether they give way, as <c>Spring</c> says. Otherwise they are hard.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsSoft;

        private fixed byte _padding[7];

        /// <summary>The value with these fields.</summary>
        public JointLimits(Fix128 low, Fix128 high, Spring spring, bool isSoft)
            : this()
        {
            Low = low;
            High = high;
            Spring = spring;
            IsSoft = isSoft;
        }

        /// <summary>Limits that do not give way.</summary>
        public static JointLimits Hard(Fix128 low, Fix128 high)
        {
            JointLimits result = default;
            Errors.Check(Imports.detent_joint_limits_hard(
                low.ToNative(), high.ToNative(), (DetentJointLimits*)&result));
            return result;
        }

        /// <summary>Limits that give way.</summary>
        public static JointLimits Soft(Fix128 low, Fix128 high, Spring spring)
        {
            JointLimits result = default;
            Errors.Check(Imports.detent_joint_limits_soft(
                low.ToNative(), high.ToNative(), (DetentSpring*)&spring, (DetentJointLimits*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(JointLimits left, JointLimits right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(JointLimits left, JointLimits right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is JointLimits other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(JointLimits other) =>
            Low == other.Low && High == other.High && Spring == other.Spring && IsSoft == other.IsSoft;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Low.GetHashCode());
            hash = Hashing.Combine(hash, High.GetHashCode());
            hash = Hashing.Combine(hash, Spring.GetHashCode());
            hash = Hashing.Combine(hash, IsSoft.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Low), Low), (nameof(High), High), (nameof(Spring), Spring), (nameof(IsSoft), IsSoft));

        internal static JointLimits FromNative(DetentJointLimits native) => *(JointLimits*)&native;

        internal readonly DetentJointLimits ToNative()
        {
            JointLimits self = this;
            return *(DetentJointLimits*)&self;
        }
    }
}

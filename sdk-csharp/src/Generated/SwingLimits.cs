// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ.
    /// </summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct SwingLimits : IEquatable<SwingLimits>
    {
        /// <summary>How far it may turn either way about the joint's Y, in radians from 0 to pi.</summary>
        public Fix128 AngleY;

        /// <summary>The same about the joint's Z.</summary>
        public Fix128 AngleZ;

        /// <summary>What pushes back beyond them, if they are soft.</summary>
        public Spring Spring;

        /// <summary>Whether they give way, as <c>Spring</c> says. Otherwise they are hard.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool IsSoft;

        private fixed byte _padding[7];

        /// <summary>The value with these fields.</summary>
        public SwingLimits(Fix128 angleY, Fix128 angleZ, Spring spring, bool isSoft)
            : this()
        {
            AngleY = angleY;
            AngleZ = angleZ;
            Spring = spring;
            IsSoft = isSoft;
        }

        /// <summary>A cone that does not give way.</summary>
        public static SwingLimits Hard(Fix128 angleY, Fix128 angleZ)
        {
            SwingLimits result = default;
            Errors.Check(Imports.detent_swing_limits_hard(
                angleY.ToNative(), angleZ.ToNative(), (DetentSwingLimits*)&result));
            return result;
        }

        /// <summary>A cone that gives way.</summary>
        public static SwingLimits Soft(Fix128 angleY, Fix128 angleZ, Spring spring)
        {
            SwingLimits result = default;
            Errors.Check(Imports.detent_swing_limits_soft(
                angleY.ToNative(), angleZ.ToNative(), (DetentSpring*)&spring, (DetentSwingLimits*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(SwingLimits left, SwingLimits right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(SwingLimits left, SwingLimits right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is SwingLimits other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(SwingLimits other) =>
            AngleY == other.AngleY && AngleZ == other.AngleZ && Spring == other.Spring && IsSoft == other.IsSoft;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, AngleY.GetHashCode());
            hash = Hashing.Combine(hash, AngleZ.GetHashCode());
            hash = Hashing.Combine(hash, Spring.GetHashCode());
            hash = Hashing.Combine(hash, IsSoft.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(AngleY), AngleY), (nameof(AngleZ), AngleZ), (nameof(Spring), Spring), (nameof(IsSoft), IsSoft));

        internal static SwingLimits FromNative(DetentSwingLimits native) => *(SwingLimits*)&native;

        internal readonly DetentSwingLimits ToNative()
        {
            SwingLimits self = this;
            return *(DetentSwingLimits*)&self;
        }
    }
}

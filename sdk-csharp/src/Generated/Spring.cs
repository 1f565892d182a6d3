// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>A damped spring.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Spring : IEquatable<Spring>
    {
        /// <summary>In N/m, or N m/rad.</summary>
        public Fix128 Stiffness;

        /// <summary>In N s/m, or N m s/rad.</summary>
        public Fix128 Damping;

        /// <summary>
        /// Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in
        /// 1/s^2 and 1/s, and the spring feels the same on any bodies.
        /// </summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool PerMass;

        private fixed byte _padding[7];

        /// <summary>The value with these fields.</summary>
        public Spring(Fix128 stiffness, Fix128 damping, bool perMass)
            : this()
        {
            Stiffness = stiffness;
            Damping = damping;
            PerMass = perMass;
        }

        /// <summary>A spring whose force does not depend on the bodies.</summary>
        public static Spring FromStiffness(Fix128 stiffness, Fix128 damping)
        {
            Spring result = default;
            Errors.Check(Imports.detent_spring_from_stiffness(
                stiffness.ToNative(), damping.ToNative(), (DetentSpring*)&result));
            return result;
        }

        /// <summary>
        /// A spring that swings <c>hertz</c> times a second on any bodies. A damping ratio of 1 just stops it
        /// overshooting. A joint refuses the spring if either is negative or too large.
        /// </summary>
        public static Spring FromFrequency(Fix128 hertz, Fix128 dampingRatio)
        {
            Spring result = default;
            Errors.Check(Imports.detent_spring_from_frequency(
                hertz.ToNative(), dampingRatio.ToNative(), (DetentSpring*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Spring left, Spring right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Spring left, Spring right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Spring other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Spring other) =>
            Stiffness == other.Stiffness && Damping == other.Damping && PerMass == other.PerMass;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Stiffness.GetHashCode());
            hash = Hashing.Combine(hash, Damping.GetHashCode());
            hash = Hashing.Combine(hash, PerMass.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Stiffness), Stiffness), (nameof(Damping), Damping), (nameof(PerMass), PerMass));

        internal static Spring FromNative(DetentSpring native) => *(Spring*)&native;

        internal readonly DetentSpring ToNative()
        {
            Spring self = this;
            return *(DetentSpring*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What turns a bone against its parent.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Muscle : IEquatable<Muscle>
    {
        /// <summary>In N m/rad, at a blend of 1. It scales with the square of the blend.</summary>
        public Fix128 Stiffness;

        /// <summary>In N m s/rad, at a blend of 1. It scales with the blend.</summary>
        public Fix128 Damping;

        /// <summary>
        /// The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to <c>Friction</c>.
        /// </summary>
        public Fix128 MaxTorque;

        /// <summary>The torque that resists turning while the bone is limp, in N m.</summary>
        public Fix128 Friction;

        /// <summary>The bone's share of the ragdoll's blend, from 0 to 1.</summary>
        public Fix128 Weight;

        /// <summary>The value with these fields.</summary>
        public Muscle(Fix128 stiffness, Fix128 damping, Fix128 maxTorque, Fix128 friction, Fix128 weight)
        {
            Stiffness = stiffness;
            Damping = damping;
            MaxTorque = maxTorque;
            Friction = friction;
            Weight = weight;
        }

        /// <summary>A muscle that takes the whole of the ragdoll's blend.</summary>
        public static Muscle FromStiffness(Fix128 stiffness, Fix128 damping, Fix128 maxTorque, Fix128 friction)
        {
            Muscle result = default;
            Errors.Check(Imports.detent_muscle_from_stiffness(
                stiffness.ToNative(),
                damping.ToNative(),
                maxTorque.ToNative(),
                friction.ToNative(),
                (DetentMuscle*)&result));
            return result;
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Muscle left, Muscle right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Muscle left, Muscle right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Muscle other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Muscle other) =>
            Stiffness == other.Stiffness &&
            Damping == other.Damping &&
            MaxTorque == other.MaxTorque &&
            Friction == other.Friction &&
            Weight == other.Weight;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Stiffness.GetHashCode());
            hash = Hashing.Combine(hash, Damping.GetHashCode());
            hash = Hashing.Combine(hash, MaxTorque.GetHashCode());
            hash = Hashing.Combine(hash, Friction.GetHashCode());
            hash = Hashing.Combine(hash, Weight.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Stiffness), Stiffness),
            (nameof(Damping), Damping),
            (nameof(MaxTorque), MaxTorque),
            (nameof(Friction), Friction),
            (nameof(Weight), Weight));

        internal static Muscle FromNative(DetentMuscle native) => *(Muscle*)&native;

        internal readonly DetentMuscle ToNative()
        {
            Muscle self = this;
            return *(DetentMuscle*)&self;
        }
    }
}

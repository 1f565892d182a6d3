// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>The wall time of some steps.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Profile : IEquatable<Profile>
    {
        /// <summary>How many steps were finished.</summary>
        public ulong Steps;

        /// <summary>The time of all the steps, which is the sum over the phases, in s.</summary>
        public double TotalSeconds;

        /// <summary>The time of the step that took longest, in s.</summary>
        public double SlowestStepSeconds;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(Profile left, Profile right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(Profile left, Profile right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is Profile other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(Profile other) =>
            Steps == other.Steps &&
            TotalSeconds.Equals(other.TotalSeconds) &&
            SlowestStepSeconds.Equals(other.SlowestStepSeconds);

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Steps.GetHashCode());
            hash = Hashing.Combine(hash, TotalSeconds.GetHashCode());
            hash = Hashing.Combine(hash, SlowestStepSeconds.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Steps), Steps),
            (nameof(TotalSeconds), TotalSeconds),
            (nameof(SlowestStepSeconds), SlowestStepSeconds));

        internal static Profile FromNative(DetentProfile native) => *(Profile*)&native;

        internal readonly DetentProfile ToNative()
        {
            Profile self = this;
            return *(DetentProfile*)&self;
        }
    }
}

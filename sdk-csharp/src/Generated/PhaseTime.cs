// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>The wall time of one phase in some steps.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PhaseTime : IEquatable<PhaseTime>
    {
        /// <summary>The phase.</summary>
        public ProfilePhase Phase;

        private fixed byte _padding[4];

        /// <summary>Its time in all the steps, in s.</summary>
        public double Seconds;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(PhaseTime left, PhaseTime right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(PhaseTime left, PhaseTime right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is PhaseTime other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(PhaseTime other) => Phase == other.Phase && Seconds.Equals(other.Seconds);

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Phase.GetHashCode());
            hash = Hashing.Combine(hash, Seconds.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(Phase), Phase), (nameof(Seconds), Seconds));

        internal static PhaseTime FromNative(DetentPhaseTime native) => *(PhaseTime*)&native;

        internal readonly DetentPhaseTime ToNative()
        {
            PhaseTime self = this;
            return *(DetentPhaseTime*)&self;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>How far a split step has come.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct StepPause : IEquatable<StepPause>
    {
        /// <summary>Where it has paused.</summary>
        public StepPhase Phase;

        /// <summary>How many substeps it has done.</summary>
        public uint Substep;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(StepPause left, StepPause right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(StepPause left, StepPause right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is StepPause other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(StepPause other) => Phase == other.Phase && Substep == other.Substep;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Phase.GetHashCode());
            hash = Hashing.Combine(hash, Substep.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(Phase), Phase), (nameof(Substep), Substep));

        internal static StepPause FromNative(DetentStepPause native) => *(StepPause*)&native;

        internal readonly DetentStepPause ToNative()
        {
            StepPause self = this;
            return *(DetentStepPause*)&self;
        }
    }
}

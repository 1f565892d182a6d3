// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>What happened in one <c>Character.Move</c>.</summary>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct CharacterMove : IEquatable<CharacterMove>
    {
        /// <summary>What is under it now.</summary>
        public GroundState GroundState;

        /// <summary>Whether a wall or a steep slope stopped it.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool HitWall;

        /// <summary>Whether a ceiling stopped it.</summary>
        [MarshalAs(UnmanagedType.U1)]
        public bool HitCeiling;

        private fixed byte _padding[2];

        /// <summary>How far it really went, in m.</summary>
        public Vec3 Displacement;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(CharacterMove left, CharacterMove right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(CharacterMove left, CharacterMove right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is CharacterMove other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(CharacterMove other) =>
            GroundState == other.GroundState &&
            HitWall == other.HitWall &&
            HitCeiling == other.HitCeiling &&
            Displacement == other.Displacement;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, GroundState.GetHashCode());
            hash = Hashing.Combine(hash, HitWall.GetHashCode());
            hash = Hashing.Combine(hash, HitCeiling.GetHashCode());
            hash = Hashing.Combine(hash, Displacement.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(GroundState), GroundState),
            (nameof(HitWall), HitWall),
            (nameof(HitCeiling), HitCeiling),
            (nameof(Displacement), Displacement));

        internal static CharacterMove FromNative(DetentCharacterMove native) => *(CharacterMove*)&native;

        internal readonly DetentCharacterMove ToNative()
        {
            CharacterMove self = this;
            return *(DetentCharacterMove*)&self;
        }
    }
}

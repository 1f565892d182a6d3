// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using System.Runtime.InteropServices;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// The 8 bytes that name a <see cref="Character"/> within its world, for fields, bulk calls and a game's own state.
    /// </summary>
    /// <remarks>The same calls hand out the same handles in every world, so they can be sent to peers.</remarks>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct CharacterHandle : IEquatable<CharacterHandle>
    {
        /// <summary>Zero names nothing.</summary>
        public ulong Bits;

        /// <summary>The handle with these bits.</summary>
        public CharacterHandle(ulong bits) => Bits = bits;

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(CharacterHandle left, CharacterHandle right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(CharacterHandle left, CharacterHandle right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is CharacterHandle other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(CharacterHandle other) => Bits == other.Bits;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Bits.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe((nameof(Bits), Bits));

        internal static CharacterHandle FromNative(DetentCharacter native) => *(CharacterHandle*)&native;

        internal readonly DetentCharacter ToNative()
        {
            CharacterHandle self = this;
            return *(DetentCharacter*)&self;
        }
    }
}

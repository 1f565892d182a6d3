// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>What a player holds down. It stays as it is until it is set again.</summary>
    /// <remarks><c>new CharacterInput()</c> and <c>default</c> have the library's defaults.</remarks>
    public unsafe partial struct CharacterInput : IEquatable<CharacterInput>
    {
        // C# 9 starts every struct as zeros, so a size of 0 stands for the defaults.
        internal DetentCharacterInput Native;

        /// <summary>
        /// The jump button. The character jumps once for each step in which this is on and was off in the step before.
        /// </summary>
        public bool Jump
        {
            readonly get
            {
                DetentCharacterInput native = ToNative();
                return native.jump != 0;
            }
            set
            {
                FillInDefaults();
                Native.jump = Convert.ToByte(value);
            }
        }

        /// <summary>The crouch button. Once it is off, the character stands up as soon as there is room.</summary>
        public bool Crouch
        {
            readonly get
            {
                DetentCharacterInput native = ToNative();
                return native.crouch != 0;
            }
            set
            {
                FillInDefaults();
                Native.crouch = Convert.ToByte(value);
            }
        }

        /// <summary>
        /// Where to walk, in the world's axes. A length of 1 or more is full speed. Its part along the way up is
        /// ignored.
        /// </summary>
        public Vec3 Movement
        {
            readonly get
            {
                DetentCharacterInput native = ToNative();
                return Vec3.FromNative(native.movement);
            }
            set
            {
                FillInDefaults();
                Native.movement = value.ToNative();
            }
        }

        /// <summary>Whether two values are equal.</summary>
        public static bool operator ==(CharacterInput left, CharacterInput right) => left.Equals(right);

        /// <summary>Whether two values differ.</summary>
        public static bool operator !=(CharacterInput left, CharacterInput right) => !left.Equals(right);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is CharacterInput other && Equals(other);

        /// <inheritdoc/>
        public readonly bool Equals(CharacterInput other) =>
            Jump == other.Jump && Crouch == other.Crouch && Movement == other.Movement;

        /// <summary>A hash that is the same in every process.</summary>
        public override readonly int GetHashCode()
        {
            int hash = 0;
            hash = Hashing.Combine(hash, Jump.GetHashCode());
            hash = Hashing.Combine(hash, Crouch.GetHashCode());
            hash = Hashing.Combine(hash, Movement.GetHashCode());
            return hash;
        }

        /// <summary>Lists its contents, for logs.</summary>
        public override readonly string ToString() => Text.Describe(
            (nameof(Jump), Jump), (nameof(Crouch), Crouch), (nameof(Movement), Movement));

        internal static PooledSpan<CharacterInput> WithDefaults(ReadOnlySpan<CharacterInput> values)
        {
            var copies = new PooledSpan<CharacterInput>(values.Length);
            for (int index = 0; index < values.Length; index++)
            {
                copies.Span[index].Native = Spans.Of(values)[index].ToNative();
            }
            return copies;
        }

        internal void FillInDefaults()
        {
            if (Native.size == 0)
            {
                Native = Defaults();
            }
        }

        private readonly DetentCharacterInput ToNative() => Native.size == 0 ? Defaults() : Native;

        private static DetentCharacterInput Defaults()
        {
            Abi.Check();
            DetentCharacterInput result = default;
            Errors.Check(Imports.detent_character_input_default(&result, (nuint)sizeof(DetentCharacterInput)));
            return result;
        }
    }
}

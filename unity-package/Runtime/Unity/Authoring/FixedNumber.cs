using System;
using System.Globalization;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>A <see cref="Fix128"/> that Unity can save. The inspector shows it as a decimal.</summary>
    /// <remarks>Assign it an integer, a decimal such as <c>0.5m</c>, or a <see cref="Fix128"/>.</remarks>
    [Serializable]
    public struct FixedNumber
    {
        internal const string RawField = nameof(raw);
        private const int WordDigits = 16;

        // The 128 bits in hex, or nothing for zero. As two fields, a prefab instance could override one word and
        // inherit the other.
        [SerializeField] private string raw;

        /// <summary>Stores a value.</summary>
        public FixedNumber(Fix128 value) => raw = Encode(value);

        /// <summary>The largest value. A breaking force or a motor's force of this size has no limit.</summary>
        public static FixedNumber Infinity => Fix128.MaxValue;

        /// <summary>The stored value.</summary>
        public readonly Fix128 Value => Decode(raw);

        /// <summary>The value, or null if it is as good as infinite.</summary>
        internal readonly Fix128? Finite => Value >= Library.Limits.MaxJointForce ? null : Value;

        /// <summary>The stored value.</summary>
        public static implicit operator Fix128(FixedNumber number) => number.Value;

        /// <summary>Stores a value.</summary>
        public static implicit operator FixedNumber(Fix128 value) => new(value);

        /// <summary>Stores an integer.</summary>
        public static implicit operator FixedNumber(int value) => new(value);

        /// <summary>Stores the nearest value.</summary>
        public static implicit operator FixedNumber(decimal value) => new(Decimals.FromDecimal(value));

        /// <summary>
        /// For editor scripts: 0.1f gives 0.1, and a float that is too large gives <see cref="Infinity"/>.
        /// </summary>
        public static FixedNumber FromFloat(float value) =>
            value >= long.MaxValue ? Infinity : Decimals.FromFloat(value);

        /// <inheritdoc/>
        public override readonly string ToString() => Value == Fix128.MaxValue ? nameof(Infinity) : Value.ToString();

        internal static string Encode(Fix128 value) =>
            value == Fix128.Zero ? "" : FormattableString.Invariant($"{value.Hi:x16}.{value.Lo:x16}");

        internal static Fix128 Decode(string raw)
        {
            if (string.IsNullOrEmpty(raw))
            {
                return Fix128.Zero;
            }
            return raw.Length == (2 * WordDigits) + 1 && TryReadWord(raw, 0, out ulong high)
                && TryReadWord(raw, WordDigits + 1, out ulong low)
                ? Fix128.FromRaw(unchecked((long)high), low)
                : throw new FormatException($"the saved number \"{raw}\" is damaged");
        }

        private static bool TryReadWord(string raw, int start, out ulong word) =>
            ulong.TryParse(
                raw.AsSpan(start, WordDigits), NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out word);
    }
}

#nullable enable

using System;
using System.Globalization;
using System.Numerics;

namespace Detent.Baking
{
    /// <summary>Turns authored numbers into fixed point, with the same bits on every runtime.</summary>
    public static class Decimals
    {
        // "R" is not the shortest text on Mono. A float needs at most 9 digits, and "G6" drops trailing zeros.
        private static readonly string[] FloatFormats = { "G6", "G7", "G8", "G9" };

        /// <summary>
        /// The value of the float's shortest decimal, which is what its author typed: 0.1f gives 0.1.
        /// </summary>
        /// <exception cref="OverflowException">The float is not finite, or is out of range.</exception>
        public static Fix128 FromFloat(float value)
        {
            if (float.IsNaN(value) || float.IsInfinity(value))
            {
                throw new OverflowException("a number is not finite");
            }
            string text = "";
            foreach (string format in FloatFormats)
            {
                text = value.ToString(format, CultureInfo.InvariantCulture);
                if (float.Parse(text, NumberStyles.Float, CultureInfo.InvariantCulture) == value)
                {
                    break;
                }
            }
            return Fix128.Parse(text);
        }

        /// <summary>
        /// The nearest value. Unlike the SDK's cast it needs no native library, so a field's initialiser can use it.
        /// </summary>
        /// <exception cref="OverflowException">The number is out of range.</exception>
        public static Fix128 FromDecimal(decimal value)
        {
            int[] words = decimal.GetBits(value);
            BigInteger digits =
                ((BigInteger)(uint)words[2] << 64) | ((BigInteger)(uint)words[1] << 32) | (uint)words[0];
            BigInteger divisor = BigInteger.Pow(10, (words[3] >> 16) & 0xff);
            BigInteger raw = ((digits << 64) + (divisor / 2)) / divisor * Math.Sign(value);
            return Fix128.FromRaw((long)(raw >> 64), (ulong)(raw & ulong.MaxValue));
        }
    }
}

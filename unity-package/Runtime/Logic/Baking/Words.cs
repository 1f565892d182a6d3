#nullable enable

using System;
using System.Linq;

namespace Detent.Baking
{
    /// <summary>The words of scene files.</summary>
    public static class Words
    {
        /// <summary>
        /// The word for a member of one of the SDK's enums: <c>InverseSquare</c> gives "inverse_square".
        /// </summary>
        public static string Of(Enum member) => string.Concat(member.ToString()
            .Select((letter, index) => (index > 0 && char.IsUpper(letter) ? "_" : "") + char.ToLowerInvariant(letter)));
    }
}

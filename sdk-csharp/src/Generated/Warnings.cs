// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>The limits that a simulation has reached, as bits. A healthy one has none.</summary>
    /// <remarks>
    /// <para>The step clamps in the same way on every machine, so a warning is never a desync.</para>
    /// <para>A later library may add values.</para>
    /// </remarks>
    [Flags]
    public enum Warnings : uint
    {
        /// <summary>No bits.</summary>
        None = 0,

        /// <summary>A body reached the largest speed.</summary>
        Speed = 1,

        /// <summary>A body reached the largest angular speed.</summary>
        AngularSpeed = 2,

        /// <summary>A body reached the edge of the world.</summary>
        Position = 4,

        /// <summary>Contacts or joints asked for more than the solver can hold, and were ignored for a step.</summary>
        Solver = 8,

        /// <summary>
        /// So many colliders, triggers or characters lay in each other that each met only some of the others.
        /// </summary>
        Crowd = 16,
    }

    /// <summary>The methods of <see cref="Warnings"/>.</summary>
    public static unsafe class WarningsExtensions
    {
        /// <summary>A sentence for each warning, with a line feed between each two.</summary>
        public static string Describe(this Warnings warnings)
        {
            Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
            int resultCount;
            while ((resultCount = DescribeCore(warnings, result)) > result.Length)
            {
                result = new byte[resultCount];
            }
            return Utf8.Decode(result.Slice(0, resultCount));
        }

        private static int DescribeCore(Warnings warnings, Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_warnings_describe(
                    (uint)warnings, resultPointer, (nuint)result.Length, &resultCount));
            }
            return checked((int)resultCount);
        }
    }
}

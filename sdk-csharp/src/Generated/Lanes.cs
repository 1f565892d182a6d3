// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>The vector instructions that the solver runs on. All of them give the same bits.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum Lanes : uint
    {
        /// <summary>Plain integers, on any CPU.</summary>
        Portable = 0,

        /// <summary>AVX2, on x86.</summary>
        Avx2 = 1,

        /// <summary>NEON, on AArch64.</summary>
        Neon = 2,

        /// <summary>AVX-512, on x86-64.</summary>
        Avx512 = 3,

        /// <summary>The vectors of WebAssembly.</summary>
        Simd128 = 4,
    }
}

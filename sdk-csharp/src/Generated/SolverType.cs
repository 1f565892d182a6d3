// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>How contacts and joints are solved.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum SolverType : uint
    {
        /// <summary>Soft impulses in substeps, which start from those of the last step.</summary>
        Tgs = 0,

        /// <summary>
        /// Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
        /// needs about 8 substeps, and stacks then sag less than with the default.
        /// </summary>
        Xpbd = 1,
    }
}

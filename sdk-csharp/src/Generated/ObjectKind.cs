// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What sort of thing an event or a query names. Later versions may add more.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum ObjectKind : uint
    {
        /// <summary>A collider of a body.</summary>
        Collider = 0,
    }
}

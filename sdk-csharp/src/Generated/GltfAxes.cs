// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>
    /// The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art.
    /// Lengths stay in metres.
    /// </summary>
    /// <remarks>A later library may add values.</remarks>
    public enum GltfAxes : uint
    {
        /// <summary>The file's own: right-handed, with Y up.</summary>
        Gltf = 0,

        /// <summary>X is mirrored.</summary>
        Unity = 1,

        /// <summary>Y and Z change places, so gravity is along -Z.</summary>
        Unreal = 2,
    }
}

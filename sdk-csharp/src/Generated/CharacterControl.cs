// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>
    /// What moves a character. Under either, a step lets it crouch, ride platforms, and give way to moving walls.
    /// </summary>
    /// <remarks>A later library may add values.</remarks>
    public enum CharacterControl : uint
    {
        /// <summary>Each step walks, jumps and drops it as its input says.</summary>
        Input = 0,

        /// <summary>The game moves it with <c>Character.Move</c>, and adds gravity itself.</summary>
        Manual = 1,
    }
}

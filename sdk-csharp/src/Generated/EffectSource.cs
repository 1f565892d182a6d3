// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>Whose event an effect tells of.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum EffectSource : uint
    {
        /// <summary>The world's. The effect has the fields of a <c>Event</c>.</summary>
        Engine = 0,

        /// <summary>
        /// One from <c>Tick.Emit</c>. The effect has <c>GameEventType</c>, <c>BodyA</c>, <c>Data</c> and
        /// <c>DataSize</c>.
        /// </summary>
        Game = 1,
    }
}

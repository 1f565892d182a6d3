// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>What an event tells.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum EventType : uint
    {
        /// <summary>Two colliders began to touch.</summary>
        ContactBegin = 0,

        /// <summary>They still touch, they are awake, and one has <c>PersistEvents</c>.</summary>
        ContactPersist = 1,

        /// <summary>They parted, or one was removed, reshaped or filtered out.</summary>
        ContactEnd = 2,

        /// <summary>A collider entered a trigger. The trigger is <c>ColliderA</c>.</summary>
        TriggerEnter = 3,

        /// <summary>It left, or one was removed or filtered out.</summary>
        TriggerExit = 4,

        /// <summary><c>BodyA</c> fell asleep.</summary>
        Sleep = 5,

        /// <summary><c>BodyA</c> woke.</summary>
        Wake = 6,

        /// <summary>
        /// <c>Joint</c> broke. <c>Point</c> is its second anchor, and <c>Normal</c> and <c>Impulse</c> are what it gave
        /// <c>BodyB</c>.
        /// </summary>
        JointBreak = 7,

        /// <summary>The game's own event, from <c>Tick.Emit</c>. Only an effect has this type.</summary>
        Game = 8,
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What an event tells. */
@JvmInline
value class EventType(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "EventType($value)"

    companion object {
        /** Two colliders began to touch. */
        val CONTACT_BEGIN: EventType = EventType(0)

        /** They still touch, they are awake, and one has `persistEvents`. */
        val CONTACT_PERSIST: EventType = EventType(1)

        /** They parted, or one was removed, reshaped or filtered out. */
        val CONTACT_END: EventType = EventType(2)

        /** A collider entered a trigger. The trigger is `colliderA`. */
        val TRIGGER_ENTER: EventType = EventType(3)

        /** It left, or one was removed or filtered out. */
        val TRIGGER_EXIT: EventType = EventType(4)

        /** `bodyA` fell asleep. */
        val SLEEP: EventType = EventType(5)

        /** `bodyA` woke. */
        val WAKE: EventType = EventType(6)

        /** `joint` broke. `point` is its second anchor, and `normal` and `impulse` are what it gave `bodyB`. */
        val JOINT_BREAK: EventType = EventType(7)

        /** The game's own event, from `Tick.emit`. Only an effect has this type. */
        val GAME: EventType = EventType(8)

        private val NAMES = mapOf(
            CONTACT_BEGIN.value to "CONTACT_BEGIN",
            CONTACT_PERSIST.value to "CONTACT_PERSIST",
            CONTACT_END.value to "CONTACT_END",
            TRIGGER_ENTER.value to "TRIGGER_ENTER",
            TRIGGER_EXIT.value to "TRIGGER_EXIT",
            SLEEP.value to "SLEEP",
            WAKE.value to "WAKE",
            JOINT_BREAK.value to "JOINT_BREAK",
            GAME.value to "GAME",
        )
    }
}

internal fun Call.put(value: EventType): Call = put(value.value)

internal fun Results.getEventType(): EventType = EventType(getInt())

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentCharacterGetBody
import uniffi.detent.detentCharacterGetCollider
import uniffi.detent.detentCharacterGetDef
import uniffi.detent.detentCharacterGetHits
import uniffi.detent.detentCharacterGetInput
import uniffi.detent.detentCharacterGetPose
import uniffi.detent.detentCharacterGetState
import uniffi.detent.detentCharacterGetUserData
import uniffi.detent.detentCharacterGetVelocity
import uniffi.detent.detentCharacterIsValid
import uniffi.detent.detentCharacterMove
import uniffi.detent.detentCharacterRemove
import uniffi.detent.detentCharacterSetDef
import uniffi.detent.detentCharacterSetInput
import uniffi.detent.detentCharacterSetPose
import uniffi.detent.detentCharacterSetVelocity

/**
 * A character within its world.
 *
 * It is a world and a handle, and is equal to any other with the same two. It needs no closing.
 */
data class Character(
    /** The world that it is in. */
    val world: World,
    /** What names it there. */
    val handle: CharacterHandle,
) {
    /** Whether the character exists in its world: it was created, and has not been removed. */
    val isValid: Boolean
        get() = falseIfStale {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterIsValid)
            return result.getBoolean()
        }

    /**
     * A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
     * velocities and targets that are given to it are ignored.
     */
    val body: Body
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterGetBody)
            return Body(world, result.getBodyHandle())
        }

    /**
     * A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
     */
    val collider: Collider
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterGetCollider)
            return Collider(world, result.getColliderHandle())
        }

    /** Where a character is, how it moves and what it stands on. */
    val state: CharacterState
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterGetState)
            return result.getCharacterState()
        }

    /**
     * Where a character's feet are, and how it is turned.
     *
     * When it is set: Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity
     * stays as it is.
     */
    var pose: Pose
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterGetPose)
            return result.getPose()
        }
        set(pose) {
            Call.start().put(world).put(handle).put(pose).send(::detentCharacterSetPose)
        }

    /**
     * A character's velocity in the world, in m/s.
     *
     * When it is set: Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
     */
    var velocity: Vec3
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterGetVelocity)
            return result.getVec3()
        }
        set(velocity) {
            Call.start().put(world).put(handle).put(velocity).send(::detentCharacterSetVelocity)
        }

    /** A character's `userData`. */
    val userData: Long
        get() {
            val result = Call.start().put(world).put(handle).ask(::detentCharacterGetUserData)
            return result.getLong()
        }

    /** Removes a character with its body. Removing that body does the same. */
    fun remove() {
        Call.start().put(world).put(handle).send(::detentCharacterRemove)
    }

    /** All of a character as it is now. Change fields and pass it to `Character.setDef`. */
    fun getDef(): CharacterDef {
        val result = Call.start().put(world).put(handle).ask(::detentCharacterGetDef)
        return result.getCharacterDef()
    }

    /** Changes anything about a character. Its feet stay where they are when its size changes. */
    fun setDef(def: CharacterDef) {
        Call.start().put(world).put(handle).put(def).send(::detentCharacterSetDef)
    }

    /**
     * What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that it
     * landed on. Their `distance` and `depth` are 0.
     */
    fun getHits(): List<Hit> {
        val result = Call.start().put(world).put(handle).ask(::detentCharacterGetHits)
        return result.getAll { result.getHit() }
    }

    /** The input that a character was last given. */
    fun getInput(): CharacterInput {
        val result = Call.start().put(world).put(handle).ask(::detentCharacterGetInput)
        return result.getCharacterInput()
    }

    /**
     * Sets what a character's player holds down, for the next step and all after it. A character under
     * `CharacterControl.MANUAL` heeds only `crouch`.
     */
    fun setInput(input: CharacterInput) {
        Call.start().put(world).put(handle).put(input).send(::detentCharacterSetInput)
    }

    /**
     * Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground unless
     * `displacement` goes up. The bodies that it runs into are pushed in the next step.
     */
    fun move(displacement: Vec3): CharacterMove {
        val result = Call.start().put(world).put(handle).put(displacement).ask(::detentCharacterMove)
        return result.getCharacterMove()
    }
}

/** What names a [Character] within its world: for definitions, bulk calls and the game's own state. */
@JvmInline
value class CharacterHandle(
    /** Zero names nothing. */
    val bits: Long,
) {
    companion object {
        /** The handle that names nothing. */
        val NONE: CharacterHandle = CharacterHandle(0)
    }
}

internal fun Character.handleIn(expected: World): CharacterHandle =
    if (world === expected) handle else throw ofAnotherWorld("character")

internal fun Call.put(value: CharacterHandle): Call = put(value.bits)

internal fun Results.getCharacterHandle(): CharacterHandle = CharacterHandle(getLong())

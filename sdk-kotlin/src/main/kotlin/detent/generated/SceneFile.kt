// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSceneFileApplyTimeline
import uniffi.detent.detentSceneFileCreate
import uniffi.detent.detentSceneFileCreateWorld
import uniffi.detent.detentSceneFileDestroy
import uniffi.detent.detentSceneFileFindBody
import uniffi.detent.detentSceneFileFindMaterial
import uniffi.detent.detentSceneFileGetHash
import uniffi.detent.detentSceneFileIsValid
import uniffi.detent.detentSceneFileOpen

/**
 * A scene file that has been read. It creates any number of worlds, which all have the same handles.
 *
 * When it is closed: Destroys a scene file. The worlds that it has created stay.
 */
class SceneFile internal constructor(handle: ResourceHandle) : Resource(handle, ::detentSceneFileDestroy) {
    /** Reads a scene file, or a snapshot, from its bytes. An error names the place, such as `bodies[3].mass`. */
    constructor(bytes: ByteArray) : this(create(bytes))

    /** Whether the scene file exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentSceneFileIsValid)
            return result.getBoolean()
        }

    /** The level's hash: the checksum of a world that it has just created. Names and the timeline do not count. */
    val hash: Long
        get() {
            val result = Call.start().put(this).ask(::detentSceneFileGetHash)
            return result.getLong()
        }

    /** Creates a world as the file describes it. */
    fun createWorld(): World {
        val result = Call.start().put(this).ask(::detentSceneFileCreateWorld)
        return World(result.getResourceHandle())
    }

    /**
     * Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
     * that it has created.
     */
    fun applyTimeline(world: World) {
        Call.start().put(this).put(world).send(::detentSceneFileApplyTimeline)
    }

    /**
     * The first body with this `name` that is still in a world which the file has created, or `Status.NOT_FOUND`. Those
     * that the timeline adds are left out.
     */
    fun findBody(world: World, name: String): Body {
        val result = Call.start().put(this).put(world).putText(name, "name").ask(::detentSceneFileFindBody)
        return Body(world, result.getBodyHandle())
    }

    /** The number of the material with this `name`, or `Status.NOT_FOUND`. */
    fun findMaterial(name: String): Int {
        val result = Call.start().put(this).putText(name, "name").ask(::detentSceneFileFindMaterial)
        return result.getInt()
    }

    companion object {
        private fun create(bytes: ByteArray): ResourceHandle {
            val result = Call.start().put(bytes).ask(::detentSceneFileCreate)
            return result.getResourceHandle()
        }

        /** Reads a scene file, or a snapshot, from a path. */
        fun open(path: String): SceneFile {
            val result = Call.start().putText(path, "path").ask(::detentSceneFileOpen)
            return SceneFile(result.getResourceHandle())
        }
    }
}

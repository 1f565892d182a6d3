// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSceneFileApplyTimeline
import uniffi.detent.detentSceneFileConvert
import uniffi.detent.detentSceneFileCreate
import uniffi.detent.detentSceneFileCreateWith
import uniffi.detent.detentSceneFileCreateWorld
import uniffi.detent.detentSceneFileDestroy
import uniffi.detent.detentSceneFileFindBody
import uniffi.detent.detentSceneFileFindMaterial
import uniffi.detent.detentSceneFileGetBodies
import uniffi.detent.detentSceneFileGetBodyName
import uniffi.detent.detentSceneFileGetHash
import uniffi.detent.detentSceneFileGetNotes
import uniffi.detent.detentSceneFileIsValid
import uniffi.detent.detentSceneFileOpen
import uniffi.detent.detentSceneFileOpenWith

/**
 * A scene file that has been read. It creates any number of worlds, which all have the same handles.
 *
 * When it is closed: Destroys a scene file. The worlds that it has created stay.
 */
class SceneFile internal constructor(handle: ResourceHandle) : Resource(handle, ::detentSceneFileDestroy) {
    /**
     * Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the
     * place, such as `bodies[3].mass`.
     */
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

    /** What a glTF file has that Detent left out, or only comes near: a line for each, or no text. */
    val notes: String
        get() {
            val result = Call.start().put(this).ask(::detentSceneFileGetNotes)
            return result.getString()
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
     * Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left
     * out.
     */
    fun getBodies(world: World): List<SceneBody> {
        val result = Call.start().put(this).put(world).ask(::detentSceneFileGetBodies)
        return result.getAll { result.getSceneBody() }
    }

    /** The `name` of the body with this index, or no text if it has none. */
    fun getBodyName(index: Int): String {
        val result = Call.start().put(this).putCount(index, "index").ask(::detentSceneFileGetBodyName)
        return result.getString()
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

        /**
         * Reads a file from its bytes, with options for glTF. Its buffers are in `folder` or below it. Where that is
         * empty, the file must hold them.
         */
        fun createWith(bytes: ByteArray, folder: String, options: LoadOptions = LoadOptions()): SceneFile {
            val result = Call.start().put(bytes).putText(folder, "folder").put(options).ask(::detentSceneFileCreateWith)
            return SceneFile(result.getResourceHandle())
        }

        /** Reads a scene file, a snapshot or a glTF file from a path. */
        fun open(path: String): SceneFile {
            val result = Call.start().putText(path, "path").ask(::detentSceneFileOpen)
            return SceneFile(result.getResourceHandle())
        }

        /** Reads a file from a path, with options for glTF. */
        fun openWith(path: String, options: LoadOptions): SceneFile {
            val result = Call.start().putText(path, "path").put(options).ask(::detentSceneFileOpenWith)
            return SceneFile(result.getResourceHandle())
        }

        /**
         * The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a
         * prefab.
         */
        fun convert(path: String, options: LoadOptions): String {
            val result = Call.start().putText(path, "path").put(options).ask(::detentSceneFileConvert)
            return result.getString()
        }
    }
}

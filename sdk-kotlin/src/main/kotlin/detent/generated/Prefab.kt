// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentPrefabCreate
import uniffi.detent.detentPrefabDestroy
import uniffi.detent.detentPrefabFindBody
import uniffi.detent.detentPrefabFindMaterial
import uniffi.detent.detentPrefabGetHash
import uniffi.detent.detentPrefabGetKey
import uniffi.detent.detentPrefabGetNumber
import uniffi.detent.detentPrefabIsValid
import uniffi.detent.detentPrefabOpen

/**
 * A scene file whose contents can be added to any world, any number of times. The `userData` of a part in the file is
 * its id. In a world the part has a key in its place, which names the prefab, the instance and the part.
 *
 * When it is closed: Destroys a prefab. What it has spawned stays.
 */
class Prefab internal constructor(handle: ResourceHandle) : Resource(handle, ::detentPrefabDestroy) {
    /** Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096. */
    constructor(bytes: ByteArray, number: Int) : this(create(bytes, number))

    /** Whether the prefab exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentPrefabIsValid)
            return result.getBoolean()
        }

    /** The number that it was created with. */
    val number: Int
        get() {
            val result = Call.start().put(this).ask(::detentPrefabGetNumber)
            return result.getInt()
        }

    /** A hash of its contents and its number, for peers to compare as part of their game's hash. */
    val hash: Long
        get() {
            val result = Call.start().put(this).ask(::detentPrefabGetHash)
            return result.getLong()
        }

    /**
     * The key of the part with an id, in an instance of this prefab. It fails with `Status.NOT_FOUND` if the file has
     * no such id.
     */
    fun getKey(instance: Long, id: Long): Long {
        val result = Call.start().put(this).put(instance).put(id).ask(::detentPrefabGetKey)
        return result.getLong()
    }

    /**
     * The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid.
     * It fails as `Prefab.getKey` does.
     */
    fun findBody(world: World, instance: Long, id: Long): Body {
        val result = Call.start().put(this).put(world).put(instance).put(id).ask(::detentPrefabFindBody)
        return Body(world, result.getBodyHandle())
    }

    /** The number that the material with this `name` has in a world, or `Status.NOT_FOUND`. */
    fun findMaterial(name: String): Int {
        val result = Call.start().put(this).putText(name, "name").ask(::detentPrefabFindMaterial)
        return result.getInt()
    }

    companion object {
        private fun create(bytes: ByteArray, number: Int): ResourceHandle {
            val result = Call.start().put(bytes).putCount(number, "number").ask(::detentPrefabCreate)
            return result.getResourceHandle()
        }

        /** Reads a prefab from a path, as `Prefab` does from bytes. */
        fun open(path: String, number: Int): Prefab {
            val result = Call.start().putText(path, "path").putCount(number, "number").ask(::detentPrefabOpen)
            return Prefab(result.getResourceHandle())
        }
    }
}

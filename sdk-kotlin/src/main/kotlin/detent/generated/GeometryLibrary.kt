// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentGeometryLibraryCreate
import uniffi.detent.detentGeometryLibraryDestroy
import uniffi.detent.detentGeometryLibraryGetHashes
import uniffi.detent.detentGeometryLibraryInsert
import uniffi.detent.detentGeometryLibraryIsValid

/**
 * A set of meshes, hulls and height fields: those that a snapshot need not embed, because its reader has them.
 *
 * When it is closed: Destroys a library.
 */
class GeometryLibrary internal constructor(handle: ResourceHandle) : Resource(handle, ::detentGeometryLibraryDestroy) {
    /** Creates an empty library. */
    constructor() : this(create())

    /** Whether the library exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentGeometryLibraryIsValid)
            return result.getBoolean()
        }

    /** Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none. */
    fun insert(shape: Shape) {
        Call.start().put(this).put(shape).send(::detentGeometryLibraryInsert)
    }

    /** The hashes of all that a library holds, in order. */
    fun getHashes(): List<Sha256> {
        val result = Call.start().put(this).ask(::detentGeometryLibraryGetHashes)
        return result.getAll { result.getSha256() }
    }

    companion object {
        private fun create(): ResourceHandle {
            val result = Call.start().ask(::detentGeometryLibraryCreate)
            return result.getResourceHandle()
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSnapshotGetAttachment
import uniffi.detent.detentSnapshotGetOmittedGeometry
import uniffi.detent.detentSnapshotHasSignature

/** Tells about a snapshot. */
object Snapshot {
    /** Whether bytes start as a snapshot does. It says nothing of the rest. */
    fun hasSignature(bytes: ByteArray): Boolean {
        val result = Call.start().put(bytes).ask(::detentSnapshotHasSignature)
        return result.getBoolean()
    }

    /** The bytes that a snapshot carries under a name, or `Status.NOT_FOUND`. */
    fun getAttachment(snapshot: ByteArray, name: String): ByteArray {
        val result = Call.start().put(snapshot).putText(name, "name").ask(::detentSnapshotGetAttachment)
        return result.getBytes()
    }

    /** The hashes of the geometry that a snapshot leaves out, which must be at hand to load it. */
    fun getOmittedGeometry(snapshot: ByteArray): List<Sha256> {
        val result = Call.start().put(snapshot).ask(::detentSnapshotGetOmittedGeometry)
        return result.getAll { result.getSha256() }
    }
}

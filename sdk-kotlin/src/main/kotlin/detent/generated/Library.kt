// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentCombineHashes
import uniffi.detent.detentDescribeProfilePhase
import uniffi.detent.detentGetAbiVersion
import uniffi.detent.detentGetCapabilities
import uniffi.detent.detentGetLimits
import uniffi.detent.detentGetReplayVersion
import uniffi.detent.detentGetSemanticsId
import uniffi.detent.detentGetSnapshotVersion
import uniffi.detent.detentGetVersion
import uniffi.detent.detentSaveFile

/** Tells about this build of Detent. */
object Library {
    /** The version of the ABI that a program is compiled for. It changes only when programs must be compiled again. */
    const val ABI_VERSION: Int = 1

    /** The library's release, such as "0.1.0". */
    val version: String
        get() {
            val result = Call.start().ask(::detentGetVersion)
            return result.getString()
        }

    /** The version of the library's ABI. */
    val abiVersion: Int
        get() {
            val result = Call.start().ask(::detentGetAbiVersion)
            return result.getInt()
        }

    /**
     * A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
     * results.
     */
    val semanticsId: Int
        get() {
            val result = Call.start().ask(::detentGetSemanticsId)
            return result.getInt()
        }

    /** The version of the snapshot format that this build writes. */
    val snapshotVersion: Int
        get() {
            val result = Call.start().ask(::detentGetSnapshotVersion)
            return result.getInt()
        }

    /** The version of the replay format that this build writes. */
    val replayVersion: Int
        get() {
            val result = Call.start().ask(::detentGetReplayVersion)
            return result.getInt()
        }

    /** What this build can do on this CPU. */
    val capabilities: Capabilities
        get() {
            val result = Call.start().ask(::detentGetCapabilities)
            return result.getCapabilities()
        }

    /** The limits of this build. */
    val limits: Limits
        get() {
            val result = Call.start().ask(::detentGetLimits)
            return result.getLimits()
        }

    /**
     * Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the
     * earlier file as it was.
     */
    fun saveFile(path: String, bytes: ByteArray) {
        Call.start().putText(path, "path").put(bytes).send(::detentSaveFile)
    }

    /** One hash for two, in which their order counts. Use it to make a `gameHash` of a level's and its prefabs'. */
    fun combineHashes(first: Long, second: Long): Long {
        val result = Call.start().put(first).put(second).ask(::detentCombineHashes)
        return result.getLong()
    }

    /** A phase's name in snake case, such as "broad_phase". It names the phases of later versions too. */
    fun describeProfilePhase(phase: ProfilePhase): String {
        val result = Call.start().put(phase).ask(::detentDescribeProfilePhase)
        return result.getString()
    }
}

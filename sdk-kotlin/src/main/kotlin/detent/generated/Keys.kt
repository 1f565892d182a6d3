// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentKeysGetInstance
import uniffi.detent.detentKeysGetPrefabNumber

/** Tells about keys. */
object Keys {
    /** The instance that a key belongs to, or 0 if this `userData` is not from a spawn. */
    fun getInstance(key: Long): Long {
        val result = Call.start().put(key).ask(::detentKeysGetInstance)
        return result.getLong()
    }

    /** The number of the prefab that a key comes from. For any other `userData` it fails with `Status.NOT_FOUND`. */
    fun getPrefabNumber(key: Long): Int {
        val result = Call.start().put(key).ask(::detentKeysGetPrefabNumber)
        return result.getInt()
    }
}

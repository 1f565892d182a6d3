// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

import CDetent

/// Tells about keys.
public enum Keys {
    /// The instance that a key belongs to, or 0 if this `userData` is not from a spawn.
    public static func instance(key: UInt64) -> UInt64 {
        var out = UInt64()
        let result = detent_keys_get_instance(key, &out)
        Native.require(result)
        return out
    }

    /// The number of the prefab that a key comes from. For any other `userData` it fails with `Status.notFound`.
    public static func prefabNumber(key: UInt64) throws -> UInt32 {
        var out = UInt32()
        let result = detent_keys_get_prefab_number(key, &out)
        try Native.check(result)
        return out
    }
}

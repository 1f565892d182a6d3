// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>Tells about keys.</summary>
    public static unsafe partial class Keys
    {
        /// <summary>The instance that a key belongs to, or 0 if this <c>UserData</c> is not from a spawn.</summary>
        public static ulong GetInstance(ulong key)
        {
            ulong result = default;
            Errors.Check(Imports.detent_keys_get_instance(key, &result));
            return result;
        }

        /// <summary>
        /// The number of the prefab that a key comes from. For any other <c>UserData</c> it fails with
        /// <c>Status.NotFound</c>.
        /// </summary>
        public static uint GetPrefabNumber(ulong key)
        {
            uint result = default;
            Errors.Check(Imports.detent_keys_get_prefab_number(key, &result));
            return result;
        }
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A world's whole state at one moment, in memory. It can be restored any number of times, into any world, and
    /// outlives the world that it came from.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a checkpoint.</remarks>
    public sealed unsafe partial class Checkpoint : NativeResource
    {
        internal Checkpoint(DetentCheckpoint native) => Adopt(native.bits);

        /// <summary>Creates a copy of a checkpoint.</summary>
        public Checkpoint Copy()
        {
            DetentCheckpoint result = default;
            Errors.Check(Imports.detent_checkpoint_copy(ToNative(), &result));
            GC.KeepAlive(this);
            return new Checkpoint(result);
        }

        /// <summary>Whether the checkpoint exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_checkpoint_is_valid(
                    new DetentCheckpoint { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The tick at which a checkpoint was saved.</summary>
        public ulong Tick
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_checkpoint_get_tick(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The checksum that the world had when a checkpoint was saved.</summary>
        public ulong Checksum
        {
            get
            {
                ulong result = default;
                Errors.Check(Imports.detent_checkpoint_get_checksum(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        internal DetentCheckpoint ToNative() => new DetentCheckpoint { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_checkpoint_destroy(new DetentCheckpoint { bits = bits });
    }
}

// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a ring.</remarks>
    public sealed unsafe partial class CheckpointRing : NativeResource
    {
        internal CheckpointRing(DetentCheckpointRing native) => Adopt(native.bits);

        /// <summary>
        /// Creates an empty ring that keeps up to <c>capacity</c> ticks. Going back K ticks takes K + 1.
        /// </summary>
        public CheckpointRing(uint capacity)
        {
            Abi.Check();
            DetentCheckpointRing result = default;
            Errors.Check(Imports.detent_checkpoint_ring_create(capacity, &result));
            Adopt(result.bits);
        }

        /// <summary>Whether the ring exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_checkpoint_ring_is_valid(
                    new DetentCheckpointRing { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>
        /// Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten,
        /// and so is the oldest if the ring is full.
        /// </summary>
        public void Save(World world)
        {
            Errors.ThrowIfNull(world, nameof(world));
            Errors.Check(Imports.detent_checkpoint_ring_save(ToNative(), world.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
        }

        /// <summary>
        /// Returns a world to a kept tick, or fails with <c>Status.NotFound</c>. Every tick stays kept until the next
        /// save.
        /// </summary>
        public void Restore(World world, ulong tick)
        {
            Errors.ThrowIfNull(world, nameof(world));
            Errors.Check(Imports.detent_checkpoint_ring_restore(ToNative(), world.ToNative(), tick));
            GC.KeepAlive(this);
            GC.KeepAlive(world);
        }

        /// <summary>Whether a tick is kept.</summary>
        public bool Contains(ulong tick)
        {
            bool result = default;
            Errors.Check(Imports.detent_checkpoint_ring_contains(ToNative(), tick, (byte*)&result));
            GC.KeepAlive(this);
            return result;
        }

        /// <summary>The kept ticks, oldest first.</summary>
        public ulong[] GetTicks()
        {
            ulong[] result = Array.Empty<ulong>();
            int resultCount;
            while ((resultCount = GetTicksCore(result)) != result.Length)
            {
                result = new ulong[resultCount];
            }
            return result;
        }

        /// <summary>The kept ticks, oldest first.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetTicks(Span<ulong> result)
        {
            return Errors.CheckRoom(result.Length, GetTicksCore(result));
        }

        private int GetTicksCore(Span<ulong> result)
        {
            nuint resultCount = 0;
            fixed (ulong* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_checkpoint_ring_get_ticks(
                    ToNative(), resultPointer, (nuint)result.Length, (nuint)sizeof(ulong), &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>Forgets the ticks before this one, so that their memory is reused before the ring grows.</summary>
        public void ForgetBefore(ulong tick)
        {
            Errors.Check(Imports.detent_checkpoint_ring_forget_before(ToNative(), tick));
            GC.KeepAlive(this);
        }

        /// <summary>The most ticks that a ring keeps.</summary>
        public uint Capacity
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_checkpoint_ring_get_capacity(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        internal DetentCheckpointRing ToNative() => new DetentCheckpointRing { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_checkpoint_ring_destroy(new DetentCheckpointRing { bits = bits });
    }
}

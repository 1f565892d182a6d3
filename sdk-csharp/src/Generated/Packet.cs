// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// Names bytes for the game to send to a peer. Create one, and have <c>Session.PollPacket</c> fill it again and
    /// again. The bytes may be lost, repeated or reordered on the way. Authentication and encryption are the
    /// transport's job.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a packet.</remarks>
    public sealed unsafe partial class Packet : NativeResource
    {
        internal Packet(DetentPacket native) => Adopt(native.bits);

        /// <summary>Creates an empty packet, to be filled.</summary>
        public Packet()
        {
            Abi.Check();
            DetentPacket result = default;
            Errors.Check(Imports.detent_packet_create(&result));
            Adopt(result.bits);
        }

        /// <summary>Whether the packet exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_packet_is_valid(
                    new DetentPacket { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The peer to send a packet to.</summary>
        public uint Peer
        {
            get
            {
                uint result = default;
                Errors.Check(Imports.detent_packet_get_peer(ToNative(), &result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>A packet's bytes: at most 1,200.</summary>
        public byte[] GetBytes()
        {
            byte[] result = Array.Empty<byte>();
            int resultCount;
            while ((resultCount = GetBytesCore(result)) != result.Length)
            {
                result = new byte[resultCount];
            }
            return result;
        }

        /// <summary>A packet's bytes: at most 1,200.</summary>
        /// <remarks>
        /// This form writes to <paramref name="result"/>, and returns the count. If that is too short, it throws a <see
        /// cref="BufferTooSmallException"/>.
        /// </remarks>
        public int GetBytes(Span<byte> result)
        {
            return Errors.CheckRoom(result.Length, GetBytesCore(result));
        }

        private int GetBytesCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_packet_get_bytes(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        internal DetentPacket ToNative() => new DetentPacket { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_packet_destroy(new DetentPacket { bits = bits });
    }
}

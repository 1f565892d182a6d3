// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A UDP socket for one session, over IPv4 or IPv6. It neither authenticates nor encrypts, and does not traverse
    /// NATs.
    /// </summary>
    /// <remarks>When it is disposed: Closes the socket, and destroys the transport.</remarks>
    public sealed unsafe partial class UdpTransport : NativeResource
    {
        internal UdpTransport(DetentUdpTransport native) => Adopt(native.bits);

        /// <summary>Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.</summary>
        public UdpTransport(string address)
        {
            Abi.Check();
            DetentUdpTransport result = default;
            fixed (byte* addressPointer = Utf8.Encode(address, nameof(address)))
            {
                Errors.Check(Imports.detent_udp_transport_create(addressPointer, &result));
            }
            Adopt(result.bits);
        }

        /// <summary>Whether the transport exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_udp_transport_is_valid(
                    new DetentUdpTransport { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>The address that a transport listens at.</summary>
        public string LocalAddress
        {
            get
            {
                Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
                int resultCount;
                while ((resultCount = GetLocalAddressCore(result)) > result.Length)
                {
                    result = new byte[resultCount];
                }
                return Utf8.Decode(result.Slice(0, resultCount));
            }
        }

        private int GetLocalAddressCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_udp_transport_get_local_address(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        /// <summary>
        /// Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may
        /// block.
        /// </summary>
        /// <remarks>A peer without an address, such as a spectator, is answered wherever it connects from.</remarks>
        public void SetPeerAddress(uint peer, string address)
        {
            fixed (byte* addressPointer = Utf8.Encode(address, nameof(address)))
            {
                Errors.Check(Imports.detent_udp_transport_set_peer_address(ToNative(), peer, addressPointer));
            }
            GC.KeepAlive(this);
        }

        /// <summary>Makes what a transport sends suffer a bad link too, for testing.</summary>
        public void SetConditions(LinkConditions conditions)
        {
            conditions.FillInDefaults();
            Errors.Check(Imports.detent_udp_transport_set_conditions(ToNative(), (DetentLinkConditions*)&conditions));
            GC.KeepAlive(this);
        }

        /// <summary>Gives a session the packets that have come. It never blocks.</summary>
        public void Receive(Session session)
        {
            Errors.ThrowIfNull(session, nameof(session));
            Errors.Check(Imports.detent_udp_transport_receive(ToNative(), session.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(session);
        }

        /// <summary>Sends a session's packets. One that cannot be sent is lost, as it could be on the way.</summary>
        public void Send(Session session)
        {
            Errors.ThrowIfNull(session, nameof(session));
            Errors.Check(Imports.detent_udp_transport_send(ToNative(), session.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(session);
        }

        /// <summary>
        /// Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone
        /// denies the game its network.
        /// </summary>
        public string LastSendError
        {
            get
            {
                Span<byte> result = stackalloc byte[Utf8.FirstCapacity];
                int resultCount;
                while ((resultCount = GetLastSendErrorCore(result)) > result.Length)
                {
                    result = new byte[resultCount];
                }
                return Utf8.Decode(result.Slice(0, resultCount));
            }
        }

        private int GetLastSendErrorCore(Span<byte> result)
        {
            nuint resultCount = 0;
            fixed (byte* resultPointer = result)
            {
                Errors.CheckUnlessTooSmall(Imports.detent_udp_transport_get_last_send_error(
                    ToNative(), resultPointer, (nuint)result.Length, &resultCount));
            }
            GC.KeepAlive(this);
            return checked((int)resultCount);
        }

        internal DetentUdpTransport ToNative() => new DetentUdpTransport { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_udp_transport_destroy(new DetentUdpTransport { bits = bits });
    }
}

#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>Carries packets between a session and the game's own transport.</summary>
    internal sealed class PacketPump : IDisposable
    {
        // A transport that never runs dry must not hang the frame. A late joiner's download needs a few hundred.
        private const int MaxPacketsPerFrame = 4096;

        private readonly IPacketTransport _transport;
        private readonly Packet _packet = new Packet();

        // With room for any datagram, one that is too long reaches the session whole, which drops and counts it.
        private readonly byte[] _buffer = new byte[ushort.MaxValue];

        public PacketPump(IPacketTransport transport) => _transport = transport;

        public void Receive(Session session)
        {
            int count = 0;
            while (count++ < MaxPacketsPerFrame && _transport.TryReceive(_buffer, out uint peer, out int length))
            {
                session.PushPacket(peer, _buffer.AsSpan(0, length));
            }
        }

        public void Send(Session session)
        {
            while (session.PollPacket(_packet))
            {
                _transport.Send(_packet.Peer, _buffer.AsSpan(0, _packet.GetBytes(_buffer)));
            }
        }

        public void Dispose() => _packet.Dispose();
    }
}

#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>
    /// The game's own way to carry packets, such as a relay. They may be lost, repeated or reordered. Authentication
    /// and encryption are its job.
    /// </summary>
    public interface IPacketTransport
    {
        /// <summary>Sends up to 1,200 bytes to a peer. They are good only until this returns.</summary>
        void Send(uint peer, ReadOnlySpan<byte> packet);

        /// <summary>
        /// Copies the next packet that has come into a buffer, and tells whether there was one. It must not block.
        /// </summary>
        bool TryReceive(Span<byte> buffer, out uint peer, out int length);
    }
}

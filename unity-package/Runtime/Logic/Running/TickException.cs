#nullable enable

using System;

namespace Detent.Running
{
    /// <summary>The game's tick function threw, which has stopped the match on this peer.</summary>
    public sealed class TickException : Exception
    {
        internal TickException(ulong tick, Exception cause)
            : base(FormattableString.Invariant($"Tick {tick} threw, so the match has stopped: {cause.Message}"), cause)
        {
            Tick = tick;
        }

        /// <summary>The tick's number.</summary>
        public ulong Tick { get; }
    }
}

#nullable enable

using System.Collections.Generic;

namespace Detent.Running
{
    /// <summary>Who plays a match, and how.</summary>
    public sealed class MatchSettings
    {
        /// <summary>The session's own settings. The runner fills in <c>GameHash</c>.</summary>
        public SessionSettings Session;

        /// <summary>For each of up to 8 players, the peer that they play on.</summary>
        public IReadOnlyList<uint> PlayerPeers { get; set; } = new uint[] { 0 };

        /// <summary>Raise it whenever the tick function changes. Peers and replays with another are refused.</summary>
        public ulong GameVersion { get; set; }
    }
}

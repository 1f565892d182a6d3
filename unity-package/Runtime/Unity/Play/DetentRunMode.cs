namespace Detent.Unity
{
    /// <summary>How a <see cref="DetentRunner"/> plays. The tick function is the same in each.</summary>
    public enum DetentRunMode
    {
        /// <summary>All players are on this machine.</summary>
        Offline = 0,

        /// <summary>With other machines, over UDP or the game's own transport.</summary>
        Networked = 1,

        /// <summary>Every peer runs in this program, over a bad link, and one is shown.</summary>
        SimulatedLink = 2,

        /// <summary>Offline, and each tick is simulated again, to find state that a rollback would miss.</summary>
        SyncTest = 3,

        /// <summary>A recording.</summary>
        Replay = 4,
    }
}

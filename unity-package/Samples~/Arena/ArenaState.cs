using System;

namespace Detent.Samples
{
    /// <summary>One player's state. Each field has 8 bytes, since game data must have no padding.</summary>
    public struct ArenaSeat
    {
        /// <summary>The instance of their fighter, or 0 while they are not in the game.</summary>
        public ulong Fighter;

        /// <summary>The instance of their ball, or 0.</summary>
        public ulong Ball;

        public ulong NextThrowTick;

        public long Score;
    }

    /// <summary>
    /// All of the game's state. It is kept in the world, so it rewinds, is checksummed and reaches late joiners.
    /// </summary>
    public struct ArenaState
    {
        public const int MaxPlayers = 4;

        private ArenaSeat _first;
        private ArenaSeat _second;
        private ArenaSeat _third;
        private ArenaSeat _fourth;

        public ArenaSeat this[int player]
        {
            readonly get => player switch
            {
                0 => _first,
                1 => _second,
                2 => _third,
                3 => _fourth,
                _ => throw new ArgumentOutOfRangeException(nameof(player), "The arena has four seats."),
            };
            set
            {
                _first = player == 0 ? value : _first;
                _second = player == 1 ? value : _second;
                _third = player == 2 ? value : _third;
                _fourth = player == 3 ? value : _fourth;
            }
        }

        /// <summary>The player whose fighter is this instance, or -1.</summary>
        public readonly int FindFighter(ulong instance)
        {
            for (int player = 0; player < MaxPlayers; player++)
            {
                if (instance != 0 && this[player].Fighter == instance)
                {
                    return player;
                }
            }
            return -1;
        }
    }
}

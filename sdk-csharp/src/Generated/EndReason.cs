// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>Why a session ended.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum EndReason : uint
    {
        /// <summary>It has not.</summary>
        NotEnded = 0,

        /// <summary>This peer left.</summary>
        Left = 1,

        /// <summary>The match did not start, or was not found, within <c>ConnectTimeout</c>.</summary>
        ConnectTimeout = 2,

        /// <summary>The match went on without this peer, which had been silent or behind for too long.</summary>
        Dropped = 3,

        /// <summary>Every player left, and this peer was only watching or joining.</summary>
        Deserted = 4,

        /// <summary>The snapshot that it downloaded was unsound.</summary>
        InvalidSnapshot = 5,

        /// <summary>
        /// Refused: another peer has another law id, that is, another semantics id or other settings of the world.
        /// </summary>
        OtherLaw = 6,

        /// <summary>Refused: another peer's world starts with another checksum.</summary>
        OtherWorld = 7,

        /// <summary>Refused: another peer's inputs have another size.</summary>
        OtherInputSize = 8,

        /// <summary>Refused: another peer has another <c>GameHash</c>.</summary>
        OtherGame = 9,

        /// <summary>Refused: another peer has other <c>player_peers</c>.</summary>
        OtherPlayers = 10,
    }
}

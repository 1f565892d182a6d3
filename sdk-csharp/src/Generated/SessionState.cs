// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>How far a session has come.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum SessionState : uint
    {
        /// <summary>It is looking for the other peers.</summary>
        Connecting = 0,

        /// <summary>The match is under way, and this peer is downloading its state or catching up with it.</summary>
        Joining = 1,

        /// <summary>It is playing or spectating.</summary>
        Running = 2,

        /// <summary>It is over for this peer. To rejoin, create a new session.</summary>
        Ended = 3,
    }
}

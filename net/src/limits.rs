//! What sessions and replays accept.

/// The most players in a match.
pub const MAX_PLAYERS: u32 = 8;
/// The most machines in a match, spectators included. Their numbers are below this.
pub const MAX_PEERS: u32 = 64;
/// The largest input of one player for one tick, in bytes.
pub const MAX_INPUT_SIZE: u32 = 128;
/// The most ticks of input delay, of prediction, of a spectator's delay, and of a sync test.
pub const MAX_WINDOW: u32 = 120;
/// The largest packet, in bytes. It fits the smallest path of IPv6 whole.
pub const MAX_PACKET_SIZE: u32 = 1200;
/// The largest snapshot that a late joiner downloads, in bytes.
pub const MAX_DOWNLOAD_BYTES: u32 = 256 << 20;
/// The largest replay, in bytes.
pub const MAX_REPLAY_BYTES: u64 = u32::MAX as u64;
/// The last tick of a session or a replay. Sums of ticks below it cannot overflow.
pub(crate) const MAX_TICK: u64 = 1 << 52;

//! What sessions and replays accept.

/// The most players in a match.
pub const MAX_PLAYERS: u32 = 8;
/// The most machines in a match, spectators included. Their numbers are below this.
pub const MAX_PEERS: u32 = 64;
/// The largest input of one player for one tick, in bytes.
pub const MAX_INPUT_SIZE: u32 = 128;
/// The most ticks of input delay, of prediction, of a spectator's delay, of a sync test, and of an effect's shift.
pub const MAX_WINDOW: u32 = 120;
/// The most data in an event of the game's own, in bytes.
pub const MAX_EVENT_DATA_SIZE: u32 = 64;
/// However far one call has a replay play, only this many ticks at the end give effects.
pub const MAX_REPLAY_EFFECT_TICKS: u32 = 1024;
/// The largest packet, in bytes. It fits the smallest path of IPv6 whole.
pub const MAX_PACKET_SIZE: u32 = 1200;
/// The largest snapshot that a late joiner downloads, in bytes.
pub const MAX_DOWNLOAD_BYTES: u32 = 256 << 20;
/// The largest replay, in bytes.
pub const MAX_REPLAY_BYTES: u64 = u32::MAX as u64;
/// The last tick of a session or a replay. Sums of ticks below it cannot overflow.
pub(crate) const MAX_TICK: u64 = 1 << 52;

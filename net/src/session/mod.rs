//! A match between peers. Its parts, from the bottom up:
//!
//! | files | job |
//! |---|---|
//! | `settings`, `report`, `desync` | what the game gives and is told |
//! | `inputs`, `roster`, `terms`, `witness`, `link`, `pacer`, `timeline` | what a session knows |
//! | `message`, `post` | packets |
//! | `handshake`, `download`, `membership`, `exchange` | the protocol |
//! | `clock`, `ticks`, `readings`, `recording` | the game's frame |

mod clock;
mod desync;
mod download;
mod exchange;
mod handshake;
mod inputs;
mod link;
mod membership;
mod message;
mod pacer;
mod post;
mod readings;
mod recording;
mod report;
mod roster;
mod settings;
mod terms;
mod ticks;
mod timeline;
mod witness;

pub use desync::Desync;
pub use post::Packet;
pub use report::{EndReason, Ending, PlayerInfo, PlayerState, SessionState, SessionStatistics};
pub use settings::SessionSettings;
pub(crate) use settings::check_peer;

use crate::effects::EffectStream;
use crate::error::{Result, check_range, invalid};
use crate::limits::{MAX_TICK, MAX_WINDOW};
use crate::smoothing::{Smoother, Smoothing};
use crate::standard_input::StandardInput;
use detent_core::{GeometryLibrary, World};
use download::Download;
use handshake::Search;
use inputs::Inputs;
use link::Link;
use message::Message;
use pacer::Pacer;
use post::{Address, Post};
use recording::Recording;
use roster::Roster;
use std::collections::BTreeMap;
use std::time::Duration;
use terms::Terms;
use timeline::Timeline;
use witness::Witness;

/// A longer frame counts as this long, so that a hitch or a breakpoint here does not time the others out.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// A farewell is never acknowledged, and a game may quit after one last send, so it goes out this many times.
const FAREWELLS: usize = 4;

/// One peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it packets, time
/// and inputs, and takes packets and ticks from it.
pub struct Session {
    settings: SessionSettings,
    terms: Terms,
    first_geometry: GeometryLibrary,
    /// The sum of the game's frames.
    now: Duration,
    phase: Phase,
    /// Whether the timeline is the match's, and not only the world as the game built it.
    has_begun: bool,
    is_buffering: bool,
    is_waiting: bool,
    post: Post,
    roster: Roster,
    links: BTreeMap<u32, Link>,
    /// The last checksums of peers that have gone.
    parted_witnesses: Vec<Witness>,
    seats: Vec<Seat>,
    inputs: Inputs,
    pacer: Pacer,
    timeline: Timeline,
    smoother: Smoother,
    effects: EffectStream,
    recording: Recording,
    desync: Option<Desync>,
}

enum Phase {
    Searching(Search),
    Downloading(Download),
    /// It simulates the leader's stable inputs, as a spectator or to catch up.
    Following,
    /// It is in the roster.
    Playing,
    Ended(Ending),
}

/// A player's place in the match.
struct Seat {
    peer: u32,
    /// The latest that the game gave, if the player is local.
    input: Vec<u8>,
    /// Whether this peer writes the player's stream.
    is_writable: bool,
    /// Where the stream ended at the last change of the roster. Its writer may be gone, so every member passes on the
    /// entries before this.
    relay_until: u64,
}

impl std::fmt::Debug for Session {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Session");
        fields.field("state", &self.state()).field("confirmed_tick", &self.confirmed_tick()).finish_non_exhaustive()
    }
}

impl Session {
    /// Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first,
    /// a late one too. From now on, change the world only while simulating a tick.
    pub fn new(world: &World, settings: &SessionSettings) -> Result<Self> {
        settings.check()?;
        check_range("tick", world.tick(), 0, MAX_TICK / 2)?;
        let (player_count, input_size) = (settings.player_peers.len(), settings.input_size as usize);
        let seat = |&peer| Seat { peer, input: vec![0; input_size], is_writable: false, relay_until: 0 };
        let smoothing =
            Smoothing { half_life: settings.correction_half_life, teleport_distance: settings.teleport_distance };
        let mut session = Self {
            settings: settings.clone(),
            terms: Terms::new(world, settings),
            first_geometry: world.geometry(),
            now: Duration::ZERO,
            phase: Phase::Searching(Search::new(Duration::ZERO)),
            has_begun: false,
            is_buffering: false,
            is_waiting: false,
            post: Post::new(settings),
            roster: Roster::default(),
            links: BTreeMap::new(),
            parted_witnesses: Vec::new(),
            seats: settings.player_peers.iter().map(seat).collect(),
            inputs: Inputs::new(world.tick(), player_count, input_size),
            pacer: Pacer::new(world.tick(), world.settings().tick_rate),
            timeline: Timeline::new(world),
            smoother: Smoother::new(smoothing),
            effects: EffectStream::new(settings.max_effect_shift),
            recording: Recording::Off,
            desync: None,
        };
        session.search();
        Ok(session)
    }

    /// Sets a local player's input, of `input_size` bytes. It holds until the next is set, and starts as zeros.
    pub fn set_input(&mut self, player: u32, input: &[u8]) -> Result<()> {
        let (peer, size) = (self.seat(player)?.peer, self.settings.input_size);
        if peer != self.settings.local_peer {
            return Err(invalid("player", format!("{player} plays on peer {peer}, and not on this one")));
        }
        if input.len() != size as usize {
            return Err(invalid(
                "input",
                format!("must have the session's input_size, {size}, but has {} bytes", input.len()),
            ));
        }
        self.seats[player as usize].input.copy_from_slice(input);
        Ok(())
    }

    /// Sets a local player's input from a struct of `input_size` bytes.
    pub fn write_input<T: bytemuck::Pod>(&mut self, player: u32, input: &T) -> Result<()> {
        self.set_input(player, bytemuck::bytes_of(input))
    }

    /// Sets a local player's input, in a game that uses [`StandardInput`].
    pub fn set_standard_input(&mut self, player: u32, input: &StandardInput) -> Result<()> {
        self.set_input(player, &input.to_bytes())
    }

    /// Changes the input delay. A longer one repeats an input, and a shorter one skips some.
    pub fn set_input_delay(&mut self, ticks: u32) -> Result<()> {
        check_range("input_delay", ticks, 0, MAX_WINDOW)?;
        self.settings.input_delay = ticks;
        Ok(())
    }

    /// Gives it a packet that came from a peer, for the next [`Self::update`]. An unsound one is dropped and counted.
    /// It trusts the transport on who sent it.
    pub fn push_packet(&mut self, peer: u32, bytes: &[u8]) {
        self.post.receive(bytes, &self.settings, |named| named == peer);
    }

    /// As [`Self::push_packet`], where the transport must see whom a packet names to judge it. `is_sender` is also
    /// told whether that peer is connected now.
    pub(crate) fn push_unattributed(&mut self, bytes: &[u8], is_sender: impl FnOnce(u32, bool) -> bool) {
        self.post.receive(bytes, &self.settings, |named| is_sender(named, self.links.contains_key(&named)));
    }

    /// Once a frame: reads the packets that came, lets time pass, takes the local inputs for the ticks that fall due,
    /// and queues packets. Returns for how many ticks it took the inputs; at 0, keep a button press for the next frame.
    pub fn update(&mut self, elapsed: Duration) -> u32 {
        let elapsed = elapsed.min(LONGEST_FRAME);
        self.now += elapsed;
        self.smoother.fade(elapsed);
        self.effects.forget_news();
        self.accrue(elapsed);
        while let Some((from, message)) = self.post.inbox.pop_front() {
            self.on_message(from, message);
        }
        self.drop_silent_peers();
        self.search();
        self.download();
        self.claim_streams();
        let taken = self.spend_time();
        self.send_statuses(taken > 0);
        taken
    }

    fn on_message(&mut self, from: Address, message: Message) {
        match message {
            Message::Hello { terms, is_resuming } => self.on_hello(from, &terms, is_resuming),
            Message::Refusal { terms, is_playing } => self.on_refusal(from, &terms, is_playing),
            Message::Underway { first_tick, stable_tick } => self.on_underway(from, first_tick, stable_tick),
            Message::Fetch { chunks } => self.on_fetch(from, &chunks),
            Message::Chunk { tick, length, index, bytes } => self.on_chunk(from, (tick, length), index, bytes),
            Message::Status(status) => self.on_status(from, &status),
            Message::Removed { peers } => self.on_removed(from, &peers),
        }
    }

    /// Takes the next packet to send. Call it after each [`Self::update`] until it gives none.
    pub fn poll_packet(&mut self) -> Option<Packet> {
        self.post.outbox.pop_front()
    }

    /// Leaves the match, which goes on without this peer's players. Send its last packets before dropping it, or the
    /// others wait for their timeout. One more frame cancels the [effects](Self::effects) that are still open.
    pub fn leave(&mut self) {
        if self.ending().is_none() {
            self.phase = Phase::Ended(Ending::new(EndReason::Left, "this peer left"));
            for peer in self.links.keys().flat_map(|&peer| [peer; FAREWELLS]).collect::<Vec<_>>() {
                self.send_status(peer);
            }
            self.fall_silent();
        }
    }

    fn end(&mut self, ending: Ending) {
        self.phase = Phase::Ended(ending);
        self.fall_silent();
    }

    fn fall_silent(&mut self) {
        self.links.clear();
        self.seats.iter_mut().for_each(|seat| seat.is_writable = false);
    }

    fn seat(&self, player: u32) -> Result<&Seat> {
        check_range("player", player, 0, self.seats.len() as u32 - 1).map(|()| &self.seats[player as usize])
    }

    fn has_players(&self) -> bool {
        self.settings.player_peers.contains(&self.settings.local_peer)
    }
}
